"""What the fields of the event log mean. `who` is always a character, or NOBODY."""

from enum import auto

from sim.engine.codes import Codes


class Event(Codes):
    PIECE = auto()  # what: its row of the furniture. amount: its id in the scenery.
    PLACED = auto()  # x, y: where
    ROUND = auto()  # amount: its number
    DECLARED = (
        auto()
    )  # whom: the Target. what: the Skill. amount: Stance. x: Haste. y: 1 to Defend.
    TURN = auto()  # amount: his Initiative
    ORDER = auto()  # what: the Action. whom: its Target. amount: the arm. x: 1 if it is Non-Combat.
    MOVED = auto()  # one straight line. x, y: where it ends.
    # The MODIFIER and DIE events of a roll come before the event that gives its total.
    MODIFIER = auto()  # what: the Modifier. amount: its number.
    DIE = auto()  # what: its sides. amount: its face. whom: 1 if it is added by an explosion.
    POOL = auto()  # amount: what the dice since the last POOL come to
    ROLL = auto()  # what: the Roll. whom: the Skill, if any. amount: the total. x: any difficulty.
    ATTACK = auto()  # whom: the Target. what: the arm. amount: Special. x: Extra. y: Fire.
    DEFENSE = auto()  # what: the Defense that counts. whom: its Guard. amount: the difficulty.
    HIT = auto()  # whom, at the Accuracy `what`, which is NOTHING for a miss. amount: the margin.
    LOCATION = auto()  # whom is hit in the Location `what` at the Accuracy `amount`
    PROTECTION = auto()  # whom's armor `what`, or NOTHING for Cover, stops up to `amount`
    DAMAGE = auto()  # whom takes `amount` of the Harm `what`. x: before Absorb. y: after armor.
    WOUND = auto()  # whom takes the Wound `what`, of the Harm `amount`
    INJURY = auto()  # whom has the result of the roll `amount` for the Location `what`
    FATE = auto()  # what: the Fate that befalls him. amount: as that says.
    SPECIAL = auto()  # what: the Special that works on whom. amount: its successes.
    BLAST = auto()  # what: the arm. x, y: where. amount: metres of miss. whom: any direct Target.
    SPRAYED = auto()  # whom faces `amount` successes of Area Spray over the Area `what`
    AFTERMATH = auto()  # the fight is over, and some are still bleeding
    TREATING = auto()  # whom, by the Skill `what`, for `amount` seconds
    TREATED = auto()  # whom, by the Skill `what`. amount: 1 for success. x: the Wound.
    USE = auto()  # what: an option or a Rule that takes effect, as usage numbers it
    # The rest of the event before. Of DECLARED, what: the awaited Skill, and amount: the group.
    DETAIL = auto()  # Of ATTACK, what: the Location. amount: the Area. x: its Actions.
    COVER = auto()  # whom has the Cover `amount`, of the piece `what` unless it is smoke's
    END_OF_ROUND = auto()


class Roll(Codes):
    INITIATIVE = auto()
    ATTACK = auto()
    DEFENSE = auto()
    DAMAGE = auto()
    DAZE = auto()  # non-lethal Damage
    LOCATION = auto()
    PATCH = auto()  # whether armor that covers part of a Location counts
    ABSORB = auto()
    SPECIFIC_INJURY = auto()
    STUN = auto()
    SKULL = auto()
    DURATION = auto()  # of a Knock Out, in Rounds
    BREATH = auto()  # the minutes that he has left
    BRAIN_DAMAGE = auto()
    WEAK_HEART = auto()
    KEEP_WEAPON = auto()
    WAKING = auto()
    MOVE = auto()
    KIPPUP = auto()
    IGNORING_COVER = auto()
    NOTICE_DANGER = auto()
    CONTEST = auto()  # of Strength Feats
    LOCK = auto()
    SPRAY_HITS = auto()  # the total is the count of ones
    HIT_BY = auto()
    ARROW = auto()
    MEDICINE = auto()
    COMA = auto()  # whether Coma 2 brings Brain Damage


class Modifier(Codes):
    BASE = auto()  # Attribute, Talent and any Advantage
    DOTS = auto()  # in a Passive score
    SPECIALIZATION = auto()
    WEAPON = auto()
    INITIATIVE_MODIFIER = auto()
    AMBUSHED = auto()
    HASTE = auto()
    DECLARATION = auto()
    WOUNDS = auto()
    LIMBS = auto()
    ENCUMBRANCE = auto()
    HOLD = auto()
    LOCK = auto()
    GRIP = auto()
    SWITCH_TARGET = auto()
    GROUP_DEFENSE = auto()
    FOOTING = auto()
    STUNNED = auto()
    RANGE = auto()
    COVER = auto()
    TARGET_POSITION = auto()
    AIM = auto()
    SPECIAL_ATTACK = auto()
    EXTRA_DAMAGE = auto()
    FEINT = auto()
    BEAT_ATTACK = auto()
    COUNTERATTACK = auto()
    RANGED_ATTACK = auto()
    SPRAY_ACTIONS = auto()
    SUCCESSES = auto()
    MEDICAL_CACHE = auto()
    WOUND_LEVEL = auto()


class Defense(Codes):
    LEAST = auto()  # the base difficulty
    PASSIVE = auto()
    KEPT = auto()
    ACTIVE = auto()


class Fate(Codes):
    STUNNED = auto()
    KNOCKED_OUT = auto()  # amount: the Rounds before he may try to wake
    CHOKED_OUT = auto()
    HELPLESS = auto()  # in a coma, or paralysed from the neck
    WOKE = auto()
    KILLED = auto()
    DIED_OF_WOUNDS = auto()
    DROPPED_WEAPON = auto()  # amount: which of his kit
    BROKEN_LIMB = auto()  # amount: the Location
    ARROW_LODGED = auto()
    GASSED = auto()
    CHOKING = auto()  # amount: the successes so far
    FREED = auto()  # from every Grapple
    HELD_ACTION = auto()  # its condition is met. amount: his new Initiative.
    BOTCH = auto()


class Aspect(Codes):
    """What is watched of each character. The last two are not of a character."""

    PLACE = auto()  # x, y
    CONDITIONS = auto()  # a set of Condition
    HEALTH = auto()  # amount: Total Health. x: his PEN for Wounds and the like. y: bleeding.
    POSTURE = auto()  # amount: the Posture. x: the Pace.
    HELD = auto()  # amount: one more than the slot of his kit that is in hand. x: rounds loaded.
    TARGET = auto()  # amount: one more than its id. x: Actions of Aim.
    INITIATIVE = auto()
    GRAPPLED = auto()  # amount: one more than the id of his holder. x: Hold. y: Lock.
    CHOKED = auto()  # amount: the Choke. x: 1 for a Grip.
    ACTIONS = auto()  # amount: those used this Round. x: those of handling so far.
    CLOUD = auto()  # by cloud. amount: the Cloud. x, y: its middle.
    CLOCK = auto()


class Condition(Codes):
    ON_THE_MAP = auto()
    STUNNED = auto()
    KNOCKED_OUT = auto()
    HELPLESS = auto()
    DEAD = auto()
    BLEEDING = auto()
