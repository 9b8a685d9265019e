"""Compiled fights against Thugs: exact odds, seats, the yardstick, and a fuzz."""

import random
from fractions import Fraction

import numpy as np
import pytest
from scipy import stats

import sim
from sim.engine.records import array_of
from sim.games.fight.building import line_of
from sim.games.fight.game import GAME
from sim.games.fight.restrictions import MECHANICS
from sim.games.fight.thugs.building.opponents import not_played
from sim.games.fight.thugs.building.traits import played
from sim.games.fight.thugs.matchup.outcomes import compared
from sim.games.fight.thugs.resolver import Outcome
from sim.games.protocol import Gang
from tests.fight.rules.exotics import exotics
from tests.fight.thugs.scuffle import fighter, gang_of, settings_of, thug


def stock(name):
    return sim.load_gang(name, game="fight")


def columns(a, b, n=200, **given):
    return GAME.matchup(a, b, settings_of(**given)).play(1, 0, n).columns


def assert_same(one, other):
    assert one.keys() == other.keys()
    assert [name for name in one if not np.array_equal(one[name], other[name])] == []


def wild_gangs(seed, count):
    """Of one to five groups, each with several traits."""
    rng, given = random.Random(seed), {"build": "thugs", "thugs__members": 1}
    thugs = [
        gang.lines[0]
        for points in (8, 20, 45)
        for gang in GAME.market(settings_of(**given, thugs__points=points)).gangs(
            seed, 0, 2 * count
        )
    ]
    return [
        Gang(
            "fight",
            "Wild",
            tuple(type(x)(**vars(x) | {"count": rng.randint(1, 10)}) for x in lines),
        )
        for lines in (rng.sample(thugs, rng.randint(1, 5)) for _ in range(count))
    ]


def wild_teams(size):
    fighters = [x for x in exotics() if not not_played(x)]
    teams = (fighters[at : at + size] for at in range(0, len(fighters), size))
    return [Gang("fight", "Exotic", tuple(map(line_of, team))) for team in teams]


def test_a_lone_thug_falls_as_often_as_the_dice_say():
    """He always hits, once a turn, and the Thug never does. So the turns are geometric."""
    hero = fighter(skills={"defense": 9}, strength=1)
    target = thug(count=1, defense=0, life_save=7)
    plain = {"forbid": ",".join(MECHANICS), "rules__opening_range": 1, "thugs__events": False}
    turns = columns(gang_of(hero), gang_of(target), 4000, **plain)["turns"]
    falls = Fraction(10 - (7 - 1), 10)
    exact = [falls * (1 - falls) ** turn for turn in range(6)] + [(1 - falls) ** 6]
    seen = np.bincount(np.minimum(turns, 7))[1:]
    assert stats.chisquare(seen, [float(4000 * chance) for chance in exact]).pvalue > 0.001


def test_the_seats_make_no_difference():
    gangs = stock("kai"), stock("soldier+street-thug")
    one, other = (GAME.matchup(*x, settings_of()).play(1, 0, 200) for x in (gangs, gangs[::-1]))
    assert {0, 1} <= set(one.columns["winner"])
    assert (np.array([1, 0, 2])[one.columns["winner"]] == other.columns["winner"]).all()
    assert (one.columns["life_share_of_a"] == other.columns["life_share_of_b"]).all()
    for ours, theirs in zip(one.tallies, other.tallies[::-1], strict=True):
        assert_same(vars(ours), vars(theirs))


def test_the_tallies_of_the_two_sides_agree():
    batch = GAME.matchup(
        stock("kai+lexi"), stock("mecha+soldier"), settings_of(thugs__events=False)
    ).play(1, 0, 300)
    (_, felled, suffered, _), (left, dealt, lost, _) = (x.sums.sum(axis=0) for x in batch.tallies)
    assert (felled, dealt, left + lost) == (lost, suffered, 6 * 300)
    assert left == round(6 * batch.columns["life_share_of_b"].sum())


def test_a_time_out_goes_to_the_greater_share():
    found = columns(stock("kai"), stock("soldier"), thugs__clock=5)
    late = found["timeout"]
    ahead = np.sign(found["life_share_of_a"] - found["life_share_of_b"]).astype(int)
    assert late.sum() > 100
    assert (found["winner"] == np.array([2, 0, 1])[ahead]).all()


def test_a_gangs_showing_is_that_of_its_own_fight_with_the_yardstick():
    a = stock("soldier")
    both = columns(a, stock("mecha"), thugs__yardstick="Lexi")
    alone = columns(a, stock("lexi"))
    expected = (alone["life_share_of_a"] + 1 - alone["life_share_of_b"]) / 2
    assert both["life_share_of_a"] == pytest.approx(expected)


def test_equal_showings_go_to_the_quicker_win_or_the_slower_defeat():
    a, b = array_of(Outcome, 4), array_of(Outcome, 4)
    a["whole"], b["whole"] = (30, 3), (30, 6)
    a["left"], b["left"] = [(0, 1), (9, 0), (9, 0), (0, 1)], [(0, 2), (9, 0), (9, 0), (0, 3)]
    a["turns"], b["turns"] = (3, 3, 4, 1), 4
    assert list(compared(a, b)["winner"]) == [0, 1, 2, 1]


def test_a_sides_policy_is_not_the_yardsticks():
    gangs = stock("soldier"), stock("soldier")
    usual, careless = columns(*gangs), columns(*gangs, a__policy="random")
    assert (usual["life_share_of_b"] == careless["life_share_of_b"]).all()
    assert usual["life_share_of_a"].mean() > careless["life_share_of_a"].mean()


