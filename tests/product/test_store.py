"""Results in a folder: reading them back, and never taking them for others."""

import json
import shutil
import tomllib
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sim
from sim.running import fingerprints
from sim.running.folder import locked
from sim.running.frames import read_frame, write_frame
from sim.running.runner import Runner
from tests.product.coins import QUICK, gang
from tests.product.files import HERO, extras, refusal, toml
from tests.product.results import assert_same

FORMAT_1 = Path(__file__).parent / "stored"
STUDIES = [
    {"kind": "match", "a": "police", "b": "triads", "settings.plot": "random"},
    {"kind": "round_robin", "gangs": ["yakuza", "police", "triads"]},
    {"kind": "campaign", "a": "police", "b": "triads", "battles": 3},
    {"kind": "policy_match", "gangs": ["yakuza", "police"]},
    {"kind": "restrict", "gangs": ["ninja", "police"], "forbid": ["chi", "Handcuffs"]},
    {"kind": "tune", "gangs": ["police"], "n": 200, "settings.plot": "fight"},
]


def play(out, **changes):
    return sim.match(gang("A", 0.1), gang("B"), out=out, **QUICK | {"n": 700} | changes)


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_every_study_comes_back_whole_and_in_order(tmp_path, monkeypatch):
    (path := tmp_path / "all.toml").write_text(toml({"n": 6}, "studies", STUDIES))
    monkeypatch.setattr("sim.scenario.publish", lambda *_: None)  # its charts are slow
    played = sim.run(path, out=tmp_path / "out")
    monkeypatch.setattr("sim.running.pools.Pool.map", lambda *_: pytest.fail("it played"))
    loaded, again = sim.load(tmp_path / "out"), sim.run(path, out=tmp_path / "out", jobs=1)
    for fresh, *stored in zip(played, loaded, again, strict=True):
        for each in stored:
            assert_same(fresh, each)
        shown = [[x.as_text() for x in y._section().tables] for y in (fresh, stored[0])]
        assert shown[0] == shown[1]
    assert loaded[-1].policy.as_toml() == played[-1].policy.as_toml() == again[-1].file.read_text()
    assert again[4].replay(20) == played[4].replay(20)
    assert "Call the study again" in refusal(loaded[0].replay, 0)


def test_format_1_still_opens_and_needs_no_game(python):
    match, table = sim.load(FORMAT_1 / "format-1")
    assert match.summary.loc[0, ["a", "b", "n"]].tolist() == ["Police", "Triads", 12]
    assert (match.matches["winner"] == "a").sum() == match.summary["wins"][0]
    assert list(table.by("gang")["n"]) == [12] * 3 and len(table.by_gang) == 3
    assert "Police scores" in repr(match) and match.plot().axes and table.plot().axes
    script = "import sim, sys; repr(sim.load(sys.argv[1])); print('numba' in sys.modules)"
    assert python("-c", script, FORMAT_1 / "format-1") == "False\n"


def test_format_1_of_every_other_study_still_opens(tmp_path):
    shutil.unpack_archive(FORMAT_1 / "format-1-studies.tar.xz", tmp_path)
    asked = tomllib.loads((FORMAT_1 / "format-1-studies.toml").read_text())["studies"]
    loaded = dict(zip([study["kind"] for study in asked], sim.load(tmp_path), strict=True))
    for kind, result in loaded.items():
        assert type(result).__name__.lower() == kind.replace("_", "") + "result"
        assert len(result.summary) and repr(result) and result._repr_html_() and result.plot().axes
    assert len(loaded["round_robin"].matches) == 3 * 12 and len(loaded["price"].matches) == 6000
    assert list(loaded["sweep"].summary["rules.cover"]) == [-2, -1]
    assert "costs.extra.shotgun" in loaded["price"].patch.settings
    assert tomllib.loads(loaded["tune"].policy.as_toml())
    assert 0 < loaded["optimize"].gang.points <= 400


def test_the_manifest_says_what_was_played(tmp_path, coins):
    play(tmp_path, seed=4, settings={"draws": 0.25})
    manifest = json.loads((tmp_path / "manifest.json").read_text())
    (study,) = manifest["studies"]
    assert (manifest["format"], manifest["version"]) == (1, sim.__version__)
    assert (study["kind"], study["seed"], study["settings"]) == ("match", 4, {"draws": 0.25})
    assert list(study["fingerprints"]) == ["code", "data", "gangs"]
    assert len(set(study["fingerprints"]["gangs"].values())) == 2


