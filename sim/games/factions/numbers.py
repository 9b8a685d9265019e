"""Every number that the resolver is given: the book's charts, the settings and the AI's weights."""

from typing import Annotated

from sim.engine.bitsets import QUAD
from sim.engine.records import Array, Record
from sim.games.factions.sheets import Armor, Damage, Weapon
from sim.games.factions.terms import (
    ACCURACIES,
    AREAS,
    EXTRAS,
    INJURY_ROLLS,
    LOCATIONS,
    MAX_ARMORS,
    MAX_WEAPONS,
    MOST_DOTS,
    MOST_SCORE,
    POSTURES,
    RANGES,
    SPECIALS,
    WOUNDS,
    Ammunition,
    Conceal,
    Cover,
    Haste,
    Kind,
    Pace,
    Sharpness,
)

LEVELS = 61  # of Damage, from 0
MOST_PSF = 20  # that the charts of throwing ranges reach
LOCATION_ROLLS, MOVE_ROLLS, WAKINGS = 21, 76, 7
NEEDS = 64  # the odds of a Skill's dice are tabled for totals below this
# And for so many margins from this one. Beyond them, no Extra Damage Attack makes a difference.
SPAN, SPAN_START = 2 * NEEDS, -3 * NEEDS // 2
PENS = 16  # the Loss of Actions is spelled out for PEN of fewer points than this
MAX_FURNITURE, SHARES = 8, 64
HITS_BY = 64  # the Accuracy Chart is spelled out for margins below this


class Load(Record):
    """What a kind of ammunition does."""

    percent: int  # of its Damage Level, which it adds
    pierces: int
    sixths: int  # of Protection that count against it


class Charts(Record):
    initiative: Annotated[Array[int], MOST_SCORE + 1]
    hand_to_hand: Annotated[Array[Damage], 2 * MOST_SCORE + 1]
    armed_levels: Annotated[Array[Damage], LEVELS]
    gunplay_levels: Annotated[Array[Damage], LEVELS]
    loads: Annotated[Array[Load], len(Ammunition)]
    sharpness: Annotated[Array[int], len(Sharpness)]
    bow_ranges: Annotated[Array[int], RANGES]  # for each point of improved strength
    small_throws: Annotated[Array[int], (MOST_PSF + 1) * RANGES]
    medium_throws: Annotated[Array[int], (MOST_PSF + 1) * RANGES]
    unbalanced_throws: Annotated[Array[int], len(Conceal)]
    action_losses: Annotated[Array[int], PENS]  # by the points of PEN
    haste_initiative: Annotated[Array[int], len(Haste)]
    haste_pen: Annotated[Array[int], len(Haste)]
    special_to_hit: Annotated[Array[int], SPECIALS]
    extra_to_hit: Annotated[Array[int], EXTRAS]
    range_to_hit: Annotated[Array[int], RANGES]
    # To Hit at range, by the Target's Pace and Posture.
    position: Annotated[Array[int], len(Pace) * POSTURES]
    ranged_defense: Annotated[Array[int], len(Kind)]
    cover_to_hit: Annotated[Array[int], len(Cover)]
    cover_notice: Annotated[Array[int], len(Cover)]
    covered: Annotated[Array[int], len(Cover)]  # sets of Locations
    area_difficulty: Annotated[Array[int], AREAS]
    area_width: Annotated[Array[float], AREAS]
    move_metres: Annotated[Array[int], MOVE_ROLLS]
    accuracy_from: Annotated[Array[int], ACCURACIES]
    accuracy: Annotated[Array[int], HITS_BY]
    halves: Annotated[Array[int], ACCURACIES]  # twice the Damage Multiplier
    # By Accuracy and roll. Where the chart names two, the second is the next Location.
    locations: Annotated[Array[int], ACCURACIES * LOCATION_ROLLS]
    paired: Annotated[Array[int], ACCURACIES * LOCATION_ROLLS]
    worst_wound: Annotated[Array[int], LOCATIONS]
    threshold: Annotated[Array[int], WOUNDS]  # times Body
    wound_pen: Annotated[Array[int], WOUNDS]
    stun: Annotated[Array[int], WOUNDS]
    knock_out: Annotated[Array[int], WOUNDS]
    injury_bonus: Annotated[Array[int], WOUNDS]
    bleeding: Annotated[Array[int], WOUNDS]  # in DROPS a Round
    winded: Annotated[Array[int], WOUNDS]  # Fatigue, with a damaged diaphragm
    health_pen: Annotated[Array[int], 4]  # by the quarters of Total Health that are lost
    injuries: Annotated[Array[int], LOCATIONS * INJURY_ROLLS]  # sets of Injury
    broken_pen: Annotated[Array[int], LOCATIONS]
    broken_quickness: Annotated[Array[int], LOCATIONS]
    halves_move: int  # a set of Locations
    waking: Annotated[Array[int], WAKINGS]
    diagnose: Annotated[Array[int], WOUNDS]
    first_aid: Annotated[Array[int], WOUNDS]
    surgery: Annotated[Array[int], WOUNDS]
    diagnose_seconds: Annotated[Array[int], WOUNDS]
    stabilize_seconds: Annotated[Array[int], WOUNDS]


