"""Movement, the roll to hit, Combos, and the non-attack actions."""

import pytest

from sim.games.fight.elements import Guard
from sim.games.fight.terms import Action, Choice
from tests.fight.rules.stage import (
    B_FIRST,
    BASIC,
    DEFENSE,
    EVADE,
    SPIRIT,
    Duel,
    act,
    choose,
    defend,
    fighter,
    illegal,
    move,
    super_move,
    use,
    walk,
)

AWAIT, WAIT_ON = act(Action.AWAIT_OPENING), choose(Choice.KEEP_WAITING, 1)


@pytest.mark.parametrize(
    ("at", "steps", "ends", "spent"),
    [(3, 1, 2, 0), (3, -1, 4, 0), (4, 2, 2, 0), (4, 3, 1, 1), (0, -3, 3, 1), (1, 3, 2, 1)],
)
def test_walking(at, steps, ends, spent):
    duel = Duel(at=at)
    duel.turn(walk(steps))
    assert (duel.range, duel.a.spent) == (ends, spent)


@pytest.mark.parametrize(
    ("at", "order"),
    [
        (4, walk(4)),
        (4, walk(-1)),
        (3, walk(-2)),
        (4, use(steps=3)),
        (0, use(steps=-2)),
        (3, use("X", steps=2)),
        (3, use(steps=2, cross_up=True)),
        (3, use(steps=2, mobility=True)),
    ],
)
def test_movement_that_is_barred(at, order):
    with illegal():
        Duel(fighter(move()), at=at).turn(order)


@pytest.mark.parametrize(("steps", "bonus"), [(1, 1), (2, 0)])
def test_a_single_step_adds_to_the_defence_for_that_turn(steps, bonus):
    duel = Duel(at=3)
    assert duel.turn(use(), walk(steps), first=B_FIRST, hit=[1]).total == DEFENSE + bonus
    assert duel.turn(use()).total == DEFENSE


@pytest.mark.parametrize(
    ("at", "order", "accuracy", "spent"),
    [
        (0, use(), 1, 0),
        (1, use(), 0, 0),
        (2, use(), -1, 0),
        (2, use(steps=1), 0, 0),
        (0, use(steps=-1), 0, 0),
        (3, use(steps=2), 0, 1),
        (2, use(steps=2), 1, 1),
        (2, use(steps=2, cross_up=True), 2, 2),
        (1, [use(), choose(Choice.ACCURACY, 3)], 3, 3),
    ],
)
def test_accuracy_by_range_and_fighting_spirit(at, order, accuracy, spent):
    duel = Duel(b=fighter(defense=6), at=at)
    assert duel.turn(order, control=(1, 1), hit=[1]).accuracy == accuracy
    assert duel.a.spent == spent


def test_a_plain_attack_does_not_reach_range_3():
    duel = Duel(at=3)
    assert (duel.turn(use()).totals, duel.b.lost) == ([], 0)


@pytest.mark.parametrize(("face", "lost"), [(2, 0), (3, 3)])
def test_a_roll_that_equals_the_defense_total_hits(face, lost):
    duel = Duel(fighter(bonuses={"accuracy": 2}), fighter(bonuses={"defense": 1}))
    turn = duel.turn(use(), defend(spirit=1), hit=[face])
    assert (turn.accuracy, turn.total, duel.b.lost) == (3, 6, lost)


@pytest.mark.parametrize(
    ("spirit", "a", "b"),
    [
        (SPIRIT, [use(), choose(Choice.ACCURACY, 4)], ()),
        (SPIRIT, use(), defend(spirit=4)),
        (1, [use(), choose(Choice.ACCURACY, 2)], ()),
        (1, use(), defend(spirit=2)),
        (0, use(steps=2), ()),
    ],
)
def test_nobody_spends_more_than_his_power_level_or_than_he_has(spirit, a, b):
    duel = Duel(at=2)
    duel.a.spirit = duel.b.spirit = spirit
    with illegal():
        duel.turn(a, b)


def test_only_the_first_hit_gives_fighting_spirit_back():
    duel = Duel()
    duel.a.spirit = duel.b.spirit = 10
    duel.turn(use())
    duel.turn(use())
    duel.turn(b=use(steps=1), first=(1, 3))
    assert (duel.a.lost, duel.a.spirit, duel.b.spirit) == (3, 13, 10)


