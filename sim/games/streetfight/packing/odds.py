"""The AI's tables, worked out from the rulebook in force so that it adapts to any change."""

import functools
import math
from typing import Any

import numpy as np

from sim.games.streetfight.numbers import MOST_MOVEMENT_DICE, TABLED_DICE
from sim.games.streetfight.terms import FARTHEST, Blow, Cover, Fall, Gun, Location, Rapid, Wound

# Harm, as a share of putting a character out for good: by Wound, and the least for each Fall.
_WOUNDS = np.array([0.0, 0.0, 0.15, 0.4, 1.0, 1.0])
_FALLS = np.array([0.0, 0.4, 0.85])
_FALLS_ADD = 0.5  # of the wound, on top of that
_A_SPECIAL = 1.3  # hits


def pack_odds(book: Any) -> None:
    odds, rules, charts = book.odds, book.rules, book.charts
    lucky = _sixes(rules.lucky_shot_dice)[rules.lucky_shot_sixes :].sum()
    odds.hits = [lucky, *(dice / 6 for dice in range(1, TABLED_DICE))]
    odds.dry = [_dry(dice or int(rules.lucky_shot_dice)) for dice in range(TABLED_DICE)]
    cells = charts.hits.reshape(len(Location), 6)
    harm = _harm(cells["wound"], cells["fall"])
    odds.harm_at = harm.mean(axis=1)
    _pack_cover(book, harm)
    upright = _harm(cells["wound"], Fall.NONE)
    tough = [_shifted(upright, rating * book.skills.tough).mean() for rating in range(1, 8)]
    odds.softness = [1.0, *(np.array(tough) / max(harm.mean(), 1e-9))]
    for gun, cards in zip(Gun, charts.rapid_fire.reshape(len(Gun), -1), strict=True):
        cards = cards / max(cards[: Rapid.JAM + 1].sum(), 1)  # for each burst
        single = cards[Rapid.SUSTAINED_FIRE] * book.rulings.sustained_fire_hits_target
        odds.burst[gun] = 2 * cards[Rapid.MULTIPLE_HIT] + single + _A_SPECIAL * cards[Rapid.SPECIAL]
        odds.stoppage[gun] = cards[Rapid.OUT_OF_AMMO] + 2 * cards[Rapid.JAM]
        odds.sprays[gun] = cards[Rapid.SUSTAINED_FIRE]
    odds.blow = _blows(cells, harm)[charts.fighting["blows"]].mean(axis=1)
    odds.net_hits, odds.parried = _exchanges()
    odds.reach = _reach()


def _harm(wounds: Any, falls: Any) -> np.ndarray:
    wound = _WOUNDS[wounds]
    return np.asarray(np.clip(_FALLS[falls] + _FALLS_ADD * wound, wound, 1.0))


def _shifted(harm: np.ndarray, by: int) -> np.ndarray:
    return np.asarray(harm[:, np.clip(np.arange(6) + by, 0, 5)])


def _pack_cover(book: Any, harm: np.ndarray) -> None:
    pierces = book.rules.pierces_light_cover_on / 6
    through = pierces * _shifted(harm, book.rules.light_cover_effect).mean(axis=1)
    for cover in Cover:
        behind = {
            Cover.NONE: harm.mean(axis=1),
            Cover.SOFT: harm.mean(axis=1),
            Cover.LIGHT: through,
        }
        parts = book.charts.hidden[2 * cover] >> np.arange(len(Location)) & 1
        for ducked, hidden in enumerate((parts, True)):
            each = np.where(hidden, behind.get(cover, 0.0), harm.mean(axis=1))
            book.odds.harm[2 * cover + ducked] = max(each.mean(), 1e-9)


def _blows(cells: Any, harm: np.ndarray) -> np.ndarray:
    wounds = cells["wound"]
    worse = np.where(wounds == Wound.SERIOUS_WOUND, Wound.DEAD, wounds.clip(Wound.SERIOUS_WOUND))
    by_blow = {
        Blow.KNOCKED_DOWN: _FALLS[Fall.KNOCKED_DOWN],
        Blow.FLESH_WOUND: _WOUNDS[Wound.FLESH_WOUND],
        Blow.KNOCKED_OUT: _FALLS[Fall.KNOCKED_OUT],
        Blow.HEAD_WOUND: harm[Location.HEAD].mean(),
        Blow.HEAD_WOUND_AND_KNOCKED_OUT: _harm(wounds[Location.HEAD], Fall.KNOCKED_OUT).mean(),
        Blow.SHOT: harm.mean(),
        Blow.KNIFED: harm.mean(),
        Blow.TERRIBLE_WOUND: _harm(worse, cells["fall"]).mean(),
        Blow.DEAD: 1.0,
    }
    return np.array([by_blow[blow] for blow in Blow])


def _sixes(dice: int) -> np.ndarray:
    """The chance of each number of them."""
    dice = int(dice)
    return np.array([math.comb(dice, k) * 5 ** (dice - k) / 6**dice for k in range(dice + 1)])


@functools.cache
def _dry(dice: int) -> float:
    """The chance of more 1s than 6s."""
    level = sum(
        math.comb(dice, k) * math.comb(dice - k, k) * 4 ** (dice - 2 * k)
        for k in range(dice // 2 + 1)
    )
    return float((1 - level / 6**dice) / 2)


@functools.cache
def _exchanges() -> tuple[np.ndarray, np.ndarray]:
    """By attack and defence dice: the hits that get through, and the chance of being parried."""
    sixes = np.array([np.pad(_sixes(n), (0, TABLED_DICE - 1 - n)) for n in range(TABLED_DICE)])
    lead = np.subtract.outer(np.arange(TABLED_DICE), np.arange(TABLED_DICE))
    # Rounded, so that the last bits of a matrix product cannot differ between machines.
    net, parried = ((sixes @ x @ sixes.T).round(9).ravel() for x in (lead.clip(0), lead < 0))
    return net, parried


@functools.cache
def _reach() -> np.ndarray:
    rows, ways = [], np.array([1])
    for dice in range(MOST_MOVEMENT_DICE + 1):
        rows.append([ways[inches:].sum() / 6**dice for inches in range(FARTHEST + 1)])
        ways = np.convolve(ways, [0, 1, 1, 1, 1, 1, 1])
    return np.ravel(rows)
