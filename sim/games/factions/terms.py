"""The book's words as numbers, and the sizes of the compiled arrays."""

from enum import auto

from sim.engine.bitsets import bits
from sim.engine.codes import Codes

NOBODY = NOTHING = -1
MAX_CHARACTERS = 16  # on a side. The second side's ids begin here.
IDS = 2 * MAX_CHARACTERS
MAX_WEAPONS, MAX_ARMORS = 192, 48  # in the book's tables, with their variants
MOST_DOTS, MOST_SCORE = 4, 10  # of a Skill, and of an Attribute or a Talent
RADIUS = 0.3  # of a character, who keeps so far from every piece
DROPS = 600  # in a point of Total Health, so that the slowest bleeding is one a Round
ROUND_SECONDS = 3

# A character's arms: the weapons of his kit, the same thrown, and his bare hands.
KIT = 4
THROWN, FIST, GRAPPLING, ARMS = KIT, 2 * KIT, 2 * KIT + 1, 2 * KIT + 2


class Attribute(Codes):
    AWARENESS = auto()
    BODY = auto()
    CREATIVITY = auto()
    QUICKNESS = auto()
    REACTION = auto()
    REASONING = auto()


class Talent(Codes):
    SENSORY = auto()
    ENDURANCE = auto()
    POWER = auto()
    ARMED = auto()
    ATHLETICS = auto()
    UNARMED = auto()
    GUNPLAY = auto()
    MEDICINE = auto()


class Skill(Codes):
    """Those that a fight can call for, Talent by Talent."""

    NOTICE = auto()
    FATIGUE = auto()
    TOLERANCE = auto()
    TOUGHNESS = auto()
    STRENGTH_FEATS = auto()
    CHAIN = auto()
    CLUB = auto()
    KNIFE = auto()
    SHIELD = auto()
    STAFF_SPEAR = auto()
    SWORD = auto()
    WHIP = auto()
    ACROBATICS = auto()
    ARCHERY = auto()
    DODGE = auto()
    MOVE = auto()
    SPORT = auto()
    BLOCK = auto()
    GRAPPLE = auto()
    STRIKE = auto()
    HEAVY = auto()
    PISTOL = auto()
    RIFLE = auto()
    SHOTGUN = auto()
    SUBMACHINE = auto()
    DIAGNOSE = auto()
    FIRST_AID = auto()
    SURGERY = auto()


ATTRIBUTES, TALENTS, SKILLS = len(Attribute), len(Talent), len(Skill)
_FIRST_SKILLS = (
    *(Skill.NOTICE, Skill.FATIGUE, Skill.STRENGTH_FEATS, Skill.CHAIN),
    *(Skill.ACROBATICS, Skill.BLOCK, Skill.HEAVY, Skill.DIAGNOSE),
)
TALENT_OF = tuple(sum(first <= skill for first in _FIRST_SKILLS) - 1 for skill in Skill)
ATTRIBUTE_OF = tuple(  # by Talent
    int(Attribute[name])
    for name in ("AWARENESS", *["BODY"] * 2, *["QUICKNESS"] * 3, "REACTION", "REASONING")
)


def _under(attribute: Attribute) -> int:
    return bits(*(skill for skill in Skill if ATTRIBUTE_OF[TALENT_OF[skill]] == attribute))


QUICKNESS_SKILLS, REACTION_SKILLS = _under(Attribute.QUICKNESS), _under(Attribute.REACTION)
PHYSICAL_SKILLS = QUICKNESS_SKILLS | REACTION_SKILLS | bits(Skill.STRENGTH_FEATS)
SKILLS_OF_THE_ARMS = PHYSICAL_SKILLS & ~bits(Skill.ACROBATICS, Skill.DODGE, Skill.MOVE)
ARMED_SKILLS = bits(*(skill for skill in Skill if TALENT_OF[skill] == Talent.ARMED))
PARRYING_SKILLS = ARMED_SKILLS & ~bits(Skill.WHIP, Skill.SHIELD)


class Kind(Codes):
    """Of a weapon, or of one use of it."""

    HAND_TO_HAND = auto()
    THROWN = auto()
    GRENADE = auto()  # a hand grenade. A launcher is a gun.
    BOW = auto()
    GUN = auto()


class Harm(Codes):
    LETHAL = auto()
    STUN = auto()
    CONCUSSION = auto()
    CHEMICAL_IRRITANT = auto()


class Cloud(Codes):
    NONE = auto()
    SMOKE = auto()
    GAS = auto()
    FIRE = auto()


