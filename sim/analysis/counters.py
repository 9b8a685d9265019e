"""Who beats whom in a round robin: each gang's best counter, and cycles."""

import itertools
from collections.abc import Iterator

import numpy as np
import pandas as pd

from sim.analysis import intervals
from sim.analysis.crosstable import Crosstable
from sim.analysis.nash import RESAMPLES
from sim.analysis.worth import FALSE_DISCOVERY_RATE
from sim.games.protocol import Row

MOST_CYCLES = 100
_RECORD = {"n": int, "score": float, "low": float, "high": float}


def beats(results: Crosstable) -> np.ndarray:
    """Where the row beats the column, by sign tests with false discoveries controlled over all."""
    from scipy.special import bdtr

    upper = np.triu_indices(len(results.gangs), 1)
    wins, losses = results.wins[upper].astype(int), results.wins.T[upper].astype(int)
    p = np.minimum(1, 2 * bdtr(np.minimum(wins, losses), wins + losses, 0.5))
    shown = np.zeros(results.wins.shape, bool)
    shown[upper] = intervals.discoveries(p, FALSE_DISCOVERY_RATE)
    return np.asarray((shown | shown.T) & (results.wins > results.wins.T))


def counter_table(results: Crosstable, seed: int) -> pd.DataFrame:
    """`confidence` is the share of resamples with the same counter."""
    others, shown = ~np.eye(len(results.gangs), dtype=bool), beats(results)
    tables = itertools.chain([results.scores()], results.resampled(RESAMPLES, seed))
    best, *again = (np.where(others, scores, -1).argmax(axis=0) for scores in tables)
    confidence = (np.array(again) == best).mean(axis=0)
    return pd.DataFrame(
        {"gang": results.gangs[gang], "counter": results.gangs[counter]}
        | _record(results, counter, gang)
        | {"beats_it": shown[counter, gang], "confidence": confidence[gang]}
        for gang, counter in enumerate(best)
    )


def cycle_table(results: Crosstable) -> tuple[pd.DataFrame, int]:
    """The MOST_CYCLES with the strongest weakest link, with its record; and how many there are."""
    scores, cycles = results.scores(), list(_cycles(beats(results)))

    def weakest(cycle: tuple[int, ...]) -> tuple[int, int]:
        return min(itertools.pairwise((*cycle, cycle[0])), key=lambda link: scores[link])

    rows = [
        {"cycle": " > ".join(results.gangs[gang] for gang in (*cycle, cycle[0]))}
        | {"gangs": len(cycle), **_record(results, *weakest(cycle))}
        for cycle in sorted(cycles, key=lambda cycle: -scores[weakest(cycle)])[:MOST_CYCLES]
    ]
    kinds = {"cycle": str, "gangs": int, **_RECORD}
    return pd.DataFrame(rows, columns=list(kinds)).astype(kinds), len(cycles)


def _cycles(edges: np.ndarray) -> Iterator[tuple[int, ...]]:
    """Every cycle of three, and a shortest cycle through each edge that is only in longer ones."""
    from scipy.sparse.csgraph import shortest_path

    for a, b, c in np.argwhere(edges[:, :, None] & edges[None] & edges.T[:, None]).tolist():
        if a < b and a < c:
            yield a, b, c
    steps, previous = shortest_path(edges.astype(float), return_predecessors=True)
    longer = set()
    for winner, loser in np.argwhere(edges & (steps.T > 2) & np.isfinite(steps.T)).tolist():
        path = [winner]
        while path[0] != loser:
            path.insert(0, int(previous[loser, path[0]]))
        first = path.index(min(path))
        longer.add((*path[first:], *path[:first]))
    yield from sorted(longer)


def _record(results: Crosstable, gang: int, opponent: int) -> Row:
    wins, draws = int(results.wins[gang, opponent]), int(results.draws[gang, opponent])
    n = wins + draws + int(results.wins[opponent, gang])
    return dict(zip(_RECORD, (n, *intervals.score(wins, draws, n)), strict=True))
