"""Sweep, compare and sensitivity: on coins with known answers, and then on a real game."""

import io
import json
import math

import numpy as np
import pandas as pd
import pytest
from typer.testing import CliRunner

import sim
from sim.cli import app
from tests.product import coin_game
from tests.product.coin_game import gang
from tests.product.files import refusal

ARCHER = gang("Archers", kind="Archer")
FIELD = [gang("Strong", 10), ARCHER, gang("Weak", -10)]
QUIET = {"progress": False}


@pytest.fixture
def coins(monkeypatch):
    return coin_game.register(monkeypatch)


def within(row, truth, low="low", high="high"):
    """Twice the interval, so that no luck of a seed decides the test."""
    return abs(truth - (row[low] + row[high]) / 2) <= row[high] - row[low]


def check_is_data(result):
    for table in result.tables.values():
        pd.testing.assert_frame_equal(pd.read_parquet(io.BytesIO(table.to_parquet())), table)
    json.dumps(result._facts, allow_nan=False)
    assert "<table" in result._repr_html_()


def test_a_sweep_finds_how_many_equal_one(coins):
    hero, mob = gang("Hero", 35), gang("Mob", 10)
    result = sim.sweep(hero, mob, {"b.models.pawn.count": "6..1"}, n=4000, **coins)
    rows = result.summary.to_dict("records")
    assert [row["b_points"] for row in rows] == [60, 50, 40, 30, 20, 10]
    for row in rows:
        count = row["b.models.pawn.count"]
        assert within(row, 0.85 - count / 10)
        assert within(row, (6 - count) / 10, "change_low", "change_high")
        assert row["wins"] + row["draws"] + row["losses"] == row["n"] == 4000
    assert list(result.summary["clear"]) == [False] + [True] * 5
    (found,) = result.break_even.to_dict("records")
    assert within(found, 3.5)
    assert found["high"] - found["low"] < 0.4
    assert "crosses 50% at b.models.pawn.count = 3." in repr(result)
    check_is_data(result)


def test_each_line_of_a_grid_has_its_break_even(coins):
    over = {"rules.bonus": [-10, 0, 25], "b.models.pawn.count": [1, 2, 4], "weather": ["wet"]}
    result = sim.sweep(ARCHER, gang("Mob", 5), over, target=0.6, n=3000, **coins)
    rows = result.break_even[result.break_even["setting"] == "rules.bonus"].to_dict("records")
    assert [row["b.models.pawn.count"] for row in rows] == [1, 2, 4]
    assert within(rows[0], 15)
    assert within(rows[1], 20)
    assert (rows[2]["verdict"], math.isnan(rows[2]["value"])) == ("below", True)
    assert "stays below 60%" in repr(result)
    check_is_data(result)


@pytest.mark.parametrize(
    ("fixed", "scores"),
    [
        ({"patch": {"rules.bonus": -20, "rulings.reach": 5}}, [0.35, 0.85]),
        ({"rules.bonus": -20}, [0.3, 0.3]),
    ],
)
def test_a_swept_patch_adds_to_a_fixed_one_and_yields_to_a_setting(coins, fixed, scores):
    over = {"patch": ["none", {"rules.bonus": 30}]}
    result = sim.sweep(ARCHER, gang("Mob"), over, n=2000, settings=fixed, **coins)
    assert list(result.summary["score"]) == pytest.approx(scores, abs=0.05)


def test_precision_spends_matches_where_scores_vary(coins):
    result = sim.sweep(ARCHER, gang("Mob"), {"rules.bonus": [49, 48, 0]}, precision=0.02, **coins)
    summary = result.summary
    assert (summary["high"] - summary["low"]).max() <= 0.04
    assert (summary["change_high"] - summary["change_low"]).max() <= 0.04
    assert summary["n"][1] < summary["n"][2] / 3
    short = sim.sweep(ARCHER, gang("Mob"), {"rules.bonus": [0]}, precision=0.01, n=300, **coins)
    assert "was not reached" in short.warnings[0]


def test_an_idle_gang_brings_a_warning(coins):
    over = {"b.models.pawn.count": [1, coin_game.IDLERS], "weather": "fine,wet"}
    (warning,) = sim.sweep(ARCHER, gang("Mob"), over, n=50, **coins).warnings
    assert warning.startswith(
        "Mob, with b.models.pawn.count = 9, weather = fine: Pawn (100%) idles"
    )


def test_time_outs_bring_one_warning(coins):
    result = sim.sweep(ARCHER, gang("Mob"), {"rules.delay": "0..1:0.25"}, n=200, **coins)
    assert list(result.summary["timeouts"].iloc[[0, -1]]) == [0, 200]
    (warning,) = result.warnings
    assert "4 of 5 cells" in warning
    assert "100.0%, with rules.delay = 1" in warning


