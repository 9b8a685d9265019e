"""Simultaneous Initiative.

Whoever declares first may offer a non-attack action. If the other does not take one too, he
declares again.
"""

from sim.engine.bitsets import only_if
from sim.engine.jit import rare_rule, rule
from sim.games.fight.board.journal import count_use, log, used
from sim.games.fight.board.rolls import toss
from sim.games.fight.board.status import is_helpless, range_between
from sim.games.fight.elements import Element
from sim.games.fight.referee.actions import is_legal
from sim.games.fight.referee.declarations import blank
from sim.games.fight.referee.harm import has_super
from sim.games.fight.rules.actions import (
    act,
    begin_action,
    begin_move,
    can_go_on,
    carry_out,
    end_action,
    has_priority,
    obey,
    take_order,
)
from sim.games.fight.rules.conditions import lose_action
from sim.games.fight.rules.damage import roll_damage
from sim.games.fight.rules.declaring import conduct_of
from sim.games.fight.rules.finishing import finish
from sim.games.fight.rules.hits import land, reward_first_hit
from sim.games.fight.rules.initiative import roll_off
from sim.games.fight.rules.movement import face, shift
from sim.games.fight.rules.strikes import ANY_GUARD, attempt, miss
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import ELEMENT, FARTHEST, Action, Event, Manner, Option, Order, Rule


@rule
def _trade_blows(bout: Bout, me: Fighter, foe: Fighter) -> None:
    """His is rolled first. Only whoever takes more damage is Knocked Back."""
    mine, his = me.attack, foe.attack
    attempt(bout, me, foe, mine, ANY_GUARD)
    attempt(bout, foe, me, his, ANY_GUARD)
    if mine.hit:
        roll_damage(bout, me, foe, mine)
    if his.hit:
        roll_damage(bout, foe, me, his)
    pushes = mine.hit
    if mine.hit and his.hit:
        pushes = toss(bout, me) if mine.damage == his.damage else mine.damage > his.damage
        if mine.damage != his.damage:
            reward_first_hit(bout, me if pushes else foe)
        bout.first_hit_made = True
        me.struck = foe.struck = True  # so that neither takes a grip
    for turn in range(2):
        one, other = (foe, me) if turn else (me, foe)
        if one.attack.hit:
            land(bout, one, other, one.attack, pushes != (turn == 1))
        else:
            miss(bout, one, other, one.attack)
    if mine.hit and his.hit:
        foe.critical_hit = foe.fast_recovery = 0  # his hit has already cancelled the other's
    me.performing = foe.performing = False
    finish(bout, me, foe, mine, False)
    finish(bout, foe, me, his, False)


@rule
def _one_then_other(bout: Bout, me: Fighter, foe: Fighter) -> None:
    """The second has yet to act, so if he is Knocked Down or Stunned this action goes on that."""
    foe.acted = False
    carry_out(bout, me, foe)
    foe.acted = foe.acted or not is_helpless(foe)
    if can_go_on(bout, foe, me):
        carry_out(bout, foe, me)
    else:
        foe.performing = False
        finish(bout, foe, me, foe.attack, True)


@rule
def _clash(bout: Bout, me: Fighter, foe: Fighter) -> None:
    """Two moves at once."""
    mine, his = me.attack, foe.attack
    if has_super(me, mine) and has_super(foe, his):
        winner, loser = (me, foe) if roll_off(bout, me, foe) else (foe, me)
        loser.performing = False
        carry_out(bout, winner, loser)
        return
    first, second = has_priority(me, mine, True), has_priority(foe, his, True)
    if first != second:
        count_use(bout, me if first else foe, ELEMENT + Element.PRIORITY)
    elif mine.lead >= 0 and his.lead >= 0:
        _trade_blows(bout, me, foe)
        return
    ahead = first if first != second else mine.lead < 0
    _one_then_other(bout, me if ahead else foe, foe if ahead else me)


@rule
def _set_out(bout: Bout, me: Fighter, foe: Fighter, order: Order) -> None:
    if order.action == Action.USE:
        begin_move(bout, me, conduct_of(me, me.attack))
    else:
        me.spirit -= begin_action(bout, me, foe, order)


