"""One study's place in a folder of results."""

import contextlib
import functools
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Generic, TypeVar, cast

from sim.errors import InputError
from sim.results.result import Result
from sim.results.stored import read_result, write_result
from sim.running import fingerprints
from sim.running.fingerprints import digest, outline
from sim.running.folder import hand_out
from sim.running.keeper import Keeper
from sim.running.pools import Pool
from sim.running.runner import Runner
from sim.studies.plan import Plan

R = TypeVar("R", bound=Result)


class Shelf(Generic[R]):
    """Its name is a fingerprint of all the input, so no other input can find what is on it."""

    def __init__(
        self,
        folder: Path,
        kind: str,
        plan: Plan,
        arguments: Mapping[str, object],
        play: Callable[[Runner], R],
    ) -> None:
        if fingerprints.of_package() != fingerprints.LOADED:
            raise InputError(
                "the simulator's code or data has changed since it was imported, so a stored "
                "result could not say what made it. Start Python again."
            )
        self._plan, self._play = plan, play
        self._home = folder / f"{kind}-{digest([kind, plan, arguments, fingerprints.LOADED])}"
        gangs = dict(zip(plan.labels, map(digest, plan.gangs), strict=True))
        self.entry = {
            "kind": kind,
            "folder": self._home.name,
            "game": plan.game.name,
            "seed": plan.seed,
            "n": plan.n,
            "precision": plan.precision,
            "settings": outline(plan.settings.given),
            "arguments": outline(arguments),
            "fingerprints": {**fingerprints.LOADED, "gangs": gangs},
        }

    def finished(self) -> R | None:
        """None if any of it is missing or damaged, which playing then mends."""
        try:
            return cast(R, read_result(self._home, self._replay))
        except InputError:
            return None

    def play(self, progress: bool, pool: Pool | None) -> R:
        keeper = Keeper(self._home)
        try:
            result = self._play(Runner(self._plan.seed, self._plan.jobs, progress, keeper, pool))
        except BaseException:
            with contextlib.suppress(OSError):  # which must not hide what stopped the run
                keeper.flush()
            raise
        keeper.flush()
        write_result(self._home, result, keeper)
        return result

    def hand_over(self, result: R) -> R:
        """Put the files that it makes for users in the folder."""
        result._written = hand_out(self._home, result._files())
        return result

    @functools.cached_property
    def _rebuilt(self) -> R:
        """From the kept matches. Unlike a result that was read, it knows how to replay them."""
        keeper = Keeper(self._home, read_only=True)
        return self._play(Runner(self._plan.seed, self._plan.jobs, False, keeper))

    def _replay(self, sheet: int, index: int) -> Any:
        replay = self._rebuilt._sheets[sheet].replay
        assert replay
        return replay(index)
