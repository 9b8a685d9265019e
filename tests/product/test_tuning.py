"""Self-play on a toy game with a known optimum. `test_tuning_kung_fu` has the real one."""

import sys
import types

import numpy as np
import pandas as pd
import pytest

import sim
from sim.games import GAMES
from sim.games.policies import PolicyBook, Weight
from tests.product.files import refusal
from tests.product.toy_game import ToyGame

WIDE = Weight("", (-100, 100), 1.0)


@pytest.fixture
def toy(tmp_path, monkeypatch):
    """Register a game from its weights, each a Weight and its value in `balanced`."""

    def make(weights, skill=lambda w, match: 0.0, stalling=lambda w: 0.0):
        lines = [f"{name} = {str(value).lower()}" for name, (_, value) in weights.items()]
        (tmp_path / "balanced.toml").write_text("\n".join(lines))
        known = {name: weight for name, (weight, _) in weights.items()}
        game = ToyGame(PolicyBook(known, tmp_path, "balanced"), skill, stalling)
        monkeypatch.setitem(sys.modules, "toy", types.SimpleNamespace(GAME=game))
        monkeypatch.setitem(GAMES, "toy", "toy")
        return game

    return make


def tune(n=20_000, **options):
    return sim.tune(**{"game": "toy", "n": n, "jobs": 1, "progress": False} | options)


def test_it_finds_a_known_optimum_among_many_weights(toy):
    # Each is 6 steps out, where the slope is 0.9 points of score a step.
    best = {"up": 7.0, "down": -0.2, "group.whole": 14, "group.far": 700.0}
    weights = {
        "up": (WIDE, 1.0),
        "down": (Weight("", (-1, 1), 0.05), 0.1),
        "group.whole": (Weight("", (0, 50), 2), 2),
        "group.far": (Weight("", (0, 2000), 100), 100.0),
    } | {f"idle.w{number}": (WIDE, 0.0) for number in range(40)}

    def skill(w, match):
        return -sum(0.00075 * ((w[k] - best[k]) / weights[k][0].step) ** 2 for k in best)

    toy(weights, skill)
    result = tune(1_000_000)
    for name, value in best.items():
        assert abs(result.policy.weights[name] - value) <= weights[name][0].step
    assert type(result.policy.weights["group.whole"]) is int
    assert set(result.weights["name"][:4]) == set(best)
    idle = result.weights[4:]
    assert idle["move"].std() < 2.5
    assert 0.6 < (idle["move"] / idle["luck"]).std() * 1.96 < 1.4
    row, start = result.summary.iloc[0], sim.load_policy("balanced", game="toy")
    truth = 0.5 + skill(result.policy.weights, None) - skill(start.weights, None)
    assert truth > 0.6
    assert row.score == pytest.approx(truth, abs=0.005)
    assert result.warnings == []


def test_a_gentle_slope_carries_a_weight_three_steps(toy):
    toy({f"w{i}": (WIDE, 0.0) for i in range(50)}, lambda w, _: 0.001 * sum(w.values()))
    assert 2.7 < tune(1_000_000).weights["move"].mean() < 3.7


def test_stalling_is_penalised_though_it_wins_by_the_usual_score(toy):
    toy({"stall": (Weight("", (0, 20), 1.0), 10.0)}, stalling=lambda w: 0.01 * w["stall"])
    result = tune(400_000)
    row = result.summary.iloc[0]
    assert result.policy.weights["stall"] < 1
    assert row.timeouts_before == pytest.approx(0.2, abs=0.02)
    assert row.timeouts_after < 0.02
    assert "At a limit of its range, so that the best may lie beyond: stall (0)." in result.warnings


@pytest.mark.parametrize(("gain", "way"), [(0.008, 1), (0.002, -1)])
def test_a_time_out_costs_half_a_win(toy, gain, way):
    """A step adds 1 point of time-outs, so it must gain more than half a point."""
    toy({"x": (Weight("", (0, 10), 1.0), 5.0)}, lambda w, _: gain * w["x"], lambda w: w["x"] / 100)
    result = tune(500_000)
    assert way * result.weights["move"][0] > 3
    assert any("Time-outs rose" in told for told in result.warnings) == (way > 0)


def test_a_whole_number_with_a_small_step_still_moves(toy):
    toy({"count": (Weight("", (0, 9), 0.25), 2)}, lambda w, _: -0.04 * abs(w["count"] - 4))
    assert tune(300_000).policy.weights["count"] == 4


def test_trials_stay_in_range_and_leave_fixed_weights_alone(toy):
    weights = {
        "edge": (Weight("", (0, 1), 0.3), 0.9),
        "fixed": (Weight("", (0, 9)), 2.5),
        "switch": (Weight("", step=1), True),
    }
    game = toy(weights, lambda w, _: 0.2 * w["edge"])
    result = tune()
    players = [player for match, *_ in game.played for player in match.players]
    assert {(w["fixed"], w["switch"]) for w in players} == {(2.5, True)}
    assert 0 <= min(w["edge"] for w in players) < max(w["edge"] for w in players) == 1
    assert list(result.weights["name"]) == ["edge"]