def test_a_tournament_plays_the_matches_of_its_matchups():
    gangs = [stock(x) for x in ("kai", "soldier", "lexi+shal", "dinosaur+street-thug")]
    draw = np.array([(a, b, 5 * a + b) for a in range(4) for b in range(4)])
    settings = settings_of(a__policy="cautious", b__forbid="Ranged")
    whole = GAME.tournament(gangs, draw, settings).play(2, 7, 7 + 3 * len(draw)).columns
    for row, (a, b, first) in enumerate(draw):
        start = first + (row < 7)
        alone = GAME.matchup(gangs[a], gangs[b], settings).play(2, start, start + 3).columns
        own = whole["pairing"] == row
        assert_same({name: x[own] for name, x in whole.items() if name != "pairing"}, alone)


def test_every_trait_and_event_takes_effect():
    unused = dict.fromkeys(played())
    for name, entry in played().items():
        keys = {"weaknesses": [name]} if entry.cost < 0 else {"qualities": [name, *entry.needs]}
        group = gang_of(thug(damage="d8", life_save=2, count=10, threat_level=1, **keys))
        for enemy in ("hideki", "lexi", "vinsfeld"):
            matchup = GAME.matchup(group, stock(enemy), settings_of(b__policy="random"))
            if (
                matchup.play(0, 0, 50)
                .tallies[0]
                .usage[
                    matchup.usage_names(0).index((name, "liability" if entry.cost < 0 else "trait"))
                ]
            ):
                unused.pop(name)
                break
    assert list(unused) == []


@pytest.mark.parametrize("size", [1, 3])
@pytest.mark.parametrize("policy", ["balanced", "aggressive", "cautious", "random"])
def test_wild_fights_end_and_depend_on_their_index_alone(policy, size):
    teams, gangs = wild_teams(size), wild_gangs(size, 40)
    rng = np.random.default_rng(size)
    draw = np.array([(a, len(teams) + b, 0) for a in range(len(teams)) for b in rng.choice(40, 6)])
    settings = settings_of(audit=True, a__policy=policy, thugs__melee_weapons=size == 3)
    tournament = GAME.tournament([*teams, *gangs], draw, settings)
    whole = tournament.play(3, 0, 3 * len(draw)).columns
    last = tournament.play(3, 2 * len(draw), 3 * len(draw)).columns
    assert_same({name: column[-len(draw) :] for name, column in whole.items()}, last)
    over = (whole["life_share_of_a"] == 0) | (whole["life_share_of_b"] == 0)
    assert (over != whole["timeout"]).all()
    assert {0, 1} <= set(whole["winner"])


@pytest.mark.parametrize("policy", ["balanced", "random"])
def test_the_replay_of_a_wild_fight_ends_as_its_row_says(policy):
    settings = settings_of(policy=policy, thugs__clock=30)
    for index, (team, gang) in enumerate(zip(wild_teams(2), wild_gangs(0, 12), strict=False)):
        matchup = GAME.matchup(team, gang, settings)
        batch, story = matchup.replay(0, index)
        assert_same(batch.columns, matchup.play(0, index, index + 1).columns)
        things = {key: thing for step in story.steps for key, thing in step.changes.items()}
        for side in "ab":
            own = [x for key, x in things.items() if key.startswith("fighter") and x.side == side]
            share = sum(x.life for x in own) / sum(x.full_life for x in own)
            assert share == batch.columns[f"life_share_of_{side}"][0]


def test_a_replay_keeps_each_groups_range():
    replay = sim.replay("street-thug+soldier", "kai", game="fight", index=3, progress=False)
    steps = replay.events.query("kind == 'steps'")
    assert len(steps) > 2
    assert all(f"to Range {row.distance:.0f}" in row.text for row in steps.itertuples())
    assert "Soldier group" in replay.html()


def test_a_replay_between_thugs_tells_both_fights():
    settings = {"thugs.yardstick": "Kai"}
    replay = sim.replay("mecha", "soldier", game="fight", settings=settings, progress=False)
    assert replay.text.count("Kai enters") == 2
    assert f"{replay.outcome['life_share_of_b']:.3f} for Soldier [b]" in replay.text


def test_hit_and_run_spares_him_unless_the_thugs_can_attack_from_range_four():
    def life_left(gang, runs):
        return columns(stock("kai"), stock(gang), thugs__hit_and_run=runs)["life_share_of_a"].mean()

    assert life_left("hulking-brute", True) > life_left("hulking-brute", False) + 0.1
    assert life_left("dinosaur", True) == life_left("dinosaur", False)


def test_other_players_may_be_put_into_a_matchup():
    gangs, book = (stock("kai"), stock("soldier")), GAME.policies()
    usual = GAME.matchup(*gangs, settings_of())
    changed = usual.with_policies(book.load("cautious"), book.load("random")).play(1, 0, 200)
    assert_same(changed.columns, columns(*gangs, a__policy="cautious", b__policy="random"))
    assert (changed.columns["turns"] != usual.play(1, 0, 200).columns["turns"]).any()


def test_forbidding_a_thug_trait_that_nobody_has_is_warned_of():
    settings = {"b.forbid": "Gun"}
    result = sim.match("dio", "street-thug", game="fight", n=2, settings=settings, progress=False)
    assert any("names Gun, which no gang" in warning for warning in result.warnings)
