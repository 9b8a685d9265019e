"""Telling what a user gave for a side: stock names, files, text, a table or a list of models."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, Union

from sim import names
from sim.decoding import missing_file
from sim.errors import InputError
from sim.games.protocol import Game, Gang
from sim.rosters import columns, files, grids, records, tables
from sim.rosters.drafts import LONGEST_NAME, Draft
from sim.rosters.headings import headings_of

if TYPE_CHECKING:
    from pandas import DataFrame

OneGang: TypeAlias = Union[
    str, os.PathLike[str], Gang, Mapping[str, Any], Sequence[Any], "DataFrame"
]
GangSource: TypeAlias = OneGang  # a list of several gangs is one side

_UNNAMED = "Gang"
_LISTING = re.compile(r"\s*(?:[x\u00d7]?\d+ ?[x\u00d7]? |[^/\\]*(?:[,:;(]| [x\u00d7] ?\d))", re.I)


def is_frame(source: object) -> bool:
    """Without importing pandas, which is slow."""
    return any(kind.__name__ == "DataFrame" for kind in type(source).__mro__) and hasattr(
        source, "iloc"
    )


def is_stock(source: str, game: Game) -> bool:
    plain = os.path.basename(source) == source and "\n" not in source.strip()
    return plain and names.lookup(source, game.stock_gangs()) is not None


def is_typed(source: str, game: Game, folder: Path = Path()) -> bool:
    """A gang in so many words, and not the name of one."""
    if "\n" in source or "\r" in source:
        return not is_stock(source, game)
    if is_stock(source, game) or _is_file(source, folder) or _looks_like_a_path(source):
        return False
    return bool(_LISTING.match(source[:1000])) or _is_model(source.partition("+")[0], game)


def _is_model(text: str, game: Game) -> bool:
    return headings_of(game.name).words.model(text) is not None


def _is_file(source: str, folder: Path) -> bool:
    return os.path.isfile(folder / os.path.expanduser(source))


def _looks_like_a_path(source: str) -> bool:
    return re.search(r"\.[A-Za-z]{2,7}(#.*)?$|^[~./\\]|^[A-Za-z]:[/\\]", source[-300:]) is not None


def is_no_list(source: object) -> bool:
    """It can only be one gang, even where several are taken."""
    return isinstance(source, str | os.PathLike | Gang | Mapping) or is_frame(source)


def is_one_gang(source: object, game: Game, folder: Path = Path()) -> bool:
    """As against a list of gangs. A list is one gang if it lists models."""
    if not isinstance(source, list | tuple):
        return is_no_list(source)
    if any(_is_a_whole_gang(entry, game, folder) for entry in source):
        return False
    if source and all(isinstance(row, list | tuple) for row in source):
        counts = any(isinstance(cell, int | float) for row in source for cell in row)
        return counts or columns.fit(source, headings_of(game.name)) > 0
    return any(
        isinstance(entry, Mapping) or (isinstance(entry, str) and is_typed(entry, game, folder))
        for entry in source[:1000]
    )


def _is_a_whole_gang(entry: object, game: Game, folder: Path) -> bool:
    if isinstance(entry, str):
        stock = is_stock(entry, game) and not _is_model(entry, game)
        return stock or _is_file(entry, folder)
    is_document = isinstance(entry, Mapping) and "models" in entry
    return is_document or isinstance(entry, os.PathLike | Gang) or is_frame(entry)


def members(source: object, game: Game, folder: Path = Path()) -> list[OneGang]:
    """The gangs of one side. A file in `folder` may have a plus sign in its name."""
    several = isinstance(source, list | tuple) and not is_one_gang(source, game, folder)
    listed: Any = source if several else [source]
    if not listed:
        raise InputError("a side needs at least one gang, and this list is empty")
    found: list[OneGang] = []
    for entry in listed:
        if not is_one_gang(entry, game, folder):
            raise InputError(
                "a gang is a stock name, a path, a table, a list of models or a loaded gang, "
                f"not {repr(entry)[:200]}"
            )
        found += _split(entry, game, folder) if isinstance(entry, str) else [entry]
    return found


def _split(text: str, game: Game, folder: Path) -> list[str]:
    if "+" not in text or "\n" in text or _is_file(text, folder):
        return [text]
    parts = [part.strip() for part in text.split("+")]
    if all(parts) and is_stock(text, game):
        return [text]
    if is_typed(parts[0], game) and not any(_is_a_whole_gang(x, game, folder) for x in parts):
        return [text]
    if not all(parts):
        raise InputError(f"{text!r} is no file, and a + needs a gang on each side of it")
    return parts


def place_of(source: OneGang, game: Game) -> str:
    if isinstance(source, Gang):
        return source.name
    if isinstance(source, str) and is_typed(source, game):
        return "the typed gang"
    if isinstance(source, str | os.PathLike):
        return os.fspath(source)
    return "the DataFrame" if is_frame(source) else "the list of models"


def locate(source: OneGang, game: Game) -> Path | None:
    """Its file, if it is to be read from one."""
    stock = game.stock_gangs() if isinstance(source, str) else {}
    if isinstance(source, str) and is_stock(source, game):
        return stock[names.find(source, stock, "gang")]
    if not isinstance(source, str | os.PathLike) or (
        isinstance(source, str) and is_typed(source, game)
    ):
        return None
    path = Path(os.path.expanduser(source))
    if source == "" or not (os.path.exists(path) or os.path.exists(files.file_and_sheet(path)[0])):
        named = isinstance(source, str) and not path.suffix and len(path.parts) <= 1
        if not named or any(os.path.exists(f"{path}{suffix}") for suffix in files.SUFFIXES):
            raise InputError(f"{path}: {missing_file(path, files.SUFFIXES)}")
        name = os.fspath(source)[:200]
        raise InputError(f"{name!r} is no stock gang and no file. {names.suggestion(name, stock)}")
    return path


def draft_of(source: OneGang, path: Path | None, game: Game) -> tuple[Draft, str]:
    """With the name that it goes by if it gives none."""
    headings = headings_of(game.name)
    if path is not None:
        file, sheet = (path, None) if os.path.exists(path) else files.file_and_sheet(path)
        stem = "".join(letter if letter.isprintable() else "_" for letter in file.stem)
        return files.read_file(file, sheet, headings), stem[:LONGEST_NAME]
    if isinstance(source, str):
        return files.read_content(source, "", headings), _UNNAMED
    if is_frame(source):
        return tables.read_table(grids.rows_of(source), headings, first=-1), _UNNAMED
    return records.read_value(source, headings), _UNNAMED
