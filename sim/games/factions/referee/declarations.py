"""Whether a Declaration may be made ("Skills for Declaration", "Special Round Declarations")."""

from sim.engine.bitsets import bits, holds
from sim.engine.jit import rule
from sim.games.factions.board.status import can_walk, enemies, living, may
from sim.games.factions.referee.orders import has_arm
from sim.games.factions.state import Battle, Character, Declaration
from sim.games.factions.terms import (
    HASTE,
    IDS,
    NOTHING,
    PARRYING_SKILLS,
    SKILLS,
    STANCE,
    Skill,
    Stance,
)

ONLY_DEFENSES = bits(Skill.BLOCK, Skill.DODGE)
DEFENSES = ONLY_DEFENSES | PARRYING_SKILLS | bits(Skill.GRAPPLE, Skill.SHIELD)
_DEFENSIVE = bits(
    Stance.ALL_OUT_DEFENSE, Stance.GROUP_DEFENSE, Stance.PANIC_DEFENSE, Stance.IGNORING_COMBAT
)


@rule
def may_declare(battle: Battle, character: Character, made: Declaration) -> bool:
    if made.arm == NOTHING:
        known = made.skill == Skill.MOVE or holds(ONLY_DEFENSES, made.skill)
    else:
        known = (
            has_arm(character, made.arm) and character.figures.arms[made.arm].skill == made.skill
        )
    fits = holds(DEFENSES, made.skill) if made.defends else not holds(ONLY_DEFENSES, made.skill)
    if not (known and fits and 0 <= made.target < IDS and holds(living(battle), made.target)):
        return False
    stance = made.stance
    if not (may(battle, character, STANCE + stance) and may(battle, character, HASTE + made.haste)):
        return False
    if stance == Stance.ALL_OUT_ATTACK or stance == Stance.HEAVY_ATTACK:
        return made.arm != NOTHING and not made.defends
    if stance == Stance.FULL_SPRINT:
        return made.skill == Skill.MOVE and can_walk(character)
    if stance == Stance.HELD_ACTION:
        return holds(enemies(battle, character), made.target) and 0 <= made.awaited < SKILLS
    if stance == Stance.GROUP_DEFENSE and (
        not made.group or made.group & ~enemies(battle, character)
    ):
        return False
    if stance == Stance.IGNORING_COMBAT:
        return made.skill == Skill.DODGE
    return made.defends or not holds(_DEFENSIVE, stance)
