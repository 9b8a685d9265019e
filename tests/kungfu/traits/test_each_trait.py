"""Every implemented trait changes an outcome, against the same position without it."""

import pytest

from sim.games.kungfu.book import code_of
from sim.games.kungfu.terms import Effect, Terrain, Trait, Weapon
from tests.kungfu.magic.cases import CASES as MAGIC_CASES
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
    Table,
    alone,
    ambush,
    at,
    by,
    extra,
    face_off,
    hero,
    leap,
    move,
    move_and_fire,
    onlooker,
    outcome_of,
    piece,
    sacrifice,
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
    ambusher, target = ambush(hero(), hero(trait))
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


@case("Aggressive Tumble", 1, 2)
def counts_the_attacks_when_knocked_down(trait):
    attacker, target = face_off(hero(), hero(trait))
    dice = by(2) + (by(-1) if trait else [])
    attacker.act(strike(target), dice=dice, picks=[Effect.KNOCK_DOWN])
    return len(target.table.attacks)


@case("Ambusher", 1, 2)
def springs_an_ambush(trait):
    ambusher, target = ambush(hero(trait), hero())
    return ambusher.lead(strike(target))


@case("Sneaky", Is.KNOCKED_OUT, Is.FINE)
def loses_the_roll_in_his_own_ambush(trait):
    ambusher, target = ambush(extra(trait), extra())
    ambusher.act(strike(target), dice=by(-2), picks=[] if trait else [Effect.KNOCK_OUT])
    return ambusher.state


def crosses(name, ground):
    def scene(trait):
        runner = alone(extra(trait), terrain=[piece(ground, (2, 6))])
        runner.act(move(40))
        return runner.place

    return case(name, at(SHORT + BASE), at(MEDIUM + BASE))(scene)


crosses("Amphibious", Terrain.WATER)
crosses("One with the Land", Terrain.WOODS)
crosses("Flying", Terrain.BROKEN_GROUND)


@case("Arrowcatcher", 0, -1)
def has_stars_thrown_at_him(trait):
    ninja, target = face_off(hero("Throwing Stars"), hero(trait), gap=10)
    return ninja.lead(shoot(target, Weapon.THROWING_STARS))


@case("Artificial", Is.FLED, Is.FINE)
def sees_his_protagonist_fall(trait):
    follower = extra(trait, y=20)
    killer, boss = face_off(hero(), hero(wounds=4), foes=[follower, hero(y=-30)])
    dice = by(-3) + ([] if trait else [1, 1, 1])
    killer.act(strike(boss), dice=dice, picks=[Effect.DISTRACT])
    return follower.state


@case("Aura of the Tiger", 0, 1)
def spurs_on_a_friend(trait):
    master = hero(trait, x=-10)
    friend, target = face_off(extra(), extra(), friends=[master], chi=(1 if trait else 0, 0))
    if trait:
        master.act(use(Trait.AURA_OF_THE_TIGER), actions=0)
    return friend.lead(strike(target))


@case("Backstabbing", [-3], [-1])
def hacks_at_a_leaver(trait):
    leaver, _ = face_off(hero(), hero(trait))
    leaver.act(move(-10), dice=by(-3))
    return leaver.table.margins


@case("Boiling Blood", REFUSED, [4])
def rages_on_a_six(trait):
    fighter, target = face_off(hero(trait), hero())
    fighter.act(use(Trait.BOILING_BLOOD), strike(target), dice=[6, 3, 3, 6], then_decline=True)
    return fighter.table.margins


@case("Crane Balance", 2, 0)
@case("Ground Fighter", 2, 0)
def is_attacked_on_the_ground(trait):
    attacker, target = face_off(hero(), hero(trait, state=Is.KNOCKED_DOWN))
    return attacker.lead(strike(target), picks=[YES] if trait == "Crane Balance" else [])


@case("Eagle Claw", 0, 1)
def tries_a_lock(trait):
    attacker, target = face_off(hero(trait), hero())
    return attacker.lead(strike(target), picks=[YES] if trait else [])


@case("Southern Dragon Claw", 0, -2)
def parries(trait):
    attacker, target = face_off(hero(), hero(trait))
    return attacker.lead(strike(target), picks=[YES] if trait else [])


@case("Evade and Counter", 1, 2)
def counts_the_attacks_when_driven_back(trait):
    attacker, target = face_off(hero(), hero(trait))
    dice = by(1) + (by(-1) if trait else [])
    attacker.act(strike(target), dice=dice, picks=[Effect.RECOIL_SHORT])
    return len(target.table.attacks)


