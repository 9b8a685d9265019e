"""Tables that fit the page: in smaller type, then with wrapped text, then in several parts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reportlab.lib.colors import HexColor
from reportlab.lib.enums import TA_LEFT, TA_RIGHT
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Paragraph, Table

from sim.reporting.pdf.fonts import BOLD, PLAIN, marked_up, width_of

_SIZES = (8.0, 7.5, 7.0, 6.5, 6.0)
_PADDING = 3  # points, on each side of a cell
_MOST_AIR = 12  # points more between columns, if there is room
_WRAPPED_EMS = 14  # a column of text may be wrapped to this width
_HEADING_EMS = 8  # a longer heading is always wrapped
_MOST_KEYS = 2


@dataclass(frozen=True)
class _Column:
    heading: str
    cells: Sequence[str]
    numeric: bool
    least: float  # its width in ems, when wrapped
    most: float  # and with room to spare


def _column(heading: str, cells: Sequence[str], numeric: bool) -> _Column:
    word = min(_WRAPPED_EMS, max((width_of(x, BOLD) for x in heading.split()), default=1))
    cell = max((width_of(x, PLAIN) for x in cells), default=0)
    most = max(word, cell, min(width_of(heading, BOLD), _HEADING_EMS))
    return _Column(heading, cells, numeric, max(word, min(cell, _WRAPPED_EMS)), most)


def _points(ems: float, size: float) -> float:
    return ems * size + 2 * _PADDING + 0.5


def _fits(columns: Sequence[_Column], size: float, room: float) -> bool:
    return sum(_points(column.least, size) for column in columns) <= room


def fitted(
    headings: Sequence[str], rows: Sequence[Sequence[str]], numeric: Sequence[bool], room: float
) -> Iterator[Table]:
    columns = [_column(x, [row[at] for row in rows], numeric[at]) for at, x in enumerate(headings)]
    if size := next((size for size in _SIZES if _fits(columns, size, room)), None):
        yield _table(columns, size, room)
        return
    # Each part repeats the columns that say what a row is.
    size, count = _SIZES[2], max(1, [*numeric[:_MOST_KEYS], True].index(True))
    part = keys = columns[:count]
    for column in columns[count:]:
        if not _fits([*part, column], size, room):
            yield _table(part, size, room)
            part = keys
        part = [*part, column]
    yield _table(part, size, room)


def _table(columns: Sequence[_Column], size: float, room: float) -> Table:
    spare = room - sum(_points(column.least, size) for column in columns)
    wanted = sum(column.most - column.least for column in columns) * size
    share = min(1, spare / wanted) if wanted else 0
    widths = [_points(x.least + share * (x.most - x.least), size) for x in columns]
    air = min(_MOST_AIR, (room - sum(widths)) / len(widths))
    widths = [width + air for width in widths]
    cells = [
        _cells(column, size, width - air) for column, width in zip(columns, widths, strict=True)
    ]
    table = Table(list(zip(*cells, strict=True)), widths, repeatRows=1, splitInRow=1, hAlign="LEFT")
    whole, head = ((0, 0), (-1, -1)), ((0, 0), (-1, 0))
    table.setStyle(
        [
            ("FONT", *whole, PLAIN, size, size * 1.2),
            ("VALIGN", *whole, "TOP"),
            ("VALIGN", *head, "BOTTOM"),
            ("BACKGROUND", *head, HexColor("#e6edf2")),
            ("ROWBACKGROUNDS", (0, 1), (-1, -1), [None, HexColor("#f5f6f7")]),
            *((f"{side}PADDING", *whole, _PADDING + air / 2) for side in ("LEFT", "RIGHT")),
            *((f"{side}PADDING", *whole, 1.5) for side in ("TOP", "BOTTOM")),
            *(("ALIGN", (at, 0), (at, -1), "RIGHT") for at, x in enumerate(columns) if x.numeric),
        ]
    )
    table.spaceAfter = 8
    return table


def _cells(column: _Column, size: float, width: float) -> list[Paragraph | str]:
    def is_simple(cell: str) -> bool:  # and so much quicker to set than a paragraph
        fits = _points(width_of(cell, PLAIN), size) <= width + 0.01
        return fits and cell.isascii() and cell.isprintable()

    style = ParagraphStyle("cell", fontName=PLAIN, fontSize=size, leading=size * 1.2)
    style.alignment = TA_RIGHT if column.numeric else TA_LEFT
    cells = (x if is_simple(x) else Paragraph(marked_up(x), style) for x in column.cells)
    return [Paragraph(marked_up(column.heading, BOLD), style), *cells]
