"""The `forbid` settings, and the study that measures what each item is worth."""

import io

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import sim
from sim.analysis import intervals, worth
from sim.engine.records import values_of
from sim.games import get_game
from sim.games.kungfu.restrictions import MECHANICS
from sim.running.runner import Runner
from sim.settings import resolve
from sim.studies.restrict import plan_restrict, restrict
from tests.kungfu.logs import matchup_of
from tests.product.files import HERO, extras, refusal

pytestmark = pytest.mark.filterwarnings("error::UserWarning", "error::RuntimeWarning")
QUICK = {"jobs": 1, "progress": False}
POINTS = {"a": 1, "draw": 0.5, "b": 0}


@pytest.fixture
def no_play(monkeypatch):
    monkeypatch.setattr(Runner, "play", lambda *_: pytest.fail("a match was played"))


@pytest.fixture
def cooks(gang_file, tmp_path):
    """Writes a gang whose Extras have the traits given, which may be the designer's own."""
    own = '["Wok <b>$^$"]\nextra = 6\ndefence = 1\nincludes = ["Protected", "Pistol"]\n'
    own += '["Wok"]\nextra = 6\ndefence = 1\nincludes = ["Protected", "Pistol"]\n'
    own += '["Lid"]\nextra = 6\ndefence = 1\nincludes = ["Protected"]\n'
    (tmp_path / "own.toml").write_text(own + '["Scope"]\nextra = 1\nshooting = 1\n')
    return lambda *traits, **more: gang_file(
        HERO, extras(5, *traits) | more, trait_files=["own.toml"], name="Cooks"
    )


@pytest.mark.parametrize(
    ("given", "read"),
    [
        ("", "none"),
        (None, "none"),
        ([], "none"),
        (" None ", "none"),
        ("CHI, extra dice,,chi,", "chi, extra-dice"),
        (["two-guns", "Free_Moves", "Two Guns"], "Two Guns, free-moves"),
    ],
)
def test_names_are_read_as_text_or_as_a_list(given, read):
    assert str(resolve(get_game("kungfu").settings(), {"forbid": given})["forbid"]) == read


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (3, "not a name or a list of names"),
        (["chi", True], "not a name or a list of names"),
        ([""], "'' is not a name"),
        ("chi, none", "'none' cannot stand beside"),
        ("rare (2)", "only limits gang building"),
        ("3x grenade", "Forbid all of it, as 'Grenade'"),
        ("shoting", "Did you mean 'shooting'?"),
        ("firebal", "Did you mean 'Fireball'?"),
    ],
)
def test_bad_names_are_refused_before_any_match(no_play, given, cause):
    told = refusal(sim.match, "police", "triads", settings={"b.forbid": given})
    assert told.startswith("setting 'b.forbid': ") and cause in told
    told = refusal(restrict, "police", forbid=given)
    assert told.startswith("forbid: ") and cause in told


def test_a_trait_that_the_side_lacks_is_warned_of():
    def warnings(setting):
        return sim.match("police", "ninja", n=1, settings={setting: "poison"}, **QUICK).warnings

    assert "a.forbid names Poison, which no gang that it applies to has" in warnings("a.forbid")[0]
    assert not [told for told in warnings("b.forbid") + warnings("forbid") if "Poison" in told]


def packed(gang, forbid=None):
    """Side a as the resolver gets it, with the prices apart."""
    side = matchup_of(gang, "triads", {"a.forbid": forbid}).packed[:1].copy()
    prices = side["models"]["points"].tolist()
    side["points"] = side["models"]["points"] = side["models"]["unhurt"] = 0
    return values_of(side), prices


@pytest.mark.parametrize(
    ("forbid", "traits", "more", "left", "more_left"),
    [
        ("long move", ["Long Move", "Big"], {}, ["Big"], {}),
        ("grenade", ["2x Grenade"], {}, [], {}),
        ("wok", ["Wok", "Big"], {}, ["Big"], {}),
        ("pistol", ["Wok"], {}, ["Lid"], {}),
        ("shape-shift", ["Shape-shift"], {"other_form": ["Flying"]}, [], {}),
        ("big", ["Shape-shift"], {"other_form": ["Big"]}, ["Shape-shift"], {"other_form": []}),
    ],
)
def test_a_gang_plays_as_if_built_without_the_trait_and_keeps_its_price(
    cooks, forbid, traits, more, left, more_left
):
    gang = cooks(*traits, **more)
    (restricted, prices), (whole, full_prices) = packed(gang, forbid), packed(gang)
    assert (
        restricted == packed(cooks(*left, **more_left), "pistol" * (forbid == "pistol"))[0] != whole
    )
    assert prices == full_prices


