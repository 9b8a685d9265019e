"""The random squads that prices are fitted to, and the list that is made of a fit."""

from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from scipy.optimize import isotonic_regression

import sim
from sim.games.factions.armory import armor_names
from sim.games.factions.costs import all_wares, wares_of
from sim.games.factions.game import GAME
from sim.games.factions.market.price_list import in_order
from sim.games.factions.market.ranking import rankings
from sim.games.factions.terms import Skill
from sim.games.protocol import Gang
from tests.factions.made_up_costs import COSTS, priced


def line(settings, **entry):
    read = Gang(GAME.name, "Squad", (GAME.line_reader(())(entry),))
    return GAME.check(read, settings).lines[0]


def drawn(kind, settings):
    market = GAME.market(settings)
    return market.trials() if kind == "trials" else market.hosting(line(settings, profile="Medic"))


def listed(changes=None, settings=None):
    """The list that is made of a fit of the made-up costs, with those changes."""
    market, fitted = GAME.market(priced(settings)), COSTS | (changes or {})
    return market.price_list({x: fitted[x.setting] for x in market.items if x.setting})


def ranked(settings=None):
    pairs = rankings(priced(settings))
    return {(all_wares()[better].name, all_wares()[worse].name) for better, worse in pairs}


@pytest.mark.parametrize(
    "changes",
    [{}, {"points": 12}, {"points": 200}, {"range": 5.0}, {"weapons.long_bow.least_psf": 7}],
    ids=str,
)
def test_a_drawn_squad_spends_its_points_and_its_file_loads_as_it_is(changes):
    settings, workshop = priced(changes), GAME.workshop()
    for gang in GAME.market(settings).gangs(3, 0, 80):
        loaded = GAME.check(workshop.read(workshop.write(gang)), settings)
        assert loaded.warnings == ()
        assert loaded.lines == gang.lines
        assert settings["points"] - 1 <= gang.points <= settings["points"]


def test_a_squad_depends_only_on_the_seed_and_its_number():
    market = GAME.market(priced())
    assert market.gangs(3, 0, 20)[13:] == market.gangs(3, 13, 20)
    assert market.gangs(3, 0, 5)[0].lines != market.gangs(4, 0, 5)[0].lines


def test_most_have_dots_in_their_weapon_and_none_in_one_that_they_lack():
    profiles = [x.profile for gang in GAME.market(priced()).gangs(0, 0, 150) for x in gang.lines]
    armed = [profile for profile in profiles if profile.weapons]
    assert 0.65 < np.mean([x.dots[x.weapon_skill] > 0 for x in armed]) < 0.9
    for skill in (Skill.SWORD, Skill.ARCHERY, Skill.HEAVY, Skill.PISTOL, Skill.RIFLE):
        assert {x.weapon_skill for x in profiles if x.dots[skill]} == {skill}


@pytest.mark.parametrize(
    ("metres", "idle"),
    [(100.0, []), (20.0, ["Stinger SAM", "TOW"]), (12.0, ["90mm RR", "Stinger SAM", "TOW"])],
)
def test_every_item_is_drawn_but_for_what_cannot_be_fired_and_that_is_told(metres, idle):
    market = GAME.market(priced({"range": metres}))
    bought = market.trials().purchases(0, 0, 20_000).sum(axis=(0, 1))
    assert [x.name for x, count in zip(market.items, bought, strict=True) if count < 20] == idle
    first, *others = market.tariff.notes
    assert f"{metres:g} metres" in first
    assert all(name in note for name, note in zip(idle, others, strict=True))


def test_the_budgets_of_trials_vary_apart():
    columns = drawn("trials", priced()).play(0, 0, 300).columns
    a, b = columns["points_of_a"], columns["points_of_b"]
    assert 55 <= a.min() < 65 and 95 < a.max() <= 104
    assert abs(np.corrcoef(a, b)[0, 1]) < 0.2


