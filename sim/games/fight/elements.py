"""What a move or a Fighter can have, as the resolver numbers it."""

from enum import auto

from sim.engine.codes import Codes


class Element(Codes):
    """Elements and Liabilities that a rule reads. One that only sets a Keyword is counted too.

    A move has an amount of each: how many times it was taken, unless a comment says otherwise.
    """

    ABSORBS_ATTACKS = auto()
    ABSORB_ALL_ATTACKS = auto()
    TRANSFORM_ENERGY = auto()  # 1 into Super Energy, 2 into Fighting Spirit
    AERIAL = auto()
    ALWAYS_DOES_DAMAGE = auto()
    ANTI_AIR = auto()
    AREA_EFFECT = auto()
    BOMB = auto()
    ASSAULT_BOMB = auto()
    CONTROLLED_DETONATION = auto()
    MOVEABLE_BOMB = auto()
    MULTIPLE_BOMBS = auto()
    NO_DETONATION = auto()
    NO_RANGE = auto()
    SELF_INVULNERABILITY = auto()
    SHORT_TIMER = auto()
    BOUNCE = auto()
    BREAKER = auto()
    BUFF = auto()
    BUFF_GAUGE = auto()
    DECREASED_DURATION = auto()
    DEFENSE_LIABILITY = auto()
    EARLY_ENDING = auto()
    BUFF_INCREASED_DURATION = auto()
    LIFE_BAR_DRAIN = auto()
    LOWERED_BASIC_QUALITY = auto()  # already taken off the move's `change`
    MOVEMENT_ONLY = auto()
    BUFF_NO_MOVEMENT = auto()
    REMOVED_KI = auto()
    REPEATABLE = auto()
    BUFF_STUN = auto()
    SUPER_ENERGY_DURATION = auto()
    TECHNIQUE_BUFF = auto()  # a sum of 1 for Flight, 2 for Free Movement and 4 for Summon
    CANCEL_THROW = auto()
    CHARGE_BACK = auto()
    COPIES_MOVES = auto()
    COUNTER = auto()
    CRITICAL_HIT = auto()  # 1 for Initiative, 2 for Control
    CROUCHING = auto()
    DOES_NO_KNOCKBACK = auto()
    DRAIN_LIFE = auto()  # 1 for half, 2 for all
    HEALING_ATTACK = auto()
    EASY_TO_COMBO = auto()
    END_BUFF = auto()
    END_ONLY = auto()
    END_STYLE = auto()
    MOVEMENT_EXCEPTION = auto()
    ENTANGLE = auto()
    EVADE_RANGED = auto()
    EXPLOSIVE = auto()
    REDUCED_DAMAGE = auto()
    FAKE = auto()  # the bonus, from 2
    FAST_RECOVERY = auto()  # 1 for Initiative, 2 for Control, and 2 more if it is Always
    FLIGHT = auto()
    FREE_MOVEMENT = auto()
    GRADUAL_EFFECT = auto()
    GRADUAL_DELAYED_ONSET = auto()
    HARD_TO_EVADE = auto()
    HARRY = auto()
    HEALING = auto()  # 1 for half, 2 for all
    HITS_LOW = auto()
    DEFENSIVE_ILLUSION = auto()  # 1 to move before the attack, 2 after it
    VARIABLE_MOVEMENT = auto()
    OFFENSIVE_ILLUSION = auto()  # the bonus, 1 to 4
    INCREASED_ACCURACY = auto()
    INCREASED_DAMAGE = auto()
    INCREASED_KNOCKBACK = auto()
    INCREASED_STUN = auto()
    INTERRUPT = auto()
    INTERRUPT_ONLY = auto()
    INVINCIBLE_INTERRUPT = auto()
    INVISIBILITY = auto()  # the die sizes are in the move's `hindrance`
    MAINTAIN_EFFECT = auto()
    JUGGLE = auto()
    LAUNCHER = auto()
    KNOCKS_DOWN = auto()
    ONLY_AT_END_OF_COMBO = auto()
    KNOCKBACK_ADVANCE = auto()
    MOBILE = auto()
    FULL_SCREEN = auto()
    FAST_FULL_SCREEN = auto()
    MULTI_HIT = auto()
    OPENING_MOVE = auto()
    OPENING_THROW = auto()
    PASS_THROUGH = auto()
    POWER_ENHANCER = auto()  # how many uses can be stored, the one that adds an Element included
    ENHANCER_DELAYED_ONSET = auto()
    ENHANCER_ELEMENT_ADDITION = auto()  # which use adds the Element in place of a die size, from 1
    POWER_UP = auto()  # 1 for Control, 2 for Life Bar
    EXTRA_ELEMENTS = auto()
    ENHANCED_POWER_UP = auto()
    PRIORITY = auto()
    STRIKE_THROUGH = auto()
    PROP_RECOVERY = auto()
    PURSUIT = auto()  # 1, or 2 if it can be used in no other way
    KNOCK_DOWN_PURSUIT = auto()
    PURSUIT_BOUNCE = auto()
    RANDOM_EFFECT = auto()
    RANGED = auto()
    ACCURACY_FOR_DAMAGE = auto()
    DRAW_CLOSER = auto()
    OPTIONAL_DRAW_IN = auto()
    NO_RANGED_RESPONSE = auto()
    INDIRECT = auto()  # 1, or 2 if it can be a Ranged Response
    SHORT_RANGE = auto()
    VERY_FAST = auto()
    VERY_SLOW = auto()
    REACH = auto()
    REFLECTION = auto()
    RELOAD = auto()
    REVERSAL = auto()
    SET_UP = auto()
    POWERLESS = auto()
    POWERLESS_EXCEPTION = auto()  # 1, or 2 if it can be used only then
    SIDESTEP_COUNTER = auto()  # 1, or 2 if it can be used in no other way
    SKIPS_KNOCK_DOWN = auto()
    SUBTLE = auto()
    SUMMON = auto()
    SUPER_COUNTER = auto()
    SUPER_ENERGY = auto()
    SUPER_MOVE_ENHANCER = auto()  # 1 if it Stuns its user, 2 if not
    SUPPRESSION = auto()  # 0 or the book's step from 2 to 6, and 8 more if it stops movement
    TAG_COUNTER = auto()
    MODIFY_SUPER_ENERGY = auto()  # 1 to gain, 2 to drain
    TAUNT_ELEMENT_ADDITION = auto()
    TELEPORTATION = auto()
    ENDS_IN_MID_AIR = auto()
    TEMPORARY_INVULNERABILITY = auto()
    THROW = auto()
    DOES_STUN = auto()
    HURL = auto()
    SUSTAINED_HOLD = auto()
    TRIGGERED_INTERRUPT = auto()
    MULTIPLE_INSTANCES = auto()
    UNBLOCKABLE = auto()
    UTILITY_COMBO_OPENER = auto()  # also where an Opening Move has it for nothing
    WIND_UP = auto()
    # Liabilities
    BEHIND_OPPONENT = auto()
    CHARGE_DOWN = auto()
    CHARGE_FORWARD = auto()
    CHARGE_UP = auto()
    CROSS_UP = auto()
    DECREASED_ACCURACY = auto()
    DECREASED_DAMAGE = auto()
    LIMITED_DAMAGE = auto()
    LIMITED_MOBILE = auto()
    LIMITED_MOVE = auto()  # a sum of 1 for only against the airborne, 2 for only in answer, 4 other
    LIMITED_MOVEMENT = auto()
    LIMITED_USE = auto()
    EXTENDED_RELOAD = auto()
    MORE_CHARGES = auto()
    NO_RELOAD = auto()
    SPECIAL_MOVE_RELOAD = auto()
    MOVE_SUB_SET = auto()
    MULTI_PART_MOVE = auto()
    MULTI_PART_THROW = auto()
    NEGATIVE_POSITIONING = auto()
    NO_COMBO = auto()
    NO_DAMAGE = auto()
    NO_MOVEMENT = auto()
    NO_SUPER_ENERGY = auto()
    NON_FINISHER = auto()
    ONLY_WHEN_PRONE = auto()
    PERFECT_HIT = auto()
    PROP = auto()
    SELF_DAMAGE = auto()
    SELF_STUN = auto()
    SELF_PRONE = auto()
    SIDESTEP_SETUP = auto()
    SLOW_RECOVERY = auto()  # as Fast Recovery
    SLOW_STARTUP = auto()
    SPECIFIC_RANGE = auto()
    COSTS_SUPER_ENERGY = auto()
    UNRELIABLE = auto()
    UTILITY = auto()
    VULNERABILITY = auto()
    VULNERABILITY_INCREASED_DURATION = auto()
    # For Super Moves
    BREAKTHROUGH = auto()
    DECREASED_SUPER_ENERGY_COST = auto()
    EXTENDED_DURATION = auto()
    INFINITE_SUPERS = auto()
    INVINCIBILITY = auto()
    KI_ACCESS = auto()
    SUPER_RELOAD = auto()
    INCREASED_SUPER_ENERGY_COST = auto()
    LIMITED_CHOICE = auto()


