"""What the search may build. Every test sets its own prices."""

from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import settings as examples
from hypothesis import strategies as st

import sim
from sim.errors import InputError
from sim.games.streetfight.book import about, title
from sim.games.streetfight.game import GAME
from sim.games.streetfight.terms import Gun, Rank, Skill
from sim.games.streetfight.workshop.parts import PARTS, parts_of
from sim.games.workshop import Limits
from sim.rosters import ready_gang
from sim.settings import Settings
from tests.streetfight.matches import PRICES, gang_of, line

WORKSHOP = GAME.workshop()


def settings_of(changes=None):
    return Settings(PRICES | {"points": 60} | (changes or {}), GAME.settings())


def builder_of(changes=None, **limits):
    return WORKSHOP.builder(settings_of(changes), Limits(**limits))


def bred(builder, seed=0, rounds=4):
    rng, gangs = Random(seed), []
    for _ in range(rounds):
        one, other = builder.draw(rng), builder.draw(rng)
        gangs += [one, builder.vary(one, rng), builder.cross(one, other, rng)]
    return gangs


def parts_in(gang):
    return {part for each in gang.lines for part in parts_of(each.profile)}


def counts(gang):
    return Counter(each.profile for each in gang.lines for _ in range(each.count))


@examples(max_examples=30)
@given(
    seed=st.integers(0, 999),
    changes=st.fixed_dictionaries(
        {"points": st.integers(10, 300)},
        optional={
            **dict.fromkeys(
                ("skills", "hand_to_hand", "automatic_weapons", "nerve", "hatred_and_fear"),
                st.booleans(),
            ),
            "rules.most_skills": st.integers(0, 4),
            "rules.most_doubling": st.integers(1, 3),
        },
    ),
    ban=st.lists(st.sampled_from([x for x in PARTS if PARTS[x] is not Rank.PLUG]), max_size=6),
)
def test_every_gang_is_legal_and_its_file_loads_with_no_warning(
    tmp_path_factory, seed, changes, ban
):
    settings, builder = settings_of(changes), builder_of(changes, ban=tuple(ban))
    path = tmp_path_factory.mktemp("gang") / "gang.toml"
    for gang in bred(builder, seed, rounds=2):
        path.write_text(WORKSHOP.write(gang), encoding="utf-8")
        loaded = ready_gang(path, GAME, settings)
        assert loaded == gang and loaded.warnings == ()
        assert gang.points <= changes["points"] and 1 <= gang.size <= 24
        assert parts_in(gang).isdisjoint(builder.limits.ban)
        assert builder.admits(gang) and builder.repair(gang, Random(seed)) == gang
        for each in gang.lines:
            assert sum(n for _, n in each.profile.skills) <= settings["rules.most_skills"]
            guns = [firearm.gun for firearm in each.profile.guns]
            if guns and guns[0] >= Gun.RIFLE:
                assert set(guns[1:]) <= {Gun.PISTOL}


def test_a_seed_gives_the_same_gangs_whatever_was_built_before():
    used = builder_of()
    assert bred(used, 1) != bred(used, 2) == bred(builder_of(), 2)


def test_draws_cover_small_and_large_gangs_and_spend_their_points():
    builder, rng = builder_of(), Random(0)
    gangs = [builder.draw(rng) for _ in range(120)]
    sizes = {gang.size for gang in gangs}
    assert sizes >= set(range(1, 10)) and max(sizes) > 15
    assert np.median([gang.points for gang in gangs]) >= 58


def test_a_gang_that_has_spent_all_can_still_grow_and_shrink():
    builder, rng = builder_of(), Random(0)
    six = builder.repair(gang_of(line("Ganger", 6)), rng)
    children = [builder.vary(six, rng) for _ in range(120)]
    assert six.points == 60 and six not in children
    assert {child.size for child in children} >= {4, 5, 6, 7, 8}


def test_a_cross_mixes_its_parents():
    builder, rng = builder_of(), Random(0)
    one = builder.repair(gang_of(line("Plug", 5, skills=["Lucky"])), rng)
    other = builder.repair(gang_of(line("Plug", 5, skills=["Tough"])), rng)
    mixed = [parts_in(builder.cross(one, other, rng)) >= {"Lucky", "Tough"} for _ in range(20)]
    assert sum(mixed) > 10


@pytest.mark.parametrize(
    ("require", "changes"),
    [
        (("Ambidextrous", "Knifeman", "Machine Gun", "Shield"), {}),
        (("Plug", "Ganger", "Killer", "Street Legend"), {"points": 50}),
        (("Shrapnel", "Club", "Boss"), {"nerve": True, "rules.most_skills": 1}),
        (("Knife",), {"hand_to_hand": False}),
    ],
)
def test_what_is_required_is_always_there(require, changes):
    for gang in bred(builder_of(changes, require=require), rounds=3):
        assert parts_in(gang) >= set(require) and gang.points <= changes.get("points", 60)


def test_limits_come_back_with_the_usual_names():
    limits = builder_of(require=("legend", "wildman"), ban=("machete", "scope")).limits
    assert (limits.require, limits.ban) == (("Psycho", "Street Legend"), ("Cleaver", "Sight"))


