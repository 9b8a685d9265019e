"""Reports of made-up sections, and readers of each format."""

import dataclasses
import io
from html.parser import HTMLParser

import pandas as pd
import pypdf
from markdown_it import MarkdownIt

from sim.reporting.contents import Chart, Section, Table
from sim.reporting.figures import Picture
from sim.reporting.formats import PLACES, files_of
from sim.reporting.layout import Report, laid_out


def swatch():
    """Half of it is the safe palette's blue, and the rest is white."""
    figure = Picture(figsize=(1, 1))
    axes = figure.add_axes((0, 0, 0.5, 1), facecolor="#0072b2", xticks=[], yticks=[])
    axes.spines[:].set_visible(False)
    return figure


def section(title="A study", **changes):
    scores = pd.DataFrame({"gang": ["Ox", "Rat"], "score": [1 / 3, 2 / 3]})
    plain = Section(
        title=title,
        warnings=["A warning."],
        findings=["A finding."],
        charts=[Chart("A chart.", swatch)],
        tables=[Table("Scores", scores, ["score"])],
        gangs=["Ox: 1 model\n  1 x Calf"],
        method={"seed": "77"},
        notes=["A credit."],
    )
    return dataclasses.replace(plain, **changes)


def rendered(*sections, title="A report", formats=tuple(PLACES), **more):
    return files_of(laid_out(Report(title, sections, **more)), formats)


class Html(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.ids, self.texts = [], [], [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("src", "href")]
        self.ids += [value for name, value in attributes if name == "id"]

    def handle_data(self, data):
        if self.tags[-1:] not in (["script"], ["style"]):
            self.texts.append(data)


def page_of(files, kind):
    text = files[f"report.{kind}"].decode()
    return Html(
        text if kind == "html" else MarkdownIt().enable(["table", "strikethrough"]).render(text)
    )


def pdf_of(files):
    return pypdf.PdfReader(io.BytesIO(files["report.pdf"]), strict=True)


def words_of(files, kind):
    if kind == "pdf":
        texts = [page.extract_text() for page in pdf_of(files).pages]
    else:
        texts = page_of(files, kind).texts
    return " ".join(" ".join(texts).split())


def files_in(folder):
    """Of the report."""
    found = (x for pattern in ("report.*", "charts/*", "tables/*") for x in folder.glob(pattern))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}
