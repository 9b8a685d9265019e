"""What a hit is worth, from the two character sheets alone, at four Accuracies at once."""

import math
from typing import NamedTuple

from sim.engine.bitsets import QUAD, holds, members
from sim.engine.doubles import Doubles, lesser, load, look_up, pick, root, spread
from sim.engine.jit import rule
from sim.games.factions.ai.odds import chance, chances, either, normal, normals, numbered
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
_EVERY_LANE, _SOLID_HIT = (1 << QUAD) - 1, float(Accuracy.SOLID_HIT)


class Hits(NamedTuple):
    """One of each Accuracy in a quad."""

    start: int
    knocks: bool  # each is a Knock Out, by one more than the least margin of its Accuracy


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
def damage_of(attacker: Character, arm: Arm) -> tuple[float, float]:
    """Its mean and its variance."""
    strength = attacker.figures.strength
    if arm.adds_strength:
        return arm.damage.average + strength.average, arm.damage.variance + strength.variance
    return arm.damage.average, arm.damage.variance


@rule
def exceeds(
    battle: Battle, target: Character, mean: float, variance: float, accuracy: Doubles, skill: int
) -> tuple[Doubles, Doubles]:
    """The mean of the Damage that he does not Absorb, and one over its standard deviation."""
    book, dots = battle.book, target.sheet.dots[skill]
    times = look_up(book.charts.halves, accuracy) * 0.5
    centre = times * mean - float(target.figures.bases[skill]) - book.odds.average[dots] - 0.5
    return centre, spread(1.0) / root(times * variance * times + book.odds.variance[dots] + 0.1)


@rule
def _withstands(battle: Battle, target: Character, hits: Hits, difficulty: int) -> Doubles:
    margin = target.figures.bases[Skill.TOUGHNESS] - difficulty
    if not hits.knocks:
        return spread(chance(battle, target, Skill.TOUGHNESS, margin))
    successes = look_up(battle.book.charts.accuracy_from, numbered(hits.start)) + 1.0
    return chances(battle, target, Skill.TOUGHNESS, spread(float(margin)) - successes)


@rule
def _of_wounds(
    battle: Battle,
    wounding: float,
    target: Character,
    hits: Hits,
    damage: tuple[Doubles, Doubles],
    worst: int,
) -> Doubles:
    charts, body = battle.book.charts, target.sheet.attributes[Attribute.BODY]
    centre, scale = damage
    total, before, likely = spread(0.0), spread(0.0), _EVERY_LANE
    for level in range(Wound.NONE if hits.knocks else Wound.LIGHT, worst + 1):
        stands = _withstands(battle, target, hits, charts.knock_out[level])
        acts = _withstands(battle, target, hits, charts.stun[level])
        pen = (stands - acts) * _STUN_AS_PEN - stands * float(charts.wound_pen[level])
        worth = spread(1.0) - stands + lesser(stands * _MOST_BY_WOUNDING, pen * wounding)
        reached = normals((centre - float(charts.threshold[level] * body)) * scale)
        total, before = pick(likely, total + (worth - before) * reached, total), worth
        likely &= ~(reached < 0.002)
        if not likely:
            break
    return total


@rule
def _wounding(
    battle: Battle,
    attacker: Character,
    arm: Arm,
    target: Character,
    hits: Hits,
    worst: int,
    protection: float,
) -> Doubles:
    """What its lethal Damage is worth."""
    mean, variance = damage_of(attacker, arm)
    if not mean:
        return spread(0.0)
    accuracy = numbered(hits.start)
    damage = exceeds(battle, target, mean - protection, variance, accuracy, Skill.TOUGHNESS)
    return _of_wounds(battle, policy_of(battle, attacker).wounding, target, hits, damage, worst)


@rule
def _with_the_rest(
    battle: Battle,
    attacker: Character,
    arm: Arm,
    target: Character,
    hits: Hits,
    location: int,
    protection: float,
    total: Doubles,
) -> Doubles:
    """The `total` of its `_wounding`, with Specific Injuries and non-lethal Damage."""
    policy, accuracy = policy_of(battle, attacker), numbered(hits.start)
    if location == Location.HEAD and battle.book.options.specific_injuries:
        total = total + total * policy.injuring * (spread(1.0) - total)
    if arm.weapon == NOTHING or not battle.book.weapons[arm.weapon].daze.length:
        return total
    weapon, worst = battle.book.weapons[arm.weapon], battle.book.charts.worst_wound[location]
    irritates = weapon.harm == Harm.CHEMICAL_IRRITANT
    skill = Skill.TOLERANCE if irritates else Skill.TOUGHNESS
    accuracy = accuracy if irritates else lesser(accuracy, _SOLID_HIT)
    daze = weapon.daze.average - (0.0 if weapon.needs_skin else protection)
    damage = exceeds(battle, target, daze, weapon.daze.variance, accuracy, skill)
    dazing = _of_wounds(battle, policy.wounding * _FLEETING, target, hits, damage, worst)
    if weapon.needs_skin:
        mean, variance = damage_of(attacker, arm)
        dazing = dazing * normal((mean - protection - 0.5) / math.sqrt(variance + 0.1))
    return either(total, dazing)


@rule
def harm_at(
    battle: Battle,
    attacker: Character,
    arm: Arm,
    target: Character,
    hits: Hits,
    location: int,
    protection: float,
) -> Doubles:
    worst = battle.book.charts.worst_wound[location]
    total = _wounding(battle, attacker, arm, target, hits, worst, protection)
    return _with_the_rest(battle, attacker, arm, target, hits, location, protection, total)


@rule
def harm_anywhere(
    battle: Battle,
    attacker: Character,
    arm: Arm,
    target: Character,
    hits: Hits,
    hidden: int,
    screen: int,
) -> tuple[Doubles, Doubles]:
    """At a rolled Location, and at the Head, which comes last. `battle.padding` must be his."""
    total, wounding, harm, last = spread(0.0), spread(0.0), spread(0.0), (-1.0, 0)
    for location in range(LOCATIONS):
        likelihood = load(battle.book.odds.located[location].by_accuracy, hits.start)
        if location == Location.HEAD or spread(0.0) < likelihood:
            protection = battle.padding[location] + (screen if holds(hidden, location) else 0)
            worst = battle.book.charts.worst_wound[location]
            unlike, last = (protection, worst) != last, (protection, worst)
            if unlike:
                wounding = _wounding(battle, attacker, arm, target, hits, worst, protection)
            if unlike or location == Location.HEAD:
                harm = _with_the_rest(
                    battle, attacker, arm, target, hits, location, protection, wounding
                )
            total = total + likelihood * harm
    return total, harm
