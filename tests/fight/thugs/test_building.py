"""Reading, pricing, checking and editing Thugs ("Building Thugs")."""

import pytest

import sim
from sim.games.fight import book
from sim.games.fight.game import GAME
from sim.games.fight.thugs.building.traits import played
from sim.games.fight.thugs.terms import Trait
from tests.fight.thugs.scuffle import fighter, gang_of, move, settings_of, thug


def checked(*entries, **given):
    return GAME.check(gang_of(*entries), settings_of(**given))


def refusal(action, *arguments, **keys):
    with pytest.raises(sim.InputError) as caught:
        action(*arguments, **keys)
    return str(caught.value)


def edited(gang, **changes):
    settings = {f"a.models.1.{part}": value for part, value in changes.items()}
    return sim.load_gang(gang, game="fight", settings=settings).lines[0]


def test_the_samples_cost_what_is_printed_but_for_two():
    thugs = sim.catalog("thugs", game="fight").set_index("name")
    wrong = thugs[thugs["printed"] != thugs["computed"]]
    assert len(thugs) == 13
    assert wrong["computed"].to_dict() == {"Dinosaur": 36, "Hulking Brute": 26}


def test_the_errata_name_each_sample_that_breaks_a_rule():
    errata = sim.catalog("errata", game="fight")
    named = {
        word: set(errata["name"][errata["problem"].str.contains(word)])
        for word in ("is printed at", "has Defense")
    }
    assert named["is printed at"] == {"Dinosaur", "Hulking Brute"}
    assert named["has Defense"] == {
        "Armored Personnel Carrier",
        "Assault Robot",
        "Attack Helicopter",
        "Mecha",
    }


def test_the_oni_adds_up_to_twelve():
    oni = thug(initiative="1d4", accuracy=1, damage="1d6", defense=2, life_save=2, threat_level=1)
    assert checked(oni).lines[0].points == 12


def test_each_cost_is_a_setting():
    soldier = {"profile": "Soldier"}
    assert checked(soldier, costs__thug__accuracy=5, costs__thug__gun=3).points == 26 + 6 + 2


def test_every_played_trait_is_known_to_the_rules():
    assert {entry.code for entry in played().values()} == set(Trait)


def test_elements_cost_what_they_do_on_a_move():
    listed = sim.catalog("thug-traits", game="fight").query("kind == 'Element'")
    assert len(listed) == 27
    assert all(0 <= row.cost - book.entries()[row.name].cost <= 0.5 for row in listed.itertuples())


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        (thug(damage="d7"), "damage = 'd7': it should be a die in quotes, one of d2, d4"),
        (
            thug(initiative=6),
            "initiative = 6: it should be a die in quotes, one of d4, d6, d8, d10",
        ),
        (thug(life_save=11), "life_save = 11"),
        (thug(accuracy=6), "accuracy = 6"),
        ({"life_save": 2, "threat": 1}, "unknown key 'threat'. Did you mean 'threat_level'?"),
        (thug(profile="Solder"), "Did you mean 'Soldier'?"),
        (thug("Robst"), "Did you mean 'Robust'?"),
        (thug("Bomb"), "Bomb is not played for Thugs: the book does not say"),
        (thug("Juggle"), "Juggle is not played for Thugs"),
        (thug("2x Hard to Evade"), "only one instance of Hard to Evade"),
        (thug("Light"), "Light belongs in `weaknesses`"),
        (thug(saga_scale=10), "Saga Scale is not played"),
        (thug("Gun"), "model 1 (Thug): Gun requires Ranged"),
        (thug("Throw", "Reach"), "Throw cannot be combined with Reach"),
        (thug(count=11), "10 members at most, and this has 11"),
        (thug(defense=6), "his Defense is 6, and the most is 5"),
        ({"profile": "Mecha", "defense": 8}, "his Defense is 8"),
        (
            {"profile": "Attack Helicopter", "life_save": 10, "threat_level": 6},
            "he costs 51 Thug Points, and the most is 50: Initiative 8, Accuracy 10, Damage 6",
        ),
    ],
)
def test_bad_input_is_explained(entry, words):
    assert words in refusal(checked, entry)


def test_what_is_only_illegal_may_be_allowed():
    assert "illegal, but allowed" in checked(thug(defense=6), allow_illegal=True).warnings[0]
    assert "requires Ranged" in refusal(checked, thug("Gun"), allow_illegal=True)


@pytest.mark.parametrize(
    ("entries", "words"),
    [
        ([{"profile": "Mecha"}], "Defense 7 is above the limit of 5"),
        ([thug("Lucky", "Skilled")], "no effect on a fight: Lucky, Skilled"),
        ([thug("Competent Villain")], "meant for a group of one or two"),
        ([thug(accuracy=-2, damage="d2", defense=0, life_save=0)], "costs -1 Thug Points"),
        ([thug()] * 4, "3 fight at once, and the rest wait"),
    ],
)
def test_oddities_are_warnings(entries, words):
    (warning,) = checked(*entries).warnings
    assert words in warning


def test_a_side_is_not_both():
    assert "a side is Fighters or Thugs" in refusal(sim.load_gang, "kai+soldier", game="fight")


def test_edits_are_priced():
    line = edited("street-thug", count=9, damage_die="d8", life_save=4, add="Ranged, Gun")
    assert (line.count, line.points, line.profile.traits) == (9, 10 + 2 + 2 + 3, ("Gun", "Ranged"))
    assert edited("soldier", drop="Gun", defense=4).points == 24
    assert edited("soldier", profile="Mecha").points == 44


@pytest.mark.parametrize(
    ("gang", "changes", "words"),
    [
        ("soldier", {"initiative": 1}, "initiative is a Fighter's. A Thug has: accuracy"),
        ("soldier", {"profile": "Kai"}, "Kai is a Fighter"),
        ("soldier", {"drop": "Robust"}, "there is no 'Robust' to drop. There is: Gun, Ranged."),
        ("kai", {"life_save": 1}, "life_save is a Thug's"),
        ("kai", {"profile": "Mecha"}, "Mecha is a Thug"),
    ],
)
def test_a_wrong_edit_is_explained(gang, changes, words):
    assert words in refusal(edited, gang, **changes)


@pytest.mark.parametrize(
    ("team", "given", "words"),
    [
        ([fighter()], {"rounds_to_win": 2}, "has no rounds"),
        ([fighter()] * 2, {"teams": "tag"}, "tag teams are not played against Thugs"),
        ([fighter(move("Bomb"))], {}, "Ann: Bomb is not played against Thugs: without Self-Inv"),
        ([fighter(move("Behind Opponent"))], {}, "Behind Opponent is not played against Thugs"),
        ([thug()], {"power_level": 2}, "no stock Fighter has Power Level 2"),
    ],
)
def test_what_is_not_played_is_refused(team, given, words):
    assert words in refusal(GAME.matchup, gang_of(*team), gang_of(thug()), settings_of(**given))


def test_what_is_refused_to_fighters_is_in_the_book():
    assert set(book.table("thugs/book")["refused_to_fighters"]) < set(book.entries())


def test_a_yardstick_is_one_fighter():
    stock = GAME.stock_gangs()
    assert settings_of(thugs__yardstick=stock["kai"])["thugs.yardstick"].name == "Kai"
    assert "a gang file with one Fighter" in refusal(settings_of, thugs__yardstick=stock["mecha"])