class Conceal(Codes):
    POCKET = auto()
    JACKET = auto()
    TRENCH_COAT = auto()
    NONE = auto()


class Material(Codes):
    SOFT = auto()
    CHAIN = auto()
    HARD = auto()
    ARCHAIC_HARD = auto()


ALL_MATERIALS = bits(*Material)


class Ammunition(Codes):
    NORMAL = auto()
    MAGNUM = auto()
    ARMOR_PIERCING = auto()
    DEPLETED_URANIUM = auto()
    DUM_DUM = auto()
    FULL_METAL_JACKET = auto()
    HIGH_EXPLOSIVE = auto()
    HEAP = auto()
    HOLLOW_POINT = auto()
    BROADHEAD = auto()


class Sharpness(Codes):
    NORMAL = auto()
    VERY_DULL = auto()
    DULL = auto()
    WELL_SHARPENED = auto()
    QUALITY_SHARPENED = auto()
    EXPERTLY_SHARPENED = auto()
    EXQUISITELY_SHARPENED = auto()


class Scope(Codes):
    NONE = auto()
    SCOPE = auto()
    HIGH_POWERED_SCOPE = auto()


class Range(Codes):
    POINT_BLANK = auto()
    CLOSE = auto()
    AVERAGE = auto()
    FAR = auto()
    EXTREME = auto()
    MAX = auto()


class Cover(Codes):
    NONE = auto()
    MINOR = auto()
    MAJOR = auto()
    TOTAL = auto()


class Posture(Codes):
    STANDING = auto()
    CROUCHED = auto()
    RISING = auto()  # after the first Action of Get to Feet
    ON_THE_GROUND = auto()


class Pace(Codes):
    STILL = auto()
    WALKING = auto()
    RUNNING = auto()


class Accuracy(Codes):
    """A miss is NOTHING."""

    NICK = auto()
    MINOR_HIT = auto()
    SOLID_HIT = auto()
    DIRECT_HIT = auto()
    MAJOR_HIT = auto()
    CRITICAL_HIT = auto()


class Location(Codes):
    HAND = auto()
    FOOT = auto()
    ARM = auto()
    CALF = auto()
    ELBOW = auto()
    KNEE = auto()
    BICEPS = auto()
    THIGH = auto()
    SHOULDER = auto()
    PELVIS = auto()
    OUTER_TORSO = auto()
    INNER_TORSO = auto()
    CENTER_TORSO = auto()
    X_TORSO = auto()
    HEAD = auto()


class Wound(Codes):
    NONE = auto()
    LIGHT = auto()
    MODERATE = auto()
    SEVERE = auto()
    CRITICAL = auto()
    MORTAL = auto()


class Injury(Codes):
    """The Specific Injuries that tell within a fight, or in the minutes after it."""

    BROKEN = auto()  # the Body Area that was hit. Limb Damage is the same.
    BROKEN_RIBS = auto()
    BROKEN_COLLAR_BONE = auto()
    BROKEN_SKULL = auto()
    NERVE_2 = auto()
    ARTERIAL_DAMAGE = auto()
    LIMITED_PARALYSIS = auto()
    TOTAL_PARALYSIS = auto()
    COMA = auto()
    BRAIN = auto()
    DIAPHRAGM = auto()
    HEART = auto()
    LUNGS = auto()
    COMA_2 = auto()  # as well as COMA


RANGES, ACCURACIES, LOCATIONS, WOUNDS = len(Range), len(Accuracy), len(Location), len(Wound)
POSTURES = len(Posture)
INJURY_ROLLS = 31


# What a player may choose. `OPTIONS` numbers them all in one series, to count and to forbid.


class Stance(Codes):
    """A Special Round Declaration, or the one for ignoring combat."""

    NONE = auto()
    ALL_OUT_ATTACK = auto()
    ALL_OUT_DEFENSE = auto()
    FULL_SPRINT = auto()
    GROUP_DEFENSE = auto()
    HEAVY_ATTACK = auto()
    HELD_ACTION = auto()
    PANIC_DEFENSE = auto()
    IGNORING_COMBAT = auto()


class Haste(Codes):
    NONE = auto()
    RAPIDLY = auto()
    QUICKLY = auto()
    RUSHED = auto()


