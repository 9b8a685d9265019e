"""Each entry of the event log as a row of plain words and numbers."""

import math
from typing import NamedTuple

from sim.engine.bitsets import members
from sim.engine.eventlog import LoggedEvent
from sim.games import stories
from sim.games.kungfu.log_terms import Event, Note
from sim.games.kungfu.scenario_terms import Deed, Happening
from sim.games.kungfu.tabletop import Tabletop
from sim.games.kungfu.terms import IMPERSONAL, MAX_GANGS, NOBODY, Action, Blow, Effect, Fate
from sim.games.kungfu.wording import usage_name
from sim.games.phrases import words

_WHOM_IS_A_MODEL = {
    Event.ORDER,
    Event.ATTACK,
    Event.MARGIN,
    Event.EFFECT,
    Event.WOUNDED,
    Event.FALL,
}
_WHOM_IS_A_PLAYER = {Happening.WINS_A_CHI_LEVEL, Happening.SIDES_WITH, Happening.KIDNAPS}
_COUNTED = {
    Happening.FINDS_NOTHING,
    Happening.LEARNS,
    Happening.DESTROYS_PROPERTY,
    Happening.WINS_A_CHI_LEVEL,
    Happening.IS_UNDER_WATER,
}
_IMPERSONAL = set(members(IMPERSONAL))
_BY_NOBODY = {Blow.HAZARD, Blow.FIRE}  # the rules name the victim as the attacker


class _Gist(NamedTuple):
    what: str | None = None
    faces: int = 0  # a decimal digit a die
    amount: int | None = None


def row_of(top: Tabletop, event: LoggedEvent, told: str | None) -> stories.Event:
    """`told` is the event's part of the text, if it has one to itself."""
    kind, (who, whom), gist = Event(event.kind), models_of(event), _gist(top, event)
    name, side = (top.name(who), top.side(who)) if top.key(who) else (None, None)
    other, other_side = (top.name(whom), top.side(whom)) if top.key(whom) else (None, None)
    if kind in (Event.TURN, Event.PASS):
        name, side = top.players[event.whom], top.sides[event.whom // MAX_GANGS]
    elif kind == Event.SCENE and event.what in _WHOM_IS_A_PLAYER:
        other, other_side = top.players[event.whom], top.sides[event.whom // MAX_GANGS]
    elif kind == Event.ATTACKER:
        side = top.sides[event.what]
    point = (round(float(event.x), 2), round(float(event.y), 2))
    if not any(point) and top.key(who) and kind != Event.APPEARS:
        point = top.place(who)
    apart = None
    if top.key(who) and top.key(whom) and any(top.place(who)) and any(top.place(whom)):
        apart = round(max(0.0, math.dist(top.place(who), top.place(whom)) - top.base), 1)
    return stories.Event(
        words(kind),
        name,
        side,
        other,
        other_side,
        gist.what,
        tuple(int(face) for face in str(gist.faces)) if gist.faces else (),
        gist.amount,
        point[0] if any(point) else None,
        point[1] if any(point) else None,
        apart,
        told.split("\n")[-1].strip() if told else "",
    )


def models_of(event: LoggedEvent) -> tuple[int, int]:
    """Its `who` and `whom`, each NOBODY unless it stands for a model."""
    who, whom = int(event.who), int(event.whom)
    if event.kind in (Event.ATTACK, Event.MARGIN) and event.what in _BY_NOBODY:
        return NOBODY, whom
    if event.kind == Event.BLAST or (event.kind == Event.COMBAT_ROLL and whom in _IMPERSONAL):
        return NOBODY, NOBODY
    of_a_model = event.kind in _WHOM_IS_A_MODEL or (
        event.kind == Event.SCENE and event.what not in {Happening.ROLLS, *_WHOM_IS_A_PLAYER}
    )
    if event.kind == Event.ORDER and event.what in (Action.DEED, Action.FREE_DEED):
        of_a_model = False  # the target may be a piece
    return who, whom if of_a_model and whom != who else NOBODY


def _gist(top: Tabletop, event: LoggedEvent) -> _Gist:
    whom, what, amount = int(event.whom), int(event.what), int(event.amount)
    match Event(event.kind):
        case Event.ROLL_OFF:
            return _Gist("initiative" if whom else "attacker")
        case Event.PIECE:
            return _Gist(top.piece_name(amount))
        case Event.ACTIVATE | Event.REACT:
            return _Gist(None, amount, what)
        case Event.ORDER:
            return _Gist(_order(Action(what), amount))
        case Event.TEST:
            return _Gist(usage_name(what), amount, whom if whom >= 0 else None)
        case Event.ATTACK:
            return _Gist(words(Blow(what)))
        case Event.MARGIN:
            return _Gist(words(Blow(what)), amount=amount)
        case Event.MODIFIER | Event.CHI:
            return _Gist(top.rule_name(event.who, what), amount=amount)
        case Event.COMBAT_ROLL:
            return _Gist("attack" if whom >= 0 else "defence", what, what + amount)
        case Event.EFFECT:
            return _Gist(words(Effect(what)))
        case Event.RULE:
            return _Gist(usage_name(what))
        case Event.WOUNDED | Event.FLEE:
            return _Gist(amount=amount)
        case Event.FALL:
            return _Gist(words(Fate(what)))
        case Event.NOTE:
            return _Gist(words(Note(what)))
        case Event.SCENE if what == Happening.ROLLS:
            return _Gist(usage_name(whom), amount)
        case Event.SCENE:
            return _Gist(words(Happening(what)), amount=amount if what in _COUNTED else None)
    return _Gist()


def _order(action: Action, means: int) -> str:
    if action == Action.USE_TRAIT:
        return usage_name(means)
    return words(Deed(means) if action in (Action.DEED, Action.FREE_DEED) else action)
