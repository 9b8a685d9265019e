"""What the fields of the event log mean. `who` is always a character, or NOBODY."""

from enum import auto

from sim.engine.codes import Codes


class Event(Codes):
    PIECE = auto()  # what: a Terrain. amount: its id in the scenery.
    PLACED = auto()  # x, y: where.
    ROUND = auto()  # amount: its number. Round 0 is the random set-up.
    JOKER = auto()
    CARD = auto()  # his character card is drawn
    DISPLAYED = auto()  # what: the action card
    CLAIMED = auto()  # what: the action card, which his side takes
    HELD = auto()  # a Sidewalk Demon's card goes to his side's hand
    PLAYED = auto()  # what: the card, for his turn. whom: the one whose turn it cuts into.
    ORDER = auto()  # what: the Action. whom: its target. x, y: its goal.
    MOVED = auto()  # one straight line. x, y: where it ends.
    SHOT = auto()  # whom: the target. what: the Grip. amount: the Gun. x: chart dice. y: Cover.
    ATTACK = auto()  # whom: the defender. what: the attacker's Weapon. amount: the defender's.
    MODIFIER = auto()  # what: a Skill or a Rule. amount: dice, for the next throw.
    THROW = auto()  # what: the Throw. amount: how many DIE events follow.
    DIE = auto()  # amount: its face
    REROLL = auto()  # who: whose Skill it is (what). whom: the old face. amount: the new one.
    HITS = auto()  # amount: how many a shot or an attack scored on whom
    RAPID = auto()  # what: the Rapid result. amount: the gun's Special.
    LOCATION = auto()  # what: the Location of a hit on whom, after any choice
    BLOW = auto()  # what: the Blow that whom takes
    WOUND = auto()  # whom suffers the Wound `what` at the Location `amount`, which may be -1
    FALL = auto()  # what: the Fall that he takes
    DRINK = auto()  # what: his new Drink
    FEELING = auto()  # what: his Feeling for whom. amount: 1 if it is extreme.
    USE = auto()  # what: a Skill or a Rule that takes effect
    PROMOTED = auto()  # what: his new Rank
    LEARNED = auto()  # what: his new Skill
    RECRUITED = auto()  # what: the Rank. amount: the side.


class Aspect(Codes):
    """What is watched of each character. The last four are not of a character."""

    PLACE = auto()  # x, y
    FACING = auto()  # x, y: a unit vector
    CONDITIONS = auto()  # a set of Condition
    WOUNDS = auto()  # amount: flesh wounds. x: serious ones.
    AIM = auto()  # one more than the id of his target
    SKILLS = auto()  # amount: those in force, with what drink adds
    SHEET = auto()  # amount: his skills. x: his Rank. A campaign changes both after the fight.
    HAND = auto()  # by side: the set of action cards that it holds
    DEMONS = auto()  # by side: the set of those whose own cards it holds
    DISPLAYED = auto()  # the set of action cards that await a claim
    TURNS = auto()  # amount: how many are under way. x: 1 if the latest one's order is compelled.


class Condition(Codes):
    ON_TABLE = auto()
    OUT = auto()  # for good: dead, out of action, surrendered or fled
    DEAD = auto()
    SURRENDERED = auto()
    KNOCKED_DOWN = auto()
    KNOCKED_OUT = auto()
    MUST_RECOVER = auto()
    DUCKED_BACK = auto()
    LOST_NERVE = auto()
    IMMOBILE = auto()
    HAS_A_GUN = auto()
    OUT_OF_AMMO = auto()
    JAMMED = auto()
    FIGHTING = auto()
