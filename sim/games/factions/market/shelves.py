"""What a random character is drawn from, as the records that compiled code reads."""

from typing import Annotated

from sim.engine.records import Array, Record
from sim.games.factions.sheets import Gang, Sheet
from sim.games.factions.terms import MAX_WEAPONS
from sim.games.factions.wares import WARES, Prices

NO_WEAPON = MAX_WEAPONS  # its place among the first weapons


class Odds(Record):
    """Running totals of the weights of 0, 1, 2 and so on."""

    length: int
    totals: Annotated[Array[int], NO_WEAPON + 1]


class Weights(Record):
    copies: Odds
    attribute: Odds
    talent: Odds
    weapon_dots: Odds
    other_dots: Odds
    weapon_bonus: Odds
    other_bonus: Odds
    specialization: Odds
    initiative: Odds
    medical_cache: Odds
    grenades: Odds
    spares: Odds
    balance: Odds
    bow_strength: Odds
    limb_armor: Odds
    # Of rows of the table of weapons.
    first_weapon: Odds
    grenade: Odds
    attachment: Odds
    shield: Odds


class Chances(Record):
    sidearm: int
    attachment: int
    shield: int
    ammunition: int
    sharpness: int
    scope: int
    laser_sight: int
    suit: int
    helmet: int
    mask: int
    weak_heart: int
    damp_cloth: int
    placebo: int


class Offer(Record):
    """What may go with one weapon."""

    ammunition: int  # sets
    sharpness: int
    scope: int
    laser_sight: bool
    balance: bool
    strength: bool
    spares: bool
    sidearm: bool
    attachment: bool
    shield: bool
    least_psf: int


class Wardrobe(Record):
    """Sets of rows of the table of armor. Some suits are among the `headgear` too."""

    suits: int
    helmets: int
    headgear: int
    masks: int
    limbs: int


class Shop(Record):
    prices: Prices
    least_budget: int
    most_budget: int
    weights: Weights
    chances: Chances
    offers: Annotated[Array[Offer], NO_WEAPON + 1]
    sidearm: int
    wardrobe: Wardrobe
    types: Annotated[Array[int], WARES]  # only two wares of one type are listed as a pair
    ordinary: Sheet  # whom each character starts as
    hosted: Gang  # what every even gang starts with
