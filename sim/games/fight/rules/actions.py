"""A Fighter's action, and the attacks that may cut into it ("On Your Turn", "Reaction Attack").

A Fighter who is cut in on has already made his steps. If he is hit, his move goes ahead only if he
is still standing and has the Control for it, and then without its Always effects or parting steps.
"""

from sim.engine.jit import rare_rule, rule
from sim.games.fight.ai.player import choose_cut_in, choose_order, choose_reaction
from sim.games.fight.board.journal import count_quality, count_use, log, spend_action, used
from sim.games.fight.board.rolls import roll
from sim.games.fight.board.status import has_quality, is_helpless, move_at, range_between
from sim.games.fight.elements import Element, Guard, Quality
from sim.games.fight.referee.accuracy import declared_bonus
from sim.games.fight.referee.actions import action_fee, is_legal
from sim.games.fight.referee.declarations import blank
from sim.games.fight.referee.responses import is_alert, may_react
from sim.games.fight.referee.steps import leaps_in
from sim.games.fight.rules.conditions import gain_energy, regain_spirit
from sim.games.fight.rules.declaring import aim_anew, conduct_of, declare
from sim.games.fight.rules.finishing import finish
from sim.games.fight.rules.grips import let_go
from sim.games.fight.rules.initiative import roll_off
from sim.games.fight.rules.movement import walk
from sim.games.fight.rules.proxies import knock_bomb
from sim.games.fight.rules.responses import FAILED_REVERSAL, answer
from sim.games.fight.rules.strikes import ANY_GUARD, defend_fully, strike
from sim.games.fight.sheets import MAX_TEAM, has
from sim.games.fight.state import Attack, Bout, Fighter
from sim.games.fight.terms import (
    ELEMENT,
    ROW_MASK,
    Action,
    Conduct,
    Event,
    Manner,
    Order,
    Purpose,
    Rule,
)

FORFEIT = 2  # die sizes of Control, for passing after Hit Stun
_TAG_BONUS = 2


@rule
def check(bout: Bout, me: Fighter, foe: Fighter, order: Order, manner: int) -> None:
    """A move is left spelled out in his `attack`."""
    if not is_legal(bout, me, foe, order, manner, me.attack):
        raise ValueError("a player gave an illegal order")


@rule
def take_order(bout: Bout, me: Fighter, foe: Fighter, manner: int, may_idle: bool) -> Order:
    """`may_idle` is false where the non-attack actions are barred."""
    order = choose_order(bout, me, foe, manner, may_idle)
    check(bout, me, foe, order, manner)
    if order.action >= Action.REFOCUS and not may_idle:
        raise ValueError("a player gave an illegal order on simultaneous Initiative")
    return order


@rule
def begin_move(bout: Bout, me: Fighter, conduct: int) -> None:
    spend_action(bout, me, conduct)
    me.performing, me.struck, me.awaited = True, False, 0
    declare(bout, me, me.attack)


@rule
def rise(me: Fighter, attack: Attack) -> bool:
    """Whether it is a Reversal, with which he stands. After any other move he must stand next."""
    rises = me.prone and attack.length > 0 and has(move_at(me, attack, 0), Element.REVERSAL)
    me.prone = me.lingers = me.prone and not rises
    return rises


@rule
def carry_out(bout: Bout, me: Fighter, foe: Fighter) -> None:
    """His `attack`, which is declared and past any interruption."""
    attack, reversal = me.attack, rise(me, me.attack)
    cut_off, me.struck = me.struck and foe.attack.manner == Manner.CUT_IN, False
    if attack.lead >= 0:
        strike(bout, me, foe, attack, ANY_GUARD)
        answer(bout, foe, me, attack)
    if reversal:
        count_use(bout, me, ELEMENT + Element.REVERSAL)
        me.next_initiative -= FAILED_REVERSAL if me.slow_to_rise and not attack.hit else 0
    if me.grip and me.grip_turn < bout.turn:
        let_go(bout, me, foe, False)
    me.performing = False
    finish(bout, me, bout.fighters[bout.sides[foe.side].active], attack, me.struck or cut_off)
    if bout.sides[me.side].next_up >= 0:
        me.tag_bonus = _TAG_BONUS if attack.hit else -1


