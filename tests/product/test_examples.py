"""The scenarios, gangs, locations and scripts that ship for users to copy."""

import re
import runpy

import pytest

import sim
from sim.documents import read_toml
from tests.product.files import ROOT
from tests.product.small import FEW, shrink


def shipped(*patterns, but=None):
    paths = sorted(path for pattern in patterns for path in ROOT.glob(pattern) if path.name != but)
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.name)


@pytest.fixture(autouse=True)
def few_matches(monkeypatch):
    shrink(monkeypatch)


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


@shipped("scenarios/*.py", but="cluster.py")  # which test_cluster.py runs
def test_a_script_runs_from_any_folder(path, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    runpy.run_path(str(path), run_name="__main__")
    assert "%" in capsys.readouterr().out


@shipped("scenarios/*.py", "notebooks/*.ipynb")
def test_an_example_uses_only_what_is_public(path):
    text = path.read_text(encoding="utf-8")
    used = set(re.findall(r"\bsim\.(\w+)", text))
    assert used and used <= set(sim.__all__)
    assert not re.search(r"from sim\b|\._[a-z]", text)
