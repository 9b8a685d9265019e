"""What the search may build."""

from collections import Counter
from random import Random

import numpy as np
import pandas as pd
import pytest

import sim
from sim.games.factions.armory import armor_names, weapon_names
from sim.games.factions.game import GAME
from sim.games.factions.terms import Attribute, Kind, Skill
from sim.games.factions.workshop.outfitter import Outfitter
from sim.games.workshop import Limits
from tests.factions.made_up_costs import priced
from tests.factions.squads import profile_of, squad

WORKSHOP = GAME.workshop()


def builder_of(changes=None, **limits):
    return WORKSHOP.builder(priced(changes), Limits(**limits))


def bred(builder, rounds=5):
    rng, gangs = Random(0), []
    for _ in range(rounds):
        one, other = builder.draw(rng), builder.draw(rng)
        gangs += [one, builder.vary(one, rng), builder.cross(one, other, rng)]
    return gangs


def counts(gang):
    return Counter(each.profile for each in gang.lines for _ in range(each.count))


@pytest.mark.parametrize(
    "changes", [{}, {"points": 10}, {"points": 400}, {"range": 5.0}, {"range": 200.0}], ids=str
)
def test_every_squad_is_legal_and_its_file_loads_with_no_warning(changes, tmp_path):
    settings, path = priced(changes), tmp_path / "found.toml"
    builder = builder_of(changes)
    for gang in bred(builder, 3):
        path.write_text(text := WORKSHOP.write(gang), encoding="utf-8")
        loaded = sim.load_gang(path, game=GAME.name, settings=settings.given)
        assert loaded.warnings == () and loaded.points <= settings["points"]
        assert counts(loaded) == counts(gang) and builder.admits(loaded)
        assert WORKSHOP.read(text).lines == gang.lines


def test_changes_reach_every_weapon_and_armor_and_keep_to_the_fitted_scores():
    settings, rng = priced({"range": 100.0}), Random(0)
    outfitter, seen = Outfitter(settings, ()), set()
    for _ in range(120):
        profile = outfitter.new(rng)
        for _ in range(80):
            seen.add(profile := outfitter.changed(profile, rng))
    assert {x.row.name for each in seen for x in each.weapons} == set(weapon_names())
    assert {armor_names()[row] for each in seen for row in each.armor} == set(armor_names())
    assert {x.attributes[Attribute.REACTION] for x in seen} == {1, 2, 3, 4, 5, 6}
    assert {score for x in seen for score in x.talents} == {0, 1, 2, 3, 4, 5}
    assert {x.dots[Skill.RIFLE] for x in seen} == {0, 1, 2, 3, 4}
    assert {x.weapon_skill for x in seen if x.dots[Skill.SWORD]} == {Skill.SWORD}


@pytest.mark.parametrize(
    "required",
    [
        ("Rifle Grenade", "Metal Face Mask"),
        ("Large Shield", "Broadhead"),
        ("High Powered Scope", "Heavy Crossbow", "M61"),
    ],
    ids=str,
)
def test_what_is_required_is_in_every_squad(required):
    for gang in bred(builder_of(require=required), 2):
        text = WORKSHOP.write(GAME.check(WORKSHOP.read(WORKSHOP.write(gang)), priced()))
        assert all(name in text for name in required)


def test_a_ban_covers_a_class_or_a_weapon_with_its_variants():
    ban = ("heavy weapons", "Remington 870", "Laser Sight", "Helmet", "Grenades")
    outfitter, rng = Outfitter(priced(), builder_of(ban=ban).limits.ban), Random(0)
    profiles = [outfitter.new(rng) for _ in range(1000)]
    weapons = [carried for profile in profiles for carried in profile.weapons]
    assert not [x for x in weapons if x.row.skill == Skill.HEAVY or x.row.kind == Kind.GRENADE]
    assert not [x for x in weapons if "870" in x.row.name or x.laser_sight]
    assert any("Remington 700" in x.row.name for x in weapons)
    worn = {armor_names()[row] for profile in profiles for row in profile.armor}
    assert worn == set(armor_names()) - {"Helmet"}


@pytest.mark.parametrize(
    ("limits", "told"),
    [
        ({"require": ("Katanna",)}, "Katana"),
        ({"require": ("TOW",)}, "no character .* has TOW"),
        ({"require": ("Uzi",), "ban": ("uzi",)}, "both required and banned"),
        ({"theme": ("polis",)}, "police"),
        ({"theme": ("soldiers",), "ban": ("Helmet",)}, "no character that may be used"),
    ],
)
def test_limits_that_cannot_be_met_are_refused(limits, told):
    with pytest.raises(sim.InputError, match=told):
        builder_of(**limits)


def test_a_theme_gives_the_characters_of_its_stock_squad():
    gangs = bred(builder_of(theme=("police",), ban=("Large Shield",)))
    assert {x.name for gang in gangs for x in gang.lines} == {"Officer", "Sergeant", "Medic"}


def test_a_collection_is_never_overdrawn():
    owned = squad([{"profile": "Hoodlum", "count": 2}, {"name": "Ann", "weapons": ["Uzi"]}]).lines
    for gang in bred(builder_of(owned=owned)):
        assert Counter({x.name: x.count for x in gang.lines}) <= Counter(Hoodlum=2, Ann=1)


def test_repair_leaves_a_fit_squad_alone_and_takes_out_what_is_banned():
    soldiers, rich = squad("soldiers"), {"points": 400}
    assert counts(builder_of(rich).repair(soldiers, Random(0))) == counts(soldiers)
    builder = builder_of(rich, ban=("Helmet",))
    assert not builder.admits(soldiers)
    assert "Helmet" not in WORKSHOP.write(builder.repair(soldiers, Random(0)))


def test_what_hangs_on_a_banned_thing_goes_with_it():
    profile = profile_of(
        weapons=["M-16", "Rifle Grenade", "M61"], armor=["Helmet", "Helmet Face Mask", "Light Vest"]
    )
    fitted = Outfitter(priced(), ("M-16", "Helmet")).fitted(profile)
    assert fitted == profile_of(weapons=["M61"], armor=["Light Vest"])


def test_the_margin_is_the_difference_in_the_shares_that_are_down():
    columns = {"down_of_a": [1, 8], "fielded_of_a": [4, 8], "down_of_b": [2, 0]}
    matches = pd.DataFrame(columns | {"fielded_of_b": [2, 3]})
    assert list(WORKSHOP.margin(matches, np.array([[80, 80], [40, 80]]))) == [0.75, -1]
