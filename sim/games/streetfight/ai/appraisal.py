"""What a place is worth: the fire that it gives, less the fire that it takes."""

from sim.engine import bases
from sim.engine.bitsets import members
from sim.engine.jit import rule
from sim.engine.plane import Ray, ray_to
from sim.games.streetfight.ai.odds import firepower, harm_of, policy_of, stake, usual_dice
from sim.games.streetfight.board.sight import cover_along, is_ahead, seen_from
from sim.games.streetfight.board.status import among, conscious, enemies, in_play, unhindered
from sim.games.streetfight.state import Battle, Character
from sim.games.streetfight.terms import OUT_OF_RANGE, Cover

_HINDERED = 0.5  # of the threat of an enemy who must first recover or get up
_HIDING = 0.2  # of the worth of firing at one who has ducked back
_CAUTION_FADES = 0.25  # beside the growth of his urge to close


@rule
def menaces(battle: Battle, character: Character) -> int:
    """The enemies who might yet fight."""
    return enemies(battle, character) & conscious(battle) & ~battle.lost_nerve


@rule
def focus_of(battle: Battle, character: Character) -> int:
    """The nearest enemy who matters, by choice one in view, or -1."""
    foes = menaces(battle, character)
    foes = foes & character.sees if foes & character.sees else foes
    foes = foes if foes else enemies(battle, character) & in_play(battle)
    return bases.nearest(battle.bases, foes, character.x, character.y)


@rule
def urge(battle: Battle, character: Character) -> float:
    """What an inch nearer is worth. It grows while nobody is hurt."""
    policy = policy_of(battle, character)
    pull = policy.approach if character.notes.power else 0.0
    return pull * (1.0 + policy.impatience * battle.quiet_rounds)


@rule
def wariness(battle: Battle, character: Character) -> float:
    """The cost of the fire on him. It fades while nobody is hurt."""
    policy = policy_of(battle, character)
    fading = 1.0 + _CAUTION_FADES * policy.impatience * battle.quiet_rounds
    return policy.caution * character.notes.softness / fading


@rule
def standing(
    battle: Battle, character: Character, at: Ray, near: int, sees: int
) -> tuple[float, float]:
    """The worth of the ray's start, and of a shot on arriving there in its direction."""
    policy, offence, danger, arriving = policy_of(battle, character), 0.0, 0.0, 0.0
    for i in members(sees):
        enemy = battle.characters[i]
        ray = ray_to(at.x, at.y, enemy.x, enemy.y)
        back = Ray(enemy.x, enemy.y, -ray.dx, -ray.dy, ray.length)
        theirs = cover_along(battle, enemy.near, back)
        threat = firepower(battle, enemy, ray.length, cover_along(battle, near, ray))
        danger += threat * (1.0 if among(enemy, unhindered(battle)) else _HINDERED)
        worth = stake(battle, policy, enemy) * enemy.notes.softness
        worth *= _HIDING if among(enemy, battle.ducked) & (theirs >= Cover.LIGHT) else 1.0
        offence = max(offence, worth * firepower(battle, character, ray.length, theirs))
        dice = usual_dice(battle, character, ray.length, theirs)
        if is_ahead(ray.dx * at.dx + ray.dy * at.dy) and dice != OUT_OF_RANGE:
            dice += character.notes.on_the_move
            arriving = max(arriving, worth * harm_of(battle, character, dice, theirs))
    return offence - danger * wariness(battle, character), arriving


@rule
def appraise(
    battle: Battle, character: Character, x: float, y: float, near: int
) -> tuple[float, float]:
    """The `standing` of a place that he would move to."""
    way = ray_to(character.x, character.y, x, y)
    sees = seen_from(battle, x, y, menaces(battle, character))
    return standing(battle, character, Ray(x, y, way.dx, way.dy, 1.0), near, sees)
