"""Getting up and down in style, and breaking things ("Stunts")."""

from sim.engine.bitsets import holds, lowest
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import ray_to
from sim.games.kungfu.ai import objectives
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.breaking import try_to_break
from sim.games.kungfu.board.choices import agrees, pick
from sim.games.kungfu.board.conditions import knock_down
from sim.games.kungfu.board.journal import count_use, log_place
from sim.games.kungfu.board.placing import let_go, place, spot_against
from sim.games.kungfu.board.rolls import q_test
from sim.games.kungfu.board.status import among, enemies, in_play, upright
from sim.games.kungfu.board.wishes import ILLEGAL
from sim.games.kungfu.hooks import combat as combat_hooks
from sim.games.kungfu.hooks import movement as movement_hooks
from sim.games.kungfu.hooks import scenario as scene_hooks
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.referee.orders import foes_at_hand
from sim.games.kungfu.referee.stunts import jump_is_safe, stunt_cost, swept_by, wall_walk
from sim.games.kungfu.rules.attacks import settle
from sim.games.kungfu.rules.falls import land_from_jump
from sim.games.kungfu.rules.movement import disengage
from sim.games.kungfu.scenario_terms import FEATURE, Feature
from sim.games.kungfu.state import Attack, Battle, Model, Order
from sim.games.kungfu.terms import Action, Blow, Rule, Terrain, Weapon


@rare_rule
def perform_stunt(battle: Battle, model: Model, order: Order) -> None:
    action = order.action
    if action == Action.BREAK:
        was_prop = holds(battle.terrain[Terrain.PROP], order.means)
        advised = objectives.chi_to_break(battle, model, order.means)
        if try_to_break(battle, model, order.means, advised) and was_prop:
            model.weapons |= 1 << Weapon.PROP_WEAPON
        return
    if action == Action.WALL_WALK:
        _wall_walk(battle, model, battle.models[order.target])
    elif disengage(battle, model, Blow.FREE_HACK) and stunt_cost(battle, model, order) != ILLEGAL:
        if action == Action.CLIMB:
            _land(battle, model, order.x, order.y)
            entered = among(model, battle.scene.inside)
            count_use(battle, model, FEATURE + Feature.BUILDINGS if entered else Rule.CLIMBING)
        elif action == Action.JUMP_DOWN:
            _jump_down(battle, model, order.x, order.y)
        elif action == Action.SLIDE:
            _land(battle, model, order.x, order.y)
            _keeps_footing(battle, model, Rule.BANNISTER)
        else:
            _swing(battle, model, order)
        if among(model, upright(battle)):
            movement_hooks.on_contact(battle, model, model.touching)
    movement_hooks.after_moving(battle, model)


@rule
def _land(battle: Battle, model: Model, x: float, y: float) -> None:
    place(battle, model, x, y)
    log_place(battle, Event.MOVE, model, x, y)


@rule
def _keeps_footing(battle: Battle, model: Model, stunt: int) -> bool:
    count_use(battle, model, stunt)
    if q_test(battle, model, stunt, 1, movement_hooks.footing_bonus(battle, model)):
        return True
    knock_down(battle, model)
    return False


@rule
def _jump_down(battle: Battle, model: Model, x: float, y: float) -> None:
    safe, height = jump_is_safe(model) or movement_hooks.flies(battle, model), model.height
    if among(model, battle.scene.inside):  # only out of a window
        _land(battle, model, x, y)
        return
    count_use(battle, model, Rule.JUMPING_DOWN)
    _land(battle, model, x, y)
    if battle.scene.on:
        scene_hooks.after_jump(battle, model)
    if not safe and model.roof == 0:
        land_from_jump(battle, model, height - 2)
    if among(model, upright(battle)):
        _attack_from_above(battle, model, foes_at_hand(battle, model), Rule.ATTACK_FROM_ABOVE)


@rule
def _attack_from_above(battle: Battle, model: Model, foes: int, stunt: int) -> None:
    """A Free Hack with the ambush bonus, which leaves him sprawling if it misses."""
    if foes == 0:
        return
    foe = battle.models[pick(battle, model, foes, lowest(foes))]
    # Advice: only when he is likelier to hit than to sprawl.
    if agrees(battle, model, model.c + 1 > foe.c):
        count_use(battle, model, Rule.ATTACK_FROM_ABOVE)
        battle.now.hit &= ~foe.bit
        queue(battle, Attack(Blow.FREE_HACK, model.id, foe.id, 0, stunt))
        settle(battle)
        if not among(foe, battle.now.hit):
            if stunt == Rule.SWINGING and in_play(battle, model):
                found, x, y = spot_against(battle, model, foe, model.x, model.y)
                if found:
                    _land(battle, model, x, y)
            knock_down(battle, model)


@rule
def _swing(battle: Battle, model: Model, order: Order) -> None:
    """The order's target is a friend to carry along."""
    flight = ray_to(model.x, model.y, order.x, order.y)
    foes = swept_by(
        battle, model, enemies(battle, model) & ~combat_hooks.untouchable(battle, model), flight
    )
    _land(battle, model, order.x, order.y)
    _attack_from_above(battle, model, foes, Rule.SWINGING)
    stands = among(model, upright(battle)) and _keeps_footing(battle, model, Rule.SWINGING)
    if order.target >= 0 and in_play(battle, battle.models[order.target]):
        friend = battle.models[order.target]
        found, x, y = spot_against(battle, friend, model, friend.x, friend.y)
        if found:
            place(battle, friend, x, y)
            log_place(battle, Event.PUSHED, friend, x, y)
            if not stands:
                knock_down(battle, friend)


@rule
def _wall_walk(battle: Battle, model: Model, foe: Model) -> None:
    _, wall_x, wall_y, x, y = wall_walk(battle, model, foe)
    let_go(battle, model)
    _land(battle, model, wall_x, wall_y)
    if _keeps_footing(battle, model, Rule.WALL_WALK):
        _land(battle, model, x, y)
        battle.act.attacks += 1
        queue(battle, Attack(Blow.STRIKE, model.id, foe.id, battle.rules.wall_walk, Rule.WALL_WALK))
