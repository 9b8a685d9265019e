"""Breaking and shifting things ("Breaking Stuff"). Obstacles are hard objects; Props are not."""

from sim.engine.bases import within
from sim.engine.bitsets import holds, members
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import along, distance, ray_to
from sim.engine.scenery import overlapping, relocate
from sim.games.kungfu.board.chi import chi_of, spend_chi
from sim.games.kungfu.board.choices import pick_up_to
from sim.games.kungfu.board.journal import count_use, log, note
from sim.games.kungfu.board.placing import LANE_CM, take_bearings
from sim.games.kungfu.board.rolls import die
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Event, Note, Purpose, Rule, Stick, Terrain


@rule
def breakable(battle: Battle) -> int:
    return battle.terrain[Terrain.PROP] | battle.terrain[Terrain.OBSTACLE]


@rare_rule
def break_roll(battle: Battle, model: Model, hard: bool, advised_chi: int) -> tuple[bool, int]:
    """Whether the thing breaks, and the face of the die."""
    chi = pick_up_to(battle, model, chi_of(battle, model), advised_chi)
    spend_chi(battle, model, chi, Rule.CHI_ON_A_ROLL)
    face = die(battle, model, Purpose.TEST)
    total = face + model.stature + chi + (battle.rules.hard_object if hard else 0)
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


@rare_rule
def try_to_break(battle: Battle, model: Model, piece: int, advised_chi: int) -> bool:
    """A broken piece is taken off the table."""
    if not break_roll(battle, model, holds(battle.terrain[Terrain.OBSTACLE], piece), advised_chi)[
        0
    ]:
        return False
    battle.terrain[Terrain.PROP] &= ~(1 << piece)
    battle.terrain[Terrain.OBSTACLE] &= ~(1 << piece)
    note(battle, model, Note.BREAKS_SCENERY)
    _survey(battle)
    return True


@rare_rule
def shift_prop(battle: Battle, prop: int, x: float, y: float) -> None:
    """Up to Short towards a point: as far as leaves a way round it, and no model under it."""
    scenery, lane = battle.scenery, battle.rules.base_cm + LANE_CM
    piece, others = scenery.pieces[prop], (1 << scenery.length) - 1 & ~(1 << prop)
    path = ray_to(piece.x, piece.y, x, y)
    for quarters in range(4, 0, -1):
        x, y = along(path, min(path.length, battle.rules.sticks[Stick.SHORT]) * quarters / 4)
        half_x, half_y = piece.half_x + lane, piece.half_y + lane
        on_table = (
            min(x - half_x, y - half_y) >= 0.0
            and max(x + half_x, y + half_y) <= battle.rules.table_cm
        )
        reach = distance(
            0.0, 0.0, piece.half_x + battle.rules.base_cm, piece.half_y + battle.rules.base_cm
        )
        if (
            on_table
            and not overlapping(scenery, others, x, y, half_x, half_y)
            and not within(battle.bases, battle.now.in_play, x, y, reach)
        ):
            relocate(scenery, prop, x, y)
            _survey(battle)
            return


@rule
def _survey(battle: Battle) -> None:
    for i in members(battle.now.in_play):
        take_bearings(battle, battle.models[i])
