"""Work that is not ours, to time beside ours."""

import importlib.util
import random
import zlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

_TEXT_BYTES = 1_000_000


def has_peer() -> bool:
    return importlib.util.find_spec("pyspiel") is not None


def peer_moves(games: int) -> int:
    """OpenSpiel's C++ loop, with uniform random bots, on breakthrough. The moves never vary."""
    import pyspiel

    game = pyspiel.load_game("breakthrough")
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in (0, 1)]
    moves = 0
    for seed in range(games):
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, seed)
        moves += state.move_number()
    return moves


def compressing(pieces: int) -> Callable[[int], None]:
    """Work for so many threads that shares nothing and holds no GIL: what the cores can give.

    zlib branches and loads as a resolver does. A bare loop would hide two threads of one core.
    """
    text = bytes(random.Random(0).choices(range(32), k=_TEXT_BYTES))

    def work(threads: int) -> None:
        with ThreadPoolExecutor(threads) as pool:
            for _ in pool.map(zlib.compress, [text] * pieces):
                pass

    return work
