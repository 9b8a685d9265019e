import base64
from html.parser import HTMLParser

import pandas as pd
import pytest

import sim
from sim.reporting.contents import Table
from sim.running.runner import Runner
from tests.product.files import HERO, ROOT, extras, refusal, toml

NAME = '<b>"Zoë" & $十四$</b><script>'


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.texts = set(), [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.texts.append(data)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    gang = toml({"name": NAME}, "models", [HERO | {"name": NAME}, extras(5)])
    study = {"kind": "round_robin", "gangs": ["gang.toml", "police"], "settings.terrain": "dense"}
    (folder / "gang.toml").write_text(gang, encoding="utf-8")
    scenario = folder / "scenario.toml"
    scenario.write_text(toml({"title": NAME, "n": 9, "seed": 77}, "studies", [study]), "utf-8")
    (only,) = sim.run(scenario, out=folder / "new" / "out")
    return only, Page((folder / "new/out/report.html").read_text(encoding="utf-8"))


def test_users_text_stays_text_in_the_report_and_in_a_notebook(played):
    only, report = played
    for page in (report, Page(only._repr_html_())):
        assert "b" not in page.tags
        assert NAME in [text.strip() for text in page.texts]


def test_the_report_holds_its_own_pictures(played):
    only, report = played
    links = [link for link in report.links if link != "data:," and not link.startswith("#")]
    assert len(links) == len(only._section().charts) >= 8
    for link in links:
        assert base64.b64decode(link.removeprefix("data:image/png;base64,")).startswith(b"\x89PNG")


def test_the_report_gives_the_numbers_and_how_to_get_them_again(played):
    only, report = played
    shares = only.summary[["score", "low", "high"]].to_numpy().ravel()
    assert {f"{share:.1%}" for share in shares} <= set(report.texts)
    assert any("seed: 77" in text and "terrain: dense" in text for text in report.texts)
    assert "sim run scenario.toml" in report.texts


def test_a_foreign_file_is_never_overwritten_and_no_match_is_wasted(tmp_path, monkeypatch):
    monkeypatch.setattr(Runner, "play", lambda *_: pytest.fail("a match was played"))
    scenario, theirs = ROOT / "scenarios/quickstart.toml", tmp_path / "report.html"
    theirs.write_text("<p>My thesis</p>")
    assert "not one of our reports" in refusal(sim.run, scenario, out=tmp_path)
    assert "needs a folder" in refusal(sim.run, scenario, out=theirs)
    assert theirs.read_text() == "<p>My thesis</p>"


def test_a_text_table_lines_up_with_wide_letters_and_gaps():
    frame = pd.DataFrame({"gang": ["十四K", "Ox"], "n": [1200, 3], "low_end": [0.125, None]})
    assert Table("", frame, ["low_end"]).as_text().splitlines() == [
        "gang       n  low end",
        "十四K  1,200    12.5%",
        "Ox         3        -",
    ]


def test_one_long_cell_does_not_pad_the_other_rows():
    frame = pd.DataFrame({"about": ["a very long note", "short"], "end": ["x", "y"]})
    assert Table("", frame).as_text(widest=8).splitlines() == [
        "about  end",
        "a very long note  x",
        "short  y",
    ]
