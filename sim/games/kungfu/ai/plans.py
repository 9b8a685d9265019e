"""The best use of a model's actions, whatever state it is in."""

from sim.engine.bitsets import count, holds, lowest
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import along, distance, ray_to
from sim.games.kungfu.ai import errands
from sim.games.kungfu.ai.danger import best_refuge
from sim.games.kungfu.ai.fights import best_approach, best_strike, pace
from sim.games.kungfu.ai.intents import Aim, Intent, is_impatient, patience_of
from sim.games.kungfu.ai.shots import best_shot
from sim.games.kungfu.board.odds import habits_of, worth, wound_worth
from sim.games.kungfu.board.placing import has_footing
from sim.games.kungfu.board.roofs import building_at
from sim.games.kungfu.board.sight import seen_enemies
from sim.games.kungfu.board.status import (
    among,
    enemies,
    helpless,
    is_held,
    is_protagonist,
    is_within,
    near,
    ready_guns,
    side_of,
    upright,
)
from sim.games.kungfu.board.wishes import Budget
from sim.games.kungfu.hooks import movement as movement_hooks
from sim.games.kungfu.hooks import powers
from sim.games.kungfu.referee.effects import path_to_prop
from sim.games.kungfu.referee.orders import cuffs_at_hand, foes_to_finish, friends_to_help
from sim.games.kungfu.referee.strides import crawls, may_walk, moves_at_random, reach_of, stick_of
from sim.games.kungfu.referee.stunts import stunt_cost
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import NOBODY, RANGED_WEAPONS, Action, Stick

_POOR_DUEL = 0.6  # Wounds from a whole activation's shooting


@rule
def best_intent(battle: Battle, model: Model, budget: Budget) -> Intent:
    intent = _usual_intent(battle, model, budget)
    if budget.actions == 1 and _is_free_to_go(battle, model):
        intent = _or_refuge(battle, model, intent)
    if battle.scene.on:
        intent = errands.weigh(battle, model, budget, intent)
    if model.powers == 0:
        return intent
    trait, wish = powers.best_power(battle, model, budget, intent.worth / max(budget.actions, 1))
    if trait < 0:
        return intent
    gain = intent.worth + wish.gain
    more = max(gain, intent.with_another)
    return Intent(Action.USE_TRAIT, gain, more, wish.target, trait, wish.effort, wish.x, wish.y)


@rule
def _is_free_to_go(battle: Battle, model: Model) -> bool:
    busy = among(model, battle.now.engaged | battle.now.swords | moves_at_random(battle))
    return not (busy or crawls(model) or model.footing.on_water) and may_walk(battle, model)


@rule
def _or_refuge(battle: Battle, model: Model, usual: Intent) -> Intent:
    if usual.action == Action.MOVE and usual.means != Aim.ADVANCE:
        return usual
    refuge = best_refuge(battle, model, max(usual.worth, 0.0))
    if refuge.action == Action.DONE:
        return usual
    more = max(usual.with_another, refuge.worth)
    return Intent(Action.MOVE, refuge.worth, more, NOBODY, Aim.REACH, 0, refuge.x, refuge.y)


@rule
def _usual_intent(battle: Battle, model: Model, budget: Budget) -> Intent:
    now, actions = battle.now, budget.actions
    dazed = among(model, now.knocked_down | now.transfixed | moves_at_random(battle))
    if dazed or (model.bit | model.shoulders) & (now.handcuffed | now.transfixed):
        intent = _recovery(battle, model, actions)
        if intent.action != Action.DONE or among(model, helpless(battle) | moves_at_random(battle)):
            return intent
    if model.touching:
        return _in_hand_to_hand(battle, model, budget)
    if actions == 0:
        return Intent(Action.DONE)
    armed = ready_guns(model) != 0
    shot = best_shot(battle, model, budget) if armed else Intent(Action.DONE)
    good = shot.worth > habits_of(battle, model).poor_shot * actions
    if is_protagonist(model) and _is_a_stand_off(battle, model, shot, budget):
        return Intent(Action.MOVE, shot.worth, shot.worth, shot.target, Aim.ADVANCE)
    if good and not _has_company(battle, model):
        return shot
    if model.jammed & ~model.barred and not armed:
        repair = _recovery_worth(battle, model)
        return Intent(Action.UNJAM, repair, repair, NOBODY, lowest(model.jammed))
    if not may_walk(battle, model) or (crawls(model) and actions < 2):
        return shot
    if ready_guns(model) and (not budget.may_attack or actions <= budget.haste):
        return _spare_action(battle, model, budget)
    move = _fetch_weapon(battle, model) if model.dropped else Intent(Action.DONE)
    if move.action == Action.DONE:
        move = best_approach(battle, model, budget)
    if shot.worth > 0.0 and (shot.worth >= move.worth or (good and move.means != Aim.CHARGE)):
        return shot
    more = max(shot.with_another, move.with_another)
    return Intent(move.action, move.worth, more, move.target, move.means, 0, move.x, move.y)


