"""Everything about one match, as one nested record.

A set of models is an integer with a bit for each id, and most conditions are such sets.
"""

from typing import Annotated, NamedTuple

from sim.engine.bases import Bases
from sim.engine.blanks import declare_blank
from sim.engine.dice import Dice
from sim.engine.eventlog import EventLog
from sim.engine.records import Array, Record
from sim.engine.scenery import Scenery
from sim.engine.structs import struct
from sim.games.kungfu.mind import Counts, Lessons, Mind, Shortlist
from sim.games.kungfu.numbers import Policy, Rules, Rulings
from sim.games.kungfu.scenario_terms import SCENARIO_USAGE_END
from sim.games.kungfu.scene import Scenario, Scene
from sim.games.kungfu.terms import (
    ALL_SIDES,
    MAX_IDS,
    MAX_MODELS,
    MAX_TRAITS,
    OWN_TRAITS,
    PLAYERS,
    Bonus,
    Tally,
    Terrain,
    Weapon,
)

AGENDA_DEPTH = 256
USAGE_LENGTH = SCENARIO_USAGE_END
SCRIPT_LENGTH = 32


class Footing(Record):
    """The ground that a model has covered in its present activation."""

    on_broken_ground: bool
    in_woods: bool
    floating: bool  # by Levitation, for the move in hand
    on_water: bool  # by Waterwalk
    moved: bool
    strode: bool  # has moved further in one go than difficult ground allows
    owes_stick: bool  # the reduced last stick for broken ground is still to come


class Gifts(Record):
    """What a model's traits keep track of. Sets of models hold one at most, unless plural."""

    cowed: int  # enemies that may not attack it
    newly_cowed: int  # those of them for whom that outlasts its present turn
    rage: int  # C from Boiling Blood
    imbalance: int  # C, and worse Q, from Yin-Yang Imbalance
    offered_dice: int  # those of its banked dice that came from a Sacrifice
    omens: int  # the unused I-Ching dice, a decimal digit each
    spellbound: int  # those whom it has Transfixed
    palmed: int  # those who carry its Quivering Palm
    host: int  # whom it possesses
    rebuffs: int  # those whom it may not try to possess again
    tried: int  # those whom it has tried to possess this turn
    sword: int
    lit_by: int  # the id of whoever set it alight
    wall_x: float  # from its centre to the middle of its Water-wall
    wall_y: float


class Form(Record):
    """A Shape-shifter's other form."""

    differs: Annotated[Array[int], 2]  # the traits that only one form has, 56 to an integer
    stick: int
    stature: int
    weapons: int
    grenades: int


class Model(Record):
    id: int
    bit: int  # the set that holds only this model
    side: int  # that it now fights for
    player: int  # who activates it
    former: int  # and who did before it last changed sides
    gang: int  # the player who bought it
    line: int  # its row of the roster
    rank: int
    points: int
    q: int
    c: int
    full_c: int
    stick: int
    stature: int  # 1 if Big, 2 if Huge
    tags: int
    slowed: bool  # to Short moves
    x: float
    y: float
    touching: int  # enemies in base contact
    shoulders: int  # friends in base contact
    height: int  # 1 on a hill; on a roof, 2 more than the Stick of its height
    roof: int  # the building that it stands on, as a set
    overlooks: int  # the buildings that it sees over
    beside: int  # pieces that its base touches
    fate: int
    felled_by: int
    limps: int
    banked_dice: int
    held_by: int  # sets of at most one model
    holding: int
    humbled_by: int
    weapons: int  # these four are sets of Weapon: in hand, and jammed or faulty among those
    jammed: int
    faulty: int
    dropped: int
    barred: int  # the weapons that restricted play keeps its side from using
    grenades: int
    powers: int  # the rows of `hooks.powers.POWERS` that it has, in either form
    met: int  # enemies that it has touched this turn
    footing: Footing
    unhurt: int  # hundredths of its points that have not yet been counted as damage
    owner: int  # who gets the credit for its deeds: itself, but for a Flying Sword
    tally: Annotated[Array[int], len(Tally)]
    gifts: Gifts
    other_form: Form


