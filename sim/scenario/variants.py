"""The keys of sweep, compare and sensitivity in a scenario file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sim.scenario.keys import Kind
from sim.studies.compare import plan_compare
from sim.studies.sensitivity import plan_sensitivity
from sim.studies.study import Study
from sim.studies.sweep import plan_sweep


class _Sweep(Kind):
    a: Any  # a gang or a list of them, which `members` checks
    b: Any
    over: dict[str, Any]
    target: float = 0.5

    def study(self, folder: Path) -> Study[Any]:
        a, b = self._sides([self.a, self.b], folder)
        return plan_sweep(a, b, self.over, target=self.target, folder=folder, **self._shared())


class _Compare(Kind):
    patch: Any  # a file, or a table of settings
    gangs: list[Any] | None = None

    def study(self, folder: Path) -> Study[Any]:
        gangs = None if self.gangs is None else self._sides(self.gangs, folder)
        return plan_compare(self.patch, gangs, folder=folder, **self._shared())


class _Sensitivity(Kind):
    gangs: list[Any] | None = None
    rulings: list[str] | None = None

    def study(self, folder: Path) -> Study[Any]:
        gangs = None if self.gangs is None else self._sides(self.gangs, folder)
        return plan_sensitivity(gangs, self.rulings, folder=folder, **self._shared())


KINDS: Mapping[str, type[Kind]] = {
    "sweep": _Sweep,
    "compare": _Compare,
    "sensitivity": _Sensitivity,
}
