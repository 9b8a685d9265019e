"""What a Fighter may do with his action, besides using a move ("On Your Turn")."""

from sim.engine.bitsets import holds
from sim.engine.jit import rule
from sim.games.fight.board.status import forbids, has_quality, is_banned, range_between, spendable
from sim.games.fight.elements import Element, Quality
from sim.games.fight.referee.declarations import reserves, spell_out
from sim.games.fight.referee.guards import may_defend_fully
from sim.games.fight.referee.steps import free_step_fee, walking_fee
from sim.games.fight.sheets import MAX_TEAM, has
from sim.games.fight.state import Attack, Bout, Fighter
from sim.games.fight.terms import Action, Ban, Manner, Mechanic, Order

_SUPER_LEVEL = 3  # the Power Level from which he may Power Up


@rule
def is_tied_up(me: Fighter) -> bool:
    """Whether he can only use some particular move, or else do nothing."""
    return me.prone or me.charging or me.startup != 0 or me.grip != 0


@rule
def may_hold(bout: Bout, me: Fighter, foe: Fighter) -> bool:
    """The one with the lower Initiative must act."""
    if me.holding or foe.holding or foe.acted or forbids(bout, me, Mechanic.HOLDING):
        return False
    return not me.prone and me.grip == 0 and (me.initiative > foe.initiative or foe.prone)


@rule
def may_rest(bout: Bout, me: Fighter, action: int, at: int) -> bool:
    """Refocus, Power Up or Await Opening, at the Range that his step leaves."""
    if me.dodged or is_banned(me, Ban.NON_ATTACKS):
        return False
    if action == Action.REFOCUS:
        fits, lack, mechanic = at >= 2, Quality.NO_REFOCUS, Mechanic.REFOCUS
    elif action == Action.POWER_UP:
        fits = me.sheet.power_level >= _SUPER_LEVEL
        lack, mechanic = Quality.NO_POWER_UP, Mechanic.POWER_UP
    else:
        fits, lack, mechanic = not me.hit_stunned, Quality.NO_AWAIT_OPENING, Mechanic.AWAIT_OPENING
    return fits and not has_quality(me, lack) and not forbids(bout, me, mechanic)


@rule
def loose_bomb(owner: Fighter, x: int) -> int:
    """The number of his Moveable Bomb that lies there, or -1."""
    for number in range(owner.bomb_count):
        bomb = owner.bombs[number]
        if bomb.x == x and has(owner.sheet.moves[bomb.row], Element.MOVEABLE_BOMB):
            return number
    return -1


@rule
def may_switch(bout: Bout, me: Fighter) -> bool:
    """Once a turn, or two teammates could roll for Initiative until they liked it."""
    return reserves(bout, me) != 0 and not bout.sides[me.side].switched


@rule
def action_fee(me: Fighter, at: int, order: Order) -> int:
    if order.action == Action.MOVE:
        return walking_fee(me, at, order.steps)
    return free_step_fee(me, at, order.steps)


@rule
def is_legal(
    bout: Bout, me: Fighter, foe: Fighter, order: Order, manner: int, into: Attack
) -> bool:
    """A move or a Combo is spelled out `into` an attack."""
    action, steps, at = order.action, order.steps, range_between(me, foe)
    if action == Action.USE:
        return spell_out(bout, me, foe, order, manner, into)
    if action == Action.HOLD:
        return manner == Manner.ACTION and may_hold(bout, me, foe)
    if action == Action.PASS:
        return steps == 0
    if is_tied_up(me) or action_fee(me, at, order) > spendable(me):
        return False
    if action == Action.MOVE:
        return steps != 0
    if action == Action.FULL_DEFENSE:
        return steps == 0 and may_defend_fully(bout, me)
    if action == Action.SWITCH:
        partner = me.side * MAX_TEAM + order.moves
        ready = 0 <= order.moves < MAX_TEAM and holds(reserves(bout, me), partner)
        return steps == 0 and ready and may_switch(bout, me)
    if action == Action.KNOCK_BOMB:
        x = me.x + me.facing * steps
        there = loose_bomb(me, x) >= 0 or loose_bomb(foe, x) >= 0
        return there and abs(steps) <= 1 and holds(me.available, 0)
    if steps > 0 or steps < (0 if action == Action.POWER_UP else -1):
        return False
    return may_rest(bout, me, action, at - steps)
