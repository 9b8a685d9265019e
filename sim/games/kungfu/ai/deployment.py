"""Whether to attack, and where to start: behind scenery, near friends or near an enemy."""

from sim.engine.bases import nearest, within
from sim.engine.bitsets import count, holds, lowest, members, nth, only_if
from sim.engine.dice import any_of, between
from sim.engine.jit import rule
from sim.engine.plane import NEVER, distance, ray_to
from sim.engine.scenery import crossed, in_reach, overlapping
from sim.games.kungfu.ai.moves import behind
from sim.games.kungfu.board.choices import whim
from sim.games.kungfu.board.odds import habits_of
from sim.games.kungfu.board.placing import has_footing, has_room, pieces_beside
from sim.games.kungfu.board.roofs import closest_on_roof, foot_of_wall, seen_over_from
from sim.games.kungfu.board.sight import visible_from
from sim.games.kungfu.board.status import (
    enemies,
    friends,
    is_protagonist,
    raised,
    ready_guns,
)
from sim.games.kungfu.hooks import movement as movement_hooks
from sim.games.kungfu.hooks import powers as hooks
from sim.games.kungfu.referee.deployment import is_off_limits, too_close_to_deploy
from sim.games.kungfu.scenario_terms import Feature, Plot
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import FIREARMS, NOBODY, Stick, Terrain

_MOST_SEEN = 4
_STRIDE_CM = 30.0  # the unit of the weight for distance
_PATIENCE = 6  # tries near the chosen place, before looking anywhere


@rule
def next_to_deploy(battle: Battle, left: int) -> int:
    """The cheapest first, and the Protagonist last, when most is known."""
    best, lowest_rank = NOBODY, 1 << 62
    for i in members(left):
        model = battle.models[i]
        rank = model.points + (1 << 30 if is_protagonist(model) else 0)
        best, lowest_rank = (i, rank) if rank < lowest_rank else (best, lowest_rank)
    return best


@rule
def spot_for(battle: Battle, model: Model) -> tuple[bool, float, float]:
    """Whether a legal spot was found, and where: the best of a few."""
    dice, stream, foes = battle.dice, whim(model), enemies(battle, model)
    habits, pieces = habits_of(battle, model), raised(battle)
    foe_x, foe_y = _middle(battle, foes)
    if foes and between(dice, stream, 0.0, 1.0) < habits.forward_share:
        foe = battle.models[any_of(dice, stream, foes)]
        foe_x, foe_y = foe.x, foe.y
        pieces = in_reach(battle.scenery, pieces, foe.x, foe.y, habits.forward_cm)
    elif friends(battle, model):
        x, y = _middle(battle, friends(battle, model))
        pieces = overlapping(battle.scenery, pieces, x, y, habits.spread_cm, habits.spread_cm)
    # Low scenery covers a gunman without blinding him, and a building hides him.
    fussy, aloft = habits.spots, _wants_a_roof(battle, model)
    hidden = aloft or between(dice, stream, 0.0, 1.0) < habits.hidden_share
    liked = battle.terrain[Terrain.BUILDING] if hidden else ~battle.terrain[Terrain.BUILDING]
    houses = 0
    if battle.scene.on and ready_guns(model) & FIREARMS:
        houses = battle.scene.pieces[Feature.BUILDINGS]
    liked |= houses  # a window gives cover all round
    found, found_x, found_y, best = False, 0.0, 0.0, -NEVER
    for attempt in range(4 * _PATIENCE + fussy):
        pieces = raised(battle) if attempt == _PATIENCE or pieces == 0 else pieces
        if pieces == 0 or (found and attempt >= fussy):
            break
        chosen = any_of(
            dice, stream, pieces & liked if pieces & liked and attempt < fussy else pieces
        )
        piece, along = battle.scenery.pieces[chosen], between(dice, stream, -1.0, 1.0)
        if between(dice, stream, 0.0, 1.0) < habits.corner_share:  # one move takes him round it
            along = 1.0 if along > 0.0 else -1.0
        x, y, overlooks = piece.x + along * piece.half_x, piece.y + along * piece.half_y, 0
        if holds(houses, chosen):
            x, y = foot_of_wall(battle, chosen, x + foe_x - piece.x, y + foe_y - piece.y)
            x, y = closest_on_roof(battle, chosen, x, y)
            overlooks = 1 << chosen
        elif aloft and holds(battle.terrain[Terrain.BUILDING], chosen):
            x, y = closest_on_roof(battle, chosen, x, y)
            overlooks = seen_over_from(chosen)
        else:
            x, y = behind(battle, piece, x, y, foe_x, foe_y)
        if not (has_footing(battle, model, x, y) if overlooks else has_room(battle, model, x, y)):
            continue
        seen = visible_from(battle, foes, x, y, overlooks)
        if not (
            too_close_to_deploy(battle, foes, seen, x, y) or is_off_limits(battle, model, x, y)
        ):
            merit = _merit(battle, model, x, y, seen)
            if merit > best:
                found, found_x, found_y, best = True, x, y, merit
    return found, found_x, found_y


