"""`sim.campaign`, played. Its statistics are in test_snowball.py."""

import io

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import sim
from sim import running
from sim.analysis import snowball, tables
from sim.games import get_game
from tests.product.files import HERO, extras, refusal, toml

N, BATTLES = 600, 3

pytestmark = pytest.mark.filterwarnings("error::UserWarning", "error::RuntimeWarning")


def play(a="police", **options):
    return sim.campaign(a, "cyborgs", **{"battles": BATTLES, "n": 20, "progress": False} | options)


@pytest.fixture(scope="module")
def result():
    return play(n=N)


def by_campaign(result, values):
    table = result.matches.assign(value=values)
    return table.pivot(index="campaign", columns="battle", values="value")


def scores_of(result):
    return by_campaign(result, result.matches["winner"].map({"a": 1, "draw": 0.5, "b": 0})).astype(
        float
    )


def test_a_row_is_a_battle_and_n_counts_campaigns(result):
    matches, row = result.matches, result.summary.iloc[0]
    assert list(matches["campaign"] * BATTLES + matches["battle"] - 1) == list(range(N * BATTLES))
    assert (row.n, row.battles, row.wins + row.draws + row.losses) == (N, BATTLES, N * BATTLES)


@pytest.mark.parametrize("side", "ab")
def test_chi_levels_carry_over_and_each_campaign_starts_afresh(result, side):
    held = by_campaign(result, result.matches[f"chi_level_of_{side}"]).to_numpy()
    won = by_campaign(result, result.matches[f"chi_levels_won_by_{side}"]).to_numpy()
    assert set(held[:, 0]) == {4}
    assert won.any()
    np.testing.assert_array_equal(held[:, 1:], (held + won)[:, :-1])


def test_the_summary_follows_from_the_matches(result):
    row, scores = result.summary.iloc[0], scores_of(result)
    leads = by_campaign(result, result.matches.eval("chi_level_of_a - chi_level_of_b"))
    for name, table in (("difference", scores), ("lead_difference", leads)):
        won, lost = (table[scores[1] == first].drop(columns=1) for first in (1, 0))
        test = stats.ttest_ind(won.mean(axis=1), lost.mean(axis=1), equal_var=False)
        interval = (row[f"{name}_low"], row[f"{name}_high"])
        assert interval == pytest.approx(test.confidence_interval(), abs=0.002)
        assert list(result.by_battle[name]) == pytest.approx(list(won.mean() - lost.mean()))
    assert row.lead_difference_low > 0
    half = 1.96 * scores.mean(axis=1).sem()
    assert (row.low, row.high) == pytest.approx((row.score - half, row.score + half), abs=0.002)


def test_groups_take_the_campaign_as_the_sample(result):
    whole = result.by().iloc[0]
    assert list(whole[["low", "high"]]) == list(result.summary.loc[0, ["low", "high"]])
    assert list(result.by("battle")["score"]) == pytest.approx(list(scores_of(result).mean()))


def test_a_models_interval_counts_a_campaign_as_one_match(result):
    def width(models):
        return (models["damage_done_high"] - models["damage_done_low"]).mean()

    single = sim.match("police", "cyborgs", n=N, progress=False)
    assert width(result.models) == pytest.approx(width(single.models), rel=0.15)


def test_there_is_no_effect_when_nothing_carries_over():
    matches = sim.match("police", "cyborgs", n=6000, progress=False).matches
    scores = tables.scores(matches).reshape(-1, BATTLES)
    row, _ = snowball.effects(scores, np.zeros_like(scores))
    assert abs(row["difference"]) < row["difference_high"] - row["difference_low"] < 0.08


def test_batches_that_cut_a_campaign_change_nothing(monkeypatch):
    expected = play(jobs=1)
    monkeypatch.setattr(running, "BATCH_SIZE", 7)
    found = play(jobs=2)
    for table in ("summary", "by_battle", "matches", "models", "usage"):
        pd.testing.assert_frame_equal(getattr(found, table), getattr(expected, table))


def test_any_battle_can_be_replayed(result):
    story = result.replay(N * BATTLES - 1)
    assert story.outcome == result.matches.iloc[-1].to_dict()
    assert f"Battle 3 of 3 in campaign {N - 1}. Chi Level: " in story.text
    assert story == sim.replay("police", "cyborgs", index=N * BATTLES - 1, battles=BATTLES)


def test_the_chart_shows_each_battles_difference(result):
    bars = result.plot().axes[0].containers[0]
    assert list(bars.lines[0].get_ydata()) == pytest.approx(list(result.by_battle["difference"]))
    whiskers = np.array(bars.lines[2][0].get_segments())[:, :, 1]
    np.testing.assert_allclose(whiskers, result.by_battle[["difference_low", "difference_high"]])


def test_a_gang_that_never_wins_the_first_battle_still_has_a_result(gang_file):
    weak = gang_file(HERO, extras(5), name="<b>$x^$")
    result = play(weak, n=3, settings={"a.policy": "random"})
    assert "never won the first battle" in repr(result)
    assert result.summary["difference"].isna().all()
    assert "<b>" not in result._repr_html_()
    result.plot().savefig(io.BytesIO(), format="raw", dpi=30)


def test_a_scenario_plays_and_reports_a_campaign(tmp_path):
    study = {"kind": "campaign", "a": "police", "b": "cyborgs", "battles": BATTLES, "n": 20}
    (tmp_path / "war.toml").write_text(toml({}, "studies", [study]))
    (found,) = sim.run(tmp_path / "war.toml", out=tmp_path)
    assert found.summary.equals(play().summary)
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "all later" in page
    assert "err on the wide side" in page


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"battles": 1}, "battles must be from 2 to 100"),
        ({"battles": 0}, "battles must be from 2 to 100"),
        ({"battles": None}, "battles must be a whole number"),
        ({"battles": 100, "n": 2_000_000}, "n must be from 1 to 1,000,000"),
    ],
)
def test_bad_arguments(options, cause):
    assert cause in refusal(play, **options)


def test_a_game_without_campaigns_says_so(monkeypatch):
    monkeypatch.setattr(get_game("kungfu"), "carried", None)
    assert "has no campaigns" in refusal(play)
