"""Gangs that are drawn in compiled code, against the Python that checks and packs any gang."""

from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sim
from sim.engine.records import array_of, new, values_of
from sim.games import get_game
from sim.games.kungfu import state
from sim.games.kungfu.building.drafts import Draft
from sim.games.kungfu.building.recruiter import recruit
from sim.games.kungfu.costs import cost_of
from sim.games.kungfu.numbers import Policy
from sim.games.kungfu.packing import pack_gang
from sim.games.protocol import Gang
from sim.settings import resolve

GAME = get_game("kungfu")
GUNS = {"Pistol", "Shotgun", "Two Guns", "Automatic Weapon", "Throwing Stars"}


def market_at(given=None, files=()):
    return GAME.market(resolve(GAME.settings(), given), files)


def drawn(market, count, for_trials=False, line=None):
    drafts, packed = array_of(Draft, count), array_of(state.Gang, count)
    shelves = market._shelves
    recruit(
        shelves.shop(market._settings, for_trials),
        shelves.starts(line),
        1,
        0,
        count,
        drafts=drafts,
        packed=packed,
    )
    return [shelves.gang_of(draft, "Drawn") for draft in drafts], packed


@settings(max_examples=12)
@given(
    st.integers(0, 2**63 - 1),
    st.sampled_from([150, 200, 400, 600, 800]),
    st.integers(1, 3),
    st.integers(-3, 12),
    st.integers(13, 20),
)
def test_gangs_are_legal_and_spend_their_points(seed, points, heroes, pistol, base):
    given = {"points": points, "protagonists": heroes, "costs.extra.base": base}
    given |= {"costs.extra.pistol": pistol, "costs.bruiser.big": 9}
    for gang in market_at(given).gangs(seed, 0, 15):
        assert 0.975 * points <= sim.load_gang(gang, settings=given).points <= points
        assert not gang.warnings


def test_a_gang_depends_only_on_the_seed_and_its_index():
    market = market_at()
    assert market.gangs(1, 0, 9)[5:] == market.gangs(1, 5, 9) != market.gangs(2, 5, 9)
    trials = market.trials()
    whole, end = trials.play(1, 0, 30).columns, trials.play(1, 20, 30).columns
    assert all(np.array_equal(whole[name][20:], end[name]) for name in whole)


def test_every_item_is_drawn_and_only_by_models_that_can_use_it():
    market = market_at()
    assert market.trials().purchases(0, 0, 5000).sum(axis=(0, 1)).all()
    listed = sim.catalog("traits").query("name != 'Rare'").set_index("name")
    for kind in ("Extra", "Bruiser", "Protagonist"):
        costs = {x.name: x.cost for x in market.items if x.type == kind and x.kind == "trait"}
        assert costs == listed[kind.lower()].dropna().to_dict()
    held = [set(line.profile.all_traits) for gang in market.gangs(0, 0, 200) for line in gang.lines]
    shooters = [traits for traits in held if traits & {"Good Shot", "Move and Fire"}]
    assert shooters and all(traits & GUNS for traits in shooters)


def test_a_drawn_gang_is_packed_as_any_other_is():
    gangs, packed = drawn(market_at(), 400)
    assert packed["swords"].any() and packed["models"]["other_form"]["weapons"].any()
    for at, gang in enumerate(gangs):
        expected = array_of(state.Gang, 1)
        expected[0] = pack_gang(gang, new(Policy))
        assert values_of(packed[at : at + 1]) == values_of(expected), gang


def test_every_book_profile_is_packed_first_in_a_legal_host():
    market = market_at()
    for profile in market.profiles():
        line = market.hosting(profile).line
        (rest,), packed = drawn(market, 1, line=line)
        gang = sim.load_gang(Gang("kungfu", "Host", (line, *rest.lines)))
        expected = array_of(state.Gang, 1)
        expected[0] = pack_gang(gang, new(Policy))
        assert 390 <= gang.points <= 400 and values_of(packed) == values_of(expected), gang


def test_stats_and_own_traits_reach_the_models_of_trials(tmp_path):
    (tmp_path / "own.toml").write_text('[Brawn]\nextra = 4\nc = 1\nmove = 1\nincludes = ["Big"]')
    market = market_at(files=[tmp_path / "own.toml"])
    gangs, packed = drawn(market, 100, for_trials=True)
    assert any("Brawn" in line.description for gang in gangs for line in gang.lines)
    assert len({gang.points for gang in gangs}) > 40  # the budgets vary
    for gang, ours in zip(gangs, packed, strict=True):
        theirs = pack_gang(gang, new(Policy))
        assert values_of(ours["models"]) == values_of(theirs["models"])
        assert ours["customised"] == theirs["customised"]
    assert not any(line.profile.own for gang in market.gangs(0, 0, 50) for line in gang.lines)


def test_purchases_and_combinations_are_those_of_the_gangs():
    market, prices = market_at(), resolve(GAME.settings(), {})
    gangs, _ = drawn(market, 60, for_trials=True)
    trials, items = market.trials(), market.items
    bought, pairs = trials.purchases(1, 0, 30).reshape(60, -1), trials.combinations(1, 0, 30)
    for number, gang in enumerate(gangs):
        traits, together = Counter(), Counter()
        for line in gang.lines:
            assert line.points == cost_of(line.profile, prices)
            for name, rating in line.profile.traits:
                traits[line.type, name] += rating * line.count
                for other, times in line.profile.traits:
                    together[line.type, name, other] += rating * times * line.count * (name < other)
        counted = zip(items, bought[number], strict=True)
        assert {(x.type, x.name): n for x, n in counted if n and x.kind == "trait"} == traits
        listed = Counter()
        for _, _, one, other, models in pairs[2 * pairs[:, 0] + pairs[:, 1] == number]:
            if items[one].kind == items[other].kind == "trait":
                listed[items[one].type, *sorted([items[one].name, items[other].name])] += models
        assert listed == +together


def test_costs_at_which_no_gang_spends_its_points_are_refused():
    with pytest.raises(sim.InputError, match="no legal gang that spends its points"):
        market_at({"costs.extra.base": 1, "limits.extra.least": 1, "limits.extra.most": 3}).trials()


def test_the_limits_follow_a_new_list():
    market = market_at()
    doubled = {x: x.cost if x.kind == "base" else 2 * x.cost for x in market.items if x.setting}
    doubled[next(x for x in doubled if x.setting == "costs.extra.base")] = 5
    changes = market.price_list(doubled)
    assert [changes[f"limits.extra.{end}"] for end in ("least", "most")] == [5, 5 + 2 * 35]
    assert [changes[f"limits.protagonist.{end}"] for end in ("least", "most")] == [60, 250]


def test_a_bruiser_pays_the_extras_cost_unless_he_has_his_own():
    def cost(given):
        return sim.load_gang("police", settings=given | {"allow_illegal": True}).lines[1].points

    assert cost({}) == 46  # the Veteran Cop, who has a Shotgun at 5
    assert cost({"costs.extra.shotgun": 1}) == 42
    assert cost({"costs.extra.shotgun": 1, "costs.bruiser.shotgun": 7}) == 48