@pytest.mark.parametrize(
    "over",
    [
        {"weather": "fine,$foggy$"},
        {"weather": "fine,$foggy$", "rulings.strong": [True, False], "rulings.idle": [True, False]},
        {"rules.bonus": [-5, 5], "weather": "fine,$foggy$"},
        {"rules.bonus": [-5, 5], "rulings.reach": [0, 1], "weather": "fine,$foggy$"},
    ],
    ids=lambda over: "+".join(over),
)
def test_every_shape_of_grid_is_drawn(coins, over):
    figure = sim.sweep(ARCHER, gang(r"$\bad$"), over, n=50, **coins).plot()
    figure.savefig(io.BytesIO(), dpi=30)
    maps = sum(len(axes.images) for axes in figure.axes)
    assert maps == (2 if "rulings.reach" in over else 0)


@pytest.mark.parametrize(
    ("over", "told"),
    [
        ({}, "over must give settings"),
        ({"wether": ["wet"]}, "Did you mean 'weather'"),
        ({"weather": []}, "must have 1 to 500 values"),
        ({"rules.bonus": 3}, "a list of values"),
        ({"rules.bonus": [1, "1.0"]}, "the value 1 twice"),
        ({"rules.bonus": "1..2:0"}, "step cannot be 0"),
        ({"rules.bonus": range(10**12)}, "must have 1 to 500 values"),
        ({"rules.bonus": "1..30", "costs.model": "1..30"}, "900 cells"),
        ({"weather": ["wet"], "Weather": ["fine"]}, "given twice"),
        ({"a.models.archer.count": [1, 0]}, "with a.models.archer.count = 0: Archers: the edits"),
    ],
)
def test_a_bad_grid_is_refused(coins, over, told):
    assert told in refusal(sim.sweep, ARCHER, gang("Mob"), over, **coins)


def test_compare_finds_what_a_patch_moves(coins):
    result = sim.compare({"rules": {"bonus": 10}}, FIELD, n=4000, **coins)
    gangs = result.summary.set_index("gang").to_dict("index")
    for name, before, change in (
        ("Archers", 0.5, 0.1),
        ("Strong", 0.65, -0.05),
        ("Weak", 0.35, -0.05),
    ):
        assert within(gangs[name], before, "before_low", "before_high")
        assert within(gangs[name], change)
    assert list(result.pairs["clear"]) == [True, False, True]
    assert within(result.spread.iloc[0], np.std([0.6, 0.6, 0.3]) - np.std([0.65, 0.5, 0.35]))
    assert result.settings.to_numpy().tolist() == [["rules.bonus", "0", "10"]]
    assert within(result.models.set_index("gang").loc["Archers"], 0.1)
    (cheers,) = result.usage.to_dict("records")
    assert cheers["before"] == pytest.approx(2 * (0.6 + 0.7 + 0.6) / 3, abs=0.04)
    assert not result.play["clear"].any()
    assert "less even" in repr(result)
    check_is_data(result)


def test_compare_counts_rounds_and_time_outs(coins):
    play = sim.compare({"rules.delay": 0.2}, FIELD, n=1000, **coins).play.set_index("measure")
    assert within(play.loc["timeout"], 0.2)
    assert within(play.loc["rounds"], 0.2 * (9 - 3))


def test_a_small_change_says_what_would_settle_it(coins):
    result = sim.compare({"rules.bonus": 0.1}, FIELD, n=300, **coins)
    assert not result.summary["clear"].any()
    assert result.summary["to_settle"].min() > 300
    assert "would take an n of" in repr(result)


def test_the_pairings_of_a_whole_study_are_covered_under_precision(coins):
    """Each pairing has dice of its own, so one large field is many trials."""
    field = [gang(str(i), 0, kind="Archer" if i < 17 else "Pawn") for i in range(34)]
    pairs = sim.compare({"rules.bonus": 8}, field, precision=0.06, **coins).pairs
    moved = pairs[(pairs["a"].astype(int) < 17) & (pairs["b"].astype(int) >= 17)]
    assert 0.92 <= ((moved["low"] <= 0.08) & (moved["high"] >= 0.08)).mean() <= 0.98
    assert (moved["high"] - moved["low"]).max() <= 0.12
    assert pairs.drop(moved.index)["n"].max() < moved["n"].median()


def test_sensitivity_ranks_the_readings(coins):
    result = sim.sensitivity(FIELD, n=3000, **coins)
    rows = result.summary.to_dict("records")
    assert [(row["ruling"], row["reading"]) for row in rows] == [
        ("rulings.strong", "true"),
        ("rulings.reach", "-8"),
        ("rulings.reach", "4"),
        ("rulings.idle", "false"),
    ]
    for row, bonus in zip(rows, (0.2, 0.08, 0.04, 0), strict=True):
        assert within(row, bonus * math.sqrt(2 / 3))  # two pairings in three have the archers
        assert row["clear"] == (bonus > 0)
    assert (rows[0]["gains"], rows[1]["loses"], rows[3]["gains"]) == ("Archers", "Archers", "")
    assert "No match at all was changed by idle = false" in repr(result)
    check_is_data(result)