@rule
def _is_a_stand_off(battle: Battle, model: Model, shot: Intent, budget: Budget) -> bool:
    """When long shots at a Protagonist are settling nothing, he closes in as he fires."""
    if shot.action != Action.SHOOT or not holds(battle.now.protagonists, shot.target):
        return False
    if enemies(battle, model) & ~battle.now.protagonists and patience_of(battle) > 0.5:
        return False
    if budget.actions < 2 or model.footing.strode or not may_walk(battle, model):
        return False
    target = battle.models[shot.target]
    poor = shot.worth < _POOR_DUEL * wound_worth(battle, model, target) or is_impatient(battle)
    return poor and not is_within(battle, model, target, battle.rules.sticks[Stick.SHORT])


@rule
def _has_company(battle: Battle, model: Model) -> bool:
    """Whether an enemy is one move away who might be better charged than shot."""
    foes = enemies(battle, model) & (-1 if is_protagonist(model) else battle.now.protagonists)
    return near(battle, model, foes, pace(battle, model)) != 0


@rule
def _recovery_worth(battle: Battle, model: Model) -> float:
    """Of getting back into the fight."""
    return side_of(battle, model).policy.recovery_share * model.points


@rare_rule
def _recovery(battle: Battle, model: Model, actions: int) -> Intent:
    gain = _recovery_worth(battle, model)
    if among(model, battle.now.slumped | battle.scene.choking):
        return Intent(Action.DONE)
    if among(model, battle.now.transfixed | moves_at_random(battle)):
        if actions >= 2:
            return Intent(Action.RECOVER, gain, gain)
        return Intent(Action.DONE, 0.0, gain)
    if actions == 0:
        return Intent(Action.DONE)
    stuck = lowest(friends_to_help(battle, model))
    if stuck >= 0:
        gain = _recovery_worth(battle, battle.models[stuck])
        return Intent(Action.HELP, gain, gain, stuck)
    prisoner = lowest(cuffs_at_hand(battle, model))
    if prisoner >= 0:
        gain = _recovery_worth(battle, battle.models[prisoner]) / 3
        return Intent(Action.BREAK_CUFFS, gain, 2 * gain, prisoner)
    if among(model, battle.now.knocked_down & ~battle.now.groggy) and not crawls(model):
        return Intent(Action.STAND_UP, gain, 1.5 * gain)
    return Intent(Action.DONE)


@rule
def _in_hand_to_hand(battle: Battle, model: Model, budget: Budget) -> Intent:
    if (
        model.touching & battle.now.slumped
        and budget.actions
        and foes_to_finish(battle, model) & battle.now.slumped
    ):
        body = battle.models[lowest(foes_to_finish(battle, model) & battle.now.slumped)]
        return Intent(
            Action.FINISH_OFF, worth(battle, model, body), worth(battle, model, body), body.id
        )
    if not budget.may_attack:
        return (
            _throw(battle, model) if model.holding and budget.actions > 0 else Intent(Action.DONE)
        )
    blow = best_strike(battle, model, budget)
    if (
        budget.actions == 2
        and not budget.dash
        and count(model.touching) > 1
        and blow.action == Action.STRIKE
    ):
        # It hits as hard as a powerful blow, and gets him out from among the rest.
        flip = Order(Action.WALL_WALK, blow.target)
        if movement_hooks.is_nimble(battle, model) and stunt_cost(battle, model, flip) == 2:
            return Intent(Action.WALL_WALK, blow.worth, blow.with_another, blow.target)
    outmatched = blow.action == Action.DONE or model.touching & battle.now.protagonists != 0
    if outmatched and movement_hooks.leaves_freely(battle, model):
        away = _slip_away(battle, model, budget, blow)
        if away.action != Action.DONE:
            return away
    if ready_guns(model) and model.touching & upright(battle) & ~model.holding == 0:
        shot = best_shot(battle, model, budget)
        if shot.worth > blow.worth:
            return shot
    return blow