def test_a_forbidden_flaw_is_no_source_of_points():
    flaws = tuple(title(skill) for skill in Skill if about(skill).get("flaw"))
    assert any(parts_in(gang) & set(flaws) for gang in bred(builder_of()))
    assert not any(parts_in(gang) & set(flaws) for gang in bred(builder_of({"forbid": flaws})))


def test_a_theme_gives_the_profiles_of_its_stock_gang():
    punks = set(counts(sim.load_gang("punks", game=GAME.name)))
    used = {x for gang in bred(builder_of(theme=("PUNKS",)), rounds=10) for x in counts(gang)}
    assert len(used) > 1 and used <= punks


def test_only_what_is_owned_is_used_and_under_its_own_name():
    owned = (
        line("Plug", 30, name="Kid"),
        line("Killer", 2, name="Queen", woman=True, weapons=["Rifle", "Machine Pistol"]),
        line("Ganger", 3, skills=["Tough"]),
    )
    gangs = bred(builder_of({"points": 200}, owned=owned, ban=("Tough",)))
    assert all(counts(gang) <= counts(gang_of(*owned)) and gang.size <= 24 for gang in gangs)
    assert {each.name for gang in gangs for each in gang.lines} == {"Kid", "Queen"}


@pytest.mark.parametrize(
    ("limits", "changes", "told"),
    [
        ({"ban": ("Tuogh",)}, {}, "ban: unknown skill, weapon or class 'Tuogh'. Did you mean 'To"),
        ({"theme": ("police",)}, {}, "theme: unknown stock gang 'police'"),
        ({"require": ("Psycho",), "ban": ("Wildman",)}, {}, "Psycho is both required and banned"),
        ({"ban": tuple(map(title, Rank))}, {}, "ban: it leaves no class"),
        ({"require": ("Boss",)}, {"nerve": False}, "require: no character .* has Boss"),
        ({"require": ("Rifle",), "owned": (line("Plug"),)}, {}, "require: no character .* Rifle"),
        ({"ban": ("Pistol",), "owned": (line("Plug"),)}, {}, "leave no character"),
        ({"require": ("Legend",)}, {"points": 10, "skills": False}, "no gang of 10 points that"),
        (
            {"owned": (line("Plug", skills=["Very Tough"]),)},
            {"rules.most_skills": 1},
            "owned: Plug: he has 2 skills, and rules.most_skills is 1",
        ),
    ],
)
def test_limits_that_cannot_be_met_are_refused(limits, changes, told):
    with pytest.raises(InputError, match=told):
        builder_of(changes, **limits)


def test_repair_takes_off_only_what_may_not_be_built():
    builder = builder_of(ban=("Lucky",))
    rough = line("Killer", weapons=["Rifle", "Machine Pistol"], skills=["Boss", "Lucky", "Tough"])
    fit = line("Killer", weapons=["Rifle", "Pistol"], skills=["Tough"])
    assert not builder.admits(gang_of(rough))
    assert counts(builder.repair(gang_of(rough), Random(0))) == counts(gang_of(fit))


def test_repair_ignores_names_and_order_and_brings_a_gang_within_the_points():
    builder, rng = builder_of(), Random(0)
    one = gang_of(line("Plug", name="Al"), line("Killer"), line("Plug", name="Bo"))
    other = gang_of(line("Killer"), line("Plug", 2))
    assert builder.admits(one) and builder.repair(one, rng) == builder.repair(other, rng)
    dear = gang_of(line("Killer", 9))
    assert not builder.admits(dear) and builder.repair(dear, rng).points <= 60
    with pytest.raises(InputError, match="cannot be brought within the limits"):
        builder_of(owned=(line("Ganger"),)).repair(dear, rng)


def test_read_restores_the_names_and_the_prices_of_the_time():
    odd = line("Plug", 2, name='"Z\\\x7f\N{DRAGON}', weapons=[], woman=True)
    gang = gang_of(replace(odd, points=123), replace(line("Killer"), points=1))
    again = WORKSHOP.read(WORKSHOP.write(gang))
    assert again == gang
    assert GAME.check(again, settings_of()).warnings == ()


def test_the_margin_is_the_way_to_half_of_each_gang():
    rows = [(0, 2, 4, 4), (1, 3, 4, 5), (1, 3, 3, 6), (2, 0, 3, 9), (0, 6, 1, 6)]
    matches = pd.DataFrame(np.array(rows, np.uint8), columns=WORKSHOP.margin_columns)
    assert list(WORKSHOP.margin(matches, np.ones((5, 2)))) == [1, 0.5, 0.5, -1, 1]


def test_a_search_finds_a_gang_that_beats_its_field(tmp_path):
    field = gang_of(line("Ganger", 3))
    settings = PRICES | {"points": 30}
    result = sim.optimize(
        [field], game=GAME.name, require="Club", n=2000, jobs=1, settings=settings, progress=False
    )
    assert result.summary["low"].iloc[0] > 0.6 and "Club" in parts_in(result.gang)
    path = tmp_path / "best.toml"
    path.write_text(WORKSHOP.write(result.gang), encoding="utf-8")
    assert sim.load_gang(path, game=GAME.name, settings=settings) == result.gang
