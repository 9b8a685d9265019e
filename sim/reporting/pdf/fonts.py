"""Any text as reportlab's markup, with each letter in a font that has it."""

import functools
import html
import itertools
import unicodedata
from pathlib import Path

import matplotlib
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont

PLAIN, BOLD, MONO = "DejaVuSans", "DejaVuSans-Bold", "DejaVuSansMono"
# Adobe's fonts for Chinese, Japanese and Korean, which a viewer supplies, and what each can spell.
_ASIAN = {"STSong-Light": "gbk", "HeiseiMin-W3": "cp932", "HYSMyeongJo-Medium": "cp949"}


@functools.cache
def letters_of(font: str) -> frozenset[int]:
    """Also registers the font."""
    loaded = TTFont(font, Path(matplotlib.get_data_path(), "fonts", "ttf", f"{font}.ttf"))
    pdfmetrics.registerFont(loaded)
    # Past 16 bits, reportlab maps a glyph back to the wrong letter.
    return frozenset(code for code in loaded.face.charToGlyph if 32 <= code <= 0xFFFF)


@functools.cache
def _font_for(letter: str, usual: str) -> str | None:
    for font in (usual, PLAIN):
        if ord(letter) in letters_of(font):
            return font
    for font, encoding in _ASIAN.items():
        if letter.isprintable() and letter.encode(encoding, "ignore"):
            pdfmetrics.registerFont(UnicodeCIDFont(font))
            return font
    return None


def runs(text: str, usual: str) -> list[tuple[str, str]]:
    """Each font with its stretch of the text. A letter that no font has is given by its number."""
    spaced = (" " if x.isspace() else x for x in unicodedata.normalize("NFC", text))
    spelled = "".join(x if _font_for(x, usual) else f"[U+{ord(x):04X}]" for x in spaced)
    grouped = itertools.groupby(spelled, lambda letter: _font_for(letter, usual) or usual)
    return [(font, "".join(letters)) for font, letters in grouped]


def marked_up(text: str, usual: str = PLAIN) -> str:
    each = ((font, html.escape(run, quote=False)) for font, run in runs(text, usual))
    return "".join(f'<font name="{font}">{run}</font>' for font, run in each)


@functools.lru_cache(maxsize=4096)
def width_of(text: str, usual: str) -> float:
    """At a size of one point."""
    return sum(pdfmetrics.stringWidth(run, font, 1) for font, run in runs(text, usual))
