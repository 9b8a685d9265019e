"""Breaking and shifting things ("Breaking Stuff"). Obstacles are hard objects; Props are not."""

from sim.engine.bitsets import holds, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import along, ray_to
from sim.engine.scenery import overlapping, relocate
from sim.games.kungfu.board.chi import chi_of, spend_chi
from sim.games.kungfu.board.choices import pick_up_to
from sim.games.kungfu.board.journal import count_use, log, note
from sim.games.kungfu.board.placing import LANE_CM, take_bearings
from sim.games.kungfu.board.rolls import die
from sim.games.kungfu.board.status import hiding, raised
from sim.games.kungfu.log_terms import Event, Note
from sim.games.kungfu.scenario_terms import GOALS, Feature, Goal
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Purpose, Rule, Stick, Terrain


@rule
def breakable(battle: Battle) -> int:
    pieces = battle.terrain[Terrain.PROP] | battle.terrain[Terrain.OBSTACLE]
    return pieces & ~battle.scene.fixtures


@rare_rule
def break_roll(battle: Battle, model: Model, bonus: int, advised_chi: int) -> tuple[bool, int]:
    """Whether the thing breaks, and the face of the die."""
    chi = pick_up_to(battle, model, chi_of(battle, model), advised_chi)
    spend_chi(battle, model, chi, Rule.CHI_ON_A_ROLL)
    face = die(battle, model, Purpose.TEST)
    total = face + model.stature + chi + bonus
    count_use(battle, model, Rule.BREAK_ROLL)
    log(
        battle,
        Event.TEST,
        model.id,
        1 if total >= battle.rules.break_roll else 0,
        Rule.BREAK_ROLL,
        face,
    )
    return total >= battle.rules.break_roll, face


@rule
def hardness(battle: Battle, piece: int) -> int:
    scene = battle.scene
    if holds(scene.aims.prizes[Goal.PLOT].safe | scene.pieces[Feature.FIRE_HYDRANT], piece):
        return battle.rules.very_hard_object
    hard = battle.terrain[Terrain.OBSTACLE] | scene.aims.property | scene.pieces[Feature.VEHICLES]
    return battle.rules.hard_object if holds(hard, piece) else 0


@rare_rule
def try_to_break(battle: Battle, model: Model, piece: int, advised_chi: int) -> bool:
    """A broken piece is taken off the table, unless the scenario has something else for it."""
    if holds(battle.scene.aims.property | battle.scene.aims.prizes[Goal.PLOT].safe, piece):
        battle.now.attacked = True
    if not break_roll(battle, model, hardness(battle, piece), advised_chi)[0]:
        return False
    note(battle, model, Note.BREAKS_SCENERY)
    if battle.scene.on:
        battle.scene.broken, battle.scene.breaker = 1 << piece, model.id
    else:
        remove_piece(battle, piece)
    return True


@rare_rule
def remove_piece(battle: Battle, piece: int) -> None:
    others = ~(1 << piece)
    for kind in range(len(battle.terrain)):
        battle.terrain[kind] &= others
    for feature in range(len(battle.scene.pieces)):
        battle.scene.pieces[feature] &= others
    battle.scene.burning &= others
    for i in members(battle.scene.trapped):
        battle.scene.trapped &= ~only_if(holds(battle.models[i].beside, piece), 1 << i)
    survey(battle, piece)


@rare_rule
def shift_prop(battle: Battle, prop: int, x: float, y: float) -> None:
    """Up to Short towards a point: as far as there is room for it."""
    piece = battle.scenery.pieces[prop]
    path = ray_to(piece.x, piece.y, x, y)
    for i in members(battle.scene.aboard | battle.scene.trapped):
        if holds(battle.models[i].beside, prop):
            return
    for quarters in range(4, 0, -1):
        x, y = along(path, min(path.length, battle.rules.sticks[Stick.SHORT]) * quarters / 4)
        if piece_fits(battle, prop, x, y, 0):
            relocate(battle.scenery, prop, x, y)
            survey(battle, prop)
            return


@rare_rule
def piece_fits(battle: Battle, i: int, x: float, y: float, riders: int) -> bool:
    """Whether a piece at a point leaves a way round it, and has nobody under it but `riders`."""
    piece, lane = battle.scenery.pieces[i], battle.rules.base_cm + LANE_CM
    half_x, half_y = piece.half_x + lane, piece.half_y + lane
    if min(x - half_x, y - half_y) < 0.0 or max(x + half_x, y + half_y) > battle.rules.table_cm:
        return False
    if overlapping(battle.scenery, raised(battle) & ~(1 << i), x, y, half_x, half_y):
        return False
    radius = battle.rules.base_cm * 0.5 + 0.01
    half_x, half_y = piece.half_x + radius, piece.half_y + radius
    for j in members((battle.now.in_play | battle.now.knocked_out) & ~riders):
        if abs(battle.models[j].x - x) < half_x and abs(battle.models[j].y - y) < half_y:
            return False
    for goal in range(GOALS):
        prize = battle.scene.aims.prizes[goal]
        if prize.lying and abs(prize.x - x) < half_x and abs(prize.y - y) < half_y:
            return False
    return True


@rare_rule
def survey(battle: Battle, changed: int) -> None:
    """After a piece has moved or gone."""
    for i in members(hiding(battle)):
        battle.scene.concealed &= ~only_if(holds(battle.scene.shelter[i], changed), 1 << i)
    for i in members(battle.now.in_play):
        take_bearings(battle, battle.models[i])
