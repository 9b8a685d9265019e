"""Turns: whose they are, what is ordered, the moves, and how one cuts into another."""

import itertools
import math
from dataclasses import dataclass

from sim.games.phrases import point, words
from sim.games.stories import Point
from sim.games.streetfight.log_terms import Aspect, Condition, Event
from sim.games.streetfight.telling.cast import Member
from sim.games.streetfight.telling.dice import Dice
from sim.games.streetfight.telling.entries import Entry
from sim.games.streetfight.telling.script import Script
from sim.games.streetfight.telling.wording import ACTIONS, inches
from sim.games.streetfight.terms import CARDS_OF_A_CLASS, Action, Rule, Skill

_CARDS = (Event.CARD, Event.DISPLAYED, Event.JOKER, Event.PLAYED, Event.ROUND)
_STOPS = (Rule.TURN_LOST, Rule.CLAMBERING, Rule.FREEZING)
# What to say of an order that came to no move, or to no shot or attack.
_STILL = (Action.MOVE, Action.REPOSITION, Action.RUN, Action.ESCAPE, Action.STAGGER)
_FRUITLESS: dict[int, str] = {
    Action.MOVE_AND_FIRE: "has no shot",
    Action.FIGHT: "does not get to strike",
}


@dataclass
class _Turn:
    number: int
    me: Member
    title: str
    order: Entry | None = None
    compelled: bool = False
    waiting: bool = False  # cut into before he began
    moved: bool = False
    done: bool = False  # he struck or was stopped, so that nothing needs explaining


