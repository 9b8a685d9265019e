"""The estimators, against statsmodels and against data whose answers are known."""

import numpy as np
import pytest
import statsmodels.api as sm
from scipy.sparse import csr_array

from sim.analysis import regression, spread
from sim.analysis.price_lists import rounded_costs, steadied
from sim.analysis.prices import Valuation
from sim.analysis.regression import Fit
from sim.games.market import POINT, Currency, Item, Tariff


def sample(rows, seed=0):
    rng = np.random.default_rng(seed)
    counts = rng.integers(-2, 3, (rows, 6))
    edge = counts @ [0.5, -0.3, 0, 0.1, 0.8, 0.05] + 0.1 * counts[:, 0] * counts[:, 1]
    return counts, rng.binomial(2, 1 / (1 + np.exp(-edge))) / 2


def in_blocks(*arrays, size=7000):
    starts = range(0, arrays[0].shape[0], size)
    return lambda: (tuple(each[at : at + size] for each in arrays) for at in starts)


@pytest.mark.parametrize("rows", [3000, 250_000])
def test_the_fit_in_blocks_is_that_of_statsmodels(rows):
    counts, scores = sample(rows)
    theirs = sm.GLM(scores, counts, sm.families.Binomial()).fit(cov_type="HC0")
    ours = regression.fit_scores(in_blocks(counts, scores))
    assert np.abs((ours.coefficients - theirs.params) / theirs.bse).max() < 0.05
    assert np.sqrt(np.diag(ours.covariance)) == pytest.approx(theirs.bse, rel=0.02)


def test_an_item_that_never_loses_has_a_finite_worth():
    counts, scores = sample(500)
    counts[:, 5], counts[:3, 5], scores[:3] = 0, 1, 1
    assert 1 < regression.fit_scores(in_blocks(counts, scores)).coefficients[5] < 20


def test_a_further_term_is_what_a_fit_with_it_gives():
    counts, scores = sample(40_000)
    terms = np.column_stack([counts[:, 0] * counts[:, 1], counts[:, 2] ** 3, counts[:, 3]])
    fit = regression.fit_scores(in_blocks(counts, scores))
    values, errors = regression.further_terms(fit, in_blocks(counts, scores, csr_array(terms))())
    for at in range(2):
        both = np.column_stack([counts, terms[:, at]])
        theirs = sm.GLM(scores, both, sm.families.Binomial()).fit(cov_type="HC0")
        assert values[at] == pytest.approx(theirs.params[-1], abs=0.003)
        assert errors[at] == pytest.approx(theirs.bse[-1], rel=0.05)
    assert np.isnan(values[2])  # it is a regressor already


@pytest.mark.parametrize("shape", ["normal", "skewed"])
def test_the_spread_loses_its_noise_and_its_interval_covers(shape, monkeypatch):
    monkeypatch.setattr(spread, "_RESAMPLES", 400)
    rng = np.random.default_rng(1)

    def measured(sigma):
        skewed = (rng.gamma(4, size=200) - 4) / 2
        truth = 0.5 - sigma * (rng.normal(size=200) if shape == "normal" else skewed)
        return spread.true_spread(*rng.binomial(199, truth.clip(0, 1), (2, 200)) / 199)

    pairs = [(measured(0.1), measured(0.04)) for _ in range(1000)]
    values, lows, highs = np.array([after for _, after in pairs]).T
    assert values.mean() == pytest.approx(0.04, rel=0.02)  # with its noise, it would be 0.047
    assert 0.93 <= np.mean((lows <= 0.04) & (highs >= 0.04)) <= 0.97
    _, lows, highs = np.array([spread.fall(*pair) for pair in pairs]).T
    assert 0.93 <= np.mean((lows <= 0.6) & (highs >= 0.6)) <= 0.97


def valuation(worths, errors, costs, optional=(), stride=1):
    items = [
        Item(str(at), "Pawn", "trait", x, str(at), at in optional) for at, x in enumerate(costs)
    ]
    fit = Fit(np.append(worths, 0.0), np.diag(np.append(errors, 1.0) ** 2))
    held = np.where(np.array(errors) < 1, 1.0, 1e-6)
    tariff = Tariff([Currency(POINT, dearest=100, stride=stride)])
    return Valuation(items, tariff, fit, held, np.ones(len(items), bool), 1000)


def test_only_a_doubtful_trait_is_drawn_towards_the_others():
    worths = [1, 2, 3, 4, 5, 6, 7, 4, 60]
    costs = steadied(valuation(worths, [0.01] * 8 + [40], [4] * 9))
    assert costs[:8] == pytest.approx(worths[:8], abs=0.01)
    assert 4 < costs[8] < 5


def test_only_an_unavoidable_harm_earns_a_refund():
    fitted = valuation([30, -5, -5, -0.01, -5], [0.01] * 5, [5, 5, 5, 3, -3], optional={2})
    costs = rounded_costs(fitted, {"0", "1", "2", "3"})
    assert list(costs.values()) == [30, -5, 1, 1, -5]


def test_a_pass_goes_only_its_stride_of_the_way():
    fitted = valuation([18, 2, 10], [0.01] * 3, [10, 10, 10], stride=0.5)
    assert list(rounded_costs(fitted, {"0", "1", "2"}).values()) == [14, 6, 10]


def test_a_list_shrinks_until_its_dearest_item_can_be_bought():
    fitted = valuation([300, 60, 30], [0.01] * 3, [130, 130, 130])
    assert list(rounded_costs(fitted, {"0", "1", "2"}).values()) == [100, 20, 10]
