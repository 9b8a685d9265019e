"""Bands: their verdicts, their exit status, and where they are refused."""

import json
from types import SimpleNamespace

import pandas as pd
import pytest

import sim
from sim.publishing import bands
from sim.running.runner import Runner
from tests.product.files import refusal, toml

# A player who picks at random loses nearly every match.
LOPSIDED = {"kind": "match", "a": "police", "b": "police", "settings.b.policy": "random", "n": 60}
PAIR = ["police", "triads"]


@pytest.fixture
def scenario(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(*studies, **top):
        (tmp_path / "s.toml").write_text(toml(top, "studies", studies))
        return "s.toml"

    return write


def verdict(*scores, half=0.01):
    rows = [(f"G{at}", 1000, x, x - half, x + half) for at, x in enumerate(scores)]
    summary = pd.DataFrame(rows, columns=["gang", "n", "score", "low", "high"])
    result = SimpleNamespace(kind="round_robin", summary=summary, _facts={})
    return bands.verdict(bands.judged([result], [(0.45, 0.55)]), several=False)


@pytest.mark.parametrize(
    ("scores", "passed", "sure"),
    [
        ([0.5, 0.47], True, True),
        ([0.5, 0.545], True, False),
        ([0.5, 0.55], True, False),
        ([0.5, 0.555], False, False),
        ([0.5, 0.57], False, True),
        ([0.43, 0.545], False, True),
    ],
)
def test_the_estimate_decides_and_the_interval_says_how_surely(scores, passed, sure):
    told = verdict(*scores)
    assert (told.passed, "could be luck" not in told.headline) == (passed, sure)


def test_it_names_the_scores_outside_first_and_says_what_would_settle_a_doubt():
    told = verdict(0.5, 0.545, 0.40)
    assert told.headline == "1 of 3 scores is outside 45% to 55%."
    clear, doubtful = told.details
    assert clear == "G2 scores 40.0% (95% interval 39.0% to 41.0%), clearly below 45% to 55%."
    # The gap is half of the half-width, and ((1.96 + 0.84) / 1.96 * 2) ** 2 is 8.2.
    assert doubtful.endswith("about 8 times as many matches.")


def test_run_exits_1_outside_the_band_and_still_writes_the_report(scenario, command, tmp_path):
    scenario(LOPSIDED, band=[0.45, 0.55])
    status, out, _ = command("run s.toml --quiet --format md")
    assert status == 1
    assert "Band failed. The score is outside 45% to 55%." in out and "clearly above" in out
    assert "**Band failed.**" in (tmp_path / "out/s/report.md").read_text()[:100]
    status, out, err = command("run s.toml --json --format none")
    assert (status, json.loads(out)[0]["n"], "Band failed." in err) == (1, 60, True)
    status, out, err = command("report out/s --format csv --out shown")
    assert (status, "Band failed." in out, "shown" in err) == (0, True, True)


def test_a_new_band_plays_nothing_and_replaces_the_verdict(scenario, command, monkeypatch):
    assert not sim.run(scenario(LOPSIDED, band=[0.45, 0.55]), out="out", formats="none").passed
    monkeypatch.setattr(Runner, "play", lambda *_: pytest.fail("a match was played"))
    scenario(LOPSIDED | {"band": [0.6, 1]}, band=[0.45, 0.55])
    for line in ("run s.toml --out out --format none", "report out --format csv"):
        status, out, _ = command(line)
        assert (status, "Band passed." in out) == (0, True)


def test_each_kind_is_judged_by_its_own_scores(scenario):
    sides = {"a": "police", "b": "triads"}
    path = scenario(
        {"kind": "match", **sides, "band": False},
        {"kind": "round_robin", "gangs": PAIR},
        {"kind": "sweep", **sides, "over.terrain": ["none", "dense"]},
        {"kind": "compare", "gangs": PAIR, "patch.terrain": "dense"},
        {"kind": "campaign", **sides, "battles": 2},
        {"kind": "policy_match", "gangs": "police"},
        n=8,
        band=[0, 1],
    )
    results = sim.run(path, progress=False)
    table, columns = results.bands, ["score", "score", "after", "score", "score"]
    assert results.passed and table["settled"].all()
    assert list(table["study"]) == [2, 2, 3, 3, 4, 4, 5, 6]
    scores = [x for each, key in zip(results[1:], columns, strict=True) for x in each.summary[key]]
    assert list(table["score"]) == scores
    assert table["of"][3] == "Police against Triads with terrain = dense"


def test_a_scenario_without_a_band_passes(scenario):
    results = sim.run(scenario(LOPSIDED), progress=False)
    assert results.passed and results.bands.empty


@pytest.mark.parametrize("band", [[45, 55], [0.55, 0.45], [0.5], 0.05, True, ["0.4", "0.6"]])
def test_a_bad_band_is_refused_with_its_place(scenario, band):
    assert refusal(sim.run, scenario(LOPSIDED, band=band)).startswith("s.toml: band = ")
    told = refusal(sim.run, scenario(LOPSIDED | {"band": band}))
    assert told.startswith("s.toml: study 1: band = ") and "[0.45, 0.55]" in told


@pytest.mark.parametrize(
    "kind", ["price", "efficiency", "optimize", "sensitivity", "restrict", "tune"]
)
def test_other_kinds_refuse_a_band_before_any_match(scenario, command, monkeypatch, kind):
    monkeypatch.setattr(Runner, "play", lambda *_: pytest.fail("a match was played"))
    scenario(LOPSIDED, {"kind": kind}, band=[0.45, 0.55])
    status, _, err = command("run s.toml")
    assert (status, f"study 2: {kind} takes no band" in err) == (2, True)
