"""Move and Fire: two actions make a move with a shot, at a penalty, from any point along it.

The order fires at (x, y) and goes on to (then_x, then_y); `rules/shooting.py` plays it.
Rulings: it is one straight move, begun unengaged. The target is chosen on the spot, and the shot is
lost if there is none. In a Reaction it takes a third action.
"""

from sim.engine.jit import rare_rule
from sim.engine.plane import along, ray_to
from sim.games.kungfu.board.placing import has_room
from sim.games.kungfu.board.sight import visible_from
from sim.games.kungfu.board.status import enemies
from sim.games.kungfu.state import Battle, Model

ACTIONS = 2


@rare_rule
def advice(battle: Battle, model: Model, x: float, y: float) -> tuple[bool, float, float]:
    """Whether to fire on the way to (x, y), and where: for a view that neither end has."""
    foes = enemies(battle, model) & ~battle.now.engaged
    path = ray_to(model.x, model.y, x, y)
    length = min(path.length, battle.rules.sticks[model.stick] + battle.rules.base_cm)
    end_x, end_y = along(path, length)
    if not visible_from(battle, foes, end_x, end_y, 0):
        for share in (0.66, 0.33):
            at_x, at_y = along(path, length * share)
            if visible_from(battle, foes, at_x, at_y, 0) and has_room(battle, model, at_x, at_y):
                return True, at_x, at_y
    return False, x, y
