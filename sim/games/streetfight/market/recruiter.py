"""Drawing random gangs that spend their points, in compiled code."""

from pathlib import Path
from typing import Annotated

import numpy as np

from sim.engine.bitsets import holds
from sim.engine.dice import Dice, any_of, below, start_match
from sim.engine.jit import Entry, rule
from sim.engine.records import Array, Record
from sim.games.streetfight.sheets import (
    WARES,
    Basket,
    Gang,
    Prices,
    Sheet,
    cost_of,
    fill,
    rating_in,
)
from sim.games.streetfight.terms import (
    AUTOMATICS,
    BLADES,
    LONG_GUNS,
    MAX_CHARACTERS,
    RANKS,
    Gun,
    Skill,
    Special,
    Weapon,
)
from sim.sources import Sources

NO_GUN = len(Gun)  # its place among the guns' weights
_SPECIALS = len(Special)
_APART = 0x5BD1E995  # keeps the gangs' dice apart from those of the matches
_TRIES, _TRIES_FOR_SLACK = 20_000, 500


class Chances(Record):
    second_gun: int
    special: int
    hand_weapon: int
    shield: int
    doubled: int
    placebo: int


class Shop(Record):
    prices: Prices
    least_budget: int
    most_budget: int
    classes: Annotated[Array[int], RANKS]  # running totals of the weights
    guns: Annotated[Array[int], NO_GUN + 1]
    fewest_skills: Annotated[Array[int], RANKS]
    most_skills: Annotated[Array[int], RANKS]
    skill_limit: int
    skills: int  # the sets of those on sale, and of those that may be doubled
    doubles: int
    chances: Chances
    hosted: Gang  # what every even gang starts with


class Office(Record):
    dice: Dice
    basket: Basket
    blank: Sheet
    gang: Gang


@rule
def _happens(dice: Dice, chance: int) -> bool:
    return below(dice, 0, 100) < chance


@rule
def _weighted(dice: Dice, totals: Array[int], choices: int) -> int:
    """One of the first so many."""
    place, choice = below(dice, 0, totals[choices - 1]), 0
    while place >= totals[choice]:
        choice += 1
    return choice


@rule
def _add_gun(dice: Dice, shop: Shop, sheet: Sheet, gun: int) -> None:
    firearm = sheet.guns[sheet.gun_count]
    firearm.gun = gun
    if holds(AUTOMATICS, gun) and _happens(dice, shop.chances.special):
        firearm.special = 1 + below(dice, 0, _SPECIALS - 1)
    sheet.gun_count += 1


@rule
def _arm(dice: Dice, shop: Shop, sheet: Sheet) -> None:
    gun = _weighted(dice, shop.guns, NO_GUN + 1)
    long = holds(LONG_GUNS, gun)
    if gun != NO_GUN:
        second = Gun.PISTOL if long else _weighted(dice, shop.guns, Gun.RIFLE)
        paired = _happens(dice, shop.chances.second_gun)
        _add_gun(dice, shop, sheet, max(gun, second) if paired else gun)
        if paired:
            _add_gun(dice, shop, sheet, min(gun, second))
    if sheet.gun_count == 2 and sheet.guns[0].gun == sheet.guns[1].gun:
        one, other = sheet.guns[0].special, sheet.guns[1].special  # in a gang file's order
        sheet.guns[0].special, sheet.guns[1].special = max(one, other), min(one, other)
    if gun == NO_GUN or _happens(dice, shop.chances.hand_weapon):
        sheet.weapon = 1 + below(dice, 0, Weapon.PISTOL - 1)
    sheet.shield = not long and sheet.gun_count < 2 and _happens(dice, shop.chances.shield)


@rule
def _teach(dice: Dice, shop: Shop, sheet: Sheet) -> None:
    """Only skills that he can use."""
    fewest, most = shop.fewest_skills[sheet.rank], shop.most_skills[sheet.rank]
    open_skills, room = shop.skills, shop.skill_limit
    if sheet.gun_count < 2 or holds(LONG_GUNS, sheet.guns[0].gun):
        open_skills &= ~(1 << Skill.AMBIDEXTROUS)
    if not holds(BLADES, sheet.weapon):
        open_skills &= ~(1 << Skill.KNIFEMAN)
    if not sheet.gun_count:
        open_skills &= ~(1 << Skill.CRACK_SHOT | 1 << Skill.DEADEYE)
    for _ in range(fewest + below(dice, 0, most - fewest + 1)):
        skill = any_of(dice, 0, open_skills)
        if skill >= 0 and room:
            twice = room > 1 and holds(shop.doubles, skill) and _happens(dice, shop.chances.doubled)
            sheet.skills += (2 if twice else 1) << 2 * skill
            room -= rating_in(sheet.skills, skill)
            open_skills &= ~(1 << skill)


@rule
def _draw_gang(office: Office, shop: Shop, gang: Gang, hosts: bool) -> int:
    """Its points. It is drawn anew until it spends all of a budget but a point, or later a few."""
    dice, start, spent = office.dice, shop.hosted.length if hosts else 0, 0
    for row in range(start):
        gang.sheets[row] = shop.hosted.sheets[row]
        spent += cost_of(shop.prices, office.basket, gang.sheets[row])
    for attempt in range(_TRIES):
        budget = shop.least_budget + below(dice, 0, shop.most_budget - shop.least_budget + 1)
        enough, points, gang.length = budget - 1 - attempt // _TRIES_FOR_SLACK, spent, start
        while points < enough and gang.length < MAX_CHARACTERS:
            gang.sheets[gang.length] = office.blank
            sheet = gang.sheets[gang.length]
            sheet.line = gang.length - max(start - 1, 0)
            sheet.rank = _weighted(dice, shop.classes, RANKS)
            _arm(dice, shop, sheet)
            _teach(dice, shop, sheet)
            sheet.placebo = _happens(dice, shop.chances.placebo)
            points += cost_of(shop.prices, office.basket, sheet)
            gang.length += 1
        if enough <= points <= budget and gang.length > start and 4 * points >= 3 * budget:
            return points
    raise ValueError("no gang can be drawn")


@rule
def _list_pairs(office: Office, rank: int, gang: int, pairs: np.ndarray, listed: int) -> int:
    """Of the wares in the basket, but for the first, which is the character himself."""
    wares = office.basket.wares
    for later in range(1, office.basket.length):
        for earlier in range(1, later):
            one, other = rank * WARES + wares[earlier], rank * WARES + wares[later]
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
    """`job` is the seed and the first gang's index, and gets the number of pairs.

    There is a gang for each of `points`. Any other array that is empty is skipped.
    """
    office, listed = offices[0], 0
    for number in range(len(points)):
        gang = gangs[number] if len(gangs) else office.gang
        start_match(office.dice, job[0] ^ _APART, job[1] + number)
        points[number] = _draw_gang(office, shops[0], gang, (job[1] + number) % 2 == 0)
        for row in range(gang.length):
            sheet = gang.sheets[row]
            fill(office.basket, sheet)
            for at in range(office.basket.length if len(bought) else 0):
                bought[number, sheet.rank * WARES + office.basket.wares[at]] += 1
            listed = _list_pairs(office, sheet.rank, number, pairs, listed)
    job[2] = listed


RECRUITER = Entry(_recruit, Sources(Path(__file__).parent.parent))
