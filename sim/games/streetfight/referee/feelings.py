"""Whom a character hates or fears, and by how many dice ("Hatred & Fear")."""

from sim.engine.jit import rule
from sim.games.streetfight.board.journal import count_use, modifier
from sim.games.streetfight.board.status import among, has, rating, ratings_of
from sim.games.streetfight.state import Battle, Character
from sim.games.streetfight.terms import Rule, Skill

_FRIGHTENING = ratings_of(Skill.TERRIFYING, Skill.PSYCHO)
_FEARLESS = (
    *(int(Skill.NERVES_OF_STEEL), int(Skill.PSYCHO), int(Skill.SIDEWALK_DEMON)),
    *(int(Skill.TRUE_GRIT), int(Skill.WHITE_KNIGHT)),
)


@rule
def fearless_by(character: Character) -> int:
    """The skill by which he fears nobody, or -1."""
    for skill in _FEARLESS:
        if has(character, skill):
            return skill
    return -1


@rule
def cause_for_fear(character: Character, other: Character) -> int:
    """0 if there is none, and more than 1 of one who is doubly Terrifying."""
    dread = rating(other, Skill.TERRIFYING)
    hunted = other.quarry == character.id and has(other, Skill.PSYCHO)
    return max(dread, 1 if hunted or among(other, character.fears) else 0)


@rule
def feeling_dice(battle: Battle, real: bool, character: Character, other: Character) -> int:
    rules = battle.book.rules
    stirred = character.hates | character.fears | other.skills & _FRIGHTENING
    if not (stirred and battle.book.options.hatred_and_fear):
        return 0
    hates = among(other, character.hates)
    extreme = among(other, character.extremes)
    if extreme and hates:
        return modifier(battle, real, character, Rule.HATRED, 2 * rules.hatred)
    dice = modifier(battle, real, character, Rule.HATRED, rules.hatred if hates else 0)
    fear = max(cause_for_fear(character, other), 2 if extreme else 0)
    if not fear:
        return dice
    if fearless_by(character) >= 0:
        if real:
            count_use(battle, character, fearless_by(character))
        return dice
    if real and has(other, Skill.TERRIFYING):
        count_use(battle, other, Skill.TERRIFYING)
    return dice + modifier(battle, real, character, Rule.FEAR, fear * rules.fear)
