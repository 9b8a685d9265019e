"""Reading and writing users' files, with errors that name the place."""

import json
import os
import re
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, TypeVar

import pydantic

from sim import names
from sim.decoding import read_text
from sim.errors import InputError
from sim.parsing import parse_toml

S = TypeVar("S", bound="Schema")

_WIDTH = 100
_EXPECTED = {
    "int_type": "a whole number, with no quotes or decimal point",
    "float_type": "a number, with no quotes or unit",
    "bool_type": "true or false, with no quotes",
    "string_type": "text in quotes",
    "list_type": "a list in square brackets",
    "dict_type": "a table of keys and values",
}


class Schema(pydantic.BaseModel):
    """A table with known keys, each of exactly its type."""

    model_config = pydantic.ConfigDict(extra="forbid", strict=True, frozen=True)


def as_path(name: str, given: object) -> Path:
    if not isinstance(given, str | os.PathLike) or "\0" in str(given):
        raise InputError(f"{name} must be a path, not {given!r}")
    return Path(os.path.expanduser(given))


def check_writable(path: Path, overwrite: bool) -> None:
    """Fails now, and not after the matches, if the file cannot go there. Makes its folder."""
    try:
        if path.is_dir():
            raise InputError(f"{path}: this is a folder. Give the name of a file.")
        if os.path.lexists(path) and not overwrite:
            raise InputError(f"{path}: it exists already. Choose another name, or overwrite it.")
        path.parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path.parent).close()
    except FileExistsError:
        raise InputError(f"{path}: {path.parent} is a file, and not a folder") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None


def write_text(path: Path, text: str, overwrite: bool) -> None:
    """Written aside first, so that a failure never leaves half a file."""
    check_writable(path, overwrite)
    try:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".draft") as folder:
            draft = Path(folder, path.name)
            draft.write_text(text, encoding="utf-8", errors="replace")
            draft.replace(path)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None


def toml_value(value: object) -> str:
    """JSON's strings and numbers are TOML's too, but only TOML bars a bare DEL."""
    if isinstance(value, Mapping):
        pairs = (f"{toml_key(key)} = {toml_value(each)}" for key, each in value.items())
        return "{ " + ", ".join(pairs) + " }" if value else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(toml_value, value))}]"
    return json.dumps(value, ensure_ascii=False).replace("\x7f", r"\u007f")


def toml_key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else toml_value(key)


def toml_lines(values: Mapping[str, object]) -> str:
    return "".join(f"{toml_key(key)} = {toml_value(value)}\n" for key, value in values.items())


def toml_tables(path: str, entry: Mapping[str, object]) -> Iterator[str]:
    """One entry of an array of tables. A long list of tables within it gets headings too."""
    nested = {
        key: value
        for key, value in entry.items()
        if isinstance(value, list)
        and all(isinstance(each, dict) for each in value)
        and len(toml_value(value)) > _WIDTH
    }
    lines = [_assignment(key, value) for key, value in entry.items() if key not in nested]
    yield "\n".join([f"[[{path}]]", *lines, ""])
    for key, tables in nested.items():
        for table in tables:
            yield from toml_tables(f"{path}.{key}", table)


def _assignment(key: str, value: object) -> str:
    line = f"{key} = {toml_value(value)}"
    if len(line) <= _WIDTH or not isinstance(value, list | dict):
        return line
    if isinstance(value, dict):
        return "\n".join(
            f"{key}.{toml_key(name)} = {toml_value(each)}" for name, each in value.items()
        )
    return "\n".join([f"{key} = [", *(f"    {toml_value(each)}," for each in value), "]"])


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read_text(path))


def validate(schema: type[S], table: object) -> S:
    try:
        return schema.model_validate(table)
    except pydantic.ValidationError as error:
        raise InputError(*(_explain(schema, problem) for problem in error.errors())) from None


def _explain(schema: type[Schema], problem: Any) -> str:
    if not problem["loc"]:
        return f"must be a table of keys and values, not {problem['input']!r}"
    name = problem["loc"][0]
    if problem["type"] == "extra_forbidden":
        keys = [field.alias or key for key, field in schema.model_fields.items()]
        return f"unknown key {name!r}. {names.suggestion(name, keys)}"
    if problem["type"] == "missing":
        return f"the key {name!r} is missing"
    kind, value = problem["type"], problem["input"]
    if kind == "list_type" and isinstance(value, dict):
        return f"write [[{name}]], with two pairs of brackets, above each entry"
    place = f"{name} = {value!r}" if len(problem["loc"]) == 1 else f"{value!r} in {name}"
    if kind in _EXPECTED:
        return f"{place}: it should be {_EXPECTED[kind]}"
    if kind.endswith("too_short"):
        return f"{place}: it should not be empty"
    return f"{place}: {re.sub(r'^(Input|String) should', 'it should', problem['msg'])}"
