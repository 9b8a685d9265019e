"""One policy against another, and the agreement of two round robins."""

import itertools

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import sim
from sim.analysis import tables
from sim.analysis.agreement import rank_agreement
from sim.studies.policy_match import policy_match
from tests.product.files import refusal

pytestmark = pytest.mark.filterwarnings("error::UserWarning", "error::RuntimeWarning")
QUICK = {"jobs": 1, "progress": False}
GANGS = ["police", "triads", "ninja", "animals", "yakuza"]


@pytest.fixture(scope="module")
def result():
    return policy_match("Random", "balanced", gangs=["police", "ninja"], n=20, seed=5, **QUICK)


def test_it_is_a_mirror_match_under_the_two_settings(result):
    settings = {"a.policy": "random", "b.policy": "balanced"}
    alone = sim.match("police", "police", n=20, seed=5, settings=settings, **QUICK)
    pd.testing.assert_frame_equal(result.matches.loc[:19, alone.matches.columns], alone.matches)
    police = result.behaviour[result.behaviour["gang"] == "Police"]
    assert list(police["actions"]) == list(alone.behaviour["actions"])
    assert list(police["policy"].unique()) == ["random", "balanced"]


def test_the_summary_is_one_row_over_the_gangs(result):
    (row,) = result.summary.itertuples()
    scores = result.matches["winner"].map({"a": 1, "draw": 0.5, "b": 0}).astype(float)
    assert (row.a, row.b, row.gangs, row.n) == ("random", "balanced", 2, 40)
    assert row.score == pytest.approx(scores.mean()) and row.high < 0.5
    assert list(result.by_gang["score"]) == pytest.approx([scores[:20].mean(), scores[20:].mean()])


def test_the_interval_leaves_out_the_differences_between_gangs():
    wins = pd.Series([9000, 1000])
    records = {"n": 10_000, "wins": wins, "draws": 0, "losses": 10_000 - wins, "timeouts": 0}
    record = tables.stratified_record(pd.DataFrame(records | {"score": wins / 10_000}))
    assert record["high"] - 0.5 == pytest.approx(1.96 * (0.9 * 0.1 / 20_000) ** 0.5, rel=0.01)


def test_a_replay_is_of_that_row(result):
    replay = result.replay(27)
    assert replay.text.startswith("Ninja [a] against Ninja [b]")
    assert replay.outcome == result.matches.loc[27, list(replay.outcome)].to_dict()


def test_the_chart_has_each_gang_and_all_of_them(result):
    axes = result.plot().axes[0]
    labels = [text.get_text() for text in axes.get_yticklabels()]
    drawn = dict(zip(labels, (bar.get_width() for bar in axes.patches), strict=True))
    expected = result.by_gang.set_index("gang")["score"].to_dict()
    assert drawn == expected | {"All gangs": result.summary.loc[0, "score"]}


def test_a_policy_against_itself_keeps_its_sides_apart():
    result = policy_match("balanced", "balanced", gangs="police", n=2, **QUICK)
    assert list(result.models["policy"].unique()) == ["balanced", "balanced (2)"]
    labels = [
        text.get_text() for text in result._behaviour_chart().draw().axes[0].get_yticklabels()
    ]
    assert {"Police under balanced", "Police under balanced (2)"} <= set(labels)


@pytest.mark.parametrize("settings", [{"policy": "random"}, {"B.Policy": 1}, {"a": {"policy": 1}}])
def test_a_setting_that_clashes_is_refused(settings):
    assert "the policies are the study's own" in refusal(policy_match, settings=settings)


def test_an_unknown_policy_is_refused():
    assert "Did you mean 'balanced'?" in refusal(policy_match, "balanecd")


@pytest.fixture(scope="module")
def field():
    return sim.round_robin(GANGS, n=8, **QUICK)


@pytest.mark.parametrize("gangs", [GANGS, GANGS[::-1]])
def test_agreement_is_spearmans_correlation(field, gangs):
    other = sim.round_robin(gangs, n=8, settings={"terrain": "dense"}, **QUICK)
    scores = [each.summary.set_index("gang")["score"].sort_index() for each in (field, other)]
    value, low, high = field.agreement(other)
    assert value == pytest.approx(stats.spearmanr(*scores).statistic)
    assert -1 <= low <= value <= high <= 1 and low < high
    assert field.agreement(other) == (value, low, high)


def test_a_round_robin_agrees_with_itself_without_doubt(field):
    assert field.agreement(field) == (1, 1, 1)


def test_the_interval_is_scipys_bootstrap_of_each_pairing():
    random, pairs = np.random.default_rng(0), list(itertools.combinations(range(7), 2))
    samples = [(random.random(30) < 0.5 + (a - b) / 25) * 1.0 for a, b in pairs * 2]
    signs = np.array([[(gang == a) - (gang == b) for a, b in pairs] for gang in range(7)])

    def correlation(*drawn):
        leads = np.reshape([sample.sum() - 15 for sample in drawn], (2, -1))
        return stats.spearmanr(*leads @ signs.T).statistic

    expected = stats.bootstrap(
        samples, correlation, n_resamples=2000, method="percentile", random_state=random
    ).confidence_interval
    one, other = (dict(zip(pairs, half, strict=True)) for half in (samples[:21], samples[21:]))
    value, *interval = rank_agreement(one, other, False, 0)
    assert value == pytest.approx(correlation(*samples))
    assert interval == pytest.approx(expected, abs=0.05)


def test_gangs_that_all_score_alike_have_no_ranks():
    drawn = dict.fromkeys([(0, 1), (0, 2), (1, 2)], np.full(4, 0.5))
    assert np.isnan(rank_agreement(drawn, drawn, False, 0)).all()


def test_agreement_needs_a_round_robin_of_the_same_gangs(field):
    fewer = sim.round_robin(GANGS[:3], n=1, **QUICK)
    assert "only one result has Animals and Yakuza" in refusal(field.agreement, fewer)
    assert "not a DataFrame" in refusal(field.agreement, field.summary)
    assert "seed must be" in refusal(field.agreement, field, seed=-1)
