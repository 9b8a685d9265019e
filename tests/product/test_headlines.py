"""The first finding answers the study's question, and no more than the data allow."""

import numpy as np
import pandas as pd
import pytest

import sim
from sim.analysis import advantages, leads, price_verdict, tables
from tests.product import coin_game


def counts_with(rng, n, edge):
    """Gang a is strong, mostly attacks, which helps, and mostly goes first when it does."""
    attacks = rng.random(n) < 0.7
    first = rng.random(n) < np.where(attacks, 0.8, 0.4)
    won = rng.random(n) < 0.55 + 0.2 * attacks + np.where(first, edge, -edge)
    sides = {"winner": won, "first": first, "attacker": attacks}
    matches = pd.DataFrame({name: np.where(x, "a", "b") for name, x in sides.items()})
    return matches.value_counts().reset_index().assign(pairing=0)


@pytest.mark.parametrize("edge", [0, 0.05])
def test_going_first_is_told_apart_from_the_gang_and_the_role(edge):
    rng = np.random.default_rng(1)
    each = (counts_with(rng, 1000, edge) for _ in range(300))
    rows = pd.DataFrame(advantages.advantage(x, "first", ["pairing", "attacker"]) for x in each)
    assert rows["score"].mean() == pytest.approx(0.5 + edge, abs=0.003)
    assert 0.92 <= ((rows["low"] <= 0.5 + edge) & (rows["high"] >= 0.5 + edge)).mean() <= 0.98


@pytest.mark.parametrize(
    ("score", "told"),
    [(0.55, "10.0 percentage points better"), (0.45, "points worse"), (0.51, "told from zero")],
)
def test_what_going_first_is_worth(score, told):
    row = {"role": "first", "n": 2500, "score": score, "low": score - 0.02, "high": score + 0.02}
    assert told in advantages.of_going_first(pd.DataFrame([row]))[0]


def test_plots_are_sorted_by_whom_they_favour():
    wins = {"raid": 700, "siege": 400, "duel": 510}
    groups = pd.DataFrame({"plot": k} | tables.record(1000, x, 0, 0) for k, x in wins.items())
    assert advantages.of_fairness(groups, "plot") == [
        "2 of 3 plots are clearly uneven, by the attacker's score: the attacker is favoured in "
        "raid (70%); the defender is favoured in siege (40%); duel (51%) cannot be told from even."
    ]


@pytest.mark.parametrize(("attacker", "confounded"), [("roll", False), ("a", True)])
def test_the_headline_says_if_one_gang_always_attacked(attacker, confounded):
    settings = {"plot": "random", "attacker": attacker}
    headline = sim.match("police", "ninja", n=80, settings=settings, progress=False)._findings()[0]
    assert "6 plots" in headline and "goes first" in headline
    assert ("not seen in both roles" in headline) == confounded


def test_how_and_when_matches_end():
    counts = pd.DataFrame({"ending": list("xxxy"), "rounds": [9, 2, 5, 30], "count": [2, 3, 5, 30]})
    ends = tables.ends(counts, "rounds").drop(columns=["low", "high"])
    assert ends.to_numpy().tolist() == [["y", 30, 0.75, 30, 30, 30], ["x", 10, 0.25, 5, 2, 9]]


@pytest.mark.parametrize(
    ("scores", "told"),
    [
        (
            [0.7, 0.6, 0.51, 0.4],
            "the lead changes hands between terrain = sparse and dense: Guns leads at none and "
            "sparse; neither is shown to lead at normal; Fists leads at dense.",
        ),
        ([0.4] * 4, "Fists leads at every value of terrain tried, so the lead never changes hands"),
        ([0.7, 0.6, 0.51, 0.49], "the lead is never shown to change hands with terrain: Guns"),
        ([0.51, 0.49] * 2, "neither is shown to lead at any value of terrain tried."),
        ([0.6, 0.4, 0.4, 0.6], "with terrain: Guns leads at none and dense; Fists"),
    ],
)
def test_where_the_lead_changes_hands(scores, told):
    ends = {"low": np.subtract(scores, 0.03), "high": np.add(scores, 0.03)}
    cells = pd.DataFrame({"terrain": ["none", "sparse", "normal", "dense"], **ends})
    assert told in leads.along(cells, "terrain", ["Guns", "Fists"], 0.5)


def test_a_sweep_tells_of_the_lead_along_words_and_numbers(monkeypatch):
    quick = coin_game.register(monkeypatch) | {"n": 2000}
    bows, axes = coin_game.gang("Bows", -10, kind="Archer"), coin_game.gang("Axes")
    headline = sim.sweep(bows, axes, {"rules.bonus": [20, 0, 30]}, **quick)._findings()[0]
    assert headline.startswith("The lead changes hands between rules.bonus = 0 and 20: Axes leads")
    over = {"weather": ["fine", "wet"], "rulings.strong": [False, True]}
    headline, second, *_ = sim.sweep(bows, axes, over, **quick)._findings()
    assert headline.startswith("Of 4 cells, Bows leads in 2 and Axes leads in 2.")
    assert second.startswith("With weather = fine, the lead changes hands between rulings.strong")


def test_the_rulings_that_need_errata_come_first(monkeypatch):
    gangs = [coin_game.gang("Bows", kind="Archer"), coin_game.gang("Axes")]
    headline = sim.sensitivity(gangs, n=4000, **coin_game.register(monkeypatch))._findings()[0]
    assert "for 2 of 3 rulings" in headline and "idle" not in headline
    assert headline.index("strong") < headline.index("reach")


def test_the_best_gang_is_named_model_by_model():
    result = sim.optimize("police", n=2000, counter=False, progress=False)
    for line in result.gang.lines:
        assert f"{line.count} x {line.name} ({line.description})" in result._findings()[0]


@pytest.mark.parametrize(
    ("fall_low", "told"), [(0.2, "from 18.0% to 6.0%."), (-0.1, "not show that it is any better.")]
)
def test_a_price_list_is_judged_by_its_replay(fall_low, told):
    rows = [("Axe", 5, 9, 9, "underpriced"), ("Bow", 5, 30, 30, "underpriced")]
    rows += [("Cap", 8, 1, 1, "overpriced"), ("Dog", 4, 90, 4, "unclear")]
    summary = pd.DataFrame(rows, columns=["item", "printed", "fair", "proposed", "verdict"])
    summary = summary.assign(type="Extra", currency="point", kind="trait")
    replays = pd.DataFrame({"spread": [0.18, 0.06], "fall_low": [np.nan, fall_low]})
    headline = price_verdict.headline(summary, replays)
    assert "2 clear bargains, above all Bow (Extra); 1 clear trap, Cap" in headline
    assert "changes 3 of them" in headline and headline.endswith(told)
