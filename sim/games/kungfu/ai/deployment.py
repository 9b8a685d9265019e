"""Where to start: together, behind scenery, guns with a view and fighters out of sight."""

from sim.engine.bases import nearest
from sim.engine.bitsets import count, members
from sim.engine.dice import any_of, between
from sim.engine.jit import rule
from sim.engine.plane import distance
from sim.engine.scenery import closest
from sim.games.kungfu.ai.moves import behind
from sim.games.kungfu.board.choices import whim
from sim.games.kungfu.board.sight import visible_from
from sim.games.kungfu.board.status import enemies, friends, is_protagonist, raised, ready_guns
from sim.games.kungfu.referee.deployment import may_deploy_at
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import FIREARMS, NOBODY

_SPREAD_CM = 18.0  # how far from a friend a spot is looked for
_SEEN_CM = 12.0  # being seen, or seeing, counts for as much as being this far out of place


@rule
def next_to_deploy(battle: Battle, left: int) -> int:
    """The cheapest first, and the Protagonist last, when most is known."""
    best, lowest_rank = NOBODY, 1 << 62
    for i in members(left):
        model = battle.models[i]
        rank = model.points + (1 << 30 if is_protagonist(model) else 0)
        if rank < lowest_rank:
            best, lowest_rank = i, rank
    return best


@rule
def spot_for(battle: Battle, model: Model) -> tuple[bool, float, float]:
    """The best of a few legal spots, and whether any was found."""
    wanted = battle.sides[model.side].policy.deployment_spots
    best_x, best_y, best_score, found = 0.0, 0.0, -1e9, 0
    for attempt in range(8 * wanted):
        x, y = _candidate(battle, model, attempt >= 4 * wanted)
        if may_deploy_at(battle, model, x, y):
            score = _score(battle, model, x, y)
            if score > best_score:
                best_x, best_y, best_score = x, y, score
            found += 1
            if found == wanted:
                break
    return found > 0, best_x, best_y


@rule
def _candidate(battle: Battle, model: Model, anywhere: bool) -> tuple[float, float]:
    dice, stream, table = battle.dice, whim(model), battle.rules.table_cm
    if anywhere or friends(battle, model) == 0:
        x, y = between(dice, stream, 0.0, table), between(dice, stream, 0.0, table)
    else:
        friend = battle.models[any_of(dice, stream, friends(battle, model))]
        x = friend.x + between(dice, stream, -_SPREAD_CM, _SPREAD_CM)
        y = friend.y + between(dice, stream, -_SPREAD_CM, _SPREAD_CM)
    piece = closest(battle.scenery, raised(battle), x, y)
    if piece < 0:
        return x, y
    threat_x, threat_y = table * 0.5, table * 0.5
    if enemies(battle, model):
        threat = battle.models[nearest(battle.bases, enemies(battle, model), x, y)]
        threat_x, threat_y = threat.x, threat.y
    return behind(battle, battle.scenery.pieces[piece], x, y, threat_x, threat_y)


@rule
def _score(battle: Battle, model: Model, x: float, y: float) -> float:
    if enemies(battle, model) == 0:
        return 0.0
    foe = battle.models[nearest(battle.bases, enemies(battle, model), x, y)]
    away = distance(x, y, foe.x, foe.y)
    seen = count(visible_from(battle, enemies(battle, model), x, y))
    if ready_guns(model) & FIREARMS:
        off_range = abs(away - battle.sides[model.side].policy.gun_range_cm)
        return (_SEEN_CM if seen else 0.0) - 0.5 * off_range
    return -away - _SEEN_CM * min(seen, 3) * 0.5
