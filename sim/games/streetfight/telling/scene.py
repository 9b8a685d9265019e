"""The table as the log's sightings leave it, and as the things that the page draws."""

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from sim.engine.bitsets import holds, members
from sim.games.phrases import words
from sim.games.sightings import Sightings
from sim.games.stories import Figure, Hand, Injury, Look, Piece, Point, Presence, Shape, Thing
from sim.games.streetfight.book import title
from sim.games.streetfight.log_terms import Aspect, Condition
from sim.games.streetfight.sheets import rating_in
from sim.games.streetfight.telling.cast import Cast, Member
from sim.games.streetfight.telling.wording import DRINKS, card_name
from sim.games.streetfight.terms import MAX_CHARACTERS, RADIUS, Cover, Skill, Terrain, Wound

_CONDITIONS = {
    Condition.KNOCKED_OUT: ("knocked out", "KO"),
    Condition.KNOCKED_DOWN: ("knocked down", "Dn"),
    Condition.MUST_RECOVER: ("must recover", "R"),
    Condition.DUCKED_BACK: ("ducked back", "Dk"),
    Condition.LOST_NERVE: ("lost nerve", "N"),
    Condition.IMMOBILE: ("immobile", "Im"),
    Condition.OUT_OF_AMMO: ("out of ammo", "0"),
    Condition.JAMMED: ("jammed", "J"),
    Condition.FIGHTING: ("fighting", "F"),
}
BADGES = dict(_CONDITIONS.values()) | {
    "wild with drink": "W",
    "staggering": "St",
    "staggering wildly": "SW",
    "nauseous": "Na",
}
_SHAPES: tuple[Shape, ...] = ("circle", "square", "diamond", "star")  # by Rank
_LOOKS: tuple[Look, ...] = ("building", "car", "dumpster", "wall", "crates", "fence", "hedge")
_OF_CARDS = (Aspect.HAND, Aspect.DEMONS, Aspect.DISPLAYED)


