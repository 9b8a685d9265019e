"""Playing many matches in batches, on as many threads as are wanted."""

import sys

from sim.games.protocol import LoggedApart, Playable

BATCH_SIZE = 500  # matches of effort 1, as a run nears its end, so that the threads finish together
MOST_JOINED = 4  # such batches before then: enough to hide Python's share, and quick for Ctrl-C


def get_ready(matchup: Playable, progress: bool, replays: bool = False) -> None:
    what, compile_it = "the rules", matchup.compile
    if replays and isinstance(matchup, LoggedApart):
        what, compile_it = "the rules again, for replays", matchup.compile_replays

    def announce() -> None:
        if progress:
            message = f"Compiling {what}. This takes a minute or two, and only the first time."
            print(message, file=sys.stderr, flush=True)

    compile_it(announce)
