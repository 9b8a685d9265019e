"""Choosing an arm and a Target, and whether to close in."""

import math
from enum import auto

from sim.engine.bitsets import holds, members
from sim.engine.codes import Codes
from sim.engine.jit import rule
from sim.games.factions.ai.appraisal import (
    arm_of,
    danger_from,
    margin_of,
    preparation,
    rate_at,
    stride_of,
    worth_at,
)
from sim.games.factions.ai.melee import best_maneuver
from sim.games.factions.ai.odds import over
from sim.games.factions.board.sight import sight_of
from sim.games.factions.board.status import enemies, has_legs, may, policy_of, slot_of
from sim.games.factions.referee.attacks import in_range, range_band, stance_bonus
from sim.games.factions.referee.orders import can_pick_up, has_arm, may_wield
from sim.games.factions.referee.scores import actions_left
from sim.games.factions.state import Battle, Character
from sim.games.factions.terms import (
    FIST,
    GRAPPLING,
    NOBODY,
    NOTHING,
    STANCE,
    TACTIC,
    Cloud,
    Cover,
    Kind,
    Range,
    Skill,
    Stance,
    Tactic,
)

_A_LITTLE = 1e-4  # so that of hopeless Attacks he still picks the nearest and the quickest
_LAST_ONE = 0.3  # of the worth of throwing a weapon that he would rather have kept


class Plan(Codes):
    FIGHT = auto()
    CLOSE_IN = auto()
    GO = auto()  # to the place in his notes, and then fight
    RISE = auto()
    TREAT = auto()


@rule
def sprint_of(battle: Battle, character: Character) -> float:
    """The metres that he can cover in a Round."""
    if not has_legs(character) or character.holder != NOBODY:
        return 0.0
    if may(battle, character, STANCE + Stance.FULL_SPRINT):
        return stride_of(battle, character) * battle.book.rules.sprint_times
    walks = may(battle, character, TACTIC + Tactic.COMBAT_MOVE)
    return stride_of(battle, character) * character.figures.actions[Skill.MOVE] if walks else 0.0


@rule
def _later(battle: Battle, character: Character, rounds: float) -> float:
    urgency = policy_of(battle, character).urgency
    return 1.0 / (1.0 + urgency * rounds / (1.0 + restlessness(battle, character)))


@rule
def restlessness(battle: Battle, character: Character) -> float:
    return policy_of(battle, character).impatience * max(0, battle.quiet_rounds - 1)


@rule
def expected_bonus(battle: Battle, character: Character, kind: int) -> int:
    """Before he has Declared: a shooter expects to go all out."""
    if character.target != NOBODY or not may(battle, character, STANCE + Stance.ALL_OUT_ATTACK):
        return 0
    stance = Stance.HEAVY_ATTACK if kind == Kind.HAND_TO_HAND else Stance.ALL_OUT_ATTACK
    return stance_bonus(battle, stance, kind)


@rule
def _keenness(battle: Battle, character: Character, target: Character) -> float:
    """Less for one who is already crippled, or whom his friends will see to."""
    crippled = max(0.25, 1.0 + policy_of(battle, character).danger_worth * target.pen)
    return crippled * (1.0 - target.notes.claimed if character.target == NOBODY else 1.0)


@rule
def _note(
    character: Character, best: float, worth: float, number: int, target: int, plan: int
) -> float:
    if worth > best:
        character.notes.arm, character.notes.target, character.notes.plan = number, target, plan
    return max(best, worth)


@rule
def _in_hand_to_hand(
    battle: Battle,
    character: Character,
    target: Character,
    number: int,
    actions: int,
    delay: float,
    best: float,
) -> float:
    arm, plan = character.figures.arms[number], Plan.FIGHT
    apart = sight_of(battle, character, target).metres - arm.reach - battle.book.rules.step
    if apart > 0.0:
        sprint = sprint_of(battle, character)
        if not sprint:
            return best
        walks = math.ceil(apart / stride_of(battle, character))
        moves = min(actions, actions_left(battle, character, Skill.MOVE, NOTHING))
        if walks < moves and may(battle, character, TACTIC + Tactic.COMBAT_MOVE):
            delay += walks / actions
        else:
            delay, plan = max(delay, math.ceil(apart / sprint)), Plan.CLOSE_IN
    share = _later(battle, character, delay) * _keenness(battle, character, target)
    if share * over(1.0, actions) <= best:
        return best
    margin = margin_of(battle, character, target, number) + expected_bonus(
        battle, character, arm.kind
    )
    worth = worth_at(battle, character, target, number, margin)
    if number == GRAPPLING:
        worth = max(worth, best_maneuver(battle, character, target, margin)[0])
    worth = (over(worth, actions) + _A_LITTLE) * share
    return _note(character, best, worth, number, target.id, plan)


