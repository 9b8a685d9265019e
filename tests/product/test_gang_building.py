"""Kung Fu's costs and limits. The expected numbers are the book's."""

import pandas as pd
import pytest

import sim
from tests.product.files import HERO, extras, refusal

ANY_GANG = {"allow_illegal": True}
TRAITS = sim.catalog("traits").set_index("name")
PROFILES = sim.catalog("profiles").set_index("name")
STOCK = [
    "animals",
    "cyborgs",
    "martial-artists",
    "ninja",
    "police",
    "supernatural",
    "triads",
    "yakuza",
]

# (Extra's cost, Protagonist's cost): traits. None is barred, and * is open to a Bruiser too.
PRICE_LIST = {
    (-3, -8): "Short Move, Slow",
    (-3, -5): "Greedy",
    (-2, None): "Animal",
    (0, 0): "Rare",
    (3, None): "Artificial, Steadfast",
    (3, 8): "Aggressive Tumble, Ambusher, Amphibious, Armour, Big, Difficult Target, Eagle Claw, "
    "Free Disengage, Handcuffs, Low Kick, One with the Land, Pistol, Protected, Shape-shift, "
    "Sneaky, Stealth, Throwing Stars, Undead",
    (3, 20): "Arrowcatcher",
    (4, 10): "Dashing",
    (4, 12): "Huge",
    (4, 15): "Poison",
    (5, 8): "Move and Fire",
    (5, 13): "Acrobat, Backstabbing, Grenade, Sacrifice, Shotgun",
    (7, 15): "Long Move",
    (8, 20): "Flying, Two Guns",
    (10, 22): "Automatic Weapon",
    (None, -5): "Waterbane",
    (None, 4): "Crane Balance*",
    (None, 5): "Aura of the Tiger, Levitation, Signature Weapon, Waterwalk",
    (None, 8): "Call the Monsoon, Danger Sense*, Drunken Fighting*, Evade and Counter, "
    "Fire Into Hand-to-hand*, Good Shot, Group Fighter*, Immovable Stance*, Quivering Palm",
    (None, 10): "Southern Dragon Claw, Spirit Ward, Surprise Move",
    (None, 12): "Exorcise, Healing",
    (None, 13): "Arrow Sanctuary, Boiling Blood*, Entangle*, Iron Shirt, Jumper, "
    "Knock-out Beauty, Water-wall",
    (None, 15): "Aura of the Dragon, Flurry of Blows, Ground Fighter, I-Ching Divination, "
    "Transfix, Way of the Intercepting Fist*, Whirlwind of Death",
    (None, 20): "Aura of Death, Fireball, Flying Sword, Hammering Blow*, Magic Gong*, "
    "Possession, Teleportation, Yin-Yang Imbalance*",
}
# The profiles whose printed cost is not the sum of their parts: (printed, sum).
MISPRINTS = {
    "Dim Mak Master": (113, 103),
    "Senior Student": (23, 18),
    "Ninja Genin": (21, 23),
    "Incense Master": (119, 109),
    "Great Demon": (126, 131),
    "Battle Cyborg with Rifle": (148, 137),
    "Sniper Hero with Multi-scanner Implant": (123, 120),
    "Large Snake": (32, 19),
}


def hero(*traits, **rest):
    return {"type": "Protagonist", "traits": list(traits), **rest}


def bruiser(*traits, **rest):
    return {"type": "Bruiser", "traits": list(traits), **rest}


def test_the_price_list():
    expected = {
        name.rstrip("*"): [extra, cost if name.endswith("*") else extra, cost]
        for (extra, cost), names in PRICE_LIST.items()
        for name in names.split(", ")
    }
    assert list(TRAITS.columns) == ["extra", "bruiser", "protagonist"]
    listed = {name: [None if pd.isna(c) else c for c in row] for name, *row in TRAITS.itertuples()}
    assert listed == expected


def test_profiles_cost_the_sum_of_their_parts_but_for_the_misprints():
    legible = PROFILES.drop("Martial Artist with Implants")
    odd = legible.query("printed != computed")
    assert {row.Index: (row.printed, row.computed) for row in odd.itertuples()} == MISPRINTS


