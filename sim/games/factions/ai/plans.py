"""Choosing an arm and a Target, and whether to close in."""

import math
from enum import auto

from sim.engine.bitsets import holds, lowest, members
from sim.engine.branches import pick, seldom
from sim.engine.codes import Codes
from sim.engine.jit import rule
from sim.games.factions.ai.appraisal import (
    arm_of,
    margin_of,
    preparation,
    rate_at,
    spared_by,
    stride_of,
    worth_at,
)
from sim.games.factions.ai.blasts import explodes, worth_of_splash
from sim.games.factions.ai.melee import best_maneuver
from sim.games.factions.ai.odds import at_most, over
from sim.games.factions.ai.standing import keenness
from sim.games.factions.board.sight import sight_of
from sim.games.factions.board.status import enemies, has_legs, may, policy_of, slot_of
from sim.games.factions.referee.attacks import (
    at_range,
    position,
    range_band,
    readiness,
    sight_along,
    stance_bonus,
)
from sim.games.factions.referee.orders import can_pick_up, may_wield
from sim.games.factions.referee.scores import actions_left, facing, switching
from sim.games.factions.state import Battle, Character, Notes, Sight
from sim.games.factions.terms import (
    FIST,
    GRAPPLING,
    NOBODY,
    NOTHING,
    STANCE,
    TACTIC,
    THROWN,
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
_AT_HAND = 4.0  # metres, within which he thinks of every way to fight in hand to hand
_BARE = 1 << FIST | 1 << GRAPPLING


class Plan(Codes):
    FIGHT = auto()
    CLOSE_IN = auto()
    GO = auto()  # to the place in his notes, and then fight
    RISE = auto()
    TREAT = auto()


@rule
def sprint_of(battle: Battle, character: Character) -> float:
    """The metres that he can cover in a Round."""
    if seldom(not has_legs(character) or character.holder != NOBODY):
        return 0.0
    if may(battle, character, STANCE + Stance.FULL_SPRINT):
        return stride_of(battle, character) * battle.book.rules.sprint_times
    walks = may(battle, character, TACTIC + Tactic.COMBAT_MOVE)
    return stride_of(battle, character) * character.figures.actions[Skill.MOVE] if walks else 0.0


@rule
def restlessness(battle: Battle, character: Character) -> float:
    """1, until Rounds go by in which nobody is hurt."""
    return 1.0 + policy_of(battle, character).impatience * max(0, battle.quiet_rounds - 1)


@rule
def _later(battle: Battle, character: Character, rounds: float) -> float:
    """The share of its worth that an Attack keeps."""
    if not rounds:
        return 1.0
    patience = restlessness(battle, character)
    return patience / (patience + policy_of(battle, character).urgency * rounds)


@rule
def _expected_bonus(battle: Battle, character: Character, kind: int) -> int:
    """Before he has Declared: a shooter expects to go all out."""
    if character.target != NOBODY or not may(battle, character, STANCE + Stance.ALL_OUT_ATTACK):
        return 0
    stance = Stance.HEAVY_ATTACK if kind == Kind.HAND_TO_HAND else Stance.ALL_OUT_ATTACK
    return stance_bonus(battle, stance, kind)


@rule
def _note(
    notes: Notes, best: float, worth: float, number: int, target: int, margin: int, plan: int
) -> float:
    if worth > best:
        notes.arm, notes.target, notes.margin, notes.plan = number, target, margin, plan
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
        stride = stride_of(battle, character)
        moves = min(actions, actions_left(battle, character, Skill.MOVE, NOTHING)) - 1
        if apart <= stride * moves and may(battle, character, TACTIC + Tactic.COMBAT_MOVE):
            delay += math.ceil(apart / stride) / actions
        else:
            delay, plan = max(delay, math.ceil(apart / sprint)), Plan.CLOSE_IN
    share = _later(battle, character, delay) * keenness(battle, character, target)
    if share * at_most(actions) <= best:
        return best
    bare = margin_of(battle, character, target, number)
    margin = bare + _expected_bonus(battle, character, arm.kind)
    worth = worth_at(battle, character, target, number, margin)
    if seldom(number == GRAPPLING):
        worth = max(worth, best_maneuver(battle, character, target, margin)[0])
    worth = (over(worth, actions) + _A_LITTLE) * share
    return _note(character.notes, best, worth, number, target.id, bare, plan)


@rule
def _margin_on(
    battle: Battle, character: Character, target: Character, number: int, sight: Sight
) -> int:
    """The part of the margin that differs between Targets."""
    margin = facing(battle, character, target, True) + battle.book.charts.cover_to_hit[sight.cover]
    return margin + at_range(battle, character, target, number, sight)


@rule
def _best_target(
    battle: Battle, character: Character, number: int, targets: int, added: int
) -> tuple[int, int, float]:
    """His id, the margin, and the worth of an Action. If none is in range, it is the nearest."""
    # Facing and Aim are the same against all but these few.
    marked = character.group | (1 << character.target + 1 | 1 << character.aimed_at + 1) >> 1
    unmarked = switching(battle, character, character.target != NOBODY)
    chosen, its_margin, its_rate, best = NOBODY, 0, 0.0, -1e9
    for i in members(targets):
        target = battle.characters[i]
        keen = keenness(battle, character, target)
        if keen <= best:
            continue
        sight, rate = sight_along(battle, character, target, number), 0.0
        margin = unmarked + battle.book.charts.cover_to_hit[sight.cover]
        margin += sight.range_to_hit + position(battle, target)
        if seldom(marked & target.bit):
            margin = _margin_on(battle, character, target, number, sight)
        if sight.in_range:
            rate = rate_at(battle, character, target, number, added + margin)
        worth = rate * keen - 1e-9 * sight.metres
        # Without a branch, since which is the better cannot be guessed.
        better, best = worth > best, max(best, worth)
        chosen, its_margin = pick(better, i, chosen), pick(better, margin, its_margin)
        its_rate = pick(better, rate, its_rate)
    return chosen, added + its_margin, its_rate


@rule
def _best_for_a_blast(
    battle: Battle, character: Character, number: int, targets: int, added: int
) -> tuple[int, int, float]:
    """As `_best_target`. No keenness is too little, since it may catch several."""
    chosen, its_margin, its_rate, best = NOBODY, 0, 0.0, -1e9
    for i in members(targets):
        target = battle.characters[i]
        sight, rate = sight_along(battle, character, target, number), 0.0
        margin = added + _margin_on(battle, character, target, number, sight)
        if sight.in_range:
            rate = rate_at(battle, character, target, number, margin)
            rate = _with_the_blast(battle, character, target, number, margin, rate)
        worth = rate * keenness(battle, character, target) - 1e-9 * sight.metres
        if worth > best:
            chosen, its_margin, its_rate, best = i, margin, rate, worth
    return chosen, its_margin, its_rate


@rule
def _with_the_blast(
    battle: Battle, character: Character, target: Character, number: int, margin: int, rate: float
) -> float:
    if battle.book.weapons[character.figures.arms[number].weapon].cloud != Cloud.SMOKE:
        return max(0.0, rate + worth_of_splash(battle, character, target, number, margin))
    # Smoke hinders both, so it pays only if the enemy's fire is the worse.
    if battle.smoke or target.figures.arms[arm_of(target)].kind == Kind.HAND_TO_HAND:
        return 0.0
    to_hit, cover = battle.book.charts.cover_to_hit, sight_of(battle, target, character).cover
    spared = spared_by(battle, target, character, to_hit[Cover.TOTAL] - to_hit[cover])
    return policy_of(battle, character).smoking * spared


@rule
def _at_range(
    battle: Battle,
    character: Character,
    number: int,
    targets: int,
    actions: int,
    delay: float,
    best: float,
) -> float:
    """He thinks of closing in only with the first arm that is of any use."""
    arm, first = character.figures.arms[number], best < policy_of(battle, character).contentment
    shots = 1 if arm.rounds == 1 else actions
    shots = min(shots, (actions + 1 + arm.ready) // (1 + arm.ready)) if arm.ready else shots
    bonus = _expected_bonus(battle, character, arm.kind)
    added = readiness(battle, character, number) + bonus - battle.book.rules.ranged_difficulty
    if seldom(explodes(arm)):
        chosen, margin, rate = _best_for_a_blast(battle, character, number, targets, added)
    else:
        chosen, margin, rate = _best_target(battle, character, number, targets, added)
    if not (rate or first):
        return best
    target, bare = battle.characters[chosen], margin - bonus
    share = keenness(battle, character, target) * _thrift(battle, character, number)
    worth = over(rate, shots) * share * _later(battle, character, delay)
    best = _note(character.notes, best, worth, number, chosen, bare, Plan.FIGHT)
    bound = share * at_most(shots)
    if not first or bound * _later(battle, character, 1.0) <= best:
        return best
    metres, to_hit = sight_of(battle, character, target).metres, battle.book.charts.range_to_hit
    sprint, band = sprint_of(battle, character), range_band(arm, metres)
    for closer in range(band if sprint else -1, -1, -1):
        if arm.least_range < arm.ranges[closer] < metres and arm.ranges[closer] <= arm.reach:
            rounds = max(delay, math.ceil((metres - arm.ranges[closer]) / sprint))
            later = _later(battle, character, rounds)
            if bound * later <= best:
                break
            rate = rate_at(
                battle, character, target, number, margin + to_hit[closer] - to_hit[band]
            )
            worth = (over(rate, shots) + _A_LITTLE * (Range.MAX - closer)) * share * later
            best = _note(character.notes, best, worth, number, chosen, bare, Plan.CLOSE_IN)
    return best


@rule
def _thrift(battle: Battle, character: Character, number: int) -> float:
    """The share of its worth that is left, for what he uses up and what he puts away."""
    arm, policy, slot = (
        character.figures.arms[number],
        policy_of(battle, character),
        slot_of(number),
    )
    swaps = character.held != slot and character.held == arm_of(character)
    share = 1.0 - policy.swapping if swaps else 1.0
    if arm.rounds > 1 or arm.kind == Kind.BOW:
        return share
    kept = (
        arm.kind == Kind.THROWN and character.numbers[slot] == 1 and character.carried == 1 << slot
    )
    return share * (1.0 - policy.grenade_cost) * (_LAST_ONE if kept else 1.0)


@rule
def _try_arm(battle: Battle, character: Character, number: int, targets: int, best: float) -> float:
    arm = character.figures.arms[number]
    actions = actions_left(battle, character, arm.skill, number)
    needed = preparation(battle, character, number)
    if actions <= 0 or needed == NOTHING or not may_wield(battle, character, number):
        return best
    if seldom(slot_of(number) == character.dropped != NOTHING) and not can_pick_up(
        battle, character
    ):
        return best
    needed -= 1 if character.free else 0
    delay = needed / actions if needed > 0 else 0.0
    if arm.kind != Kind.HAND_TO_HAND:
        return _at_range(battle, character, number, targets, actions, delay, best)
    for i in members(targets):
        best = _in_hand_to_hand(
            battle, character, battle.characters[i], number, actions, delay, best
        )
    return best


@rule
def _other_arms(
    battle: Battle, character: Character, first: int, metres: float, best: float
) -> int:
    """Those worth a thought, with the nearest enemy so far off and a plan that is so good."""
    figures = character.figures
    arms = figures.arm_set & (character.carried | character.carried << THROWN | _BARE)
    if metres <= _AT_HAND:
        return arms & ~(1 << first)
    close, arms = arms & ~figures.ranged_set, arms & figures.ranged_set & ~(1 << first)
    content = best >= policy_of(battle, character).contentment
    for number in members(arms if content else 0):
        arms &= ~(1 << number if metres > figures.arms[number].reach else 0)
    close &= ~(0 if figures.shield == NOTHING else 1 << figures.shield)
    dots = character.sheet.dots
    trained = 1 << FIST if dots[Skill.STRIKE] >= dots[Skill.GRAPPLE] else 1 << GRAPPLING
    number = lowest(close & ~_BARE | trained)
    keen = not content or dots[figures.arms[number].skill] > 0
    return arms | 1 << number if keen and number != first else arms


@rule
def make_plan(battle: Battle, character: Character) -> float:
    """Into his notes, with no Target if he can do nothing. Gives the worth of his Round.

    The weapon in his hand is tried on every enemy, and the others on its Target and the nearest.
    """
    targets, first = enemies(battle, character) & battle.up, arm_of(character)
    character.notes.target = NOBODY
    nearest, least = 0, 1e18
    for i in members(targets):
        dx, dy = battle.characters[i].x - character.x, battle.characters[i].y - character.y
        if dx * dx + dy * dy < least:
            nearest, least = i, dx * dx + dy * dy
    least = math.sqrt(least)
    best, number, arms = 0.0, first, 0
    while number != NOTHING:
        best = _try_arm(battle, character, number, targets, best)
        if number == first:
            arms = _other_arms(battle, character, first, least, best)
        number, arms = lowest(arms), arms & arms - 1
        targets = 1 << nearest | (0 if character.holder == NOBODY else 1 << character.holder)
        ranged = number != NOTHING and holds(character.figures.ranged_set, number)
        if character.notes.target != NOBODY and (ranged or least <= _AT_HAND):
            targets |= 1 << character.notes.target
    return best