@rule
def _provoke(bout: Bout, me: Fighter, foe: Fighter) -> None:
    """Give the opponent his chance of a Reaction Attack."""
    at = range_between(me, foe)
    if at > (2 if foe.index.responses[Guard.INVINCIBILITY] else 1) or not is_alert(bout, foe):
        return
    order = choose_reaction(bout, foe, me)
    if order.action == Action.PASS:
        return
    check(bout, foe, me, order, Manner.REACTION)
    row = (order.moves & ROW_MASK) - 1
    if order.steps or not may_react(bout, foe, me, row, at):
        raise ValueError("a player chose an illegal Reaction Attack")
    if me.attack.airborne and has(foe.sheet.moves[row], Element.ANTI_AIR):
        count_use(bout, foe, ELEMENT + Element.ANTI_AIR)
    count_use(bout, foe, Rule.REACTION_ATTACK)
    begin_move(bout, foe, Conduct.REACTION)
    carry_out(bout, foe, me)


@rule
def has_priority(me: Fighter, attack: Attack, throws: bool) -> bool:
    if attack.lead != 0:
        return False
    move = move_at(me, attack, 0)
    return has(move, Element.PRIORITY) or (throws and has(move, Element.THROW))


@rare_rule
def can_go_on(bout: Bout, me: Fighter, foe: Fighter) -> bool:
    """With his declared move after an interruption, from where he now stands."""
    attack = me.attack
    if me.life == 0 or foe.life == 0 or foe.grip or bout.sides[me.side].active != me.id:
        return False
    if me.grip and me.grip_turn == bout.turn:  # by a Throw Response
        return False
    if me.struck and (is_helpless(me) or me.entangled or me.control < max(attack.control, 1)):
        return False
    aim_anew(bout, me, attack, range_between(me, foe))
    if me.struck and attack.lead >= 0:
        attack.bonus = declared_bonus(bout, me, attack)  # without what the hit has cost him
    return not me.struck or attack.lead >= 0


@rare_rule
def _cut_in(bout: Bout, me: Fighter, foe: Fighter) -> bool:
    """Let the opponent, who is holding, try to act first. Returns whether he did."""
    order = choose_cut_in(bout, foe, me)
    if order.action == Action.PASS:
        return False
    check(bout, foe, me, order, Manner.CUT_IN)
    mine, his = has_priority(me, me.attack, False), has_priority(foe, foe.attack, False)
    used(bout, foe, Rule.CUT_IN, 0)
    if mine != his:
        count_use(bout, me if mine else foe, ELEMENT + Element.PRIORITY)
    if not (his if mine != his else roll_off(bout, foe, me)):
        return False
    begin_move(bout, foe, conduct_of(foe, foe.attack))
    walk(bout, foe, me, order.steps, 0)
    carry_out(bout, foe, me)
    return True


@rule
def use_move(bout: Bout, me: Fighter, foe: Fighter) -> None:
    attack = me.attack
    begin_move(bout, me, conduct_of(me, attack))
    walk(bout, me, foe, attack.steps, 0)
    interrupted = foe.holding and not me.prone and _cut_in(bout, me, foe)
    if attack.lead < 0 and attack.length and not interrupted:
        _provoke(bout, me, foe)
    if (interrupted or me.struck or foe.life == 0) and not can_go_on(bout, me, foe):
        me.performing = False
        finish(bout, me, foe, attack, True)
    else:
        carry_out(bout, me, foe)


@rule
def recover(bout: Bout, me: Fighter) -> None:
    """The action of one who is down or Stunned."""
    spend_action(bout, me, Conduct.RECOVER)
    if me.prone:
        me.next_initiative -= 1 if me.slow_to_rise or me.stun_actions else 0
        me.prone = False
        log(bout, Event.STANDS, me, 0, 0, 0)
    if me.stun_actions:
        me.stun_actions, me.stun_damage = me.stun_actions - 1, 0
        log(bout, Event.RECOVERS, me, me.stun_actions, 0, 0)


