"""The story as it is written. Its places are the map's, and only its strokes are the picture's."""

from collections.abc import Mapping

from sim.games.factions.telling.cast import Member
from sim.games.factions.telling.entries import Entry
from sim.games.factions.telling.scene import Scene
from sim.games.scripts import TableScript
from sim.games.stories import Point, StrokeKind, Thing

# How far each kind of line is indented.
HEADING, ORDER, DETAIL, HARM = range(4)


class Script(TableScript[Member, Entry]):
    def __init__(self, scene: Scene, entries: list[Entry]) -> None:
        super().__init__(entries, Entry(None))
        self.scene, self._heading = scene, ""

    def head(self, text: str) -> None:
        """A heading that is written only if a line follows it in this step."""
        self._heading = text

    def say(self, depth: int, text: str, subject: Member | None = None, end: str = ".") -> None:
        if self._heading:
            super().say(HEADING, self._heading)
            self._heading = ""
        super().say(depth, text, subject, end)

    def cut(self) -> None:
        self._heading = ""
        super().cut()

    def stroke(self, kind: StrokeKind, start: Point, end: Point) -> None:
        super().stroke(kind, self.scene.frame(start), self.scene.frame(end))

    def _things(self) -> Mapping[str, Thing | None]:
        return self.scene.changed()

    def _place(self, me: Member) -> Point:
        return self.scene.place(me)
