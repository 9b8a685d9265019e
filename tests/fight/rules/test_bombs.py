"""Bombs, which lie one Range ahead of whoever places them."""

from sim.games.fight.terms import Action, Event
from tests.fight.rules.entries import shows, table
from tests.fight.rules.stage import (
    BASIC,
    DEFENSE,
    EVADE,
    EVASION,
    Duel,
    act,
    fighter,
    illegal,
    move,
    use,
    walk,
)

SAFE = "Self-Invulnerability"


def placed(*elements, fuse=(), at=2, **keys):
    duel = Duel(fighter(move("Bomb", *elements), strength=2, **keys), at=at)
    duel.turn(use("X"), checks=fuse)
    return duel


@shows("Bomb")
def test_a_bomb_waits_for_its_d8_and_then_attacks_before_initiative():
    duel = placed(SAFE, "2x Increased Damage", fuse=[8])
    duel.wait(6)
    assert duel.turn().totals == []
    turn = duel.turn()
    assert (turn.total, turn.accuracy, turn.damage_die) == (DEFENSE, 0, "d8")  # by Ki
    assert (duel.b.lost, duel.b.control, duel.range) == (3, 0, 3)


@table(
    ("Harry", 2, (3, 3)),
    ("Harry", 3, (3, 0)),
    (SAFE, 2, (0, 3)),
    ("No Range", 2, (0, 0)),
    ("No Range", 1, (0, 3)),
)
def test_whom_a_blast_reaches(elements, at, lost):
    duel = placed(*elements, fuse=[1], at=at)
    duel.turn()
    assert (duel.a.lost, duel.b.lost) == lost


def test_a_blast_adds_to_the_turn_s_damage_for_a_stun():
    duel = placed(SAFE, fuse=[1], at=1)
    duel.turn(use(), damage=[4, 4])
    assert duel.b.times_stunned == 1


@shows("Short Timer")
def test_a_short_timer_may_go_off_at_once():
    assert placed(SAFE, "Short Timer", fuse=[4]).b.lost == 3
    duel = placed(SAFE, "Short Timer", fuse=[5])
    assert (duel.b.lost, duel.turn().total) == (0, DEFENSE)


@shows("Multiple Bombs")
def test_one_bomb_or_up_to_four():
    duel = placed(fuse=[8])
    duel.turn(use("X"))
    assert duel.a.bomb_count == 1
    duel = placed("Multiple Bombs", SAFE, "Controlled Detonation", at=1)
    for _ in range(4):
        duel.a.bombs["until"] = 99  # so that none fizzles
        duel.turn(use("X"))
    assert duel.turn(use("Detonate"), hit=[1] * 4).totals == [DEFENSE] * 4


@shows("Controlled Detonation")
def test_a_controlled_bomb_waits_five_counts_for_its_signal():
    duel = placed(SAFE, "Controlled Detonation")
    duel.wait(3)
    duel.turn(use("Detonate"))
    assert duel.b.lost == 3
    duel = placed(SAFE, "Controlled Detonation")
    duel.wait(4)
    assert (len(duel.turn().all(Event.FIZZLES)), duel.b.lost) == (1, 0)


@shows("Controlled Detonation")
def test_a_detonation_may_end_a_combo():
    duel = placed(SAFE, "Controlled Detonation")
    assert duel.turn(use(BASIC, "Detonate"), damage=[2, 6]).damage_dice == ["d8", "d6"]
    assert duel.b.lost == 2 + 3


@shows("Assault Bomb")
def test_an_assault_bomb_shoots_two_turns_later_and_is_gone():
    duel = placed("Assault Bomb", fuse=[3], at=4)
    duel.turn()
    turn = duel.turn(b=EVADE)
    assert (turn.total, turn.accuracy, duel.b.lost, duel.a.bomb_count) == (EVASION, 1, 3, 0)


@shows("No Detonation")
def test_with_no_detonation_it_never_explodes():
    duel = placed("Assault Bomb", "No Detonation", fuse=[1])
    assert (duel.turn().totals, duel.a.bomb_count) == ([], 0)


@shows("Moveable Bomb")
def test_a_basic_move_knocks_a_moveable_bomb_one_range_for_two_damage():
    duel = placed("Moveable Bomb", fuse=[3], at=3)
    duel.turn(b=walk(1))
    duel.turn(b=act(Action.KNOCK_BOMB, 1), damage=[3])
    assert duel.a.bombs[0].x == 1 - 2
    with illegal():
        placed(fuse=[3]).turn(b=act(Action.KNOCK_BOMB, 1))
