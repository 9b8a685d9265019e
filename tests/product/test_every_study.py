"""Every game gets every balance study: as a function, stored, in a scenario and in a report."""

import pytest

import sim
from sim.games import GAMES, get_game
from sim.patches import settings_for
from sim.scenario import plan_replay
from tests.product.results import assert_same


def arguments(kind, game):
    a, b = get_game(game).benchmark
    ruling = next(name for name in get_game(game).settings() if name.startswith("rulings."))
    heat = get_game(game).market(settings_for(get_game(game), {})).trials().heat
    return {
        "sweep": {"a": a, "b": b, "over": {"a.policy": ["balanced", "random"]}, "n": 20},
        "round_robin": {"n": 6},
        "compare": {"patch": {"policy": "cautious"}, "gangs": [a, b], "n": 20},
        "sensitivity": {"gangs": [a, b], "rulings": [ruling], "n": 20},
        "efficiency": {"gangs": a, "n": 20},
        "price": {
            "n": max(3000, 30 * heat),
            "sample": 30,
            "passes": 1,
            "across": {"policy": ["cautious"]},
        },
        "optimize": {"field": [a, b], "n": 2000},
    }[kind] | {"game": game, "seed": 1, "progress": False}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "kind", ["sweep", "round_robin", "compare", "sensitivity", "efficiency", "price", "optimize"]
)
def test_it_is_the_same_for_any_jobs_and_from_disk(kind, game, tmp_path):
    study, given = getattr(sim, kind), arguments(kind, game)
    fresh = study(jobs=2, **given)
    assert_same(fresh, study(jobs=1, out=tmp_path, **given))
    (loaded,) = sim.load(tmp_path)
    assert_same(fresh, loaded)
    assert len(loaded.summary) and all(chart.draw().axes for chart in loaded._charts())
    assert all((tmp_path / name).read_text() == text for name, text in loaded._files().items())


@pytest.mark.parametrize("kind", ["round_robin", "policy_match", "efficiency", "tune"])
def test_a_field_of_two_gangs_has_no_gang_a_to_edit(kind):
    with pytest.raises(sim.InputError, match="edits gang a"):
        getattr(sim, kind)(gangs=["police", "triads"], settings={"a.models.1.count": 0})


@pytest.mark.parametrize(
    "study",
    [
        'kind = "sweep"\na = "police"\nb = "triads"\nover = { terrain = ["none", "dense"] }',
        'kind = "compare"\ngangs = ["police", "triads"]\npatch = { terrain = "dense" }',
    ],
)
def test_a_row_of_a_scenario_is_replayed_without_playing_the_rest(study, tmp_path):
    (path := tmp_path / "one.toml").write_text(f"n = 5\n[[studies]]\n{study}")
    (result,) = sim.run(path, progress=False)
    assert [plan_replay(path, 1, row)(False) for row in (2, 8)] == [
        result.replay(2),
        result.replay(8),
    ]


@pytest.mark.parametrize(
    ("settings", "side"), [({"attacker": "a"}, "a"), ({"b.policy": "random"}, "b"), ({}, None)]
)
@pytest.mark.parametrize("kind", ["round_robin", "compare", "sensitivity"])
def test_a_setting_that_favours_the_first_gangs_of_a_field_is_told(kind, settings, side):
    result = getattr(sim, kind)(**arguments(kind, "kungfu") | {"n": 2, "settings": settings})
    told = [each for each in result.warnings if "the order of the gangs matters" in each]
    assert [f"to gang {side} of each" in each for each in told] == [True] * len(settings)