@rare_rule
def _slip_away(battle: Battle, model: Model, budget: Budget, blow: Intent) -> Intent:
    """For a model that can leave for nothing: to easier prey, to shoot, or to safety."""
    if (
        budget.actions == 0
        or budget.dash
        or not may_walk(battle, model)
        or crawls(model)
        or is_impatient(battle)
    ):
        return Intent(Action.DONE)
    elsewhere = best_approach(battle, model, budget)
    if elsewhere.means == Aim.CHARGE and elsewhere.worth > blow.worth:
        return elsewhere
    can_shoot = ready_guns(model) != 0 and budget.actions > 1 + budget.haste
    if blow.action != Action.DONE and not (
        can_shoot and blow.worth < _recovery_worth(battle, model)
    ):
        return Intent(Action.DONE)
    foe = battle.models[lowest(model.touching)]
    back = ray_to(foe.x, foe.y, model.x, model.y)
    x, y = along(back, back.length + battle.rules.sticks[Stick.SHORT] - 1.0)
    if not (can_shoot or blow.with_another <= 0.0) or not has_footing(battle, model, x, y):
        return Intent(Action.DONE)
    gain = max(blow.worth, habits_of(battle, model).advance_worth)
    return Intent(Action.MOVE, gain, gain, NOBODY, Aim.REACH, 0, x, y)


@rare_rule
def _throw(battle: Battle, model: Model) -> Intent:
    captive, reach = battle.models[lowest(model.holding)], battle.rules.sticks[Stick.SHORT]
    into_prop = path_to_prop(battle, captive, model.x, model.y, reach).length > 0.0
    if into_prop and is_held(battle, captive):
        return Intent(Action.THROW, 1.0, 1.0, captive.id)
    return Intent(Action.DONE)


@rare_rule
def _fetch_weapon(battle: Battle, model: Model) -> Intent:
    """Walk to a dropped gun that is close by, if he has no other."""
    weapon = lowest(model.dropped & RANGED_WEAPONS & ~model.barred)
    if weapon < 0 or ready_guns(model) or is_impatient(battle):
        return Intent(Action.DONE)
    x, y = battle.drops[model.id].x[weapon], battle.drops[model.id].y[weapon]
    away = distance(model.x, model.y, x, y)
    if building_at(battle, x, y) != model.roof:
        return Intent(Action.DONE)
    if not battle.rules.base_cm * 0.5 < away <= reach_of(battle, stick_of(model)):
        return Intent(Action.DONE)
    gain = 0.5 * _recovery_worth(battle, model)
    return Intent(Action.MOVE, gain, gain, NOBODY, Aim.REACH, 0, x, y)


@rule
def _spare_action(battle: Battle, model: Model, budget: Budget) -> Intent:
    """For a gunman with no attack to make: finish off a fallen enemy, or go looking for a view."""
    body = lowest(foes_to_finish(battle, model) & ~battle.scene.strangers & ~battle.mind.marked)
    if body >= 0:
        return Intent(Action.FINISH_OFF, 0.5, 0.5, body)
    if budget.haste and (_has_company(battle, model) or seen_enemies(battle, model) == 0):
        move = best_approach(battle, model, budget)
        if move.means == Aim.CHARGE or seen_enemies(battle, model) == 0:
            return move
    return Intent(Action.DONE)
