"""Whatever is written, the answer is a gang or an InputError."""

import contextlib
import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sim
from sim.games import GAMES, get_game
from tests.rosters.shift import ROWS, loose
from tests.rosters.test_tables import SHORT, delimited
from tests.rosters.test_typed import KINDS

BITS = [
    *"()[]{}:;,|\t\n\n\n\"'-+*#=@./\\%$<>&x\u00d7\u2013\u2022\u00a0\u201c\u0663\u00b2\u00bd\u0130\0\x1f\u2028",
    *("0", "3", "49", "-1", "1e9", "9" * 30, "1,000", " x2", "3x ", "Q4+", "C9", "pts", " each"),
    *("Total", "Subtotal: ", "Name: ", "Traits: ", "Points: ", "Gang: ", "Type: ", "Profile: "),
    *("none", " and ", " with ", "//", "1. ", "Extras", "Shape-shift (", "Very ", "Skills: "),
    *("Moves: ", " (L2): ", "Initiative: ", "Trait files: ", "Weapons: ", "Body: ", "models"),
]


def scrambled(rng, texts, words):
    pieces = re.split(r"(\W)", rng.choice(texts)) if rng.random() < 0.8 else []
    for _ in range(rng.choice([1, 2, 4, 12])):
        at = rng.randrange(len(pieces) + 1)
        new = rng.choice(
            [[], [rng.choice(BITS)], [rng.choice(BITS)], [" ", rng.choice(words), " "]]
        )
        pieces[at : at + rng.choice([0, 0, 1, 3])] = new
    return "".join(pieces) + "\n\n"


def attempt(source, game):
    with contextlib.suppress(sim.InputError):
        gang = loose(source, game)
        assert gang.size >= 1
        assert str(gang).count("\n") == len(gang.lines)
        return gang
    return None


def seeds_of(game):
    stock = [sim.load_gang(name, game=game) for name in get_game(game).stock_gangs()]
    typed = ["\n".join(f"{x.count}x {x.name}" for x in gang.lines) for gang in stock]
    typed += ["\n".join(f"{x.name} ({x.description})" for x in gang.lines) for gang in stock[:2]]
    own = [*KINDS.values(), delimited(ROWS), delimited(SHORT, ";")] if game == "kungfu" else []
    return [*typed, *own, *(gang.as_csv() for gang in stock), stock[0].as_toml()]


@pytest.mark.parametrize("game", list(GAMES))
def test_scrambled_text(game):
    rng, texts = random.Random(game), seeds_of(game)
    words = sorted({x for text in texts for x in re.findall(r"[A-Z][\w-]+(?: [A-Z]\w+)*", text)})
    read = [
        attempt(scrambled(rng, texts, words), game)
        for _ in range(1500 if game == "kungfu" else 400)
    ]
    assert 0.03 < sum(map(bool, read)) / len(read) < 0.9  # it reaches both answers


KEYS = st.sampled_from(
    ["name", "profile", "count", "type", "q", "traits", "points", "models", "skills", "moves", 1]
)
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=4)
    | st.sampled_from(["Extra", "Detective", "Killer", "Dio", "Pistol", "Officer", "[", b"x"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=10,
)


@pytest.mark.parametrize("game", list(GAMES))
@settings(max_examples=150)
@given(value=VALUES, entry=st.dictionaries(KEYS, VALUES, max_size=3))
def test_any_python_value(game, value, entry):
    attempt(value, game)
    attempt([entry], game)
    attempt([["name", *entry], ["Li", *entry.values()]], game)


@pytest.mark.parametrize("suffix", [".toml", ".json", ".csv", ".txt", ".xlsx"])
@settings(max_examples=40)
@given(content=st.binary(max_size=40))
def test_any_bytes(tmp_path_factory, suffix, content):
    (path := tmp_path_factory.getbasetemp() / f"bytes{suffix}").write_bytes(content)
    assert attempt(path, "kungfu") is None
