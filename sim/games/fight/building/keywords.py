"""The Keywords and Ranges that a move's Elements give it ("Keywords")."""

import functools
from typing import NamedTuple

from sim.games.fight.building.parts import Part, Parts, gathered, plain, times_of
from sim.games.fight.elements import Kind

RANGES = frozenset({"Standard Range", "Throw Range", "Reach Range", "Long Range"})
MOVEMENTS = frozenset(
    {"Normal Move", "Mobile", "Long Mobile", "Throw Movement", "After Mobile", "Passing"}
    | {"No Movement"}
)
_DAMAGE = frozenset({"Normal", "Stun", "Knockback", "Knocks Down", "No Damage", "Ki Damage"})
_ATTACK = frozenset({"Offensive", "Normal", "Knockback", "Standard Range"})
_TEMPLATES = {
    Kind.BASIC: _ATTACK | {"Stun", "Mobile", "Basic"},
    Kind.SPECIAL: _ATTACK | {"Stun", "Normal Move"},
    Kind.SUPER: _ATTACK | {"Knocks Down", "Normal Move"},
}
_FARTHEST = {"Throw Range": 0, "Standard Range": 2, "Reach Range": 3, "Long Range": 4}
ATTACK, SHOT, BOTH = "attack", "shot", "both"


class Form(NamedTuple):
    """Something that has Keywords of its own: a move, or one aspect of a Bomb."""

    parts: Parts
    kind: Kind
    blast: bool = False


@functools.lru_cache(maxsize=8192)
def keywords_of(form: Form) -> frozenset[str]:
    """A Specific Range is left out, so that the move keeps the Keyword that it narrows."""
    keywords = set(_TEMPLATES[form.kind]) | ({"Ki Damage"} if form.blast else set())
    for part in form.parts:
        keywords.difference_update(part.entry.clears)
        for keyword in part.sets:
            keywords -= next((kind for kind in (RANGES, MOVEMENTS) if keyword in kind), set())
            keywords.add(keyword)
    if "No Damage" in keywords:
        keywords -= {"Normal", "Stun"}
    if "Utility" in keywords:
        keywords -= {"Offensive", *_DAMAGE, *RANGES}
    if "No Combo" in keywords:
        keywords -= {"Starter", "Ender"}
    if times_of(form.parts, "Ki Access"):
        keywords.discard("Needs Ki")
    return frozenset(keywords)


def ranges_of(form: Form) -> tuple[int, int]:
    """The nearest and the farthest Range at which it hits."""
    keywords = keywords_of(form)
    options = [option for part in form.parts for option in part.chosen]
    if "Utility" in keywords:
        return 0, 0
    if fixed := [option.range for option in options if option.range is not None]:
        return fixed[0], fixed[0]
    farthest = _FARTHEST[min(keywords & RANGES)]
    if not times_of(form.parts, "Ranged"):
        if form.blast or times_of(form.parts, "Area Effect"):
            farthest = min(farthest, 0 if times_of(form.parts, "No Range") else 1)
        elif times_of(form.parts, "Explosive"):
            farthest = min(farthest, 2)
    if any(option.name == "Not at Range 3" for option in options):
        farthest = min(farthest, 2)
    return 0, farthest


def is_aftereffect(part: Part) -> bool:
    return "On-Hit" in part.sets or "On-Miss" in part.sets


def aspect_of(part: Part) -> str:
    """Where on a Bomb it works. Empty for the placing."""
    for entry in part.entry.lineage:
        if entry.aspect:
            return entry.aspect
        if entry.name == "Bomb" and entry is not part.entry:
            return BOTH
        if entry.outcome or "On-Hit" in entry.sets:
            return ATTACK
    return ATTACK if is_aftereffect(part) else ""


@functools.lru_cache(maxsize=8192)
def forms_of(parts: Parts, kind: Kind) -> tuple[Form, ...]:
    """The move itself; or a Bomb's placing, its blast, and an Assault Bomb's shot."""
    if not times_of(parts, "Bomb"):
        return (Form(parts, kind),)

    def only(*aspects: str) -> Parts:
        return tuple(part for part in parts if aspect_of(part) in aspects)

    forms = (Form(only("", BOTH), kind), Form(only(ATTACK, BOTH), kind, blast=True))
    if not times_of(parts, "Assault Bomb"):
        return forms
    given = [plain(name) for name in ("Ranged", "Hard to Evade") if not times_of(parts, name)]
    return (*forms, Form(gathered([*only(ATTACK, SHOT, BOTH), *given]), kind))
