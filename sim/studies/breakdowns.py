"""What a result holds only when its matches had scenarios."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from sim.analysis import tables
from sim.results.sheets import Ledger


def breakdowns(
    matches: Ledger, parts: Mapping[str, str], side_a: str | None
) -> tuple[dict[str, pd.DataFrame], list[dict[str, Any]]]:
    """The tables, and what each of the scores among them is of. None in plain matches.

    `side_a` names side a, if it is the same one in every match.
    """
    if not parts:
        return {}, []
    seen = {part: set[str]() for part in parts}
    for block in matches.blocks(list(parts)):
        for part in parts:
            seen[part].update(block[part].unique())
    aim, varied = next(iter(parts)), [part for part in parts if len(seen[part]) > 1]
    if not varied and seen[aim] == {parts[aim]}:
        return {}, []
    sides = [("attacker", "the attacker", aim)]
    if side_a is not None:
        sides += [("a", side_a, part) for part in varied]
    else:
        sides += [("attacker", "the attacker", part) for part in varied if part != aim]
    made = {f"{side}_by_{part}": matches.grouped([part], side) for side, _, part in sides}
    told = [{"table": f"{side}_by_{part}", "who": who, "part": part} for side, who, part in sides]
    return {"endings": tables.endings(matches.outcomes("ending")), **made}, told
