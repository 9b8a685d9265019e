"""The matches of a tuning run: trials that measure the slope, and the final check.

What is climbed is a side's score when a time-out is worth nothing to either side. That is
1/2 + (lead - time-outs)/2, where the lead is wins less losses among the matches that finish.
A duel of two opposite changes measures the slope of the lead. It cannot see time-outs, which both
sides share, so some trials play each change against itself and compare those instead.
"""

import functools
import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

from sim.analysis.climbing import Climb, Space, slope
from sim.games.policies import Policy
from sim.games.protocol import Matchup, Row
from sim.running.runner import Runner
from sim.studies.plan import MOST_MATCHES, Plan
from sim.studies.tune.field import Field

_CHECK_SHARE = 0.15
_DUELS = 5  # on each draw of gangs, beside one trial of time-outs: packing gangs is slow
_LEG = 50  # matches; a trial has two legs, on the same dice
_FEWEST_GENERATIONS, _MOST_GENERATIONS = 20, 250
# In the check, each draw of gangs plays so many units each way round, and a unit of each mirror.
_CHECK_UNITS, _LARGEST_UNIT, _FEWEST_DRAWS = 4, 20, 100
_TRAINING, _CHECKING = range(2)  # streams of random numbers


@dataclass(frozen=True)
class Budget:
    """How the matches are spent. Draws are counted for each part of the field."""

    generations: int
    draws: int  # in a generation
    leg: int
    training: int  # matches
    check_draws: int
    unit: int
    checking: int  # matches

    @classmethod
    def of(cls, n: int, parts: int) -> "Budget":
        legs, wanted = 2 * (_DUELS + 1) * parts, round(n * (1 - _CHECK_SHARE))
        leg = min(max(wanted // (legs * _FEWEST_GENERATIONS), 1), _LEG)
        draws = math.ceil(wanted / (legs * leg * _MOST_GENERATIONS))
        generations = max(wanted // (legs * leg * draws), 1)
        training = generations * draws * legs * leg
        units, left = 2 * (_CHECK_UNITS + 1) * parts, n - training
        unit = min(max(left // (units * _FEWEST_DRAWS), 1), _LARGEST_UNIT)
        checks = max(left // (units * unit), 1)
        return cls(generations, draws, leg, training, checks, unit, checks * units * unit)


@dataclass(frozen=True)
class _Leg:
    """Shares of its matches, for gang a."""

    score: float
    lead: float
    timeouts: float


def _trial(is_duel: bool, signs: np.ndarray, gain: float, timeouts: float) -> Row:
    """`gain` is for one side, from one step along `signs`."""
    return {"is_duel": is_duel, "signs": signs, "gain": gain, "timeouts": timeouts}


@dataclass(frozen=True)
class _Table:
    """Plays the trials. It holds no more than they need, since it may be sent to a cluster."""

    seed: int
    budget: Budget
    start: Policy

    def duel(
        self, matchup: Matchup, up: Policy, down: Policy, signs: np.ndarray, first: int
    ) -> Row:
        out = self._play(matchup, up, down, first, self.budget.leg)
        back = self._play(matchup, down, up, first, self.budget.leg)
        lead = (out.lead - back.lead) / 2
        # The players are two steps apart, and a lead is worth half as much in score.
        return _trial(True, signs, lead / 4, (out.timeouts + back.timeouts) / 2)

    def stalling(
        self, matchup: Matchup, up: Policy, down: Policy, signs: np.ndarray, first: int
    ) -> Row:
        high, low = (self._play(matchup, p, p, first, self.budget.leg).timeouts for p in (up, down))
        # Two players have each moved two steps, and a time-out costs each of them half a win.
        return _trial(False, signs, (low - high) / 8, (high + low) / 2)

    def check(self, matchup: Matchup, tuned: Policy, first: int, labels: tuple[str, str]) -> Row:
        start, unit = self.start, self.budget.unit
        out = self._play(matchup, tuned, start, first, _CHECK_UNITS * unit)
        back = self._play(matchup, start, tuned, first, _CHECK_UNITS * unit)
        return {
            "gangs": labels[0],
            "table": labels[1],
            "n": 2 * _CHECK_UNITS * unit,
            "score": (out.score + 1 - back.score) / 2,
            "timeouts_before": self._play(matchup, start, start, first, unit).timeouts,
            "timeouts_after": self._play(matchup, tuned, tuned, first, unit).timeouts,
        }

    def _play(self, matchup: Matchup, a: Policy, b: Policy, first: int, n: int) -> _Leg:
        columns = matchup.with_policies(a, b).play(self.seed, first, first + n).columns
        worth = np.array([{"a": 1, "b": -1}.get(word, 0) for word in matchup.labels["winner"]])
        leads, timeout = worth[columns["winner"]], columns["timeout"].astype(bool)
        return _Leg((1 + leads.mean()) / 2, (leads * ~timeout).mean(), timeout.mean())


class SelfPlay:
    """Every random choice is made on the calling thread, so `jobs` changes nothing."""

    def __init__(self, plan: Plan, field: Field, start: Policy, space: Space) -> None:
        self._plan, self._field, self._start, self._space = plan, field, start, space
        self.budget = Budget.of(plan.n, len(field.parts))
        self.climb = Climb(space, self.budget.generations, self.budget.training)
        self._table = _Table(plan.seed, self.budget, start)

    def run(self, runner: Runner) -> tuple[Policy, pd.DataFrame, pd.DataFrame]:
        """The tuned policy, a row for each generation, and a row for each draw of the check."""
        budget, history, checks = self.budget, list[Row](), list[pd.DataFrame]()
        for part in self._field.parts:
            runner.pool.prepare(part.draw(np.random.default_rng(0)), runner.progress)

        def step(name: str, tasks: Iterable[Callable[[], Row]]) -> pd.DataFrame:
            return runner.keeper.remembered(name, lambda: pd.DataFrame(runner.pool.map(tasks)))

        with runner.bar(budget.training + budget.checking) as bar:
            for generation in range(budget.generations):
                trials = step(f"generation-{generation}", self._trials(generation))
                history.append(self._learn(generation, trials))
                bar.update(len(trials) * 2 * budget.leg)
            tuned = self._start.with_weights(self._space.tidy_values(self.climb.answer()))
            for draws in np.array_split(range(budget.check_draws), -(-budget.check_draws // 16)):
                tasks = (task for draw in draws.tolist() for task in self._checks(tuned, draw))
                checks.append(step(f"check-{draws[0]}", tasks))
                bar.update(len(checks[-1]) * 2 * (_CHECK_UNITS + 1) * budget.unit)
        return tuned, pd.DataFrame(history), pd.concat(checks, ignore_index=True)

    def _trials(self, generation: int) -> Iterator[Callable[[], Row]]:
        space, budget = self._space, self.budget
        rng = np.random.default_rng([self._plan.seed, _TRAINING, generation])
        first = generation * budget.training // budget.generations
        for part in self._field.parts * budget.draws:
            matchup, felt = part.draw(rng), part.in_scenario | ~space.plots_only
            for number in range(_DUELS + 1):
                signs = rng.choice([-1, 1], len(felt)) * felt
                dither = rng.random(len(felt))
                up, down = (
                    self._start.with_weights(space.values(self.climb.point + way * signs, dither))
                    for way in (1, -1)
                )
                trial = self._table.duel if number < _DUELS else self._table.stalling
                yield functools.partial(trial, matchup, up, down, signs, first)
                first += budget.leg

    def _learn(self, generation: int, trials: pd.DataFrame) -> Row:
        gradient, variance = np.zeros((2, len(self._space.names)))
        for is_duel in (True, False):
            alike = trials[trials["is_duel"] == is_duel]
            part, spread = slope(np.array(list(alike["signs"])), alike["gain"].to_numpy())
            gradient, variance = gradient + part, variance + spread
        self.climb.advance(gradient, variance)
        return {
            "generation": generation + 1,
            "matches": (generation + 1) * self.budget.training // self.budget.generations,
            "timeout_rate": float(trials["timeouts"].mean()),
        }

    def _checks(self, tuned: Policy, draw: int) -> Iterator[Callable[[], Row]]:
        rng, parts = np.random.default_rng([self._plan.seed, _CHECKING, draw]), self._field.parts
        for number, part in enumerate(parts, draw * len(parts)):
            # Beyond any match of the training, so that the dice are fresh.
            first = MOST_MATCHES + number * _CHECK_UNITS * self.budget.unit
            yield functools.partial(
                self._table.check, part.draw(rng), tuned, first, self._field.labels(part)
            )
