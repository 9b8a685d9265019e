"""Arrow Sanctuary, Call the Monsoon, Healing, Spirit Ward and Water-wall."""

import pytest

from sim.games.kungfu.terms import Effect, Trait
from sim.games.kungfu.traits.healing import Cure
from tests.kungfu.magic.casting import (
    SORCERER,
    cast,
    give_chi,
    heal,
    lead,
    possess,
    raise_wall,
    raise_ward,
    spend,
    stop_the_rain,
)
from tests.kungfu.stage import (
    BASE,
    MEDIUM,
    REFUSED,
    TOUCH,
    YES,
    Is,
    Table,
    alone,
    at,
    by,
    extra,
    face_off,
    hero,
    leap,
    move,
    onlooker,
    outcome_of,
    prop,
    refused,
    shoot,
    strike,
    use,
)

# Arrow Sanctuary.


def in_sanctuary(*traits, **table):
    gunman, monk = face_off(
        hero("Pistol"), hero("Arrow Sanctuary", *traits), gap=10, chi=(0, 1), **table
    )
    spend(gunman, shoot(monk), picks=[YES])
    return gunman, monk


def test_a_sanctuary_costs_one_chi_and_lasts_from_turn_to_turn():
    gunman, monk = in_sanctuary()
    assert monk.chi == 0
    monk.table.next_turn(2)
    with refused():
        spend(gunman, shoot(monk))


def test_there_is_no_sanctuary_without_chi():
    gunman, monk = face_off(hero("Pistol"), hero("Arrow Sanctuary"), gap=10)
    assert lead(gunman, shoot(monk)) == 0


def test_a_sanctuary_keeps_off_a_blast():
    sorcerer, monk = face_off(hero("Fireball"), hero("Arrow Sanctuary"), gap=20, chi=(1, 1))
    spend(sorcerer, use(Trait.FIREBALL, 22), picks=[YES])
    assert (monk.table.attacks, monk.state, monk.chi) == ([], Is.FINE, 0)


def test_moving_ends_a_sanctuary():
    gunman, monk = in_sanctuary()
    spend(monk, move(20))
    assert lead(gunman, shoot(monk)) == 0


def test_attacking_ends_a_sanctuary():
    gunman, monk = in_sanctuary("Pistol")
    spend(monk, shoot(gunman), dice=[3, 3])
    assert lead(gunman, shoot(monk)) == 0


@pytest.mark.parametrize(("effect", "shot"), [(Effect.NONE, REFUSED), (Effect.DISTRACT, 0)])
def test_a_sanctuary_lets_blows_through_and_ends_with_their_first_effect(effect, shot):
    brawler = hero("Free Disengage", x=12.5, y=5)
    gunman, monk = in_sanctuary(friends=[brawler])
    spend(brawler, move(12.5), strike(monk), move(12.5, 10), actions=3, dice=by(1), picks=[effect])
    assert outcome_of(lead, gunman, shoot(monk)) == shot


def test_an_effect_from_outside_hand_to_hand_leaves_a_sanctuary_standing():
    sorcerer = hero(SORCERER, y=-20)
    gunman, monk = in_sanctuary(friends=[sorcerer], terrain=[prop(16)])
    give_chi(sorcerer, 1)
    spend(sorcerer, cast(Trait.ANIMATE_SCENERY, monk), dice=by(4))
    assert monk.state == Is.KNOCKED_DOWN
    assert outcome_of(lead, gunman, shoot(monk)) == REFUSED


# Call the Monsoon.


def in_the_rain(*traits, **table):
    caller, foe = face_off(
        hero("Call the Monsoon", "Pistol"), hero("Pistol", *traits), gap=20, chi=(1, 0), **table
    )
    spend(caller, use(Trait.CALL_THE_MONSOON), actions=0)
    return caller, foe


def test_rain_costs_one_chi_and_hampers_both_sides_for_turns_on_end():
    caller, foe = in_the_rain()
    caller.table.next_turn(4)
    assert caller.chi == 0
    assert (lead(caller, shoot(foe)), lead(foe, shoot(caller))) == (-1, -1)


def test_there_is_no_rain_without_chi():
    with refused():
        spend(alone(hero("Call the Monsoon")), use(Trait.CALL_THE_MONSOON), actions=0)


def test_rain_leaves_hand_to_hand_alone():
    caller, foe = in_the_rain()
    assert lead(foe, move(0), move(0), strike(caller), actions=3) == 0


def test_the_caller_stops_the_rain_for_an_action_and_no_chi():
    caller, foe = in_the_rain()
    spend(caller, stop_the_rain())
    assert lead(foe, shoot(caller)) == 0


