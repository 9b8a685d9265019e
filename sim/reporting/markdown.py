"""A report as Markdown for a git host, with its charts and tables as files beside it."""

import html
import re
from collections.abc import Iterable
from typing import assert_never

import sim
from sim.reporting.blocks import Block, Bullets, Figure, Grid, Heading, Listing, Note, Playback
from sim.reporting.layout import Document

# Also what hosts add to Markdown: mathematics, emoji codes and bare addresses.
_MARKUP = re.compile(r"[\\`*\[\]<>|$~&#@]|(?<![^\W_])_|_(?![^\W_])|:(?=\S)|(?<=www)\.")
_BEGINS_A_BLOCK = re.compile(r"^(\d*)((?<=\d)[.)](?=\s|$)|(?<!\d)[-+=])")


def as_markdown(document: Document) -> str:
    opening = [f"<!-- balance-sim {sim.__version__} -->", f"# {_text(document.title)}"]
    return "\n\n".join(filter(None, [*opening, *map(_block, document.blocks)])) + "\n"


def _text(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def _line(text: str) -> str:
    """For the start of a line, where a number or a dash would begin a list."""
    return _BEGINS_A_BLOCK.sub(r"\1\\\2", _text(text))


def _block(block: Block) -> str:
    match block:
        case Heading(level, text, anchor, leads_to):
            words = f"[{_text(text)}](#{leads_to})" if leads_to else _text(text)
            return (f'<a id="{anchor}"></a>\n\n' if anchor else "") + f"{'#' * level} {words}"
        case Note():
            return _note(block)
        case Bullets(items):
            return "\n".join(f"- {_line(item)}" for item in items)
        case Figure(chart, file):
            return f"![{_text(chart.caption)}]({file})\n\n*{_text(chart.caption)}*"
        case Grid():
            return _grid(block)
        case Listing():
            return _listing(block)
        case Playback():
            return _listing(block.shortened())
    assert_never(block)


def _note(note: Note) -> str:
    words = f"**{_text(note.label)}** {_text(note.text)}" if note.label else _line(note.text)
    links = ", ".join(f"[{_text(text)}](#{anchor})" for text, anchor in note.links)
    return f"{'' if note.tone in ('plain', 'small') else '> '}{words} {links}".rstrip()


def _grid(grid: Grid) -> str:
    def row(cells: Iterable[str]) -> str:
        return f"| {' | '.join(cells)} |"

    table, (rows, more) = grid.table, grid.shortened()
    lines = [
        row(map(_text, table.headings)),
        row("--:" if numeric else "---" for numeric in table.numeric),
        *(row(map(_text, cells)) for cells in rows),
    ]
    if grid.file:
        lines += ["", f"{more} [{'All of them as CSV' if more else 'CSV'}]({grid.file})".lstrip()]
    body = "\n".join(lines)
    if grid.folded:
        return _folded(table.title, body)
    return f"**{_text(table.title)}**\n\n{body}" if table.title else body


def _listing(listing: Listing) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", listing.text))])
    body = f"{fence}text\n{listing.text}\n{fence}"
    return _folded(listing.title, body) if listing.title else body


def _folded(title: str, body: str) -> str:
    summary = html.escape(" ".join(title.split()), quote=False).replace("$", "&#36;")
    return f"<details>\n<summary>{summary}</summary>\n\n{body}\n\n</details>"
