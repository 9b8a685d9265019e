"""The campaign's statistics, on made-up campaigns whose truth is known."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from sim.analysis import intervals, snowball

TRIALS = 300


def campaigns(random, n, effect, battles=4):
    """Each has a luck of its own after the first battle, so its later battles are much alike."""
    first = random.choice([0, 0.5, 1], n, p=[0.35, 0.05, 0.6])
    chance = 0.5 + effect * (first - 0.5) + random.choice([-0.35, 0.35], n)
    later = random.random((n, battles - 1)) < chance[:, None]
    leads = (4 * first - 2 + random.normal(size=n))[:, None] * np.arange(battles)
    return np.column_stack([first, later]), leads


def told(scores):
    overall, by_battle = snowball.effects(scores, np.zeros_like(scores))
    row = pd.Series(overall | {"n": len(scores)}, dtype=object)
    return " ".join(snowball.findings("Rats", "Luck", row, by_battle))


@pytest.mark.parametrize("effect", [0, 0.2])
def test_the_intervals_hold_the_truth_19_times_in_20(effect):
    random, truths = np.random.default_rng(1), {"difference": effect, "lead_difference": 8}
    rows = pd.DataFrame(snowball.effects(*campaigns(random, 300, effect))[0] for _ in range(TRIALS))
    for name, truth in truths.items():
        held = (rows[f"{name}_low"] <= truth) & (truth <= rows[f"{name}_high"])
        assert 0.91 < held.mean() < 0.985
        assert rows[name].mean() == pytest.approx(truth, abs=0.04 if truth > 1 else 0.01)


def test_large_samples_agree_with_welch():
    scores, leads = campaigns(np.random.default_rng(2), 20_000, 0.1)
    overall, by_battle = snowball.effects(scores, leads)
    rows = [(overall, slice(1, None))]
    rows += [(row, [row["battle"] - 1]) for row in by_battle.to_dict("records")]
    assert list(by_battle["battle"]) == [2, 3, 4]
    for row, later in rows:
        for name, values in (("difference", scores), ("lead_difference", leads)):
            won, lost = (values[scores[:, 0] == first][:, later].mean(1) for first in (1, 0))
            expected = stats.ttest_ind(won, lost, equal_var=False).confidence_interval()
            assert (row[f"{name}_low"], row[f"{name}_high"]) == pytest.approx(expected, abs=1e-4)


def test_a_difference_of_shares_is_newcombes():
    one, other = (
        stats.binomtest(k, n).proportion_ci(method="wilson") for k, n in [(9, 10), (3, 10)]
    )
    low = 0.6 - np.hypot(0.9 - one.low, other.high - 0.3)
    high = 0.6 + np.hypot(one.high - 0.9, 0.3 - other.low)
    found = intervals.difference(intervals.score(9, 0, 10), intervals.score(3, 0, 10))
    assert found == pytest.approx((0.6, low, high))


def test_repeating_each_sample_adds_no_certainty():
    values = np.array([1, 0, 0.5, 1, 1, 0, 1])
    found = intervals.clustered_mean(values.repeat(5), np.arange(7).repeat(5))
    assert found == pytest.approx(intervals.score(4, 1, 7))
    assert intervals.mean_of_sums(50, 150, 35, 5) == pytest.approx(
        intervals.mean_of_sums(10, 30, 7)
    )


def test_clusters_of_unequal_size_are_covered():
    random, held = np.random.default_rng(3), 0
    for _ in range(TRIALS):
        clusters = np.arange(150).repeat(random.integers(0, 9, 150))
        values = random.random(len(clusters)) < random.choice([0.1, 0.7], 150)[clusters]
        estimate = intervals.clustered_mean(values.astype(float), clusters)
        held += estimate.low <= 0.4 <= estimate.high
    assert 0.91 < held / TRIALS < 0.985


@pytest.mark.parametrize(
    ("effect", "words"),
    [(0.2, "An early win snowballs"), (-0.2, "does harm"), (0, "cannot be told from zero")],
)
def test_the_finding_follows_the_data(effect, words):
    scores, _ = campaigns(np.random.default_rng(4), 2000, effect)
    assert words in told(scores)
    assert f"leaves out {(scores[:, 0] == 0.5).sum()} campaigns" in told(scores)


@pytest.mark.parametrize(("first", "never"), [(1, "lost"), (0, "won"), (0.5, "won or lost")])
def test_a_first_battle_that_always_ends_alike_measures_nothing(first, never):
    assert f"Rats never {never} the first battle in 9 campaigns" in told(np.full((9, 3), first))


def test_two_campaigns_prove_nothing():
    words = told(np.array([[1.0, 1, 1], [0, 0, 0]]))
    assert "cannot be told from zero" in words
    assert "nan" not in words
