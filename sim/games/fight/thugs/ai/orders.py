"""Choosing a Fighter's action, or a move out of turn."""

from sim.engine.bitsets import holds, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.fight.ai.attacks import NOTHING
from sim.games.fight.ai.player import cued_order
from sim.games.fight.ai.whims import TRIES, any_way, could_reach
from sim.games.fight.board.choices import pick_from, whim, whim_of
from sim.games.fight.board.status import policy_of, range_between
from sim.games.fight.elements import Keyword
from sim.games.fight.referee.actions import action_fee
from sim.games.fight.referee.steps import most_steps
from sim.games.fight.sheets import is_
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import ROW_BITS, Action, Choice, Manner, Option, Order
from sim.games.fight.thugs.ai.worth import (
    CAUGHT,
    footing,
    price_of_spirit,
    runs_from,
    total_threat,
    usual_worth,
    worth_of_use,
)
from sim.games.fight.thugs.referee import may_order
from sim.games.fight.thugs.stage import engage, has_trait, occupied, place_of
from sim.games.fight.thugs.state import Scene
from sim.games.fight.thugs.terms import FULL_AGILITY, Ask, Trait

_BASIC = 1  # as an entry of an Order's moves


@rule
def _padded(row: int, basics: int, first: bool) -> tuple[int, int]:
    """An Order's moves and filler, for that move before or after so many Basic Moves."""
    if basics == 0 or row == 0:
        return row + 1, basics
    if first:
        return row + 1 | _BASIC << ROW_BITS, basics - 1
    return _BASIC | row + 1 << ROW_BITS, basics - 1


@rule
def _best_way(
    bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, plan: Order, manner: int, price: float
) -> tuple[float, Order]:
    """The best steps and options for those moves. The plan's `steps` are the most to try."""
    best, chosen, draft, at = -1e9, NOTHING, bout.draft, range_between(me, thugs)
    for steps in range(-min(plan.steps, 1), min(plan.steps, at) + 1):
        for way in range(3 if steps == 2 else 2):
            options = only_if(way == 1, 1 << Option.FULL_OFFENSE)
            options |= only_if(way == 2, 1 << Option.MOBILITY)
            order = Order(Action.USE, steps, plan.moves, plan.filler, options)
            if may_order(bout, scene, me, thugs, order, manner, draft):
                worth = worth_of_use(bout, scene, me, thugs, draft, price)
                if steps:
                    worth += footing(bout, scene, me, thugs, draft.at)
                    worth -= footing(bout, scene, me, thugs, at)
                if worth > best:
                    best, chosen = worth, order
    return best, chosen


@rule
def best_use(
    bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, rows: int, manner: int, mobile: bool
) -> tuple[float, Order]:
    """Only a Combo's length counts against Thugs, so it has one Special Move at most."""
    best, chosen, price = -1e9, NOTHING, price_of_spirit(bout, scene, me)
    for row in members(rows):
        move = me.sheet.moves[row]
        room = min(me.control - move.control, me.sheet.combo) if is_(move, Keyword.OFFENSIVE) else 0
        ends = manner < Manner.REACTION and is_(move, Keyword.KNOCKS_DOWN)
        for basics in range(-1, room + 1, 2):
            if move.control <= me.control or me.startup or me.wound:
                first = basics < 0 or not ends
                moves, filler = _padded(row, max(basics, 0), first)
                most = (most_steps(move) if first else 2) if mobile else 0
                plan = Order(Action.USE, most, moves, filler)
                worth, order = _best_way(bout, scene, me, thugs, plan, manner, price)
                if worth > best:
                    best, chosen = worth, order
    return best, chosen


