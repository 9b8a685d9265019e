"""What a character fights with, and with how many dice ("Fighting")."""

from sim.engine.bitsets import count, holds
from sim.engine.jit import rule
from sim.games.streetfight.board.journal import modifier
from sim.games.streetfight.board.sight import bearing, cover_from, is_ahead
from sim.games.streetfight.board.status import (
    among,
    forbidden,
    free_hands,
    has,
    in_play,
    nausea,
    prone,
    rating,
)
from sim.games.streetfight.referee.feelings import feeling_dice
from sim.games.streetfight.referee.firing import is_beneath_him, usable_guns
from sim.games.streetfight.state import Battle, Character
from sim.games.streetfight.terms import (
    BLADES,
    GUN_ROWS,
    Cover,
    Location,
    Mechanic,
    Rule,
    Skill,
    Weapon,
)


@rule
def rows_of(battle: Battle, character: Character) -> int:
    """The set of rows that he may use."""
    guns = usable_guns(character)
    armed = character.weapon != Weapon.FIST and free_hands(character) > 0
    rows = 1 << character.weapon if armed else 0
    if guns:
        row = Weapon.RIFLE if guns & character.long_guns else Weapon.PISTOL
        rows |= 1 << row + 1 if character.clubbing else 3 << row  # the next row is its clubbed one
    spare = free_hands(character) > count(guns) + count(guns & character.long_guns)
    punches = not rows or (spare and battle.book.rulings.gunmen_may_punch)
    return rows | (1 << Weapon.FIST if punches else 0)


@rule
def may_attack(battle: Battle, attacker: Character, defender: Character) -> bool:
    if not battle.book.options.hand_to_hand or not among(defender, in_play(battle)):
        return False
    if among(defender, battle.knocked_out) and not (
        has(attacker, Skill.EVIL) or among(defender, attacker.hates)
    ):
        return False
    return among(defender, attacker.contacts) or not forbidden(battle, attacker, Mechanic.CHARGING)


@rule
def attacking_rows(battle: Battle, attacker: Character, defender: Character) -> int:
    spared = is_beneath_him(battle, attacker, defender)
    return rows_of(battle, attacker) & ~(GUN_ROWS if spared else 0)


@rule
def fighting_dice(battle: Battle, real: bool, fighter: Character, row: int, attacks: bool) -> int:
    """The chart's, with the modifiers that hold against anyone."""
    rules, chart = battle.book.rules, battle.book.charts.fighting[row]
    dice = chart.attack if attacks else chart.defend
    rank = battle.book.charts.classes[fighter.sheet.rank].fighting
    dice += modifier(battle, real, fighter, Rule.CLASS, rank)
    if fighter.fleshed | fighter.maimed:
        flesh = rules.fight_flesh_wound * fighter.flesh_wounds
        serious = rules.fight_serious_wound * fighter.serious_wounds
        dice += modifier(battle, real, fighter, Rule.FLESH_WOUNDS, flesh)
        dice += modifier(battle, real, fighter, Rule.SERIOUS_WOUNDS, serious)
        if holds(fighter.fleshed | fighter.maimed, Location.RIGHT_ARM):
            dice += modifier(battle, real, fighter, Rule.ARM_WOUND, rules.fight_right_arm)
    return dice + _skill_dice(battle, real, fighter, row, attacks) if fighter.skills else dice


@rule
def _by_skill(battle: Battle, real: bool, fighter: Character, skill: int, each: int) -> int:
    return modifier(battle, real, fighter, skill, each * rating(fighter, skill))


@rule
def _skill_dice(battle: Battle, real: bool, fighter: Character, row: int, attacks: bool) -> int:
    skills = battle.book.skills
    dice = _by_skill(battle, real, fighter, Skill.AGILE, skills.agile_fight)
    dice += _by_skill(battle, real, fighter, Skill.RUNT, skills.runt)
    dice += _by_skill(battle, real, fighter, Skill.STRONG, skills.strong)
    dice += _by_skill(battle, real, fighter, Skill.SWIFT, skills.swift_fight)
    if holds(BLADES, row):
        dice += _by_skill(battle, real, fighter, Skill.KNIFEMAN, skills.knifeman_fight)
    if attacks:
        dice += _by_skill(battle, real, fighter, Skill.BRAWLER, skills.brawler)
        dice += _by_skill(battle, real, fighter, Skill.PSYCHO, skills.brawler)
    return dice + modifier(battle, real, fighter, Skill.DRUNK, nausea(battle, fighter))


@rule
def attack_dice(
    battle: Battle, real: bool, attacker: Character, defender: Character, row: int, inches: float
) -> int:
    """After a move of so many `inches`."""
    rules, dice = battle.book.rules, fighting_dice(battle, real, attacker, row, True)
    if cover_from(battle, defender, attacker) != Cover.NONE:
        dice += modifier(battle, real, defender, Rule.COVER, rules.fight_cover)
    if inches > rules.long_charge_inches:
        dice += modifier(battle, real, attacker, Rule.LONG_CHARGE, rules.long_charge)
    if among(defender, prone(battle)):
        dice += modifier(battle, real, attacker, Rule.TARGET_DOWN, rules.defender_down)
    shoots = holds(GUN_ROWS, row) or not battle.book.rulings.backshooting_needs_a_gun
    if shoots and is_ahead(-bearing(battle, defender, attacker)):
        dice += modifier(battle, real, attacker, Rule.BACKSHOOTING, rules.backshooting)
    return max(0, dice + feeling_dice(battle, real, attacker, defender))


@rule
def defence_dice(
    battle: Battle, real: bool, defender: Character, attacker: Character, row: int
) -> int:
    if among(defender, prone(battle)):
        return 0
    rules, dice = battle.book.rules, fighting_dice(battle, real, defender, row, False)
    cosine = bearing(battle, defender, attacker)
    if is_ahead(-cosine):
        dice += modifier(battle, real, defender, Rule.ATTACKED_FROM_REAR, rules.from_rear)
    elif not is_ahead(cosine):
        dice += modifier(battle, real, defender, Rule.ATTACKED_FROM_SIDE, rules.from_side)
    return max(0, dice + feeling_dice(battle, real, defender, attacker))