def test_the_other_side_keeps_the_trait():
    matchup = matchup_of("police", "police", {"a.forbid": "pistol"})
    assert [("Pistol", "trait") in matchup.usage_names(side) for side in (0, 1)] == [False, True]


def test_a_designers_trait_for_shooting_is_barred_with_shooting(cooks):
    counted = matchup_of(cooks("Wok", "Scope"), "triads", {"forbid": "shooting"}).usage_names(0)
    assert {("Scope", "barred"), ("Protected", "barred"), ("Wok", "trait")} <= set(counted)


def test_a_round_robin_may_forbid_a_trait_to_one_side():
    settings = {"a.forbid": "pistol"}
    result = sim.round_robin(["ninja", "police", "triads"], n=2, settings=settings, **QUICK)
    assert set(result.models["n"]) == {4}


def test_by_default_every_mechanic_and_every_trait_is_studied(cooks):
    gang = cooks("Wok", "Shape-shift", "Rare (5)", other_form=["Flying"])
    settings = {"forbid": "chi", "allow_illegal": True}
    items = plan_restrict(gang, settings=settings).arguments["forbid"]
    assert [name for name in items if items[name] == "mechanic"] == list(MECHANICS)[1:]
    assert {"Wok", "Protected", "Shape-shift", "Flying"} <= set(items)
    assert not {"Rare", "Lid", "Fireball"} & set(items)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"gangs": "police", "forbid": "fireball"}, "none of the gangs has Fireball"),
        ({"forbid": []}, "nothing to forbid"),
        ({"gangs": []}, "takes 1 to 100 gangs"),
        ({"gangs": 3}, "a gang or a list of gangs"),
        ({"settings": {"a": {"Forbid": "chi"}}}, "'a.forbid' cannot be given here"),
        ({"settings": {"forbid": "chi"}, "forbid": "chi"}, "already bars chi"),
        ({"settings": "chi"}, "must be a dictionary"),
        ({"gangs": "police", "settings": {"plot": "revenge", "object": "heavy"}}, "take-something"),
    ],
)
def test_a_bad_study_is_refused(no_play, arguments, cause):
    assert cause in refusal(restrict, **arguments)


@pytest.fixture(scope="module")
def study():
    return restrict(["police", "ninja"], forbid="extra-dice, poison", n=60, seed=3, **QUICK)


def scores(study, gang, forbidden):
    rows = study.matches.query("gang == @gang and forbidden == @forbidden")
    return rows["winner"].map(POINTS).to_numpy(float)


def test_worth_is_the_score_lost_averaged_over_the_gangs_that_have_the_item(study):
    def lost(gang, item):
        return (scores(study, gang, "none") - scores(study, gang, item)).mean()

    rows = study.summary.set_index("item")
    each = [lost("Police", "extra-dice"), lost("Ninja", "extra-dice"), lost("Ninja", "Poison")]
    assert list(study.by_gang["worth"]) == pytest.approx(each)
    assert list(rows.loc["extra-dice", ["kind", "gangs", "n"]]) == ["mechanic", 2, 120]
    assert list(rows.loc["Poison", ["kind", "gangs", "n"]]) == ["trait", 1, 60]
    assert rows["worth"].to_dict() == pytest.approx(
        {"extra-dice": np.mean(each[:2]), "Poison": each[2]}
    )
    assert len(study.by()) == 5


def test_its_matches_are_those_of_the_setting(study):
    for forbidden in ("none", "extra-dice"):
        settings = {"a.forbid": forbidden}
        alone = sim.match("police", "police", n=60, seed=3, settings=settings, **QUICK).matches
        rows = study.matches.query("gang == 'Police' and forbidden == @forbidden")
        pd.testing.assert_frame_equal(rows[alone.columns].reset_index(drop=True), alone)


@pytest.mark.parametrize("row", [0, 61, 125, 299])
def test_a_replay_is_of_that_row(study, row):
    outcome = study.replay(row).outcome
    assert outcome == study.matches.loc[row, list(outcome)].to_dict()


