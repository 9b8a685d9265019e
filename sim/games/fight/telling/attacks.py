"""Telling a move, from its declaration to its damage."""

from collections.abc import Callable, Mapping

from sim.games.fight.board.ladder import plus_of, sides_of
from sim.games.fight.elements import Element, Guard, Kind, Quality
from sim.games.fight.referee.harm import added_damage
from sim.games.fight.sheets import has
from sim.games.fight.telling.cast import Member
from sim.games.fight.telling.declared import Declared
from sim.games.fight.telling.entries import Entry
from sim.games.fight.telling.script import Script
from sim.games.fight.telling.wording import DECLARATIONS, die_name, guarding, life_change, title
from sim.games.fight.terms import ELEMENT, Aspect, Effect, Event, Manner, Rule
from sim.games.phrases import words

# The log has these between a declaration and what its Super Moves cost.
_BEFORE_THE_COST = (Rule.CROSS_UP, Rule.FULL_OFFENSE, ELEMENT + Element.WIND_UP)
# These add to a damage roll, and the log has only the total.
_TOPPED_UP = (
    *(Element.POWER_UP, Element.POWERLESS, Element.ACCURACY_FOR_DAMAGE),
    *(Element.WIND_UP, Element.MULTIPLE_INSTANCES),
)


class Attacks:
    def __init__(self, script: Script, have_hit: set[int]) -> None:
        self.script, self.scene, self._have_hit = script, script.scene, have_hit
        self._declared: dict[int, Declared] = {}
        self._unpaid: Declared | None = None
        self._blast: Declared | None = None  # unsettled, and so perhaps aimed at its owner
        self._bomb_x = 0.0
        self._holds: dict[int, list[tuple[int, bool]]] = {}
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

    def follow(self, entry: Entry) -> None:
        """After any event has been told: what it means for the moves that are under way."""
        me, usage = entry.me, entry.what if entry.kind == Event.RULE else None
        if entry.kind in (Event.MOVE, Event.HARM) or usage in _BEFORE_THE_COST:
            self._pay_for_supers()
        else:
            self._unpaid = None
        if usage == ELEMENT + Element.RANDOM_EFFECT:
            self._become(me, entry.amount)
        elif usage == ELEMENT + Element.UNRELIABLE and me.id in self._declared:
            self._declared[me.id].settled = True
        elif usage == ELEMENT + Element.TEMPORARY_INVULNERABILITY:
            self._declared[self.scene.foe_of(me).id].settled = True
        elif usage == ELEMENT + Element.SUSTAINED_HOLD and not entry.amount:
            self._holds[me.id] = self._declared[me.id].moves[-1:]
        elif usage == ELEMENT + Element.SUSTAINED_HOLD:  # its second turn is not declared
            held = Declared(me, Manner.ACTION, 1, 0, self._holds[me.id], settled=True, halved=True)
            self._declared[me.id] = held
        elif usage == ELEMENT + Element.BREAKTHROUGH:
            self._declared[me.id].halved = True

    def tell_the_lost(self) -> None:
        """As a turn ends. No event says that an interrupted move does not go ahead."""
        for declared in self._declared.values():
            me, own = declared.me, declared.manner <= Manner.SIMULTANEOUS
            if own and declared.attacks and not declared.settled and self.scene.of(me, Aspect.LIFE):
                told = f"{me.name} cannot go on with {declared.in_brief}."
                self.script.tell(2, told, "interrupted", me, what=declared.name)
            declared.settled = True

    def _become(self, me: Member, package: int) -> None:
        moves, original = self._declared[me.id].moves, me.sheet.moves["original"]
        moves[:] = [(package if original[x] == original[package] else x, y) for x, y in moves]

    def _pay_for_supers(self) -> None:
        """The log shows that only at the next event, which may be another's."""
        if self._unpaid and (cost := self.scene.foresee_cost(self._unpaid.me)):
            me, self._unpaid = self._unpaid.me, None
            told = f"The Super Move also costs {self.script.book(me, -cost, 'Super Move')}."
            self.script.tell(2, told, "note", me)

    def _declares(self, entry: Entry) -> None:
        declared = Declared(entry.me, Manner(entry.what), entry.amount, entry.detail)
        self._declared[entry.me.id] = declared
        self._blast = declared if declared.manner == Manner.BLAST else None
        if declared.manner < Manner.ALLY:
            self.scene.stop_holding(entry.me)

    def _move(self, entry: Entry) -> None:
        script, me, declared = self.script, entry.me, self._declared[entry.me.id]
        declared.moves.append((entry.what, bool(entry.amount)))
        if len(declared.moves) < declared.length:
            return
        told = DECLARATIONS[declared.manner].format(declared.agent, declared.in_full)
        if declared.manner < Manner.REFLECTION:
            first = me.sheet.moves[declared.moves[0][0]]
            rises = self.scene.of(me, Aspect.PRONE) and has(first, Element.REVERSAL)
            told += ", rising from the ground" if rises else ""
            told += script.paying(me, script.untold_cost(me, Aspect.ENERGY), "move", Aspect.ENERGY)
            told += script.paying(me, script.untold_cost(me), "move")
            if any(me.sheet.moves[row].kind == Kind.SUPER for row, _ in declared.moves):
                self._unpaid = declared
        depth = 1 if declared.manner <= Manner.REACTION or declared.manner == Manner.SHOT else 2
        manner = words(declared.manner)
        script.tell(depth, f"{told}.", "declares", me, what=manner, amount=declared.length)
        for row, _ in declared.moves:
            script.tell(depth, "", "move", me, what=me.moves[row])
        if declared.manner != Manner.BLAST:
            script.caption(self.scene.x(me), declared.name, me)

    def _attacker_of(self, victim: Member) -> Member:
        own = self._blast is not None and self._blast.me is victim
        return victim if own else self.scene.foe_of(victim)

    def _out_of_reach(self, entry: Entry) -> None:
        me, foe, declared = entry.me, self.scene.foe_of(entry.me), self._declared[entry.me.id]
        declared.settled, self._blast = True, None
        if declared.manner == Manner.BLAST:  # the log does not say whom it was aimed at
            self.script.tell(2, "The blast does no harm.", "out of reach", me, what=declared.name)
            return
        where = ", who is on the ground," if self.scene.of(foe, Aspect.PRONE) else ""
        if self.scene.of(foe, Aspect.EFFECTS) >> Effect.FREE_MOVEMENT & 1:
            where = ", who has Free Movement,"
        told = f"{declared.agent} cannot reach {foe.name}{where} with {declared.in_brief}"
        told += f" from Range {self.scene.range}." if declared.manner < Manner.ALLY else "."
        self.script.tell(2, told, "out of reach", me, foe, what=declared.name)
        self.script.caption(self.scene.x(foe), "out of reach", foe)

    def _guard(self, entry: Entry) -> None:
        script, me, guard = self.script, entry.me, Guard(entry.what)
        attacker = self._attacker_of(me)
        self._defences[attacker.id] = me, guard, entry.amount
        self._declared[attacker.id].settled = True
        cost = script.paying(me, entry.detail, "defence")
        told = f"{me.name} {guarding(guard)}: Defense Total {entry.amount}{cost}."
        script.tell(2, told, "defence", me, attacker, what=title(guard), amount=entry.amount)
        self._draw(self._declared[attacker.id], me)

    def _draw(self, declared: Declared, victim: Member) -> None:
        me, x = declared.me, self.scene.x(victim)
        if declared.manner == Manner.BLAST:
            self.script.stroke("blast", self._bomb_x, self._bomb_x, declared.name, me)
        elif declared.manner != Manner.SHOT:
            aspect = Aspect.ALLY if declared.manner == Manner.ALLY else Aspect.PLACE
            ranged = any(has(move, Element.RANGED) for move in declared.records[:1])
            start = self.scene.x(me, aspect)
            self.script.stroke("shot" if ranged else "blow", start, x, declared.name, me)

    def _to_hit(self, entry: Entry) -> None:
        script, me, accuracy, face = self.script, entry.me, entry.what, entry.amount
        victim, _, total = self._defences[me.id]
        declared = self._declared[me.id]
        offensive = (
            "Full Offense" in self.scene.stances[me.id] and declared.manner < Manner.RESPONSE
        )
        sides = int(self.scene.rules.full_offense_die) if offensive else 6
        told = f"{declared.agent} has Accuracy {accuracy:+}"
        told += f"{script.paying(me, entry.detail, 'accuracy')}, and "
        if face:
            told += f"rolls {face} on d{sides}: {face + accuracy} against {total}."
            script.roll(me, face, sides, f"{accuracy:+} = {face + accuracy} against {total}")
        else:
            told += f"needs no roll to reach {total}."
        row = {"what": declared.name, "dice": (face,) if face else (), "amount": accuracy}
        script.tell(2, told, "to hit", me, victim, **row)

    def _damage_roll(self, entry: Entry) -> None:
        me, row, total, size = entry.me, entry.what, entry.amount, entry.detail
        declared, move, name = self._declared[me.id], me.sheet.moves[row], me.moves[row]
        declared.rolls.append((row, total))
        added = int(added_damage(move))
        topped_up = any(has(move, element) for element in _TOPPED_UP)
        told = f"{me.name} rolls {total} damage on {die_name(size, added)} for "
        told += f"{me.a_move(row)}{', with whatever its Elements add' * topped_up}."
        face = total - plus_of(size) - added
        dice = (face,) if not topped_up and face <= sides_of(size) else ()
        self.script.tell(2, told, "damage roll", me, what=name, dice=dice, amount=total)
        self.script.roll(me, face if dice else None, sides_of(size), f"{total} damage")

    def _hit(self, entry: Entry) -> None:
        script, victim, lost = self.script, entry.me, entry.what
        me, life = self._attacker_of(victim), self.scene.of(victim, Aspect.LIFE)
        self._blast, declared = None, self._declared[me.id]
        if me is not victim:
            self._have_hit.add(me.id)
        told = f"{declared.agent} hits {victim.name} for "
        told += f"{lost or 'no damage'}" if life else f"the last {lost}"
        told += f" ({life_change(life + lost, life)})" if lost else ""
        bonus, is_big = (
            int(self.scene.style_of(me).damage_bonus),
            self.scene.has(victim, Quality.BIG),
        )
        terms = declared.sum_of(lost, bonus, is_big) if life and lost else ""
        told += f": {terms}." if terms else "."
        if life and entry.amount != lost:
            told += f" It counts as {entry.amount or 'nothing'} towards a Stun."
        script.tell(2, told, "hit", me, victim, what=declared.name, amount=lost)
        script.caption(self.scene.x(victim), f"\N{MINUS SIGN}{lost}" if lost else "hit", victim)

    def _miss(self, entry: Entry) -> None:
        me, self._blast = entry.me, None
        victim, declared = self._defences[me.id][0], self._declared[me.id]
        self.script.tell(2, f"{declared.agent} misses.", "miss", me, victim, what=declared.name)
        self.script.caption(self.scene.x(victim), "miss", victim)

    def _explodes(self, entry: Entry) -> None:
        me, foe, self._bomb_x = entry.me, self.scene.foe_of(entry.me), entry.amount
        away, own = (int(abs(self.scene.x(x) - entry.amount)) for x in (foe, me))
        told = f"The Bomb of {me.name} explodes, at Range {away} from {foe.name} "
        told += f"and {own} from {me.name}."
        self.script.tell(1, told, "explodes", me, what=me.moves[entry.what])
        self.script.stroke("blast", entry.amount, entry.amount)
