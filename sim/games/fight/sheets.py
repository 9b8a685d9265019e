"""A Fighter as the resolver reads him.

A move is a row of his sheet, and row 0 is the Basic Move. What changes a move in play, such as a
Buff or Random Effect, is a further row: a whole version of the move, with its own Keywords. A field
that names a row holds 0 for none.
"""

from typing import Annotated

from sim.engine.jit import rule
from sim.engine.records import Array, Record
from sim.games.fight.elements import Element, Guard

MAX_ROWS = 60  # that a sheet may fill
REFLECTED, ABSORBED, COPIED = 60, 61, 62  # rows for an opponent's moves
ROWS = 63
MAX_STYLES = 6  # borrowed identities included
MAX_POOLS = 8
MAX_PERFECT_HITS = 3
MAX_TEAM = 3
AMOUNT_WORDS = (len(Element) + 7) // 8
GUARDS = len(Guard)


class Change(Record):
    """What a Buff adds, or what a style begins with."""

    strength: int
    initiative: int  # die sizes
    control: int
    stamina: int
    ki_damage: int
    to_evasion: int  # points of Defense Total that are moved there from Defense
    to_tactics: int


class Move(Record):
    kind: int
    level: int
    control: int  # its level, and for a version with Extra Elements what they add
    move_points: int  # for Copies Moves
    original: int  # the row of the move that it is a version of, or else its own
    listed: bool  # it can be declared: an original, or a version with Extra Elements
    styles: int  # the set of those that have it
    keywords: int
    nearest: int  # the Ranges at which it hits
    farthest: int
    amounts: Annotated[Array[int], AMOUNT_WORDS]  # a byte for each Element, from 0 to 127
    # Random Effect's packages are so many rows from the first.
    first_package: int
    packages: int
    # Each Perfect Hit is rolled apart. If the set `lost` of them fails, and is not empty, the move
    # is the row `first_imperfect + lost - 1`.
    perfect_hits: int
    first_imperfect: int
    buffed: int  # its version while the Buff `buffed_by` is on
    buffed_by: int
    enhanced_by: int  # the Power Enhancer that works on it
    enhanced: int  # its version with that one's Element Addition
    taunted: int  # its version with a Taunt's Element Addition
    # A Bomb's blast, then an Assault Bomb's shot; or the Basic Moves of a summoned Ally.
    first_payload: int
    payloads: int
    follows: int  # its Opening Move or Opening Throw
    # The Buff that it ends, the Super that it enhances, or the style that it changes to.
    target: int
    pool: int  # of charges, that it draws on or reloads
    change: Change
    hindrance: Change  # Invisibility's die sizes off the opponent's Initiative and Control
    borrowed: bool  # from an opponent, whose Strength or Ki is then `borrowed_sizes`
    borrowed_sizes: int


class Style(Record):
    """All that differs between styles or identities. The first is the Base Style."""

    basics: Change
    accuracy_bonus: int
    control_bonus: int
    damage_bonus: int
    defense_bonus: int
    qualities: int
    is_identity: bool


class Pool(Record):
    charges: int
    reload: int  # how many each reload gives


class Sheet(Record):
    power_level: int
    life_bar: int
    fighting_spirit: int
    full_defense: int
    defense: int
    evasion: int
    tactics: int
    ki: int
    combo: int
    response_bonus: Annotated[Array[int], GUARDS]
    stance_evaluation: int
    thug_thrashing: int
    agility: int
    styles: Annotated[Array[Style], MAX_STYLES]
    pools: Annotated[Array[Pool], MAX_POOLS]
    rows: int
    moves: Annotated[Array[Move], ROWS]  # last, so that the unused rows need not be copied


@rule
def amount(move: Move, element: int) -> int:
    return move.amounts[element >> 3] >> (element & 7) * 8 & 127


@rule
def has(move: Move, element: int) -> bool:
    return amount(move, element) != 0


@rule
def set_amount(move: Move, element: int, value: int) -> None:
    move.amounts[element >> 3] += value - amount(move, element) << (element & 7) * 8


@rule
def is_(move: Move, keyword: int) -> bool:
    return move.keywords >> keyword & 1 != 0
