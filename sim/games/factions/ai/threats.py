"""The worth of an Attack at each margin, worked out when first wanted and then kept.

A margin is all that he adds to his dice, less the difficulty. Nothing here depends on the course of
a fight, so a match is the same whether the tables were filled by it or by those before it.
"""

from sim.engine.bitsets import QUAD, bits, holds, members, quads
from sim.engine.codes import plain
from sim.engine.doubles import Doubles, added_to, greater, lane, pick, spread
from sim.engine.jit import rare_rule, rule
from sim.engine.records import Array
from sim.games.factions.ai.harm import Hits, damage_of, exceeds, harm_anywhere, harm_at, pad
from sim.games.factions.ai.odds import chances_by_extra, either, normals, numbered
from sim.games.factions.board.status import may, policy_of
from sim.games.factions.figures import Arm
from sim.games.factions.numbers import MAX_FURNITURE
from sim.games.factions.referee.attacks import most_hits, near_miss, rounds_for
from sim.games.factions.state import LEAST_MARGIN, MARGINS, Battle, Character, Estimate, Threat
from sim.games.factions.terms import (
    ACCURACIES,
    ARMS,
    EXTRA,
    EXTRAS,
    GRAPPLING,
    MAX_CHARACTERS,
    SPECIAL,
    Accuracy,
    Attribute,
    Cloud,
    Cover,
    Extra,
    Kind,
    Location,
    Skill,
    Special,
    Wound,
)

SHIELD = MAX_FURNITURE  # as a row of `Threat.through`
_BARER = plain(Location.SHOULDER, Location.BICEPS, Location.HAND)
_EVERY_ACCURACY = (1 << ACCURACIES) - 1
_MIDDLING = bits(Accuracy.MINOR_HIT, Accuracy.SOLID_HIT, Accuracy.DIRECT_HIT)  # in the first quad
_MINOR_HIT, _SOLID_HIT = plain(Accuracy.MINOR_HIT, Accuracy.SOLID_HIT)
_FOR_LESS_ARMOR = 1.5  # the Protection that a Called Shot must avoid, to be made elsewhere


@rule
def pairing_of(attacker: Character, target: Character, number: int) -> int:
    """Characters who have the same sheet share their tables."""
    return attacker.tables + number * MAX_CHARACTERS + target.kind


@rare_rule
def forget(battle: Battle, attacker: Character) -> None:
    """When either squad changes."""
    for pairing in range(attacker.tables, attacker.tables + ARMS * MAX_CHARACTERS):
        battle.weighed[pairing] = battle.foreseen[pairing] = 0


@rule
def threat_of(battle: Battle, attacker: Character, target: Character, number: int) -> Threat:
    pairing = pairing_of(attacker, target, number)
    if not battle.weighed[pairing]:
        battle.weighed[pairing] = 1
        _weigh(battle, attacker, target, number, battle.threats[pairing])
    return battle.threats[pairing]


@rule
def _softest(battle: Battle) -> int:
    """The Head, unless a Shoulder or a limb is much barer. No Cover but Total hides those."""
    chosen: int = Location.HEAD
    for location in _BARER:
        if battle.padding[location] + _FOR_LESS_ARMOR < battle.padding[chosen]:
            chosen = location
    return chosen


@rare_rule
def _weigh(
    battle: Battle, attacker: Character, target: Character, number: int, threat: Threat
) -> None:
    arm = attacker.figures.arms[number]
    pad(battle, arm, target)
    threat.screens, threat.location = 0, _softest(battle)
    if arm.kind == Kind.GRENADE:
        threat.harm[Accuracy.MINOR_HIT] = _of_grenade(battle, attacker, arm, target)
        return
    place = threat.location
    for start in quads(_EVERY_ACCURACY):
        hits = Hits(start, False)
        harm, called = harm_anywhere(battle, attacker, arm, target, hits, 0, 0)
        if number == GRAPPLING:
            called = _of_limb_break(battle, attacker, target, hits, threat)
        elif place != Location.HEAD:
            called = harm_at(battle, attacker, arm, target, hits, place, battle.padding[place])
        knocked = harm
        if arm.kind == Kind.HAND_TO_HAND and number != GRAPPLING:
            knocked, _ = harm_anywhere(battle, attacker, arm, target, Hits(start, True), 0, 0)
        for accuracy in range(start, min(start + QUAD, ACCURACIES)):
            threat.harm[accuracy] = lane(harm, accuracy)
            threat.called[accuracy] = lane(called, accuracy)
            threat.knocked[accuracy] = lane(knocked, accuracy)
    threat.unscreened = 1e-9
    for accuracy in members(_MIDDLING):
        threat.unscreened += threat.harm[accuracy]
    # The single shots come last, since the others are made from them.
    for fire in range(arm.fastest, -1, -1):
        threat.known[fire] = 0
        most = most_hits(battle, arm, rounds_for(battle, fire))
        for accuracy in range(ACCURACIES - 1, -1, -1):
            rest = 0.0
            for lower in range(1, min(most, accuracy + 1)):
                rest = either(rest, threat.harm[accuracy - lower])
            threat.called[fire * ACCURACIES + accuracy] = either(threat.called[accuracy], rest)
            threat.harm[fire * ACCURACIES + accuracy] = either(threat.harm[accuracy], rest)


@rule
def _of_grenade(battle: Battle, attacker: Character, arm: Arm, target: Character) -> float:
    hits = Hits(0, False)
    if battle.book.weapons[arm.weapon].cloud != Cloud.GAS:
        return lane(harm_anywhere(battle, attacker, arm, target, hits, 0, 0)[0], _MINOR_HIT)
    harm = harm_at(battle, attacker, arm, target, hits, Location.X_TORSO, 0.0)
    skin = lane(harm, _MINOR_HIT)
    return either(either(skin, skin), skin if target.sheet.damp_cloth else lane(harm, _SOLID_HIT))


