"""The settings that edit a Fighter, such as `a.models.hideki.combo`."""

import dataclasses
from collections.abc import Mapping
from typing import Any

from sim import names
from sim.errors import InputError
from sim.games.fight import book
from sim.games.fight.building import reading, spelling
from sim.games.fight.building.fighters import BASIC_QUALITIES, COMBAT_SKILLS, Bonuses, Fighter
from sim.games.fight.building.parts import Parts, listed
from sim.games.fight.building.prices import MAX_POWER_LEVEL
from sim.games.fight.building.writing import entry_of
from sim.games.protocol import Line
from sim.settings import Setting, read_names

_LISTS = {
    "qualities": spelling.QUALITIES,
    "weaknesses": spelling.WEAKNESSES,
    "quirks": spelling.QUIRKS,
}
_NARRATIVE_SKILLS = ("Agility", "Stance Evaluation", "Thug Thrashing")  # that a rule reads
_WHAT = "Qualities, Weaknesses, Quirks, {} and, as `Move: Element`, Elements that he {}."


def edits() -> dict[str, Setting]:
    skill, bonus = (0, reading.MOST_IN_A_SKILL), (0, reading.MOST_IN_A_BONUS)
    return {
        "profile": Setting("", "A stock Fighter in his place.", choices=tuple(book.profiles())),
        "power_level": Setting(1, "His Power Level.", (1, MAX_POWER_LEVEL)),
        **{n: Setting(0, f"His {n.title()}.", reading.BASIC_LIMITS) for n in BASIC_QUALITIES},
        **{name.lower(): Setting(0, f"His {name} Skill.", skill) for name in COMBAT_SKILLS},
        **{names.slug(n): Setting(0, f"His {n} Skill.", skill) for n in _NARRATIVE_SKILLS},
        **{f"{n}_bonus": Setting(0, f"His {n.title()} Bonus.", bonus) for n in Bonuses._fields},
        "extra_fighting_spirit": Setting(0, "Beyond the chart's.", (0, reading.MOST_TRADED)),
        "add": Setting((), _WHAT.format("generic moves", "gains"), read=_read_items),
        "drop": Setting((), _WHAT.format("moves", "loses"), read=_read_items),
    }


def _read_items(value: object) -> tuple[str, ...]:
    """Commas and plus signs inside brackets part an Element's options, and not the items."""
    items: list[str] = []
    for piece in read_names(value):
        if items and items[-1].count("(") > items[-1].count(")"):
            items[-1] += f", {piece}"
        else:
            items.append(piece)
    return tuple(items)


def edit_line(line: Line, changes: Mapping[str, Any]) -> Line:
    """An edited Fighter's trades are worked out anew."""
    old: Fighter = line.profile
    if "profile" in changes:
        old = reading.fighter_from({"profile": changes["profile"]})
    entry = entry_of(dataclasses.replace(old, trades=None))
    for key, value in changes.items():
        if skill := names.lookup(key, (*COMBAT_SKILLS, *_NARRATIVE_SKILLS)):
            skills = entry.setdefault("skills", {})
            skills[names.lookup(skill, skills) or skill] = value
        elif key.endswith("_bonus"):
            entry.setdefault("bonuses", {})[key.removesuffix("_bonus")] = value
        elif key not in ("profile", "add", "drop"):
            entry[key] = value
    for item in changes.get("drop", ()):
        _drop(entry, item)
    for item in changes.get("add", ()):
        _add(entry, item)
    new = reading.fighter_from(entry)
    if new == dataclasses.replace(line.profile, trades=None, prices=new.prices):
        return line
    edited = reading.line_of(new, line.count)
    return edited if "profile" in changes else dataclasses.replace(edited, name=line.name)


def _move_called(entry: dict[str, Any], spelled: str) -> dict[str, Any] | None:
    moves = {move["name"]: move for move in entry.get("moves", ())}
    return moves.get(names.lookup(spelled, moves))


def _read(texts: list[str], kinds: spelling.Kinds, beside: list[str]) -> Parts:
    return tuple(part for part, _ in spelling.read_entries(texts, kinds, beside))


def _home(entry: dict[str, Any], item: str) -> tuple[list[str], str, spelling.Kinds] | None:
    """The list that the item belongs in, its own text, and the kinds of entry that are there."""
    owner, colon, element = item.rpartition(":")
    if colon and (move := _move_called(entry, owner)):
        return move.setdefault("elements", []), element.strip(), spelling.ELEMENTS
    known = book.entries().get(names.lookup(spelling.name_in(item), book.entries()) or "")
    for key, kinds in _LISTS.items():
        if known and known.kind in kinds:
            return entry.setdefault(key, []), item, kinds
    return None


def _add(entry: dict[str, Any], item: str) -> None:
    """Adding an entry that he has sets how many times he has it."""
    if home := _home(entry, item):
        texts, text, kinds = home
        (new,), held = _read([text], kinds, texts), _read(texts, kinds, [])
        apart = new.entry.several
        kept = (p for p in held if p.name != new.name or (apart and p.options != new.options))
        texts[:] = [*map(str, kept), text]
    elif generic := names.lookup(item, book.table("moves")):
        entry.setdefault("moves", []).append({"name": generic, "generic": generic})
    else:
        raise InputError(f"cannot add {item!r}. {_hint(entry, item, list(book.table('moves')))}")


def _drop(entry: dict[str, Any], item: str) -> None:
    if move := _move_called(entry, item):
        entry["moves"].remove(move)
    elif home := _home(entry, item):
        texts, text, kinds = home
        held = _read(texts, kinds, [])
        name = names.lookup(spelling.name_in(text), (part.name for part in held))
        name = name or _read([text], kinds, texts)[0].name
        if all(part.name != name for part in held):
            raise InputError(f"there is no {item!r} to drop. There is: {listed(held) or 'none'}.")
        texts[:] = [str(part) for part in held if part.name != name]
        for key in book.entries()[name].keys:
            (_move_called(entry, item.rpartition(":")[0]) or {}).pop(key, None)
    else:
        moves = [move["name"] for move in entry.get("moves", ())]
        raise InputError(f"cannot drop {item!r}. {_hint(entry, item, moves)}")


def _hint(entry: dict[str, Any], item: str, moves: list[str]) -> str:
    own = [move["name"] for move in entry.get("moves", ())]
    if own and ":" in item:
        return f"He has no such move. {names.suggestion(item.rpartition(':')[0], own)}"
    if own and (element := names.lookup(spelling.name_in(item), book.table("elements"))):
        return f"Say which move has it, as in '{own[0]}: {element}'."
    return names.suggestion(item, [*book.table("qualities"), *moves])
