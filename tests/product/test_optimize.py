"""The search, on a game whose answers are known, and then as users meet it."""

import json
import sys
import types

import numpy as np
import pandas as pd
import pytest

import sim
from sim.games import GAMES
from sim.running.runner import Runner
from sim.studies.optimize.finals import Final
from sim.studies.plan import make_plan
from tests.product.dial_game import DIALS, DialGame, dials_of, gang_of
from tests.product.files import HERO, ROOT, extras

IDEAL, ANTIDOTE = (3, 1, 4, 1, 5, 2), (6, 7, 0, 6, 7, 7)
FIELD = [gang_of((0,) * DIALS, "Noughts"), gang_of((3, 1, 0, 0, 0, 0), "$5 $pecials")]


def likeness(dials, target):
    return sum(one == other for one, other in zip(dials, target, strict=True))


def by_likeness(a, b):
    return 0.4 * (likeness(a, IDEAL) - likeness(b, IDEAL))


@pytest.fixture
def install(monkeypatch):
    def installed(lead, **more):
        game = DialGame(lead, **more)
        monkeypatch.setitem(sys.modules, "dials", types.SimpleNamespace(GAME=game))
        monkeypatch.setitem(GAMES, "dials", "dials")
        return game

    return installed


def search(**arguments):
    return sim.optimize(FIELD, **{"game": "dials", "jobs": 1, "progress": False} | arguments)


def test_it_finds_the_best_of_262144_gangs_and_the_counter_that_only_beats_that_one(install):
    def lead(a, b):
        return 2 - 0.6 * likeness(b, ANTIDOTE) if a == IDEAL else by_likeness(a, b)

    field = {dials_of(gang) for gang in FIELD}
    install(lambda a, b: by_likeness(a, b) if b in field else lead(a, b))
    result = search(n=150_000)
    assert (dials_of(result.gang), dials_of(result.counter)) == (IDEAL, ANTIDOTE)
    best, duel, wider = result.summary["score"]
    assert best == pytest.approx(0.874, abs=0.03)  # the mean of expit(2.4) and expit(1.6)
    assert duel == pytest.approx(0.832, abs=0.03)  # expit(1.6)
    assert wider == pytest.approx(0.405, abs=0.04)  # the mean of expit(0) and expit(-0.8)


def test_it_still_finds_the_best_when_every_gang_nearly_always_wins(install):
    install(lambda a, b: 8 + by_likeness(a, b))
    assert dials_of(search(n=100_000, counter=False).gang) == IDEAL


def test_the_winner_among_equals_is_not_flattered(install):
    install(lambda a, b: 0.0)
    rows = pd.concat(search(n=2000, seed=seed, counter=False).summary for seed in range(20))
    assert abs(rows["score"].mean() - 0.5) < 3 * 0.5 / rows["n"].sum() ** 0.5


def test_it_keeps_to_the_budget_and_scores_on_dice_that_it_did_not_search_with(install):
    game = install(by_likeness, timeouts=0.2)
    result = search(n=10_000, counter=False, rivals=[gang_of(IDEAL, "Best")])
    indices = np.concatenate(game.played)
    assert 9_900 <= len(indices) <= 10_000
    finals = result.summary["n"].sum() + result.runners_up["n"].sum()
    assert not set(indices[:-finals]) & set(indices[-finals:])
    assert list(result.summary["gang"]) == ["Best", "Best (2)"]
    assert result.counter is None
    assert "stalling" in result.warnings[0]


def test_a_start_is_searched_from_and_a_rival_is_not(install):
    install(lambda a, b: 3.0 if a == IDEAL else 0.0)
    needle = gang_of(IDEAL, "Needle")
    assert dials_of(search(n=8000, counter=False, start=[needle]).gang) == IDEAL
    missed = search(n=8000, counter=False, rivals=[needle])
    assert dials_of(missed.gang) != IDEAL
    assert "beats the search's choice" in repr(missed)


def test_precision_narrows_every_final_score_or_says_that_n_ran_out(install):
    install(lambda a, b: 0.0)
    enough = search(n=40_000, precision=0.06)
    assert ((enough.summary["high"] - enough.summary["low"]) / 2).between(0.05, 0.06).all()
    assert enough.warnings == []
    assert "was not reached" in search(n=2000, precision=0.01).warnings[0]


