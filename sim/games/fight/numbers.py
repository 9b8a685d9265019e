"""The numbers that a designer may change. `data/` says what each means."""

from sim.engine.records import Record


class Rules(Record):
    rounds_to_win: int
    tag: bool
    audit: bool
    clock: int
    opening_range: int
    basic_die: int
    special_die: int
    super_die: int
    full_offense_die: int
    point_blank: int
    throw_accuracy: int
    evade_bonus: int
    combo_penalty_every: int
    hit_stun: int
    stun_threshold: int
    stun_step: int
    check_level: int
    super_cost: int
    most_super_energy: int


class Rulings(Record):
    hit_stun_lower_result: bool
    basics_give_energy: bool
    spirit_refills: bool
    cross_up_shares_cap: bool
    block_fee_shares_cap: bool
    any_later_special: bool
    late_knock_down_slows: bool
    waking_costs_action: bool
    ranged_response_hits: bool
    tactics_needs_response: bool
    bombs_evadable: bool


class Policy(Record):
    random: bool
    forbidden: int  # not a weight: the Mechanics that the side may not use
    clock_watch: int
    spirit_floor: float
    spirit_worth: float
    spirit_ceiling: float
    initiative_worth: float
    control_worth: float
    free_control_worth: float
    zeal: float
    drain_worth: float
    enemy_thrift: float
    hit_worth: float
    tempo_worth: float
    any_action: float
    stun_worth: float
    knock_down_worth: float
    early_fall_worth: float
    finish_worth: float
    die_size_worth: float
    energy_worth: float
    response_fear: float
    full_offense_cost: float
    streak_cost: float
    full_offense_exposure: float
    caution: float
    response_worth: float
    evade_worth: float
    action_worth: float
    full_defense_worth: float
    own_range: float
    enemy_range: float
    exposure: float
    impatience: float
    prudence: float
    tie_haste: float
    step_worth: float
    hold_worth: float
    cut_in_above: float
    reaction_fear: float
    refocus_worth: float
    await_worth: float
    await_fade: float
    await_accuracy: float
    await_under_fire: float
    power_up_worth: float
    rest_exposure: float
    forfeit_worth: float
    preparation_worth: float
    follow_up_worth: float
    lasting_worth: float
    bomb_worth: float
    buff_worth: float
    healing_worth: float
    switch_worth: float
