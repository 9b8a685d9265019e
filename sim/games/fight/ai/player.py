"""Who makes a side's large choices: a test's script, the random policy, or the weights."""

from sim.engine.bitsets import only_if
from sim.engine.jit import rare_rule, rule
from sim.games.fight.ai.attacks import NOTHING
from sim.games.fight.ai.defence import advise_defence
from sim.games.fight.ai.orders import advise_cut_in, advise_order, advise_reaction, advise_response
from sim.games.fight.ai.whims import any_defence, any_order, any_use
from sim.games.fight.board.choices import is_cued, read_cue, whim
from sim.games.fight.elements import Guard
from sim.games.fight.referee.responses import reacting_rows
from sim.games.fight.state import Attack, Bout, Fighter, Side
from sim.games.fight.terms import Choice, Defence, Manner, Order


@rare_rule
def cued_order(side: Side, choice: int) -> Order:
    if not is_cued(side, choice):
        return NOTHING
    action, steps, moves, filler = read_cue(side), read_cue(side), read_cue(side), read_cue(side)
    options, power, trade = read_cue(side), read_cue(side), read_cue(side)
    return Order(action, steps, moves, filler, options, power, trade)


@rare_rule
def cued_defence(side: Side) -> Defence:
    if not is_cued(side, Choice.DEFENCE):
        return Defence(Guard.DEFENSE)
    guard, row, spirit, options = read_cue(side), read_cue(side), read_cue(side), read_cue(side)
    return Defence(guard, row, spirit, options)


@rule
def choose_order(bout: Bout, me: Fighter, foe: Fighter, manner: int, may_idle: bool) -> Order:
    side = bout.sides[me.side]
    if side.scripted:
        return cued_order(side, Choice.ORDER)
    if side.policy.random:
        return any_order(bout, me, foe, manner, may_idle)
    return advise_order(bout, me, foe, manner, may_idle)


@rule
def choose_cut_in(bout: Bout, me: Fighter, foe: Fighter) -> Order:
    side = bout.sides[me.side]
    if side.scripted:
        return cued_order(side, Choice.CUT_IN)
    if side.policy.random:
        rows = only_if(whim(bout, me, 2) == 1, me.available)
        return any_use(bout, me, foe, rows, Manner.CUT_IN, True)
    return advise_cut_in(bout, me, foe)


@rule
def choose_reaction(bout: Bout, me: Fighter, foe: Fighter) -> Order:
    side = bout.sides[me.side]
    if side.scripted:
        return cued_order(side, Choice.REACTION)
    if not side.policy.random:
        return advise_reaction(bout, me, foe)
    rows = reacting_rows(bout, me, foe, only_if(whim(bout, me, 2) == 1, me.available))
    return any_use(bout, me, foe, rows, Manner.REACTION, False)


@rule
def choose_response(
    bout: Bout, me: Fighter, foe: Fighter, row: int, manner: int, mobile: bool
) -> Order:
    """NOTHING stands for the move alone."""
    side = bout.sides[me.side]
    if side.scripted:
        return cued_order(side, Choice.RESPONSE)
    if side.policy.random:
        return any_use(bout, me, foe, 1 << row, manner, mobile)
    if not mobile and (me.sheet.combo == 0 or me.sheet.power_level == 1) and not me.index.unusual:
        return NOTHING
    return advise_response(bout, me, foe, row, manner, mobile)


@rule
def choose_defence(bout: Bout, me: Fighter, foe: Fighter, attack: Attack, among: int) -> Defence:
    side = bout.sides[me.side]
    if side.scripted:
        return cued_defence(side)
    if side.policy.random:
        return any_defence(bout, me, foe, attack, among)
    return advise_defence(bout, me, foe, attack, among)
