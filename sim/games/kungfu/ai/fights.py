"""Whom to strike, how hard, and whom to charge."""

from sim.engine.bitsets import count, holds, members
from sim.engine.jit import rule
from sim.games.kungfu.ai import objectives
from sim.games.kungfu.ai.intents import Aim, Intent, is_impatient
from sim.games.kungfu.ai.moves import STAND_OFF_CM
from sim.games.kungfu.board.chi import chi_of
from sim.games.kungfu.board.odds import chance, habits_of, harm, urgency, worth
from sim.games.kungfu.board.sight import seen_enemies
from sim.games.kungfu.board.status import (
    among,
    closest_to,
    enemies,
    gap,
    helpless,
    is_protagonist,
    is_within,
    most_effort,
    near,
    ready_guns,
    side_of,
)
from sim.games.kungfu.board.wishes import Budget
from sim.games.kungfu.hooks import combat as combat_hooks
from sim.games.kungfu.hooks import movement as movement_hooks
from sim.games.kungfu.referee.melee import melee_bonuses
from sim.games.kungfu.referee.orders import foes_at_hand, may_attack_again
from sim.games.kungfu.referee.strides import can_leap, leap_reach, reach_of, stick_of
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import FIREARMS, Action, Blow, Stick

_LEAST = 0.1  # the worth of what is done for want of anything better


@rule
def lead_over(battle: Battle, model: Model, foe: Model) -> int:
    offence, defence = melee_bonuses(battle, Attack(Blow.STRIKE, model.id, foe.id), False)
    return model.c + offence - foe.c - defence


@rule
def exchange_worth(battle: Battle, model: Model, foe: Model, lead: int) -> float:
    """What an attack gains, less what it risks."""
    if among(foe, helpless(battle)):
        return harm(battle, model, foe, lead, 0)
    gain = _loss(battle, model, model, foe, lead) * urgency(battle, foe)
    care = habits_of(battle, model).self_preservation
    return gain - care * _loss(battle, model, foe, model, -lead)


@rule
def _loss(battle: Battle, judge: Model, winner: Model, loser: Model, lead: int) -> float:
    loss = harm(battle, judge, loser, lead, 1 if battle.rulings.melee_ties_hurt else 0)
    if is_protagonist(loser):
        risk = combat_hooks.risk_of_contact(battle, winner, loser)
        loss += (
            chance(lead, 1)
            * worth(battle, judge, loser)
            * risk
            * side_of(battle, judge).policy.wariness
            * (0.5 if chi_of(battle, loser) else 1.0)
        )
    return loss


@rule
def best_strike(battle: Battle, model: Model, budget: Budget) -> Intent:
    """For a model in hand-to-hand."""
    best, actions, dash = Intent(Action.DONE), budget.actions, budget.dash
    foes = foes_at_hand(battle, model)
    if battle.scene.on:
        foes &= ~objectives.spared_in_melee(battle, model)
    eager = habits_of(battle, model).eagerness
    floor, more = -1e9 if is_impatient(battle) else 0.0, 0.0
    for i in members(foes):
        foe, usable = battle.models[i], actions + (1 if holds(dash, i) else 0)
        if usable == 0:
            continue
        lead = lead_over(battle, model, foe)
        effort, gain = _blow(battle, model, foe, lead, usable, foes & ~foe.bit != 0)
        gain += eager
        if budget.foresee:
            best_lead = lead + most_effort(battle, model)
            more = max(more, exchange_worth(battle, model, foe, best_lead) + eager)
        if gain > floor:
            best, floor = Intent(Action.STRIKE, gain, gain, i, -1, effort), gain
    gain = max(best.worth, _LEAST) if best.action == Action.STRIKE else 0.0
    return Intent(best.action, gain, max(more, gain), best.target, -1, best.effort)


@rule
def _blow(
    battle: Battle, model: Model, foe: Model, lead: int, actions: int, others: bool
) -> tuple[int, float]:
    """How many extra actions to put into the attack, and the worth of all of the actions."""
    most = min(actions - 1, most_effort(battle, model))
    if most == 0 or not may_attack_again(battle, model):
        return most, exchange_worth(battle, model, foe, lead + most)
    plain = exchange_worth(battle, model, foe, lead)
    # An action kept back buys another blow, or else a step towards the next enemy.
    policy = side_of(battle, model).policy
    share = policy.kept_in_a_crowd if others else policy.kept_for_a_step
    if is_protagonist(foe):
        share = policy.kept_in_a_duel if chi_of(battle, foe) else policy.kept_against_no_chi
    kept = max(plain, 0.0) * share
    best, best_worth = 0, plain + most * kept
    for effort in range(1, most + 1):
        gain = exchange_worth(battle, model, foe, lead + effort) + (most - effort) * kept
        if gain > best_worth:
            best, best_worth = effort, gain
    return best, best_worth


@rule
def pace(battle: Battle, model: Model) -> float:
    """How far one action carries the model, leaping if that is free."""
    if movement_hooks.leaps_for_nothing(battle, model, False) and can_leap(battle, model):
        return leap_reach(battle, model)
    return reach_of(battle, stick_of(model))


