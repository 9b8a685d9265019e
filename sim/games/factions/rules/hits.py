"""From "Roll Damage" to "Armor": where a hit lands, and what gets through."""

from typing import NamedTuple

from sim.engine.bitsets import holds, members
from sim.engine.jit import rare_rule, rule
from sim.engine.structs import struct
from sim.games.factions.board.journal import befalls, count_use, explain, note, shown
from sim.games.factions.board.status import among
from sim.games.factions.figures import Arm
from sim.games.factions.log_terms import Event, Fate, Modifier, Roll
from sim.games.factions.numbers import LOCATION_ROLLS
from sim.games.factions.referee.armor import is_partial, protection_of
from sim.games.factions.rules.rolls import HARMING, damage_dice, declare_total, one_die, pool
from sim.games.factions.rules.wounds import Hit, suffer
from sim.games.factions.state import MAX_ARROWS, Battle, Character
from sim.games.factions.terms import ARMOR, NOBODY, NOTHING, RULE, Posture, Rule


@struct
class Blow(NamedTuple):
    """What is rolled once for all the hits of an Attack, and how they arrive."""

    damage: int
    daze: int
    hidden: int = 0  # the Locations that are behind Cover, and its Protection
    screen: int = 0
    knocks: int = -1
    breaks: bool = False


@rule
def roll_damage(battle: Battle, attacker: Character, arm: Arm, charging: bool) -> int:
    total = 0
    if arm.adds_strength:
        total = damage_dice(battle, attacker, attacker.figures.strength)
        if charging:
            rush = pool(battle, attacker, HARMING, 1, 6)
            note(battle, Event.POOL, attacker.id, NOBODY, 0, rush)
            total += rush
        if attacker.posture >= Posture.RISING:
            rules, low = battle.book.rules, attacker.posture == Posture.ON_THE_GROUND
            explain(battle)
            pen = rules.on_the_ground_damage if low else rules.rising_damage
            total += shown(battle, Modifier.FOOTING, max(-total, pen))
    elif not arm.damage.length:
        return 0
    total += damage_dice(battle, attacker, arm.damage)
    return declare_total(battle, attacker, Roll.DAMAGE, total)


@rule
def roll_daze(battle: Battle, attacker: Character, arm: Arm) -> int:
    if arm.weapon == NOTHING or not battle.book.weapons[arm.weapon].daze.length:
        return 0
    total = damage_dice(battle, attacker, battle.book.weapons[arm.weapon].daze)
    return declare_total(battle, attacker, Roll.DAZE, total)


@rule
def roll_location(battle: Battle, attacker: Character, accuracy: int) -> int:
    """Where the chart names an arm and a leg, an even die is the leg."""
    roll = one_die(battle, attacker, HARMING, 10) + one_die(battle, attacker, HARMING, 10)
    charts, row = battle.book.charts, accuracy * LOCATION_ROLLS + roll
    lower = 1 - one_die(battle, attacker, HARMING, 10) % 2 if charts.paired[row] else 0
    declare_total(battle, attacker, Roll.LOCATION, roll)
    return charts.locations[row] + lower


@rule
def _armor(battle: Battle, victim: Character, arm: Arm, location: int) -> int:
    """One die serves all the parts, such as a helmet and a mask, that cover a Location in part."""
    total, face = 0, 0
    for row in members(victim.sheet.armor):
        armor = battle.book.armors[row]
        for i in range(armor.length):
            patch = armor.patches[i]
            if not holds(patch.locations, location):
                continue
            if is_partial(patch):
                if not face:
                    face = declare_total(
                        battle, victim, Roll.PATCH, one_die(battle, victim, HARMING, 10)
                    )
                if not patch.least <= face <= patch.most:
                    continue
            protection = protection_of(patch, arm)
            count_use(battle, victim, ARMOR + row)
            note(battle, Event.PROTECTION, NOBODY, victim.id, row, protection)
            total = (
                total + protection if battle.book.rulings.armor_stacks else max(total, protection)
            )
    return total


@rule
def land(
    battle: Battle,
    attacker: Character,
    victim: Character,
    arm: Arm,
    blow: Blow,
    accuracy: int,
    location: int,
) -> None:
    """One hit, at a Location that is rolled if it is NOTHING."""
    if location == NOTHING:
        location = roll_location(battle, attacker, accuracy)
    note(battle, Event.LOCATION, attacker.id, victim.id, location, accuracy)
    protection = 0
    if holds(blow.hidden, location):
        protection = blow.screen
        count_use(battle, victim, RULE + Rule.COVER_PROTECTION)
        note(battle, Event.PROTECTION, NOBODY, victim.id, NOTHING, protection)
    if victim.sheet.armor and not blow.breaks:
        protection += _armor(battle, victim, arm, location)
    through = blow.damage - protection
    if through > 0:
        hit = Hit(through, accuracy, location, 0, blow.knocks, blow.breaks)
        if suffer(battle, attacker, victim, hit) and arm.arrow:
            _lodge(battle, attacker, victim, arm.arrow, hit)
    if blow.daze and not among(victim, battle.dead):
        weapon = battle.book.weapons[arm.weapon]
        daze = (blow.daze if through > 0 else 0) if weapon.needs_skin else blow.daze - protection
        if daze > 0:
            suffer(
                battle, attacker, victim, Hit(daze, accuracy, location, weapon.harm, blow.knocks)
            )


@rare_rule
def _lodge(battle: Battle, archer: Character, victim: Character, sides: int, hit: Hit) -> None:
    if victim.arrow_count < MAX_ARROWS and not among(victim, battle.dead):
        arrow = victim.arrows[victim.arrow_count]
        arrow.sides, arrow.archer = sides, archer.id
        arrow.accuracy, arrow.location = hit.accuracy, hit.location
        victim.arrow_count += 1
        befalls(battle, victim, Fate.ARROW_LODGED, 0)


@rare_rule
def jar_arrows(battle: Battle, victim: Character) -> None:
    """Each does its Damage again when he moves ("Archery Weapons")."""
    for i in range(victim.arrow_count):
        arrow = victim.arrows[i]
        if not among(victim, battle.dead):
            count_use(battle, victim, RULE + Rule.LODGED_ARROW)
            damage = pool(battle, victim, HARMING, 1, arrow.sides)
            declare_total(battle, victim, Roll.ARROW, damage)
            hit = Hit(damage, arrow.accuracy, arrow.location)
            suffer(battle, battle.characters[arrow.archer], victim, hit)
