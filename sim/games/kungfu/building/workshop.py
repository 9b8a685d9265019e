"""Kung Fu behind the Workshop protocol, and its gangs as the text of gang files."""

import dataclasses

import numpy as np
import pandas as pd

from sim.games.kungfu import roster
from sim.games.kungfu.building.builder import KungFuBuilder
from sim.games.protocol import Gang
from sim.games.workshop import Builder, Limits
from sim.games.writing import gang_in
from sim.settings import Settings


@dataclasses.dataclass(frozen=True)
class KungFuWorkshop:
    game: str
    margin_columns = ("destroyed_by_a", "destroyed_by_b")

    def margin(self, matches: pd.DataFrame, points: np.ndarray) -> np.ndarray:
        """In shares of each gang, or one that left points unspent would seem to lose less."""
        done, taken = (matches[column].to_numpy(float) for column in self.margin_columns)
        return np.asarray(np.clip(done / points[:, 1] - taken / points[:, 0], -1, 1))

    def builder(self, settings: Settings, limits: Limits) -> Builder:
        return KungFuBuilder(self.game, settings, limits)

    def write(self, gang: Gang) -> str:
        return gang.as_toml()

    def read(self, text: str) -> Gang:
        return gang_in(text, lambda entry: roster.read_line(entry, {}))
