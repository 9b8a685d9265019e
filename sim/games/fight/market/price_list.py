"""The items that are priced at one Power Level, and how many of each a Fighter has."""

import itertools
from collections import Counter
from collections.abc import Iterator, Mapping

import numpy as np

from sim.games.fight import book
from sim.games.fight.book import Entry, entries, table
from sim.games.fight.building import budgets
from sim.games.fight.building.fighters import (
    BASIC_QUALITIES,
    COMBAT_SKILLS,
    FIGHTER,
    FIGHTING_SPIRIT_FOR_A_SLOT,
    Bonuses,
    Fighter,
    SpecialMove,
)
from sim.games.fight.building.parts import Part
from sim.games.fight.building.prices import NEGATIVE_BASIC, cost_setting, skill_setting
from sim.games.fight.market.moves import PLACEBO_ELEMENT, fixed_cost
from sim.games.fight.market.recruiter import PLACEBO_QUALITY, PLACEBO_SKILL
from sim.games.fight.market.shelves import OF_MOVES, drawn_entries, forms_of_entry, why_undrawn
from sim.games.market import PLACEBO, Currency, Exchange, Item, Tariff

MOVE = "Move"
ELEMENT, SKILL_POINT, SLOT, MOVE_POINT = "Element", "skill point", "Quality slot", "Move Point"
BASIC_POINT, BONUS, SPIRIT = "Basic Quality point", "Combat Bonus", "Fighting Spirit"
BELOW_ZERO = "Basic Quality of -1"
SPENT = ("move_points_of_a", "move_points_of_b")
_STEP = 0.5  # the book has half Elements
_DEAREST = {ELEMENT: 6, SKILL_POINT: 4, SLOT: 4}  # or no Fighter of Power Level 1 could have it
_BEST_PAID = 6  # for a flaw, in any currency
# A dear Element fits only a move of high level or with grave Liabilities, which is seldom used.
_ELEMENT_STRIDE = 0.5
_LEVELS = {False: range(2, 7), True: range(5, 9)}  # of Special Moves, and of Super Moves
_PLACEBOS = {PLACEBO_ELEMENT: ELEMENT, PLACEBO_SKILL: SKILL_POINT, PLACEBO_QUALITY: SLOT}