@rule
def _together(bout: Bout, me: Fighter, foe: Fighter, mine: Order, his: Order) -> None:
    """Both take their steps, and then both act."""
    _set_out(bout, me, foe, mine)
    _set_out(bout, foe, me, his)
    if mine.steps != 0 or his.steps != 0:
        shift(me, mine.steps)
        shift(foe, his.steps)
        me.behind = foe.behind = False
        face(me, foe)
        too_far = max(0, range_between(me, foe) - FARTHEST)
        shift(me, too_far // 2)
        shift(foe, too_far - too_far // 2)
    if mine.steps:
        log(bout, Event.STEPS, me, mine.steps, range_between(me, foe), 0)
    if his.steps:
        log(bout, Event.STEPS, foe, his.steps, range_between(me, foe), 0)
    uses, he_uses = mine.action == Action.USE, his.action == Action.USE
    for turn in range(2):
        one, other, order = (foe, me, his) if turn else (me, foe, mine)
        if order.action == Action.USE:
            can_go_on(bout, one, other)
        else:
            end_action(bout, one, other, order)
    if uses and he_uses:
        _clash(bout, me, foe)
    elif uses or he_uses:
        carry_out(bout, me if uses else foe, foe if uses else me)


@rare_rule
def _if_still_able(bout: Bout, me: Fighter, foe: Fighter, order: Order) -> None:
    """A jumper has had to evade, which costs him Full Offense and not his action."""
    if me.life == 0 or foe.life == 0 or me.acted or is_helpless(me):
        return
    options = order.options & ~only_if(me.dodged, 1 << Option.FULL_OFFENSE)
    kept = Order(
        order.action, order.steps, order.moves, order.filler, options, order.power, order.trade
    )
    if is_legal(bout, me, foe, kept, Manner.SIMULTANEOUS, me.attack):
        obey(bout, me, foe, kept)
    else:
        lose_action(bout, me)


@rule
def _is_quiet(order: Order) -> bool:
    return order.action in (Action.PASS, Action.FULL_DEFENSE, Action.SWITCH)


@rule
def act_at_once(bout: Bout, one: Fighter, other: Fighter) -> None:
    used(bout, one, Rule.SIMULTANEOUS_INITIATIVE, 0)
    count_use(bout, other, Rule.SIMULTANEOUS_INITIATIVE)
    ahead = toss(bout, one) if one.control == other.control else one.control > other.control
    me, foe = (one, other) if ahead else (other, one)  # the opponent declares first
    if is_helpless(me) or is_helpless(foe):
        # One who is down cannot be attacked yet. One who recovers has only his Defense.
        first = foe if me.prone else me if foe.prone or me.stun_actions else foe
        second = me if first.id == foe.id else foe
        act(bout, first, second, Manner.ACTION)
        if not second.prone and not second.acted and not first.holding and first.life:
            act(bout, second, first, Manner.SIMULTANEOUS)
        return
    his = take_order(bout, foe, me, Manner.SIMULTANEOUS, True)
    mine = take_order(bout, me, foe, Manner.SIMULTANEOUS, his.action >= Action.REFOCUS)
    if mine.action < Action.REFOCUS <= his.action:
        his = take_order(bout, foe, me, Manner.SIMULTANEOUS, False)
    alike = not _is_quiet(mine) and not _is_quiet(his) and (mine.steps != 0) == (his.steps != 0)
    both_use = mine.action == Action.USE and his.action == Action.USE
    if alike or (both_use and has_super(me, me.attack) and has_super(foe, foe.attack)):
        _together(bout, me, foe, mine, his)
        return
    if _is_quiet(his) or (mine.steps and not _is_quiet(mine)):
        me, foe, mine, his = foe, me, his, mine
    if his.action != Action.USE:
        blank(foe.attack, Manner.SIMULTANEOUS, 0)
    foe.performing = True  # he is committed, and so can neither react nor defend fully
    obey(bout, me, foe, mine)
    foe.performing = False
    _if_still_able(bout, foe, me, his)
