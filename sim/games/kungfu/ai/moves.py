"""Finding one straight move on the ground."""

from sim.engine.bitsets import holds, lowest, members
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import Ray, along, distance, ray_to, with_length
from sim.engine.routes import waypoint
from sim.engine.scenery import Piece, closest, closest_point, crossed, in_reach, overlapping, span
from sim.games.kungfu.ai.intents import is_impatient
from sim.games.kungfu.board.chi import chi_price
from sim.games.kungfu.board.odds import habits_of
from sim.games.kungfu.board.placing import has_room
from sim.games.kungfu.board.sight import seen_enemies
from sim.games.kungfu.board.sliding import HAIR_CM, to_piece
from sim.games.kungfu.board.status import closest_to, enemies, raised, ready_guns, side_of, solid
from sim.games.kungfu.hooks import movement as hooks
from sim.games.kungfu.referee.strides import can_leap, leap_reach, may_land, reach_of, stick_of
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import Action, Stick, Terrain

STAND_OFF_CM = 4.0  # an advance stops this far short, which is point-blank range
# Cosines and sines: head on, then far enough round to clear a friend who is already there.
_APPROACHES = ((1.0, 0.0), (0.47, 0.883), (0.47, -0.883))


@rule
def towards(battle: Battle, model: Model, x: float, y: float, action: int) -> Order:
    radius, reach = battle.rules.base_cm * 0.5, reach_of(battle, stick_of(model))
    blocking = hooks.ground_to_avoid(battle, model)
    if blocking and battle.scene.on:  # there is no way round the place that he must reach
        blocking &= ~overlapping(battle.scenery, blocking, x, y, radius, radius)
    blocking |= solid(battle)
    to_x, to_y = waypoint(battle.scenery, blocking, radius, model.x, model.y, x, y)
    path = ray_to(model.x, model.y, to_x, to_y)
    step = with_length(path, min(path.length, reach))
    obstacle, _ = to_piece(battle, battle.terrain[Terrain.OBSTACLE], step)
    if obstacle >= 0 and not _can_cross(battle, model, obstacle, path):
        if holds(model.beside, obstacle):
            over_x, over_y = behind(
                battle, battle.scenery.pieces[obstacle], model.x, model.y, model.x, model.y
            )
            if has_room(
                battle, model, over_x, over_y
            ):  # the way on is too slanting, so go straight over
                return Order(action, x=over_x, y=over_y)
        pieces = blocking | 1 << obstacle
        to_x, to_y = waypoint(battle.scenery, pieces, radius, model.x, model.y, x, y)
        path, obstacle = ray_to(model.x, model.y, to_x, to_y), -1
    # From a run-up, a failed jump leaves him where a climb would; from the wall, climbing is sure.
    jump = obstacle < 0 or not holds(model.beside, obstacle)
    if (to_x == x and to_y == y) or path.length >= reach:
        return Order(action, x=to_x, y=to_y, jump=jump)
    if hooks.may_bend_move(battle, model) and has_room(battle, model, to_x, to_y):
        on_x, on_y = waypoint(battle.scenery, blocking, radius, to_x, to_y, x, y)
        return Order(action, x=to_x, y=to_y, jump=jump, bend=True, then_x=on_x, then_y=on_y)
    # Carry on past the corner for as long as that still brings the goal closer.
    length = max(path.length, (x - model.x) * path.dx + (y - model.y) * path.dy)
    to_x, to_y = along(path, min(length, reach))
    if not has_room(battle, model, to_x, to_y):
        to_x, to_y = along(path, min(length + battle.rules.base_cm * 1.5, reach))
    return Order(action, x=to_x, y=to_y, jump=jump)


@rule
def _can_cross(battle: Battle, model: Model, obstacle: int, path: Ray) -> bool:
    """Whether a climb from the near side would land clear of it."""
    enters, leaves = span(battle.scenery.pieces[obstacle], path, battle.rules.base_cm * 0.5)
    climb = reach_of(battle, stick_of(model) - 1)
    x, y = along(path, min(path.length, enters + climb))
    return leaves + 2 * HAIR_CM < min(path.length, enters + climb) and has_room(battle, model, x, y)


@rule
def contact_spot(battle: Battle, model: Model, foe: Model) -> tuple[float, float]:
    back = ray_to(foe.x, foe.y, model.x, model.y)
    for i in members(foe.beside & battle.terrain[Terrain.OBSTACLE]):
        if crossed(battle.scenery, 1 << i, back, 0.0):
            x, y = closest_point(battle.scenery.pieces[i], foe.x, foe.y)
            x, y = behind(battle, battle.scenery.pieces[i], x, y, foe.x, foe.y)
            if has_room(battle, model, x, y):
                return x, y
    apart = battle.rules.base_cm + 2 * HAIR_CM
    for cos, sin in _APPROACHES:
        x = foe.x + (back.dx * cos - back.dy * sin) * apart
        y = foe.y + (back.dx * sin + back.dy * cos) * apart
        if has_room(battle, model, x, y):
            return x, y
    # His near side is taken, so go past him and come at him from there.
    for sin in (1.0, -1.0):
        x, y = foe.x - back.dy * sin * apart * 2.2, foe.y + back.dx * sin * apart * 2.2
        if has_room(battle, model, x, y):
            return x, y
    return foe.x, foe.y


