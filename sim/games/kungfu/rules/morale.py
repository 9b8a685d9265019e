"""What follows a Protagonist's fall ("Morale")."""

from sim.engine.bitsets import lowest
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import ray_to
from sim.engine.routes import waypoint
from sim.games.kungfu.board.conditions import fall
from sim.games.kungfu.board.journal import count_use, log, log_place
from sim.games.kungfu.board.placing import place, spot_near
from sim.games.kungfu.board.rolls import q_test
from sim.games.kungfu.board.roofs import stair_foot
from sim.games.kungfu.board.status import among, combatants, in_play, is_protagonist, solid, upright
from sim.games.kungfu.board.surroundings import closest_edge, is_at_the_edge
from sim.games.kungfu.hooks import movement as movement_hooks
from sim.games.kungfu.hooks import scenario as scene_hooks
from sim.games.kungfu.hooks import turn as hooks
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.referee.strides import may_walk
from sim.games.kungfu.rules.attacks import settle
from sim.games.kungfu.rules.movement import disengage, free_hacks, start_walking, walk
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import NOBODY, Blow, Ending, Fate, Rule

_MORALE_DICE = 3
_LONGEST_CHAIN = 20  # of explosions that set each other off


@rule
def aftermath(battle: Battle) -> None:
    """Roll the waiting attacks and the morale tests that they cause, and see if a side is gone."""
    if battle.pending:
        settle(battle)
    _report_falls(battle)
    if battle.scene.on:
        _aftermath_of_a_scenario(battle)
        return
    if battle.morale_due:
        _test_morale(battle)
    if _wiped_out(battle):
        battle.ending = Ending.WIPE_OUT


@rare_rule
def _aftermath_of_a_scenario(battle: Battle) -> None:
    """The plot is judged before morale, and outranks a wipe-out."""
    for _ in range(_LONGEST_CHAIN):
        hooks.keep_the_scene(battle)
        if battle.pending:
            settle(battle)
        elif not battle.fallen:
            ending = scene_hooks.ending(battle)
            if battle.ending == Ending.PLAYING:
                battle.ending = (
                    Ending.WIPE_OUT if ending == Ending.PLAYING and _wiped_out(battle) else ending
                )
            if battle.ending != Ending.PLAYING or not battle.morale_due:
                return
            _test_morale(battle)
        _report_falls(battle)


@rare_rule
def _test_morale(battle: Battle) -> None:
    while battle.morale_due and not _wiped_out(battle):
        model = battle.models[lowest(battle.morale_due)]
        battle.morale_due &= ~model.bit
        if (
            in_play(battle, model)
            and not is_protagonist(model)
            and not hooks.is_fearless(battle, model)
        ):
            check_morale(battle, model)
            _report_falls(battle)


@rule
def _report_falls(battle: Battle) -> None:
    while battle.fallen:
        fallen = battle.models[lowest(battle.fallen)]
        battle.fallen &= ~fallen.bit
        hooks.on_fall(battle, fallen)


@rule
def _wiped_out(battle: Battle) -> bool:
    standing = combatants(battle)
    return standing & battle.sides[0].everyone == 0 or standing & battle.sides[1].everyone == 0


@rare_rule
def check_morale(battle: Battle, model: Model) -> None:
    count_use(battle, model, Rule.MORALE_TEST)
    bonus = hooks.morale_bonus(battle, model)
    failures = _MORALE_DICE - q_test(battle, model, Rule.MORALE_TEST, _MORALE_DICE, bonus)
    if failures == 0:
        return
    if battle.scene.on:
        scene_hooks.on_failed_morale(battle, model)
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
        moves -= _run(battle, model, moves)
        movement_hooks.after_moving(battle, model)
        free_hacks(battle, model, model.touching & ~before & upright(battle), Blow.PARTING_HACK)
        if in_play(battle, model) and is_at_the_edge(battle, model):
            fall(battle, model, Fate.FLED, NOBODY)
        if not in_play(battle, model):
            return


@rule
def _run(battle: Battle, model: Model, spare: int) -> int:
    """One fleeing move, which from a roof goes on the stair. Returns what more it cost."""
    x, y = closest_edge(battle, model.x, model.y)
    if not movement_hooks.flies(battle, model):
        if model.roof:
            foot_x, foot_y = stair_foot(battle, lowest(model.roof))
            found, x, y = spot_near(battle, model, foot_x, foot_y, 0)
            if found:
                place(battle, model, x, y)
                log_place(battle, Event.MOVE, model, x, y)
            return 0
        radius = battle.rules.base_cm * 0.5
        x, y = waypoint(battle.scenery, solid(battle), radius, model.x, model.y, x, y)
    return walk(battle, model, ray_to(model.x, model.y, x, y), 0.0, spare, False, 0.0)[1]
