"""The files in `data/`, and the names of things."""

import functools
import tomllib
from pathlib import Path
from typing import Any

from sim.engine.codes import Codes

DATA = Path(__file__).parent / "data"
_SPELLED = {"STAFF_SPEAR": "Staff/Spear", "HEAP": "HEAP", "BEAT_ATTACK": "Beat-Attack"}
_SMALL = ("of", "the", "to", "from", "on")


@functools.cache
def table(name: str) -> dict[str, Any]:
    return tomllib.loads((DATA / f"{name}.toml").read_text(encoding="utf-8"))


def stock_gangs() -> dict[str, Path]:
    return {path.stem: path for path in sorted((DATA / "gangs").glob("*.toml"))}


def words(code: Codes) -> str:
    return code.name.replace("_", " ").lower()


def title(code: Codes) -> str:
    first, *rest = words(code).split()
    titled = " ".join([first.title(), *(word if word in _SMALL else word.title() for word in rest)])
    return _SPELLED.get(code.name, titled)
