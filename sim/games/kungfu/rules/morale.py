"""What follows a Protagonist's fall ("Morale")."""

from sim.engine.bitsets import lowest, members
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import ray_to
from sim.engine.routes import waypoint
from sim.games.kungfu.board.conditions import fall
from sim.games.kungfu.board.journal import count_use, log
from sim.games.kungfu.board.rolls import q_test
from sim.games.kungfu.board.status import among, in_play, solid, upright
from sim.games.kungfu.hooks import turn as hooks
from sim.games.kungfu.referee.strides import may_walk
from sim.games.kungfu.rules.attacks import settle
from sim.games.kungfu.rules.movement import disengage, free_hacks, start_walking, walk
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import NOBODY, Blow, Ending, Event, Fate, Rule

_MORALE_DICE = 3
_AT_THE_EDGE_CM = 0.05


@rule
def aftermath(battle: Battle) -> None:
    """Roll the waiting attacks and the morale tests that they cause, and see if a side is gone."""
    if battle.pending:
        settle(battle)
    if battle.morale_due:
        _test_morale(battle)
    hooks.after_losses(battle)
    if _wiped_out(battle):
        battle.ending = Ending.WIPE_OUT


@rare_rule
def _test_morale(battle: Battle) -> None:
    while battle.morale_due and not _wiped_out(battle):
        fallen = battle.models[lowest(battle.morale_due)]
        battle.morale_due &= ~fallen.bit
        for i in members(battle.sides[fallen.side].everyone & ~battle.now.protagonists):
            if in_play(battle, battle.models[i]):
                check_morale(battle, battle.models[i])


@rule
def _wiped_out(battle: Battle) -> bool:
    standing = battle.now.in_play
    return standing & battle.sides[0].everyone == 0 or standing & battle.sides[1].everyone == 0


@rare_rule
def check_morale(battle: Battle, model: Model) -> None:
    count_use(battle, model, Rule.MORALE_TEST)
    bonus = hooks.morale_bonus(battle, model)
    failures = _MORALE_DICE - q_test(battle, model, Rule.MORALE_TEST, _MORALE_DICE, bonus)
    if failures == 0:
        return
    if failures == _MORALE_DICE or among(model, battle.now.knocked_down | battle.now.transfixed):
        fall(battle, model, Fate.FLED, NOBODY)
    else:
        _flee(battle, model, failures)


@rule
def _flee(battle: Battle, model: Model, moves: int) -> None:
    log(battle, Event.FLEE, model.id, NOBODY, 0, moves)
    start_walking(model)
    while moves > 0 and may_walk(battle, model) and disengage(battle, model, Blow.PARTING_HACK):
        moves -= 1
        before = model.touching
        edge_x, edge_y = _closest_edge(battle, model)
        radius = battle.rules.base_cm * 0.5
        x, y = waypoint(battle.scenery, solid(battle), radius, model.x, model.y, edge_x, edge_y)
        moves -= walk(battle, model, ray_to(model.x, model.y, x, y), 0.0, moves, False, 0.0)[1]
        free_hacks(battle, model, model.touching & ~before & upright(battle), Blow.PARTING_HACK)
        if in_play(battle, model) and _edge_gap(battle, model) <= _AT_THE_EDGE_CM:
            fall(battle, model, Fate.FLED, NOBODY)
        if not in_play(battle, model):
            return


@rule
def _closest_edge(battle: Battle, model: Model) -> tuple[float, float]:
    table = battle.rules.table_cm
    if min(model.x, table - model.x) < min(model.y, table - model.y):
        return (0.0 if model.x < table - model.x else table), model.y
    return model.x, (0.0 if model.y < table - model.y else table)


@rule
def _edge_gap(battle: Battle, model: Model) -> float:
    table = battle.rules.table_cm
    return min(model.x, model.y, table - model.x, table - model.y) - battle.rules.base_cm * 0.5
