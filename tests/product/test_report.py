"""`sim.report`: its sources, its options and its care for the folder."""

import csv
import json

import pandas as pd
import pytest

import sim
from sim.reporting.contents import Chart
from sim.results.match import MatchResult
from sim.running import report_files
from sim.running.runner import Runner
from tests.product.coins import QUICK, gang
from tests.product.files import refusal, toml
from tests.product.reports import files_in, swatch, words_of

MATCH = {"kind": "match", "a": "police", "b": "triads"}


@pytest.fixture(autouse=True)
def quick_charts(monkeypatch, tmp_path):
    monkeypatch.setattr(MatchResult, "_charts", lambda _: [Chart(x, swatch) for x in ("P.", "Q.")])
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def play(coins):
    return lambda name="Ox", **more: sim.match(gang(name, 0.1), gang("Rat"), n=70, **QUICK, **more)


def scenario(tmp_path, *studies, **top):
    path = tmp_path / "my games/one.toml"
    path.parent.mkdir(exist_ok=True)
    path.write_text(toml({"n": 5, "title": "Mine", **top}, "studies", studies))
    return path


def test_a_folder_gives_the_report_that_its_run_did_with_no_match(tmp_path, monkeypatch):
    search = {"kind": "optimize", "field": "police", "counter": False, "n": 2000, "brief": True}
    path = scenario(tmp_path, MATCH | {"title": "Cops?", "band": [0, 1]}, search)
    results = sim.run(path, out="out", progress=False)
    monkeypatch.setattr(Runner, "play", lambda *_: pytest.fail("a match was played"))
    written = files_in(tmp_path / "out")
    for source, out in (("out", "again"), (results, "listed")):
        assert sim.report(source, out)["pdf"].samefile(tmp_path / out / "report.pdf")
        assert files_in(tmp_path / out) == written
    for kind in ("html", "md", "pdf"):
        words = words_of(written, kind)
        assert all(x in words for x in ("Mine", "1. Cops?", "sim run 'my games/one.toml'"))
        assert words.index("Band passed.") < words.index("Findings")
        assert str(tmp_path) not in words


def test_a_brief_study_keeps_its_main_chart_and_tables(tmp_path):
    sim.run(scenario(tmp_path, MATCH, MATCH | {"brief": False, "seed": 1}, brief=True), out="out")
    names = list(files_in(tmp_path / "out"))
    assert [sum(x.startswith(f"charts/0{n}") for x in names) for n in (1, 2)] == [1, 3]
    assert [any(x.startswith(f"tables/0{n}-each-roster") for x in names) for n in (1, 2)] == [0, 1]


def test_the_summary_is_written_in_full(play, tmp_path):
    sim.report(result := play(), "out", formats="csv")
    (row,) = csv.DictReader((tmp_path / "out/tables/01-summary.csv").read_text().splitlines())
    assert list(row) == list(result.summary)
    assert all(float(row[x]) == result.summary[x][0] for x in ("score", "low", "high"))


@pytest.mark.parametrize(
    ("formats", "written"),
    [
        ("HTML", {"report.html"}),
        (["markdown"], {"report.md", "charts", "tables"}),
        ("pdf, html", {"report.html", "report.pdf", "tables"}),
    ],
)
def test_only_the_formats_that_are_asked_for_are_written(play, tmp_path, formats, written):
    sim.report([play(), play("Pig")], "out", formats=formats)
    assert {name.split("/")[0] for name in files_in(tmp_path / "out")} == written


def test_other_formats_stay_until_they_are_stale(play, tmp_path):
    play(out="out")
    sim.report("out")
    whole = files_in(tmp_path / "out")
    sim.report("out", formats="html")
    assert files_in(tmp_path / "out") == whole
    (tmp_path / "out/tables/mine.csv").write_text("mine")
    (tmp_path / "out/report.md").write_text("edited")
    sim.report("out", formats="html", title="Another")
    assert set(files_in(tmp_path / "out")) == {"report.html", "report.md", "tables/mine.csv"}
    assert not (tmp_path / "out/charts").exists()


