"""The weapons and armor, and what is derived from them. Expected values are the book's."""

import pytest

from sim import names
from sim.engine.bitsets import bits
from sim.engine.records import values_of
from sim.errors import InputError
from sim.games.factions.armory import armor_names, weapon_names
from sim.games.factions.armory.settings import armory_settings, check_armory
from sim.games.factions.catalogs import catalogs, errata
from sim.games.factions.notation import written
from sim.games.factions.settings import known_settings
from sim.games.factions.terms import (
    ALL_MATERIALS,
    FIST,
    THROWN,
    Cloud,
    Conceal,
    Fire,
    Harm,
    Kind,
    Location,
    Material,
    Skill,
)
from tests.factions.squads import figures_of, rulebook, settings_of

BOOK = rulebook()
SOFT, CHAIN = bits(Material.SOFT), bits(Material.CHAIN)
HARD = bits(Material.HARD, Material.ARCHAIC_HARD)
FIREARM = bits(Material.CHAIN, Material.ARCHAIC_HARD)


def weapon(name, book=BOOK):
    return book.weapons[weapon_names().index(name)]


def armor(name, book=BOOK):
    return book.armors[armor_names().index(name)]


def dice(name):
    row = weapon(name)
    chart = "armed_levels" if row.kind == Kind.HAND_TO_HAND else "gunplay_levels"
    return written(BOOK.charts[chart][row.level] if row.level else row.damage)


def arm(held, **entry):
    return figures_of(weapons=[held], **entry).arms[0]


def test_every_row_of_the_tables_is_there():
    plain = [weapon(name) for name in weapon_names() if "(" not in name]
    counted = {
        (kind, skill): sum((row.kind, row.skill) == (kind, skill) for row in plain)
        for kind, skill in {(row.kind, row.skill) for row in plain}
    }
    held = {"CHAIN": 2, "CLUB": 12, "KNIFE": 6, "SHIELD": 3, "STAFF_SPEAR": 4}
    held |= {"STRIKE": 2, "SWORD": 7, "WHIP": 1}
    guns = {"HEAVY": 11, "PISTOL": 20, "RIFLE": 16, "SHOTGUN": 5, "SUBMACHINE": 9}
    assert counted == {
        **{(Kind.HAND_TO_HAND, Skill[name]): number for name, number in held.items()},
        **{(Kind.GUN, Skill[name]): number for name, number in guns.items()},
        (Kind.BOW, Skill.ARCHERY): 7,
        (Kind.GRENADE, Skill.HEAVY): 6,
    }
    assert len(armor_names()) == 33


@pytest.mark.parametrize(
    ("name", "to_hit", "damage", "level", "reach", "lag", "pierces"),
    [
        ("Morning Star", -3, "4d10", 8, 3, 8, HARD | SOFT),
        ("Axe", 0, "4d10+1", 9, 3, 5, HARD),
        ("Billy Bat", 3, "1d10/2", 3, 3, -1, HARD),
        ("Long Dagger", 3, "1d10", 5, 2, -1, CHAIN | SOFT),
        ("Survival Knife", 3, "2d10", 6, 2, 0, SOFT),
        ("Small Shield", 2, "1d6/3", 1, 2, 0, HARD),
        ("Katana", 5, "4d10+3", 11, 3, 0, SOFT),
        ("Great Sword", 3, "4d10+4", 12, 3, 6, SOFT),
        ("Whip", -3, "1d10/2", 3, 3, 4, 0),
        ("Asp", 3, "1d6", 4, 3, -1, 0),
    ],
)
def test_an_armed_weapon(name, to_hit, damage, level, reach, lag, pierces):
    row = weapon(name)
    assert (row.to_hit, dice(name), row.level) == (to_hit, damage, level)
    assert (row.reach, row.lag, row.pierces) == (reach, lag, pierces)


