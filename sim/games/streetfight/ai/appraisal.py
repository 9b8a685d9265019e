"""What a place is worth: the fire that it gives, less the fire that it takes."""

from sim.engine import bases
from sim.engine.bitsets import quads
from sim.engine.doubles import added_to, greater, load, most, pick, spread
from sim.engine.jit import rule
from sim.engine.plane import Ray, ray_to
from sim.games.streetfight.ai.crossfire import each_of, firepowers, harms_of, only, usual_shots
from sim.games.streetfight.ai.odds import policy_of
from sim.games.streetfight.board.sight import AHEAD, seen_from
from sim.games.streetfight.board.status import conscious, enemies, in_play, unhindered
from sim.games.streetfight.board.survey import fan_from
from sim.games.streetfight.state import Battle, Character
from sim.games.streetfight.terms import Cover

_HINDERED = 0.5  # of the threat of an enemy who must first recover or get up
_HIDING = 0.2  # of the worth of firing at one who has ducked back
_LIGHT = float(Cover.LIGHT)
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
    """The worth of the ray's start, and of a shot on arriving there in its direction.

    Those whom he `sees` are all `menaces`.
    """
    policy, columns, firer = policy_of(battle, character), battle.columns, only(character)
    offence, arriving, danger = spread(0.0), spread(0.0), 0.0
    for start in quads(sees):
        fan, they = fan_from(battle, at.x, at.y, near, sees, start), each_of(battle, start)
        threat = firepowers(they, usual_shots(battle, they, fan.length, fan.own), fan.length)
        threat = threat * pick(unhindered(battle) >> start, 1.0, _HINDERED)
        danger = added_to(danger, pick(sees >> start, threat, 0.0))
        worth = pick(battle.knocked_down >> start, policy.knocked_down_share, 1.0)
        worth = worth * (load(columns.power, start) * policy.danger_worth + 1.0)
        hiding = battle.ducked >> start & ~(fan.theirs < _LIGHT)
        worth = worth * load(columns.softness, start) * pick(hiding, _HIDING, 1.0)
        worth = pick(sees >> start, worth, 0.0)
        shots = usual_shots(battle, firer, fan.length, fan.theirs)
        offence = greater(offence, worth * firepowers(firer, shots, fan.length))
        shot = worth * harms_of(firer, shots, character.notes.on_the_move)
        aside = fan.dx * at.dx + fan.dy * at.dy < AHEAD
        arriving = greater(arriving, pick(aside, 0.0, shot))
    return most(offence) - danger * wariness(battle, character), most(arriving)


@rule
def appraise(
    battle: Battle, character: Character, x: float, y: float, near: int
) -> tuple[float, float]:
    """The `standing` of a place that he would move to."""
    way = ray_to(character.x, character.y, x, y)
    sees = seen_from(battle, x, y, menaces(battle, character))
    return standing(battle, character, Ray(x, y, way.dx, way.dy, 1.0), near, sees)
