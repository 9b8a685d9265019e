"""Gang files and edits, as users write them."""

import contextlib
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sim
from sim.engine.records import new
from sim.errors import InputError
from sim.games.factions import roster, sheets
from sim.games.factions.armory import armor_names, weapon_names, weapon_rows
from sim.games.factions.book import stock_gangs, table
from sim.games.factions.figures import Figures, derive
from sim.games.factions.packing import pack_gang
from sim.games.factions.terms import Ammunition, Attribute, Kind, Scope, Skill, Talent
from tests.conftest import ROOT
from tests.factions.squads import entries, profile_of, rulebook, sheet_of, squad

BOOK = rulebook()


def one(entry, **edits):
    changes = {f"a.models.1.{part}": value for part, value in edits.items()}
    return squad([entry], changes).lines[0].profile


def held(profile):
    return [str(carried) for carried in profile.weapons]


def test_what_is_left_out_is_ordinary():
    line = roster.read_line({})
    assert (line.name, line.count, line.description) == ("Character", 1, "unarmed")
    sheet = sheet_of(line.profile)
    assert (set(sheet.attributes), set(sheet.talents), set(sheet.dots)) == ({3}, {2}, {0})


def test_the_example_reaches_the_records():
    gang, packed = squad(ROOT / "scenarios/gangs/night-watch.toml"), new(sheets.Gang)
    pack_gang(packed, gang)
    assert gang.warnings == ()
    assert list(packed.sheets["line"][: packed.length]) == [0, 1, 2, 2]
    captain, tom, watchman = packed.sheets[:3]
    assert (captain.attributes[Attribute.BODY], captain.talents[Talent.GUNPLAY]) == (4, 3)
    assert (captain.initiative, captain.kit_length, captain.kit[1].number) == (3, 2, 2)
    pistol = captain.kit[0]
    assert weapon_names()[pistol.weapon] == "SOCOM MK23"
    assert (pistol.ammunition, pistol.scope) == (Ammunition.HOLLOW_POINT, Scope.NONE)
    assert pistol.laser_sight and tom.weak_heart and tom.kit[1].balance == 1
    assert (watchman.dots[Skill.PISTOL], watchman.dots[Skill.FIRST_AID]) == (2, 1)
    assert watchman.armor == sum(1 << armor_names().index(x) for x in ("Helmet", "Leather Jacket"))


@pytest.mark.parametrize("name", stock_gangs())
def test_a_stock_squad_is_legal_and_of_the_usual_size(name):
    gang = squad(name)
    assert gang.warnings == () and 4 <= gang.size <= 7 and 140 <= gang.points <= 165


def test_the_stock_squads_show_every_kind_of_fighting():
    profiles = [line.profile for name in stock_gangs() for line in squad(name).lines]
    rows = [carried.row for profile in profiles for carried in profile.weapons]
    assert {row.kind for row in rows} == set(Kind) - {Kind.THROWN}
    guns = {Skill.PISTOL, Skill.SHOTGUN, Skill.SUBMACHINE, Skill.RIFLE, Skill.HEAVY}
    assert {row.skill for row in rows} >= {*guns, Skill.SHIELD}
    for skill in (Skill.GRAPPLE, Skill.FIRST_AID):
        assert max(profile.dots[skill] for profile in profiles) >= 3


def test_every_profile_is_legal():
    assert all(squad([{"profile": name}]).warnings == () for name in table("profiles"))


def test_every_name_finds_its_own_row():
    for row in weapon_rows():
        for name in (row.name, *row.printed["also"]):
            rifle = ["M-16"] * ("attachment" in row.printed)
            assert held(profile_of(weapons=[name.upper(), *rifle]))[0] == row.name


@pytest.mark.parametrize(
    ("written", "understood"),
    [
        (["h+k mp5", "colt 357"], ["H&K MP5", "Colt .357"]),
        (["Shield", "3 x dart"], ["3x Dart", "Shield"]),
        ([{"name": "Colt .357", "ammunition": "Magnum"}], ["Colt .357 (Magnum)"]),
        ([{"name": "Long Bow", "balance": 4}], ["Long Bow [Balance +4]"]),
    ],
)
def test_weapons_as_they_are_understood(written, understood):
    assert held(profile_of(weapons=written)) == understood


def armed(name, **keys):
    return {"weapons": [{"name": name, **keys}]}


