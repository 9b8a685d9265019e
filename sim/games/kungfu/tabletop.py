"""The table at each moment of a match, read from the changes that its log saw."""

import dataclasses
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sim.engine.bitsets import holds, members
from sim.engine.eventlog import CAPACITY, LoggedEvent, Sighting
from sim.games.kungfu.board.roofs import stick_of_building
from sim.games.kungfu.board.watching import take_stock
from sim.games.kungfu.book import table
from sim.games.kungfu.log_terms import Aspect, Site, Status
from sim.games.kungfu.scenario_narration import GOAL_NAMES, PIECE_NAMES, SPENT
from sim.games.kungfu.scenario_terms import NO_FEATURE, Complication, Feature, Goal, Vip
from sim.games.kungfu.state import Battle
from sim.games.kungfu.terms import (
    FIREARMS,
    FIRST_OWN_TRAIT,
    MAX_GANGS,
    NOBODY,
    OWN_TRAITS,
    SEAT,
    Fate,
    Stick,
    Terrain,
)
from sim.games.kungfu.wording import usage_name
from sim.games.phrases import words
from sim.games.protocol import Gang
from sim.games.stories import (
    Allegiance,
    Circumstance,
    Figure,
    Look,
    Marker,
    Piece,
    Point,
    Presence,
    Resource,
    Shape,
    Table,
    Thing,
)

_STRANGERS = "Others"
_SHAPES: dict[str, Shape] = {"Extra": "circle", "Bruiser": "square", "Protagonist": "star"}
_LOOKS: dict[int, Look] = {
    Terrain.BUILDING: "building",
    Terrain.WOODS: "woods",
    Terrain.OBSTACLE: "wall",
    Terrain.HILL: "hill",
    Terrain.BROKEN_GROUND: "rough",
    Terrain.WATER: "water",
    Terrain.PROP: "prop",
    Terrain.PATCH: "patch",
}
_ABSENCES: dict[int, tuple[Presence, str]] = {
    Fate.FIGHTING: ("away", "not on the table"),
    Fate.KNOCKED_OUT: ("fallen", "knocked out"),
    Fate.KILLED: ("fallen", "killed"),
    Fate.FLED: ("lost", "routed"),
    Fate.SHEATHED: ("away", "sheathed"),
    Fate.UNDERGROUND: ("away", "underground"),
}
# Each with its badge.
_STATUSES = {
    Status.KNOCKED_DOWN: ("knocked down", "↓"),
    Status.STAGGERING: ("staggering", "!"),
    Status.STUNNED: ("stunned", "St"),
    Status.DISTRACTED: ("distracted", "Di"),
    Status.BLINDED: ("blinded", "Bl"),
    Status.TRANSFIXED: ("transfixed", "Tx"),
    Status.HANGING: ("hanging from the edge", "Ha"),
    Status.ENTANGLED: ("entangled", "En"),
    Status.SLUMPED: ("out of body", "Ob"),
    Status.HANDCUFFED: ("handcuffed", "Cu"),
    Status.SITTING_DUCK: ("sitting duck", "Sd"),
    Status.IN_STANCE: ("in a stance", "Im"),
    Status.WARDED: ("warded", "Wa"),
    Status.BURNING: ("burning", "Fi"),
    Status.ALOFT: ("on a roof", "↑"),
    Status.INSIDE: ("indoors", "In"),
    Status.CONCEALED: ("hiding", "Hi"),
    Status.ABOARD: ("in a car", "Ca"),
    Status.TRAPPED: ("trapped", "Tr"),
    Status.CHOKING: ("choking", "Ch"),
    Status.MARKED: ("wanted", "◎"),
    Status.TRAITOR: ("traitor", "T"),
}
_TROUBLES = {
    Aspect.HELD_BY: ("grappled", "Gr"),
    Aspect.HUMBLED_BY: ("humbled", "Hu"),
    Aspect.LIMPS: ("limping", "Li"),
    Aspect.JAMMED: ("weapon jammed", "J"),
    Aspect.DROPPED: ("disarmed", "Da"),
}
BADGES = dict([*_STATUSES.values(), *_TROUBLES.values(), ("carrying", "◆")])
# The rules keep the first of each pair in the second's set as well.
_SPECIAL_CASES = (
    (Status.HANGING, Status.TRANSFIXED),
    (Status.ENTANGLED, Status.TRANSFIXED),
    (Status.SLUMPED, Status.TRANSFIXED),
    (Status.CHOKING, Status.TRANSFIXED),
    (Status.INSIDE, Status.ALOFT),
)
_CIRCUMSTANCES = {Site.RAINING: "Rain", Site.DARK: "Darkness", Site.CROWDED: "A crowd"}
_SIDES: dict[str, Allegiance] = {"a": "a", "b": "b"}


