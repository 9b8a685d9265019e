"""`precision=`, and how often intervals hold a truth that is known."""

import numpy as np
import pandas as pd
import pytest

import sim
from sim import running
from sim.analysis import tables, worth
from sim.running import keeper
from sim.running.runner import Runner
from sim.scenario import plan_replay
from sim.studies.pairings import Contest, pairings_of
from sim.studies.plan import make_plan
from sim.studies.restrict import with_forbidden
from sim.studies.restrict.trials import Trials
from tests.product.coins import LUCK, QUICK, gang
from tests.product.files import refusal, toml

pytestmark = pytest.mark.usefixtures("coins")
sizes = pytest.mark.parametrize(("n", "precision"), [(500, None), (None, 0.035)])


@pytest.fixture(autouse=True)
def few_steps(monkeypatch):
    monkeypatch.setattr(running, "BATCH_SIZE", 10_000)
    monkeypatch.setattr(keeper, "MOST_BYTES", 10**9)


def plan_of(edges, n, precision, draws):
    gangs = [gang(str(number), edge) for number, edge in enumerate(edges)]
    return make_plan(gangs, "coins", n, 1, 1, {"draws": draws}, precision=precision)


def played(contest):
    """Pairings share no dice, so many copies of one are independent runs of a study."""
    contest.play(Runner(1, 1, False))
    return contest


def assert_honest(rows, truth):
    table = pd.DataFrame(rows)
    assert 0.93 <= ((table["low"] <= truth) & (truth <= table["high"])).mean() <= 0.97


def half_widths(table, prefix=""):
    return (table[f"{prefix}high"] - table[f"{prefix}low"]) / 2


@sizes
@pytest.mark.parametrize(("score", "draws"), [(0.5, 0), (0.6, 0.3), (0.8, 0), (0.9, 0.1)])
def test_a_match_s_interval_holds_the_truth(score, draws, n, precision):
    plan = plan_of([score - 0.5, 0], n, precision, draws)
    assert_honest(played(Contest(plan, pairings_of(plan, [(0, 1)] * 1200))).pairs(), score)


@sizes
@pytest.mark.parametrize("draws", [0, 0.15])
def test_a_standing_s_interval_holds_the_truth(draws, n, precision):
    plan = plan_of([0.4, 0.4, 0], n, precision, draws)
    pairs = played(Contest(plan, pairings_of(plan, [(0, 1), (0, 2)] * 800))).pairs()
    standings = [tables.stratified_record(pairs[at : at + 2]) for at in range(0, len(pairs), 2)]
    assert_honest(standings, (0.5 + 0.9) / 2)


@sizes
@pytest.mark.parametrize("draws", [0, 0.3])
def test_a_worth_s_interval_holds_the_truth(draws, n, precision):
    runs, plan = 600, plan_of([0], n, precision and 0.05, draws)
    plan = type(plan)(**vars(plan) | {"gangs": plan.gangs * runs})
    free, barred = pairings_of(plan, enumerate(range(runs))), with_forbidden(plan, "Luck")
    pairings = free + [each._replace(plan=barred) for each in free]
    trials = played(Trials(plan, pairings, ["none"] * runs + ["Luck"] * runs))
    assert_honest([worth.worth_of([trials.loss(runs + at)]) for at in range(runs)], LUCK)


def test_each_pairing_gets_the_matches_that_it_needs_and_counts_alike():
    result = sim.round_robin([gang("A", 0.45), gang("B", 0.45), gang("C")], precision=0.01, **QUICK)
    pairs, standing = result.pairs, result.summary.set_index("gang").loc["A"]
    assert half_widths(pairs).between(0.008, 0.01).all()
    needed = 1.96**2 * np.array([0.25, 0.95 * 0.05, 0.95 * 0.05]) / 0.01**2
    assert list(pairs["n"]) == pytest.approx(needed, rel=0.4)
    score, n = pairs["score"][:2], pairs["n"][:2]
    assert standing["score"] == pytest.approx(score.mean())
    error = np.sqrt((score * (1 - score) / n).sum()) / 2
    assert half_widths(standing) == pytest.approx(1.96 * error, rel=0.01)
    assert len(result.matches) == pairs["n"].sum()
    assert result.models.set_index("gang")["n"]["A"] == n.sum()


def test_a_precision_gives_the_matches_of_the_same_n():
    found = sim.match(gang("A", 0.1), gang("B"), precision=0.02, **QUICK)
    fixed = sim.match(gang("A", 0.1), gang("B"), n=int(found.summary["n"][0]), **QUICK)
    assert found.matches.equals(fixed.matches) and found.models.equals(fixed.models)


def test_n_is_the_most_to_play():
    result = sim.match(gang("A"), gang("B"), precision=0.001, n=900, **QUICK)
    assert result.summary["n"][0] == 900
    assert any("0.001 was not reached" in told for told in result.warnings)


def test_the_other_studies_reach_a_precision():
    common = {"precision": 0.06, "progress": False}
    duel = sim.policy_match("balanced", "fighter", gangs="police", **common)
    barred = sim.restrict("police", forbid=["chi", "shooting"], **common)
    for table in (duel.by_gang, barred.by_gang):
        assert half_widths(table).max() <= 0.06 and table["n"].max() > 200
    for row in barred.by_gang.itertuples():
        assert row.baseline - row.score == pytest.approx(row.worth)
    war = sim.campaign("yakuza", "triads", battles=2, precision=0.12, progress=False)
    assert half_widths(war.summary, "difference_")[0] <= 0.12
    assert len(war.matches) == 2 * war.summary["n"][0] > 400


def test_what_a_precision_rules_out_is_refused(tmp_path):
    assert "tune takes no precision" in refusal(sim.tune, precision=0.01)
    study = {"kind": "match", "a": "police", "b": "ninja", "precision": 0.1}
    (path := tmp_path / "s.toml").write_text(toml({}, "studies", [study]))
    assert "known only once it is played" in refusal(plan_replay, path, 1, 0)
