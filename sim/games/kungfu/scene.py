"""A scenario as the resolver is given it, and its state in one match. All sets are bit sets."""

from typing import Annotated

from sim.engine.records import Array, Record
from sim.games.kungfu.scenario_terms import GOALS, Feature
from sim.games.kungfu.terms import MAX_IDS, Terrain

MAX_LOCATIONS = 13  # none, the book's eleven and a designer's own
MAX_FIXED_PIECES = 50  # which leaves room for a plot's scenic items


class FeaturePieces(Record):
    """How a location trait stands on the table. Its `kind` is a Terrain, or -1 for no piece."""

    kind: int
    also: int  # the trait that it is a kind of
    stock: int  # uses before it runs out, or 0 for no end
    sizes: Annotated[Array[float], 4]  # the least and greatest length, and then width


class FixedPiece(Record):
    kind: int  # -1 for a blank, which only keeps a number so that a building gets its height
    feature: int
    x: float
    y: float
    half_x: float
    half_y: float


class Location(Record):
    features: int
    indoors: bool
    plain: Annotated[Array[int], len(Terrain)]  # pieces that have no location trait
    fewest: Annotated[Array[int], len(Feature)]
    most: Annotated[Array[int], len(Feature)]
    fixed: int
    pieces: Annotated[Array[FixedPiece], MAX_FIXED_PIECES]


class Scenario(Record):
    """Any of the first six may be RANDOM."""

    plot: int
    thing: int  # the Variant for Take Something
    captive: int  # and for Capture Someone
    location: int
    complication: int
    vip: int
    book_locations: int
    features: Annotated[Array[FeaturePieces], len(Feature)]
    locations: Annotated[Array[Location], MAX_LOCATIONS]


class Prize(Record):
    """An object or a person to be carried. The sets of models hold one at most, but `touched`."""

    seekers: int  # the sides that may look for it and take it
    unsearched: int  # pieces
    safe: int
    person: int
    bearer: int
    touched: int
    lying: bool
    heavy: bool
    dangerous: bool
    carried_off: bool
    x: float
    y: float


class PlotState(Record):
    prizes: Annotated[Array[Prize], GOALS]
    mark: int  # the Protagonist on whom Revenge or a Challenge falls
    challenger: int
    duellists: int
    magical: bool  # the duel is between sorcerers
    duel_lead: int  # by how much the challenger won it
    suffered: int  # the Effects that count towards the plot and that the mark has had
    questioners: int
    questioned: int
    milked: int
    information: int
    property: int  # the pieces that are still to be destroyed
    hidden_id: int  # kept for the civilian
    won: bool
    foiled: bool


class Swarm(Record):
    x: float
    y: float


class VipState(Record):
    spare_id: int  # kept for him
    model: int
    quarry: int  # whom a Vampire or a Time-traveller is after
    ward: int  # whom a Time-traveller protects, or who loves the Loved One
    due: bool  # the Vampire is about to appear
    grieved: bool
    berserk: bool
    hiding: bool
    kidnapper: int  # the side that is after the Celebrity, as a set
    assailants: int  # of the Dinosaur, with its own bit if it was hurt in any other way
    noticed: int
    treated: int  # those for whom the Medic can do no more
    zombies: int
    rising: int


class Scene(Record):
    """All zero in a plain fight, in which `on` keeps every rule of the chapter out of the way."""

    on: bool
    plot: int  # as it is now played: a Celebrity can change it
    first_plot: int
    first_attacker: int
    variant: int
    location: int
    complication: int
    vip: int
    aims: PlotState
    guest: VipState
    swarms: Annotated[Array[Swarm], MAX_IDS]  # by the piece of the hive
    features: int
    indoors: bool
    crowded: bool  # and not yet dispersed
    dark: bool
    gunfire: bool  # in the order that is being carried out
    reinforced: int  # a set of players
    bin_finds: int  # the faces that have come up
    traitor: int
    kept_ids: int
    table_full: bool  # a Zombie or a reinforcement found no id
    # Sets of pieces.
    pieces: Annotated[Array[int], len(Feature)]
    fixtures: int  # may not be broken or moved
    spent: int  # wrecked, switched off, burst or opened
    broken: int  # by a Break Roll that has yet to take effect
    burning: int
    swarming: int  # hives whose bees are out
    running: int  # hotwired
    driven: int  # this turn
    rolling: int  # with the brake shot away
    breaker: int
    stock: Annotated[Array[int], MAX_IDS]
    speed: Annotated[Array[int], MAX_IDS]
    breaches: Annotated[Array[int], MAX_IDS]  # a set of walls
    # The blast that has yet to work on the scenery.
    blast: int  # its trait, or 0
    blaster: int
    blast_x: float
    blast_y: float
    # Sets of models, and what each has.
    strangers: int  # of no gang
    vips: int  # those of them who take damage as Protagonists
    civilians: int  # and those who never attack
    inside: int  # a building
    concealed: int  # hiding, or inside and away from the walls
    aboard: int  # in a car
    trapped: int  # in machinery
    encumbered: int
    underground: int
    ablaze: int  # set alight by a Hot Spot
    choking: int
    shocked: int
    with_cover: int  # of a manhole
    with_scroll: int
    gone: int  # bodies that are not lying on the table
    new_dead: int
    lost_blades: int
    shelter: Annotated[Array[int], MAX_IDS]  # the piece that it hides by, or will come up from
    breathless: Annotated[Array[int], MAX_IDS]  # turns
    scroll: Annotated[Array[int], MAX_IDS]
