"""Choosing how to make an Attack that he is ready for."""

from sim.engine.bitsets import holds, members
from sim.engine.jit import rare_rule, rule
from sim.games.factions.ai.appraisal import margin_of
from sim.games.factions.ai.melee import best_maneuver, best_trick
from sim.games.factions.ai.odds import chance, usual_roll
from sim.games.factions.ai.outlooks import after_more_aim, outlook
from sim.games.factions.ai.threats import SHIELD, estimate, share_through, threat_of
from sim.games.factions.board.sight import gap, sight_of
from sim.games.factions.board.status import among, friends, may, policy_of, slot_of
from sim.games.factions.figures import Arm
from sim.games.factions.referee.attacks import aim_on, lowness, poise, range_band, rounds_for
from sim.games.factions.referee.orders import hidden_from, may_ignore_cover
from sim.games.factions.referee.scores import score
from sim.games.factions.state import Battle, Character, Order
from sim.games.factions.terms import (
    FIRE,
    GRAPPLING,
    NOTHING,
    Accuracy,
    Action,
    Area,
    Extra,
    Fire,
    Kind,
    Skill,
    Special,
)


@rule
def plain_order(order: Order, action: int, target: int, number: int) -> None:
    order.action, order.target, order.arm = action, target, number
    order.special, order.extra, order.fire = Special.NONE, Extra.NONE, Fire.SINGLE
    order.location, order.ignores_cover, order.steps = NOTHING, False, False


@rule
def choose_blow(
    battle: Battle, attacker: Character, target: Character, number: int, bonus: int, order: Order
) -> float:
    """In hand to hand. Gives its worth, which is 0 if no Grapple Maneuver is open to him."""
    margin = margin_of(battle, attacker, target, number) + bonus
    threat = threat_of(battle, attacker, target, number)
    best = estimate(battle, attacker, number, threat, margin, Fire.SINGLE)
    plain_order(order, Action.ATTACK, target.id, number)
    order.special, order.extra = best.special, best.extra
    order.location = threat.location
    if number == GRAPPLING:
        worth, special = best_maneuver(battle, attacker, target, margin)
    else:
        worth, special = best_trick(battle, attacker, target, number, margin)
    if worth <= best.worth:
        return best.worth
    order.special, order.extra = (
        special,
        best.plain_extra if special == Special.CHARGE else Extra.NONE,
    )
    return worth


@rule
def choose_shot(
    battle: Battle, attacker: Character, target: Character, number: int, margin: int, order: Order
) -> float:
    """At range, or else he aims. Gives its worth."""
    arm = attacker.figures.arms[number]
    plain_order(order, Action.ATTACK, target.id, number)
    foreseen = outlook(battle, attacker, target, number, margin)
    now, aimed, aim = foreseen.now, foreseen.aimed, aim_on(attacker, target, number)
    best = now if arm.kind == Kind.GRENADE else _best_fire(battle, attacker, target, margin, order)
    if arm.fastest == Fire.SPRAY and not arm.area:
        best = _or_area_spray(battle, attacker, target, best, order)
    if aim:
        aimed = after_more_aim(battle, attacker, target, number, margin, aim)
    if aimed > max(best, now):
        order.action = Action.AIM
    return max(best, now, aimed)


@rule
def _share_kept(battle: Battle, attacker: Character, arm: Arm, fire: int) -> float:
    """Of its worth, for the rounds that it uses beyond the first."""
    if fire == Fire.SINGLE:
        return 1.0
    waste = policy_of(battle, attacker).round_cost * max(1, arm.reload) / arm.rounds
    return max(0.0, 1.0 - waste * (rounds_for(battle, fire) - 1))


