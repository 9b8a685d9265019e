"""The compiled entry point that draws gangs, and gives them in whichever forms are asked for."""

from typing import Any

import numpy as np

from sim.engine.dice import Dice
from sim.engine.jit import Entry, rule
from sim.engine.records import Array, array_of
from sim.errors import InputError
from sim.games.kungfu import state
from sim.games.kungfu.building import SOURCES
from sim.games.kungfu.building.assembly import assemble
from sim.games.kungfu.building.drafts import Draft, Shop, Start
from sim.games.kungfu.building.drawing import draw_gang

_GANGS_TRIED, _HASTY_TRIES = 40, 1000


@rule
def _count(shop: Shop, draft: Draft, bought: np.ndarray) -> None:
    for row in range(draft.length):
        line = draft.lines[row]
        shelf = shop.shelves[line.shelf]
        bought[shelf.first] += line.count
        for at in range(line.first_form):
            bought[line.picks[at]] += line.count
        bought[shelf.first + shelf.choices + 1] += line.count * (line.length - line.first_form)


@rule
def _list_pairs(draft: Draft, gang: int, pairs: np.ndarray, listed: int) -> int:
    for row in range(draft.length):
        line = draft.lines[row]
        for one in range(line.first_form):
            for other in range(one):
                a, b = line.picks[one], line.picks[other]
                if a != b:
                    pairs[listed, 0], pairs[listed, 1] = gang // 2, gang % 2
                    pairs[listed, 2], pairs[listed, 3] = min(a, b), max(a, b)
                    pairs[listed, 4] = line.count
                    listed += 1
    return listed


def _recruit(
    dice: Array[Dice],
    job: np.ndarray,
    shop: Array[Shop],
    starts: Array[Start],
    drafts: Array[Draft],
    packed: Array[state.Gang],
    bought: np.ndarray,
    pairs: np.ndarray,
) -> None:
    """`job` is the seed, the first gang's index and the number of gangs. An empty array is skipped.

    Gangs take turns at the `starts`, and at the `drafts` if there are too few to keep them all.
    """
    listed = 0
    for number in range(job[2]):
        start, draft = starts[(job[1] + number) % len(starts)], drafts[number % len(drafts)]
        draw_gang(dice[0], job[0], job[1] + number, shop[0], start, draft)
        if len(packed):
            packed[number] = start.gang
            assemble(shop[0], draft, packed[number])
        if len(bought):
            _count(shop[0], draft, bought[number])
        if len(pairs):
            listed = _list_pairs(draft, number, pairs, listed)


RECRUITER = Entry(_recruit, SOURCES)


def recruit(shop: Any, starts: Any, seed: int, start: int, stop: int, **wanted: Any) -> None:
    """Draw gangs `start` to `stop` - 1 into any of `drafts`, `packed`, `bought` and `pairs`."""
    unwanted = {
        "drafts": array_of(Draft, 1),
        "packed": array_of(state.Gang, 0),
        "bought": np.zeros((0, 0), np.int16),
        "pairs": np.zeros((0, 5), np.int32),
    }
    job = np.array([seed, start, stop - start])
    try:
        with np.errstate(over="ignore"):  # the dice rely on wrapping, if they run uncompiled
            RECRUITER.call(array_of(Dice, 1), job, shop, starts, *(unwanted | wanted).values())
    except ValueError:
        raise InputError(
            "no legal gang that spends its points can be drawn at these costs"
        ) from None


def try_out(shop: Any, starts: Any) -> None:
    """Fail now, and not in mid-study, if legal gangs are too rare to be drawn every time."""
    hasty = shop.copy()
    hasty["tries"] = _HASTY_TRIES
    recruit(hasty, starts, 0, 0, _GANGS_TRIED)
