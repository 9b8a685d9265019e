"""Every spell changes an outcome, against the same position without it."""

import pytest

from tests.kungfu.magic.cases import CASES
from tests.kungfu.stage import outcome_of


@pytest.mark.parametrize("trait", CASES)
def test_the_spell_changes_the_outcome(trait):
    scene, without, with_it = CASES[trait]
    assert without != with_it
    assert outcome_of(scene, "") == without
    assert outcome_of(scene, trait) == with_it
