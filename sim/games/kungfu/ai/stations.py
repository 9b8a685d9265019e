"""Where to deploy in a plot: by the objective, and in cover where there is any."""

from sim.engine.bases import nearest
from sim.engine.dice import any_of, between, direction
from sim.engine.jit import rare_rule, rule
from sim.engine.scenery import in_reach
from sim.games.kungfu.ai import objectives
from sim.games.kungfu.ai.moves import behind
from sim.games.kungfu.board.choices import whim
from sim.games.kungfu.board.placing import has_room
from sim.games.kungfu.board.roofs import foot_of_wall
from sim.games.kungfu.board.status import enemies, is_protagonist, raised, ready_guns, side_of
from sim.games.kungfu.referee.deployment import may_deploy_at
from sim.games.kungfu.scenario_terms import Goal
from sim.games.kungfu.scene import Prize
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import FIREARMS, Stick

_SPOTS = 12


@rare_rule
def station_for(battle: Battle, model: Model) -> tuple[bool, float, float]:
    """Whether a spot was found, and where. Some gunmen keep to their usual places."""
    aims, prize = battle.scene.aims, battle.scene.aims.prizes[Goal.PLOT]
    items = prize.unsearched | prize.safe | aims.property
    if objectives.zeal(battle, model) <= 0.0 or not (items or prize.lying):
        return False, 0.0, 0.0
    gunman = ready_guns(model) & FIREARMS != 0 and not is_protagonist(model)
    share = side_of(battle, model).policy.gunmen_by_objective
    if gunman and between(battle.dice, whim(model), 0.0, 1.0) >= share:
        return False, 0.0, 0.0
    for attempt in range(3 * _SPOTS):
        x, y = (
            _by_an_item(battle, model, items, attempt)
            if items
            else _by_the_object(battle, model, prize, attempt)
        )
        if has_room(battle, model, x, y) and may_deploy_at(battle, model, x, y):
            return True, x, y
    return False, 0.0, 0.0


@rule
def _by_an_item(battle: Battle, model: Model, items: int, attempt: int) -> tuple[float, float]:
    """Touching it at first, and then further and further off."""
    i, (dx, dy) = any_of(battle.dice, whim(model), items), direction(battle.dice, whim(model))
    piece = battle.scenery.pieces[i]
    x, y = foot_of_wall(battle, i, piece.x + dx * 10.0, piece.y + dy * 10.0)
    away = 2 * battle.rules.sticks[Stick.MEDIUM] * max(0.0, attempt / _SPOTS - 1.0)
    return x + dx * away, y + dy * away


@rule
def _by_the_object(battle: Battle, model: Model, prize: Prize, attempt: int) -> tuple[float, float]:
    medium, (dx, dy) = battle.rules.sticks[Stick.MEDIUM], direction(battle.dice, whim(model))
    attacking = model.side == battle.attacker
    cover = in_reach(
        battle.scenery,
        raised(battle),
        prize.x,
        prize.y,
        medium * (2.5 if attacking else 1.0 + attempt / _SPOTS),
    )
    if cover == 0 or attempt >= 2 * _SPOTS:
        away = 2 * medium + 2 * battle.rules.base_cm if attacking else medium
        return prize.x + dx * away, prize.y + dy * away
    piece = battle.scenery.pieces[any_of(battle.dice, whim(model), cover)]
    threat = nearest(battle.bases, enemies(battle, model), piece.x, piece.y)
    x, y = (
        (prize.x, prize.y)
        if attacking or threat < 0
        else (battle.models[threat].x, battle.models[threat].y)
    )
    return behind(battle, piece, piece.x + dx * piece.half_x, piece.y + dy * piece.half_y, x, y)
