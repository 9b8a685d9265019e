"""A character's weapons and armor: reading them, and what may go with what."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from pydantic import Field

from sim import names
from sim.cells import split, times_of
from sim.documents import Schema, validate
from sim.errors import InputError
from sim.games.factions.armory import armor_names, armor_rows, weapon_names
from sim.games.factions.book import title
from sim.games.factions.characters import LASER_SIGHT, Carried
from sim.games.factions.roster.spelling import find, lookup
from sim.games.factions.terms import KIT, Ammunition, Kind, Scope, Skill
from sim.problems import Problems
from sim.text import tidy

MOST_THROWN, MOST_SPECIALIZATION, MOST_STRENGTH = 20, 10, 10
MOST_BALANCE = 2  # of a weapon, and as much again of its arrows
_EXTRAS = re.compile(r"(.+?) ?\[(.*)\]")
_BONUS = re.compile(r"(specialization|specialisation|balance|strength) ?\+?(\d{1,3})", re.I)


class _Weapon(Schema):
    name: str
    count: int = Field(1, ge=1, le=MOST_THROWN)
    ammunition: str = "normal"
    accessories: list[str] = Field(default_factory=list)
    specialization: int = Field(0, ge=0, le=MOST_SPECIALIZATION)
    sharpness: str = "normal"
    balance: int = Field(0, ge=0, le=2 * MOST_BALANCE)
    strength: int = Field(0, ge=0, le=MOST_STRENGTH)


def read_weapons(written: Iterable[object]) -> tuple[Carried, ...]:
    weapons, problems = [], Problems()
    for number, entry in enumerate(written, 1):
        with problems.at(f"weapon {number}"):
            weapons.append(read_weapon(entry))
    problems.refuse()
    return as_a_kit(weapons)


def read_weapon(written: object) -> Carried:
    """From a table, or from what `weapon_table` reads."""
    if isinstance(written, str):
        written = weapon_table(written)
    elif not isinstance(written, dict):
        raise InputError(f"{written!r} is neither a name nor a table with a `name`")
    entry = validate(_Weapon, written)
    carried = Carried(
        find(entry.name, "weapon"),
        entry.count,
        entry.specialization,
        find(entry.ammunition, "ammunition"),
        find(entry.sharpness, "sharpness"),
        entry.balance,
        entry.strength,
        *read_accessories(entry.accessories),
    )
    if problems := list(misfits(carried)):
        raise InputError(*problems)
    return loaded(carried)


def weapon_table(text: str) -> dict[str, Any]:
    """From `M-16`, `3x M61` or `M-24 [Scope, Specialization +2]`, as `sim check` shows them."""
    bracketed = _EXTRAS.fullmatch(tidy(text[:300]))
    name, extras = bracketed.groups() if bracketed else (text, "")
    times, name = (None, name) if lookup(name, "weapon") else times_of(name)
    table: dict[str, Any] = {"name": name} | ({} if times is None else {"count": times})
    for extra in split(extras):
        if lookup(extra, "accessory"):
            table.setdefault("accessories", []).append(extra)
            continue
        bonus = _BONUS.fullmatch(extra)
        key = next((what for what in ("ammunition", "sharpness") if lookup(extra, what)), None)
        key = names.loosely(bonus[1], _Weapon.model_fields) if bonus else key
        if key is None:
            raise InputError(
                f"{extra!r} is no ammunition, accessory or sharpness, nor a bonus such as "
                "'Specialization +2'. `sim list ammunition --game factions` has the first."
            )
        if key in table:
            raise InputError(f"its {key} is given twice")
        table[key] = int(bonus[2]) if bonus else extra
    return table


def read_accessories(written: Iterable[str]) -> tuple[Scope, bool]:
    """Its scope, and whether it has a Laser Sight."""
    found = [find(name, "accessory") for name in written]
    scopes = [each for each in found if each != LASER_SIGHT]
    if len(scopes) > 1 or found.count(LASER_SIGHT) > 1:
        raise InputError("a gun has room for one scope and one Laser Sight")
    return scopes[0] if scopes else Scope.NONE, LASER_SIGHT in found


def loaded(carried: Carried) -> Carried:
    """The book gives two revolvers their own figures for Magnum rounds."""
    magnum = carried.row.printed.get("magnum")
    if carried.ammunition == Ammunition.MAGNUM and magnum:
        return carried._replace(weapon=weapon_names().index(magnum), ammunition=Ammunition.NORMAL)
    return carried


def misfits(carried: Carried) -> Iterator[str]:
    row, load = carried.row, carried.ammunition
    most_balance = {Kind.HAND_TO_HAND: MOST_BALANCE, Kind.BOW: 2 * MOST_BALANCE}.get(row.kind, 0)
    if carried.number > 1 and not row.can_be_thrown:
        yield f"the {row.name} is not thrown, so he may have only one"
    if load == Ammunition.BROADHEAD and row.kind != Kind.BOW:
        yield f"Broadhead is an arrow, and the {row.name} is no bow"
    elif load and load != Ammunition.BROADHEAD and not row.fires_bullets:
        yield f"{title(load)} is a bullet, and the {row.name} fires none"
    elif load == Ammunition.MAGNUM and row.printed.get("hot"):
        yield f"the {row.name} fires Magnum or +P rounds already"
    if carried.accessories and row.kind != Kind.GUN:
        yield f"accessories are for guns, and the {row.name} is not one"
    if carried.laser_sight and row.printed.get("laser_sight"):
        yield f"the {row.name} has a Laser Sight already"
    if carried.sharpness and not row.printed.get("edged"):
        yield f"the {row.name} has no edge, and so no sharpness"
    if carried.balance > most_balance:
        limit = f"can gain at most {most_balance}" if most_balance else "cannot be balanced"
        yield f"balance = {carried.balance}: the {row.name} {limit}"
    if carried.strength and row.kind != Kind.BOW:
        yield f"strength is for bows, and the {row.name} is not one"


def as_a_kit(weapons: Sequence[Carried]) -> tuple[Carried, ...]:
    """With any shield last, so that the first weapon is the one in his hand."""
    if problems := list(clashes(weapons)):
        raise InputError(*problems)
    return tuple(sorted(weapons, key=lambda carried: carried.row.skill == Skill.SHIELD))


def clashes(weapons: Sequence[Carried]) -> Iterator[str]:
    rows = [carried.row for carried in weapons]
    if len(rows) > KIT:
        yield f"he has {len(rows)} kinds of weapon, and the simulator holds {KIT}"
    for name, row in {row.name: row for row in rows if rows.count(row) > 1}.items():
        advice = f"Write '2x {name}'." if row.can_be_thrown else "He can use only one."
        yield f"the {name} is listed twice. {advice}"
    shields = {row.name for row in rows if row.skill == Skill.SHIELD}
    if len(shields) > 1:
        yield f"he may carry 1 shield, and has {len(shields)}"
    has_a_rifle = any(row.skill == Skill.RIFLE and row.fires_bullets for row in rows)
    for row in rows:
        if shields and row.takes_both_hands:
            yield f"a shield leaves him no hand for the {row.name}"
        if row.printed.get("attachment") and not has_a_rifle:
            yield f"the {row.name} needs a rifle to be fired from"


def read_armor(written: Iterable[str]) -> tuple[int, ...]:
    rows, problems = list[int](), Problems()
    for name in written:
        with problems.at():
            rows.append(find(name, "armor"))
    problems.refuse()
    if found := list(armor_clashes(rows)):
        raise InputError(*found)
    return tuple(sorted(rows))


def armor_clashes(rows: Sequence[int]) -> Iterator[str]:
    for row in sorted({row for row in rows if rows.count(row) > 1}):
        yield f"the {armor_names()[row]} is listed twice"
    worn = [armor_rows()[row] for row in sorted(set(rows))]
    helmets, masks = ([x.name for x in worn if x.printed.get(part)] for part in ("helmet", "mask"))
    for what, found in (("helmet", helmets), ("face mask", masks)):
        if len(found) > 1:
            yield f"he may wear 1 {what}, and has {len(found)}: {', '.join(found)}"
    if masks and not helmets:
        yield f"the {masks[0]} needs a helmet to be fixed to"
