"""The gate through which a player's small choices pass, so that none can be illegal.

A choice is a test's scripted one, a random legal one for a random policy, or else the AI's advice.
A script answers only the Choice that is next in it, and gives the plainest answer to any other.
"""

from sim.engine.bitsets import holds, lowest
from sim.engine.dice import any_of, below
from sim.engine.jit import rare_rule, rule
from sim.games.fight.board.rolls import stream
from sim.games.fight.state import Bout, Fighter, Side
from sim.games.fight.terms import Purpose


@rule
def whim(bout: Bout, me: Fighter, limit: int) -> int:
    """An arbitrary number below `limit`, which tells nothing of any die."""
    return below(bout.dice, stream(me, Purpose.CHOICE), limit)


@rule
def whim_of(bout: Bout, me: Fighter, options: int) -> int:
    return any_of(bout.dice, stream(me, Purpose.CHOICE), options)


@rare_rule
def is_cued(side: Side, choice: int) -> bool:
    if side.script_used == side.script_length or side.script[side.script_used] != choice:
        return False
    side.script_used += 1
    return True


@rare_rule
def read_cue(side: Side) -> int:
    side.script_used += 1
    return side.script[side.script_used - 1]


@rule
def pick(bout: Bout, me: Fighter, choice: int, low: int, high: int, advised: int) -> int:
    side = bout.sides[me.side]
    if side.scripted:
        advised = read_cue(side) if is_cued(side, choice) else max(low, min(0, high))
    elif side.policy.random:
        advised = low + whim(bout, me, high - low + 1)
    if advised < low or advised > high:
        raise ValueError("a player made an illegal choice")
    return advised


@rule
def pick_from(bout: Bout, me: Fighter, choice: int, options: int, zero: int, advised: int) -> int:
    """One of the numbers that, with `zero` added, are in the set `options`."""
    side = bout.sides[me.side]
    if side.scripted:
        plainest = 0 if holds(options, zero) else lowest(options) - zero
        advised = read_cue(side) if is_cued(side, choice) else plainest
    elif side.policy.random:
        advised = whim_of(bout, me, options) - zero
    if advised + zero < 0 or not holds(options, advised + zero):
        raise ValueError("a player made an illegal choice")
    return advised