def test_a_trait_that_does_nothing_is_worth_exactly_nothing_on_shared_dice(gang_file):
    gang, settings = gang_file(HERO, extras(5, "Amphibious")), {"terrain": "none"}
    result = restrict(gang, forbid="amphibious", n=30, settings=settings, **QUICK)
    row = result.summary.iloc[0]
    assert row.low < row.worth == 0 < row.high
    assert "The worth of Amphibious cannot be told from zero." in repr(result)


def test_the_audit_shows_what_a_restricted_side_does_instead():
    result = restrict("police", forbid="shooting", n=5, **QUICK)
    assert result.behaviour["shooting"].max() > 0 == result.behaviour_by_item["shooting"].max()


def test_the_chart_shows_each_worth_and_is_hollow_where_in_doubt(study):
    axes = study.plot().axes[0]
    assert [text.get_text() for text in axes.get_yticklabels()] == list(study.summary["item"])
    assert [bar.get_width() for bar in axes.patches] == list(study.summary["worth"])
    hollow = [bar.get_facecolor() == (1, 1, 1, 1) for bar in axes.patches]
    assert hollow == list(~study.summary["clear"])


def test_a_designers_text_stays_text(cooks):
    result = restrict(cooks("Wok <b>$^$"), forbid="wok b", n=2, **QUICK)
    assert "Wok &lt;b&gt;$^$" in result._repr_html_() and "<b>" not in result._repr_html_()
    for chart in result._section().charts:
        chart.draw().savefig(io.BytesIO(), format="raw", dpi=20)


def moments(sample):
    return intervals.Moments(len(sample), sample.mean(), sample.var())


def test_paired_intervals_cover_the_truth_and_agree_with_their_p_values():
    random, covered = np.random.default_rng(0), 0
    odds = [[0.1, 0.8, 0.1], [0.05, 0.75, 0.2]]  # means of 0 and 0.15
    for _ in range(2000):
        strata = [random.choice([-1.0, 0.0, 1.0], 100, p=each) for each in odds]
        (_, low, high), p = intervals.pooled_difference(list(map(moments, strata)))
        covered += low <= 0.075 <= high
        assert (p < 0.05) == (low > 0 or high < 0)
    assert 0.935 < covered / 2000 < 0.975


def test_with_many_pairs_the_interval_is_that_of_a_paired_t_test():
    losses = np.random.default_rng(1).choice([-1.0, 0.0, 1.0], 20_000, p=[0.2, 0.59, 0.21])
    (_, *interval), p = intervals.pooled_difference([moments(losses)])
    expected = stats.ttest_1samp(losses, 0)
    assert interval == pytest.approx(expected.confidence_interval(), abs=1e-5)
    assert p == pytest.approx(expected.pvalue, rel=0.01)


def test_false_discoveries_are_controlled_as_scipy_does():
    for p in np.random.default_rng(2).random((200, 12)) ** 3:
        assert list(intervals.discoveries(p, 0.05)) == list(
            stats.false_discovery_control(p) <= 0.05
        )


def test_findings_tell_a_worth_from_a_flaw_and_from_luck():
    def item(name, lost, gained):
        losses = np.repeat([1.0, -1.0, 0.0], [lost, gained, 1000 - lost - gained])
        return {"item": name, "gangs": 1} | worth.worth_of(
            [intervals.Moments(1000, losses.mean(), losses.var())]
        )

    nulls = [item(f"null {number}", 100, 100) for number in range(7)]
    summary = worth.ranked(
        [item("Gun", 300, 100), item("Limp", 0, 100), item("Luck", 116, 84), *nulls]
    )
    assert summary.set_index("item").loc["Luck", "low"] > 0  # but it is one of ten
    gun, limp, doubt = worth.findings(summary)
    assert gun.startswith("Without Gun, a side loses 20.0% of score")
    assert limp.startswith("Without Limp, a side gains 10.0% of score")
    assert doubt.startswith("The worth of Luck, null 0") and "cannot be told from zero" in doubt


def test_a_mechanic_that_neither_gang_can_use_is_known_and_warned_of():
    settings = {"a.forbid": "two-pistols"}
    result = sim.match("suits", "mercenaries", game="streetfight", n=2, settings=settings)
    assert any("two-pistols, which no gang" in warning for warning in result.warnings)
