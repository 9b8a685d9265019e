"""Where a scenario steps into the core rules, which call these only if `battle.scene.on`."""

from sim.engine.bitsets import holds, lowest, members, only_if
from sim.engine.codes import plain
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import Ray, with_length
from sim.engine.scenery import crossed
from sim.games.kungfu.board.conditions import knock_down
from sim.games.kungfu.board.journal import count_use, modifier
from sim.games.kungfu.board.status import acting_models, among, near, shielded
from sim.games.kungfu.board.surroundings import location_has
from sim.games.kungfu.locations import (
    bees,
    bins,
    buildings,
    crowds,
    driving,
    ground,
    hot_spots,
    incense,
    machinery,
    manholes,
    marksmanship,
    missiles,
    reinforcements,
    scenic,
    springboards,
    tanks,
    vehicles,
    water,
)
from sim.games.kungfu.player_terms import Mechanic
from sim.games.kungfu.plots import duels, plot_rules, prizes, secrets
from sim.games.kungfu.scenario_terms import FEATURE, Complication, Feature, Goal, Vip
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import (
    AIMED_FIRE,
    FIREARMS,
    MAX_GANGS,
    MELEE,
    NOBODY,
    Effect,
    Ending,
    Rule,
    Stick,
    Weapon,
)
from sim.games.kungfu.twists import arrivals, complications, undead, vips

_SMELLY_HUMBLING = 1
# These work as the core rules' terrain does, which knows nothing of their names.
_UNDERFOOT = plain(
    Feature.BAMBOO_GROVE,
    Feature.DENSE_WOODS,
    Feature.LINEAR_OBSTACLES,
    Feature.PADDY_FIELD,
    Feature.PILE_OF_GRAVEL,
    Feature.WATER,
)


# The turn.