class Scene(Sightings):
    def __init__(self, battle: Any, cast: Cast) -> None:
        super().__init__(battle.log)
        self.battle, self.book, self.cast = battle, battle.book, cast
        self._stale = set(cast.members)
        self._hands: dict[str, Hand] = {}  # empty while it is stale
        # What the sightings leave out, and the tellers fill in.
        self._pieces: dict[str, Thing] = {}
        self._wounds = defaultdict[tuple[int, bool], list[str]](list)
        self._drinks: dict[int, str] = {}

    def _notice(self, aspect: int, subject: int) -> None:
        if aspect in _OF_CARDS:
            self._hands = {}
        elif aspect != Aspect.TURNS:
            self._stale.add(subject)

    def skip_to_the_end(self) -> None:
        super().skip_to_the_end()
        self._stale, self._hands = set(self.cast.members), {}

    def turns_at(self, number: int) -> int:
        """How many turns will be under way as that event is logged."""
        return self.amount_at(number, Aspect.TURNS)

    def place(self, me: Member) -> Point:
        return self._seen[Aspect.PLACE, me.id][1:]

    def gap(self, me: Member, other: Member) -> float:
        return math.dist(self.place(me), self.place(other))

    def is_(self, me: Member, condition: Condition) -> bool:
        return holds(self._seen[Aspect.CONDITIONS, me.id].amount, condition)

    def rating(self, me: Member, skill: Skill) -> int:
        return rating_in(self._seen[Aspect.SKILLS, me.id].amount, skill)

    def card(self, card: int) -> str:
        return card_name(card, self.book.rules.action_card_sets)

    # Filling in.

    def lay(self, terrain: Terrain, number: int) -> Piece:
        x, y, half_x, half_y = self.battle.scenery.pieces[number].tolist()
        cover = words(Cover(self.book.streets.furniture[terrain].cover))
        about = "blocks sight" if terrain == Terrain.BUILDING else f"{cover} cover"
        sizes = (round(size, 2) for size in (x, y, 2 * half_x, 2 * half_y))
        piece = Piece(f"{words(terrain)} ({about})", _LOOKS[terrain], "", *sizes)
        self._pieces[f"piece {number}"] = piece
        return piece

    def wound(self, me: Member, wound: int, where: str) -> None:
        self._wounds[me.id, wound == Wound.SERIOUS_WOUND].append(f" ({where})")

    def drink(self, me: Member, drink: int) -> None:
        self._drinks[me.id] = DRINKS[drink][0]
        self._stale.add(me.id)

    # Things.

    def changed(self) -> dict[str, Thing]:
        """The pieces and figures that may have changed since this was last asked."""
        stale = (self.cast.members[i] for i in sorted(self._stale))
        things = self._pieces | {me.key: self._figure(me) for me in stale}
        self._pieces, self._stale = {}, set()
        return things

    def hands(self) -> dict[str, Hand]:
        self._hands = self._hands or self._read_hands()
        return self._hands

    def _read_hands(self) -> dict[str, Hand]:
        def cards(aspect: Aspect, seat: int = 0) -> list[str]:
            return [self.card(card) for card in members(self.seen(aspect, seat).amount)][::-1]

        hands = {"displayed": Hand("", "Action cards on display", tuple(cards(Aspect.DISPLAYED)))}
        for seat, party in enumerate(self.cast.parties):
            demons = members(self.seen(Aspect.DEMONS, seat).amount)
            own = [self.cast.members[i].name for i in demons]
            hands[f"hand {seat}"] = Hand(party, "Cards held", (*cards(Aspect.HAND, seat), *own))
        return hands

    def _state(self, me: Member) -> tuple[Presence, tuple[str, ...]]:
        if not self.is_(me, Condition.ON_TABLE):
            fled = self.is_(me, Condition.OUT)
            return ("lost", ("fled",)) if fled else ("away", ("yet to arrive",))
        for condition in (Condition.DEAD, Condition.SURRENDERED):
            if self.is_(me, condition):
                return "fallen", (words(condition),)
        if self.is_(me, Condition.OUT):
            return "fallen", ("out of action",)
        held = [condition for condition in _CONDITIONS if self.is_(me, condition)]
        if Condition.KNOCKED_OUT in held and Condition.KNOCKED_DOWN in held:
            held.remove(Condition.KNOCKED_DOWN)
        told = (*(_CONDITIONS[condition][0] for condition in held), self._drinks.get(me.id))
        return "standing", tuple(filter(None, told))

    def _injuries(self, me: Member) -> Iterator[Injury]:
        flesh, serious, _ = self.seen(Aspect.WOUNDS, me.id)
        for count, name, grave in ((int(serious), "serious", True), (flesh, "flesh", False)):
            places = self._wounds[me.id, grave] + [""] * count  # a full log leaves some untold
            yield from (Injury(f"{name} wound{where}", grave) for where in places[:count])

    def _figure(self, me: Member) -> Figure:
        (presence, conditions), (x, y) = self._state(me), self.place(me)
        _, across, up = self.seen(Aspect.FACING, me.id)
        target = self.cast.members.get(self.seen(Aspect.AIM, me.id).amount - 1)
        return Figure(
            name=me.name,
            label=str(me.id % MAX_CHARACTERS + 1),
            party=me.party,
            rank=title(me.profile.rank),
            shape=_SHAPES[me.profile.rank],
            description=str(me.profile),
            points=me.points,
            radius=RADIUS,
            full_life=0,
            life=0,
            side=me.side,
            presence=presence,
            x=round(x, 2),
            y=round(y, 2),
            armed=self.is_(me, Condition.HAS_A_GUN),
            conditions=conditions + ((f"aiming at {target}",) if target else ()),
            facing=round(math.degrees(math.atan2(up, across))),
            aim=target.key if target else None,
            injuries=tuple(self._injuries(me)),
        )
