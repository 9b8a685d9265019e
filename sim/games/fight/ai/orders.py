"""Choosing an action, a cut-in, a Reaction Attack or the form of a response."""

from sim.engine.bitsets import holds, members
from sim.engine.jit import rare_rule, rule
from sim.games.fight.ai.appraisal import size_up
from sim.games.fight.ai.attacks import NOTHING, best_use, best_with
from sim.games.fight.ai.openings import WORTHLESS
from sim.games.fight.ai.outlook import (
    find_footing,
    find_threshold,
    find_walls,
    price_of_spirit,
    reaction_risk,
    will_act,
    worth_of_steps,
)
from sim.games.fight.board.status import has_quality, is_under, policy_of, range_between, spendable
from sim.games.fight.elements import Quality
from sim.games.fight.referee.accuracy import own_accuracy
from sim.games.fight.referee.actions import (
    is_legal,
    is_tied_up,
    may_hold,
    may_rest,
    may_switch,
)
from sim.games.fight.referee.declarations import may_combo, may_go_all_out, reserves
from sim.games.fight.referee.responses import may_react
from sim.games.fight.referee.steps import ZERO, free_step_fee, walking_fee
from sim.games.fight.sheets import MAX_TEAM
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import FARTHEST, Action, Effect, Manner, Order


@rule
def survey(bout: Bout, me: Fighter, foe: Fighter, manner: int) -> None:
    size_up(bout, me, foe)
    mind, policy = me.mind, policy_of(bout, me)
    mind.price, mind.accuracy = price_of_spirit(bout, me, foe), own_accuracy(bout, me)
    mind.combos, mind.tempo = (
        may_combo(bout, me, manner),
        policy.tempo_worth if will_act(foe) else 0.0,
    )
    mind.haste = policy.tie_haste * mind.unit if manner == Manner.SIMULTANEOUS else 0.0
    mind.all_out = policy.full_offense_cost * (1 + me.offense_streak) * mind.unit
    mind.all_out = mind.all_out if may_go_all_out(bout, me, manner) else -WORTHLESS
    exposed = not foe.acted or foe.sheet.tactics > 1
    mind.all_out_exposure = policy.full_offense_exposure if exposed else 0.0
    find_footing(bout, me, foe)
    find_walls(bout, me, foe, manner)
    find_threshold(bout, me, foe)


@rule
def _best_footing(me: Fighter) -> float:
    footing = me.mind.footing
    return max(footing[0], footing[1], footing[2], footing[3], footing[4])


@rule
def _best_walk(bout: Bout, me: Fighter, foe: Fighter) -> tuple[float, int]:
    start, best, best_steps = range_between(me, foe), WORTHLESS, 0
    for steps in range(-3, 4):
        fee = walking_fee(me, start, steps)
        if steps and fee <= spendable(me):
            at = abs(start - steps)
            worth = worth_of_steps(me, foe, steps) - fee * me.mind.price
            worth -= reaction_risk(bout, me, foe, at)
            if abs(steps) == 1 and will_act(foe):
                worth += policy_of(bout, me).step_worth * foe.mind.threat[at]
            if worth > best:
                best, best_steps = worth, steps
    return best, best_steps


