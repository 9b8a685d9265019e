"""Matches with plots, locations, complications and V.I.P.s, and what results show of them."""

import pytest
from scipy import stats

import sim
from sim.games import get_game
from sim.running.runner import Runner
from tests.product.files import refusal

PARTS = ("plot", "location", "complication", "vip")


def play(n=20, **settings):
    return sim.match("police", "triads", n=n, settings=settings, progress=False)


def tables_of(result):
    return {table.title: table.frame for table in result._section().tables}


@pytest.fixture(scope="module")
def drawn():
    """Cut short, since only the draws matter."""
    return play(6000, **dict.fromkeys(PARTS, "random"), **{"rulings.round_limit": 1}).matches


@pytest.fixture(scope="module")
def result():
    return play(300, **dict.fromkeys(PARTS, "random"))


def assert_drawn(column, weights):
    counts = column.value_counts()
    assert set(counts[counts > 0].index) == set(weights)
    expected = [len(column) * weight / sum(weights.values()) for weight in weights.values()]
    assert stats.chisquare([counts[name] for name in weights], expected).pvalue > 1e-4


@pytest.mark.parametrize(("part", "number"), [("plot", 6), ("location", 11), ("complication", 6)])
def test_these_are_drawn_evenly(drawn, part, number):
    options = set(sim.catalog(f"{part}s")["name"]) - {"none", "fight"}
    assert len(options) == number
    assert_drawn(drawn[part], dict.fromkeys(options, 1))


def test_vips_are_drawn_on_the_books_three_dice(drawn):
    listed = dict.fromkeys(["medic", "hopping-vampire", "celebrity", "zombie", "loved-one"], 4 * 6)
    experiments = {"dinosaur": 4 * 2, "super-soldier": 4, "cyborg": 4, "time-traveller": 4 * 2}
    assert_drawn(drawn["vip"], {"none": 2 * 36} | listed | experiments)


def test_by_gives_each_groups_score_for_a_gang_or_a_role(result):
    matches = result.matches.astype({"winner": str, "attacker": str})
    for side, own in (("a", "a"), ("attacker", matches["attacker"])):
        scores = (matches["winner"] == own) + (matches["winner"] == "draw") / 2
        groups = scores.groupby([matches["plot"], matches["first"]], observed=True)
        table = result.by("Plot", "first", side=side)
        assert list(zip(table["plot"], table["first"], strict=True)) == list(groups.mean().index)
        assert list(table["n"]) == list(groups.size())
        assert list(table["score"]) == pytest.approx(list(groups.mean()))
    for one, other in (("a", "b"), ("attacker", "defender")):
        mirrored = 1 - result.by("vip", side=other)["high"]
        assert list(result.by("vip", side=one)["low"]) == pytest.approx(list(mirrored))


def test_a_group_without_draws_has_wilsons_interval(result):
    row = result.by("plot").query("draws == 0").iloc[0]
    expected = stats.binomtest(row.wins, row.n).proportion_ci(method="wilson")
    assert (row.low, row.high) == pytest.approx(expected)


def test_a_round_robin_keeps_pairings_apart_unless_a_role_is_scored():
    gangs, settings = ["police", "triads", "ninja"], {"plot": "revenge"}
    field = sim.round_robin(gangs, n=10, settings=settings, progress=False)
    assert field.by("plot").drop(columns="plot").equals(field.pairs)
    assert list(field.by("plot", side="attacker")["n"]) == [30]
    assert "The score of the attacker, by plot" in repr(field)


def test_by_refuses_what_it_does_not_know(result):
    assert "Did you mean 'plot'?" in refusal(result.by, "polt")
    assert "Did you mean 'attacker'?" in refusal(result.by, "plot", side="atacker")
    assert "not in a list" in refusal(result.by, ["plot", "vip"])


def test_scenarios_are_shown_in_text_and_in_a_notebook(result):
    for shown in (repr(result), result._repr_html_()):
        assert "How the matches ended" in shown
        assert "The score of the attacker, by plot" in shown
    tables = tables_of(result)
    assert all(f"The score of Police, by {part}" in tables for part in PARTS)
    endings = tables["How the matches ended"].set_index("ending")
    counts = result.matches["ending"].value_counts()
    assert dict(endings["n"]) == dict(counts[counts > 0])
    assert endings["won_by_attacker"].sum() == result.by(side="attacker").loc[0, "wins"]


@pytest.mark.parametrize(
    ("settings", "shown"),
    [
        ({}, False),
        ({"vip": "medic"}, False),
        ({"vip": "random"}, True),
        ({"plot": "revenge"}, True),
    ],
)
def test_they_are_shown_only_for_a_plot_or_a_part_that_varies(settings, shown):
    assert ("How the matches ended" in repr(play(**settings))) == shown


def test_a_report_lists_only_the_scenario_rules_that_took_effect():
    result = play(plot="take-something")
    listed = [frame for title, frame in tables_of(result).items() if "took effect" in title]
    assert sum(frame["count"].sum() for frame in listed) == result.usage["count"].sum()
    assert all(frame["count"].all() for frame in listed[1:])
    assert sum(map(len, listed)) < len(result.usage) / 2


def test_the_roster_table_shows_objective_work_if_there_is_any(result):
    assert "objective" in result._model_table().frame
    assert "objective" not in play()._model_table().frame


def test_a_time_out_in_a_plot_goes_to_the_defender():
    result = play(plot="discover-a-secret", attacker="a", **{"rulings.round_limit": 1})
    assert list(result.summary.loc[0, ["timeouts", "losses", "draws"]]) == [20, 20, 0]
    assert "timed out: 0 went to Police, 20 to Triads" in result.warnings[0]
    closing = result.replay(0).text.splitlines()[-1]
    assert closing.startswith("Victory to Triads [b]")
    assert "it timed out at the round limit" in closing


def test_a_replay_says_how_the_match_ended(result):
    endings, clauses = result.matches["ending"], get_game("kungfu").endings
    assert set(clauses) == set(endings.cat.categories)
    for row, ending in endings.drop_duplicates().items():
        assert clauses[ending] in result.replay(row).text.splitlines()[-1]


def test_settings_that_clash_are_refused_before_any_match(monkeypatch):
    monkeypatch.setattr(Runner, "play", lambda *_: pytest.fail("a match was played"))
    settings = {"plot": "revenge", "object": "heavy"}
    for study in (sim.match, sim.campaign, sim.replay):
        assert "is for plot=take-something" in refusal(study, "police", "ninja", settings=settings)
    assert "is for plot=take-something" in refusal(sim.round_robin, settings=settings)


def test_a_warning_about_the_settings_is_given_once():
    gangs, settings = ["police", "triads", "ninja+yakuza"], {"location": "city-streets"}
    warnings = sim.round_robin(gangs, n=1, settings=settings, progress=False).warnings
    assert sum("Drunk Drivers, in city-streets, has no effect" in told for told in warnings) == 1
