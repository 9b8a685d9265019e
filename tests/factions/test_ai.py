"""What the AI chooses in a staged fight, and what it does over whole ones."""

import pytest

import sim
from sim.games.factions.ai import declarations, orders
from sim.games.factions.rules.declarations import open_the_round
from sim.games.factions.terms import Action, Skill, Stance
from tests.factions.stage import Scene, sample
from tests.product.files import ROOT

FIRETEAM = ROOT / "scenarios" / "gangs" / "fireteam.toml"


def person(at, *weapons, **skills):
    talents = {"power": 3, "gunplay": 3, "armed": 3}
    return at, {"weapons": list(weapons), "talents": talents, "skills": skills}


def declared(scene, character):
    for each in scene.a + scene.b:
        open_the_round(scene.battle, each)
    scene.battle.sized_up = False
    declarations.declare(scene.battle, character, character.declaration)
    return character.declaration


def first_order(scene, character):
    made = declared(scene, character)
    character.stance, character.target = made.stance, made.target
    orders.give_order(scene.battle, character, scene.battle.order)
    return scene.battle.order


@pytest.mark.parametrize("armed", [0, 1])
def test_of_two_targets_he_picks_the_more_dangerous(armed):
    weapons = [["M-16"] * (at == armed) for at in range(2)]
    foes = [person((x, 15), *own, rifle=2) for x, own in zip((-3, 3), weapons, strict=True)]
    scene = Scene([person((0, 0), "Glock M17", pistol=2)], foes)
    assert declared(scene, scene.a[0]).target == scene.b[armed].id


@pytest.mark.parametrize("covered", [0, 1])
def test_of_two_equals_he_picks_the_one_in_the_open(covered):
    scene = Scene([sample("Officer", (0, 0))], [sample("Hoodlum", (x, 15)) for x in (-1.5, 1.5)])
    scene.cover(scene.b[covered], "low_wall")
    assert declared(scene, scene.a[0]).target == scene.b[1 - covered].id


@pytest.mark.parametrize(("metres", "action"), [(8, Action.ATTACK), (950, Action.AIM)])
def test_he_takes_a_good_shot_at_once_and_aims_a_poor_one(metres, action):
    scene = Scene([person((0, 0), "M-24", rifle=1)], [sample("Hoodlum", (0, metres))])
    scene.cover(scene.b[0], "low_wall")
    assert first_order(scene, scene.a[0]).action == action


@pytest.mark.parametrize(("piece", "through"), [("fence", True), ("low_wall", False)])
def test_a_rifleman_fires_through_a_fence_and_round_a_wall(piece, through):
    shooter = person((0, 0), "M-1 Garand", rifle=1, notice=4)
    scene = Scene([shooter], [sample("Hoodlum", (0, 300))], {"forbid": "aiming"})
    scene.cover(scene.b[0], piece)
    assert first_order(scene, scene.a[0]).ignores_cover == through


@pytest.mark.parametrize(("friend_at", "thrown"), [((0, -5), True), ((0.5, 14), False)])
def test_he_throws_a_grenade_into_a_crowd_unless_a_friend_is_in_it(friend_at, thrown):
    own = [
        person((0, 0), "M61", sport=3),
        person(friend_at),
        person((friend_at[0], friend_at[1] + 1)),
    ]
    scene = Scene(own, [sample("Hoodlum", (x, 15)) for x in (-1, 0, 1)])
    assert (declared(scene, scene.a[0]).skill == Skill.SPORT) == thrown


def test_a_swordsman_sprints_at_a_gunman_and_parries_another_swordsman():
    scene = Scene([person((0, 0), "Katana", sword=2)], [sample("Officer", (0, 18))])
    assert declared(scene, scene.a[0]).stance == Stance.FULL_SPRINT
    scene = Scene(*([person((0, y), "Katana", sword=2)] for y in (0, 2)))
    made = declared(scene, scene.a[0])
    assert (made.skill, made.defends, made.stance) == (Skill.SWORD, True, Stance.NONE)


def test_a_shooter_whom_nobody_can_reach_goes_all_out():
    scene = Scene([sample("Officer", (0, 0))], [sample("Officer", (0, 15))])
    assert declared(scene, scene.a[0]).stance == Stance.ALL_OUT_ATTACK


@pytest.mark.parametrize(
    ("weapon", "metres", "forbidden"),
    [
        *(("Glock M17", 18, x) for x in ("extra-damage", "crouching", "special-declarations")),
        ("M-24", 950, "aiming"),
        ("M-16", 18, "haste"),
        *(("Survival Knife", 2, x) for x in ("active-defense", "special-declarations")),
    ],
)
def test_he_is_the_worse_without_a_choice(weapon, metres, forbidden):
    armed = {"models.all.weapons": weapon, "models.all.weapon_skill": 2}
    settings = {"a": armed | {"forbid": forbidden}, "b": armed, "range": metres}
    result = sim.match(FIRETEAM, FIRETEAM, game="factions", n=4000, settings=settings)
    assert result.summary.loc[0, "high"] < 0.5
