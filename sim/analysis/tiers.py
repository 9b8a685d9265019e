"""A tier list: fixed bands of the score against the field."""

import numpy as np
import pandas as pd

from sim.text import listed

TIERS = {"S": 0.65, "A": 0.55, "B": 0.45, "C": 0.35, "D": 0.0}  # each with its lowest score
_MOST_NAMED = 6


def _tiers(scores: "pd.Series[float]") -> np.ndarray:
    return np.select([scores >= least for least in TIERS.values()], list(TIERS), "D")


def with_tiers(summary: pd.DataFrame) -> pd.DataFrame:
    """A tier is `settled` if the whole of the score's interval lies in it."""
    settled = _tiers(summary["low"]) == _tiers(summary["high"])
    return summary.assign(tier=_tiers(summary["score"]), settled=settled)


def findings(summary: pd.DataFrame) -> list[str]:
    each = (
        f"{tier}: {listed(list(rows['gang']), _MOST_NAMED)}"
        for tier, rows in summary.groupby("tier", sort=False)
    )
    told = f"The tiers are {'; '.join(each)}."
    if doubtful := list(summary.loc[~summary["settled"], "gang"]):
        told += f" More matches could move {listed(doubtful, _MOST_NAMED)} to another."
    return [told]
