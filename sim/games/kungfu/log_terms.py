"""The vocabulary of the event log, from which replays are told."""

from enum import auto

from sim.engine.codes import Codes


class Event(Codes):
    """Kinds of log entry. `narration.py` says what the fields of each mean."""

    ROLL_OFF = auto()
    ATTACKER = auto()
    DEPLOY = auto()
    TURN = auto()
    PASS = auto()
    ACTIVATE = auto()
    MOTIVATED = auto()
    REACT = auto()
    ORDER = auto()
    TEST = auto()
    MOVE = auto()
    PUSHED = auto()
    ATTACK = auto()
    MODIFIER = auto()
    COMBAT_ROLL = auto()
    MARGIN = auto()
    EFFECT = auto()
    RULE = auto()
    CHI = auto()
    WOUNDED = auto()
    STAGGERING = auto()
    KNOCKED_DOWN = auto()
    FALL = auto()
    REVIVED = auto()
    FLEE = auto()
    BLAST = auto()
    NOTE = auto()
    PIECE = auto()
    APPEARS = auto()
    SCENE = auto()


class Note(Codes):
    """Things that happen to one model, and need no more than a line of the replay."""

    CLIFFHANGING = auto()
    FALLS = auto()
    BREAKS_SCENERY = auto()
    POSSESSED = auto()
    RELEASED = auto()
    TRANSFIXED = auto()
    VIBRATING = auto()
    EXPLODES = auto()
    HEALED = auto()
    REFUSES_CHALLENGE = auto()
    LOSES_A_SPELL = auto()
    WEAKENED = auto()
    COUNTERS = auto()
    TAKES_FLIGHT = auto()
    RAIN_STOPS = auto()
    SEIZED = auto()


class Aspect(Codes):
    """What the log watches for the replay. `board/watching.py` shows what the fields hold."""

    # Of a model.
    FATE = auto()
    SIDE = auto()
    COMBAT = auto()
    WEAPONS = auto()
    JAMMED = auto()
    DROPPED = auto()
    LIMPS = auto()
    HELD_BY = auto()
    HUMBLED_BY = auto()
    # Of a Status, a player, a Terrain, a piece and a Site.
    STATUS = auto()
    CHI = auto()
    TERRAIN = auto()
    PIECE = auto()
    SWARM = auto()
    SITE = auto()
    # Of a Goal.
    LYING = auto()
    BEARER = auto()
    PERSON = auto()
    UNSEARCHED = auto()
    # Of a model again, and numbered on by Weapon.
    DROP = auto()


class Status(Codes):
    """The sets of models that a replay shows."""

    IN_PLAY = auto()
    KNOCKED_DOWN = auto()
    STAGGERING = auto()
    STUNNED = auto()
    DISTRACTED = auto()
    BLINDED = auto()
    TRANSFIXED = auto()
    HANGING = auto()
    ENTANGLED = auto()
    SLUMPED = auto()
    HANDCUFFED = auto()
    SITTING_DUCK = auto()
    IN_STANCE = auto()
    WARDED = auto()
    BURNING = auto()
    ALOFT = auto()
    INSIDE = auto()
    CONCEALED = auto()
    ABOARD = auto()
    TRAPPED = auto()
    CHOKING = auto()
    MARKED = auto()
    TRAITOR = auto()
    GONE = auto()


class Site(Codes):
    """The sets of pieces that a replay shows, and then what holds of the whole table."""

    PROPERTY = auto()
    SAFE = auto()
    BURNING = auto()
    SPENT = auto()
    SWARMING = auto()
    RAINING = auto()
    DARK = auto()
    CROWDED = auto()
