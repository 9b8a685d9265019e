"""Sample replays, falls and provenance: how they are chosen, when they are made, and kept."""

import platform
import re
import statistics

import numba
import numpy as np
import pandas as pd
import pytest

import sim
from sim.analysis import falls
from sim.games import get_game
from sim.games.stories import Axis, Figure, Fold, Step, Story, Table
from tests.product.files import refusal

STREET = {"game": "streetfight", "progress": False}


def index_in(sample):
    return int(re.search(r"match (\d+) of seed", sample.caption)[1])


def test_a_sample_is_the_first_win_of_median_length():
    result = sim.match("starter", "punks", n=101, seed=2, **STREET)
    samples = result._section().samples
    for sample, side, name in zip(samples, "ab", ("Starter", "Punks"), strict=True):
        won = result.matches[result.matches["winner"] == side]
        first = won.index[won["rounds"] == statistics.median_low(won["rounds"])][0]
        assert sample.caption.startswith(f"A typical win for {name}.")
        assert index_in(sample) == first and f"{len(won)} ended so" in sample.caption
        again = sim.replay("starter", "punks", index=first, seed=2, **STREET)
        assert (sample.text, sample.page()) == (again.text, again.html())


def test_a_round_robin_shows_its_most_one_sided_pairing():
    result = sim.round_robin(n=30, **STREET)
    widest = result.pairs.loc[(result.pairs["score"] - 0.5).abs().idxmax()]
    samples = result._section().samples
    assert samples and all(f"{widest.a} [a] against {widest.b} [b]" in x.text for x in samples)


def test_the_best_gangs_samples_end_as_their_captions_say():
    result = sim.optimize(["starter", "punks"], n=2000, **STREET)
    victors = {
        x.caption.split(".")[0]: re.search(r"^Victory to (.+) \[", x.text, re.M)[1]
        for x in result._section().samples
    }
    assert victors.pop("A typical win for the best gang") == "Best"
    assert victors.pop("A typical win for the counter gang") == "Counter"
    assert set(victors.values()) <= {"Starter", "Punks"}


def test_ordinary_use_replays_nothing(monkeypatch, tmp_path):
    monkeypatch.setattr("sim.studies.replay.get_ready", lambda *_, **__: pytest.fail("a replay"))
    result = sim.match("starter", "punks", n=20, **STREET)
    assert repr(result) and result._repr_html_() and result.plot().axes
    over = {"policy": ["balanced", "random"]}
    assert sim.sweep("starter", "punks", over, n=5, out=tmp_path, **STREET)._section().samples == []


def test_a_stored_result_has_it_all_with_no_game_loaded(tmp_path, python):
    fresh = sim.match("starter", "punks", n=40, **STREET)
    sim.match("starter", "punks", n=40, out=tmp_path, **STREET)
    (loaded,) = sim.load(tmp_path)
    one, other = fresh._section(), loaded._section()
    for name in ("rulings", "policies", "versions", "command", "findings"):
        assert getattr(one, name) and getattr(one, name) == getattr(other, name)
    kept = [[(x.caption, x.text, x.page()) for x in each.samples] for each in (one, other)]
    assert kept[0] and kept[0] == kept[1]
    pd.testing.assert_frame_equal(fresh.falls, loaded.falls)
    assert "in 4 replays" in other.charts[-1].caption
    script = (
        "import sim, sys; s = sim.load(sys.argv[1])[0]._section(); s.charts[-1].draw();"
        "print(len(s.samples[0].page()) > 1000, 'numba' in sys.modules)"
    )
    assert python("-c", script, tmp_path) == "True False\n"
    next(tmp_path.glob("*/samples.*")).write_text("[]")
    assert "damaged" in refusal(sim.load, tmp_path)


def test_the_compile_for_replays_is_announced(monkeypatch, tmp_path, capsys):
    arguments = {"a": "police", "b": "gangsters", "game": "factions", "n": 2}
    kind = type(sim.match(**arguments, progress=False)._sheets[0].series.playable)
    real = kind.compile_replays
    monkeypatch.setattr(kind, "compile_replays", lambda self, say: (say(), real(self, say)))
    sim.match(**arguments, progress=False, out=tmp_path / "quiet")
    assert "Compiling" not in capsys.readouterr().err
    sim.match(**arguments, out=tmp_path / "told")
    assert "Compiling the rules again, for replays" in capsys.readouterr().err


