"""Every entry that is played has a test, and that test fails without the entry."""

import importlib
import pkgutil

import pytest

import tests.fight.rules
from sim.games.fight.book import PLAYED, entries
from tests.fight.rules.entries import SHOWN
from tests.fight.rules.stage import stripped_of

for found in pkgutil.iter_modules(tests.fight.rules.__path__):
    importlib.import_module(f"tests.fight.rules.{found.name}")

ELSEWHERE = {"Weapon Expert"}  # it works only against Thugs
NAMES = [name for name, entry in entries().items() if entry.status == PLAYED]


def fails(test):
    try:
        test()
    except (AssertionError, KeyError, ValueError, pytest.fail.Exception):
        return True
    return False


@pytest.mark.parametrize("name", [name for name in NAMES if name not in ELSEWHERE])
def test_a_played_entry_has_a_test_that_depends_on_it(name):
    tests = [test for shown, test in SHOWN if shown == name]
    assert tests, "it has no test"
    with stripped_of(name):
        assert any(fails(test) for test in tests)
