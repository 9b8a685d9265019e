"""Every implemented trait changes an outcome, against the same position without it."""

import pytest

from sim.games.kungfu.terms import Effect, Terrain, Trait, Weapon
from tests.kungfu.stage import (
    BASE,
    DONE,
    LONG,
    MEDIUM,
    REFUSED,
    SHORT,
    TOUCH,
    YES,
    Is,
    alone,
    at,
    by,
    extra,
    face_off,
    hero,
    leap,
    move,
    outcome_of,
    piece,
    shoot,
    strike,
    use,
    wall,
)

CASES = {}


def case(trait, without, with_it):
    """Register a scene, which is given the trait's name or nothing, and its two outcomes."""

    def register(scene):
        CASES[trait] = scene, without, with_it
        return scene

    return register


@case("Acrobat", Is.KNOCKED_DOWN, Is.FINE)
def jumps_a_wall_on_a_three(trait):
    jumper = alone(extra(trait), terrain=[wall(5)])
    jumper.act(move(12, jump=True), dice=[3], picks=[] if trait else [YES])
    return jumper.state


@case("Animal", Is.FINE, Is.FLED)
def loses_its_last_companion(trait):
    survivor = extra(trait, y=20)
    killer, handler = face_off(extra(), extra(), foes=[survivor])
    killer.act(strike(handler), dice=by(2), picks=[Effect.KILL])
    return survivor.state


@case("Armour", Is.KNOCKED_OUT, Is.FINE)
def loses_a_fight_by_one(trait):
    attacker, target = face_off(extra(), extra(trait))
    attacker.act(strike(target), dice=by(1), picks=[] if trait else [Effect.KNOCK_OUT])
    return target.state


@case("Protected", Is.KNOCKED_OUT, Is.FINE)
def is_shot_by_one(trait):
    gunman, target = face_off(extra("Pistol"), extra(trait), gap=20)
    gunman.act(shoot(target), dice=by(1), picks=[] if trait else [Effect.KNOCK_OUT])
    return target.state


@case("Aura of the Dragon", -2, REFUSED)
def is_shot_at_by_an_extra(trait):
    master, gunman = face_off(hero(trait), extra("Pistol"), gap=10, chi=(1, 0))
    if trait:
        master.act(use(Trait.AURA_OF_THE_DRAGON), actions=0, dice=[3])
    master.table.next_turn()
    return gunman.lead(shoot(master))


def fires(name, weapon, lead):
    def scene(trait):
        gunman, target = face_off(hero(trait), hero(c=5), gap=5)
        return gunman.lead(shoot(target, weapon))

    return case(name, REFUSED, lead)(scene)


# From point-blank range, at a C one higher.
fires("Pistol", Weapon.PISTOL, 0)
fires("Automatic Weapon", Weapon.AUTOMATIC_WEAPON, 0)
fires("Two Guns", Weapon.FIRST_GUN, 0)
fires("Shotgun", Weapon.SHOTGUN, 0)
fires("Throwing Stars", Weapon.THROWING_STARS, -1)


@case("Big", 0, 1)
@case("Huge", 0, 1)
@case("Signature Weapon", 0, 1)
def strikes_an_equal(trait):
    attacker, target = face_off(hero(trait), hero())
    return attacker.lead(strike(target))


@case("Danger Sense", 1, 0)
def is_ambushed(trait):
    screen = piece(Terrain.BUILDING, (3, 6), (-3, 3))
    ambusher, target = face_off(hero(), hero(trait), gap=8, terrain=[screen])
    ambusher.act(move(0, 7), move(10.5, 7), move(10.5), actions=3)
    return ambusher.lead(strike(target))


@case("Dashing", Is.FINE, Is.KILLED)
def charges_with_one_action(trait):
    charger, target = face_off(extra(trait), extra(), gap=10)
    if trait:
        charger.act(move(20), strike(target), dice=by(2), picks=[Effect.KILL])
    else:
        charger.act(move(20))
    return target.state


@case("Difficult Target", 0, -1)
@case("Stealth", 0, REFUSED)
def is_shot_at_with_his_back_to_a_wall(trait):
    gunman, target = face_off(hero("Pistol"), hero(trait), gap=20, terrain=[wall(23.8)])
    return gunman.lead(shoot(target))


@case("Drunken Fighting", (at(0), 2), (at(0, SHORT), 1))
def rolls_a_one(trait):
    model = alone(hero(trait))
    model.activate([1, 4, 4], DONE, dice=[1, 2] if trait else [])
    return model.place, model.table.actions_left