@pytest.mark.parametrize(
    ("entry", "told"),
    [
        (
            {"weapons": ["Uzi", "Katanna"]},
            "weapon 2: unknown weapon 'Katanna'. Did you mean 'Katana'?",
        ),
        ({"weapons": ["Garand"]}, "Did you mean 'M-1 Garand'?"),
        ({"weapons": ["Pistol"]}, "Name one, such as"),
        ({"weapons": ["Helmet"]}, "belongs in `armor`"),
        ({"weapons": ["Riot Shield"]}, "rulings.shield_protection"),
        ({"weapons": [7]}, "neither a name nor a table"),
        ({"weapons": ["2x Uzi"]}, "only one"),
        ({"weapons": ["0x Dart"]}, "count = 0"),
        ({"weapons": ["Dart", "Dart"]}, "Write '2x Dart'"),
        ({"weapons": ["Uzi", "Axe", "Dart", "Whip", "Smoke"]}, "holds 4"),
        ({"weapons": ["M-16", "Shield"]}, "no hand for the M-16"),
        ({"weapons": ["Shield", "Small Shield"]}, "1 shield"),
        ({"weapons": ["Rifle Grenade"]}, "needs a rifle"),
        (armed("Uzi", amunition="HE"), "Did you mean 'ammunition'?"),
        (armed("Uzi", ammunition="Broadhead"), "no bow"),
        (armed("M-79 (AP)", ammunition="Hollow Point"), "fires none"),
        (armed("FN Browning High Power", ammunition="+P"), "already"),
        (armed("Uzi", accessories=["Silencer"]), "not modelled"),
        (armed("Uzi", accessories=["Scope", "High Powered Scope"]), "one scope"),
        (armed("XM-29", accessories=["Laser Sight"]), "already"),
        (armed("Axe", accessories=["Scope"]), "for guns"),
        (armed("Club", sharpness="Dull"), "no edge"),
        (armed("Axe", balance=3), "at most 2"),
        (armed("Uzi", balance=1), "cannot be balanced"),
        (armed("Axe", strength=1), "for bows"),
        (armed("Long Bow", strength=1), "model 1 (Character): his Long Bow needs a PSF of 6"),
        ({"armor": ["Light Vets"]}, "Did you mean 'Light Vest'?"),
        ({"armor": ["Helmet", "helmet"]}, "twice"),
        ({"armor": ["Helmet", "Full Battle Dress"]}, "1 helmet"),
        ({"armor": ["Metal Face Mask"]}, "needs a helmet"),
        ({"skills": {"pistol": 5}}, "skills: pistol = 5: it should be a whole number from 0 to 4"),
        ({"skills": {"pistol": True}}, "whole number"),
        ({"skills": {"pistol": 1, "Pistol": 2}}, "twice"),
        ({"skills": {"gunplay": 1}}, "belongs in `talents`"),
        ({"skills": {"sneak": 1}}, "not modelled"),
        ({"attributes": {"body": 0}}, "from 1 to 10"),
        ({"talents": {"supernatural": 3}}, "core book"),
        ({"advantages": {"Combat Reflexes": 10}}, "initiative = 6"),
        ({"powers": ["Telekinesis"]}, "core book"),
        ({"ammunition": "HE"}, "belongs to one weapon"),
        ({"profile": "Jools"}, "Did you mean 'Jules'?"),
        ({"name": " "}, "blank"),
        ({"count": 17}, "holds 16"),
    ],
)
def test_what_is_refused(entry, told):
    with pytest.raises(InputError, match=re.escape(told)):
        squad([entry])


def test_all_of_an_entrys_problems_are_told_at_once():
    with pytest.raises(InputError) as raised:
        profile_of(skills={"pistl": 1, "dodge": 9}, weapons=["Uzzi", "Ax"], armor=["Hat"])
    assert len(raised.value.problems) == 5


def test_warnings():
    assert (
        "the file says 999 points" in sim.load_gang([{"points": 999}], game="factions").warnings[0]
    )
    assert "within 50 metres" in squad([armed("TOW")]).warnings[0]
    assert squad([armed("TOW")], {"range": 500}).warnings == ()


def test_weapon_skill_follows_the_new_weapon():
    profile = one({"profile": "Officer"}, weapon="H+K MP5", weapon_skill=4)
    assert held(profile) == ["H&K MP5", "Asp"]
    assert (profile.dots[Skill.SUBMACHINE], profile.dots[Skill.PISTOL]) == (4, 2)
    assert one({"profile": "Average Person"}, weapon="none", weapon_skill=3).dots[Skill.STRIKE] == 3


