"""Telling strong gangs from lucky ones with few matches: successive halving on shared dice."""

import dataclasses
import itertools
from collections.abc import Sequence
from random import Random

import numpy as np
import pandas as pd

from sim.games.protocol import SIDES, Gang
from sim.running.runner import Runner
from sim.running.series import Series
from sim.studies.plan import Plan

_MOST_FIXTURES = 512  # for a gang in one heat. More matches go round them again.


@dataclasses.dataclass
class Form:
    """A gang's matches in one race, summed."""

    gang: Gang
    n: int = 0
    won: float = 0.0  # a draw is a half
    margin: float = 0.0

    def merit(self, margin_weight: float) -> float:
        """The margin still tells two gangs apart when both nearly always win."""
        return (self.won + margin_weight * self.margin) / self.n


class Track:
    """Races against one field. No two heats share dice, and all of the gangs in a heat do."""

    def __init__(
        self, runner: Runner, plan: Plan, field: Sequence[Gang], side: int, first: int, rng: Random
    ) -> None:
        """The racers play as that `side`, from match `first` on."""
        self._runner, self._plan, self._field, self._side = runner, plan, field, side
        self._workshop, self._index = plan.game.workshop(), first
        self._opponents = itertools.cycle(rng.sample(range(len(field)), len(field)))
        self.played = 0

    def race(
        self,
        gangs: Sequence[Gang],
        budget: int,
        *,
        finishers: int,
        margin_weight: float,
        seeded: int = 0,
        doing: str = "",
    ) -> list[Form]:
        """The gangs of the last heat, best first. The first `seeded` are never knocked out."""
        sizes = [len(gangs)]
        while sizes[-1] > finishers:
            sizes.append(max(finishers, sizes[-1] // 2))
        forms, end = [Form(gang) for gang in gangs], self.played + budget
        safe = {id(form) for form in forms[:seeded]}
        for heat, size in enumerate(sizes):
            forms = sorted(forms, key=lambda form: id(form) not in safe)[:size]
            share = (end - self.played) // (len(sizes) - heat)
            self._heat(forms, max(1, share // (2 * size)), doing)
            forms.sort(key=lambda form: -form.merit(margin_weight))
        return forms

    def _heat(self, forms: Sequence[Form], pairs: int, doing: str) -> None:
        """Each gang plays about so many pairs of matches, one in each seat."""
        laps = 2 * -(-pairs // _MOST_FIXTURES)
        fixtures = 2 * pairs // laps
        opponents = len(forms) + np.array(list(itertools.islice(self._opponents, fixtures)))
        seats = [np.repeat(np.arange(len(forms)), fixtures), np.tile(opponents, len(forms))]
        firsts = np.tile(self._index + laps * np.arange(fixtures), len(forms))
        draw = np.column_stack([seats[self._side], seats[1 - self._side], firsts])
        gangs = [*(form.gang for form in forms), *self._field]
        series = Series(self._plan.game.tournament(gangs, draw, self._plan.settings))
        self._runner.play({series: laps * len(draw)}, doing)
        self._index += laps * fixtures
        self.played += series.n
        points = np.array([gang.points for gang in gangs])[draw[:, :2]]
        for block in series.blocks(["pairing", "winner", *self._workshop.margin_columns]):
            rows = block["pairing"].to_numpy()
            self._credit(forms, rows // fixtures, block, points[rows])

    def _credit(
        self, forms: Sequence[Form], racer: np.ndarray, block: pd.DataFrame, points: np.ndarray
    ) -> None:
        won = (block["winner"] == SIDES[self._side]) + (block["winner"] == "draw") / 2
        margin = self._workshop.margin(block, points) * (1 - 2 * self._side)
        sums = (np.bincount(racer, each, len(forms)) for each in (None, won.to_numpy(), margin))
        for form, n, scored, lead in zip(forms, *sums, strict=True):
            form.n += int(n)
            form.won += float(scored)
            form.margin += float(lead)
