"""What a result shows of single matches: sample replays, and where models fall in some more."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

import pandas as pd

from sim.analysis import falls
from sim.analysis.findings import counted
from sim.reporting.contents import Chart, Sample, Table

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class KeptReplay(NamedTuple):
    caption: str
    text: str
    page: str


class Ground(NamedTuple):
    unit: str
    size: Sequence[float] | None  # the table's width and depth. A map with no edges has none.


@dataclass(frozen=True)
class Exhibits:
    """They take replays to make, so they are made only for a report or a folder."""

    replays: Sequence[KeptReplay] = ()
    falls: pd.DataFrame = field(default_factory=lambda: pd.DataFrame(columns=falls.COLUMNS))
    ground: Ground | None = None  # of the falls, if there are any

    def samples(self) -> list[Sample]:
        return [Sample(x.caption, x.text, functools.partial(str, x.page)) for x in self.replays]

    def charts(self) -> list[Chart]:
        if (ground := self.ground) is None:
            return []

        def draw() -> "Figure":
            from sim.reporting.fall_chart import fall_chart

            return fall_chart(self.falls, self._bands(ground), ground.unit, ground.size)

        turned = (
            "Each table is turned so that the model's own side starts nearer the bottom than the "
            "enemy does"
            if ground.size
            else "Places are measured from where the model's own side starts, with the enemy above"
        )
        told = (
            f"Where models fall: {counted(int(self.falls['fell'].sum()), 'fall')} in "
            f"{counted(self.falls['replay'].nunique(), 'replay')}, taken in order of play. "
            f"{turned}. A fall is the first time that a model is put out of the fight, other than "
            "by fleeing. The bars have 95% intervals, with a replay as one sample."
        )
        return [Chart(told, draw)]

    def tables(self) -> list[Table]:
        if self.ground is None:
            return []
        title = f"Where models fall, in {self.ground.unit} towards the enemy"
        return [Table(title, self._bands(self.ground), ("share", "low", "high"))]

    def _bands(self, ground: Ground) -> pd.DataFrame:
        return falls.bands(self.falls, max(ground.size) if ground.size else None)
