"""Moving, and being moved. Fighters stand on a line, so that Bombs and Props have a place."""

from sim.engine.bitsets import count, lowest, only_if
from sim.engine.jit import rule
from sim.games.fight.ai.orders import advise_steps
from sim.games.fight.board.choices import pick_from
from sim.games.fight.board.journal import count_quality, log
from sim.games.fight.board.status import range_between, spendable
from sim.games.fight.elements import Quality
from sim.games.fight.referee.steps import ZERO, free_step_fee, parting_fee
from sim.games.fight.sheets import Move
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import FARTHEST, Choice, Event


@rule
def face(me: Fighter, foe: Fighter) -> None:
    """At Range 0 each keeps the way that he was facing."""
    if me.x != foe.x:
        me.facing = 1 if foe.x > me.x else -1
    foe.facing = -me.facing


@rule
def shift(me: Fighter, steps: int) -> None:
    me.x += me.facing * steps
    me.ally_x += me.facing * (2 * steps if abs(steps) == 1 else steps)
    me.moved = me.moved or steps != 0


@rule
def walk(bout: Bout, me: Fighter, foe: Fighter, steps: int, fee: int) -> None:
    me.spirit -= fee
    if steps:
        me.behind, foe.behind = steps > range_between(me, foe) > 0, False
        shift(me, steps)
        face(me, foe)
        log(bout, Event.STEPS, me, steps, range_between(me, foe), fee)


@rule
def push(bout: Bout, me: Fighter, foe: Fighter, ranges: int) -> int:
    """Away from the opponent, or towards him if it is negative. Returns how far he went."""
    at = range_between(me, foe)
    ranges = max(-at, min(ranges, FARTHEST - at))
    if ranges:
        me.x -= me.facing * ranges
        me.behind = foe.behind = False
        log(bout, Event.PUSHED, me, ranges, at + ranges, 0)
    return ranges


@rule
def choose_steps(bout: Bout, me: Fighter, foe: Fighter, options: int, paid: int) -> int:
    if count(options) <= 1:
        return lowest(options) - ZERO if options else 0
    advised = advise_steps(bout, me, foe, options, paid)
    return pick_from(bout, me, Choice.STEPS, options, ZERO, advised)


@rule
def step_freely(bout: Bout, me: Fighter, foe: Fighter, wanted: int) -> None:
    """By one of the set of steps that a rule grants, or not at all if none is open."""
    at, options = range_between(me, foe), 0
    for steps in range(-FARTHEST, FARTHEST + 1):
        if wanted >> ZERO + steps & 1 and free_step_fee(me, at, steps) <= spendable(me):
            options |= 1 << ZERO + steps
    steps = choose_steps(bout, me, foe, options, only_if(me.hit_stunned, ~(1 << ZERO)))
    walk(bout, me, foe, steps, free_step_fee(me, at, steps))


@rule
def between(low: int, high: int) -> int:
    """The set of steps from `low` to `high`."""
    return (2 << high - low) - 1 << ZERO + low


@rule
def part(bout: Bout, me: Fighter, foe: Fighter, move: Move) -> None:
    """After a Passing or After Mobile move."""
    at, options, paid = range_between(me, foe), 0, 0
    for steps in range(-3, 4):
        fee = parting_fee(me, move, at, steps)
        options |= only_if(fee <= spendable(me), 1 << ZERO + steps)
        paid |= only_if(fee > 0, 1 << ZERO + steps)
    steps = choose_steps(bout, me, foe, options, paid)
    walk(bout, me, foe, steps, parting_fee(me, move, at, steps) if steps else 0)


@rule
def note_evasion(bout: Bout, me: Fighter, steps: int, both: bool) -> None:
    """What an Evasion leaves him with, after its steps. `both` is a block that evades too."""
    if both:
        me.blocked_last, me.evaded_last = steps == 0, steps != 0
        if steps:
            count_quality(bout, me, Quality.AERIAL_BLOCK)
        return
    me.evade_bonus = 0 if abs(steps) == 2 else bout.turn + 1
    if abs(steps) == 1:
        me.sidestepped = bout.turn + 1
        count_quality(bout, me, Quality.SIDESTEP)
