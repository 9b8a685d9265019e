"""The files in `data/`, and the names of things."""

import functools
from pathlib import Path
from typing import Any

from sim.engine.codes import Codes
from sim.games.data_files import files_in, read_table
from sim.games.phrases import words

DATA = Path(__file__).parent / "data"
_SPELLED = {"STAFF_SPEAR": "Staff/Spear", "HEAP": "HEAP", "BEAT_ATTACK": "Beat-Attack"}
_SMALL = ("of", "the", "to", "from", "on")


@functools.cache
def table(name: str) -> dict[str, Any]:
    return read_table(DATA, name)


def stock_gangs() -> dict[str, Path]:
    return files_in(DATA / "gangs")


def title(code: Codes) -> str:
    first, *rest = words(code).split()
    titled = " ".join([first.title(), *(word if word in _SMALL else word.title() for word in rest)])
    return _SPELLED.get(code.name, titled)
