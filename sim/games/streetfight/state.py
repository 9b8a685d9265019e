"""The whole state of a fight, as one record."""

from typing import Annotated

from sim.engine.bases import Bases
from sim.engine.dice import Dice
from sim.engine.eventlog import EventLog
from sim.engine.lean import declare_lean
from sim.engine.records import Array, Record
from sim.engine.scenery import Scenery
from sim.games.streetfight.numbers import Player, Rulebook
from sim.games.streetfight.sheets import Basket, Gang, Sheet
from sim.games.streetfight.terms import (
    CARDS_OF_A_CLASS,
    IDS,
    MAX_CHARACTERS,
    MAX_DICE,
    RANKS,
    RAPIDS,
    USES,
    Action,
    Tally,
    TurnKind,
)

TALLIES, ACTIONS, TURN_KINDS = len(Tally), len(Action), len(TurnKind)
MAX_POSTS = 33  # his present place included
SLOTS = 64  # for ids: with room for any member of a set, no index needs a bounds check
# The owners of the dice that no character throws. Each side's player has one.
FATE, TOWN, PLAYERS = IDS, IDS + 1, IDS + 2


class Order(Record):
    action: int
    target: int
    grip: int
    gun: int  # which of his guns
    weapon: int  # for a Fight
    x: float
    y: float


class Notes(Record):
    """The AI's summary of a character, renewed when his wounds or guns change."""

    grip: int
    either_grip: bool
    chart: int  # where its row of the firing chart begins
    knack: int  # firing dice, beyond the chart's
    aiming: int  # and for an aimed shot
    on_the_move: int
    volume: float  # hits, as a multiple of one plain gun's. 0 if he will never fire again.
    burst: float
    brawn: float  # the harm of his attack on a usual defender
    row: int  # the one that does that harm, and its dice
    attack: int
    defence: int
    pace: int  # movement dice
    arrives: float
    power: float  # the harm that he does in a usual turn
    softness: float
    menace: float  # the harm of the action that he has declared, once an enemy has weighed it
    victim: int  # of that action
    charging: bool


class Deeds(Record):
    """What earns experience."""

    fought: bool
    wounded: bool
    killed: bool
    killed_a_legend: bool
    disgraced: bool
    victims: int  # the set of those killed or seriously wounded
    victim_count: int


class Character(Record):
    id: int
    bit: int
    side: int
    sheet: Sheet
    skills: int  # as the sheet's, but for what drink adds
    x: float
    y: float
    facing_x: float
    facing_y: float
    near: int  # the pieces that could give him cover
    sees: int  # the enemies from whom no building shuts him off
    contacts: int
    # Sets of his guns. One that is broken or discarded is no longer carried.
    carried: int
    long_guns: int
    empty: int
    jammed: int
    weapon: int
    two_hands: bool  # on his gun, which shows both arms
    clubbing: int  # turns until he may fire again, counting the one under way
    flesh_wounds: int
    serious_wounds: int
    leg_wounds: int
    fleshed: int  # sets of Locations
    maimed: int
    immobile: bool
    shrugs: int  # the uses that are left of Hard as Nails, Charmed and Cursed
    charms: int
    curses: int
    drink: int
    aim: int
    moved: bool  # in his last turn, by Move or the like
    shifted: bool  # by any means
    quarry: int  # whom a Psycho last moved towards
    hates: int
    fears: int
    extremes: int  # those for whom the turmoil of both is settled
    last: Order
    deeds: Deeds
    notes: Notes
    tally: Annotated[Array[int], TALLIES]


class Turn(Record):
    who: int
    card: int
    stage: int
    interrupted: bool
    compelled: bool
    inches: float  # moved so far
    order: Order


class Post(Record):
    """A place that the AI thinks of moving to."""

    x: float
    y: float
    inches: float
    near: int
    worth: float  # against all, beyond that of staying where he is