def test_results_that_are_overwritten_take_their_report_and_titles_along(play, tmp_path):
    sim.run(scenario(tmp_path, MATCH), out="out")
    play(out="out", overwrite=True)
    assert files_in(tmp_path / "out") == {}
    assert "# Ox against Rat\n" in sim.report("out", formats="md")["md"].read_text()


@pytest.mark.parametrize("name", ["report.md", "report.pdf", "tables/01-summary.csv", "charts"])
def test_a_users_own_file_is_never_replaced(play, tmp_path, name):
    (path := tmp_path / "out" / name).parent.mkdir(parents=True)
    path.write_text("mine")
    assert refusal(sim.report, play(), "out", overwrite=True).startswith(
        str(path.relative_to(tmp_path))
    )
    assert [x for x in (tmp_path / "out").rglob("*") if x.is_file()] == [path]
    assert path.read_text() == "mine"


@pytest.mark.parametrize("name", ["report.md", "tables/01-summary.csv"])
def test_an_edited_report_is_replaced_only_with_overwrite(play, tmp_path, name):
    sim.report(result := play(), "out")
    before = (path := tmp_path / "out" / name).read_bytes()
    path.write_bytes(before.replace(b"\n", b"\r\n"))  # as git may, which is no edit
    sim.report(result, "out")
    path.write_bytes(before + b"My note")
    assert "has been edited" in refusal(sim.report, result, "out")
    sim.report(result, "out", overwrite=True)
    assert path.read_bytes() == before


@pytest.mark.parametrize("kind", ["html", "md", "pdf"])
def test_a_report_without_its_list_is_known_by_its_signature(play, tmp_path, kind):
    path = sim.report(result := play(), "out", formats=kind)[kind]
    (tmp_path / "out/.balance-sim.report").unlink()
    before = path.read_bytes()
    assert "may have been edited" in refusal(sim.report, result, "out", title="New")
    sim.report(result, "out", title="New", overwrite=True)
    assert path.read_bytes() != before


def test_a_report_that_was_stopped_half_written_is_finished(play, tmp_path, monkeypatch):
    def full_disk(path, content, real=report_files.write_whole):
        if path.suffix == ".pdf":
            raise OSError
        real(path, content)

    sim.report(result := play(), "out")
    with monkeypatch.context() as patch, pytest.raises(OSError):
        patch.setattr(report_files, "write_whole", full_disk)
        sim.report(result, "out", title="Second")
    sim.report(result, "out", title="Third")
    assert "Third" in words_of(files_in(tmp_path / "out"), "pdf")


@pytest.mark.parametrize(
    ("written", "cause"),
    [({"format": 2}, "Upgrade"), ({"studies": []}, "damaged"), ("text", "damaged")],
)
def test_a_scenario_that_cannot_be_read_stops_only_the_report(play, tmp_path, written, cause):
    play(out="out")
    manifest = tmp_path / "out/manifest.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"scenario": written}))
    assert cause in refusal(sim.report, "out")
    assert len(sim.load("out")) == 1


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"source": "nowhere"}, "no such folder"),
        ({"source": []}, "the list is empty"),
        ({"source": pd.DataFrame()}, "not of a DataFrame"),
        ({"out": None}, "give `out`"),
        ({"out": "mine.pdf"}, "not the name of a file"),
        ({"formats": "htm"}, "Did you mean 'html'?"),
        ({"formats": 3}, "formats must be a list"),
        ({"formats": []}, "no format"),
        ({"title": 3}, "title must be"),
        ({"overwrite": "yes"}, "True or False"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(play, tmp_path, options, cause):
    assert cause in refusal(sim.report, **{"source": play(), "out": "out"} | options)
    assert list(tmp_path.iterdir()) == []
