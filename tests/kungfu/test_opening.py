"""From the first roll to the first turn ("Getting Started")."""

import pytest

from sim.games.kungfu.terms import Terrain
from tests.kungfu.stage import BASE, MEDIUM, NO, YES, Table, extra, hero, piece

FIRST_WINS, SECOND_WINS = [6, 1], [1, 6]


def mustered(ours=20, theirs=20):
    """Two gangs of one Extra each, of so many points."""
    return Table([extra(points=ours)], [extra(points=theirs)], deployed=False)


@pytest.mark.parametrize(
    ("dice", "attacks", "attacker"),
    [(FIRST_WINS, YES, 0), (FIRST_WINS, NO, 1), (SECOND_WINS, YES, 1), (SECOND_WINS, NO, 0)],
)
def test_the_high_roller_chooses_his_role(dice, attacks, attacker):
    table = mustered()
    table.play(dice=dice + FIRST_WINS, picks=[attacks])
    assert table.attacker == attacker


@pytest.mark.parametrize(
    ("ours", "theirs", "dice", "winner"),
    [
        (20, 20, [3, 3, 5, 5, 2, 3], 1),
        (19, 20, [3, 3], 0),
        (20, 19, [3, 3], 1),
        (19, 20, [3, 4, 3, 5], 1),
    ],
)
def test_in_both_rolls_ties_are_rerolled_and_the_cheaper_gang_adds_one(ours, theirs, dice, winner):
    table = mustered(ours, theirs)
    table.play(dice=dice * 2, picks=[YES])
    assert table.attacker == table.turns[0] == winner


def test_initiative_is_rolled_once_and_turns_then_alternate():
    table = mustered()
    table.play(dice=FIRST_WINS + SECOND_WINS, picks=[YES])
    assert table.turns[:6] == [1, 0, 1, 0, 1, 0]


def test_deployment_alternates_from_the_attacker_and_the_larger_gang_finishes():
    ours, theirs = [hero(), extra(), extra(), extra()], [hero(), extra()]
    table = Table(ours, theirs, deployed=False, settings={"rulings.quiet_rounds": 1})
    table.play(dice=SECOND_WINS * 2, picks=[YES, theirs[1], ours[0], ours[3], ours[2]])
    assert table.deployments == [theirs[1], ours[0], theirs[0], ours[3], ours[2], ours[1]]
    assert min(one.gap_to(other) for one in ours for other in theirs) >= 2 * MEDIUM
    assert (ours[0].chi, theirs[0].chi) == (4, 4)


@pytest.mark.parametrize(
    ("x", "y", "allowed"),
    [
        (2 * MEDIUM + BASE + 0.1, 0, True),
        (2 * MEDIUM + BASE - 0.1, 0, False),
        (-12, 0, True),
        (-6, 0, False),
        (44.5, 0, False),
        (30, 31, False),
        (30, 33, True),
    ],
    ids=[
        "far enough",
        "too close",
        "close but unseen",
        "in a building",
        "over the edge",
        "on a friend",
        "beside a friend",
    ],
)
def test_where_a_model_may_deploy(x, y, allowed):
    newcomer = extra(x=-40, y=-40)
    Table([newcomer, extra(x=30, y=30)], [extra()], [piece(Terrain.BUILDING, (-8, -4))])
    assert newcomer.may_deploy_at(x, y) == allowed
