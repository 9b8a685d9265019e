"""Leaving a roof the hard way ("Jumping Down and Falling Damage", "Cliffhanging")."""

from sim.engine.bitsets import lowest
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.conditions import fall, knock_down, limp, set_free, transfix, wound
from sim.games.kungfu.board.journal import count_use, log_place, note
from sim.games.kungfu.board.placing import place, set_touching, spot_near
from sim.games.kungfu.board.rolls import q_test
from sim.games.kungfu.board.roofs import foot_of_wall
from sim.games.kungfu.board.status import among, helpless, is_protagonist
from sim.games.kungfu.hooks import movement as movement_hooks
from sim.games.kungfu.log_terms import Event, Note
from sim.games.kungfu.scenario_terms import Goal
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import NOBODY, Fate, Rule, Stick


@rare_rule
def pushed_off(battle: Battle, model: Model, by: Model) -> None:
    """The model has Recoiled to the edge. A Protagonist may catch hold of it."""
    loved = among(model, battle.scene.aims.prizes[Goal.LOVED_ONE].person)
    able = (is_protagonist(model) or loved) and not among(model, helpless(battle))
    if able and not _lands_well(battle, model) and _passes(battle, model, Rule.CLIFFHANGING):
        transfix(battle, model)
        battle.now.hanging |= model.bit
        count_use(battle, model, Rule.CLIFFHANGING)
        note(battle, model, Note.CLIFFHANGING)
    else:
        plunge(battle, model, by)


@rare_rule
def plunge(battle: Battle, model: Model, by: Model) -> None:
    drop, unharmed = model.height - 2, _lands_well(battle, model)
    x, y = foot_of_wall(battle, lowest(model.roof), model.x, model.y)
    found, x, y = spot_near(battle, model, x, y, 0)
    if not found:  # a crowd below keeps him where he is
        return
    if among(model, battle.now.hanging):
        set_free(battle, model)
    count_use(battle, model, Rule.FALLING)
    note(battle, model, Note.FALLS)
    place(battle, model, x, y)
    if not among(model, battle.now.in_play):
        set_touching(battle, model, 0)
    log_place(battle, Event.PUSHED, model, x, y)
    if unharmed:
        return
    if is_protagonist(model):
        _protagonist_falls(battle, model, by, drop)
    elif drop == Stick.SHORT:
        if not _passes(battle, model, Rule.FALLING):
            knock_down(battle, model)
    else:
        lives = drop == Stick.MEDIUM and _passes(battle, model, Rule.FALLING)
        fall(battle, model, Fate.KNOCKED_OUT if lives else Fate.KILLED, by.id)


@rule
def _protagonist_falls(battle: Battle, model: Model, by: Model, drop: int) -> None:
    knock_down(battle, model)
    if drop >= Stick.MEDIUM:
        limp(battle, model)
    if drop == Stick.LONG:
        wound(battle, model, by.id)


@rare_rule
def land_from_jump(battle: Battle, model: Model, drop: int) -> None:
    """After jumping down further than is safe."""
    passed = _passes(battle, model, Rule.JUMPING_DOWN)
    if drop == Stick.LONG and not passed and not is_protagonist(model):
        fall(battle, model, Fate.KILLED, NOBODY)
    elif not passed or (drop == Stick.LONG and not is_protagonist(model)):
        knock_down(battle, model)
        if drop == Stick.LONG:
            limp(battle, model)


@rule
def _lands_well(battle: Battle, model: Model) -> bool:
    feet_first = model.height - 2 == Stick.SHORT and movement_hooks.is_nimble(battle, model)
    return feet_first or movement_hooks.flies(battle, model)


@rule
def _passes(battle: Battle, model: Model, reason: int) -> bool:
    return q_test(battle, model, reason, 1, movement_hooks.footing_bonus(battle, model)) > 0
