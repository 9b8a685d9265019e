"""The scenarios, gangs, locations, scripts and notebooks that ship for users to copy."""

import json
import runpy

import pytest

import sim
from sim.documents import read_toml
from sim.studies import plan
from tests.product.files import ROOT

FEW = 10
FEW_TO_PRICE = 3000


def shipped(pattern):
    paths = sorted(ROOT.glob(pattern))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.name)


@pytest.fixture(autouse=True)
def few_matches(monkeypatch, path):
    """Each `n` is still checked as it is written, and then cut short."""
    whole_number = plan.whole_number
    few = FEW_TO_PRICE if path.stem == "price-list" else FEW

    def capped(name, *rest):
        number = whole_number(name, *rest)
        return min(number, few) if name == "n" else number

    monkeypatch.setattr(plan, "whole_number", capped)


@shipped("scenarios/*.toml")
def test_a_scenario_plays(path):
    results = sim.run(path)
    assert len(results) == path.read_text(encoding="utf-8").count("[[studies]]")
    assert all(result.summary["n"].sum() >= FEW for result in results)


@shipped("scenarios/gangs/*.toml")
def test_a_gang_is_legal(path):
    assert sim.load_gang(path, game=read_toml(path).get("game", "kungfu")).warnings == ()


@shipped("scenarios/locations/*.toml")
def test_a_location_plays_without_a_warning(path):
    assert sim.match("police", "triads", settings={"location": path}).warnings == []


@shipped("scenarios/*.py")
def test_a_script_runs_from_any_folder(path, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    runpy.run_path(str(path), run_name="__main__")
    assert "%" in capsys.readouterr().out


@shipped("notebooks/*.ipynb")
def test_a_notebook_runs_and_stores_no_outputs(path, monkeypatch):
    monkeypatch.chdir(path.parent)
    cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
    code, namespace = [cell for cell in cells if cell["cell_type"] == "code"], {}
    assert code
    for cell in code:
        assert (cell["outputs"], cell["execution_count"]) == ([], None)
        exec("".join(cell["source"]), namespace)
