"""Writing a Fighter onto the sheet that the resolver reads."""

import functools
from collections import Counter
from typing import Any

import numpy as np

from sim import names
from sim.games.fight.building.fighters import (
    COMBAT_SKILLS,
    RESPONSES,
    Bonuses,
    Boost,
    Fighter,
    SpecialMove,
)
from sim.games.fight.building.keywords import Form, keywords_of
from sim.games.fight.building.parts import Parts, times_of
from sim.games.fight.building.prices import PowerLevel
from sim.games.fight.building.rows import Row, layout_of, perfect_hits
from sim.games.fight.elements import Element, Keyword
from sim.games.fight.sheets import AMOUNT_WORDS

_SKILLS = (*COMBAT_SKILLS, "Stance Evaluation", "Thug Thrashing", "Agility")
_MOST = 127  # that a byte of `amounts` holds


def pack_sheet(fighter: Fighter, sheet: Any, tag: bool = False) -> None:
    """Fill a zeroed `Sheet`. With `tag` he has the Combo Switch."""
    layout = layout_of(fighter, tag)
    sheet["power_level"] = fighter.power_level
    sheet["life_bar"] = fighter.life_bar
    sheet["fighting_spirit"] = fighter.fighting_spirit
    sheet["full_defense"] = fighter.chart.full_defense
    skills = dict(fighter.skills)
    for skill in _SKILLS:
        sheet[names.slug(skill)] = skills.get(skill, 0)
    for response, bonus in fighter.response_bonuses:
        sheet["response_bonus"][RESPONSES[response]] = bonus
    _fill(sheet["styles"], _styles(fighter))
    _fill(sheet["pools"], [pool._asdict() for pool in layout.pools])
    _fill(sheet["moves"], [_move(row) for row in layout.rows])
    sheet["rows"] = len(layout.rows)


def row_names(fighter: Fighter, tag: bool = False) -> list[str]:
    return [row.name for row in layout_of(fighter, tag).rows]


def _fill(records: Any, rows: list[dict[str, Any]]) -> None:
    """One assignment, which is many times quicker than one for each field."""
    fields = records.dtype.names
    values = [tuple([row.get(name, 0) for name in fields]) for row in rows]
    records[: len(rows)] = np.array(values, records.dtype)


def _styles(fighter: Fighter) -> list[dict[str, Any]]:
    own = [style.options for style in fighter.styles] or [()]
    held = (*fighter.qualities, *fighter.weaknesses)
    styles = [_style(fighter, fighter.bonuses, (*held, *options)) for options in own]
    for identity in fighter.identities:
        lent = [part for part in identity.qualities if part.name != "Multiple Styles"]
        kept = [part for part in fighter.qualities if part.name == "Borrow Identity"]
        bonuses = _within(identity.bonuses, fighter.chart)
        style = _style(identity, bonuses, (*lent, *kept, *identity.weaknesses))
        styles.append(style | {"is_identity": True})
    return styles


def _style(fighter: Fighter, bonuses: Bonuses, parts: Parts) -> dict[str, Any]:
    moved = {part.options[0]: part.times for part in parts if part.name == "Modified Defense"}
    basics = Boost(
        fighter.strength,
        fighter.initiative,
        fighter.control,
        fighter.stamina,
        to_evasion=moved.get("Evasion", 0),
        to_tactics=moved.get("Tactics", 0),
    )
    members = {part.entry.member for part in parts}
    return {
        "basics": basics,
        "qualities": sum(1 << member for member in members if member is not None),
        **{f"{name}_bonus": bonus for name, bonus in bonuses._asdict().items()},
    }


def _within(bonuses: Bonuses, chart: PowerLevel) -> Bonuses:
    """Borrowed Combat Bonuses, cut down from the largest to what the borrower's level allows."""
    kept = [min(bonus, chart.most_in_one_bonus) for bonus in bonuses]
    while sum(kept) > chart.combat_bonuses:
        kept[kept.index(max(kept))] -= 1
    return Bonuses(*kept)


def _move(row: Row) -> dict[str, Any]:
    fields: dict[str, Any] = {**row.fields, "keywords": _bits(row.keywords)}
    if row.form and row.move:
        fields |= _described(row.form, row.move)
    return fields


@functools.cache
def _bits(keywords: frozenset[str]) -> int:
    members = (Keyword.__members__.get(names.slug(keyword).upper()) for keyword in keywords)
    return sum(1 << member for member in members if member is not None)


@functools.lru_cache(maxsize=8192)
def _described(form: Form, move: SpecialMove) -> dict[str, Any]:
    words = [0] * AMOUNT_WORDS
    for element, amount in _amounts(form, move).items():
        words[element >> 3] += min(amount, _MOST) << (element & 7) * 8
    return {
        "amounts": words,
        "change": move.buff if times_of(form.parts, "Buff") else 0,
        "hindrance": Boost(**move.hinders._asdict()) if times_of(form.parts, "Invisibility") else 0,
    }


def _amounts(form: Form, move: SpecialMove) -> Counter[int]:
    amounts = Counter[int]()
    cancelled = {part.entry.cancels for part in form.parts}
    for part in form.parts:
        entry = part.entry
        if entry.member is not None and part.name not in cancelled:
            chosen = sum(option.amount for option in part.chosen)
            amounts[entry.member] += chosen if entry.choices else entry.amount_from + part.times - 1
    if amounts[Element.POWER_ENHANCER]:
        amounts[Element.POWER_ENHANCER] = move.uses
    if amounts[Element.ENHANCER_ELEMENT_ADDITION]:
        amounts[Element.ENHANCER_ELEMENT_ADDITION] = move.adds_on_use
    opens = amounts[Element.OPENING_MOVE] or amounts[Element.OPENING_THROW]
    if opens and keywords_of(form) & {"Utility", "No Damage"}:
        amounts[Element.UTILITY_COMBO_OPENER] = 1
    amounts[Element.PERFECT_HIT] = len(perfect_hits(form.parts))
    return amounts
