"""The turn after the players', for the bees and for the V.I.P.s whom no player activates.

Rulings: their failed dice give no Reactions. A Dinosaur turns aside for the first model within
Short of its path that it has not yet met this turn. A berserk Cyborg acts here too, and rolls for
his death after each such turn.
"""

from sim.engine.bases import astride, within
from sim.engine.bitsets import members
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import along, ray_to
from sim.games.kungfu.ai import monsters
from sim.games.kungfu.ai.moves import contact_spot, towards
from sim.games.kungfu.board.conditions import fall
from sim.games.kungfu.board.happenings import tell
from sim.games.kungfu.board.journal import log
from sim.games.kungfu.board.rolls import quality, roll_against
from sim.games.kungfu.board.status import (
    among,
    closest_to,
    enemies,
    in_play,
    is_within,
    near,
    out_of_bounds,
    raised,
)
from sim.games.kungfu.board.table_dice import table_die
from sim.games.kungfu.hooks import scenario as scene_hooks
from sim.games.kungfu.hooks import turn as turn_hooks
from sim.games.kungfu.locations import bees, machinery
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.referee.activations import ACTIVATION_DICE
from sim.games.kungfu.referee.orders import actions_needed
from sim.games.kungfu.referee.strides import may_walk, reach_of, stick_of
from sim.games.kungfu.rules.actions import begin_actions, perform
from sim.games.kungfu.rules.invariants import audit
from sim.games.kungfu.rules.morale import aftermath
from sim.games.kungfu.rules.movement import random_ray
from sim.games.kungfu.scenario_terms import VIP, Happening, Vip
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import (
    BYSTANDER_PLAYER,
    MONSTERS,
    NOBODY,
    Action,
    Ending,
    Fate,
    Purpose,
    Stick,
)
from sim.games.kungfu.twists import medic, undead

_CYBORG_DIES = 5


@rare_rule
def third_turn(battle: Battle) -> None:
    scene = battle.scene
    own = battle.sides[MONSTERS].everyone | battle.players[BYSTANDER_PLAYER].everyone
    if not (scene.swarming | scene.guest.rising | own & battle.now.in_play):
        return
    tell(battle, Happening.THIRD_TURN, NOBODY, 0)
    battle.acting_player = BYSTANDER_PLAYER
    for hive in members(scene.swarming):
        bees.fly(battle, hive)
    for i in members(own & scene.trapped & battle.now.in_play):
        machinery.catch(battle, battle.models[i], NOBODY)
    undead.raise_the_dead(battle)
    aftermath(battle)
    own = battle.sides[MONSTERS].everyone | battle.players[BYSTANDER_PLAYER].everyone
    for i in members(own):
        model = battle.models[i]
        if battle.ending == Ending.PLAYING and in_play(battle, model):
            battle.now.distracted &= ~model.bit
            _act(battle, model)
    if battle.ending == Ending.PLAYING:
        turn_hooks.burn(battle, own)
        scene_hooks.suffer_the_turn(battle, own)
        aftermath(battle)
    audit(battle)


@rule
def _act(battle: Battle, model: Model) -> None:
    battle.activations += 1
    if model.side == MONSTERS:
        roll_and_rampage(battle, model)
        if battle.scene.guest.berserk and in_play(battle, model):
            if table_die(battle, VIP + Vip.CYBORG) >= _CYBORG_DIES:
                fall(battle, model, Fate.KILLED, NOBODY)
            aftermath(battle)
        return
    begin_actions(battle, model, 1, False)
    order = Order(Action.STAND_UP)
    if not among(model, battle.now.knocked_down):
        order = (
            _medic(battle, model) if battle.scene.vip == Vip.MEDIC else _celebrity(battle, model)
        )
    battle.now.groggy &= ~model.bit
    if order.action != Action.DONE and actions_needed(battle, model, order) <= 1:
        x, y = model.x, model.y
        perform(battle, model, order)
        moved = model.x != x or model.y != y
        if battle.scene.vip == Vip.CELEBRITY and moved and model.beside & raised(battle):
            battle.scene.guest.hiding = True
            tell(battle, Happening.COWERS, model.id, 0)


@rule
def _medic(battle: Battle, model: Model) -> Order:
    i = medic.patient(battle, model)
    if i < 0:
        return Order(Action.DONE)
    body = battle.models[i]
    if is_within(battle, model, body, 1.0):
        medic.treat(battle, body)
        aftermath(battle)
        return Order(Action.DONE)
    x, y = contact_spot(battle, model, body)
    return towards(battle, model, x, y, Action.MOVE)


@rule
def _celebrity(battle: Battle, model: Model) -> Order:
    state = battle.scene.guest
    if near(battle, model, battle.now.in_play, battle.rules.sticks[Stick.SHORT]):
        state.hiding = False
    return Order(Action.DONE) if state.hiding else _wander(battle, model)


@rule
def _wander(battle: Battle, model: Model) -> Order:
    path = random_ray(battle, model, reach_of(battle, stick_of(model)))
    x, y = along(path, path.length)
    return Order(Action.MOVE, x=x, y=y)


@rare_rule
def roll_and_rampage(battle: Battle, model: Model) -> None:
    """Three dice, spent as a monster must spend them."""
    needed = quality(model) + (1 if among(model, battle.now.stunned) else 0)
    roll = roll_against(battle, model, Purpose.ACTIVATION, ACTIVATION_DICE, needed)
    actions = roll.successes + (1 if roll.sixes >= 2 else 0)
    log(battle, Event.ACTIVATE, model.id, 0, actions, roll.faces)
    if roll.ones >= 2 and among(model, battle.now.staggering):
        fall(battle, model, Fate.KNOCKED_OUT, NOBODY)
        aftermath(battle)
    model.met = model.touching
    begin_actions(battle, model, turn_hooks.before_actions(battle, model, actions, False), False)
    act = battle.act
    while battle.ending == Ending.PLAYING and in_play(battle, model) and (act.actions or act.dash):
        order = monsters.next_order(battle, model)
        if order.action == Action.DONE and monsters.roams(battle, model) and act.actions:
            order = _roam(battle, model)
        if order.action == Action.DONE or actions_needed(battle, model, order) > act.actions:
            return
        perform(battle, model, order)


@rule
def _roam(battle: Battle, model: Model) -> Order:
    if not may_walk(battle, model):
        return Order(Action.DONE)
    order = _wander(battle, model)
    if battle.scene.vip != Vip.DINOSAUR:
        return order
    path = ray_to(model.x, model.y, order.x, order.y)
    reach = battle.rules.sticks[Stick.SHORT] + battle.rules.base_cm
    prey = enemies(battle, model) & ~(model.met | battle.now.aloft | battle.scene.aboard)
    prey &= ~out_of_bounds(battle, model)
    close = astride(battle.bases, prey, path, reach) | within(
        battle.bases, prey, order.x, order.y, reach
    )
    close |= within(battle.bases, prey, model.x, model.y, reach)
    if close == 0:
        return order
    x, y = contact_spot(battle, model, battle.models[closest_to(battle, model, close)])
    return towards(battle, model, x, y, Action.MOVE)