@pytest.mark.parametrize(("opponents", "precision"), [(100, None), (3, 0.04)])
def test_final_intervals_cover_the_true_score(install, opponents, precision):
    game = install(lambda a, b: 1.0 + b[0] % 5 - 2, timeouts=0.1)
    field, gang = [gang_of([number]) for number in range(opponents)], gang_of(IDEAL)
    plan = make_plan([], "dials", None, 0, 1, None, precision=precision)
    truth, covered = game.true_score(gang, field), []
    for seed in range(300):
        final = Final(plan, "best", gang, field, 0)
        final.play(Runner(seed, 1, False), plan, 10**6 if precision else 400)
        row = final.row()
        covered.append(row["low"] <= truth <= row["high"])
    assert 0.93 <= np.mean(covered) <= 0.97


def test_the_command_and_a_scenario_agree_whatever_the_process_or_the_threads(python, tmp_path):
    (tmp_path / "shelf.toml").write_text(
        '[[models]]\nprofile = "Detective"\n[[models]]\nprofile = "Beat Cop"\ncount = 20\n'
        '[[models]]\nname = "Ox"\ntype = "Extra"\ntraits = ["Huge"]\ncount = 20\n'
    )
    (tmp_path / "s.toml").write_text(
        '[[studies]]\nkind = "optimize"\nfield = "triads"\nowned = "shelf.toml"\n'
        'ban = ["surprise move", "big"]\nn = 2000\njobs = 1\n'
    )
    command = "-m sim optimize triads --owned shelf.toml --ban big,surprise-move -n 2000 --json"
    printed = python(*command.split(), "--jobs", 2, cwd=tmp_path, PYTHONHASHSEED="7")
    (result,) = sim.run(tmp_path / "s.toml", progress=False)
    pd.testing.assert_frame_equal(pd.DataFrame(json.loads(printed)), result.summary)
    assert {line.name for line in result.gang.lines} <= {"Detective", "Beat Cop", "Ox"}
    assert "Surprise Move" not in repr(result.counter)
    for name, gang in (("best.toml", result.gang), ("counter.toml", result.counter)):
        (tmp_path / name).write_text(result._files()[name], encoding="utf-8")
        loaded = sim.load_gang(tmp_path / name)
        assert (repr(loaded), loaded.warnings) == (repr(gang), ())
    assert all(chart.draw()._repr_png_() for chart in result._charts())


def test_an_illegal_opponent_or_rival_is_told(gang_file):
    lone, pair = gang_file(HERO, name="Lone"), gang_file(HERO, extras(1), name="Pair")
    settings = {"allow_illegal": True}
    result = sim.optimize(lone, rivals=pair, counter=False, n=2000, settings=settings)
    assert [told.split(":")[0] for told in result.warnings if "illegal" in told] == ["Lone", "Pair"]


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ({"theme": "Polise"}, "theme: unknown list of profiles 'Polise'. Did you mean 'Police'"),
        ({"ban": ["Hueg"]}, "ban: unknown trait 'Hueg'. Did you mean 'Huge'"),
        ({"require": "big", "ban": "Big"}, "Big is both required and banned"),
        ({"theme": "police", "require": "Fireball"}, "no model that may be used has Fireball"),
        ({"owned": {"Beat Cop": 9}}, "no Protagonist"),
        ({"owned": {"Detective": 1, "Beat Cop": 3}}, "no legal gang.*must have 6 to 15"),
        (
            {"owned": {"Beet Cop": 3}},
            "owned: the list of models: model 1: unknown profile.*'Beat Cop'",
        ),
        ({"owned": [{"type": "Extra", "traits": ["Fireball"]}]}, "owned: Extra: .*Fireball"),
        ({"owned": ROOT / "scenarios/gangs/night-market.toml"}, "book traits only"),
        ({"owned": 3}, "owned: give a gang file"),
        ({"theme": "police", "start": "triads"}, "start: Triads: it cannot be brought"),
        ({"field": []}, "field: it needs at least one gang"),
        ({"field": ["polce"]}, "field: .*Did you mean 'police'"),
        ({"require": 3}, "require must be a name or a list"),
        ({"counter": "no"}, "counter must be true or false"),
        ({"n": 500}, "needs 2,000 or more"),
    ],
)
def test_bad_input_is_refused_before_any_match(arguments, told, monkeypatch):
    monkeypatch.delattr(Runner, "play")
    with pytest.raises(sim.InputError, match=told):
        sim.optimize(**arguments)


@pytest.mark.parametrize("path", sorted(ROOT.glob("scenarios/exploits/*")), ids=lambda p: p.stem)
def test_an_exploit_is_legal_and_spends_its_points(path):
    assert 395 <= sim.load_gang(path).points <= 400