@pytest.mark.parametrize("kind", ["trials", "hosting"])
@pytest.mark.parametrize("changes", [{}, {"range": 100.0, "b.policy": "cautious"}], ids=str)
def test_drawn_squads_cost_and_play_as_they_do_in_a_matchup(kind, changes):
    """At these costs, low scores would give a gunman a refund but for the floor."""
    settings = priced(changes | {"costs.talents.low_gunplay": -5.0})
    playable, first = drawn(kind, settings), 7
    columns = playable.play(5, first, first + 15).columns
    for row, index in enumerate(range(first, first + 15)):
        a, b = (GAME.check(gang, settings) for gang in playable.gangs(5, index))
        alone = GAME.matchup(a, b, settings).play(5, index, index + 1).columns
        expected = {name: column[0] for name, column in alone.items()}
        expected |= {"points_of_a": a.points, "points_of_b": b.points}
        assert {name: column[row] for name, column in columns.items()} == expected


def test_a_long_batch_is_the_sum_of_its_parts():
    trials = drawn("trials", priced())
    whole, parts = trials.play(1, 0, 600), [trials.play(1, 0, 250), trials.play(1, 250, 600)]
    assert list(whole.columns["rounds"]) == [x for part in parts for x in part.columns["rounds"]]
    assert (whole.tallies[0].usage == sum(part.tallies[0].usage for part in parts)).all()


def test_uses_are_those_of_the_weapon_that_is_named():
    market = GAME.market(priced())
    uses, *_ = market.trials().play(0, 0, 1).tallies[0].usage
    gangs = market.trials().gangs(0, 0)
    batch, counted = GAME.matchup(*gangs, priced()).play(0, 0, 1), Counter()
    for side, tallies in enumerate(batch.tallies):
        names = GAME.matchup(*gangs, priced()).usage_names(side)
        counted.update(
            {x: n for (x, kind), n in zip(names, tallies.usage, strict=True) if kind == "trait"}
        )
    del counted["Glock M17"]
    assert {x.name: n for x, n in zip(market.items, uses, strict=True) if n} == +counted != {}


def test_a_hosted_line_leads_side_a_and_the_budgets_are_equal():
    hosting = drawn("hosting", priced())
    for index in range(10):
        a, b = hosting.gangs(5, index)
        assert a.lines[0].name == "Medic" and len(a.lines) > 1
        assert {a.points, b.points} <= {79, 80}


def test_a_line_that_costs_more_than_a_squad_is_refused():
    with pytest.raises(sim.InputError, match="a squad has 12 points"):
        drawn("hosting", priced({"points": 12}))


def test_costs_that_no_squad_can_meet_are_refused():
    with pytest.raises(sim.InputError, match="no squad"):
        GAME.market(priced({"costs.character.base": 200.0})).trials()


def test_the_purchases_and_their_pairs_are_those_of_the_squads():
    market = GAME.market(priced())
    trials, called = market.trials(), [item.name for item in market.items]
    bought, pairs = trials.purchases(5, 7, 27), trials.combinations(5, 7, 27)
    for row, side in np.ndindex(20, 2):
        lines = trials.gangs(5, 7 + row)[side].lines
        profiles = [each.profile for each in lines for _ in range(each.count)]
        expected = Counter()
        for profile in profiles:
            expected.update({all_wares()[ware].name: n for ware, n in wares_of(profile)})
        counts = dict(zip(called, bought[row, side], strict=True))
        assert {x: n for x, n in counts.items() if n and x != "Placebo"} == expected
        own = pairs[(pairs[:, 0] == row) & (pairs[:, 1] == side), 2:4]
        assert all(market.items[one].type == market.items[other].type for one, other in own)
        found = [(called[one], called[other]) for one, other in own if called[one] in armor_names()]
        worn = [[armor_names()[at] for at in profile.armor] for profile in profiles]
        assert Counter(found) == Counter(pair for one in worn for pair in combinations(one, 2))


