"""Promotion, disgrace, missed fights and recruits ("Experience", "Skills")."""

import pytest

from sim.games.streetfight.rules import experience, setting_up
from sim.games.streetfight.terms import MAX_CHARACTERS, Action, Gun, Rank, Weapon, Wound
from tests.streetfight.options.aids import (
    BLANK,
    CHEST,
    HEAD,
    armed,
    brawl,
    duel,
    fights_with,
    fires_with,
    hurt,
    knock_out,
    put_in,
    shoot,
)
from tests.streetfight.stage import Scene, man

PLUG, GANGER, KILLER, LEGEND = Rank
GRAZE, FLESH, SERIOUS, OUT, DEAD = list(Wound)[1:]
NO_RECRUITS = [1, 1]


@pytest.fixture
def lessons(monkeypatch):
    """The ids of those who gain a skill."""
    taught = []
    monkeypatch.setattr(experience, "learn", lambda battle, character: taught.append(character.id))
    return taught


def campaign(rank=GANGER, skills=(), foe=None, settings=None):
    foes = [man(at=(10 + 4 * i, 15), **(foe or {})) for i in range(3)]
    scene = Scene([man(rank.name, skills=skills), man(at=(5, 5))], foes, settings)
    scene.battle.in_campaign = True
    return scene


def after(scene, dice=NO_RECRUITS, side=0):
    """The sheet of that side's first man."""
    scene.run(experience.after_the_fight, dice=dice)
    return scene.battle.sides[side].gang.sheets[0]


@pytest.mark.parametrize(
    ("rank", "wounds", "becomes", "skills"),
    [
        (GANGER, [SERIOUS, OUT, OUT], GANGER, 0),
        (GANGER, [DEAD], KILLER, 1),
        (GANGER, [DEAD] * 3, KILLER, 1),
        (KILLER, [SERIOUS, SERIOUS, FLESH], KILLER, 0),
        (KILLER, [DEAD, DEAD], KILLER, 1),
        (KILLER, [SERIOUS, SERIOUS, OUT], LEGEND, 0),
        (KILLER, [SERIOUS, SERIOUS, DEAD], LEGEND, 1),
        (LEGEND, [GRAZE], LEGEND, 0),
        (LEGEND, [FLESH], LEGEND, 1),
        (LEGEND, [DEAD] * 3, LEGEND, 1),
    ],
)
def test_what_victims_earn(lessons, rank, wounds, becomes, skills):
    scene = campaign(rank)
    for victim, wound in zip(scene.b, wounds, strict=False):
        hurt(scene, victim, wound)
    assert (after(scene).rank, len(lessons)) == (becomes, skills)


def test_one_man_is_one_victim(lessons):
    scene = campaign(KILLER)
    for wound in (SERIOUS, SERIOUS, DEAD):
        hurt(scene, scene.b[0], wound)
    assert after(scene).rank == KILLER


@pytest.mark.parametrize(
    ("rank", "wound", "learn", "becomes", "skills"),
    [
        (KILLER, DEAD, False, LEGEND, 1),
        (KILLER, OUT, True, KILLER, 0),
        (KILLER, DEAD, True, LEGEND, 2),
        (GANGER, DEAD, False, KILLER, 1),
    ],
)
def test_slaying_a_legend(lessons, rank, wound, learn, becomes, skills):
    settings = {"rules.legend_slayers_learn": learn}
    scene = campaign(rank, foe={"rank": "Street Legend"}, settings=settings)
    hurt(scene, scene.b[0], wound)
    assert (after(scene).rank, len(lessons)) == (becomes, skills)


def test_with_skills_off_there_is_promotion_and_no_learning(lessons):
    scene = campaign(settings={"skills": False})
    hurt(scene, scene.b[0], DEAD)
    assert (after(scene).rank, lessons) == (KILLER, [])


@pytest.mark.parametrize("shot", [[BLANK] * 2, [6, BLANK, HEAD, 6]])
def test_a_plug_who_fires_becomes_a_ganger_afterwards(lessons, shot):
    scene = campaign(PLUG, foe={"rank": "Plug"})
    shoot(scene, shot)
    assert scene.a[0].sheet.rank == PLUG
    assert (after(scene).rank, lessons) == (GANGER, [])
    assert scene.battle.sides[1].gang.sheets[0].rank == PLUG


@pytest.mark.parametrize(("floored", "dice", "rank"), [(False, (2, 3), GANGER), (True, (4,), PLUG)])
def test_a_plug_who_attacks_or_defends_has_fought(floored, dice, rank):
    scene = brawl({"rank": "Plug"}, {"rank": "Plug"})
    put_in(scene, scene.b[0], *["knocked_down"] * floored)
    assert fights_with(scene, *dice)
    assert (after(scene, side=1).rank, scene.battle.sides[0].gang.sheets[0].rank) == (rank, GANGER)