def test_full_offense_rolls_a_d10_and_halves_the_defence():
    duel = Duel(b=fighter(defense=6))
    turn = duel.turn(use(full_offense=True), [defend(spirit=3), use()], hit=[7])
    assert turn.totals == [9, DEFENSE // 2]
    duel = Duel(b=fighter(defense=6))
    duel.turn(use(full_offense=True), defend(spirit=3), hit=[10])
    assert duel.b.lost == 3


def test_full_offense_shrinks_a_die_more_each_turn():
    duel, all_out = Duel(), use(full_offense=True)
    duel.turn(all_out, hit=[1])
    assert duel.turn([choose(Choice.LOSSES, 1), all_out], hit=[1]).a_dice == ("d4", "d6")
    assert duel.turn(choose(Choice.LOSSES, 0)).a_dice == ("d6", "d2")
    assert duel.turn().a_dice == ("d6", "d6")


def test_full_offense_bars_buying_sizes():
    duel = Duel()
    duel.turn(use(full_offense=True), hit=[1])
    with pytest.raises(AssertionError, match="INITIATIVE"):
        duel.turn(choose(Choice.INITIATIVE, 1))


@pytest.mark.parametrize("order", [use(full_offense=True), act(Action.REFOCUS), AWAIT])
def test_what_leaves_only_defense_cannot_go_with_evasion_in_either_order(order):
    with illegal():
        Duel(at=3).turn([order, EVADE], use(steps=1), checks=[1])
    with illegal():
        Duel(at=2).turn([EVADE, order], use(), first=B_FIRST, hit=[1])


KIT = (*(move(name=name) for name in "XYZ"), move(name="Big", level=4))


@pytest.mark.parametrize(
    ("moves", "control", "accuracy"),
    [
        ([BASIC] * 2, 2, 0),
        ([BASIC] * 3, 3, -1),
        ([BASIC] * 5, 5, -1),
        ([BASIC] * 6, 6, -2),
        (["Big", *[BASIC] * 4], 8, -1),
        ([BASIC, "X"], 3, -1),
        ([BASIC, "X", BASIC], 5, -2),
        (["X", "Y", "Z"], 6, -2),
        (["X", "Y", "Z", BASIC], 9, -2),
    ],
)
def test_the_control_and_accuracy_of_a_combo(moves, control, accuracy):
    turn = Duel(fighter(*KIT, combo=6)).turn(use(*moves), control=(control, 1))
    assert (turn.control, turn.accuracy) == (control, accuracy)


@pytest.mark.parametrize(
    ("skill", "moves", "control"),
    [(0, [BASIC] * 2, 9), (3, [BASIC] * 4, 9), (5, ["X", "X"], 9), (5, ["X", "Y"], 3)],
)
def test_combos_that_are_barred(skill, moves, control):
    with illegal():
        Duel(fighter(*KIT, combo=skill)).turn(use(*moves), control=(control, 1))


def test_a_combo_moves_and_aims_as_its_first_move():
    kit = (
        move("Mobile", "Increased Accuracy"),
        move("No Movement", "2x Increased Accuracy", name="Y"),
    )
    duel = Duel(fighter(*kit), at=3)
    assert duel.turn(use("X", "Y", steps=2)).accuracy == 1 + 1 - 1
    assert (duel.b.lost, duel.range) == (3 + 1, 2)  # one Knock Back


@pytest.mark.parametrize(("at", "steps", "spirit", "after"), [(2, 0, 10, 15), (1, -1, 28, 30)])
def test_refocus_gives_a_d4_and_half_the_power_level(at, steps, spirit, after):
    duel = Duel(at=at)
    duel.a.spirit = spirit
    duel.turn(act(Action.REFOCUS, steps), checks=[4])
    assert (duel.a.spirit, duel.range) == (after, 2)


def test_power_up_gives_a_d6_of_super_energy():
    duel = Duel(fighter(super_move()))
    duel.turn(act(Action.POWER_UP), checks=[6])
    assert duel.a.energy == 6 + 1


@pytest.mark.parametrize(
    ("level", "at", "order"),
    [
        (3, 1, act(Action.REFOCUS)),
        (3, 3, act(Action.REFOCUS, 1)),
        (3, 2, act(Action.AWAIT_OPENING, -2)),
        (3, 2, act(Action.POWER_UP, -1)),
        (2, 2, act(Action.POWER_UP)),
    ],
)
def test_non_attack_actions_that_are_barred(level, at, order):
    with illegal():
        Duel(fighter(power_level=level), at=at).turn(order)


@pytest.mark.parametrize(
    ("turns", "on_initiative", "dice", "accuracy"),
    [(1, 2, ("d10", "d8"), 0), (2, 3, ("d12", "d12"), 0), (3, 3, ("d12", "d12"), 3)],
)
def test_the_book_s_await_opening(turns, on_initiative, dice, accuracy):
    duel = Duel()
    duel.turn(AWAIT)
    for _ in range(turns - 1):
        assert duel.turn([WAIT_ON, AWAIT]).a_dice == ("d6", "d6")
    turn = duel.turn([choose(Choice.GAINS, on_initiative), use()], control=(1, 1))
    assert (turn.a_dice, turn.accuracy) == (dice, accuracy)
    turn = duel.turn(use(steps=1), control=(1, 1))
    assert (turn.a_dice, turn.accuracy) == (("d6", "d6"), 0)


def test_a_hit_ends_await_opening():
    duel = Duel()
    duel.turn(AWAIT, use())
    assert duel.turn(first=(3, 1)).a_dice == ("d6", "d6")


@pytest.mark.parametrize(
    ("forbidden", "a", "b"),
    [
        ("combos", use(BASIC, BASIC), ()),
        ("specials", use("X"), ()),
        ("supers", use("Super"), ()),
        ("holding", act(Action.HOLD), ()),
        ("full-offense", use(full_offense=True), ()),
        ("refocus", act(Action.REFOCUS), ()),
        ("powering-up", act(Action.POWER_UP), ()),
        ("await-opening", AWAIT, ()),
        ("fighting-spirit", use(), defend(spirit=1)),
        ("responses", use(), defend(Guard.BASIC)),
        ("evasion", use(), EVADE),
        ("full-defense", use(), defend(full_defense=True)),
    ],
)
def test_a_mechanic_can_be_forbidden(forbidden, a, b):
    duel = Duel(fighter(move(), super_move()), at=2, forbid=forbidden)
    duel.a.energy = 10
    with illegal():
        duel.turn(a, b)
