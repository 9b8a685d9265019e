"""Gang files, edits and deck files, as users write them."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import sim
from sim.errors import InputError
from sim.games.streetfight.decks import read_deck
from sim.games.streetfight.game import GAME
from sim.games.streetfight.restrictions import read_forbidden
from sim.games.streetfight.roster import read_line, spelling
from sim.games.streetfight.terms import Gun

AUTOMATICS = ("automatic_pistol", "machine_pistol", "automatic_rifle", "machine_gun")
NAMES = [*spelling.GUNS, *spelling.WEAPONS, *spelling.SKILLS, "Shield", "Lightning Fast"]


@pytest.fixture
def load(tmp_path):
    """Each entry is a Ganger, unless it says otherwise."""

    def load(*entries, settings=None):
        text = 'name = "Mine"\n'
        for entry in entries:
            pairs = ({"class": "Ganger"} | entry).items()
            keys = (f"{key} = {json.dumps(value)}\n" for key, value in pairs if value is not None)
            text += "[[models]]\n" + "".join(keys)
        (tmp_path / "mine.toml").write_text(text, encoding="utf-8")
        return sim.load_gang(tmp_path / "mine.toml", game=GAME.name, settings=settings)

    return load


def deck(path, cards, first=""):
    path.write_text(first + "".join(f"{gun} = {{ {cards} }}\n" for gun in AUTOMATICS))
    return path


@pytest.mark.parametrize(
    ("entry", "understood"),
    [
        ({}, "Ganger: Pistol"),
        ({"class": None, "type": "legend", "traits": ["wildman"]}, "Street Legend: Pistol, Psycho"),
        ({"weapons": [], "woman": True}, "Ganger (a woman): unarmed"),
        ({"weapons": ["axe", "2\u00d7pistol", "RIFLE"]}, "Ganger: Rifle + Pistol + Pistol + Club"),
        ({"weapons": ["machine-gun(scope)"]}, "Ganger: Machine Gun (Sight)"),
        ({"weapons": ["Machine Gun (Lucky Hit)"]}, "Ganger: Machine Gun"),
        ({"skills": ["Tough", "Agile (2)", "tough"]}, "Ganger: Pistol, Very Agile, Very Tough"),
    ],
)
def test_an_entry_is_understood(load, entry, understood):
    assert load(entry).lines[0].description == understood


@pytest.mark.parametrize(
    ("entry", "told"),
    [
        ({"class": None}, "give either a sample `profile`, or a `class`"),
        ({"profile": "Plug"}, "a sample profile cannot be given its own class"),
        ({"type": "Plug"}, "its `class` is given twice"),
        ({"name": " "}, "should not be blank"),
        ({"weapons": ["Rifel"]}, "unknown weapon 'Rifel'. Did you mean 'Rifle'?"),
        ({"weapons": ["Shotgun"]}, "`sim list weapons --game streetfight` has them all"),
        ({"weapons": ["Tough"]}, "It is a skill"),
        ({"skills": ["Knife"]}, "It is a weapon"),
        ({"weapons": ["Machine Gun", "Explosive"]}, "A special effect follows its gun"),
        ({"weapons": ["Pistol + Knife"]}, "Give each as an item of its own"),
        ({"weapons": ["Second Pistol"]}, "as in '2x Pistol'"),
        ({"weapons": ["Very Pistol"]}, "only a skill is doubled"),
        ({"weapons": ["Unarmed", "Knife"]}, "give an empty list"),
        ({"weapons": ["Rifle (Scope)"]}, "only an automatic weapon has a special effect"),
        ({"weapons": ["3x Pistol"]}, "he may carry 2 one-handed guns, and has 3"),
        ({"weapons": ["Rifle", "Machine Gun"]}, "he may carry 1 two-handed gun, and has 2"),
        ({"weapons": ["Knife", "Club"]}, "he may carry 1 weapon for fighting"),
        ({"weapons": ["Rifle", "Shield"]}, "a shield leaves him no hand"),
        ({"skills": ["0x Tough"]}, "leave it out"),
        ({"skills": ["Very Deadeye"]}, "Deadeye cannot be doubled"),
        ({"skills": ["3x Tough"]}, "he has Tough 3 times, and rules.most_doubling is 2"),
        ({"skills": ["4x Tough"]}, "can be trebled at most"),
    ],
)
def test_an_error_names_the_file_the_model_and_the_cause(load, entry, told):
    with pytest.raises(InputError, match=r"mine\.toml: model 2\b.*" + re.escape(told)):
        load({}, entry)


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["", "", "", "2x ", "Very ", "0x", "9999x ", "("]),
            st.sampled_from(NAMES) | st.text("x2 (+\u00e9\0", max_size=4),
            st.sampled_from(["", "", "", " (2)", " (Sight)", " ()", ")", "\n"]),
        ).map("".join),
        max_size=3,
    )
)
def test_any_words_are_refused_or_read_back_as_they_are_shown(words):
    for key in ("weapons", "skills"):
        for written in (words, *([word] for word in words)):
            try:
                profile = read_line({"class": "Plug", key: written}).profile
            except InputError:
                continue
            shown = {"weapons": profile.weapon_names, "skills": profile.skill_names}
            assert read_line({"class": "Plug", **shown}).profile == profile
            assert bool(shown[key]) == bool(written)


@pytest.mark.parametrize(
    ("weapons", "skills", "off", "told"),
    [
        (["Pistol"], ["Boss"], "nerve", ["Boss does nothing without the setting nerve"]),
        (["Pistol"], ["Tough"], "skills", ["Tough does nothing without the setting skills"]),
        (["Pistol"], ["Lightning Fast"], "", ["no fast draw"]),
        (["Pistol"], ["Ambidextrous"], "", ["without two pistols"]),
        (["2x Pistol", "Shield"], ["Ambidextrous"], "", ["without two pistols and no shield"]),
        (["Club"], ["Knifeman", "Deadeye"], "", ["without a gun", "without a blade"]),
        (["Knife"], ["Knifeman", "Crack Shot"], "hand_to_hand", []),
        (["Cleaver"], ["Knifeman"], "hand_to_hand", ["a Knife to throw", "his Cleaver"]),
        (["Knife", "Shield"], [], "hand_to_hand", ["his Knife", "his Shield"]),
        (["2x Machine Pistol"], [], "automatic_weapons", ["cannot blaze away"]),
    ],
)
def test_whatever_is_idle_brings_a_warning(load, weapons, skills, off, told):
    gang = load({"weapons": weapons, "skills": skills}, settings={off: False} if off else None)
    assert len(gang.warnings) == len(told)
    assert all(part in warning for part, warning in zip(told, gang.warnings, strict=True))


def test_a_cost_is_the_sum_of_its_parts_and_at_least_1(load):
    costs = {"base": 10, "rifle": 4, "sidearm": 1, "tough": 20, "very_tough": 40, "slow": -30}
    gang = load(
        {"weapons": ["Rifle", "Machine Pistol (Sight)"], "skills": ["Very Tough"]},
        {"skills": ["Slow"]},
        settings={"costs": {"ganger": costs}},
    )
    assert [line.points for line in gang.lines] == [75, 1]


def test_a_stated_cost_is_checked_until_the_character_is_edited(load):
    prices = {"costs.ganger.base": 12}
    gang = load({"points": 12}, {"points": 9}, settings=prices)
    assert gang.warnings == ("model 2 (Ganger): the file says 9 points, but it costs 12",)
    assert gang.points == 24
    assert not load({"points": 9}, settings=prices | {"a.models.1.add": "Tough"}).warnings


@pytest.mark.parametrize(
    ("edits", "understood"),
    [
        ({"add": "Tough+Lucky"}, "Ganger (a woman): Rifle, Lucky, Very Tough, Lightning Fast"),
        ({"drop": "tough, lightning fast"}, "Ganger (a woman): Rifle"),
        ({"class": "Legend", "skills": "none"}, "Street Legend (a woman): Rifle"),
        ({"weapons": "none", "drop": "Tough"}, "Ganger (a woman): unarmed, Lightning Fast"),
        ({"profile": "Plug", "add": "Very Swift"}, "Plug (a woman): Pistol, Very Swift"),
    ],
)
def test_an_edit_changes_only_what_it_names(load, edits, understood):
    entry = {"weapons": ["Rifle"], "skills": ["Tough", "Lightning Fast"], "woman": True}
    gang = load(entry, settings={"a.models.ganger": edits})
    assert gang.lines[0].description == understood


@pytest.mark.parametrize(
    ("edits", "told"),
    [
        ({"drop": "Lightning Fast"}, "he has no 'Lightning Fast' to drop. He has: Very Tough."),
        ({"add": "Rifle"}, "the edit of Ganger: unknown skill 'Rifle'. It is a weapon"),
        ({"add": "Tough"}, "Mine, as edited: model 1 (Ganger): he has Tough 3 times"),
        ({"count": 25}, "it has 25 characters, and the simulator holds 24"),
    ],
)
def test_a_bad_edit_is_refused(load, edits, told):
    with pytest.raises(InputError, match=re.escape(told)):
        load({"skills": ["Very Tough"]}, settings={"a.models.ganger": edits})


def test_allies_are_checked_each_and_together(load):
    twelve = load({"count": 12, "skills": ["Boss"]}, settings={"nerve": True})
    allies = sim.load_gang([twelve, twelve], game=GAME.name)
    assert [told.split(":")[0] for told in allies.warnings] == ["Mine", "Mine 2"]
    with pytest.raises(InputError, match="it has 25 characters"):
        sim.load_gang([twelve, twelve, load({})], game=GAME.name)


def test_forbid_takes_a_skills_other_name():
    assert read_forbidden("wildman, Two Pistols, psycho") == ("Psycho", "two-pistols")


def test_each_listed_weapon_can_be_written_or_says_that_it_is_a_price():
    rows = GAME.catalogs()["weapons"]()
    plain = [row["name"] for row in rows if not re.search("price|effect", row["about"])]
    assert {"Pistol", "Machine Gun", "Club", "Shield"} <= set(plain)
    for name in plain:
        assert read_line({"class": "Plug", "weapons": [name]}).profile.weapon_names == [name]


def test_a_deck_file_is_read(tmp_path):
    path = deck(tmp_path / "my.toml", "special = 3, miss = 1, jam = 2", 'game = "streetfight"\n')
    cards = read_deck(path).cards
    assert cards[Gun.MACHINE_GUN] == (1, 0, 2, 0, 0, 3) and not any(cards[Gun.RIFLE])


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("miss = 9", "miss = 8", "there are 8 for automatic_pistol, 9 for machine_pistol"),
        ("miss", "special", "automatic_pistol: no card ends a burst"),
        ("miss", "misses", "automatic_pistol: unknown key 'misses'. Did you mean 'miss'?"),
        ("9", "-9", "automatic_pistol: miss = -9"),
        ("machine_gun", "# machine_gun", "the key 'machine_gun' is missing"),
        ("auto", 'game = "kungfu"\nauto', "it is a deck for 'kungfu'"),
    ],
)
def test_a_bad_deck_is_refused(tmp_path, load, old, new, told):
    path = deck(tmp_path / "my.toml", "miss = 9")
    path.write_text(path.read_text().replace(old, new, 1))
    with pytest.raises(InputError, match=r"rapid_fire_deck.*my\.toml.*" + re.escape(told)):
        load({}, settings={"rulings.rapid_fire_deck": path})


def test_a_deck_file_decides_the_fight_and_a_changed_one_is_not_resumed(tmp_path, load):
    gunners, gangers = load({"weapons": ["Machine Pistol"], "count": 3}), load({"count": 3})

    def score(cards, out):
        settings = {"rulings.rapid_fire_deck": deck(tmp_path / "usual.toml", cards)}
        options = {"n": 200, "jobs": 1, "progress": False, "out": tmp_path / out}
        result = sim.match(gunners, gangers, game=GAME.name, settings=settings, **options)
        return result.summary["score"].iloc[0]

    assert score("miss = 1, multiple_hit = 9", "one") > score("miss = 10", "other") + 0.1
    with pytest.raises(InputError):
        score("miss = 10", "one")
