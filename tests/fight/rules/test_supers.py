"""The Elements of Super Moves, and those that touch Super Energy."""

from sim.games.fight.building import faults_of, fighter_from
from sim.games.fight.elements import Guard
from sim.games.fight.terms import Choice
from tests.fight.rules.entries import shows, table
from tests.fight.rules.stage import (
    B_FIRST,
    BASIC,
    Duel,
    choose,
    defend,
    fighter,
    illegal,
    move,
    super_move,
    use,
)


def charged(*elements, others=(), energy=10, at=1, **keys):
    duel = Duel(fighter(super_move(*elements), *others), at=at, **keys)
    duel.a.energy = energy
    return duel


@table(
    ("2x Breakthrough", ["Super"], 6, [7], 7),
    ("2x Breakthrough", ["Super"], 4, [7], 3),
    ("2x Breakthrough", ["Super"], 3, [], 0),
    ("4x Breakthrough", [BASIC, "Super"], 5, [4, 8], 4),
    ("4x Breakthrough", [BASIC, "Super"], 4, [], 0),
)
def test_breakthrough_turns_a_near_miss_into_half_damage(elements, moves, face, damage, lost):
    duel = charged(*elements)
    turn = duel.turn(
        use(*moves), defend(spirit=3), first=B_FIRST, control=(7, 4), hit=[face], damage=damage
    )
    assert (turn.total, duel.b.lost, duel.b.prone) == (7, lost, lost > 0)


def test_a_super_move_may_do_damage_through_a_block_more_than_once():
    duel = charged("2x Breakthrough", "2x Always Does Damage")
    duel.turn(use("Super"), defend(spirit=3), hit=[1])
    assert duel.b.lost == 2


@shows("Invincibility")
def test_invincibility_later_in_a_combo_saves_one_control():
    assert charged("Invincibility").turn(use(BASIC, "Super")).control == 1 + 5 - 1


@table(
    ("Decreased Super Energy Cost", 5),
    ("Increased Super Energy Cost", 20),
    ("3x Increased Super Energy Cost", 40),
)
def test_the_cost_of_a_super_move(elements, cost):
    duel = charged(*elements, energy=40, rules__most_super_energy=40)
    duel.turn(use("Super"))
    assert duel.a.energy == 40 - cost


@shows("Extended Duration")
def test_each_further_ten_energy_gives_five_more_counts():
    for wait, flying in [(13, True), (14, False)]:  # after one count
        duel = charged("Flight", "Extended Duration", energy=30, at=3, rules__most_super_energy=30)
        duel.turn(use("Super"))
        assert duel.a.energy == 0
        duel.wait(wait)
        duel.turn()
        assert bool(duel.a.effects) == flying


@shows("Infinite Supers")
def test_infinite_supers_makes_the_others_free_for_five_counts():
    def begun():
        duel = charged("Infinite Supers", others=[super_move("Ranged", name="Beam")], at=4)
        duel.turn(use("Super"))
        return duel

    duel = begun()
    duel.turn(use("Beam"), clock=4)
    assert duel.b.lost == 3
    with illegal():
        duel.turn(use("Beam"))
    with illegal():
        begun().turn(use("Super"))


@shows("Ki Access")
def test_ki_access_counts_as_ki_1():
    entry = fighter(super_move("Ranged", "Ki Access"), ki=0, strength=2)
    duel = Duel(entry, at=4)
    duel.a.energy = 10
    assert duel.turn(use("Super")).damage_die == "d6"
    assert not [fault for fault in faults_of(fighter_from(entry)) if "Ki Skill" in fault.why]


@shows("Super Reload")
def test_a_super_reload_gives_three_charges():
    kit = super_move("Super Reload", pool="X"), move("Limited Use", level=6)
    duel = Duel(fighter(*kit), at=4)
    duel.a.energy = 10
    for name in ("X", "X", "Super", "X"):
        duel.turn(use(name))
    with illegal():
        duel.turn(use("X"))


def test_a_super_move_takes_six_charges():
    duel = charged("Limited Use", at=4)
    duel.turn(use("Super"))
    duel.a.energy = 10
    with illegal():
        duel.turn(use("Super"))


@shows("Limited Choice")
def test_limited_choice_leaves_the_one_that_he_chose():
    kit = super_move("Limited Choice"), super_move("Limited Choice", "Harry", name="Other")
    duel = Duel(fighter(*kit), choices=choose(Choice.ROW, "Other"), at=4)
    duel.a.energy = 10
    duel.turn(use("Other"))
    duel.a.energy = 10
    with illegal():
        duel.turn(use("Super"))


@table(
    ("2x Super Energy", 6, [3], 4 + 4, 4 + 2),
    ("2x Super Energy", 1, [], 4 + 2, 4 + 1),
    ("No Super Energy", 6, [3], 4 + 1, 4 + 2),
    ("Taunt, Modify Super Energy (Gain)", 6, [3], 4 + 3 + 2, 4 + 1),
    ("Taunt, Modify Super Energy (Drain)", 6, [3], 4 + 2, 4 - 3 + 1),
)
def test_what_a_special_move_does_to_super_energy(elements, face, damage, mine, his):
    duel = Duel(fighter(move(*elements), super_move()), fighter(super_move()))
    duel.a.energy = duel.b.energy = 4
    duel.turn(use("X"), hit=[face], damage=damage)
    assert (duel.a.energy, duel.b.energy) == (mine, his)


@shows("Costs Super Energy")
def test_a_special_move_may_cost_ten():
    duel = charged(others=[move("Costs Super Energy")])
    duel.turn(use("X"))
    assert (duel.a.energy, duel.a.spent) == (0 + 2, 0)
    with illegal():
        duel.turn(use("X"))


@shows("Super Counter")
def test_a_super_counter_costs_ten_and_knocks_down():
    duel, counter = charged(others=[move("Counter", "Super Counter")]), defend(Guard.COUNTER, "X")
    duel.turn(counter, use(), first=B_FIRST, hit=[1])
    assert (duel.a.energy, duel.b.prone) == (0 + 2, True)
    with illegal():
        charged(others=[move("Counter", "Super Counter")], energy=9).turn(counter, use())


@table(("Utility, Super Move Enhancer", 1), ("Utility, Super Move Enhancer (No Stun)", 0))
def test_an_enhancer_lends_twenty_for_five_counts_from_the_next_turn(elements, stunned):
    boost = move(*elements, enhances_super="Super")
    duel = charged("Increased Super Energy Cost", others=[boost], energy=0, at=4)
    duel.turn(use("X"), clock=6)
    duel.turn(use("Super"), clock=4)
    duel.turn(use("Super"))
    duel.turn()
    assert (duel.a.effects, duel.a.times_stunned) == (0, stunned)


def test_an_enhancer_is_for_one_super_move_and_not_at_once():
    kit = move("Super Move Enhancer", enhances_super="Super"), super_move(name="Other")
    with illegal():
        charged(others=kit, energy=0).turn(use("X", "Super"), control=(9, 1))
    duel = charged(others=kit, energy=0, at=4)
    duel.turn(use("X"))
    with illegal():
        duel.turn(use("Other"))
