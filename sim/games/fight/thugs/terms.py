"""The vocabulary of a fight against Thugs, beyond the duel's."""

from enum import auto

from sim.engine.codes import Codes
from sim.games.fight.sheets import MAX_TEAM
from sim.games.fight.terms import Action

FIGHTERS, THUGS = 0, 1  # the resolver's sides, whichever of a and b they are
STAGE = MAX_TEAM  # the most groups that fight at once
MAX_GROUPS = 20
MAX_MEMBERS = 10
TIME_DIE = 8
THUG_ATTACK = 1  # its row on a group's sheet
FULL_AGILITY = len(Action)  # one more action for a Fighter
_AFTER_THE_DUELS = 100


class Trait(Codes):
    """The Qualities, Elements and Weaknesses of Thugs that a rule reads."""

    ALWAYS_DOES_DAMAGE = auto()
    BOUNCE = auto()
    CRITICAL_HIT = auto()
    ENTANGLE = auto()
    GRADUAL_EFFECT = auto()
    HARD_TO_EVADE = auto()
    HARRY = auto()
    HITS_LOW = auto()
    INCREASED_KNOCKBACK = auto()
    INCREASED_STUN = auto()
    KNOCKS_DOWN = auto()
    KNOCKBACK_ADVANCE = auto()
    MOBILE = auto()
    PRIORITY = auto()
    RANGED = auto()
    REACH = auto()
    SUBTLE = auto()
    TELEPORTATION = auto()
    TEMPORARY_INVULNERABILITY = auto()
    THROW = auto()
    UNBLOCKABLE = auto()
    COMPETENT_VILLAIN = auto()
    GUN = auto()
    HIT_STUN = auto()
    ROBUST = auto()
    SHORT = auto()
    TALL = auto()
    HONORABLE = auto()
    LIGHT = auto()


class ThugEvent(Codes):
    """The "Thug Event Chart": the odd totals, from 3."""

    ROUT = auto()
    PLENTY_OF_ROOM = auto()
    EXHAUSTING_COMBAT = auto()
    LUCKY_STRIKE = auto()
    DEFENSIVE_ADVANTAGE = auto()
    RELENTLESS_FOES = auto()
    ADRENALINE_SURGE = auto()
    ENDLESS_NUMBERS = auto()
    BLITZ = auto()
    OVERRUN = auto()


class Feat(Codes):
    """What a Fighter does only against Thugs."""

    THUG_THRASHING = auto()
    SPREAD_COMBO = auto()
    AGILITY = auto()
    FULL_AGILITY = auto()
    CROSSFIRE = auto()


class Ask(Codes):
    """What a player is asked, beside the duel's Choices."""

    TARGET = _AFTER_THE_DUELS  # the place on the stage of the group that an action is about
    SPREAD = auto()  # 1 to spend a Combo on several Thugs
    EXPERT = auto()  # an Expertise as the turn begins, and then 1 to spend it on an attack
    ADVANCE = auto()  # a group's steps
    ATTACK = auto()  # 1 if it then attacks


class Expertise(Codes):
    """The roll that a Weapon Expert adds to."""

    ATTACK = auto()
    INITIATIVE = auto()
    CONTROL = auto()


class Note(Codes):
    """Events beside the duel's, with what the log's `what`, `amount` and `whom` hold."""

    ARRIVES = _AFTER_THE_DUELS  # the number of the group, its members, the Range
    ACTS = auto()  # the id of the group that it is about, which of his actions it is, his Control
    THUGS_ACT = auto()  # 1 if it is a free attack, 1 if it does nothing
    LIFE_SAVE = auto()  # the number to roll, the die or 0 if none was needed, 1 if a Thug falls
    TRAIT = auto()  # a Trait
    FEAT = auto()  # a Feat, an amount
    AGILITY = auto()  # the total, the number to reach
    THUG_EVENT = auto()  # the total, the ThugEvent or -1
    EXHAUSTED = auto()  # the Fighting Spirit lost
