import numpy as np
import pytest

import sim
from sim.games import GAMES, get_game
from sim.patches import settings_for
from sim.settings import resolve
from tests.product.files import refusal

KNOWN = get_game("kungfu").settings()


def play(settings):
    return sim.match("police", "triads", n=40, settings=settings, progress=False)


@pytest.mark.parametrize("game", GAMES)
def test_every_listed_default_is_accepted_as_it_is_printed(game):
    listed = sim.catalog("settings", game=game)
    defaults = dict(zip(listed["name"], listed["default"], strict=True))
    typed = {name: str(value) for name, value in defaults.items() if value != ""}
    assert typed.keys() ^ defaults.keys() == {"a.only", "a.models.<line>.<part>"}
    given = settings_for(get_game(game), typed).given
    assert given == {name: defaults[name] for name in typed if name != "patch"}


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"Rulings.Round-Limit": "40"}, {"rulings.round_limit": 40}),
        ({"rulings": {"round_limit": np.int64(40)}}, {"rulings.round_limit": 40}),
        ({"rules.long_cm": "20.5"}, {"rules.long_cm": 20.5}),
        ({"terrain": "DENSE", "vip": None}, {"terrain": "dense", "vip": "none"}),
        ({"plot": None, "vip": "Loved One"}, {"plot": "fight", "vip": "loved-one"}),
        ({"audit": "Yes", "allow_illegal": 0}, {"audit": True, "allow_illegal": False}),
    ],
)
def test_ways_to_write_a_setting(given, expected):
    assert resolve(KNOWN, given).given == expected


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"terain": "dense"}, "unknown setting 'terain'. Did you mean 'terrain'?"),
        ({"round_limit": 9}, "Did you mean 'rulings.round_limit'?"),
        ({"terrain": "dens"}, "setting 'terrain': unknown value 'dens'. Did you mean 'dense'?"),
        ({"plot": "revenje"}, "Did you mean 'revenge'?"),
        ({"location": "tempel"}, "Did you mean 'temple'?"),
        ({"location": "gone.toml"}, "setting 'location': gone.toml: there is no such file"),
        ({"captive": "extra"}, "is for plot=capture-someone, and the plot is fight"),
        ({"points": 400.5}, "not a whole number"),
        ({"points": True}, "not a whole number"),
        ({"points": 99}, "outside the range 100 to 1000"),
        ({"rules.long_cm": "nan"}, "outside the range"),
        ({"audit": "maybe"}, "neither true nor false"),
        ({"rules.cover": 1, "rules": {"cover": 2}}, "given twice"),
        (["terrain"], "must be a dictionary"),
    ],
)
def test_a_bad_setting_is_refused(given, cause):
    assert cause in refusal(play, given)


@pytest.mark.parametrize(
    "change",
    [
        {"terrain": "none"},
        {"policy": "random"},
        {"points": 500},
        {"rules.long_cm": 30},
        {"rules.cover": 0},
        {"rulings.base_mm": 30},
        {"rulings.melee_ties_hurt": False},
        {"effects.knock_out": 3},
        {"traits.good_shot": 4},
        {"costs.extra.pistol": 1},
    ],
    ids=str,
)
def test_a_setting_reaches_the_resolver(change):
    assert not play(change).matches.equals(play({}).matches)


def test_a_sides_policy_overrides_the_shared_one():
    one_way = play({"policy": "random", "a.policy": "balanced"})
    assert one_way.matches.equals(play({"b.policy": "random"}).matches)
