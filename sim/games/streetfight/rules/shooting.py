"""A shot, from raising the gun to its last hit ("Fire", "Rolling to Hit")."""

from sim.engine.bitsets import holds, lowest
from sim.engine.jit import rule
from sim.games.streetfight.ai import calls
from sim.games.streetfight.ai.notes import take_stock
from sim.games.streetfight.ai.shots import second_target
from sim.games.streetfight.board.journal import count_use, log, modifier, note, use
from sim.games.streetfight.board.sight import Exposure, exposure_of, gap
from sim.games.streetfight.board.status import able, among, has, loaded, opponents
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.referee import firing
from sim.games.streetfight.rules import emotions, guns
from sim.games.streetfight.rules.ending import take_count
from sim.games.streetfight.rules.experience import take_on
from sim.games.streetfight.rules.hits import hit
from sim.games.streetfight.rules.movement import face
from sim.games.streetfight.rules.rapid_fire import blaze_away
from sim.games.streetfight.rules.stray_shots import anyone_of, crowd_round, group_round
from sim.games.streetfight.rules.throws import showing, throw
from sim.games.streetfight.state import Battle, Character, Order
from sim.games.streetfight.terms import (
    GUN,
    NOBODY,
    WEAPON,
    Action,
    Cover,
    Ending,
    Grip,
    Location,
    Rule,
    Skill,
    Throw,
    Weapon,
)


@rule
def raise_gun(battle: Battle, firer: Character, order: Order) -> None:
    """For Fire or Aim. A pistol takes the place of a rifle for good."""
    battle.ducked &= ~firer.bit
    if order.action == Action.FIRE or order.action == Action.AIM:
        target = battle.characters[order.target]
        face(firer, target.x, target.y)
    if order.grip != Grip.THROWN:
        firer.two_hands = order.grip != Grip.ONE_HANDED
        rifle = firer.carried & firer.long_guns
        if rifle and (order.grip == Grip.TWO_PISTOLS or not holds(rifle, order.gun)):
            guns.give_up(battle, firer, rifle, Rule.RIFLE_DISCARDED)


@rule
def fire(battle: Battle, firer: Character, order: Order) -> None:
    """Two pistols are thrown for before either's hits are resolved."""
    raise_gun(battle, firer, order)
    target = other = battle.characters[order.target]
    gun, arm, pair = order.gun, firing.firing_arm(firer), order.grip == Grip.TWO_PISTOLS
    spare = other_hits = 0
    if pair:
        gun = lowest(loaded(firer))
        spare = lowest(loaded(firer) & ~(1 << gun))
        if has(firer, Skill.SIDEWALK_DEMON) and has(firer, Skill.AMBIDEXTROUS):
            other = battle.characters[second_target(battle, firer, target)]
    seen = other_seen = exposure_of(battle, firer, target)
    if other.id != target.id:
        use(battle, firer, Skill.SIDEWALK_DEMON)
        other_seen = exposure_of(battle, firer, other)
    hits, single = _throw_to_hit(battle, firer, order, target, seen, gun, arm)
    other_single = True
    if pair:
        other_hits, other_single = _throw_to_hit(
            battle, firer, order, other, other_seen, spare, Location.LEFT_ARM
        )
    crowd, other_crowd = crowd_round(battle, firer, target), crowd_round(battle, firer, other)
    _land(battle, firer, target, seen, crowd, hits, order.grip)
    _land(battle, firer, other, other_seen, other_crowd, other_hits, order.grip)
    stopped = not single and _follow_with_a_burst(battle, firer, target, gun)
    if not (other_single or stopped):
        _follow_with_a_burst(battle, firer, other, spare)


