"""Where to put a character as the fight is set up."""

from sim.engine import bases
from sim.engine.bitsets import lowest
from sim.engine.jit import rule
from sim.engine.plane import NEVER, Ray, distance
from sim.games.streetfight.ai import posts
from sim.games.streetfight.ai.appraisal import menaces, standing
from sim.games.streetfight.ai.odds import policy_of
from sim.games.streetfight.ai.whims import one_of, somewhere
from sim.games.streetfight.board.layout import pieces_over
from sim.games.streetfight.board.sight import seen_from
from sim.games.streetfight.referee.placing import Zone, may_place
from sim.games.streetfight.state import Battle, Character

_COVER = 0.1  # against the enemies who are yet to be placed


@rule
def choose_place(
    battle: Battle, character: Character, zone: Zone, tries: int
) -> tuple[float, float]:
    """The best of a few legal places, behind pieces while any are left to try. Or -1, -1."""
    policy, foes = policy_of(battle, character), menaces(battle, character)
    middle_x, middle_y = (zone.left + zone.right) / 2, (zone.bottom + zone.top) / 2
    half_x, half_y = zone.right - middle_x + 0.5, zone.top - middle_y + 0.5
    pieces = 0 if policy.random else battle.pieces
    pieces = pieces_over(battle, pieces, middle_x, middle_y, half_x, half_y)
    best_x, best_y, best, looks = -1.0, -1.0, -NEVER, 1 if policy.random else policy.placings
    compares = looks > 1
    threat = _threat(battle, foes, middle_x, middle_y)
    for _ in range(tries):
        near = 1 << one_of(battle, character, pieces) if pieces else 0
        x = somewhere(battle, character, zone.left, zone.right)
        if near:
            pieces &= ~near
            x, y = _post(battle, near, threat, x, middle_y)
        else:
            y = somewhere(battle, character, zone.bottom, zone.top)
        inside = (zone.bottom <= y <= zone.top) & (zone.left <= x <= zone.right)
        if not inside or not may_place(battle, character, zone, x, y):
            continue
        if not compares:
            return x, y
        at, sees = Ray(x, y, 0.0, 0.0, 0.0), seen_from(battle, x, y, foes)
        worth = standing(battle, character, at, near, sees)[0] + (_COVER if near else 0.0)
        worth -= policy.approach * distance(x, y, threat[0], threat[1])
        if worth > best:
            best_x, best_y, best = x, y, worth
        looks -= 1
        if not looks:
            break
    return best_x, best_y


@rule
def _threat(battle: Battle, foes: int, x: float, y: float) -> tuple[float, float]:
    """The nearest enemy, or else across the table, where he will be."""
    i, table = bases.nearest(battle.bases, foes, x, y), battle.book.rules.table_inches
    if i < 0:
        return table / 2, table - y
    return battle.characters[i].x, battle.characters[i].y


@rule
def _post(
    battle: Battle,
    near: int,
    threat: tuple[float, float],
    x: float,
    y: float,
) -> tuple[float, float]:
    shape = battle.scenery.pieces[lowest(near)]
    if near & battle.buildings:
        return posts.at_a_corner(
            shape, threat[0], threat[1], 1 if (x > shape.x) == (threat[1] > shape.y) else -1
        )
    return posts.behind(shape, threat[0], threat[1], x, y)
