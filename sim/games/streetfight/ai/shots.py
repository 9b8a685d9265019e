"""Whom to fire at, with what, and whether to aim first."""

from typing import NamedTuple

from sim.engine.bitsets import count, lowest, members
from sim.engine.branches import pick
from sim.engine.jit import rare_rule, rule
from sim.games.streetfight.ai.notes import burst_of, eye_of
from sim.games.streetfight.ai.odds import policy_of, stake, tabled
from sim.games.streetfight.ai.whims import whim
from sim.games.streetfight.board.sight import Exposure, cover_from, exposure_of, range_to
from sim.games.streetfight.board.status import (
    among,
    forbidden,
    has,
    loaded,
    opponents,
    side_of,
    unhindered,
)
from sim.games.streetfight.numbers import Policy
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
_KEEPING_A_RIFLE, _A_JAMMED_RIFLE = 0.1, 0.35  # a pistol shot's share, as it costs the rifle
_KEEPING_A_KNIFE = 0.3
_GOOD_ENOUGH = 0.6  # of the first target's worth, for a second one


@rule
def holds_of(battle: Battle, firer: Character) -> int:
    """The set of ways in which he could fire, each being 4 times its Grip plus its gun."""
    found, notes = 0, firer.notes
    if firer.carried == 1 and not has(firer, Skill.KNIFEMAN) and not notes.either_grip:
        return 1 << 4 * notes.grip if firing.can_shoot(firer) else 0
    for gun in members(loaded(firer)):
        for grip in range(Grip.TWO_PISTOLS + (1 if gun else 0)):
            found |= 1 << 4 * grip + gun if firing.may_hold(battle, firer, grip, gun) else 0
    if firer.skills and firing.may_hold(battle, firer, Grip.THROWN, 0):
        found |= 1 << 4 * Grip.THROWN
    return found


class Prize(NamedTuple):
    """What hits on one target are worth."""

    stake: float
    harm: float  # of each hit
    pinning: float  # of any hit at all, in the turns that it costs him
    risk: float  # of each hit, to friends


@rule
def _pinning(battle: Battle, policy: Policy, target: Character) -> float:
    worth = policy.pinning + policy.spoiling_aim * (battle.aiming >> target.id & 1)
    worth = worth * target.notes.power + policy.interrupt_share * target.notes.menace
    return 0.0 if among(target, battle.must_recover | battle.knocked_out) else worth


@rule
def prize_of(battle: Battle, firer: Character, target: Character, seen: Exposure) -> Prize:
    policy, odds, risk = policy_of(battle, firer), battle.book.odds, 0.0
    ducked = 1 if among(target, battle.ducked) else 0
    if seen.bystander != NOBODY and battle.characters[seen.bystander].side == firer.side:
        risk = count(seen.shielded) / 6
    if target.contacts and opponents(battle, target):
        risk = 0.5
    pinning = _pinning(battle, policy, target)
    if has(target, Skill.NERVES_OF_STEEL) and seen.cover != Cover.NONE:
        pinning *= 0.0 if ducked else 0.4
    harm = odds.harm[2 * seen.cover + ducked] * target.notes.softness * (1.0 - risk)
    cost = policy.friendly_fire * risk * odds.harm[0]
    return Prize(stake(battle, policy, target), harm, pinning, cost)


@rule
def worth_of(prize: Prize, hits: float) -> float:
    """Harm and pinning are both `diminished`, over one divisor for speed."""
    harming, pinning = 1.0 + 0.5 * hits * prize.harm, 1.0 + 0.6 * hits
    worth = (prize.stake * prize.harm * pinning + prize.pinning * harming) / (harming * pinning)
    return hits * (worth - prize.risk)


@rule
def worth_of_hits(
    battle: Battle, firer: Character, target: Character, seen: Exposure, hits: float
) -> float:
    return worth_of(prize_of(battle, firer, target, seen), hits)


class Hold(NamedTuple):
    """One way of firing, against any target."""

    grip: int
    gun: int
    knack: int
    aiming: int
    volume: float
    burst: float
    share: float  # of a shot's worth, if it costs him his rifle
    cost: float  # of losing his knife


@rule
def _hold(battle: Battle, firer: Character, way: int, moved: bool) -> Hold:
    grip, gun, notes = way >> 2, way & 3, firer.notes
    knack = firing.own_dice(battle, False, firer, grip, firing.firing_arm(firer))
    knack += firing.moving_dice(battle, False, firer, grip) if moved else 0
    aiming, eye = 0 if moved else firing.aiming_dice(battle, grip), eye_of(battle, firer)
    if grip == Grip.THROWN:
        return Hold(grip, gun, knack, aiming, eye, 0.0, 1.0, _KEEPING_A_KNIFE * notes.brawn)
    guns = loaded(firer) & ~firer.long_guns if grip == Grip.TWO_PISTOLS else 1 << gun
    rifle, share = firing.usable_guns(firer) & firer.long_guns & ~guns, 1.0
    if rifle:
        share = _A_JAMMED_RIFLE if rifle & firer.jammed else _KEEPING_A_RIFLE
    burst = burst_of(battle, firer, guns) if notes.burst else 0.0
    return Hold(grip, gun, knack, aiming, eye * count(guns), burst, share, 0.0)


