"""What the search for a strong Fighter builds him with."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from sim.games.fight.building import fighter_from
from sim.games.fight.market import described
from sim.games.fight.workshop.builder import FighterBuilder, OwnedFighters
from sim.games.protocol import Gang, Line
from sim.games.scribe import Entry
from sim.games.workshop import Builder, Limits
from sim.games.writing import gang_in
from sim.settings import Settings


@dataclass(frozen=True)
class FightWorkshop:
    game: str
    margin_columns = ("life_share_of_a", "life_share_of_b")

    def margin(self, matches: pd.DataFrame, points: np.ndarray) -> np.ndarray:
        of_a, of_b = (matches[column].to_numpy(float) for column in self.margin_columns)
        return np.asarray(of_a - of_b)

    def builder(self, settings: Settings, limits: Limits) -> Builder:
        kind = FighterBuilder if limits.owned is None else OwnedFighters
        return kind(self.game, settings, limits)

    def write(self, gang: Gang) -> str:
        return gang.as_toml()

    def read(self, text: str) -> Gang:
        return gang_in(text, self.read_line)

    def read_line(self, entry: Entry) -> Line:
        return described(fighter_from(entry))
