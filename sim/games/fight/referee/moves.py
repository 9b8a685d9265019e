"""When one move may be used, in which version, and at what cost."""

from sim.engine.bitsets import holds
from sim.engine.jit import rare_rule, rule
from sim.games.fight.board.standing import is_powerless
from sim.games.fight.board.status import has_quality, is_super, is_under
from sim.games.fight.elements import Element, Keyword, Kind, Quality
from sim.games.fight.referee.combos import CHARGE, only_answers
from sim.games.fight.sheets import ABSORBED, Move, amount, has, is_
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import FARTHEST, Effect, Manner, Option

WINDING = 2  # Control on every other move
_ENHANCER_ENERGY = 20


@rule
def version_of(bout: Bout, me: Fighter, row: int, options: int) -> int:
    """A move has one version at a time: a Buff's, or else a Power Enhancer's, or else a Taunt's."""
    if not holds(me.index.conditional, row):
        return row
    move = me.sheet.moves[row]
    if move.buffed and holds(me.buffs, move.buffed_by):
        return move.buffed
    if move.enhanced and adds_element(me, move, options):
        return move.enhanced
    return move.taunted if move.taunted and me.taunt >= bout.turn else row


@rule
def enhancements(me: Fighter, move: Move, options: int) -> int:
    """The uses of its Power Enhancer that it would spend."""
    source = move.enhanced_by
    if not source or not holds(me.enhancers, source):
        return 0
    kept = has(me.sheet.moves[source], Element.ENHANCER_DELAYED_ONSET)
    return 0 if kept and holds(options, Option.DELAY) else me.stacks[source]


@rule
def adds_element(me: Fighter, move: Move, options: int) -> bool:
    which = amount(me.sheet.moves[move.enhanced_by], Element.ENHANCER_ELEMENT_ADDITION)
    return 0 < which <= enhancements(me, move, options)


@rule
def energy_cost(bout: Bout, me: Fighter, move: Move) -> int:
    usual = bout.rules.super_cost
    if not is_super(move):
        return (
            usual
            if has(move, Element.COSTS_SUPER_ENERGY) or has(move, Element.SUPER_COUNTER)
            else 0
        )
    if is_under(me, Effect.INFINITE_SUPERS) and not has(move, Element.INFINITE_SUPERS):
        return 0
    cost = usual * (1 + amount(move, Element.INCREASED_SUPER_ENERGY_COST))
    cost //= 2 if has(move, Element.DECREASED_SUPER_ENERGY_COST) else 1
    if is_under(me, Effect.SUPER_MOVE_ENHANCER):
        timer = me.timers[Effect.SUPER_MOVE_ENHANCER]
        if me.sheet.moves[timer.row].target == move.original and bout.turn >= timer.turn:
            return max(0, cost - _ENHANCER_ENERGY)
    return cost