@rule
def _chart_dice(battle: Battle, firer: Character, target: Character, grip: int) -> int:
    return firing.chart_dice(battle, grip, range_to(battle, firer, target))


@rule
def _net(battle: Battle, prize: Prize, hold: Hold, dice: int, stoppage: float) -> float:
    """One shot, less the chance of having to reload."""
    odds, dice = battle.book.odds, tabled(dice)
    worth = worth_of(prize, odds.hits[dice] * hold.volume + hold.burst)
    return worth * hold.share - hold.cost - odds.dry[dice] * stoppage


@rule
def aim_share(battle: Battle, firer: Character) -> float:
    """What an aimed shot next turn is worth, beside the same shot now."""
    if forbidden(battle, firer, Mechanic.AIMING):
        return 0.0
    policy, side = policy_of(battle, firer), side_of(battle, firer)
    spare_card = side.hand | side.demons and card_for(battle, firer, -1, True) >= 0
    return policy.aim_share_with_a_card if spare_card else policy.aim_share


@rule
def weigh_shots(
    battle: Battle, firer: Character, order: Order, targets: int, moved: bool, patience: float
) -> tuple[float, bool]:
    """Put the best in the order. Its worth or NO_SHOT, and whether he should aim first."""
    best, aims = NO_SHOT, False
    for way in members(holds_of(battle, firer) if targets else 0):
        hold, left = _hold(battle, firer, way, moved), targets
        while left:
            i = _likeliest(battle, firer, hold, left, patience) if left & left - 1 else lowest(left)
            target = battle.characters[i]
            if _chart_dice(battle, firer, target, hold.grip) == OUT_OF_RANGE:
                break
            seen = exposure_of(battle, firer, target)
            now, later = _weigh(battle, firer, target, seen, hold, patience)
            if policy_of(battle, firer).random:
                now = whim(battle, firer, 1000) / 1000
            if max(now, later) > best:
                best, aims = max(now, later), later > now
                order.target, order.grip, order.gun = i, hold.grip, hold.gun
            left &= 0 if seen.bystander == NOBODY and not target.contacts else ~target.bit
    return best, aims


@rule
def _likeliest(battle: Battle, firer: Character, hold: Hold, targets: int, patience: float) -> int:
    """The best target, bystanders apart. He is out of range only if all are."""
    policy, odds, chosen, best = policy_of(battle, firer), battle.book.odds, NOBODY, -2.0
    if policy.random:
        return _any_in_range(battle, firer, hold.grip, targets)
    for i in members(targets):
        target = battle.characters[i]
        chart = _chart_dice(battle, firer, target, hold.grip)
        cover = cover_from(battle, target, firer)
        dice = chart + hold.knack + hold.aiming * (firer.aim == i)
        dice += firing.target_dice(battle, False, firer, target, cover != Cover.NONE)
        hits = max(odds.hits[tabled(dice)], patience * (dice + hold.aiming) * (1 / 6))
        harm = odds.harm[2 * cover + (battle.ducked >> i & 1)] * target.notes.softness
        worth = stake(battle, policy, target) * harm + _pinning(battle, policy, target)
        worth *= hits * hold.volume + hold.burst
        worth = pick(chart == OUT_OF_RANGE, -1.0, worth)
        chosen, best = pick(worth > best, i, chosen), max(worth, best)
    return chosen


@rare_rule
def _any_in_range(battle: Battle, firer: Character, grip: int, targets: int) -> int:
    chosen, best = NOBODY, -2
    for i in members(targets):
        worth = whim(battle, firer, 1000)
        if _chart_dice(battle, firer, battle.characters[i], grip) == OUT_OF_RANGE:
            worth = -1
        chosen, best = i if worth > best else chosen, max(worth, best)
    return chosen


@rule
def _weigh(
    battle: Battle, firer: Character, target: Character, seen: Exposure, hold: Hold, patience: float
) -> tuple[float, float]:
    """The worth of the shot now, and of aiming for it or NO_SHOT."""
    policy, covered = policy_of(battle, firer), seen.cover != Cover.NONE or seen.bystander != NOBODY
    dice = _chart_dice(battle, firer, target, hold.grip) + hold.knack
    dice += firing.target_dice(battle, False, firer, target, covered)
    prize, stoppage = (
        prize_of(battle, firer, target, seen),
        policy.stoppage_cost * firer.notes.power,
    )
    aimed = _net(battle, prize, hold, dice + hold.aiming, stoppage)
    if firer.aim == target.id:
        return aimed, NO_SHOT
    now = _net(battle, prize, hold, dice, stoppage)
    hiding = seen.cover != Cover.NONE and among(target, battle.ducked)
    if hiding or not hold.aiming or not patience or patience * aimed <= now:
        return now, NO_SHOT
    exposed = cover_from(battle, firer, target) == Cover.NONE
    return now, patience * aimed * (policy.aim_in_the_open if exposed else 1.0)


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
    dice = _chart_dice(battle, firer, target, Grip.TWO_PISTOLS)
    if dice == OUT_OF_RANGE:
        return 0.0
    dice += firer.notes.knack + firing.target_dice(battle, False, firer, target, seen.cover > 0)
    return worth_of_hits(battle, firer, target, seen, battle.book.odds.hits[tabled(dice)])
