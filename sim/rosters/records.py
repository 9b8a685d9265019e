"""Gangs as keys and values: TOML, JSON, and Python's dictionaries and lists."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import Field

from sim import names
from sim.cells import is_blank, read_cell
from sim.documents import Schema
from sim.errors import InputError
from sim.games.scribe import PRICE_KEY
from sim.parsing import check_bounds
from sim.rosters.drafts import Draft, Total, Written
from sim.rosters.headings import GAME, GANG, NOTES, TRAIT_FILES, Headings, take
from sim.rosters.tables import read_table
from sim.rosters.typed import read_models

_MODELS = ("models", "roster", "characters", "members", "units", "figures", "fighters")
_TOP = {"gang": "name", "title": "name", "total": "points", "total points": "points"}


class _File(Schema):
    game: str | None = None
    name: str | None = Field(None, min_length=1)
    trait_files: list[str] = Field(default_factory=list)
    points: int | None = Field(None, ge=0)
    models: list[object] | None = Field(None, min_length=1)


def read_value(value: object, headings: Headings) -> Draft:
    """Whatever JSON or Python can hold."""
    check_bounds(value)
    if isinstance(value, Mapping):
        return _read_mapping(value, headings)
    if not isinstance(value, list | tuple):
        raise InputError(f"a gang is a list of models, or has the key 'models', not {value!r}")
    if value and all(isinstance(row, list | tuple) for row in value):
        return read_table(value, headings)
    draft = Draft()
    _read_models(draft, value, headings)
    return draft


def _read_mapping(table: Mapping[Any, object], headings: Headings) -> Draft:
    """A whole file, a table by its columns, profiles with their counts, or one model."""
    found = {heading.name for key in table if (heading := headings.find(key))}
    lists = [key for key in table if _is_list(table[key])]
    if len(table) > 1 and found & {"name", "profile"} and _are_columns(table):
        columns = [[key, *cells] for key, cells in table.items() if isinstance(cells, Sequence)]
        if len({*map(len, columns)}) > 1:
            raise InputError("its columns are not all of one length")
        return read_table(list(zip(*columns, strict=True)), headings, first=0)
    if table and not found and not lists:
        return read_value([{"profile": key, "count": n} for key, n in table.items()], headings)
    has_models = any(names.loosely(str(key), _MODELS) for key in lists)
    if not has_models and found - {"name", "game", "points", "gang"}:
        return read_value([table], headings)
    return read_document(table, headings)


def _is_list(value: object) -> bool:
    return isinstance(value, list | tuple)


def _are_columns(table: Mapping[Any, object]) -> bool:
    def is_column(cells: object) -> bool:
        return isinstance(cells, list | tuple) and not any(isinstance(x, Mapping) for x in cells)

    return all(map(is_column, table.values()))


def read_document(table: Mapping[Any, object], headings: Headings) -> Draft:
    """A whole gang file."""
    draft, top = Draft(), dict[str, object]()
    for spelled, value in table.items():
        key = str(spelled)
        key = "models" if names.loosely(key, _MODELS) else _TOP.get(key.lower(), key)
        if key in top:
            draft.problems.append(f"the key {key!r} is given twice")
        top[key] = list(value) if isinstance(value, tuple) else value
        if key == "points" and isinstance(value, str):
            with draft.problems.at(f"points = {value!r}"):
                top[key] = read_cell(top.pop(key), PRICE_KEY)
    written = draft.problems.salvage(_File, top)
    if written.models is None and "models" not in top:
        draft.problems.append("the key 'models' is missing")
    draft.name, draft.game, draft.trait_files = written.name, written.game, written.trait_files
    draft.totals += [] if written.points is None else [Total("points", 0, written.points)]
    _read_models(draft, written.models or (), headings)
    return draft


def _read_models(draft: Draft, models: Sequence[object], headings: Headings) -> None:
    for number, model in enumerate(models, 1):
        place = f"model {number}"
        if isinstance(model, Mapping):
            _read_record(draft, draft.add(Written(place)), model, headings)
        elif isinstance(model, str | list | tuple):
            text = model if isinstance(model, str) else "\t".join(map(str, model))
            read_models(draft, text, place, headings)
        else:
            told = f"must be a table of keys and values, or a line of text, not {model!r}"
            draft.add(Written(place)).problems.append(told)


def _read_record(
    draft: Draft, written: Written, record: Mapping[Any, object], headings: Headings
) -> None:
    """A key that is not known is left for the game, which may have advice on it."""
    for spelled, value in record.items():
        heading = headings.find(spelled)
        if heading is None:
            if headings.nearest(str(spelled)) == "points":
                written.problems.append(f"unknown key {spelled!r}. Did you mean 'points'?")
            else:
                written.entry[str(spelled)] = value
        elif is_blank(value) and not (heading.name == "name" and isinstance(value, str)):
            continue
        elif heading.name in (GANG, GAME):
            draft.state("name" if heading.name == GANG else "game", str(value), written.place)
        elif heading.name == TRAIT_FILES:
            written.problems.append("`trait_files` belongs at the top of the file")
        elif heading.name == NOTES:
            draft.remarks.append(f"{written.place}: its {spelled!r} is not read")
        else:
            written.casual |= heading.name == "profile" and names.key(str(spelled)) != "profile"
            take(written, heading, value)
