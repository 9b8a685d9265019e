import json
import os
import signal
import subprocess
import sys

import pytest

import sim
from sim.games import get_game
from tests.product.files import HERO, extras, toml

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes and signals")


@pytest.fixture
def start(child_environment):
    def popen(line, **options):
        arguments = [sys.executable, "-m", "sim", *line.split()]
        return subprocess.Popen(arguments, env=child_environment, stderr=subprocess.PIPE, **options)

    return popen


def test_json_is_the_summary_and_progress_stays_out_of_it(command):
    status, out, err = command("match police triads -n 30 --seed 4 --set terrain=dense --json")
    result = sim.match("police", "triads", n=30, seed=4, settings={"terrain": "dense"})
    assert status == 0
    assert json.loads(out) == [pytest.approx(row) for row in result.summary.to_dict("records")]
    assert "0/30" in err


def test_with_json_warnings_go_to_standard_error(command):
    _, out, err = command("match police triads -n 5 --json --quiet --set rulings.round_limit=1")
    assert json.loads(out)[0]["timeouts"] == 5
    assert err.startswith("Warning: ")


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("match police triads -n 1 --quiet", "1 match) against Triads"),
        ("round-robin -n 2 --jobs 2 --quiet", "highest score against the field"),
        ("round_robin police yakuza -n 2 --quiet", "Oyabun"),
        ("replay police triads --index 3 --seed 2 --quiet", "match 3 of seed 2"),
        ("match police+ninja triads -n 1 --quiet", "Detective (Police)"),
        ("match police triads -n 2 --set plot=revenge --quiet", "How the matches ended"),
        ("campaign police triads -n 4 --battles 2 --quiet", "4 campaigns) against Triads"),
        ("campaign police triads -n 1 --json --quiet", '"difference": null'),
        ("replay police triads --index 3 --battles 2 --quiet", "Battle 2 of 2 in campaign 1"),
        ("check police+ninja", "Police + Ninja: 23 models, 791 points"),
        ("list location-traits", "Angry Bees"),
        ("list --help", "complications"),
        ("check yakuza", "Yakuza: 11 models, 391 points"),
        ("check yakuza --json", '"points": 116'),
        ("check --book", "printed at 113 points, but its parts cost 103"),
        ("check --book --json", '"name": "Large Snake"'),
        ("list traits", "Whirlwind of Death"),
        ("list traits --json", '"extra": null'),
        ("list settings --json", '"default": 400'),
        ("list weights", "plots only"),
        ("list weights --json", '"plots_only": false'),
        ("policy random", 'name = "random"'),
        ("policy-match --gang ninja -n 2 --quiet", "The policy balanced scores"),
        ("policy_match random balanced --gang ninja -n 2 --json --quiet", '"a": "random"'),
        ("restrict police --forbid chi,pistol -n 2 --quiet", "Pistol"),
        ("match police triads -n 2 --behaviour --quiet", "unspent"),
        ("--version", sim.__version__),
        ("--help", "round-robin"),
    ],
)
def test_results_go_to_standard_output(command, line, shown):
    status, out, err = command(line)
    assert (status, err) == (0, "")
    assert shown in out


def test_run_writes_its_report_under_out(command, tmp_path):
    study = {"kind": "match", "a": "police", "b": "triads"}
    (tmp_path / "two.toml").write_text(toml({}, "studies", [study | {"n": 3}]))
    status, out, err = command("run two.toml --json")
    assert status == 0
    assert [(row["study"], row["n"]) for row in json.loads(out)] == [(1, 3)]
    assert os.path.join("out", "two", "report.html") in err
    assert (tmp_path / "out/two/report.html").is_file()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("match polise triads", "Did you mean 'police'?"),
        ("match police", "Missing argument"),
        ("match police triads -n many", "-n"),
        ("match police triads --set terrain", "NAME=VALUE"),
        ("match police triads --set points=400 --set points=500", "given twice"),
        ("round-robin police", "takes 2 to"),
        ("replay police triads --index -1", "index must be"),
        ("check police --set points=200", "over the limit of 200"),
        ("campaign police triads --battles 1", "battles must be"),
        ("check", "either a gang or --book"),
        ("check police --book", "either a gang or --book"),
        ("run gone.toml", "gone.toml: there is no such file"),
        ("list triats", "Did you mean 'traits'?"),
        ("policy balansed", "Did you mean 'balanced'?"),
        ("tune --weight nonsense", "unknown weight 'nonsense'"),
        ("restrict --forbid pistl", "Did you mean 'Pistol'?"),
        ("replay police", "give two gangs, or one scenario file"),
        ("replay police triads --row 1", "--row is for a scenario file"),
        ("replay run.toml --seed 0", "--seed is for two gangs"),
        ("bench -n 0", "n must be"),
    ],
)
def test_bad_input_exits_2_with_its_cause(command, line, cause):
    status, out, err = command(line)
    assert (status, out) == (2, "")
    assert cause in err


