"""A replay's events and files. The page is in test_replay_page.py."""

import csv
import pickle
from pathlib import Path

import pandas as pd
import pytest

import sim
from sim.games.kungfu import narration, tabletop
from sim.games.kungfu.terms import Effect
from sim.games.stories import Circumstance, Figure, Marker, Piece, Resource
from tests.product.files import HERO, extras, refusal

SHORT = {"rulings.round_limit": 1}


@pytest.fixture(scope="module")
def told():
    return sim.replay("police", "triads", progress=False)


def frames(replay):
    """Each step, with everything that is on the table after it."""
    things = {}
    for step in replay._story.steps:
        things = {key: thing for key, thing in (things | step.changes).items() if thing}
        yield step, things


def test_the_events_count_what_the_row_counts(told):
    events = told.events
    assert events["round"].max() == told.outcome["rounds"]
    assert events["step"].is_monotonic_increasing
    deployed = events[events["kind"] == "deploy"]
    sizes = {"a": sim.load_gang("police").size, "b": sim.load_gang("triads").size}
    assert deployed["who_side"].value_counts().to_dict() == sizes
    assert deployed[["x", "y"]].stack().between(0, 90).all()
    turns = events[events["kind"] == "turn"]
    assert list(turns["turn"]) == list(range(1, len(turns) + 1))
    assert turns["side"].iloc[0] == told.outcome["first"]


def test_the_events_are_the_text_in_order_with_its_dice(told):
    lines = iter(line.strip() for line in told.text.splitlines())
    assert all(text in lines for text in told.events["text"] if text)
    rolls = told.events[told.events["kind"].isin(["activate", "react"])]
    assert len(rolls)
    for roll in rolls.itertuples():
        assert f" {roll.dice}: {roll.amount} action" in roll.text


def test_each_step_leaves_the_table_as_its_events_say(told):
    checked = set()
    for step, things in frames(told):
        figures = {thing.name: thing for thing in things.values() if isinstance(thing, Figure)}
        moved = {e.who: e for e in step.events if e.kind in ("deploy", "move", "pushed")}
        for who, event in moved.items():
            if figures[who].presence == "standing":
                assert (figures[who].x, figures[who].y) == (event.x, event.y)
        for who, event in {e.who: e for e in step.events if e.kind == "fall"}.items():
            assert figures[who].presence == ("lost" if event.what == "fled" else "fallen")
        checked |= {event.kind for event in step.events}
    assert {"move", "fall"} <= checked


def test_chi_goes_in_the_step_that_spends_it(told):
    before = None
    for step, things in frames(told):
        now = sum(thing.amount for thing in things.values() if isinstance(thing, Resource))
        if before is not None:
            assert now - before == sum(e.amount for e in step.events if e.kind == "chi")
        before = now
    assert (told.events["kind"] == "chi").any()


@pytest.mark.parametrize("index", range(16))
def test_any_scenario_ends_as_its_row_says(index):
    gangs = [("ninja", "supernatural"), ("police", "martial-artists")][index % 2]
    settings = dict.fromkeys(("plot", "location", "complication", "vip"), "random")
    settings |= {"a.policy": "random", "rulings.round_limit": 3}
    replay = sim.replay(*gangs, index=index, settings=settings, progress=False)
    *_, (_, things) = frames(replay)
    out = [f for f in things.values() if isinstance(f, Figure) and f.presence in ("fallen", "lost")]
    for side, enemy in ("ab", "ba"):
        lost = sum(figure.points for figure in out if replay._story.parties[figure.party] == side)
        assert lost == replay.outcome[f"destroyed_by_{enemy}"]
    assert "nobody" not in {*replay.events["who"], *replay.events["whom"]}
    for step, things in frames(replay):
        figures = {thing.name: thing for thing in things.values() if isinstance(thing, Figure)}
        for event in step.events:
            if event.kind in ("knocked down", "staggering"):
                figure = figures[event.who]
                assert event.kind in figure.conditions or figure.presence != "standing"


