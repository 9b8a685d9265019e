"""The Special Attacks and Grapple Maneuvers whose worth depends on how the fight stands."""

from sim.engine.jit import rule
from sim.games.factions.ai.appraisal import danger_from, worth_at
from sim.games.factions.ai.harm import damage_of
from sim.games.factions.ai.odds import chance, normal, usual_roll, usual_successes
from sim.games.factions.ai.threats import threat_of
from sim.games.factions.board.status import among, is_afoot, policy_of
from sim.games.factions.referee.defenses import WITH_A_WEAPON, guards_against, passive_defense
from sim.games.factions.referee.orders import may_try
from sim.games.factions.referee.scores import score
from sim.games.factions.state import Battle, Character
from sim.games.factions.terms import GRAPPLING, NOTHING, Accuracy, Skill, Special

_CONTEST_SPREAD = 4.5  # the standard deviation of the gap between two rolls
_OF_A_FLOORED_GUNMAN = 0.3  # who can still fire
_CHARGE_DIE, _CHOKE_ROUNDS = 3.5, 1.5


@rule
def _edge(battle: Battle, one: Character, other: Character) -> float:
    """In a contest of Strength Feats."""
    skill = Skill.STRENGTH_FEATS
    own = score(battle, one, skill) + usual_roll(battle, one, skill)
    return own - score(battle, other, skill) - usual_roll(battle, other, skill)


@rule
def _of_flooring(battle: Battle, attacker: Character, target: Character) -> float:
    worth = policy_of(battle, attacker).flooring if is_afoot(target) else 0.0
    return worth if among(target, battle.brawlers) else worth * _OF_A_FLOORED_GUNMAN


@rule
def _gain(
    battle: Battle, attacker: Character, target: Character, number: int, margin: int, bonus: int
) -> float:
    """Of a bonus to his next Attack."""
    gain = worth_at(battle, attacker, target, number, margin + bonus)
    return policy_of(battle, attacker).feinting * (
        gain - worth_at(battle, attacker, target, number, margin)
    )


@rule
def _of_trick(
    battle: Battle, attacker: Character, target: Character, number: int, special: int, margin: int
) -> float:
    policy, skill = policy_of(battle, attacker), attacker.figures.arms[number].skill
    tried = margin + battle.book.charts.special_to_hit[special]
    hits = chance(battle, attacker, skill, tried)
    successes = usual_successes(battle, attacker, skill, tried)
    if special == Special.LEG_SWEEP:
        return hits * _of_flooring(battle, attacker, target)
    if special == Special.CHARGE:
        mean = damage_of(attacker, attacker.figures.arms[number])[0]
        return min(
            1.0, worth_at(battle, attacker, target, number, tried) * (1.0 + _CHARGE_DIE / mean)
        )
    if special == Special.DISARM:
        wins = hits * normal((_edge(battle, attacker, target) + successes) / _CONTEST_SPREAD)
        return (
            wins * policy.disarming * danger_from(battle, target, attacker, 0)
            if wins > 0.05
            else 0.0
        )
    if attacker.feinted == target.id:
        return 0.0
    if special == Special.FEINT:
        bonus = min(int(successes), battle.book.rules.most_feint)
    else:
        guards = guards_against(target, attacker, number, special)
        armed = passive_defense(battle, target, attacker, guards)[1]
        bare = passive_defense(battle, target, attacker, guards & ~WITH_A_WEAPON)[1]
        bonus = min(int(_edge(battle, attacker, target) + successes), armed - bare)
    return hits * _gain(battle, attacker, target, number, margin, max(0, bonus))


@rule
def best_trick(
    battle: Battle, attacker: Character, target: Character, number: int, margin: int
) -> tuple[float, int]:
    """With a weapon or a Strike."""
    best, chosen = 0.0, int(Special.NONE)
    for special in range(Special.BEAT_ATTACK, Special.BREAK_GRAPPLE):
        tabled = special == Special.CALLED_SHOT or special == Special.KNOCK_OUT
        if not tabled and may_try(battle, attacker, target, number, special, NOTHING):
            worth = _of_trick(battle, attacker, target, number, special, margin)
            if worth > best:
                best, chosen = worth, special
    return best, chosen


@rule
def _of_maneuver(
    battle: Battle, attacker: Character, target: Character, special: int, margin: int
) -> float:
    policy = policy_of(battle, attacker)
    tried = margin + battle.book.charts.special_to_hit[special]
    hits = chance(battle, attacker, Skill.GRAPPLE, tried - 1)
    successes = usual_successes(battle, attacker, Skill.GRAPPLE, tried)
    bound = attacker.hold + attacker.lock + 2 * attacker.choke + (2 if attacker.gripped else 0)
    if special == Special.BREAK_GRAPPLE:
        worst = 2 * attacker.choke if attacker.choke else max(attacker.lock, attacker.hold, 2)
        return normal(_edge(battle, attacker, target) / _CONTEST_SPREAD) * policy.grappling * worst
    if special == Special.ESCAPE_GRAPPLE:
        return hits * policy.grappling * min(float(bound), successes + 2.0)
    if special == Special.GRIP:
        gain = _gain(battle, attacker, target, GRAPPLING, margin, battle.book.rules.grip)
        return 0.0 if target.gripped else hits * 2.0 * gain
    if special == Special.HOLD:
        return hits * policy.grappling * max(0.0, successes - 2 * target.hold)
    if special == Special.LOCK:
        return hits * policy.grappling * 1.3 * max(0.0, successes - 2 * target.lock)
    if special == Special.CHOKE:
        stamina = target.figures.bases[Skill.FATIGUE] + target.sheet.dots[Skill.FATIGUE]
        return hits * min(
            0.8, _CHOKE_ROUNDS * max(0.0, successes - 2 * target.choke) / (3 * stamina)
        )
    harm = threat_of(battle, attacker, target, GRAPPLING).harm
    if special == Special.THROW:
        return hits * (harm[Accuracy.MINOR_HIT] + _of_flooring(battle, attacker, target))
    solid = battle.book.charts.accuracy_from[Accuracy.SOLID_HIT]
    slams = chance(battle, attacker, Skill.GRAPPLE, tried - solid)
    floors = _of_flooring(battle, attacker, target) - (
        policy.flooring if is_afoot(attacker) else 0.0
    )
    return slams * harm[Accuracy.SOLID_HIT] + hits * floors


@rule
def best_maneuver(
    battle: Battle, attacker: Character, target: Character, margin: int
) -> tuple[float, int]:
    """Other than a Limb Break, which is in the tables."""
    best, chosen = 0.0, int(Special.NONE)
    for special in range(Special.BREAK_GRAPPLE, Special.THROW + 1):
        if may_try(battle, attacker, target, GRAPPLING, special, NOTHING):
            worth = _of_maneuver(battle, attacker, target, special, margin)
            if worth > best:
                best, chosen = worth, special
    return best, chosen