@pytest.mark.parametrize(
    ("model", "points"),
    [
        (extras(1), 15),
        (bruiser(), 35),
        (hero(), 50),
        (hero("Two Guns", c=3), 60),
        (extras(1, "Animal", "Long Move"), 20),
        (extras(1, "3x Grenade"), 30),
        (extras(1, "Grenade", "grenade", "Rare (2)"), 25),
        (bruiser("Pistol", "Danger Sense"), 46),
        ({"profile": "Senior Student"}, 23),
        (extras(1, "Shape-shift", "Big") | {"other_form": ["Big", "Flying"]}, 32),
        (
            hero(
                "Huge",
                "Teleportation",
                "Hammering Blow",
                "Shape-shift",
                other_form=["Pistol", "Good Shot"],
            ),
            126,
        ),
    ],
)
def test_what_a_model_costs(gang_file, model, points):
    assert sim.load_gang(gang_file(model), settings=ANY_GANG).points == points


def test_there_are_eight_stock_gangs():
    assert sorted(sim.catalog("gangs")["name"]) == STOCK


@pytest.mark.parametrize("name", STOCK)
def test_stock_gangs_are_legal_and_spend_their_points(name):
    gang = sim.load_gang(name)
    assert 390 <= gang.points <= 400
    assert gang.warnings == ()


def test_a_gang_of_book_profiles_and_built_models(gang_file):
    others = {"Veteran Cop": 1, "Beat Cop": 6, "Police Dog": 2}
    models = [{"profile": name, "count": count} for name, count in others.items()]
    gang = sim.load_gang(gang_file(HERO, *models, extras(3, "Pistol", "Grenade", "Stealth")))
    assert (gang.size, gang.points) == (13, 390)


@pytest.mark.parametrize(
    "models",
    [
        [HERO, extras(5)],
        [HERO, extras(14)],
        [HERO, bruiser("Hammering Blow"), extras(4)],
        [hero("Dashing"), extras(5, "Automatic Weapon", "3x Grenade", "Shotgun", "Acrobat")],
        [HERO, extras(3, "Animal", "Long Move"), extras(2, "Rare (2)")],
    ],
)
def test_gangs_at_the_limits_are_legal(gang_file, models):
    assert sim.load_gang(gang_file(*models)).warnings == ()


@pytest.mark.parametrize(
    ("models", "cause"),
    [
        ([HERO, extras(4)], "5 models, and must have 6 to 15"),
        ([HERO, extras(15)], "16 models, and must have 6 to 15"),
        ([extras(6)], "no Protagonist"),
        ([HERO, HERO, extras(4)], "2 Protagonists"),
        ([HERO, bruiser(count=2), extras(4)], "2 Bruisers"),
        ([hero("Pistol"), extras(5)], "costs 58, outside the 60 to 150"),
        ([HERO, extras(5, "Short Move")], "costs 12, outside the 15 to 50"),
        ([HERO, bruiser("Hammering Blow", "Big"), extras(4)], "costs 58, outside the 35 to 55"),
        ([HERO, bruiser("Danger Sense", "Group Fighter"), extras(4)], "only one of"),
        ([HERO, bruiser("Good Shot"), extras(4)], "Bruisers may not have Good Shot"),
        ([HERO, extras(5, "Danger Sense")], "Extras may not have Danger Sense"),
        ([hero("Two Guns", "Steadfast"), extras(5)], "Protagonists may not have Steadfast"),
        ([HERO, extras(5) | {"q": 3}], "no price for Q3 C2"),
        ([hero("Two Guns", c=2), extras(5)], "no price for Q2 C2"),
        ([HERO, extras(4, "Animal", "Long Move"), extras(2)], "4 of the gang's 7 models"),
        ([HERO, extras(2, "Rare (2)"), extras(1, "Rare (2)"), extras(3)], "the gang has 3"),
        ([HERO, extras(5, "Shape-shift") | {"other_form": ["Jumper"]}], "may not have Jumper"),
        ([hero("Boiling Blood", "Undead"), extras(5)], "both Boiling Blood and Undead"),
        ([HERO, bruiser("Artificial", "Boiling Blood"), extras(4)], "Blood and Artificial"),
        ([hero("Two Guns", "Waterbane", "Waterwalk"), extras(5)], "both Waterbane and Waterwalk"),
        ([hero("Two Guns", "Amphibious", "Waterbane"), extras(5)], "Waterbane and Amphibious"),
        ([hero("Yin-Yang Imbalance", "Boiling Blood"), extras(5)], "Imbalance and Boiling Blood"),
        ([hero("Yin-Yang Imbalance", "Dashing"), extras(5)], "Imbalance and Dashing"),
    ],
)
def test_an_illegal_gang_is_refused_unless_the_designer_opts_in(gang_file, models, cause):
    path = gang_file(*models)
    told = refusal(sim.load_gang, path)
    assert cause in told
    assert "allow_illegal" in told
    assert any(cause in warning for warning in sim.load_gang(path, settings=ANY_GANG).warnings)