@rule
def best_approach(battle: Battle, model: Model, budget: Budget) -> Intent:
    """Charge an enemy that is in reach but not in contact, or else head for one."""
    habits, actions = habits_of(battle, model), budget.actions
    foes = enemies(battle, model) & ~combat_hooks.untouchable(battle, model) & ~model.touching
    if battle.scene.on:
        foes = objectives.worth_seeking(battle, model, foes)
    if foes == 0:
        return Intent(Action.DONE)
    quarry = _quarry(battle, model, foes)
    if battle.scene.on:
        quarry = objectives.quarry(battle, model, foes, quarry)
    target, aim, best = quarry, Aim.ADVANCE, habits.advance_worth * actions
    more, step = best + habits.advance_worth, pace(battle, model)
    if _has_arrived(battle, model, battle.models[quarry]):
        best = more = 0.0
    foreseen = actions + (1 if budget.foresee else 0)
    # A gunman who is two moves off does better to close the range and shoot.
    furthest = 1 if ready_guns(model) & FIREARMS and not is_protagonist(model) else foreseen
    for i in members(_chargeable(battle, model, foes, quarry, step, min(furthest, foreseen))):
        foe = battle.models[i]
        moves = 1
        while not is_within(battle, model, foe, moves * step):
            moves += 1
        moves += 0 if among(foe, seen_enemies(battle, model)) else 1
        lead = lead_over(battle, model, foe)
        if budget.foresee and moves <= foreseen:
            more = max(more, _charge_worth(battle, model, foe, lead, foreseen - moves, True))
        if moves <= actions:
            gain = _charge_worth(battle, model, foe, lead, actions - moves, budget.may_attack)
            if gain > best or (i == target and _must_close(battle, model, foe, gain)):
                target, aim, best = i, Aim.CHARGE, max(gain, best, _LEAST)
    if best == 0.0:
        return Intent(Action.DONE, 0.0, more)
    return Intent(Action.MOVE, best, max(more, best), target, aim)


@rule
def _has_arrived(battle: Battle, model: Model, foe: Model) -> bool:
    """Whether he is as close as an advance would bring him."""
    close = is_within(battle, model, foe, STAND_OFF_CM + 1.0) and model.roof == foe.roof
    return close and among(foe, seen_enemies(battle, model)) and not is_impatient(battle)


@rule
def _quarry(battle: Battle, model: Model, foes: int) -> int:
    """The closest Extra, unless a Protagonist draws him more."""
    heroes = foes & battle.now.protagonists
    if heroes == 0 or heroes == foes:
        return closest_to(battle, model, foes)
    hero = battle.models[closest_to(battle, model, heroes)]
    extra = battle.models[closest_to(battle, model, foes & ~heroes)]
    habits = habits_of(battle, model)
    pull = habits.pull_of_the_weak if among(hero, _weak(battle)) else habits.pull_of_protagonists
    if combat_hooks.risk_of_contact(battle, model, hero) > 0.0:
        pull += habits.pull_with_cuffs_or_poison
    pull += habits.pull_of_a_duel if hero.touching & battle.now.protagonists else 0.0
    return hero.id if gap(battle, model, hero) < pull * gap(battle, model, extra) else extra.id


@rule
def _chargeable(
    battle: Battle, model: Model, foes: int, quarry: int, step: float, moves: int
) -> int:
    """The few enemies in reach who are worth weighing: the closest, and any Protagonist."""
    # An enemy out of sight is round a corner, which takes a move more.
    close = near(battle, model, foes & seen_enemies(battle, model), moves * step)
    if moves > 1:
        close |= near(battle, model, foes, (moves - 1) * step)
    chosen = close & (1 << quarry | battle.now.protagonists)
    if close & ~chosen:
        chosen |= 1 << closest_to(battle, model, close & ~chosen)
    return chosen


@rule
def _weak(battle: Battle) -> int:
    return battle.now.staggering | battle.now.knocked_down | helpless(battle)


@rule
def _must_close(battle: Battle, model: Model, foe: Model, gain: float) -> bool:
    """Whether to go in although the charge is worth little, since stopping short is worth less."""
    if ready_guns(model) == 0:
        return gain > -habits_of(battle, model).recklessness or is_impatient(battle)
    close = is_within(battle, model, foe, battle.rules.sticks[Stick.SHORT])
    return close and (gain > 0.0 or is_impatient(battle))


@rule
def _charge_worth(
    battle: Battle, model: Model, foe: Model, lead: int, spare: int, may_strike: bool
) -> float:
    """`spare` is the actions left on arrival."""
    habits = habits_of(battle, model)
    contact = habits.contact_worth
    if ready_guns(foe) and not foe.touching:
        contact += habits.pin_a_protagonist if is_protagonist(foe) else habits.pin_worth
    if foe.touching & battle.now.protagonists and count(foe.touching) == 1:
        contact += habits.back_up_a_protagonist if is_protagonist(foe) else 0.0  # to outnumber him
    elif foe.touching and not is_protagonist(foe):
        contact += habits.gang_up
    if seen_enemies(battle, model) & battle.now.gunmen & ~(battle.now.engaged | foe.bit):
        contact += habits.shelter_in_a_fight  # few may fire into hand-to-hand
    spare += 1 if movement_hooks.strikes_on_arrival(battle, model, foe) else 0
    if spare == 0 or not may_strike:
        # He will have the first blow, and may put an extra action into it.
        contact -= habits.dread_of_the_first_blow if is_protagonist(foe) else 0.0
        return contact + habits.waiting_share * exchange_worth(battle, model, foe, lead)
    return contact + _blow(battle, model, foe, lead, spare, False)[1]