def misdeed(name, skills):
    """A Ganger does it, and also kills an armed man."""
    scene = campaign(skills=skills)
    victim = scene.b[0]
    if name == "surrenders":
        put_in(scene, scene.a[0], "surrendered")
    elif name == "senseless":
        knock_out(scene, victim)
        assert fires_with(scene, 5)
    else:
        victim.sheet.woman, victim.sheet.gun_count = name == "woman", name == "woman"
        assert fires_with(scene, 3)
    hurt(scene, scene.b[1], DEAD)
    return scene


misdeeds = pytest.mark.parametrize("name", ["surrenders", "senseless", "woman", "unarmed"])


@misdeeds
def test_a_misdeed_forfeits_the_whole_fight(lessons, name):
    assert (after(misdeed(name, [])).rank, lessons) == (GANGER, [])


@misdeeds
def test_evil_forfeits_nothing(lessons, name):
    assert (after(misdeed(name, ["Evil"])).rank, lessons) == (KILLER, [0])


@pytest.mark.parametrize(("skills", "rank"), [([], GANGER), (["Evil"], KILLER)])
@pytest.mark.parametrize("whom", ["friend", "woman", "unarmed"])
def test_evil_alone_learns_from_any_victim(lessons, skills, rank, whom):
    scene = campaign(skills=skills, foe={"woman": True} if whom == "woman" else armed())
    hurt(scene, scene.a[1] if whom == "friend" else scene.b[0], DEAD, by=scene.a[0])
    assert after(scene).rank == rank


@pytest.mark.parametrize(("skill", "rank"), [("Evil", KILLER), ("Very Evil", LEGEND)])
def test_evil_doubled_counts_such_victims_twice(lessons, skill, rank):
    scene = campaign(KILLER, [skill], {"woman": True})
    for victim in scene.b[:2]:
        hurt(scene, victim, SERIOUS)
    assert after(scene).rank == rank


def test_beating_a_hated_man_senseless_forfeits_the_fight(lessons):
    scene = brawl(armed("Pistol"), armed("Pistol"), {"a.feels": "hate"})
    scene.battle.in_campaign = True
    knock_out(scene, scene.b[0])
    scene.turn(scene.a[0], Action.FIGHT, scene.b[0], [1] * 6, weapon=Weapon.CLUBBED_PISTOL)
    assert scene.a[0].deeds.disgraced


def test_a_man_knocked_out_and_killed_by_one_shot_is_a_fair_kill(lessons):
    scene = campaign()
    shoot(scene, [6, 6, BLANK, CHEST, 5, HEAD, 6])
    assert after(scene).rank == KILLER


def test_deeds_and_disgrace_end_with_the_fight(lessons):
    scene = misdeed("woman", [])
    after(scene)
    setting_up.muster(scene.battle)
    assert after(scene).rank == GANGER
    setting_up.muster(scene.battle)
    hurt(scene, scene.b[2], DEAD)
    assert after(scene).rank == KILLER


@pytest.mark.parametrize(
    ("wounds", "ruling", "missed"),
    [
        ([FLESH, FLESH], 1, 0),
        ([SERIOUS], 1, 1),
        ([SERIOUS, SERIOUS], 1, 2),
        ([OUT], 0, 0),
        ([OUT], 1, 1),
        ([SERIOUS, OUT], 2, 3),
        ([DEAD], 1, 5),
    ],
)
def test_the_fights_that_he_misses_of_the_next_five(lessons, wounds, ruling, missed):
    scene, absent = campaign(settings={"rulings.out_of_action_misses": ruling}), []
    for wound in wounds:
        hurt(scene, scene.a[0], wound)
    for _ in range(5):
        after(scene)
        setting_up.muster(scene.battle)
        absent.append(not scene.battle.sides[0].roster & 1)
    assert absent == [True] * missed + [False] * (5 - missed)
    assert missed == 5 or scene.a[0].flesh_wounds == scene.a[0].serious_wounds == 0


@pytest.mark.parametrize(
    ("face", "ranks"), [(1, []), (2, []), (3, []), (4, [PLUG]), (5, [PLUG]), (6, [GANGER])]
)
def test_each_gang_throws_for_a_recruit_with_a_pistol(face, ranks):
    scene = duel()
    after(scene, [face, face])
    for side in scene.battle.sides:
        recruits = side.gang.sheets[1 : side.gang.length]
        assert [(x.rank, x.gun_count, x.guns[0].gun) for x in recruits] == [
            (rank, 1, Gun.PISTOL) for rank in ranks
        ]


def test_the_setting_recruits():
    scene = duel(settings={"rules.recruits": False})
    after(scene, [])
    assert scene.battle.sides[0].gang.length == 1


@pytest.mark.parametrize(("wound", "rank"), [(DEAD, PLUG), (FLESH, KILLER)])
def test_a_full_gang_recruits_only_in_a_dead_mans_place(lessons, wound, rank):
    scene = duel({"rank": "Killer"})
    gang = scene.battle.sides[0].gang
    gang.length = MAX_CHARACTERS
    hurt(scene, scene.a[0], wound)
    sheet = after(scene, [4, 1])
    assert (sheet.rank, sheet.dead, gang.length) == (rank, False, MAX_CHARACTERS)
