"""A Time to Kill behind the Workshop protocol."""

import dataclasses

import numpy as np
import pandas as pd

from sim.games.casts.builder import CastBuilder
from sim.games.casts.limits import understood
from sim.games.factions import roster
from sim.games.factions.workshop.parts import usual_part, usual_theme
from sim.games.factions.workshop.stockroom import FactionsStockroom
from sim.games.protocol import SIDES, Gang
from sim.games.workshop import Builder, Limits
from sim.games.writing import gang_in
from sim.settings import Settings


@dataclasses.dataclass(frozen=True)
class FactionsWorkshop:
    game: str
    margin_columns = ("down_of_a", "down_of_b", "fielded_of_a", "fielded_of_b")

    def margin(self, matches: pd.DataFrame, points: np.ndarray) -> np.ndarray:
        """By the share of each squad that is down, whatever they cost."""
        a, b = (matches[f"down_of_{side}"] / matches[f"fielded_of_{side}"] for side in SIDES)
        return np.asarray(b - a, float)

    def builder(self, settings: Settings, limits: Limits) -> Builder:
        limits = understood(limits, usual_theme, usual_part)
        stock = FactionsStockroom(settings, limits)
        return CastBuilder(self.game, settings["points"], limits, stock)

    def write(self, gang: Gang) -> str:
        return gang.as_toml()

    def read(self, text: str) -> Gang:
        return gang_in(text, roster.read_line)