cells = st.one_of(st.none(), st.booleans(), st.integers(), st.text(), st.tuples(st.integers()))


@settings(max_examples=25)
@given(st.lists(cells, max_size=4))
def test_a_table_keeps_its_labels_and_dtypes(tmp_path_factory, values):
    rows = np.arange(len(values))
    frame = pd.DataFrame(
        {
            "mixed": pd.Series(values, dtype=object),
            3: pd.Categorical(rows % 2, [1, 0, 7], ordered=True),
            "3": pd.array([None if row % 2 else row for row in rows], "Int8"),
            "words": pd.Categorical(["b"] * len(rows), ["c", "b"]),
            "text": pd.Series(rows).astype(str),
        }
    ).set_axis(pd.Index(rows * 2, name="row"))
    path = write_frame(tmp_path_factory.mktemp("table"), "table", frame)
    pd.testing.assert_frame_equal(read_frame(path), frame)


@pytest.mark.parametrize("change", [{"seed": 1}, {"n": 701}, {"settings": {"draws": 0.1}}], ids=str)
def test_other_results_are_replaced_only_when_asked(tmp_path, coins, change):
    old = play(tmp_path)
    (home,) = tmp_path.glob("match-*")
    mine = [tmp_path / "notes.json", home / "summary.parquet"]
    for path in mine:
        path.write_text("mine")
    before = files(tmp_path)
    assert f"other results, which differ in {next(iter(change))}." in refusal(
        play, tmp_path, **change
    )
    assert files(tmp_path) == before
    assert_same(play(tmp_path, overwrite=True, **change), play(None, **change))
    assert [path.read_text() for path in mine] == ["mine"] * 2
    assert list(home.iterdir()) == mine[1:]
    assert "moved or overwritten" in refusal(lambda: old.matches)


def test_an_overwritten_study_gives_up_its_files_unless_they_are_edited(tmp_path):
    def search(seed):
        return sim.optimize("police", n=2000, seed=seed, out=tmp_path, overwrite=True)

    old = search(1)
    (tmp_path / "counter.toml").write_text("edited")
    new = search(2)
    assert str(sim.load_gang(tmp_path / "best.toml")) == str(new.gang) != str(old.gang)
    assert str(sim.load_gang(tmp_path / "counter-2.toml")) == str(new.counter)
    assert (tmp_path / "counter.toml").read_text() == "edited"


def test_two_studies_in_a_folder_keep_their_own_files(tmp_path, monkeypatch):
    studies = [{"kind": "optimize", "field": "police", "counter": False, "seed": x} for x in (1, 2)]
    (path := tmp_path / "two.toml").write_text(toml({"n": 2000}, "studies", studies))
    monkeypatch.setattr("sim.scenario.publish", lambda *_: None)
    for _ in range(2):
        found = [str(each.gang) for each in sim.run(path, out=tmp_path)]
        assert [str(sim.load_gang(tmp_path / x)) for x in ("best.toml", "best-2.toml")] == found
        assert found[0] != found[1]


def test_how_it_is_run_is_no_change(tmp_path, coins):
    first = play(tmp_path)
    coins.clear()
    assert_same(play(tmp_path, jobs=2, progress=True, overwrite=True), first)
    assert coins == []


@pytest.mark.parametrize("part", ["code", "data"])
def test_other_code_or_data_is_a_change(tmp_path, coins, monkeypatch, part):
    play(tmp_path)
    other = fingerprints.LOADED | {part: "0"}
    monkeypatch.setattr(fingerprints, "of_package", lambda: other)
    assert "Start Python again" in refusal(play, tmp_path)
    monkeypatch.setattr(fingerprints, "LOADED", other)
    assert f"differ in {part}" in refusal(play, tmp_path)


@pytest.mark.parametrize(("file", "part"), [("a/b.py", "code"), ("games/g/data/x/y.toml", "data")])
def test_the_package_is_fingerprinted_by_content(tmp_path, monkeypatch, file, part):
    monkeypatch.setattr(fingerprints, "_PACKAGE", tmp_path)
    (path := tmp_path / file).parent.mkdir(parents=True)
    path.write_text("x = 1")
    before = fingerprints.of_package()
    path.write_text("x = 2")
    assert [k for k, v in fingerprints.of_package().items() if v != before[k]] == [part]


