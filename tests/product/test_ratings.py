"""A round robin's ratings, Nash mixture, counters and cycles, on tables with known answers."""

import itertools
import math
from types import SimpleNamespace

import numpy as np
import pytest
import statsmodels.api as sm
from scipy.special import expit

import sim
from sim.analysis import nash
from sim.analysis.counters import counter_table, cycle_table
from sim.analysis.crosstable import Crosstable
from sim.analysis.intervals import score
from sim.analysis.nash import mixture, nash_table
from sim.analysis.ratings import bradley_terry
from sim.studies.plan import make_plan
from sim.studies.precision import play_out
from tests.product.files import ROOT

ELO = 400 / math.log(10)
STRENGTHS = np.array([1.2, 0.5, 0.0, -0.3, -1.4])
TRANSITIVE = expit(STRENGTHS[:, None] - STRENGTHS)
TWIST = np.roll(np.eye(5), 1, axis=1) - np.roll(np.eye(5), -1, axis=1)
CYCLIC = expit(STRENGTHS[:, None] - STRENGTHS + 1.5 * TWIST)
# Rock, paper and scissors with uneven stakes, and a fourth that loses to all.
ROSHAMBO = 0.5 + np.array([[0, -1, 2, 1], [1, 0, -3, 1], [-2, 3, 0, 1], [-1, -1, -1, 0]]) / 10


def table_of(wins, draws=None):
    wins = np.array(wins, float) * (1 - np.eye(len(wins)))
    draws = 0 * wins if draws is None else draws
    return Crosstable([chr(65 + gang) for gang in range(len(wins))], wins, draws)


def played(scores, rng, n, drawn=0.0):
    """A share `drawn` of what could be drawn is, which leaves the true scores as they are."""
    draw = drawn * 2 * np.minimum(scores, 1 - scores)
    counts = rng.multinomial(n, np.stack([scores - draw / 2, draw, 1 - scores - draw / 2], -1))
    wins, draws, losses = (np.triu(counts[..., kind], 1) for kind in range(3))
    return table_of(wins + losses.T, (draws + draws.T).astype(float))


def by_statsmodels(scores):
    pairs = list(itertools.combinations(range(len(scores)), 2))
    design = np.array([np.eye(len(scores))[a] - np.eye(len(scores))[b] for a, b in pairs])
    fit = sm.GLM([scores[pair] for pair in pairs], design[:, 1:], sm.families.Binomial()).fit()
    centring = (np.eye(len(scores)) - 1 / len(scores))[:, 1:]
    return ELO * centring @ fit.params, ELO**2 * centring @ fit.cov_params() @ centring.T


@pytest.mark.filterwarnings("ignore:Perfect separation")
def test_ratings_and_their_errors_agree_with_statsmodels():
    n = 100_000
    results = played(TRANSITIVE, np.random.default_rng(0), n)
    ratings, covariance = by_statsmodels(results.wins / n)
    table = bradley_terry(results).table
    assert list(table["rating"]) == pytest.approx(ratings, abs=0.01)
    errors = np.sqrt(np.diag(covariance) / n)
    assert list(table["high"] - table["rating"]) == pytest.approx(1.96 * errors, rel=0.01)


@pytest.mark.parametrize("scores", [TRANSITIVE, CYCLIC], ids=["transitive", "cyclic"])
@pytest.mark.parametrize("uneven", [False, True])
def test_intervals_cover_the_true_ratings(scores, uneven):
    rng = np.random.default_rng(1)
    truth = ELO * STRENGTHS if scores is TRANSITIVE else by_statsmodels(scores)[0]
    n = rng.choice([40, 200, 5000], scores.shape) if uneven else 100
    tables = [bradley_terry(played(scores, rng, n, drawn=0.4)).table for _ in range(400)]
    covered = [(table["low"] <= truth) & (truth <= table["high"]) for table in tables]
    assert 0.93 <= np.mean(covered) <= 0.97


class Coin:
    """A pairing that its runner adds wins to, with no matches kept."""

    def __init__(self, chance):
        self.chance, self.n, self.wins = chance, 0, 0


def test_intervals_cover_the_true_ratings_under_precision():
    rng, upper, covered = np.random.default_rng(5), np.triu_indices(5, 1), []
    plan = make_plan([], "kungfu", None, 0, 1, None, precision=0.03)
    truth = by_statsmodels(CYCLIC)[0]

    def play(wanted, doing):
        for coin, n in wanted.items():
            coin.wins, coin.n = coin.wins + rng.binomial(n - coin.n, coin.chance), n

    def half_widths():
        return [(x.high - x.low) / 2 for x in (score(coin.wins, 0, coin.n) for coin in coins)]

    for _ in range(400):
        coins, wins = [Coin(chance) for chance in CYCLIC[upper]], np.zeros((5, 5))
        play_out(SimpleNamespace(play=play), plan, coins, half_widths)
        wins[upper], wins.T[upper] = [x.wins for x in coins], [x.n - x.wins for x in coins]
        table = bradley_terry(table_of(wins)).table
        covered.append((table["low"] <= truth) & (truth <= table["high"]))
    assert 0.93 <= np.mean(covered) <= 0.97


