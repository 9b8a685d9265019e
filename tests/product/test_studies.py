"""What `match`, `round_robin` and `catalog` return."""

import numpy as np
import pytest

import sim
from sim.games import get_game
from sim.settings import resolve
from tests.product.files import HERO, extras, refusal


@pytest.fixture(scope="module")
def field():
    return sim.round_robin(["police", "triads", "yakuza"], n=60, progress=False)


def test_every_public_name_loads():
    assert all(callable(getattr(sim, name)) for name in sim.__all__)
    assert not hasattr(sim, "nothing")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"n": 0}, "n must be from 1"),
        ({"n": 2.5}, "n must be a whole number"),
        ({"seed": -1}, "seed must be from 0"),
        ({"seed": 2**63}, "seed must be from 0"),
        ({"jobs": 0}, "jobs must be from 1"),
        ({"game": "kung"}, "Did you mean 'kungfu'?"),
    ],
)
def test_bad_arguments(options, cause):
    assert cause in refusal(sim.match, "police", "triads", **options)
    assert cause in refusal(sim.round_robin, **options)


def test_a_round_robin_needs_a_list_of_two_gangs_or_more():
    assert "must be a list" in refusal(sim.round_robin, "police")
    assert "takes 2 to" in refusal(sim.round_robin, ["police"])


def test_model_rows_are_the_means_and_intervals_of_single_matches():
    game, n = get_game("kungfu"), 80
    a, b = sim.load_gang("police"), sim.load_gang("triads")
    matchup = game.matchup(a, b, resolve(game.settings(), None))
    sums = np.array([matchup.play(0, i, i + 1).tallies[1].sums for i in range(n)], float)
    rows = sim.match(a, b, n=n, progress=False).models.query("gang == 'Triads'")
    each = sums / rows["count"].to_numpy()[:, None]
    survival, done = (
        each[..., list(matchup.measures).index(m)] for m in ("survival", "damage_done")
    )
    per_point = done / 100 / rows["points"].to_numpy()
    high = per_point.mean(0) + 1.959964 * per_point.std(0, ddof=1) / np.sqrt(n)
    assert rows["survival"].tolist() == pytest.approx(survival.mean(0))
    assert rows["damage_done_per_point"].tolist() == pytest.approx(per_point.mean(0))
    assert rows["damage_done_per_point_high"].tolist() == pytest.approx(high)


def test_usage_lists_the_traits_of_the_gangs_that_played(field):
    gangs = map(sim.load_gang, ["police", "triads", "yakuza"])
    held = {name for gang in gangs for line in gang.lines for name in line.profile.all_traits} - {
        "Rare"
    }
    assert sorted(field.usage.query("kind == 'trait'")["name"]) == sorted(held)


def test_standings_and_the_matrix_follow_from_the_matches(field):
    matches = field.matches
    score = matches["winner"].map({"a": 1.0, "draw": 0.5, "b": 0.0}).astype(float)
    for (a, b), scores in score.groupby([matches["a"], matches["b"]], observed=True):
        assert len(scores) == 60
        assert field.matrix.loc[a, b] == pytest.approx(scores.mean())
        assert field.matrix.loc[b, a] == pytest.approx(1 - scores.mean())
    for row in field.summary.itertuples():
        own = [*score[matches["a"] == row.gang], *(1 - score[matches["b"] == row.gang])]
        assert (row.n, row.wins, row.losses) == (120, own.count(1), own.count(0))
        assert row.low < row.score < row.high
        assert row.score == pytest.approx(np.mean(own))
    assert field.summary["score"].is_monotonic_decreasing
    assert set(field.models["n"]) == {120}


def test_any_match_of_a_round_robin_can_be_replayed(field):
    row = field.matches.iloc[150]
    story = sim.replay(row.a, row.b, index=row.match)
    assert story == field.replay(150)
    assert story.outcome == row.drop(["a", "b", "match"]).to_dict()
    assert "row must be from 0 to 179" in refusal(field.replay, 180)


def test_gangs_of_one_name_are_told_apart():
    result = sim.round_robin(["police"] * 3, n=1, progress=False)
    assert sorted(result.summary["gang"]) == ["Police", "Police (2)", "Police (3)"]


def test_a_round_robin_warns_that_a_sides_setting_favours_the_order():
    result = sim.round_robin(
        ["police", "triads"], n=1, settings={"a.policy": "random"}, progress=False
    )
    assert "Warning: a.policy applies to gang a of each pairing" in repr(result)


def test_a_plain_fights_time_outs_are_draws_counted_apart_and_warned_of():
    result = sim.match("police", "triads", n=20, settings={"rulings.round_limit": 1})
    row = result.summary.iloc[0]
    assert (row.timeouts, row.draws, row.score) == (20, 20, 0.5)
    assert "Warning: 100.0% of the matches of Police against Triads timed out" in repr(result)


def test_an_illegal_gang_plays_with_a_warning(gang_file):
    path = gang_file(HERO, extras(1), name="Pair")
    result = sim.match(path, "triads", n=2, settings={"allow_illegal": True})
    assert result.warnings[0].startswith("Pair: illegal, but allowed")


@pytest.mark.parametrize(
    ("what", "member"),
    [
        ("games", "kungfu"),
        ("gangs", "yakuza"),
        ("settings", "costs.extra.pistol"),
        ("traits", "Iron Shirt"),
        ("profiles", "Oyabun"),
        ("errata", "Large Snake"),
        ("policies", "random"),
        ("plots", "revenge"),
        ("locations", "temple"),
        ("location traits", "Angry Bees"),
        ("complications", "monsoon"),
        ("vips", "dinosaur"),
    ],
)
def test_catalogs(what, member):
    names = sim.catalog(what)["name"]
    assert member in set(names)
    assert names.is_unique
