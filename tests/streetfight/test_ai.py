"""What the AI chooses on a staged table, and what it does over whole fights."""

import pytest

import sim
from sim.games.streetfight.ai import orders as player
from sim.games.streetfight.book import title
from sim.games.streetfight.game import GAME
from sim.games.streetfight.terms import Action, Skill
from tests.streetfight.basics.helpers import duel, fire, order, screen, street
from tests.streetfight.matches import counted, gang_of, line
from tests.streetfight.stage import man

GUNS_ONLY = {"hand_to_hand": False}
RIFLE = ("Rifle",)
STARTER = sim.load_gang("starter", game=GAME.name)


def choice(scene, character):
    chosen = order(scene, Action.UNSPENT, x=character.x, y=character.y)
    scene.battle.depth = 1
    scene.run(player.choose, character, chosen)
    scene.battle.depth = 0
    return chosen


@pytest.mark.parametrize("dangerous", [0, 1])
def test_of_two_targets_he_picks_the_more_dangerous(dangerous):
    ranks = ["Street Legend" if at == dangerous else "Plug" for at in range(2)]
    targets = [man(rank, (x, 14)) for rank, x in zip(ranks, (7, 13), strict=True)]
    scene = street([man("Killer")], targets, GUNS_ONLY)
    assert choice(scene, scene.a[0]).target == scene.b[dangerous].id


@pytest.mark.parametrize("covered", [0, 1])
def test_of_two_targets_he_picks_the_one_in_the_open(covered):
    scene = street([man("Killer")], [man(at=(7, 14)), man(at=(13, 14))], GUNS_ONLY)
    screen(scene, scene.b[covered])
    assert choice(scene, scene.a[0]).target == scene.b[1 - covered].id


def test_he_fires_to_pin_a_man_in_cover_only_if_he_values_that():
    """A gunner behind a wall is hard to hurt, but any hit costs him a turn."""
    picked = []
    for pinning in (0, 6):
        targets = [man("Killer", (7, 14), ("Automatic Rifle",)), man("Plug", (13, 14))]
        scene = street([man("Killer")], targets, GUNS_ONLY | {"weights.pinning": pinning})
        screen(scene, scene.b[0])
        picked.append(choice(scene, scene.a[0]).target)
    assert picked == [scene.b[1].id, scene.b[0].id]


@pytest.mark.parametrize(("inches", "action"), [(2, Action.FIRE), (30, Action.AIM)])
def test_he_aims_a_poor_shot_and_takes_a_good_one_at_once(inches, action):
    weapons = RIFLE if action == Action.AIM else ("Pistol",)
    scene, firer, _ = duel(inches, weapons=weapons, settings=GUNS_ONLY)
    assert choice(scene, firer).action == action


def test_he_takes_the_shot_that_he_has_aimed():
    scene, firer, target = duel(9, settings=GUNS_ONLY)
    scene.turn(firer, Action.AIM, target)
    chosen = choice(scene, firer)
    assert (chosen.action, chosen.target) == (Action.FIRE, target.id)


@pytest.mark.parametrize(
    ("dice", "chore"), [((1, 3, 3), Action.RELOAD), ((1, 1, 3), Action.FIX_GUN)]
)
def test_he_sees_to_a_gun_that_has_stopped(dice, chore):
    scene, firer, target = duel(settings=GUNS_ONLY)
    fire(scene, firer, target, *dice)
    assert choice(scene, firer).action == chore


@pytest.mark.parametrize("side", [-1, 1])
def test_outgunned_in_the_open_a_cautious_man_makes_for_the_wall(side):
    riflemen = [man("Killer", (x, 22), RIFLE) for x in (17, 19)]
    scene = street([man(at=(18, 10))], riflemen, GUNS_ONLY | {"policy": "cautious"})
    wall = 18 + 4 * side
    scene.piece("solid", wall, 12, 3, 0.5)
    chosen = choice(scene, scene.a[0])
    assert chosen.action in (Action.MOVE, Action.MOVE_AND_FIRE)
    assert abs(chosen.x - wall) <= 2 and 9.5 <= chosen.y < 12


def test_he_is_shot_at_in_cover_more_often_than_a_careless_player():
    riflemen = gang_of(line("Ganger", 4, weapons=["Rifle"]))
    shares = {}
    for policy in ("balanced", "random"):
        _, enemy = counted(riflemen, riflemen, GUNS_ONLY | {"a.policy": policy})
        shares[policy] = enemy["Cover"] / enemy["Rifle"]
    assert shares["balanced"] > 1.3 * shares["random"], shares


def test_balanced_play_holds_cards_to_interrupt_and_aggressive_play_spends_them():
    balanced, aggressive = counted(STARTER, STARTER, {"b.policy": "aggressive"})
    assert balanced["Interrupt"] > 0.1 * balanced["Action Card"] > 0
    assert aggressive["Interrupt"] < 0.02 * aggressive["Action Card"]
    assert aggressive["Turn Lost"] > 0


def test_over_whole_fights_he_aims_pins_and_reloads():
    own, enemy = counted(STARTER, STARTER, GUNS_ONLY)
    assert own["Aimed Shot"] > 0.2 * own["Pistol"]
    assert enemy["Duck Back"] > enemy["duck-back"]
    # The fight often ends, or he falls, before he has a turn to do it in.
    assert 0.3 * own["Out of Ammo"] < own["reload"] <= own["Out of Ammo"]


@pytest.mark.parametrize("skill", [title(skill) for skill in Skill])
def test_each_skill_takes_effect(skill):
    weapons = ["2x Pistol"] if skill == "Ambidextrous" else ["Pistol", "Knife"]
    own = gang_of(line("Ganger", 4, weapons=weapons, skills=[skill]))
    needs = {"nerve": skill in ("Boss", "True Grit")}
    result = sim.match(own, STARTER, game=GAME.name, n=200, settings=needs, progress=False)
    assert result.usage.loc[result.usage["name"] == skill, "count"].item() > 0
