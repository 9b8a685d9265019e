"""Telling a move, from its declaration to its damage."""

import itertools
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from sim.games.fight.board.ladder import plus_of, sides_of
from sim.games.fight.elements import Element, Guard, Keyword, Kind
from sim.games.fight.sheets import has, is_
from sim.games.fight.telling.cast import Member
from sim.games.fight.telling.entries import Entry
from sim.games.fight.telling.script import Script
from sim.games.fight.telling.wording import DECLARATIONS, die_name, guarding, plainly, title
from sim.games.fight.terms import Aspect, Event, Manner


@dataclass
class Declared:
    me: Member
    manner: Manner
    length: int
    control: int
    moves: list[tuple[int, bool]] = field(default_factory=list)  # a row, and if only prepared

    @property
    def name(self) -> str:
        return f"{self.length}-move Combo" if self.length > 1 else self.me.moves[self.moves[0][0]]

    def in_full(self) -> str:
        told = []
        for (row, prepared), run in itertools.groupby(self.moves):
            count, name = len(list(run)), self.me.move_with_level(row)
            if row == 0:
                name = f"{count} Basic Moves" if count > 1 else "a Basic Move"
            told += [name + ", only to prepare it" * prepared] * (count if row else 1)
        if self.length == 1:
            return told[0]
        return f"a Combo for Control {self.control}: {', then '.join(told)}"


