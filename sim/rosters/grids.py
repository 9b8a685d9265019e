"""The cells of a table, from delimited text, a workbook or a DataFrame."""

import csv
import io
import itertools
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from sim.cells import LONGEST_CELL
from sim.decoding import read_bytes
from sim.errors import InputError

Rows = Sequence[Sequence[object]]
MOST_CELLS, MOST_SHEETS, MOST_ROWS = 200_000, 50, 10_000
MOST_WORKBOOK_BYTES, MOST_UNPACKED_BYTES = 10_000_000, 30_000_000
DELIMITERS = "\t;,|"


class Formula(str):
    """One whose value the workbook does not hold."""


def bounded(rows: Iterable[Iterable[object]]) -> Rows:
    kept, cells = list[list[object]](), 0
    for row in rows:
        kept.append(list(row))
        cells += len(kept[-1])
        if cells > MOST_CELLS or len(kept) > MOST_ROWS:
            limits = f"{MOST_ROWS:,} rows or {MOST_CELLS:,} cells"
            raise InputError(f"it has more than the limit of {limits}, empty ones included")
    return kept


def delimited(text: str, fit: Callable[[Rows], int]) -> Rows | None:
    """By the delimiter that has the best `fit`, if any has one."""
    if told := re.match(r'"?sep=(.)"?\n', text, re.I):  # as Excel may be told
        return _rows(text[told.end() - 1 :], told[1])
    head = "\n".join(line[:5000] for line in text.split("\n", 50)[:50])
    fits = {mark: fit(_rows(head, mark, lenient=True)) for mark in DELIMITERS}
    best = max(fits, key=lambda mark: fits[mark])
    return _rows(text, best) if fits[best] else None


def _rows(text: str, mark: str, lenient: bool = False) -> Rows:
    if mark == "|":  # a table in Markdown, which has no quotes
        lines = (re.sub(r"^[\s|:-]+$|\*\*", "", line).strip() for line in text.split("\n"))
        return bounded(line.removeprefix("|").split("|") for line in lines)
    if '"' not in text:  # a word processor has curled them all
        edge = f"[{mark}\n]"
        text = re.sub(
            rf"(^|{edge})( *)\u201c([^\n\u201c\u201d]*)\u201d(?= *(?:{edge}|$))", r'\1\2"\3"', text
        )
    reader = csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=True)
    try:
        rows = bounded(reader)
    except (csv.Error, InputError) as error:
        if lenient:
            return []
        if isinstance(error, InputError):
            raise
        told = f"a cell is longer than the limit of {LONGEST_CELL:,} characters, or a quote is open"
        raise InputError(f"line {reader.line_num}: {told}") from None
    for number, row in enumerate(() if lenient else rows, 1):
        if any(re.search(f"\n.*{mark}.*{mark}", str(cell)) for cell in row) and text.count('"') % 2:
            raise InputError(f"row {number}: a quote is opened here, and never closed")
    return rows


def sheets_of(path: Path) -> dict[str, Rows]:
    data = read_bytes(path, MOST_WORKBOOK_BYTES)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(each.file_size for each in archive.infolist()) > MOST_UNPACKED_BYTES:
                raise InputError(
                    f"it unpacks to over the limit of {MOST_UNPACKED_BYTES // 10**6} MB"
                )
        values, formulas = (_sheets(data, data_only) for data_only in (True, False))
    except InputError:
        raise
    except Exception as error:  # openpyxl lets every kind through from a damaged file
        raise InputError(
            f"it cannot be read as a workbook ({str(error)[:80]}). If it has a password or is of "
            "an older kind, save it again as .xlsx or .csv."
        ) from None
    sheets = dict[str, Rows]()
    for name, written in formulas.items():
        pairs = itertools.zip_longest(values[name], written, fillvalue=())
        sheets[name] = [[_value(*x) for x in itertools.zip_longest(*pair)] for pair in pairs]
    return sheets


def _to_the_last_value(rows: Iterable[Sequence[Any]]) -> Iterator[Sequence[Any]]:
    """A sheet may be formatted down to its millionth row."""
    empty = 0
    for row in rows:
        if all(cell.value is None for cell in row):
            empty += 1
        else:
            yield from itertools.repeat((), empty)
            empty = 0
            yield row


def _value(cell: Any, written: Any) -> object:
    # A formula that gave empty text is told from one with no value by its type.
    lacking = cell is None or (cell.value is None and cell.data_type == "n")
    if lacking and written.data_type == "f":
        return Formula(written.value)
    return None if cell is None else cell.value


def _sheets(data: bytes, data_only: bool) -> dict[str, Rows]:
    import openpyxl

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of styles and extensions, which are not read
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=data_only)
        if len(book.worksheets) > MOST_SHEETS:
            raise InputError(f"it has more than the limit of {MOST_SHEETS} sheets")
        sheets = {}
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # some programs misstate them
            try:
                sheets[sheet.title] = bounded(_to_the_last_value(sheet.iter_rows()))
            except InputError as error:
                raise error.at(f"sheet {sheet.title!r}") from None
        return sheets


def rows_of(frame: Any) -> Rows:
    """A DataFrame, after its headings. An index of names is a column too."""
    if frame.size > MOST_CELLS:
        raise InputError(f"it has more than the limit of {MOST_CELLS:,} cells")
    if frame.index.name not in (None, *frame.columns) or frame.index.inferred_type == "string":
        frame = frame.rename_axis(frame.index.name or "name").reset_index(allow_duplicates=True)
    cells = frame.astype(object).where(frame.notna(), None).itertuples(index=False)
    # What pandas calls a column that had no heading.
    titles = [None if re.fullmatch(r"Unnamed: \d+|\d+", str(x)) else x for x in frame.columns]
    plain = ([x.tolist() if hasattr(x, "tolist") else x for x in row] for row in cells)
    return bounded([titles, *plain])


def evenness(rows: Rows) -> int:
    """The fit of a delimiter to a table with no headings: how many rows it parts."""
    return sum(len(row) > 1 for row in rows)
