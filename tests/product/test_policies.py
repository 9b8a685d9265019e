"""Policy files, objects and settings. Weights come from the catalog, since the AI's change."""

import pathlib
import tomllib

import numpy as np
import pytest

import sim
from sim.games import get_game
from sim.settings import flatten, resolve
from tests.product.files import ROOT, refusal

GAME = get_game("kungfu")
WEIGHTS = list(sim.catalog("weights").itertuples())
REAL, WHOLE, SWITCH = (
    next(weight for weight in WEIGHTS if type(weight.default) is kind)
    for kind in (float, int, bool)
)
STOCK = list(sim.catalog("policies")["name"])
OTHER = next(name for name in STOCK if name != "balanced")


def as_shipped(name):
    path = ROOT / f"sim/games/kungfu/data/policies/{name}.toml"
    written = dict(flatten(tomllib.loads(path.read_text(encoding="utf-8"))))
    base = {} if name == "balanced" else as_shipped(written.get("based_on", "balanced"))
    return base | {k: v for k, v in written.items() if k not in ("name", "about", "based_on")}


@pytest.fixture
def policy_file(tmp_path):
    def write(*lines, encoding="utf-8"):
        path = tmp_path / "mine.toml"
        path.write_text("\n".join(lines), encoding=encoding)
        return path

    return write


def sides(settings):
    checked = resolve(GAME.settings(), settings)
    return [GAME.policies().of_side(checked, side).weights for side in "ab"]


