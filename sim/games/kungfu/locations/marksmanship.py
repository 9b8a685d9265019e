"""Shooting at things: the piece of the right kind that is closest to the order's point.

Rulings: it takes a firearm, but for a hive, a machine's controls and the lights, which any ranged
weapon can hit. A gas tank, a brake and a moving car are as hard to hit as the controls. A hive, a
hydrant and a tank cannot be missed. The Hail of Fire that wrecks a table needs no roll. No model
blocks a shot at a thing, and an Extra may prefer one to the closest enemy. An aimed shot takes one
extra action and no more. No tank is shot on purpose where a grenade could not be thrown.
"""

from sim.engine.bitsets import bits, holds, lowest, only_if
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import ray_to
from sim.engine.scenery import closest, crossed
from sim.games.kungfu.board.happenings import tell
from sim.games.kungfu.board.journal import log, modifier, trait_modifier
from sim.games.kungfu.board.rolls import die
from sim.games.kungfu.board.status import among, is_protagonist, is_tagged, may_aim, ready_weapons
from sim.games.kungfu.board.surroundings import at_hand, close_to
from sim.games.kungfu.board.wishes import ILLEGAL
from sim.games.kungfu.locations import (
    bees,
    crowds,
    hydrants,
    machinery,
    shelters,
    tanks,
    vehicles,
    water,
)
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.scenario_terms import (
    COMPLICATION,
    FEATURE,
    SHOTS_AT_THINGS,
    Complication,
    Deed,
    Feature,
    Happening,
    Tag,
)
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import (
    FIREARMS,
    NOBODY,
    TWO_GUNS,
    Blow,
    Purpose,
    Stick,
    Terrain,
    Trait,
    Weapon,
)
from sim.games.kungfu.traits import blasts, call_the_monsoon, weapons

DEEDS = SHOTS_AT_THINGS
_AIMED = bits(Deed.SHOOT_THE_CONTROLS, Deed.SHOOT_A_GAS_TANK, Deed.SHOOT_A_BRAKE)
_EXPLOSIVE = bits(Deed.SHOOT_A_TANK, Deed.SHOOT_A_GAS_TANK)
_HAILING = TWO_GUNS | bits(Weapon.AUTOMATIC_WEAPON)
_ANY_WEAPON = bits(Deed.SHOOT_A_BEEHIVE, Deed.SHOOT_THE_CONTROLS, Deed.SHOOT_OUT_THE_LIGHTS)


@rule
def weapon_for(model: Model, deed: int) -> int:
    allowed = FIREARMS | only_if(holds(_ANY_WEAPON, deed), 1 << Weapon.THROWING_STARS)
    if deed == Deed.SHOOT_UP_A_TABLE:
        allowed = _HAILING
    return lowest(ready_weapons(model) & allowed)


@rare_rule
def things(battle: Battle, deed: int) -> int:
    pieces, whole = battle.scene.pieces, ~battle.scene.spent
    if deed == Deed.SHOOT_A_BEEHIVE:
        return pieces[Feature.ANGRY_BEES] & whole
    if deed == Deed.SHOOT_A_HYDRANT:
        return pieces[Feature.FIRE_HYDRANT] & whole
    if deed == Deed.SHOOT_A_TANK:
        return pieces[Feature.TANKS_OF_DANGEROUS_STUFF]
    if deed == Deed.SHOOT_THE_CONTROLS:
        return pieces[Feature.DANGEROUS_MACHINERY] & whole
    if deed == Deed.SHOOT_UP_A_TABLE:
        return pieces[Feature.TABLES]
    if deed == Deed.SHOOT_A_MOVING_CAR:
        return vehicles.moving(battle)
    return pieces[Feature.VEHICLES] & whole & ~vehicles.moving(battle)


@rule
def sees(battle: Battle, model: Model, piece: int) -> bool:
    at = battle.scenery.pieces[piece]
    buildings = battle.terrain[Terrain.BUILDING] & ~model.overlooks
    hidden = among(model, battle.scene.concealed)
    return not (
        hidden or crossed(battle.scenery, buildings, ray_to(model.x, model.y, at.x, at.y), 0.0)
    )


@rule
def _in_range(battle: Battle, model: Model, weapon: int, piece: int) -> bool:
    at, sticks = battle.scenery.pieces[piece], battle.rules.sticks
    line = ray_to(model.x, model.y, at.x, at.y)
    if water.is_swimming(battle, model):
        reach = sticks[Stick.SHORT]
    elif crossed(battle.scenery, battle.terrain[Terrain.WOODS], line, 0.0):
        reach = sticks[Stick.MEDIUM]
    elif weapon == Weapon.THROWING_STARS:
        reach = sticks[Stick.LONG]
    else:
        return True
    return close_to(battle, model, 1 << piece, reach) != 0


