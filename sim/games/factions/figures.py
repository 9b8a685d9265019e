"""What the book derives from a character sheet ("Conversion", "Weapons")."""

from typing import Annotated

from sim.engine.bitsets import bits, holds, members
from sim.engine.jit import rare_rule, rule
from sim.engine.records import Array, Record
from sim.games.factions.numbers import LEVELS, MOST_PSF, Rulebook
from sim.games.factions.sheets import Damage, Kit, Sheet, Weapon
from sim.games.factions.terms import (
    ARMS,
    ATTRIBUTE_OF,
    FIST,
    GRAPPLING,
    NOTHING,
    QUICKNESS_SKILLS,
    RANGES,
    REACTION_SKILLS,
    SKILLS,
    TALENT_OF,
    THROWN,
    Ammunition,
    Attribute,
    Fire,
    Kind,
    Material,
    Skill,
    Talent,
)

_UNLIMITED = 5  # the most Actions that anyone lists
_SOFT = bits(Material.SOFT)
_ARROW, _BROADHEAD = 6, 10  # the die that each does again when its victim moves


class Arm(Record):
    """One way that he has to attack."""

    weapon: int  # NOTHING for bare hands
    kind: int
    skill: int
    specialization: int
    to_hit: int
    actions: int
    scope: int
    least_range: float
    reach: float  # the furthest that it hits at
    ranges: Annotated[Array[float], RANGES]
    fastest: int
    rounds: int
    reload: int
    ready: int
    area: float
    # What only a hit reads is kept apart, since the AI reads all the rest for each plan.
    adds_strength: bool  # his Base H2H Damage
    pierces: int
    sixths: int  # of Protection that count against it
    arrow: int
    damage: Damage


class Figures(Record):
    health: int
    initiative: int
    psf: int
    shield: int  # which of his kit, or NOTHING
    arm_set: int
    ranged_set: int
    bases: Annotated[Array[int], SKILLS]  # Attribute, Talent and any Advantage
    encumbrance: Annotated[Array[int], SKILLS]
    actions: Annotated[Array[int], SKILLS]
    arms: Annotated[Array[Arm], ARMS]
    strength: Damage


@rule
def actions_for(passive: int, dots: int) -> int:
    """ "Number of Actions", before any limit. An Expert has one more, and a Master two."""
    return (1 if passive <= 7 else 2 if passive <= 12 else 3) + max(0, dots - 2)


@rule
def lag_limit(psf: int, lag: int) -> int:
    return _UNLIMITED if psf - lag >= 6 else 2 if psf - lag >= 3 else 1


@rule
def recoil_limit(psf: int, weapon: Weapon) -> int:
    if weapon.one_shot or psf > weapon.recoil:
        return _UNLIMITED
    return 2 if psf >= weapon.recoil - 2 else 1


