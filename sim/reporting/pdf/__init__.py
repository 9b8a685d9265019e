"""A report as a PDF on A4 paper."""

import io
from collections.abc import Iterator
from typing import Any, assert_never

from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import (
    BaseDocTemplate,
    CondPageBreak,
    Flowable,
    Frame,
    KeepTogether,
    PageTemplate,
    Paragraph,
    Spacer,
)

import sim
from sim.reporting.blocks import Block, Bullets, Figure, Grid, Heading, Listing, Note, Playback
from sim.reporting.layout import Document
from sim.reporting.pdf.fonts import BOLD, MONO, PLAIN, letters_of, marked_up, runs
from sim.reporting.pdf.images import PaletteImage
from sim.reporting.pdf.tables import fitted
from sim.text import shortened

_MARGIN = 48
_UNSPLIT_ROWS = 15
_WIDTH, _HEIGHT = A4[0] - 2 * _MARGIN, A4[1] - 2 * _MARGIN - 8
_BLUE, _GREY = "#005c91", HexColor("#555555")


def _style(size: float, before: float, after: float, **more: Any) -> ParagraphStyle:
    spacing: dict[str, Any] = {"leading": size * 1.35, "spaceBefore": before, "spaceAfter": after}
    return ParagraphStyle("", fontName=PLAIN, fontSize=size, **spacing, **more)


def _box(colour: str) -> ParagraphStyle:
    return _style(9, 12, 12, backColor=HexColor(colour), borderPadding=4, leftIndent=4)


_STYLES = {
    "h1": _style(19, 0, 12),
    "h2": _style(13.5, 20, 6, textColor=HexColor(_BLUE)),
    "h3": _style(10.5, 10, 3),
    "title": _style(9, 9, 3),
    "plain": _style(9, 2, 4),
    "bullet": _style(9, 0, 3, leftIndent=12, bulletFontName=PLAIN, bulletFontSize=9),
    "small": _style(7.5, 2, 4, textColor=_GREY),
    "code": _style(7, 0, 0, leftIndent=24, firstLineIndent=-24),
    "warning": _box("#fff4dc"),
    "passed": _box("#e3f1f9"),
    "failed": _box("#fbe6da"),
}


class _Bookmark(Flowable):
    """Where a link leads, and an entry in the viewer's outline."""

    def __init__(self, heading: Heading) -> None:
        super().__init__()
        self._heading = heading

    def draw(self) -> None:
        self.canv.bookmarkHorizontal(self._heading.anchor, 0, 0)
        self.canv.addOutlineEntry(self._heading.text, self._heading.anchor)


def as_pdf(document: Document) -> bytes:
    def footer(canvas: Any, _: object) -> None:
        canvas.setFillColor(_GREY)
        line = canvas.beginText(_MARGIN, 30)
        for font, run in runs(shortened(document.title[:400], 80), PLAIN):
            line.setFont(font, 7.5)
            line.textOut(run)
        canvas.drawText(line)
        canvas.setFont(PLAIN, 7.5)
        canvas.drawRightString(A4[0] - _MARGIN, 30, f"Page {canvas.getPageNumber()}")

    letters_of(PLAIN)
    frame = Frame(_MARGIN, _MARGIN + 8, _WIDTH, _HEIGHT, 0, 0, 0, 0)
    pages = BaseDocTemplate(
        file := io.BytesIO(),
        pagesize=A4,
        pageTemplates=[PageTemplate(frames=[frame], onPage=footer)],
        title=document.title,
        author="",
        subject="",
        creator=f"balance-sim {sim.__version__}",
        initialFontName=PLAIN,
        invariant=True,  # no date, so the same results give the same bytes
        lang="en",
    )
    flowing = [each for block in document.blocks for each in _block(block)]
    pages.build([_paragraph(document.title, "h1", BOLD), *flowing])
    return file.getvalue()


def _paragraph(text: str, style: str, font: str = PLAIN) -> Paragraph:
    return Paragraph(marked_up(text, font), _STYLES[style])


def _link(markup: str, anchor: str) -> str:
    return f'<a href="#{anchor}" color="{_BLUE}">{markup}</a>'


def _block(block: Block) -> Iterator[Flowable]:
    match block:
        case Heading(level, text, anchor, leads_to):
            yield CondPageBreak(130 if level == 2 else 80)
            if anchor:
                yield _Bookmark(block)
            words = marked_up(text, BOLD)
            yield Paragraph(_link(words, leads_to) if leads_to else words, _STYLES[f"h{level}"])
        case Note(text, tone, label, links):
            linked = ", ".join(_link(marked_up(x.text), x.anchor) for x in links)
            yield Paragraph(f"{marked_up(label, BOLD)} {marked_up(text)} {linked}", _STYLES[tone])
        case Bullets(items):
            yield from (Paragraph(marked_up(x), _STYLES["bullet"], "\u2022") for x in items)
        case Figure():
            image = PaletteImage(block.drawing, _WIDTH, _HEIGHT - 70)
            yield KeepTogether([Spacer(0, 8), image, _paragraph(block.chart.caption, "small")])
        case Grid():
            yield from _grid(block)
        case Listing():
            yield from _listing(block)
        case Playback():
            yield from _listing(block.shortened())
        case _:
            assert_never(block)


def _titled(title: str) -> list[Flowable]:
    return [CondPageBreak(80), _paragraph(title, "title", BOLD)] if title else []


def _grid(grid: Grid) -> Iterator[Flowable]:
    table, (rows, more) = grid.table, grid.shortened()
    for number, part in enumerate(fitted(table.headings, rows, table.numeric, _WIDTH)):
        whole = [*_titled(f"{table.title} (more columns)" if number else table.title), part]
        yield from [KeepTogether(whole[-2:])] if len(rows) <= _UNSPLIT_ROWS else whole
    if more:
        yield _paragraph(f"{more} All are in {grid.file}.", "small")


def _listing(listing: Listing) -> Iterator[Flowable]:
    yield from _titled(listing.title)
    for line in listing.text.splitlines():
        # A paragraph would close up the spaces that line the columns up.
        markup = marked_up(line or " ", MONO).replace("  ", "&nbsp;&nbsp;")
        yield Paragraph(markup.replace("> ", ">&nbsp;"), _STYLES["code"])