def test_a_round_robin_gives_each_gang_its_own_rating_share_and_counter():
    gangs = ["triads", ROOT / "scenarios/exploits/bargains.toml", "police"]
    result = sim.round_robin(gangs, n=200, progress=False)
    summary = result.summary.set_index("gang")
    assert list(summary.index) == ["Bargains", "Police", "Triads"]
    assert list(summary["nash"]) == [1, 0, 0]
    ratings = summary["rating"].to_numpy() / ELO
    predicted = (expit(ratings[:, None] - ratings).sum(axis=1) - 0.5) / 2
    assert list(predicted) == pytest.approx(list(summary["score"]), abs=0.002)
    assert summary["rating"].between(summary["rating_low"], summary["rating_high"]).all()
    assert list(result.counters["counter"][1:]) == ["Bargains", "Bargains"]
    assert "would always field Bargains" in repr(result)


def test_lack_of_fit_is_measured_and_is_seldom_claimed_when_there_is_none():
    rng = np.random.default_rng(2)
    ratings = by_statsmodels(CYCLIC)[0] / ELO
    gaps = (CYCLIC - expit(ratings[:, None] - ratings))[np.triu_indices(5, 1)]
    fit = bradley_terry(played(CYCLIC, rng, 10_000))
    assert fit.misfit == pytest.approx(np.sqrt(np.mean(gaps**2)), abs=0.005)
    assert fit.p < 1e-6
    n = rng.choice([100, 5000], (5, 5))
    alarms = [bradley_terry(played(TRANSITIVE, rng, n, 0.4)).p < 0.05 for _ in range(400)]
    assert 0.02 <= np.mean(alarms) <= 0.08


def test_a_gang_that_never_loses_or_never_wins_has_an_open_interval_and_spoils_no_other():
    wins = [[0, 400, 400, 400], [0, 0, 300, 400], [0, 100, 0, 400], [0, 0, 0, 0]]
    top, second, third, bottom = bradley_terry(table_of(wins)).table.itertuples()
    assert (top.high, bottom.low) == (math.inf, -math.inf)
    assert second.high < top.low < top.rating < math.inf
    assert second.rating - third.rating == pytest.approx(ELO * math.log(3), abs=2)
    assert second.high - second.low < 50


@pytest.mark.parametrize("size", [2, 3, 100])
def test_a_strict_pecking_order_is_rated_in_order(size):
    table = bradley_terry(table_of(np.triu(np.full((size, size), 10**6)))).table
    assert (np.diff(table["rating"]) < 0).all()
    assert not table.isna().any(axis=None)


def test_nothing_but_draws_rates_all_alike():
    fit = bradley_terry(table_of(np.zeros((3, 3)), 50 * (1 - np.eye(3))))
    assert (list(fit.table["rating"]), fit.misfit, fit.p) == ([0, 0, 0], 0, 1)


@pytest.mark.parametrize(
    ("scores", "shares"),
    [
        (ROSHAMBO, [3 / 6, 2 / 6, 1 / 6, 0]),
        (TRANSITIVE, [1, 0, 0, 0, 0]),
        (0.5 + 0.3 * TWIST, [0.2] * 5),
    ],
)
def test_the_mixture_of_a_known_game(scores, shares):
    assert list(mixture(scores)) == pytest.approx(shares)


@pytest.mark.parametrize("digits", [1, 9])  # rounding makes ties, and so several mixtures
def test_trying_earlier_gangs_first_finds_the_solvers_own_mixtures(digits, monkeypatch):
    rng, solved = np.random.default_rng(5), []
    edges = (rng.normal(0, 0.1, (7, 7)) + rng.normal(0, 0.02, (150, 7, 7))).round(digits)
    tables = 0.5 + edges - edges.transpose(0, 2, 1)
    monkeypatch.setattr(nash, "mixture", lambda scores: solved.append(1) or mixture(scores))
    found = list(nash._mixtures(tables))
    np.testing.assert_allclose(found, list(map(mixture, tables)), atol=1e-9)
    assert 1 < len(solved) < len(tables)


def test_the_mixture_has_intervals_and_nobody_beats_it():
    table = nash_table(played(ROSHAMBO, np.random.default_rng(3), 5000), seed=0)
    truth = np.array([3, 2, 1, 0]) / 6
    assert ((table["share_low"] <= truth) & (truth <= table["share_high"])).all()
    assert (table["share_high"] - table["share_low"])[:3].between(0.02, 0.12).all()
    assert list(table["in_mixture"]) == [1, 1, 1, 0]
    assert list(table["score"]) == pytest.approx([0.5, 0.5, 0.5, 0.4], abs=0.015)


def test_counters_and_the_cycle_of_a_known_game():
    results = table_of(1000 * ROSHAMBO.round(3))
    counters = counter_table(results, seed=0)[:3]
    assert list(counters["counter"]) == ["B", "C", "A"]
    assert list(counters["score"]) == pytest.approx([0.6, 0.8, 0.7])
    assert counters["beats_it"].all()
    cycles, total = cycle_table(results)
    assert (total, *cycles.loc[0, ["cycle", "score"]]) == (1, "A > C > B > A", 0.6)


def test_a_long_cycle_is_found_where_there_is_no_short_one():
    cycles, _ = cycle_table(table_of(500 + 300 * TWIST))
    assert list(cycles["cycle"]) == ["A > B > C > D > E > A"]


def test_luck_among_equal_gangs_makes_no_cycle():
    results = played(np.full((60, 60), 0.5), np.random.default_rng(4), 200)
    assert cycle_table(results)[1] == 0
    assert not counter_table(results, seed=0)["beats_it"].any()
