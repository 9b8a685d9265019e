"""The whole state of a fight, as one record."""

from typing import Annotated

from sim.engine.blanks import declare_blank
from sim.engine.dice import Dice
from sim.engine.eventlog import EventLog
from sim.engine.lean import declare_lean
from sim.engine.records import Array, Record
from sim.engine.scenery import CAPACITY, Scenery
from sim.games.factions.figures import Figures
from sim.games.factions.numbers import MAX_FURNITURE, Player, Rulebook
from sim.games.factions.sheets import Sheet
from sim.games.factions.terms import (
    ACCURACIES,
    ARMS,
    IDS,
    KIT,
    LOCATIONS,
    MAX_CHARACTERS,
    USES,
    Action,
    Tally,
    TurnKind,
)

TALLIES, ACTIONS, TURN_KINDS = len(Tally), len(Action), len(TurnKind)
MAX_HURTS, MAX_DAZES, MAX_ARROWS, MAX_CLOUDS = 24, 16, 10, 32
# The owners of the dice that no character throws. Each side's player has one.
GROUND, PLAYERS = IDS, IDS + 1
# The AI's tables run over these margins, for single shots, Bursts and Sprays.
LEAST_MARGIN, MARGINS, VOLLEYS = -36, 63, 3
STALE = -2  # as the arm of a Sight
PAIRINGS = IDS * ARMS * MAX_CHARACTERS


class Declaration(Record):
    skill: int
    arm: int  # NOTHING for Dodge, Block and Move
    defends: bool
    target: int
    stance: int
    haste: int
    group: int  # the potential Attackers of a Group Defense
    awaited: int  # the Skill whose use by the Target releases a Held Action


class Order(Record):
    action: int
    target: int  # a Move or a sprint with none goes to x, y
    arm: int
    special: int
    extra: int
    fire: int
    location: int  # of a Called Shot or a Limb Break
    ignores_cover: bool
    steps: bool  # towards x, y, after the Attack
    area: int  # of an Area Spray, and its Actions
    actions: int
    x: float
    y: float


class Hurt(Record):
    """A Wound that will kill unless it is Stabilized, or lungs that are filling."""

    level: int
    bleeding: int  # DROPS a Round
    fatal_round: int  # 0 for none
    lungs: bool
    diagnosed: bool


class Daze(Record):
    """A non-lethal Wound."""

    level: int
    every: int  # Rounds to each Downgrade
    next_round: int


class Arrow(Record):
    sides: int
    accuracy: int
    location: int
    archer: int


class Sight(Record):
    metres: float
    piece: int  # that covers the Target, or NOTHING
    cover: int  # its grade, or Total through smoke
    arm: int  # that the next two are for, or NOTHING, or STALE if the whole is out of date
    range_to_hit: int
    in_range: bool


class Treatment(Record):
    """An attempt at Diagnose or Stabilization, whose dice are rolled as it begins."""

    patient: int
    hurt: int
    skill: int
    seconds: int  # that are left. After the fight, the time at which it ends.
    succeeds: bool
    botched: bool


class Notes(Record):
    """What the AI means a character to do."""

    plan: int
    arm: int
    target: int
    x: float
    y: float
    worth: float  # of each of his Actions
    margin: int  # of that arm on that Target, as the plan was made
    power: float  # the harm that he does in a Round
    menace: float  # how keen that makes his enemies on him
    stride: float  # or 0 if it is not known
    gait: int  # what that was worked out from
    claimed: float  # the chance that the enemies who have Declared so far will put him out


class Character(Record):
    x: float
    y: float
    near: int  # the pieces that could give him Cover
    posture: int
    pace: int
    # This Round.
    stance: int
    haste: int  # its PEN
    defends: bool
    target: int
    group: int
    switches: int
    initiative: int
    precedence: int  # which breaks ties
    used: int  # Combat Actions
    limit: int  # the fewest Actions that are listed for a Skill that he has Declared or used
    owed: int  # the Skill that he Declared, until he uses it
    free: bool  # he still has his Non-Combat Action
    kept: int  # his last Active Defense roll, with its Guard and its Attacker
    kept_guard: int
    kept_from: int
    # Weapons. The sets are of his kit.
    held: int
    carried: int
    dropped: int  # which lies at drop_x, drop_y
    drop_x: float
    drop_y: float
    handling: int  # Actions so far, of reloading or of picking up
    aim: int
    aimed_at: int
    feint: int  # for his next Attack, if it is on `feinted`
    beat: int
    feinted: int
    sprinted_at: int
    may_charge: int
    # Grapples. The successes are those against him.
    holder: int
    victim: int
    gripped: bool
    hold: int
    lock: int
    choke: int
    choked: int
    # Harm.
    health: int
    pen: int  # of Wounds, lost Health and Choke together
    lost: int  # the Actions that his PENs cost him
    wound_pen: int
    broken: int  # sets of Locations
    numbed: int
    injuries: int
    arm_pen: int
    quickness: int
    winded: int
    drops: int
    bleeding: int
    bled_to: int  # the Round up to which his bleeding has been counted
    fatal_round: int
    wakes_at: int
    wakings: int
    hurt_by: int
    hurt_count: int
    daze_count: int
    arrow_count: int
    treatment: Treatment
    notes: Notes
    tally: Annotated[Array[int], TALLIES]
    # From here on, nothing is cleared between fights.
    id: int
    bit: int
    side: int
    foes: int  # the other side's roster
    kind: int  # the place on his side of the first who has the same sheet
    tables: int  # the first of his pairings
    player: Player  # his side's, which is quicker to reach here
    declaration: Declaration
    numbers: Annotated[Array[int], KIT]  # how many he has left of each
    loaded: Annotated[Array[int], KIT]
    spare: Annotated[Array[int], KIT]
    unready: Annotated[Array[int], KIT]
    sights: Annotated[Array[Sight], IDS]
    figures: Figures
    sheet: Sheet
    hurts: Annotated[Array[Hurt], MAX_HURTS]
    dazes: Annotated[Array[Daze], MAX_DAZES]
    arrows: Annotated[Array[Arrow], MAX_ARROWS]