@rule
def _pass(bout: Bout, me: Fighter, foe: Fighter) -> None:
    if me.prone or me.stun_actions:
        if me.prone:
            me.just_stood = foe.holding
        recover(bout, me)
        return
    spend_action(bout, me, Conduct.UNSPENT)
    me.next_control += FORFEIT if me.hit_stunned else 0
    me.startup = 0
    log(bout, Event.ACTION, me, Action.PASS, FORFEIT if me.hit_stunned else 0, 0)
    if me.grip:
        let_go(bout, me, foe, False)


@rule
def rest(bout: Bout, me: Fighter, action: int) -> None:
    level, gained = me.sheet.power_level, 0
    if action == Action.REFOCUS:
        gained = regain_spirit(me, roll(bout, me, Purpose.CHECK, 4) + level // 2)
    elif action == Action.POWER_UP:
        gained = gain_energy(bout, me, roll(bout, me, Purpose.CHECK, 6))
    else:
        me.awaited, gained = me.awaited + level, level
    log(bout, Event.ACTION, me, action, gained, 0)


@rule
def begin_action(bout: Bout, me: Fighter, foe: Fighter, order: Order) -> int:
    """All but a move or a pass, before its steps. Returns their fee."""
    action = order.action
    conduct = (
        Conduct.REFOCUS + action - Action.REFOCUS if action >= Action.REFOCUS else Conduct.MOVE
    )
    spend_action(bout, me, Conduct.SWITCH if action == Action.SWITCH else conduct)
    blank(me.attack, Manner.ACTION, 0)
    me.attack.airborne = action == Action.MOVE and leaps_in(me, order.steps)
    if order.steps > 1 and not me.attack.airborne and has_quality(me, Quality.RUNNER):
        count_quality(bout, me, Quality.RUNNER)
    # These two last the turn, in which Thug Thrashing may give him further actions.
    me.stepped = me.stepped or (action == Action.MOVE and abs(order.steps) == 1)
    me.defense_only = me.defense_only or action >= Action.REFOCUS
    me.badly_placed = me.struck = False
    if action != Action.AWAIT_OPENING:
        me.awaited = 0
    if action >= Action.REFOCUS:
        me.follow_up_turn = me.sidestepped = 0
        me.awaited_accuracy = me.awaited_accuracy if action == Action.AWAIT_OPENING else 0
    return action_fee(me, range_between(me, foe), order)


@rule
def end_action(bout: Bout, me: Fighter, foe: Fighter, order: Order) -> None:
    if order.action == Action.SWITCH:
        side = bout.sides[me.side]
        side.next_up, side.switched, me.tag_bonus = me.side * MAX_TEAM + order.moves, True, 0
    elif order.action == Action.KNOCK_BOMB:
        knock_bomb(bout, me, foe)
    elif order.action >= Action.REFOCUS and not me.struck:
        rest(bout, me, order.action)


@rule
def obey(bout: Bout, me: Fighter, foe: Fighter, order: Order) -> None:
    """An order that has just been checked."""
    if order.action == Action.USE:
        use_move(bout, me, foe)
    elif order.action == Action.HOLD:
        me.holding = True
        log(bout, Event.ACTION, me, Action.HOLD, 0, 0)
    elif order.action == Action.PASS:
        _pass(bout, me, foe)
    elif order.action == Action.FULL_DEFENSE:
        defend_fully(bout, me)
    else:
        walk(bout, me, foe, order.steps, begin_action(bout, me, foe, order))
        if order.action in (Action.MOVE, Action.POWER_UP, Action.SWITCH):
            me.performing = True
            _provoke(bout, me, foe)
            me.performing = False
        end_action(bout, me, foe, order)


@rule
def has_a_choice(me: Fighter) -> bool:
    rising = me.index.responses[Guard.REVERSAL] | me.index.conditional
    return not me.stun_actions and (not me.prone or (me.available & rising != 0))


@rule
def act(bout: Bout, me: Fighter, foe: Fighter, manner: int) -> None:
    order = Order(Action.PASS)
    if has_a_choice(me):
        order = take_order(bout, me, foe, manner, manner != Manner.SIMULTANEOUS)
        if is_helpless(foe) and has_quality(me, Quality.HONORABLE):
            count_quality(bout, me, Quality.HONORABLE)
    obey(bout, me, foe, order)
