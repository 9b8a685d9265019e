"""Spending Actions and switching Targets ("Mixing Actions", "Switch Target")."""

from sim.engine.branches import seldom
from sim.engine.jit import rule
from sim.games.factions.board.journal import count_actions, use
from sim.games.factions.log_terms import Roll
from sim.games.factions.referee.scores import listed_actions, must_switch
from sim.games.factions.rules.rolls import check
from sim.games.factions.state import Battle, Character
from sim.games.factions.terms import NOBODY, NOTHING, RULE, Action, Pace, Rule, Skill


@rule
def spend(battle: Battle, character: Character, action: int, skill: int, number: int) -> None:
    """A Combat Action. Aim is kept only by aiming on, or by firing."""
    character.used += 1
    character.limit = min(character.limit, listed_actions(character, skill, number))
    character.owed = NOTHING if character.owed == skill else character.owed
    character.pace = Pace.STILL
    if action != Action.AIM and action != Action.ATTACK:
        character.aim, character.aimed_at = 0, NOBODY
    battle.acted |= character.bit
    count_actions(battle, character, action, 1)


@rule
def bears_the_pain(battle: Battle, character: Character) -> bool:
    """In a Lock, an Action is lost unless he makes this check."""
    if not seldom(character.lock):
        return True
    difficulty = battle.book.rules.lock_toughness + character.lock
    return check(battle, character, Roll.LOCK, Skill.TOUGHNESS, difficulty) >= 0


@rule
def turn_to(battle: Battle, character: Character, other: Character) -> None:
    if must_switch(character, other):
        character.switches += 1
        use(battle, character, RULE + Rule.SWITCH_TARGET)
    character.target, character.group = other.id, 0
