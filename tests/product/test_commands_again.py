"""The command that a result keeps must play the same study."""

import json
import shlex
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from typer.testing import CliRunner

import sim
from sim.cli import app
from sim.cli.output import rows_of
from sim.studies.commands.python import python_call
from tests.product.files import HERO, extras, toml

MINE, PAIR = "Bob's $HOME gang.toml", ["police", "ninja"]
AS_COMMANDS = [
    ("match", {"a": ["police", MINE], "b": "Martial Artists", "settings": {"forbid": ["chi"]}}),
    ("match", {"a": "hideki", "b": "kai", "game": "fight", "n": 300, "precision": 0.2}),
    ("match", {"a": Path(MINE), "b": "ninja", "settings": {"rules": {"cover": -1}, "vip": None}}),
    ("round_robin", {"gangs": ("police+ninja", MINE, "triads")}),
    ("campaign", {"a": "police", "b": "ninja", "battles": 2}),
    ("sweep", {"a": MINE, "b": "ninja", "over": {"rules.cover": np.arange(-2, 0)}, "target": 0.4}),
    ("sweep", {"a": MINE, "b": "ninja", "over": {"patch": [None, "patch.toml"]}}),
    ("compare", {"patch": "patch.toml", "gangs": PAIR}),
    ("sensitivity", {"gangs": PAIR, "rulings": ["chi_stops_poison"]}),
    ("efficiency", {"gangs": "police", "profiles": ["Beat Cop", "Detective"]}),
    ("policy_match", {"b": "shy.toml", "gangs": PAIR}),
    ("restrict", {"gangs": "police", "forbid": ["chi", "Pistol"]}),
    ("tune", {"policy": "shy.toml", "gangs": ["police"], "weights": ["gunman"], "n": 200}),
    ("optimize", {"field": PAIR, "ban": "Huge", "rivals": [MINE], "counter": False, "n": 2000}),
    ("price", {"across": {}, "passes": 0, "sample": 30, "search": 0, "n": 3000}),
]


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch, gang_file):
    monkeypatch.chdir(tmp_path)
    gang_file(HERO, extras(5), name="Mine").rename(MINE)
    Path("patch.toml").write_text('terrain = "dense"')
    Path("shy.toml").write_text('based_on = "cautious"')


def assert_the_command_gives(result):
    program, *words = shlex.split(result._brief().command)
    ran = CliRunner().invoke(app, [*words, "--json", "--quiet"])
    assert (program, ran.exit_code) == ("sim", 0), ran.output
    assert json.loads(ran.stdout) == json.loads(json.dumps(rows_of(result.summary)))


def called(source, **variables):
    *before, last = source.rpartition("\nsim.")
    exec(before[0], variables)
    return eval(f"sim.{last}", variables)


@pytest.mark.parametrize(("kind", "given"), AS_COMMANDS, ids=[kind for kind, _ in AS_COMMANDS])
def test_the_command_gives_the_same_summary(kind, given):
    assert_the_command_gives(getattr(sim, kind)(**{"n": 12} | given, seed=3, progress=False))


def test_it_is_quoted_and_leaves_out_how_it_was_run():
    result = sim.match(Path(MINE).absolute(), sim.load_gang("ninja"), n=2, jobs=1, progress=False)
    assert (
        result._brief().command == """sim match 'Bob'"'"'s $HOME gang.toml' Ninja -n 2 --seed 0"""
    )


def test_a_scenarios_files_are_found_from_the_working_directory():
    (folder := Path("plans")).mkdir()
    for name in (MINE, "patch.toml", "shy.toml"):
        Path(name).rename(folder / name)
    studies = [
        {"kind": "match", "a": MINE, "b": "ninja", "settings.patch": "patch.toml"},
        {"kind": "sweep", "a": MINE, "b": "ninja", "over.policy": "random,shy.toml"},
        {"kind": "policy_match", "a": "shy.toml", "gangs": [MINE]},
        {"kind": "compare", "patch": "patch.toml", "gangs": PAIR},
    ]
    (folder / "all.toml").write_text(toml({"n": 10, "seed": 2}, "studies", studies))
    for result in sim.run(folder / "all.toml", progress=False):
        assert_the_command_gives(result)


def test_what_no_command_can_say_is_a_python_call():
    bold = sim.load_policy("cautious").with_weights({"gunman.spread_cm": 3})
    results = [
        sim.compare({"rules": {"cover": -4}}, iter(PAIR), n=30, progress=False),
        sim.compare(sim.load_patch("patch.toml"), PAIR, n=30, progress=False),
        sim.policy_match(bold, "balanced", gangs="police", n=30, progress=False),
        sim.sweep(*PAIR, {"a.forbid": [[], ["chi", "Pistol"]]}, n=30, progress=False),
    ]
    for result in results:
        assert result._brief().command.startswith("import sim\n")
        pd.testing.assert_frame_equal(called(result._brief().command).summary, result.summary)


def test_a_gang_object_is_a_variable_even_if_it_has_a_stock_name(gang_file):
    impostor = sim.load_gang(gang_file(HERO, extras(5), name="Police"))
    result = sim.match(impostor, "ninja", n=30, progress=False)
    source = result._brief().command
    assert '# gang_1 is the gang "Police"' in source
    pd.testing.assert_frame_equal(called(source, gang_1=impostor).summary, result.summary)


def test_a_table_is_written_out():
    table = pd.DataFrame({"profile": ["Beat Cop", None], "count": [2, 1], "q": [np.nan, 3.0]})
    source = python_call("match", {"a": table}, None).replace("sim.match(", "a = dict(")
    exec(source, variables := {})
    pd.testing.assert_frame_equal(variables["a"]["a"], table)
