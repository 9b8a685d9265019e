"""Classes, weapons and skills from the words that users write."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import NamedTuple, TypeVar

from sim import names
from sim.cells import times_of
from sim.engine.bitsets import holds
from sim.errors import InputError
from sim.games.streetfight.book import about, skill_names, title
from sim.games.streetfight.characters import Firearm
from sim.games.streetfight.terms import (
    AUTOMATICS,
    LONG_GUNS,
    MOST_DOUBLING,
    Gun,
    Rank,
    Skill,
    Special,
    Weapon,
)

T = TypeVar("T")

SHIELD, LIGHTNING_FAST = "Shield", "Lightning Fast"
RANKS = {title(rank): rank for rank in Rank} | {"Citizen": Rank.PLUG, "Legend": Rank.STREET_LEGEND}
GUNS = {title(gun): gun for gun in Gun}
WEAPONS = {title(row): row for row in Weapon if Weapon.FIST < row < Weapon.PISTOL} | {
    "Machete": Weapon.CLEAVER,
    "Axe": Weapon.CLUB,
    "Spiked Club": Weapon.CLUB,
}
SPECIALS = {title(special): special for special in Special if special} | {
    "Scope": Special.SIGHT,
    "Blast": Special.SHRAPNEL,
}
SKILLS = skill_names()
_PARTS = re.compile(r"(?:([1-9]|two) |(very) )?(.*?)(?: ?\(([^()]*)\))?\.?", re.I)
_ARMS, _SKILLS = (*GUNS, *WEAPONS, SHIELD), (*SKILLS, LIGHTNING_FAST)
_UNARMED = ("Unarmed", "Fist")
_EFFECTS = {title(Special.LUCKY_HIT): Special.LUCKY_HIT} | SPECIALS
# What else an unknown name may be, since the nearest spelling would then mislead.
_MISPLACED = (
    (_ARMS, "It is a weapon, and belongs in `weapons`."),
    (_SKILLS, "It is a skill, and belongs in `skills`."),
    (_EFFECTS, "A special effect follows its gun, as in 'Machine Gun (Explosive)'."),
    ((*_UNARMED, "None", "No Gun"), "For none, give an empty list."),
)
_SLIPS = (
    (r"[,;+&]|\band\b", "Give each as an item of its own, as in ['Pistol', 'Knife']."),
    (r"\d|^(two|second|very)\b", "Write several as in '2x Pistol' or '2x Tough'."),
    (r"^sidearm$", "Name the gun, as in ['Rifle', 'Pistol']."),
)


class Arms(NamedTuple):
    guns: tuple[Firearm, ...]
    weapon: Weapon
    shield: bool


def find(spelled: str, known: Mapping[str, T], what: str) -> T:
    return known[names.find(spelled, known, what)]


def _name(spelled: str, known: tuple[str, ...], what: str) -> str:
    if name := names.loosely(spelled, known):
        return name
    hints = [told for others, told in _MISPLACED if names.lookup(spelled, others)]
    hints += [told for pattern, told in _SLIPS if re.search(pattern, spelled, re.I)]
    close = get_close_matches(names.key(spelled), map(names.key, known), 1, 0.7)
    hints += [names.suggestion(spelled, known)] if close else []
    hints += [f"`sim list {what}s --game streetfight` has them all."]
    raise InputError(f"unknown {what} {spelled!r}. {hints[0]}")


def _parts(text: str) -> tuple[int, str, str | None]:
    """`2x Pistol`, `Very Strong` and `Machine Gun (Explosive)`: how many, what, and the rest."""
    times, rest = times_of(text)
    number, very, name, bracket = _PARTS.fullmatch(rest).groups()  # type: ignore[union-attr]
    if times == 0:
        raise InputError(f"{text!r}: leave it out, rather than giving none of it")
    again = int(number) if number and number.isdecimal() else 2 if number or very else 1
    return (times or 1) * again, name, bracket


def home_of(text: str) -> str | None:
    """The list of an entry that it belongs in."""
    name = _parts(text)[1]
    if names.loosely(name, _SKILLS):
        return "skills"
    return "weapons" if names.loosely(name, (*_ARMS, *_UNARMED)) else None


def read_arms(written: Iterable[str]) -> Arms:
    guns, others, problems = list[Firearm](), list[str](), list[str]()
    texts = list(written)
    for text in () if len(texts) == 1 and names.loosely(texts[0], _UNARMED) else texts:
        try:
            times, spelled, bracket = _parts(text)
            name = _name(spelled, _ARMS, "weapon")
            if names.key(text).startswith("very"):
                raise InputError(f"{text!r}: only a skill is doubled. Write two as '2x {name}'.")
            if bracket is not None and not (name in GUNS and holds(AUTOMATICS, GUNS[name])):
                raise InputError(f"{text!r}: only an automatic weapon has a special effect")
            special = Special(0) if bracket is None else find(bracket, _EFFECTS, "special effect")
        except InputError as error:
            problems += error.problems
            continue
        guns += [Firearm(GUNS[name], special)] * times if name in GUNS else []
        others += [name] * times if name not in GUNS else []
    held = [WEAPONS[name] for name in others if name != SHIELD]
    long = sum(holds(LONG_GUNS, firearm.gun) for firearm in guns)
    for what, number, most in (
        ("two-handed gun", long, 1),
        ("one-handed gun", len(guns) - long, 2),
        ("weapon for fighting", len(held), 1),
        ("shield", others.count(SHIELD), 1),
    ):
        if number > most:
            problems.append(f"he may carry {most} {what}{'s' * (most > 1)}, and has {number}")
    if long and SHIELD in others:
        problems.append("a shield leaves him no hand for a two-handed gun")
    if problems:
        raise InputError(*problems)
    return Arms(
        tuple(sorted(guns, reverse=True)), held[0] if held else Weapon.FIST, SHIELD in others
    )


def read_skills(written: Iterable[str]) -> tuple[tuple[tuple[Skill, int], ...], bool]:
    """Each with its rating, repeats adding up. And whether he is Lightning Fast."""
    ratings, fast, problems = Counter[Skill](), False, list[str]()
    for text in written:
        try:
            times, spelled, bracket = _parts(text)
            name = _name(spelled, _SKILLS, "skill")
            if bracket is not None and bracket.strip() not in ("1", "2", "3"):
                raise InputError(f"{text!r}: write a doubled skill as 'Very {name}' or '2x {name}'")
        except InputError as error:
            problems += error.problems
            continue
        if name == LIGHTNING_FAST:
            fast = True
        else:
            ratings[SKILLS[name]] += times * int(bracket or 1)
    for skill, rating in ratings.items():
        if rating > 1 and about(skill).get("single"):
            problems.append(f"{title(skill)} cannot be doubled")
        elif rating > MOST_DOUBLING:
            problems.append(f"{title(skill)} is given {rating} times, and can be trebled at most")
    if problems:
        raise InputError(*problems)
    return tuple(sorted(ratings.items())), fast
