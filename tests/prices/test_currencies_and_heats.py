"""Several currencies, and gangs that play many matches each, where every answer is known."""

import dataclasses

import numpy as np
import pytest
import statsmodels.api as sm
from scipy.special import expit

from sim.analysis import intervals, regression
from sim.analysis.price_lists import rounded_costs
from sim.analysis.prices import Valuation
from sim.analysis.regression import Fit
from sim.games.market import Currency, Exchange, Item, Tariff

SEATS = 8
A, B = np.nonzero(~np.eye(SEATS, dtype=bool))
CHANCES = np.array([0.5, 0.3, 0.2, 0.1, 0.05, 0.03])


def heats(count, rng, worths):
    """Each gang has a strength of its own, which no item explains."""
    held = (rng.random((count, SEATS, len(CHANCES))) < CHANCES).astype(int)
    strength = held @ worths + rng.normal(size=(count, SEATS))
    ahead = (held[:, A] - held[:, B]).reshape(-1, len(CHANCES))
    return ahead, 1.0 * (rng.random(len(ahead)) < expit(strength[:, A] - strength[:, B]).ravel())


def fitted(ahead, scores):
    plain = regression.fit_scores(lambda: [(ahead, scores)])
    return plain, regression.in_heats(plain, lambda: [(ahead, scores)], len(A))


def test_the_errors_of_heats_are_those_of_leaving_each_out():
    ahead, scores = heats(40, np.random.default_rng(0), np.full(6, 0.3))
    heat = np.arange(len(scores)) // len(A)
    whole, *without = (
        sm.GLM(scores[heat != x], ahead[heat != x], sm.families.Binomial()).fit().params
        for x in range(-1, 40)
    )
    errors = np.sqrt(((without - whole) ** 2).sum(axis=0))
    assert np.sqrt(np.diag(fitted(ahead, scores)[1].covariance)) == pytest.approx(errors, rel=0.03)


def test_intervals_cover_the_truth_only_if_they_allow_for_heats():
    rng = np.random.default_rng(1)
    fits = [fitted(*heats(40, rng, np.zeros(6))) for _ in range(300)]
    plain, allowed = np.mean(
        [
            [abs(x.coefficients) < intervals.Z * np.sqrt(np.diag(x.covariance)) for x in both]
            for both in fits
        ],
        axis=(0, 2),
    )
    assert plain < 0.85 and 0.93 <= allowed <= 0.97


@pytest.mark.parametrize("count", [12, 60])
def test_the_interval_of_a_score_in_heats_covers_the_truth(count):
    rng, sizes = np.random.default_rng(2), np.append(np.full(count, 100), 40)
    sums = rng.binomial(sizes, rng.beta(6, 4, (2000, count + 1)))
    found = [intervals.mean_of_heats(each, sizes) for each in sums]
    assert 0.93 <= np.mean([x.low <= 0.6 <= x.high for x in found]) <= 0.97


ITEMS = [
    Item("Sword", "Move", "trait", 1, "sword", currency="coin"),
    Item("Axe", "Move", "trait", 3, "axe", currency="coin"),
    Item("Skill", "Hero", "stat", 1, "skill", currency="lesson"),
    Item("Gift", "Hero", "trait", 0.5, "gift", currency="slot"),
    Item("Luck", "Hero", "stat", 2, None, currency="star"),
]
TARIFF = Tariff(
    [
        Currency("coin", 0.5),
        Currency("lesson"),
        Currency("slot", 0.5, pegged_to="lesson"),
        Currency("star"),
        Currency("purse", buys="Move", spent=("of_a", "of_b")),
    ],
    [Exchange("lesson", "coin", 1), Exchange("purse", "Sword")],
)
FIT = Fit(np.array([0.3, 0.2, 0.8, 1.3, 0.5]), 1e-6 * np.eye(5))
VALUED = Valuation(ITEMS, TARIFF, FIT, np.array([2, 1, 3, 1, 1]), np.ones(5, bool), 9, {"purse": 4})


def test_each_item_is_priced_in_its_own_currency():
    # A coin is worth (2 x 0.3 + 0.2) / (2 x 1 + 3) = 0.16, a star 0.25, and a purse 0.8 / 4.
    assert list(VALUED.table["fair"]) == pytest.approx([1.875, 1.25, 1, 1.625, 2])
    assert list(4 * VALUED.currencies()["worth"]) == pytest.approx([0.16, 0.8, 0.8, 0.25, 0.2])
    assert list(VALUED.exchanges()["fair"]) == pytest.approx([5, 2 / 3])
    assert list(VALUED.table["printed"]) == [1, 3, 1, 0.5, 2]


def test_a_currency_that_is_not_clearly_worth_anything_keeps_its_costs():
    doubtful = dataclasses.replace(
        VALUED, fit=Fit(np.array([0.31, 0.18, 0.8, 1.3, 0.5]), np.diag([1e-6, 1e-6, 1, 1e-6, 1]))
    )
    assert list(rounded_costs(doubtful, set()).values()) == [2, 1, 1, 0.5]
    assert list(np.isinf(doubtful.table["high"])) == [False, False, True, True, True]
    assert list(doubtful.table["verdict"][:4]) == ["underpriced", "overpriced", *["unclear"] * 2]
