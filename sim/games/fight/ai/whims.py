"""The `random` policy, which tries things until one is legal and could reach the opponent."""

from sim.engine.bitsets import holds
from sim.engine.jit import rare_rule
from sim.games.fight.ai.attacks import NOTHING
from sim.games.fight.board.choices import whim, whim_of
from sim.games.fight.board.status import move_at
from sim.games.fight.elements import Guard
from sim.games.fight.notes import SHELVES
from sim.games.fight.referee.actions import is_legal
from sim.games.fight.referee.guards import plain_guards
from sim.games.fight.referee.moves import ranges_of
from sim.games.fight.referee.responses import may_defend
from sim.games.fight.sheets import MAX_TEAM
from sim.games.fight.state import Attack, Bout, Fighter
from sim.games.fight.terms import Action, Defence, Option, Order

TRIES = 24
_ACTIONS = len(Action)


@rare_rule
def _seldom(bout: Bout, me: Fighter, number: int) -> int:
    return number if whim(bout, me, 5) == 0 else 0


@rare_rule
def any_way(bout: Bout, me: Fighter, moves: int, filler: int, mobile: bool) -> Order:
    """To use those moves, which may not be legal."""
    options = 0
    for option in range(Option.DELAY + 1):
        options |= _seldom(bout, me, 1 << option)
    steps = whim(bout, me, 6) - 2 if mobile else 0
    power, trade = _seldom(bout, me, whim(bout, me, 3)), _seldom(bout, me, whim(bout, me, 3))
    return Order(Action.USE, steps, moves, filler, options, power, trade)


@rare_rule
def could_reach(me: Fighter, draft: Attack) -> bool:
    return draft.lead < 0 or holds(ranges_of(me, move_at(me, draft, draft.lead)), draft.at)


@rare_rule
def any_use(bout: Bout, me: Fighter, foe: Fighter, rows: int, manner: int, mobile: bool) -> Order:
    for _ in range(TRIES if rows else 0):
        row = whim_of(bout, me, rows)
        first, last = me.repertoire.starts[row * SHELVES], me.repertoire.starts[(row + 1) * SHELVES]
        moves, filler = row + 1, 0
        if last > first and whim(bout, me, 2):
            plan = me.repertoire.plans[first + whim(bout, me, last - first)]
            moves, filler = plan.moves, plan.filler
        order = any_way(bout, me, moves, filler, mobile)
        if is_legal(bout, me, foe, order, manner, bout.draft) and could_reach(me, bout.draft):
            return order
    return NOTHING


@rare_rule
def any_order(bout: Bout, me: Fighter, foe: Fighter, manner: int, may_idle: bool) -> Order:
    """A move or a Combo about half of the time."""
    if whim(bout, me, 2):
        order = any_use(bout, me, foe, me.available, manner, True)
        if order.action == Action.USE:
            return order
    for _ in range(TRIES):
        action = whim(bout, me, _ACTIONS if may_idle else Action.REFOCUS)
        steps = whim(bout, me, 7) - 3 if action == Action.MOVE else -whim(bout, me, 2)
        order = Order(action, steps, whim(bout, me, MAX_TEAM))
        if action != Action.USE and is_legal(bout, me, foe, order, manner, bout.draft):
            return order
    return NOTHING


@rare_rule
def any_defence(bout: Bout, me: Fighter, foe: Fighter, attack: Attack, among: int) -> Defence:
    guards = plain_guards(bout, me, foe, attack)
    guards = guards & among if guards & among else guards
    for attempt in range(1000 if guards else 0):
        guard = whim_of(bout, me, guards)
        rows = me.index.responses[guard] & me.available
        options = _seldom(bout, me, 1 << Option.FULL_DEFENSE + whim(bout, me, 2))
        spirit = whim(bout, me, me.sheet.power_level + 1) if attempt < TRIES else 0
        defence = Defence(guard, whim_of(bout, me, rows) if rows else 0, spirit, options)
        if may_defend(bout, me, foe, attack, defence):
            return defence
    return Defence(Guard.DEFENSE)