@rule
def _dice(
    battle: Battle, firer: Character, order: Order, target: Character, seen: Exposure, arm: int
) -> int:
    covered = seen.cover != Cover.NONE or seen.bystander != NOBODY
    dice = firing.own_dice(battle, True, firer, order.grip, arm)
    dice += firing.target_dice(battle, True, firer, target, covered)
    if order.action != Action.FIRE:
        return dice + firing.moving_dice(battle, True, firer, order.grip)
    aimed = firing.aiming_dice(battle, order.grip) if firer.aim == target.id else 0
    return dice + modifier(battle, True, firer, Rule.AIMED_SHOT, aimed)


@rule
def _throw_to_hit(
    battle: Battle,
    firer: Character,
    order: Order,
    target: Character,
    seen: Exposure,
    gun: int,
    arm: int,
) -> tuple[int, bool]:
    """The hits, and whether this must stay a single shot."""
    rules, knife = battle.book.rules, order.grip == Grip.THROWN
    kind = firer.sheet.guns[gun].gun
    dice = firing.chart_dice(battle, order.grip, gap(firer, target))
    if battle.log.on:
        log(
            battle,
            Event.SHOT,
            firer.id,
            target.id,
            order.grip,
            kind,
            float(dice),
            float(seen.cover),
        )
    count_use(battle, firer, WEAPON + Weapon.KNIFE if knife else GUN + kind)
    take_on(battle, firer, target, True)
    emotions.provoke(battle, firer, target)
    if opponents(battle, target):
        count_use(battle, firer, Skill.EVIL)
        use(battle, firer, Rule.FIRING_INTO_A_FIGHT)
    dice += _dice(battle, firer, order, target, seen, arm)
    lucky = dice <= 0
    if lucky:
        use(battle, firer, Rule.LUCKY_SHOT)
    good = battle.book.skills.deadeye_hits_on if has(firer, Skill.DEADEYE) else 6
    hits = throw(battle, firer, Throw.FIRING, rules.lucky_shot_dice if lucky else dice, good)
    ones, sixes = showing(battle, 1, 1), showing(battle, 6, 6)
    plain = sixes
    if lucky:
        hits = 1 if hits >= rules.lucky_shot_sixes else 0
        plain = 1 if sixes >= rules.lucky_shot_sixes else 0
    if hits > plain:  # he keeps these, and gives up the burst
        use(battle, firer, Skill.DEADEYE)
    note(battle, Event.HITS, firer.id, target.id, 0, hits)
    if knife:
        firer.weapon = Weapon.FIST
        take_stock(battle, firer)
    else:
        battle.gunplay = True
        guns.after_the_throw(battle, firer, gun, ones, sixes)
    return hits, knife or hits > plain


@rule
def _land(
    battle: Battle,
    firer: Character,
    target: Character,
    seen: Exposure,
    crowd: int,
    hits: int,
    grip: int,
) -> None:
    group = target.bit
    if hits > 1 and has(firer, Skill.SIDEWALK_DEMON) and crowd == target.bit:
        group = calls.shares_hits(battle, target, group_round(battle, firer, target, grip))
        if group != target.bit:
            use(battle, firer, Skill.SIDEWALK_DEMON)
    waiting = 0
    for _ in range(hits):
        meant = battle.characters[lowest(waiting)] if waiting else target
        waiting = (waiting if waiting else group) & ~meant.bit
        victim = (
            meant if crowd == target.bit else battle.characters[anyone_of(battle, firer, crowd)]
        )
        exposure = seen if victim.id == target.id else exposure_of(battle, firer, victim)
        hit(battle, firer, victim, exposure)


@rule
def _follow_with_a_burst(battle: Battle, firer: Character, target: Character, gun: int) -> bool:
    """Whether a card ended his shooting for this turn."""
    ready = holds(loaded(firer), gun) and among(firer, able(battle))
    if not (ready and firing.may_blaze_away(battle, firer, gun)):
        return False
    take_count(battle)  # the shot may have ended the fight
    return (
        battle.ending == Ending.PLAYING
        and not among(target, battle.out)
        and not firing.is_beneath_him(battle, firer, target)
        and calls.blazes_away(battle, firer, target, gun)
        and blaze_away(battle, firer, target, gun)
    )
