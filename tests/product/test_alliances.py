"""Several gangs on one side."""

import re

import pytest

import sim
from tests.product.files import HERO, extras, refusal, toml

ALLIES = ["police", "ninja"]


def play(a, b="triads+yakuza", **settings):
    return sim.match(a, b, n=6, settings=settings, progress=False)


def test_every_way_to_name_a_side_plays_the_same_matches():
    expected = play(ALLIES, ["triads", "yakuza"])
    assert list(expected.summary.loc[0, ["a", "b"]]) == ["Police + Ninja", "Triads + Yakuza"]
    loaded = [sim.load_gang(ALLIES), [sim.load_gang("police"), "ninja"]]
    for side in (tuple(ALLIES), "police+ninja", "Police + Ninja", ["police+ninja"], *loaded):
        assert play(side).matches.equals(expected.matches)


def test_a_side_is_the_sum_of_its_gangs():
    side, (police, ninja) = sim.load_gang("police+ninja"), map(sim.load_gang, ALLIES)
    assert (side.points, side.size) == (police.points + ninja.points, police.size + ninja.size)
    assert side.allies == (police, ninja)
    assert sim.load_gang(["police"]) == police


def test_a_loaded_side_can_take_another_ally(gang_file):
    few = gang_file(HERO, extras(5), name="Few")
    assert sim.load_gang([sim.load_gang([few, few]), few]).name == "Few + Few 2 + Few 3"


def test_the_same_gang_twice_is_told_apart():
    result = play("police+police", "police+police")
    assert not result.models.duplicated(["gang", "name"]).any()
    story = result.replay(0).text
    for side in "ab":
        assert f"Detective (Police) [{side}]" in story
        assert f"Detective (Police 2) [{side}]" in story


def test_a_file_with_a_plus_in_its_name_is_one_gang(gang_file, tmp_path, monkeypatch):
    gang_file(HERO, extras(5), name="Mine").rename(tmp_path / "police+me.toml")
    study = {"kind": "match", "a": "police+me.toml", "b": ["police+me.toml", "ninja"], "n": 1}
    (tmp_path / "scenario.toml").write_text(toml({}, "studies", [study]))
    summary = sim.run(tmp_path / "scenario.toml")[0].summary
    assert list(summary.loc[0, ["a", "b"]]) == ["Mine", "Mine + Ninja"]
    monkeypatch.chdir(tmp_path)
    assert sim.load_gang("police+me.toml").name == "Mine"


def test_each_gang_of_a_scenarios_side_is_found_beside_it(gang_file, tmp_path):
    mine = gang_file(HERO, extras(5), name="Mine").name
    study = {"kind": "round_robin", "gangs": [f"{mine}+ninja", ["police", mine], "triads"], "n": 1}
    (tmp_path / "scenario.toml").write_text(toml({}, "studies", [study]))
    gangs = sim.run(tmp_path / "scenario.toml")[0].summary["gang"]
    assert set(gangs) == {"Mine + Ninja", "Police + Mine", "Triads"}


def test_a_round_robin_of_sides_can_be_replayed():
    result = sim.round_robin([ALLIES, "triads+yakuza", "cyborgs"], n=2, progress=False)
    row = result.matches.iloc[3]
    assert (row.a, row.b) == ("Police + Ninja", "Cyborgs")
    assert result.replay(3) == sim.replay(ALLIES, "cyborgs", index=row.match)


def test_more_than_two_gangs_play_on_the_large_table():
    def table(a):
        return re.search(r"The table is (\d+)", sim.replay(a, "triads").text)[1]

    assert (table("police"), table(ALLIES)) == ("90", "120")


def test_an_allys_warning_names_it(gang_file):
    result = play(["police", gang_file(HERO, extras(1), name="Pair")], allow_illegal=True)
    assert result.warnings[0].startswith("Police + Pair: Pair: illegal, but allowed")


@pytest.mark.parametrize(
    ("side", "cause"),
    [
        ([], "this list is empty"),
        ("police+", "a + needs a gang on each side"),
        ("police++ninja", "a + needs a gang on each side"),
        ("police+ninj", "Did you mean 'ninja'?"),
        (
            ["police", 3],
            "a gang is a stock name, a path, a table, a list of models or a loaded gang, not 3",
        ),
        ([ALLIES], "a gang is a stock name"),
        ("police+triads+yakuza", "Police + Triads + Yakuza: the side has 37 models"),
        (["ninja"] * 5, "a side has 5 gangs, and may have 4 at most"),
    ],
)
def test_a_bad_side_is_refused(side, cause):
    assert cause in refusal(sim.load_gang, side)
    assert cause in refusal(play, side)
