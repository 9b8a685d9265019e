"""Whole matches with plots and locations: who wins them, and what the AI does in them."""

import itertools

import pandas as pd
import pytest

import sim
from sim.games import get_game
from sim.games.kungfu import state
from sim.settings import resolve
from tests.product.files import extras
from tests.product.random_gangs import gang_of

GAME = get_game("kungfu")
STOCK = [sim.load_gang(name) for name in GAME.stock_gangs()]
PLOTS = list(sim.catalog("plots")["name"])[1:]
VARIANTS = [
    *({"plot": "take-something", "object": thing} for thing in ("hidden", "heavy", "dangerous")),
    *({"plot": "capture-someone", "captive": captive} for captive in ("extra", "civilian")),
    *({"plot": plot} for plot in PLOTS[2:]),
]
RANDOM = dict.fromkeys(("plot", "location", "complication", "vip"), "random")


def name_of(chosen):
    return " ".join(chosen.values())


def attacks(chosen, n=40):
    """Each stock gang attacks the next in the list, and itself."""
    pairs = [*itertools.pairwise([*STOCK, STOCK[0]]), *zip(STOCK, STOCK, strict=True)]
    return pd.concat(
        sim.match(a, b, n=n, seed=seed, settings=chosen | {"attacker": "a"}, progress=False).matches
        for seed, (a, b) in enumerate(pairs)
    )


def score(matches):
    return (matches["winner"] == "a").mean() + (matches["winner"] == "draw").mean() / 2


@pytest.mark.parametrize("chosen", VARIANTS, ids=name_of)
def test_both_sides_win_and_few_matches_time_out(chosen):
    matches = attacks(chosen)
    by_objective = matches.query("ending == 'objective'")
    assert len(by_objective) > len(matches) / 10
    assert (by_objective["winner"] == "a").all()
    assert (matches["winner"] == "b").mean() > 0.05
    assert (matches.query("ending == 'foiled' or timeout")["winner"] == "b").all()
    assert (matches.query("ending == 'captive killed'")["winner"] == "draw").all()
    assert matches["timeout"].mean() < 0.1


@pytest.mark.parametrize("chosen", VARIANTS, ids=name_of)
def test_pursuing_the_plot_beats_only_fighting(chosen):
    # A heavy object is so hard to carry past a guard that trying gains only about a point.
    n, margin = (500, -0.01) if chosen.get("object") == "heavy" else (100, 0.02)
    fighting = score(attacks(chosen | {"a.policy": "fighter"}, n))
    assert score(attacks(chosen, n)) > fighting + margin


@pytest.mark.parametrize("plot", ["take-something", "capture-someone", "destroy-property"])
def test_guarding_the_objective_beats_only_fighting(plot):
    chosen = {"plot": plot}
    assert score(attacks(chosen)) < score(attacks(chosen | {"b.policy": "fighter"})) - 0.02


def test_sorcerers_do_not_kill_the_person_whom_they_came_for():
    chosen = {"plot": "capture-someone", "attacker": "a"}
    matches = sim.match("supernatural", "police", n=500, settings=chosen, progress=False).matches
    assert (matches["ending"] == "captive killed").mean() < 0.03


def test_the_two_policies_play_a_plain_fight_alike():
    one, other = (
        sim.match("ninja", "police", n=50, settings={"policy": policy}, progress=False).matches
        for policy in ("balanced", "fighter")
    )
    assert one.equals(other)


@pytest.mark.parametrize("policy", ["balanced", "random"])
def test_the_resolver_for_plain_fights_plays_as_the_whole_one_does(policy):
    chosen = resolve(GAME.settings(), {"policy": policy})
    for a, b in itertools.pairwise(STOCK):
        matchup = GAME.matchup(a, b, chosen)
        assert matchup._workspace is state.PlainBattle
        plain = matchup.play(1, 0, 40)
        matchup._workspace = state.Battle
        whole = matchup.play(1, 0, 40)
        assert pd.DataFrame(plain.columns).equals(pd.DataFrame(whole.columns))
        assert (plain.tallies[0].usage == whole.tallies[0].usage).all()


