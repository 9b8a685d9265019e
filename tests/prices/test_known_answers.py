"""The price and efficiency studies, on a game whose answers are known."""

import numpy as np
import pandas as pd
import pytest

import sim
from sim.analysis import price_findings
from sim.running.runner import Runner
from sim.studies.plan import make_plan
from sim.studies.precision import play_out
from sim.studies.price.trials import Appraisal
from tests.prices.toy_market import FAIR, PRINTED

QUIET = {"game": "bazaar", "jobs": 1, "progress": False}


@pytest.mark.parametrize("size", [{"n": 2000}, {"precision": 2.0}])
def test_the_intervals_of_costs_cover_the_truth(bazaar, size):
    covered = []
    for seed in range(200):
        plan = make_plan(
            [], "bazaar", size.get("n"), seed, 1, {}, precision=size.get("precision"), widest=50
        )
        each = Appraisal(bazaar.market(plan.settings), seed, 0)
        play_out(
            Runner(seed, 1, False),
            plan,
            [each.series],
            lambda x=each: [x.valuation.half_width],
            first_look=900,
        )
        table = each.valuation.table[:8]
        covered += list((table["low"] <= FAIR) & (table["high"] >= FAIR))
    assert 0.93 <= np.mean(covered) <= 0.97


def test_the_list_is_the_fair_one_and_replay_says_so(bazaar):
    result = sim.price(n=150_000, sample=60, search=0, **QUIET)
    rows = result.summary.set_index("item")
    assert list(rows["fair"][:8]) == pytest.approx(FAIR, abs=0.6)
    assert list(rows["printed"][:8]) == list(PRINTED)
    assert list(rows["verdict"][["T1", "T2", "T4", "Base"]]) == [
        "overpriced",
        "underpriced",
        "overpriced",
        "held fixed",
    ]
    assert np.isnan(rows["fair"]["Base"]) and rows["proposed"]["Base"] == 50
    assert list(rows["uses"][:8]) == [2] * 8
    assert result.patch.settings["costs.4"] == result.patch.settings["costs.6"] == 1
    assert result.patch.settings["costs.2"] == pytest.approx(FAIR[2], rel=0.25)
    assert list(result.replays["pass"]) == [0, 1, 2]
    assert result.replays["fall_low"].iloc[-1] > 0
    assert any("T6 (Pawn)" in told and "misuses" in told for told in result.warnings)
    moved = result.by_condition[result.by_condition["moved"]]
    assert set(moved["item"]) == {"T1", "T2"}
    assert result.synergies.empty


def test_a_rule_that_helps_the_cheaper_gang_is_not_charged_to_the_items(bazaar):
    bazaar.handicap = 0.4
    result = sim.price(n=160_000, search=0, passes=0, sample=30, across={}, **QUIET)
    assert list(result.summary["fair"][:8]) == pytest.approx(FAIR, abs=0.8)


def test_where_points_do_not_help_worths_are_given_in_the_usual_points(bazaar):
    across = {"weather": ["perverse"]}
    result = sim.price(n=160_000, search=0, passes=0, sample=30, across=across, **QUIET)
    rows = result.by_condition
    assert not rows["own_scale"].any()
    assert list(rows["fair"]) == pytest.approx(-FAIR, abs=2)
    assert rows["moved"][FAIR != 0].all()
    assert "so no list is fair there" in repr(result) and "no cost clearly" not in repr(result)


@pytest.mark.parametrize(("low", "told"), [(0.1, True), (-0.1, False)])
def test_a_placebo_that_misses_zero_is_pointed_out(low, told):
    rows = {"item": ["Gun", "Placebo"], "kind": ["trait", "placebo"], "type": "Pawn", "n": 9}
    rows["currency"] = "point"
    costs = {"printed": 3, "fair": 1.0, "low": low, "high": 2.0, "verdict": "overpriced"}
    sentences = price_findings.of_costs(pd.DataFrame(rows | costs))
    assert any("for Pawns misses zero" in each for each in sentences) == told


def test_a_synergy_is_found_at_its_size(bazaar):
    bazaar.synergy = 0.3
    result = sim.price(n=60_000, search=0, passes=0, sample=30, across={}, **QUIET)
    best = result.synergies.iloc[0]
    assert (best["item"], best["beside"]) == ("T1", "T2")
    assert best["low"] < 0.3 / (4 * result.currencies["worth"][0]) < best["high"]
    assert not result.patch.settings


def test_precision_is_the_median_interval_in_points(bazaar):
    rows = sim.price(precision=1, search=0, passes=0, sample=30, across={}, **QUIET).summary
    assert 0.85 < (rows["high"] - rows["low"]).median() / 2 <= 1


def test_where_points_buy_nothing_there_is_no_list(bazaar):
    bazaar.stakes = 0
    result = sim.price(n=2000, sample=30, **QUIET)
    assert "No cost can be trusted" in str(result)
    assert not result.patch.settings and not result._files()
    assert np.isinf(result.summary["high"][:8]).all()
    assert result._repr_html_()


def test_a_list_that_is_no_better_is_not_recommended(bazaar):
    fair = {f"costs.{at}": max(1, round(cost)) for at, cost in enumerate(FAIR)}
    result = sim.price(n=20_000, sample=40, across={}, settings=fair, **QUIET)
    assert "Do not use it" in str(result)


@pytest.mark.parametrize("size", [{"n": 400}, {"precision": 0.04}])
def test_the_intervals_of_efficiency_cover_the_truth(bazaar, size):
    covered = []
    for seed in range(300):
        rows = sim.efficiency(seed=seed, **size, **QUIET).summary.set_index("name")
        for name, edge in bazaar.edges.items():
            covered.append(rows["low"][name] <= 1 / (1 + np.exp(-edge)) - 0.5 <= rows["high"][name])
    assert 0.93 <= np.mean(covered) <= 0.97


def test_efficiency_ranks_and_spends_matches_where_they_are_needed(bazaar):
    result = sim.efficiency(precision=0.01, **QUIET)
    strong, even = result.summary.itertuples()
    assert (strong.name, strong.rank, strong.clear, even.clear) == ("Strong", 1, True, False)
    assert strong.n < 0.75 * even.n
    assert strong.worth_per_100_points == pytest.approx(2 * strong.worth)
    assert "Even cannot be told from an average buy" in str(result)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"n": 10}, "n must be from 45"),
        ({"precision": 0.001}, "precision must be from 0.02 to 50"),
        ({"passes": -1}, "passes must be from 0"),
        ({"search": 10}, "search, if it is not 0, must be from 30000"),
        ({"sample": 5}, "sample must be from 30"),
        ({"across": ["weather"]}, "across must be a dictionary"),
        (
            {"across": {"wether": ["wet"]}},
            "across: unknown setting 'wether'. Did you mean 'weather'",
        ),
        ({"across": {"weather": ["damp"]}}, "across: setting 'weather': unknown value 'damp'"),
        ({"trait_files": 3}, "trait_files must be a path"),
    ],
)
def test_bad_arguments(bazaar, options, cause):
    with pytest.raises(sim.InputError, match=cause):
        sim.price(**options, **QUIET)
