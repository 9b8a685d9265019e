"""Random Thugs, their prices, and the search for strong ones."""

from random import Random

import numpy as np
import pytest

import sim
from sim.games.fight.game import GAME
from sim.games.workshop import Limits
from tests.fight.thugs.scuffle import settings_of

THUGS = {"build": "thugs"}
RUN = {"game": "fight", "jobs": 1, "progress": False}


def market(**given):
    return GAME.market(settings_of(**THUGS, **given))


def builder(limits, **given):
    return GAME.workshop().builder(settings_of(**THUGS, **given), limits)


def test_the_field_is_the_books_samples():
    assert len(GAME.field(settings_of(**THUGS))) == 13
    assert "soldier" not in GAME.field(settings_of())


@pytest.mark.parametrize(
    "given", [{}, {"thugs__points": 8}, {"costs__thug__defense": 4, "costs__thug__gun": -3}]
)
def test_random_gangs_are_legal_and_spend_their_points(given):
    settings, gangs = settings_of(**given), market(**given).gangs(0, 0, 300)
    points = np.array([GAME.check(gang, settings).lines[0].points for gang in gangs])
    assert points.max() == settings["thugs.points"] == np.median(points)
    assert points.min() >= settings["thugs.points"] - 1
    assert market(**given).gangs(0, 250, 251) == gangs[250:251]


def test_a_trial_is_the_match_of_its_gangs_and_lists_what_they_cost():
    shop = market(thugs__gun_sizes=2)
    trials, costs = shop.trials(), np.array([item.cost for item in shop.items])
    played, bought = trials.play(4, 0, 40).columns, trials.purchases(4, 0, 40)
    for index in range(40):
        gangs = trials.gangs(4, index)
        alone = GAME.matchup(*gangs, settings_of(thugs__gun_sizes=2)).play(4, index, index + 1)
        assert all(played[name][index] == column[0] for name, column in alone.columns.items())
        assert list(bought[index] @ costs) == [gang.lines[0].points for gang in gangs]


def test_combinations_are_the_pairs_of_traits():
    shop = market()
    bought, first = shop.trials().purchases(0, 5, 60), 6
    expected = {
        (match, side, one, other, 1)
        for match, side, one in zip(*np.nonzero(bought), strict=True)
        for other in np.flatnonzero(bought[match, side])
        if first <= one < other
    }
    assert expected == set(map(tuple, shop.trials().combinations(0, 5, 60)))


def test_a_hosted_thug_meets_others_of_his_cost():
    shop = market()
    hosting = shop.hosting(next(x for x in shop.profiles() if x.name == "Soldier"))
    a, b = hosting.gangs(0, 9)
    alone = GAME.matchup(a, b, settings_of()).play(0, 9, 10)
    assert (a.size, a.points) == (b.size, b.points) == (5, 5 * 26)
    assert (hosting.play(0, 9, 10).tallies[0].sums == alone.tallies[0].sums).all()


def test_prices_find_nothing_in_the_placebo_and_much_in_a_life_save():
    result = sim.price(n=20_000, passes=1, sample=30, search=0, across={}, settings=THUGS, **RUN)
    prices = result.summary.set_index("item")
    assert prices.loc["Placebo", "low"] < 0 < prices.loc["Placebo", "high"]
    assert prices.loc["Life Save", "low"] > 0
    assert prices.loc["Accuracy", "proposed"] >= 1


def test_efficiency_ranks_the_samples():
    assert len(sim.efficiency(n=100, settings=THUGS, **RUN).summary) == 13


def test_a_builders_gangs_keep_to_its_limits():
    rng, settings = Random(0), settings_of(thugs__members=3)
    maker = builder(Limits(require=("gun",), ban=("Knocks Down",)), thugs__members=3)
    gang, seen = maker.repair(sim.load_gang("dinosaur", game="fight"), rng), set()
    for _ in range(150):
        gang = maker.vary(maker.cross(gang, maker.draw(rng), rng), rng)
        (line,) = GAME.check(gang, settings).lines
        assert line.count == 3 and line.points <= 20 and maker.admits(gang)
        assert {"Gun", "Ranged"} <= set(line.profile.traits)
        seen |= set(line.profile.traits)
    assert len(seen) > 15
    assert not seen & {"Knocks Down", "Bounce", "Reach", "Competent Villain"}


@pytest.mark.parametrize(
    ("limits", "given", "words"),
    [
        (Limits(require=("Gun",), ban=("Ranged",)), {}, "Gun is required"),
        (Limits(require=("Throw", "Reach")), {}, "Throw cannot be combined with Reach"),
        (Limits(require=("Robust",)), {"costs__thug__robust": 30}, "the least is 29"),
        (Limits(require=("Lucky",)), {}, "Lucky has no effect"),
        (Limits(theme=("police",)), {}, "built to order"),
        (Limits(), {"thugs__points": 60}, "thugs.most_points is 50"),
    ],
)
def test_impossible_limits_are_explained(limits, given, words):
    with pytest.raises(sim.InputError, match=words):
        builder(limits, **given)


def test_a_found_gang_reads_back_at_its_prices():
    gang = builder(Limits(), costs__thug__accuracy=3).draw(Random(1))
    assert GAME.workshop().read(GAME.workshop().write(gang)) == gang


def test_the_search_beats_the_samples_of_its_cost():
    field = ["warrior-alien", "police-officer", "fantasy-soldier"]
    result = sim.optimize(field, n=20_000, counter=False, settings=THUGS, **RUN)
    assert result.summary["low"][0] > 0.5
    assert result.gang.lines[0].points <= 20
