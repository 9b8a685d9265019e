"""The lines of a typed gang that say something, without their bullets and emphasis."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sim.cells import ordinary
from sim.errors import InputError

LONGEST_LINE, MOST_LINES, MOST_CHARACTERS = 1_000, 5_000, 50_000
_BULLET = re.compile(
    r"(?:[-*+>\u2013\u2014] |[-*](?=[^\W\d])|[\u00b7\u2022\u2023\u2043\u25a0-\u25ff\uf0b7])\s*"
)
_NUMBERED = re.compile(r"\(?([0-9]{1,3})[.)][ \t]+")
_EMPHASIS = re.compile(r"\*\*|__|</?(?:b|i|u|em|strong)>|\[/?(?:b|i|u|list|\*)\]|<br ?/?>", re.I)
_HEADING = re.compile(r"^(?:#+ |=+ ?)|(?<=.) ?[#=]{2,}$| #$")
_RULE = re.compile(r"[-=_*~\u2013\u2014 ]{3,}|```\w*|")
_COMMENT = re.compile(r"^//.*| //(?: .*|$)")


class Typed(NamedTuple):
    place: str
    text: str
    marked: bool  # as a heading
    after_gap: bool
    before_gap: bool = False


def lines_of(texts: Sequence[tuple[str, str]], problems: list[str]) -> list[Typed]:
    """Each text comes after its place."""
    if len(texts) > MOST_LINES:
        raise InputError(f"it has more than the limit of {MOST_LINES:,} lines")
    if sum(len(text) for _, text in texts) > MOST_CHARACTERS:
        raise InputError(f"it has more than the limit of {MOST_CHARACTERS:,} typed characters")
    lines, gap, number = list[Typed](), True, 0
    # One line that begins `-3` may hold a negative count, and several are a list.
    dashed = sum(bool(re.match(r"\s*[-*]\w", text)) for _, text in texts) > 1
    for place, written in texts:
        if len(written) > LONGEST_LINE:
            raise InputError(f"{place}: it is longer than the limit of {LONGEST_LINE:,} characters")
        spaced = re.sub(r"[^\S\t]+", " ", ordinary(written)).strip()
        if not (text := _COMMENT.sub("", spaced)) and spaced:
            continue
        if _RULE.fullmatch(text):
            if not gap:
                lines[-1] = lines[-1]._replace(before_gap=True)
            gap = True
            continue
        marked = bool(re.match(r"#+ |=+ ?\w|\*\*[^*]+\*\*$", text))
        text = _EMPHASIS.sub("", _HEADING.sub("", text)).strip()
        text = re.sub(r"^[-*](?=\d)", "", text) if dashed else text
        while bullet := _BULLET.match(text):
            text = text[bullet.end() :]
        if numbered := _NUMBERED.match(text):
            text, before, number = text[numbered.end() :], number, int(numbered[1])
            if number not in (1, before + 1):
                problems.append(
                    f"{place}: {numbered[0].strip()!r} is out of order as the number of an item. "
                    f"If it is a count, write {number}x."
                )
        if text:
            lines.append(Typed(place, text, marked, gap))
            gap = False
    return lines
