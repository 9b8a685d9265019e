"""Where a model may start ("Determine Attacker and Defender")."""

from sim.engine.bases import within
from sim.engine.jit import rule
from sim.games.kungfu.board.placing import has_room
from sim.games.kungfu.board.sight import visible_from
from sim.games.kungfu.board.status import enemies
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Stick


@rule
def may_deploy_at(battle: Battle, model: Model, x: float, y: float) -> bool:
    if not has_room(battle, model, x, y):
        return False
    reach = 2 * battle.rules.sticks[Stick.MEDIUM] + battle.rules.base_cm
    close = within(battle.bases, enemies(battle, model), x, y, reach)
    if close and battle.rulings.deploy_near_unseen:
        return visible_from(battle, close, x, y) == 0
    return close == 0
