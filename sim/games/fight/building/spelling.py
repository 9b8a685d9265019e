"""Reading entries as users and the book write them.

`2x Increased Damage`, `Fast Recovery (Control, Always)`, `Technique: Sidestep` and
`Increased Damage (4) (Perfect Hit)` are all read. A number in brackets is a cost, as in the book.
"""

import functools
import itertools
import re
import unicodedata
from collections.abc import Collection, Iterable
from typing import NamedTuple

from sim import names
from sim.errors import InputError
from sim.games.fight import book
from sim.games.fight.book import Entry, entries
from sim.games.fight.building.parts import PERFECT_HIT, Part, in_halves, listed

# The kinds of entry that each list of a file holds. The first names the list in messages.
ELEMENTS = (book.ELEMENT, book.LIABILITY)
QUALITIES = (book.QUALITY, book.TECHNIQUE)
WEAKNESSES = (book.WEAKNESS,)
QUIRKS = (book.QUIRK,)
STYLE_OPTIONS = (book.STYLE_OPTION,)
_HOMES = {
    ELEMENTS: "a move's `elements`",
    QUALITIES: "`qualities`",
    WEAKNESSES: "`weaknesses`",
    QUIRKS: "`quirks`",
    STYLE_OPTIONS: "a style's `options`",
}
_LONGEST = 300
_HEAD = re.compile(r"(?:(\d{1,2}) ?[x\u00d7] )?(.*?)(?: ([x\u00d7]?)(\d{1,2}))?", re.I)
_NUMBER = re.compile(r"([-+]?) ?(\d{1,2}(?:\.\d{1,2})?)? ?(1/2)?")
_PERFECT = re.compile(r"perfect[-_ ]?hit ?(.*)", re.I)

Kinds = tuple[str, ...]


class Spelled(NamedTuple):
    part: Part
    claimed: float | None  # a written cost that only the whole move can bear out


def read_entries(texts: Collection[str], kinds: Kinds, beside: Iterable[str] = ()) -> list[Spelled]:
    """`beside` are the move's other entries, which tell apart two of one printed name."""
    neighbours = frozenset(names.key(name_in(text)) for text in (*texts, *beside))
    found, problems = [], list[str]()
    for text in texts:
        try:
            found.append(_read(text, kinds, neighbours))
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*problems)
    return found


def name_in(text: str) -> str:
    return _split(text)[1]


def _split(text: str) -> tuple[int | None, str, list[str]]:
    """How many times it is taken, its name, and what follows in brackets or after a colon."""
    plain = unicodedata.normalize("NFKC", text[:_LONGEST].replace("½", " 1/2"))
    plain = re.sub("[\u2010-\u2015\u2212]", "-", plain).replace("\u2044", "/")
    head, *words = (" ".join(piece.split()) for piece in re.split("[():,]", plain))
    before, name, sign, after = _HEAD.fullmatch(head).groups()  # type: ignore[union-attr]
    if after and not sign and names.key(name) == "specificrange":
        words, after = [after, *words], None
    times = int(before or 1) * int(after or 1) if before or after else None
    return times, name, [word for word in words if word]


@functools.lru_cache(maxsize=4096)
def _read(text: str, kinds: Kinds, neighbours: frozenset[str]) -> Spelled:
    times, name, words = _split(text)
    entry = _entry(name, kinds, neighbours)
    if entry.stands_for:
        entry, words = _stood_for(entry, words), words[1:]
    if times == 0:
        raise InputError(f"{entry.name} cannot be taken 0 times. Leave it out.")
    options: dict[int, str] = {}
    cost, perfect_hit, refund = None, False, None
    for word in words:
        if found := _option(entry, word):
            if options.setdefault(*found) != found[1]:
                raise InputError(f"{entry.name} cannot be both {options[found[0]]} and {found[1]}")
        elif (number := _number(word)) is not None and cost is None:
            cost = number
        elif kinds == ELEMENTS and (perfect := _perfect_hit(word)) is not None:
            perfect_hit, refund = True, _number(perfect)
        elif entry.status == book.PLAYED:  # the others may be described in any words
            raise InputError(_unknown_option(entry, word))
    later = entry.varies or entry.surcharges or entry.refused or entry.name == "Knocks Down"
    part = _fitted(entry, times, options, None if later else cost)
    if refund is not None and not later and refund != -listed_cost(part, entry.cost) / 2:
        worth = in_halves(-listed_cost(part, entry.cost) / 2)
        raise InputError(f"a Perfect Hit on {part} is worth {worth}, not {in_halves(refund)}")
    return Spelled(part._replace(perfect_hit=perfect_hit), cost if later else None)


