"""A character as a gang file gives him, and the book's weapons and armor."""

from typing import Annotated

from sim.engine.records import Array, Record
from sim.games.factions.terms import ATTRIBUTES, KIT, MAX_CHARACTERS, RANGES, SKILLS, TALENTS

MAX_POOLS, MAX_PATCHES = 4, 4


class Pool(Record):
    """A term such as 3d10+1 or 1d6/2."""

    dice: int
    sides: int
    divisor: int
    bonus: int


class Damage(Record):
    length: int
    pools: Annotated[Array[Pool], MAX_POOLS]
    # For the AI.
    average: float
    variance: float


class Weapon(Record):
    """A row of the book's tables. What does not apply to it is 0."""

    kind: int
    skill: int
    to_hit: int
    level: int  # on the Armed chart in hand to hand, and else the Gunplay one; 0 if on neither
    damage: Damage  # if it has no level
    daze: Damage  # what is non-lethal
    harm: int  # of that
    needs_skin: bool  # it dazes only if its other damage gets through armor
    pierces: int  # a set of Materials
    conceal: int
    # In hand to hand.
    reach: float
    lag: int
    made_to_throw: bool
    thrown_to_hit: int
    thrown_level: int
    # At range.
    least_range: float
    ranges: Annotated[Array[float], RANGES]  # where each ends; 0 for one that it lacks
    ready: int
    fastest: int  # a Fire: SINGLE, BURST or SPRAY
    rounds: int  # its Clip
    reload: int  # 0 if it cannot be reloaded
    one_at_a_time: bool
    recoil: int
    one_shot: bool  # a Recoil of N
    spread: bool
    laser_sight: bool
    metres_a_round: float  # of a missile that is slow enough for it to matter
    least_psf: int  # of a bow
    easy_psf: int  # at which `reload` holds
    slow_reload: int  # at `least_psf`
    # Explosives.
    area: float
    doubled_indoors: bool
    cloud: int
    cloud_seconds: int


class Patch(Record):
    """A part of an armor. It counts if a d10 shows from `least` to `most`."""

    locations: int
    material: int
    protection: int
    least: int
    most: int


class Armor(Record):
    length: int
    patches: Annotated[Array[Patch], MAX_PATCHES]
    quickness: int  # QE and RE, which are 0 or less
    reaction: int
    notice: int  # the PEN of a mask that narrows his sight


class Kit(Record):
    """One weapon, as he owns it."""

    weapon: int
    number: int  # of grenades, or of anything else that he may throw
    specialization: int
    ammunition: int
    sharpness: int
    balance: int  # To Hit, of the weapon and its arrows together
    strength: int  # of a bow, beyond the usual
    scope: int
    laser_sight: bool


class Sheet(Record):
    line: int  # of the roster
    attributes: Annotated[Array[int], ATTRIBUTES]
    talents: Annotated[Array[int], TALENTS]
    dots: Annotated[Array[int], SKILLS]
    bonuses: Annotated[Array[int], SKILLS]  # from Advantages
    initiative: int  # likewise
    medical_cache: int
    weak_heart: bool
    damp_cloth: bool
    armor: int  # a set of rows of the table
    kit_length: int
    kit: Annotated[Array[Kit], KIT]  # he begins with the first in hand, unless it is a shield


class Gang(Record):
    length: int
    sheets: Annotated[Array[Sheet], MAX_CHARACTERS]
