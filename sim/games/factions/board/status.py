"""Simple questions about a character."""

from sim.engine.bitsets import holds
from sim.engine.jit import rule
from sim.games.factions.numbers import Policy
from sim.games.factions.state import Battle, Character
from sim.games.factions.terms import FIST, KIT, NOBODY, NOTHING, Injury, Posture


@rule
def among(character: Character, group: int) -> bool:
    return character.bit & group != 0


@rule
def enemies(battle: Battle, character: Character) -> int:
    return character.foes


@rule
def friends(battle: Battle, character: Character) -> int:
    """He is one of them."""
    return battle.sides[character.side].roster


@rule
def living(battle: Battle) -> int:
    return (battle.sides[0].roster | battle.sides[1].roster) & ~battle.dead


@rule
def policy_of(battle: Battle, character: Character) -> Policy:
    return character.player.policy


@rule
def may(battle: Battle, character: Character, option: int) -> bool:
    return not holds(character.player.forbidden, option)


@rule
def slot_of(arm: int) -> int:
    """Which of his kit an arm is, or NOTHING for bare hands."""
    return arm & KIT - 1 if 0 <= arm < FIST else NOTHING


@rule
def has_in_hand(character: Character, arm: int) -> bool:
    """A shield is worn, and he can always kick."""
    slot = slot_of(arm)
    return slot == NOTHING or slot == character.held or slot == character.figures.shield


@rule
def has_legs(character: Character) -> bool:
    return not holds(character.injuries, Injury.LIMITED_PARALYSIS)


@rule
def is_afoot(character: Character) -> bool:
    return character.posture <= Posture.CROUCHED


@rule
def can_walk(character: Character) -> bool:
    return is_afoot(character) and character.holder == NOBODY
