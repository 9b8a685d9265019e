"""What an explosion is worth, beyond what it does to its Target."""

from sim.engine.bitsets import members
from sim.engine.jit import rule
from sim.games.factions.ai.odds import chance
from sim.games.factions.ai.threats import threat_of
from sim.games.factions.board.sight import gap
from sim.games.factions.board.status import policy_of
from sim.games.factions.figures import Arm
from sim.games.factions.referee.attacks import blast_radius
from sim.games.factions.state import Battle, Character
from sim.games.factions.terms import Accuracy, Kind

_HIS_WAY = 0.3  # of misses that land about as far off as he stands


@rule
def explodes(arm: Arm) -> bool:
    return arm.kind == Kind.GRENADE or arm.area > 0.0


@rule
def worth_of_splash(
    battle: Battle, attacker: Character, target: Character, number: int, margin: int
) -> float:
    """Friends are taken to be as soft as the Target."""
    arm, total = attacker.figures.arms[number], 0.0
    radius = blast_radius(battle, arm)
    cost = threat_of(battle, attacker, target, number).harm[Accuracy.MINOR_HIT]
    cost *= policy_of(battle, attacker).friendly_fire
    for i in members(battle.up & ~target.bit):
        other = battle.characters[i]
        apart = gap(other, target)
        closer = chance(battle, attacker, arm.skill, margin + int(abs(radius - apart)))
        if closer == 1.0 and apart > radius:
            continue
        astray = chance(battle, attacker, arm.skill, margin + int(radius + apart)) - closer
        caught = astray * _HIS_WAY * radius / max(apart, radius) + (
            closer if apart <= radius else 0.0
        )
        if other.side == attacker.side:
            total -= caught * cost
        else:
            total += caught * threat_of(battle, attacker, other, number).harm[Accuracy.MINOR_HIT]
    return total
