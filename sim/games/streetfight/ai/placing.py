"""Where to put a character as the fight is set up."""

from sim.engine import bases, scenery
from sim.engine.bitsets import holds
from sim.engine.jit import rule
from sim.engine.plane import NEVER, Ray, distance
from sim.games.streetfight.ai import posts
from sim.games.streetfight.ai.odds import policy_of
from sim.games.streetfight.ai.positions import menaces, standing
from sim.games.streetfight.ai.whims import somewhere, whim
from sim.games.streetfight.board.sight import seen_from
from sim.games.streetfight.referee.placing import Zone, may_place
from sim.games.streetfight.state import Battle, Character

_LOOKS = 3  # legal places that he compares
_COVER = 0.1  # against the enemies who are yet to be placed


@rule
def choose_place(
    battle: Battle, character: Character, zone: Zone, tries: int
) -> tuple[float, float]:
    """The best of a few random places, each moved behind the nearest piece. Or -1, -1."""
    policy, foes = policy_of(battle, character), menaces(battle, character)
    best_x, best_y, best, looks = -1.0, -1.0, -NEVER, _LOOKS
    for _ in range(tries):
        x = somewhere(battle, character, zone.left, zone.right)
        y = somewhere(battle, character, zone.bottom, zone.top)
        threat_x, threat_y = _threat(battle, foes, x, y)
        near = 0
        if not policy.random and battle.pieces:
            piece = scenery.closest(battle.scenery, battle.pieces, x, y)
            post_x, post_y = _post(battle, character, piece, threat_x, threat_y, x, y)
            if may_place(battle, character, zone, post_x, post_y):
                x, y, near = post_x, post_y, 1 << piece
        if not near and not may_place(battle, character, zone, x, y):
            continue
        if policy.random:
            return x, y
        at, sees = Ray(x, y, 0.0, 0.0, 0.0), seen_from(battle, x, y, foes) if foes else 0
        offence, danger, _shot = standing(battle, character, at, near, sees)
        worth = offence - danger + (_COVER * policy.caution if near else 0.0)
        worth -= policy.approach * distance(x, y, threat_x, threat_y)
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
    character: Character,
    piece: int,
    threat_x: float,
    threat_y: float,
    x: float,
    y: float,
) -> tuple[float, float]:
    shape = battle.scenery.pieces[piece]
    if holds(battle.buildings, piece):
        return posts.at_a_corner(shape, threat_x, threat_y, 2 * whim(battle, character, 2) - 1)
    return posts.behind(shape, threat_x, threat_y, x, y)
