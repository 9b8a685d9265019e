"""A Fighter without some of his Elements or Qualities, for restricted play."""

import dataclasses
import itertools
from collections.abc import Callable, Iterable

from sim import names
from sim.games.fight import book
from sim.games.fight.building.fighters import Boost, Fighter, MoveChange, SpecialMove
from sim.games.fight.building.keywords import Form, keywords_of
from sim.games.fight.building.links import opener_of
from sim.games.fight.building.move_limits import asked_of_fighter
from sim.games.fight.building.parts import PERFECT_HIT, Part, Parts, gathered, plain, times_of
from sim.games.fight.building.requirements import unmet

_ADVANTAGES = (book.ELEMENT, book.QUALITY, book.TECHNIQUE)
_DEFAULTS = SpecialMove("", 0)


def played_names(fighter: Fighter) -> list[str]:
    """His Elements and Qualities that have an effect, with those of his identities."""
    parts = [*(part for move in fighter.moves for part in move.every_part()), *fighter.qualities]
    own = (p.name for p in parts if p.entry.kind in _ADVANTAGES and p.entry.status == book.PLAYED)
    borrowed = (name for identity in fighter.identities for name in played_names(identity))
    return sorted({*own, *borrowed}, key=lambda name: book.entries()[name].place)


def without(fighter: Fighter, barred: Iterable[str]) -> Fighter:
    """Also without whatever required them. Nothing is bought with what that frees."""
    gone = {names.find(name, book.entries(), "Element or Quality") for name in barred}
    gone |= {each for name in gone for each in book.entries()[name].stands_for.values()}
    less = _without_qualities(fighter, gone)
    wholes = {move.name: move for move in fighter.moves}
    while True:
        kept = (_reduced(move, wholes[move.name], less, fighter, gone) for move in less.moves)
        moves = tuple(move for move in kept if move)
        if moves == less.moves:
            return less
        less = dataclasses.replace(less, moves=moves)


def _without_qualities(fighter: Fighter, gone: set[str]) -> Fighter:
    def kept(parts: Parts) -> Parts:
        return tuple(part for part in parts if gone.isdisjoint((part.name, *part.entry.needs)))

    identities = () if "Borrow Identity" in gone else fighter.identities
    less = dataclasses.replace(
        fighter,
        qualities=kept(fighter.qualities),
        weaknesses=kept(fighter.weaknesses),
        styles=tuple(style._replace(options=kept(style.options)) for style in fighter.styles),
        identities=tuple(without(identity, gone) for identity in identities),
    )
    if "Multiple Styles" not in gone:
        return less
    base = (dataclasses.replace(m, styles=()) for m in fighter.moves if fighter.styles_of(m) & 1)
    return dataclasses.replace(less, styles=(), moves=tuple(base))


def _reduced(
    move: SpecialMove, whole: SpecialMove, fighter: Fighter, before: Fighter, gone: set[str]
) -> SpecialMove | None:
    """One step. A move that could be used only by what it has lost is lost altogether."""
    others = {other.name: other for other in fighter.moves}
    if move.follows and not (move.follows in others and others[move.follows].has(opener_of(move))):
        return None
    lost = gone | _unlinked(move, others, whole, before)
    lost |= {
        part.name
        for part in move.every_part()
        if {*asked_of_fighter(part, move, fighter)} - {*asked_of_fighter(part, whole, before)}
    }
    lost |= {name for name, _ in _at_fault(move, fighter) - _at_fault(whole, before)}
    if any(terms.restricts for part in move.parts if part.name in lost for terms in part.terms):
        return None
    less = _stripped(_unlimited(move, gone), lambda part: part.name not in lost, others)
    return _still_harmless(less, move, gone)