@pytest.mark.parametrize(
    ("name", "to_hit", "level", "ranges", "ready_clip_reload_recoil"),
    [
        ("Glock M17", 3, 10, [3, 10, 20, 35, 55, 70], (0, 17, 2, 8)),
        ("Colt .357 (Magnum)", 3, 12, [3, 10, 30, 45, 70, 90], (0, 6, 1, 10)),
        ("Colt Anaconda .44 (Speed Loader)", 3, 12, [3, 10, 30, 45, 70, 90], (0, 6, 3, 10)),
        (".22 Rifle (Short Rounds)", 6, 4, [3, 25, 50, 100, 150, 200], (0, 21, 2, 3)),
        ("AK-47 (Collapsed)", 4, 15, [3, 100, 200, 400, 600, 800], (0, 30, 2, 10)),
        ("Remington 700", 7, 17, [3, 100, 250, 500, 750, 1000], (2, 4, 1, 9)),
        ("Ithaca Stakeout", 3, 9, [3, 10, 15, 25, 35, 45], (1, 8, 1, 11)),
        ("USAS-12 (Drum Slug)", 1, 17, [3, 20, 40, 60, 90, 120], (0, 20, 3, 8)),
        ("H&K MP5", 4, 11, [3, 50, 100, 200, 300, 400], (0, 30, 2, 6)),
        ("OCWS (HEAT)", 2, 18, [3, 100, 200, 400, 600, 800], (0, 100, 5, 5)),
        ("LAW", -5, 23, [0, 100, 250, 500, 750, 1000], (0, 1, 0, 9)),
        ("TOW", 0, 57, [0, 600, 1200, 1900, 2850, 3800], (0, 1, 80, 9)),
        ("TASER", -3, 4, [2, 3, 4, 5, 7, 0], (0, 1, 5, 1)),
        ("Long Bow", 0, 9, [3, 40, 80, 120, 180, 240], (0, 0, 2, 0)),
    ],
)
def test_a_ranged_weapon(name, to_hit, level, ranges, ready_clip_reload_recoil):
    row = weapon(name)
    assert (row.to_hit, row.level, list(row.ranges)) == (to_hit, level, ranges)
    assert (row.ready, row.rounds, row.reload, row.recoil) == ready_clip_reload_recoil


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("Glock M17", {"pierces": FIREARM, "fastest": Fire.SINGLE, "conceal": Conceal.JACKET}),
        ("Beretta 93R", {"fastest": Fire.BURST}),
        ("Uzi", {"fastest": Fire.SPRAY, "one_at_a_time": False}),
        ("Remington 870", {"spread": True, "one_at_a_time": True}),
        ("Remington 870 (Slug)", {"spread": False, "one_at_a_time": True}),
        ("M-79", {"level": 22, "area": 5, "pierces": FIREARM, "one_shot": True}),
        ("M-79 (HEAT)", {"level": 22, "area": 3, "pierces": ALL_MATERIALS}),
        ("XM-25 (AP)", {"level": 18, "area": 0, "pierces": ALL_MATERIALS, "one_shot": False}),
        ("TOW", {"least_range": 50, "metres_a_round": 600, "area": 10}),
        ("XM-29", {"laser_sight": True}),
        ("TASER", {"needs_skin": True, "harm": Harm.STUN, "pierces": CHAIN}),
        ("MK3A2", {"level": 18, "area": 2, "doubled_indoors": True, "ready": 1}),
        ("Smoke", {"level": 0, "cloud": Cloud.SMOKE, "cloud_seconds": 120}),
        ("Tear Gas", {"cloud": Cloud.GAS, "cloud_seconds": 25, "harm": Harm.CHEMICAL_IRRITANT}),
        ("Dart", {"made_to_throw": True, "thrown_to_hit": 4, "thrown_level": 3}),
    ],
)
def test_a_weapons_notes(name, fields):
    assert {field: weapon(name)[field] for field in fields} == fields


def test_damage_that_is_on_no_chart():
    assert dice("Incendiary") == "5d10 + 5d10 + 5d10 + 3d10"
    assert (dice("Pepper Spray"), written(weapon("Pepper Spray").daze)) == ("", "4d10 + 2d10+1")
    assert (dice("Stun Baton"), written(weapon("Stun Baton").daze)) == ("1d10", "4d10")


