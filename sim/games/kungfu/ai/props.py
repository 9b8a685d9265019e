"""Using a location's things as weapons: throwing them, and shooting at them."""

from sim.engine.bases import within
from sim.engine.bitsets import count, lowest, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.engine.scenery import closest
from sim.games.kungfu.ai.intents import Intent
from sim.games.kungfu.ai.offers import deed, offer, plain_deed, walk_to_piece
from sim.games.kungfu.board.odds import chance, harm, must_live, worth
from sim.games.kungfu.board.sight import in_cover_from, seen_enemies
from sim.games.kungfu.board.status import (
    among,
    enemies,
    friends,
    hiding,
    is_protagonist,
    may_aim,
    most_effort,
    near,
    ready_guns,
    upright,
    wields,
)
from sim.games.kungfu.board.surroundings import at_hand, close_to, models_near
from sim.games.kungfu.board.wishes import Budget
from sim.games.kungfu.hooks import outcomes as outcome_hooks
from sim.games.kungfu.locations import (
    chains,
    hydrants,
    machinery,
    marksmanship,
    missiles,
    springboards,
    tanks,
    vehicles,
)
from sim.games.kungfu.referee.gun_fu import shot_bonus, targets_for_a_throw
from sim.games.kungfu.referee.strides import reach_of, stick_of
from sim.games.kungfu.scenario_terms import THROWS, Complication, Deed, Feature
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import FIREARMS, NOBODY, Action, Blow, Stick, Trait, Weapon

_DAZE = 0.25  # of a felling blow: what an effect that only hampers is worth
_GUN = 0.6  # of a model's points: what an Automatic Weapon adds to it


@rare_rule
def attack_with(battle: Battle, model: Model, budget: Budget, best: Intent) -> Intent:
    if not budget.may_attack or budget.actions <= budget.haste:
        return best
    if model.beside or among(model, battle.scene.with_cover):
        for means in members(THROWS):
            if missiles.sources(battle, model, means):
                best = _throw(battle, model, budget, best, means)
        best = _at_close_quarters(battle, model, budget, best)
    if ready_guns(model) and not model.touching:
        best = _shoot_things(battle, model, budget, best)
    return best


@rule
def _throw(battle: Battle, model: Model, budget: Budget, best: Intent, means: int) -> Intent:
    if model.touching:
        return best
    targets = targets_for_a_throw(battle, model, missiles.reach(battle, model, means))
    spare = budget.actions - budget.haste - (2 if means == Deed.THROW_A_CAR else 1)
    effort = max(0, min(spare, 1)) if may_aim(battle, model) and not is_protagonist(model) else 0
    effort = min(effort, most_effort(battle, model))
    for i in members(targets & ~battle.mind.wanted_alive & ~battle.now.swords):
        target, order = battle.models[i], Order(Action.DEED, i, means, effort)
        attack = missiles.attack_of(battle, model, order)
        covered = in_cover_from(battle, model, target.bit) != 0
        lead = model.c - target.c + shot_bonus(battle, attack, covered, False)
        lead -= outcome_hooks.protection(battle, Blow.SHOT, target, False)
        gain = harm(battle, model, target, lead, 0)
        if attack.weapon == Weapon.LITTER:
            gain = only_if(target.powers != 0, 1) * chance(lead, 1)
        elif attack.weapon != Weapon.HARD_MISSILE and not among(target, battle.now.staggering):
            gain = _DAZE * chance(lead, 2) * min(worth(battle, model, target), 80.0)
        if means == Deed.THROW_ICE:
            gain *= (7 - model.q) / 6
        elif means == Deed.THROW_A_CAR:
            gain *= 4 / 6
        best = offer(battle, model, budget, best, order, gain)
    return best


@rule
def _at_close_quarters(battle: Battle, model: Model, budget: Budget, best: Intent) -> Intent:
    if model.stature == 2 and at_hand(battle, model, Feature.LAMPPOST):
        gain = _toll(battle, model, springboards.swept(battle, model), model.c + 2)
        best = offer(battle, model, budget, best, plain_deed(Deed.UPROOT_A_LAMPPOST), gain)
    jet, chain = hydrants.gushing(battle, model) != 0, chains.are_at_hand(battle, model)
    if not (jet or chain):
        return best
    targets = seen_enemies(battle, model) & upright(battle) & ~battle.now.swords
    for i in members(near(battle, model, targets, battle.rules.sticks[Stick.LONG])):
        target = battle.models[i]
        prize = worth(battle, model, target) / (target.c + 2 if is_protagonist(target) else 1)
        if chain:
            gain = chance(model.c - target.c, 2) * prize
            best = offer(
                battle, model, budget, best, deed(Deed.LASH_WITH_A_CHAIN, i, 0.0, 0.0), gain
            )
        else:
            gain = _DAZE * prize * (0.5 if target.q >= 4 else 0.1)
            best = offer(battle, model, budget, best, deed(Deed.AIM_THE_JET, i, 0.0, 0.0), gain)
    return best


@rule
def _toll(battle: Battle, model: Model, victims: int, combat: int) -> float:
    """What an attack on them all gains, less what it costs in friends and in those wanted alive."""
    total = 0.0
    for i in members(victims):
        victim = battle.models[i]
        loss = harm(battle, model, victim, combat - victim.c, 0)
        wanted = among(victim, enemies(battle, model) & ~must_live(battle))
        total += loss if wanted else -loss
    return total