def _unlimited(move: SpecialMove, gone: set[str]) -> SpecialMove:
    """Without the two Liabilities that are written as part of something else."""
    if "Lowered Basic Quality" in gone:
        move = dataclasses.replace(move, buff=Boost(*(max(each, 0) for each in move.buff)))
    if PERFECT_HIT not in gone:
        return move

    def sure(parts: Parts) -> Parts:
        return gathered(part._replace(perfect_hit=False) for part in parts)

    return dataclasses.replace(
        move,
        parts=sure(move.parts),
        adds=sure(move.adds),
        ally=sure(move.ally),
        random=tuple(map(sure, move.random)),
        extra_elements=tuple(map(sure, move.extra_elements)),
        changes=tuple(MoveChange(name, sure(add), sure(drop)) for name, add, drop in move.changes),
    )


def _at_fault(move: SpecialMove, fighter: Fighter) -> set[tuple[str, bool]]:
    """The entries that fail a requirement in some version or loan, and whether past playing."""
    versions = [gathered((*move.parts, *package)) for package in move.random] or [move.parts]
    steps = itertools.accumulate(move.extra_elements, initial=())
    found = [
        each
        for extras, parts in itertools.product(steps, versions)
        for each in unmet(gathered((*parts, *extras)), move.kind)
    ]
    others = {other.name: other for other in fighter.moves}
    for name, add, drop in (*move.changes, *(MoveChange(m, move.adds) for m in move.enhances)):
        if name in others:
            lent = gathered((*others[name].parts, *add), drop)
            found += [each for each in unmet(lent, others[name].kind) if times_of(add, each.name)]
    return {(each.name, each.unplayable) for each in found}


def _unlinked(
    move: SpecialMove, others: dict[str, SpecialMove], whole: SpecialMove, before: Fighter
) -> set[str]:
    """Elements that are left with nothing to work on."""
    lost = set()
    ends = others.get(move.ends)
    could = bool(whole.ends) and before.move(whole.ends).has("Early Ending")
    if move.ends and not (ends and ends.has("Early Ending" if could else "Buff")):
        lost.add("End Buff")
    if move.enhances_super not in others:
        lost.add("Super Move Enhancer")
    if others.keys().isdisjoint(move.enhances):
        lost.add("Power Enhancer")
    if not move.adds:
        lost |= {"Enhancer Element Addition", "Taunt Element Addition"}
    if not move.extra_elements:
        lost.add("Extra Elements")
    if all(other.own_pool != move.pool for other in others.values()):
        lost |= {"Reload", "Super Reload"}
    return lost & {part.name for part in move.parts}


def _stripped(
    move: SpecialMove, keep: Callable[[Part], bool], others: dict[str, SpecialMove]
) -> SpecialMove:
    def kept(parts: Parts) -> Parts:
        return tuple(filter(keep, parts))

    changes = (
        MoveChange(name, kept(add), gathered(drop, gathered(drop, others[name].parts)))
        for name, add, drop in move.changes
        if name in others
    )
    less = dataclasses.replace(
        move,
        parts=kept(move.parts),
        adds=kept(move.adds),
        ally=kept(move.ally),
        random=tuple(map(kept, move.random)),
        extra_elements=tuple(filter(None, map(kept, move.extra_elements))),
        changes=tuple(change for change in changes if change.add or change.drop),
        enhances=tuple(name for name in move.enhances if name in others),
    )
    packages = less.random if less.has("Random Effect") else ()
    keys = {key for parts in (less.parts, *packages) for part in parts for key in part.entry.keys}
    stale = {key for part in move.every_part() for key in part.entry.keys} - keys
    return dataclasses.replace(less, **{key: getattr(_DEFAULTS, key) for key in stale})


def _still_harmless(less: SpecialMove, move: SpecialMove, gone: set[str]) -> SpecialMove:
    """Taking away Healing or Suppression must not turn the move into a damaging attack."""
    was, now = (keywords_of(Form(each.parts, each.kind)) for each in (move, less))
    for keyword in ("Utility", "No Damage"):
        if keyword in was and keyword not in now and "Utility" not in now and keyword not in gone:
            return dataclasses.replace(less, parts=gathered((*less.parts, plain(keyword))))
    return less
