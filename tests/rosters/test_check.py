import json

import pytest

import sim
from sim.games import GAMES, get_game
from tests.rosters.shift import assert_is_the_shift
from tests.rosters.test_typed import KINDS


@pytest.fixture
def check(command, saved):
    return lambda text, options="": command(f"check {saved(text).name} {options}")


def test_it_echoes_the_gang_with_its_costs(check):
    status, out, err = check(KINDS["list"])
    assert (status, err) == (0, "")
    assert out.startswith("Shift: 13 models, 390 points\n")
    assert "Extra 15, Pistol +3, Grenade +5, Stealth +3 = 26; 3 x 26 = 78\n" in out
    assert "Extra 15, Animal -2, Long Move +7 = 20; 2 x 20 = 40\n" in out


def test_it_lists_every_problem_at_once_beside_what_it_understood(check):
    text = (
        "Detective - 80 pts\nBeet Cop x6\nLi (Xtra): Pistl\nWu (Extra): Big, Huge\nTiger\nTotal 9"
    )
    status, out, err = check(text)
    assert (status, out) == (2, "")
    assert [line.split()[2] for line in err.splitlines() if " points  " in line] == [
        "Detective",
        "Wu",
        "Tiger",
    ]
    for told in (
        "Warning: line 1 (Detective): the file says 80 points, but it costs 82",
        "error: gang.txt: line 2: unknown profile 'Beet Cop'. Did you mean 'Beat Cop'?",
        "error: gang.txt: line 3: unknown trait 'Pistl'. Did you mean 'Pistol'?",
        "error: gang.txt: line 3: unknown type 'Xtra'. Did you mean 'Extra'?",
        "error: gang.txt: line 4 (Wu): no model can have both Big and Huge",
    ):
        assert told in err
    assert "the gang has" not in err  # which is not known, with two lines unread


def test_an_illegal_gang_is_shown_at_the_prices_in_force(check):
    status, out, err = check(KINDS["list"], "--set costs.extra.pistol=9")
    assert (status, out) == (2, "")
    assert f"13 models, {390 + 9 * 6} points" in err
    assert "over the limit of 400" in err


@pytest.mark.parametrize("name", ["copy.toml", "copy.csv"])
def test_it_writes_the_gang_back(check, tmp_path, name):
    assert check(KINDS["blog"], f"--out {name}")[0] == 0
    assert_is_the_shift(sim.load_gang(tmp_path / name))
    assert "exists already" in check(KINDS["blog"], f"--out {name}")[2]
    assert check(KINDS["blog"], f"--out {name} --overwrite")[0] == 0


@pytest.mark.parametrize("game", list(GAMES))
def test_the_costs_add_up_to_the_points(command, game):
    for stock in get_game(game).stock_gangs():
        for row in json.loads(command(f"check {stock} --game {game} --json")[1]):
            assert sum(item["points"] for item in row["costs"]) == pytest.approx(row["points"])
            rounding = [item["points"] for item in row["costs"] if item["item"] == "rounding"]
            assert all(abs(points) <= 0.5 for points in rounding)


def test_a_profile_that_is_printed_at_another_cost_says_so(command):
    out = command("check Senior_Student --set allow_illegal=true")[1]
    assert "Extra 15, Throwing Stars +3, to the book's printed cost +5 = 23" in out
