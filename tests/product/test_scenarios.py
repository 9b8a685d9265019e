import pytest

import sim
from sim.studies import result
from tests.product.files import HERO, extras, refusal, toml

MATCH = {"kind": "match", "a": "police", "b": "triads"}


@pytest.fixture
def scenario(tmp_path):
    def write(*studies, **top):
        path = tmp_path / "scenario.toml"
        path.write_text(toml(top, "studies", studies), encoding="utf-8")
        return path

    return write


def test_studies_inherit_from_the_file_and_equal_the_functions(scenario):
    own = {"n": 7, "seed": 2, "settings.Terrain": "sparse"}
    field = {"kind": "round-robin", "gangs": ["yakuza", "police", "triads"]}
    shared = {"settings.terrain": "dense", "settings.rules.cover": 0}
    first, second = sim.run(scenario(MATCH | own, field, n=5, seed=9, **shared))
    sparse, dense = ({"terrain": terrain, "rules.cover": 0} for terrain in ("sparse", "dense"))
    assert first.matches.equals(sim.match("police", "triads", n=7, seed=2, settings=sparse).matches)
    assert second.matches.equals(
        sim.round_robin(field["gangs"], n=5, seed=9, settings=dense).matches
    )


def test_gang_files_are_found_beside_the_scenario(scenario, gang_file, tmp_path, monkeypatch):
    path = scenario(MATCH | {"a": gang_file(HERO, extras(5), name="Mine").name}, n=1)
    elsewhere = tmp_path / "elsewhere"
    elsewhere.mkdir()
    monkeypatch.chdir(elsewhere)
    assert sim.run(path)[0].summary.loc[0, "a"] == "Mine"
    assert list(elsewhere.iterdir()) == []


@pytest.mark.parametrize(
    ("study", "cause"),
    [
        ({"a": "police"}, "the key 'kind' is missing"),
        ({"kind": "mach"}, "Did you mean 'match'?"),
        ({"kind": "match", "a": "police"}, "the key 'b' is missing"),
        (MATCH | {"sed": 1}, "unknown key 'sed'. Did you mean 'seed'?"),
        (MATCH | {"n": 0}, "n must be from 1"),
        (MATCH | {"b": "triad"}, "Did you mean 'triads'?"),
        (MATCH | {"b": "gone.toml"}, "gone.toml: there is no such file"),
        (MATCH | {"settings.object": "heavy"}, "is for plot=take-something"),
        (MATCH | {"a": ["police", 3]}, "a gang is a stock name, a path or a loaded gang, not 3"),
        (MATCH | {"battles": 3}, "unknown key 'battles'"),
        (MATCH | {"kind": "campaign", "battles": 1}, "battles must be from 2"),
        ({"kind": "round_robin", "gangs": ["police"]}, "takes 2 to"),
    ],
)
def test_a_bad_study_stops_the_file_before_anything_is_played(
    scenario, tmp_path, monkeypatch, study, cause
):
    monkeypatch.setattr(result, "play_all", lambda *_: pytest.fail("a match was played"))
    path = scenario(MATCH, study)
    told = refusal(sim.run, path, out=tmp_path / "out")
    assert told.startswith(f"{path}: study 2: ")
    assert cause in told
    assert not (tmp_path / "out").exists()


def test_bad_files_and_arguments(scenario):
    path = scenario()
    assert "the key 'studies' is missing" in refusal(sim.run, path)
    assert f"Did you mean '{path}'?" in refusal(sim.run, path.with_suffix(""))
    assert refusal(sim.run, path, jobs=0).startswith("jobs must be")
    assert refusal(sim.run, None) == "scenario must be a path, not None"
    path.write_text('[[studies]]\na = "C:\\Users\\me\\gang.toml"')
    assert "Write a path with /" in refusal(sim.run, path)
