"""The charts, the rapid fire deck and the skill chits, under the settings."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from sim.engine.bitsets import bits
from sim.errors import InputError
from sim.games.streetfight.book import about, table
from sim.games.streetfight.decks import Deck, stock_decks
from sim.games.streetfight.roster.spelling import SKILLS
from sim.games.streetfight.settings import CELLS
from sim.games.streetfight.terms import (
    FARTHEST,
    OUT_OF_RANGE,
    Blow,
    Cover,
    Location,
    Rank,
    Skill,
    Weapon,
)
from sim.settings import Settings


def pack_charts(charts: Any, settings: Settings) -> None:
    for rank in Rank:
        for name in charts.classes.dtype.names:
            charts.classes[rank][name] = settings[f"classes.{rank.name.lower()}.{name}"]
    charts.firing = np.concatenate([firing_row(x, settings) for x in table("charts")["firing"]])
    charts.throwing_inches = settings["firing.one_handed.close_inches"]
    for location in Location:
        for face in range(6):
            cell = settings.in_force(f"hit_chart.{location.name.lower()}.{face + 1}")
            charts.hits[6 * location + face] = CELLS[str(cell)]
    for weapon in Weapon:
        row, name = charts.fighting[weapon], f"fighting.{weapon.name.lower()}"
        row.attack, row.defend = settings[f"{name}.attack"], settings[f"{name}.defend"]
        row.blows = [Blow[settings[f"{name}.{x}"].upper().replace(" ", "_")] for x in range(1, 7)]
    _pack_cover(charts)
    deck = settings["rulings.rapid_fire_deck"]
    charts.rapid_fire = np.ravel((deck if isinstance(deck, Deck) else stock_decks()[deck]).cards)
    most = settings["rules.most_doubling"]
    charts.most_rating = [1 if about(skill).get("single") else most for skill in Skill]
    _pack_chits(charts)


def firing_row(grip: str, settings: Settings) -> np.ndarray:
    """Dice by whole inches."""
    row, start = np.full(FARTHEST + 1, OUT_OF_RANGE), 0
    for band in table("charts")["firing"][grip]:
        name = f"firing.{grip}.{band}"
        end = settings[f"{name}_inches"] + 1
        if end < start:
            raise InputError(f"setting '{name}_inches' ends before the range that it follows")
        row[start:end], start = settings[f"{name}_dice"], end
    return row


def _locations(named: Iterable[str]) -> int:
    return bits(*(Location[name.upper()] for name in named))


def _pack_cover(charts: Any) -> None:
    hidden = table("charts")["hidden"]
    for cover in (Cover.SOFT, Cover.LIGHT, Cover.CORNER, Cover.SOLID):
        parts = _locations(hidden["corner" if cover == Cover.CORNER else "obstacle"])
        charts.hidden[2 * cover : 2 * cover + 2] = parts, parts & ~bits(Location.LEFT_ARM)
    for name in ("behind_a_character", "half_behind_a_character"):
        charts[name] = _locations(hidden[name])


def _pack_chits(charts: Any) -> None:
    sheet = table("skill_chits")
    chits = [*({"skills": [name]} for name in sheet["plain"]), *sheet["others"]]
    charts.chit_count = len(chits)
    for packed, chit in zip(charts.chits, chits, strict=False):
        for name, value in chit.items():
            packed[name] = bits(*map(SKILLS.__getitem__, value)) if name == "skills" else value
