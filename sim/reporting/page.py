"""Sections as one HTML page that needs no other file."""

import base64
import io
import tempfile
from collections.abc import Sequence
from pathlib import Path

import jinja2

import sim
from sim.errors import InputError
from sim.reporting.contents import Chart, Section
from sim.reporting.files import write_whole

REPORT_NAME = "report.html"
_SIGNATURE = '<meta name="generator" content="balance-sim'


def _picture(chart: Chart) -> str:
    picture = io.BytesIO()
    chart.draw().savefig(picture, format="png", dpi=150)
    return "data:image/png;base64," + base64.b64encode(picture.getvalue()).decode()


def render(template: str, **values: object) -> str:
    loader = jinja2.PackageLoader("sim.reporting")
    pages = jinja2.Environment(loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True)
    pages.globals |= {"picture": _picture, "version": sim.__version__}
    pages.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return pages.get_template(template).render(values)


def render_brief(section: Section) -> str:
    """For a notebook's cell."""
    return render("brief.html.j2", section=section)


def claim_report(folder: Path) -> Path:
    """Where the report will go. Fails now, not after the matches, if it cannot go there."""
    path = folder / REPORT_NAME
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        if path.exists() and _SIGNATURE.encode() not in path.read_bytes()[:500]:
            raise InputError(
                f"{path}: this is not one of our reports. Move it, or choose another folder."
            )
    except FileExistsError:
        raise InputError(f"{folder}: this is a file, and the report needs a folder") from None
    except OSError as error:
        raise InputError(f"{folder}: cannot write a report here: {error.strerror}") from None
    return path


def write_report(path: Path, title: str, sections: Sequence[Section]) -> None:
    notes = list(dict.fromkeys(note for section in sections for note in section.notes))
    page = render("report.html.j2", title=title, sections=sections, notes=notes)
    write_whole(path, page.encode())
