"""What the studies that play gangs against each other have in common."""

import functools
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

import pandas as pd

from sim.analysis import advantages, findings, tables
from sim.games.protocol import Row
from sim.results.audit import usage_order
from sim.results.exhibits import Exhibits
from sim.results.pairings import PairingsResult
from sim.results.sheets import Ledger, Sheet
from sim.running.runner import Runner
from sim.running.series import Series
from sim.studies import audit, sampling
from sim.studies.breakdowns import breakdowns
from sim.studies.entrants import Entrant, Seat
from sim.studies.forbidding import check_forbidden
from sim.studies.outcomes import record_of
from sim.studies.plan import MOST_MATCHES, Plan
from sim.studies.precision import play_out
from sim.studies.replay import Replay, replay_of
from sim.studies.study import Stretch, Study, about

R = TypeVar("R", bound=PairingsResult)


class Pairing(NamedTuple):
    """Two of the plan's gangs, by number, and the index of their first match."""

    plan: Plan
    a: int
    b: int
    start: int

    def replay(self, index: int, progress: bool = False) -> Replay:
        gangs = self.plan.gangs
        return replay_of(self.plan, gangs[self.a], gangs[self.b], index, progress)


def pairings_of(plan: Plan, pairs: Iterable[tuple[int, int]]) -> list[Pairing]:
    """Each has match indexes of its own, so that the pairings are independent."""
    return [Pairing(plan, a, b, number * MOST_MATCHES) for number, (a, b) in enumerate(pairs)]


