"""A scene for each spell, with its outcomes without the trait and with it."""

from sim.games.kungfu.terms import Effect, Terrain, Trait, Weapon
from sim.games.kungfu.traits.healing import Cure
from tests.kungfu.magic.casting import (
    SORCERER,
    WINS,
    cast,
    float_to,
    give_chi,
    heal,
    lead,
    possess,
    q_of,
    raise_wall,
    raise_ward,
    side_of,
    spend,
    sword_at_the_feet_of,
    sword_of,
    with_other_form,
)
from tests.kungfu.stage import (
    BASE,
    LONG,
    MEDIUM,
    NO,
    REFUSED,
    SHORT,
    YES,
    Is,
    alone,
    at,
    by,
    extra,
    face_off,
    hero,
    move,
    piece,
    prop,
    shoot,
    use,
)

CASES = {}


def case(trait, without, with_it):
    """Register a scene, which is given the trait's name or nothing, and its two outcomes."""

    def register(scene):
        CASES[trait] = scene, without, with_it
        return scene

    return register


@case("Arrow Sanctuary", 1, 0)
def counts_the_shots_rolled_at_him(trait):
    gunman, target = face_off(extra("Pistol"), hero(trait), gap=20, chi=(0, 1))
    spend(gunman, shoot(target), dice=[] if trait else [3, 3], picks=[YES if trait else 0])
    return len(gunman.table.attacks)


@case("Aura of Death", REFUSED, Is.KILLED)
def stands_near_an_extra_who_rolls_a_three(trait):
    sorcerer, victim = face_off(hero(trait), extra(), gap=10, chi=(1, 0))
    spend(sorcerer, use(Trait.AURA_OF_DEATH), actions=0, dice=[3])
    return victim.state


@case("Call the Monsoon", 0, -1)
def is_shot_at_in_the_weather_of_his_choice(trait):
    sorcerer, gunman = face_off(hero(trait), hero("Pistol"), gap=20, chi=(1, 0))
    if trait:
        spend(sorcerer, use(Trait.CALL_THE_MONSOON), actions=0)
    return lead(gunman, shoot(sorcerer))


@case("Entangle", REFUSED, Is.KNOCKED_DOWN)
def trips_an_enemy(trait):
    whipper, target = face_off(hero(trait), hero(), gap=5)
    spend(whipper, cast(Trait.ENTANGLE, target), dice=by(1), picks=[Effect.KNOCK_DOWN])
    return target.state


@case("Exorcise", REFUSED, Is.TRANSFIXED)
def seals_a_vampire(trait):
    priest, vampire = face_off(hero(trait), hero("Undead"))
    spend(priest, cast(Trait.EXORCISE, vampire), actions=2, dice=by(1))
    return vampire.state


@case("Fireball", REFUSED, Is.KILLED)
def throws_a_fireball(trait):
    sorcerer, target = face_off(hero(trait), extra(), gap=20, chi=(1, 0))
    spend(sorcerer, use(Trait.FIREBALL, 25), dice=[3, 3], picks=[Effect.KILL])
    return target.state


@case("Flying Sword", REFUSED, True)
def sends_his_sword_against_an_enemy(trait):
    owner, target = face_off(hero(trait), hero(), gap=20)
    spend(owner, shoot(target, Weapon.FLYING_SWORD), dice=by(-1))
    return sword_of(owner).touches(target)


@case("Healing", REFUSED, 3)
def tends_one_of_his_two_wounds(trait):
    healer = alone(hero(trait, wounds=2))
    healer.free(heal(healer, Cure.WOUND))
    return healer.c


@case("Levitation", at(SHORT + BASE), at(MEDIUM + BASE))
def crosses_broken_ground(trait):
    sorcerer = alone(hero(trait), terrain=[piece(Terrain.BROKEN_GROUND, (2, 30))])
    spend(sorcerer, float_to(40) if trait else move(40))
    return sorcerer.place


