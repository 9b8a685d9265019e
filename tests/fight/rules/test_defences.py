"""Defense, Evasion, Full Defense, the Defensive Responses and the Reaction Attacks."""

import pytest

from sim.games.fight.elements import Guard
from sim.games.fight.terms import Action, Choice, Event
from tests.fight.rules.entries import shows, table
from tests.fight.rules.stage import (
    B_FIRST,
    BASIC,
    DEFENSE,
    EVADE,
    EVASION,
    HOLD,
    KI,
    TACTICS,
    Duel,
    act,
    choose,
    defend,
    fighter,
    illegal,
    move,
    react,
    respond,
    step,
    super_move,
    use,
    walk,
)

BOTH, HALF = Guard.BLOCK_AND_EVADE, DEFENSE // 2
SHOOTER = fighter(move("Ranged", name="Shot"))


@pytest.mark.parametrize(
    ("level", "defence", "total", "spent"),
    [
        (3, defend(), 4, 0),
        (3, defend(spirit=3), 7, 3),
        (3, EVADE, 3, 0),
        (3, defend(BOTH), 4 + 1, 1),
        (3, defend(BOTH, spirit=3), 4 + 1 + 3, 4),
        (1, defend(full_defense=True), 4 + 1, 0),
        (1, defend(Guard.EVASION, full_defense=True), 3 + 0, 0),
        (4, defend(full_defense=True), 4 + 3, 0),
        (4, defend(Guard.EVASION, full_defense=True), 3 + 1, 0),
        (8, defend(BOTH, full_defense=True), 4 + 5 + 1, 1),
    ],
)
def test_defense_totals(level, defence, total, spent):
    duel = Duel(b=fighter(power_level=level))
    assert (duel.turn(use(), defence).total, duel.b.spent) == (total, spent)


@pytest.mark.parametrize("hit", [1, 6])
def test_full_defense_takes_the_action_and_gives_a_die_size(hit):
    duel = Duel()
    turn = duel.turn(use(), defend(full_defense=True), control=(6, 6), hit=[hit])
    assert turn.all(Event.ACTION) == []
    assert duel.turn(b=choose(Choice.GAINS, 1)).b_dice == ("d8", "d6")


def test_full_defense_is_barred_after_acting_and_with_tactics():
    with illegal():
        Duel().turn(use(), [walk(1), defend(full_defense=True)], first=B_FIRST)
    with illegal():
        Duel().turn(use(), defend(Guard.BASIC, full_defense=True))


@pytest.mark.parametrize(("wait", "bonus"), [(0, 2), (1, 0)])
def test_an_evasion_gives_accuracy_until_the_next_turn_ends(wait, bonus):
    duel = Duel()
    duel.turn(use(), EVADE, hit=[1])
    duel.wait(wait)
    assert duel.turn(b=use(), hit=[1] * (not bonus)).accuracy == 1 + bonus
    duel.place(1)
    assert duel.turn(b=use(), first=(6, 1)).accuracy == 1


def test_a_hit_ends_that_accuracy():
    duel = Duel()
    duel.turn(use(), EVADE, hit=[1])
    assert duel.turn(use(), use(), control=(6, 6)).accuracies == [1, 1 - 1]


@pytest.mark.parametrize(("steps", "ends"), [(-2, 3), (2, 1)])
def test_an_evasion_may_move_two_ranges_instead(steps, ends):
    duel = Duel(b=SHOOTER)
    turn = duel.turn(use(), [EVADE, step(steps), use("Shot")], hit=[1, 1])
    assert (duel.range, duel.b.spent, turn.accuracies[1]) == (ends, 1, 1)


def test_an_evasion_cannot_move_one_range():
    with illegal():
        Duel().turn(use(), [EVADE, step(-1)], hit=[1])


def test_defense_and_evasion_together_give_no_accuracy():
    assert Duel().turn(use(), [defend(BOTH), use()], hit=[1, 1]).accuracies == [1, 1]


def answered(guard, *elements, attack=None, at=1, **keys):
    """The attack misses, and `b` answers with X."""
    duel = Duel(SHOOTER, fighter(move(*elements), **keys), at=at)
    turn = duel.turn(attack or use(), defend(guard, "X" if elements else BASIC), hit=[1])
    return duel, turn


