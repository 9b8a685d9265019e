"""Spending the actions that a roll has won ("Actions")."""

from sim.engine.bitsets import holds, lowest, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.ai import chi as chi_ai
from sim.games.kungfu.ai import player
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.breaking import break_roll
from sim.games.kungfu.board.conditions import fall, set_free, wound
from sim.games.kungfu.board.conduct import count_actions, count_conduct
from sim.games.kungfu.board.journal import log, used
from sim.games.kungfu.board.status import among, in_play
from sim.games.kungfu.hooks import deeds as deed_hooks
from sim.games.kungfu.hooks import movement as movement_hooks
from sim.games.kungfu.hooks import powers
from sim.games.kungfu.hooks import scenario as scene_hooks
from sim.games.kungfu.hooks import turn as turn_hooks
from sim.games.kungfu.locations import springboards
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.player_terms import Conduct
from sim.games.kungfu.referee.deeds import ATTACKS, MOVES
from sim.games.kungfu.referee.orders import actions_needed
from sim.games.kungfu.referee.strides import may_walk
from sim.games.kungfu.rules.invariants import audit
from sim.games.kungfu.rules.morale import aftermath
from sim.games.kungfu.rules.movement import leap, lurch, move, start_walking
from sim.games.kungfu.rules.recoil import throw
from sim.games.kungfu.rules.shooting import fire, hail_of_fire, move_and_fire
from sim.games.kungfu.rules.stunts import perform_stunt
from sim.games.kungfu.scenario_terms import COMPLICATION, Complication
from sim.games.kungfu.state import Attack, Battle, Model, Order
from sim.games.kungfu.terms import STUNTS, Action, Blow, Ending, Fate, Rule
from sim.games.kungfu.traits import flying_sword
from sim.games.kungfu.twists import complications


@rule
def begin_actions(battle: Battle, model: Model, actions: int, reacting: bool) -> None:
    act = battle.act
    act.actions, act.reacting, act.attacks, act.dash = actions, reacting, 0, 0
    act.appeared = act.rage = 0
    act.actor, act.sprung = model.id, False
    start_walking(model)


@rule
def spend_actions(battle: Battle, model: Model, actions: int, reacting: bool, ones: int) -> bool:
    """Take orders until the player is done. Returns whether it left the model idle.

    `ones` is how many the activation dice showed.
    """
    won, actions = actions, turn_hooks.before_actions(battle, model, actions, reacting)
    count_conduct(battle, model, Conduct.OTHER, won - actions)
    begin_actions(battle, model, actions, reacting)
    if actions > 0 and may_walk(battle, model) and movement_hooks.must_lurch(battle, model, ones):
        battle.act.actions -= 1
        count_conduct(battle, model, Conduct.MOVING, 1)
        reached = lurch(battle, model)
        movement_hooks.on_contact(battle, model, reached)
        movement_hooks.after_lurch(battle, model, reached)
        aftermath(battle)
    if battle.scene.on:
        _bolt(battle, model, complications.spooked_moves(battle, model, ones))
    side = model.side  # a possessed model may be let go in the middle of its actions
    idle = battle.act.actions == won
    while battle.ending == Ending.PLAYING and in_play(battle, model) and model.side == side:
        if not (battle.act.actions or battle.act.dash or _has_something_free(battle, model)):
            break
        order = player.next_order(battle, model)
        if order.action == Action.DONE:
            count_conduct(battle, model, Conduct.UNSPENT, battle.act.actions)
            break
        perform(battle, model, order)
        idle = False
    turn_hooks.after_actions(battle, model)
    if battle.pending:
        aftermath(battle)
    battle.act.appeared = battle.act.attacks = 0
    battle.act.reacting = False
    start_walking(model)  # so that his next move is weighed afresh
    return idle


@rule
def _has_something_free(battle: Battle, model: Model) -> bool:
    if battle.scene.on and springboards.may_spring(battle, model):
        return True
    return powers.has_free_power(battle, model)


@rare_rule
def _bolt(battle: Battle, model: Model, moves: int) -> None:
    for _ in range(moves):
        if battle.ending == Ending.PLAYING and in_play(battle, model) and may_walk(battle, model):
            used(battle, model, COMPLICATION + Complication.MONSOON)
            lurch(battle, model)
            aftermath(battle)