@rule
def _worth_of_rest(bout: Bout, me: Fighter, action: int) -> float:
    policy, sheet = policy_of(bout, me), me.sheet
    if action == Action.REFOCUS:
        gain = min(2.5 + sheet.power_level // 2, float(sheet.fighting_spirit - me.spirit))
        return policy.refocus_worth * gain * me.mind.price
    if action == Action.POWER_UP:
        room = bout.rules.most_super_energy - me.energy - 1 if me.index.supers else 0
        return policy.energy_worth * max(0.0, min(3.5, float(room)))
    return policy.await_worth * min(sheet.power_level, 4) * me.mind.unit


@rule
def _best_rest(bout: Bout, me: Fighter, foe: Fighter, bar: float) -> tuple[float, Order]:
    start, best, order = range_between(me, foe), bar, NOTHING
    # He will have only Defense for the rest of the turn.
    lost = max(0, max(me.sheet.evasion, me.sheet.tactics) - me.sheet.defense) / 3
    for action in range(Action.REFOCUS, Action.AWAIT_OPENING + 1):
        gain = _worth_of_rest(bout, me, action)
        if gain + max(me.mind.footing[start], me.mind.footing[min(start + 1, FARTHEST)]) <= best:
            continue
        for steps in range(0 if action == Action.POWER_UP else -1, 1):
            at, fee = start - steps, free_step_fee(me, start, steps)
            if fee > spendable(me) or not may_rest(bout, me, action, at):
                continue
            worth = gain + worth_of_steps(me, foe, steps)
            worth -= fee * me.mind.price + (lost * foe.mind.threat[at] if will_act(foe) else 0.0)
            worth -= reaction_risk(bout, me, foe, at) if action == Action.POWER_UP else 0.0
            if worth > best:
                best, order = worth, Order(action, steps)
    return best, order


@rare_rule
def freshest_reserve(bout: Bout, me: Fighter) -> int:
    best, most = -1, -1
    for number in members(reserves(bout, me)):
        partner = bout.fighters[number]
        if partner.life + partner.spirit > most:
            best, most = number, partner.life + partner.spirit
    return best


@rare_rule
def _rare_orders(bout: Bout, me: Fighter, foe: Fighter, manner: int, bar: float) -> Order:
    best, order, here = bar, NOTHING, worth_of_steps(me, foe, 0)
    if may_switch(bout, me):
        partner = bout.fighters[freshest_reserve(bout, me)]
        fresher = (partner.life + partner.spirit - me.life - me.spirit) / me.sheet.life_bar
        worth = here + me.mind.threat[range_between(me, foe)] * 0.8
        worth += policy_of(bout, me).switch_worth * fresher * me.mind.unit
        if worth > best:
            best, order = worth, Order(Action.SWITCH, 0, partner.id - me.side * MAX_TEAM)
    for steps in range(-1, 2 if foe.bomb_count else -1):
        knock = Order(Action.KNOCK_BOMB, steps)
        if is_legal(bout, me, foe, knock, manner, bout.draft) and here + me.mind.unit / 2 > best:
            order = knock
    return order


@rule
def _worth_of_holding(bout: Bout, me: Fighter, foe: Fighter) -> float:
    """Worth most if the opponent will be fair game by the time that he acts."""
    at = range_between(me, foe)
    spared = foe.stun_actions > 0 and has_quality(me, Quality.HONORABLE)
    rises = (foe.prone or spared) and (foe.stun_actions < 2 or not spared)
    share = 2.0 if rises else policy_of(bout, me).hold_worth
    return worth_of_steps(me, foe, 0) + share * max(me.mind.threat[at], me.mind.threat[1] / 2)


@rule
def advise_order(bout: Bout, me: Fighter, foe: Fighter, manner: int, may_idle: bool) -> Order:
    """`may_idle` is false where the book bars the non-attack actions."""
    survey(bout, me, foe, manner)
    best, order = worth_of_steps(me, foe, 0), NOTHING
    if me.hit_stunned:
        best += 2 * policy_of(bout, me).die_size_worth * me.mind.unit
    if me.startup or me.grip:
        best = WORTHLESS
    if not is_under(foe, Effect.FREE_MOVEMENT):
        best, order = best_use(bout, me, foe, manner, best)
    if is_tied_up(me):
        return order
    if best < _best_footing(me) + policy_of(bout, me).step_worth * foe.mind.threat[1]:
        worth, steps = _best_walk(bout, me, foe)
        if worth > best:
            best, order = worth, Order(Action.MOVE, steps)
    if may_idle:
        worth, rest = _best_rest(bout, me, foe, best)
        if worth > best:
            best, order = worth, rest
    if manner == Manner.ACTION and may_hold(bout, me, foe):
        worth = _worth_of_holding(bout, me, foe)
        if worth > best:
            best, order = worth, Order(Action.HOLD)
    if bout.rules.tag or foe.bomb_count:
        rare = _rare_orders(bout, me, foe, manner, best)
        order = order if rare.action == Action.PASS else rare
    return order


@rule
def advise_cut_in(bout: Bout, me: Fighter, foe: Fighter) -> Order:
    survey(bout, me, foe, Manner.CUT_IN)
    bar = worth_of_steps(me, foe, 0) + policy_of(bout, me).cut_in_above * me.mind.unit
    return best_use(bout, me, foe, Manner.CUT_IN, bar)[1]


@rule
def advise_reaction(bout: Bout, me: Fighter, foe: Fighter) -> Order:
    """Worth its fee if it stops a move, or if it beats the action that he has anyway."""
    at, order = range_between(me, foe), NOTHING
    survey(bout, me, foe, Manner.REACTION)
    best = worth_of_steps(me, foe, 0)
    best += 0.0 if foe.attack.length else policy_of(bout, me).action_worth * me.mind.threat[at]
    for row in members(me.available):
        if may_react(bout, me, foe, row, at):
            worth, found = best_with(bout, me, foe, row, Manner.REACTION, False, best)
            if worth > best:
                best, order = worth, found
    return order


@rule
def advise_response(
    bout: Bout, me: Fighter, foe: Fighter, row: int, manner: int, mobile: bool
) -> Order:
    survey(bout, me, foe, manner)
    return best_with(bout, me, foe, row, manner, mobile, WORTHLESS)[1]


@rule
def advise_steps(bout: Bout, me: Fighter, foe: Fighter, options: int, paid: int) -> int:
    """One of a set of steps, of which those in `paid` cost Fighting Spirit."""
    find_footing(bout, me, foe)
    best, best_steps = WORTHLESS, 0
    for place in members(options):
        worth = worth_of_steps(me, foe, place - ZERO) - 0.001 * abs(place - ZERO)
        worth -= price_of_spirit(bout, me, foe) if holds(paid, place) else 0.0
        if worth > best:
            best, best_steps = worth, place - ZERO
    return best_steps
