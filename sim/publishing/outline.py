"""What a scenario adds to its results: titles, bands and its command. The manifest keeps it."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

import pandas as pd
import pydantic

from sim.errors import InputError
from sim.publishing import bands
from sim.reporting.layout import Verdict
from sim.results.result import Result
from sim.running.folder import MANIFEST, read_scenario

FORMAT = 1


class Part(pydantic.BaseModel, frozen=True):
    """Of one study."""

    title: str | None = None
    band: bands.Band | None = None
    brief: bool = False


class Outline(pydantic.BaseModel, frozen=True):
    format: Literal[1] = 1
    title: str | None = None
    command: str = ""
    studies: list[Part]


class Results(list[Result]):
    """A scenario's results in order, which also say whether they kept to its bands."""

    def __init__(self, results: Iterable[Result], outline: Outline) -> None:
        super().__init__(results)
        self._outline, self._played = outline, tuple(self)

    @property
    def bands(self) -> pd.DataFrame:
        """A row for each score that has a band."""
        return bands.judged(self._played, [part.band for part in self._outline.studies])

    @property
    def passed(self) -> bool:
        """Whether every score is within its band. It is true if there are no bands."""
        return bool(self.bands["inside"].all())

    def _verdict(self) -> Verdict | None:
        return bands.verdict(self.bands, several=len(self._played) > 1)


def outlined(results: Iterable[Result]) -> Results:
    """A scenario's own list keeps its outline, unless it has since been changed."""
    if isinstance(results, Results) and tuple(results) == results._played:
        return results
    listed = list(results)
    return Results(listed, Outline(studies=[Part()] * len(listed)))


def stored_outline(folder: Path, results: list[Result]) -> Results:
    if (written := read_scenario(folder)) is None:
        return outlined(results)
    path, version = folder / MANIFEST, written.get("format") if isinstance(written, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise InputError(
            f"{path}: its scenario has format {version}, and this release reads up to format "
            f"{FORMAT}. Upgrade balance-sim."
        )
    try:
        outline = Outline.model_validate(written)
        for result, part in zip(results, outline.studies, strict=True):
            if part.band:
                bands.check_kind(result.kind)
    except ValueError:
        told = "what it says of the scenario is damaged. Run the scenario again to mend it."
        raise InputError(f"{path}: {told}") from None
    return Results(results, outline)
