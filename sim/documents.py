"""Reading the TOML files that users write, with errors that name the place."""

import codecs
import tomllib
from pathlib import Path
from typing import Any, TypeVar

import pydantic

from sim import names
from sim.errors import InputError

S = TypeVar("S", bound="Schema")


class Schema(pydantic.BaseModel):
    """A table with known keys, each of exactly its type."""

    model_config = pydantic.ConfigDict(extra="forbid", strict=True, frozen=True)


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(_decode(path.read_bytes()).replace("\r\n", "\n").replace("\r", "\n"))
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise InputError(f"line {line} is not UTF-8 text. Save the file as UTF-8.") from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"is not valid TOML: {error}") from None


def _decode(data: bytes) -> str:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if wide else "utf-8-sig")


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
    return f"{name} = {problem['input']!r}: {problem['msg'].replace('Input should', 'it should')}"