@rule
def should_leap(battle: Battle, model: Model, x: float, y: float, actions: int) -> bool:
    """A free leap, always. For Chi, only when a spare point turns a second move into an attack."""
    if not can_leap(battle, model) or not may_land(battle, model, x, y):
        return False
    if hooks.leaps_for_nothing(battle, model, False):
        return True
    too_far = distance(model.x, model.y, x, y) > reach_of(battle, stick_of(model))
    return too_far and actions == 2 and _can_spare_a_leap(battle, model)


@rule
def _can_spare_a_leap(battle: Battle, model: Model) -> bool:
    return chi_price(battle, model) < side_of(battle, model).policy.leap_worth


@rule
def leap_if_further(battle: Battle, model: Model, order: Order) -> Order:
    path = ray_to(model.x, model.y, order.x, order.y)
    if path.length > reach_of(battle, stick_of(model) - 1) and can_leap(battle, model):
        x, y = along(path, min(path.length, leap_reach(battle, model) - HAIR_CM))
        if may_land(battle, model, x, y):
            return Order(Action.LEAP, x=x, y=y)
    return order


@rule
def advance(battle: Battle, model: Model, foe: Model, action: int, last: bool) -> Order:
    line = ray_to(model.x, model.y, foe.x, foe.y)
    if holds(seen_enemies(battle, model), foe.id):
        x, y = along(line, max(0.0, line.length - battle.rules.base_cm - STAND_OFF_CM))
        if not has_room(battle, model, x, y):
            x, y = _beside(battle, model, line, x, y)
    else:
        x, y = foe.x, foe.y
    order = towards(battle, model, x, y, action)
    if last and not is_impatient(battle) and _gunmen(battle, model):
        found, x, y = _shelter_on_the_way(battle, model, foe, order)
        if found:
            return Order(action, x=x, y=y)
    return order


@rare_rule
def _beside(battle: Battle, model: Model, line: Ray, x: float, y: float) -> tuple[float, float]:
    """A free spot to one side of a taken one."""
    for bases in (1.1, -1.1, 2.2, -2.2):
        offset = bases * battle.rules.base_cm
        if has_room(battle, model, x - line.dy * offset, y + line.dx * offset):
            return x - line.dy * offset, y + line.dx * offset
    return along(line, line.length)


@rule
def _gunmen(battle: Battle, model: Model) -> int:
    return enemies(battle, model) & battle.now.gunmen


@rule
def _shelter_on_the_way(
    battle: Battle, model: Model, foe: Model, order: Order
) -> tuple[bool, float, float]:
    """Cover near the end of the move, if reaching it gives up little enough ground."""
    path = ray_to(model.x, model.y, order.x, order.y)
    x, y = along(path, min(path.length, reach_of(battle, stick_of(model))))
    found, cover_x, cover_y = shelter_near(battle, model, x, y, battle.rules.sticks[Stick.SHORT])
    start = distance(model.x, model.y, foe.x, foe.y)
    gained, possible = (
        start - distance(cover_x, cover_y, foe.x, foe.y),
        start - distance(x, y, foe.x, foe.y),
    )
    enough = gained > max(2.0, possible * (1.0 - habits_of(battle, model).caution))
    return found and enough, cover_x, cover_y


@rule
def shelter_near(
    battle: Battle, model: Model, x: float, y: float, reach: float
) -> tuple[bool, float, float]:
    """The spot behind the closest piece within `reach` of a point, if one plain move reaches it."""
    pieces = raised(battle)
    if ready_guns(model) and not hooks.hides_by_scenery(battle, model):
        pieces &= ~battle.terrain[Terrain.BUILDING]  # he could not shoot from behind one
    pieces = in_reach(battle.scenery, pieces, x, y, reach)
    if pieces == 0 or _gunmen(battle, model) == 0:
        return False, x, y
    piece = closest(battle.scenery, pieces, x, y) if pieces & pieces - 1 else lowest(pieces)
    threat = battle.models[closest_to(battle, model, _gunmen(battle, model))]
    x, y = behind(battle, battle.scenery.pieces[piece], x, y, threat.x, threat.y)
    path = ray_to(model.x, model.y, x, y)
    if path.length > reach_of(battle, stick_of(model)) or not has_room(battle, model, x, y):
        return False, x, y
    return (
        to_piece(battle, raised(battle) | hooks.ground_to_avoid(battle, model), path)[0] < 0,
        x,
        y,
    )


@rule
def behind(
    battle: Battle, piece: Piece, x: float, y: float, threat_x: float, threat_y: float
) -> tuple[float, float]:
    """The spot closest to (x, y) that touches the piece's face away from a threat."""
    off = battle.rules.base_cm * 0.5 + 2 * HAIR_CM
    x, y = closest_point(piece, x, y)
    beyond_x, beyond_y = (
        abs(threat_x - piece.x) - piece.half_x,
        abs(threat_y - piece.y) - piece.half_y,
    )
    if beyond_x * piece.half_y > beyond_y * piece.half_x:
        return piece.x + (piece.half_x + off) * (-1.0 if threat_x > piece.x else 1.0), y
    return x, piece.y + (piece.half_y + off) * (-1.0 if threat_y > piece.y else 1.0)
