import random
import zipfile

import pandas as pd
import pytest

import sim
from sim.games import GAMES, get_game
from tests.product.files import refusal
from tests.rosters.shift import loose

DEEP = "nested deeper than the limit of 20"


@pytest.mark.parametrize(
    ("name", "content", "limit"),
    [
        ("a.txt", "Tiger\n" * 400_000, "larger than the limit of 2 MB"),
        ("a.txt", "Tiger\n" * 5_000, "limit of 5,000 lines"),
        ("a.txt", "Tiger\n" * 501, "limit of 500 lines of models"),
        ("a.txt", "Tiger " * 200, "line 1: it is longer than the limit of 1,000 characters"),
        ("a.csv", "Name,Qty\n" + ",\n" * 10_000, "limit of 10,000 rows"),
        ("a.csv", "Name,Qty\n" + ("," * 150 + "\n") * 1_500, "200,000 cells"),
        ("a.csv", "Name,Qty," + "x," * 200 + "\nTiger,1", "limit of 200 columns"),
        ("a.csv", "Type,Traits\nExtra," + "Big;" * 201, "limit of 200 items"),
        ("a.csv", "Type,Traits\nExtra," + "x" * 40_000, "limit of 32,767 characters"),
        ("a.csv", "Type,Name\nExtra," + "x" * 101, "at most 100 characters"),
        ("a.txt", ("Tiger " * 100 + "\n") * 100, "limit of 50,000 typed characters"),
        ("a.txt", "".join(f"Tiger {n}th\n" for n in range(300)), "line 203: there are too many"),
        ("a.toml", "a = [" + "1," * 10_000 + "]", "limit of 10,000 values"),
        ("a.json", "[" * 30 + "]" * 30, DEEP),
        ("a.json", "[" * 100_000, DEEP),
        ("a.json", '[{"count": 1, "count": 2}]', "the key 'count' is given twice"),
        ("a.json", '[{"type": "Extra", "name": "\\ud800"}]', "control code"),
        ("a.toml", "a = " + "[" * 100_000, DEEP),
        ("a.toml", "a." * 500_000 + "a = 1", DEEP),
        ("a.toml", "a = 0x" + "f" * 10_000, "over 19 digits"),
        ("a.toml", "a = " + "9" * 10_000, "a number is too long"),
        ("a.toml", "models = [{ type = 'Extra', traits = [" + "'Big'," * 201 + "] }]", "200 items"),
        ("a.xlsx", "Name,Qty", "cannot be read as a workbook"),
    ],
    ids=lambda value: value[:12],
)
def test_past_a_limit_a_file_is_refused(saved, name, content, limit):
    assert limit in refusal(loose, saved(content, name))


def test_a_workbook_that_unpacks_to_too_much(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * 31_000_000)
    assert "limit of 30 MB" in refusal(sim.load_gang, tmp_path / "a.xlsx")


def test_python_values_past_a_limit():
    ring = {"rules": {}}
    ring["rules"] = ring
    assert DEEP in refusal(sim.load_gang, ring)
    assert DEEP in refusal(sim.load_gang, "police", settings=ring)
    assert "200,000 cells" in refusal(sim.load_gang, pd.DataFrame({"name": ["Tiger"] * 200_001}))


@pytest.mark.parametrize("reader", [sim.run, sim.load_patch, sim.load_policy])
def test_the_other_files_have_the_same_limits(saved, reader):
    assert "limit of 2 MB" in refusal(reader, saved("#" * 2_000_001, "big.toml"))
    assert DEEP in refusal(reader, saved("a." * 50 + "a = 1", "deep.toml"))


def test_the_other_files_may_be_pasted_too(saved):
    path = saved(
        "about =\u00a0\u201cCaf\u00e9\u201d\r\npoints = 300\r\n".encode("cp1252"), "a.toml"
    )
    assert sim.load_patch(path) == sim.Patch("kungfu", {"points": 300}, "Caf\u00e9")


@pytest.mark.parametrize(
    ("game", "model", "most"),
    [
        ("kungfu", "Zombie", 30),
        ("streetfight", "Gunslinger", 24),
        ("factions", "Officer", 16),
    ],
)
def test_a_side_plays_at_its_most_models_and_is_refused_past_them(game, model, most):
    full = loose([model] * most, game)
    allowed = {"allow_illegal": True} if game == "kungfu" else {}
    assert sim.match(full, full, game=game, n=2, settings=allowed, progress=False).summary.n[0] == 2
    for over in ([model] * (most + 1), {model: most + 1}, [full, loose({model: 1}, game)]):
        assert str(most) in refusal(loose, over, game)


@pytest.mark.parametrize("name", list(GAMES))
def test_every_number_has_limits_and_plays_at_them(name):
    game = get_game(name)
    known = game.settings()
    numbers = [k for k, x in known.items() if type(x.default) in (int, float) and not x.read]
    for setting in numbers:
        least, most = known[setting].limits
        for value in (least - 1, most + 1, float("nan"), "many", True):
            refusal(known[setting].parse, value)
    # Prices only make gangs illegal, a search is slow, and a weapon's ranges must stay in order.
    unplayed = ("costs", "limits", "a.", "b.", "weights.search", "weapons")
    played = [name for name in numbers if not name.startswith(unplayed)]
    allowed, matches = {"allow_illegal": True} if "allow_illegal" in known else {}, 0
    for seed in range(25):
        rng = random.Random(seed)
        extremes = {k: rng.choice(known[k].limits) for k in rng.sample(played, 10)}
        try:
            result = sim.match(
                *game.benchmark, game=name, n=2, settings=extremes | allowed, progress=False
            )
        except sim.InputError:  # numbers that contradict each other
            continue
        matches += len(result.matches)
    assert matches >= 20
