"""A story as one HTML page that steps and plays, and needs no other file."""

import dataclasses
import html
from collections.abc import Iterator, Sequence
from importlib.resources import files
from typing import Any

from sim.games.stories import Story
from sim.reporting.page import render


def _steps(story: Story) -> Iterator[dict[str, Any]]:
    """A change gives only the fields that differ, which keeps the page small."""
    known: dict[str, dict[str, Any]] = {}
    for step in story.steps:
        changes: list[tuple[str, dict[str, Any] | None]] = []
        for key, thing in step.changes.items():
            before = known.pop(key, {})
            if thing is None:
                changes.append((key, None))
                continue
            known[key] = now = {"type": type(thing).__name__.lower(), **dataclasses.asdict(thing)}
            changes.append(
                (key, {name: now[name] for name in now if now[name] != before.get(name)})
            )
        yield {
            "turn": step.turn,
            "side": step.side,
            "title": step.title,
            "lines": [line for line in step.lines if line],
            "changes": changes,
            "focus": step.focus,
            "strokes": [vars(stroke) for stroke in step.strokes],
            "rolls": [vars(roll) for roll in step.rolls],
        }


def _joined(*names: str) -> str:
    folder = files("sim.reporting") / "templates"
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in names)


def replay_page(story: Story, opening: Sequence[str], result: str, credit: str) -> str:
    """The first line of `opening` is the title."""
    data = {
        "table": dataclasses.asdict(story.table),
        "parties": list(story.parties.items()),
        "life": story.life,
        "badges": dict(story.badges),
        "steps": list(_steps(story)),
        "result": result,
    }
    view = type(story.table).__name__.lower()
    return render(
        f"replay-{view}.html.j2",
        view=view,
        opening=[*opening, story.scenario] if story.scenario else opening,
        credit=credit,
        data=data,
        script=_joined("replay.js", f"replay-{view}.js", "replay-player.js"),
        style=_joined("replay.css", f"replay-{view}.css"),
    )


def framed(page: str, title: str) -> str:
    """For a notebook's cell. The frame keeps each replay's script and styles to itself."""
    return (
        f'<iframe sandbox="allow-scripts" title="{html.escape(title)}" '
        f'style="width: 100%; height: 760px; border: 1px solid #ccc" '
        f'srcdoc="{html.escape(page)}"></iframe>'
    )
