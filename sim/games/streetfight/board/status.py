"""Who is in what state, and what he has."""

from sim.engine.bitsets import count, holds
from sim.engine.jit import rule
from sim.games.streetfight.sheets import rating_in
from sim.games.streetfight.state import Battle, Character, Side
from sim.games.streetfight.terms import ARMS, Drink, Rank, Skill


@rule
def rating(character: Character, skill: int) -> int:
    """0 if he lacks it, and 2 if it is doubled."""
    return rating_in(character.skills, skill)


@rule
def has(character: Character, skill: int) -> bool:
    return rating(character, skill) > 0


def ratings_of(*skills: int) -> int:
    """A constant that meets a character's `skills` if he has any of these."""
    return sum(3 << 2 * int(skill) for skill in skills)


@rule
def toughness(character: Character) -> int:
    return rating(character, Skill.TOUGH) + rating(character, Skill.PSYCHO)


@rule
def source_of(character: Character, skill: int, bundle: int) -> int:
    """Which to credit, where the skill `bundle` includes the other."""
    return skill if has(character, skill) else bundle


@rule
def among(character: Character, characters: int) -> bool:
    return character.bit & characters != 0


@rule
def in_play(battle: Battle) -> int:
    return battle.on_table & ~battle.out


@rule
def conscious(battle: Battle) -> int:
    return battle.on_table & ~(battle.out | battle.knocked_out)


@rule
def prone(battle: Battle) -> int:
    return battle.knocked_down | battle.knocked_out


@rule
def able(battle: Battle) -> int:
    """Those who could finish an action. Lost nerve tells only from the next turn."""
    return conscious(battle) & ~(battle.knocked_down | battle.must_recover)


@rule
def unhindered(battle: Battle) -> int:
    """Those who could choose their next action."""
    return able(battle) & ~battle.lost_nerve


@rule
def side_of(battle: Battle, character: Character) -> Side:
    return battle.sides[character.side & 1]  # the mask spares a bounds check


@rule
def friends(battle: Battle, character: Character) -> int:
    return side_of(battle, character).roster & ~character.bit


@rule
def enemies(battle: Battle, character: Character) -> int:
    return battle.sides[~character.side & 1].roster


@rule
def opponents(battle: Battle, character: Character) -> int:
    """Those whom he is fighting hand to hand."""
    return character.contacts & conscious(battle) if among(character, conscious(battle)) else 0


@rule
def forbidden(battle: Battle, character: Character, mechanic: int) -> bool:
    return holds(side_of(battle, character).player.forbidden, mechanic)


@rule
def loaded(character: Character) -> int:
    """The set of his guns that would fire."""
    return character.carried & ~(character.empty | character.jammed)


@rule
def free_hands(character: Character) -> int:
    """A shield hangs on a maimed arm, if he has one."""
    return 2 - max(count(character.maimed & ARMS), 1 if character.sheet.shield else 0)


@rule
def moves_like_a_plug(character: Character) -> bool:
    return character.sheet.rank == Rank.PLUG or has(character, Skill.WUSS)


@rule
def nausea(battle: Battle, character: Character) -> int:
    return battle.book.skills.nauseous if character.drink == Drink.NAUSEOUS else 0