class Special(Codes):
    """A Special Attack or, from BREAK_GRAPPLE on, a Grapple Maneuver."""

    NONE = auto()
    BEAT_ATTACK = auto()
    CALLED_SHOT = auto()
    CHARGE = auto()
    DISARM = auto()
    FEINT = auto()
    KNOCK_OUT = auto()
    LEG_SWEEP = auto()
    BREAK_GRAPPLE = auto()
    CHOKE = auto()
    ESCAPE_GRAPPLE = auto()
    GRIP = auto()
    HOLD = auto()
    LIMB_BREAK = auto()
    LOCK = auto()
    TAKEDOWN = auto()
    THROW = auto()


class Extra(Codes):
    """An Extra Damage Attack. Its number is the levels of Accuracy that it adds."""

    NONE = auto()
    VITAL_BLOW = auto()
    DEADLY_BLOW = auto()
    KILLING_SHOT = auto()


class Fire(Codes):
    SINGLE = auto()
    BURST = auto()
    SPRAY = auto()
    AREA_SPRAY = auto()


class Tactic(Codes):
    AIMING = auto()
    ACTIVE_DEFENSE = auto()
    COUNTERATTACK = auto()
    IGNORING_COVER = auto()
    CROUCHING = auto()
    GOING_PRONE = auto()
    KIPPUP = auto()
    THROWING = auto()
    STEP = auto()
    COMBAT_MOVE = auto()


STANCE = 0
HASTE = STANCE + len(Stance)
SPECIAL = HASTE + len(Haste)
EXTRA = SPECIAL + len(Special)
FIRE = EXTRA + len(Extra)
TACTIC = FIRE + len(Fire)
OPTIONS = TACTIC + len(Tactic)
STANCES, SPECIALS, EXTRAS = len(Stance), len(Special), len(Extra)
HARMFUL_SPECIALS = bits(
    *(Special.NONE, Special.CALLED_SHOT, Special.CHARGE, Special.KNOCK_OUT),
    *(Special.LIMB_BREAK, Special.TAKEDOWN, Special.THROW),
)  # those that an Extra Damage Attack may join
LASTING_MANEUVERS = bits(Special.CHOKE, Special.GRIP, Special.HOLD, Special.LOCK)


class Guard(Codes):
    """A way to Defend."""

    DODGE = auto()
    BLOCK = auto()
    GRAPPLE = auto()
    PARRY = auto()
    SHIELD = auto()


class Area(Codes):
    """Of an Area Spray."""

    DOORWAY = auto()
    DOUBLE_DOORS = auto()
    ROOM = auto()
    LARGE_ROOM = auto()
    SMALL_HOUSE_FRONT = auto()
    LARGE_HOUSE_FRONT = auto()


AREAS = len(Area)


class Action(Codes):
    ATTACK = auto()
    DEFEND = auto()
    AIM = auto()
    MOVE = auto()
    SPRINT = auto()
    DRAW = auto()
    READY = auto()
    RELOAD = auto()
    GET_TO_FEET = auto()
    KIPPUP = auto()
    CROUCH = auto()
    GO_PRONE = auto()
    STAND = auto()
    TREAT = auto()
    PASS = auto()
    UNSPENT = auto()  # as an order, he passes until the Round ends


class Rule(Codes):
    """What is counted when it happens, beyond what a player chooses."""

    SWITCH_TARGET = auto()
    KEPT_DEFENSE = auto()
    COVER_PROTECTION = auto()
    SPECIFIC_INJURY = auto()
    STUNNED = auto()
    KNOCKED_OUT = auto()
    WAKING = auto()
    DROPPED_WEAPON = auto()
    LODGED_ARROW = auto()
    STABILIZATION = auto()
    DEATH_FROM_WOUNDS = auto()


# Usage is counted of the options, and then of each Rule, Skill, weapon and armor.
RULE = OPTIONS
SKILL = RULE + len(Rule)
WEAPON = SKILL + SKILLS
ARMOR = WEAPON + MAX_WEAPONS
USES = ARMOR + MAX_ARMORS


class TurnKind(Codes):
    """What became of a Round, in the order of the protocol's TURN_KINDS."""

    ACTED = auto()
    FAILED = auto()  # his Initiative was too low
    CUT_OFF = auto()  # he was Stunned first
    HELPLESS = auto()
    IDLE = auto()


class Ending(Codes):
    PLAYING = auto()
    ALL_DOWN = auto()
    STALEMATE = auto()
    ROUND_LIMIT = auto()


class Tally(Codes):
    SURVIVAL = auto()
    DAMAGE_DONE = auto()
    DAMAGE_TAKEN = auto()
    KILLS = auto()
    DEATHS = auto()
