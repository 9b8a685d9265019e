"""HTML that needs no other file: a report's page, and a result in a notebook's cell."""

import base64
import io
import re
import zlib
from collections.abc import Iterable
from typing import TYPE_CHECKING

import jinja2

import sim
from sim.reporting.blocks import Playback
from sim.reporting.contents import Chart, Section

if TYPE_CHECKING:
    from sim.reporting.layout import Document

# Replays of one game have the same styles and script, which are then stored once.
_SHAREABLE = re.compile(r"(<style>.*?</style>|<script>.*?</script>)", re.DOTALL)


def _inline(png: bytes) -> str:
    return "data:image/png;base64," + base64.b64encode(png).decode()


def _picture(chart: Chart) -> str:
    picture = io.BytesIO()
    chart.draw().savefig(picture, format="png", dpi=150)
    return _inline(picture.getvalue())


def render(template: str, **values: object) -> str:
    loader = jinja2.PackageLoader("sim.reporting")
    pages = jinja2.Environment(loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True)
    pages.globals |= {"picture": _picture, "inline": _inline, "version": sim.__version__}
    pages.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return pages.get_template(template).render(values)


def render_brief(section: Section) -> str:
    """For a notebook's cell."""
    return render("brief.html.j2", section=section)


def as_html(document: "Document") -> str:
    pages = (x.sample.page() for x in document.blocks if isinstance(x, Playback))
    return render(
        "report.html.j2",
        title=document.title,
        blocks=[(type(block).__name__, block) for block in document.blocks],
        replays=_packed(pages),
    )


def _packed(pages: Iterable[str]) -> dict[str, object]:
    """Each page is a list of places in `pieces`, which are deflated."""
    places: dict[str, int] = {}
    lists = [[places.setdefault(x, len(places)) for x in _SHAREABLE.split(page)] for page in pages]
    deflated = (zlib.compress(piece.encode(errors="replace"), 9) for piece in places)
    return {"pages": lists, "pieces": [base64.b64encode(each).decode() for each in deflated]}