class PriceList:
    def __init__(self, novice: Fighter) -> None:
        """`novice` has only the Power Level and the prices."""
        self._novice, self._has_supers = novice, bool(novice.chart.super_moves)
        self._entries = drawn_entries(novice.power_level, self._has_supers)
        keyed = dict(self._keyed_items())
        self.items = tuple(keyed.values())
        self._places = {key: place for place, key in enumerate(keyed)}
        self.entries = {self._places[entry.name]: entry for entry in self._entries}

    def _keyed_items(self) -> Iterator[tuple[str, Item]]:
        prices = self._novice.prices
        for entry in self._entries:
            holder, currency = (MOVE, ELEMENT) if entry.kind in OF_MOVES else (FIGHTER, SLOT)
            cost, setting = prices.cost(entry) + _beyond_its_setting(entry), cost_setting(entry)
            optional = entry.name in table("market")["optional"]
            yield entry.name, Item(entry.name, holder, "trait", cost, setting, optional, currency)
            for part in forms_of_entry(entry, self._has_supers):
                for name, extra in _paid_options(part):
                    yield name, Item(name, MOVE, "option", extra, None, currency=ELEMENT)
        for is_super in (False, True)[: 1 + self._has_supers]:
            for name in (_sort_of(is_super, level) for level in _LEVELS[is_super]):
                yield name, Item(name, MOVE, "base", None, None, currency=ELEMENT)
        refund = prices.negative_basic
        yield BELOW_ZERO, Item(BELOW_ZERO, FIGHTER, "stat", refund, NEGATIVE_BASIC, currency=SLOT)
        for name in COMBAT_SKILLS:
            cost, setting = prices.skill_cost(name), skill_setting(name)
            yield name, Item(name, FIGHTER, "stat", cost, setting, True, SKILL_POINT)
        stats = [(SPIRIT, 1 / FIGHTING_SPIRIT_FOR_A_SLOT, SKILL_POINT)]
        stats += [(name.title(), 1, BASIC_POINT) for name in BASIC_QUALITIES]
        if self._novice.chart.combat_bonuses:
            stats += [(f"{name.title()} Bonus", 1, BONUS) for name in Bonuses._fields]
        for name, cost, currency in stats:
            yield name, Item(name, FIGHTER, "stat", cost, None, currency=currency)
        for name, currency in _PLACEBOS.items():
            cost = prices.cost(entries()[name]) if name in entries() else 1
            holder = MOVE if currency == ELEMENT else FIGHTER
            yield (
                name,
                Item(f"{PLACEBO} {currency}", holder, "placebo", cost, None, False, currency),
            )

    @property
    def tariff(self) -> Tariff:
        level, has_bonuses = self._novice.power_level, bool(self._novice.chart.combat_bonuses)
        later = budgets.later_move_points(self._novice) > 0
        currencies = [
            Currency(ELEMENT, _STEP, pegged_to=MOVE_POINT, stride=_ELEMENT_STRIDE),
            Currency(SKILL_POINT, _STEP / 2),
            Currency(SLOT, _STEP, pegged_to=SKILL_POINT),
            Currency(MOVE_POINT, buys=MOVE, spent=SPENT),
            Currency(BASIC_POINT),
        ]
        exchanges = [
            Exchange(SLOT, SPIRIT, FIGHTING_SPIRIT_FOR_A_SLOT),
            Exchange(MOVE_POINT, SPIRIT, 1 if later else None),
            Exchange(MOVE_POINT, "Combo", 1 / budgets.MOVE_POINTS_FOR_COMBO if later else None),
            Exchange(MOVE_POINT, SKILL_POINT),
            Exchange(BASIC_POINT, SKILL_POINT),
        ]
        if has_bonuses:
            rate = budgets.POINTS_FOR_A_BONUS if level >= budgets.VETERAN else None
            currencies.append(Currency(BONUS))
            exchanges.append(Exchange(BONUS, SKILL_POINT, rate))
        sold = (x for x in entries().values() if x.kind != book.QUIRK and not x.stands_for)
        whys = ((entry.name, why_undrawn(entry, level, self._has_supers)) for entry in sold)
        return Tariff(currencies, exchanges, [(name, why) for name, why in whys if why])

    def counts(self, fighter: Fighter) -> np.ndarray:
        held = Counter(dict(fighter.skills))
        held[SPIRIT] = fighter.extra_fighting_spirit
        held.update({name.title(): max(getattr(fighter, name), 0) for name in BASIC_QUALITIES})
        held[BELOW_ZERO] = fighter.below_zero
        held.update({f"{name.title()} Bonus": n for name, n in fighter.bonuses._asdict().items()})
        held.update({part.name: part.times for part in (*fighter.qualities, *fighter.weaknesses)})
        for move in fighter.moves:
            held[_sort_of(move.is_super, move.level)] += 1
            for part in move.parts:
                held[part.name] += part.times
                held.update(name for name, _ in _paid_options(part))
        counts = np.zeros(len(self.items), np.int16)
        for name, count in held.items():
            if name in self._places:  # the rest have no effect
                counts[self._places[name]] = count
        return counts

    def pairs(self, move: SpecialMove) -> Iterator[tuple[int, int]]:
        """Each two of its Elements and Liabilities, the earlier item first."""
        places = sorted({self._places[x.name] for x in move.parts if x.name in self._places})
        return itertools.combinations(places, 2)

    def settings_for(self, costs: Mapping[Item, float]) -> dict[str, float]:
        """An Element never pays, and a Liability or a Weakness never costs."""
        settings = {}
        for item, cost in costs.items():
            cost = min(max(cost, -_BEST_PAID), _DEAREST[item.currency])
            if entry := entries().get(item.name):
                least = min(entry.cost, _STEP)
                cost -= _beyond_its_setting(entry)
                cost = min(cost, 0) if entry.cost < 0 else max(cost, least)
            elif item.name == BELOW_ZERO:
                cost = min(cost, 0)
            settings[str(item.setting)] = float(cost)
        return settings


def _beyond_its_setting(entry: Entry) -> int:
    return entry.flat + fixed_cost(entry.name)


def _sort_of(is_super: bool, level: int) -> str:
    return f"Bare L{level} {'Super' if is_super else 'Special'} Move"


def _paid_options(part: Part) -> Iterator[tuple[str, float]]:
    return ((f"{part.name}: {option.name}", option.cost) for option in part.chosen if option.cost)
