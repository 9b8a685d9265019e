import pytest

import sim
from sim.running.runner import Runner
from sim.scenario import plan_replay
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
        (
            MATCH | {"a": ["police", 3]},
            "a gang is a stock name, a path, a table, a list of models or a loaded gang, not 3",
        ),
        (MATCH | {"battles": 3}, "unknown key 'battles'"),
        (MATCH | {"kind": "campaign", "battles": 1}, "battles must be from 2"),
        ({"kind": "round_robin", "gangs": ["police"]}, "takes 2 to"),
        (MATCH | {"settings.policy": "gone.toml"}, "gone.toml: there is no such file"),
        (MATCH | {"settings.forbid": "pistl"}, "Did you mean 'Pistol'?"),
        ({"kind": "policy_match", "b": "randon"}, "Did you mean 'random'?"),
        ({"kind": "restrict", "forbid": ["pistl"]}, "Did you mean 'Pistol'?"),
        ({"kind": "tune", "weights": ["nonsense"]}, "unknown weight 'nonsense'"),
    ],
)
def test_a_bad_study_stops_the_file_before_anything_is_played(
    scenario, tmp_path, monkeypatch, study, cause
):
    monkeypatch.setattr(Runner, "play", lambda *_: pytest.fail("a match was played"))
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


def test_a_policy_file_is_found_beside_the_scenario(scenario, tmp_path):
    sim.load_policy("random").save(tmp_path / "policies" / "mine.toml")
    duel = {"kind": "policy-match", "a": "policies/mine.toml", "b": "balanced", "gangs": "ninja"}
    first, second = sim.run(
        scenario(MATCH | {"settings.a.policy": "policies/mine.toml"}, duel, n=5)
    )
    expected = sim.match("police", "triads", n=5, settings={"a.policy": "random"})
    assert first.matches.equals(expected.matches)
    assert second.matches.equals(sim.policy_match("random", "balanced", gangs="ninja", n=5).matches)


def test_a_tuned_policy_is_written_beside_the_report_and_replaces_nothing(scenario, tmp_path):
    study = {"kind": "tune", "gangs": ["police"], "n": 200, "settings.plot": "fight"}
    path, out = scenario(study, seed=3), tmp_path / "out"
    (result,) = sim.run(path, out=out)
    expected = sim.tune(gangs=["police"], n=200, seed=3, settings={"plot": "fight"}).policy
    assert sim.load_policy(out / "balanced-tuned.toml") == result.policy == expected
    assert "Tuning balanced by self-play" in (out / "report.html").read_text(encoding="utf-8")
    (out / "balanced-tuned.toml").write_text("edited")
    assert sim.run(path, out=out)[0].file == out / "balanced-tuned-2.toml"
    assert (out / "balanced-tuned.toml").read_text() == "edited"


@pytest.mark.parametrize(
    "study",
    [
        MATCH,
        MATCH | {"kind": "campaign", "battles": 2},
        {"kind": "round_robin", "gangs": ["yakuza", "police", "triads"]},
        {"kind": "policy_match", "gangs": ["yakuza", "police"]},
        {"kind": "restrict", "gangs": ["ninja", "police"], "forbid": ["chi", "Handcuffs"]},
    ],
    ids=lambda study: study["kind"],
)
def test_any_row_is_replayed_without_playing_the_run(scenario, monkeypatch, study):
    path = scenario(MATCH | {"seed": 1}, study, n=2, seed=5)
    played = sim.run(path, jobs=1)[1]
    monkeypatch.setattr(Runner, "play", lambda *_: pytest.fail("the run was played"))
    for row in range(len(played.matches)):
        assert plan_replay(path, 2, row)(False) == played.replay(row)
    assert "row must be from 0" in refusal(plan_replay, path, 2, len(played.matches))


def test_a_replay_needs_a_study_with_matches(scenario):
    path = scenario(MATCH, {"kind": "tune"})
    assert "has 2 studies" in refusal(plan_replay, path, None, 0)
    assert "study must be from 1 to 2" in refusal(plan_replay, path, 0, 0)
    assert "keeps no matches" in refusal(plan_replay, path, 2, 0)
