"""What is done in place of a roll: "Free Actions", "Focusing", "Free Moves", "Knocked Out"."""

import pytest

from sim.games.kungfu.terms import Action, Effect, Terrain, Weapon
from tests.kungfu.stage import (
    BASE,
    MEDIUM,
    SHORT,
    TOUCH,
    YES,
    Is,
    Table,
    alone,
    at,
    bruiser,
    by,
    extra,
    face_off,
    free_move,
    hero,
    move,
    onlooker,
    order,
    piece,
    refused,
    shoot,
    strike,
)

BANK_DIE, RECOVER_CHI = order(Action.BANK_DIE), order(Action.RECOVER_CHI)
PICK_UP_PISTOL = order(Action.PICK_UP, means=Weapon.PISTOL)


def bank(model, turns):
    for _ in range(turns):
        model.free(BANK_DIE)
        model.table.next_turn(2)


@pytest.mark.parametrize("turns", [0, 1, 2, 3])
def test_each_turn_of_focusing_banks_a_die(turns):
    monk = alone(hero())
    bank(monk, turns)
    with refused():
        monk.actions_from(*[2] * (4 + turns))
    assert monk.actions_from(*[2] * (3 + turns)) == 3 + turns


def test_no_more_than_three_dice_are_banked():
    monk = alone(hero())
    bank(monk, 3)
    with refused():
        monk.free(BANK_DIE)


def test_banked_dice_serve_for_one_activation():
    monk = alone(hero())
    bank(monk, 1)
    monk.actions_from(2)
    monk.table.next_turn(2)
    with refused():
        monk.actions_from(2, 2, 2, 2)


def test_a_combat_effect_loses_the_banked_dice():
    monk, gunman = face_off(hero(), hero("Pistol"), gap=20)
    bank(monk, 2)
    gunman.act(shoot(monk), dice=by(1), picks=[Effect.RECOIL_SHORT])
    with refused():
        monk.actions_from(2, 2, 2, 2)


def test_a_miss_leaves_the_banked_dice():
    monk, gunman = face_off(hero(), hero("Pistol"), gap=20)
    bank(monk, 1)
    gunman.act(shoot(monk), dice=by(-1))
    assert monk.actions_from(2, 2, 2, 2) == 4


def test_focusing_recovers_one_chi_up_to_the_level():
    monk = alone(hero(), chi=(3, 0))
    monk.free(RECOVER_CHI)
    assert monk.chi == 4
    monk.table.next_turn(2)
    with refused():
        monk.free(RECOVER_CHI)


@pytest.mark.parametrize("focus", [BANK_DIE, RECOVER_CHI], ids=["die", "Chi"])
@pytest.mark.parametrize(("figure", "gap"), [(extra, 20), (bruiser, 20), (hero, 0)])
def test_only_an_unengaged_protagonist_focuses(figure, gap, focus):
    model, _ = face_off(figure(), extra(), gap=gap)
    with refused():
        model.free(focus)


def test_a_free_move_is_one_stick_and_may_end_near_an_enemy():
    walker, _ = face_off(extra(), extra(), gap=2 * MEDIUM + 0.1)
    walker.free(free_move(40))
    assert walker.place == at(MEDIUM + BASE)


def test_no_free_move_with_an_enemy_in_sight_within_two_medium():
    walker, _ = face_off(extra(), extra(), gap=2 * MEDIUM - 0.1)
    with refused():
        walker.free(free_move(-10))


@pytest.mark.parametrize(
    ("state", "terrain"),
    [
        (Is.KNOCKED_OUT, []),
        (Is.KILLED, []),
        (Is.HANDCUFFED, []),
        (Is.FINE, [piece(Terrain.BUILDING, (4, 8))]),
    ],
)
def test_an_inactive_or_unseen_enemy_does_not_prevent_a_free_move(state, terrain):
    walker, _ = face_off(extra(), extra(state=state), gap=10, foes=[onlooker()], terrain=terrain)
    walker.free(free_move(-10))
    assert walker.place == at(-10)


def test_a_free_move_never_ends_in_contact():
    walker, prisoner = face_off(extra(), extra(state=Is.HANDCUFFED), gap=8)
    walker.free(free_move(20))
    assert walker.place[0] > 0
    assert not walker.touches(prisoner)