class DroppedWeapons(Record):
    x: Annotated[Array[float], len(Weapon)]
    y: Annotated[Array[float], len(Weapon)]


class Gang(Record):
    """One side's gangs, packed. Its sets count models from 0, whatever their seat."""

    length: int
    swords: int  # Flying Swords, which come after the gang's own models
    gangs: int
    attacks: bool  # with no roll for it
    points: int
    policy: Policy
    forbidden: int  # a set of Mechanic
    customised: int  # those with a trait of the designer's own
    own_traits: Annotated[Array[int], OWN_TRAITS * len(Bonus)]
    holders: Annotated[Array[int], MAX_TRAITS]
    models: Annotated[Array[Model], MAX_MODELS]


class Player(Record):
    """Whoever has one gang. Most sides have one player."""

    roster: int  # those who test morale when one of his Protagonists falls
    everyone: int  # whom he activates
    chi: int
    chi_level: int
    spell_chi: int  # from Magical Energies
    levels_won: int  # in this match
    grateful: bool  # ignores his next turnover


class Legacy(Record):
    """What a gang takes from one match of a campaign into the next."""

    chi_level: int
    humbled: int
    grateful: bool
    lost_blades: int  # whose Signature Weapon is gone


class Side(Record):
    roster: int  # its gangs as they were bought
    everyone: int  # who fights for it now
    foes: int
    attacks: bool  # with no roll for it
    own_traits: Annotated[Array[int], OWN_TRAITS * len(Bonus)]
    points: int
    forbidden: int  # a set of Mechanic
    policy: Policy
    usage: Annotated[Array[int], USAGE_LENGTH]  # by Trait, Rule or part of a scenario


class Conditions(Record):
    """Sets of models, all empty when a match begins."""

    in_play: int  # on the table and conscious
    knocked_out: int
    protagonists: int
    large: int  # the Big and the Huge
    gunmen: int  # those with a firearm in hand
    engaged: int
    by_scenery: int
    knocked_down: int
    groggy: int  # revived, and needing a whole activation to get up
    staggering: int
    stunned: int
    distracted: int
    blinded: int
    transfixed: int
    handcuffed: int
    cuffed_for_good: int
    sitting_ducks: int
    in_stance: int
    aloft: int  # on a roof, or inside a building
    burning: int
    hanging: int  # these three are as helpless as the Transfixed, and are in that set too
    entangled: int
    slumped: int  # the spirit has left to possess another
    swords: int
    customised: int
    in_sanctuary: int
    warding: int
    walled: int
    grounded: int  # Levitation has been broken
    greedy: int  # owes an action to a body
    alluring: int  # has a Knock-out Beauty that has not worn off
    charmed: int  # open to it
    charm_drawn: int  # for whom that has been settled
    has_risen: int  # these three are for once a match
    has_challenged: int
    has_grasped_at_sword: int
    raining: bool
    clawing: int  # declared Eagle Claw for the roll in hand
    parrying: int  # declared Southern Dragon Claw for it
    baulked: int  # whose last move got nowhere
    revealed: int  # fired since its turn began
    hit: int  # has lost a roll, by a margin that was not reduced to nothing
    # These last for one player's turn.
    waiting: int  # yet to be activated
    done_reacting: int
    has_struck: int
    has_bent_move: int
    has_low_kicked: int
    has_used_chi_power: int
    has_sacrificed: int
    has_raged: int
    has_shifted: int
    rooted: int  # may not move again
    tigers: int  # have the bonus of an Aura of the Tiger
    ironclad: int
    attacked: bool  # whether anyone has


class Activation(Record):
    """The one model that is now spending actions."""

    actor: int
    actions: int
    reacting: bool
    provoker: int  # whose failed roll is being reacted to
    attacks: int
    sprung: bool  # has had its move from a trampoline or a lamppost
    rage: int  # from Boiling Blood, and yet to be paid for
    appeared: int  # has just teleported into contact
    dash: int  # enemies just reached, one of whom may be attacked for no action