def test_behaviour_as_json_is_the_results_table(command):
    rows = json.loads(command("match police triads -n 3 --behaviour --json")[1])
    expected = sim.match("police", "triads", n=3).behaviour
    assert [row["idle"] for row in rows] == pytest.approx(list(expected["idle"]))


def test_a_printed_policy_is_a_policy_file(command, tmp_path):
    (tmp_path / "mine.toml").write_text(command("policy random")[1], encoding="utf-8")
    assert sim.load_policy("mine.toml") == sim.load_policy("random")
    assert command("policy --out mine.toml")[0] == 2
    assert command("policy --out mine.toml --overwrite")[:2] == (0, "")
    assert sim.load_policy("mine.toml") == sim.load_policy("balanced")


@pytest.mark.parametrize(
    ("option", "file"), [("--out t.toml", "t.toml"), ("", "out/balanced-tuned.toml")]
)
def test_tune_always_keeps_its_policy(command, option, file):
    status, out, err = command(
        f"tune --gang police -n 200 --seed 2 --set plot=fight --json {option}"
    )
    expected = sim.tune(gangs=["police"], n=200, seed=2, settings={"plot": "fight"})
    assert (status, json.loads(out)[0]["score"]) == (0, pytest.approx(expected.summary["score"][0]))
    assert sim.load_policy(file) == expected.policy
    assert os.path.normpath(file) in err


def test_a_replay_is_written_in_each_form_and_printed_as_json(command, tmp_path):
    status, out, _ = command("replay police triads --index 2 --out r.txt --out new/r.html --json")
    story = sim.replay("police", "triads", index=2)
    assert (status, len(json.loads(out))) == (0, len(story.events))
    assert (tmp_path / "r.txt").read_text(encoding="utf-8") == f"{story.text}\n"
    assert (tmp_path / "new/r.html").read_text(encoding="utf-8") == story.html()


def test_a_row_of_a_scenario_is_replayed(command, tmp_path):
    study = {"kind": "match", "a": "police", "b": "triads", "seed": 6}
    (tmp_path / "s.toml").write_text(toml({}, "studies", [study]))
    expected = sim.replay("police", "triads", index=4, seed=6).text
    assert command("replay s.toml --study 1 --row 4")[:2] == (0, f"{expected}\n")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("replay police triads --out good.txt --out r.pdf", "must end in .html"),
        ("replay police triads --out mine.txt", "not one of our replays"),
        ("tune --out mine.toml", "exists already"),
        ("tune --out mine.txt", "must end in .toml"),
        ("tune --out mine.txt/t.toml", "is a file"),
    ],
)
def test_an_output_path_is_checked_before_any_match(command, tmp_path, monkeypatch, line, cause):
    monkeypatch.setattr(type(get_game("kungfu")), "matchup", lambda *_: pytest.fail("it played"))
    for name in ("mine.txt", "mine.toml"):
        (tmp_path / name).write_text("mine")
    status, _, err = command(line)
    assert status == 2
    assert cause in err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine", "mine"]


def test_help_loads_no_heavy_library(python):
    loaded = python("-c", "import sys, sim.cli; print(*sys.modules)").split()
    assert not {"numba", "numpy", "pandas", "matplotlib", "pydantic", "joblib"} & set(loaded)


def test_the_collector_rests_only_while_the_command_starts(python):
    script = (
        "import gc, threading\n"
        "from sim.cli.process import collecting_late\n"
        "with collecting_late():\n"
        "    print(gc.isenabled())\n"
        "    threading.enumerate()[-1].join()\n"
        "    print(gc.isenabled())"
    )
    assert python("-c", script).split() == ["False", "True"]


def test_a_name_that_the_terminal_cannot_spell_is_escaped(python, gang_file):
    path = gang_file(HERO, extras(5), name="十")
    assert python("-m", "sim", "check", path, PYTHONIOENCODING="ascii").startswith(r"\u5341: 6")


def test_a_policy_is_printed_as_utf_8_in_any_locale(python, tmp_path):
    (path := tmp_path / "mine.toml").write_text('name = "十"', encoding="utf-8")
    assert python("-m", "sim", "policy", path, PYTHONIOENCODING="ascii").startswith('name = "十"')


@posix_only
def test_a_closed_pipe_is_silent(start):
    reader, writer = os.pipe()
    os.close(reader)
    child = start("check police", stdout=writer)
    os.close(writer)
    assert child.communicate()[1] == b""


@posix_only
def test_ctrl_c_stops_a_long_run_without_a_traceback(start):
    def hear_ctrl_c():  # a test run in the background would pass on its deafness
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    child = start("match police triads -n 5000000 --jobs 2", preexec_fn=hear_ctrl_c)
    try:
        seen = b""
        while b"00/5000000" not in seen:
            more = os.read(child.stderr.fileno(), 1000)
            assert more, seen
            seen += more
        child.send_signal(signal.SIGINT)
        err = child.communicate(timeout=60)[1]
    finally:
        child.kill()
    assert child.returncode == 130
    assert b"Traceback" not in err
    assert b"Warning" not in err
