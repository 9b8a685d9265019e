"""The intervals of variants, on correlated coins whose true chances are known."""

import itertools
import math
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sim.analysis import intervals
from sim.analysis.break_even import Curve, break_even
from sim.analysis.paired import Paired, saving
from sim.analysis.shifts import shift, spreads
from sim.studies.precision import play_out

RUNS = 1000


class Tosses:
    """Matches under several variants, and their runner. `chances` is variant x stratum."""

    def __init__(self, rng, chances, shared=0.6):
        self.rng, self.chances, self.shared = rng, np.array(chances)[..., None], shared
        self.won, self.n = np.zeros((*self.chances.shape[:2], 0)), 0

    def play(self, wanted, doing=""):
        size = (*self.chances.shape[:2], wanted[self] - self.n)
        kept, common = self.rng.random((2, *size[1:]))
        luck = np.where(kept < self.shared, common, self.rng.random(size))
        self.won, self.n = np.concatenate([self.won, luck < self.chances], axis=2), wanted[self]

    def paired(self, one=0, other=1):
        strata = len(self.won[0])
        stratum = np.repeat(np.arange(strata), self.n)
        return Paired.of([(self.won[one].ravel(), self.won[other].ravel(), stratum)], strata)


def coverage(chances, estimate, truth, n=10**6, precision=None, width=None, runs=RUNS):
    rng, covered = np.random.default_rng(1), 0
    plan, width = SimpleNamespace(n=n, precision=precision), width or estimate
    for _ in range(runs):
        tosses = Tosses(rng, chances)
        play_out(tosses, plan, [tosses], lambda t=tosses: [width(t).half_width])
        _, low, high = estimate(tosses)
        covered += not (truth < low or high < truth)  # a missing end is open
    return covered / runs


def change(tosses):
    return tosses.paired().change()[0]


@pytest.mark.parametrize("size", [{"n": 300}, {"precision": 0.03}], ids=str)
@pytest.mark.parametrize(("before", "after"), [(0.5, 0.5), (0.4, 0.55), (0.93, 0.9)])
def test_a_paired_change_is_covered(before, after, size):
    assert 0.93 <= coverage([[before], [after]], change, after - before, **size) <= 0.97


def crossing(tosses):
    won = tosses.won[:, 0]
    covariances = [np.cov(x, y, bias=True)[0, 1] for x, y in itertools.pairwise(won)]
    curve = Curve([1, 2, 4, 5], won.mean(axis=1), won.var(axis=1), [tosses.n] * 4, covariances)
    row = break_even(curve, 0.5)
    return row["value"], row["low"], row["high"]


@pytest.mark.parametrize("size", [{"n": 400}, {"precision": 0.03}], ids=str)
def test_a_break_even_is_covered(size):
    chances = [[0.8], [0.6], [0.35], [0.3]]  # a half is two fifths of the way from 2 to 4
    assert 0.93 <= coverage(chances, crossing, 2.8, width=change, runs=600, **size) <= 0.97


BEFORE = np.array([0.5, 0.3, 0.8, 0.6, 0.1, 0.45])
PAIRS = np.array(list(itertools.combinations(range(4), 2)))


@pytest.mark.parametrize("size", [{"n": 400}, {"precision": 0.012}], ids=str)
@pytest.mark.parametrize("moves", [[0.05, -0.05] * 3, [0.15, 0, 0, 0, 0.02, 0]], ids=str)
def test_a_shift_is_covered(moves, size):
    truth = math.sqrt(np.mean(np.square(moves)))
    covered = coverage([BEFORE, BEFORE + moves], lambda t: shift(t.paired())[0], truth, **size)
    assert 0.93 <= covered <= 0.97


def test_noise_alone_is_seldom_called_a_shift():
    rng, found = np.random.default_rng(2), []
    for _ in range(RUNS):
        tosses = Tosses(rng, [BEFORE, BEFORE])
        tosses.play({tosses: 200})
        found.append(shift(tosses.paired()))
    assert 0.025 <= np.mean([p < 0.05 for _, p in found]) <= 0.07
    assert np.mean([estimate.low > 0 for estimate, _ in found]) <= 0.05


def test_a_change_in_the_spread_is_covered():
    def spread(scores):
        table = np.full((4, 4), np.nan)
        table[tuple(PAIRS.T)], table[tuple(PAIRS.T[::-1])] = scores, 1 - scores
        return np.nanmean(table, axis=1).std()

    after = 0.5 + (BEFORE - 0.5) * 0.7
    truth = spread(after) - spread(BEFORE)
    covered = coverage(
        [BEFORE, after], lambda t: spreads(t.paired(), PAIRS, 0)[2], truth, n=500, runs=600
    )
    assert 0.93 <= covered <= 0.97


def test_the_saving_is_that_of_the_shared_luck():
    tosses = Tosses(np.random.default_rng(3), [[0.5], [0.5]], shared=0.75)
    tosses.play({tosses: 40_000})
    assert saving(tosses.paired()) == pytest.approx(1 / (1 - 0.75), rel=0.05)


@pytest.mark.parametrize(
    ("scores", "verdict", "value", "ends"),
    [
        ([0.9, 0.7, 0.3], "crosses", 1.5, (True, True)),
        ([0.9, 0.5, 0.5], "crosses", 1, (True, False)),
        ([0.3, 0.7, 0.3], "crosses several times", 0.5, (True, True)),
        ([0.9, 0.8, 0.7], "above", math.nan, (False, False)),
        ([0.1, 0.2, 0.3], "below", math.nan, (False, False)),
        ([0.9, 0.7, 0.51], "near", math.nan, (True, False)),
    ],
)
def test_a_curve_is_judged(scores, verdict, value, ends):
    row = break_even(Curve([0, 1, 2], scores, [0.2] * 3, [1000] * 3, [0.1] * 2), 0.5)
    assert (row["verdict"], row["value"]) == (verdict, pytest.approx(value, nan_ok=True))
    assert (not math.isnan(row["low"]), not math.isnan(row["high"])) == ends


@given(st.lists(st.tuples(*[st.sampled_from([0, 0.5, 1])] * 2), min_size=2, max_size=40), st.data())
def test_pairs_read_in_blocks_agree_with_pairs_held_whole(pairs, data):
    x, y = np.array(pairs, float).T
    cut, stratum = data.draw(st.integers(0, len(x))), np.zeros(len(x), int)
    read = Paired.of((x[part], y[part], stratum[part]) for part in (slice(cut), slice(cut, None)))
    whole = intervals.Moments(len(x), (y - x).mean(), (y - x).var())
    (estimate, p), (expected, expected_p) = read.change(), intervals.pooled_difference([whole])
    assert [*estimate, p] == pytest.approx([*expected, expected_p], abs=1e-6)
    (value, low, high), p = shift(read)
    assert 0 <= low <= value <= high <= 1
    assert 0 <= p <= 1
