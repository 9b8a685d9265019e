"""Values as people write them in a cell of a table, or after a label in a typed list."""

import enum
import json
import numbers
import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from sim import names
from sim.errors import InputError
from sim.parsing import parse_json, parse_toml
from sim.text import tidy

LONGEST_CELL, MOST_ITEMS = 32_767, 200  # the first is a spreadsheet's own limit
COMMAS, SEMICOLONS = ",;\n\t\u3001\u2022\u00b7", ";\n\u2022"
NONE = "none"
_TOO_MANY = f"it lists more than the limit of {MOST_ITEMS} items"
_TRUE, _FALSE = ("true", "yes", "y", "x", "1", "\u2713"), ("false", "no", "n", "0")
_FORMULA = re.compile(r"'*\s*[-=+@\uff0d\uff1d\uff0b\uff20]|[\t\r\n]")  # with the full-width forms
_WHOLE = re.compile(r"([-+]?\d{1,9})(?:[.,]0{1,2})?(?:[Ee]\+?0+)?")
_SCORE = re.compile(r"(.*?)[\s:=(]+\+?(-?\d{1,9})\)?")
_TIMES = re.compile(
    r"(\d{1,3}) ?\u00d7 ?(.+)|(\d{1,3})(?:(?i: ?x) |x(?=[A-Z]))(.+)|(?i:x)(\d{1,3}) (.+)"
)
_TIMES_AFTER = re.compile(
    r"(.+?)(?: ?\u00d7| x| ?\([x\u00d7]) ?(\d{1,3})\)?|(.+) (\d{1,3}) ?[x\u00d7]", re.I
)


class Form(enum.Enum):
    TEXT = enum.auto()
    NUMBER = enum.auto()
    FLAG = enum.auto()
    LIST = enum.auto()
    SCORES = enum.auto()  # names, each with a number


@dataclass(frozen=True)
class Key:
    """A key of a gang file's entry, and so a column of a table."""

    form: Form
    also: tuple[str, ...] = ()  # its other usual headings
    units: str = ""  # a pattern for what may stand beside its number
    scores: tuple[str, ...] = ()  # those of its names that may have a column to themselves
    marks: str = COMMAS  # what parts the items of its list
    read_item: Callable[[str], object] = str
    write_item: Callable[[Any], str] = str


def inert(cell: object) -> object:
    """Text that a spreadsheet will not run as a formula."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def revived(cell: str) -> str:
    """The text that `inert` was given."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def is_blank(cell: object) -> bool:
    """Empty, or filled with a dash."""
    if isinstance(cell, str):
        return not tidy(cell).strip("-\u2013\u2014")
    return cell is None or (isinstance(cell, float) and cell != cell)


def ordinary(text: str) -> str:
    """With ordinary spaces, quotes, dashes and digits, for what is parsed and not shown."""
    text = unicodedata.normalize("NFKC", text.replace("\u00bd", " 1/2"))
    text = re.sub("[\u200b\ufeff\u00ad\u2060]", "", text)
    text = re.sub("[\u2715\u2716]\ufe0f?", "\u00d7", re.sub("[\u2010-\u2012\u2212]", "-", text))
    return re.sub("[\u201c-\u201e]", '"', text)


def times_of(text: str) -> tuple[int | None, str]:
    """`3x Grenade` and `Grenade x3`, with an x or a multiplication sign: how many, and of what."""
    text = tidy(ordinary(text[:300]))
    if found := _TIMES.fullmatch(text):
        number, rest = filter(None, found.groups())
    elif found := _TIMES_AFTER.fullmatch(text):
        rest, number = filter(None, found.groups())
    else:
        return None, text
    return int(number), rest


def split(text: str, marks: str = COMMAS) -> list[str]:
    """At the marks, but not within brackets or double quotes."""
    pieces, start, depth, quoted = [], 0, 0, False
    paired = text.replace('\\"', "").count('"') % 2 == 0
    for at, letter in enumerate(text):
        if letter == '"' and paired and text[at - 1 : at] != "\\":
            quoted = not quoted
        elif not quoted:
            depth = max(depth + (letter in "([{") - (letter in ")]}"), 0)
            if letter in marks and not depth:
                pieces.append(text[start:at])
                start = at + 1
    return [piece for piece in map(str.strip, [*pieces, text[start:]]) if piece]


def read_cell(cell: object, key: Key) -> object:
    """What is not text is left for the game to check, but for a whole number such as 3.0."""
    if isinstance(cell, numbers.Real) and not isinstance(cell, bool) and float(cell).is_integer():
        cell = int(cell) if abs(float(cell)) < 1e18 else cell  # type: ignore[call-overload]
        return bool(cell) if key.form == Form.FLAG and cell in (0, 1) else cell
    if isinstance(cell, list | tuple | Mapping) and len(cell) > MOST_ITEMS:
        raise InputError(_TOO_MANY)
    if not isinstance(cell, str) or key.form == Form.TEXT:
        return list(cell) if isinstance(cell, tuple) else cell
    if len(cell) > LONGEST_CELL:
        raise InputError(f"it is longer than the limit of {LONGEST_CELL:,} characters")
    if key.form == Form.NUMBER:
        return _number(cell, key)
    if key.form == Form.FLAG:
        if (word := tidy(cell).lower()) not in _TRUE + _FALSE:
            raise InputError("it should be true or false")
        return word in _TRUE
    if cell.lstrip().startswith(("[", "{")):
        return read_cell(_literal(cell), key)
    items = [] if names.key(cell) == NONE else _items(ordinary(cell), key)
    return _scores(items) if key.form == Form.SCORES else [key.read_item(item) for item in items]


def _number(text: str, key: Key) -> int:
    bare = re.sub(key.units, "", ordinary(text[:100]), flags=re.I)
    if not (found := _WHOLE.fullmatch(re.sub(r"(?<=\d)[, ](?=\d{3}\b)", "", bare.strip()))):
        raise InputError("it should be a whole number")
    return int(found[1])


def _literal(text: str) -> object:
    try:
        return parse_json(text)
    except InputError:
        return parse_toml(f"cell = {text.strip()}")["cell"]


def _items(text: str, key: Key) -> list[str]:
    commas = key.marks == COMMAS or not re.search(f"[:{key.marks}]", text)
    marked = re.sub(r" [+/|] ", "; ", text) if key.marks == COMMAS else text
    items = [tidy(item).lstrip("-* ") for item in split(marked, COMMAS if commas else key.marks)]
    if len(items) > MOST_ITEMS:
        raise InputError(_TOO_MANY)
    return [item for item in items if item]


def _scores(items: list[str]) -> dict[str, int]:
    scores: dict[str, int] = {}
    for item in items:
        if not (found := _SCORE.fullmatch(item[:300])):
            raise InputError(f"{item!r} needs its number, as in '{item} 2'")
        if found[1] in scores:
            raise InputError(f"{found[1]} is given twice")
        scores[found[1]] = int(found[2])
    return scores


def write_cell(value: Any, key: Key) -> str:
    """In plain words if those read back as the same value, and otherwise as JSON."""
    if key.form not in (Form.LIST, Form.SCORES):
        return str(value).lower() if isinstance(value, bool) else str(value)
    exact = json.dumps(value, ensure_ascii=False)
    if isinstance(value, Mapping):
        plain = ", ".join(f"{name} {score}" for name, score in value.items()) or NONE
    else:
        plain = f"{key.marks[0]} ".join(map(key.write_item, value)) or NONE
    try:
        return plain if read_cell(plain, key) == json.loads(exact) else exact
    except InputError:
        return exact
