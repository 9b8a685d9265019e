"""A digest of what a run gave, which a change made for speed must leave alone."""

from collections.abc import Mapping

import pandas as pd

from sim.running.fingerprints import digest


def signature(tables: Mapping[str, pd.DataFrame]) -> str:
    """As text, so that a narrower column, or a sum taken in another order, is no change."""
    written = (x.to_csv(lineterminator="\n", float_format="%.9g") for x in tables.values())
    return digest(sorted(zip(tables, written, strict=True)))