class Plume(Record):
    """A cloud of smoke or gas."""

    x: float
    y: float
    last_round: int
    thrower: int
    arm: int


class Estimate(Record):
    """The best Attack at some margin, and the best that is no Special Attack."""

    worth: float
    special: int
    extra: int
    plain_worth: float
    plain_extra: int


class Outlook(Record):
    """The worth of an Action at some margin, if he Attacks now and if he aims first."""

    now: float
    aimed: float


class Threat(Record):
    """What the AI expects of one arm against one Target. It depends on their sheets alone."""

    known: Annotated[Array[int], VOLLEYS]  # sets of the margins that have an Estimate
    screens: int  # the set of rows of `through` that are known
    location: int  # the best for a Called Shot or a Limb Break
    # The share of harm that gets past each kind of furniture, and last a shield.
    through: Annotated[Array[float], MAX_FURNITURE + 1]
    unscreened: float  # the harm that those are shares of
    # By volley and Accuracy.
    harm: Annotated[Array[float], VOLLEYS * ACCURACIES]
    called: Annotated[Array[float], VOLLEYS * ACCURACIES]
    knocked: Annotated[Array[float], ACCURACIES]
    estimates: Annotated[Array[Estimate], VOLLEYS * MARGINS]


class Totals(Record):
    """Sums over a side's matches. All but the usage are by roster line."""

    sums: Annotated[Array[int], MAX_CHARACTERS * TALLIES]
    squares: Annotated[Array[int], MAX_CHARACTERS * TALLIES]
    actions: Annotated[Array[int], MAX_CHARACTERS * ACTIONS]
    turns: Annotated[Array[int], MAX_CHARACTERS * TURN_KINDS]
    usage: Annotated[Array[int], USES]


class Side(Record):
    player: Player
    roster: int
    totals: Totals


class Battle(Record):
    book: Rulebook
    dice: Dice
    enlisted: Annotated[Array[int], 2]  # by side, 1 more than the row of its gang; 0 for none yet
    sides: Annotated[Array[Side], 2]
    characters: Annotated[Array[Character], IDS]
    nobody: Character  # to start each from
    # Sets of characters.
    up: int  # still fighting, though perhaps Stunned
    stunned: int
    knocked_out: int
    helpless: int  # in a coma, or paralysed from the neck
    dead: int
    bleeding: int
    dazed: int
    grappled: int
    # And of this Round.
    queue: int  # those whose Initiative is still to come
    holding: int  # those whose Held Action is still waiting
    had_turn: int
    acted: int
    slow: int  # those whose Initiative roll gave them no turn
    count: int  # the Initiative that is being played
    order: Order
    scenery: Scenery
    pieces: int
    furniture: Annotated[Array[int], CAPACITY]  # each piece's row
    lines: Annotated[Array[int], 2]  # the pieces before each side's line
    columns: int
    # Sets of clouds.
    smoke: int
    gas: int
    plumes: Annotated[Array[Plume], MAX_CLOUDS]
    rounds: int
    clock: int  # in Rounds, which run on after the fight
    quiet_rounds: int
    activations: int
    ending: int
    winner: int
    botched: bool  # the last Skill roll
    explaining: bool  # modifiers are logged as they are worked out
    # The AI's scratch space.
    sized_up: bool
    brawlers: int  # those who began the Round ready for hand to hand
    padding: Annotated[Array[float], LOCATIONS]
    # By pairing of an arm with a Target: whether it has a Threat, and which margins an Outlook.
    weighed: Annotated[Array[int], PAIRINGS]
    foreseen: Annotated[Array[int], PAIRINGS]
    log: EventLog
    # Likewise. Only pages that are used take up memory.
    threats: Annotated[Array[Threat], PAIRINGS]
    outlooks: Annotated[Array[Outlook], PAIRINGS * MARGINS]


class UnloggedBattle(Battle):
    """For all but replays. Its resolver is compiled without the log."""

    unlogged: bool  # only makes it a type of its own


declare_blank(UnloggedBattle, "log")
declare_lean(__package__)