def test_what_is_plainly_better_is_ranked_so_and_a_trade_off_is_not():
    pairs = ranked()
    assert pairs >= {
        ("M-14", "FN FAL"),  # +1 To Hit
        ("M-16 (30 Rounds)", "M-16"),
        ("AK-47", "AK-47 (Collapsed)"),  # less Recoil
        ("FN FAL", "H&K G3"),
        ("H&K G3", "FN FAL"),  # the same numbers
        ("Katana", "Saber"),
        ("Ballistic T-Shirt", "Light Vest"),
        ("Leather Jacket", "Armored Battle Jacket"),  # no PEN to Reaction
        ("Exquisitely Sharpened", "Expertly Sharpened"),
    }
    assert not pairs & {
        ("FN FAL", "M-14"),
        ("M249 SAW", "M249 SAW (Magazine)"),  # more rounds, and a slower Reload
        ("M-14", "Uzi"),  # another Skill
        ("M61", "MK3A2"),
        ("Full Battle Dress", "Tactical Battle Dress"),
        ("Helmet", "Helmet Face Mask"),
    }
    assert ("M-14", "FN FAL") not in ranked({"weapons.fn_fal.to_hit": 7})


def test_a_chain_is_put_in_order_as_scipy_does():
    costs = np.random.default_rng(0).normal(np.arange(12) / 4)
    chain = [(at + 1, at) for at in range(11)]
    assert in_order(costs, chain) == pytest.approx(isotonic_regression(costs).x, abs=1e-6)


def test_a_better_weapon_that_luck_made_cheaper_shares_the_cost_of_the_worse():
    prices = listed({"costs.weapons.xm_29": 9.0, "costs.weapons.rifle_grenade": 6.0})
    assert prices["costs.weapons.rifle_grenade"] == 5
    assert prices["costs.weapons.rifle_grenade_rocket_assisted"] == 5
    assert prices["costs.weapons.xm_29"] == 9


def test_the_list_is_on_the_scale_of_an_average_person_and_only_flaws_give_refunds():
    odd = {"armor.full_battle_dress": -3.0, "attributes.low_body": 2.0, "weapons.tow": 9.0}
    prices = listed({f"costs.{x}": cost for x, cost in odd.items()} | {"costs.character.base": 16})
    assert (prices["costs.character.base"], prices["costs.weapons.glock_m17"]) == (8, 2)
    assert (prices["costs.skills.rifle_1"], prices["costs.talents.low_power"]) == (0.25, -0.25)
    assert [prices[f"costs.{name}"] for name in odd] == [0.05, 0, 0.05]


@pytest.mark.parametrize(
    ("points", "rifle", "budget"), [(150, 45, None), (150, 205, 1050), (900, 205, 900)]
)
def test_the_points_rise_if_a_squad_could_not_afford_the_dearest_weapon(points, rifle, budget):
    assert listed({"costs.weapons.xm_29": rifle}, {"points": points}).get("points") == budget


def test_a_fit_in_which_an_average_person_is_worthless_gives_no_list():
    with pytest.raises(sim.InputError, match="sets the scale"):
        listed({"costs.character.base": -4.0})


def test_a_price_study_finds_what_any_player_knows():
    options = {"n": 12_000, "sample": 30, "passes": 1, "across": {}, "search": 0}
    result = sim.price(game=GAME.name, settings=priced().given, progress=False, **options)
    prices = {name.rpartition(".")[2]: cost for name, cost in result.patch.settings.items()}
    assert prices["base"] + prices["glock_m17"] == pytest.approx(10)
    assert prices["m_14"] > 5 + prices["club"]
    assert prices["rifle_1"] > 3 + prices["surgery_1"]
    assert prices["low_body"] < -1 and prices["body"] > 1
    assert any("starts at 18 metres" in told for told in result._findings())