@pytest.mark.parametrize(
    ("edits", "weapons", "armor"),
    [
        ({"weapon": "M-16"}, ["M-16"], ["Helmet", "Light Vest"]),
        (
            {"weapons": "Smith + Wesson Model 638+2x M61", "armor": "none"},
            ["Smith & Wesson Model 638", "2x M61"],
            [],
        ),
        (
            {"add": "Smoke+combat boots", "drop": "helmet, large shield"},
            ["Glock M17", "Smoke"],
            ["Combat Boots", "Light Vest"],
        ),
        (
            {"profile": "Jules", "sharpness": "dull", "specialization": 2},
            ["Fighting Knife [Dull, Specialization +2]"],
            [],
        ),
        (
            {"profile": "Boss", "ammunition": "none", "accessories": "Scope"},
            ["Colt M1911 [Scope]"],
            ["Ballistic T-Shirt"],
        ),
    ],
)
def test_edits_of_his_outfit(edits, weapons, armor):
    profile = one({"profile": "Shield Bearer"}, **edits)
    assert (held(profile), [armor_names()[row] for row in profile.armor]) == (weapons, armor)


def test_edits_of_his_scores():
    profile = one({}, body="5", gunplay=0, staff_spear=2, initiative=4, damp_cloth="yes")
    assert str(profile) == "unarmed; Body 5, Gunplay 0; Staff/Spear 2; Initiative +4, damp cloth"


@pytest.mark.parametrize(
    ("edits", "told"),
    [
        ({"weapon": "Uzzi"}, "Did you mean 'Uzi'?"),
        ({"weapon": "Uzi+Axe"}, "several"),
        ({"add": "Helmit"}, "Did you mean 'Helmet'?"),
        ({"pistol": 5}, "0 to 4"),
        ({"wepon": "Uzi"}, "Did you mean 'weapon'?"),
    ],
)
def test_bad_edits(edits, told):
    with pytest.raises(InputError, match=re.escape(told)):
        one({}, **edits)


def test_an_edit_of_all_gives_way_to_a_lines_own():
    edits = {"a.models.all.weapon": "Uzi", "a.models.medic.weapon": "Axe", "a.models.all.count": 2}
    gang = squad("soldiers", edits)
    assert [held(line.profile)[0] for line in gang.lines] == ["Uzi", "Uzi", "Axe", "Uzi"]
    assert gang.size == 8


def test_a_line_that_is_named_all_is_edited_alone():
    assert squad([{"name": "All"}, {}], {"a.models.all.count": 3}).size == 4


def test_an_edit_that_finds_nothing_to_change_is_told():
    gang = squad("hunters", {"a.models.all.ammunition": "HE"})
    assert gang.warnings == (
        "model 3 (Archer): the edit ammunition = High Explosive changes nothing that he has",
    )


def test_any_weapon_can_be_swept_whatever_else_he_carries():
    lines = [roster.read_line({"profile": name}) for name in ("Sergeant", "Shield Bearer")]
    for name in (row.name for row in weapon_rows() if "attachment" not in row.printed):
        assert all(name in held(roster.edit_line(x, {"weapon": name}).profile) for x in lines)


@settings(max_examples=40)
@given(entries)
def test_any_legal_character_has_figures_and_survives_an_empty_edit(entry):
    line, figures = roster.read_line(entry), new(Figures)
    assert roster.edit_line(line, {}) == line
    derive(BOOK, sheet_of(line.profile), figures)
    for arm in figures.arms[: len(entry["weapons"])]:
        assert 1 <= arm.actions <= 5 and arm.reach > 0


WORDS = st.sampled_from(["name", "count", "body", "Uzi", "3x Dart", "Helmet", ""]) | st.text(
    max_size=4
)
VALUES = st.recursive(
    WORDS | st.integers(-1, 5) | st.booleans() | st.floats(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=5,
)
KEYS = st.sampled_from(["profile", "attributes", "skills", "advantages", "weapons", "armor"])


@given(st.dictionaries(KEYS, VALUES, max_size=2))
def test_any_entry_is_read_or_refused(entry):
    with contextlib.suppress(InputError):
        roster.read_line(entry)


@given(st.sampled_from(list(roster.edits())[:17]), VALUES)
def test_any_edit_is_made_or_refused(part, value):
    with contextlib.suppress(InputError):
        one({"profile": "Sergeant"}, **{part: value})
