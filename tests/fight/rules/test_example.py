"""The book's "Example of Combat", turn by turn."""

from sim.games.fight.elements import Guard
from sim.games.fight.terms import Choice, Event
from tests.fight.rules.stage import (
    BASIC,
    Duel,
    choose,
    defend,
    fighter,
    move,
    super_move,
    use,
    walk,
)

# Only what the example tells of them. Both gain Super Energy, so each has a Super Move.
REI = fighter(
    move("Mobile", "Increased Accuracy", name="Demon Hunter Kick", level=3),
    move("No Movement", name="Airwalk Fist", level=4),
    super_move(),
    strength=1,
    control=1,
    defense=3,
    bonuses={"accuracy": 1, "control": 1},
)
BATTLE = fighter(
    move("Throw", "Hurl", "2x Increased Damage", name="Heart Breaker", level=3),
    super_move(),
    initiative=2,
    stamina=-1,
    evasion=2,
    tactics=2,
    bonuses={"defense": 1, "damage": 1},
)


def buy(initiative=0, control=0):
    return [choose(Choice.INITIATIVE, initiative), choose(Choice.CONTROL, control)]


def aim(spirit):
    return choose(Choice.ACCURACY, spirit)


def state(duel):
    rei, battle = duel.a, duel.b
    return rei.life, battle.life, duel.range, rei.energy, battle.energy, duel.clock


def rolled(turn):
    return [(event.what, event.amount) for event in turn.all(Event.INITIATIVE)]


def test_the_four_turns():
    duel = Duel(REI, BATTLE, at=None, rulings__basics_give_energy=False)
    rei, battle = duel.a, duel.b
    assert state(duel) == (50, 50, 3, 0, 0, 99)

    turn = duel.turn(
        [use("Demon Hunter Kick", *[BASIC] * 4, steps=2), aim(2)],
        [*buy(1), defend(Guard.EVASION, spirit=2)],
        first=(5, 1), control=(7, 5), damage=[6], clock=3,
    )  # fmt: skip
    assert (turn.a_dice, turn.b_dice) == (("d6", "d8"), ("d12", "d6"))
    assert rolled(turn) == [(5, 8), (1, 5)]
    assert (turn.control, turn.total, turn.accuracy, turn.damage_die) == (7, 5, 4, "d10")
    assert turn.all(Event.TO_HIT)[0].amount == 0  # no need to roll
    assert (rei.spent, battle.spent) == (0, 3)  # the first hit gives Rei his 3 back
    assert battle.stun_actions == 1
    assert state(duel) == (50, 40, 2, 3, 2, 96)

    turn = duel.turn(
        [*buy(1, 1), use("Airwalk Fist", *[BASIC] * 3), aim(3), defend(spirit=2)],
        [*buy(1), defend(Guard.BASIC, spirit=3), aim(2)],
        first=(1, 9), control=(6, 4), hit=[3], damage=[3], clock=1,
    )  # fmt: skip
    assert (turn.a_dice, turn.b_dice) == (("d8", "d10"), ("d12", "d6"))
    assert rolled(turn) == [(2, 7), (9, 4)]
    assert (turn.totals, turn.accuracies, turn.damage_die) == ([6, 3], [2, 2], "d4")
    assert state(duel) == (46, 40, 3, 6, 3, 95)

    turn = duel.turn(
        [use(steps=1), aim(3)],
        [walk(1), defend(Guard.EVASION, spirit=3)],
        first=(4, 4), control=(1, 1), hit=[1], clock=4,
    )  # fmt: skip
    assert rolled(turn) == [(4, 2), (5, 1)]
    assert (turn.total, turn.accuracy) == (7, 5)
    assert state(duel) == (46, 40, 1, 7, 4, 91)

    turn = duel.turn(
        [*buy(1, 2), defend(spirit=3, full_defense=True)],
        [*buy(1, 1), use("Heart Breaker", steps=1), aim(1)],
        first=(8, 9), control=(9, 4), hit=[5], damage=[7], clock=2,
    )  # fmt: skip
    assert (turn.a_dice, turn.b_dice) == (("d8", "d12"), ("d12", "d8"))
    assert rolled(turn) == [(8, 10), (9, 4)]
    # The example's +5 forgets that Battle has Control to spare.
    assert (turn.total, turn.accuracy, turn.damage_die) == (8, 5 + 1, "d8")
    assert (rei.prone, rei.stun_actions) == (True, 0)
    assert state(duel) == (38, 40, 2, 9, 6, 89)
    assert (rei.spent, battle.spent) == (7 + 3 + 6, 3 + 6 + 3 + 4)

    turn = duel.turn()
    assert turn.a_dice == ("d6", "d8")  # neither Full Defense's bonus nor a penalty
    assert [event.who for event in turn.all(Event.STANDS)] == [rei.id]
