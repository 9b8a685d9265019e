"""The files in `data/`, and the names of things."""

import functools
from pathlib import Path
from typing import Any

from sim.engine.codes import Codes
from sim.games.data_files import files_in, read_table
from sim.games.phrases import words
from sim.games.streetfight.terms import Skill

DATA = Path(__file__).parent / "data"
_DOUBLING = ("", "", "Very ", "3x ")  # by rating


@functools.cache
def table(name: str) -> dict[str, Any]:
    return read_table(DATA, name)


def stock_gangs() -> dict[str, Path]:
    return files_in(DATA / "gangs")


@functools.lru_cache(maxsize=None, typed=True)  # codes of two kinds may be equal numbers
def title(code: Codes) -> str:
    small = ("a", "and", "as", "of", "the", "by", "from", "into", "after")
    first, *rest = words(code).split()
    return " ".join([first.title(), *(word if word in small else word.title() for word in rest)])


def about(skill: Skill) -> dict[str, Any]:
    entry: dict[str, Any] = table("skills")[title(skill)]
    return entry


def skill_names() -> dict[str, Skill]:
    """With the other names that some have."""
    return {
        name: skill for skill in Skill for name in (title(skill), *about(skill).get("also", ()))
    }


def doubled(skill: Skill, rating: int) -> str:
    return _DOUBLING[rating] + title(skill)