def test_a_match_leaves_nothing_behind_for_the_next():
    for seed, (a, b) in enumerate(itertools.pairwise(STOCK)):
        matchup = GAME.matchup(a, b, resolve(GAME.settings(), RANDOM))
        together = matchup.play(seed, 0, 120)
        apart = [matchup.play(seed, i, i + 1) for i in range(120)]
        singly = pd.concat((pd.DataFrame(one.columns) for one in apart), ignore_index=True)
        assert pd.DataFrame(together.columns).equals(singly)
        assert (together.tallies[0].usage == sum(one.tallies[0].usage for one in apart)).all()


def test_every_scenario_can_be_told():
    result = sim.match("triads", "supernatural", n=80, settings=RANDOM, progress=False)
    for row in range(len(result.matches)):
        told = result.replay(row)
        assert f"plot {result.matches['plot'][row]}" in told.text
        assert told.outcome["ending"] == result.matches["ending"][row]


def test_a_scenario_without_numba_equals_the_compiled_one(python):
    chosen = RANDOM | {"rulings.round_limit": 2}
    code = (
        "import sim\n"
        "for index in range(3):\n"
        f"    print(sim.replay('ninja', 'triads', index=index, settings={chosen}, progress=False))"
    )
    compiled = [
        sim.replay("ninja", "triads", index=i, settings=chosen, progress=False).text
        for i in range(3)
    ]
    assert python("-c", code, NUMBA_DISABLE_JIT="1") == "\n".join(compiled) + "\n"


def used(gangs, chosen, n=60):
    usage = sim.round_robin(gangs, n=n, settings=chosen, progress=False).usage
    return set(usage.query("count > 0")["name"])


@pytest.mark.parametrize(
    ("location", "deeds"),
    [
        ("criminals-hideout", {"Take a Gun", "Throw a Hard Missile", "Reinforcements"}),
        ("temple", {"Meditate", "Throw a Brazier", "Magical Energies", "Study the Scrolls"}),
        ("restaurant", {"Throw a Soft Missile", "Take a Weapon", "Hot Spot", "Push"}),
        ("fish-market", {"Throw Ice", "Skate", "Open a Bin", "Smelly Stuff"}),
        ("forest", {"Throw a Spear", "Shoot a Beehive", "Angry Bees"}),
        ("cemetery", {"Hide", "Idol"}),
        ("construction-site", {"Spring", "Dangerous Machinery", "Lash with a Chain"}),
        ("city-streets", {"Shoot a Gas Tank", "Hotwire", "Drive", "Lift a Manhole Cover"}),
    ],
)
def test_the_ai_uses_the_location(location, deeds):
    assert deeds <= used(None, {"location": location})


def test_the_huge_use_what_only_they_can():
    giants = gang_of([{"type": "Protagonist", "traits": ["Huge"]}, extras(10, "Huge")])
    wanted = {"Throw a Car", "Throw a Bin", "Uproot a Lamppost", "Breach a Wall"}
    assert wanted <= used([giants, "police"], {"location": "city-streets"}, 600)


def test_objective_work_is_credited_to_the_attacker():
    chosen = {"plot": "take-something", "attacker": "a"}
    models = sim.match("ninja", "police", n=100, settings=chosen, progress=False).models
    work = models.groupby("gang")["objective"].sum()
    assert work["Ninja"] > 0
    assert work["Police"] == 0


def test_reinforcements_that_find_no_room_are_reported():
    horde = gang_of([{"profile": "Detective"}, extras(29, "Pistol")])
    chosen = {"location": "criminals-hideout", "points": 800}
    full = sim.match(horde, horde, n=20, settings=chosen, progress=False)
    short = full.matches["table_full"].sum()
    assert short > 0
    assert any(f"In {short} of 20 matches" in warning for warning in full.warnings)
    roomy = sim.match("police", "triads", n=50, settings=chosen, progress=False)
    assert not roomy.matches["table_full"].any()
    assert not any("table_full" in warning for warning in roomy.warnings)
