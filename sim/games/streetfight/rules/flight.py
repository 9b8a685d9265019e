"""Getting away: out of a fight, or off the table ("Escaping from Combat", "Testing Nerve")."""

from sim.engine import bases
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import Ray, ray_to, with_length
from sim.games.streetfight.ai.fights import room_to_shoot
from sim.games.streetfight.board import paths
from sim.games.streetfight.board.journal import use
from sim.games.streetfight.board.status import conscious, enemies, moves_like_a_plug, opponents
from sim.games.streetfight.rules.movement import FELL, WAYS, bolt, go, throw_to_move
from sim.games.streetfight.rules.wounds import spoil_aim_at, take_out
from sim.games.streetfight.state import Battle, Character
from sim.games.streetfight.terms import Action, Rule


@rule
def _away(battle: Battle, character: Character, inches: float) -> Ray:
    """From the nearest enemy, or else straight ahead."""
    x, y = character.x, character.y
    nearest = bases.nearest(battle.bases, enemies(battle, character) & conscious(battle), x, y)
    if nearest < 0:
        return Ray(x, y, character.facing_x, character.facing_y, inches)
    enemy = battle.characters[nearest]
    return with_length(ray_to(x, y, 2 * x - enemy.x, 2 * y - enemy.y), inches)


@rule
def _go_clear(battle: Battle, character: Character, ray: Ray) -> None:
    """By the nearest way that takes him most of the distance, or else by the longest."""
    best, longest = ray, 0.0
    for attempt in range(WAYS):
        way = paths.swerved(ray, attempt)
        length, _ = paths.course(battle, character, way, False, True)
        if length > longest:
            best, longest = way, length
        if longest >= 0.75 * ray.length:
            break
    go(battle, character, best, longest)
    character.moved = longest > 0.0


@rare_rule
def escape(battle: Battle, character: Character) -> None:
    use(battle, character, Rule.ESCAPE)
    inches = throw_to_move(battle, character, Action.ESCAPE)
    if inches == FELL:
        return
    if moves_like_a_plug(character):
        bolt(battle, character, _away(battle, character, inches))
    else:
        _go_clear(battle, character, _away(battle, character, room_to_shoot(character, inches)))


@rare_rule
def run(battle: Battle, character: Character) -> None:
    """One whose nerve has gone leaves the table if he can reach its edge."""
    inches = throw_to_move(battle, character, Action.RUN)
    if inches == FELL or opponents(battle, character):
        return
    ray = _away(battle, character, inches)
    for attempt in range(WAYS // 2 + 1):
        way = paths.swerved(ray, attempt)
        way = with_length(way, paths.to_the_edge(battle, way))
        if way.length < inches and paths.obstacle(battle, battle.pieces, way)[0] < 0:
            go(battle, character, way, way.length)
            spoil_aim_at(battle, character)
            take_out(battle, character)
            battle.on_table &= ~character.bit
            use(battle, character, Rule.LEFT_THE_TABLE)
            return
    _go_clear(battle, character, ray)
