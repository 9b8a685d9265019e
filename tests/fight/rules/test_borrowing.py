"""Taking an opponent's move: Absorbs Attacks, Reflection and Copies Moves."""

from sim.games.fight.elements import Guard
from sim.games.fight.terms import Choice
from tests.fight.rules.entries import shows, table
from tests.fight.rules.stage import (
    DEFENSE,
    EVADE,
    EVASION,
    KI,
    TACTICS,
    Duel,
    choose,
    defend,
    fighter,
    illegal,
    move,
    super_move,
    use,
)

INTERRUPT = defend(Guard.INTERRUPT, "X")


def facing(*elements, shot=(), at=2):
    """`a` has Ki 10 and Strength 2, so his Shot and his Punch do a d10."""
    kit = move("Ranged", *shot, name="Shot"), move(name="Punch"), super_move("Ranged")
    shield = move("Utility", "Interrupt", *elements)
    return Duel(fighter(*kit, ki=10, strength=2), fighter(shield, super_move()), at=at)


@table(("Absorbs Attacks", "Shot"), ("Absorbs Attacks, Absorb All Attacks", "Punch"))
def test_an_absorbed_attack_is_his_for_one_use_with_its_owner_s_damage(elements, name):
    duel = facing(*elements)
    duel.turn(use(name), INTERRUPT, hit=[1])
    assert duel.turn(b=use("absorbed")).damage_die == "d10"
    with illegal():
        duel.turn(b=use("absorbed"))


def test_only_a_ranged_attack_is_absorbed():
    duel = facing("Absorbs Attacks")
    duel.turn(use("Punch"), INTERRUPT, hit=[1])
    with illegal():
        duel.turn(b=use("absorbed"))


@table(
    ("Absorbs Attacks, Transform Energy", 5 + 1, 10),
    ("Absorbs Attacks, Transform Energy (Fighting Spirit)", 1, 10 + 5),
)
def test_it_may_become_energy_instead(elements, energy, spirit):
    duel = facing(*elements)
    duel.b.spirit = 10
    duel.turn(use("Shot"), INTERRUPT, hit=[1], damage=[5])
    assert (duel.b.energy, duel.b.spirit, duel.b.lost) == (energy, spirit, 0)


@shows("Reflection")
def test_a_reflected_shot_meets_half_of_defense_or_evasion():
    for defence, total in [(defend(), DEFENSE // 2), (EVADE, EVASION // 2)]:
        duel = facing("Reflection", at=4)
        turn = duel.turn([use("Shot"), defence], INTERRUPT, hit=[1])
        assert (turn.totals, turn.damage_die, duel.a.lost) == ([TACTICS, total], "d10", 3)


def test_a_special_move_does_not_reflect_a_super_move():
    duel = facing("Reflection")
    duel.a.energy = 10
    assert duel.turn(use("Super"), INTERRUPT, hit=[1]).totals == [TACTICS]


@shows("Indirect")
def test_an_indirect_shot_is_not_reflected_and_answers_only_if_it_paid_to():
    duel = facing("Reflection", shot=["No Ranged Response", "Indirect"])
    assert duel.turn(use("Shot"), INTERRUPT, hit=[1]).totals == [TACTICS]

    def answer(element):
        kit = fighter(move("Ranged", "No Ranged Response", element))
        return Duel(fighter(move("Ranged")), kit).turn(use("X"), defend(Guard.RANGED, "X"), hit=[1])

    assert answer("Indirect (Ranged Response)").total == KI
    with illegal():
        answer("Indirect")


@shows("No Ranged Response")
def test_no_ranged_response():
    duel = Duel(fighter(move("Ranged", "No Ranged Response")), fighter(move("Ranged")))
    with illegal():
        duel.turn(use("X"), defend(Guard.RANGED, "X"))


def copied(face):
    kit = move("Ranged", "Anti-Air", "Harry", name="Shot", level=3)  # 3 Move Points
    duel = Duel(fighter(move("Copies Moves")), fighter(kit, ki=10))
    duel.turn([use("X"), *[choose(Choice.ROW, 1)] * (face >= 3)], damage=[face])
    return duel


@shows("Copies Moves")
def test_the_damage_roll_buys_a_copy_for_five_counts_less_one_element():
    assert [copied(face).b.lost for face in (2, 3, 5)] == [2, 0, 2]
    duel = copied(3)
    assert duel.turn(use("copied"), clock=4).damage_die == "d10"
    with illegal():
        duel.turn(use("copied"))
    with illegal():
        copied(3).turn(defend(Guard.ANTI_AIR, "copied"), use(steps=2))


def test_a_copy_with_no_element_to_spare_loses_a_die_size():
    duel = Duel(fighter(move("Copies Moves")), fighter(move("Reach", level=3)))
    duel.turn([use("X"), choose(Choice.ROW, 1)])
    assert duel.turn(use("copied")).damage_die == "d4"