@rule
def _at_range(
    battle: Battle,
    character: Character,
    target: Character,
    number: int,
    actions: int,
    delay: float,
    best: float,
) -> float:
    arm, metres = character.figures.arms[number], sight_of(battle, character, target).metres
    share = _keenness(battle, character, target) * _thrift(battle, character, number)
    shots = (
        1 if arm.rounds == 1 else max(1, min(actions, (actions + 1 + arm.ready) // (1 + arm.ready)))
    )
    bound = share * (over(1.0, shots) if not arm.area and arm.kind != Kind.GRENADE else 99.0)
    if bound * _later(battle, character, delay) <= best or metres < arm.least_range:
        return best
    margin = margin_of(battle, character, target, number) + expected_bonus(
        battle, character, arm.kind
    )
    band = range_band(arm, metres)
    if in_range(arm, metres):
        rate = rate_at(battle, character, target, number, margin)
        if arm.kind == Kind.GRENADE and battle.book.weapons[arm.weapon].cloud == Cloud.SMOKE:
            rate = _of_smoke(battle, character, target)
        worth = over(rate, shots) * share * _later(battle, character, delay)
        best = _note(character, best, worth, number, target.id, Plan.FIGHT)
    if bound * _later(battle, character, max(1.0, delay)) <= best:
        return best
    sprint, to_hit = sprint_of(battle, character), battle.book.charts.range_to_hit
    for closer in range(band - (1 if in_range(arm, metres) else 0) if sprint else -1, -1, -1):
        if arm.ranges[closer] > arm.least_range and arm.ranges[closer] <= arm.reach:
            rounds = max(delay, math.ceil((metres - arm.ranges[closer]) / sprint))
            later = _later(battle, character, rounds)
            if bound * later <= best:
                break
            rate = rate_at(
                battle, character, target, number, margin + to_hit[closer] - to_hit[band]
            )
            worth = (over(rate, shots) + _A_LITTLE * (Range.MAX - closer)) * share * later
            best = _note(character, best, worth, number, target.id, Plan.CLOSE_IN)
    return best


@rule
def _thrift(battle: Battle, character: Character, number: int) -> float:
    """The share of its worth that is left, for what he uses up."""
    arm = character.figures.arms[number]
    if arm.reload or arm.rounds > 1:
        return 1.0
    share = 1.0 - policy_of(battle, character).grenade_cost
    kept = arm.kind == Kind.THROWN and character.numbers[slot_of(number)] == 1
    return share * (_LAST_ONE if kept and character.carried == 1 << slot_of(number) else 1.0)


@rule
def _of_smoke(battle: Battle, character: Character, target: Character) -> float:
    """It hinders both, so it pays only if the enemy's fire is the worse."""
    cover = sight_of(battle, target, character).cover
    if battle.smoke or target.figures.arms[arm_of(target)].kind == Kind.HAND_TO_HAND:
        return 0.0
    to_hit = battle.book.charts.cover_to_hit
    smoked = danger_from(battle, target, character, to_hit[Cover.TOTAL] - to_hit[cover])
    return policy_of(battle, character).smoking * (
        danger_from(battle, target, character, 0) - smoked
    )


@rule
def _try_arm(battle: Battle, character: Character, number: int, targets: int, best: float) -> float:
    arm = character.figures.arms[number]
    actions = actions_left(battle, character, arm.skill, number)
    needed = preparation(battle, character, number)
    if actions <= 0 or needed == NOTHING or not may_wield(battle, character, number):
        return best
    if slot_of(number) == character.dropped != NOTHING and not can_pick_up(battle, character):
        return best
    delay = max(0, needed - (1 if character.free else 0)) / actions
    for i in members(targets):
        target = battle.characters[i]
        if arm.kind == Kind.HAND_TO_HAND:
            best = _in_hand_to_hand(battle, character, target, number, actions, delay, best)
        else:
            best = _at_range(battle, character, target, number, actions, delay, best)
    return best


@rule
def make_plan(battle: Battle, character: Character) -> float:
    """Into his notes, with no Target if he can do nothing. Gives the worth of his Round.

    The weapon in his hand is tried on every enemy, and the others on its Target and the nearest.
    """
    targets, first = enemies(battle, character) & battle.up, arm_of(character)
    character.notes.target = NOBODY
    best = _try_arm(battle, character, first, targets, 0.0)
    nearest, least = 0, 1e9
    for i in members(targets):
        metres = sight_of(battle, character, battle.characters[i]).metres
        if metres < least:
            nearest, least = i, metres
    few = 1 << nearest | (0 if character.notes.target == NOBODY else 1 << character.notes.target)
    few |= 0 if character.holder == NOBODY else 1 << character.holder
    arms = character.figures.arm_set & ~(1 << first)
    if least > 4.0 and best > _later(battle, character, 0.3):
        arms &= ~(1 << FIST | 1 << GRAPPLING)
    for number in members(arms):
        if has_arm(character, number):
            close = not holds(character.figures.ranged_set, number) and least > 4.0
            best = _try_arm(battle, character, number, 1 << nearest if close else few, best)
    return best
