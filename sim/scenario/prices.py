"""The keys of efficiency and price in a scenario file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import Field

from sim.scenario.keys import Kind
from sim.studies import defaults
from sim.studies.efficiency import plan_efficiency
from sim.studies.mirrors import mirror_field
from sim.studies.price import plan_price
from sim.studies.study import Study


class _Efficiency(Kind):
    gangs: Any = None
    profiles: Any = None

    def study(self, folder: Path) -> Study[Any]:
        gangs = self.gangs
        sides = None if gangs is None else self._sides(mirror_field(gangs), folder)
        return plan_efficiency(sides, profiles=self.profiles, folder=folder, **self._shared())


class _Price(Kind):
    across: dict[str, Any] | None = None
    passes: int = defaults.DEFAULT_PASSES
    sample: int = defaults.DEFAULT_SAMPLE
    search: int | None = None
    trait_files: list[str] = Field(default_factory=list)

    def study(self, folder: Path) -> Study[Any]:
        own = self.model_dump(include={"across", "passes", "sample", "search", "trait_files"})
        return plan_price(**own, folder=folder, **self._shared())


KINDS: Mapping[str, type[Kind]] = {"efficiency": _Efficiency, "price": _Price}