@rule
def _shoot_things(battle: Battle, model: Model, budget: Budget, best: Intent) -> Intent:
    scene, rules = battle.scene, battle.rules
    lead = model.c - rules.mechanism_combat
    for car in members(marksmanship.things(battle, Deed.SHOOT_A_GAS_TANK)):
        piece = battle.scenery.pieces[car]
        if within(
            battle.bases, enemies(battle, model), piece.x, piece.y, rules.sticks[Stick.MEDIUM]
        ):
            gain = _toll(
                battle, model, vehicles.blast_of(battle, car), rules.trait_amount[Trait.FIREBALL]
            )
            best = _shoot(
                battle, model, budget, best, Deed.SHOOT_A_GAS_TANK, car, gain * chance(lead + 1, 1)
            )
    for car in members(only_if(scene.aboard != 0, vehicles.moving(battle))):
        if vehicles.driver_of(battle, car) & enemies(battle, model):
            best = _shoot(
                battle, model, budget, best, Deed.SHOOT_A_MOVING_CAR, car, 30.0 * chance(lead, 2)
            )
    for tank in members(scene.pieces[Feature.TANKS_OF_DANGEROUS_STUFF]):
        gain = _toll(battle, model, tanks.blast_of(battle, tank), rules.tank_combat - 2) / 3
        best = _shoot(battle, model, budget, best, Deed.SHOOT_A_TANK, tank, gain)
    for hive in members(marksmanship.things(battle, Deed.SHOOT_A_BEEHIVE)):
        gain = _toll(
            battle,
            model,
            models_near(battle, hive, rules.sticks[Stick.MEDIUM]),
            rules.bees_combat + 1,
        )
        best = _shoot(battle, model, budget, best, Deed.SHOOT_A_BEEHIVE, hive, gain * 0.3)
    for i in members(scene.trapped & friends(battle, model)):
        machine = lowest(machinery.running(battle, battle.models[i]))
        gain = 0.5 * battle.models[i].points * chance(lead + 1, 1)
        best = _shoot(battle, model, budget, best, Deed.SHOOT_THE_CONTROLS, machine, gain)
    for i in members(hiding(battle) & enemies(battle, model)):
        table = lowest(scene.shelter[i] & scene.pieces[Feature.TABLES])
        best = _shoot(
            battle,
            model,
            budget,
            best,
            Deed.SHOOT_UP_A_TABLE,
            table,
            0.1 * worth(battle, model, battle.models[i]),
        )
    if scene.complication == Complication.NIGHT_FALLS and not scene.dark:
        gunmen = battle.now.gunmen & battle.now.in_play
        outgunned = 2 * count(gunmen & enemies(battle, model)) - count(gunmen)
        best = offer(
            battle, model, budget, best, plain_deed(Deed.SHOOT_OUT_THE_LIGHTS), 6.0 * outgunned
        )
    return best


@rare_rule
def _shoot(
    battle: Battle, model: Model, budget: Budget, best: Intent, means: int, piece: int, gain: float
) -> Intent:
    if piece < 0:
        return best
    at = battle.scenery.pieces[piece]
    return offer(battle, model, budget, best, deed(means, NOBODY, at.x, at.y), gain)


@rare_rule
def arm(battle: Battle, model: Model, budget: Budget, best: Intent) -> Intent:
    """For a model that is out of hand-to-hand: get a gun, or something to throw or to swing."""
    scene, reach = battle.scene, reach_of(battle, stick_of(model))
    if among(model, battle.holders[Trait.ANIMAL] | scene.aims.duellists):
        return best
    if not wields(model, Weapon.AUTOMATIC_WEAPON) and scene.pieces[Feature.WEAPONS_RACK]:
        gain = _GUN * min(model.points, 60) * (0.5 if ready_guns(model) & FIREARMS else 1.0)
        rack = closest(
            battle.scenery,
            close_to(battle, model, scene.pieces[Feature.WEAPONS_RACK], 2 * reach),
            model.x,
            model.y,
        )
        if at_hand(battle, model, Feature.WEAPONS_RACK):
            best = offer(battle, model, budget, best, plain_deed(Deed.TAKE_A_GUN), gain)
        elif rack >= 0:
            best = walk_to_piece(battle, model, budget, best, rack, gain * 0.6)
    if ready_guns(model):
        return best
    if at_hand(battle, model, Feature.HAND_TO_HAND_WEAPONS):
        best = offer(
            battle, model, budget, best, plain_deed(Deed.TAKE_A_WEAPON), 0.2 * min(model.points, 60)
        )
    if is_protagonist(model) or not seen_enemies(battle, model):
        return best
    if at_hand(battle, model, Feature.MANHOLE) and not among(model, scene.with_cover):
        best = offer(battle, model, budget, best, plain_deed(Deed.LIFT_A_MANHOLE_COVER), 2.5)
    piles = scene.pieces[Feature.HARD_MISSILES] | scene.pieces[Feature.BAMBOO_GROVE]
    if model.beside & piles == 0:
        for i in members(close_to(battle, model, piles, reach - battle.rules.base_cm)):
            at = battle.scenery.pieces[i]
            if within(
                battle.bases,
                seen_enemies(battle, model),
                at.x,
                at.y,
                battle.rules.sticks[Stick.LONG],
            ):
                best = walk_to_piece(battle, model, budget, best, i, 3.0)
    return best
