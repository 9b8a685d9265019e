"""The clauses of the manual's fixed rulings that the tests of each rule do not reach."""

import pytest

from sim.games.fight.elements import Guard
from sim.games.fight.terms import Action, Choice
from tests.fight.rules.stage import (
    BASIC,
    DEFENSE,
    PASSES,
    TIE,
    Duel,
    act,
    choose,
    defend,
    fighter,
    illegal,
    move,
    super_move,
    use,
)

SWITCH = act(Action.SWITCH, partner=1)
BOTH = defend(Guard.BLOCK_AND_EVADE)


def test_a_mid_air_teleport_is_barred_from_range_3():
    def teleport(at):
        ghost = fighter(move("Utility", "Teleportation", "Ends in Mid-Air"))
        duel = Duel(fighter(move("Ranged")), ghost, at=at)
        duel.turn(use("X"), defend(Guard.MID_AIR_TELEPORT, "X"), hit=[1])
        return duel.range

    assert teleport(2) == 4
    with illegal():
        teleport(3)


def test_a_utility_move_takes_effect_before_an_attack_in_a_tie():
    for control in [(6, 4), (4, 6)]:
        duel = Duel(fighter(move("Buff", buff={"stamina": 1})), fighter(move()))
        assert duel.turn(use("X"), use("X"), first=TIE, control=control).damage_die == "d4"


def test_short_and_flight_add_nothing_to_defense_and_evasion_together():
    assert Duel(fighter(qualities=["Short"])).turn(BOTH, use()).total == DEFENSE + 1
    duel = Duel(fighter(move("Flight")))
    duel.turn(use("X"))
    assert duel.turn(BOTH, use()).total == DEFENSE + 1


def test_flight_bars_basic_moves():
    duel = Duel(fighter(move("Flight")))
    duel.turn(use("X"))
    with illegal():
        duel.turn(use())


def test_always_does_damage_finishes_a_fighter_through_defense_and_evasion_together():
    duel = Duel(fighter(move("Always Does Damage")))
    duel.b.life = 1
    duel.turn(use("X"), BOTH, hit=[1])
    assert duel.b.life == 0


def test_only_the_first_move_with_power_up_is_powered():
    def lost(power):
        duel = Duel(fighter(move("Power Up"), move("Power Up", name="Y")), at=0)
        duel.turn(use("X", "Y", power=power), control=(9, 4))
        return duel.b.lost

    assert lost(2) == lost(0) + 2


def test_cancel_throw_takes_no_throw_that_has_a_condition():
    slam = move("Throw", name="Slam")
    costly = move("Throw", "Costs Super Energy", name="Costly")
    duel = Duel(fighter(move("Cancel Throw"), slam, costly, super_move()))
    duel.a.energy = 10
    with illegal():
        duel.turn([use("X"), choose(Choice.ROW, "Costly")], checks=[PASSES])


def test_the_honorable_may_finish_a_combo_that_has_floored_him():
    kit = move("Knocks Down"), move("Pursuit", name="Stomp")
    duel = Duel(fighter(*kit, weaknesses=["Honorable"]), at=0)
    duel.turn(use("X", "Stomp"))
    assert duel.b.lost == 3 + 1


@pytest.mark.parametrize(("mobility", "spent"), [(False, 2), (True, 1)])
def test_mobility_spares_the_big_their_surcharge_for_a_jump(mobility, spent):
    duel = Duel(fighter(qualities=["Tall", "Big", *["Mobility"] * mobility]), at=3)
    duel.turn(use(BASIC, steps=2), hit=[1])
    assert duel.a.spent == spent


def test_a_fighters_bombs_leave_with_him():
    def attacks(leaves):
        duel = Duel([fighter(move("Bomb", "Self-Invulnerability")), fighter()], teams="tag", at=2)
        duel.turn(use("X"), checks=[4])
        duel.turn(SWITCH, entering=(6, 6)) if leaves else duel.turn()
        return sum(len(duel.turn().totals) for _ in range(6))

    assert (attacks(False), attacks(True)) == (1, 0)


def test_gradual_effects_and_super_energy_wait_on_the_bench():
    team = [fighter(super_move()), fighter()]
    duel = Duel(team, fighter(move("Gradual Effect")), teams="tag", at=2)
    first = duel.a
    duel.turn(b=use("X"))
    duel.turn(SWITCH, entering=(6, 6))
    benched = first.life, first.energy
    duel.wait(12)
    assert (first.life, first.energy) == benched
    duel.turn(act(Action.SWITCH, partner=0), entering=(6, 6))
    assert first.life < benched[0]


def test_the_first_teammate_who_can_makes_the_tag_counter():
    able = fighter(move("Tag Counter"), super_move())
    for energies, enters in [((10, 10), 1), ((9, 10), 2)]:
        duel = Duel([fighter(), able, able], teams="tag")
        duel.actors[1].energy, duel.actors[2].energy = energies
        duel.turn(defend(Guard.TAG_COUNTER), use(), first=(1, 2), hit=[1, 6])
        assert duel.a.id == enters


def test_a_round_begins_without_the_last_ones_buff_and_with_its_charges():
    kit = move("Buff", buff={"strength": 1}), move("Limited Use", "No Reload", name="Shot")
    duel, dice = Duel(fighter(*kit), rounds_to_win=2), []

    def buff_and_use_up_the_charges():
        dice.append(duel.turn(use("Shot")).damage_die)
        duel.turn(use("X"))
        with illegal():
            for _ in range(20):
                duel.place(1)
                duel.turn(use("Shot"), damage=[1])
        assert duel.a.buffs

    duel.match([(20, 0, 30)] * 2, buff_and_use_up_the_charges)
    assert dice == ["d6", "d6"]