@case("Magic Gong", REFUSED, Is.KNOCKED_DOWN)
def sounds_a_gong(trait):
    monk, hearer = face_off(hero(trait), extra(), gap=15)
    spend(monk, use(Trait.MAGIC_GONG), dice=[2, 3])
    return hearer.state


@case("Possession", REFUSED, 0)
def takes_over_an_enemy(trait):
    spirit, host = face_off(hero(trait), hero(), gap=10, foes=[extra(y=30)])
    possess(spirit, host)
    return side_of(host)


@case("Shape-shift", REFUSED, at(LONG + BASE))
def turns_into_something_faster(trait):
    shifter = alone(with_other_form(hero(trait), "Long Move"))
    spend(shifter, use(Trait.SHAPE_SHIFT), move(40), actions=2)
    return shifter.place


@case("Spirit Ward", at(20 - MEDIUM), at(MEDIUM + BASE))
def is_approached_by_the_undead(trait):
    sorcerer, vampire = face_off(hero(trait), extra("Undead"), gap=20, chi=(1, 0))
    if trait:
        raise_ward(sorcerer)
    spend(vampire, move(0))
    return vampire.place


@case("Teleportation", REFUSED, at(40, -40))
def crosses_the_table(trait):
    sorcerer = alone(hero(trait), chi=(1, 0))
    spend(sorcerer, use(Trait.TELEPORTATION, 40, -40))
    return sorcerer.place


@case("Transfix", REFUSED, Is.TRANSFIXED)
def stares_at_an_enemy(trait):
    sorcerer, target = face_off(hero(trait), hero(), gap=10, chi=(1, 0))
    spend(sorcerer, cast(Trait.TRANSFIX, target), dice=WINS)
    return target.state


@case("Waterwalk", at(SHORT + BASE), at(MEDIUM + BASE))
def crosses_a_stream(trait):
    sorcerer = alone(hero(trait), terrain=[piece(Terrain.WATER, (2, 8))], chi=(1, 0))
    spend(sorcerer, *([use(Trait.WATERWALK)] if trait else []), move(40))
    return sorcerer.place


@case("Water-wall", 0, -2)
def is_shot_at_from_the_front(trait):
    sorcerer, gunman = face_off(hero(trait), hero("Pistol"), gap=20, chi=(1, 0))
    if trait:
        raise_wall(sorcerer)
    return lead(gunman, shoot(sorcerer))


# These four come with being a sorcerer, and cannot be bought by name.


@case("Dazzle", REFUSED, Is.KNOCKED_DOWN)
def dazzles_an_enemy(trait):
    caster, target = face_off(hero(trait and SORCERER), hero(), gap=20, chi=(1, 0))
    spend(caster, cast(Trait.DAZZLE, target), dice=by(2), picks=[Effect.KNOCK_DOWN])
    return target.state


@case("Animate Scenery", REFUSED, at(MEDIUM + BASE))
def breaks_a_prop_in_his_way(trait):
    caster = alone(hero(trait and SORCERER), terrain=[prop(5)], chi=(1, 0))
    spend(caster, use(Trait.ANIMATE_SCENERY, 5), move(40), actions=2, dice=[6])
    return caster.place


@case("Mystical Challenge", REFUSED, 3)
def challenges_a_vampire(trait):
    caster, vampire = face_off(hero(trait and SORCERER), hero("Undead"), gap=20)
    spend(caster, cast(Trait.MYSTICAL_CHALLENGE, vampire), actions=0, dice=WINS, picks=[YES, NO])
    return q_of(vampire)


@case("Seize a Sword", REFUSED, (Is.FINE, 1))
def picks_up_a_flying_sword(trait):
    caster = hero(trait and SORCERER)
    _, sword = sword_at_the_feet_of(caster)
    give_chi(caster, 1)
    spend(caster, use(Trait.SEIZE_A_SWORD), actions=0, dice=WINS)
    return sword.state, side_of(sword)
