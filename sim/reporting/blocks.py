"""The blocks that a report is made of. Their text is plain, and each format escapes it."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from sim.reporting.contents import Chart, Sample, Table
from sim.reporting.pictures import Drawing, drawn

_MOST_ROWS, _MOST_MINOR_ROWS = 250, 30
_OPENING_LINES, _CLOSING_LINES = 1, 24


class Link(NamedTuple):
    text: str
    anchor: str


@dataclass(frozen=True)
class Heading:
    level: int  # 2 or 3, since the title is 1
    text: str
    anchor: str = ""
    leads_to: str = ""  # another heading's anchor


@dataclass(frozen=True)
class Note:
    text: str
    tone: Literal["plain", "small", "warning", "passed", "failed"] = "plain"
    label: str = ""  # in bold, before the text
    links: Sequence[Link] = ()  # after it


@dataclass(frozen=True)
class Bullets:
    items: Sequence[str]


@dataclass(frozen=True)
class Figure:
    chart: Chart
    file: str

    @functools.cached_property
    def drawing(self) -> Drawing:
        return drawn(self.chart)


@dataclass(frozen=True)
class Grid:
    table: Table
    file: str = ""  # of its CSV, if it has one
    folded: bool = False

    def shortened(self) -> tuple[list[list[str]], str]:
        """For a format that cannot scroll: its first rows, and a sentence if there are more."""
        rows, most = self.table.rows, _MOST_MINOR_ROWS if self.folded else _MOST_ROWS
        if not self.file or len(rows) <= most + 10:
            return rows, ""
        return rows[:most], f"These are the first {most} of {len(rows):,} rows."


@dataclass(frozen=True)
class Listing:
    """Text whose spaces matter. With a title it is folded."""

    text: str
    title: str = ""


@dataclass(frozen=True)
class Playback:
    sample: Sample

    def shortened(self) -> Listing:
        """For a format that cannot play it."""
        lines = self.sample.text.splitlines()
        if (cut := len(lines) - _OPENING_LINES - _CLOSING_LINES) > 10:
            gap = f"[{cut:,} lines are left out. The HTML report plays the whole match.]"
            lines[_OPENING_LINES:-_CLOSING_LINES] = [gap]
        return Listing("\n".join(lines), f"Replay: {self.sample.caption}")


Block = Heading | Note | Bullets | Figure | Grid | Listing | Playback