def test_armor_by_location():
    torso = Location.X_TORSO, Location.CENTER_TORSO
    limbs = Location.ARM, Location.ELBOW, Location.KNEE, Location.CALF
    sides = Location.INNER_TORSO, Location.OUTER_TORSO, Location.SHOULDER
    dress = armor("Full Battle Dress")
    assert (dress.length, dress.quickness, dress.reaction) == (4, -7, -3)
    assert dress.patches.tolist() == [
        (bits(*torso), Material.HARD, 8, 1, 10),
        (bits(*sides), Material.SOFT, 7, 1, 10),
        (bits(Location.HEAD), Material.HARD, 14, 7, 10),
        (bits(*limbs), Material.HARD, 9, 1, 10),
    ]
    mask, apron = armor("Metal Face Mask").patches[0], armor("Warrior's Apron").patches[1]
    assert mask.tolist() == (bits(Location.HEAD), Material.ARCHAIC_HARD, 7, 3, 6)
    assert apron.tolist() == (bits(Location.THIGH), Material.SOFT, 7, 1, 5)


def test_the_penalties_of_armor_add_up():
    burdens = figures_of(armor=["Segmented Plate", "Metal Helmet", "Metal Face Mask"]).encumbrance
    skills = Skill.DODGE, Skill.PISTOL, Skill.NOTICE, Skill.TOUGHNESS
    assert [burdens[skill] for skill in skills] == [-5, -1, -4, 0]


@pytest.mark.parametrize(
    ("name", "ammunition", "damage", "sixths"),
    [
        ("Colt Detective Special", "+P", "4d10 + 1d10+1", 6),
        ("Colt M1911", "Hollow Point", "5d10 + 2d10+1", 12),
        ("Barrett M82", "DU", "5d10+4 + 4d10+1", 6),
        ("AK-47", "Armor Piercing", "4d10 + 2d10", 6),
        ("AK-47", "Full Metal Jacket", "5d10 + 2d10+1", 4),
        ("Glock M17", "Hollow Point", "4d10 + 2d10", 12),
        ("Remington 870 (Slug)", "Magnum", "5d10+3 + 3d10+1", 6),
        ("Colt Anaconda .44", "Magnum", "5d10 + 2d10", 6),
    ],
)
def test_the_samples_of_special_ammunition(name, ammunition, damage, sixths):
    loaded = arm({"name": name, "ammunition": ammunition})
    assert (written(loaded.damage), loaded.sixths) == (damage, sixths)


def test_the_strengthened_composite_bow():
    bow = arm({"name": "Composite Bow", "strength": 4}, attributes={"body": 7})
    assert (written(bow.damage), list(bow.ranges)) == ("5d10 + 2d10+1", [3, 65, 130, 210, 317, 420])


@pytest.mark.parametrize(("body", "reload"), [(3, 90), (4, 75), (5, 60), (9, 60)])
def test_a_stronger_man_spans_a_heavy_crossbow_sooner(body, reload):
    assert arm("Heavy Crossbow", attributes={"body": body}).reload == reload


def test_a_throwing_knife_and_a_thrown_sword():
    arms = figures_of(weapons=["Throwing Knife", "Katana"]).arms
    assert (arms[0].to_hit, written(arms[0].damage)) == (0, "1d6")
    assert (arms[THROWN].to_hit, written(arms[THROWN].damage)) == (2, "1d10/2")
    assert arms[THROWN + 1].to_hit == -8


def test_the_expert_striker_has_three_actions():
    striker = figures_of(attributes={"quickness": 4}, talents={"unarmed": 3}, skills={"strike": 3})
    assert striker.arms[FIST].actions == 3


@pytest.mark.parametrize(
    ("sword", "feats", "actions"),
    [("Great Sword", 1, 1), ("Long Sword", 1, 2), ("Long Sword", 2, 4)],
)
def test_weapon_lag_limits_the_swordsman(sword, feats, actions):
    """Once it no longer does, he lists all four, of which he may use three."""
    scores = {"attributes": {"quickness": 5, "body": 4}, "talents": {"armed": 3, "power": 3}}
    assert arm(sword, **scores, skills={"sword": 4, "strength_feats": feats}).actions == actions


@pytest.mark.parametrize(
    ("gun", "psf", "actions"),
    [("Colt Anaconda", 7, 1), ("Colt M1911", 7, 2), ("Astra Starlite", 8, 3), ("TEC 9", 8, 3)],
)
def test_recoil_limits_the_gunman(gun, psf, actions):
    scores = {"attributes": {"reaction": 4}, "talents": {"gunplay": 4, "power": psf - 3}}
    assert arm(gun, **scores, skills={"pistol": 3}).actions == actions