class Contest:
    """Pairings as they are played. A subclass may change who is told apart, and how."""

    maps_falls = True  # whether its report shows where models fall

    def __init__(self, plan: Plan, pairings: Sequence[Pairing]) -> None:
        self.plan, self.pairings, gangs = plan, pairings, plan.gangs
        self.matchups = [each.plan.matchup(gangs[each.a], gangs[each.b]) for each in pairings]
        self.series = [Series(x, y.start) for x, y in zip(self.matchups, pairings, strict=True)]
        self._unreached: list[str] = []
        self._progress = False  # whether a replay that needs a compile says so

    def play(self, runner: Runner) -> None:
        unit, self._progress = self.plan.battles or 1, runner.progress
        self._unreached = play_out(runner, self.plan, self.series, self.half_widths, unit=unit)

    def half_widths(self) -> list[float]:
        records = map(self.record, range(len(self.series)))
        return [(each["high"] - each["low"]) / 2 for each in records]

    def record(self, number: int) -> Row:
        """Side a's, in that pairing."""
        return record_of(self.series[number])

    def pairs(self) -> pd.DataFrame:
        labels = self.plan.labels
        return pd.DataFrame(
            {"a": labels[each.a], "b": labels[each.b], **self.record(number)}
            for number, each in enumerate(self.pairings)
        )

    def seat(self, pairing: int, side: int) -> Seat:
        return Seat(self.matchups[pairing], self.series[pairing], side)

    def entrants(self) -> list[Entrant]:
        """Those who have rows of their own in `models` and `behaviour`."""
        plan = self.plan
        seats: list[list[Seat]] = [[] for _ in plan.gangs]
        for number, pairing in enumerate(self.pairings):
            seats[pairing.a].append(self.seat(number, 0))
            seats[pairing.b].append(self.seat(number, 1))
        return [
            Entrant(plan, gang, label, {"gang": label}, own)
            for gang, label, own in zip(plan.gangs, plan.labels, seats, strict=True)
        ]

    def lessons(self, entrants: Sequence[Entrant]) -> pd.DataFrame:
        return audit.lessons(entrants)

    def opponents(self, number: int) -> tuple[str, str]:
        """What to call the sides of that pairing."""
        labels, pairing = self.plan.labels, self.pairings[number]
        return labels[pairing.a], labels[pairing.b]

    def side_a(self) -> str | None:
        """What to call side a, if it is the same one in every match."""
        return self.plan.labels[0] if len(self.pairings) == 1 else None

    def typical(self) -> Sequence[Series]:
        """Those that `usage` and the breakdowns by scenario are of."""
        return self.series

    def courses(self) -> dict[str, pd.DataFrame]:
        """How and when the matches end, and what any roles are worth, in independent matches."""
        length, columns = self.plan.game.length, self.series[0].columns
        roles = [role for role in (advantages.FIRST, advantages.ATTACKER) if role in columns]
        each = (x.counts("ending", length, "winner", *roles) for x in self.series)
        counts = pd.concat(x.assign(pairing=number) for number, x in enumerate(each))
        made = {"ends": tables.ends(counts, length)}
        return made | ({"advantages": advantages.advantage_table(counts)} if roles else {})

    def exhibits(self) -> Exhibits:
        """A typical win for each side of the most one-sided pairing, the hardest to believe."""
        numbers = range(len(self.series))
        sources = [
            sampling.Source(self.series[x], functools.partial(self._replay, x), self.opponents(x))
            for x in numbers
        ]
        widest = max(numbers, key=lambda number: abs(self.record(number)["score"] - 0.5))
        where = ", in the most one-sided pairing" if len(sources) > 1 else ""
        replays = sampling.wins_of_each(sources[widest], self.plan.game.length, where)
        return sampling.with_falls(replays, sources) if self.maps_falls else Exhibits(replays)

    def _replay(self, number: int, row: int) -> Replay:
        pairing = self.pairings[number]
        return pairing.replay(pairing.start + row, self._progress)

    def result(
        self,
        kind: type[R],
        own: Mapping[str, pd.DataFrame],
        keys: Iterable[Mapping[str, str]] = ({},),
        *,
        size: str = "matches for each pair",
        facts: Mapping[str, Any] | None = None,
        warnings: Iterable[str] = (),
    ) -> R:
        """With the study's `own` tables. `keys` are each pairing's columns in `matches`."""
        plan, entrants = self.plan, self.entrants()
        typical = Ledger([Sheet({}, series) for series in self.typical()], plan.battles, False)
        by_scenario, described = breakdowns(typical, plan.game.parts, self.side_a())
        shared = {
            "labels": plan.labels,
            "seed": plan.seed,
            "battles": plan.battles,
            "actions": list(self.matchups[0].action_names),
            "damage_note": plan.game.damage_note,
            "entrant_keys": list(entrants[0].keys),
            "entrant_of_line": [each.label for each in entrants for _ in each.gang.lines],
            "typical_matches": sum(series.n for series in self.typical()),
            "breakdowns": described,
        }
        each = zip(keys, self.series, self.pairings, strict=True)
        return kind(
            about(plan, self._size(size)),
            {**own, **self._audit(entrants), **by_scenario},
            {**shared, **(facts or {})},
            [*self._warnings(entrants), *warnings],
            [
                Sheet(key, series, functools.partial(pairing.replay, progress=self._progress))
                for key, series, pairing in each
            ],
            self.exhibits,
        )

    def _size(self, name: str) -> dict[str, object]:
        battles = self.plan.battles
        sizes = [series.n // (battles or 1) for series in self.series]
        told = min(sizes) if min(sizes) == max(sizes) else f"{min(sizes)} to {max(sizes)}"
        return {name: told} | ({"battles in each": battles} if battles else {})

    def _audit(self, entrants: Sequence[Entrant]) -> dict[str, pd.DataFrame]:
        usage = pd.DataFrame(row for each in entrants for row in each.usage_rows())
        usage = usage.groupby(["name", "kind"], as_index=False, sort=False).sum()
        return {
            "models": pd.DataFrame(row for each in entrants for row in each.model_rows()),
            "usage": usage.sort_values("kind", key=usage_order, kind="stable", ignore_index=True),
            "behaviour": pd.DataFrame(row for each in entrants for row in each.behaviour_rows()),
            "lessons": self.lessons(entrants),
        }

    def _warnings(self, entrants: Sequence[Entrant]) -> list[str]:
        plan, game = self.plan, self.plan.game
        counts = [series.counts("winner", "timeout", *game.shortfalls) for series in self.series]
        named = [(*self.opponents(number), table) for number, table in enumerate(counts)]
        return [
            *(
                f"{label}: {told}"
                for label, gang in zip(plan.labels, plan.gangs, strict=True)
                for told in gang.warnings
            ),
            *plan.warnings,
            *_check_forbidden(plan, self.pairings),
            *self._unreached,
            *findings.timeout_warnings(named, game.timeout_rule),
            *findings.shortfall_warnings(counts, game.shortfalls),
            *audit.warnings(entrants),
        ]


def study_of(
    kind: str,
    plan: Plan,
    pairings: Sequence[Pairing],
    play: Callable[[Plan, Sequence[Pairing], Runner], R],
    **arguments: object,
) -> Study[R]:
    """`pairings` are in the order of the result's `matches`."""
    _check_forbidden(plan, pairings)
    rows = [Stretch(each.start, plan.matches, each.replay) for each in pairings]
    return Study(kind, plan, arguments, functools.partial(play, plan, pairings), rows)


def _check_forbidden(plan: Plan, pairings: Sequence[Pairing]) -> list[str]:
    as_a, as_b = (
        [plan.gangs[at] for at in dict.fromkeys(side)]
        for side in ([each.a for each in pairings], [each.b for each in pairings])
    )
    return check_forbidden(plan.game, plan.settings, as_a, as_b)
