"""Where to start: together, behind scenery, guns with a view and fighters out of sight."""

from sim.engine.bases import within
from sim.engine.bitsets import count, holds, lowest, members, nth
from sim.engine.dice import any_of, between
from sim.engine.jit import rule
from sim.engine.scenery import overlapping
from sim.games.kungfu.ai.moves import behind
from sim.games.kungfu.board.choices import whim
from sim.games.kungfu.board.placing import has_footing, has_room
from sim.games.kungfu.board.roofs import closest_on_roof, foot_of_wall, seen_over_from
from sim.games.kungfu.board.sight import visible_from
from sim.games.kungfu.board.status import (
    enemies,
    friends,
    is_protagonist,
    raised,
    ready_guns,
    side_of,
)
from sim.games.kungfu.hooks import movement as movement_hooks
from sim.games.kungfu.hooks import powers as hooks
from sim.games.kungfu.referee.deployment import is_off_limits, too_close_to_deploy
from sim.games.kungfu.scenario_terms import Feature
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import FIREARMS, NOBODY, Stick, Terrain

_SPREAD_CM = 20.0  # how far from the middle of the gang scenery is looked for
_PATIENCE = 6  # tries near the gang, before looking anywhere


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
    """Whether a legal spot was found, and where: the first of a few that suits the model."""
    dice, stream, foes = battle.dice, whim(model), enemies(battle, model)
    foe_x, foe_y = _middle(battle, foes)
    pieces = raised(battle)
    if friends(battle, model):
        x, y = _middle(battle, friends(battle, model))
        pieces = overlapping(battle.scenery, pieces, x, y, _SPREAD_CM, _SPREAD_CM)
    fussy = side_of(battle, model).policy.deployment_spots
    # Low scenery covers a gunman without blinding him, and a building hides anyone else.
    aloft, liked = _wants_a_roof(battle, model), battle.terrain[Terrain.BUILDING]
    liked = ~liked if ready_guns(model) & FIREARMS and not aloft else liked
    houses = 0
    if battle.scene.on and ready_guns(model) & FIREARMS:
        houses = battle.scene.pieces[Feature.BUILDINGS]
    liked |= houses  # a window gives cover all round
    found, found_x, found_y = False, 0.0, 0.0
    for attempt in range(4 * _PATIENCE + fussy):
        pieces = raised(battle) if attempt == _PATIENCE or pieces == 0 else pieces
        if pieces == 0 or (found and attempt >= fussy):
            break
        chosen = any_of(
            dice, stream, pieces & liked if pieces & liked and attempt < fussy else pieces
        )
        piece, along = battle.scenery.pieces[chosen], between(dice, stream, -1.0, 1.0)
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
            found, found_x, found_y = True, x, y
            if _suits(battle, model, x, y, seen):
                break
    return found, found_x, found_y


@rule
def _wants_a_roof(battle: Battle, model: Model) -> bool:
    suited = ready_guns(model) & FIREARMS != 0 or movement_hooks.is_nimble(battle, model)
    return (
        suited
        and between(battle.dice, whim(model), 0.0, 1.0) < side_of(battle, model).policy.roof_share
    )


@rule
def _middle(battle: Battle, models: int) -> tuple[float, float]:
    """Roughly where a gang is: between two of its models."""
    if models == 0:
        return battle.rules.table_cm * 0.5, battle.rules.table_cm * 0.5
    one, other = battle.models[lowest(models)], battle.models[nth(models, count(models) // 2)]
    return (one.x + other.x) * 0.5, (one.y + other.y) * 0.5


@rule
def _suits(battle: Battle, model: Model, x: float, y: float, seen: int) -> bool:
    if hooks.has_blasts(battle, 1 - model.side):
        blast = battle.rules.sticks[Stick.MEDIUM]
        if count(within(battle.bases, friends(battle, model), x, y, blast)) > 1:
            return False
    return (seen != 0) == (ready_guns(model) & FIREARMS != 0)


@rule
def wants_to_attack(battle: Battle, side: int) -> bool:
    return battle.sides[side].policy.prefers_to_attack
