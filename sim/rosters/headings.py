"""What a column's heading, a key or a label stands for, and taking down the value under it."""

import functools
import re
from typing import NamedTuple

from sim import names
from sim.cells import Form, Key, read_cell
from sim.errors import InputError
from sim.games import get_game
from sim.games.scribe import NAMING_KEYS, PRICE_KEY
from sim.rosters.drafts import Per, Written
from sim.rosters.words import Words
from sim.text import shortened

# Those that are no key of an entry.
GANG, GAME, TRAIT_FILES, NOTES, TOTAL = "gang", "game", "trait_files", "notes", "total"
PRICES = {"points": Per.EITHER, "points each": Per.MODEL, TOTAL: Per.LINE}
_WORDS = ("points", *PRICE_KEY.also)
_EACH = ("{} each", "{} ea", "{} per model", "{} per figure", "{} model", "unit {}", "each")
_ALL = ("total {}", "{} total", "line {}", "line total", "subtotal", "sum")
_OTHERS = {
    "points": PRICE_KEY,
    "points each": Key(
        Form.NUMBER, tuple(x.format(y) for x in _EACH for y in _WORDS), PRICE_KEY.units
    ),
    TOTAL: Key(Form.NUMBER, tuple(x.format(y) for x in _ALL for y in _WORDS), PRICE_KEY.units),
    GANG: Key(Form.TEXT, ("gang name", "title", "squad", "team", "roster", "warband")),
    GAME: Key(Form.TEXT),
    TRAIT_FILES: Key(Form.LIST),
    NOTES: Key(Form.TEXT, ("comments", "remarks", "description", "background")),
}


class Heading(NamedTuple):
    name: str
    key: Key
    score: str = ""  # if it heads one score of a table of them, such as Rifle among the skills


class Headings:
    def __init__(self, game: str) -> None:
        self.scribe = get_game(game).scribe()
        self.words = Words(self.scribe)
        self.points = Heading("points", PRICE_KEY)
        keys = {**NAMING_KEYS, **self.scribe.keys, **_OTHERS}
        self._known = {
            score: Heading(name, Key(Form.NUMBER), score)
            for name, key in keys.items()
            for score in key.scores
        }
        self._known |= {x: Heading(name, key) for name, key in keys.items() for x in key.also}
        self._known |= {name: Heading(name, key) for name, key in keys.items()}

    def find(self, spelled: object) -> Heading | None:
        if not isinstance(spelled, str) or len(spelled) > 60:
            return None
        if spelled.strip() == "#":  # which has no letters to match by
            return self._known["count"]
        if names.respelled(spelled) and (name := names.loosely(spelled, self._known)):
            return self._known[name]
        if outside := re.fullmatch(r"(.+)\((.+)\)\s*", spelled):  # as in Quality (Q)
            one, other = map(self.find, outside.groups())
            return one if one == other else None
        group, _, score = spelled.partition(".")
        whole = self.find(group) if score else None
        if whole and whole.key.form == Form.SCORES:
            return Heading(whole.name, Key(Form.NUMBER), score)
        return None

    def nearest(self, spelled: str, likeness: float = 0.75) -> str | None:
        return names.nearest(spelled, self._known, likeness)


@functools.cache
def headings_of(game: str) -> Headings:
    return Headings(game)


def take(written: Written, heading: Heading, cell: object, adding: bool = False) -> None:
    """`adding` lets several columns, such as Weapons and Traits, fill one list."""
    try:
        value = read_cell(cell, heading.key)
        if heading.name in PRICES and (type(value) is not int or not 0 <= value < 1_000_000):
            raise InputError("it should be a whole number of points, from 0 to 999,999")
    except InputError as error:
        shown = shortened(repr(cell)[:1000], 100)
        written.problems.extend(error.at(f"{heading.score or heading.name} = {shown}").problems)
        return
    if isinstance(value, int) and heading.name in PRICES:
        written.prices.append((value, PRICES[heading.name]))
    else:
        written.give(heading.name, {heading.score: value} if heading.score else value, adding)
