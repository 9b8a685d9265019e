"""The worth of an Action at each margin, with and without Aim. It is kept as `threats` are."""

from sim.engine.bitsets import holds
from sim.engine.jit import rare_rule, rule
from sim.games.factions.ai.odds import chance
from sim.games.factions.ai.threats import estimate, pairing_of, threat_of
from sim.games.factions.board.status import may, policy_of
from sim.games.factions.referee.attacks import aim_bonus, blast_radius, most_aim
from sim.games.factions.state import LEAST_MARGIN, MARGINS, Battle, Character, Outlook
from sim.games.factions.terms import (
    FIRE,
    TACTIC,
    Accuracy,
    Fire,
    Kind,
    Tactic,
)


@rule
def outlook(
    battle: Battle, attacker: Character, target: Character, number: int, margin: int
) -> Outlook:
    pairing, place = (
        pairing_of(attacker, target, number),
        max(0, min(margin - LEAST_MARGIN, MARGINS - 1)),
    )
    made = battle.outlooks[pairing * MARGINS + place]
    if not holds(battle.foreseen[pairing], place):
        battle.foreseen[pairing] |= 1 << place
        _foresee(battle, attacker, target, number, place + LEAST_MARGIN, made)
    return made


@rare_rule
def _foresee(
    battle: Battle, attacker: Character, target: Character, number: int, margin: int, made: Outlook
) -> None:
    made.now = _at_once(battle, attacker, target, number, margin)
    made.aimed = after_more_aim(battle, attacker, target, number, margin, 0)


@rule
def _at_once(
    battle: Battle, attacker: Character, target: Character, number: int, margin: int
) -> float:
    """To the Target alone, whom a blast may catch even if it misses."""
    arm, worth = attacker.figures.arms[number], 0.0
    threat = threat_of(battle, attacker, target, number)
    if arm.kind != Kind.GRENADE:
        bursts = arm.fastest and may(battle, attacker, FIRE + Fire.BURST)
        fire = Fire.BURST if bursts else Fire.SINGLE
        worth = estimate(battle, attacker, number, threat, margin, fire).worth
        if not arm.area:
            return worth
    near = chance(battle, attacker, arm.skill, margin + int(blast_radius(battle, arm)))
    near -= 0.0 if arm.kind == Kind.GRENADE else chance(battle, attacker, arm.skill, margin)
    return worth + near * threat.harm[Accuracy.MINOR_HIT]


@rule
def after_more_aim(
    battle: Battle, attacker: Character, target: Character, number: int, margin: int, aim: int
) -> float:
    """For each Action, of the best length of it. The margin includes the `aim` that he has."""
    arm, best = attacker.figures.arms[number], 0.0
    if arm.kind == Kind.HAND_TO_HAND or not may(battle, attacker, TACTIC + Tactic.AIMING):
        return 0.0
    cycle = 2 if arm.ready > 1 or arm.rounds == 1 else 1  # Actions to each shot, at most
    margin -= aim_bonus(battle, arm, aim)
    for longer in range(1, most_aim(attacker, arm) - aim + 1):
        worth = _at_once(
            battle, attacker, target, number, margin + aim_bonus(battle, arm, aim + longer)
        )
        best = max(best, worth * cycle / (cycle + longer))
        if best * (cycle + longer + 1) > cycle:
            break
    return best * policy_of(battle, attacker).aiming