@table(
    ("Interrupt", Guard.INTERRUPT, 1, TACTICS),
    ("Interrupt, Invincible Interrupt", Guard.INTERRUPT, 1, TACTICS + 2),
    ("Counter", Guard.COUNTER, 1, DEFENSE),
    ("Throw", Guard.THROW, 0, TACTICS),
    ("Sidestep Counter", Guard.SIDESTEP_COUNTER, 1, EVASION),
)
def test_a_response_strikes_back_against_half_defense(elements, guard, at, total):
    duel, turn = answered(guard, *elements, at=at)
    assert (turn.totals, duel.a.lost, duel.b.lost) == ([total, HALF], 3, 0)


@shows("Priority")
def test_the_priority_response_has_half_tactics():
    duel, turn = answered(Guard.PRIORITY, "Priority", tactics=7)
    assert (turn.totals, duel.a.lost) == ([3, HALF], 3)


def test_a_response_takes_the_action_if_there_is_one_and_is_allowed_if_not():
    _, turn = answered(Guard.BASIC)
    assert (turn.totals, turn.all(Event.ACTION)) == ([TACTICS, HALF], [])
    duel = Duel()
    duel.turn(use(), [use(), defend(Guard.BASIC)], first=B_FIRST, hit=[1, 1])
    assert duel.a.lost == 3


def test_a_failed_defence_earns_no_response():
    duel = Duel()
    duel.turn(use(), defend(Guard.BASIC))
    assert (duel.a.lost, duel.b.lost) == (0, 3)


@pytest.mark.parametrize("guard", [Guard.EVASION, BOTH, Guard.BASIC])
def test_a_response_can_only_be_blocked(guard):
    with illegal():
        Duel().turn([use(), defend(guard)], defend(Guard.BASIC), hit=[1])


def test_a_combo_in_response_costs_two_fighting_spirit_and_one_accuracy():
    duel, answer = Duel(), [defend(Guard.BASIC), respond(BASIC, BASIC)]
    duel.bout.first_hit_made = True
    assert duel.turn(use(), answer, hit=[1]).accuracies == [1, 1 - 1]
    assert (duel.a.lost, duel.b.spent) == (4, 2)
    with illegal():
        Duel(b=fighter(power_level=1)).turn(use(), answer, hit=[1])


def test_a_bonus_adds_to_its_own_response():
    bonuses = {"response_bonuses": {"basic": 2}}
    assert answered(Guard.BASIC, **bonuses)[1].totals[0] == TACTICS + 2
    assert answered(Guard.INTERRUPT, "Interrupt", **bonuses)[1].totals[0] == TACTICS


@pytest.mark.parametrize(
    ("guard", "elements", "keys"),
    [
        (Guard.BASIC, [], {"at": 3, "attack": use("Shot")}),
        (Guard.INTERRUPT, ["Interrupt"], {"at": 4, "attack": use("Shot")}),
        (Guard.INTERRUPT, ["Harry"], {}),
        (Guard.INTERRUPT, ["Interrupt", "Limited Movement (Closer)"], {}),
        (Guard.THROW, ["Throw"], {"at": 1}),
        (Guard.PRIORITY, ["Throw"], {"at": 0}),
        (Guard.ANTI_AIR, ["Anti-Air"], {}),
        (Guard.ANTI_AIR, ["Anti-Air"], {"at": 4, "attack": use(steps=2)}),
        (Guard.EVADE_RANGED, ["Evade Ranged"], {}),
        (Guard.RANGED, ["Ranged"], {}),
        (Guard.REVERSAL, ["Reversal"], {}),
        (Guard.JINKING, [], {"at": 1}),
        (Guard.JINKING, [], {"at": 4, "attack": use("Shot")}),
        (
            Guard.MID_AIR_TELEPORT,
            ["Utility", "Teleportation", "Ends in Mid-Air"],
            {"at": 3, "attack": use("Shot")},
        ),
        (Guard.BASIC, [], {"tactics": 0}),
        (Guard.COUNTER, ["Counter"], {"defense": 0}),
        (Guard.SIDESTEP_COUNTER, ["Sidestep Counter"], {"evasion": 0}),
    ],
)
def test_responses_that_are_barred(guard, elements, keys):
    with illegal():
        answered(guard, *elements, **keys)


