"""The map as the log's sightings leave it, and as the things that the page draws."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

from sim.engine.bitsets import holds
from sim.games.factions.book import title
from sim.games.factions.log_terms import Aspect, Condition
from sim.games.factions.state import MAX_CLOUDS
from sim.games.factions.telling.cast import Member
from sim.games.factions.telling.framing import Frame
from sim.games.factions.telling.wording import POSTURES, piece_name
from sim.games.factions.terms import MAX_CHARACTERS, NOTHING, Cloud, Cover, Kind, Pace, Posture
from sim.games.phrases import words
from sim.games.sightings import Sightings
from sim.games.stories import Figure, Look, Marker, Piece, Point, Shape, Thing

BADGES = {"Stunned": "St", "bleeding": "B", "grappled": "G", "walking": "W", "running": "R"}
_OUT = {
    Condition.DEAD: "dead",
    Condition.HELPLESS: "helpless",
    Condition.KNOCKED_OUT: "knocked out",
}
_SHAPES: tuple[Shape, ...] = ("circle", "square", "star", "diamond")  # by Posture
_LOOKS: dict[str, Look] = {
    "tree": "tree",
    "crates": "crates",
    "fence": "fence",
    "car": "car",
    "low wall": "wall",
    "loopholed wall": "building",
}
_THINNEST = 0.3  # that a piece is drawn in a fold


class Scene(Sightings):
    def __init__(self, battle: Any, cast: Mapping[int, Member], frame: Frame) -> None:
        super().__init__(battle.log)
        self.battle, self.book, self.cast, self.frame = battle, battle.book, cast, frame
        self.stale = set(cast)  # those who may have changed since they were last drawn
        # What the sightings leave out, and the tellers fill in.
        self._laid: dict[str, Thing | None] = {}
        self._blasts = 0

    def _notice(self, aspect: int, subject: int) -> None:
        if aspect not in (Aspect.CLOUD, Aspect.CLOCK):
            self.stale.add(subject)

    def skip_to_the_end(self) -> None:
        super().skip_to_the_end()
        self.stale = set(self.cast)

    def place(self, me: Member) -> Point:
        return self.seen(Aspect.PLACE, me.id)[1:]

    def gap(self, me: Member, other: Member) -> float:
        return math.dist(self.place(me), self.place(other))

    def is_(self, me: Member, condition: Condition) -> bool:
        return holds(self.seen(Aspect.CONDITIONS, me.id).amount, condition)

    def is_up(self, me: Member) -> bool:
        return not any(self.is_(me, condition) for condition in _OUT)

    def posture(self, me: Member) -> Posture:
        return Posture(self.seen(Aspect.POSTURE, me.id).amount)

    def pace(self, me: Member) -> Pace:
        return Pace(int(self.seen(Aspect.POSTURE, me.id).x))

    def held(self, me: Member) -> int:
        return self.seen(Aspect.HELD, me.id).amount - 1

    def loaded(self, me: Member) -> int:
        return int(self.seen(Aspect.HELD, me.id).x)

    def maneuvers(self, me: Member) -> list[str]:
        """Those that he is in, with their successes."""
        _, hold, lock = self.seen(Aspect.GRAPPLED, me.id)
        choke, grip, _ = self.seen(Aspect.CHOKED, me.id)
        scored = (("Hold", hold), ("Lock", lock), ("Choke", choke))
        return ["Grip"] * bool(grip) + [f"{name} {number:g}" for name, number in scored if number]

    @property
    def clock(self) -> int:
        return self.seen(Aspect.CLOCK).amount

    def clouds(self) -> dict[int, tuple[Cloud, Point]]:
        seen = ((i, self.seen(Aspect.CLOUD, i)) for i in range(MAX_CLOUDS))
        return {i: (Cloud(kind), (x, y)) for i, (kind, x, y) in seen if kind}

    # Filling in.

    def lay(self, row: int, number: int) -> tuple[str, Point]:
        """Gives what the piece is, and where."""
        x, y, half_x, half_y = self.battle.scenery.pieces[number].tolist()
        kind, name = self.book.ground.furniture[row], piece_name(row)
        about = f"{name} ({title(Cover(kind.cover))} Cover, Protection {kind.protection})"
        (left, near), (right, far) = (self.frame((x + i * half_x, y + i * half_y)) for i in (-1, 1))
        sizes = (round(max(size, _THINNEST), 2) for size in (right - left, far - near))
        look = _LOOKS.get(name, "prop")
        self._laid[f"piece {number}"] = Piece(about, look, "", *self.frame((x, y)), *sizes)
        return about, (x, y)

    def mark_blast(self, place: Point, radius: float) -> None:
        """For this step only."""
        self._blasts += 1
        marker = Marker("blast", "", "danger", *self.frame(place), radius)
        self._laid[f"blast {self._blasts}"] = marker

    # Things.

    def changed(self) -> dict[str, Thing | None]:
        """Those that may have changed since this was last asked."""
        things = self._laid | {f"cloud {i}": None for i in range(MAX_CLOUDS)}
        for i, (kind, place) in self.clouds().items():
            radius = float(self.book.rulings.cloud_metres)
            look: Any = words(kind)
            things[f"cloud {i}"] = Marker(look, "", look, *self.frame(place), radius)
        things |= {self.cast[i].key: self._figure(self.cast[i]) for i in sorted(self.stale)}
        self._laid = {key: None for key, thing in self._laid.items() if isinstance(thing, Marker)}
        self.stale = set()
        return things

    def _conditions(self, me: Member) -> Iterator[str]:
        out = [name for condition, name in _OUT.items() if self.is_(me, condition)]
        yield from out
        yield from ["bleeding"] * self.is_(me, Condition.BLEEDING)
        if out:  # the roster hides the life of the fallen, which here may yet run out
            health = self.seen(Aspect.HEALTH, me.id).amount
            yield from [f"Total Health {health}"] * (not self.is_(me, Condition.DEAD))
            return
        yield from ["Stunned"] * self.is_(me, Condition.STUNNED)
        yield from [POSTURES[self.posture(me)]] * bool(self.posture(me))
        yield from [words(self.pace(me))] * bool(self.pace(me))
        if maneuvers := self.maneuvers(me):
            yield from ("grappled", *maneuvers)
        if pen := self.seen(Aspect.HEALTH, me.id).x:
            yield f"PEN {pen:g}"
        if aim := self.seen(Aspect.TARGET, me.id).x:
            yield f"Aim {aim:g}"

    def _figure(self, me: Member) -> Figure:
        (x, y), held = self.frame(self.place(me)), self.held(me)
        kind = Kind.HAND_TO_HAND if held == NOTHING else me.figures.arms[held].kind
        out = not self.is_up(me)
        posture = Posture.STANDING if out else self.posture(me)  # a body has a look of its own
        target, aim, _ = self.seen(Aspect.TARGET, me.id)
        holding = me.weapon(held) + f", {self.loaded(me)} loaded" * bool(kind >= Kind.BOW)
        return Figure(
            name=me.name,
            label=str(me.id % MAX_CHARACTERS + 1),
            party=me.party,
            rank=POSTURES[posture],
            shape=_SHAPES[posture],
            description=str(me.profile),
            points=me.points,
            radius=self.frame.radius,
            full_life=int(me.figures.health),
            life=self.seen(Aspect.HEALTH, me.id).amount,
            side=me.side,
            presence="fallen" if out else "standing",
            x=x,
            y=y,
            armed=bool(kind == Kind.GUN),
            conditions=tuple(self._conditions(me)),
            aim=self.cast[target - 1].key if aim and target else None,
            holding="" if out else holding,
        )
