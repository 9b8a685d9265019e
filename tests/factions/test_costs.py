"""The price list, at made-up costs wherever a fitted list would change the answer."""

import pytest
from hypothesis import given, settings

from sim import names
from sim.engine.records import new
from sim.games.factions import wares
from sim.games.factions.book import table
from sim.games.factions.costs import all_wares, cost_of, cost_settings, pack_prices, wares_of
from sim.games.factions.settings import defaults
from sim.settings import Settings, flatten
from tests.factions.made_up_costs import priced
from tests.factions.squads import entries, profile_of, sheet_of

PRICES = pack_prices(defaults())


def bought(**entry):
    found = {all_wares()[ware].name: number for ware, number in wares_of(profile_of(**entry))}
    assert found.pop("Base") == 1
    return found


def test_an_average_person_with_a_glock_sets_the_scale():
    assert bought(profile="Average Person") == {"Glock M17": 1}
    assert cost_of(profile_of(weapons=["Glock M17"]), defaults()) == 10


def test_the_file_prices_every_ware_and_nothing_else():
    assert {name for name, _ in flatten(table("prices"))} == {"game", "about", *cost_settings()}
    assert len({names.key(ware.name) for ware in all_wares().values()}) == len(all_wares())


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ({"attributes": {"body": 5, "reaction": 2}}, {"Body": 2, "Low Reaction": 1}),
        (
            {"talents": {"power": 0}, "skills": {"dodge": 2}},
            {"Low Power": 2, "Dodge 1": 1, "Dodge 2": 1},
        ),
        ({"advantages": {"initiative": 6, "move": 3}}, {"Initiative": 6, "Move Bonus": 3}),
        ({"weapons": ["3x M61", "4x Dart"]}, {"M61": 3, "Dart": 1, "Spare": 3}),
        ({"weapons": ["Desert Eagle", "M-16"]}, {"M-16": 1, "Sidearm": 1}),
        ({"weapons": ["LAW", "Glock"]}, {"LAW": 1, "Glock M17": 1}),
        ({"armor": ["Helmet"], "medical_cache": 2}, {"Helmet": 1, "Medical Cache": 2}),
        (
            {"weapons": [{"name": "Uzi", "ammunition": "HE", "accessories": ["Scope"]}]},
            {"Uzi": 1, "High Explosive": 1, "Scope": 1},
        ),
        (
            {"weapons": [{"name": "Axe", "sharpness": "Dull", "balance": 2, "specialization": 3}]},
            {"Axe": 1, "Dull": 1, "Balance": 2, "Specialization": 3},
        ),
        (
            {"weapons": [{"name": "Uzi", "specialization": 2}], "attributes": {"reaction": 5}},
            {"Uzi": 1, "Submachine Bonus": 2, "Reaction": 2, "Gunplay": 2},
        ),
        (
            {"weapons": ["Uzi"], "attributes": {"reaction": 1}, "talents": {"gunplay": 3}},
            {"Uzi": 1, "Low Reaction": 2, "Low Gunplay": 1},
        ),
        (
            {"weapons": ["Long Bow"], "attributes": {"quickness": 6}, "talents": {"athletics": 1}},
            {"Long Bow": 1, "Quickness": 3, "Low Athletics": 1, "Archery Bonus": 2},
        ),
    ],
)
def test_what_he_pays_for(entry, expected):
    assert bought(**entry) == expected


def test_scores_that_he_cannot_use_cost_nothing_and_earn_nothing():
    scores = {"talents": {"gunplay": 0, "armed": 3}, "skills": {"sword": 1, "sport": 1}}
    assert bought(**scores, attributes={"creativity": 1}) == {}
    assert bought(**scores, weapons=["Saber"]) == {"Saber": 1, "Armed": 1, "Sword 1": 1}
    assert bought(**scores, weapons=["Smoke"]) == {"Smoke": 1, "Low Gunplay": 2, "Sport 1": 1}


@pytest.mark.parametrize(("each", "points"), [(0.1, 4), (0.125, 4), (0.15, 5), (2, 12), (-9, 1)])
def test_only_the_sum_is_rounded_and_it_is_at_least_one(each, points):
    costs = {"costs.character.base": 4.0, "costs.attributes.body": each}
    assert cost_of(profile_of(attributes={"body": 7}), Settings(costs, cost_settings())) == points


@pytest.mark.parametrize(
    ("entry", "points"),
    [
        ({"weapons": ["Uzi"], "talents": {"gunplay": 1}}, 7),
        ({"weapons": ["Uzi"], "talents": {"gunplay": 0}}, 6),  # as if unarmed, and not 4
        ({"weapons": ["Uzi", "TEC 9"]}, 11),
        ({"weapons": ["Uzi", "SOCOM MK23"]}, 15),  # as with the pistol alone, and not 11
    ],
)
def test_a_further_weapon_never_makes_him_cheaper(entry, points):
    costs = {"talents.low_gunplay": -3.0, "weapons.sidearm": 1.0, "weapons.socom_mk23": 9.0}
    given = priced({f"costs.{name}": cost for name, cost in costs.items()})
    profile = profile_of(**entry)
    assert cost_of(profile, given) == points
    assert wares.cost_of(pack_prices(given), new(wares.Basket), sheet_of(profile)) == points


@settings(max_examples=40)
@given(entries)
def test_the_rule_for_compiled_code_gives_the_same_cost(entry):
    profile = profile_of(**entry)
    assert wares.cost_of(PRICES, new(wares.Basket), sheet_of(profile)) == cost_of(
        profile, defaults()
    )
    assert all(number > 0 and ware in all_wares() for ware, number in wares_of(profile))


@settings(max_examples=25)
@given(entries)
def test_the_order_of_his_weapons_does_not_change_what_he_pays_for(entry):
    assert bought(**entry) == bought(**entry | {"weapons": entry["weapons"][::-1]})
