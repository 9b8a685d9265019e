"""Playing many matches in batches, on as many threads as are wanted."""

import sys

from sim.games.protocol import Playable

BATCH_SIZE = 500  # long enough to hide Python's share, short enough for Ctrl-C and an even load


def get_ready(matchup: Playable, progress: bool) -> None:
    def announce() -> None:
        if progress:
            message = "Compiling the rules. This takes a few minutes, and only the first time."
            print(message, file=sys.stderr, flush=True)

    matchup.compile(announce)
