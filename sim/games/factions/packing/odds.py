"""The exact odds that the AI plays by."""

from typing import Any

import numpy as np

from sim.games.factions.notation import Reading, moments, pool_odds
from sim.games.factions.numbers import LOCATION_ROLLS, NEEDS, SPAN, SPAN_START
from sim.games.factions.terms import ACCURACIES, EXTRAS, LOCATIONS, MOST_DOTS
from sim.settings import Settings


def skill_odds(dots: int, settings: Settings) -> np.ndarray:
    """The chance of each total of a Skill's dice, from 0."""
    sides = 10 if dots else settings["rulings.untrained_die"]
    return pool_odds(max(dots, 1), sides, Reading.of(settings)) if sides else np.ones(1)


def pack_odds(book: Any, settings: Settings) -> None:
    odds, charts = book.odds, book.charts
    for dots in range(MOST_DOTS + 1):
        chances = skill_odds(dots, settings)
        tail = np.cumsum(np.pad(chances, (0, NEEDS))[::-1])[::-1][:NEEDS]
        odds.at_least[dots * NEEDS : (dots + 1) * NEEDS] = tail.round(9)
        odds.average[dots], odds.variance[dots] = moments(chances)
    margins = SPAN_START + np.arange(SPAN)[:, None] + charts.extra_to_hit
    by_need = odds.at_least.reshape(-1, NEEDS)
    odds.hitting["by_extra"] = by_need[:, np.clip(-margins, 0, NEEDS - 1)].reshape(-1, EXTRAS)
    two_dice = np.maximum(0, 10 - abs(np.arange(LOCATION_ROLLS) - 11)) / 100
    located = np.zeros((ACCURACIES, LOCATIONS))
    for place, (location, paired) in enumerate(zip(charts.locations, charts.paired, strict=True)):
        accuracy, roll = divmod(place, LOCATION_ROLLS)
        located[accuracy, location : location + 1 + paired] += two_dice[roll] / (1 + paired)
    odds.located["by_accuracy"][:, :ACCURACIES] = located.T