@rule
def _of_limb_break(
    battle: Battle, attacker: Character, target: Character, hits: Hits, threat: Threat
) -> Doubles:
    arm, necks = attacker.figures.arms[GRAPPLING], battle.book.rulings.neck_breaks
    threat.location = Location.HEAD if necks else Location.ELBOW
    mean, variance = damage_of(attacker, arm)
    centre, scale = exceeds(battle, target, mean, variance, numbered(hits.start), Skill.TOUGHNESS)
    moderate = (
        battle.book.charts.threshold[Wound.MODERATE] * target.sheet.attributes[Attribute.BODY]
    )
    breaks = normals((centre - float(moderate)) * scale)
    harm = harm_at(battle, attacker, arm, target, hits, threat.location, 0.0)
    return greater(harm, either(harm * 0.5, breaks)) if necks else either(harm, breaks * 0.3)


@rule
def share_through(
    battle: Battle, attacker: Character, target: Character, number: int, row: int
) -> float:
    """Of the harm of a hit, past that row of the furniture or a SHIELD."""
    threat = threat_of(battle, attacker, target, number)
    if not holds(threat.screens, row):
        threat.screens |= 1 << row
        threat.through[row] = _past(battle, attacker, target, number, row) / threat.unscreened
    return threat.through[row]


@rare_rule
def _past(battle: Battle, attacker: Character, target: Character, number: int, row: int) -> float:
    arm, book = attacker.figures.arms[number], battle.book
    grade, screen = int(Cover.MAJOR), book.rulings.shield_protection
    if row != SHIELD:
        grade, screen = book.ground.furniture[row].cover, book.ground.furniture[row].protection
    pad(battle, arm, target)
    hidden = book.charts.covered[grade]
    harm, _ = harm_anywhere(battle, attacker, arm, target, Hits(0, False), hidden, screen)
    return added_to(0.0, pick(_MIDDLING, harm, 0.0))


@rule
def _expected(
    battle: Battle,
    attacker: Character,
    arm: Arm,
    worths: Array[float],
    margin: int,
    fire: int,
    special: int,
) -> Doubles:
    """By Extra Damage Attack. The `worths` are those of the Threat for that Special Attack."""
    charts, row = battle.book.charts, fire * ACCURACIES
    margin += charts.special_to_hit[special]
    before, total = spread(worths[row]), spread(0.0)
    for extra in range(EXTRAS):
        near = margin + near_miss(battle, arm, extra)
        total = pick(
            1 << extra, before * chances_by_extra(battle, attacker, arm.skill, near), total
        )
    for accuracy in range(ACCURACIES):
        worth = before
        for extra in range(EXTRAS):
            worth = pick(1 << extra, worths[row + min(accuracy + extra, ACCURACIES - 1)], worth)
        beyond = margin - charts.accuracy_from[accuracy]
        reached = chances_by_extra(battle, attacker, arm.skill, beyond)
        total, before = total + (worth - before) * reached, worth
    return total


@rare_rule
def _work_out(
    battle: Battle, attacker: Character, number: int, threat: Threat, margin: int, fire: int
) -> None:
    arm, made = (
        attacker.figures.arms[number],
        threat.estimates[fire * MARGINS + margin - LEAST_MARGIN],
    )
    made.worth, made.special, made.extra = -1.0, Special.NONE, Extra.NONE
    made.plain_worth, made.plain_extra = -1.0, Extra.NONE
    always = policy_of(battle, attacker).always_extra
    always = always if may(battle, attacker, EXTRA + always) else 0
    aimed = Special.LIMB_BREAK if number == GRAPPLING else Special.CALLED_SHOT
    calls = arm.kind == Kind.HAND_TO_HAND or battle.book.rulings.called_shots_at_range
    plains = _expected(battle, attacker, arm, threat.harm, margin, fire, Special.NONE)
    calleds = _expected(battle, attacker, arm, threat.called, margin, fire, aimed)
    for extra in range(EXTRAS):
        if not may(battle, attacker, EXTRA + extra) or (always and extra != always):
            continue
        if number != GRAPPLING:
            worth = lane(plains, extra)
            if worth > made.plain_worth:
                made.plain_worth, made.plain_extra = worth, extra
            if worth > made.worth:
                made.worth, made.special, made.extra = worth, Special.NONE, extra
        if calls and may(battle, attacker, SPECIAL + aimed):
            worth = lane(calleds, extra)
            if worth > made.worth:
                made.worth, made.special, made.extra = worth, aimed, extra
    blunt = arm.kind == Kind.HAND_TO_HAND and number != GRAPPLING
    if blunt and may(battle, attacker, SPECIAL + Special.KNOCK_OUT):
        knocks = _expected(battle, attacker, arm, threat.knocked, margin, 0, Special.KNOCK_OUT)
        worth = lane(knocks, 0)
        if worth > made.worth:
            made.worth, made.special, made.extra = worth, Special.KNOCK_OUT, Extra.NONE
    made.worth = max(0.0, made.worth)


@rule
def estimate(
    battle: Battle, attacker: Character, number: int, threat: Threat, margin: int, fire: int
) -> Estimate:
    """Not of a hand grenade."""
    place = max(0, min(margin - LEAST_MARGIN, MARGINS - 1))
    if not holds(threat.known[fire], place):
        threat.known[fire] |= 1 << place
        _work_out(battle, attacker, number, threat, place + LEAST_MARGIN, fire)
    return threat.estimates[fire * MARGINS + place]