@pytest.mark.parametrize(
    ("name", "actions", "initiative", "known"),
    [
        ("Jules", [2, 3, 2, 2, 2, 2], 7, {"strength": "3d10"}),
        ("Street Tough", [2, 2, 2, 1, 2, 2], 1, {"strength": "2d10", "health": 60}),
        ("Leslie", [4, 3, 4, 3, 2, 3], 5, {"strength": "3d10", "health": 60}),
        ("Mister Money", [2, 2, 2, 1, 1, 2], 0, {"health": 80}),
        ("Crumper", [3, 2, 2, 2, 2, 3], 7, {}),
    ],
)
def test_the_characters_of_the_worked_fights(name, actions, initiative, known):
    figures = figures_of(profile=name)
    skills = Skill.DODGE, Skill.MOVE, Skill.BLOCK, Skill.GRAPPLE, Skill.STRIKE
    assert [figures.arms[0].actions, *(figures.actions[skill] for skill in skills)] == actions
    assert figures.initiative == initiative
    assert (
        known.items() <= {"strength": written(figures.strength), "health": figures.health}.items()
    )


@pytest.mark.parametrize(("spare", "actions"), [(2, 1), (3, 2), (5, 2), (6, 3)])
def test_each_step_of_psf_over_weapon_lag(spare, actions):
    """A Long Sword's Lag is 3, and he has Body 3."""
    scores = {"talents": {"armed": 8, "power": spare}, "skills": {"sword": 2}}
    assert arm("Long Sword", **scores).actions == actions


@pytest.mark.parametrize(("spare", "actions"), [(-3, 1), (-2, 2), (0, 2), (1, 3)])
def test_each_step_of_psf_over_recoil(spare, actions):
    """A Glock's Recoil is 8."""
    scores = {"talents": {"gunplay": 8, "power": 5 + spare}, "skills": {"pistol": 2}}
    assert arm("Glock M17", **scores).actions == actions


def test_a_setting_edits_its_own_row_and_leaves_the_tables_as_they_were():
    given = {"weapons.glock_m17.clip": 5, "weapons.glock_m17.far": 40, "weapons.asp.daze": "2d6"}
    book = rulebook(given | {"armor.hard_plated_vest.protection_2": 20, "armor.helmet.qe": 0})
    glock = weapon("Glock M17", book)
    assert (glock.rounds, list(glock.ranges), glock.to_hit) == (5, [3, 10, 20, 40, 55, 70], 3)
    assert written(weapon("Asp", book).daze) == "2d6"
    assert list(armor("Hard Plated Vest", book).patches["protection"][:2]) == [8, 20]
    assert armor("Helmet", book).quickness == 0
    assert values_of(rulebook().weapons) == values_of(BOOK.weapons)


@pytest.mark.parametrize("field", sorted({name.split(".")[2] for name in armory_settings()}))
def test_each_kind_of_setting_reaches_the_records(field):
    name, setting = next(x for x in armory_settings().items() if x[0].endswith(f".{field}"))
    others = setting.limits or setting.choices or (("9d6",) if setting.read else (True, False))
    book = rulebook({name: next(other for other in others if other != setting.default)})
    assert any(values_of(book[x]) != values_of(BOOK[x]) for x in ("weapons", "armors"))


def test_no_two_settings_are_spelled_alike_and_each_allows_its_default():
    assert len({names.key(name) for name in known_settings()}) == len(known_settings())
    assert all(x.parse(x.default) == x.default for x in armory_settings().values())


@pytest.mark.parametrize(
    ("given", "told"),
    [
        ({"weapons.uzi.close": 150}, "must rise"),
        ({"weapons.law.least_range": 1000}, "no Range"),
        ({"weapons.crossbow.reload": 50}, "slow_reload cannot be below"),
        ({"weapons.asp.daze": "lots"}, "pools"),
        ({"weapons.katana.clip": 3}, "unknown setting"),
    ],
)
def test_numbers_that_make_no_sense_are_refused(given, told):
    with pytest.raises(InputError, match=told):
        check_armory(settings_of(given))


@pytest.mark.parametrize("name", catalogs())
def test_a_list_names_each_row_once(name):
    rows = catalogs()[name]()
    assert len({row["name"] for row in rows}) == len(rows) > 0
    assert len({tuple(row) for row in rows}) == 1


def test_each_erratum_says_what_is_played():
    assert {tuple(row) for row in errata()} == {("name", "problem", "played")}