class Keyword(Codes):
    """A move has exactly one of the seven from NORMAL_MOVE to NO_MOVEMENT. A Basic's is MOBILE."""

    OFFENSIVE = auto()  # or else it is Utility
    NORMAL = auto()
    STUN = auto()
    KNOCKBACK = auto()
    KNOCKS_DOWN = auto()
    REACH_RANGE = auto()  # this and the next stay on a move with a Specific Range
    LONG_RANGE = auto()
    NORMAL_MOVE = auto()
    MOBILE = auto()
    LONG_MOBILE = auto()
    THROW_MOVEMENT = auto()
    AFTER_MOBILE = auto()
    PASSING = auto()
    NO_MOVEMENT = auto()
    AWAY = auto()
    CLOSER = auto()
    DASH = auto()
    PASSIVE = auto()
    STARTER = auto()
    # Not for Knocks Down, Throw, Pursuit, Self-Prone or Slow Startup, whose places in a Combo
    # depend on their neighbours.
    ENDER = auto()
    NO_COMBO = auto()
    BASIC = auto()
    KI_DAMAGE = auto()  # not one of the book's: Ki sets its damage, in place of Strength
    NEEDS_KI = auto()  # nor this


class Quality(Codes):
    """Qualities, Techniques and Weaknesses that a rule reads."""

    BIG = auto()
    MOBILITY = auto()
    RUNNER = auto()
    TALL = auto()
    JUMPER = auto()
    MOBILE_GRAPPLER = auto()
    SHORT = auto()
    THEME_MUSIC = auto()
    MULTIPLE_STYLES = auto()
    BORROW_IDENTITY = auto()
    SIDESTEP = auto()
    AERIAL_BLOCK = auto()
    EASIER_JUMPS = auto()
    WEAPON_EXPERT = auto()
    # Weaknesses, which Suppression does not lift.
    HONORABLE = auto()
    LIGHT = auto()
    STYLE_WEAKNESS = auto()
    # A Deficiency in each.
    NO_REFOCUS = auto()
    NO_POWER_UP = auto()
    NO_AWAIT_OPENING = auto()
    NO_FULL_DEFENSE = auto()
    NO_FULL_OFFENSE = auto()
    # What a style may suffer.
    FORCED_STYLE_CHANGE = auto()
    LIMITED_MOVEMENT = auto()
    NO_DEFENSE = auto()
    NO_MOVEMENT = auto()


class Kind(Codes):
    """Of move. Those after SUPER are Command Moves."""

    BASIC = auto()
    SPECIAL = auto()
    SUPER = auto()
    DETONATE = auto()
    RELOAD = auto()
    RECOVER_PROP = auto()
    TRIGGER_GRADUAL_EFFECT = auto()
    STYLE_CHANGE = auto()
    IDENTITY_CHANGE = auto()
    COMBO_SWITCH = auto()


class Guard(Codes):
    """How an attack is met. Those from COUNTER on are Defensive Responses."""

    DEFENSE = auto()
    EVASION = auto()
    BLOCK_AND_EVADE = auto()
    TACTICS = auto()  # with no response, which only a ruling allows
    COUNTER = auto()
    TAG_COUNTER = auto()
    BASIC = auto()
    INTERRUPT = auto()
    THROW = auto()
    ANTI_AIR = auto()
    REVERSAL = auto()
    EVADE_RANGED = auto()
    JINKING = auto()
    PRIORITY = auto()
    RANGED = auto()
    MID_AIR_TELEPORT = auto()
    SIDESTEP_COUNTER = auto()
    INVINCIBILITY = auto()
