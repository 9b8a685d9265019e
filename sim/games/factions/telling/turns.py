"""A turn and its Actions, but for what an Attack or a treatment goes on to do."""

import math
from collections import defaultdict

from sim.engine.bitsets import bits
from sim.games.factions.log_terms import Aspect, Event, Roll
from sim.games.factions.numbers import MOVE_ROLLS
from sim.games.factions.telling.cast import NO_ONE, Member
from sim.games.factions.telling.dice import Dice
from sim.games.factions.telling.entries import Entry, Teller
from sim.games.factions.telling.script import DETAIL, HEADING, ORDER, Script
from sim.games.factions.telling.wording import POSTURES, metres
from sim.games.factions.terms import NOTHING, Action, Posture
from sim.games.phrases import counted, point, words
from sim.games.stories import Point

DEEDS = {
    Action.ATTACK: "attacks {other}",  # unless it is made, and so has words of its own
    Action.AIM: "aims his {weapon} at {other}",
    Action.MOVE: "makes a Combat Move",
    Action.SPRINT: "makes a Full Sprint",
    Action.DRAW: "draws his {weapon}",
    Action.READY: "readies his {weapon}",
    Action.RELOAD: "reloads his {weapon}",
    Action.GET_TO_FEET: "gets to his feet",
    Action.KIPPUP: "tries a Kippup",
    Action.CROUCH: "crouches",
    Action.GO_PRONE: "goes Prone",
    Action.STAND: "stands",
    Action.TREAT: "tends {other}",
    Action.PASS: "Passes",
}
_MOVES = (Action.MOVE, Action.SPRINT)


class Turns:
    def __init__(self, script: Script, dice: Dice) -> None:
        self._script, self._scene, self._dice = script, script.scene, dice
        self._turns = 0
        self._idler = NO_ONE  # whose turn it is, until he gives an order
        self._order: Entry | None = None  # that is being carried out
        self._places: dict[Member, Point] = {}
        self._gone = 0.0
        self.broken = defaultdict[Member, set[int]](set)  # Locations
        self.counterer = NO_ONE

    def tellers(self) -> dict[Event, Teller]:
        return {Event.TURN: self._turn, Event.ORDER: self._ordered, Event.MOVED: self._moved}

    def rolls(self) -> dict[Roll, Teller]:
        return {
            Roll.MOVE: self._roll_to_move,
            Roll.KIPPUP: lambda entry: self._dice.check(entry, DETAIL),
            Roll.LOCK: self._lock,
        }

    def _turn(self, entry: Entry) -> None:
        script, me = self._script, entry.me
        self._turns += 1
        self._idler, self.counterer = me, NO_ONE
        script.begin(f"Round {script.round}, Initiative {entry.amount}: {me}", self._turns, me)
        script.say(HEADING, f"Initiative {entry.amount}: {me}")
        script.row("turn", me, amount=entry.amount)
        if script.next.kind != Event.ORDER:
            script.go_on(" takes no further Action")

    def _ordered(self, entry: Entry) -> None:
        script, me, action = self._script, entry.me, Action(entry.what)
        if self._idler is not me:
            script.cut()
        self._idler, self._order, self._gone = NO_ONE, entry, 0.0
        self._places[me] = self._scene.place(me)
        script.focus(me, entry.other)
        if action == Action.PASS:
            now = self._scene.seen(Aspect.INITIATIVE, me.id).amount
            script.say(ORDER, f"{me} Passes, " + (f"until {now}" if now > 0 else "and is done"), me)
        else:
            script.say(ORDER, f"{self._cost(entry)}: {me}", me)
            if action != Action.ATTACK or script.next.kind != Event.ATTACK:
                script.go_on(f" {self._deed(entry)}")
        script.row("order", me, entry.other, what=words(action))
        self.counterer = NO_ONE

    def _cost(self, entry: Entry) -> str:
        if entry.x:
            return "Non-Combat Action"
        used = self._scene.seen(Aspect.ACTIONS, entry.me.id).amount
        return f"Action {used + 1}" + ", a Counterattack" * (entry.me is self.counterer)

    def _deed(self, entry: Entry) -> str:
        deed = DEEDS[Action(entry.what)].format(
            weapon=entry.me.weapon(entry.amount),
            other="himself" if entry.other is entry.me else entry.other,
        )
        return deed + f" towards {entry.other}" * (entry.what in _MOVES and bool(entry.other))

    def _lock(self, entry: Entry) -> None:
        acts = self._order is not None and self._script.last is self._order
        self._dice.check(entry, DETAIL, named=not acts)
        if acts and not entry.made:
            self._order = None

    def _roll_to_move(self, entry: Entry) -> None:
        assert self._order
        book = self._scene.book
        length = float(book.charts.move_metres[max(0, min(entry.amount, MOVE_ROLLS - 1))])
        told = metres(length)
        if bits(*self.broken[entry.me]) & book.charts.halves_move:
            told += ", halved for his leg"
        if self._order.what == Action.SPRINT:
            told += f", times {book.rules.sprint_times}"
        elif book.rulings.moves_include_a_step:
            told += f" and a step of {metres(book.rules.step)}"
        self._dice.tell(entry, DETAIL)
        self._script.result(told)

    def _moved(self, entry: Entry) -> None:
        assert self._order
        script, me, end = self._script, entry.me, (entry.x, entry.y)
        start, self._places[me] = self._places[me], end
        self._gone += (length := math.dist(start, end))
        script.stroke("move", start, end)
        if self._order.what not in _MOVES:
            script.say(DETAIL, f"{me} steps {metres(length)}, to {point(*end)}", me)
        elif script.next.kind != Event.MOVED:
            script.say(DETAIL, f"He goes {metres(self._gone)}, to {point(*end)}", me)
            if other := self._order.other:
                script.go_on(f", {metres(self._scene.gap(me, other))} from {other}")
        script.row("move", me, distance=round(length, 2))

    def finish(self) -> None:
        """Tell what came of the last order, which only the sightings after it show."""
        order, self._order = self._order, None
        if order and (outcome := self._outcome(order)):
            self._script.of(order.me, outcome)

    def _outcome(self, order: Entry) -> str:
        scene, me = self._scene, order.me
        handling = int(scene.seen(Aspect.ACTIONS, me.id).x)
        if order.what == Action.AIM:
            return f"has {counted(int(scene.seen(Aspect.TARGET, me.id).x), 'Action')} of Aim"
        if order.what == Action.RELOAD and handling:
            return f"has spent {handling} of {me.figures.arms[order.amount].reload} Actions on it"
        if order.what == Action.RELOAD:
            return f"has {scene.loaded(me)} loaded"
        if order.what == Action.DRAW and scene.held(me) == NOTHING:
            needed = scene.book.rulings.pick_up_actions
            return f"has spent {handling} of {needed} Actions on picking it up"
        if order.what == Action.GET_TO_FEET and scene.posture(me) == Posture.RISING:
            return f"is {POSTURES[Posture.RISING]}"
        return "stays where he is" if order.what in _MOVES and not self._gone else ""
