"""Coming to hate or fear ("Hatred & Fear")."""

from sim.engine.bitsets import members
from sim.engine.jit import rare_rule, rule
from sim.games.streetfight.board.journal import count_use, note
from sim.games.streetfight.board.sight import gap
from sim.games.streetfight.board.status import among, enemies, has, in_play
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.referee.feelings import cause_for_fear, fearless_by
from sim.games.streetfight.rules.throws import one_die
from sim.games.streetfight.state import Battle, Character
from sim.games.streetfight.terms import Feeling, Skill, Throw


@rare_rule
def feel(battle: Battle, character: Character, other: Character, feeling: int) -> bool:
    """Whether the feeling is new."""
    if not battle.book.options.hatred_and_fear or among(other, character.extremes):
        return False
    if feeling == Feeling.HATE and not among(other, character.hates):
        character.hates |= other.bit
    elif feeling == Feeling.FEAR and not among(other, character.fears):
        if fearless_by(character) >= 0:
            count_use(battle, character, fearless_by(character))
            return False
        character.fears |= other.bit
    else:
        return False
    note(battle, Event.FEELING, character.id, other.id, feeling, 0)
    return True


@rule
def provoke(battle: Battle, attacker: Character, victim: Character) -> None:
    """As a shot or an attack begins."""
    if has(victim, Skill.VENGEFUL) and feel(battle, victim, attacker, Feeling.HATE):
        count_use(battle, victim, Skill.VENGEFUL)
    if among(victim, attacker.hates):
        _settle(battle, attacker, victim)
    if among(attacker, victim.hates):
        _settle(battle, victim, attacker)


@rule
def torment(battle: Battle, tormentor: Character, victim: Character) -> None:
    """After a graze or a wound."""
    if has(victim, Skill.YELLOW) and feel(battle, victim, tormentor, Feeling.FEAR):
        count_use(battle, victim, Skill.YELLOW)
    if battle.book.options.high_emotions and tormentor.side != victim.side:
        face = one_die(battle, victim, Throw.FEELINGS, 2)
        if face == 1 or face == 6:
            feel(battle, victim, tormentor, Feeling.FEAR if face == 1 else Feeling.HATE)


@rule
def draw_near(battle: Battle, mover: Character) -> None:
    """After a move, and as a hater's turn begins."""
    for i in members(enemies(battle, mover) & in_play(battle)):
        other = battle.characters[i]
        hatred = among(other, mover.hates) or among(mover, other.hates)
        if hatred and gap(mover, other) <= battle.book.rules.turmoil_inches:
            _settle(battle, mover, other)
            _settle(battle, other, mover)


@rare_rule
def _settle(battle: Battle, character: Character, nemesis: Character) -> None:
    """One who both hates and fears comes down on one side, for good."""
    torn = among(nemesis, character.hates) and cause_for_fear(character, nemesis) > 0
    if not torn or among(nemesis, character.extremes) or fearless_by(character) >= 0:
        return
    hates = one_die(battle, character, Throw.FEELINGS, 4) >= 4
    character.extremes |= nemesis.bit
    character.hates &= ~(0 if hates else nemesis.bit)
    character.fears = character.fears & ~nemesis.bit | (0 if hates else nemesis.bit)
    feeling = Feeling.HATE if hates else Feeling.FEAR
    note(battle, Event.FEELING, character.id, nemesis.id, feeling, 1)
