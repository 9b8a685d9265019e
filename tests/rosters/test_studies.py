"""Every form of a gang is taken wherever a gang is."""

import pandas as pd
import pytest

import sim
from tests.product.files import refusal
from tests.rosters.shift import MODELS, ROWS
from tests.rosters.test_tables import delimited
from tests.rosters.test_typed import KINDS

FRAME = pd.DataFrame(ROWS[1:], columns=ROWS[0])
FORMS = {"frame": FRAME, "indexed": FRAME.set_index("Name"), "list": MODELS, "text": KINDS["blog"]}
SMALL = {"n": 6, "seed": 1, "progress": False}


@pytest.mark.parametrize("form", FORMS)
def test_a_match_and_the_call_that_plays_it_again(form):
    expected = sim.match(sim.load_gang(MODELS), "triads", **SMALL).matches
    result = sim.match(FORMS[form], "triads", **SMALL)
    pd.testing.assert_frame_equal(result.matches, expected)
    *before, call = result._brief().command.partition("sim.match(")
    exec(f"{before[0]}again = {before[1]}{call}", names := {})
    pd.testing.assert_frame_equal(names["again"].matches, expected)


def test_the_studies_that_take_several_gangs():
    assert len(sim.round_robin(list(FORMS.values()), **SMALL).summary) == 4
    assert "a list of gangs" in refusal(sim.round_robin, FRAME)
    assert sim.policy_match(gangs=FRAME, **SMALL).summary.n[0] == 6
    assert sorted(sim.efficiency(FRAME, **SMALL).summary.name) == sorted(FRAME.Name)
    best = sim.optimize(FRAME, owned=FRAME, counter=False, n=2000, progress=False).gang
    assert {line.name for line in best.lines} <= set(FRAME.Name)


def test_a_scenario_finds_its_gangs_beside_it_or_within_it(saved):
    saved(delimited(ROWS), "shift, 2+1.csv")
    text = f'''n = 4
    [[studies]]
    kind = "round_robin"
    gangs = ["shift, 2+1.csv", ["Detective", "5 Zombies"], {{ Dragon = 1, Zombie = 5 }}, """
{KINDS["list"]}"""]'''
    (result,) = sim.run(saved(text, "study.toml"), progress=False)
    costs = (result.models.points * result.models["count"]).groupby(result.models.gang).sum()
    assert sorted(costs) == [82 + 5 * 15, 142 + 5 * 15, 390, 390]
