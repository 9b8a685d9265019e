"""Figures that can show any text that users give."""

import contextlib
import functools
import io
import re
import textwrap
import warnings
from typing import Any

from matplotlib import font_manager
from matplotlib.figure import Figure
from matplotlib.text import Text

from sim.text import shortened, width

# Of a policy's file, which follows its name in brackets.
_FOLDERS = re.compile(r"\([^()]*[/\\](?=[^/\\()]+\.toml\b)")


class Picture(Figure):
    """A Figure that shows in a notebook without pyplot, and so without its global state."""

    def savefig(self, *args: Any, **options: Any) -> None:
        with warnings.catch_warnings():
            # A letter that no installed font has is drawn as a box, which says as much.
            warnings.filterwarnings("ignore", "Glyph .* missing from")
            super().savefig(*args, **options)

    def _repr_png_(self) -> bytes:
        picture = io.BytesIO()
        self.savefig(picture, format="png")
        return picture.getvalue()


def label(text: str, columns: int, lines: int = 1) -> str:
    """Users' text, wrapped or shortened to fit, and kept from being read as mathematics."""
    rest, wrapped = _FOLDERS.sub("(", " ".join(text.split())), list[str]()
    while width(rest) > columns and len(wrapped) < lines - 1:
        wrapped.append(textwrap.wrap(rest, columns * len(rest) // width(rest))[0])
        rest = rest.removeprefix(wrapped[-1]).lstrip()
    wrapped.append(shortened(rest, columns))
    return "\n".join(wrapped).replace("$", r"\$")


def with_fonts(figure: Figure) -> Figure:
    """Lend installed fonts to the texts that need them, such as Chinese names."""
    for text in figure.findobj(Text):
        if not text.get_text().isascii():
            usual = _letters(font_manager.findfont(text.get_fontproperties()))
            lacking = frozenset(map(ord, text.get_text().replace("\n", ""))) - usual
            if fonts := _fonts_for(lacking):
                # Many such fonts have no bold, and matplotlib complains when it is asked for.
                text.set(family=[*text.get_fontfamily(), *fonts], weight="normal")
    return figure


@functools.cache
def _fonts_for(lacking: frozenset[int]) -> list[str]:
    found = []
    for font in sorted(font_manager.fontManager.ttflist, key=lambda font: font.name):
        if not lacking:
            break
        # Matplotlib's Last Resort font claims every letter, and draws each as a box.
        if not font.name.startswith("Last") and lacking & (letters := _letters(font.fname)):
            found.append(font.name)
            lacking -= letters
    return found


@functools.lru_cache(maxsize=8)
def _letters(font_file: str) -> frozenset[int]:
    with contextlib.suppress(OSError, RuntimeError):  # a font that has gone or cannot be read
        return frozenset(font_manager.get_font(font_file).get_charmap())
    return frozenset()
