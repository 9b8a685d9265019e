"""What a game gives to the shared layers, which know no game by name.

The command's help loads this module, so what only annotations need is not imported.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

from sim.games.gangs import Gang as Gang
from sim.games.gangs import Line as Line
from sim.settings import Setting, Settings

if TYPE_CHECKING:
    import numpy as np

    from sim.games.market import Market
    from sim.games.policies import Policy, PolicyBook
    from sim.games.scribe import Scribe
    from sim.games.stories import Story
    from sim.games.workshop import Workshop

SIDES = ("a", "b")
# A model did something; won no action; lost its turn to another's roll; could do nothing; chose to.
TURN_KINDS = ("acted", "failed", "cut_off", "helpless", "idle")
Row = dict[str, Any]


@dataclass(frozen=True)
class Tallies:
    """Integer sums over matches for one gang, so that they add up alike in any order."""

    sums: np.ndarray  # roster line x measure: the line's total in a match, summed
    squares: np.ndarray  # the same totals, squared and then summed
    usage: np.ndarray  # one count for each of `Matchup.usage_names`
    actions: np.ndarray  # roster line x `Matchup.action_names`: the actions spent on each
    turns: np.ndarray  # roster line x TURN_KINDS: its side's turns that it began on the table
    # For each of `Matchup.lesson_names`: how often a searching policy left its weights' advice in
    # that way, and what its rollouts expected to gain by it, in millionths of a win.
    lessons: np.ndarray

    @classmethod
    def of_usage(cls, usage: np.ndarray) -> Tallies:
        nothing = usage[:0]
        return cls(nothing, nothing, usage, nothing, nothing, nothing)

    def __add__(self, other: Tallies) -> Tallies:
        return Tallies(*(getattr(self, f.name) + getattr(other, f.name) for f in fields(self)))


@dataclass(frozen=True)
class Batch:
    """Consecutive matches. The columns include winner, timeout, ending, rounds and activations.

    A game with `parts` also has a column for each, and `attacker`, which is a or b.
    """

    columns: Mapping[str, np.ndarray]
    tallies: tuple[Tallies, ...]  # a matchup's are those of sides a and b; others may have none


@dataclass(frozen=True)
class Carried:
    """What a side takes from one battle of a campaign into the next."""

    name: str
    columns: tuple[str, str]  # how much of it sides a and b have as a battle begins


class Playable(Protocol):
    """An endless row of matches, ready to play from any thread, or to pickle for a cluster."""

    @property
    def labels(self) -> Mapping[str, Sequence[str]]:
        """For each column of codes, the word for each code. `winner` is a, b or draw."""

    @property
    def effort(self) -> int:
        """About how many scripted matches of a quick game take as long as one of these."""

    @property
    def fingerprint(self) -> str:
        """A digest of all the input that its matches depend on, the same in every process."""

    def compile(self, on_compile: Callable[[], None]) -> None:
        """Get the resolver ready, calling `on_compile` first if that will be slow."""

    def play(self, seed: int, start: int, stop: int) -> Batch:
        """Matches `start` to `stop` - 1, each of which depends on its seed and index alone."""


class Matchup(Playable, Protocol):
    """Two gangs and their settings."""

    @property
    def measures(self) -> Mapping[str, float]:
        """The columns of the tallies, each with what to multiply it by. One is `survival`."""

    @property
    def action_names(self) -> Sequence[str]:
        """What actions are spent on. The last is `unspent`."""

    @property
    def lesson_names(self) -> Sequence[tuple[str, str]]:
        """The kind of model, and what a searching policy does with it."""

    def with_policies(self, a: Policy, b: Policy) -> Matchup:
        """A copy with other players, which is much quicker to make than a new matchup."""

    def usage_names(self, side: int) -> Sequence[tuple[str, str]]:
        """The name and kind (trait, rule or one of the game's own) of each usage count."""

    def replay(self, seed: int, index: int) -> tuple[Batch, Story]:
        """One match again, with its story."""


@runtime_checkable
class LoggedApart(Protocol):
    """A Matchup whose resolver is compiled again, with its log, for replays."""

    def compile_replays(self, on_compile: Callable[[], None]) -> None: ...


class Game(Protocol):
    name: str
    title: str
    credit: str
    caveats: tuple[str, ...]  # what every report on the game must say
    mechanics: tuple[str, ...]  # that `forbid` can name, whether or not a gang has a use for them
    benchmark: tuple[str, str]  # the stock gangs that `sim bench` plays where it needs just two
    # The columns that say what scenario a match had, each with its word in a plain match.
    # The first is the one that sets the attacker's aim.
    parts: Mapping[str, str]
    # The settings that draw every part anew for each match. Each part is a setting too.
    everything_random: Mapping[str, object]
    endings: Mapping[str, str]  # a clause that explains each word of the `ending` column
    timeout_rule: str  # a sentence on who is given a match that times out
    # Columns that are true where the simulator fell short of the rules, each with how.
    shortfalls: Mapping[str, str]
    # What a gang may suffer besides defeat, each with a clause that has {} for the gang's name.
    # The columns `<peril>_in_a` and `<peril>_in_b` are true where it did.
    perils: Mapping[str, str]
    damage_note: str  # what `damage_done` counts, and what it is blind to
    length: str  # the column that best says how long a match took
    carried: Carried | None  # None if the game has no campaigns

    def settings(self) -> Mapping[str, Setting]: ...

    def stock_gangs(self) -> Mapping[str, Path]: ...

    def field(self, settings: Settings) -> Sequence[str]:
        """The stock gangs that are peers under `settings`, for a study that is given none."""

    def market(self, settings: Settings, trait_files: Sequence[Path] = ()) -> Market:
        """The price list under `settings`, with the designer's own traits as probes."""

    def workshop(self) -> Workshop:
        """What the search for strong gangs builds them with."""

    def policies(self) -> PolicyBook:
        """Its `settings()` are among the game's."""

    def catalogs(self) -> Mapping[str, Callable[[], list[Row]]]:
        """The game's own lists, beyond its gangs, settings, policies and weights."""

    def scribe(self) -> Scribe:
        """How its models are written, in any kind of file, and what their costs are made of."""

    def line_reader(self, trait_files: Sequence[Path]) -> Callable[[object], Line]:
        """What reads each entry of a gang file's `models`, knowing the designer's own traits."""

    def edits(self) -> Mapping[str, Setting]:
        """What `a.models.<line>.<part>` may change in a line, besides its count."""

    def edit(self, line: Line, changes: Mapping[str, Any]) -> Line:
        """The line with those of its `edits`. `check` then prices it."""

    def restrictable(self, gang: Gang) -> list[tuple[str, str]]:
        """The name and kind (mechanic or trait) of all that the setting `forbid` could bar."""

    def errata(self) -> list[Row]:
        """Where the book disagrees with itself."""

    def check(self, gang: Gang, settings: Settings) -> Gang:
        """The gang, priced under `settings`. Raises InputError if it may not play."""

    def check_settings(self, settings: Settings, gangs: int) -> list[str]:
        """Warnings about playing so many gangs at once. Raises InputError if it cannot be done."""

    def matchup(self, a: Gang, b: Gang, settings: Settings, campaign: int = 0) -> Matchup:
        """With `campaign`, each run of so many consecutive matches is one campaign."""

    def tournament(self, gangs: Sequence[Gang], draw: np.ndarray, settings: Settings) -> Playable:
        """Many pairings at once, with no tallies. A row of `draw` is gang a, gang b, first index.

        It goes round the draw again and again, and the column `pairing` gives a match's row. The
        k-th match of a row is match `first index + k` of the matchup of its two gangs.
        """