@pytest.mark.parametrize("name", STOCK)
def test_a_stock_policy_loads_and_survives_a_copy(name, tmp_path):
    policy = sim.load_policy(name.upper())
    assert (str(policy), policy.weights) == (name, as_shipped(name))
    copy = sim.load_policy(policy.save(str(tmp_path / "new" / "copy.toml")))
    assert copy == policy
    assert {k: type(v) for k, v in copy.weights.items()} == {
        w.name: type(w.default) for w in WEIGHTS
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_gives_only_what_differs(policy_file, encoding):
    lines = ['about = "Mine"', f'based_on = "{OTHER}"', f"{REAL.name.upper()} = {REAL.high}"]
    path = policy_file(*lines, encoding=encoding)
    policy = sim.load_policy(path)
    assert policy.weights == as_shipped(OTHER) | {REAL.name: REAL.high}
    assert (policy.about, str(policy)) == ("Mine", f"mine ({path})")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"{REAL.name}x = 1", f"unknown key '{REAL.name}x'. Did you mean '{REAL.name}'?"),
        (f'{REAL.name} = "1"', "it should be a number"),
        (f"{REAL.name} = true", "it should be a number"),
        (f"{REAL.name} = nan", f"{REAL.name} = nan: it should be a number"),
        (f"{REAL.name} = {{}}", "it should be a number"),
        (f"{REAL.name} = inf", "outside the range"),
        (f"{REAL.name} = {'9' * 400}", "over 19 digits"),
        (f"{REAL.name} = {REAL.low - 1}", f"outside the range {REAL.low} to {REAL.high}"),
        (f"{WHOLE.name} = {WHOLE.low + 0.5}", "it should be a whole number"),
        (f"{SWITCH.name} = 1", "it should be true or false"),
        (f"{SWITCH.name} = true\n{SWITCH.name.upper()} = true", "given twice"),
        ('based_on = "balansed"', "Did you mean 'balanced'?"),
        ("name = 3", "it should be text"),
        ('name = " "', "1 to 100 letters"),
        ('[nonsense]\nabout = "Mine"', "Put 'about' above the first [heading]."),
        ("[nonsense]", "unknown key 'nonsense'"),
        ("# nothing", "it is empty"),
        ("about = Mine", "Put text in quotes"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_file_is_refused(policy_file, line, cause):
    path = policy_file(line)
    told = refusal(sim.load_policy, path)
    assert told.startswith(f"{path}: ")
    assert cause in told


def test_every_problem_is_told_at_once(policy_file):
    path = policy_file("nonsense = 1", f"{REAL.name} = nan", f"{SWITCH.name} = 2", "about = 1")
    assert len(refusal(sim.load_policy, path).splitlines()) == 4


def test_what_is_no_policy_is_refused(policy_file, monkeypatch):
    path = policy_file('about = "Mine"')
    monkeypatch.chdir(path.parent)
    assert "Did you mean 'balanced'?" in refusal(sim.load_policy, "balansed")
    assert "Did you mean 'mine.toml'?" in refusal(sim.load_policy, "mine")
    assert "must end in .toml" in refusal(sim.load_policy, path.rename("mine.txt"))
    assert "not None" in refusal(sides, {"policy": None})


def test_an_object_is_checked_like_a_file():
    usual = sim.load_policy("balanced")
    changed = usual.with_weights({WHOLE.name: np.int64(WHOLE.high)})
    assert sides({"a.policy": changed})[0] == as_shipped("balanced") | {WHOLE.name: WHOLE.high}
    assert str(changed) == f"balanced ({WHOLE.name} = {WHOLE.high})"
    bad = sim.Policy("Odd", "", {REAL.name: float("nan")})
    assert f"setting 'policy': policy 'Odd': {REAL.name} = nan" in refusal(sides, {"policy": bad})


def test_saving_quotes_any_text_and_explains_each_weight(tmp_path):
    usual, odd = sim.load_policy("balanced"), 'The "十" 😀\\\n\x7f'
    text = (
        sim.Policy(odd, odd, usual.weights, usual.known)
        .save(tmp_path / "x.toml")
        .read_text("utf-8")
    )
    assert [tomllib.loads(text)[key] for key in ("name", "about")] == [odd, odd]
    comments = " ".join(line[2:] for line in text.splitlines() if line.startswith("# "))
    assert all(weight.about in comments for weight in WEIGHTS)


def test_saving_never_costs_a_file(policy_file, monkeypatch):
    path, policy = policy_file("mine"), sim.load_policy("balanced")
    assert "exists already" in refusal(policy.save, path)
    assert "must end in .toml" in refusal(policy.save, path.with_suffix(".txt"))
    assert "is a file" in refusal(policy.save, path / "x.toml")

    def fill_the_disk(self, *_, **__):
        self.write_bytes(b"half")
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(pathlib.Path, "write_text", fill_the_disk)
        assert "No space" in refusal(policy.save, path, overwrite=True)
    assert (path.read_text(), list(path.parent.iterdir())) == ("mine", [path])
    assert sim.load_policy(policy.save(path, overwrite=True)) == policy


def test_single_weights_go_on_top_of_each_sides_policy():
    a, b = sides(
        {
            "b.weights": {REAL.name: str(REAL.low)},
            f"weights.{REAL.name}": REAL.high,
            "a.policy": OTHER,
        }
    )
    assert a == as_shipped(OTHER) | {REAL.name: REAL.high}
    assert b == as_shipped("balanced") | {REAL.name: REAL.low}


def test_weights_are_suggested_but_not_listed_as_settings():
    assert not sim.catalog("settings")["name"].str.contains("weights.", regex=False).any()
    for name in (f"weights.{REAL.name}", f"b.weights.{REAL.name}"):
        assert f"Did you mean '{name}'?" in refusal(sides, {name.replace("weights", "weight"): 1})
    last = REAL.name.rpartition(".")[2]
    assert refusal(sides, {last: 1}).endswith(f".{last}'?")
    assert "Did you mean 'a.policy'?" in refusal(sides, {"a.polcy": "balanced"})
    assert "outside the range" in refusal(sides, {f"weights.{REAL.name}": REAL.high + 1})


def test_files_objects_and_single_weights_reach_the_resolver(tmp_path):
    def play(settings):
        return sim.match("police", "triads", n=20, jobs=1, settings=settings, progress=False)

    policy = sim.load_policy("random")
    path, expected = policy.save(tmp_path / "copy.toml"), play({"b.policy": "random"}).matches
    singly = {f"b.weights.{name}": value for name, value in policy.weights.items()}
    for settings in ({"b.policy": policy}, singly, {"b.policy": path}):
        assert (result := play(settings)).matches.equals(expected)
    assert str(result._section().method["b.policy"]) == f"random ({path})"
    assert not play({}).matches.equals(expected)
