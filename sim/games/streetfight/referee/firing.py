"""Who may fire what at whom, and with how many dice ("Fire")."""

import math

from sim.engine.bitsets import count, holds, lowest, members
from sim.engine.jit import rule
from sim.games.streetfight.board.journal import modifier
from sim.games.streetfight.board.sight import cover_from, gap, in_arc
from sim.games.streetfight.board.status import (
    among,
    forbidden,
    free_hands,
    has,
    in_play,
    loaded,
    nausea,
    opponents,
    prone,
    rating,
    ratings_of,
)
from sim.games.streetfight.referee.feelings import feeling_dice
from sim.games.streetfight.state import Battle, Character
from sim.games.streetfight.terms import (
    ARMS,
    AUTOMATICS,
    FARTHEST,
    OUT_OF_RANGE,
    TWO_HANDED_GUNS,
    Cover,
    Grip,
    Location,
    Mechanic,
    Rule,
    Skill,
    Weapon,
)

_ELUSIVE = ratings_of(Skill.STEALTHY, Skill.SWIFT)


@rule
def may_hold(battle: Battle, firer: Character, grip: int, gun: int) -> bool:
    """Whether he could fire that one of his guns in that way. Some grips need no `gun`."""
    hands = free_hands(firer)
    if grip == Grip.THROWN:
        return hands > 0 and firer.weapon == Weapon.KNIFE and has(firer, Skill.KNIFEMAN)
    if firer.clubbing:
        return False
    pistols = loaded(firer) & ~firer.long_guns
    if grip == Grip.ONE_HANDED:
        return hands > 0 and holds(pistols, gun)
    if grip == Grip.TWO_PISTOLS:
        both = hands == 2 and count(pistols) == 2
        return both and not forbidden(battle, firer, Mechanic.TWO_PISTOLS)
    suits = holds(loaded(firer), gun) and holds(TWO_HANDED_GUNS, firer.sheet.guns[gun].gun)
    return hands == 2 and suits


@rule
def usable_guns(firer: Character) -> int:
    """Those that his arms allow, loaded or not."""
    hands = free_hands(firer)
    return firer.carried & ~(0 if hands == 2 else firer.long_guns) if hands else 0


@rule
def can_shoot(firer: Character) -> bool:
    return usable_guns(firer) & loaded(firer) != 0 and not firer.clubbing


@rule
def first_grip(firer: Character) -> tuple[int, int]:
    """The gun that comes to hand, for one who `can_shoot`, with its grip."""
    gun = lowest(usable_guns(firer) & loaded(firer))
    return Grip.TWO_HANDED if holds(firer.long_guns, gun) else Grip.ONE_HANDED, gun


@rule
def may_blaze_away(battle: Battle, firer: Character, gun: int) -> bool:
    return (
        battle.book.options.automatic_weapons
        and holds(AUTOMATICS, firer.sheet.guns[gun].gun)
        and not forbidden(battle, firer, Mechanic.BLAZING_AWAY)
    )


@rule
def chart_dice(battle: Battle, grip: int, inches: float) -> int:
    charts, band = battle.book.charts, min(math.ceil(inches - 1e-9), FARTHEST)
    if grip == Grip.THROWN and band > charts.throwing_inches:
        return OUT_OF_RANGE
    return charts.firing[band + (FARTHEST + 1 if grip == Grip.TWO_HANDED else 0)]


@rule
def is_unseen(battle: Battle, firer: Character, target: Character) -> bool:
    """By being Stealthy."""
    stealth = rating(target, Skill.STEALTHY)
    return (
        stealth > 0
        and not target.shifted
        and gap(firer, target) * stealth > battle.book.skills.stealthy_inches
        and cover_from(battle, target, firer) != Cover.NONE
    )


@rule
def is_beneath_him(battle: Battle, firer: Character, target: Character) -> bool:
    """A White Knight spares the fallen, and any who have no working gun or no will to use it."""
    helpless = among(target, prone(battle) | battle.lost_nerve)
    return has(firer, Skill.WHITE_KNIGHT) and (helpless or not usable_guns(target) & loaded(target))


@rule
def is_hiding(battle: Battle, firer: Character, target: Character) -> bool:
    ducked = among(target, battle.ducked)
    return ducked and cover_from(battle, target, firer) != Cover.NONE


