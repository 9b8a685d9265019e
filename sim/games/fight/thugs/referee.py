"""What a Fighter may do against Thugs, where that differs from the duel."""

from sim.engine.bitsets import holds, members
from sim.engine.jit import rule
from sim.games.fight.board.status import forbids, range_between, spendable
from sim.games.fight.referee.actions import is_legal, is_tied_up
from sim.games.fight.referee.steps import free_step_fee
from sim.games.fight.sheets import MAX_TEAM
from sim.games.fight.state import Attack, Bout, Fighter
from sim.games.fight.terms import Action, Manner, Mechanic, Order
from sim.games.fight.thugs.odds import is_agile, targets
from sim.games.fight.thugs.stage import occupied
from sim.games.fight.thugs.state import Scene
from sim.games.fight.thugs.terms import FULL_AGILITY


@rule
def may_hold(bout: Bout, scene: Scene, me: Fighter, manner: int) -> bool:
    """He then takes all his actions after the last group."""
    if manner != Manner.ACTION or me.holding or me.prone or scene.thrashing:
        return False
    waiting = False
    for slot in members(occupied(bout)):
        waiting = waiting or scene.places[slot].due
    return waiting and not forbids(bout, me, Mechanic.HOLDING)


@rule
def may_order(
    bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, order: Order, manner: int, into: Attack
) -> bool:
    """A move or a Combo is spelled out `into` an attack."""
    if order.action == Action.HOLD:
        return may_hold(bout, scene, me, manner)
    if order.action == FULL_AGILITY:
        if is_tied_up(me) or scene.full_agility or not is_agile(scene, me) or abs(order.steps) > 1:
            return False
        return free_step_fee(me, range_between(me, thugs), order.steps) <= spendable(me)
    if not is_legal(bout, me, thugs, order, manner, into):
        return False
    if order.action == Action.FULL_DEFENSE:
        return not scene.full_defense
    attacks = order.action == Action.USE and into.lead >= 0
    return not attacks or holds(targets(scene, -1), thugs.id - MAX_TEAM)