@pytest.mark.parametrize(("trait", "shot"), [("Call the Monsoon", 0), (SORCERER, REFUSED)])
def test_an_enemy_can_stop_the_rain_only_if_he_could_call_it(trait, shot):
    caller, foe = in_the_rain(trait)
    assert outcome_of(lambda: lead(foe, stop_the_rain(), shoot(caller), actions=2)) == shot


# Healing.


def with_a_healer(patient):
    healer, patient.start = hero("Healing"), (TOUCH, 0)
    Table([healer, patient], [onlooker()])
    return healer, patient


@pytest.mark.parametrize(
    ("condition", "cure"),
    [
        (Is.STUNNED, Cure.STUNNED),
        (Is.LIMPING, Cure.LIMPING),
        (Is.KNOCKED_DOWN, Cure.KNOCKED_DOWN),
        (Is.BLINDED, Cure.BLINDED),
    ],
)
def test_healing_removes_one_condition_and_leaves_the_rest(condition, cure):
    ills = Is.STUNNED | Is.LIMPING | Is.KNOCKED_DOWN | Is.BLINDED
    healer, patient = with_a_healer(hero(state=ills))
    healer.free(heal(patient, cure))
    assert patient.state == ills & ~condition


def test_healing_a_wound_ends_staggering():
    healer, patient = with_a_healer(hero(wounds=4))
    assert patient.state == Is.STAGGERING
    healer.free(heal(patient, Cure.WOUND))
    assert (patient.c, patient.state) == (1, Is.FINE)


def test_healing_adds_nothing_to_the_unhurt():
    healer, patient = with_a_healer(hero())
    with refused():
        healer.free(heal(patient, Cure.WOUND))


def test_the_healed_come_round_knocked_down():
    healer, patient = with_a_healer(extra(state=Is.KNOCKED_OUT))
    healer.free(heal(patient, Cure.REVIVAL))
    assert patient.state == Is.KNOCKED_DOWN


def test_the_dead_are_past_healing():
    healer, patient = with_a_healer(extra(state=Is.KILLED))
    with refused():
        healer.free(heal(patient, Cure.REVIVAL))


def test_healing_takes_the_whole_turn():
    healer, patient = with_a_healer(hero(wounds=2))
    healer.free(heal(patient, Cure.WOUND))
    with refused():
        healer.free(heal(patient, Cure.WOUND))
    with refused():
        healer.activate([6])


def test_healing_is_not_a_rolled_action():
    healer, patient = with_a_healer(hero(wounds=2))
    with refused():
        spend(healer, heal(patient, Cure.WOUND), actions=3)


# Spirit Ward.

WARD = MEDIUM + BASE  # from the warder's centre to that of a base just outside


def warded(creature, gap=20, **table):
    priest, _ = face_off(hero("Spirit Ward"), creature, gap=gap, chi=(1, 0), **table)
    raise_ward(priest)
    return priest, creature


@pytest.mark.parametrize(
    ("trait", "stop"),
    [
        *(
            (trait, WARD)
            for trait in ("Undead", "Sacrifice", "Waterbane", "Possession", "Shape-shift")
        ),
        ("", 8),
        ("Artificial", 8),
    ],
)
def test_a_ward_stops_the_supernatural_and_nobody_else(trait, stop):
    priest, creature = warded(hero(trait))
    priest.table.next_turn(3)
    spend(creature, move(0))
    assert (creature.place, priest.chi) == (at(stop), 0)


def test_a_ward_stops_a_flyer():
    _, ghost = warded(hero("Undead", "Flying"))
    spend(ghost, move(0))
    assert ghost.place == at(WARD)


@pytest.mark.parametrize(
    "way_in", [leap(10), use(Trait.TELEPORTATION, 10)], ids=["leap", "teleport"]
)
def test_a_ward_cannot_be_jumped_into(way_in):
    _, ghost = warded(hero("Undead", "Teleportation"))
    give_chi(ghost, 1)
    with refused():
        spend(ghost, way_in)


def test_a_ward_shelters_a_friend_from_a_charge():
    friend = extra(x=9)
    _, vampire = warded(hero("Undead"), friends=[friend])
    spend(vampire, move(0))
    assert not vampire.touches(friend)


def test_a_ward_shelters_a_friend_from_possession():
    friend = extra(x=9)
    _, spirit = warded(hero("Possession"), gap=15, friends=[friend])
    with refused():
        possess(spirit, friend)


def test_a_ward_ends_when_the_warder_moves():
    priest, vampire = warded(hero("Undead"))
    spend(priest, move(1))
    spend(vampire, move(0))
    assert vampire.place == at(8)


def test_a_ward_ends_when_the_warder_recoils():
    priest, vampire = warded(hero("Undead", "Pistol"), gap=13)
    spend(vampire, shoot(priest), dice=by(1), picks=[Effect.RECOIL_SHORT])
    spend(vampire, move(-10))
    assert vampire.place == at(1)


