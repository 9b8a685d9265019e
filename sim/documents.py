"""Reading the TOML files that users write, with errors that name the place."""

import codecs
import difflib
import re
import tomllib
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
        return f"unknown key {name!r}. {names.suggestion(name, schema.model_fields)}"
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
