"""The formats of a report, and the files of each."""

from collections.abc import Iterable, Sequence

from sim import names
from sim.errors import InputError
from sim.reporting.blocks import Figure
from sim.reporting.event_table import as_csv
from sim.reporting.layout import TABLES, Document
from sim.reporting.markdown import as_markdown
from sim.reporting.page import as_html

PLACES = {"html": "report.html", "md": "report.md", "pdf": "report.pdf", "csv": TABLES}
Formats = str | Iterable[str] | None


def chosen(formats: Formats) -> list[str]:
    """By default all. Markdown and PDF shorten long tables, so they bring the CSV files along."""
    if formats is None:
        return list(PLACES)
    if not isinstance(formats, Iterable):
        raise InputError(f"formats must be a list such as ['html', 'pdf'], not {formats!r}")
    given = formats.split(",") if isinstance(formats, str) else formats
    wanted = {names.find(each, [*PLACES, "markdown", "none"], "format") for each in given}
    if "none" in wanted and len(wanted) > 1:
        raise InputError("the format 'none' cannot be given with another")
    wanted |= {"md"} if "markdown" in wanted else set()
    wanted |= {"csv"} if wanted & {"md", "pdf"} else set()
    return [each for each in PLACES if each in wanted]


def files_of(document: Document, formats: Sequence[str]) -> dict[str, bytes]:
    """By their paths from the report's folder."""
    files = {}
    if "csv" in formats:
        for name, frame in document.frames.items():
            text = as_csv(frame)
            # Without the mark Excel garbles Chinese, and with it some programs garble a heading.
            files[name] = text.encode("ascii" if text.isascii() else "utf-8-sig", "replace")
    if "md" in formats:
        files |= {x.file: x.drawing.png for x in document.blocks if isinstance(x, Figure)}
        files[PLACES["md"]] = as_markdown(document).encode(errors="replace")
    if "pdf" in formats:
        from sim.reporting.pdf import as_pdf

        files[PLACES["pdf"]] = as_pdf(document)
    if "html" in formats:
        files[PLACES["html"]] = as_html(document).encode(errors="replace")
    return files
