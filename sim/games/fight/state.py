"""The state of a match."""

from typing import Annotated

from sim.engine.dice import Dice
from sim.engine.eventlog import EventLog
from sim.engine.records import Array, Record
from sim.engine.snapshots import offset_of
from sim.games.fight.notes import CONTROLS, SHELVES, Mind, Plan, Repertoire
from sim.games.fight.numbers import Policy, Rules, Rulings
from sim.games.fight.sheets import GUARDS, MAX_POOLS, MAX_TEAM, ROWS, Change, Sheet
from sim.games.fight.terms import MAX_BOMBS, MAX_COMBO, USAGE_LENGTH, Conduct, Effect, Tally

SCRIPT_LENGTH = 256


class Timer(Record):
    """It runs out as a turn begins, once the count is `until` and the turn is past `turn`."""

    until: int
    turn: int
    row: int


class Bomb(Record):
    row: int  # of the move that placed it
    x: int
    until: int
    turn: int  # in which it was placed
    power: int
    due: bool  # it explodes as its owner's action ends


class Attack(Record):
    """A move or a Combo, from its declaration to its aftereffects. It may be all Utility."""

    manner: int
    length: int
    rows: Annotated[Array[int], MAX_COMBO]
    present: int  # the set of those rows
    lead: int  # the place of the first move that attacks, or -1
    deferred: int  # the places of moves that are only being prepared
    released: bool  # the first move was prepared, and paid for, on an earlier turn
    control: int
    energy: int
    fee: int
    steps: int
    options: int
    power: int
    trade: int
    at: int  # the Range that it is made from
    airborne: bool
    bonus: int  # Accuracy from how it came about
    extra_damage: int
    # How it was met.
    guard: int
    guard_row: int
    parried: bool
    sprung: int  # instances of a Triggered Interrupt that stopped it
    hit: bool
    partial: bool
    # What it does.
    reach: int  # how many of its moves count
    performed: int  # the places of the Utility moves that have had their effect
    damage: int
    stun_damage: int
    last_roll: int
    floors: bool
    push: int


class Index(Record):
    """Sets of a sheet's rows, which spare the rules most of their tests."""

    listed: int
    specials: int
    supers: int
    conditional: int  # whose use has some condition beyond Control
    eventful: int  # with some aftereffect
    unusual: int  # whose damage is more than a roll
    openers: int  # that some move follows
    responses: Annotated[Array[int], GUARDS]


class Fighter(Record):
    """All before `id` is zero as he enters a round."""

    life: int
    spirit: int
    energy: int
    gauge: int
    x: int
    facing: int
    style: int
    bans: int
    qualities: int
    available: int  # the rows that nothing bars
    basics: Change
    defense_shift: int
    exploits: bool  # the opponent's Style Weakness
    barred_supers: int  # by Limited Choice
    times_stunned: int
    prone: bool
    lingers: bool  # he has used a move from the floor since he fell
    slow_to_rise: bool
    stun_actions: int
    stun_due: bool
    self_stun_due: bool
    blocked_last: bool
    evaded_last: bool
    behind: bool
    badly_placed: bool
    # Each of these is the last turn on which something can be used.
    evade_bonus: int
    sidestepped: int
    taunt: int
    follow_up_turn: int
    follow_up: int  # the Opening Move
    # Die sizes for the next turn.
    next_initiative: int
    next_control: int
    next_gains: int
    offense_streak: int
    # The same, but a hit cancels these. The first three are 1 for Initiative and 2 for Control.
    critical_hit: int
    fast_recovery: int
    slow_recovery: int
    harried: bool
    entangled: bool
    invisible: int
    awaited: int
    awaited_accuracy: int
    illusion_steps: int
    # Moves in progress, by row.
    startup: int
    grip: int
    grip_turn: int
    wound: int
    wound_at: int
    armed: int  # these five are sets
    timed: int  # Set Up moves that have a `since`
    buffs: int
    enhancers: int
    foreign: int
    effects: int
    absorbed_turn: int
    suppression: int
    instances: int
    onset: int
    ally_x: int
    prop_lost: bool
    prop_x: int
    bomb_count: int
    spent_charges: Annotated[Array[int], MAX_POOLS]
    harm_due: Annotated[Array[int], 3]  # as this turn and the next two end
    healing_due: Annotated[Array[int], 3]
    # This turn. `begin_turn` clears them.
    initiative: int
    control: int
    acted: bool
    conduct: int
    holding: bool
    moved: bool
    performing: bool  # his `attack`
    struck: bool  # in the middle of it
    landed: bool
    hit_stunned: bool
    floored: bool
    just_stood: bool
    stun_damage: int
    full_offense: bool
    full_defense: bool
    stepped: bool
    defense_only: bool
    dodged: bool  # he has used something other than Defense
    charging: bool
    charge_broken: bool
    fake: int
    invincible: bool
    style_changed: bool
    used_super: bool
    energy_due: int
    tag_bonus: int  # after a Combo Switch: +2 if it hit, and -1 if it missed
    id: int
    side: int
    tally: Annotated[Array[int], len(Tally)]
    timers: Annotated[Array[Timer], len(Effect)]
    bombs: Annotated[Array[Bomb], MAX_BOMBS]
    buff_timers: Annotated[Array[Timer], ROWS]
    stacks: Annotated[Array[int], ROWS]  # of each Buff or Power Enhancer that is on
    since: Annotated[Array[int], ROWS]
    attack: Attack
    response: Attack
    extra: Attack  # of an Ally or a Bomb
    index: Index
    mind: Mind
    repertoire: Repertoire
    sheet: Sheet


ROUND_STATE = offset_of(Fighter, "id")


class Counts(Record):
    """What one member of a team has done over many matches."""

    conduct: Annotated[Array[int], len(Conduct)]
    uses: Annotated[Array[int], ROWS]
    hits: Annotated[Array[int], ROWS]


class Side(Record):
    active: int  # the id of the Fighter on the stage
    members: int
    fallen: int  # the set of ids
    rounds_won: int
    switched: bool
    next_up: int  # who comes in once the present action is over, or -1
    policy: Policy
    usage: Annotated[Array[int], USAGE_LENGTH]
    counts: Annotated[Array[Counts], MAX_TEAM]
    # A test's choices, each a Choice and then its numbers.
    scripted: bool
    script_length: int
    script_used: int
    script: Annotated[Array[int], SCRIPT_LENGTH]


class Bout(Record):
    rules: Rules
    rulings: Rulings
    ending: int  # of the round
    winner: int
    round_number: int
    turn: int  # counts on through the rounds
    round_turn: int
    elapsed: int  # of the round's Time Count
    first_hit_made: bool
    leader: int  # the id of whoever has the highest Initiative, or -1
    momentum: int  # of the last turn's, if he also hit
    activations: int
    dice: Dice
    sides: Annotated[Array[Side], 2]
    draft: Attack  # for the AI to try an order on
    workbench: Annotated[Array[Plan], SHELVES * CONTROLS]
    fighters: Annotated[Array[Fighter], 2 * MAX_TEAM]
    blank: Fighter  # never written to
    log: EventLog