def test_ten_points_of_leeway(gang_file):
    gunmen = extras(12, "Automatic Weapon")
    at_410 = sim.load_gang(gang_file(HERO, gunmen, extras(1, "Automatic Weapon", "Pistol")))
    assert at_410.points == 410
    assert "leeway" in at_410.warnings[0]
    at_411 = gang_file(HERO, gunmen, extras(1, "Automatic Weapon", "Poison"))
    assert "costs 411 points" in refusal(sim.load_gang, at_411)


def test_at_800_points_the_limits_double(gang_file):
    large = {"points": 800}
    full = [HERO, HERO, bruiser(count=2), extras(26)]
    assert sim.load_gang(gang_file(*full), settings=large).size == 30
    assert "31 models" in refusal(sim.load_gang, gang_file(*full, extras(1)), settings=large)
    three = gang_file(HERO, HERO, HERO, extras(9))
    assert "3 Protagonists" in refusal(sim.load_gang, three, settings=large)


@pytest.mark.parametrize("trait", TRAITS.index)
def test_every_trait_can_be_bought_at_its_price(gang_file, trait):
    for model, base, column in ((extras(1, trait), 15, "extra"), (hero(trait), 50, "protagonist")):
        price = TRAITS.loc[trait, column]
        if pd.isna(price):
            assert f"may not have {trait}" in refusal(sim.load_gang, gang_file(model))
        else:
            assert sim.load_gang(gang_file(model), settings=ANY_GANG).points == base + price


def test_all_72_profiles_are_legal_as_printed(gang_file):
    assert len(PROFILES) == 72
    for name, row in PROFILES.iterrows():
        leader = [] if row.type == "Protagonist" else [HERO]
        gang = sim.load_gang(gang_file({"profile": name}, *leader, extras(5)))
        assert (gang.lines[0].points, gang.warnings) == (row.printed, ())


def test_the_errata_are_the_misprints_and_two_bruisers_barred_traits():
    errata = sim.catalog("errata").set_index("name")
    assert "Incomplete" in errata.loc["Martial Artist with Implants", "note"]
    assert errata["problem"].drop("Martial Artist with Implants").to_dict() == {
        "Martial Arts Champion": "Bruisers may not have Southern Dragon Claw",
        "Minor Demon": "Bruisers may not have Waterbane",
        **{
            name: f"printed at {printed} points, but its parts cost {parts}"
            for name, (printed, parts) in MISPRINTS.items()
        },
    }


@pytest.mark.parametrize("pair", [("Big", "Huge"), ("Long Move", "Short Move")])
def test_contradictory_traits_are_always_refused_but_may_belong_to_two_forms(gang_file, pair):
    for model in (extras(5, *pair), extras(5, "Shape-shift") | {"other_form": pair}):
        told = refusal(sim.load_gang, gang_file(HERO, model), settings=ANY_GANG)
        assert "both {} and {}".format(*pair) in told
    apart = extras(5, "Shape-shift", pair[0]) | {"other_form": pair[1:]}
    assert sim.load_gang(gang_file(HERO, apart)).warnings == ()


def test_rare_counts_one_type_of_model_however_it_is_written(gang_file):
    eels = extras(2, "Poison", "Rare (2)")
    assert sim.load_gang(gang_file(HERO, eels, extras(3, "Poison"))).warnings == ()
    assert sim.load_gang(gang_file(HERO, eels, extras(3, "Big", "Rare (3)"))).warnings == ()
    third = extras(1, "rare (2)", "poison") | {"name": "Conger"}
    assert "the gang has 3" in refusal(sim.load_gang, gang_file(HERO, eels, third, extras(2)))


def test_rare_tells_shape_shifters_apart_by_their_other_form(gang_file):
    shifter = extras(1, "Shape-shift", "Rare (1)")
    crane, bear = (shifter | {"other_form": [trait]} for trait in ("Flying", "Big"))
    assert sim.load_gang(gang_file(HERO, crane, bear, extras(3))).warnings == ()


def test_a_changed_price_moves_built_models_and_book_profiles(gang_file):
    gang = sim.load_gang(gang_file(HERO, {"profile": "Senior Student"}, extras(4, "Pistol")))
    prices = {"costs.extra.pistol": 5, "costs.extra.throwing_stars": 1}
    assert [line.points for line in sim.load_gang(gang, settings=prices).lines] == [82, 21, 20]


def test_a_wrong_sum_in_the_file_is_pointed_out(gang_file):
    gang = sim.load_gang(gang_file(HERO, extras(5, "Pistol") | {"points": 17}))
    assert gang.warnings == (
        "model 2 (Extra): the file says 17 points, but it costs 18 each, and 90 together",
    )
