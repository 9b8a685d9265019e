"""Random moves, each legal for the Fighter who is to have it."""

import dataclasses
import functools
import itertools
from collections.abc import Collection, Iterator, Sequence
from random import Random
from typing import Any

from sim.games.fight import book
from sim.games.fight.building.caps import Caps, is_harmless, liabilities_of
from sim.games.fight.building.fighters import (
    BASIC_QUALITIES,
    Boost,
    Fighter,
    Hindrance,
    SpecialMove,
)
from sim.games.fight.building.keywords import forms_of, keywords_of
from sim.games.fight.building.links import opener_of
from sim.games.fight.building.move_costs import FEWEST_MOVE_POINTS_BY_LEVEL, cost_of
from sim.games.fight.building.move_limits import (
    BUFFED_LIMITS,
    LOWEST_LEVEL,
    LOWEST_SUPER_LEVEL,
    SUPER_CORE,
    asked_of_fighter,
    move_faults,
)
from sim.games.fight.building.parts import Part, Parts, gathered, plain
from sim.games.fight.building.requirements import unmet
from sim.games.fight.building.spelling import listed_cost
from sim.games.fight.elements import Kind
from sim.games.fight.market.shelves import Kit, kits_for

PLACEBO_ELEMENT = "Increased Glory"  # which costs an Element, and which no rule reads
_LEVELS = {False: (3, 4, 2, 0.7, 0.2), True: (4, 3, 2, 1)}  # chances, from the lowest level up
_UNUSED = (7, 2, 1)  # chances that it leaves no Element unused, one, or two
_LIABILITIES = (9, 7, 4, 2, 1, 1, 1, 1, 1)  # chances of none, of one, and so on
_PLACEBOS, _AGAIN = 3.0, 0.3  # the placebo's chance as a Kit; that of a further instance
_MOST_PARTS, _TRIES, _ATTEMPTS = 9, 25, 12
_HARM = ("Increased Damage", "Multi Hit", "Power Up", "Gradual Effect")
_FOLLOW_UPS = ("Move Sub-Set", "Multi-Part Move", "Multi-Part Throw")


class Bin:
    """Kits to draw from by their chances."""

    def __init__(self, kits: Sequence[Kit]) -> None:
        self.kits, self._sums = kits, list(itertools.accumulate(kit.chance for kit in kits))

    def draws(self, rng: Random) -> Iterator[Kit]:
        for _ in range(_TRIES if self.kits else 0):
            yield rng.choices(self.kits, cum_weights=self._sums)[0]