@rule
def modified_level(level: int, percent: int) -> int:
    """To the nearest, with a half going up, as the book's samples of ammunition show."""
    return min(max(1, (level * (100 + percent) + 50) // 100), LEVELS - 1)


@rare_rule
def derive(book: Rulebook, sheet: Sheet, figures: Figures) -> None:
    quickness, reaction, notice = 0, 0, 0
    for row in members(sheet.armor):
        quickness += book.armors[row].quickness
        reaction += book.armors[row].reaction
        notice += book.armors[row].notice
    for skill in range(SKILLS):
        talent = TALENT_OF[skill]
        base = sheet.attributes[ATTRIBUTE_OF[talent]] + sheet.talents[talent] + sheet.bonuses[skill]
        figures.bases[skill] = base
        figures.actions[skill] = actions_for(base + sheet.dots[skill], sheet.dots[skill])
        burden = reaction if holds(REACTION_SKILLS, skill) else 0
        figures.encumbrance[skill] = quickness if holds(QUICKNESS_SKILLS, skill) else burden
    figures.encumbrance[Skill.NOTICE] = notice
    body, charts = sheet.attributes[Attribute.BODY], book.charts
    figures.health = book.rules.health_per_body * body
    figures.initiative = charts.initiative[sheet.attributes[Attribute.REACTION]] + sheet.initiative
    figures.psf = figures.bases[Skill.STRENGTH_FEATS] + sheet.dots[Skill.STRENGTH_FEATS]
    figures.strength = charts.hand_to_hand[body + sheet.talents[Talent.POWER]]
    figures.shield, figures.arm_set, figures.ranged_set = NOTHING, 0, 0
    _bare(book, sheet, figures, FIST, Skill.STRIKE, 0)
    _bare(book, sheet, figures, GRAPPLING, Skill.GRAPPLE, 0)
    for slot in range(sheet.kit_length):
        kit = sheet.kit[slot]
        weapon = book.weapons[kit.weapon]
        if weapon.kind != Kind.HAND_TO_HAND:
            _ranged(book, sheet, figures, slot)
        else:
            _held(book, sheet, figures, slot, slot)
            if weapon.skill == Skill.SHIELD:
                figures.shield = slot
            elif weapon.skill != Skill.STRIKE and weapon.skill != Skill.WHIP:
                _thrown(book, sheet, figures, slot)


@rare_rule
def _bare(
    book: Rulebook, sheet: Sheet, figures: Figures, number: int, skill: int, specialization: int
) -> None:
    arm, dots = figures.arms[number], sheet.dots[skill]
    figures.arm_set |= 1 << number
    arm.weapon, arm.kind, arm.skill = NOTHING, Kind.HAND_TO_HAND, skill
    arm.specialization, arm.to_hit = specialization, 0
    arm.actions = actions_for(figures.bases[skill] + specialization + dots, dots)
    arm.damage, arm.adds_strength = book.charts.armed_levels[0], True
    arm.pierces, arm.sixths, arm.arrow, arm.scope = 0, 6, 0, 0
    arm.least_range, arm.reach, arm.area = 0.0, book.rules.unarmed_reach, 0.0
    arm.fastest, arm.rounds, arm.reload, arm.ready = Fire.SINGLE, 1, 0, 0


@rare_rule
def _held(book: Rulebook, sheet: Sheet, figures: Figures, slot: int, number: int) -> None:
    kit, arm = sheet.kit[slot], figures.arms[number]
    weapon = book.weapons[kit.weapon]
    _bare(book, sheet, figures, number, weapon.skill, kit.specialization)
    arm.weapon, arm.to_hit, arm.pierces = kit.weapon, weapon.to_hit + kit.balance, weapon.pierces
    arm.actions, arm.reach = min(arm.actions, lag_limit(figures.psf, weapon.lag)), weapon.reach
    arm.damage = book.charts.armed_levels[_sharpened(book, kit, weapon.level)]


@rare_rule
def _sharpened(book: Rulebook, kit: Kit, level: int) -> int:
    return modified_level(level, book.charts.sharpness[kit.sharpness])


@rare_rule
def _thrown(book: Rulebook, sheet: Sheet, figures: Figures, slot: int) -> None:
    kit, arm = sheet.kit[slot], figures.arms[THROWN + slot]
    weapon = book.weapons[kit.weapon]
    _held(book, sheet, figures, slot, THROWN + slot)
    figures.ranged_set |= 1 << THROWN + slot
    arm.kind, arm.to_hit = Kind.THROWN, book.charts.unbalanced_throws[weapon.conceal]
    if weapon.made_to_throw:
        arm.to_hit = weapon.thrown_to_hit + kit.balance
        arm.damage = book.charts.armed_levels[_sharpened(book, kit, weapon.thrown_level)]
    medium = weapon.made_to_throw and weapon.skill == Skill.STAFF_SPEAR
    _throwing_ranges(book, arm, figures.psf, medium)


@rare_rule
def _throwing_ranges(book: Rulebook, arm: Arm, psf: int, medium: bool) -> None:
    row = min(max(psf, 1), MOST_PSF) * RANGES
    chart = book.charts.medium_throws if medium else book.charts.small_throws
    for band in range(RANGES):
        arm.ranges[band] = chart[row + band]
    arm.reach = arm.ranges[RANGES - 1]


@rare_rule
def _ranged(book: Rulebook, sheet: Sheet, figures: Figures, slot: int) -> None:
    kit, arm, charts = sheet.kit[slot], figures.arms[slot], book.charts
    weapon, load = book.weapons[kit.weapon], charts.loads[kit.ammunition]
    _bare(book, sheet, figures, slot, _skill_with(sheet, figures, weapon), kit.specialization)
    figures.ranged_set |= 1 << slot
    arm.weapon, arm.kind, arm.adds_strength, arm.scope = kit.weapon, weapon.kind, False, kit.scope
    laser = book.rules.laser_sight if kit.laser_sight or weapon.laser_sight else 0
    arm.to_hit, arm.area = weapon.to_hit + kit.balance + laser, weapon.area
    arm.pierces, arm.sixths = weapon.pierces | load.pierces, load.sixths
    arm.fastest, arm.rounds, arm.ready = weapon.fastest, max(1, weapon.rounds), weapon.ready
    arm.reload, arm.least_range, arm.reach = weapon.reload, weapon.least_range, 0.0
    arm.damage = weapon.damage
    if weapon.level:
        level = modified_level(weapon.level + kit.strength, load.percent)
        arm.damage = charts.gunplay_levels[_sharpened(book, kit, level)]
    for band in range(RANGES):
        arm.ranges[band] = weapon.ranges[band] + kit.strength * charts.bow_ranges[band]
        arm.reach = max(arm.reach, arm.ranges[band])
    if weapon.metres_a_round:
        arm.reach = min(arm.reach, weapon.metres_a_round)
    if weapon.kind == Kind.GRENADE:
        _throwing_ranges(book, arm, figures.psf, True)
    elif weapon.kind == Kind.GUN:
        arm.actions = min(arm.actions, recoil_limit(figures.psf, weapon))
    else:
        _bow(arm, weapon, kit, figures.psf - kit.strength)


@rare_rule
def _skill_with(sheet: Sheet, figures: Figures, weapon: Weapon) -> int:
    """A hand grenade is thrown by Heavy or by Sport, whichever is the better."""
    heavy = figures.bases[Skill.HEAVY] + sheet.dots[Skill.HEAVY]
    sporting = figures.bases[Skill.SPORT] + sheet.dots[Skill.SPORT] > heavy
    return Skill.SPORT if weapon.kind == Kind.GRENADE and sporting else weapon.skill


@rare_rule
def _bow(arm: Arm, weapon: Weapon, kit: Kit, psf: int) -> None:
    """A crossbow's Reload runs evenly from the slow figure to the quick one."""
    broad = kit.ammunition == Ammunition.BROADHEAD
    arm.arrow, arm.pierces = (_BROADHEAD, _SOFT) if broad else (_ARROW, weapon.pierces)
    short, span = weapon.easy_psf - psf, weapon.easy_psf - weapon.least_psf
    if short > 0 and span > 0:
        arm.reload += (weapon.slow_reload - weapon.reload) * min(short, span) // span
