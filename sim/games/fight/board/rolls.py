"""Every die that is rolled."""

import numpy as np

from sim.engine.dice import die, mix
from sim.engine.jit import rare_rule, rule
from sim.games.fight.board.journal import log
from sim.games.fight.board.ladder import least_face, plus_of, sides_of
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import Event, Purpose

_STREAMS = 8


@rule
def restart_dice(bout: Bout) -> None:
    """For a new turn. The engine's `start_turn` clears many more streams than a duel has."""
    bout.dice.turn_key = mix(bout.dice.match_key + np.uint64(bout.turn))
    for number in range(2 * _STREAMS):
        bout.dice.draws[number] = 0


@rule
def stream(me: Fighter, purpose: int) -> int:
    return me.side * _STREAMS + purpose


@rule
def roll(bout: Bout, me: Fighter, purpose: int, sides: int) -> int:
    return die(bout.dice, stream(me, purpose), sides)


@rule
def roll_size(bout: Bout, me: Fighter, purpose: int, size: int, minimum: int) -> int:
    """A face below the minimum is rolled again."""
    least, sides = least_face(size, minimum), sides_of(size)
    face = least if least >= sides else 0
    while face < least:
        face = roll(bout, me, purpose, sides)
    return face + plus_of(size)


@rare_rule
def passes(bout: Bout, me: Fighter, skill: int, level: int, usage: int) -> bool:
    total = roll(bout, me, Purpose.CHECK, 10) + skill
    log(bout, Event.CHECK, me, usage, total, level)
    return total >= level


@rule
def toss(bout: Bout, me: Fighter) -> bool:
    """For who goes first where nothing else decides it. True if it is he."""
    return roll(bout, me, Purpose.CHECK, 2) == 1
