"""What a measure is asked for, and how its timings are repeated and compared."""

import statistics
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from sim.games.protocol import Game

K = TypeVar("K")


@dataclass(frozen=True)
class Job:
    game: Game
    settings: Mapping[str, object]
    say: Callable[[str], None]
    n: int = 0
    rounds: int = 1
    stock_seconds: int = 0

    @property
    def common(self) -> dict[str, Any]:
        """The arguments that every study is given."""
        return {"game": self.game.name, "settings": self.settings, "progress": False}

    def time(self, works: Mapping[K, Callable[[], object]]) -> dict[K, list[float]]:
        """The seconds of each in each round. They take turns, so that any drift cancels."""
        seconds: dict[K, list[float]] = {key: [] for key in works}
        for number in range(self.rounds):
            self.say(f"Round {number + 1} of {self.rounds}")
            for key, work in works.items():
                start = time.perf_counter()
                work()
                seconds[key].append(time.perf_counter() - start)
        return seconds


def median_ratio(tops: Sequence[float], bottoms: Sequence[float]) -> float:
    """Each ratio is taken within its round."""
    return statistics.median(top / bottom for top, bottom in zip(tops, bottoms, strict=True))