class Shortlist(Record):
    """What ranks the posts against one enemy, to be read four at a time."""

    inches: Annotated[Array[float], SLOTS]
    apart: Annotated[Array[float], SLOTS]  # from him
    cover: Annotated[Array[float], SLOTS]
    promise: Annotated[Array[float], SLOTS]  # until it is appraised


class Line(Record):
    """From a character to an enemy."""

    dx: float
    dy: float
    length: float
    cover: int  # his own, against that enemy


class Columns(Record):
    """The characters' places and notes again, by id, to be read four at a time."""

    x: Annotated[Array[float], SLOTS]
    y: Annotated[Array[float], SLOTS]
    near: Annotated[Array[int], SLOTS]
    chart: Annotated[Array[float], SLOTS]
    knack: Annotated[Array[float], SLOTS]
    aiming: Annotated[Array[float], SLOTS]
    volume: Annotated[Array[float], SLOTS]
    burst: Annotated[Array[float], SLOTS]
    brawn: Annotated[Array[float], SLOTS]
    arrives: Annotated[Array[float], SLOTS]
    power: Annotated[Array[float], SLOTS]
    softness: Annotated[Array[float], SLOTS]


class Totals(Record):
    """Sums over a side's matches. All but the usage, which is by class, are by roster line."""

    sums: Annotated[Array[int], MAX_CHARACTERS * TALLIES]
    squares: Annotated[Array[int], MAX_CHARACTERS * TALLIES]
    actions: Annotated[Array[int], MAX_CHARACTERS * ACTIONS]
    turns: Annotated[Array[int], MAX_CHARACTERS * TURN_KINDS]
    usage: Annotated[Array[int], RANKS * USES]


class Side(Record):
    player: Player
    roster: int  # the set of those who came to this fight
    hand: int  # the set of action cards
    demons: int  # the set of those whose own cards it holds
    played: int  # cards since the last was drawn
    weighed: int  # the AI's mark of how things stood when it last thought of playing one
    gang: Gang  # which a campaign changes
    totals: Totals


class Battle(Record):
    book: Rulebook
    dice: Dice
    sides: Annotated[Array[Side], 2]
    characters: Annotated[Array[Character], SLOTS]
    nobody: Character  # all zero, to start each from
    fresh: Annotated[Array[Character], SLOTS]  # as they were last mustered
    rematch: bool  # between the same sheets as the last fight
    no_totals: Totals
    in_campaign: bool
    # Sets of characters.
    on_table: int
    out: int  # for good: dead, out of action, surrendered or fled
    dead: int
    out_of_action: int
    surrendered: int
    knocked_down: int
    knocked_out: int
    must_recover: int
    ducked: int
    aiming: int
    badly_hurt: int
    lost_nerve: int
    tested_for_friends: int
    senseless: int  # those who were knocked out as the present attack began
    # The Fate Deck. What is neither in it, displayed nor held is discarded.
    character_cards: int
    action_cards: int
    all_action_cards: int
    displayed: int
    # Sets of pieces.
    scenery: Scenery
    pieces: int
    buildings: int
    solid: int
    light: int
    fences: int  # thin enough to clamber over
    covers: Annotated[Array[float], SLOTS]  # the Cover that each piece gives
    bases: Bases
    columns: Columns
    lines: Annotated[Array[Line], SLOTS * SLOTS]  # renewed when either of the two moves
    south: int  # the side that a fixed set-up puts there
    gunplay: bool
    rounds: int
    quiet_rounds: int  # since anyone was hurt
    activations: int
    ending: int
    winner: int
    depth: int
    turns: Annotated[Array[Turn], RANKS * CARDS_OF_A_CLASS + 1]
    # Scratch space.
    thrown: int
    faces: Annotated[Array[int], MAX_DICE]
    at_least: int  # a byte for each face, which counts the dice that show as much
    drawn: Annotated[Array[int], RAPIDS]
    post_count: int
    here: float  # what the AI thinks of the place that he would leave
    posts: Annotated[Array[Post], SLOTS]
    shortlist: Shortlist
    basket: Basket
    log: EventLog


declare_lean(__package__)
