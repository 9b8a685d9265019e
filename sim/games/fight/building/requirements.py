"""What each Element asks of the move that it is on ("Presentation of Elements")."""

import functools
from collections.abc import Iterator
from typing import NamedTuple

from sim.games.fight import book
from sim.games.fight.building.keywords import (
    SHOT,
    Form,
    aspect_of,
    forms_of,
    is_aftereffect,
    keywords_of,
)
from sim.games.fight.building.parts import Part, Parts, times_of
from sim.games.fight.elements import Kind


class Unmet(NamedTuple):
    name: str  # of the entry at fault
    why: str
    unplayable: bool = False  # the rules could make nothing of it, so no setting allows it


@functools.lru_cache(maxsize=8192)
def unmet(parts: Parts, kind: Kind) -> tuple[Unmet, ...]:
    held = {part.name for part in parts}
    held |= {f"{part.name} ({option})" for part in parts for option in part.options}
    held |= {"Super Move", "Knocks Down"} if kind == Kind.SUPER else set()
    found = list(too_many(parts, kind))
    for part in parts:
        shot = "Bomb" in held and aspect_of(part) == SHOT
        found += unmet_names(part, held | {"Ranged"} if shot else held)
        found += _misplaced(part, kind, shot and "Assault Bomb" not in held)
    for form in forms_of(parts, kind):
        for part in form.parts:
            if part in parts and not held.intersection(part.entry.waived_by):
                found += _unmet_keywords(part, form)
    return tuple(dict.fromkeys(found))


def too_many(parts: Parts, kind: Kind = Kind.SPECIAL) -> Iterator[Unmet]:
    for part in parts:
        entry, times = part.entry, times_of(parts, part.name)
        most = (kind == Kind.SUPER and entry.most_on_super) or entry.most
        if entry.several and most == 1:
            if part.times > 1:
                yield Unmet(part.name, f"{part._replace(times=1)} may be taken only once", True)
        elif times > most:
            limit = "only once" if most == 1 else f"{most} times at most"
            yield Unmet(part.name, f"{part.name} may be taken {limit}, not {times} times", True)
        elif part.name == "Always Does Damage" and times > max(times_of(parts, "Breakthrough"), 1):
            yield Unmet(part.name, f"{part.name} may not be taken more often than Breakthrough")


def unmet_names(part: Part, held: set[str]) -> Iterator[Unmet]:
    entry = part.entry
    if entry.of and entry.of not in held:
        yield Unmet(part.name, f"{part.name} modifies {entry.of}, which is missing", True)
    for terms in part.terms:
        for need in terms.needs:
            if held.isdisjoint(need.split(" or ")):
                yield Unmet(part.name, f"{part.name} requires {need}")
        if held.isdisjoint(entry.unbarred_by):
            unless = "".join(f", unless it has {name}" for name in entry.unbarred_by)
            for barred in terms.bars:
                if barred in held:
                    yield Unmet(part.name, f"{part.name} cannot go with {barred}{unless}")


def _misplaced(part: Part, kind: Kind, unshot: bool) -> Iterator[Unmet]:
    entry = part.entry
    if entry.super and kind != Kind.SUPER:
        yield Unmet(part.name, f"{part.name} is only for Super Moves")
    if unshot:
        yield Unmet(part.name, f"on a Bomb, {part.name} is only for an Assault Bomb's shot", True)
    if part.perfect_hit:
        if entry.kind != book.ELEMENT or not (entry.outcome or "On-Hit" in part.sets):
            why = "it is only for an Element that changes what a hit does"
            yield Unmet(part.name, f"{part.name} cannot be a Perfect Hit: {why}")
        elif entry.cost == 0.5:
            yield Unmet(part.name, f"{part.name} cannot be a Perfect Hit: it costs only ½")


def _unmet_keywords(part: Part, form: Form) -> Iterator[Unmet]:
    """An Element may itself replace the Keyword that it requires, and so may its modifiers."""
    entry = part.entry
    others = tuple(
        other
        for other in form.parts
        if entry not in other.entry.lineage and other.name not in entry.despite
    )
    if part.name == "Interrupt":  # which is made Passive by those that require it
        others = form.parts
    keywords = keywords_of(form._replace(parts=others))
    needs = [need for terms in part.terms for need in terms.needs_keywords]
    if (part.perfect_hit or is_aftereffect(part)) and not needs:
        needs.append("Offensive")
    for need in needs:
        wanted = set(need.split(" or "))
        if keywords.isdisjoint(wanted):
            culprits = [
                other.name
                for other in others
                if wanted & keywords_of(form._replace(parts=tuple(o for o in others if o != other)))
            ]
            cause = f"{' and '.join(culprits)} takes away" if culprits else "the move lacks"
            yield Unmet(part.name, f"{part.name} requires the Keyword {need}, which {cause}")
    for barred in entry.bars_keywords:
        if barred in keywords:
            givers = [other.name for other in others if barred in other.sets] or ["its template"]
            source = f"which the move has from {' and '.join(givers)}"
            yield Unmet(part.name, f"{part.name} cannot go with the Keyword {barred}, {source}")
