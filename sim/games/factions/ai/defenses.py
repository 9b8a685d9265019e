"""Whether to spend an Action on Defense, having seen the Attack's total."""

from sim.engine.bitsets import members
from sim.engine.jit import rare_rule, rule
from sim.games.factions.ai.appraisal import margin_of, worth_at
from sim.games.factions.ai.odds import chance
from sim.games.factions.ai.threats import threat_of
from sim.games.factions.ai.whims import one_of, whim
from sim.games.factions.board.status import among, policy_of
from sim.games.factions.referee.attacks import accuracy_of
from sim.games.factions.referee.defenses import (
    active_score,
    arm_for,
    least_difficulty,
    may_counter,
    skill_for,
)
from sim.games.factions.referee.orders import reaches
from sim.games.factions.referee.scores import actions_left
from sim.games.factions.state import Battle, Character, Order
from sim.games.factions.terms import (
    ACCURACIES,
    FIST,
    HARMFUL_SPECIALS,
    NOTHING,
    Accuracy,
    Guard,
    Kind,
    Skill,
    Special,
    Stance,
)

_NOT_WORTH_A_ROLL = 0.01
_WHEN_ATTACKING = 0.15  # one who Declared an Attack has better uses for his Actions
_OF_A_TRICK, _OF_A_SPRAY_SUCCESS = 0.08, 0.04


@rule
def blade_of(character: Character) -> int:
    """The arm that he would Counterattack with."""
    held = character.held
    armed = held != NOTHING and character.figures.arms[held].kind == Kind.HAND_TO_HAND
    return held if armed else FIST


@rule
def _self_regard(battle: Battle, defender: Character) -> float:
    return policy_of(battle, defender).defending * (1.0 if defender.defends else _WHEN_ATTACKING)


@rule
def _cost_of_action(battle: Battle, defender: Character, skill: int) -> float:
    spare = defender.stance == Stance.ALL_OUT_DEFENSE or not among(defender, battle.queue)
    set_aside = defender.owed == skill and defender.declaration.arm == NOTHING
    return 0.0 if spare or set_aside else defender.notes.worth


@rule
def _harm_of(
    battle: Battle, attacker: Character, defender: Character, order: Order, margin: int
) -> float:
    arm = attacker.figures.arms[order.arm]
    accuracy = accuracy_of(battle, arm, margin, order.special, order.extra)
    if accuracy == NOTHING:
        return 0.0
    if not HARMFUL_SPECIALS >> order.special & 1:
        return _OF_A_TRICK * (2 + accuracy)
    threat = threat_of(battle, attacker, defender, order.arm)
    if order.special == Special.CALLED_SHOT or order.special == Special.LIMB_BREAK:
        return threat.called[order.fire * ACCURACIES + accuracy]
    if order.special == Special.KNOCK_OUT:
        return threat.knocked[accuracy]
    return threat.harm[order.fire * ACCURACIES + accuracy]


@rule
def _harm_after(
    battle: Battle,
    attacker: Character,
    defender: Character,
    order: Order,
    skill: int,
    gap: int,
    most: int,
) -> float:
    """Expected, if the Attack is `gap` ahead of his roll before the dice, and at `most` ahead."""
    total, before = 0.0, 0.0
    for accuracy in range(Accuracy.CRITICAL_HIT + 1):
        margin = battle.book.charts.accuracy_from[accuracy]
        if margin <= most:
            harm = _harm_of(battle, attacker, defender, order, margin)
            total += (harm - before) * (1.0 - chance(battle, defender, skill, margin - gap - 1))
            before = harm
    return total


@rule
def guard(
    battle: Battle,
    defender: Character,
    attacker: Character,
    order: Order,
    total: int,
    difficulty: int,
    choices: int,
) -> tuple[int, bool]:
    """A Guard or NOTHING, and whether he calls a Counterattack."""
    kind, policy = attacker.figures.arms[order.arm].kind, policy_of(battle, defender)
    if policy.random:
        counters = may_counter(battle, defender, kind) and whim(battle, defender, 3) == 0
        return (
            one_of(battle, defender, choices) if whim(battle, defender, 2) else NOTHING
        ), counters
    harm = _harm_of(battle, attacker, defender, order, total - difficulty)
    riposte = (
        _of_riposte(battle, defender, attacker) if may_counter(battle, defender, kind) else 0.0
    )
    chosen, counters, best = NOTHING, False, _NOT_WORTH_A_ROLL
    most, rules = total - least_difficulty(battle, defender, kind), battle.book.rules
    for each in members(choices if harm or riposte else 0):
        skill = skill_for(defender, each)
        gap = (
            total
            - active_score(battle, defender, attacker, each)
            - battle.book.charts.ranged_defense[kind]
        )
        cost = _cost_of_action(battle, defender, skill)
        spared = harm - _harm_after(battle, attacker, defender, order, skill, gap, most)
        if _self_regard(battle, defender) * spared - cost > best:
            chosen, counters, best = each, False, _self_regard(battle, defender) * spared - cost
        if riposte and actions_left(battle, defender, skill, arm_for(defender, each)) >= 2:
            gap -= rules.counterattack_defense
            spared = harm - _harm_after(battle, attacker, defender, order, skill, gap, most)
            earned = 1.0 if most < 0 else chance(battle, defender, skill, -gap - 1)
            worth = _self_regard(battle, defender) * spared - cost + earned * (riposte - cost)
            if worth > best:
                chosen, counters, best = each, True, worth
    return chosen, counters


@rule
def _of_riposte(battle: Battle, defender: Character, attacker: Character) -> float:
    number = blade_of(defender)
    skill = defender.figures.arms[number].skill
    if actions_left(battle, defender, skill, number) < 1 or not reaches(
        battle, defender, attacker, number
    ):
        return 0.0
    margin = margin_of(battle, defender, attacker, number) + battle.book.rules.counterattack
    return policy_of(battle, defender).countering * worth_at(
        battle, defender, attacker, number, margin
    )


@rare_rule
def dodges_spray(battle: Battle, victim: Character, attacker: Character, faced: int) -> bool:
    policy = policy_of(battle, victim)
    if policy.random:
        return whim(battle, victim, 2) == 1
    margin = (
        active_score(battle, victim, attacker, Guard.DODGE) - battle.book.rules.area_spray_dodge
    )
    saved = 0.0
    for successes in range(1, faced + 1):
        saved += _OF_A_SPRAY_SUCCESS * chance(battle, victim, Skill.DODGE, margin - successes)
    return _self_regard(battle, victim) * saved > _NOT_WORTH_A_ROLL + _cost_of_action(
        battle, victim, Skill.DODGE
    )
