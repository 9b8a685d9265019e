"""The keys of optimize in a scenario file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sim.games import get_game
from sim.scenario.keys import Kind, found_beside
from sim.studies.optimize import plan_optimize
from sim.studies.optimize.brief import is_random
from sim.studies.study import Study


class _Optimize(Kind):
    field: Any = None  # each of these has several forms, which the study checks
    theme: Any = None
    require: Any = None
    ban: Any = None
    owned: Any = None
    start: Any = None
    rivals: Any = None
    counter: bool = True

    def study(self, folder: Path) -> Study[Any]:
        return plan_optimize(
            self.field if is_random(self.field) else self._gangs(self.field, folder),
            theme=self.theme,
            require=self.require,
            ban=self.ban,
            owned=found_beside(folder, self.owned, get_game(self.game)),
            start=self._gangs(self.start, folder),
            rivals=self._gangs(self.rivals, folder),
            counter=self.counter,
            folder=folder,
            **self._shared(),
        )

    def _gangs(self, given: Any, folder: Path) -> Any:
        listed = [given] if isinstance(given, str | dict) else given
        return self._sides(listed, folder) if isinstance(listed, list) else given


KINDS: Mapping[str, type[Kind]] = {"optimize": _Optimize}