def test_a_weight_for_plots_is_judged_in_plots_alone(toy):
    weights = {"aim": (Weight("", (-50, 50), 1.0, plots_only=True), 0.0), "x": (WIDE, 0.0)}
    toy(weights, lambda w, match: w["aim"] * (-0.03 if match.plot == "fight" else 0.01))
    result = tune(100_000)
    assert result.policy.weights["aim"] > 3
    assert "The tuned policy scores less than the one that it started from." in result.warnings
    scores = result.summary.set_index("field")["score"]
    assert scores["plain fights"] < 0.5 < scores["random scenarios"]
    plain = {"plot": "fight"}
    assert list(tune(settings=plain).weights["name"]) == ["x"]
    assert "acts only in plots" in refusal(tune, weights=["aim"], settings=plain)


@pytest.mark.parametrize(
    ("settings", "plots"),
    [
        ({}, {"fight", "random"}),
        ({"weather": "fine"}, {"fight", "random"}),
        ({"plot": "fight"}, {"fight"}),
        ({"plot": "heist"}, {"heist"}),
    ],
)
def test_the_users_settings_win(toy, settings, plots):
    game = toy({"x": (WIDE, 0.0)})
    tune(2000, settings=settings)
    assert {match.plot for match, *_ in game.played} == plots


@pytest.mark.parametrize("n", [100, 999, 25_000, 130_001])
def test_n_is_spent_and_the_check_has_fresh_dice_and_gangs(toy, n):
    game = toy({"x": (WIDE, 0.0)})
    result = tune(n)
    spent = np.cumsum([stop - start for _, start, stop in game.played])
    assert 0.9 * n <= spent[-1] <= n
    split = list(spent).index(result.history["matches"].iloc[-1]) + 1
    training, check = game.played[:split], game.played[split:]
    assert max(stop for *_, stop in training) <= min(start for _, start, _ in check)
    drawn = [
        {gang.name for match, *_ in part for gang in match.gangs} for part in (training, check)
    ]
    assert not drawn[0] & drawn[1]


def test_the_interval_allows_for_matches_that_share_their_gangs(toy):
    """Any change wins always with half of the gangs, and loses always with the rest."""

    def skill(w, match):
        return (w["x"] != 0) * (1 if int(match.gangs[0].name) % 2 else -1)

    toy({"x": (WIDE, 0.0)}, skill)
    row = tune(100_000).summary.iloc[0]
    assert row.n > 20 * row.draws_of_gangs
    assert (row.high - row.low) / 2 == pytest.approx(0.98 / row.draws_of_gangs**0.5, rel=0.05)


def test_jobs_change_nothing_and_the_seed_does(toy):
    toy({"x": (WIDE, 0.0), "y": (WIDE, 3)}, lambda w, _: 0.01 * w["x"])
    one, many = tune(), tune(jobs=3)
    assert one.policy == many.policy != tune(seed=1).policy
    for table in ("summary", "weights", "history"):
        pd.testing.assert_frame_equal(getattr(one, table), getattr(many, table), check_exact=True)


def test_no_gain_brings_a_warning(toy):
    toy({"x": (WIDE, 0.0)})
    assert repr(tune()).startswith("Warning: There is no measurable gain.")


NAMED = dict.fromkeys(["chi", "chi_worth", "gun.aim", "gun.range", "gunman.aim"], (WIDE, 0.0))


@pytest.mark.parametrize(
    ("wanted", "meant"),
    [
        (["Chi"], {"chi"}),
        ("gun", {"gun.aim", "gun.range"}),
        (["gunm", "chi-worth"], {"gunman.aim", "chi_worth"}),
    ],
)
def test_weights_are_chosen_by_name_or_prefix(toy, wanted, meant):
    toy(NAMED)
    moved = {name for name, value in tune(weights=wanted).policy.weights.items() if value}
    assert moved == meant


def test_it_starts_from_the_given_policy_and_weights(toy):
    toy(NAMED)
    start = sim.load_policy("balanced", game="toy").with_weights({"chi": 7})
    result = tune(1000, policy=start, weights=["chi"], settings={"weights.gun.aim": 3})
    assert (result.weights["before"][0], result.policy.weights["gun.aim"]) == (7, 3)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"weights": ["gunnman"]}, "unknown weight 'gunnman'. Did you mean 'gunman'?"),
        ({"weights": ["switch"]}, "cannot be tuned"),
        ({"weights": []}, "weights must be a list"),
        ({"weights": [""]}, "unknown weight ''"),
        ({"gangs": "police"}, "gangs must be a list"),
        ({"gangs": []}, "gangs is empty"),
        ({"n": 99}, "n must be from 100"),
        ({"policy": "balansed"}, "Did you mean 'balanced'?"),
        ({"settings": {"a.policy": "balanced"}}, "tuning sets both sides' policies"),
        ({"settings": {"b.weights.chi": 1}}, "tuning sets both sides' policies"),
    ],
)
def test_bad_arguments_stop_it_before_any_match(toy, options, cause):
    game = toy(NAMED | {"switch": (Weight(""), False)})
    assert cause in refusal(tune, **options)
    assert game.played == []


def test_the_result_shows_itself(toy):
    toy(NAMED, lambda w, _: 0.02 * w["gun.range"])
    result = tune(50_000)
    assert result.plot().axes[1].get_yticklabels()[0].get_text() == "gun.range"
    assert "Tuning balanced by self-play" in result._repr_html_()
    assert result.history["gun.range"].iloc[-1] > result.history["gun.range"].iloc[0]