@rule
def _worth_of_action(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, order: Order) -> float:
    """All but a move."""
    policy, price = policy_of(bout, me), price_of_spirit(bout, scene, me)
    at, due = range_between(me, thugs), place_of(scene, thugs).due
    worth = footing(bout, scene, me, thugs, at - order.steps) - footing(bout, scene, me, thugs, at)
    worth -= price * action_fee(me, at, order)
    if order.action == Action.REFOCUS:
        gained = min(2.5 + me.sheet.power_level // 2, me.sheet.fighting_spirit - me.spirit)
        return worth + policy.refocus_worth * gained * price - 0.01
    if order.action == Action.POWER_UP:
        room = bout.rules.most_super_energy - me.energy if me.index.supers else 0
        return worth + policy.energy_worth * min(3.5, room) - 0.01
    if order.action == Action.FULL_DEFENSE:
        worth += policy.die_size_worth * usual_worth(bout, scene, me, thugs)
        spared = min(me.sheet.full_defense / 6, 1.0) * total_threat(bout, scene, me)
        return worth + (policy.caution * spared if due else 0.0)
    if order.action == FULL_AGILITY:
        spared = min(me.sheet.full_defense / 10, 1.0) * total_threat(bout, scene, me)
        shoots = due and has_trait(scene, thugs, Trait.RANGED)
        return worth + (0.7 * policy.caution * spared if shoots else -1.0)
    if order.action == Action.HOLD:  # for a group that must spend its action on coming closer
        comes = due and at == 4 and not has_trait(scene, thugs, Trait.RANGED)
        if comes and runs_from(scene, me, thugs):
            return CAUGHT
        return policy.hold_worth * 2 * usual_worth(bout, scene, me, thugs) if comes else -1.0
    return worth if order.action == Action.MOVE else -1.0


@rule
def _advise_order(bout: Bout, scene: Scene, me: Fighter, manner: int) -> Order:
    best, chosen, target = 0.0, NOTHING, scene.engaged
    for slot in members(occupied(bout)):
        thugs = engage(bout, scene, slot)
        worth, order = best_use(bout, scene, me, thugs, me.available, manner, True)
        if worth > best or not holds(occupied(bout), target):
            best, chosen, target = max(worth, 0.0), order if worth > 0 else NOTHING, slot
        for action in range(Action.HOLD, FULL_AGILITY + 1):
            most = 2 if action == Action.MOVE else 0
            for steps in range(-1 if action == Action.REFOCUS else -most, most + 1):
                order = Order(action, steps)
                if action != Action.USE and may_order(
                    bout, scene, me, thugs, order, manner, bout.draft
                ):
                    worth = _worth_of_action(bout, scene, me, thugs, order)
                    if worth > best:
                        best, chosen, target = worth, order, slot
    engage(bout, scene, target)
    return chosen


@rare_rule
def _any_use(
    bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, rows: int, manner: int, mobile: bool
) -> Order:
    """Tries things until one is legal and could reach the group."""
    for _ in range(TRIES if rows else 0):
        moves = whim_of(bout, me, rows) + 1
        for place in range(1, 1 + whim(bout, me, 2) * whim(bout, me, min(me.sheet.combo, 4) + 1)):
            row = whim_of(bout, me, me.available) if whim(bout, me, 2) else 0
            moves |= row + 1 << place * ROW_BITS
        order, draft = any_way(bout, me, moves, 0, mobile), bout.draft
        if may_order(bout, scene, me, thugs, order, manner, draft) and could_reach(me, draft):
            return order
    return NOTHING


@rare_rule
def _any_order(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, manner: int) -> Order:
    """A move or a Combo about half of the time."""
    rows = only_if(whim(bout, me, 2) == 1, me.available)
    order = _any_use(bout, scene, me, thugs, rows, manner, True)
    for _ in range(0 if order.action == Action.USE else TRIES):
        action = whim(bout, me, FULL_AGILITY + 1)
        other = Order(
            action, whim(bout, me, 7) - 3 if action == Action.MOVE else -whim(bout, me, 2)
        )
        if action != Action.USE and may_order(bout, scene, me, thugs, other, manner, bout.draft):
            return other
    return order


@rule
def choose_order(bout: Bout, scene: Scene, me: Fighter, manner: int) -> Order:
    """He is left facing the group that it is about."""
    side = bout.sides[me.side]
    if not side.scripted and not side.policy.random:
        return _advise_order(bout, scene, me, manner)
    thugs = engage(bout, scene, pick_from(bout, me, Ask.TARGET, occupied(bout), 0, 0))
    if side.scripted:
        return cued_order(side, Choice.ORDER)
    return _any_order(bout, scene, me, thugs, manner)


@rule
def choose_answer(
    bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, rows: int, manner: int, mobile: bool
) -> Order:
    """A Reaction Attack or a Defensive Response with one of those moves, or else NOTHING."""
    side, reacts = bout.sides[me.side], manner == Manner.REACTION
    if side.scripted:
        return cued_order(side, Choice.REACTION if reacts else Choice.RESPONSE)
    if side.policy.random:
        rows = only_if(not reacts or whim(bout, me, 2) == 1, rows)
        return _any_use(bout, scene, me, thugs, rows, manner, mobile)
    worth, order = best_use(bout, scene, me, thugs, rows, manner, mobile)
    kept = side.policy.action_worth * usual_worth(bout, scene, me, thugs) if reacts else -1e8
    return order if worth > kept else NOTHING
