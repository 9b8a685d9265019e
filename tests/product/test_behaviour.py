"""The behaviour audit and the lessons, as every result gives them."""

import dataclasses
import io

import numpy as np
import pandas as pd
import pytest

import sim
from sim.analysis import behaviour
from sim.games.kungfu.matchup.two_gangs import KungFuMatchup
from sim.games.protocol import TURN_KINDS, Batch, Tallies
from sim.studies.policy_match import policy_match
from tests.product.files import HERO, extras

pytestmark = pytest.mark.filterwarnings("error::UserWarning", "error::RuntimeWarning")
QUICK = {"jobs": 1, "progress": False}
DRY = {"terrain": "none"}  # so that Amphibious can do nothing


@pytest.fixture
def swimmers(gang_file):
    def write(name="Swimmers"):
        eels, seals = (extras(3, "Amphibious", *more) for more in ([], ["Pistol"]))
        return gang_file(HERO, eels | {"name": "Eel"}, seals | {"name": "Seal"}, name=name)

    return write


@pytest.fixture
def tamper(monkeypatch):
    """Have `change(tallies, side)` give new fields to the tallies of every pairing."""
    play = KungFuMatchup.play

    def install(change):
        def changed(batch):
            sides = enumerate(batch.tallies)
            return Batch(
                batch.columns, tuple(dataclasses.replace(t, **change(t, s)) for s, t in sides)
            )

        monkeypatch.setattr(KungFuMatchup, "play", lambda *given: changed(play(*given)))

    return install


def about(result, words):
    return [warning for warning in result.warnings if words in warning]


def test_rows_are_for_one_model_in_one_match():
    gang = sim.load_gang("police")
    gang = dataclasses.replace(gang, lines=(dataclasses.replace(gang.lines[0], count=2),) * 2)
    actions, turns = np.array([[30, 10], [0, 0]]), np.array([[5, 1, 2, 0, 12], [0, 0, 0, 0, 0]])
    tallies = Tallies(None, None, None, actions, turns, None)
    busy, absent = behaviour.line_rows(gang, ["moving", "unspent"], tallies, 5)
    shown = ("actions", "moving", "unspent", "turns", "acted", "cut_off", "idle")
    assert [busy[name] for name in shown] == [4, 0.75, 0.25, 2, 0.25, 0.1, 0.6]
    assert absent["actions"] == 0 and np.isnan(absent["moving"])


@pytest.mark.parametrize(
    "study",
    [
        lambda: sim.match("police", "triads", n=6, **QUICK),
        lambda: sim.campaign("police", "triads", battles=2, n=3, **QUICK),
        lambda: sim.round_robin(["police", "triads", "ninja"], n=3, **QUICK),
    ],
)
def test_every_result_has_a_row_for_each_line_whose_shares_add_up(study):
    result = study()
    rows = result.behaviour
    assert rows[["gang", "name"]].equals(result.models[["gang", "name"]])
    assert set(rows["n"]) == {6}
    for first, last in (("moving", "unspent"), ("acted", "idle")):
        assert list(rows.loc[:, first:last].sum(axis=1)) == pytest.approx([1] * len(rows))
    assert rows.set_index("name").loc["Police Dog", "shooting"] == 0
    assert result.lessons.empty
    titles = [table.title for table in result._section().tables]
    assert result._behaviour_table().title in titles
    assert not [title for title in titles if "search" in title]


def test_an_unused_trait_is_warned_of_with_its_lines_and_the_matches(swimmers):
    result = sim.match(swimmers(), "triads", n=40, settings=DRY, **QUICK)
    (told,) = about(result, "Swimmers: ")
    assert "Amphibious (on Eel and Seal)" in told
    assert told.endswith("never took effect in 40 matches.")
    assert "Pistol" not in told
    marked = result.behaviour[result.behaviour["unused_traits"].str.contains("Amphibious")]
    assert list(marked["name"]) == ["Eel", "Seal"]


def test_a_tiny_run_is_not_warned_of(swimmers):
    assert not about(sim.match(swimmers(), "triads", n=5, settings=DRY, **QUICK), "never took")