@rule
def _wants_a_roof(battle: Battle, model: Model) -> bool:
    suited = ready_guns(model) & FIREARMS != 0 or movement_hooks.is_nimble(battle, model)
    return (
        suited and between(battle.dice, whim(model), 0.0, 1.0) < habits_of(battle, model).roof_share
    )


@rule
def _middle(battle: Battle, models: int) -> tuple[float, float]:
    """Roughly where a gang is: between two of its models."""
    if models == 0:
        return battle.rules.table_cm * 0.5, battle.rules.table_cm * 0.5
    one, other = battle.models[lowest(models)], battle.models[nth(models, count(models) // 2)]
    return (one.x + other.x) * 0.5, (one.y + other.y) * 0.5


@rule
def _merit(battle: Battle, model: Model, x: float, y: float, seen: int) -> float:
    habits, foes = habits_of(battle, model), enemies(battle, model)
    merit = habits.view_of_anyone if seen else 0.0
    merit += habits.view_of_each_brawler * min(count(seen & ~battle.now.gunmen), _MOST_SEEN)
    guns = only_if(not movement_hooks.hides_by_scenery(battle, model), seen & battle.now.gunmen)
    merit += habits.view_of_each_gunman * min(count(guns), _MOST_SEEN)
    if seen:
        foe = battle.models[nearest(battle.bases, seen, x, y)]
        between_them = crossed(battle.scenery, raised(battle), ray_to(x, y, foe.x, foe.y), 0.0)
        merit += habits.own_cover if between_them & pieces_beside(battle, x, y) else 0.0
        merit += habits.enemys_cover if between_them & foe.beside else 0.0
    heroes = foes & battle.now.protagonists
    if heroes:
        foe = battle.models[lowest(heroes)]
        merit += habits.distance_to_a_protagonist * distance(x, y, foe.x, foe.y) / _STRIDE_CM
    middle = battle.rules.table_cm * 0.5
    merit += habits.distance_to_the_middle * max(abs(x - middle), abs(y - middle)) / _STRIDE_CM
    merit += habits.view_of_a_protagonist if seen & battle.now.protagonists else 0.0
    if foes:
        foe = battle.models[nearest(battle.bases, foes, x, y)]
        merit += habits.distance * distance(x, y, foe.x, foe.y) / _STRIDE_CM
    company = count(
        within(battle.bases, friends(battle, model), x, y, battle.rules.sticks[Stick.MEDIUM])
    )
    blasts = hooks.has_blasts(battle, 1 - model.side)
    return merit + company * (habits.company_under_blasts if blasts else habits.company)


@rule
def wants_to_attack(battle: Battle, side: int) -> bool:
    policy, plot = battle.sides[side].policy, battle.scenario.plot
    if plot == Plot.FIGHT:
        return policy.attacks_in_a_fight
    duel = plot == Plot.REVENGE or plot == Plot.CHALLENGE
    return policy.attacks_in_a_duel if duel else policy.attacks_in_other_plots