def test_a_free_action_uses_up_the_activation():
    walker = alone(extra())
    walker.free(free_move(5))
    with refused():
        walker.actions_from(6)


def test_a_protagonist_still_reacts_after_a_free_move():
    walker, thug = face_off(hero(), extra(), gap=30)
    walker.free(free_move(-5))
    walker.table.next_turn()
    thug.activate([1], move(-10), dice=[2], picks=[YES])
    assert walker.place == at(-10)


@pytest.mark.parametrize(("margin", "mishap"), [(4, Effect.JAM), (5, Effect.MALFUNCTION)])
def test_a_free_action_puts_a_gun_right(margin, mishap):
    gunman, target = face_off(extra("Pistol"), extra(), gap=20)
    gunman.act(shoot(target), dice=by(-margin), picks=[mishap])
    gunman.free(order(Action.REPAIR, means=Weapon.PISTOL))
    assert gunman.lead(shoot(target)) == 0


def disarmed_in_contact():
    gunman, rival = face_off(hero("Pistol"), hero())
    rival.act(strike(gunman), dice=by(1), picks=[Effect.DISARM])
    return gunman, rival


def test_picking_up_in_hand_to_hand_draws_a_free_hack():
    gunman, rival = disarmed_in_contact()
    gunman.free(PICK_UP_PISTOL, dice=by(-3))
    assert gunman.table.attacks[1:] == [(rival, gunman)]
    assert gunman.weapons == {Weapon.PISTOL}


def test_a_free_hack_that_hits_interrupts_the_action():
    gunman, _ = disarmed_in_contact()
    gunman.free(PICK_UP_PISTOL, dice=by(1), picks=[Effect.DISTRACT])
    assert (gunman.weapons, gunman.state) == (set(), Is.DISTRACTED)


def test_a_weapon_must_be_reached_to_be_picked_up():
    gunman, rival = face_off(hero("Pistol"), hero("Pistol"), gap=20)
    rival.act(shoot(gunman), dice=by(2), picks=[Effect.DISARM_SHORT])
    with refused():
        gunman.free(PICK_UP_PISTOL)
    gunman.act(move(-SHORT))
    gunman.free(PICK_UP_PISTOL)
    assert (gunman.weapons, gunman.dropped_at(Weapon.PISTOL)) == ({Weapon.PISTOL}, None)


def beside_the_fallen(patient, enemy=None):
    medic = extra(x=-TOUCH)
    Table([medic, patient], [enemy or onlooker()])
    return medic, order(Action.REVIVE, patient)


@pytest.mark.parametrize(
    ("dice", "state"), [([4, 4, 4], Is.KNOCKED_DOWN | Is.GROGGY), ([6, 6, 3], Is.KNOCKED_OUT)]
)
def test_revival_takes_three_successes(dice, state):
    patient = extra(state=Is.KNOCKED_OUT)
    medic, revive = beside_the_fallen(patient)
    medic.free(revive, dice=dice)
    assert patient.state == state


def test_the_revived_spend_a_whole_turn_getting_up():
    patient = extra(state=Is.KNOCKED_OUT)
    medic, revive = beside_the_fallen(patient)
    medic.free(revive, dice=[4, 4, 4])
    medic.table.next_turn(2)
    with refused():
        patient.actions_from(6)
    patient.free(order(Action.GET_UP))
    assert patient.state == Is.FINE
    medic.table.next_turn(2)
    assert patient.actions_from(6) == 1


def test_a_protagonist_revives_at_c0_and_staggering():
    patient = hero(state=Is.KNOCKED_OUT, wounds=5)
    medic, revive = beside_the_fallen(patient)
    medic.free(revive, dice=[4, 4, 4])
    assert (patient.c, patient.state) == (0, Is.KNOCKED_DOWN | Is.GROGGY | Is.STAGGERING)


@pytest.mark.parametrize(
    ("state", "x", "enemy_x"),
    [
        (Is.KILLED, 0, 30),
        (Is.FINE, 0, 30),
        (Is.KNOCKED_OUT, 1, 30),
        (Is.KNOCKED_OUT, 0, -2 * TOUCH),
    ],
    ids=["dead", "awake", "out of reach", "engaged"],
)
def test_who_cannot_be_revived(state, x, enemy_x):
    medic, revive = beside_the_fallen(extra(state=state, x=x), extra(x=enemy_x))
    with refused():
        medic.free(revive)