@rule
def charges_cost(move: Move) -> int:
    if not has(move, Element.LIMITED_USE):
        return 0
    return 6 if is_super(move) else min(move.level // 2, 3)


@rule
def charges_left(me: Fighter, pool: int) -> int:
    return me.sheet.pools[pool].charges - me.spent_charges[pool]


@rule
def is_released(me: Fighter, move: Move, manner: int) -> bool:
    """Whether this is the attack of a move that was prepared earlier, and so is paid for."""
    if me.startup or me.wound:
        return move.original != 0 and move.original in (me.startup, me.wound)
    return manner >= Manner.REACTION and is_lying_in_wait(me, move)


@rule
def is_lying_in_wait(me: Fighter, move: Move) -> bool:
    timer = me.timers[Effect.TRIGGERED_INTERRUPT]
    return is_under(me, Effect.TRIGGERED_INTERRUPT) and timer.row == move.original


@rule
def only_prepares(me: Fighter, move: Move, options: int) -> bool:
    """Of a move that is not being released."""
    if has(move, Element.SET_UP):
        return not holds(me.armed, move.original)
    if has(move, Element.WIND_UP):
        return holds(options, Option.DELAY)
    return has(move, Element.SLOW_STARTUP) or has(move, Element.TRIGGERED_INTERRUPT)


@rare_rule
def _allows_command(me: Fighter, move: Move, style: int) -> bool:
    if move.kind == Kind.DETONATE:
        return me.bomb_count > 0
    if move.kind == Kind.RELOAD:
        return me.spent_charges[move.pool] > 0
    if move.kind == Kind.RECOVER_PROP:
        return me.prop_lost
    if move.kind == Kind.TRIGGER_GRADUAL_EFFECT:
        return is_under(me, Effect.DELAYED_ONSET)
    return move.kind == Kind.COMBO_SWITCH or move.target != style


@rule
def is_ready(bout: Bout, me: Fighter, row: int, move: Move, style: int) -> bool:
    """The conditions of a move that hold at any place in a Combo."""
    if move.kind > Kind.SUPER:
        return _allows_command(me, move, style)
    if energy_cost(bout, me, move) > me.energy or charges_cost(move) > charges_left(me, move.pool):
        return False
    if holds(me.timed, move.original) and bout.turn - me.since[move.original] < 2:
        return False
    if has(move, Element.END_ONLY) and not holds(me.buffs, move.target):
        return False
    if amount(move, Element.POWERLESS_EXCEPTION) == 2 and not is_powerless(me):
        return False
    if has(move, Element.SUMMON) and is_under(me, Effect.SUMMON_SPENT):
        return False
    return row != ABSORBED or bout.turn > me.absorbed_turn


@rule
def may_open(bout: Bout, me: Fighter, foe: Fighter, move: Move, manner: int) -> bool:
    """The conditions of a move that is used alone or first."""
    answering = manner >= Manner.RESPONSE
    if only_answers(move) and not answering:
        return False
    limit = amount(move, Element.LIMITED_MOVE)
    if limit & 1 and not (foe.performing and foe.attack.airborne):
        return False
    if limit & 2 and manner < Manner.REACTION:
        return False
    if move.follows and (me.follow_up != move.follows or me.follow_up_turn < bout.turn):
        return False
    if has(move, Element.SIDESTEP_SETUP) and me.sidestepped < bout.turn:
        return False
    if has(move, Element.CHARGE_BACK) and me.charge_broken:
        return False
    if has(move, Element.ONLY_WHEN_PRONE) and (not me.prone or me.lingers):
        return False
    return foe.prone or amount(move, Element.PURSUIT) != 2


@rule
def charges_forward(me: Fighter, move: Move, at: int, steps: int) -> bool:
    """By a paid step, which he takes only if he lacks the Control to do without."""
    if not has(move, Element.CHARGE_FORWARD) or me.control >= move.control + CHARGE:
        return False
    return steps == 1 or (at == 0 and steps == 0)


@rule
def charge_control(me: Fighter, move: Move, at: int, steps: int) -> int:
    """What a first move needs beyond its level, for want of a charge."""
    if has(move, Element.CHARGE_BACK):
        charged = steps < 0 or (at == FARTHEST and steps == 0) or me.blocked_last
    elif has(move, Element.CHARGE_DOWN):
        charged = me.blocked_last
    elif has(move, Element.CHARGE_UP):
        charged = me.evaded_last
    else:
        charged = not has(move, Element.CHARGE_FORWARD) or charges_forward(me, move, at, steps)
    return 0 if charged else CHARGE


@rule
def ranges_of(me: Fighter, move: Move) -> int:
    """The set of Ranges at which it hits."""
    farthest = move.farthest
    if has_quality(me, Quality.SHORT) and not has(move, Element.RANGED):
        farthest = min(farthest, 2 if is_(move, Keyword.REACH_RANGE) else 1)
    return (2 << farthest) - 1 >> move.nearest << move.nearest
