"""What a Defender may do, and what it scores ("Active or Passive Defense")."""

from sim.engine.bitsets import bits, holds, members
from sim.engine.jit import rule
from sim.games.factions.board.journal import shown
from sim.games.factions.board.status import among, may
from sim.games.factions.log_terms import Modifier
from sim.games.factions.referee.scores import actions_left, armed_score, facing, footing, score
from sim.games.factions.state import Battle, Character
from sim.games.factions.terms import (
    GRAPPLING,
    NOTHING,
    PARRYING_SKILLS,
    TACTIC,
    Guard,
    Kind,
    Skill,
    Special,
    Stance,
    Tactic,
)

WITH_A_WEAPON = bits(Guard.PARRY, Guard.SHIELD)


@rule
def arm_for(defender: Character, guard: int) -> int:
    if guard == Guard.PARRY:
        return defender.held
    if guard == Guard.SHIELD:
        return defender.figures.shield
    return GRAPPLING if guard == Guard.GRAPPLE else NOTHING


@rule
def skill_for(defender: Character, guard: int) -> int:
    if guard <= Guard.BLOCK:
        return Skill.DODGE if guard == Guard.DODGE else Skill.BLOCK
    return defender.figures.arms[arm_for(defender, guard)].skill


@rule
def guards_against(defender: Character, attacker: Character, number: int, special: int) -> int:
    """ "Skills for Declaration" and "Defending Against Ranged Attacks"."""
    if special == Special.ESCAPE_GRAPPLE:
        return 1 << Guard.GRAPPLE
    arm, guards = attacker.figures.arms[number], 1 << Guard.DODGE
    if defender.figures.shield != NOTHING:
        guards |= 1 << Guard.SHIELD
    if arm.kind > Kind.THROWN:
        return guards
    if defender.held != NOTHING and holds(PARRYING_SKILLS, skill_for(defender, Guard.PARRY)):
        guards |= 1 << Guard.PARRY
    if arm.skill == Skill.STRIKE or arm.skill == Skill.GRAPPLE:
        guards |= 1 << Guard.BLOCK
    return guards | 1 << Guard.GRAPPLE if arm.skill == Skill.GRAPPLE else guards


@rule
def least_difficulty(battle: Battle, defender: Character, kind: int) -> int:
    rules = battle.book.rules
    if kind != Kind.HAND_TO_HAND:
        return rules.ranged_difficulty
    sprints = defender.stance == Stance.FULL_SPRINT and among(defender, battle.up)
    return rules.sprinter_difficulty if sprints else rules.hand_to_hand_difficulty


@rule
def beat_pen(defender: Character, attacker: Character, guard: int) -> int:
    beaten = attacker.feinted == defender.id and holds(WITH_A_WEAPON, guard)
    return -attacker.beat if beaten else 0


@rule
def _own_score(battle: Battle, defender: Character, attacker: Character, guard: int) -> int:
    if not holds(WITH_A_WEAPON, guard):
        return score(battle, defender, skill_for(defender, guard))
    total = armed_score(battle, defender, arm_for(defender, guard))
    return total + shown(battle, Modifier.BEAT_ATTACK, beat_pen(defender, attacker, guard))


@rule
def stance_pen(battle: Battle, stance: int, passive: bool) -> int:
    rules = battle.book.rules
    if stance == Stance.ALL_OUT_ATTACK:
        return rules.all_out_attack_defense
    if stance == Stance.HEAVY_ATTACK and passive:
        return rules.heavy_attack_defense
    return rules.panic_defense if stance == Stance.PANIC_DEFENSE else 0


@rule
def active_score(battle: Battle, defender: Character, attacker: Character, guard: int) -> int:
    """All but the dice, and the PEN for the kind of Attack."""
    total = _own_score(battle, defender, attacker, guard) + footing(battle, defender)
    total += shown(battle, Modifier.DECLARATION, stance_pen(battle, defender.stance, False))
    return total + facing(battle, defender, attacker, True)


@rule
def _passive_part(battle: Battle, defender: Character, attacker: Character, guard: int) -> int:
    """What differs from Guard to Guard."""
    skill = skill_for(defender, guard)
    total = _own_score(battle, defender, attacker, guard)
    if not battle.book.rulings.encumbrance_is_passive:
        total += shown(battle, Modifier.ENCUMBRANCE, -defender.figures.encumbrance[skill])
    return total + shown(battle, Modifier.DOTS, defender.sheet.dots[skill])


@rule
def passive_defense(
    battle: Battle, defender: Character, attacker: Character, guards: int
) -> tuple[int, int]:
    """The best of `guards`, and its total."""
    chosen, best = NOTHING, -1000
    for guard in members(guards):
        total = _passive_part(battle, defender, attacker, guard)
        if total > best:
            chosen, best = guard, total
    best += footing(battle, defender)
    best += shown(battle, Modifier.DECLARATION, stance_pen(battle, defender.stance, True))
    if among(defender, battle.stunned):
        best += shown(battle, Modifier.STUNNED, battle.book.rules.stunned)
    turns = battle.book.rulings.passive_defense_switches
    return chosen, best + facing(battle, defender, attacker, turns)


@rule
def defends_himself(battle: Battle, defender: Character) -> bool:
    return among(defender, battle.up) and defender.stance != Stance.FULL_SPRINT


@rule
def is_in_time(battle: Battle, defender: Character) -> bool:
    """For an Active Defense at the Initiative that is being played."""
    if among(defender, battle.stunned | battle.holding) or not defends_himself(battle, defender):
        return False
    if among(defender, battle.had_turn) or defender.stance == Stance.ALL_OUT_DEFENSE:
        return True
    rules = battle.book.rules
    bump = rules.defensive_initiative if defender.defends else 0
    bump += rules.panic_initiative if defender.stance == Stance.PANIC_DEFENSE else 0
    # Without a bump, only a Held Action that was just released can be ahead of the count.
    return defender.initiative + bump >= battle.count + (0 if defender.defends else 1)


@rule
def active_guards(battle: Battle, defender: Character, guards: int) -> int:
    """Those of `guards` that he may roll now."""
    if not is_in_time(battle, defender) or not may(
        battle, defender, TACTIC + Tactic.ACTIVE_DEFENSE
    ):
        return 0
    if defender.stance == Stance.ALL_OUT_DEFENSE:
        return guards
    for guard in members(guards):
        skill = skill_for(defender, guard)
        if actions_left(battle, defender, skill, arm_for(defender, guard)) <= 0:
            guards &= ~(1 << guard)
    return guards


@rule
def may_counter(battle: Battle, defender: Character, kind: int) -> bool:
    allowed = may(battle, defender, TACTIC + Tactic.COUNTERATTACK)
    return allowed and kind == Kind.HAND_TO_HAND and defender.stance != Stance.ALL_OUT_DEFENSE