@rare_rule
def on_match_start(battle: Battle) -> None:
    """Once everyone is deployed."""
    if location_has(battle, Feature.CROWD):
        crowds.gather(battle)
    for number in members(only_if(location_has(battle, Feature.MAGICAL_ENERGIES), battle.playing)):
        barred = holds(battle.sides[number // MAX_GANGS].forbidden, Mechanic.CHI)
        battle.players[number].spell_chi = 0 if barred else 1
    complications.begin(battle)
    arrivals.arrive(battle)


@rare_rule
def on_turn_start(battle: Battle) -> None:
    own = acting_models(battle)
    for i in members(battle.scene.underground & own):
        manholes.come_up(battle, battle.models[i])
    buildings.on_turn_start(battle)
    for i in members(battle.scene.trapped & battle.now.in_play & own):
        machinery.catch(battle, battle.models[i], NOBODY)


@rare_rule
def on_turn_end(battle: Battle) -> None:
    scene = battle.scene
    if scene.aims.questioners:
        secrets.at_turn_end(battle)
    suffer_the_turn(battle, acting_models(battle))
    driving.at_turn_end(battle)
    incense.at_turn_end(battle)
    if scene.complication == Complication.FIRE:
        complications.spread_fire(battle)


@rare_rule
def suffer_the_turn(battle: Battle, models: int) -> None:
    """What fire, water and chains do to those whose turn is ending."""
    scene = battle.scene
    for i in members(scene.ablaze & battle.now.burning & battle.now.in_play & models):
        hot_spots.at_turn_end(battle, battle.models[i])
    if scene.pieces[Feature.WATER] | scene.pieces[Feature.HANGING_CHAINS] | scene.choking:
        for i in members(battle.now.in_play & models):
            water.hold_breath(battle, battle.models[i])


@rare_rule
def before_actions(battle: Battle, model: Model, actions: int) -> int:
    return actions - bins.toll(battle, model, actions)


@rare_rule
def after_order(battle: Battle, model: Model) -> None:
    scene = battle.scene
    if scene.gunfire and scene.vip == Vip.ZOMBIE and battle.ending == Ending.PLAYING:
        undead.answer_gunfire(battle)
    scene.gunfire = False
    if among(model, scene.aims.prizes[Goal.PLOT].bearer) and model.footing.moved:
        battle.now.attacked = True


@rare_rule
def on_two_ones(battle: Battle, group: int) -> None:
    if group & battle.scene.guest.model:
        vips.on_ones(battle)


@rare_rule
def on_fall(battle: Battle, model: Model) -> None:
    if among(model, battle.scene.aboard):
        vehicles.get_out(battle, model)
    prizes.drop_all(battle, model)
    battle.scene.trapped &= ~model.bit
    vips.on_fall(battle, model)


@rare_rule
def upkeep(battle: Battle) -> None:
    """After the attacks and the falls of an order, and before any morale test."""
    scene, now = battle.scene, battle.now
    if scene.blast:
        trait, scene.blast = scene.blast, 0
        scenic.on_blast(battle, battle.models[scene.blaster], trait, scene.blast_x, scene.blast_y)
    if scene.broken:
        piece, scene.broken = lowest(scene.broken), 0
        plot_rules.on_break(battle, battle.models[scene.breaker], piece)
        scenic.on_break(battle, battle.models[scene.breaker], piece)
    if now.burning | scene.burning:
        for i in members(now.walled & now.in_play):
            reach = battle.rules.sticks[Stick.SHORT] + battle.rules.base_cm * 0.5
            hot_spots.douse(battle, battle.models[i].x, battle.models[i].y, reach)
    scene.ablaze &= now.burning
    for i in members(scene.new_dead):
        undead.on_death(battle, battle.models[i])
    scene.new_dead = 0
    if scene.vip == Vip.HOPPING_VAMPIRE:
        undead.fixate(battle)
    if location_has(battle, Feature.REINFORCEMENTS):
        reinforcements.offer(battle)


@rare_rule
def ending(battle: Battle) -> int:
    prizes.check_bearers(battle)
    return plot_rules.ending(battle)


@rare_rule
def on_failed_morale(battle: Battle, model: Model) -> None:
    prizes.drop_all(battle, model)
    if among(model, battle.scene.aboard):
        vehicles.get_out(battle, model)


# Movement.


@rare_rule
def how_far(battle: Battle, model: Model, ray: Ray) -> float:
    """The length of a walk that deep water and cramped quarters leave."""
    ray = with_length(ray, ground.room_to_move(battle, model, ray))
    deep = battle.scene.pieces[Feature.DEEP_WATER] != 0 and model.roof == 0
    return water.swimming_length(battle, model, ray) if deep else ray.length


@rare_rule
def after_walk(battle: Battle, model: Model, path: Ray) -> None:
    ground.after_walk(battle, model, path)
    for feature in _UNDERFOOT:
        if crossed(battle.scenery, battle.scene.pieces[feature], path, 0.0):
            count_use(battle, model, FEATURE + feature)


@rare_rule
def after_jump(battle: Battle, model: Model) -> None:
    ground.after_jump(battle, model)


@rare_rule
def after_recoil(battle: Battle, model: Model) -> None:
    manholes.after_recoil(battle, model)


@rare_rule
def on_charge(battle: Battle, model: Model, reached: int) -> None:
    for i in members(only_if(battle.scene.pieces[Feature.MANHOLE] != 0, reached)):
        foe = battle.models[i]
        manholes.ducks(battle, foe, model.c > foe.c and foe.touching == model.bit)


# Attacks.


@rare_rule
def unshootable(battle: Battle, shooter: Model, targets: int) -> int:
    barred = shielded(battle, shooter)
    if battle.scene.aboard:
        barred |= vehicles.speeding_drivers(battle)
    if water.is_swimming(battle, shooter):
        barred |= ~near(battle, shooter, targets, battle.rules.sticks[Stick.SHORT])
    return barred


@rare_rule
def shooting_modifier(
    battle: Battle, attack: Attack, covered: bool, point_blank: bool, live: bool
) -> int:
    rules, scene = battle.rules, battle.scene
    shooter, target = battle.models[attack.by], battle.models[attack.on]
    total = marksmanship.weather(battle, shooter, live)
    if scene.swarming:
        total += bees.shooting_modifier(battle, shooter, live)
    if covered and scene.pieces[Feature.LAMPPOST]:
        total += springboards.lamppost_modifier(battle, shooter, target, live)
    if water.is_swimming(battle, shooter):
        penalty = rules.deep_water - (rules.point_blank if point_blank else 0)
        total += modifier(battle, live, shooter, FEATURE + Feature.DEEP_WATER, penalty)
    if among(shooter, scene.aboard) and among(shooter, vehicles.speeding_drivers(battle)):
        total += modifier(battle, live, shooter, FEATURE + Feature.VEHICLES, rules.moving_vehicle)
    return total + trapped_modifier(battle, shooter, target, live)


@rule
def trapped_modifier(battle: Battle, attacker: Model, target: Model, live: bool) -> int:
    if not among(target, battle.scene.trapped):
        return 0
    return modifier(
        battle, live, attacker, FEATURE + Feature.DANGEROUS_MACHINERY, battle.rules.foe_trapped
    )


@rare_rule
def on_shot(battle: Battle, weapon: int) -> None:
    if holds(FIREARMS, weapon):
        crowds.on_gunfire(battle)


@rare_rule
def after_roll(battle: Battle, attack: Attack, margin: int) -> None:
    """Once its effects have been bought."""
    attacker, target = battle.models[attack.by], battle.models[attack.on]
    if among(target, battle.scene.guest.model):
        vips.on_attacked(battle, attack, margin)
    if margin < 0 and attack.cause == tanks.TANKS:
        tanks.on_escape(battle, attack)
    if margin > 0 or not holds(AIMED_FIRE, attack.blow):
        return
    missiles.on_miss(battle, attack, -margin)
    if location_has(battle, Feature.CROWD):
        crowds.on_miss(battle, attacker)
    if holds(FIREARMS, attack.weapon) and battle.scene.pieces[Feature.TANKS_OF_DANGEROUS_STUFF]:
        tanks.on_miss(battle, attacker, target)


@rare_rule
def humbling_cost(battle: Battle, loser: Model) -> int:
    usual = battle.rules.effect_cost[Effect.HUMBLE]
    return min(usual, _SMELLY_HUMBLING) if ground.is_by_smelly_stuff(battle, loser) else usual


@rare_rule
def allowed_effects(
    battle: Battle, attack: Attack, winner: Model, loser: Model, margin: int, usual: int
) -> int:
    affordable = battle.rules.affordable[margin]
    affordable |= only_if(humbling_cost(battle, loser) <= margin, 1 << Effect.HUMBLE)
    if attack.cause == tanks.TANKS:
        return affordable & tanks.EFFECTS
    if attack.weapon >= Weapon.HARD_MISSILE and winner.id == attack.by:
        return missiles.effects(attack.weapon, usual, affordable)
    return usual | affordable & only_if(holds(MELEE, attack.blow), 1 << Effect.HUMBLE)


@rare_rule
def after_effect(battle: Battle, attack: Attack, winner: Model, loser: Model, effect: int) -> None:
    scene = battle.scene
    if among(loser, scene.aims.mark):
        duels.on_effect(battle, winner, effect)
    if among(loser, scene.guest.model):
        vips.on_effect(battle, attack, winner, effect)
    if attack.cause == Rule.DANGEROUS_OBJECT:
        knock_down(battle, loser)
    if effect == Effect.HUMBLE and ground.is_by_smelly_stuff(battle, loser):
        count_use(battle, winner, FEATURE + Feature.SMELLY_STUFF)
