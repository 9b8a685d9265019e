"""Counter-based dice: a draw depends only on (seed, match, turn, stream, draws before it).

Each model has a stream for each purpose, restarted every turn, so two variants of a match that
share a seed keep rolling the same dice for as long as possible.
"""

import math
from typing import Annotated

import numpy as np

from sim.engine.bitsets import count, nth
from sim.engine.jit import rare_rule, rule
from sim.engine.records import Array, Record

OWNERS = 64
PURPOSES = 4
SCRIPT_LENGTH = 64

_GOLDEN = np.uint64(0x9E3779B97F4A7C15)
_IMAGINARY = np.uint64(0xD1B54A32D192ED03)


class Dice(Record):
    match_key: np.uint64
    turn_key: np.uint64
    draws: Annotated[Array[int], OWNERS * PURPOSES]
    # Tests script the faces that the next rolls show. Running past the script is an error.
    scripted: int
    script_used: int
    script: Annotated[Array[int], SCRIPT_LENGTH]


@rule
def mix(value: np.uint64) -> np.uint64:
    """The finaliser of SplitMix64 (Steele, Lea and Flood, 2014)."""
    value = (value ^ value >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    value = (value ^ value >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return value ^ value >> np.uint64(31)


@rule
def start_match(dice: Dice, seed: int, index: int) -> None:
    dice.match_key = mix(mix(np.uint64(seed) + _GOLDEN) + np.uint64(index) * _GOLDEN)
    start_turn(dice, 0)


@rule
def start_turn(dice: Dice, turn: int) -> None:
    dice.turn_key = mix(dice.match_key + np.uint64(turn) * _GOLDEN)
    for stream in range(OWNERS * PURPOSES):
        dice.draws[stream] = 0


@rule
def imagine(dice: Dice, number: int) -> None:
    """Turn a copy's dice into the numbered imaginary ones, which tell nothing of the real ones."""
    dice.match_key = mix(mix(dice.match_key ^ _IMAGINARY) + np.uint64(number) * _GOLDEN)
    dice.scripted = 0
    start_turn(dice, 0)


@rule
def stream_of(owner: int, purpose: int) -> int:
    return owner * PURPOSES + purpose


@rule
def _draw(dice: Dice, stream: int) -> int:
    """32 random bits."""
    stream &= OWNERS * PURPOSES - 1  # no change, but it spares a bounds check
    dice.draws[stream] += 1
    counter = np.uint64((stream << 32) + dice.draws[stream])
    return int(np.int64(mix(dice.turn_key + counter * _GOLDEN) >> np.uint64(32)))


@rule
def below(dice: Dice, stream: int, limit: int) -> int:
    return _draw(dice, stream) * limit >> 32


@rule
def between(dice: Dice, stream: int, low: float, high: float) -> float:
    return low + (high - low) * _draw(dice, stream) * 2.0**-32


@rule
def any_of(dice: Dice, stream: int, bitset: int) -> int:
    """A random member, or -1 of the empty set."""
    return nth(bitset, below(dice, stream, count(bitset)))


@rare_rule
def direction(dice: Dice, stream: int) -> tuple[float, float]:
    """A unit vector. Trigonometry is avoided because it differs between platforms."""
    while True:
        x, y = between(dice, stream, -1.0, 1.0), between(dice, stream, -1.0, 1.0)
        length = math.sqrt(x * x + y * y)
        if 0.01 < length <= 1.0:
            return x / length, y / length


@rule
def d6(dice: Dice, stream: int) -> int:
    return _next_scripted(dice) if dice.scripted else 1 + below(dice, stream, 6)


@rule
def die(dice: Dice, stream: int, sides: int) -> int:
    return _next_scripted(dice) if dice.scripted else 1 + below(dice, stream, sides)


@rare_rule
def _next_scripted(dice: Dice) -> int:
    if dice.script_used == dice.scripted:
        raise IndexError("the scripted dice ran out")
    dice.script_used += 1
    return dice.script[dice.script_used - 1]
