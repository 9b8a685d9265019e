"""A Fighter's Defensive Responses and Reaction Attacks ("Defending Against Thugs")."""

from sim.engine.bitsets import holds, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.fight.board.journal import count_use, spend_action, used
from sim.games.fight.board.status import move_at, range_between
from sim.games.fight.elements import Element, Guard
from sim.games.fight.referee.accuracy import declared_bonus
from sim.games.fight.referee.declarations import lone_attack, spell_out
from sim.games.fight.referee.moves import ranges_of
from sim.games.fight.referee.responses import is_alert, reacting_rows
from sim.games.fight.referee.steps import ZERO, grants_steps
from sim.games.fight.rules.borrowing import borrow
from sim.games.fight.rules.declaring import declare
from sim.games.fight.rules.movement import walk
from sim.games.fight.rules.responses import FAILED_REVERSAL, begin_illusion
from sim.games.fight.sheets import REFLECTED, amount, has
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import ELEMENT, ROW_MASK, Action, Conduct, Manner, Order, Rule
from sim.games.fight.thugs.ai.orders import choose_answer
from sim.games.fight.thugs.rules.blows import finish, strike
from sim.games.fight.thugs.rules.steps import step_freely
from sim.games.fight.thugs.stage import announce, has_trait
from sim.games.fight.thugs.state import Scene
from sim.games.fight.thugs.terms import THUG_ATTACK, Trait


@rare_rule
def _reflect(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter) -> None:
    attack = me.extra
    borrow(me, thugs, THUG_ATTACK, REFLECTED)
    used(bout, me, ELEMENT + Element.REFLECTION, THUG_ATTACK)
    lone_attack(attack, REFLECTED, Manner.REFLECTION, range_between(me, thugs))
    attack.reach, attack.control = 1, me.control
    attack.bonus, me.evade_bonus = declared_bonus(bout, me, attack), 0
    announce(bout, me, attack)
    strike(bout, scene, me, thugs, attack)


@rule
def _declare_response(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter) -> bool:
    """False if the move has become impossible, so that he has only avoided the attack."""
    guard, row = thugs.attack.guard, thugs.attack.guard_row
    mobile = guard == Guard.EVADE_RANGED
    order = choose_answer(bout, scene, me, thugs, 1 << row, Manner.RESPONSE, mobile)
    chosen = order.action == Action.USE
    order = order if chosen else Order(Action.USE, 0, row + 1)
    fits = order.moves & ROW_MASK == row + 1 and (mobile or order.steps == 0)
    if not fits or not spell_out(bout, me, thugs, order, Manner.RESPONSE, me.response):
        if chosen:
            raise ValueError("a player chose an illegal response")
        return False
    spend_action(bout, me, Conduct.RESPONSE)
    declare(bout, me, me.response)
    walk(bout, me, thugs, me.response.steps, 0)
    return me.response.length > 0


@rule
def respond(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter) -> None:
    """Whatever his Guard has earned him, now that the group has missed."""
    guard, own = thugs.attack.guard, me.response
    if guard == Guard.JINKING:
        step_freely(bout, scene, me, thugs, 1 << ZERO - 1)
    if guard < Guard.COUNTER or guard == Guard.JINKING:
        return
    if not _declare_response(bout, scene, me, thugs):
        return
    move, interrupts = move_at(me, own, 0), guard == Guard.INTERRUPT
    me.prone = me.prone and guard != Guard.REVERSAL
    mobile = grants_steps(me, has(move, Element.MOVEMENT_EXCEPTION))
    illusion = only_if(interrupts and mobile, amount(move, Element.DEFENSIVE_ILLUSION))
    if illusion == 1:
        step_freely(bout, scene, me, thugs, begin_illusion(bout, me, move))
        own.at = range_between(me, thugs)
    if interrupts and has(move, Element.REFLECTION) and has_trait(scene, thugs, Trait.RANGED):
        _reflect(bout, scene, me, thugs)
    elif own.lead >= 0 and (guard != Guard.RANGED or bout.rulings.ranged_response_hits):
        if holds(ranges_of(me, move_at(me, own, own.lead)), own.at):
            strike(bout, scene, me, thugs, own)
        me.next_initiative -= only_if(guard == Guard.REVERSAL and not own.hit, FAILED_REVERSAL)
    if guard == Guard.MID_AIR_TELEPORT:
        step_freely(bout, scene, me, thugs, 1 << ZERO - 2)
    if illusion == 2 and thugs.life:
        step_freely(bout, scene, me, thugs, begin_illusion(bout, me, move))
    finish(bout, scene, me, thugs, own)


@rare_rule
def react(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter) -> None:
    """To a group that has only moved."""
    rows = reacting_rows(bout, me, thugs, only_if(is_alert(bout, me), me.available))
    if not rows:
        return
    order = choose_answer(bout, scene, me, thugs, rows, Manner.REACTION, False)
    if order.action != Action.USE:
        return
    fits = holds(rows, (order.moves & ROW_MASK) - 1) and order.steps == 0
    if not fits or not spell_out(bout, me, thugs, order, Manner.REACTION, me.response):
        raise ValueError("a player chose an illegal Reaction Attack")
    count_use(bout, me, Rule.REACTION_ATTACK)
    spend_action(bout, me, Conduct.REACTION)
    declare(bout, me, me.response)
    if me.response.lead >= 0:
        strike(bout, scene, me, thugs, me.response)
    finish(bout, scene, me, thugs, me.response)
