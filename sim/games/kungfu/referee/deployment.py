"""Where a model may start ("Determine Attacker and Defender")."""

from sim.engine.bases import within
from sim.engine.jit import rule
from sim.games.kungfu.board.placing import has_footing
from sim.games.kungfu.board.roofs import building_at, overlooked_from
from sim.games.kungfu.board.sight import visible_from
from sim.games.kungfu.board.status import enemies
from sim.games.kungfu.plots import plot_rules
from sim.games.kungfu.scenario_terms import Feature
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Stick


@rule
def may_deploy_at(battle: Battle, model: Model, x: float, y: float) -> bool:
    if not has_footing(battle, model, x, y) or is_off_limits(battle, model, x, y):
        return False
    foes = enemies(battle, model)
    return not too_close_to_deploy(
        battle, foes, visible_from(battle, foes, x, y, overlooked_from(battle, x, y)), x, y
    )


@rule
def too_close_to_deploy(battle: Battle, foes: int, seen: int, x: float, y: float) -> bool:
    reach = 2 * battle.rules.sticks[Stick.MEDIUM] + battle.rules.base_cm
    return (
        within(battle.bases, seen if battle.rulings.deploy_near_unseen else foes, x, y, reach) != 0
    )


@rule
def is_off_limits(battle: Battle, model: Model, x: float, y: float) -> bool:
    if not battle.scene.on:
        return False
    house = building_at(battle, x, y) & battle.scene.pieces[Feature.BUILDINGS]
    return (house != 0 and model.stature == 2) or plot_rules.bars_deployment(battle, model, x, y)
