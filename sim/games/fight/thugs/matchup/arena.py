"""What every Playable with Thugs shares: the packed settings, and the calls to the resolver."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from sim.engine.records import array_of
from sim.engine.snapshots import workspace
from sim.games.fight.building import Fighter
from sim.games.fight.matchup.arena import Arena
from sim.games.fight.restrictions import restricted
from sim.games.fight.state import Bout
from sim.games.fight.thugs.matchup import luck
from sim.games.fight.thugs.matchup.outcomes import COMPARED
from sim.games.fight.thugs.matchup.packing import YARDSTICK, pack_relays, pack_rulebook
from sim.games.fight.thugs.resolver import RESOLVER, Fixture, Outcome, Totals
from sim.games.fight.thugs.settings import yardsticks
from sim.games.fight.thugs.state import Group, Scene
from sim.games.fingerprints import fingerprint_of
from sim.games.resolving import call
from sim.settings import Settings


class Lineup(NamedTuple):
    """The Thugs of side a or b in each match: so many of `groups`, from the `first`."""

    side: int
    groups: Any
    first: Any
    count: Any


class Fought(NamedTuple):
    """The Bout is good until this thread plays again, unless it was `watched`."""

    outcomes: Any
    totals: Any
    bout: Any
    scene: Any


class ThugArena:
    effort = 1
    labels: Mapping[str, Sequence[str]] = {
        **Arena.labels,
        "ending": [*Arena.labels["ending"], COMPARED],
    }

    def __init__(
        self, settings: Settings, teams: Sequence[Sequence[Fighter]], compares: bool
    ) -> None:
        """If it `compares` gangs of Thugs, the yardsticks are its first teams."""
        standard = yardsticks(settings) if compares else []
        self._yardsticks = [restricted(x, settings["forbid"]) for x in standard]
        self._rulebooks, self._policies = pack_rulebook(settings)
        everyone = [*([fighter] for fighter in self._yardsticks), *teams]
        self._relays, self._sheets = pack_relays(everyone, settings)

    def _inputs(self) -> tuple[object, ...]:
        """What else its matches depend on: arrays, and values that their repr describes."""
        return ()

    @property
    def fingerprint(self) -> str:
        parts = (self._rulebooks, self._policies, self._relays, self._sheets, *self._inputs())
        return fingerprint_of(type(self).__name__, parts)

    def compile(self, on_compile: Callable[[], None]) -> None:
        arguments = self._arguments(array_of(Fixture, 0), array_of(Group, 0), False)
        RESOLVER.compile(arguments, on_compile)

    def _arguments(self, fixtures: Any, groups: Any, watched: bool) -> tuple[Any, ...]:
        bouts = array_of(Bout, 1) if watched else workspace(Bout, 1, "fighters")
        bouts[0].log.on = bouts[0].log.watching = watched
        return (
            *(bouts, array_of(Scene, 1), self._rulebooks.copy(), fixtures),
            *(self._relays, self._sheets, groups),
            *(array_of(Outcome, len(fixtures)), array_of(Totals, 2)),
        )

    def _fight(
        self, seed: int, index: np.ndarray, relay: Any, thugs: Lineup, watched: bool = False
    ) -> Fought:
        """Against those rows of the teams, who are yardsticks or else on the other side."""
        fixtures = array_of(Fixture, len(index))
        fixtures["seed"], fixtures["index"], fixtures["relay"] = seed, index, relay
        fixtures["first_group"], fixtures["groups"] = thugs.first, thugs.count
        order = np.argsort(fixtures["relay"], kind="stable")  # so that each is loaded once
        arguments = self._arguments(fixtures[order], thugs.groups, watched)
        bouts, scenes, rulebooks, *_, outcomes, totals = arguments
        compared = bool((fixtures["relay"] < len(self._yardsticks)).any())
        rulebooks["policies"] = self._policies[
            [YARDSTICK if compared else 1 - thugs.side, thugs.side]
        ]
        rulebooks["own_dice"] = compared and thugs.side == 1
        call(RESOLVER, *arguments)
        return Fought(outcomes[np.argsort(order)], totals, bouts[0], scenes[0])

    def _yardstick_of(self, seed: int, index: np.ndarray) -> np.ndarray:
        """Drawn, since a rotation could fall in step with a study's own."""
        drawn = luck.luck(seed, index, luck.YARDSTICK, 1)[:, 0]
        return np.asarray(drawn * len(self._yardsticks), int)

    def _measure(
        self, seed: int, index: np.ndarray, sides: Sequence[Lineup], watched: bool = False
    ) -> list[Fought]:
        """Each side against the same Fighter, who has the same dice for both."""
        relay = self._yardstick_of(seed, index)
        return [self._fight(seed, index, relay, thugs, watched) for thugs in sides]
