"""Reports of results that have been played already."""

import dataclasses
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import sim
from sim.documents import as_path
from sim.errors import InputError
from sim.publishing.outline import Part, Results, outlined, stored_outline
from sim.reporting.contents import Section
from sim.reporting.formats import PLACES, Formats, chosen, files_of
from sim.reporting.layout import CHARTS, Document, Report, laid_out
from sim.results.result import Result
from sim.results.stored import load
from sim.running import report_files
from sim.running.fingerprints import digest

Source = str | os.PathLike[str] | Result | Sequence[Result]


def report(
    source: Source,
    out: str | os.PathLike[str] | None = None,
    *,
    formats: Formats = None,
    title: str | None = None,
    overwrite: bool = False,
) -> dict[str, Path]:
    """Write the report of a folder of results, a result or a list of them. Nothing is played.

    `out` is a folder, by default the source's. `formats` are any of html, md, pdf and csv, by
    default all. `overwrite` replaces a report that has been edited. Returns each format's path.
    """
    if not (wanted := chosen(formats)):
        raise InputError(f"no format is given. Choose from: {', '.join(PLACES)}.")
    if title is not None and not (isinstance(title, str) and title.strip()):
        raise InputError(f"title must be some text, not {title!r}")
    if not isinstance(overwrite, bool):
        raise InputError(f"overwrite must be True or False, not {overwrite!r}")
    results = results_of(source)
    if out is None and not isinstance(source, str | os.PathLike):
        raise InputError("give `out`, the folder to write the report in")
    folder = as_path("out", source if out is None else out)
    if folder.suffix.lower().lstrip(".") in PLACES and not folder.is_dir():
        raise InputError(f"{folder}: out is the report's folder, and not the name of a file")
    claim(folder, wanted, overwrite)
    return publish(results, folder, wanted, overwrite, title)


def results_of(source: Source) -> Results:
    if isinstance(source, str | os.PathLike):
        folder = as_path("source", source)
        if folder.suffix == ".toml" and folder.is_file():
            raise InputError(f"{folder}: give the folder of its results, which `sim run` makes")
        return stored_outline(folder, load(folder))
    results: Sequence[Any] = source if isinstance(source, list | tuple) else [source]
    if odd := [each for each in results if not isinstance(each, Result)]:
        raise InputError(
            "a report is of a folder of results, a result or a list of results, "
            f"and not of a {type(odd[0]).__name__}"
        )
    if not results:
        raise InputError("there are no results to report: the list is empty")
    return outlined(results)


def claim(folder: Path, formats: Sequence[str], overwrite: bool) -> None:
    places = [PLACES[each] for each in formats] + [CHARTS] * ("md" in formats)
    report_files.claim(folder, places, overwrite)


def publish(
    results: Results,
    folder: Path,
    formats: Sequence[str],
    overwrite: bool,
    title: str | None = None,
) -> dict[str, Path]:
    outline = results._outline
    sections = [_section(*each) for each in zip(results, outline.studies, strict=True)]
    usual = f"A balance report of {len(sections)} studies" if sections[1:] else sections[0].title
    summaries = [result.summary for result in results]
    whole = Report(
        title or outline.title or usual, sections, outline.command, results._verdict(), summaries
    )
    document = laid_out(whole)
    report_files.write(folder, files_of(document, formats), _edition(whole, document), overwrite)
    return {each: folder / PLACES[each] for each in formats}


def _section(result: Result, part: Part) -> Section:
    section = result._section(part.title)
    if not part.brief:
        return section
    tables = [x for number, x in enumerate(section.tables) if x.featured or not number]
    return dataclasses.replace(section, charts=result._charts()[:1], tables=tables, samples=())


def _edition(whole: Report, document: Document) -> str:
    """It is the same for the same report, whichever formats are written."""
    words = [
        [x.title, x.warnings, x.findings, x.gangs, x.method, x.versions, len(x.charts)]
        for x in whole.sections
    ]
    tables = {name: frame.to_csv() for name, frame in document.frames.items()}
    return digest([sim.__version__, whole.title, whole.command, words, tables])
