"""Restricted play: what a side loses when it is forbidden a mechanic or a trait."""

import dataclasses
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from sim import names
from sim.analysis import tables, worth
from sim.errors import InputError
from sim.games import DEFAULT_GAME
from sim.reporting.contents import Chart, Table
from sim.settings import resolve
from sim.studies.entrants import Entrant
from sim.studies.forbidding import items_of, traits_of_the_book
from sim.studies.mirrors import Field, mirror_plan, without_clashes
from sim.studies.pairings import Result, pairings_of
from sim.studies.plan import DEFAULT_MATCHES, Plan

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_SETTING = "a.forbid"
_NOTHING = "none"  # what is forbidden in the baseline
_WORTH_COLUMNS = ("worth", "low", "high")


@dataclasses.dataclass(frozen=True)
class RestrictPlan(Plan):
    items: Mapping[str, str]  # the kind of each thing that is to be forbidden in its turn


class RestrictResult(Result):
    """Also has `by_gang` and `behaviour_by_item`.

    `models`, `usage`, `behaviour` and `lessons` are side a's in the unrestricted matches.
    """

    _KEYS = ("gang", "forbidden")

    def __init__(self, plan: RestrictPlan, progress: bool) -> None:
        gangs, labels = plan.gangs, plan.labels
        baselines = pairings_of(plan, [(number, number) for number in range(len(gangs))])
        held = [items_of(plan.game, [gang]) for gang in gangs]
        trials = [
            (number, item)
            for number in range(len(gangs))
            for item in plan.items
            if names.lookup(item, held[number])
        ]
        restricted = [baselines[g]._replace(plan=with_forbidden(plan, item)) for g, item in trials]
        self._forbidden = [_NOTHING] * len(gangs) + [item for _, item in trials]
        super().__init__(plan, [*baselines, *restricted], progress)
        self.matches = self._all_matches(
            gang=[labels[pairing.a] for pairing in self._pairings], forbidden=self._forbidden
        )
        scores = [tables.scores(table) for table in self._tables]
        losses: dict[str, list[np.ndarray]] = {item: [] for item in plan.items}
        rows, conduct = [], []
        for at, (number, item) in enumerate(trials, len(gangs)):
            losses[item].append(scores[number] - scores[at])
            rows.append(
                {"gang": labels[number], "item": item, "kind": plan.items[item]}
                | {"baseline": scores[number].mean(), "score": scores[at].mean()}
                | worth.worth_of(losses[item][-1:])
                | {"timeouts": self._pairs["timeouts"][at]}
            )
            conduct += self._entrant(at, forbidden=item).behaviour_rows()
        self.by_gang = pd.DataFrame(rows).drop(columns="p")
        self.behaviour_by_item = pd.DataFrame(conduct)
        self.summary = worth.ranked(
            [
                {"item": item, "kind": plan.items[item], "gangs": len(each)} | worth.worth_of(each)
                for item, each in losses.items()
            ]
        )

    def _entrant(self, at: int, **keys: str) -> Entrant:
        plan, number = self._plan, self._pairings[at].a
        label = plan.labels[number]
        return Entrant(plan, plan.gangs[number], label, {"gang": label} | keys, [self._seat(at, 0)])

    def _entrants(self) -> list[Entrant]:
        return [self._entrant(at) for at in range(len(self._plan.gangs))]

    def _opponents(self, number: int) -> tuple[str, str]:
        label = self._plan.labels[self._pairings[number].a]
        if number < len(self._plan.gangs):
            return f"{label} [a]", f"{label} [b]"
        return f"{label} without {self._forbidden[number]}", label

    def _typical_matches(self) -> pd.DataFrame:
        return self.matches.iloc[: self._plan.n * len(self._plan.gangs)]

    def _side_a(self) -> str | None:
        return None

    def _title(self) -> str:
        labels = self._plan.labels
        return f"Restricted play: {labels[0] if len(labels) == 1 else f'{len(labels)} gangs'}"

    def _size(self) -> dict[str, object]:
        return {"matches for each gang and item": self._plan.n}

    def _findings(self) -> list[str]:
        return worth.findings(self.summary)

    def _charts(self) -> list[Chart]:
        def draw() -> "Figure":
            from sim.reporting.audit_charts import worth_chart

            return worth_chart(self.summary)

        return [
            Chart(
                "The score that a gang loses against itself when it is forbidden each item, with "
                "its 95% interval, averaged over the gangs that have the item. It is the worth to "
                "this AI, of all the models that have it. Other charts are of unrestricted play.",
                draw,
            )
        ]

    def _summary_table(self) -> Table:
        return Table("What each item is worth", self.summary.drop(columns="p"), _WORTH_COLUMNS)

    def _more_tables(self) -> list[Table]:
        shares = ("baseline", "score", *_WORTH_COLUMNS)
        return [Table("What each item is worth to each gang", self.by_gang, shares)]


