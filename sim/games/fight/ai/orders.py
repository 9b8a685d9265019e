"""Choosing an action, a cut-in, a Reaction Attack or the form of a response."""

from sim.engine.bitsets import holds, members
from sim.engine.jit import rare_rule, rule
from sim.games.fight.ai.appraisal import size_up
from sim.games.fight.ai.attacks import NOTHING, best_use, best_with
from sim.games.fight.ai.openings import WORTHLESS
from sim.games.fight.ai.outlook import (
    action_in_hand,
    find_footing,
    price_at,
    price_of_spirit,
    reaction_risk,
    will_act,
    worth_of_steps,
)
from sim.games.fight.ai.spirit import worth_of_waiting
from sim.games.fight.ai.stakes import find_stakes
from sim.games.fight.ai.threats import prospect
from sim.games.fight.ai.walls import find_walls
from sim.games.fight.board.status import (
    boost_limit,
    has_quality,
    is_under,
    policy_of,
    range_between,
    spendable,
)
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
from sim.games.fight.referee.guards import may_defend_fully
from sim.games.fight.referee.responses import may_react
from sim.games.fight.referee.steps import ZERO, free_step_fee, walking_fee
from sim.games.fight.sheets import MAX_TEAM
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import FARTHEST, Action, Effect, Manner, Order


@rule
def _exposure(me: Fighter, foe: Fighter, defense: int) -> float:
    """The harm of having only so much Defense against the opponent's action."""
    best = max(me.sheet.defense, me.sheet.evasion, me.sheet.tactics)
    return (best - defense) * foe.mind.blow / 6 if will_act(foe) else 0.0


@rule
def survey(bout: Bout, me: Fighter, foe: Fighter, manner: int) -> None:
    size_up(bout, me, foe)
    mind, policy = me.mind, policy_of(bout, me)
    mind.price, mind.accuracy = price_of_spirit(bout, me, foe), own_accuracy(bout, me)
    mind.combos, mind.spare = may_combo(bout, me, manner), boost_limit(bout, me, 0)
    mind.bold_face = 1 / bout.rules.full_offense_die
    mind.haste = policy.tie_haste * mind.unit if manner == Manner.SIMULTANEOUS else 0.0
    mind.all_out = policy.full_offense_cost + policy.streak_cost * me.offense_streak
    mind.all_out = mind.all_out * mind.unit if may_go_all_out(bout, me, manner) else -WORTHLESS
    mind.all_out_exposure = policy.full_offense_exposure * _exposure(me, foe, me.sheet.defense // 2)
    find_footing(bout, me, foe)
    find_stakes(bout, policy, me, foe)
    find_walls(bout, me, foe, manner)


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
def _worth_of_rest(bout: Bout, me: Fighter, foe: Fighter, action: int) -> float:
    policy, sheet = policy_of(bout, me), me.sheet
    if action == Action.REFOCUS:
        gain = min(2.5 + sheet.power_level // 2, float(sheet.fighting_spirit - me.spirit))
        return policy.refocus_worth * gain * price_at(bout, policy, me, foe, me.spirit + gain / 2)
    if action == Action.POWER_UP:
        room = max(0.0, min(3.5, float(bout.rules.most_super_energy - me.energy - 1)))
        return policy.power_up_worth * me.mind.super_edge * room / bout.rules.super_cost
    return worth_of_waiting(bout, me, foe)


@rule
def _best_rest(bout: Bout, me: Fighter, foe: Fighter, bar: float) -> tuple[float, Order]:
    start, best, order = range_between(me, foe), bar, NOTHING
    here = max(me.mind.footing[start], me.mind.footing[min(start + 1, FARTHEST)])
    # He will have only Defense for the rest of the turn.
    lost = policy_of(bout, me).rest_exposure * _exposure(me, foe, me.sheet.defense)
    for action in range(Action.REFOCUS, Action.AWAIT_OPENING + 1):
        if action == Action.POWER_UP and not me.mind.super_edge:
            continue
        gain = _worth_of_rest(bout, me, foe, action)
        if gain + here <= best:
            continue
        for steps in range(0 if action == Action.POWER_UP else -1, 1):
            at, fee = start - steps, free_step_fee(me, start, steps)
            if fee > spendable(me) or not may_rest(bout, me, action, at):
                continue
            worth = gain + worth_of_steps(me, foe, steps) - fee * me.mind.price
            worth -= lost if prospect(foe, at, foe.control) else 0.0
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
    later = max(prospect(me, at, me.control), prospect(me, 2, me.control), 0.1)
    return worth_of_steps(me, foe, 0) + share * later


@rule
def advise_order(bout: Bout, me: Fighter, foe: Fighter, manner: int, may_idle: bool) -> Order:
    """`may_idle` is false where the book bars the non-attack actions."""
    survey(bout, me, foe, manner)
    best, order = worth_of_steps(me, foe, 0), NOTHING
    if me.hit_stunned:
        best += policy_of(bout, me).forfeit_worth * me.mind.unit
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
    guarded = worth_of_steps(me, foe, 0) + me.mind.size_worth
    if guarded > best and may_defend_fully(bout, me):
        best, order = guarded, Order(Action.FULL_DEFENSE)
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
    best += 0.0 if foe.attack.length else action_in_hand(policy_of(bout, me), me, at)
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
