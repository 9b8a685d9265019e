"""A Fighter's actions in one turn ("Thug Thrashing")."""

from sim.engine.bitsets import members, only_if
from sim.engine.jit import rule
from sim.games.fight.ai.attacks import NOTHING
from sim.games.fight.board.journal import count_use, log, spend_action
from sim.games.fight.board.status import range_between
from sim.games.fight.elements import Element
from sim.games.fight.referee.harm import has_super, includes
from sim.games.fight.referee.steps import free_step_fee
from sim.games.fight.rules.actions import (
    FORFEIT,
    begin_action,
    has_a_choice,
    has_priority,
    recover,
    rest,
    rise,
)
from sim.games.fight.rules.declaring import conduct_of, declare
from sim.games.fight.rules.movement import walk
from sim.games.fight.rules.responses import FAILED_REVERSAL
from sim.games.fight.rules.strikes import defend_fully
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import ELEMENT, Action, Conduct, Event, Manner, Order
from sim.games.fight.thugs.ai.orders import choose_order
from sim.games.fight.thugs.odds import targets
from sim.games.fight.thugs.referee import may_order
from sim.games.fight.thugs.rules.blows import catch_the_others, finish, strike
from sim.games.fight.thugs.rules.events import NEARBY
from sim.games.fight.thugs.stage import (
    count_traits,
    enjoys,
    feat_used,
    occupied,
    range_to,
    thugs_at,
)
from sim.games.fight.thugs.state import Scene
from sim.games.fight.thugs.terms import FULL_AGILITY, Feat, Note, ThugEvent, Trait


@rule
def _use_move(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter) -> None:
    attack = me.attack
    spend_action(bout, me, conduct_of(me, attack))
    me.performing, me.struck, me.awaited = True, False, 0
    declare(bout, me, attack)
    walk(bout, me, thugs, attack.steps, 0)
    rises = rise(me, attack)
    if attack.manner == Manner.SIMULTANEOUS:
        invulnerable = includes(me, attack, Element.TEMPORARY_INVULNERABILITY)
        scene.shielded = scene.shielded or invulnerable or has_super(me, attack)
    if attack.lead >= 0:
        strike(bout, scene, me, thugs, attack)
        if attack.present != 1:
            catch_the_others(bout, scene, me, attack)
    if attack.manner == Manner.SIMULTANEOUS and has_priority(me, attack, True):
        scene.forestalled |= only_if(thugs.life == 0, 1 << scene.engaged)
    if rises:
        count_use(bout, me, ELEMENT + Element.REVERSAL)
        me.next_initiative -= FAILED_REVERSAL if me.slow_to_rise and not attack.hit else 0
    me.performing = False
    finish(bout, scene, me, thugs, attack)


@rule
def _pass(bout: Bout, scene: Scene, me: Fighter) -> None:
    if me.prone or me.stun_actions:
        recover(bout, me)
        return
    spend_action(bout, me, Conduct.UNSPENT)
    forfeit = FORFEIT if me.hit_stunned and not scene.thrashing else 0
    me.next_control, me.startup = me.next_control + forfeit, 0
    scene.actions_left = 0 if forfeit else scene.actions_left
    log(bout, Event.ACTION, me, Action.PASS, forfeit, 0)


@rule
def _obey(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, order: Order) -> None:
    if order.action == Action.USE:
        _use_move(bout, scene, me, thugs)
    elif order.action == Action.HOLD:
        me.holding = True
        log(bout, Event.ACTION, me, Action.HOLD, 0, 0)
    elif order.action == Action.PASS:
        _pass(bout, scene, me)
    elif order.action == Action.FULL_DEFENSE:
        defend_fully(bout, me)
    elif order.action == FULL_AGILITY:
        spend_action(bout, me, Conduct.FULL_DEFENSE)
        scene.full_agility = True
        feat_used(bout, scene, me, Feat.FULL_AGILITY, 0)
        walk(bout, me, thugs, order.steps, free_step_fee(me, range_between(me, thugs), order.steps))
    else:
        walk(bout, me, thugs, order.steps, begin_action(bout, me, thugs, order))
        if order.action >= Action.REFOCUS:
            rest(bout, me, order.action)


@rule
def _act(bout: Bout, scene: Scene, me: Fighter, manner: int, number: int) -> None:
    order = choose_order(bout, scene, me, manner) if has_a_choice(me) else NOTHING
    thugs = thugs_at(bout, scene.engaged)
    if not may_order(bout, scene, me, thugs, order, manner, me.attack):
        raise ValueError("a player gave an illegal order")
    log(bout, Note.ACTS, me, thugs.id, number, me.control)
    _obey(bout, scene, me, thugs, order)


@rule
def extra_actions(bout: Bout, scene: Scene, me: Fighter) -> int:
    """As things now stand."""
    for slot in members(occupied(bout)):
        swarms = enjoys(scene, thugs_at(bout, slot), ThugEvent.ENDLESS_NUMBERS)
        if swarms and range_to(bout, scene, slot) <= NEARBY:
            return 0
    scene.thrashing = True
    open_to_it = targets(scene, occupied(bout))
    scene.thrashing = False
    return me.sheet.thug_thrashing if open_to_it and me.control >= 2 else 0


@rule
def take_actions(bout: Bout, scene: Scene, me: Fighter, manner: int) -> None:
    """His own action, unless he has spent or lost it, and then the extra ones. Or he holds."""
    scene.actions_left, scene.full_defense = extra_actions(bout, scene, me), False
    for slot in members(only_if(me.sheet.thug_thrashing > 0, occupied(bout))):
        count_traits(scene, thugs_at(bout, slot), 1 << Trait.COMPETENT_VILLAIN)
    if not me.acted:
        _act(bout, scene, me, manner, 0)
    control, conduct, number = me.control, me.conduct, 0
    while scene.actions_left and not me.holding and extra_actions(bout, scene, me):
        scene.actions_left, number = scene.actions_left - 1, number + 1
        scene.thrashing, scene.full_defense = True, me.full_defense
        me.control, me.acted, me.moved, me.full_defense = control // 2, False, False, False
        scene.usage.feats[Feat.THUG_THRASHING] += 1
        _act(bout, scene, me, manner, number)
        me.control, me.full_defense = control, me.full_defense or scene.full_defense
        me.conduct = conduct if conduct else me.conduct
    scene.actions_left, scene.thrashing = 0, False