def test_a_ward_ends_when_the_warder_is_killed():
    priest, vampire = face_off(
        extra("Spirit Ward"), hero("Undead", "Pistol"), gap=20, friends=[onlooker()], chi=(1, 0)
    )
    raise_ward(priest)
    spend(vampire, shoot(priest), move(0), actions=2, dice=[3, 3], picks=[Effect.KILL])
    assert vampire.place == at(8)


@pytest.mark.parametrize(("roll", "stop"), [([4, 4, 4], WARD), ([4, 4, 1], 8)])
def test_a_ward_ends_when_the_warder_fails_a_morale_test(roll, stop):
    priest, vampire = face_off(extra("Spirit Ward", x=-1), hero("Undead"), gap=20, chi=(1, 0))
    raise_ward(priest)
    priest.check_morale(dice=roll)
    spend(vampire, move(0))
    assert vampire.place == at(stop)


def test_spells_pass_through_a_ward():
    priest, vampire = warded(hero("Undead", SORCERER))
    give_chi(vampire, 1)
    spend(vampire, cast(Trait.DAZZLE, priest), dice=by(2), picks=[Effect.KNOCK_DOWN])
    assert priest.state == Is.KNOCKED_DOWN


@pytest.mark.parametrize(
    ("trait", "end"), [("Undead", (at(WARD), Is.KNOCKED_DOWN)), ("", (at(10), Is.FINE))]
)
def test_a_creature_that_recoils_into_a_ward_is_knocked_down(trait, end):
    brawler = hero(x=17.5 + TOUCH)
    _, creature = warded(hero(trait), gap=15, friends=[brawler])
    spend(brawler, strike(creature), dice=by(1), picks=[Effect.RECOIL_SHORT])
    assert (creature.place, creature.state) == end


# Water-wall.


def walled(*traits, foe="Pistol", facing=10, **table):
    sorcerer, enemy = face_off(hero("Water-wall", *traits), hero(foe), gap=10, chi=(1, 0), **table)
    raise_wall(sorcerer, facing)
    return sorcerer, enemy


def test_a_wall_costs_one_chi_and_outlasts_a_miss():
    sorcerer, gunman = walled()
    assert [lead(gunman, shoot(sorcerer)), lead(gunman, shoot(sorcerer))] == [-2, -2]
    assert sorcerer.chi == 0


def test_a_wall_hampers_a_blow():
    sorcerer, brawler = walled()
    assert lead(brawler, move(0), strike(sorcerer), actions=2) == -2


def test_a_wall_is_no_help_from_behind():
    sorcerer, gunman = walled(facing=-10)
    assert lead(gunman, shoot(sorcerer)) == 0


@pytest.mark.parametrize(("y", "shot"), [(7, -2), (8, 0)])
def test_a_wall_is_a_short_stick_wide(y, shot):
    friend = hero(x=-10, y=y)  # the line of fire meets the wall halfway, at y / 2
    _, gunman = walled(friends=[friend])
    assert lead(gunman, shoot(friend)) == shot


def test_a_wall_falls_when_the_sorcerer_moves():
    sorcerer, gunman = walled()
    spend(sorcerer, move(-1))
    assert lead(gunman, shoot(sorcerer)) == 0


def test_a_wall_falls_when_the_sorcerer_attacks():
    sorcerer, gunman = walled("Pistol")
    lead(sorcerer, shoot(gunman))
    assert lead(gunman, shoot(sorcerer)) == 0


def test_a_wall_falls_when_the_sorcerer_casts_again():
    sorcerer, gunman = walled("Spirit Ward")
    give_chi(sorcerer, 1)
    raise_ward(sorcerer)
    assert lead(gunman, shoot(sorcerer)) == 0


def test_a_wall_falls_when_the_sorcerer_raises_a_sanctuary():
    sorcerer, gunman = walled("Arrow Sanctuary")
    give_chi(sorcerer, 1)
    spend(gunman, shoot(sorcerer), picks=[YES])
    assert lead(gunman, move(0), strike(sorcerer), actions=2) == 0


def test_a_wall_falls_when_the_sorcerer_suffers_an_effect():
    sorcerer, gunman = walled()
    spend(gunman, shoot(sorcerer), dice=by(4), picks=[Effect.KNOCK_DOWN])
    assert lead(gunman, shoot(sorcerer)) == 0


def test_a_wall_stops_one_fireball_and_is_gone():
    gunman = hero("Pistol", x=30, y=10)
    sorcerer, rival = walled(foe="Fireball", foes=[gunman])
    give_chi(rival, 1)
    spend(rival, use(Trait.FIREBALL, -5))
    assert sorcerer.table.attacks == []
    assert lead(gunman, shoot(sorcerer)) == 0