@rare_rule
def cost(battle: Battle, model: Model, order: Order) -> int:
    deed, weapon = order.means, weapon_for(model, order.means)
    if deed == Deed.SHOOT_OUT_THE_LIGHTS:
        lit = battle.scene.complication == Complication.NIGHT_FALLS and not battle.scene.dark
        pile = at_hand(battle, model, Feature.HARD_MISSILES)
        able = is_protagonist(model) and (weapon >= 0 or pile != 0)
        return battle.rules.hail_actions if lit and able else ILLEGAL
    piece = closest(battle.scenery, things(battle, deed), order.x, order.y)
    if weapon < 0 or piece < 0 or not sees(battle, model, piece):
        return ILLEGAL
    if not _in_range(battle, model, weapon, piece):
        return ILLEGAL
    at = battle.scenery.pieces[piece]
    if holds(_EXPLOSIVE, deed) and not blasts.may_aim_at(battle, model, at.x, at.y, False):
        return ILLEGAL
    if deed == Deed.SHOOT_UP_A_TABLE:
        allowed = is_protagonist(model) or battle.rulings.extras_may_hail
        able = allowed and weapons.hail_shots(battle, model, weapon) > 0
        return battle.rules.hail_actions if able else ILLEGAL
    if holds(_AIMED, deed):
        return 2 if may_aim(battle, model) else ILLEGAL
    return 1


@rare_rule
def do(battle: Battle, model: Model, order: Order) -> None:
    deed, weapon = order.means, weapon_for(model, order.means)
    battle.now.revealed |= model.bit
    battle.now.in_sanctuary &= ~model.bit
    battle.now.walled &= ~model.bit
    if weapon >= 0 and holds(FIREARMS, weapon):
        crowds.on_gunfire(battle)
    if deed == Deed.SHOOT_OUT_THE_LIGHTS:
        battle.scene.dark = True
        tell(battle, Happening.LIGHTS_GO_OUT, NOBODY, 0)
        return
    piece = closest(battle.scenery, things(battle, deed), order.x, order.y)
    if deed == Deed.SHOOT_A_BEEHIVE:
        bees.rouse(battle, piece)
    elif deed == Deed.SHOOT_A_HYDRANT:
        hydrants.on_bullet(battle, model, piece)
    elif deed == Deed.SHOOT_A_TANK:
        tanks.on_bullet(battle, model, piece)
    elif deed == Deed.SHOOT_UP_A_TABLE:
        shelters.smash(battle, piece)
    else:
        _at_a_mechanism(battle, model, deed, piece)


@rule
def _at_a_mechanism(battle: Battle, model: Model, deed: int, piece: int) -> None:
    offence = model.c + (1 if holds(_AIMED, deed) else 0) + weather(battle, model, True)
    offence += trait_modifier(battle, True, model, Trait.GOOD_SHOT) + _hindrance(battle, model)
    defence = battle.rules.mechanism_combat
    attack_die, defence_die = die(battle, model, Purpose.COMBAT), die(battle, model, Purpose.TEST)
    margin = offence + attack_die - defence - defence_die
    log(battle, Event.COMBAT_ROLL, model.id, Blow.SHOT, attack_die, offence)
    log(battle, Event.COMBAT_ROLL, model.id, -1, defence_die, defence)
    log(battle, Event.MARGIN, model.id, model.id, Blow.SHOT, margin)
    if margin <= 0:
        return
    if deed == Deed.SHOOT_THE_CONTROLS:
        machinery.stop(battle, piece)
    elif deed == Deed.SHOOT_A_GAS_TANK:
        vehicles.blow_up(battle, model, piece)
    elif deed == Deed.SHOOT_A_BRAKE:
        battle.scene.rolling |= 1 << piece
    else:
        vehicles.on_bullet(battle, model, piece, margin, weapon_for(model, deed))


@rule
def _hindrance(battle: Battle, shooter: Model) -> int:
    rules, total = battle.rules, 0
    if battle.now.raining:
        total += call_the_monsoon.shooting_modifier(battle, True)
    if battle.scene.swarming:
        total += bees.shooting_modifier(battle, shooter, True)
    if water.is_swimming(battle, shooter):
        total += modifier(battle, True, shooter, FEATURE + Feature.DEEP_WATER, rules.deep_water)
    if among(shooter, vehicles.speeding_drivers(battle)):
        total += modifier(battle, True, shooter, FEATURE + Feature.VEHICLES, rules.moving_vehicle)
    return total


@rule
def weather(battle: Battle, shooter: Model, live: bool) -> int:
    """What Night Falls and the Monsoon do to all ranged combat."""
    scene, rules = battle.scene, battle.rules
    if scene.complication == Complication.MONSOON:
        return modifier(battle, live, shooter, COMPLICATION + Complication.MONSOON, rules.monsoon)
    if scene.dark and not (is_tagged(shooter, Tag.DEMON) or is_tagged(shooter, Tag.VAMPIRE)):
        return modifier(battle, live, shooter, COMPLICATION + Complication.NIGHT_FALLS, rules.night)
    return 0