def sweeps(name, power, margins):
    def scene(trait):
        model, _ = face_off(hero(trait), extra(), foes=[extra(x=-TOUCH)], chi=(1, 0))
        model.act(use(power), dice=[3, 3] * 2, then_decline=True)
        return model.table.margins

    return case(name, REFUSED, margins)(scene)


sweeps("Flurry of Blows", Trait.FLURRY_OF_BLOWS, [2, 2])
sweeps("Whirlwind of Death", Trait.WHIRLWIND_OF_DEATH, [4, 4])


@case("Free Disengage", 1, 0)
def counts_the_hacks_for_leaving(trait):
    leaver, _ = face_off(hero(trait), extra())
    leaver.act(move(-10), dice=[] if trait else [3, 3])
    return len(leaver.table.attacks)


@case("Good Shot", 0, 1)
def shoots_an_equal(trait):
    gunman, target = face_off(hero("Pistol", trait), hero(), gap=20)
    return gunman.lead(shoot(target))


@case("Grenade", REFUSED, Is.KILLED)
def throws_a_grenade(trait):
    thrower, target = face_off(extra(trait), extra(), gap=15)
    thrower.act(use(Trait.GRENADE, 17.5), dice=[4, 3, 3], picks=[Effect.KILL])
    return target.state


@case("Group Fighter", 1, 0)
def is_attacked_by_two(trait):
    attacker, target = face_off(extra(), extra(trait), friends=[extra(x=2 * TOUCH)])
    return attacker.lead(strike(target))


@case("Hammering Blow", [1], [3])
def rolls_a_six(trait):
    attacker, target = face_off(hero(trait), hero())
    attacker.act(strike(target), dice=[6, 5], picks=[Effect.NONE])
    return attacker.table.margins


@case("Handcuffs", Is.GRAPPLED, Is.GRAPPLED | Is.HANDCUFFED)
def grapples(trait):
    cop, crook = face_off(extra(trait), extra())
    cop.act(strike(crook), dice=by(1), picks=[Effect.GRAPPLE, YES] if trait else [Effect.GRAPPLE])
    return crook.state


@case("Immovable Stance", at(TOUCH + SHORT), REFUSED)
def is_driven_back(trait):
    attacker, monk = face_off(hero(), hero(trait))
    if trait:
        monk.act(use(Trait.IMMOVABLE_STANCE))
    attacker.act(strike(monk), dice=by(1), picks=[Effect.RECOIL_SHORT])
    return monk.place


@case("Jumper", 0, 1)
def counts_chi_after_a_leap(trait):
    leaper = alone(hero(trait), chi=(1, 0))
    leaper.act(leap(LONG))
    return leaper.chi


@case("Long Move", at(MEDIUM + BASE), at(LONG + BASE))
@case("Short Move", at(MEDIUM + BASE), at(SHORT + BASE))
def runs(trait):
    runner = alone(extra(trait))
    runner.act(move(40))
    return runner.place


@case("Low Kick", [], [2])
def walks_up_to_a_fallen_enemy(trait):
    kicker, _ = face_off(hero(trait), hero(state=Is.KNOCKED_DOWN), gap=5)
    kicker.act(move(20), dice=[3, 3] if trait else [], then_decline=True)
    return kicker.table.margins


@case("Poison", Is.DISTRACTED, Is.DISTRACTED | Is.STAGGERING)
def wins_by_one(trait):
    attacker, target = face_off(hero(trait), hero())
    attacker.act(strike(target), dice=by(1) + ([5] if trait else []), picks=[Effect.DISTRACT])
    return target.state


@case("Steadfast", Is.FLED, Is.FINE)
def rolls_threes_for_morale(trait):
    model = alone(extra(trait))
    model.check_morale(dice=[3, 3, 3])
    return model.state


@case("Surprise Move", [-2], [3])
def would_like_another_die(trait):
    attacker, target = face_off(hero(trait), hero(), chi=(1, 0))
    attacker.act(strike(target), dice=[1, 3], picks=[0, YES] if trait else [], then_decline=True)
    return attacker.table.margins


@pytest.mark.parametrize("trait", CASES)
def test_the_trait_changes_the_outcome(trait):
    scene, without, with_it = CASES[trait]
    assert without != with_it
    assert outcome_of(scene, "") == without
    assert outcome_of(scene, trait) == with_it


def test_every_implemented_trait_has_a_case():
    assert {trait.upper().replace(" ", "_") for trait in CASES} == {trait.name for trait in Trait}
