"""What every registered game must do."""

import itertools
import json

import pandas as pd
import pytest
from scipy import stats

import sim
from sim import running
from sim.games import GAMES, get_game
from sim.settings import resolve

STOCK = [(game, gang) for game in GAMES for gang in get_game(game).stock_gangs()]
# Traits that a book's own sample has bought, and that its rules give him no way to use.
INERT = {("fight", "kai"): {"Opening Throw"}}


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


def play(game, **options):
    return sim.match(*get_game(game).benchmark, game=game, progress=False, **options)


def assert_same(one, other):
    for table in ("summary", "matches", "models", "usage"):
        pd.testing.assert_frame_equal(getattr(one, table), getattr(other, table), check_exact=True)


def test_every_match_ends_and_is_counted_once(game):
    result = play(game, n=501)
    matches, row = result.matches, result.summary.iloc[0]
    winners = list(matches["winner"])
    assert len(matches) == row.n == row.wins + row.draws + row.losses == 501
    assert [row.wins, row.draws, row.losses] == [winners.count(w) for w in ("a", "draw", "b")]
    assert row.timeouts == matches["timeout"].sum()
    assert row.low < row.score == (row.wins + row.draws / 2) / 501 < row.high
    assert (matches[["rounds", "activations"]] > 0).all(axis=None)


def test_a_seed_repeats_and_another_differs(game):
    first = play(game, n=100, seed=7)
    assert_same(first, play(game, n=100, seed=7))
    assert not first.matches.equals(play(game, n=100, seed=8).matches)


@pytest.mark.parametrize(("jobs", "batch_size"), [(1, 1), (2, 37), (5, 64)])
def test_results_do_not_depend_on_jobs_or_batch_size(game, jobs, batch_size, monkeypatch):
    expected = play(game, n=200, jobs=1)
    monkeypatch.setattr(running, "BATCH_SIZE", batch_size)
    assert_same(play(game, n=200, jobs=jobs), expected)


def test_a_short_run_is_the_start_of_a_long_one(game):
    assert play(game, n=10_000).matches[:1000].equals(play(game, n=1000).matches)


def mirror(game, gang, n, settings=None):
    result = sim.match(gang, gang, game=game, n=n, settings=settings, progress=False)
    return result.summary.iloc[0]


@pytest.mark.parametrize(("game", "gang"), STOCK)
def test_a_mirror_match_is_even_and_ends_if_it_is_given_time(game, gang):
    """A time-out means that the players stall, unless a clock of the book's cut the fight short.

    So a game that has such a clock gets the longest that it allows.
    """
    clock = get_game(game).settings().get("rules.clock")
    row = mirror(game, gang, 2000, {"rules.clock": clock.limits[1]} if clock else None)
    assert stats.binomtest(row.wins, row.wins + row.losses).pvalue > 1e-4
    assert row.timeouts < 0.02 * row.n


@pytest.mark.parametrize(("game", "gang"), STOCK)
@pytest.mark.parametrize("careless", ["a", "b"])
def test_balanced_play_beats_random_play(game, gang, careless):
    row = mirror(game, gang, 200, {f"{careless}.policy": "random"})
    assert row.high < 0.5 if careless == "a" else row.low > 0.5


def test_balanced_play_scores_85_percent_against_random_play(game):
    result = sim.policy_match("balanced", "random", game=game, n=200, progress=False)
    assert result.summary.loc[0, "low"] >= 0.85


@pytest.mark.parametrize(("game", "gang"), STOCK)
def test_every_trait_of_a_stock_gang_takes_effect(game, gang):
    rules, unused = get_game(game), None
    own, inert = sim.load_gang(gang, game=game), INERT.get((game, gang), set())
    # A careless enemy gives openings that a good one never does.
    policies = [{}, {"a.policy": "random"}, {"b.policy": "random"}]
    for other, policy in itertools.product(rules.stock_gangs(), policies):
        enemy = sim.load_gang(other, game=game)
        matchup = rules.matchup(own, enemy, resolve(rules.settings(), policy))
        counts = list(
            zip(matchup.usage_names(0), matchup.play(0, 0, 250).tallies[0].usage, strict=True)
        )
        if unused is None:
            unused = {name for (name, kind), _ in counts if kind == "trait"}
            assert unused >= inert
        unused -= {name for (name, kind), count in counts if kind == "trait" and count}
        if unused <= inert:
            break
    assert unused == inert


def test_a_replay_ends_as_its_row_says(game):
    result = play(game, n=12, seed=3)
    names = dict(zip("ab", result.summary.loc[0, ["a", "b"]], strict=True))
    for index, row in enumerate(result.matches.to_dict("records")):
        story = sim.replay(*get_game(game).benchmark, game=game, seed=3, index=index)
        assert story.outcome == row
        assert story == result.replay(index)
        last = story.text.splitlines()[-1]
        assert f"round {row['rounds']}, after {row['activations']} activations" in last
        assert row["winner"] == "draw" or f"Victory to {names[row['winner']]}" in last


def test_a_match_without_numba_equals_the_compiled_one(game, python):
    gangs = get_game(game).benchmark
    script = (
        "import json, sim\n"
        f"story = sim.replay(*{gangs!r}, game={game!r}, index=1)\n"
        "print(json.dumps([story.text, story.outcome]))"
    )
    text, outcome = json.loads(python("-c", script, NUMBA_DISABLE_JIT="1"))
    story = sim.replay(*gangs, game=game, index=1)
    assert text.splitlines() == story.text.splitlines()
    assert outcome == story.outcome
