"""The numbers that the resolver is given: rules, rulings and AI weights.

Each field is filled from the entry of the same name in `data/`, which describes it.
"""

from typing import Annotated

from sim.engine.records import Array, Record
from sim.games.kungfu.player_terms import Role
from sim.games.kungfu.terms import MAX_TRAITS, Effect, Stick, Terrain

MARGINS = 32


class Rules(Record):
    sticks: Annotated[Array[float], len(Stick)]
    effect_cost: Annotated[Array[int], len(Effect)]
    affordable: Annotated[Array[int], MARGINS]  # derived: the effects that each margin can buy
    trait_amount: Annotated[Array[int], MAX_TRAITS]
    pieces: Annotated[Array[int], len(Terrain)]
    table_cm: float
    base_cm: float
    chi_level: int
    motivated_extras: int
    outnumbering: int
    foe_knocked_down: int
    foe_helpless: int
    foe_grappled: int
    foe_blinded: int
    ambush: int
    high_ground: int
    prop_weapon: int
    prop_combat: int
    animated_combat: int
    cover: int
    point_blank: int
    sitting_duck: int
    extra_effort: int
    hail_actions: int
    morale: int
    break_roll: int
    hard_object: int
    wall_walk: int
    supernatural: int
    decisive_percent: int
    very_hard_object: int
    hiding_places: int
    search_actions: int
    search_roll: int
    secret_points: int
    witnesses: int
    trap_combat: int
    fire_combat: int
    bees_combat: int
    tank_combat: int
    mechanism_combat: int
    night: int
    monsoon: int
    spooky_atmosphere: int
    deep_water: int
    moving_vehicle: int
    soft_missile: int
    lamppost_cover: int
    foe_trapped: int
    reinforcements: int
    audit: bool


class Rulings(Record):
    tough_bruisers: bool
    repeat_attacks: bool
    melee_ties_hurt: bool
    one_way_ties_hurt: bool
    armour_draw_hurts: bool
    repeat_wounds: bool
    spend_whole_margin: bool
    chi_shields_extras: bool
    chi_boosts_defence: bool
    round_limit: int
    quiet_rounds: int
    any_failure_ends_reactions: bool
    extras_may_hail: bool
    wounds_thin_hail: bool
    deploy_near_unseen: bool
    cover_lines: int
    stealth_survives_firing: bool
    grenades_need_sight: bool
    grenade_is_an_attack: bool
    chi_stops_poison: bool
    cuffs_need_a_win: bool
    repeat_chi_powers: bool
    all_spirits_dodge: bool
    palm_wounds_once: bool
    beauty_percent: int
    deploy_near_property: bool
    successes_to_pass: int


class Search(Record):
    rollouts: int
    turns: int
    doubt: float


class Habits(Record):
    """A policy's weights for one Role."""

    worth: float
    self_preservation: float
    eagerness: float
    advance_worth: float
    pull_of_protagonists: float
    pull_of_the_weak: float
    pull_of_a_duel: float
    pull_with_cuffs_or_poison: float
    contact_worth: float
    pin_worth: float
    pin_a_protagonist: float
    back_up_a_protagonist: float
    gang_up: float
    shelter_in_a_fight: float
    waiting_share: float
    dread_of_the_first_blow: float
    recklessness: float
    poor_shot: float
    peek_worth: float
    patience: float
    caution: float
    fear_of_guns: float
    fear_of_each_gun: float
    fear_of_armed_protagonists: float
    fear_in_cover: float
    fear_of_unarmed_protagonists: float
    inertia: float
    loss_by_one: float
    loss_by_two: float
    focus_share: float
    focus_fear: float
    reaction_floor: float
    busy_within_cm: float
    spots: int
    spread_cm: float
    forward_share: float
    forward_cm: float
    hidden_share: float
    corner_share: float
    roof_share: float
    view_of_anyone: float
    view_of_each_brawler: float
    view_of_each_gunman: float
    view_of_a_protagonist: float
    own_cover: float
    enemys_cover: float
    distance: float
    distance_to_a_protagonist: float
    distance_to_the_middle: float
    company: float
    company_under_blasts: float


class Policy(Record):
    random: bool
    attacks_in_a_fight: bool
    attacks_in_a_duel: bool
    attacks_in_other_plots: bool
    trust_in_prices: float
    automatic_worth: float
    helpless_share: float
    staggering_share: float
    later_wounds: float
    own_shield_share: float
    enemys_shield_share: float
    hampering_share: float
    disarming_share: float
    about_to_act: float
    yet_to_act: float
    wariness: float
    recovery_share: float
    hail_share: float
    jam_share: float
    kept_in_a_duel: float
    kept_against_no_chi: float
    kept_in_a_crowd: float
    kept_for_a_step: float
    cuffs_worth: float
    other_weapon_share: float
    follow_up: float
    interruption: float
    breathing_space: float
    parting_worth: float
    elbow_room: float
    risk_far: float
    risk_close: float
    risk_armed: float
    risk_engaged: float
    risk_of_a_volley: float
    risk_of_a_charge: float
    fear_of_turnovers: float
    chi_worth: float
    chi_scarcity: float
    leaderless_share: float
    unopposed_share: float
    usual_gain_of_a_trait: float
    shield_share: float
    loss_in_a_flurry: float
    rescue_share: float
    boost_share: float
    motivation_share: float
    playing_on_share: float
    leap_worth: float
    objective_worth: float
    chi_level_worth: float
    fetch_share: float
    search_share: float
    walk_share: float
    hunt_share: float
    guard_weight: float
    run_risk: float
    gunmen_by_objective: float
    attackers_fear: float
    defenders_fear: float
    focus_in_a_race: float
    search: Search
    roles: Annotated[Array[Habits], len(Role)]
    effect: Annotated[Array[float], len(Effect)]