@rule
def _best_fire(
    battle: Battle, attacker: Character, target: Character, margin: int, order: Order
) -> float:
    number, sight = order.arm, sight_of(battle, attacker, target)
    arm, loaded = attacker.figures.arms[number], attacker.loaded[slot_of(number)]
    threat = threat_of(battle, attacker, target, number)
    order.location = threat.location
    seen = not holds(hidden_from(battle, attacker, target), order.location)
    through = 0.0
    if sight.cover and may_ignore_cover(battle, attacker, target, number):
        notice = (
            score(battle, attacker, Skill.NOTICE) - battle.book.charts.cover_notice[sight.cover]
        )
        through = chance(battle, attacker, Skill.NOTICE, notice)
        if sight.piece != NOTHING or target.figures.shield != NOTHING:
            row = SHIELD if sight.piece == NOTHING else battle.furniture[sight.piece]
            through *= share_through(battle, attacker, target, number, row)
    bare, best = margin - battle.book.charts.cover_to_hit[sight.cover], -1.0
    for fire in range(arm.fastest + 1 if loaded > 2 else 1):
        if not may(battle, attacker, FIRE + fire):
            continue
        kept = _share_kept(battle, attacker, arm, fire)
        around = estimate(battle, attacker, number, threat, margin, fire)
        if kept * (around.worth if seen else around.plain_worth) > best:
            best = kept * (around.worth if seen else around.plain_worth)
            order.fire, order.ignores_cover = fire, False
            order.special = around.special if seen else Special.NONE
            order.extra = around.extra if seen else around.plain_extra
        if through * kept > best:
            blind = estimate(battle, attacker, number, threat, bare, fire)
            if through * kept * blind.plain_worth > best:
                best, order.fire, order.ignores_cover = (
                    through * kept * blind.plain_worth,
                    fire,
                    True,
                )
                order.special, order.extra = Special.NONE, blind.plain_extra
    return best


@rule
def _or_area_spray(
    battle: Battle, attacker: Character, target: Character, best: float, order: Order
) -> float:
    """One Action of it, over a Room's width, if others are that near to the Target."""
    crowd, width = 0, battle.book.charts.area_width[Area.ROOM]
    for i in members(battle.up & ~attacker.bit):
        crowd |= 1 << i if gap(battle.characters[i], target) <= 0.5 * width else 0
    enough = attacker.loaded[order.arm] >= battle.book.rules.spray_rounds
    if crowd == target.bit or not enough or not may(battle, attacker, FIRE + Fire.AREA_SPRAY):
        return best
    worth = _of_area_spray(battle, attacker, target, order.arm, crowd)
    if worth > best:
        plain_order(order, Action.ATTACK, target.id, order.arm)
        order.fire, order.area, order.actions = Fire.AREA_SPRAY, Area.ROOM, 1
    return max(best, worth)


@rare_rule
def _of_area_spray(
    battle: Battle, attacker: Character, target: Character, number: int, crowd: int
) -> float:
    arm, charts, policy = (
        attacker.figures.arms[number],
        battle.book.charts,
        policy_of(battle, attacker),
    )
    successes = poise(battle, attacker, target, number) + usual_roll(battle, attacker, arm.skill)
    successes += (
        charts.range_to_hit[range_band(arm, gap(attacker, target))]
        - charts.area_difficulty[Area.ROOM]
    )
    harm, total = threat_of(battle, attacker, target, number).harm, 0.0
    each = (
        0.2 * harm[Accuracy.NICK] + 0.5 * harm[Accuracy.MINOR_HIT] + 0.3 * harm[Accuracy.SOLID_HIT]
    )
    for i in members(crowd):
        other = battle.characters[i]
        hits = 0.1 * max(0.0, successes + lowness(battle, other)) * each
        worth = hits / (1.0 + 0.6 * hits)
        if among(other, friends(battle, attacker)):
            total -= policy.friendly_fire * worth
        elif sight_of(battle, attacker, other).piece == NOTHING:
            total += worth
        else:
            row = battle.furniture[sight_of(battle, attacker, other).piece]
            total += 0.7 * worth * share_through(battle, attacker, other, number, row)
    return total * max(
        0.0, 1.0 - policy.round_cost * arm.reload * battle.book.rules.spray_rounds / arm.rounds
    )
