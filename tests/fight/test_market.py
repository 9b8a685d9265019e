"""Random Fighters, and the prices that are fitted to their matches."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sim
from sim.games.fight import book
from sim.games.fight.building import budget, fighter_from
from sim.games.fight.game import GAME
from sim.patches import settings_for
from tests.product.files import refusal

QUIET = {"game": "fight", "progress": False}


def market_at(given=None):
    return GAME.market(settings_for(GAME, given))


@settings(max_examples=12)
@given(st.integers(0, 2**63 - 1), st.integers(1, 8), st.sampled_from([0.5, 1, 3]))
def test_random_fighters_are_legal_and_spend_their_skill_points(seed, level, cost):
    given = {"power_level": level, "costs.element.knocks_down": cost}
    for gang in market_at(given).gangs(seed, 0, 3):
        (line,) = sim.load_gang(gang, game="fight", settings=given).lines
        accounts = budget(line.profile, settings_for(GAME, given))
        assert line.profile.power_level == level
        assert accounts["Combat Skill points"].left < 1


@pytest.mark.parametrize("level", [1, 3, 5])
def test_all_that_the_book_sells_is_priced_or_said_not_to_be(level):
    market = market_at({"power_level": level})
    priced, unpriced = {x.name for x in market.items}, {name for name, _ in market.tariff.unpriced}
    sold = {x.name for x in book.entries().values() if x.kind != book.QUIRK and not x.stands_for}
    assert priced.isdisjoint(unpriced) and sold <= priced | unpriced


def test_a_trial_depends_only_on_the_seed_and_its_index():
    whole, end = (market_at().trials().play(1, start, 600).columns for start in (0, 480))
    assert all(np.array_equal(whole[name][480:], end[name]) for name in whole)


def test_a_trial_counts_what_its_fighters_have():
    market = market_at()
    places, trials = {x.name: at for at, x in enumerate(market.items)}, market.trials()
    for index in range(0, 1000, 97):
        for gang, counts in zip(
            trials.gangs(2, index), trials.purchases(2, index, index + 1)[0], strict=True
        ):
            fighter = gang.lines[0].profile
            assert counts[places["Defense"]] == fighter.skill("Defense")
            assert counts[places["Throw"]] == sum(move.has("Throw") for move in fighter.moves)
            basics = ("Strength", "Initiative", "Control", "Stamina")
            raised = sum(counts[places[name]] for name in basics)
            total = sum(getattr(fighter, name.lower()) for name in basics)
            assert raised - counts[places["Basic Quality of -1"]] == total


@pytest.mark.parametrize(("strength", "stamina", "slots"), [(1, 1, 0), (2, -1, 3)])
def test_a_list_can_pay_for_a_basic_quality_below_zero(strength, stamina, slots):
    fighter = fighter_from({"strength": strength, "stamina": stamina})
    printed, paid = (
        budget(fighter, settings_for(GAME, {"costs.negative_basic_quality": x})) for x in (0, -3)
    )
    assert paid["Quality slots"].has - printed["Quality slots"].has == slots


@pytest.fixture(scope="module")
def priced():
    return sim.price(n=40_000, passes=1, sample=30, search=0, across={}, seed=1, **QUIET)


def test_prices_are_by_currency(priced):
    rows = priced.summary.set_index("item")
    currencies = rows["currency"][["Reach", "Defense", "Tall"]]
    assert list(currencies) == ["Element", "skill point", "Quality slot"]
    assert priced.currencies.set_index("currency")["low"]["skill point"] > 0
    assert rows["low"]["Defense"] > 0
    assert priced._repr_html_().count("<img") == 1


def test_the_list_is_a_patch_that_prices_fighters(priced):
    proposed = priced.summary.set_index("item")["proposed"].dropna()
    charged = {item.name: item.cost for item in market_at({"patch": priced.patch}).items}
    assert len(proposed) > 100 and all(charged[name] == x for name, x in proposed.items())


def test_a_trial_replays_as_an_ordinary_match(priced):
    for row in range(0, 3000, 301):
        outcome, kept = priced.replay(row).outcome, priced.matches.iloc[row]
        assert all(kept[name] == value for name, value in outcome.items())


def test_efficiency_ranks_fighters_and_generic_moves():
    result = sim.efficiency(profiles=["Dio", "Fireball"], n=1200, **QUIET)
    rows = result.summary.set_index("name")
    assert list(rows["type"][["Dio", "Fireball"]]) == ["Fighter", "Generic move"]
    assert rows["low"]["Dio"] > 0  # he trades slots for 9 Combat Skill points, and wastes none
    for row in (7, 1207):
        assert result.replay(row).outcome["turns"] == result.matches["turns"][row]


def test_too_few_heats_are_refused():
    assert "n must be from 15000" in refusal(sim.price, n=5000, **QUIET)


def test_a_round_robin_is_a_tier_list_of_one_power_level():
    result = sim.round_robin(n=200, **QUIET)
    assert len(result.summary) == 10 and "The tiers are" in str(result)
    bands = {
        "S": (0.65, 1),
        "A": (0.55, 0.65),
        "B": (0.45, 0.55),
        "C": (0.35, 0.45),
        "D": (0, 0.35),
    }
    for row in result.summary.itertuples():
        least, most = bands[row.tier]
        assert least <= row.score < most
        assert row.settled == (least <= row.low and row.high < most)
    assert len(sim.round_robin(n=2, settings={"power_level": 5}, **QUIET).summary) == 3
    assert "Name some" in refusal(sim.round_robin, settings={"power_level": 2}, **QUIET)
