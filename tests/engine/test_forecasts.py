"""Branches are counted rightly, the counts reach LLVM, and a wrong forecast changes no result."""

import importlib
import json

import numba
import pytest
from llvmlite.ir import ConditionalBranch as Branch

from sim.engine import forecasts
from sim.engine.forecasts import Census, file_of
from sim.engine.jit import OPTIONS, rule
from sim.games import GAMES

PACKAGE = __name__.rpartition(".")[0]
FORECAST_GAMES = [game for game in GAMES if file_of(game).exists()]


def sevens():
    """Compiled afresh each time, as a function that counts the multiples of 7 below a number."""

    @rule
    def multiples(limit):
        found = 0
        for number in range(limit):
            if number % 7 == 0:
                found += 1
        return found

    return numba.njit(**OPTIONS)(lambda limit: multiples(limit))


def counted(limit, matches):
    with Census() as census:
        assert sevens()(limit) == limit // 7
    ((name, odds),) = census.forecasts(PACKAGE, matches).items()
    assert name.endswith("multiples")
    return odds


def test_a_census_gives_the_log_of_each_branchs_odds():
    # The loop goes on 700 times and ends once, and the test passes 100 times and fails 600.
    assert sorted(counted(700, matches=1).values()) == [-3, 8]


def test_a_rule_that_few_matches_reach_is_marked_as_such():
    assert counted(700, matches=1000) == {"seldom run": 1}


@pytest.mark.parametrize(("odds", "weights"), [(-11, [1, 2048]), (11, [2048, 1])])
def test_even_a_wrong_forecast_is_passed_on_and_changes_nothing(monkeypatch, odds, weights):
    wrong, given, mark = dict.fromkeys(counted(700, matches=1), odds), [], Branch.set_weights
    monkeypatch.setattr(forecasts, "_of_rule", lambda rule: wrong)
    monkeypatch.setattr(Branch, "set_weights", lambda at, x: (given.append(x), mark(at, x)))
    assert sevens()(700) == 100
    assert given.count(weights) == 2


@pytest.mark.parametrize("game", FORECAST_GAMES)
def test_most_forecasts_are_of_rules_that_still_exist(game):
    def exists(name):
        module, _, function = name.partition(".<locals>")[0].rpartition(".")
        try:
            return hasattr(importlib.import_module(f"sim.games.{game}.{module}"), function)
        except ModuleNotFoundError:
            return False

    rules = json.loads(file_of(game).read_text(encoding="utf-8"))
    assert sum(map(exists, rules)) > 0.9 * len(rules), f"run python -m sim.bench.forecast {game}"