@case("Fire Into Hand-to-hand", REFUSED, 0)
def shoots_at_the_foe_of_a_friend(trait):
    friend = extra(x=20 + BASE, y=TOUCH)
    gunman, target = face_off(hero("Pistol", trait), hero(), gap=20, friends=[friend])
    return gunman.lead(shoot(target))


@case("Greedy", at(-10), REFUSED)
def kills_and_walks_on(trait):
    killer, victim = face_off(extra(trait), extra(), foes=[onlooker()])
    killer.act(strike(victim), move(-10), actions=2, dice=by(2), picks=[Effect.KILL])
    return killer.place


@case("Iron Shirt", 3, REFUSED)
def spends_a_point_of_chi_against_a_margin_of_four(trait):
    attacker, target = face_off(hero(), hero(trait), chi=(0, 1))
    attacker.act(strike(target), dice=by(4), picks=[0, 1, Effect.WOUND])
    return target.c


@case("I-Ching Divination", [-2], [3])
def has_foreseen_a_six(trait):
    seer, target = face_off(hero(trait), hero())
    seer.table.begin_match(dice=[6, 2, 2] if trait else [])
    dice, picks = ([3], [6]) if trait else ([1, 3], [])
    seer.act(strike(target), dice=dice, picks=picks, then_decline=True)
    return seer.table.margins


@case("Knock-out Beauty", -2, REFUSED)
def is_attacked_by_an_admirer(trait):
    admirer, beauty = face_off(extra(), hero(trait), settings={"rulings.beauty_percent": 100})
    admirer.table.begin_match()
    return admirer.lead(strike(beauty))


@case("Move and Fire", REFUSED, ([-1], at(MEDIUM + BASE)))
def fires_on_the_run(trait):
    gunman, _ = face_off(hero("Pistol", trait), hero(), gap=30)
    gunman.act(move_and_fire(5, 20), actions=2, dice=by(0), then_decline=True)
    return gunman.table.margins, gunman.place


@case("Quivering Palm", REFUSED, 3)
def leaves_vibrations(trait):
    master, victim = face_off(hero(trait), hero(), chi=(1, 0))
    palm = use(Trait.QUIVERING_PALM, target=victim)
    master.act(palm, actions=2, dice=by(2), picks=[Effect.NONE])
    master.table.next_turn(picks=[YES])
    return victim.c


@case("Sacrifice", REFUSED, (Is.KILLED, 1))
def destroys_a_follower(trait):
    demon, follower = hero(trait), extra(y=20)
    Table([demon, follower], [onlooker()])
    demon.act(sacrifice(follower), DONE)
    return follower.state, demon.chi


@case("Slow", at(20), REFUSED)
def moves_twice(trait):
    walker = alone(extra(trait))
    walker.act(move(10), move(20), actions=2)
    return walker.place


@case("Undead", 0, -2)
def is_shot_at(trait):
    gunman, target = face_off(hero("Pistol"), hero(trait), gap=20)
    return gunman.lead(shoot(target))


@case("Waterbane", 4, 3)
def wades_a_stream(trait):
    wader = alone(hero(trait), terrain=[piece(Terrain.WATER, (2, 6))])
    wader.act(move(10))
    return wader.c


@case("Way of the Intercepting Fist", [-1], [-1, 2])
def is_attacked_with_a_one(trait):
    attacker, target = face_off(hero(), hero(trait))
    attacker.act(strike(target), dice=[1, 2] + ([3, 3] if trait else []), then_decline=True)
    return target.table.margins


@case("Yin-Yang Imbalance", REFUSED, 2)
def trades_quality_for_combat(trait):
    fighter, target = face_off(hero(trait), hero(), chi=(1, 0))
    fighter.act(use(Trait.YIN_YANG_IMBALANCE), DONE)
    return fighter.lead(strike(target))


@pytest.mark.parametrize("trait", CASES)
def test_the_trait_changes_the_outcome(trait):
    scene, without, with_it = CASES[trait]
    assert without != with_it
    assert outcome_of(scene, "") == without
    assert outcome_of(scene, trait) == with_it


def test_every_implemented_trait_has_a_case():
    markers = {Trait.SORCERER, Trait.SUPERNATURAL}
    assert {code_of(name) for name in CASES | MAGIC_CASES} == set(Trait) - markers
