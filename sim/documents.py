"""Reading and writing users' files, with errors that name the place."""

import codecs
import difflib
import json
import os
import re
import tempfile
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

import pydantic

from sim import names
from sim.errors import InputError

S = TypeVar("S", bound="Schema")

_SLIPS = (
    (r"^\s*```", "Remove the Markdown fence."),
    (r"[\u2018\u2019\u201c\u201d]", "Use straight quotes, not curly ones."),
    (r"[\u00a0\u3000]", "It holds a no-break or wide space. Type an ordinary one."),
    (r'"[^"]*\\', "Write a path with / in place of \\."),
    (r"=\s*\[?\s*(?!true\b|false\b)[A-Za-z]", "Put text in quotes."),
)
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


def read_toml(path: Path) -> dict[str, Any]:
    text = _read_text(path).replace("\r\n", "\n").replace("\r", "\n")
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"is not valid TOML: {error}{_culprit(text, str(error))}") from None


def missing_file(path: Path) -> str:
    """What to say of a path that leads nowhere, with the nearest file in its folder."""
    try:
        beside = [file.name for file in path.parent.glob("*.toml")]
    except (OSError, ValueError):
        beside = []
    close = difflib.get_close_matches(path.stem, [name.removesuffix(".toml") for name in beside], 1)
    hint = f". Did you mean '{path.with_name(close[0] + '.toml')}'?" if close else ""
    return f"there is no such file{hint}"


def _read_text(path: Path) -> str:
    try:
        data = path.read_bytes()
        wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return data.decode("utf-16" if wide else "utf-8-sig")
    except FileNotFoundError:
        raise InputError(missing_file(path)) from None
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise InputError(f"line {line} is not UTF-8 text. Save the file as UTF-8.") from None


def _culprit(text: str, message: str) -> str:
    """The line that the parser stopped at, and advice if it shows a common slip."""
    place = re.search(r"at line (\d+)", message)
    if not place:
        return ""
    line = text.split("\n")[int(place[1]) - 1]
    advice = next((f" {told}" for pattern, told in _SLIPS if re.search(pattern, line)), "")
    return f": `{line.strip()[:80]}`.{advice}"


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
