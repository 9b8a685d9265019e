"""Drawing random squads that spend their points, in compiled code."""

from pathlib import Path
from typing import Annotated

import numpy as np

from sim.engine.dice import Dice, below, start_match
from sim.engine.jit import Entry, rule
from sim.engine.records import Array, Record
from sim.games.factions import SOURCES
from sim.games.factions.market.recruits import happens, recruit, weighted
from sim.games.factions.market.shelves import Shop
from sim.games.factions.sheets import Gang
from sim.games.factions.terms import MAX_CHARACTERS
from sim.games.factions.wares import PLACEBO, Basket, cost_of, fill
from sim.sources import Sources

_APART = 0x5BD1E995  # keeps the squads' dice apart from those of the matches
_TRIES, _TRIES_FOR_SLACK = 20_000, 500
_LEFT_OUT = ("ai", "board", "referee", "rules", *(x for x in SOURCES.uncompiled if x != "market"))
DRAWING = Sources(Path(__file__).parent.parent, _LEFT_OUT)


class Office(Record):
    dice: Dice
    basket: Basket
    gang: Gang
    placebos: Annotated[Array[int], MAX_CHARACTERS]


@rule
def _add_line(office: Office, shop: Shop, gang: Gang) -> int:
    """Of characters who are all alike. Their points."""
    dice, first = office.dice, gang.length
    gang.sheets[first] = shop.ordinary
    sheet = gang.sheets[first]
    if not recruit(dice, shop, sheet):
        return 0
    sheet.line = gang.sheets[first - 1].line + 1 if first else 0
    gang.length = min(first + weighted(dice, shop.weights.copies), MAX_CHARACTERS)
    placebo = happens(dice, shop.chances.placebo)
    for row in range(first, gang.length):
        gang.sheets[row] = sheet
        office.placebos[row] = placebo
    return (gang.length - first) * cost_of(shop.prices, office.basket, sheet)


@rule
def _draw_gang(office: Office, shop: Shop, gang: Gang, hosts: bool) -> int:
    """Its points. It is drawn anew until it spends all of a budget but a point, or later a few."""
    start, spent = shop.hosted.length if hosts else 0, 0
    for row in range(start):
        gang.sheets[row] = shop.hosted.sheets[row]
        office.placebos[row] = 0
        spent += cost_of(shop.prices, office.basket, gang.sheets[row])
    for attempt in range(_TRIES):
        budget = shop.least_budget + below(office.dice, 0, shop.most_budget - shop.least_budget + 1)
        enough, points, gang.length = budget - 1 - attempt // _TRIES_FOR_SLACK, spent, start
        while points < enough and gang.length < MAX_CHARACTERS:
            points += _add_line(office, shop, gang)
        if enough <= points <= shop.most_budget and 4 * points >= 3 * budget and gang.length:
            return points
    raise ValueError("no squad can be drawn")


@rule
def _list_pairs(shop: Shop, basket: Basket, gang: int, pairs: np.ndarray, listed: int) -> int:
    """Of the wares in the basket, but for the first, which is the character himself."""
    for later in range(1, basket.length):
        for earlier in range(1, later):
            one, other = basket.wares[earlier], basket.wares[later]
            if shop.types[one] == shop.types[other] and one != other:
                if listed < len(pairs):
                    pairs[listed, 0], pairs[listed, 1], pairs[listed, 2] = gang, one, other
                listed += 1
    return listed


def _recruit(
    offices: Array[Office],
    shops: Array[Shop],
    job: np.ndarray,
    gangs: Array[Gang],
    points: np.ndarray,
    bought: np.ndarray,
    pairs: np.ndarray,
) -> None:
    """`job` is the seed and the first squad's index, and gets the number of pairs.

    There is a squad for each of `points`. Any other array that is empty is skipped.
    """
    office, shop, listed = offices[0], shops[0], 0
    for number in range(len(points)):
        gang, basket = gangs[number] if len(gangs) else office.gang, office.basket
        start_match(office.dice, job[0] ^ _APART, job[1] + number)
        points[number] = _draw_gang(office, shop, gang, (job[1] + number) % 2 == 0)
        for row in range(gang.length):
            fill(shop.prices, basket, gang.sheets[row])
            if len(bought):
                bought[number, PLACEBO] += office.placebos[row]
                for at in range(basket.length):
                    bought[number, basket.wares[at]] += basket.numbers[at]
            if len(pairs):
                listed = _list_pairs(shop, basket, number, pairs, listed)
    job[2] = listed


RECRUITER = Entry(_recruit, DRAWING)
