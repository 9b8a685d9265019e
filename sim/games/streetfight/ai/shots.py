"""Whom to fire at, with what, and whether to aim first."""

from sim.engine.bitsets import count, members
from sim.engine.jit import rare_rule, rule
from sim.games.streetfight.ai.notes import burst_of, eye_of
from sim.games.streetfight.ai.odds import diminished, policy_of, stake, tabled
from sim.games.streetfight.ai.whims import whim
from sim.games.streetfight.board.sight import Exposure, cover_from, exposure_of, gap
from sim.games.streetfight.board.status import (
    among,
    forbidden,
    has,
    loaded,
    opponents,
    unhindered,
)
from sim.games.streetfight.referee import firing
from sim.games.streetfight.referee.orders import card_for
from sim.games.streetfight.state import Battle, Character, Order
from sim.games.streetfight.terms import (
    NOBODY,
    OUT_OF_RANGE,
    Cover,
    Grip,
    Mechanic,
    Skill,
)

NO_SHOT = -9.0
_KEEPING_A_RIFLE, _A_JAMMED_RIFLE = 0.2, 0.7  # a pistol shot's share, as it costs the rifle
_KEEPING_A_KNIFE = 0.3
_GOOD_ENOUGH = 0.6  # of the first target's worth, for a second one


@rule
def holds_of(battle: Battle, firer: Character) -> int:
    """The set of ways in which he could fire, each being 4 times its Grip plus its gun."""
    found = 0
    for gun in members(loaded(firer)):
        for grip in range(Grip.TWO_PISTOLS + (1 if gun else 0)):
            found |= 1 << 4 * grip + gun if firing.may_hold(battle, firer, grip, gun) else 0
    if firer.skills and firing.may_hold(battle, firer, Grip.THROWN, 0):
        found |= 1 << 4 * Grip.THROWN
    return found


@rule
def worth_of_hits(
    battle: Battle, firer: Character, target: Character, seen: Exposure, hits: float
) -> float:
    """In harm, in the turns that they cost him, and in the risk to friends."""
    policy, odds = policy_of(battle, firer), battle.book.odds
    harm = hits * odds.harm[2 * seen.cover + (1 if among(target, battle.ducked) else 0)]
    worth, risk = stake(battle, policy, target), 0.0
    if seen.bystander != NOBODY and battle.characters[seen.bystander].side == firer.side:
        risk = count(seen.shielded) / 6
    if target.contacts and opponents(battle, target):
        risk = 0.5
    harm = diminished(harm * target.notes.softness * (1.0 - risk))
    total = worth * harm - policy.friendly_fire * risk * hits * odds.harm[0]
    if among(target, battle.must_recover | battle.knocked_out | battle.lost_nerve):
        return total
    gain = policy.pinning * target.notes.power + policy.interrupt_share * target.notes.menace
    if target.aim != NOBODY:
        gain += policy.spoiling_aim * target.notes.power
    if seen.cover != Cover.NONE and has(target, Skill.NERVES_OF_STEEL):
        gain *= 0.0 if among(target, battle.ducked) else 0.4
    return total + gain * hits / (1.0 + 0.6 * hits)


@rule
def _worth(
    battle: Battle, firer: Character, target: Character, seen: Exposure, hold: int, dice: int
) -> float:
    """Of one shot, less the chance of having to reload."""
    odds, grip, gun = battle.book.odds, hold // 4, hold % 4
    guns = loaded(firer) & ~firer.long_guns if grip == Grip.TWO_PISTOLS else 1 << gun
    hits = odds.hits[tabled(dice)] * eye_of(battle, firer) * count(guns)
    if grip == Grip.THROWN:
        return (
            worth_of_hits(battle, firer, target, seen, hits) - _KEEPING_A_KNIFE * firer.notes.brawn
        )
    hits += burst_of(battle, firer, guns) if firer.notes.burst else 0.0
    worth = worth_of_hits(battle, firer, target, seen, hits)
    rifle = firing.usable_guns(firer) & firer.long_guns & ~guns
    if rifle:
        worth *= _A_JAMMED_RIFLE if rifle & firer.jammed else _KEEPING_A_RIFLE
    stoppage = odds.dry[tabled(dice)] * policy_of(battle, firer).stoppage_cost
    return worth - stoppage * firer.notes.power


