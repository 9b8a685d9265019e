"""Checking a price list by replay: fresh gangs are built at it, and play their own field."""

import numpy as np
import pandas as pd

from sim.analysis import tables
from sim.analysis.intervals import Estimate
from sim.analysis.spread import true_spread
from sim.games.market import Market
from sim.games.protocol import Game, Gang
from sim.running.runner import Runner
from sim.running.series import Series
from sim.settings import Settings


class Proof:
    """Each two gangs play twice, once in each seat. `first` is the index of its gangs and dice."""

    def __init__(
        self, game: Game, settings: Settings, market: Market, runner: Runner, size: int, first: int
    ) -> None:
        self.gangs: list[Gang] = market.gangs(runner.seed, 2 * first, 2 * first + size)
        low, high = np.triu_indices(size, 1)
        # Sides and seats alternate, so that no gang gains by its place in the list.
        a, b = np.where((low + high) % 2, (low, high), (high, low))
        firsts = first + 4 * np.arange(len(a)) + (low + high) // 2 % 2
        self.series = Series(game.tournament(self.gangs, np.column_stack([a, b, firsts]), settings))
        runner.play({self.series: 2 * len(a)}, "Replaying")
        laps = tables.scores(self.series.read(["winner"])).reshape(2, -1)
        halves = [
            (np.bincount(a, x, size) + np.bincount(b, 1 - x, size)) / (size - 1) for x in laps
        ]
        self.scores = np.mean(halves, axis=0)
        self.spread: Estimate = true_spread(*halves)

    def rows(self) -> pd.DataFrame:
        return pd.DataFrame(
            {
                "points": [gang.points for gang in self.gangs],
                "size": [gang.size for gang in self.gangs],
                "n": 2 * (len(self.gangs) - 1),
                "score": self.scores,
                "models": list(map(in_a_line, self.gangs)),
            }
        )


def in_a_line(gang: Gang) -> str:
    return "; ".join(f"{line.count} x {line.description}" for line in gang.lines)
