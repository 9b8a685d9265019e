"""No value of the wrong sort gets past the check of a scenario file, whatever its key."""

import pytest

import sim
from sim import scenario
from sim.documents import toml_lines
from sim.scenario.kinds import KINDS
from tests.product.files import refusal

WRONG = [-1, 10**18, -0.5, "nonsense", "", ["nonsense"], [[]], [-1], {"nonsense": 1}]
NEEDED = {
    "match": {"a": "police", "b": "triads"},
    "campaign": {"a": "police", "b": "triads"},
    "sweep": {"a": "police", "b": "triads", "over": {"terrain": ["none", "dense"]}},
    "compare": {"patch": {"terrain": "none"}},
}
HARMLESS = [("title", "nonsense"), ("title", ""), ("seed", 10**18), ("jobs", -1)]


@pytest.mark.parametrize("kind", KINDS)
def test_each_key_of_each_kind(kind, tmp_path, monkeypatch):
    monkeypatch.setattr(scenario, "conduct_all", lambda *_, **__: pytest.fail(f"played {study}"))
    path = tmp_path / "wrong.toml"
    for key in KINDS[kind].model_fields:
        for value in WRONG:
            if (key, value) not in HARMLESS:
                study = {"kind": kind, **NEEDED.get(kind, {}), key: value}
                path.write_text(f"[[studies]]\n{toml_lines(study)}")
                assert refusal(sim.run, path).startswith(f"{path}: study 1: "), study