class Turns:
    def __init__(self, script: Script, dice: Dice) -> None:
        self._script, self._scene, self._dice = script, script.scene, dice
        self._stack: list[_Turn] = []
        self._count = 0
        self._places: dict[int, Point] = {}

    def open(self, me: Member, how: str, title: str = "") -> None:
        self._count += 1
        script, cuts = self._script, len(self._stack)
        title = f"Round {script.round}, turn {self._count}: {me}{title}"
        self._stack.append(_Turn(self._count, me, title))
        script.begin(title, self._count, me)
        script.say(0, f"{'> ' * cuts}Turn {self._count}: {me}{how}")

    def played(self, entry: Entry) -> None:
        me, cut, demon = entry.me, entry.other, not entry.what % CARDS_OF_A_CLASS
        name = "Sidewalk Demon" if demon else self._scene.card(entry.what)
        card = f"{me.his} own card" if demon else f"the {name} card"
        if cut:
            self.open(me, f" cuts into the turn of {cut}, with {card}", f" cuts in on {cut}")
        else:
            self.open(me, f" takes a free turn, with {card}", f", with {card}")
        self._script.row("interrupt" if cut else "played", me, cut, what=name)
        self._script.focus(cut)

    def order(self, entry: Entry) -> None:
        script, turn = self._script, self._stack[-1]
        turn.order, turn.compelled = entry, bool(self._scene.seen(Aspect.TURNS).x)
        # A card that cuts into an earlier turn of his comes when this one is over.
        cut = script.next.kind == Event.PLAYED and script.next.other is entry.me
        turn.waiting = cut and self._scene.turns_at(script.next.number) == len(self._stack)
        if turn.waiting:
            told = entry.me.fill(ACTIONS[entry.what][0], whom=entry.other)
            script.say(1, f"{entry.me} is about to {told}{self._compulsion(turn, entry)}", entry.me)
        else:
            self._act(turn, entry, script.next)
        script.row("order", entry.me, entry.other, what=words(Action(entry.what)))
        script.focus(entry.other)

    def _compulsion(self, turn: _Turn, order: Entry) -> str:
        if not turn.compelled or turn.done:
            return ""
        if order.what in (Action.HIDE, Action.RUN, Action.SURRENDER):
            return turn.me.fill(", having lost {his} nerve")
        if order.other and order.what in (Action.MOVE, Action.MOVE_AND_FIRE):
            return f", as a Psycho bent on {order.other}"
        return ", out of hatred" if order.what == Action.FIRE else ""

    def _act(self, turn: _Turn, order: Entry, then: Entry) -> None:
        why = self._compulsion(turn, order)
        turn.done = False
        strikes = order.what in (Action.FIRE, Action.FIGHT)
        if strikes and then.kind in (Event.SHOT, Event.ATTACK) and not why:
            return  # that line says it all
        told = turn.me.fill(ACTIONS[order.what][1], whom=order.other)
        if order.what == Action.RECOVER and self._scene.rating(turn.me, Skill.WUSS):
            told = "tries to recover"
        self._script.say(1, f"{turn.me} {told}{why}", turn.me)

    def follow(self, entry: Entry) -> None:
        """Every entry, after it is told."""
        if entry.kind in (Event.PLACED, Event.MOVED):
            self._places[entry.me.id] = (entry.x, entry.y)
        if self._stack and entry.me is self._stack[-1].me:
            turn, stopped = self._stack[-1], entry.uses(*_STOPS) or entry.kind == Event.FALL
            repeats = entry.uses(Skill.DUMBASS)  # so that his order is put down to nothing else
            turn.moved |= entry.kind == Event.MOVED
            turn.done |= stopped or repeats or entry.kind in (Event.SHOT, Event.ATTACK)

    def has_struck(self, me: Member) -> bool:
        """Whether this is his turn, and its shot or attack is made."""
        return bool(self._stack) and self._stack[-1].me is me and self._stack[-1].done

    def settle(self, entry: Entry) -> None:
        """Before an entry is told: end the turns that are over, and resume what they cut into."""
        depth = self._scene.seen(Aspect.TURNS).amount
        # Cards are claimed after his is drawn, but before the rules count his turn as begun.
        while len(self._stack) > depth and entry.kind != Event.CLAIMED:
            self._conclude(self._stack.pop())
            cut_again = entry.kind == Event.PLAYED and len(self._stack) == depth
            if self._stack and not cut_again and not self._ends(entry, depth):
                self._resume(self._stack[-1], entry if len(self._stack) == depth else Entry(None))

    def _ends(self, entry: Entry, depth: int) -> bool:
        """Whether the fight ended with the turn on top still waiting."""
        after = entry.kind in (None, Event.PROMOTED, Event.LEARNED, Event.RECRUITED)
        return after and len(self._stack) == depth

    def _conclude(self, turn: _Turn) -> None:
        if turn.done or not turn.order or self._scene.is_(turn.me, Condition.OUT):
            return
        if turn.order.what in _FRUITLESS:
            self._script.of(turn.me, _FRUITLESS[turn.order.what])
        elif turn.order.what in _STILL and not turn.moved:
            self._script.of(turn.me, turn.me.fill("stays where {he} is"))
        else:
            return
        self._script.row("note", turn.me)

    def _resume(self, turn: _Turn, then: Entry) -> None:
        script, me = self._script, turn.me
        script.begin(turn.title, turn.number, me)
        script.say(0, f"{'> ' * (len(self._stack) - 1)}Back to turn {turn.number}: {me}")
        if self._scene.is_(me, Condition.OUT) and then.kind is None:
            script.go_on(" is out of the fight")
        elif turn.waiting and turn.order and not self._is_thwarted(me, then):
            script.row("resumes", me)
            self._act(turn, turn.order, then)
            return
        script.row("resumes", me)

    def _is_thwarted(self, me: Member, then: Entry) -> bool:
        """Whether he loses the order that he gave, or gives another."""
        rest = itertools.chain([then], self._script.ahead() if then.kind is not None else ())
        for entry in itertools.takewhile(lambda entry: entry.kind not in _CARDS, rest):
            if entry.uses(Rule.TURN_LOST) or entry.kind == Event.ORDER:
                return entry.me is me
        return False

    # Moves.

    def throw_to_move(self, entry: Entry) -> None:
        rules, order = self._scene.book.rules, self._stack[-1].order
        action = order.what if order and not self._stack[-1].done else Action.ESCAPE
        base = rules.move_and_fire_dice if action == Action.MOVE_AND_FIRE else rules.move_dice
        self._dice.pool(entry, "Movement", 1 if action == Action.STAGGER else base, "")
        self._script.result(f"up to {inches(sum(entry.faces))}")

    def moved(self, entry: Entry) -> None:
        script, start, end = self._script, self._places[entry.me.id], (entry.x, entry.y)
        length = math.dist(start, end)
        over = ", clambering over an obstacle" * script.last.uses(Rule.CLAMBERING)
        script.of(entry.me, f"goes {inches(length)} to {point(*end)}{over}")
        script.row("move", entry.me, distance=round(length, 2))
        script.stroke("move", start, end)
