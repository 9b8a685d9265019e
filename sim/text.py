"""Fitting users' text into columns, where a Chinese character takes two."""

import unicodedata
from collections.abc import Sequence

_UNSEEN = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))


def width(text: str) -> int:
    return sum(
        2 if unicodedata.east_asian_width(letter) in "WF" else 1
        for letter in text
        if not unicodedata.combining(letter)
    )


def padded(text: str, columns: int, right: bool) -> str:
    spaces = " " * (columns - width(text))
    return spaces + text if right else text + spaces


def shortened(text: str, columns: int) -> str:
    """Cut in the middle, since the end often tells two names apart."""
    kept = len(text)
    short = text
    while width(short) > columns:
        kept -= 1
        tail = kept // 3
        short = f"{text[: kept - tail].rstrip()}…{text[len(text) - tail :].lstrip()}"
    return short


def listed(words: Sequence[str], most: int | None = None) -> str:
    if most is not None and len(words) > most:
        words = [*words[: most - 1], f"{len(words) - most + 1:,} more"]
    return " and ".join([", ".join(words[:-1]), words[-1]] if len(words) > 1 else words)


def tidy(text: str) -> str:
    """On one line, with single ordinary spaces, and without what cannot be seen."""
    return " ".join(text.translate(_UNSEEN).split())
