"""The record of a match: the event log, and the count of how often each rule took effect."""

from sim.engine.eventlog import append, watch, watch_at
from sim.engine.jit import rare_rule, rule
from sim.games.fight.board.status import is_under
from sim.games.fight.sheets import MAX_TEAM
from sim.games.fight.state import Bout, Counts, Fighter
from sim.games.fight.terms import MAX_BOMBS, QUALITY, Aspect, Effect, Event


@rare_rule
def take_stock(bout: Bout) -> None:
    for side in range(2):
        for member in range(bout.sides[side].members):
            me, log = bout.fighters[side * MAX_TEAM + member], bout.log
            present = 1 if bout.sides[side].active == me.id else 0
            watch_at(log, Aspect.PLACE, me.id, present, float(me.x), float(me.facing))
            watch(log, Aspect.LIFE, me.id, me.life)
            watch(log, Aspect.SPIRIT, me.id, me.spirit)
            watch(log, Aspect.ENERGY, me.id, me.energy)
            watch(log, Aspect.PRONE, me.id, 1 if me.prone else 0)
            watch(log, Aspect.STUNNED, me.id, me.stun_actions)
            watch(log, Aspect.EFFECTS, me.id, me.effects)
            watch(log, Aspect.BUFFS, me.id, me.buffs)
            watch(log, Aspect.STYLE, me.id, me.style)
            _watch_thing(bout, Aspect.ALLY, me.id, is_under(me, Effect.SUMMON), me.ally_x)
            _watch_thing(bout, Aspect.PROP, me.id, me.prop_lost, me.prop_x)
            for i in range(MAX_BOMBS):
                subject = me.id * MAX_BOMBS + i
                _watch_thing(bout, Aspect.BOMB, subject, i < me.bomb_count, me.bombs[i].x)


@rare_rule
def _watch_thing(bout: Bout, aspect: int, subject: int, there: bool, x: int) -> None:
    watch_at(bout.log, aspect, subject, 1 if there else 0, float(x if there else 0), 0.0)


@rare_rule
def _record(bout: Bout, event: int, who: int, what: int, amount: int, detail: int) -> None:
    if bout.log.watching:
        take_stock(bout)
    append(bout.log, event, who, detail, what, amount, 0.0, 0.0)


@rule
def log(bout: Bout, event: int, me: Fighter, what: int, amount: int, detail: int) -> None:
    if bout.log.on:
        _record(bout, event, me.id, what, amount, detail)


@rule
def count_use(bout: Bout, me: Fighter, usage: int) -> None:
    bout.sides[me.side].usage[usage] += 1


@rule
def count_quality(bout: Bout, me: Fighter, quality: int) -> None:
    count_use(bout, me, QUALITY + quality)


@rule
def used(bout: Bout, me: Fighter, usage: int, amount: int) -> None:
    """Count a use, and give it a line of the replay."""
    count_use(bout, me, usage)
    log(bout, Event.RULE, me, usage, amount, 0)


@rule
def counts_of(bout: Bout, me: Fighter) -> Counts:
    return bout.sides[me.side].counts[me.id - me.side * MAX_TEAM]


@rule
def spend_action(bout: Bout, me: Fighter, conduct: int) -> None:
    """An activation: his own action, a Defensive Response with a move, or a Reaction Attack."""
    bout.activations += 1
    counts_of(bout, me).conduct[conduct] += 1
    if not me.acted:
        me.conduct = conduct + 1
    me.acted, me.holding = True, False
