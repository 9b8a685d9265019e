"""The dice of the `random` policy, and of the AI's search for a place."""

from sim.engine.dice import any_of, below, between, stream_of
from sim.engine.jit import rule
from sim.games.streetfight.state import PLAYERS, Battle, Character


@rule
def whim(battle: Battle, character: Character, limit: int) -> int:
    return below(battle.dice, stream_of(PLAYERS + character.side, 0), limit)


@rule
def one_of(battle: Battle, character: Character, choices: int) -> int:
    """A member of the set, or -1 if it is empty."""
    return any_of(battle.dice, stream_of(PLAYERS + character.side, 0), choices)


@rule
def somewhere(battle: Battle, character: Character, low: float, high: float) -> float:
    return between(battle.dice, stream_of(PLAYERS + character.side, 0), low, high)
