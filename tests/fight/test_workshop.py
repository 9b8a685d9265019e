"""The Fighters that a search builds."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sim
from sim.games.fight.building.caps import Caps
from sim.games.fight.game import GAME
from sim.games.workshop import Limits
from sim.patches import settings_for
from tests.product.files import refusal

QUIET = {"game": "fight", "progress": False}


def builder_of(given=None, **limits):
    return GAME.workshop().builder(settings_for(GAME, given), Limits(**limits))


def held_by(gang):
    (fighter,) = (line.profile for line in gang.lines)
    of_moves = (part for move in fighter.moves for part in move.every_part())
    return [*of_moves, *fighter.qualities, *fighter.weaknesses]


def names_in(gang):
    return {part.name for part in held_by(gang)}


@settings(max_examples=16)
@given(st.integers(0, 2**32), st.integers(1, 8), st.integers(0, 2))
def test_every_descendant_is_legal_and_is_read_back_from_its_file(
    tmp_path_factory, seed, level, most
):
    given = {"power_level": level, "caps.liabilities": most, "costs.element.reach": 2}
    builder, rng = builder_of(given, require=("reach",), ban=("Ranged", "Tall")), Random(seed)
    gang, path = builder.draw(rng), tmp_path_factory.mktemp("found") / "best.toml"
    for _ in range(3):
        gang = builder.cross(builder.vary(gang, rng), builder.draw(rng), rng)
        path.write_text(GAME.workshop().write(gang))
        (line,) = sim.load_gang(path, game="fight", settings=given).lines
        assert line.profile == gang.lines[0].profile and line.profile.power_level == level
        assert names_in(gang) & {"Reach", "Ranged", "Tall"} == {"Reach"}
        assert not Caps.under(settings_for(GAME, given)).exceeded(line.profile)


def test_with_no_harmless_flaws_allowed_none_is_taken():
    builder = builder_of({"caps.harmless_weaknesses": 0, "caps.harmless_liabilities": 0})
    free, rng = builder_of(), Random(0)

    def idle_flaws(maker):
        gangs = (maker.vary(maker.draw(rng), rng) for _ in range(30))
        parts = (part for gang in gangs for part in held_by(gang))
        return sum(part.entry.cost < 0 and bool(part.entry.no_effect) for part in parts)

    assert idle_flaws(builder) == 0 < idle_flaws(free)


def test_a_child_differs_and_depends_on_the_dice_alone():
    builder = builder_of()
    parent = builder.draw(Random(1))
    children = [builder.vary(parent, Random(seed)) for seed in (*range(20), 0)]
    assert children[0] == children[-1] and parent not in children and len(set(children)) > 15


@pytest.mark.parametrize("name", GAME.field(settings_for(GAME, {})))
def test_a_sample_fighter_is_brought_within_the_limits(name):
    builder = builder_of(require=("Throw", "Mobility"), ban=("Ranged", "Knocks Down"))
    gang = builder.repair(sim.load_gang(name, game="fight"), Random(0))
    assert names_in(gang) & {"Throw", "Mobility", "Ranged", "Knocks Down"} == {"Throw", "Mobility"}
    assert builder.admits(gang) and builder.repair(gang, Random(1)) == gang


def test_a_search_beats_the_samples():
    result = sim.optimize(n=20_000, counter=False, start="shine", ban="Mobility", **QUIET)
    assert result.summary["low"][0] > 0.6
    assert "Mobility" not in names_in(result.gang)
    assert any("Shine was changed" in told for told in result.warnings)


def test_of_owned_fighters_the_best_is_chosen():
    owned = ["Hideki", "Dio", "The Wren"]
    scores = {x: sim.match(x, "shine", n=500, **QUIET).summary["score"][0] for x in owned}
    result = sim.optimize("shine", owned=owned, n=6000, counter=False, **QUIET)
    assert scores[result.gang.lines[0].name] > max(scores.values()) - 0.05


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"theme": "ninja"}, "theme: Fight! has no lists"),
        ({"ban": "Rnged"}, "ban: unknown Element or Quality 'Rnged'. Did you mean 'Ranged'"),
        ({"ban": "Reach", "require": "reach"}, "Reach is both required and banned"),
        ({"require": "Breakthrough"}, "does not build with Breakthrough"),
        ({"start": "house-zoner-3"}, "is of Power Level 3, and the setting `power_level` is 1"),
        ({"start": "hideki+dio"}, "builds single Fighters"),
        ({"owned": ["Hideki"], "require": "Bomb"}, "owned: none of these Fighters"),
    ],
)
def test_bad_limits(options, cause):
    assert cause in refusal(sim.optimize, **options, **QUIET)
