"""Throwing a batch of dice, with the re-rolls of Lucky, Charmed and Cursed."""

from sim.engine.bitsets import bits, holds
from sim.engine.dice import d6, stream_of
from sim.engine.jit import rare_rule, rule
from sim.games.streetfight.ai import calls
from sim.games.streetfight.board.journal import count_use, log, note, use
from sim.games.streetfight.board.status import rating, source_of
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.state import Battle, Character
from sim.games.streetfight.terms import MAX_DICE, NOBODY, Skill, Throw

# The throws that turn on one success, which is where a curse is worth spending.
_DECISIVE = bits(Throw.FIRING, Throw.ATTACK, Throw.DEFENCE, Throw.NERVE, Throw.COMING_ROUND)
_ONE_OF_EACH = 0x01_01_01_01_01_01_01


@rule
def _die(battle: Battle, thrower: Character, purpose: int) -> int:
    """Movement, firing and effect have a stream each, and all else shares the fourth."""
    return d6(battle.dice, stream_of(thrower.id, min(purpose, 3)))


@rule
def throw(battle: Battle, thrower: Character, purpose: int, dice: int, good: int) -> int:
    """How many dice show `good` or more. The faces are left in `battle.faces`."""
    _cast(battle, thrower, purpose, dice)
    if thrower.charms | thrower.curses | rating(thrower, Skill.LUCKY):
        _try_again(battle, thrower, purpose, good)
    return showing(battle, good, 6)


@rule
def one_die(battle: Battle, thrower: Character, purpose: int, good: int) -> int:
    """The face. A `good` of 1 says that he has no preference."""
    throw(battle, thrower, purpose, 1, good)
    return battle.faces[0]


@rule
def showing(battle: Battle, least: int, most: int) -> int:
    return (battle.at_least >> 8 * least & 255) - (battle.at_least >> 8 * (most + 1) & 255)


@rule
def _counted(face: int) -> int:
    """What one die adds to `battle.at_least`."""
    return _ONE_OF_EACH >> 8 * (6 - face)


@rule
def total(battle: Battle) -> int:
    pips = 0
    for face in range(1, 7):
        pips += showing(battle, face, 6)
    return pips


@rule
def _cast(battle: Battle, thrower: Character, purpose: int, dice: int) -> None:
    battle.thrown, battle.at_least = max(0, min(dice, MAX_DICE)), 0
    for number in range(battle.thrown):
        battle.faces[number] = _die(battle, thrower, purpose)
        battle.at_least += _counted(battle.faces[number])
    if battle.log.on:
        log(battle, Event.THROW, thrower.id, NOBODY, purpose, battle.thrown, 0.0, 0.0)
        for number in range(battle.thrown):
            log(battle, Event.DIE, thrower.id, NOBODY, purpose, battle.faces[number], 0.0, 0.0)


@rule
def _try_again(battle: Battle, thrower: Character, purpose: int, good: int) -> None:
    if thrower.charms and calls.charms_his_own(battle, thrower, purpose, showing(battle, good, 6)):
        spend_charm(battle, thrower)
        _cast(battle, thrower, purpose, battle.thrown)
    done = 0  # no die is re-rolled twice
    for _ in range(rating(thrower, Skill.LUCKY)):
        worst, least = -1, good
        for number in range(battle.thrown):
            if battle.faces[number] < least and not holds(done, number):
                worst, least = number, battle.faces[number]
        if worst >= 0:
            done |= 1 << worst
            _reroll(battle, thrower, purpose, worst, Skill.LUCKY)
    wins = 6 if purpose == Throw.COMING_ROUND else good  # there, `good` only avoids the worst
    if thrower.curses and holds(_DECISIVE, purpose) and showing(battle, wins, 6) == 1:
        thrower.curses -= 1
        for number in range(battle.thrown):
            if battle.faces[number] >= wins:
                _reroll(battle, thrower, purpose, number, Skill.CURSED)


@rare_rule
def _reroll(battle: Battle, thrower: Character, purpose: int, number: int, skill: int) -> None:
    old = battle.faces[number]
    battle.faces[number] = _die(battle, thrower, purpose)
    battle.at_least += _counted(battle.faces[number]) - _counted(old)
    count_use(battle, thrower, skill)
    note(battle, Event.REROLL, thrower.id, old, skill, battle.faces[number])


@rare_rule
def spend_charm(battle: Battle, character: Character) -> None:
    character.charms -= 1
    use(battle, character, source_of(character, Skill.CHARMED, Skill.WHITE_KNIGHT))
