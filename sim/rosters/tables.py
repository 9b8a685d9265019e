"""A gang from the rows of a table, as people lay them out."""

import re
from collections.abc import Sequence

from sim import names
from sim.cells import Form, is_blank, read_cell, revived
from sim.errors import InputError
from sim.parsing import check_bounds
from sim.rosters.columns import NAMING, Columns, heading_row, text_of
from sim.rosters.drafts import Draft, Per, Total, Written
from sim.rosters.grids import MOST_CELLS, Formula, Rows, bounded
from sim.rosters.headings import GAME, GANG, PRICES, TRAIT_FILES, Heading, Headings, take
from sim.rosters.typed import read_typed
from sim.rosters.words import TOTAL_WORDS
from sim.text import tidy

_TOTAL = re.compile(rf"\W*{TOTAL_WORDS}(?:[\W\d]|p(?:oin)?ts|models)*", re.I)


def read_table(rows: Rows, headings: Headings, first: int = 1, noun: str = "row") -> Draft:
    """`first` is what its first row is called. With no headings, each row is a typed line."""
    rows = bounded(rows)
    check_bounds(rows, most=2 * MOST_CELLS)  # for what cells may hold in Python
    draft, at = Draft(), heading_row(rows, headings)
    texts = [
        (f"{noun} {number}", "\t".join(text_of(cell) for cell in row if not is_blank(cell)))
        for number, row in enumerate(rows[:at], first)
    ]
    read_typed(draft, texts, headings, only_titles=at is not None)
    if at is not None:
        columns = Columns(rows[at], rows[at + 1 :], headings)
        place = f"{noun} {first + at}" if first + at > 0 else "the headings"
        draft.problems.extend(f"{place}: {told}" for told in columns.problems)
        draft.remarks += [f"{place}: {told}" for told in columns.remarks]
        table = _Table(draft, columns, headings)
        for number, row in enumerate(rows[at + 1 :], first + at + 1):
            table.read(row, f"{noun} {number}")
    return draft


def _is_wordy(cell: object) -> bool:
    return isinstance(cell, str) and not isinstance(cell, Formula) and not re.match(r"\s*\d", cell)


class _Table:
    def __init__(self, draft: Draft, columns: Columns, headings: Headings) -> None:
        self.draft, self.columns, self.headings = draft, columns, headings

    def read(self, row: Sequence[object], place: str) -> None:
        filled = {at: cell for at, cell in enumerate(row) if not is_blank(cell)}
        if all(self.columns.titles.get(at) == cell for at, cell in filled.items()):
            return  # empty, or the headings again
        filled = {
            at: x for at, x in filled.items() if at not in self.columns.numbering or _is_wordy(x)
        }
        if self._is_total(filled):
            self._read_total(filled, place)
            return
        written = Written(place, casual=not self.columns.is_exact)
        for at, cell in filled.items():
            if at in self.columns.read:
                self._take(written, self.columns.read[at], cell)
            elif at not in self.columns.titles:
                written.problems.append(
                    f"{text_of(cell)[:100]!r} is in column {at + 1}, which has no heading. "
                    "In a CSV file, put quotes round a cell that holds commas."
                )
        written.casual |= "profile" not in written.entry
        if "count" not in written.entry:
            self._count_from_name(written)
        if written.entry.get("count") == 0 and not written.problems:
            self.draft.remarks.append(f"{place}: its count is 0, so it is left out")
        elif written.entry or written.prices or written.problems:
            self.draft.add(written)

    def _take(self, written: Written, heading: Heading, cell: object) -> None:
        if isinstance(cell, Formula):
            told = f"{heading.name} is the formula {cell[:60]!r}, and the workbook lacks its value"
            if heading.name in PRICES:
                self.draft.remarks.append(f"{written.place}: {told}, so it is not checked")
            else:
                written.problems.append(f"{told}. Open it in a spreadsheet, and save it again.")
            return
        if isinstance(cell, str):
            cell = revived(cell)
        elif heading.key.form == Form.TEXT and type(cell) in (int, float):
            cell = text_of(cell)
        if heading.name in (GANG, GAME):
            key = "name" if heading.name == GANG else "game"
            self.draft.state(key, tidy(str(cell)), written.place)
        elif heading.name == TRAIT_FILES:
            with written.problems.at(heading.name):
                files = read_cell(str(cell), heading.key)
                if not isinstance(files, list) or not all(isinstance(x, str) for x in files):
                    raise InputError("it should list paths")
                self.draft.trait_files += [x for x in files if x not in self.draft.trait_files]
        else:
            take(written, heading, cell, adding=True)

    def _count_from_name(self, written: Written) -> None:
        for key in NAMING:
            if isinstance(text := written.entry.get(key), str):
                written.marked |= text.rstrip().endswith(":")
                count, name = self.headings.words.counted(text)
                if count is not None:
                    written.entry[key] = name
                    written.give("count", count)

    def _is_total(self, filled: dict[int, object]) -> bool:
        """It says so and describes no model, or it has only sums."""
        if words := [str(cell) for cell in filled.values() if _is_wordy(cell)]:
            return len(words) == 1 and _TOTAL.fullmatch(words[0][:100]) is not None
        sums = {self.columns.read[at].name for at in filled if at in self.columns.read}
        return bool(self.draft.models and sums) and sums <= {"count", *PRICES}

    def _read_total(self, filled: dict[int, object], place: str) -> None:
        label = next((str(cell) for cell in filled.values() if _is_wordy(cell)), "")
        if re.search(r"\d", label):
            read_typed(self.draft, [(place, label)], self.headings)
        sums, numbers = Written(place), {at: x for at, x in filled.items() if not _is_wordy(x)}
        for at, cell in numbers.items():
            heading = self.columns.read.get(at)
            if heading is None or not self._may_sum(heading, cell, alone=len(numbers) == 1):
                heading = self.headings.points
            out_of = type(cell) is str and re.fullmatch(r"(.*\d) ?/ ?\d+\D*", cell[:100])
            self._take(sums, heading, out_of[1] if out_of else cell)
        self.draft.problems.extend(f"{place}: {problem}" for problem in sums.problems)
        total = Total(place, len(self.draft.models), None, partial="sub" in names.key(label))
        if isinstance(size := sums.entry.get("count"), int):
            self.draft.totals.append(total._replace(size=size))
        for points, per in sums.prices:
            self.draft.totals.append(total._replace(points=points, of_column=per != Per.LINE))

    def _may_sum(self, heading: Heading, cell: object, alone: bool) -> bool:
        """A large sum that stands alone is of points, whatever column it has landed in."""
        if heading.name != "count" or isinstance(cell, Formula):
            return heading.name in PRICES
        counts = (written.entry.get("count", 1) for written in self.draft.models)
        size = sum(count for count in counts if isinstance(count, int))
        number = re.fullmatch(r"(\d{1,9})(?: models)?", text_of(cell))
        return number is not None and not (alone and int(number[1]) > 2 * size)
