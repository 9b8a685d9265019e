"""Digests of what a result depends on, which are the same in every process."""

import dataclasses
import enum
import hashlib
import json
import os
from collections.abc import Iterable, Mapping, Set
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pydantic

from sim.settings import Settings

_PACKAGE = Path(__file__).parent.parent


def of_package() -> dict[str, str]:
    """Of its `code` and its games' `data`, as they are on disk now."""
    code, data = _PACKAGE.rglob("*.py"), _PACKAGE.glob("games/*/data/**/*.toml")
    return {"code": _of_files(code), "data": _of_files(data)}


def _of_files(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for name in sorted(path.relative_to(_PACKAGE).as_posix() for path in paths):
        if "/." not in f"/{name}":  # such as an editor's lock
            digest.update(name.encode() + b"\0" + (_PACKAGE / name).read_bytes() + b"\0")
    return digest.hexdigest()[:16]


# Taken now, since a later edit does not change what this process runs.
LOADED = of_package()


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(_content(value)).encode()).hexdigest()[:16]


def _content(value: Any) -> Any:
    """What JSON can hold. The order of a dictionary counts, since it may be that of the rows."""
    if isinstance(value, enum.Enum):
        return [type(value).__name__, value.name]
    if isinstance(value, np.generic | np.ndarray):
        return _content(value.tolist())
    if value is None or isinstance(value, bool | int | float | str):
        return value
    if isinstance(value, bytes):
        return {"bytes": hashlib.sha256(value).hexdigest()}
    if isinstance(value, os.PathLike):
        path = Path(value)
        return {"path": str(path), "file": _content(path.read_bytes()) if path.is_file() else None}
    if isinstance(value, Mapping):
        return {"dict": _content(list(value.items()))}
    if isinstance(value, Set):
        return {"set": sorted(map(digest, value))}
    if isinstance(value, list | tuple | range):
        return list(map(_content, value))
    return {type(value).__name__: _content(_parts(value))}


def _parts(value: Any) -> object:
    if hasattr(value, "as_input"):
        return value.as_input()
    if isinstance(value, Settings):
        return sorted(value.given.items())
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, pydantic.BaseModel):
        return dict(value)
    if isinstance(value, pd.DataFrame):
        return value.to_dict("split")
    # A repr may hold an address, or leave out what matters.
    raise TypeError(f"a {type(value).__name__} has no fingerprint. Give it `as_input()`.")


def outline(value: Any) -> Any:
    """For people to read: plain values as they are, and the rest by name and digest."""
    if isinstance(value, np.generic):
        value = value.item()
    if value is None or isinstance(value, bool | int | float | str):
        return value
    if isinstance(value, Mapping):
        return {str(key): outline(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(outline, value))
    return {"name": str(getattr(value, "name", type(value).__name__)), "fingerprint": digest(value)}
