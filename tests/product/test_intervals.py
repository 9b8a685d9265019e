from types import SimpleNamespace

import numpy as np
import pytest
from scipy import stats

from sim.analysis import findings, intervals


@pytest.mark.parametrize("n", [1, 2, 30, 10_000, 10**10])
@pytest.mark.parametrize("share", [0, 0.1, 0.5, 0.93, 1])
def test_without_draws_it_is_wilsons_interval(n, share):
    wins = round(n * share)
    expected = stats.binomtest(wins, n).proportion_ci(method="wilson")
    assert intervals.score(wins, 0, n) == pytest.approx((wins / n, *expected), abs=1e-12)


@pytest.mark.parametrize("n", [30, 150])
@pytest.mark.parametrize(
    ("win", "draw"), [(0.45, 0.1), (0.2, 0.6), (0.05, 0.9), (0.85, 0.1), (0.02, 0.02), (0, 0.3)]
)
def test_coverage_with_draws(n, win, draw):
    outcomes = [(w, d, n - w - d) for w in range(n + 1) for d in range(n + 1 - w)]
    chances = stats.multinomial.pmf(outcomes, n, [win, draw, 1 - win - draw])
    _, low, high = np.transpose([intervals.score(w, d, n) for w, d, _ in outcomes])
    truth = win + draw / 2
    coverage = chances[(low <= truth) & (truth <= high)].sum()
    # So few matches have so few outcomes that no interval covers evenly.
    least, most = (0.9, 1) if n == 30 else (0.93, 0.98)
    assert least < coverage < most


def test_all_draws_still_leave_some_doubt():
    _, low, high = intervals.score(0, 20, 20)
    assert low < 0.45 < 0.55 < high


def test_a_mean_from_sums_has_the_normal_interval():
    samples = np.random.default_rng(1).integers(0, 900, 200)
    expected = stats.norm.interval(0.95, samples.mean(), stats.sem(samples))
    estimate = intervals.mean_of_sums(int(samples.sum()), int((samples**2).sum()), 200)
    assert estimate == pytest.approx((samples.mean(), *expected))


def test_one_sample_gives_no_interval():
    assert intervals.mean_of_sums(7, 49, 1) == pytest.approx((7, np.nan, np.nan), nan_ok=True)


@pytest.mark.parametrize("wins", [520, 490])
def test_the_matches_said_to_settle_a_gap_show_it_four_times_in_five(wins):
    n = round(intervals.matches_to_settle(intervals.score(wins, 0, 1000), 1000))
    low, high = stats.binom.interval(0.95, n, 0.5)
    truth = stats.binom(n, wins / 1000)
    assert truth.cdf(low - 1) + truth.sf(high) == pytest.approx(0.8, abs=0.02)


@pytest.mark.parametrize(("wins", "n"), [(1, 1), (0, 2), (3, 3), (7, 10)])
def test_settling_takes_more_matches_than_were_played(wins, n):
    assert intervals.matches_to_settle(intervals.score(wins, 0, n), n) > 2 * n


@pytest.mark.parametrize(
    ("wins", "ending"),
    [(70, "against B."), (55, "matches to show."), (50, "cannot be told from an even match.")],
)
def test_a_verdict_says_when_the_gap_may_be_luck(wins, ending):
    score, low, high = intervals.score(wins, 0, 100)
    told = findings.verdict("A", "B", SimpleNamespace(score=score, low=low, high=high, n=100))
    assert told.startswith(f"A scores {wins}.0%")
    assert told.endswith(ending)
