"""Buffs, styles, and the Effects that last for a Time Count."""

from sim.engine.bitsets import bits, holds, members
from sim.engine.jit import rare_rule
from sim.games.fight.board.journal import log, used
from sim.games.fight.board.standing import refresh
from sim.games.fight.board.status import is_under
from sim.games.fight.elements import Element
from sim.games.fight.sheets import COPIED, Move, amount, has
from sim.games.fight.state import Bout, Fighter, Timer
from sim.games.fight.terms import NEVER, Effect, Event, Rule

SHORT_COUNT, LONG_COUNT = 5, 10
_MOST_STACKS = 3
_FROM_NEXT_TURN = bits(Effect.SUPER_MOVE_ENHANCER, Effect.VULNERABILITY)
_OUTLAST_A_STYLE = bits(Effect.DELAYED_ONSET, Effect.IDENTITY)


@rare_rule
def begin(bout: Bout, me: Fighter, effect: int, count: int, row: int) -> None:
    """It lasts through the next turn at least."""
    timer = me.timers[effect]
    start = 0 if holds(_FROM_NEXT_TURN, effect) else bout.elapsed
    timer.until, timer.turn, timer.row = start + count, bout.turn + 1, row
    me.effects |= 1 << effect
    refresh(bout, me)


@rare_rule
def has_run_out(bout: Bout, timer: Timer) -> bool:
    return bout.elapsed >= timer.until and bout.turn > timer.turn


@rare_rule
def end(bout: Bout, me: Fighter, effect: int) -> None:
    if not is_under(me, effect):
        return
    me.effects &= ~(1 << effect)
    source = me.sheet.moves[me.timers[effect].row]
    if effect == Effect.SUMMON:
        begin(bout, me, Effect.SUMMON_SPENT, SHORT_COUNT, 0)
        me.timers[Effect.SUMMON_SPENT].turn = 0
    elif effect == Effect.COPY:
        me.foreign &= ~(1 << COPIED)
    elif effect == Effect.SUPER_MOVE_ENHANCER:
        me.stun_due = me.stun_due or amount(source, Element.SUPER_MOVE_ENHANCER) == 1
    elif effect == Effect.IDENTITY:
        me.style, me.buffs = 0, 0
    refresh(bout, me)
    log(bout, Event.WEARS_OFF, me, effect, 0, 0)


@rare_rule
def _buff_count(me: Fighter, move: Move) -> int:
    if has(move, Element.BUFF_INCREASED_DURATION):
        return NEVER
    if has(move, Element.BUFF_GAUGE):
        count, me.gauge = me.gauge, 0
        return count
    if has(move, Element.SUPER_ENERGY_DURATION):
        return 2 * me.energy
    return SHORT_COUNT if has(move, Element.DECREASED_DURATION) else LONG_COUNT


@rare_rule
def begin_buff(bout: Bout, me: Fighter, move: Move, longer: int) -> int:
    """Returns its count. Used again, it starts anew."""
    row, count = move.original, _buff_count(me, move) + longer
    again = holds(me.buffs, row) and has(move, Element.REPEATABLE)
    me.stacks[row] = min(me.stacks[row] + 1, _MOST_STACKS) if again else 1
    timer = me.buff_timers[row]
    timer.until = bout.elapsed + count
    timer.turn = bout.turn + (1 if has(move, Element.SUPER_ENERGY_DURATION) else 0)
    me.buffs |= 1 << row
    refresh(bout, me)
    return count


@rare_rule
def end_buff(bout: Bout, me: Fighter, row: int) -> None:
    if holds(me.buffs, row):
        move = me.sheet.moves[row]
        me.buffs &= ~(1 << row)
        me.stun_due = me.stun_due or has(move, Element.BUFF_STUN)
        me.energy = 0 if has(move, Element.SUPER_ENERGY_DURATION) else me.energy
        for effect in range(Effect.SUMMON + 1):
            if amount(move, Element.TECHNIQUE_BUFF) >> effect & 1:
                end(bout, me, effect)
        refresh(bout, me)
        log(bout, Event.WEARS_OFF, me, -1, row, 0)


@rare_rule
def change_style(bout: Bout, me: Fighter, style: int) -> None:
    """What a move of the old style keeps up on him ends with it."""
    identity = me.sheet.styles[style].is_identity or me.sheet.styles[me.style].is_identity
    me.style = style
    for row in members(me.buffs):
        if identity or not holds(me.sheet.moves[row].styles, style):
            end_buff(bout, me, row)
    for effect in members(me.effects & ~_OUTLAST_A_STYLE):
        if not holds(me.sheet.moves[me.timers[effect].row].styles, style):
            end(bout, me, effect)
    for row in members(me.armed | me.enhancers):
        if not holds(me.sheet.moves[row].styles, style):
            me.armed, me.enhancers = me.armed & ~(1 << row), me.enhancers & ~(1 << row)
    me.wound = me.wound if holds(me.sheet.moves[me.wound].styles, style) else 0
    me.invisible = me.invisible if holds(me.sheet.moves[me.invisible].styles, style) else 0
    me.effects &= ~(1 << Effect.IDENTITY)
    refresh(bout, me)
    used(bout, me, Rule.STYLE_CHANGE, style)


@rare_rule
def wear_off(bout: Bout, me: Fighter) -> None:
    """As a turn begins."""
    for row in members(me.buffs):
        if has_run_out(bout, me.buff_timers[row]):
            end_buff(bout, me, row)
    for effect in members(me.effects):
        if has_run_out(bout, me.timers[effect]):
            end(bout, me, effect)


@rare_rule
def start_late_timers(bout: Bout, me: Fighter) -> None:
    for effect in members(me.effects & _FROM_NEXT_TURN):
        timer = me.timers[effect]
        timer.until += bout.elapsed if timer.turn == bout.turn else 0
