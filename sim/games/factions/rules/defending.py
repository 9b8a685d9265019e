"""The difficulty that an Attack must match ("Active or Passive Defense")."""

from sim.engine.bitsets import holds
from sim.engine.jit import rare_rule, rule
from sim.games.factions.ai import defenses as player
from sim.games.factions.board.journal import count_use, explain, note, shown, use
from sim.games.factions.log_terms import Defense, Event, Modifier, Roll
from sim.games.factions.referee.defenses import (
    active_guards,
    active_score,
    arm_for,
    beat_pen,
    defends_himself,
    guards_against,
    least_difficulty,
    may_counter,
    passive_defense,
    skill_for,
)
from sim.games.factions.rules.actions import bears_the_pain, spend, turn_to
from sim.games.factions.rules.rolls import check, skill_roll
from sim.games.factions.state import Battle, Character, Order
from sim.games.factions.terms import (
    NOTHING,
    RULE,
    TACTIC,
    WEAPON,
    Action,
    Guard,
    Kind,
    Rule,
    Skill,
    Stance,
    Tactic,
)


@rule
def defend(
    battle: Battle, attacker: Character, defender: Character, order: Order, total: int
) -> tuple[int, bool]:
    """The difficulty, and whether he called a Counterattack. He has seen the Attack's total."""
    kind = attacker.figures.arms[order.arm].kind
    least = least_difficulty(battle, defender, kind)
    guards = guards_against(defender, attacker, order.arm, order.special)
    guards &= ~(1 << Guard.SHIELD if order.ignores_cover else 0)
    if not (defends_himself(battle, defender) and sees_the_danger(battle, defender)):
        guards = 0
    how, guard, difficulty = Defense.LEAST, NOTHING, least
    if guards and kind == Kind.HAND_TO_HAND:
        best, passive = passive_defense(battle, defender, attacker, guards)
        if passive > least:
            how, guard, difficulty = Defense.PASSIVE, best, passive
    pen = battle.book.charts.ranged_defense[kind]
    if defender.kept_from == attacker.id and holds(guards, defender.kept_guard):
        kept = defender.kept + pen + beat_pen(defender, attacker, defender.kept_guard)
        if kept > difficulty:
            how, guard, difficulty = Defense.KEPT, defender.kept_guard, kept
    choices, counters = active_guards(battle, defender, guards), False
    if choices:
        chosen, counters = player.guard(
            battle, defender, attacker, order, total, difficulty, choices
        )
        if chosen != NOTHING:
            if not holds(choices, chosen) or (counters and not may_counter(battle, defender, kind)):
                raise ValueError("a player chose a Defense that the rules do not allow")
            if begin_defense(battle, defender, chosen):
                rolled = _roll_defense(battle, defender, attacker, chosen, counters, pen)
                how, guard, difficulty = Defense.ACTIVE, chosen, max(least, rolled)
    if how == Defense.KEPT:
        count_use(battle, defender, RULE + Rule.KEPT_DEFENSE)
    if guard >= Guard.PARRY:
        count_use(battle, defender, WEAPON + defender.figures.arms[arm_for(defender, guard)].weapon)
    if how == Defense.PASSIVE and battle.log.on:
        explain(battle)
        passive_defense(battle, defender, attacker, 1 << guard)
        battle.explaining = False
    note(battle, Event.DEFENSE, defender.id, guard, how, difficulty)
    return difficulty, counters and how == Defense.ACTIVE


@rule
def sees_the_danger(battle: Battle, defender: Character) -> bool:
    return defender.stance != Stance.IGNORING_COMBAT or _notices(battle, defender)


@rare_rule
def _notices(battle: Battle, defender: Character) -> bool:
    difficulty = battle.book.rulings.notice_danger
    return check(battle, defender, Roll.NOTICE_DANGER, Skill.NOTICE, difficulty) >= 0


@rule
def begin_defense(battle: Battle, defender: Character, guard: int) -> bool:
    """All Out Defense spends no Action on it."""
    battle.activations += 1
    battle.acted |= defender.bit
    count_use(battle, defender, TACTIC + Tactic.ACTIVE_DEFENSE)
    if defender.stance != Stance.ALL_OUT_DEFENSE:
        pace = defender.pace
        spend(battle, defender, Action.DEFEND, skill_for(defender, guard), arm_for(defender, guard))
        defender.pace = pace
    return bears_the_pain(battle, defender)


@rule
def _roll_defense(
    battle: Battle, defender: Character, attacker: Character, guard: int, counters: bool, pen: int
) -> int:
    """He may keep the roll against the same Attacker for the rest of the Round."""
    if counters:
        use(battle, defender, TACTIC + Tactic.COUNTERATTACK)
    explain(battle)
    added = active_score(battle, defender, attacker, guard)
    if counters:
        added += shown(battle, Modifier.COUNTERATTACK, battle.book.rules.counterattack_defense)
    added += shown(battle, Modifier.RANGED_ATTACK, pen)
    total = skill_roll(battle, defender, Roll.DEFENSE, skill_for(defender, guard), added, 0)
    turn_to(battle, defender, attacker)
    defender.kept = total - pen - beat_pen(defender, attacker, guard)
    defender.kept_guard, defender.kept_from = guard, attacker.id
    return total