def test_a_ruling_is_varied_from_the_value_that_is_set(coins):
    options = {"settings": {"rulings.reach": 4}, "precision": 0.01}
    summary = sim.sensitivity(FIELD, ["Reach"], **options, **coins).summary
    assert summary[["usual", "reading"]].to_numpy().tolist() == [["4", "-8"], ["4", "0"]]
    assert (summary["high"] - summary["low"]).max() <= 0.02
    assert "Did you mean 'reach'" in refusal(sim.sensitivity, FIELD, ["raech"], **coins)


def test_a_cell_has_the_matches_of_a_match():
    result = sim.sweep("police", "triads", {"terrain": ["sparse", "dense"]}, n=40, seed=3, **QUIET)
    alone = sim.match("police", "triads", n=40, seed=3, settings={"terrain": "dense"}, **QUIET)
    dense = result.matches[result.matches["terrain"] == "dense"]
    assert list(dense["activations"]) == list(alone.matches["activations"])
    assert result.summary["score"][1] == alone.summary["score"][0]


def test_a_lone_protagonist_meets_his_match():
    settings = {"a.only": "dragon head", "b.only": "beat cop", "allow_illegal": True}
    over = {"b.models.beat cop.count": [2, 10, 24]}
    result = sim.sweep("triads", "police", over, n=100, settings=settings, **QUIET)
    assert result.break_even["verdict"][0] == "crosses"
    assert len([told for told in result.warnings if "illegal" in told]) == 2


def test_a_gang_over_budget_still_plays():
    result = sim.compare({"costs.extra.pistol": 15}, ["police", "ninja"], n=20, **QUIET)
    police = result.summary.set_index("gang").loc["Police"]
    assert police["points_after"] - police["points_before"] == 8 * (15 - 3)
    assert any("With the patch, Police" in x and "over the limit" in x for x in result.warnings)
    assert "Costs alone do not rebuild gangs" in repr(result)


@pytest.mark.parametrize(
    ("settings", "name", "before", "after"),
    [
        ({"policy": "cautious"}, "a.policy", "cautious", "balanced"),
        ({"costs.extra.pistol": 2}, "costs.bruiser.pistol", "2", "3"),
        ({"weights.wariness": 0.25}, "b.weights.wariness", "0.25", "0.5"),
        ({"policy": "cautious", "b.weights.risk_far": 2}, "weights.risk_far", "4 and 2", "1"),
    ],
)
def test_a_setting_that_follows_another_changes_from_that_one(settings, name, before, after):
    result = sim.compare({name: after}, ["police", "ninja"], n=2, settings=settings, **QUIET)
    assert result.settings.to_numpy().tolist() == [[name, before, after]]


def test_every_ruling_is_tried_and_every_sheet_replays():
    result = sim.sensitivity(["police", "ninja", "triads"], n=2, **QUIET)
    rulings = {name for name in sim.catalog("settings")["name"] if name.startswith("rulings.")}
    assert set(result.summary["ruling"]) == rulings
    compared = sim.compare({"rules.cover": 0}, ["police", "ninja", "triads"], n=2, **QUIET)
    for _, series, replay in (result._sheets[2], compared._sheets[-1]):
        last = series.read().iloc[-1]
        assert replay(series.first + series.n - 1).outcome["activations"] == last["activations"]


def test_the_commands(tmp_path):
    def rows(*words):
        done = CliRunner().invoke(app, [*map(str, words), "-n", "4", "--json", "--quiet"])
        assert done.exit_code == 0, done.exception
        return json.loads(done.stdout)

    swept = rows("sweep", "police", "triads", "--over", "rules.cover=-2..-1,3")
    assert [row["rules.cover"] for row in swept] == [-2, -1, 3]
    sim.Patch("kungfu", {"rules.cover": 0}).save(tmp_path / "open.toml")
    assert len(rows("compare", tmp_path / "open.toml", "police", "ninja")) == 2
    assert (
        len(rows("sensitivity", "police", "ninja", "--rulings", "cover_lines,repeat_wounds")) == 3
    )


def test_a_swept_table_of_settings_is_named_by_its_about(coins):
    over = {"patch": [{"about": "Easy", "rules.bonus": 30}, {"rules.bonus": -30}]}
    summary = sim.sweep(ARCHER, gang("Mob"), over, n=200, **coins).summary
    assert list(summary["patch"]) == ["Easy", "patch"]
    assert summary.loc[0, "low"] > summary.loc[1, "high"]