def _entry(name: str, kinds: Kinds, neighbours: frozenset[str]) -> Entry:
    suitable = {known: entry for known, entry in entries().items() if entry.kind in kinds}
    if known := names.lookup(name, suitable) or _respelled(name, suitable):
        if known == PERFECT_HIT:
            raise InputError('write it with its Element, as in "2x Increased Damage (Perfect Hit)"')
        return suitable[known]
    alike = [entry for entry in suitable.values() if names.lookup(name, entry.printed)]
    based = [entry for entry in alike if names.key(entry.of) in neighbours]
    if len(based or alike) == 1:
        return (based or alike)[0]
    if alike:
        raise InputError(f"{name!r} could be {' or '.join(e.name for e in alike)}. Say which.")
    if known := names.lookup(name, entries()):
        home = next(home for its, home in _HOMES.items() if entries()[known].kind in its)
        raise InputError(f"{known} belongs in {home}, not in {_HOMES[kinds]}")
    raise InputError(f"unknown {kinds[0]} {name!r}. {names.suggestion(name, suitable)}")


def _respelled(name: str, suitable: dict[str, Entry]) -> str | None:
    """Unless the book prints that very name for some other entry."""
    printed = any(names.lookup(name, (known, *x.printed)) for known, x in entries().items())
    return None if printed else names.loosely(name, suitable)


def _stood_for(entry: Entry, words: list[str]) -> Entry:
    choices = listed(entry.stands_for)
    if not words:
        raise InputError(
            f"say which {entry.name}, as in '{entry.name}: ...'. Choose from: {choices}."
        )
    if known := names.lookup(words[0], entry.stands_for):
        return entries()[entry.stands_for[known]]
    hint = names.suggestion(words[0], entry.stands_for)
    raise InputError(f"{entry.name} {words[0]!r} is refused: {entry.others}. {hint}")


def _option(entry: Entry, word: str) -> tuple[int, str] | None:
    if _number(word) is not None and not word.isdecimal():
        return None
    spelled = f"Range {word}" if word.isdecimal() else re.sub("(?i)^adds ", "", word)
    for number, choice in enumerate(entry.choices):
        if option := names.lookup(spelled, choice):
            return number, option
    return None


def _number(word: str) -> float | None:
    found = _NUMBER.fullmatch(word)
    if not found or not (found[2] or found[3]):
        return None
    return (float(found[2] or 0) + (0.5 if found[3] else 0)) * (-1 if found[1] == "-" else 1)


def _perfect_hit(word: str) -> str | None:
    """What follows the words, which the book uses for the Liability's worth."""
    found = _PERFECT.fullmatch(word)
    return found[1] if found and (not found[1] or _number(found[1]) is not None) else None


def _unknown_option(entry: Entry, word: str) -> str:
    options = [option for choice in entry.choices for option in choice]
    if entry.others:
        hint = names.suggestion(word, options)
        return f"{entry.name} {word!r} is refused: {entry.others}. {hint}"
    other = names.lookup(word, entries())
    if other and entry in entries()[other].lineage[1:]:
        return f"list {other} by itself, and not in brackets after {entry.name}"
    if names.lookup(name_in(word), entries()) and not names.lookup(word, options):
        return f"{entry.name} and {word} are two entries. Give each its own quotes."
    if re.fullmatch(r"[x\u00d7] ?\d+|\d+ ?[x\u00d7]", word, re.I):
        return f"write how often it is taken in front, as in '2x {entry.name}'"
    hint = names.suggestion(word, options) if options else "It has none."
    return f"{word!r} is no option of {entry.name}. {hint}"


def listed_cost(part: Part, each: float) -> float:
    """Before whatever the rest of the move adds."""
    return each * part.times + part.entry.flat + sum(option.cost for option in part.chosen)


def _fitted(entry: Entry, times: int | None, options: dict[int, str], cost: float | None) -> Part:
    """What is left unsaid is the first that has the written cost."""
    most = max(entry.most, entry.most_on_super) if cost is not None else 1
    ways = [
        Part(entry.name, count, chosen)
        for count in ([times] if times else range(1, most + 1))
        for chosen in itertools.product(
            *([options[n]] if n in options else choice for n, choice in enumerate(entry.choices))
        )
    ]
    fitting = [part for part in ways if cost in (None, listed_cost(part, entry.cost))]
    if cost is not None and not fitting:
        costs = dict.fromkeys(in_halves(listed_cost(part, entry.cost)) for part in ways)
        twins = [other.name for other in entries().values() if entry.name in other.printed]
        raise InputError(
            f"{entry.name} costs {' or '.join(costs)}, not {in_halves(cost)}. "
            + (f"Did you mean {twins[0]!r}?" if twins else "A number in brackets is a cost.")
        )
    if entry.choose and len(open_ := dict.fromkeys(part.options[0] for part in fitting)) > 1:
        raise InputError(f"{entry.name} needs a choice in brackets. Choose from: {listed(open_)}.")
    return fitting[0]