def test_an_edited_gang_or_policy_file_is_a_change(tmp_path, gang_file):
    path, policy = gang_file(HERO, extras(5), name="Mine"), tmp_path / "p.toml"
    policy.write_text('based_on = "cautious"\nabout = "Mine"')

    def run():
        return sim.match(path, "ninja", n=2, settings={"policy": policy}, out=tmp_path / "out")

    run()
    policy.write_text('based_on = "aggressive"\nabout = "Mine"')
    assert "differ in settings" in refusal(run)
    policy.write_text('based_on = "cautious"\nabout = "Mine"')
    run()
    gang_file(HERO, extras(6), name="Mine").replace(path)
    assert "differ in gangs" in refusal(run)


def test_a_fingerprint_is_the_same_in_every_process(python):
    script = (
        "from sim.running.fingerprints import digest; from sim.studies.match import plan_match;"
        "s = {'location': 'temple', 'forbid': 'chi, pistol'};"
        "print(digest([plan_match('police+ninja', 'animals', settings=s).plan, set('abcdef')]))"
    )
    assert python("-c", script, PYTHONHASHSEED="1") == python("-c", script, PYTHONHASHSEED="2")
    values = [1, 1.0, True, "1", [1], {1: 1}, {1}, gang("A"), gang("A", 0.1), {"a": (1, 2)}]
    assert len(set(map(fingerprints.digest, values))) == len(values)


def test_a_scenario_keeps_the_studies_that_did_not_change(tmp_path, monkeypatch):
    def run(*seeds, **options):
        studies = [{"kind": "match", "a": "police", "b": "ninja", "seed": x} for x in seeds]
        (tmp_path / "s.toml").write_text(toml({"n": 2}, "studies", studies))
        return sim.run(tmp_path / "s.toml", out=tmp_path, **options)

    seeds, real = [], Runner.play
    monkeypatch.setattr("sim.scenario.publish", lambda *_: None)
    monkeypatch.setattr(Runner, "play", lambda x, *rest: (seeds.append(x.seed), real(x, *rest)))
    run(1)
    run(1, 2)
    assert "holds other results" in refusal(run, 3, 2)
    run(3, 2, overwrite=True)
    assert seeds == [1, 2, 3]
    assert [each._about.method["seed"] for each in sim.load(tmp_path)] == ["3", "2"]


@pytest.mark.parametrize("name", ["result.*", "table-summary.*", "matches-*"])
@pytest.mark.parametrize("harm", [Path.unlink, lambda x: x.write_bytes(x.read_bytes()[:-9])])
def test_damage_is_refused_by_load_and_mended_by_the_study(tmp_path, coins, name, harm):
    play(tmp_path)
    harm(next(tmp_path.glob(f"*/{name}")))
    told = refusal(sim.load, tmp_path)
    assert "study 1" in told and any(x in told for x in ("unfinished", "missing", "damaged"))
    play(tmp_path)
    assert_same(sim.load(tmp_path)[0], play(None))


@pytest.mark.parametrize(
    ("text", "cause", "replaceable"),
    [
        ('{"program": "balance-sim", "format": 2}', "Upgrade", False),
        ('{"name": "my web app"}', "not one of our manifests", False),
        ('{"program": "balance-sim", "form', "damaged", True),
        ('{"program": "balance-sim", "format": 1, "studies": [{"folder": ".."}]}', "damaged", True),
    ],
)
def test_a_manifest_that_cannot_be_used(tmp_path, coins, text, cause, replaceable):
    (path := tmp_path / "manifest.json").write_text(text)
    assert cause in refusal(sim.load, tmp_path) and cause in refusal(play, tmp_path)
    if replaceable:
        assert_same(play(tmp_path, overwrite=True), sim.load(tmp_path)[0])
    else:
        assert cause in refusal(play, tmp_path, overwrite=True) and path.read_text() == text


def test_a_folder_can_be_moved(tmp_path, coins):
    play(tmp_path / "here")
    assert_same(sim.load(shutil.move(tmp_path / "here", tmp_path / "there"))[0], play(None))


def test_bad_folders_and_arguments_are_refused_before_any_match(tmp_path, coins):
    (tmp_path / "file").touch()
    assert "no such folder" in refusal(sim.load, tmp_path / "gone")
    assert "has no manifest.json" in refusal(sim.load, tmp_path)
    assert "this is a file" in refusal(play, tmp_path / "file")
    assert "out must be a path" in refusal(play, 3)
    assert "Did you mean 'overwrite'?" in refusal(play, tmp_path, overwite=True)
    assert "True or False" in refusal(play, tmp_path, overwrite="no")
    assert "give `out` too" in refusal(play, None, overwrite=True)
    with locked(tmp_path):
        assert "another run is using" in refusal(play, tmp_path)
    assert coins == []