class Options(Record):
    range: float
    drawn: bool
    enclosed: bool
    specific_injuries: bool
    audit: bool


class Rules(Record):
    health_per_body: int
    most_actions: int
    passing: int
    ambushed: int
    defensive_initiative: int
    switch_target: int
    all_out_attack: int
    all_out_attack_defense: int
    heavy_attack: int
    heavy_attack_defense: int
    sprint_times: int
    sprinter_difficulty: int
    group_defense: int
    held_action: int
    panic_initiative: int
    panic_defense: int
    ignoring_combat: int
    hand_to_hand_difficulty: int
    ranged_difficulty: int
    unarmed_reach: float
    step: float
    stunned: int
    on_the_ground: int
    on_the_ground_damage: int
    rising: int
    rising_damage: int
    kippup: int
    counterattack_defense: int
    counterattack: int
    most_feint: int
    near_miss: int
    grip: int
    lock_toughness: int
    choke: int
    crouched: int
    prone: int
    walking: int
    running: int
    aim: int
    laser_sight: int
    spread_miss: int
    burst_rounds: int
    spray_rounds: int
    area_spray_action: int
    area_spray_dodge: int
    broken_ribs: int
    broken_collar_bone: int
    broken_skull: int
    severed_hand_nerve: int
    severed_foot_nerve: int
    spare_clips: int
    aftermath_minutes: int


class Rulings(Record):
    pools_are_summed: bool
    explosions: int
    d6_explode: bool
    terms_are_added: bool
    untrained_die: int
    halves_round_up: bool
    botches: bool
    thresholds_must_be_exceeded: bool
    haste_costs_actions: bool
    grapples_cost_actions: bool
    encumbrance_is_passive: bool
    passive_defense_switches: bool
    all_out_attack_with_guns: bool
    called_shots_at_range: bool
    neck_breaks: bool
    armor_stacks: bool
    prone_firers_are_hampered: bool
    moves_include_a_step: bool
    hand_wound_check: int
    pick_up_actions: int
    notice_danger: int
    shield_protection: int
    cover_metres: float
    cloud_metres: float
    fire_metres: float
    victors_tend_the_beaten: bool
    stalemate_rounds: int
    round_limit: int


class Furniture(Record):
    """A kind of piece."""

    length: float
    width: float
    cover: int
    protection: int


class Ground(Record):
    density: float  # the chance that a cell has a piece
    furniture: Annotated[Array[Furniture], MAX_FURNITURE]
    shares: Annotated[Array[int], SHARES]  # rows of the furniture, each as often as it is drawn


class Likelihoods(Record):
    """That a rolled Location is this one. It has room to be read four at a time."""

    by_accuracy: Annotated[Array[float], ACCURACIES + -ACCURACIES % QUAD]


class Chances(Record):
    """Of a hit at one margin."""

    by_extra: Annotated[Array[float], EXTRAS]


class Odds(Record):
    """Exact, under the rulings on the dice. Only the AI reads them."""

    at_least: Annotated[Array[float], (MOST_DOTS + 1) * NEEDS]  # by dots and total
    average: Annotated[Array[float], MOST_DOTS + 1]
    variance: Annotated[Array[float], MOST_DOTS + 1]
    located: Annotated[Array[Likelihoods], LOCATIONS]
    hitting: Annotated[Array[Chances], (MOST_DOTS + 1) * SPAN]  # by dots and margin


class Rulebook(Record):
    options: Options
    rules: Rules
    rulings: Rulings
    charts: Charts
    ground: Ground
    odds: Odds
    weapons: Annotated[Array[Weapon], MAX_WEAPONS]
    armors: Annotated[Array[Armor], MAX_ARMORS]


class Policy(Record):
    """`data/weights.toml` says what each is."""

    random: bool
    wounding: float
    injuring: float
    priority: float
    loyalty: float
    wariness: float
    always_extra: int
    round_cost: float
    grenade_cost: float
    swapping: float
    friendly_fire: float
    aiming: float
    flooring: float
    disarming: float
    grappling: float
    feinting: float
    smoking: float
    caution: float
    boldness: float
    defending: float
    countering: float
    hastening: float
    rising: float
    sheltering: float
    urgency: float
    contentment: float
    impatience: float
    lying_low: float
    first_aid: float


class Player(Record):
    policy: Policy
    forbidden: int  # a set of the options
    ambushed: bool
