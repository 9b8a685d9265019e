"""The claims of Fight! that pool many pairings. Run it with `python scenarios/fight_claims.py`."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import Any

import numpy as np
import pandas as pd

import sim

SAMPLES = "dio fenghuang hideki kai lexi raspberry shal shine the-wren vinsfeld"
HOUSE_3 = "house-grappler-3 house-rushdown-3 house-zoner-3"
HOUSE_5 = "house-bruiser-5 house-counter-5 house-trickster-5"
LEVELS = {1: SAMPLES.split(), 3: HOUSE_3.split(), 5: HOUSE_5.split()}
PROFILES = sim.catalog("profiles", game="fight").set_index("name")
PROFILES.index = PROFILES.index.str.lower().str.replace(" ", "-")
SKILLS = ("defense", "evasion", "tactics")
LISTS = 5  # longer move lists that are drawn for each Fighter
REPLAYS = 500  # of each Fighter, to count his Combos in


def mean_of(values: Sequence[float]) -> str:
    """With its 95% interval. The gangs are given, so this covers only the luck of the dice."""
    mean, half = np.mean(values), 1.96 * np.std(values) / len(values) ** 0.5
    return f"{mean:.1%} ({max(mean - half, 0):.1%} to {mean + half:.1%})"


def as_settings(edits: dict[str, Any]) -> dict[str, Any]:
    return {f"a.models.1.{key}": value for key, value in edits.items()}


def mirror(name: str, seed: int, edits: dict[str, Any], n: int = 2000, **settings: Any) -> Any:
    """The result of an edited Fighter against himself as he is written."""
    settings |= as_settings(edits)
    return sim.match(name, name, game="fight", n=n, seed=seed, settings=settings, progress=False)


def scores(result: Any) -> list[float]:
    return [{"a": 1.0, "draw": 0.5, "b": 0.0}[winner] for winner in result.matches["winner"]]


def spirit_left() -> None:
    print("Fighting Spirit left as a mirror match ends, and how often that is a tenth or less")
    for level, names in LEVELS.items():
        left = [
            spirit / PROFILES.loc[name, "fighting_spirit"]
            for seed, name in enumerate(names)
            for spirit in mirror(name, seed, {}).matches["spirit_of_a"]
        ]
        print(f"  Power Level {level}: {mean_of(left)}, {mean_of([x <= 0.1 for x in left])}")


def defences() -> None:
    print("The samples with other Defense, Evasion and Tactics, against themselves as printed")
    alone = [tuple(level * (x == y) for y in SKILLS) for x in SKILLS for level in (1, 2, 3, 4)]
    pairs = [tuple(level * (x != y) for y in SKILLS) for level in (2, 3) for x in SKILLS[::-1]]
    for levels in [(0, 0, 0), *alone, *pairs]:
        edits = dict(zip(SKILLS, levels, strict=True))
        played = (mirror(x, seed, edits, allow_illegal=True) for seed, x in enumerate(LEVELS[1]))
        print(f"  {levels}: {mean_of([score for result in played for score in scores(result)])}")


def is_legal(name: str, **edits: Any) -> bool:
    try:
        sim.load_gang(name, game="fight", settings=as_settings(edits))
    except sim.InputError:
        return False
    return True


def longer_list(name: str, rng: Random) -> dict[str, Any]:
    """Generic moves, as many as his extra Fighting Spirit would have bought."""
    purse = int(re.findall(r"Fighting Spirit \+(\d+)", str(sim.load_gang(name, game="fight")))[0])
    known, added = PROFILES.loc[name, "moves"].split("; "), []
    moves = sim.catalog("moves", game="fight").to_dict("records")
    for move in rng.sample(moves, len(moves)):
        more, left = [*added, move["name"]], purse - move["move_points"]
        if move["name"] not in known and is_legal(name, add=more, extra_fighting_spirit=left):
            added, purse = more, left
    return {"add": added, "extra_fighting_spirit": purse}


def move_lists() -> None:
    print(f"A short move list against {LISTS} longer ones: all of them, and the best")
    for name in LEVELS[3] + LEVELS[5]:
        lists = [longer_list(name, Random(seed)) for seed in range(LISTS)]
        played = [[1 - x for x in scores(mirror(name, *each))] for each in enumerate(lists)]
        best = lists[int(np.argmin(np.mean(played, axis=1)))]
        again = [1 - x for x in scores(mirror(name, LISTS, best))]  # on fresh dice
        print(f"  {name}: {mean_of(np.ravel(played))}, {mean_of(again)} ({best['add']})")


def attacks_in(events: pd.DataFrame) -> Iterator[tuple[int, float]]:
    """The number of moves in each that side a declares, and the share of Life Bar that it takes."""
    life_bar = events.loc[events["kind"] == "enters", "amount"].iloc[0]
    told = events[events["kind"].isin(["declares", "hit"])]
    for event, after in pairwise([*told.itertuples(), None]):
        if event.kind == "declares" and event.who_side == "a":
            hits = after is not None and after.kind == "hit" and after.whom_side == "b"
            yield event.amount, after.amount / life_bar if hits else 0


def combos() -> None:
    print("The Life Bar that a match's first Combo to hit takes, and attacks of 3 moves or more")
    for name in (name for names in LEVELS.values() for name in names):
        if (skill := PROFILES.loc[name, "combo"]) < 2:
            continue
        result, firsts, long = mirror(name, 1, {}, n=REPLAYS), [], []
        for row in result.matches.index:
            attacks = list(attacks_in(result.replay(row).events))
            firsts += [taken for moves, taken in attacks if moves > 1 and taken][:1]
            long += [np.mean([moves >= 3 for moves, _ in attacks])] if attacks else []
        print(f"  {name}, Combo {skill}: {mean_of(firsts)}, {mean_of(long)}")


spirit_left()
defences()
move_lists()
combos()
