"""Street Fight behind the Workshop protocol, and its gangs as the text of gang files."""

import dataclasses

import numpy as np
import pandas as pd

from sim.games.casts.builder import CastBuilder
from sim.games.casts.limits import understood
from sim.games.protocol import SIDES, Gang
from sim.games.streetfight import roster
from sim.games.streetfight.workshop.parts import usual_part, usual_theme
from sim.games.streetfight.workshop.stockroom import StreetFightStockroom
from sim.games.workshop import Builder, Limits
from sim.games.writing import gang_in
from sim.settings import Settings


@dataclasses.dataclass(frozen=True)
class StreetFightWorkshop:
    game: str
    margin_columns = ("down_of_a", "down_of_b", "fielded_of_a", "fielded_of_b")

    def margin(self, matches: pd.DataFrame, points: np.ndarray) -> np.ndarray:
        """By how near each gang came to having half of it down, whatever they cost."""
        a, b = (
            matches[f"down_of_{side}"].to_numpy(float)
            / np.ceil(matches[f"fielded_of_{side}"].to_numpy(float) / 2)
            for side in SIDES
        )
        return np.asarray(np.clip(b - a, -1, 1))

    def builder(self, settings: Settings, limits: Limits) -> Builder:
        limits = understood(limits, usual_theme, usual_part)
        stock = StreetFightStockroom(settings, limits)
        return CastBuilder(self.game, settings["points"], limits, stock)

    def write(self, gang: Gang) -> str:
        return gang.as_toml()

    def read(self, text: str) -> Gang:
        return gang_in(text, roster.read_line)
