"""What is added to a Skill's dice, and how many Actions it has ("Number of Actions")."""

from sim.engine.bitsets import count, holds
from sim.engine.branches import seldom
from sim.engine.jit import rule
from sim.games.factions.board.journal import shown
from sim.games.factions.figures import actions_for
from sim.games.factions.log_terms import Modifier
from sim.games.factions.numbers import PENS
from sim.games.factions.state import Battle, Character
from sim.games.factions.terms import (
    NOBODY,
    NOTHING,
    PHYSICAL_SKILLS,
    QUICKNESS_SKILLS,
    SKILLS_OF_THE_ARMS,
    Posture,
    Skill,
)


@rule
def score(battle: Battle, character: Character, skill: int) -> int:
    """All but the dice. No PEN touches Toughness ("Stun/KO")."""
    total = shown(battle, Modifier.BASE, character.figures.bases[skill])
    if skill == Skill.TOUGHNESS:
        return total
    total += shown(battle, Modifier.WOUNDS, character.pen)
    total += shown(battle, Modifier.HASTE, character.haste)
    total += shown(battle, Modifier.ENCUMBRANCE, character.figures.encumbrance[skill])
    if seldom(character.hold | character.lock | character.arm_pen | character.quickness):
        limbs = character.arm_pen if holds(SKILLS_OF_THE_ARMS, skill) else 0
        limbs += character.quickness if holds(QUICKNESS_SKILLS, skill) else 0
        total += shown(battle, Modifier.LIMBS, limbs) + shown(
            battle, Modifier.LOCK, -character.lock
        )
        if holds(PHYSICAL_SKILLS, skill):
            total += shown(battle, Modifier.HOLD, -character.hold)
    return total


@rule
def armed_score(battle: Battle, character: Character, number: int) -> int:
    arm = character.figures.arms[number]
    total = score(battle, character, arm.skill)
    total += shown(battle, Modifier.SPECIALIZATION, arm.specialization)
    return total + shown(battle, Modifier.WEAPON, arm.to_hit)


@rule
def footing(battle: Battle, character: Character) -> int:
    """To Attack and Defense. A crouch hampers him in hand to hand as being halfway up does."""
    if character.posture == Posture.STANDING:
        return 0
    rules = battle.book.rules
    floored = character.posture == Posture.ON_THE_GROUND
    return shown(battle, Modifier.FOOTING, rules.on_the_ground if floored else rules.rising)


@rule
def must_switch(character: Character, other: Character) -> bool:
    """Nobody has a Target while the Declarations are being made."""
    faced = character.target == other.id or character.group & other.bit != 0
    return not faced and character.target != NOBODY


@rule
def facing(battle: Battle, character: Character, other: Character, turns: bool) -> int:
    """For Switch Target or Group Defense. If he `turns`, the switch to `other` is counted."""
    if seldom(character.group & other.bit):
        pen = count(character.group) * battle.book.rules.group_defense
        return shown(battle, Modifier.GROUP_DEFENSE, pen)
    return switching(battle, character, turns and must_switch(character, other))


@rule
def switching(battle: Battle, character: Character, once_more: bool) -> int:
    switches = character.switches + (1 if once_more else 0)
    return shown(battle, Modifier.SWITCH_TARGET, switches * battle.book.rules.switch_target)


@rule
def listed_actions(character: Character, skill: int, number: int) -> int:
    """With the arm of that number, or with NOTHING."""
    figures = character.figures
    listed = figures.actions[skill] if number == NOTHING else figures.arms[number].actions
    if seldom(character.quickness) and holds(QUICKNESS_SKILLS, skill):
        dots = character.sheet.dots[skill]
        passive = figures.bases[skill] + dots + character.quickness
        passive += 0 if number == NOTHING else figures.arms[number].specialization
        return min(listed, actions_for(passive, dots))
    return listed


@rule
def actions_lost(battle: Battle, character: Character) -> int:
    """Afresh. Whatever changes one of these PENs must put the answer in `character.lost`."""
    book = battle.book
    pen = character.pen + (character.haste if seldom(book.rulings.haste_costs_actions) else 0)
    if seldom(book.rulings.grapples_cost_actions):
        pen -= character.hold + character.lock
    return book.charts.action_losses[max(0, min(-pen, PENS - 1))]


@rule
def after_losses(battle: Battle, character: Character, listed: int) -> int:
    """ "Loss of Actions" and "The 3 Action Limit"."""
    return max(1, min(listed - character.lost, battle.book.rules.most_actions))


@rule
def actions_left(battle: Battle, character: Character, skill: int, number: int) -> int:
    """ "Mixing Actions". One is set aside for the Skill that he Declared."""
    listed = min(character.limit, listed_actions(character, skill, number))
    aside = 0 if character.owed == NOTHING or character.owed == skill else 1
    return after_losses(battle, character, listed) - character.used - aside