def with_forbidden(plan: Plan, item: str) -> Plan:
    given = {**plan.settings.given, **resolve(plan.settings.known, {_SETTING: [item]}).given}
    return dataclasses.replace(plan, settings=dataclasses.replace(plan.settings, given=given))


def _chosen_items(plan: Plan, forbid: object) -> dict[str, str]:
    held = items_of(plan.game, plan.gangs)
    # Mechanics first. Gangs may spell a designer's trait differently, and it is still one item.
    first = {names.lookup(name, held) or name: held[name] for name in held}
    kinds = dict(sorted(first.items(), key=lambda item: item[1] != "mechanic"))
    already = plan.settings["forbid"] if "forbid" in plan.settings.given else ()
    if forbid is None:
        return {name: kind for name, kind in kinds.items() if not names.lookup(name, already)}
    try:
        spellings = plan.settings.known[_SETTING].parse(forbid)
    except InputError as error:
        raise error.at("forbid") from None
    assert isinstance(spellings, Sequence)
    chosen, problems = {}, list[str]()
    for spelled in spellings:
        try:
            name = names.find(
                spelled, [*kinds, *traits_of_the_book(plan.game)], "mechanic or trait"
            )
            if name not in kinds:
                raise InputError(f"none of the gangs has {name}")
            if names.lookup(name, already):
                raise InputError(f"the setting 'forbid' already bars {name} to both sides")
            chosen[name] = kinds[name]
        except InputError as error:
            problems += error.at("forbid").problems
    if problems:
        raise InputError(*problems)
    return chosen


def restrict_plan(
    gangs: Field,
    forbid: str | Sequence[str] | None,
    game: str,
    n: int,
    seed: int,
    jobs: int | None,
    settings: Mapping[str, object] | None,
    folder: Path = Path(),
) -> RestrictPlan:
    """A file that a setting names is looked for from `folder`."""
    given = without_clashes(settings, [_SETTING], "the study sets it, from its own `forbid`")
    plan = mirror_plan(gangs, game, n, seed, jobs, given, folder)
    items = _chosen_items(plan, forbid) if _SETTING in plan.settings.known else {}
    if not items:
        raise InputError("there is nothing to forbid. Name a mechanic or a trait in `forbid`.")
    return RestrictPlan(**vars(plan), items=items)


def restrict(
    gangs: Field = None,
    *,
    forbid: str | Sequence[str] | None = None,
    game: str = DEFAULT_GAME,
    n: int = DEFAULT_MATCHES,
    seed: int = 0,
    jobs: int | None = None,
    settings: Mapping[str, object] | None = None,
    progress: bool = True,
) -> RestrictResult:
    """Play each of `gangs` against itself, with side a forbidden each item of `forbid` in turn.

    By default these are the stock gangs, and every mechanic and trait that they have. An item's
    worth is the score lost over `n` matches, beside the same `n` with nothing forbidden.
    """
    return RestrictResult(restrict_plan(gangs, forbid, game, n, seed, jobs, settings), progress)
