"""The matches that prices are fitted to."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from sim.games.fight.building import Fighter
from sim.games.fight.building.move_costs import cost_of
from sim.games.fight.elements import Element
from sim.games.fight.market.heats import Heats, dice_for, gang_of, packed
from sim.games.fight.market.price_list import SPENT, PriceList
from sim.games.fight.market.recruiter import Recruiter
from sim.games.fight.terms import ELEMENT, QUALITY, USAGE_LENGTH
from sim.games.protocol import Batch, Gang
from sim.games.resolving import item_tallies, joined
from sim.settings import Settings

SEATS, OPPONENTS = 25, 20  # each Fighter is side a against so many, and side b against as many
_MOST_KEPT = 20_000  # heats, at some 15 kB each


class Receipts(NamedTuple):
    counts: np.ndarray  # seat x item
    pairs: np.ndarray  # a row for each two items on one move: seat, item, later item


class FightTrials(Heats):
    favours_the_cheaper = False

    def __init__(self, game: str, settings: Settings, price_list: PriceList) -> None:
        a = np.repeat(np.arange(SEATS), OPPONENTS)
        b = (a + 1 + np.tile(np.arange(OPPONENTS), SEATS)) % SEATS
        super().__init__(game, settings, Recruiter(settings, trials=True), np.column_stack([a, b]))
        self._list, self._kept = price_list, dict[tuple[int, int], Receipts]()
        self._codes = np.full(len(price_list.items), -1)
        for place, entry in price_list.entries.items():
            if entry.member is not None:
                first = ELEMENT if isinstance(entry.member, Element) else QUALITY
                self._codes[place] = first + entry.member

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_kept": {}}

    def _fighter(self, seed: int, heat: int, seat: int) -> Fighter:
        return self._recruiter.draw(dice_for(seed, "trial", heat, seat))

    def _receipts(self, seed: int, heat: int, fighters: Sequence[Fighter] = ()) -> Receipts:
        """The fit reads them several times."""
        if found := self._kept.get((seed, heat)):
            return found
        fighters = fighters or [self._fighter(seed, heat, seat) for seat in range(SEATS)]
        pairs = [
            (seat, *pair)
            for seat, fighter in enumerate(fighters)
            for move in fighter.moves
            for pair in self._list.pairs(move)
        ]
        counts = np.array([self._list.counts(fighter) for fighter in fighters])
        found = Receipts(counts, np.array(pairs, np.int16).reshape(-1, 3))
        if len(self._kept) < _MOST_KEPT:
            self._kept[seed, heat] = found
        return found

    def gangs(self, seed: int, index: int) -> tuple[Gang, Gang]:
        fighters = (self._fighter(seed, index // self.heat, seat) for seat in self._seats(index))
        a, b = (gang_of(self._game, fighter, "Random Fighter") for fighter in fighters)
        return a, b

    def play(self, seed: int, start: int, stop: int) -> Batch:
        parts, usage, fielded = [], np.zeros(USAGE_LENGTH, int), np.zeros(len(self._codes), int)
        for heat, index in self._spans(start, stop):
            fighters = [self._fighter(seed, heat, seat) for seat in range(SEATS)]
            columns, totals = self._fight(seed, index, list(map(packed, fighters)))
            seats, counts = self._seats(index), self._receipts(seed, heat, fighters).counts
            spent = np.array([sum(cost_of(m, x).move_points for m in x.moves) for x in fighters])
            parts.append(columns | dict(zip(SPENT, spent[seats].T, strict=True)))
            fielded += np.bincount(seats.ravel(), minlength=SEATS) @ counts
            usage += totals["usage"].sum(axis=0)
        return Batch(joined(parts), (item_tallies(usage, self._codes, fielded),))

    def purchases(self, seed: int, start: int, stop: int) -> np.ndarray:
        spans = self._spans(start, stop)
        return np.concatenate([self._receipts(seed, x).counts[self._seats(at)] for x, at in spans])

    def combinations(self, seed: int, start: int, stop: int) -> np.ndarray:
        rows = []
        for heat, index in self._spans(start, stop):
            pairs = self._receipts(seed, heat).pairs
            match, side, pair = np.nonzero(self._seats(index)[:, :, None] == pairs[:, 0])
            rows.append(
                np.column_stack([index[match] - start, side, pairs[pair, 1:], np.ones_like(pair)])
            )
        return np.concatenate(rows)
