"""Which entries of the book each test shows to work."""

import functools
import re

import pytest

from sim.games.fight.book import entries

# The name of an entry, and a test of it that takes no arguments.
SHOWN = []


def shows(*names):
    def register(test):
        SHOWN.extend((entries()[name].name, test) for name in names)
        return test

    return register


def _listed(written):
    return re.split(r", (?![^(]*\))", written)


def table(*rows):
    """Each row starts with entries as a file spells them, and shows the last of those."""

    def register(test):
        cases = [functools.partial(test, _listed(written), *rest) for written, *rest in rows]
        for case in cases:
            shows(re.sub(r"^\dx | \(.*", "", case.args[0][-1]))(case)

        @pytest.mark.parametrize("case", cases, ids=[row[0] for row in rows])
        def run(case):
            case()

        return run

    return register
