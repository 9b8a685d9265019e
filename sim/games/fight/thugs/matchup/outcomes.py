"""The resolver's outcomes as columns, which are the same as a duel's."""

from typing import Any

import numpy as np

from sim.games.fight.terms import Conduct, Ending, Tally
from sim.games.fight.thugs.terms import FIGHTERS, THUGS
from sim.games.protocol import SIDES, Tallies
from sim.games.resolving import DRAW, Columns, line_tallies

COMPARED = "yardstick"  # the ending of every match between Thugs


def against_fighters(outcomes: Any, thugs_side: int) -> Columns:
    """The `life_share` of Thugs is that of them who are left."""
    side_of = np.array([1 - thugs_side, thugs_side, DRAW])  # by FIGHTERS, THUGS and a draw's -1
    columns = {
        "winner": side_of[outcomes["winner"]],
        "timeout": outcomes["ending"] == Ending.TIME,
        **{name: outcomes[name] for name in ("rounds", "turns", "activations")},
        "ending": outcomes["ending"] - Ending.KNOCK_OUT,
    }
    for side, name in enumerate(SIDES):
        own = THUGS if side == thugs_side else FIGHTERS
        columns[f"life_share_of_{name}"] = outcomes["left"][:, own] / outcomes["whole"][:, own]
        columns[f"spirit_of_{name}"] = outcomes["spirit"] * (own == FIGHTERS)
    return columns


def showing_of(outcomes: Any) -> np.ndarray:
    """From 0 to 1: the mean of the share of the Thugs left and the share of the Life Bar taken.

    It is one division of whole numbers, so that equal fractions compare as equal.
    """
    (life, thugs), (life_bar, everyone) = outcomes["left"].T, outcomes["whole"].T
    return np.asarray((thugs * life_bar + (life_bar - life) * everyone) / (2 * life_bar * everyone))


def compared(a: Any, b: Any) -> Columns:
    """The better showing wins. Of two equal ones, the quicker win or the slower defeat does."""
    showings = showing_of(a), showing_of(b)
    by_time = np.sign(b["turns"] - a["turns"]) * np.sign(showings[0] - 0.5)
    lead = np.where(showings[0] == showings[1], by_time, showings[0] - showings[1])
    columns = {
        "winner": np.select([lead > 0, lead < 0], [0, 1], DRAW),
        "timeout": (a["ending"] == Ending.TIME) | (b["ending"] == Ending.TIME),
        **{name: a[name] + b[name] for name in ("rounds", "turns", "activations")},
        "ending": np.full(len(a), max(Ending)),  # the next after the duel's
    }
    for name, showing in zip(SIDES, showings, strict=True):
        columns |= {f"life_share_of_{name}": showing, f"spirit_of_{name}": np.zeros(len(a), int)}
    return columns


def thug_tallies(totals: Any, scene: Any, lines: int, usage: np.ndarray) -> Tallies:
    actions, turns = np.hsplit(scene.careers["conduct"][:lines], [Conduct.ACTED])
    return line_tallies(totals[THUGS], len(Tally), usage, actions, turns)