def test_what_is_forbidden_or_barred_is_not_warned_of(swimmers):
    settings = DRY | {"a.forbid": "amphibious, shooting"}
    result = sim.match(swimmers(), swimmers("Others"), n=40, settings=settings, **QUICK)
    assert not [t for t in about(result, "Swimmers: ") if "Amphibious" in t or "Pistol" in t]
    assert about(result, "Others: ") == about(result, "Amphibious (on") != []
    pistols = result.usage[result.usage["name"] == "Pistol"].set_index("kind")["count"]
    assert pistols["barred"] == 0 < pistols["trait"]


def test_a_round_robin_keeps_its_warnings_short(swimmers):
    settings = DRY | {"rulings.round_limit": 1}
    result = sim.round_robin([swimmers(name) for name in "ABCDEF"], n=6, settings=settings, **QUICK)
    unused = about(result, "never took effect")
    assert len(unused) == 4
    assert unused[0].endswith("in 30 matches.")
    assert unused[-1].startswith("D, E and F also have traits")
    (timed_out,) = about(result, "timed out")
    assert timed_out.startswith("In 15 of 15 pairings")


@pytest.mark.parametrize(("idle", "warned"), [(50, False), (51, True)])
def test_a_line_that_idles_in_most_of_its_turns_is_warned_of(tamper, idle, warned):
    def change(tallies, side):
        turns = np.tile([9, 0, 0, 0, 1], (len(tallies.turns), 1))
        turns[-1] = [40, 3, 3, 54 - idle, idle] if side == 0 else turns[-1]
        return {"turns": turns}

    tamper(change)
    told = about(sim.match("police", "triads", n=30, **QUICK), "idle")
    assert [each.partition(" turns")[0] for each in told] == warned * [
        "Police: Police Dog (51%) idles in most of its"
    ]


def test_lessons_are_for_a_searching_side_in_one_match_and_sorted(tamper):
    def change(tallies, side):
        lessons = np.zeros_like(tallies.lessons)
        lessons[1:3] = [[8, 20_000], [2, 400_000]] if side == 1 else 0
        return {"lessons": lessons}

    tamper(change)
    result = sim.match("police", "triads", n=4, **QUICK)
    labels = KungFuMatchup.lesson_names
    assert result.lessons.to_numpy().tolist() == [[*labels[2], 0.5, 0.1], [*labels[1], 2, 0.005]]
    assert "optimistic" in repr(result) and "optimistic" in result._repr_html_()
    mirrored = policy_match("balanced", "fighter", gangs=["police", "ninja"], n=4, **QUICK).lessons
    assert list(mirrored["policy"]) == ["fighter"] * 2
    pd.testing.assert_frame_equal(mirrored.drop(columns="policy"), result.lessons)


def test_each_stacked_bar_stands_beside_its_line():
    result = sim.match("police", "triads", n=5, **QUICK)
    actions, turns = result._behaviour_chart().draw().axes
    labels = [text.get_text().rpartition(" (")[0] for text in actions.get_yticklabels()]
    rows = result.behaviour.set_index("name")
    assert {bars.get_label().replace(" ", "_") for bars in turns.containers} <= set(TURN_KINDS)
    for axes in (actions, turns):
        for bars in axes.containers:
            drawn = {labels[round(bar.get_center()[1])]: bar.get_width() for bar in bars}
            assert drawn == pytest.approx(rows[bars.get_label().replace(" ", "_")].to_dict())
        assert [bar.get_x() + bar.get_width() for bar in bars] == pytest.approx([1] * len(rows))


def test_awkward_names_stay_inside_the_chart(gang_file):
    gangs = [gang_file(HERO | {"name": x}, extras(5), name=x) for x in ("W" * 100, "$x^$十四K" * 9)]
    figure = sim.match(*gangs, n=1, **QUICK)._behaviour_chart().draw()
    figure.savefig(io.BytesIO(), format="raw", dpi=30)
    assert figure.axes[0].get_position().width > 0.2
