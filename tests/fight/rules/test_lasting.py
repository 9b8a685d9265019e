"""Elements that last for a Time Count: Buffs, Flight, Suppression and the like."""

import pytest

from sim.games.fight.elements import Guard
from sim.games.fight.terms import Action, Choice, Effect
from tests.fight.rules.entries import shows, table
from tests.fight.rules.stage import (
    BASIC,
    DEFENSE,
    EVADE,
    EVASION,
    TACTICS,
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

SHOT = move("Ranged", name="Shot")


def buffed(*elements, others=(), energy=0, **keys):
    """One count after he has used the Buff X."""
    keys = keys or {"buff": {"strength": 1}}
    duel = Duel(fighter(move("Buff", *elements, **keys), SHOT, super_move(), *others), at=2)
    duel.a.energy = energy
    duel.turn(use("X"))
    return duel


def counts_until(duel, over):
    """Since the clock began."""
    while not over() and duel.clock > 80:
        duel.turn()
    return 99 - duel.clock - 1 if over() else None


@shows("Buff")
def test_a_buff_changes_basic_qualities_and_ki_damage():
    duel = buffed(buff={"strength": 2, "initiative": 1, "stamina": 1, "ki_damage": 1})
    turn = duel.turn(use("Shot"), use(steps=1), control=(6, 6))
    assert (turn.a_dice, turn.damage_dice) == (("d8", "d6"), ["d8", "d2"])
    assert duel.turn(use(steps=1)).damage_die == "d8"


@shows("Buff")
def test_a_buff_moves_defense_to_evasion_and_tactics():
    for guard, total in [
        (Guard.DEFENSE, DEFENSE - 3),
        (Guard.EVASION, EVASION + 1),
        (Guard.JINKING, TACTICS + 2),
    ]:
        duel = buffed(buff={"to_evasion": 1, "to_tactics": 2})
        assert duel.turn(defend(guard), use()).total == total


@shows("Buff")
def test_a_buff_changes_a_move_even_later_in_its_own_combo():
    changes = [{"move": "Shot", "add": ["4x Increased Damage"]}]
    assert buffed(changes=changes).turn(use("Shot")).damage_die == "d10"
    duel = Duel(fighter(move("Buff", changes=changes), SHOT))
    assert duel.turn(use("X", "Shot")).damage_die == "d10"


@shows("Lowered Basic Quality")
def test_a_buff_may_lower_one():
    assert buffed(buff={"strength": 1, "control": -1}).turn().a_dice == ("d6", "d4")


@table(
    ("Buff", 0, 10),
    ("Decreased Duration", 0, 5),
    ("Buff Increased Duration", 0, None),
    ("Super Energy Duration", 3, 6),
)
def test_how_long_a_buff_lasts(elements, energy, counts):
    duel = buffed(*(name for name in elements if name != "Buff"), energy=energy)
    assert counts_until(duel, lambda: duel.a.basics.strength == 0) == counts


@shows("Buff Gauge")
def test_a_buff_gauge_fills_as_super_energy_does():
    duel = Duel(fighter(move("Buff", "Buff Gauge", buff={"strength": 1})), at=2)
    duel.turn(use(), hit=[1])
    duel.turn()
    duel.turn(use("X"))
    assert counts_until(duel, lambda: duel.a.basics.strength == 0) == 2 + 3


@table(
    ("Buff Increased Duration", 0, 2),
    ("Life Bar Drain", 6, 0),
    ("Repeatable", 0, 1),
)
def test_what_a_buff_has_cost_after_two_turns(elements, lost, spent):
    duel = buffed(*elements)
    duel.turn()
    assert (duel.a.lost, duel.a.spent) == (lost, spent)


@shows("Super Energy Duration")
def test_such_a_buff_stops_super_energy_and_then_empties_it():
    duel = buffed("Super Energy Duration", energy=2)
    duel.turn(clock=3)
    assert duel.a.energy == 2
    duel.turn()
    assert duel.a.energy == 0 + 1


@shows("Repeatable")
def test_a_repeatable_buff_stacks_three_times():
    duel, strengths = buffed("Repeatable"), []
    for _ in range(3):
        duel.turn(use("X"))
        strengths.append(duel.a.basics.strength)
    assert strengths == [2, 3, 3]


@shows("Defense Liability")
def test_a_defense_liability_takes_four():
    assert buffed("Defense Liability").turn(b=use()).total == DEFENSE - 4


@table(
    ("Movement Only", use(), walk(1)),
    ("Movement Only", act(Action.AWAIT_OPENING), walk(1)),
    ("Buff No Movement", walk(1), use()),
    ("Removed Ki", use("Shot"), use()),
)
def test_what_a_buff_takes_away(elements, barred, allowed):
    buffed(*elements).turn(allowed)
    with illegal():
        buffed(*elements).turn(barred)


@shows("Buff Stun")
def test_a_buff_may_stun_him_as_it_ends():
    duel = buffed("Buff Stun")
    assert counts_until(duel, lambda: duel.a.times_stunned) == 10


@shows("End Buff", "Early Ending")
def test_end_buff_ends_it_for_the_rest_of_its_combo_and_is_spared_by_movement_only():
    end = move("End Buff", name="End", ends="X")
    duel = buffed("Early Ending", others=[end, move(name="Y")])
    assert duel.turn(use("End", "Y")).damage_dice == ["d8", "d6"]
    duel = buffed("Early Ending", "Movement Only", others=[end])
    duel.turn(use("End"), hit=[1])
    assert duel.turn(use()).damage_die == "d4"


@shows("End Only")
def test_end_only_needs_the_buff():
    duel = buffed("Early Ending", others=[move("End Buff", "End Only", name="End", ends="X")])
    duel.turn(use("End"), hit=[1])
    with illegal():
        duel.turn(use("End"))


def under(duel, effect):
    return duel.a.effects >> effect & 1


@table(
    ("Flight", Effect.FLIGHT, 5),
    ("Free Movement", Effect.FREE_MOVEMENT, 5),
    ("Summon", Effect.SUMMON, 5),
    ("Buff, Flight, Technique Buff (Flight)", Effect.FLIGHT, 10),
)
def test_how_long_an_effect_lasts(elements, effect, counts):
    keys = {"buff": {"strength": 1}} if "Buff" in elements else {}
    duel = Duel(fighter(move(*elements, **keys)), at=4)
    duel.turn(use("X"))
    assert counts_until(duel, lambda: not under(duel, effect)) == counts


@shows("Flight")
def test_flight_adds_four_to_evasion_for_one_whole_turn_at_least():
    duel = Duel(fighter(move("Flight"), SHOT, move("Aerial", name="Dive")), at=2)
    duel.turn(use("X"), clock=6)
    assert duel.turn([use("Dive"), EVADE], use(), hit=[1, 1]).totals[1] == EVASION + 4
    assert duel.turn(EVADE, use(), hit=[1]).total == EVASION
    duel.turn(use("X"))
    with illegal():
        duel.turn(use("Shot"))


@shows("Free Movement")
def test_free_movement_makes_him_immune_and_lets_him_only_move():
    duel = Duel(fighter(move("Free Movement")), at=3)
    duel.turn(use("X"))
    assert (duel.turn(walk(2), use()).totals, duel.range) == ([], 1)
    with illegal():
        duel.turn(use())


def suppressed(step):
    victim = fighter(move(), super_move(), qualities=["Mobility"])
    duel = Duel(fighter(move(f"Suppression ({step})")), victim)
    duel.b.energy = 10
    duel.turn(use("X"))
    return duel


STEPS = ["Special Moves", "Super Moves", "Qualities", "Basic Moves", "Defenses"]
LOST = [use("X"), use("Super"), use(steps=2, mobility=True), use(), act(Action.AWAIT_OPENING)]


@table(*((f"Suppression ({step})", number) for number, step in enumerate(STEPS)))
def test_each_step_of_suppression_takes_one_more_thing(_, number):
    for order in LOST[: number + 1]:
        with illegal():
            suppressed(STEPS[number]).turn(b=order, control=(6, 6))
    duel = suppressed(STEPS[number])
    assert duel.b.lost == 0
    duel.turn(b=[*LOST, walk(1)][number + 1], control=(6, 6))


@shows("Suppression")
def test_suppression_of_movement_lasts_five_counts():
    duel = suppressed("Movement")
    duel.wait(4)
    duel.turn(b=walk(1))
    duel = suppressed("Movement")
    duel.wait(3)
    with illegal():
        duel.turn(b=walk(1))


def test_the_last_step_leaves_him_evasion_alone():
    assert suppressed("Defenses").turn(use(), EVADE).total == EVASION
    for guard in (Guard.DEFENSE, Guard.JINKING):
        with illegal():
            suppressed("Defenses").turn(use(), defend(guard))


@pytest.mark.parametrize(
    ("step", "name", "ends"),
    [("Super Moves", BASIC, False), ("Qualities", BASIC, True), ("Super Moves", "X", True)],
)
def test_damage_ends_the_deeper_steps_and_a_second_suppression_any(step, name, ends):
    duel = suppressed(step)
    duel.turn(use(name))
    assert (duel.b.effects == 0) == ends


def summoned(at=2, **keys):
    duel = Duel(fighter(move("Summon", **keys), strength=1), at=at)
    duel.turn(use("X"))
    return duel


@shows("Summon")
def test_an_ally_repeats_his_basic_moves_from_one_range_nearer():
    duel = summoned()
    assert duel.turn(use(BASIC, BASIC), hit=[1, 6]).damage_die == "d6"
    assert duel.b.lost == 3 + 1
    duel = summoned(at=4)
    duel.turn(use(steps=1))  # the Ally goes two Ranges, and he is out of reach himself
    assert duel.b.lost == 3


@shows("Summon")
def test_an_ally_may_have_an_element():
    duel = summoned(ally=["Harry"])
    duel.turn([use(), choose(Choice.ROW, "X, Ally with Harry")], hit=[1, 6])
    assert duel.turn().b_dice == ("d6", "d4")


@shows("Summon")
def test_a_hit_dismisses_the_ally_for_five_counts():
    for wait in (3, 4):
        duel = summoned()
        duel.turn(b=use())
        assert not under(duel, Effect.SUMMON)
        duel.wait(wait)
        if wait == 3:
            with illegal():
                duel.turn(use("X"))
    duel.turn(use("X"))
    assert under(duel, Effect.SUMMON)
