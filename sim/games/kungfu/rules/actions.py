"""Spending the actions that a roll has won ("Actions")."""

from sim.engine.bitsets import holds, lowest
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.ai import chi as chi_ai
from sim.games.kungfu.ai import player, shots
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.chi import chi_of, spend_chi
from sim.games.kungfu.board.choices import pick, pick_up_to
from sim.games.kungfu.board.conditions import wound
from sim.games.kungfu.board.journal import count_use, log
from sim.games.kungfu.board.rolls import die
from sim.games.kungfu.board.status import among, in_play
from sim.games.kungfu.hooks import combat as combat_hooks
from sim.games.kungfu.hooks import movement as movement_hooks
from sim.games.kungfu.hooks import powers
from sim.games.kungfu.referee.gun_fu import targets_of
from sim.games.kungfu.referee.orders import actions_needed
from sim.games.kungfu.referee.strides import may_walk
from sim.games.kungfu.rules.invariants import audit
from sim.games.kungfu.rules.morale import aftermath
from sim.games.kungfu.rules.movement import leap, lurch, move, start_walking
from sim.games.kungfu.rules.recoil import throw
from sim.games.kungfu.state import Attack, Battle, Model, Order
from sim.games.kungfu.terms import NO_RULE, Action, Blow, Ending, Event, Purpose, Rule
from sim.games.kungfu.traits.weapons import hail_shots


@rule
def begin_actions(battle: Battle, model: Model, actions: int, reacting: bool) -> None:
    act = battle.act
    act.actions, act.reacting, act.attacks, act.dash = actions, reacting, 0, 0
    start_walking(model)


@rule
def spend_actions(battle: Battle, model: Model, actions: int, reacting: bool, ones: int) -> None:
    """Take orders until the player is done. `ones` is how many the activation dice showed."""
    begin_actions(battle, model, actions, reacting)
    if actions > 0 and may_walk(battle, model) and movement_hooks.must_lurch(battle, model, ones):
        battle.act.actions -= 1
        reached = lurch(battle, model)
        movement_hooks.on_contact(battle, model, reached)
        movement_hooks.after_lurch(battle, model, reached)
        aftermath(battle)
    while battle.ending == Ending.PLAYING and in_play(battle, model):
        if not (battle.act.actions or battle.act.dash or powers.has_free_power(battle, model)):
            return
        order = player.next_order(battle, model)
        if order.action == Action.DONE:
            return
        perform(battle, model, order)


@rule
def perform(battle: Battle, model: Model, order: Order) -> None:
    act, action = battle.act, order.action
    cost = actions_needed(battle, model, order)
    if cost > act.actions:
        raise ValueError("a player gave an illegal order")
    log(battle, Event.ORDER, model.id, order.target, action, order.means)
    act.actions -= cost
    if action == Action.STRIKE and holds(act.dash, order.target):
        movement_hooks.on_dash(battle, model)
    act.dash = 0
    if action != Action.MOVE and cost > 0:
        model.footing.owes_stick = False
    if action == Action.MOVE:
        toll, reached = move(battle, model, order, act.actions)
        act.actions -= toll
        movement_hooks.on_contact(battle, model, reached)
    elif action == Action.STRIKE:
        act.attacks += 1
        queue(
            battle, Attack(Blow.STRIKE, model.id, order.target, order.effort, Rule.POWERFUL_ATTACK)
        )
    elif action == Action.SHOOT:
        act.attacks += 1
        _fire(
            battle,
            model,
            Attack(Blow.SHOT, model.id, order.target, order.effort, Rule.AIMED_SHOT, order.means),
        )
    elif action == Action.HAIL:
        act.attacks += 1
        _hail_of_fire(battle, model, order.target, order.means)
    else:
        _perform_other(battle, model, order)
    aftermath(battle)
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
    elif action == Action.THROW:
        throw(battle, model, battle.models[lowest(model.holding)])
    elif action == Action.FINISH_OFF:
        wound(battle, battle.models[order.target], model.id)
    elif action == Action.UNJAM:
        model.jammed &= ~(1 << order.means)
    elif action == Action.BREAK_CUFFS:
        _break_cuffs(battle, model, battle.models[order.target])
    elif among(model, battle.now.transfixed):
        battle.now.transfixed &= ~model.bit
    else:
        battle.now.blinded &= ~model.bit


@rule
def _fire(battle: Battle, shooter: Model, attack: Attack) -> None:
    battle.now.revealed |= shooter.bit
    combat_hooks.on_shot(battle, shooter, battle.models[attack.on], attack.weapon)
    queue(battle, attack)


@rule
def _hail_of_fire(battle: Battle, shooter: Model, target: int, weapon: int) -> None:
    """Shots one at a time, each at any lawful target, until a mishap silences the weapon."""
    count_use(battle, shooter, Rule.HAIL_OF_FIRE)
    for shot in range(hail_shots(battle, shooter, weapon)):
        if shot > 0:
            if not in_play(battle, shooter) or hail_shots(battle, shooter, weapon) == 0:
                return
            targets = targets_of(battle, shooter, weapon)
            if targets.lawful == 0:
                return
            advised = shots.hail_target(battle, shooter, weapon, targets)
            target = pick(battle, shooter, targets.lawful, advised)
        _fire(battle, shooter, Attack(Blow.HAIL_SHOT, shooter.id, target, 0, NO_RULE, weapon))
        aftermath(battle)


@rare_rule
def _break_cuffs(battle: Battle, model: Model, prisoner: Model) -> None:
    """A Break Roll against a hard object ("Breaking Stuff")."""
    chi = pick_up_to(battle, model, chi_of(battle, model), chi_ai.break_roll(battle, prisoner))
    spend_chi(battle, model, chi, Rule.CHI_ON_A_ROLL)
    face = die(battle, model, Purpose.TEST)
    hopeless = face == 1 and model.id == prisoner.id
    broken = face + model.stature + chi >= battle.rules.break_cuffs and not hopeless
    count_use(battle, model, Rule.BREAK_ROLL)
    log(battle, Event.TEST, model.id, 1 if broken else 0, Rule.BREAK_ROLL, face)
    if broken:
        battle.now.handcuffed &= ~prisoner.bit
        battle.now.cuffed_for_good &= ~prisoner.bit
    elif hopeless:
        battle.now.cuffed_for_good |= prisoner.bit
