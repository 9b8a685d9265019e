"""What a hit is worth, from the two character sheets alone."""

import math

from sim.engine.bitsets import holds, members
from sim.engine.jit import rule
from sim.games.factions.ai.odds import chance, either, normal
from sim.games.factions.board.status import policy_of
from sim.games.factions.figures import Arm
from sim.games.factions.referee.armor import is_partial, protection_of
from sim.games.factions.state import Battle, Character
from sim.games.factions.terms import (
    LOCATIONS,
    NOTHING,
    Accuracy,
    Attribute,
    Harm,
    Location,
    Skill,
    Wound,
)

_STUN_AS_PEN, _MOST_BY_WOUNDING, _FLEETING = 3.0, 0.9, 0.8


@rule
def pad(battle: Battle, arm: Arm, target: Character) -> None:
    """Fill `battle.padding` with the average Protection of each Location."""
    for location in range(LOCATIONS):
        battle.padding[location] = 0.0
    for row in members(target.sheet.armor):
        armor = battle.book.armors[row]
        for i in range(armor.length):
            patch = armor.patches[i]
            worth = protection_of(patch, arm) * 0.1 * (patch.most - patch.least + 1)
            for location in members(patch.locations):
                before = battle.padding[location]
                stacks = battle.book.rulings.armor_stacks or (
                    is_partial(patch) and location == Location.HEAD
                )
                battle.padding[location] = before + worth if stacks else max(before, worth)


@rule
def exceeds(
    battle: Battle, target: Character, mean: float, variance: float, accuracy: int, skill: int
) -> tuple[float, float]:
    """The mean of the Damage that he does not Absorb, and one over its standard deviation."""
    times, dots = 0.5 * battle.book.charts.halves[accuracy], target.sheet.dots[skill]
    centre = mean * times - target.figures.bases[skill] - battle.book.odds.average[dots] - 0.5
    return centre, 1.0 / math.sqrt(variance * times * times + battle.book.odds.variance[dots] + 0.1)


@rule
def _of_wounds(
    battle: Battle,
    wounding: float,
    target: Character,
    centre: float,
    scale: float,
    worst: int,
    knocks: int,
) -> float:
    charts, body = battle.book.charts, target.sheet.attributes[Attribute.BODY]
    tough = target.figures.bases[Skill.TOUGHNESS] - max(0, knocks)
    total, before = 0.0, 0.0
    for level in range(Wound.NONE if knocks >= 0 else Wound.LIGHT, worst + 1):
        stands = chance(battle, target, Skill.TOUGHNESS, tough - charts.knock_out[level])
        acts = chance(battle, target, Skill.TOUGHNESS, tough - charts.stun[level])
        pen = _STUN_AS_PEN * (stands - acts) - stands * charts.wound_pen[level]
        worth = 1.0 - stands + min(_MOST_BY_WOUNDING * stands, wounding * pen)
        reached = normal((centre - charts.threshold[level] * body) * scale)
        total += (worth - before) * reached
        before = worth
        if reached < 0.002:
            break
    return total


@rule
def harm_at(
    battle: Battle,
    attacker: Character,
    arm: Arm,
    target: Character,
    accuracy: int,
    location: int,
    protection: float,
    knocks: int,
) -> float:
    policy, worst = policy_of(battle, attacker), battle.book.charts.worst_wound[location]
    mean, variance = damage_of(attacker, arm)
    total = 0.0
    if mean:
        centre, scale = exceeds(
            battle, target, mean - protection, variance, accuracy, Skill.TOUGHNESS
        )
        total = _of_wounds(battle, policy.wounding, target, centre, scale, worst, knocks)
    if location == Location.HEAD and battle.book.options.specific_injuries:
        total += policy.injuring * total * (1.0 - total)
    if arm.weapon == NOTHING or not battle.book.weapons[arm.weapon].daze.length:
        return total
    weapon = battle.book.weapons[arm.weapon]
    irritates = weapon.harm == Harm.CHEMICAL_IRRITANT
    skill = Skill.TOLERANCE if irritates else Skill.TOUGHNESS
    accuracy = accuracy if irritates else min(accuracy, Accuracy.SOLID_HIT)
    daze = weapon.daze.average - (0.0 if weapon.needs_skin else protection)
    centre, scale = exceeds(battle, target, daze, weapon.daze.variance, accuracy, skill)
    dazing = _of_wounds(battle, policy.wounding * _FLEETING, target, centre, scale, worst, knocks)
    if weapon.needs_skin:
        dazing *= normal((mean - protection - 0.5) / math.sqrt(variance + 0.1))
    return either(total, dazing)


@rule
def damage_of(attacker: Character, arm: Arm) -> tuple[float, float]:
    """Its mean and its variance."""
    strength = attacker.figures.strength
    if arm.adds_strength:
        return arm.damage.average + strength.average, arm.damage.variance + strength.variance
    return arm.damage.average, arm.damage.variance


@rule
def harm_anywhere(
    battle: Battle,
    attacker: Character,
    arm: Arm,
    target: Character,
    accuracy: int,
    hidden: int,
    screen: int,
    knocks: int,
) -> float:
    """At a rolled Location. `battle.padding` must be his."""
    total, harm, last = 0.0, 0.0, -1.0
    for location in range(LOCATIONS):
        likelihood = battle.book.odds.located[accuracy * LOCATIONS + location]
        if likelihood:
            protection = battle.padding[location] + (screen if holds(hidden, location) else 0)
            alike = protection + 1000.0 * battle.book.charts.worst_wound[location]
            if alike != last or location == Location.HEAD:
                harm = harm_at(
                    battle, attacker, arm, target, accuracy, location, protection, knocks
                )
            total, last = total + likelihood * harm, alike
    return total
