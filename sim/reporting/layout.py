"""What a report says and in what order, whatever its format."""

import itertools
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

import pandas as pd

from sim.reporting.blocks import Block, Bullets, Figure, Grid, Heading, Link, Note, Playback
from sim.reporting.contents import Section, Table
from sim.reporting.provenance import APPENDIX, appendix, holders

CHARTS, TABLES = "charts", "tables"
_MOST_ALIKE = 3
_LONGEST_SLUG = 40


@dataclass(frozen=True)
class Verdict:
    """Of a scenario's bands."""

    passed: bool
    headline: str
    details: Sequence[str]
    table: Table

    @property
    def label(self) -> str:
        return "Band passed." if self.passed else "Band failed."


@dataclass(frozen=True)
class Report:
    title: str
    sections: Sequence[Section]
    command: str = ""  # that makes all of it again
    verdict: Verdict | None = None
    summaries: Sequence[pd.DataFrame] = ()  # each section's, with nothing rounded or left out


@dataclass
class Document:
    title: str
    blocks: list[Block] = field(default_factory=list)
    frames: dict[str, pd.DataFrame] = field(default_factory=dict)  # by the name of the CSV file


def laid_out(report: Report) -> Document:
    document = Document(report.title)
    several = len(report.sections) > 1
    document.blocks += [*_verdict(report.verdict, document), *_warnings(report.sections)]
    if several:
        document.blocks += _gathered_findings(report.sections)
    each = itertools.zip_longest(report.sections, report.summaries)
    for number, (section, summary) in enumerate(each, 1):
        stem = f"{number:02}"
        if summary is not None:
            document.frames[f"{TABLES}/{stem}-summary.csv"] = summary
        if several:
            document.blocks.append(Heading(2, f"{number}. {section.title}", f"study-{number}"))
            document.blocks += [Note(x, "warning", "Warning:") for x in section.warnings]
        else:
            named = section.title != report.title
            document.blocks.append(Heading(2, section.title if named else "Findings", "study-1"))
        document.blocks += _study(section, stem, document)
    document.blocks += appendix(report.sections, report.command)
    return document


def slug(title: str) -> str:
    """Only what every file system and every link takes as it is."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    words = "".join(x if x.isalnum() else " " for x in plain.replace("'", "")).split()
    whole = "-".join(words)
    return whole if len(whole) <= _LONGEST_SLUG else whole[: _LONGEST_SLUG + 1].rsplit("-", 1)[0]


def _verdict(verdict: Verdict | None, document: Document) -> Iterator[Block]:
    if verdict:
        yield Note(verdict.headline, "passed" if verdict.passed else "failed", verdict.label)
        if verdict.details:
            yield Bullets(verdict.details)
        document.frames[file := f"{TABLES}/00-bands.csv"] = verdict.table.frame
        yield Grid(verdict.table, file, folded=True)


def _warnings(sections: Sequence[Section]) -> Iterator[Block]:
    """Many that draw one conclusion are told as one, since each stands under its study too."""
    found = holders(section.warnings for section in sections)
    alike: dict[str, list[str]] = {}
    for warning in found:
        alike.setdefault(warning.rpartition(", so ")[2], []).append(warning)
    for warnings in alike.values():
        told = {warning: found[warning] for warning in warnings}
        if len(sections) > 1 and len(warnings) > _MOST_ALIKE:
            together = f"{warnings[0]} {len(warnings) - 1} more like it are under their studies."
            told = {together: sorted({number for each in told.values() for number in each})}
        for warning, numbers in told.items():
            links = [Link(f"Study {number}", f"study-{number}") for number in numbers]
            yield Note(warning, "warning", "Warning:", links if len(sections) > 1 else ())


def _gathered_findings(sections: Sequence[Section]) -> Iterator[Block]:
    yield Heading(2, "Findings", "findings")
    for number, section in enumerate(sections, 1):
        yield Heading(3, f"{number}. {section.title}", leads_to=f"study-{number}")
        yield Bullets(section.findings[: section.leading])
    yield Note("The gangs, rulings, seeds and command are at the end:", links=[APPENDIX])


def _study(section: Section, stem: str, document: Document) -> Iterator[Block]:
    yield Bullets(section.findings)
    for number, chart in enumerate(section.charts, 1):
        yield Figure(chart, f"{CHARTS}/{stem}-{slug(section.title) or 'chart'}-{number}.png")
    for number, table in enumerate(section.tables):
        if len(table.frame):
            file = f"{TABLES}/{stem}-summary.csv"
            if file not in document.frames or not table.frame.equals(document.frames[file]):
                file = _unused(f"{TABLES}/{stem}-{slug(table.title) or 'table'}", document.frames)
                document.frames[file] = table.frame
            yield Grid(table, file, folded=number > 0 and not table.featured)
    yield from map(Playback, section.samples)


def _unused(stem: str, taken: Iterable[str]) -> str:
    names = itertools.chain([f"{stem}.csv"], (f"{stem}-{x}.csv" for x in itertools.count(2)))
    return next(name for name in names if name not in taken)
