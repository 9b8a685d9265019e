"""Choosing the reader for a file, or for text, by what it holds."""

import functools
import re
from pathlib import Path

from sim import names
from sim.decoding import MOST_BYTES, plain_lines, read_text
from sim.errors import InputError
from sim.parsing import parse_json, parse_toml
from sim.rosters import columns, grids, records, tables, typed
from sim.rosters.drafts import Draft
from sim.rosters.headings import Headings

WORKBOOKS = (".xlsx", ".xlsm")
SUFFIXES = (".toml", ".json", ".csv", ".tsv", ".txt", ".md", *WORKBOOKS)
_TABLES = (".csv", ".tsv", ".tab")
_OTHER_PROGRAMS = {
    **dict.fromkeys((".xls", ".xlsb", ".ods", ".numbers"), ".xlsx or .csv"),
    **dict.fromkeys((".doc", ".docx", ".odt", ".rtf", ".pages", ".pdf", ".html", ".htm"), ".txt"),
    **dict.fromkeys((".yaml", ".yml", ".xml"), ".toml or .json"),
}
_SHEET = re.compile(r"(.+\.xls[xm])#(.+)", re.I)


def file_and_sheet(path: Path) -> tuple[Path, str | None]:
    """`gangs.xlsx#Night Shift` is one sheet of a workbook."""
    found = _SHEET.fullmatch(path.name)
    return (path.with_name(found[1]), found[2]) if found else (path, None)


def read_file(path: Path, sheet: str | None, headings: Headings) -> Draft:
    suffix = path.suffix.lower()
    if suffix in _OTHER_PROGRAMS:
        raise InputError(f"a {suffix} file cannot be read. Save it as {_OTHER_PROGRAMS[suffix]}.")
    if suffix in WORKBOOKS:
        draft = _read_workbook(path, sheet, headings)
    else:
        draft = read_content(read_text(path), suffix, headings)
    draft.folder = path.parent
    return draft


def read_content(text: str, suffix: str, headings: Headings) -> Draft:
    if len(text) > MOST_BYTES:
        raise InputError(f"it is larger than the limit of {MOST_BYTES // 1_000_000} MB")
    text = plain_lines(text)
    free = suffix not in (".toml", ".json", *_TABLES)
    if suffix == ".toml" or (
        free and re.search(r"^\W?\[\[models|^models ?= ?\[", text, re.I | re.M)
    ):
        return records.read_document(parse_toml(text), headings)
    if suffix == ".json" or (free and re.match(r'\s*(?:```\w*\s*)?(?:\{|\[\s*[\[{"\u201c])', text)):
        return records.read_value(parse_json(text), headings)
    text = re.sub(r"(?m)^```\w*[ \t]*$", "", text)
    rows = grids.delimited(text, functools.partial(columns.fit, headings=headings))
    if rows is None and suffix in _TABLES:
        rows = grids.delimited(text, grids.evenness)
    if rows is None:
        return typed.read_text(text, headings)
    return tables.read_table(rows, headings, noun="line" if free else "row")


def _read_workbook(path: Path, wanted: str | None, headings: Headings) -> Draft:
    sheets = grids.sheets_of(path)
    filled = [name for name, rows in sheets.items() if any(any(row) for row in rows)]
    gangs = [name for name in filled if columns.fit(sheets[name], headings)] or filled
    if wanted is not None:
        gangs = filled = [names.find(wanted, sheets, "sheet")]
    if not gangs:
        raise InputError("it is empty")
    if len(gangs) > 1:
        raise InputError(
            f"each of its sheets {', '.join(map(repr, gangs))} could be the gang. "
            f"Name one, as in '{path.name}#{gangs[0]}'."
        )
    draft = tables.read_table(sheets[gangs[0]], headings)
    draft.remarks += [f"sheet {name!r} is not read" for name in filled if name != gangs[0]]
    draft.name = draft.name or (gangs[0] if wanted else None)
    return draft