@struct
class Order(NamedTuple):
    """One action. `means` is the weapon or the trait, and `effort` the extra actions spent."""

    action: int
    target: int = -1
    means: int = -1
    effort: int = 0
    x: float = 0.0
    y: float = 0.0
    jump: bool = False  # jump an obstacle rather than climb it
    bend: bool = False  # carry on from (x, y) towards (then_x, then_y)
    then_x: float = 0.0
    then_y: float = 0.0


@struct
class Attack(NamedTuple):
    """A Blow by one model on another. `cause` is the trait or rule that gives `bonus`."""

    blow: int
    by: int
    on: int
    bonus: int = 0
    cause: int = -1
    weapon: int = -1
    x: float = 0.0  # where a blast or a shove comes from
    y: float = 0.0


class Pending(Record):
    """An Attack on the agenda."""

    blow: int
    by: int
    on: int
    bonus: int
    cause: int
    weapon: int
    x: float
    y: float


class LastAim(Record):
    """The last list of lawful targets, with all that it depends on. Any move wipes it."""

    shooter: int
    in_view: int
    standing: int
    ignorable: int
    lawful: int


class Sight(Record):
    """Which enemies each model can see past the scenery, refreshed lazily after moves."""

    stale: int
    last_aim: LastAim
    now: Annotated[Array[int], MAX_IDS]
    cover_known: Annotated[Array[int], MAX_IDS]
    covered: Annotated[Array[int], MAX_IDS]
    at_turn_start: Annotated[Array[int], MAX_IDS]


class Script(Record):
    """Choices that a test makes in place of the AI, which takes over when they run out."""

    picks: int
    picks_used: int
    pick: Annotated[Array[int], SCRIPT_LENGTH]
    orders: int
    orders_used: int
    order: Annotated[Array[float], SCRIPT_LENGTH * len(Order._fields)]


class Battle(Record):
    rules: Rules
    rulings: Rulings
    sides: Annotated[Array[Side], ALL_SIDES]
    players: Annotated[Array[Player], PLAYERS]
    playing: int  # the players who have a gang
    in_campaign: bool
    deck: int  # those whose cards are still to be drawn
    attacker: int
    deploying: int  # the side that places the next model, or NOBODY once play has begun
    first: int  # the side that won the initiative
    acting: int
    acting_player: int
    turn: int  # counts every player's turns, from 1
    quiet_turns: int
    activations: int
    ending: int
    morale_due: int  # those who have yet to test
    fallen: int  # those whose fall the traits have not yet heard of
    now: Conditions
    no_conditions: Conditions  # never written, and copied over `now` between matches
    act: Activation
    scene: Scene
    holders: Annotated[Array[int], MAX_TRAITS]  # who has each trait
    terrain: Annotated[Array[int], len(Terrain)]  # the pieces of each kind
    scenery: Scenery
    bases: Bases
    sight: Sight
    mind: Mind
    models: Annotated[Array[Model], MAX_IDS]
    drops: Annotated[Array[DroppedWeapons], MAX_IDS]
    dice: Dice
    script: Script
    pending: int
    # A rollout need not restore the rest, which it either leaves alone or never reads.
    conduct: Annotated[Array[Counts], MAX_IDS]
    lessons: Annotated[Array[Lessons], 2]
    shortlist: Shortlist
    agenda: Annotated[Array[Pending], AGENDA_DEPTH]
    no_scene: Scene
    scenario: Scenario
    cast: Gang  # by Vip, and then the civilian
    originals: Annotated[Array[Model], MAX_IDS]  # as they began, for Reinforcements
    legacies: Annotated[Array[Legacy], PLAYERS]
    log: EventLog


class PlainBattle(Battle):
    """For matches with no scenario, whose resolver is compiled without that chapter's rules."""

    plain: bool  # only makes it a type of its own


declare_blank(PlainBattle, "scene")