@rule
def aim_share(battle: Battle, firer: Character) -> float:
    """What an aimed shot next turn is worth, beside the same shot now."""
    if forbidden(battle, firer, Mechanic.AIMING):
        return 0.0
    policy, side = policy_of(battle, firer), battle.sides[firer.side]
    spare_card = side.hand | side.demons and card_for(battle, firer, -1, True) >= 0
    return policy.aim_share_with_a_card if spare_card else policy.aim_share


@rule
def weigh_shots(
    battle: Battle, firer: Character, order: Order, targets: int, moved: bool, patience: float
) -> tuple[float, bool]:
    """Put the best in the order. Its worth or NO_SHOT, and whether he should aim first."""
    best, aims, policy = NO_SHOT, False, policy_of(battle, firer)
    ways, arm = holds_of(battle, firer) if targets else 0, firing.firing_arm(firer)
    for i in members(targets if ways else 0):
        target = battle.characters[i]
        seen, inches = exposure_of(battle, firer, target), gap(firer, target)
        covered = seen.cover != Cover.NONE or seen.bystander != NOBODY
        for_target = firing.target_dice(battle, False, firer, target, covered)
        hiding = seen.cover != Cover.NONE and among(target, battle.ducked)
        share = 0.0 if hiding or firer.aim == i else patience
        if share and cover_from(battle, firer, target.x, target.y) == Cover.NONE:
            share *= policy.aim_in_the_open
        for hold in members(ways):
            grip = hold // 4
            dice = firing.chart_dice(battle, grip, inches)
            if dice == OUT_OF_RANGE:
                continue
            dice += for_target + firing.own_dice(battle, False, firer, grip, arm)
            bonus = firing.aiming_dice(battle, grip)
            if moved:
                dice += firing.moving_dice(battle, False, firer, grip)
            elif firer.aim == i:
                dice += bonus
            now, later = _worth(battle, firer, target, seen, hold, dice), NO_SHOT
            if share and bonus:
                later = share * _worth(battle, firer, target, seen, hold, dice + bonus)
            if policy.random:
                now = whim(battle, firer, 1000) / 1000
            if max(now, later) > best:
                best, aims = max(now, later), later > now
                order.target, order.grip, order.gun = i, grip, hold % 4
    return best, aims


@rule
def choose_shot(battle: Battle, firer: Character, order: Order, targets: int, moved: bool) -> bool:
    """For one who must fire. Whether he can."""
    return weigh_shots(battle, firer, order, targets, moved, 0.0)[0] > NO_SHOT


@rare_rule
def second_target(battle: Battle, firer: Character, first: Character) -> int:
    """For the other pistol of an Ambidextrous Sidewalk Demon, which may be the same man."""
    chosen, best = first.id, _GOOD_ENOUGH * _prospect(battle, firer, first)
    for i in members(firing.targets_among(battle, firer, firer.sees & unhindered(battle), False)):
        worth = _prospect(battle, firer, battle.characters[i])
        if i != first.id and worth > max(best, 0.0):
            chosen, best = i, worth
    return chosen


@rule
def _prospect(battle: Battle, firer: Character, target: Character) -> float:
    seen = exposure_of(battle, firer, target)
    dice = firing.chart_dice(battle, Grip.TWO_PISTOLS, gap(firer, target))
    if dice == OUT_OF_RANGE:
        return 0.0
    dice += firer.notes.knack + firing.target_dice(battle, False, firer, target, seen.cover > 0)
    return worth_of_hits(battle, firer, target, seen, battle.book.odds.hits[tabled(dice)])
