"""All that a designer may change. `data/settings.toml` explains each field that it names."""

from typing import Annotated

from sim.engine.records import Array, Record
from sim.games.streetfight.sheets import Prices
from sim.games.streetfight.terms import (
    FARTHEST,
    RANKS,
    RAPIDS,
    SKILLS,
    Cover,
    Gun,
    Location,
    Terrain,
    Weapon,
)

MAX_CHITS = 48
TABLED_DICE = 24  # the AI takes more dice than this for so many
MOST_MOVEMENT_DICE = 8


class Options(Record):
    automatic_weapons: bool
    hand_to_hand: bool
    skills: bool
    nerve: bool
    hatred_and_fear: bool
    high_emotions: bool
    fumbles: bool
    audit: bool


class Rules(Record):
    table_inches: float
    street_inches: float
    apart_inches: float
    placing_inches: float
    action_card_sets: int
    cards_in_a_row: int
    move_dice: int
    move_and_fire_dice: int
    reposition_inches: float
    detour_inches: float
    cover: int
    one_handed_after_moving: int
    two_handed_after_moving: int
    head_wound: int
    arm_wound: int
    serious_wound: int
    target_down: int
    aimed_one_handed: int
    aimed_two_handed: int
    lucky_shot_dice: int
    lucky_shot_sixes: int
    jam_margin: int
    fumble_ones: int
    breaks_on: int
    clears_on: int
    pierces_light_cover_on: int
    light_cover_effect: int
    sustained_fire_inches: float
    fight_cover: int
    long_charge: int
    long_charge_inches: float
    fight_flesh_wound: int
    fight_serious_wound: int
    fight_right_arm: int
    backshooting: int
    defender_down: int
    from_side: int
    from_rear: int
    bystander_inches: float
    nerve_flesh_wound: int
    nerve_serious_wound: int
    nerve_winning: int
    hatred: int
    fear: int
    turmoil_inches: float
    most_doubling: int
    recruits: bool
    legend_slayers_learn: bool
    victims_for_a_legend: int


class Rulings(Record):
    two_pistols: int
    two_pistols_may_aim: bool
    cover_inches: float
    only_stopped_hits_pin: bool
    stays_ducked: bool
    belly_flesh_wounds_immobilise: bool
    least_effect_is_one: bool
    serious_wounds_slow: bool
    jams_also_empty: bool
    reposition_keeps_aim: bool
    gunmen_may_punch: bool
    double_one_trips: bool
    interrupted_choose_again: bool
    displayed_cards_return: bool
    placing_needs_both: bool
    sustained_fire_hits_target: bool
    backshooting_needs_a_gun: bool
    parried_must_recover: bool
    severed_limbs_kill: bool
    nerve_changes_the_ending: bool
    out_of_action_misses: int
    stalemate_rounds: int
    round_limit: int


class SkillNumbers(Record):
    agile_fight: int
    boss_far: int
    boss_near: int
    boss_inches: float
    boss_broken: int
    brawler: int
    crack_shot: int
    deadeye_hits_on: int
    nauseous: int
    knifeman_fight: int
    knifeman_effect: int
    knifeman_throw: int
    nerves_of_steel: int
    runt: int
    sidewalk_demon_inches: float
    slow: int
    stealthy: int
    stealthy_inches: float
    strong: int
    swift_target: int
    swift_move: int
    swift_fight: int
    terrifying: int
    tough: int
    true_grit: int
    white_knight: int
    wuss: int
    yellow: int


class Class(Record):
    firing: int
    fighting: int
    nerve: int
    busted_up: int


class Cell(Record):
    wound: int
    fall: int


class FightingRow(Record):
    attack: int
    defend: int
    blows: Annotated[Array[int], 6]


class Chit(Record):
    """Skills, and then more chits or one of the choices."""

    skills: int  # a set
    draws: int
    picks_from: int
    enemy_picks: bool
    doubles_at_random: bool
    doubles_by_choice: bool


class Charts(Record):
    classes: Annotated[Array[Class], RANKS]
    # Dice by whole inches of range, rounded up: one-handed, and then two-handed.
    firing: Annotated[Array[int], 2 * (FARTHEST + 1)]
    throwing_inches: int
    hits: Annotated[Array[Cell], 6 * len(Location)]
    fighting: Annotated[Array[FightingRow], len(Weapon)]
    # The sets of Locations that are hidden, by Cover and then by one or two hands on the gun.
    hidden: Annotated[Array[int], 2 * len(Cover)]
    behind_a_character: int
    half_behind_a_character: int
    rapid_fire: Annotated[Array[int], len(Gun) * RAPIDS]  # how many cards show each result
    most_rating: Annotated[Array[int], SKILLS]
    chit_count: int
    chits: Annotated[Array[Chit], MAX_CHITS]


class Furniture(Record):
    """A kind of small piece."""

    pieces: int
    length: float
    width: float
    cover: int


class Streets(Record):
    built_share: float  # of the blocks. The rest are open lots.
    least_block: float
    most_block: float
    furniture: Annotated[Array[Furniture], len(Terrain)]
    random_setup: bool


class Odds(Record):
    """What the AI knows of the dice and the charts. Harm is in shares of a character."""

    hits: Annotated[Array[float], TABLED_DICE]  # by firing dice, 0 being a lucky shot
    dry: Annotated[Array[float], TABLED_DICE]  # the chance that the throw stops the gun
    harm: Annotated[Array[float], 2 * len(Cover)]  # of a hit, by Cover and then by ducked or not
    harm_at: Annotated[Array[float], len(Location)]
    softness: Annotated[Array[float], 8]  # harm as a share of the usual, by rating in Tough
    burst: Annotated[Array[float], len(Gun)]  # hits from blazing away
    stoppage: Annotated[Array[float], len(Gun)]  # and the chance that it stops the gun
    sprays: Annotated[Array[float], len(Gun)]  # and its Sustained Fire cards
    blow: Annotated[Array[float], len(Weapon)]
    net_hits: Annotated[Array[float], TABLED_DICE * TABLED_DICE]  # by attack and defence dice
    parried: Annotated[Array[float], TABLED_DICE * TABLED_DICE]
    reach: Annotated[Array[float], (MOST_MOVEMENT_DICE + 1) * (FARTHEST + 1)]  # by dice and inches


class Rulebook(Record):
    options: Options
    rules: Rules
    rulings: Rulings
    skills: SkillNumbers
    charts: Charts
    streets: Streets
    odds: Odds
    prices: Prices


class Policy(Record):
    """`data/weights.toml` explains each."""

    random: bool
    danger_worth: float
    knocked_down_share: float
    knocked_out_share: float
    pinning: float
    spoiling_aim: float
    friendly_fire: float
    aim_share: float
    aim_share_with_a_card: float
    aim_in_the_open: float
    stoppage_cost: float
    burst_cost: float
    reloading: float
    fixing: float
    ducking: float
    dodging: float
    horizon: float
    caution: float
    approach: float
    impatience: float
    contentment: float
    hope: float
    look_ahead: float
    search_inches: float
    appraisals: int
    placings: int
    tripping: float
    charging: float
    smothering: float
    blow_fear: float
    parry_fear: float
    card_threshold: float
    interrupt_threshold: float
    interrupt_share: float
    chore_share: float
    getting_up: float
    charm_dice: int


class Player(Record):
    """What a side brings to any gang."""

    policy: Policy
    forbidden: int  # a set of Mechanic
    feels: int  # the Feeling of each of its characters for each enemy, from the start
