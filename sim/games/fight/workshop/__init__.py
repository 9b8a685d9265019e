"""What the search for a strong Fighter builds him with."""

import tomllib
from dataclasses import dataclass

import numpy as np
import pandas as pd

from sim.documents import toml_lines
from sim.games.fight.building import fighter_from, write_fighter
from sim.games.fight.market import described
from sim.games.fight.workshop.builder import FighterBuilder, OwnedFighters
from sim.games.protocol import Gang
from sim.games.workshop import Builder, Limits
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
        heading = toml_lines({"game": gang.game, "name": gang.name})
        return "\n".join([heading, *(write_fighter(line.profile) for line in gang.lines)])

    def read(self, text: str) -> Gang:
        written = tomllib.loads(text)
        lines = tuple(described(fighter_from(entry)) for entry in written["models"])
        return Gang(written["game"], written["name"], lines)
