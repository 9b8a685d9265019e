"""Odds that can be worked out by hand, found by putting every throw through the rules."""

from fractions import Fraction
from unittest import mock

import pytest
from icepool import d6

from sim.games.streetfight.board.sight import exposure_of
from sim.games.streetfight.rules import actions, guns, hits, movement, shooting
from sim.games.streetfight.terms import Action
from tests.streetfight.basics.helpers import chances, duel, order, screen, states


def odds_of(die):
    return {each: Fraction(ways, die.denominator()) for each, ways in die.items()}


def shots(rank, inches):
    """The odds of each number of hits, and of each state of the pistol."""
    scene, firer, target = duel(inches, rank)
    shot, landed = order(scene, Action.FIRE, target), []

    def play():
        landed.clear()
        shooting.fire(scene.battle, firer, shot)
        return len(landed), "jammed" if firer.jammed else "empty" if firer.empty else "loaded"

    with mock.patch.object(shooting, "hit", lambda *_: landed.append(1)):
        return chances(scene, play)


def expected_shot(faces, lucky=False):
    sixes, ones = faces.count(6), faces.count(1)
    gun = "jammed" if ones >= sixes + 2 else "empty" if ones > sixes else "loaded"
    return int(sixes >= 2) if lucky else sixes, gun


@pytest.mark.parametrize(
    ("rank", "inches", "dice"),
    [("Ganger", 11, 1), ("Ganger", 8, 2), ("Ganger", 5, 3), ("Killer", 5, 4)],
)
def test_hits_and_stoppages_on_so_many_dice(rank, inches, dice):
    found = shots(rank, inches)
    assert sum(odds for (count, _), odds in found.items() if count) == 1 - Fraction(5, 6) ** dice
    assert found == odds_of(d6.pool(dice).expand().map(expected_shot, star=False))


def test_a_lucky_shot_hits_once_16_times_in_216():
    found = shots("Ganger", 20)
    assert found[1, "loaded"] == Fraction(16, 216)
    throws = d6.pool(3).expand()
    assert found == odds_of(throws.map(lambda faces: expected_shot(faces, True), star=False))


@pytest.mark.parametrize(
    ("rank", "action", "double_one", "odds"),
    [
        ("Ganger", Action.MOVE, False, Fraction(1, 216)),
        ("Ganger", Action.MOVE, True, Fraction(1, 216)),
        ("Plug", Action.MOVE, False, Fraction(16, 216)),
        ("Plug", Action.MOVE_AND_FIRE, False, Fraction(1, 36)),
        ("Ganger", Action.MOVE_AND_FIRE, False, 0),
        ("Ganger", Action.MOVE_AND_FIRE, True, Fraction(1, 36)),
    ],
)
def test_tripping(rank, action, double_one, odds):
    scene, mover, _ = duel(rank=rank, settings={"rulings.double_one_trips": double_one})

    def play():
        fell = movement.throw_to_move(scene.battle, mover, action) == movement.FELL
        assert states(scene, mover) == ({"knocked_down"} if fell else set())
        return fell

    assert chances(scene, play).get(True, 0) == odds


def test_a_move_is_the_sum_of_three_dice():
    scene, mover, _ = duel()
    found = chances(scene, lambda: movement.throw_to_move(scene.battle, mover, Action.MOVE))
    assert found == odds_of((3 @ d6).map({3: int(movement.FELL)}))


def test_half_of_the_knocked_out_wake():
    scene, sleeper, _ = duel()
    scene.battle.knocked_out = scene.battle.knocked_down = sleeper.bit
    turn = scene.battle.turns[0]
    turn.order.action = Action.COME_ROUND

    def play():
        actions.carry_out(scene.battle, sleeper, turn)
        return "out" if scene.is_in(sleeper, "out") else len(states(scene, sleeper))

    found = chances(scene, play)
    assert found == {0: Fraction(1, 6), "out": Fraction(1, 6), 2: Fraction(4, 6)}
    assert found[0] / (found[0] + found["out"]) == Fraction(1, 2)


def test_half_of_all_jams_are_cleared():
    scene, owner, _ = duel()
    owner.jammed = 1

    def play():
        guns.fix(scene.battle, owner, 0)
        return "broken" if not owner.carried else "jammed" if owner.jammed else "cleared"

    found = chances(scene, play)
    assert found == dict.fromkeys(("broken", "jammed", "cleared"), Fraction(1, 3))
    assert found["cleared"] / (found["cleared"] + found["broken"]) == Fraction(1, 2)


@pytest.mark.parametrize(
    ("cover", "chits", "dead", "out_of_action"),
    [
        (None, False, 2, 3),
        (None, True, 5, 0),
        ("soft", False, 2, 3),
        ("solid", False, 1, 1),  # the head alone
        # A third of the hits on the belly go through, and only their 6s then put him out.
        ("light", False, 1, 1 + Fraction(1, 3)),
    ],
)
def test_what_one_hit_does_in_36(cover, chits, dead, out_of_action):
    scene, firer, target = duel(settings={"chits": chits})
    if cover:
        screen(scene, target, cover)
    seen = exposure_of(scene.battle, firer, target)

    def play():
        hits.hit(scene.battle, firer, target, seen)
        return scene.is_in(target, "dead"), scene.is_in(target, "out_of_action")

    found = chances(scene, play)
    assert 36 * found[True, False] == dead
    assert 36 * found.get((False, True), 0) == out_of_action
