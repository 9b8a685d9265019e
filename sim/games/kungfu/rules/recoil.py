"""Being pushed about the table ("Recoil", "Grappled")."""

from sim.engine.bitsets import holds, lowest
from sim.engine.dice import direction
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import Ray, along, distance, ray_to, with_length
from sim.games.kungfu.ai import effects as ai
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.choices import agrees, plays_at_random, whim
from sim.games.kungfu.board.conditions import knock_down
from sim.games.kungfu.board.journal import count_use, log_place
from sim.games.kungfu.board.placing import let_go, place, spot_against
from sim.games.kungfu.board.rolls import q_test
from sim.games.kungfu.board.roofs import to_roof_edge
from sim.games.kungfu.board.sliding import to_model, to_piece, to_table_edge
from sim.games.kungfu.board.status import among, in_play, is_held, raised, upright
from sim.games.kungfu.hooks import movement as movement_hooks
from sim.games.kungfu.hooks import outcomes as outcome_hooks
from sim.games.kungfu.hooks import scenario as scene_hooks
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.referee.effects import path_to_prop
from sim.games.kungfu.referee.strides import reach_of
from sim.games.kungfu.rules.falls import pushed_off
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import Blow, Rule, Stick, Terrain


@rule
def is_rooted(battle: Battle, model: Model) -> bool:
    return is_held(battle, model) or outcome_hooks.ignores_recoil(battle, model)


@rare_rule
def recoil(battle: Battle, model: Model, by: Model, x: float, y: float, stick: int) -> None:
    """Push the model by a stick, in a direction of `by`'s choosing that leads away from (x, y)."""
    if not in_play(battle, model) or is_rooted(battle, model):
        return
    length = battle.rules.sticks[movement_hooks.recoil_stick(battle, model, stick)]
    away = ray_to(x, y, model.x, model.y)
    if plays_at_random(battle, by):
        dx, dy = direction(battle.dice, whim(by))
        sign = 1.0 if dx * away.dx + dy * away.dy >= 0.0 else -1.0
        path = Ray(model.x, model.y, dx * sign, dy * sign, length)
    else:
        path = ai.recoil_path(battle, by, model, x, y, length)
    if (path.dx * away.dx + path.dy * away.dy) * away.length < -1e-6:
        raise ValueError("a player made a model Recoil towards the fight")
    push(battle, model, by, path)


@rare_rule
def recoil_into_prop(battle: Battle, model: Model, by: Model, x: float, y: float) -> None:
    if not is_rooted(battle, model):
        push(
            battle, model, by, path_to_prop(battle, model, x, y, battle.rules.sticks[Stick.MEDIUM])
        )


@rare_rule
def wash_away(battle: Battle, model: Model, by: Model, x: float, y: float) -> None:
    """A Short Recoil that nobody steers."""
    if not is_rooted(battle, model):
        away = ray_to(x, y, model.x, model.y)
        length = battle.rules.sticks[movement_hooks.recoil_stick(battle, model, Stick.SHORT)]
        push(battle, model, by, Ray(model.x, model.y, away.dx, away.dy, length))


@rare_rule
def push(battle: Battle, model: Model, by: Model, path: Ray) -> None:
    """Slide the model until something stops it, with what follows from that."""
    in_melee = among(by, model.touching)
    piece, other, gone = _slide(battle, model, by, path)
    if battle.scene.on:
        scene_hooks.after_recoil(battle, model)
    if not in_play(battle, model):
        return
    if other >= 0 and battle.models[other].side == model.side:
        _bump_friend(battle, model, by, battle.models[other], path, path.length - gone)
    elif other >= 0:
        queue(battle, Attack(Blow.FREE_HACK, other, model.id))
    elif piece >= 0 and holds(battle.terrain[Terrain.PROP], piece):
        queue(battle, Attack(Blow.PROP, by.id, model.id))
    elif piece >= 0 and model.roof:
        if not among(model, battle.scene.inside):
            pushed_off(battle, model, by)
    elif piece >= 0 and holds(battle.terrain[Terrain.BUILDING], piece) and in_melee:
        _wall_bounce(battle, model, by)


@rule
def _wall_bounce(battle: Battle, model: Model, foe: Model) -> None:
    """An Acrobat may spring off the wall, into a Free Hack ("Wall-Bounce")."""
    if (
        not movement_hooks.is_nimble(battle, model)
        or not among(model, upright(battle))
        or not in_play(battle, foe)
    ):
        return
    found, x, y = spot_against(battle, model, foe, model.x, model.y)
    if (
        not found
        or distance(model.x, model.y, x, y) > reach_of(battle, Stick.MEDIUM)
        or not agrees(battle, model, True)
    ):
        return
    count_use(battle, model, Rule.WALL_BOUNCE)
    if q_test(battle, model, Rule.WALL_BOUNCE, 1, movement_hooks.footing_bonus(battle, model)):
        place(battle, model, x, y)
        log_place(battle, Event.MOVE, model, x, y)
        queue(battle, Attack(Blow.FREE_HACK, model.id, foe.id))
    else:
        knock_down(battle, model)


@rule
def _slide(battle: Battle, model: Model, by: Model, path: Ray) -> tuple[int, int, float]:
    """Returns the piece or the model that stopped it, each -1 if none, and how far it went.

    On a roof, the piece is the building, when the model has reached its edge.
    """
    length = to_table_edge(battle, path)
    if model.roof:
        to_scenery = to_roof_edge(battle, model, path)
        piece = lowest(model.roof) if to_scenery < length else -1
    else:
        piece, to_scenery = to_piece(battle, raised(battle), with_length(path, length))
    length = min(length, to_scenery)
    others = battle.now.in_play & ~model.bit
    other, to_other = to_model(battle, others, with_length(path, length), 0.0)
    length = min(length, to_other)
    unbarred = movement_hooks.unbarred_length(battle, model, with_length(path, length))
    if unbarred > 0.0:
        x, y = along(path, unbarred)
        place(battle, model, x, y)
        log_place(battle, Event.PUSHED, model, x, y)
        movement_hooks.after_slide(battle, model, with_length(path, unbarred), by.id)
    if unbarred < length:
        knock_down(battle, model)
        return -1, -1, unbarred
    return piece, other, length


@rule
def _bump_friend(
    battle: Battle, model: Model, by: Model, friend: Model, path: Ray, rest: float
) -> None:
    """The friend is carried along, pushing nobody else, and both may fall."""
    if not is_rooted(battle, friend):
        _slide(battle, friend, by, Ray(friend.x, friend.y, path.dx, path.dy, rest))
        if in_play(battle, model):
            _slide(battle, model, by, Ray(model.x, model.y, path.dx, path.dy, rest))
    keep_footing(battle, model, True)
    keep_footing(battle, friend, True)


@rare_rule
def keep_footing(battle: Battle, model: Model, bumped: bool) -> None:
    if not in_play(battle, model) or among(model, battle.now.knocked_down):
        return
    bonus = movement_hooks.footing_bonus(battle, model) if bumped else 0
    if q_test(battle, model, Rule.KEEPING_FOOTING, 1, bonus) == 0:
        knock_down(battle, model)


@rare_rule
def throw(battle: Battle, grappler: Model, captive: Model) -> None:
    let_go(battle, grappler)
    stick = Stick.LONG if grappler.stature > captive.stature else Stick.SHORT
    recoil(battle, captive, grappler, grappler.x, grappler.y, stick)