def test_rulings_policies_and_versions_are_as_played():
    settings = {"rulings.round_limit": 12, "b.policy": "cautious"}
    over = {"rulings.chi_stops_poison": [False, True], "a.policy": ["random", "aggressive"]}
    section = sim.sweep("police", "ninja", over, n=1, settings=settings, progress=False)._section()
    every = [name for name in get_game("kungfu").settings() if name.startswith("rulings.")]
    assert list(section.rulings) == every and section.rulings["rulings.round_limit"] == "12"
    assert section.rulings["rulings.chi_stops_poison"] == "false; also played as true"
    assert section.policies == {"side a": "random; also played as aggressive", "side b": "cautious"}
    assert section.versions["Python"] == platform.python_version()
    assert section.versions["numba"] == numba.__version__


def test_a_result_that_was_stored_without_them_has_none():
    section = sim.load(f"{__file__.rpartition('test_')[0]}stored/format-1")[0]._section()
    assert (section.samples, section.command, section.versions) == ([], "", {})


def figure(side, x, y, presence="standing"):
    known = ("Joe", "1", side.upper(), "", "circle", "", 1, 1.0, 1, 1, side)
    return Figure(*known, presence, x, y, False, ())


def rows_for(table, *changes):
    steps = tuple(Step(0, 0, None, "", (), (), each, (), (), ()) for each in changes)
    story = Story(table, "", {"A": "a", "B": "b", "NEUTRAL": "neutral"}, "", {}, steps)
    shown = ["start_x", "start_y", "x", "y"]
    return pd.DataFrame(falls.model_rows(story))[shown].to_numpy()


def test_each_side_sees_the_table_from_its_own_start():
    """A starts on the left and falls 20 on. B starts on the right, and flees."""
    start = {"1": figure("a", 10, 30), "2": figure("b", 85, 40), "3": figure("neutral", 1, 1)}
    fall = {"1": figure("a", 30, 30, "fallen"), "2": figure("b", 90, 40, "lost")}
    later = {"1": figure("a", 50, 50, "fallen"), "3": figure("neutral", 1, 1, "fallen")}
    rows = rows_for(Table(90, 90, "cm"), start, fall, later)
    np.testing.assert_allclose(rows, [[60, 10, 60, 30], [40, 5, np.nan, np.nan]])


def test_a_folded_map_is_measured_at_its_true_length():
    axes = Axis((), ()), Axis((), (Fold(10, 20, 110),))
    start = {"1": figure("a", 5, 5), "2": figure("b", 5, 25)}
    fall = {"1": figure("a", 7, 15, "fallen"), "2": figure("b", 5, 8, "fallen")}
    rows = rows_for(Table(30, 30, "m", axes), start, fall)
    np.testing.assert_allclose(rows, [[0, 0, 2, 60], [0, 0, 0, 117]])


def test_the_bands_share_out_the_falls():
    y = [1, 2, 25, 50, np.nan]
    models = pd.DataFrame({"gang": "A", "replay": [0, 1, 2, 3, 3], "start_y": 0, "y": y})
    bands = falls.bands(models.assign(fell=models["y"].notna()), 50)
    assert list(bands["share"]) == [0.5, 0, 0.25, 0, 0.25] and list(bands["to"])[:2] == [10, 20]


def test_the_falls_are_those_that_the_matches_count():
    """The down may only have tripped, and the dead have all fallen."""
    result = sim.match("starter", "punks", n=2500, **STREET)
    counts = result.falls.groupby(["side", "match"])["fell"].agg(["size", "sum"])
    rows = result.matches[:10]
    for side in "ab":
        assert list(counts.loc[side, "size"]) == list(rows[f"fielded_of_{side}"])
        assert (
            counts.loc[side, "sum"].between(rows[f"dead_of_{side}"], rows[f"down_of_{side}"]).all()
        )
    assert rows["dead_of_a"].any()


def test_a_game_with_no_table_has_samples_and_no_falls():
    result = sim.match("hideki", "kai", game="fight", n=20, progress=False)
    section = result._section()
    assert result.falls.empty and section.samples
    assert not any("Where models fall" in chart.caption for chart in section.charts)
