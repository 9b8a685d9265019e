"""Comparing whole results."""

import pandas as pd


def assert_same(one, other):
    assert (type(one), list(one.tables)) == (type(other), list(other.tables))
    for name, table in one.tables.items():
        pd.testing.assert_frame_equal(table, other.tables[name], check_exact=True)
    assert (repr(one), one.warnings) == (repr(other), other.warnings)
    assert hasattr(one, "matches") == hasattr(other, "matches")
    if hasattr(one, "matches"):
        pd.testing.assert_frame_equal(one.matches, other.matches)
        pd.testing.assert_frame_equal(one.by("winner"), other.by("winner"))
