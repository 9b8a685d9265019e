"""The random gangs that prices are fitted to, and the price list."""

from collections import Counter
from itertools import combinations

import numpy as np
import pytest

import sim
from sim.games.streetfight.book import table, title
from sim.games.streetfight.game import GAME
from sim.games.streetfight.terms import Rank, Skill
from sim.settings import Settings, flatten
from tests.streetfight.matches import PRICES, gang_of, line

HOSTED = {"weapons": ["Rifle"], "skills": ["Tough"]}
NAMES = {skill: title(skill) for skill in Skill}


def settings_of(changes=None):
    return Settings(PRICES | {"points": 60} | (changes or {}), GAME.settings())


def drawn(kind, settings):
    market = GAME.market(settings)
    if kind == "trials":
        return market.trials()
    (hosted,) = GAME.check(gang_of(line("Plug", **HOSTED)), settings).lines
    return market.hosting(hosted)


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"points": 10},
        {"points": 300},
        {"nerve": True, "rules.most_skills": 2},
        {"hand_to_hand": False, "automatic_weapons": False, "rules.most_doubling": 1},
        {"skills": False},
        {"hatred_and_fear": False},
    ],
    ids=str,
)
def test_a_drawn_gang_spends_its_points_and_its_file_loads_with_no_warning(changes, tmp_path):
    settings, path = settings_of(changes), tmp_path / "drawn.toml"
    gangs = GAME.market(settings).gangs(3, 0, 200)
    for gang in gangs:
        assert GAME.check(gang, settings).warnings == ()
        assert 0.75 * settings["points"] <= gang.points <= settings["points"]
        for each in gang.lines:
            assert sum(rating for _, rating in each.profile.skills) <= settings["rules.most_skills"]
    for gang in gangs[:10]:
        path.write_text(GAME.workshop().write(gang), encoding="utf-8")
        loaded = sim.load_gang(path, game=GAME.name, settings=settings.given)
        assert [(x.description, x.points) for x in loaded.lines] == [
            (x.description, x.points) for x in gang.lines
        ]


def test_a_gang_depends_only_on_the_seed_and_its_number():
    market = GAME.market(settings_of())
    assert market.gangs(3, 0, 30)[17:] == market.gangs(3, 17, 30)
    assert market.gangs(3, 0, 30) != market.gangs(4, 0, 30)


def test_with_every_rule_on_every_item_is_drawn():
    market = GAME.market(settings_of({"nerve": True}))
    bought = market.trials().purchases(0, 0, 30_000).sum(axis=(0, 1))
    assert [item for item, count in zip(market.items, bought, strict=True) if not count] == []


@pytest.mark.parametrize("kind", ["trials", "hosting"])
@pytest.mark.parametrize(
    "changes", [{}, {"nerve": True, "setup": "random", "b.policy": "cautious"}], ids=str
)
def test_drawn_gangs_cost_and_play_as_they_do_in_a_matchup(kind, changes):
    settings = settings_of(changes)
    playable, first = drawn(kind, settings), 7
    columns = playable.play(5, first, first + 30).columns
    for row, index in enumerate(range(first, first + 30)):
        a, b = (GAME.check(gang, settings) for gang in playable.gangs(5, index))
        alone = GAME.matchup(a, b, settings).play(5, index, index + 1).columns
        expected = {name: column[0] for name, column in alone.items()}
        expected |= {"points_of_a": a.points, "points_of_b": b.points}
        assert {name: column[row] for name, column in columns.items()} == expected


def test_a_hosted_line_leads_side_a_and_the_budgets_are_equal():
    hosting = drawn("hosting", settings_of())
    for index in range(20):
        a, b = hosting.gangs(5, index)
        assert a.lines[0].description == "Plug: Rifle, Tough"
        assert 45 <= min(a.points, b.points) <= max(a.points, b.points) <= 60


def test_the_purchases_and_their_pairs_are_those_of_the_gangs():
    market = GAME.market(settings_of())
    trials, items = market.trials(), market.items
    bought, pairs = trials.purchases(5, 7, 47), trials.combinations(5, 7, 47)
    traits = {at for at, x in enumerate(items) if x.kind == "trait" and x.name in NAMES.values()}
    for row, side in np.ndindex(40, 2):
        lines = trials.gangs(5, 7 + row)[side].lines
        held = [[(x.type, NAMES[skill]) for skill, _ in x.profile.skills] for x in lines]
        counts = {(x.type, x.name): n for x, n in zip(items, bought[row, side], strict=True)}
        expected = Counter([(x.type, "Base") for x in lines] + [x for one in held for x in one])
        assert {
            x: n for x, n in counts.items() if n and x[1] in {"Base", *NAMES.values()}
        } == expected
        own = pairs[(pairs[:, 0] == row) & (pairs[:, 1] == side), 2:4]
        found = [
            frozenset((items[at].type, items[at].name) for at in pair)
            for pair in own
            if traits >= set(pair)
        ]
        together = [frozenset(pair) for one in held for pair in combinations(one, 2)]
        assert Counter(found) == Counter(together)


def test_a_price_study_puts_the_ganger_at_10():
    dear = PRICES | {"costs.ganger.base": 16}
    options = {"n": 10_000, "sample": 30, "passes": 1, "across": {}, "search": 0}
    prices = sim.price(game=GAME.name, settings=dear, progress=False, **options).patch.settings
    plug, ganger, killer, legend = (prices[f"costs.{x.name.lower()}.base"] for x in Rank)
    assert ganger == 10
    assert plug < killer and ganger < legend


def test_the_shipped_list_prices_every_item_and_nothing_else():
    shipped = {name: cost for name, cost in flatten(table("prices")) if name.startswith("costs.")}
    items = GAME.market(Settings({}, GAME.settings())).items
    assert shipped.keys() == {item.setting for item in items if item.kind != "placebo"}
    assert shipped["costs.ganger.base"] == line("Ganger").points == 10