@rule
def targets_among(battle: Battle, firer: Character, seen: int, may_turn: bool) -> int:
    """Those of `seen` whom he may fire at, range apart."""
    found = 0
    for i in members(seen & in_play(battle)):
        target = battle.characters[i]
        barred = (
            (not may_turn and not in_arc(battle, firer, target))
            or (opponents(battle, target) != 0 and not has(firer, Skill.EVIL))
            or among(target, firer.contacts)
            or is_unseen(battle, firer, target)
            or is_beneath_him(battle, firer, target)
            or (forbidden(battle, firer, Mechanic.PINNING) and is_hiding(battle, firer, target))
        )
        found |= 0 if barred else target.bit
    return found


@rule
def targets_of(battle: Battle, firer: Character) -> int:
    """For Fire or Aim, in which he turns if his wounds let him."""
    return targets_among(battle, firer, firer.sees, not firer.immobile)


@rule
def firing_arm(firer: Character) -> int:
    """The right, while it serves."""
    return Location.LEFT_ARM if holds(firer.maimed, Location.RIGHT_ARM) else Location.RIGHT_ARM


@rule
def own_dice(battle: Battle, real: bool, firer: Character, grip: int, arm: int) -> int:
    """The modifiers that hold against any target."""
    rules, skills = battle.book.rules, battle.book.skills
    dice = battle.book.charts.classes[firer.sheet.rank].firing
    dice = modifier(battle, real, firer, Rule.CLASS, dice)
    if firer.fleshed | firer.maimed:
        if holds(firer.fleshed | firer.maimed, Location.HEAD):
            dice += modifier(battle, real, firer, Rule.HEAD_WOUND, rules.head_wound)
        if firer.fleshed & (ARMS if grip == Grip.TWO_HANDED else 1 << arm):
            dice += modifier(battle, real, firer, Rule.ARM_WOUND, rules.arm_wound)
        serious = rules.serious_wound * firer.serious_wounds
        dice += modifier(battle, real, firer, Rule.SERIOUS_WOUNDS, serious)
    if grip == Grip.TWO_PISTOLS:
        penalty = battle.book.rulings.two_pistols
        dice += modifier(battle, real, firer, Rule.TWO_PISTOLS, penalty)
        if has(firer, Skill.AMBIDEXTROUS):
            dice += modifier(battle, real, firer, Skill.AMBIDEXTROUS, -penalty)
    if firer.skills:
        crack = skills.crack_shot * rating(firer, Skill.CRACK_SHOT)
        dice += modifier(battle, real, firer, Skill.CRACK_SHOT, crack)
        dice += modifier(battle, real, firer, Skill.DRUNK, nausea(battle, firer))
        if grip == Grip.THROWN:
            dice += modifier(battle, real, firer, Skill.KNIFEMAN, skills.knifeman_throw)
    return dice


@rule
def target_dice(
    battle: Battle, real: bool, firer: Character, target: Character, covered: bool
) -> int:
    """The modifiers that depend on who is fired at."""
    rules, skills = battle.book.rules, battle.book.skills
    down = among(target, prone(battle))
    dice = modifier(battle, real, target, Rule.COVER, rules.cover * covered)
    dice += modifier(battle, real, firer, Rule.TARGET_DOWN, rules.target_down * down)
    if target.skills & _ELUSIVE:
        stealth = skills.stealthy * rating(target, Skill.STEALTHY) if covered else 0
        speed = skills.swift_target * rating(target, Skill.SWIFT) if target.moved else 0
        dice += modifier(battle, real, target, Skill.STEALTHY, stealth)
        dice += modifier(battle, real, target, Skill.SWIFT, speed)
    if has(firer, Skill.WHITE_KNIGHT) and (has(target, Skill.EVIL) or among(target, firer.hates)):
        zeal = skills.white_knight * rating(firer, Skill.WHITE_KNIGHT)
        dice += modifier(battle, real, firer, Skill.WHITE_KNIGHT, zeal)
    return dice + feeling_dice(battle, real, firer, target)


@rule
def moving_dice(battle: Battle, real: bool, firer: Character, grip: int) -> int:
    rules = battle.book.rules
    two_handed = grip == Grip.TWO_HANDED
    penalty = rules.two_handed_after_moving if two_handed else rules.one_handed_after_moving
    dice = modifier(battle, real, firer, Rule.FIRING_AFTER_MOVING, penalty)
    agile = has(firer, Skill.AGILE)
    return dice + modifier(battle, real, firer, Skill.AGILE, -penalty if agile else 0)


@rule
def aiming_dice(battle: Battle, grip: int) -> int:
    if grip == Grip.TWO_PISTOLS and not battle.book.rulings.two_pistols_may_aim:
        return 0
    rules = battle.book.rules
    return rules.aimed_two_handed if grip == Grip.TWO_HANDED else rules.aimed_one_handed