def test_a_plots_objectives_and_the_weather_are_on_the_table():
    settings = SHORT | {"plot": "destroy-property", "complication": "monsoon"}
    replay = sim.replay("police", "triads", settings=settings, progress=False)
    things = next(frames(replay))[1].values()
    marked = {(thing.x, thing.y) for thing in things if isinstance(thing, Marker)}
    told_of = replay.events[replay.events["what"] == "objective"]
    assert len(marked) == 2
    assert marked == set(zip(told_of["x"], told_of["y"], strict=True))
    assert marked <= {(thing.x, thing.y) for thing in things if isinstance(thing, Piece)}
    assert Circumstance("Rain") in things


def test_a_full_log_still_ends_on_the_true_table(told, monkeypatch):
    half = len(told.events) // 2
    for module in (narration, tabletop):
        monkeypatch.setattr(module, "CAPACITY", half)
    cut = sim.replay("police", "triads", progress=False)
    assert "The log is full" in cut.text
    assert len(cut.events) <= half
    assert list(frames(cut))[-1][1] == list(frames(told))[-1][1]


def test_every_effect_has_its_words():
    assert set(narration._EFFECTS) == set(Effect) - narration._TOLD_BY_WHAT_FOLLOWS


def test_a_replay_survives_a_pickle(told):
    copy = pickle.loads(pickle.dumps(told))
    assert copy == told
    assert copy.html() == told.html()


def test_the_suffix_says_what_is_saved(told, tmp_path):
    for _ in range(2):  # the second time replaces the first
        page, text, table = (
            told.save(tmp_path / "new" / f"r.{end}") for end in ("HTML", "txt", "csv")
        )
    assert page.read_text(encoding="utf-8") == told.html()
    assert text.read_text(encoding="utf-8") == told.text + "\n"
    read = pd.read_csv(table)
    assert list(read.columns) == list(told.events.columns)
    pd.testing.assert_series_equal(read["amount"].astype("Int64"), told.events["amount"])
    assert len(list(page.parent.iterdir())) == 3


@pytest.mark.parametrize("suffix", [".html", ".csv", ".txt"])
def test_a_foreign_file_is_never_overwritten(told, tmp_path, suffix):
    theirs = tmp_path / f"thesis{suffix}"
    theirs.write_text("My thesis")
    assert "not one of our replays" in refusal(told.save, theirs)
    assert theirs.read_text() == "My thesis"


def test_nor_is_a_report(told, tmp_path):
    sim.report(sim.match("police", "triads", n=2), tmp_path, formats="html")
    assert "not one of our replays" in refusal(told.save, tmp_path / "report.html")


def test_a_bad_name_or_place_is_refused(told, tmp_path):
    (tmp_path / "file").touch()
    (tmp_path / "folder.html").mkdir()
    assert ".html, .csv or .txt" in refusal(told.save, tmp_path / "r.pdf")
    assert "is no folder" in refusal(told.save, tmp_path / "file" / "r.html")
    assert "not a file" in refusal(told.save, tmp_path / "folder.html")
    assert "cannot be written" in refusal(told.save, tmp_path / f"{'r' * 300}.html")
    assert "not to None" in refusal(told.save, None)


def test_a_failed_write_keeps_the_earlier_replay(told, tmp_path, monkeypatch):
    def run_out_of_room(path, content):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    saved = told.save(tmp_path / "r.html")
    monkeypatch.setattr(Path, "write_bytes", run_out_of_room)
    assert "No space left" in refusal(told.save, saved)
    assert saved.read_text(encoding="utf-8") == told.html()
    assert list(tmp_path.iterdir()) == [saved]


def test_names_do_not_become_formulas(gang_file, tmp_path):
    names = ["+1", "-1", "@SUM(A1)", "十四", "Five"]
    gang = gang_file(HERO | {"name": "=1+1"}, *(extras(1) | {"name": n} for n in names), name="=A1")
    saved = sim.replay(gang, "triads", settings=SHORT, progress=False).save(tmp_path / "r.csv")
    with saved.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    cells = {cell for row in rows for name, cell in row.items() if name != "amount"}
    assert {"'=1+1 [a]", "'+1 [a]", "'-1 [a]", "'@SUM(A1) [a]", "十四 [a]"} <= cells
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]
