"""Finding a table's row of headings, and what each of its columns holds."""

import re
from collections.abc import Sequence

from sim import names
from sim.cells import Form, is_blank, revived
from sim.rosters.grids import Rows
from sim.rosters.headings import NOTES, Heading, Headings
from sim.rosters.words import TOTAL_WORDS
from sim.text import tidy

NAMING = ("name", "profile")
ROWS_ABOVE, MOST_COLUMNS = 50, 200
_NUMBERING = ("", "no", "number", "id", "n")  # headings that may be of row numbers


def text_of(cell: object) -> str:
    """A spreadsheet's 3.0 was typed as 3."""
    return tidy(revived(str(cell).removesuffix(".0") if isinstance(cell, float) else str(cell)))


def fit(rows: Rows, headings: Headings) -> int:
    """How many columns are known in its row of headings, or 0 if it has none."""
    at = heading_row(rows, headings)
    return 0 if at is None else len(_known_in(rows[at], headings))


def heading_row(rows: Rows, headings: Headings) -> int | None:
    """It has the most known words, one of which names a model, and no number."""
    naming, best, most = {*NAMING, headings.scribe.type_key}, None, 0
    for at, row in enumerate(rows[:ROWS_ABOVE]):
        found = _known_in(row, headings)
        if not naming & {*found} or len(found) <= most:
            continue
        cells = [cell for cell in row if not is_blank(cell)]
        # One known word may be a label, as in `Name, Night Shift`.
        alone = len(cells) == 1 and all(sum(not is_blank(x) for x in y) < 2 for y in rows[at:])
        if all(isinstance(cell, str) for cell in cells) and (len(found) > 1 or alone):
            best, most = at, len(found)
    return best


def _known_in(row: Sequence[object], headings: Headings) -> list[str]:
    return [found.name for cell in row[:MOST_COLUMNS] if (found := _heading(cell, headings))]


def _heading(cell: object, headings: Headings) -> Heading | None:
    """Trait 1 and Trait 2 fill one list."""
    if (heading := headings.find(cell)) or not isinstance(cell, str):
        return heading
    heading = headings.find(re.sub(r"[ _.]?\d+\s*$", "", cell[:60]))
    return heading if heading and heading.key.form == Form.LIST else None


class Columns:
    """Each is known by its place from 0."""

    def __init__(self, titles: Sequence[object], rows: Rows, headings: Headings) -> None:
        self.titles = {at: title for at, title in enumerate(titles) if not is_blank(title)}
        self.read, self.numbering = dict[int, Heading](), set[int]()
        self.problems, self.remarks = list[str](), list[str]()
        if any(at >= MOST_COLUMNS for at in self.titles):
            self.problems.append(f"it has more than the limit of {MOST_COLUMNS} columns")
        counts = _known_in(titles, headings).count("count")
        for at, written in enumerate(titles[:MOST_COLUMNS]):
            cells = [text_of(row[at]) for row in rows if at < len(row) and not is_blank(row[at])]
            heading = _heading(written, headings)
            title = text_of(written)[:100] if at in self.titles else ""
            if names.respelled(title) in _NUMBERING and _are_row_numbers(
                cells, counts - bool(heading)
            ):
                self.numbering.add(at)
                if heading and counts == 1:
                    told = "is taken for row numbers. If it holds counts, call it Count."
                    self.remarks.append(f"column {title!r} {told}")
            elif heading and heading.name != NOTES:
                self.read[at] = heading
            elif title and cells and not heading and (close := headings.nearest(title)):
                self.problems.append(f"unknown column {title!r}. Did you mean {close!r}?")
            elif title and cells:
                self.remarks.append(f"column {title!r} is not read")

    @property
    def is_exact(self) -> bool:
        """Whether it has a gang file's own two columns for what a model is called."""
        spelled = {names.respelled(str(title)) for title in self.titles.values()}
        return spelled >= {*NAMING}


def _are_row_numbers(cells: Sequence[str], other_counts: int) -> bool:
    texts = [text.rstrip(".") for text in cells if not re.match(TOTAL_WORDS, text, re.I)]
    running = ([str(start + at) for at in range(len(texts))] for start in (0, 1))
    return (len(texts) > 2 or other_counts > 0) and texts in running