def test_a_counter_needs_no_tactics():
    assert answered(Guard.COUNTER, "Counter", tactics=0)[0].a.lost == 3


def test_a_response_needs_the_control():
    with illegal():
        Duel(b=fighter(move("Interrupt"))).turn(use(), defend(Guard.INTERRUPT, "X"), control=(6, 1))


def test_a_passive_response_works_out_of_range():
    duel, turn = answered(Guard.COUNTER, "Counter", attack=use("Shot"), at=4)
    assert (turn.totals, duel.a.lost, duel.b.lost) == ([DEFENSE], 0, 0)


@table(("Counter",), ("Interrupt, Interrupt Only",), ("Sidestep Counter (Only)",))
def test_some_responses_cannot_attack(elements):
    with illegal():
        Duel(fighter(move(*elements))).turn(use("X"))


@shows("Anti-Air")
def test_anti_air_meets_a_jump_and_is_met_with_half_evasion():
    duel, answer = Duel(b=fighter(move("Anti-Air")), at=3), defend(Guard.ANTI_AIR, "X")
    turn = duel.turn([use(steps=2), EVADE], answer, hit=[1])
    assert (turn.totals, duel.a.lost) == ([TACTICS, EVASION // 2], 3)
    with illegal():
        Duel(b=fighter(move("Anti-Air")), at=3).turn([use(steps=2), defend()], answer, hit=[1])


def test_a_combo_is_open_to_the_responses_to_any_of_its_moves():
    duel = Duel(fighter(move("Aerial", name="Leap")), fighter(move("Anti-Air")))
    duel.turn([use(BASIC, "Leap"), EVADE], defend(Guard.ANTI_AIR, "X"), hit=[1])
    assert duel.a.lost == 3


def test_jinking_steps_out_of_reach_and_keeps_the_action():
    duel = Duel(at=2)
    turn = duel.turn(use(), [defend(Guard.JINKING), walk(-1)], hit=[1])
    assert (turn.total, duel.range, duel.b.spent) == (TACTICS, 4, 0)


@shows("Evade Ranged")
def test_evade_ranged_moves_and_strikes():
    duel = Duel(SHOOTER, fighter(move("Evade Ranged", "Mobile")), at=3)
    answer = [defend(Guard.EVADE_RANGED, "X"), respond("X", steps=2)]
    assert duel.turn(use("Shot"), answer, hit=[1]).totals == [TACTICS, HALF]
    assert (duel.a.lost, duel.range) == (3, 2)


@shows("Ranged")
def test_the_ranged_response_uses_ki():
    duel, turn = answered(Guard.RANGED, "Ranged", attack=use("Shot"), at=4)
    assert (turn.total, duel.a.lost, duel.b.lost) == (KI, 0, 0)


@shows("Ends in Mid-Air")
def test_a_mid_air_teleport_escapes_two_ranges():
    duel, turn = answered(Guard.MID_AIR_TELEPORT, "Utility", "Teleportation", "Ends in Mid-Air")
    assert (turn.total, duel.range, duel.b.spent) == (EVASION + 2, 3, 0)


@shows("Reversal")
def test_a_reversal_answers_an_attack_that_waited_for_him_to_stand():
    for face, lost, die in [(6, 3, "d6"), (1, 0, "d2")]:
        duel = Duel(fighter(defense=6), fighter(move("Reversal")))
        duel.b.prone = True
        answer = [act(Action.PASS), defend(Guard.REVERSAL, "X")]
        turn = duel.turn([HOLD, use()], answer, hit=[1, face])
        assert (turn.totals, duel.a.lost, duel.turn().b_dice[0]) == ([TACTICS, 3], lost, die)


def reacting(*elements, at=3, **keys):
    duel = Duel(
        fighter(move("Healing (All)", name="Heal"), super_move()),
        fighter(move(*elements), **keys),
        at=at,
    )
    duel.bout.first_hit_made = True
    return duel


@pytest.mark.parametrize(
    ("elements", "at", "order", "total"),
    [
        ([], 2, walk(1), DEFENSE + 1),
        ([], 3, [walk(2), EVADE], EVASION),
        ([], 1, use("Heal"), DEFENSE),
        ([], 1, act(Action.POWER_UP), DEFENSE),
        (["Anti-Air"], 3, walk(2), DEFENSE),
        (["Interrupt"], 2, walk(1), DEFENSE + 1),
        (["Throw"], 1, walk(1), DEFENSE + 1),
    ],
)
def test_a_reaction_attack_costs_the_action_and_one_fighting_spirit(elements, at, order, total):
    duel = reacting(*elements, at=at)
    turn = duel.turn(order, react("X" if elements else BASIC))
    assert (turn.total, duel.b.spent, turn.all(Event.ACTION)) == (total, 1, [])
    assert (duel.a.lost, duel.a.energy) == (3, 2)  # he has neither healed nor powered up


def test_after_a_reaction_attack_that_misses_he_goes_on():
    duel = reacting(at=1)
    duel.turn(act(Action.POWER_UP), react(), hit=[1], checks=[5])
    assert duel.a.energy == 5 + 1


@pytest.mark.parametrize(
    ("elements", "tactics", "a", "b"),
    [
        (["Harry"], 5, walk(1), react("X")),
        (["Anti-Air"], 5, walk(1), react("X")),
        (["Interrupt"], 2, walk(1), react("X")),
        (["Interrupt", "Interrupt Only"], 5, walk(1), react("X")),
        (["Throw"], 5, walk(1), react("X")),
        ([], 5, walk(1), react(BASIC, BASIC)),
        ([], 5, [walk(1), EVADE], react()),
        ([], 5, [walk(1), defend(Guard.BASIC)], react()),
    ],
)
def test_reaction_attacks_and_defences_against_them_that_are_barred(elements, tactics, a, b):
    with illegal():
        reacting(*elements, at=2, tactics=tactics).turn(a, b)


@pytest.mark.parametrize(("at", "spirit", "acted"), [(3, 30, False), (2, 0, False), (2, 30, True)])
def test_when_there_is_no_reaction_attack(at, spirit, acted):
    duel = reacting(at=at)
    duel.b.spirit = spirit
    with pytest.raises(AssertionError, match="REACTION"):
        duel.turn(walk(1), react(), first=B_FIRST if acted else (2, 1))


def invincible(at=1):
    duel = Duel(b=fighter(super_move("2x Invincibility")), at=at)
    duel.b.energy = 10
    return duel


@shows("Invincibility")
def test_invincibility_makes_an_attack_miss_if_initiative_was_close():
    duel, answer = invincible(), defend(Guard.INVINCIBILITY, "Super")
    turn = duel.turn(use(), answer, first=(3, 1), control=(6, 5))
    assert (len(turn.accuracies), duel.a.lost, duel.b.lost, duel.b.energy) == (1, 3, 0, 0)
    with illegal():
        invincible().turn(use(), answer, first=(4, 1), control=(6, 5))


@shows("Invincibility")
def test_a_super_reaction_attack_reaches_range_2_with_a_bonus():
    turn = invincible(at=3).turn(walk(1), react("Super"), control=(6, 5))
    assert turn.accuracy == 1 - 1


def test_full_defense_goes_on_defense_before_it_is_combined_with_a_higher_evasion():
    duel = Duel(b=fighter(defense=1, evasion=5))
    assert duel.turn(use(), defend(BOTH, full_defense=True), hit=[1]).total == 5 + (1 + 2) // 2


def test_a_later_mixup_move_brings_its_decreased_accuracy_and_no_penalty_for_range():
    low = move("Ranged", "Very Slow", "Hits Low", "2x Decreased Accuracy")
    duel = Duel(fighter(move("Ranged", name="Shot"), low), at=3)
    turn = duel.turn(use("Shot", "X"), control=(4, 4), hit=[1])
    assert turn.accuracy == 1 - 2 - 1  # the last for a later Special Move
