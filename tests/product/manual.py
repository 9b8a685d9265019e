"""The manual's pages, taken apart."""

import re
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt

from tests.product.files import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
_MARKDOWN = MarkdownIt("commonmark").enable("table")


class Block(NamedTuple):
    """Its fence is the language, and then perhaps a path, `game=NAME` or `output`."""

    line: int
    language: str
    words: list[str]
    text: str

    @property
    def path(self):
        return next((Path(word) for word in self.words if "." in word), None)

    @property
    def game(self):
        return next((word[5:] for word in self.words if word.startswith("game=")), "kungfu")


def read(page):
    return page.read_text(encoding="utf-8")


def blocks(text):
    found = []
    for token in _MARKDOWN.parse(text):
        if token.type in ("fence", "code_block"):
            language, *words = token.info.split() or [""]
            found.append(Block(token.map[0] + 1, language, words, token.content))
    return found


def _inline(text):
    return [child for token in _MARKDOWN.parse(text) for child in token.children or ()]


def code_spans(text):
    return [token.content for token in _inline(text) if token.type == "code_inline"]


def links(text):
    targets = (token.attrs.get("href") or token.attrs.get("src") for token in _inline(text))
    return [target for target in targets if target and not re.match(r"[a-z]+:", target)]


def headings(text, tag=None):
    tokens = _MARKDOWN.parse(text)
    return [
        "".join(child.content for child in tokens[at + 1].children)
        for at, token in enumerate(tokens)
        if token.type == "heading_open" and tag in (None, token.tag)
    ]


def anchors(text):
    """As a git host makes them, with a number after any that is repeated."""
    slugs = [re.sub(r"[^\w -]", "", x.lower()).replace(" ", "-") for x in headings(text)]
    repeats = (slugs[:at].count(slug) for at, slug in enumerate(slugs))
    made = {f"{slug}-{k}" if k else slug for slug, k in zip(slugs, repeats, strict=True)}
    return made | set(re.findall(r'<a id="([\w-]+)">', text))
