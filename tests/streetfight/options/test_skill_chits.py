"""Drawing a skill ("Skill Chits")."""

from collections import Counter

import pytest

from sim.games.streetfight.book import title
from sim.games.streetfight.rules import skill_chits
from sim.games.streetfight.sheets import rating_in
from sim.games.streetfight.terms import Skill
from tests.streetfight.options.aids import duel, skilled

# Besides one for each skill but Evil. A "+" is a further draw.
OTHER_CHITS = [
    *("++", "pick of 3", "pick of 3", "enemy picks", "random double", "chosen double"),
    *("Evil+", "Evil+", "Yellow+", "Dumbass Slow Tough", ""),
]
# Prices that outweigh any on the list, and so settle every choice.
WORTH = {"lucky": 500, "very_strong": 450, "tough": 400, "evil": 300, "runt": -500}
PRICES = {f"costs.ganger.{name}": cost for name, cost in WORTH.items()}


def names(charts):
    for chit in charts.chits[: charts.chit_count]:
        skills = " ".join(title(skill) for skill in Skill if chit.skills >> skill & 1)
        choices = {
            f"pick of {chit.picks_from}": chit.picks_from,
            "enemy picks": chit.enemy_picks,
            "random double": chit.doubles_at_random,
            "chosen double": chit.doubles_by_choice,
        }
        yield skills + "+" * chit.draws + "".join(name for name, on in choices.items() if on)


def learnt(had, *draws, settings=None):
    """His new skills, after those chits. A number among them is a die."""
    scene = duel(skilled(*had), settings=PRICES | (settings or {}))
    chits, sheet = list(names(scene.battle.book.charts)), scene.a[0].sheet
    before, dice = (
        int(sheet.skills),
        [x if isinstance(x, int) else chits.index(x) + 1 for x in draws],
    )
    scene.run(skill_chits.learn, scene.a[0], dice=dice)
    return [title(x) for x in Skill for _ in range(rating_in(sheet.skills - before, x))]


def test_the_sheet_has_the_books_41_chits():
    plain = [title(skill) for skill in Skill if skill != Skill.EVIL]
    assert Counter(names(duel().battle.book.charts)) == Counter(plain + OTHER_CHITS)


def test_each_plain_chit_gives_its_skill():
    scene = duel()
    chits, sheet = list(names(scene.battle.book.charts)), scene.a[0].sheet
    for skill in set(Skill) - {Skill.EVIL}:
        sheet.skills = 0
        scene.run(skill_chits.learn, scene.a[0], dice=[chits.index(title(skill)) + 1])
        assert [x for x in Skill if rating_in(sheet.skills, x)] == [skill]


@pytest.mark.parametrize(
    ("had", "draws", "gains"),
    [
        ([], [""], []),
        ([], ["++", "Boss", "Agile"], ["Agile", "Boss"]),
        ([], ["Evil+", "Swift"], ["Evil", "Swift"]),
        ([], ["Yellow+", "Evil+", "Agile"], ["Agile", "Evil", "Yellow"]),
        ([], ["Dumbass Slow Tough"], ["Dumbass", "Slow", "Tough"]),
        (["Dumbass"], ["Dumbass Slow Tough"], ["Slow", "Tough"]),
        ([], ["pick of 3", "Runt", "Lucky", "Tough"], ["Lucky"]),
        ([], ["pick of 3", "Runt", "++", "Boss", "Tough"], ["Tough"]),
        ([], ["pick of 3", "Runt", "Evil+", "Boss", "Agile"], ["Agile", "Evil"]),
        ([], ["enemy picks", 3, "Lucky", "Runt", "Tough"], ["Runt"]),
        ([], ["enemy picks", 1, "Lucky"], ["Lucky"]),
        (["Agile", "Strong"], ["chosen double"], ["Strong"]),
        (["Deadeye", "Swift"], ["random double"], ["Swift"]),
        (["Strong"], ["Strong"], ["Strong"]),
    ],
)
def test_each_other_chit(had, draws, gains):
    assert learnt(had, *draws) == gains


@pytest.mark.parametrize(
    ("had", "chit"),
    [
        ("Deadeye", "Deadeye"),
        ("Very Strong", "Strong"),
        ("Deadeye", "chosen double"),
        ("Very Strong", "random double"),
    ],
)
def test_a_chit_that_he_cannot_use_is_drawn_again(had, chit):
    assert learnt([had], chit, "Boss") == ["Boss"]


def test_most_doubling_allows_or_bars_more():
    assert learnt(["Very Strong"], "Strong", settings={"rules.most_doubling": 3}) == ["Strong"]
    assert learnt(["Strong"], "Strong", "Boss", settings={"rules.most_doubling": 1}) == ["Boss"]


def test_sidewalk_demon_chooses_without_a_draw():
    assert learnt(["Sidewalk Demon"]) == ["Lucky"]
