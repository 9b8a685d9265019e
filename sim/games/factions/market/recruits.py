"""Drawing one random character, in compiled code. He has only what he can use."""

from sim.engine.bitsets import holds, members
from sim.engine.dice import Dice, any_of, below
from sim.engine.jit import rule
from sim.games.factions.market.shelves import NO_WEAPON, Odds, Shop
from sim.games.factions.sheets import Kit, Sheet
from sim.games.factions.terms import ATTRIBUTES, TALENT_OF, Attribute, Kind, Skill, Talent
from sim.games.factions.wares import usable_skills


@rule
def happens(dice: Dice, chance: int) -> bool:
    return below(dice, 0, 100) < chance


@rule
def weighted(dice: Dice, odds: Odds) -> int:
    place, choice = below(dice, 0, odds.totals[odds.length - 1]), 0
    while place >= odds.totals[choice]:
        choice += 1
    return choice


@rule
def _perhaps(dice: Dice, chance: int, choices: int) -> int:
    """A member of the set, or else 0."""
    return any_of(dice, 0, choices) if choices and happens(dice, chance) else 0


@rule
def _add(sheet: Sheet, weapon: int, number: int) -> None:
    sheet.kit[sheet.kit_length].weapon, sheet.kit[sheet.kit_length].number = weapon, number
    sheet.kit_length += 1


@rule
def _upgrade(dice: Dice, shop: Shop, kit: Kit) -> None:
    offer, chances, weights = shop.offers[kit.weapon], shop.chances, shop.weights
    kit.ammunition = _perhaps(dice, chances.ammunition, offer.ammunition)
    kit.sharpness = _perhaps(dice, chances.sharpness, offer.sharpness)
    kit.scope = _perhaps(dice, chances.scope, offer.scope)
    kit.laser_sight = offer.laser_sight and happens(dice, chances.laser_sight)
    kit.balance = weighted(dice, weights.balance) if offer.balance else 0
    kit.strength = weighted(dice, weights.bow_strength) if offer.strength else 0
    kit.number += weighted(dice, weights.spares) if offer.spares else 0
    kit.specialization = weighted(dice, weights.specialization)


@rule
def _arm(dice: Dice, shop: Shop, sheet: Sheet, first: int) -> int:
    """The Skills that he fights with. A shield comes last, as in a gang file."""
    offer, chances, weights = shop.offers[first], shop.chances, shop.weights
    if first == NO_WEAPON:
        skills = 1 << (Skill.STRIKE if happens(dice, 50) else Skill.GRAPPLE)
    else:
        skills = 1 << shop.prices.skills[first]
        _add(sheet, first, 1)
        _upgrade(dice, shop, sheet.kit[0])
    if offer.sidearm and happens(dice, chances.sidearm):
        _add(sheet, shop.sidearm, 1)
    if offer.attachment and happens(dice, chances.attachment):
        _add(sheet, weighted(dice, weights.attachment), 1)
    grenades = weighted(dice, weights.grenades) if first != NO_WEAPON else 0
    if grenades:
        _add(sheet, weighted(dice, weights.grenade), grenades)
        skills |= 1 << Skill.SPORT
    if offer.shield and happens(dice, chances.shield):
        _add(sheet, weighted(dice, weights.shield), 1)
        skills |= 1 << Skill.SHIELD
    return skills


@rule
def _teach(dice: Dice, shop: Shop, sheet: Sheet, fights_with: int) -> None:
    weights, usable, talents = shop.weights, usable_skills(shop.prices, sheet), 0
    if not holds(fights_with, Skill.HEAVY):  # or its price would be that of throwing grenades
        usable &= ~(1 << Skill.HEAVY)
    if not holds(fights_with, Skill.PISTOL):  # or that of firing a sidearm
        usable &= ~(1 << Skill.PISTOL)
    for skill in members(usable):
        talents |= 1 << TALENT_OF[skill]
        if holds(fights_with, skill):
            sheet.dots[skill] = weighted(dice, weights.weapon_dots)
            sheet.bonuses[skill] = weighted(dice, weights.weapon_bonus)
        else:
            sheet.dots[skill] = weighted(dice, weights.other_dots)
            sheet.bonuses[skill] = weighted(dice, weights.other_bonus)
    for talent in members(talents):
        sheet.talents[talent] = weighted(dice, weights.talent)
    for attribute in range(ATTRIBUTES):
        if attribute != Attribute.CREATIVITY:
            sheet.attributes[attribute] = weighted(dice, weights.attribute)
    sheet.initiative = weighted(dice, weights.initiative)
    sheet.medical_cache = weighted(dice, weights.medical_cache)
    sheet.weak_heart = happens(dice, shop.chances.weak_heart)
    sheet.damp_cloth = happens(dice, shop.chances.damp_cloth)


@rule
def _dress(dice: Dice, shop: Shop, sheet: Sheet) -> None:
    wardrobe, chances = shop.wardrobe, shop.chances
    if happens(dice, chances.suit):
        sheet.armor |= 1 << any_of(dice, 0, wardrobe.suits)
    if not sheet.armor & wardrobe.headgear and happens(dice, chances.helmet):
        sheet.armor |= 1 << any_of(dice, 0, wardrobe.helmets)
    if sheet.armor & wardrobe.headgear and happens(dice, chances.mask):
        sheet.armor |= 1 << any_of(dice, 0, wardrobe.masks)
    for _ in range(weighted(dice, shop.weights.limb_armor)):
        sheet.armor |= 1 << any_of(dice, 0, wardrobe.limbs)


@rule
def recruit(dice: Dice, shop: Shop, sheet: Sheet) -> bool:
    """From an ordinary person. False if he turns out too weak for his bow."""
    first = weighted(dice, shop.weights.first_weapon)
    _teach(dice, shop, sheet, _arm(dice, shop, sheet, first))
    _dress(dice, shop, sheet)
    if first == NO_WEAPON or shop.prices.kinds[first] != Kind.BOW:
        return True
    feats = sheet.dots[Skill.STRENGTH_FEATS] + sheet.bonuses[Skill.STRENGTH_FEATS]
    psf = sheet.attributes[Attribute.BODY] + sheet.talents[Talent.POWER] + feats
    return psf >= shop.offers[first].least_psf + sheet.kit[0].strength