@rule
def perform(battle: Battle, model: Model, order: Order) -> None:
    act, action = battle.act, order.action
    cost = actions_needed(battle, model, order)
    if cost > act.actions:
        raise ValueError("a player gave an illegal order")
    log(battle, Event.ORDER, model.id, order.target, action, order.means)
    act.actions -= cost
    count_actions(battle, model, action, cost)
    if action == Action.STRIKE and holds(act.dash, order.target):
        movement_hooks.on_dash(battle, model)
    act.dash = 0
    act.appeared &= only_if(action == Action.STRIKE or cost == 0, model.bit)
    if action != Action.MOVE and cost > 0:
        model.footing.owes_stick = False
    if action == Action.MOVE:
        toll, reached = move(battle, model, order, act.actions)
        act.actions -= toll
        count_conduct(battle, model, Conduct.MOVING, toll)
        movement_hooks.on_contact(battle, model, reached)
    elif action == Action.STRIKE:
        act.attacks += 1
        queue(
            battle, Attack(Blow.STRIKE, model.id, order.target, order.effort, Rule.POWERFUL_ATTACK)
        )
    elif action == Action.SHOOT:
        act.attacks += 1
        fire(
            battle,
            model,
            Attack(Blow.SHOT, model.id, order.target, order.effort, Rule.AIMED_SHOT, order.means),
        )
    elif action == Action.HAIL:
        act.attacks += 1
        hail_of_fire(battle, model, order.target, order.means)
    else:
        _perform_other(battle, model, order)
    aftermath(battle)
    act.appeared &= only_if(action != Action.STRIKE, model.bit)
    if battle.scene.on:
        scene_hooks.after_order(battle, model)
    audit(battle)


@rule
def _perform_other(battle: Battle, model: Model, order: Order) -> None:
    action = order.action
    if action == Action.LEAP:
        movement_hooks.on_contact(battle, model, leap(battle, model, order.x, order.y))
    elif action == Action.STAND_UP:
        battle.now.knocked_down &= ~model.bit
    elif action == Action.USE_TRAIT:
        battle.act.attacks += 1 if powers.is_attack(battle, order.means) else 0
        powers.use(battle, model, order)
    else:
        _perform_rare(battle, model, order)


@rare_rule
def _perform_rare(battle: Battle, model: Model, order: Order) -> None:
    action, target = order.action, battle.models[max(order.target, 0)]
    if holds(STUNTS, action):
        perform_stunt(battle, model, order)
    elif battle.scene.on and action == Action.DEED:
        _perform_deed(battle, model, order)
    elif action == Action.MOVE_AND_FIRE:
        battle.act.attacks += 1
        movement_hooks.on_contact(battle, model, move_and_fire(battle, model, order))
    elif action == Action.THROW and order.target >= 0 and among(target, battle.now.swords):
        flying_sword.throw_away(battle, model, target, order.x, order.y)
    elif action == Action.THROW:
        throw(battle, model, battle.models[lowest(model.holding)])
    elif action == Action.FINISH_OFF and in_play(battle, target):
        fall(battle, target, Fate.KILLED, model.id)  # the empty body of a spirit
    elif action == Action.FINISH_OFF:
        wound(battle, target, model.id)
    elif action == Action.UNJAM:
        model.jammed &= ~(1 << order.means)
    elif action == Action.BREAK_CUFFS:
        _break_cuffs(battle, model, target)
    elif action == Action.HELP:
        set_free(battle, target)
    else:
        _recover(battle, model)


@rule
def _perform_deed(battle: Battle, model: Model, order: Order) -> None:
    battle.act.attacks += 1 if holds(ATTACKS, order.means) else 0
    before = model.touching
    deed_hooks.do(battle, model, order)
    if holds(MOVES, order.means) and in_play(battle, model):
        movement_hooks.after_moving(battle, model)
        movement_hooks.on_contact(battle, model, model.touching & ~before)


@rule
def _recover(battle: Battle, model: Model) -> None:
    if among(model, battle.now.transfixed):
        set_free(battle, model)
    elif among(model, battle.now.burning):
        battle.now.burning &= ~model.bit
    else:
        battle.now.blinded &= ~model.bit


@rule
def _break_cuffs(battle: Battle, model: Model, prisoner: Model) -> None:
    broken, face = break_roll(
        battle, model, battle.rules.hard_object, chi_ai.break_roll(battle, model, prisoner)
    )
    if face == 1 and model.id == prisoner.id:
        battle.now.cuffed_for_good |= prisoner.bit
    elif broken:
        battle.now.handcuffed &= ~prisoner.bit
        battle.now.cuffed_for_good &= ~prisoner.bit