class MoveSmith:
    def __init__(
        self, novice: Fighter, caps: Caps, ban: Collection[str] = (), placebos: bool = False
    ) -> None:
        """`novice` has only the Power Level and the prices."""
        self._caps, self._bins = caps, dict[tuple[Kind, str], Bin]()
        for kind in (Kind.SPECIAL, Kind.SUPER):
            kits = list(kits_for(novice.power_level, bool(novice.chart.super_moves), kind))
            kits += [Kit(plain(PLACEBO_ELEMENT), (), _PLACEBOS)] * placebos
            kits += [Kit(plain("Cheap"), (), 1.0)] * bool(caps.harmless_liabilities)
            kits = [kit for kit in kits if not any(part.name in ban for part in kit.parts)]
            for sort in (book.ELEMENT, book.LIABILITY):
                self._bins[kind, sort] = Bin([x for x in kits if x.part.entry.kind == sort])
            self._bins[kind, "core"] = Bin([kit for kit in kits if kit.part.name in SUPER_CORE])
            self._bins[kind, "any"] = Bin(kits)

    def with_move(
        self,
        fighter: Fighter,
        most: int,
        rng: Random,
        is_super: bool = False,
        wanted: Collection[str] = (),
    ) -> Fighter | None:
        """With one more, of at most so many Move Points. It takes of `wanted` what it can."""
        lowest, chances = LOWEST_SUPER_LEVEL if is_super else LOWEST_LEVEL, _LEVELS[is_super]
        for _ in range(_ATTEMPTS):
            level = lowest + rng.choices(range(len(chances)), chances)[0]
            if max(level, FEWEST_MOVE_POINTS_BY_LEVEL) - most > len(_UNUSED) - 1:
                level = lowest
            blank = SpecialMove(_unused_name(fighter), level, is_super=is_super)
            if found := self.with_finished(fighter, blank, most, rng, wanted):
                return found
        return None

    def with_finished(
        self,
        fighter: Fighter,
        move: SpecialMove,
        most: int,
        rng: Random,
        wanted: Collection[str] = (),
    ) -> Fighter | None:
        """With that move too, once it is filled up. None if it comes to nothing legal."""
        over = max(move.level, FEWEST_MOVE_POINTS_BY_LEVEL) - most
        unused = max(rng.choices(range(len(_UNUSED)), _UNUSED)[0], over * (1 + move.is_super))
        draft = _Draft(fighter, move, unused, self._caps.liabilities, rng)
        chances = _LIABILITIES[: draft.flaws_left + 1]
        flaws = rng.choices(range(len(chances)), chances)[0]
        for name in rng.sample(sorted(wanted), len(wanted)):
            kits = [kit for kit in self._bins[move.kind, "any"].kits if kit.part.name == name]
            draft.add_one(Bin(kits), draft.flaws_left)
        elements = self._bins[move.kind, book.ELEMENT]
        if not draft.parts:  # first, since many Liabilities are for one Element alone
            draft.add_one(elements, flaws)
        while draft.flaws_left and (flaws > 0 or draft.room < 0):
            flaws -= 1
            if not draft.add_one(self._bins[move.kind, book.LIABILITY], draft.flaws_left):
                break
        while draft.lacks_core and draft.add_one(self._bins[move.kind, "core"]):
            pass
        while draft.room >= 1 and draft.add_one(elements):
            pass
        return self._joined(fighter, draft, most, rng) if draft.parts and draft.room >= 0 else None

    def _joined(self, fighter: Fighter, draft: "_Draft", most: int, rng: Random) -> Fighter | None:
        move = _described(dataclasses.replace(draft.move, parts=draft.parts), fighter, rng)
        if move is None or any(x.parts == move.parts for x in fighter.moves):
            return None
        moves = (*(_opening(other, move) for other in fighter.moves), move)
        grown = dataclasses.replace(fighter, moves=moves)
        if cost_of(move, grown).move_points > most or any(move_faults(move, grown)):
            return None
        if move.follows and any(move_faults(grown.move(move.follows), grown)):
            return None
        if len({x.has("Limited Choice") for x in moves if x.is_super}) > 1:
            return None
        harmless = sum(
            part.times
            for other in moves
            for part in liabilities_of(other)
            # That one waits for the other Super Moves.
            if part.name != "Limited Choice" and is_harmless(part, other, grown)
        )
        return grown if harmless <= self._caps.harmless_liabilities else None


class _Draft:
    """A move's Elements so far."""

    def __init__(
        self, fighter: Fighter, move: SpecialMove, unused: int, flaws: int, rng: Random
    ) -> None:
        self._fighter, self.move, self._rng, self.parts = fighter, move, rng, move.parts
        self._holds = 2 * move.level if move.is_super else move.level + 1
        self.room = self._holds - unused - self._cost(move.parts)
        self.flaws_left = max(flaws - _flaws(move.parts), 0)
        if move.is_super and any(other.has("Limited Choice") for other in fighter.moves):
            self._add(Kit(plain("Limited Choice"), (), 1), 0)

    @property
    def lacks_core(self) -> bool:
        if not self.move.is_super or not _does_damage(self.parts, Kind.SUPER):
            return False
        refunds = sum(min(self._cost((part,)), 0) for part in self.parts)
        core = self._cost(tuple(part for part in self.parts if part.name in SUPER_CORE))
        return core < (self._holds - refunds) // 2

    def add_one(self, kits: Bin, credit: int = 0) -> bool:
        """`credit` is what Liabilities are still expected to pay for."""
        for kit in kits.draws(self._rng):
            if self._add(kit, credit):
                stacks = kit.part.entry.most > 1 and kit.part.entry.kind == book.ELEMENT
                while stacks and self._rng.random() < _AGAIN and self._add(kit, 0):
                    pass
                return True
        return False

    def _cost(self, parts: Parts) -> float:
        cost = self._fighter.prices.cost
        return sum(listed_cost(part, cost(part.entry)) + fixed_cost(part.name) for part in parts)

    def _add(self, kit: Kit, credit: int) -> bool:
        held, entry = {part.name for part in self.parts}, kit.part.entry
        if kit.part.name in held and (entry.flat or max(entry.most, entry.most_on_super) == 1):
            return False
        new = (kit.part, *(part for part in kit.needs if part.name not in held))
        cost, flaws = self._cost(new), _flaws(new)
        if cost > self.room + credit or flaws > self.flaws_left or len(held) >= _MOST_PARTS:
            return False
        parts = gathered((*self.parts, *new))
        whole = SpecialMove(self.move.name, self.move.level, parts, self.move.is_super)
        if any(any(asked_of_fighter(part, whole, self._fighter)) for part in new):
            return False
        if not _is_sound(parts, self.move.kind):
            return False
        self.parts, self.room, self.flaws_left = parts, self.room - cost, self.flaws_left - flaws
        return True