class _Seen(NamedTuple):
    amount: int = 0
    x: float = 0.0
    y: float = 0.0


class Tabletop:
    """Moves forward only. `things` describes the table as it stands."""

    def __init__(
        self,
        battle: Battle,
        seated: Sequence[tuple[str, Gang]],
        own_traits: Sequence[Sequence[str]],
        seeks_a_civilian: bool,
    ) -> None:
        self._battle, self._own_traits, self._civilian = battle, own_traits, seeks_a_civilian
        self.size = Table(float(battle.rules.table_cm), float(battle.rules.table_cm), "cm")
        self.base = float(battle.rules.base_cm)
        self.sides: list[Allegiance] = [_SIDES[side] for side, _ in seated]
        self.sides += ["hostile", "neutral"]
        self.players = {
            seat * MAX_GANGS + number: f"{ally.name} [{side}]"
            for seat, (side, gang) in enumerate(seated)
            for number, ally in enumerate(gang.gangs)
        }
        self.pieces: dict[int, LoggedEvent] = {}  # as each was laid out
        self._seen: defaultdict[tuple[int, int], _Seen] = defaultdict(_Seen)
        self._read = 0
        self._figures: dict[str, Figure] = {}
        self._keys: dict[int, str] = {}  # an id can pass to a newcomer, who gets a key of his own
        self._stale: set[int] = set()
        self._scenery: dict[str, Piece | Marker] | None = None  # None when it is stale
        self._arrivals: Counter[str] = Counter()
        self._newcomers: set[int] = set()
        for seat, (side, gang) in enumerate(seated):
            self._muster(seat, side, gang)

    # Who is who.

    def _muster(self, seat: int, side: str, gang: Gang) -> None:
        lines = [line for line in gang.lines for _ in range(line.count)]
        swords = sum(1 for line in lines if line.profile.rating("Flying Sword"))
        every = [line.name for line in lines] + ["Flying Sword"] * swords
        for position, name in enumerate(every):
            i = seat * SEAT + position
            number = f" {every[: position + 1].count(name)}" if every.count(name) > 1 else ""
            model, line = self._battle.models[i], lines[position] if position < len(lines) else None
            self._enrol(
                i,
                f"{name}{number} [{side}]",
                str(position + 1),
                self.players[model.gang],
                line.type if line else name,
                line.description if line else "",
                line.points if line else 0,
                int(model.full_c),
            )

    def _enrol(
        self, i: int, name: str, label: str, party: str, rank: str, about: str, points: int, c: int
    ) -> None:
        self._keys[i] = key = f"figure {len(self._figures)}"
        known = (name, label, party, rank, _SHAPES.get(rank, "diamond"), about, points)
        self._figures[key] = Figure(*known, self.base / 2, c, c, "neutral", "away", 0, 0, False, ())
        self._stale.add(i)

    def admit(self, event: LoggedEvent) -> None:
        """The newcomer of an APPEARS event."""
        self._newcomers.add(event.who)
        if event.whom != NOBODY:
            like = self._figures[self._keys[event.whom]]
            self._arrivals["Reinforcement"] += 1
            number = self._arrivals["Reinforcement"]
            name = f"Reinforcement {number} {like.name[-3:]}"
            known = (like.party, like.rank, like.description, 0, like.full_life)
            self._enrol(event.who, name, f"R{number}", *known)
            return
        part = list(table("cast").values())[event.what - 1]
        self._arrivals[part["name"]] += 1
        copy = str(self._arrivals[part["name"]]) if event.what == Vip.ZOMBIE else ""
        name, label = f"{part['name']} {copy}".strip(), part["name"][: 1 if copy else 2] + copy
        about = f"{part['type']} Q{part['q']} C{part['c']} {', '.join(part['traits'])}".strip()
        self._enrol(event.who, name, label, _STRANGERS, part["type"], about, 0, part["c"])

    def parties(self) -> dict[str, Allegiance]:
        gangs = {name: self.sides[number // MAX_GANGS] for number, name in self.players.items()}
        listed = dict(sorted(gangs.items(), key=lambda party: party[1]))
        if any(figure.party == _STRANGERS for figure in self._figures.values()):
            listed[_STRANGERS] = "neutral"
        return listed

    def key(self, i: int) -> str | None:
        return self._keys.get(i)

    def name(self, i: int) -> str:
        return self._figures[self._keys[i]].name if i in self._keys else "nobody"

    def is_newcomer(self, i: int) -> bool:
        return i in self._newcomers

    def prize_name(self, goal: int) -> str:
        return "the civilian" if self._civilian and goal == Goal.PLOT else GOAL_NAMES[goal]

    def piece_name(self, i: int) -> str:
        laid = self.pieces[i]
        if laid.what == NO_FEATURE:
            return words(Terrain(laid.whom))
        return PIECE_NAMES.get(laid.what, words(Feature(laid.what)))

    def rule_name(self, i: int, trait_or_rule: int) -> str:
        """As it applies to a model, whose gang may have traits of the designer's own."""
        own = trait_or_rule - FIRST_OWN_TRAIT
        if 0 <= own < OWN_TRAITS:
            return self._own_traits[self._battle.models[i].gang // MAX_GANGS][own]
        return usage_name(trait_or_rule)

    # Time.

    def advance(self, events: int) -> None:
        """To the moment at which the log had so many events, and was about to get the next."""
        log = self._battle.log
        while self._read < min(log.changed, CAPACITY) and log.changes[self._read].events <= events:
            self._notice(log.changes[self._read])
            self._read += 1

    def advance_to_the_end(self) -> None:
        """No event follows the last changes, and a full log has lost others."""
        take_stock(self._battle)
        latest = self._battle.log.latest
        self._seen.clear()
        self._scenery = None
        self._stale.update(self._keys)
        for slot in range(len(latest)):
            seen = latest[slot]
            if seen.amount or seen.x or seen.y:
                self._notice(seen)

    def _notice(self, change: Sighting) -> None:
        aspect, subject, amount = int(change.aspect), int(change.subject), int(change.amount)
        if aspect <= Aspect.HUMBLED_BY:
            self._stale.add(subject)
        elif aspect in (Aspect.STATUS, Aspect.BEARER, Aspect.PERSON):
            self._stale.update(members(amount ^ self._seen[aspect, subject].amount))
        if aspect == Aspect.DROPPED or aspect >= Aspect.TERRAIN:
            self._scenery = None
        self._seen[aspect, subject] = _Seen(amount, float(change.x), float(change.y))

    # How things stand.

    def _number(self, aspect: int, subject: int) -> int:
        return self._seen[aspect, subject].amount

    def _point(self, aspect: int, subject: int) -> Point:
        seen = self._seen[aspect, subject]
        return round(seen.x, 2), round(seen.y, 2)

    def place(self, i: int) -> Point:
        return self._point(Aspect.FATE, i)

    def side(self, i: int) -> Allegiance:
        return self.sides[self._number(Aspect.SIDE, i)]

    def level_at(self, x: float, y: float) -> str:
        for i in members(self._number(Aspect.TERRAIN, Terrain.BUILDING)):
            piece = self._battle.scenery.pieces[i]
            if abs(x - piece.x) < piece.half_x and abs(y - piece.y) < piece.half_y:
                return "indoors" if self.pieces[i].what == Feature.BUILDINGS else "on a roof"
        return ""

    def things(self) -> dict[str, Thing]:
        self.settle()
        if self._scenery is None:
            self._scenery = dict([*self._terrain(), *self._markers()])
        things: dict[str, Thing] = {**self._figures, **self._scenery}
        for number, party in self.players.items():
            most = int(self._battle.players[number].chi_level)
            things[f"chi {number}"] = Resource(party, "Chi", self._number(Aspect.CHI, number), most)
        monsoon = self._battle.scene.complication == Complication.MONSOON
        for site, name in _CIRCUMSTANCES.items():
            if self._number(Aspect.SITE, site) or (monsoon and site == Site.RAINING):
                things[name] = Circumstance(name)
        return things

    def settle(self) -> None:
        """Bring the figures up to date."""
        for i in self._stale & self._keys.keys():
            key, (x, y) = self._keys[i], self.place(i)
            figure, (presence, conditions) = self._figures[key], self._condition(i)
            self._figures[key] = dataclasses.replace(
                figure,
                points=0 if self._is(i, Status.TRAITOR) else figure.points,
                life=max(0, self._number(Aspect.COMBAT, i)),
                side=self.side(i),
                presence=presence,
                x=x,
                y=y,
                armed=self._number(Aspect.WEAPONS, i) & FIREARMS != 0,
                conditions=conditions,
            )
        self._stale.clear()

    def _is(self, i: int, status: Status) -> bool:
        return holds(self._number(Aspect.STATUS, status), i)

    def _condition(self, i: int) -> tuple[Presence, tuple[str, ...]]:
        sought = holds(self._number(Aspect.PERSON, Goal.PLOT), i)
        if not self._is(i, Status.IN_PLAY):
            fate = self._number(Aspect.FATE, i)
            presence, why = _ABSENCES[fate]
            if self._is(i, Status.GONE):
                return "lost", (why, "risen" if fate == Fate.KILLED else "carried")
            return presence, (why, "wanted") if sought and fate == Fate.KNOCKED_OUT else (why,)
        held = {status for status in _STATUSES if self._is(i, status)}
        held -= {general for special, general in _SPECIAL_CASES if special in held}
        held |= {Status.MARKED} if sought else set()
        conditions = [name for status, (name, _) in _STATUSES.items() if status in held]
        conditions += [name for aspect, (name, _) in _TROUBLES.items() if self._number(aspect, i)]
        if any(holds(self._number(Aspect.BEARER, goal), i) for goal in Goal):
            conditions.append("carrying")
        return "standing", tuple(conditions)

    def _centre(self, piece: int) -> Point:
        laid = self.pieces[piece]
        if laid.whom in (Terrain.PROP, Terrain.OBSTACLE) and self._number(Aspect.PIECE, piece):
            return self._point(Aspect.PIECE, piece)
        return round(float(laid.x), 2), round(float(laid.y), 2)

    def _terrain(self) -> Iterator[tuple[str, Piece]]:
        for kind in Terrain:
            name = "building, with its height" if kind == Terrain.BUILDING else words(kind)
            for i in members(self._number(Aspect.TERRAIN, kind)):
                piece = self._battle.scenery.pieces[i]
                size = round(2 * float(piece.half_x), 2), round(2 * float(piece.half_y), 2)
                label = self._label(i, kind)
                yield f"piece {i}", Piece(name, _LOOKS[kind], label, *self._centre(i), *size)

    def _label(self, piece: int, kind: Terrain) -> str:
        laid = self.pieces[piece]
        if kind != laid.whom:
            return "rubble"
        if laid.what == Feature.BUILDINGS:
            return "enterable"
        if kind == Terrain.BUILDING:
            return Stick(stick_of_building(piece)).name.title()
        if laid.what in (NO_FEATURE, Feature.LINEAR_OBSTACLES):
            return ""
        spent = laid.what in SPENT and holds(self._number(Aspect.SITE, Site.SPENT), piece)
        return self.piece_name(piece).removeprefix("pile of ") + (
            f" ({SPENT[laid.what]})" if spent else ""
        )

    def _markers(self) -> Iterator[tuple[str, Marker]]:
        small = self.base * 0.45
        unsearched = 0
        for goal in Goal:
            unsearched |= self._number(Aspect.UNSEARCHED, goal)
            name = self.prize_name(goal)
            if self._number(Aspect.LYING, goal):
                x, y = self._point(Aspect.LYING, goal)
                yield f"prize {goal}", Marker(name, "◆", "goal", x, y, small)
        for name, symbol, pieces in (
            ("yet to be searched", "?", unsearched),
            ("to be destroyed", "◎", self._number(Aspect.SITE, Site.PROPERTY)),
            ("the safe", "$", self._number(Aspect.SITE, Site.SAFE)),
        ):
            for i in members(pieces):
                yield f"{name} {i}", Marker(name, symbol, "goal", *self._centre(i), small)
        for i in members(self._number(Aspect.SITE, Site.BURNING)):
            yield f"fire {i}", Marker("on fire", "▲", "danger", *self._centre(i), self.base * 0.8)
        for i in members(self._number(Aspect.SITE, Site.SWARMING)):
            radius = float(self._battle.rules.sticks[Stick.SHORT]) / 2
            x, y = self._point(Aspect.SWARM, i)
            yield f"bees {i}", Marker("a swarm of bees", "∴", "danger", x, y, radius)
        for i in self._keys:
            for weapon in members(self._number(Aspect.DROPPED, i)):
                x, y = self._point(Aspect.DROP + weapon, i)
                yield f"weapon {weapon} {i}", Marker("a dropped weapon", "†", "item", x, y, small)
