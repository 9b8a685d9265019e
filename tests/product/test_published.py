"""The published reports are whole, small, and of the scenario files that are said to make them."""

import re
import tomllib

import pytest

import sim
from sim import scenario
from sim.games import GAMES
from tests.product import manual
from tests.product.files import ROOT
from tests.product.test_manual import commands, leads_somewhere, run_shell

REPORTS = ROOT / "reports"
INDEX = REPORTS / "README.md"


@pytest.mark.parametrize("game", list(GAMES))
def test_a_report_has_each_study_of_its_scenario(game):
    file = ROOT / "scenarios" / "reports" / f"{game}.toml"
    titles = [study["title"] for study in tomllib.loads(manual.read(file))["studies"]]
    assert [part.title for part, _ in scenario._read(file, 1)[1]] == titles
    page = REPORTS / game / "report.md"
    text = manual.read(page)
    numbered = [x.partition(". ")[2] for x in manual.headings(text, "h2") if x[0].isdigit()]
    assert numbered == titles
    assert f"sim run scenarios/reports/{game}.toml" in text
    images = re.findall(r"\]\((charts/[^)]+)\)", text)
    assert len(images) >= len(titles)
    assert [x for x in (*images, *manual.links(text)) if not leads_somewhere(page, x)] == []


@pytest.mark.parametrize("game", list(GAMES))
def test_its_gangs_cost_what_they_say_and_its_prices_load(game):
    for name in ("best", "counter"):
        warnings = sim.load_gang(REPORTS / game / f"{name}.toml", game=game).warnings
        assert not [told for told in warnings if "the file says" in told]
    for path in (REPORTS / game).glob("prices.toml"):
        assert len(sim.load_patch(path, game=game).settings) > 100


def test_the_index_leads_to_reports_and_to_replays(monkeypatch):
    monkeypatch.chdir(ROOT)
    text = manual.read(INDEX)
    assert [x for x in manual.links(text) if not leads_somewhere(INDEX, x)] == []
    replays = [x.text for x in manual.blocks(text) if next(commands(x.text))[0][1] == "replay"]
    assert len(replays) > 10
    for block in replays:
        run_shell(block)


def test_the_folder_is_small_and_has_no_raw_results():
    files = [path for path in REPORTS.rglob("*") if path.is_file()]
    assert sum(path.stat().st_size for path in files) < 7_000_000
    assert not [path for path in files if path.suffix in (".parquet", ".json")]