def fixed_cost(name: str) -> int:
    """What is paid for the keys that a drawn move is always given: a Buff raises one thing by 1."""
    return 3 if name == "Buff" else 0


def _flaws(parts: Parts) -> int:
    return sum(part.times for part in parts if part.entry.kind == book.LIABILITY)


def _keywords(parts: Parts, kind: Kind) -> frozenset[str]:
    """Those of the attack, which for a Bomb is the blast."""
    return keywords_of(forms_of(parts, kind)[-1])


def _does_damage(parts: Parts, kind: Kind) -> bool:
    return _keywords(parts, kind).isdisjoint({"Utility", "No Damage"})


@functools.lru_cache(maxsize=1 << 16)
def _is_sound(parts: Parts, kind: Kind) -> bool:
    """Legal, with no surcharge, and with nothing that plainly has no use on it."""
    keywords, held = _keywords(parts, kind), {part.name for part in parts}
    held |= {"Ranged"} if "Assault Bomb" in held else set()
    for part in parts:
        entry = part.entry
        if any(name in held or name in keywords for name in entry.surcharges):
            return False
        heals = "Healing" in held and part.name in ("Increased Damage", "Decreased Damage")
        if "Utility" in keywords and (entry.outcome or entry.aspect) and not heals:
            return False
        if "No Damage" in keywords and part.name in _HARM:
            return False
    return not {"Throw", "Knocks Down"} <= held and not unmet(parts, kind)


def _unused_name(fighter: Fighter) -> str:
    taken = {move.name for move in fighter.moves}
    return next(name for n in itertools.count(1) if (name := f"Move {n}") not in taken)


def _described(move: SpecialMove, fighter: Fighter, rng: Random) -> SpecialMove | None:
    """With the keys that its Elements need. None if he has no move for one of them to name."""
    choices: dict[str, list[Any]] = {}
    for part in move.parts:
        if part.entry.keys and (found := _choices(part, move, fighter)):
            key, values = found
            choices[key] = [getattr(move, key)] if getattr(move, key) in values else values
    if not all(choices.values()):
        return None
    bare = SpecialMove(move.name, move.level, move.parts, move.is_super)
    return dataclasses.replace(bare, **{key: rng.choice(each) for key, each in choices.items()})


def _choices(part: Part, move: SpecialMove, fighter: Fighter) -> tuple[str, list[Any]] | None:
    others = fighter.moves
    match part.name:
        case "Buff":
            low = (name for name in BASIC_QUALITIES if getattr(fighter, name) < BUFFED_LIMITS[1])
            return "buff", [Boost(**{name: 1}) for name in low]
        case "Invisibility":
            return "hinders", [Hindrance(initiative=1), Hindrance(control=1)]
        case "Limited Use":
            return "pool", [move.name]
        case "Super Reload":
            return "pool", [x.own_pool for x in others if x.own_pool and not x.has("No Reload")]
        case "Super Move Enhancer":
            return "enhances_super", [other.name for other in others if other.is_super]
        case "Power Enhancer":
            taken = {name for other in others for name in other.enhances}
            free = (other for other in others if other.name not in taken)
            return "enhances", [(x.name,) for x in free if _does_damage(x.parts, x.kind)]
        case name if name in _FOLLOW_UPS:
            taken, opener = {other.follows for other in others}, opener_of(move)
            free = (x for x in others if x.name not in taken and not x.is_super)
            openers = (x for x in free if not unmet(_with(x.parts, opener), x.kind))
            is_free = fighter.prices.cost(book.entries()[opener]) == 0
            return "follows", [other.name for other in openers if is_free]
    return None


def _with(parts: Parts, name: str) -> Parts:
    return gathered({*parts, plain(name)})


def _opening(other: SpecialMove, move: SpecialMove) -> SpecialMove:
    if other.name != move.follows:
        return other
    return dataclasses.replace(other, parts=_with(other.parts, opener_of(move)))