class Attacks:
    def __init__(self, script: Script, have_hit: set[int]) -> None:
        self.script, self.scene, self._have_hit = script, script.scene, have_hit
        self._declared: dict[int, Declared] = {}
        self._blast: Declared | None = None  # unsettled, and so perhaps aimed at its owner
        self._bomb_x = 0.0
        self._defences: dict[int, tuple[Member, Guard, int]] = {}  # by attacker

    def tellers(self) -> Mapping[Event, Callable[[Entry], None]]:
        return {
            Event.DECLARES: self._declares,
            Event.MOVE: self._move,
            Event.OUT_OF_REACH: self._out_of_reach,
            Event.GUARD: self._guard,
            Event.TO_HIT: self._to_hit,
            Event.DAMAGE_ROLL: self._damage_roll,
            Event.HIT: self._hit,
            Event.MISS: self._miss,
            Event.EXPLODES: self._explodes,
        }

    def _declares(self, entry: Entry) -> None:
        declared = Declared(entry.me, Manner(entry.what), entry.amount, entry.detail)
        self._declared[entry.me.id] = declared
        self._blast = declared if declared.manner == Manner.BLAST else None
        if declared.manner < Manner.ALLY and "Holding" in self.scene.stances[entry.me.id]:
            self.scene.stances[entry.me.id].remove("Holding")

    def _move(self, entry: Entry) -> None:
        script, me, declared = self.script, entry.me, self._declared[entry.me.id]
        declared.moves.append((entry.what, bool(entry.amount)))
        if len(declared.moves) < declared.length:
            return
        told = DECLARATIONS[declared.manner].format(me.name, declared.in_full())
        told += script.paying(me, script.untold_cost(me, Aspect.ENERGY), "move", Aspect.ENERGY)
        told += script.paying(me, script.untold_cost(me), "move")
        depth = 1 if declared.manner <= Manner.REACTION else 2
        manner = plainly(declared.manner)
        script.tell(depth, f"{told}.", "declares", me, what=manner, amount=declared.length)
        for row, _ in declared.moves:
            script.tell(depth, "", "move", me, what=me.moves[row])
        script.caption(self.scene.x(me), declared.name)

    def _attacker_of(self, victim: Member) -> Member:
        own = self._blast is not None and self._blast.me is victim
        return victim if own else self.scene.foe_of(victim)

    def _out_of_reach(self, entry: Entry) -> None:
        me, foe, self._blast = entry.me, self.scene.foe_of(entry.me), None
        name, prone = self._declared[me.id].name, self.scene.of(foe, Aspect.PRONE)
        where = "on the ground" if prone else f"at Range {self.scene.range}"
        told = f"The {name} of {me.name} cannot reach {foe.name}, {where}."
        self.script.tell(2, told, "out of reach", me, foe, what=name)
        self.script.caption(self.scene.x(foe), "out of reach")

    def _guard(self, entry: Entry) -> None:
        script, me, guard = self.script, entry.me, Guard(entry.what)
        attacker = self._attacker_of(me)
        self._defences[attacker.id] = me, guard, entry.amount
        cost = script.paying(me, entry.detail, "defence")
        told = f"{me.name} {guarding(guard)}: Defense Total {entry.amount}{cost}."
        script.tell(2, told, "defence", me, attacker, what=title(guard), amount=entry.amount)
        self._draw(self._declared[attacker.id], me)

    def _draw(self, declared: Declared, victim: Member) -> None:
        me, x = declared.me, self.scene.x(victim)
        if declared.manner == Manner.BLAST:
            self.script.stroke("blast", self._bomb_x, self._bomb_x)
        elif declared.manner != Manner.SHOT:
            start = self.scene.x(
                me, Aspect.ALLY if declared.manner == Manner.ALLY else Aspect.PLACE
            )
            ranged = has(me.sheet.moves[declared.moves[0][0]], Element.RANGED)
            self.script.stroke("shot" if ranged else "blow", start, x, declared.name)

    def _to_hit(self, entry: Entry) -> None:
        script, me, accuracy, face = self.script, entry.me, entry.what, entry.amount
        victim, _, total = self._defences[me.id]
        declared = self._declared[me.id]
        offensive = "Full Offense" in self.scene.stances[me.id] and declared.manner < Manner.ALLY
        sides = int(self.scene.rules.full_offense_die) if offensive else 6
        told = f"{me.name} has Accuracy {accuracy:+}{script.paying(me, entry.detail, 'accuracy')}"
        if face:
            told += f", and rolls {face} on d{sides}: {face + accuracy} against {total}."
            script.roll(me, face, sides, f"{accuracy:+} = {face + accuracy} against {total}")
        else:
            told += f", and cannot miss {total}."
        row = {"what": declared.name, "dice": (face,) if face else (), "amount": accuracy}
        script.tell(2, told, "to hit", me, victim, **row)

    def _damage_roll(self, entry: Entry) -> None:
        me, name = entry.me, entry.me.moves[entry.what]
        told = f"{name} rolls {entry.amount} damage on {die_name(entry.detail)}"
        told += " and its extras" if entry.amount > _most(entry.detail) else ""
        told += ", which counts half" if self._is_later(me, entry.what) else ""
        self.script.tell(2, f"{told}.", "damage roll", me, what=name, amount=entry.amount)
        self.script.roll(me, entry.amount, sides_of(entry.detail), f"damage, {name}")

    def _is_later(self, me: Member, row: int) -> bool:
        """Whether it is a Special Move that follows another attack in a Combo."""
        moves, declared = me.sheet.moves, self._declared[me.id]
        earlier = itertools.takewhile(
            lambda each: moves[each[0]].original != moves[row].original, declared.moves
        )
        opened = any(is_(moves[x], Keyword.NORMAL) and not only for x, only in earlier)
        return opened and declared.length > 1 and bool(moves[row].kind != Kind.BASIC)

    def _hit(self, entry: Entry) -> None:
        script, victim = self.script, entry.me
        me, life = self._attacker_of(victim), self.scene.of(victim, Aspect.LIFE)
        self._blast, name = None, self._declared[me.id].name
        if me is not victim:
            self._have_hit.add(me.id)
        told = f"{victim.name} is hit for {entry.what}, and has Life Bar {life}."
        if life and entry.amount != entry.what:
            told += f" It counts as {entry.amount} towards a Stun."
        script.tell(2, told, "hit", me, victim, what=name, amount=entry.what)
        script.caption(self.scene.x(victim), f"\N{MINUS SIGN}{entry.what}")

    def _miss(self, entry: Entry) -> None:
        me, self._blast = entry.me, None
        victim, name = self._defences[me.id][0], self._declared[me.id].name
        self.script.tell(2, f"The {name} of {me.name} misses.", "miss", me, victim, what=name)
        self.script.caption(self.scene.x(victim), "miss")

    def _explodes(self, entry: Entry) -> None:
        me, foe, self._bomb_x = entry.me, self.scene.foe_of(entry.me), entry.amount
        away = int(abs(self.scene.x(foe) - entry.amount))
        told = f"The Bomb of {me.name} explodes, at Range {away} from {foe.name}."
        self.script.tell(1, told, "explodes", me, what=me.moves[entry.what])
        self.script.stroke("blast", entry.amount, entry.amount)


def _most(size: int) -> int:
    return sides_of(size) + plus_of(size)
