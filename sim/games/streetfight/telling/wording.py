"""Words for the game's codes. `{he}` and `{his}` are of the character concerned."""

from sim.games.phrases import counted
from sim.games.streetfight.book import title
from sim.games.streetfight.terms import (
    CARDS_OF_A_CLASS,
    SKILLS,
    Action,
    Cover,
    Drink,
    Rank,
    Rule,
    Skill,
    Wound,
)

# Each as it follows "is about to", and as it follows his name.
ACTIONS: dict[int, tuple[str, str]] = {
    Action.MOVE: ("move", "moves"),
    Action.FIRE: ("fire at {whom}", "fires at {whom}"),
    Action.MOVE_AND_FIRE: ("move and fire", "moves to fire"),
    Action.REPOSITION: ("reposition", "repositions"),
    Action.AIM: ("aim at {whom}", "aims at {whom}"),
    Action.RELOAD: ("reload", "reloads"),
    Action.RECOVER: ("recover", "recovers"),
    Action.GET_UP: ("get up", "gets up"),
    Action.DUCK_BACK: ("duck back", "ducks back"),
    Action.FIX_GUN: ("work on {his} jammed gun", "works on {his} jammed gun"),
    Action.FIGHT: ("go for {whom}", "goes for {whom}"),
    Action.ESCAPE: ("try to get away", "tries to get away"),
    Action.STAGGER: ("stagger on", "staggers on"),
    Action.COME_ROUND: ("try to come round", "tries to come round"),
    Action.HIDE: ("hide", "hides"),
    Action.RUN: ("run for it", "runs for it"),
    Action.SURRENDER: ("surrender", "surrenders"),
    Action.UNSPENT: ("do nothing", "does nothing"),
}

# A skill's modifier goes by the skill's name, and Class by the class's.
MODIFIERS: dict[int, str] = {
    Rule.CLASS: "{rank}",
    Rule.COVER: "cover",
    Rule.FIRING_AFTER_MOVING: "moving",
    Rule.HEAD_WOUND: "head wound",
    Rule.ARM_WOUND: "arm wound",
    Rule.FLESH_WOUNDS: "flesh wounds",
    Rule.SERIOUS_WOUNDS: "serious wounds",
    Rule.TARGET_DOWN: "target down",
    Rule.AIMED_SHOT: "aimed",
    Rule.TWO_PISTOLS: "two pistols",
    Rule.HATRED: "hatred",
    Rule.FEAR: "fear",
    Rule.LONG_CHARGE: "long charge",
    Rule.BACKSHOOTING: "backshooting",
    Rule.ATTACKED_FROM_SIDE: "from the side",
    Rule.ATTACKED_FROM_REAR: "from behind",
    Rule.WINNING: "winning",
}

# What follows his name when one takes effect. Nothing, if the next or the last event tells it.
USES: dict[int, str] = {
    Skill.AGILE: "changes direction, being Agile",
    Skill.CLUMSY: "",
    Skill.DEADEYE: "",
    Skill.DUMBASS: "",
    Skill.HARD_AS_NAILS: "shrugs it off, being Hard as Nails",
    Skill.MARKSMAN: "",
    Skill.NERVES_OF_STEEL: "has Nerves of Steel, and does not duck back",
    Skill.PSYCHO: "does not fall, being a Psycho",
    Skill.SIDEWALK_DEMON: "spreads {his} fire, being a Sidewalk Demon",
    Skill.TOUGH: "does not fall, being Tough",
    Skill.WHITE_KNIGHT: "needs no nerve test, being a White Knight",
    Skill.WUSS: "",
    Rule.TURN_LOST: "can no longer do as {he} meant, and loses {his} action",
    Rule.TRIPPING: "trips",
    Rule.CLAMBERING: "",
    Rule.PANIC: "panics, and must go the whole distance",
    Rule.FREEZING: "panics with nowhere to run, and freezes",
    Rule.LUCKY_SHOT: "",
    Rule.OUT_OF_AMMO: "runs out of ammo",
    Rule.JAM: "jams {his} gun",
    Rule.JAM_CLEARED: "clears the jam",
    Rule.BROKEN_GUN: "breaks {his} gun",
    Rule.FUMBLE: "fumbles",
    Rule.RIFLE_DISCARDED: "drops {his} long gun for good, to use a pistol",
    Rule.AIM_LOST: "loses {his} aim",
    Rule.STOPPED_BY_COVER: "is saved by {his} cover",
    Rule.THROUGH_COVER: "",
    Rule.BYSTANDER_HIT: "",
    Rule.FIRING_INTO_A_FIGHT: "is Evil enough to fire into a fight, and may hit anyone near it",
    Rule.DUCK_BACK: "ducks back",
    Rule.CAME_ROUND: "comes round, and gets up",
    Rule.BLAZING_AWAY: "blazes away",
    Rule.CLUBBING: "takes {his} gun as a club",
    Rule.SHIELD: "takes it on {his} shield",
    Rule.PARRIED: "is beaten back",
    Rule.ESCAPE: "breaks off from the fight",
    Rule.COLD_BLOOD: "strikes in cold blood",
    Rule.NERVE_TEST: "",
    Rule.LOST_NERVE: "loses {his} nerve",
    Rule.LEFT_THE_TABLE: "flees the table",
}

COVERS: dict[int, str] = {
    Cover.NONE: "in the open",
    Cover.SOFT: "in soft cover",
    Cover.LIGHT: "in light cover",
    Cover.CORNER: "behind a corner",
    Cover.SOLID: "in solid cover",
}

# As the result of a throw, and as it follows his name.
WOUNDS: dict[int, tuple[str, str]] = {
    Wound.GRAZE: ("a graze", "is grazed"),
    Wound.FLESH_WOUND: ("a flesh wound", "takes a flesh wound"),
    Wound.SERIOUS_WOUND: ("a serious wound", "takes a serious wound"),
    Wound.OUT_OF_ACTION: ("out of action", "is out of action"),
    Wound.DEAD: ("dead", "is killed"),
}

# As a condition, and as it follows his name.
DRINKS: dict[int, tuple[str, str]] = {
    Drink.WILDMAN: ("wild with drink", "turns wild, and acts as a Psycho"),
    Drink.STAGGERING: ("staggering", "starts to stagger"),
    Drink.STAGGERING_WILDLY: ("staggering wildly", "starts to stagger, and to fire at anyone"),
    Drink.DEAD_DRUNK: ("", "passes out"),
    Drink.NAUSEOUS: ("nauseous", "feels sick"),
    Drink.SOBER: ("", "sobers up for good"),
}


def usage_name(code: int) -> str:
    return title(Skill(code) if code < SKILLS else Rule(code))


def card_name(card: int, sets: int) -> str:
    """With several sets, the higher number of a class is the superior card."""
    rank, number = divmod(card, CARDS_OF_A_CLASS)
    return title(Rank(rank)) + (f" #{number}" if sets > 1 else "")


def sixes(number: int) -> str:
    return counted(number, "six", "sixes")


def inches(length: float) -> str:
    return f'{round(length, 1):g}"'
