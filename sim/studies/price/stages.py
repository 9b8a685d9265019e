"""The stages of a price study: fit, list, replay, refit, and fit again under other conditions."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pandas as pd

from sim.analysis import spread
from sim.analysis.intervals import UNKNOWN
from sim.analysis.price_lists import rounded_costs
from sim.analysis.prices import cost_column
from sim.errors import InputError
from sim.games.market import Market
from sim.games.protocol import Game
from sim.results.optimize import OptimizeResult
from sim.results.price import PriceResult
from sim.rosters import ready_gang
from sim.running.runner import Runner
from sim.settings import Settings
from sim.studies.defaults import DEFAULT_SEARCH_MATCHES
from sim.studies.optimize import plan_optimize
from sim.studies.outcomes import drawn_sheet, play_warnings
from sim.studies.plan import MOST_MATCHES, Plan
from sim.studies.precision import play_out
from sim.studies.price.proof import Proof, in_a_line
from sim.studies.price.trials import Appraisal, moves
from sim.studies.study import about
from sim.text import listed

_FIRST_LOOK = 100  # matches for each item, and heats
_REFIT_SHARE, _CONDITION_SHARE = 5, 16  # each plays that many times fewer than the first fit
_SEARCH_SHARE, LEAST_SEARCH = 5, 150  # and the least, for each gang of the sample
_SUMMARY = (
    "item",
    "type",
    "kind",
    "currency",
    "printed",
    "fair",
    "low",
    "high",
    "verdict",
    "proposed",
    "n",
    "settle_at",
)
_BEST = ("points", "n", "score", "low", "high")
_MOVED = ("setting", "value", "item", "type", "usual", "fair", "low", "high")


class Condition(NamedTuple):
    setting: str
    value: str
    market: Market
    settings: Settings


class PriceList(NamedTuple):
    changes: Mapping[str, float]
    settings: Settings
    market: Market
    fitted_on: int  # matches
    proof: Proof


@dataclass(frozen=True)
class Pricing:
    plan: Plan
    market: Market
    conditions: Sequence[Condition]
    passes: int
    sample: int
    search: int | None  # matches for each of the two searches; by default, a share of the fit's

    def play(self, runner: Runner) -> PriceResult:
        return _Run(self, runner).result()


class _Run:
    def __init__(self, asked: Pricing, runner: Runner) -> None:
        self._asked, self._plan, self._runner = asked, asked.plan, runner
        self._firsts = itertools.count(0, MOST_MATCHES)  # no stage shares another's gangs or dice
        self._book = book = Appraisal(asked.market, asked.plan.seed, next(self._firsts))
        self._fewest = _FIRST_LOOK * max(len(asked.market.items), book.trials.heat)
        self._warnings = play_out(
            runner,
            asked.plan,
            [book.series],
            lambda: [book.valuation.half_width],
            first_look=self._fewest,
            doing="Pricing",
        )
        self._others = [
            self._appraise(each.market, _CONDITION_SHARE, f"Pricing at {each.setting}={each.value}")
            for each in asked.conditions
        ]
        self._lists = [self._replayed({}, 0)]
        for number in range(1, asked.passes + 1):
            try:
                self._lists.append(self._next_list())
            except InputError as error:
                self._warnings.append(f"Pass {number} gave no price list: {error}.")
                break

        ends = {0: self._lists[0], len(self._lists) - 1: self._lists[-1]}
        self._searches = {at: self._search(each) for at, each in ends.items() if self._budget}

    @property
    def _budget(self) -> int:
        """For each search. One that the fit's size would leave too small is not made."""
        if self._asked.search is not None:
            return self._asked.search
        share = min(self._book.series.n // _SEARCH_SHARE, DEFAULT_SEARCH_MATCHES)
        return share if share >= LEAST_SEARCH * self._asked.sample else 0

    def _search(self, priced: PriceList) -> OptimizeResult:
        """A list that evens out random gangs may still be open to one who tries to break it."""
        plan = self._plan
        return plan_optimize(
            priced.proof.gangs,
            counter=False,
            game=plan.game.name,
            n=self._budget,
            seed=plan.seed,
            settings=priced.settings,
        ).play(self._runner)

    def _appraise(self, market: Market, share: int, doing: str) -> Appraisal:
        appraisal, n = Appraisal(market, self._plan.seed, next(self._firsts)), self._book.series.n
        self._runner.play({appraisal.series: max(n // share, min(n, self._fewest))}, doing)
        return appraisal

    def _replayed(self, changes: Mapping[str, float], fitted_on: int) -> PriceList:
        game, usual = self._plan.game, self._plan.settings
        settings = Settings({**usual.given, **changes}, usual.known)
        market, size = game.market(settings), self._asked.sample
        proof = Proof(game, settings, market, self._runner, size, next(self._firsts))
        return PriceList(changes, settings, market, fitted_on, proof)

    def _next_list(self) -> PriceList:
        """New prices build other gangs, in which an item may be worth more or less."""
        last, printed = self._lists[-1], self._asked.market
        fitted = (
            self._appraise(last.market, _REFIT_SHARE, "Refitting") if last.changes else self._book
        )
        if not fitted.valuation.has_scale:
            raise InputError("its matches do not show that a point is worth anything")
        charged = {item.setting for item in printed.items if (item.cost or 0) > 0}
        costs = rounded_costs(fitted.valuation, charged)
        return self._replayed(fitted.market.price_list(costs), fitted.series.n)

    def result(self) -> PriceResult:
        plan, book, asked = self._plan, self._book, self._asked
        changes = self._lists[-1].changes
        new = {x.setting: x.cost for x in self._lists[-1].market.items if x.setting in changes}
        proposed = cost_column(new.get(item.setting) for item in asked.market.items)
        summary = book.valuation.table.assign(proposed=proposed)
        tables = {
            "summary": summary[list(_SUMMARY)].assign(**book.usage()),
            "currencies": book.valuation.currencies(),
            "exchanges": book.valuation.exchanges(),
            "unpriced": pd.DataFrame(
                list(asked.market.tariff.unpriced), None, ["item", "why"], str
            ),
            "synergies": book.synergies(),
            **self._condition_tables(),
            **self._replay_tables(),
        }
        told = f"Costs fitted to {book.series.n:,} matches with seed {plan.seed}, and refitted."
        facts = {
            "has_scale": book.valuation.has_scale,
            "matches": sum(x.series.n for x in (book, *self._others))
            + sum(x.proof.series.n for x in self._lists)
            + sum(x.fitted_on for x in self._lists[2:])
            + sum(x._facts["played"] for x in self._searches.values()),
            "patch": dict(changes),
            "patch_about": told if len(self._lists) > 2 else told.replace(", and refitted", ""),
        }
        if notes := asked.market.tariff.notes:
            facts["notes"] = list(notes)
        size = {"matches": book.series.n, "passes": asked.passes, "sample": asked.sample}
        size["search"] = self._budget
        where = {book.series: "as set"} | {
            other.series: f"at {each.setting}={each.value}"
            for each, other in zip(asked.conditions, self._others, strict=True)
        }
        sheet = drawn_sheet({}, book.series, book.trials, plan)
        warnings = [
            *plan.warnings,
            *self._warnings,
            *play_warnings(plan.game, where, "sets of trials"),
            *self._misuse_warnings(),
            *self._stock_warnings(),
        ]
        played = [plan.settings, *(each.settings for each in asked.conditions)]
        return PriceResult(about(plan, size, played=played), tables, facts, warnings, [sheet])

    def _misuse_warnings(self) -> list[str]:
        valuation = self._book.valuation
        misused = [
            f"{item.name} ({item.type})"
            for item, harmful in zip(valuation.items, valuation.harmful, strict=True)
            if harmful and item.optional
        ]
        if not misused:
            return []
        return [
            f"A player need never use {listed(misused, 8)}, yet the AI does worse with "
            "it. The AI misuses it, so its fair cost is too low."
        ]

    def _stock_warnings(self) -> list[str]:
        game, (printed, *_), last = self._plan.game, self._lists, self._lists[-1]
        stock = [name for name in game.stock_gangs() if _may_play(name, game, printed.settings)]
        lost = [name for name in stock if not _may_play(name, game, last.settings)]
        if not lost:
            return []
        return [f"At the proposed costs, these stock gangs are illegal: {listed(lost)}."]

    def _condition_tables(self) -> dict[str, pd.DataFrame]:
        usual = self._book.valuation
        each = [
            moves(usual, other.valuation).assign(setting=condition.setting, value=condition.value)
            for condition, other in zip(self._asked.conditions, self._others, strict=True)
        ]
        table = pd.concat(
            each or [moves(usual, usual)[:0].assign(setting="", value="")], ignore_index=True
        )
        return {"by_condition": table[[*_MOVED, *(name for name in table if name not in _MOVED)]]}

    def _replay_tables(self) -> dict[str, pd.DataFrame]:
        before = self._lists[0].proof.spread
        rows = [
            {"pass": number, "fitted_on": each.fitted_on, "gangs": len(each.proof.gangs)}
            | {"n": each.proof.series.n}
            | each.proof.spread.columns("spread")
            | (spread.fall(before, each.proof.spread) if number else UNKNOWN).columns("fall")
            for number, each in enumerate(self._lists)
        ]
        best = [
            (at, *found.summary.iloc[0][list(_BEST)], in_a_line(found.gang))
            for at, found in self._searches.items()
        ]
        gangs = pd.concat({at: x.proof.rows() for at, x in enumerate(self._lists)}, names=["pass"])
        old, new = (each.market.profiles() for each in (self._lists[0], self._lists[-1]))
        profiles = [(a.name, a.type, a.points, b.points) for a, b in zip(old, new, strict=True)]
        return {
            "replays": pd.DataFrame(rows),
            "best_gangs": pd.DataFrame(best, columns=["pass", *_BEST, "models"]),
            "replay_gangs": gangs.reset_index("pass").reset_index(drop=True),
            "profiles": pd.DataFrame(profiles, columns=["name", "type", "printed", "proposed"]),
        }


def _may_play(gang: str, game: Game, settings: Settings) -> bool:
    try:
        ready_gang(gang, game, settings)
    except InputError:
        return False
    return True
