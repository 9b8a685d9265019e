"""The stock policies against each other, and the policy that looks ahead."""

import pytest

import sim
from sim.games import get_game

EVERYTHING = dict(get_game("kungfu").everything_random)
HASTY = {"a.policy": "search", "a.weights.search.rollouts": 1}


def play(settings, n=4, gangs=("police", "ninja"), **options):
    return sim.match(*gangs, n=n, settings=settings, progress=False, **options)


@pytest.mark.parametrize(
    ("rival", "floor"), [("random", 0.9), ("aggressive", 0.5), ("cautious", 0.5)]
)
def test_balanced_beats_the_other_scripted_policies(rival, floor):
    assert sim.policy_match("balanced", rival, n=500, progress=False).summary.low[0] > floor


def test_aggressive_ends_matches_sooner_than_balanced_and_cautious_later():
    def rounds(policy):
        return sim.policy_match(policy, policy, n=100, progress=False).matches["rounds"].mean()

    assert rounds("aggressive") + 0.5 < rounds("balanced") < rounds("cautious") - 0.5


@pytest.mark.parametrize("scenario", [{}, EVERYTHING], ids=["plain", "scenario"])
def test_rollouts_leave_the_real_match_and_its_dice_alone(scenario):
    unconvinced = {"a.weights.search.rollouts": 2, "a.weights.search.doubt": 100}
    searched = play(scenario | HASTY | unconvinced, 6)
    assert searched.lessons.empty
    for table in ("matches", "usage", "models"):
        assert getattr(searched, table).equals(getattr(play(scenario, 6), table))


@pytest.mark.parametrize("scenario", [{}, EVERYTHING], ids=["plain", "scenario"])
def test_a_searched_match_is_the_same_on_any_thread_and_in_its_replay(scenario):
    result = play(scenario | HASTY, jobs=1)
    assert not result.lessons.empty
    assert not result.matches.equals(play(scenario).matches)
    assert result.matches.equals(play(scenario | HASTY, jobs=3).matches)
    for row, outcome in enumerate(result.matches.to_dict("records")):
        assert result.replay(row).outcome == outcome


@pytest.mark.parametrize("mechanic", ["chi", "shooting", "extra-dice", "free-moves", "focusing"])
def test_search_keeps_to_what_its_side_is_forbidden(mechanic):
    chosen = HASTY | {"a.forbid": mechanic, "audit": True}
    result = play(chosen, gangs=("police", "triads"))
    events = [result.replay(row).text for row in range(4)]
    told = {
        "chi": "[a] spends 1 Chi",
        "shooting": "[a] shoots",
        "extra-dice": "[a] rolls",
        "free-moves": "[a] takes a Free Move",
        "focusing": "[a] focuses",
    }[mechanic]
    lines = [line for text in events for line in text.splitlines() if told in line]
    if mechanic == "extra-dice":
        faces = [line.split("rolls ")[1].split(":")[0] for line in lines if "action" in line]
        assert {len(each) for each in faces} == {1}
    else:
        assert not lines
