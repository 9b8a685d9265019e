"""The words for the log's codes."""

from sim.engine.codes import Codes
from sim.games.factions.book import table, title
from sim.games.factions.log_terms import Modifier, Roll
from sim.games.factions.terms import DROPS, ROUND_SECONDS, Harm, Location, Range, Special
from sim.games.phrases import counted

ROLLS = {
    Roll.INITIATIVE: "Initiative",
    Roll.ATTACK: "Attack",
    Roll.DEFENSE: "Active Defense",
    Roll.DAMAGE: "Damage",
    Roll.DAZE: "Non-Lethal Damage",
    Roll.LOCATION: "Hit Location",
    Roll.PATCH: "Partial armor",
    Roll.ABSORB: "Absorb",
    Roll.SPECIFIC_INJURY: "Specific Injury",
    Roll.STUN: "Stun/KO",
    Roll.SKULL: "Broken Skull",
    Roll.DURATION: "KO duration",
    Roll.BREATH: "Breath",
    Roll.BRAIN_DAMAGE: "Brain Damage",
    Roll.COMA: "Coma, for Brain Damage on a 5 or 6",
    Roll.WEAK_HEART: "Weak heart",
    Roll.KEEP_WEAPON: "Keeping his weapon",
    Roll.WAKING: "Waking",
    Roll.MOVE: "Move",
    Roll.KIPPUP: "Kippup",
    Roll.IGNORING_COVER: "Ignoring Cover",
    Roll.NOTICE_DANGER: "Noticing the danger",
    Roll.CONTEST: "Contest",
    Roll.LOCK: "Acting in a Lock",
    Roll.SPRAY_HITS: "Hits",
    Roll.HIT_BY: "Hit by",
    Roll.ARROW: "Lodged arrow",
    Roll.MEDICINE: "Medicine",
}
# What follows a plain check that is made, and one that is not.
CHECKS = {
    Roll.SKULL: ("he stays conscious", "he fails"),
    Roll.KEEP_WEAPON: ("he keeps it", "he fails"),
    Roll.WAKING: ("he succeeds", "he stays unconscious"),
    Roll.KIPPUP: ("he is on his feet", "he stays down"),
    Roll.IGNORING_COVER: ("he places his Target", "he fails, and cannot hit"),
    Roll.NOTICE_DANGER: ("he may Defend", "he has no Defense"),
    Roll.LOCK: ("he bears the pain", "the Action is lost"),
}
# A teller gives a better name where it knows one, such as "Close Range".
MODIFIERS = {
    Modifier.BASE: "base",
    Modifier.DOTS: "dots",
    Modifier.SPECIALIZATION: "Specialization",
    Modifier.WEAPON: "weapon",
    Modifier.INITIATIVE_MODIFIER: "Initiative Modifier",
    Modifier.AMBUSHED: "Ambushed",
    Modifier.HASTE: "haste",
    Modifier.DECLARATION: "Declaration",
    Modifier.WOUNDS: "PEN",
    Modifier.LIMBS: "Specific Injuries",
    Modifier.ENCUMBRANCE: "Encumbrance",
    Modifier.HOLD: "Hold",
    Modifier.LOCK: "Lock",
    Modifier.GRIP: "Grip",
    Modifier.SWITCH_TARGET: "Switch Target",
    Modifier.GROUP_DEFENSE: "Group Defense",
    Modifier.FOOTING: "footing",
    Modifier.STUNNED: "Stunned",
    Modifier.RANGE: "Range",
    Modifier.COVER: "Cover",
    Modifier.TARGET_POSITION: "Target Position",
    Modifier.AIM: "Aim",
    Modifier.SPECIAL_ATTACK: "Special Attack",
    Modifier.EXTRA_DAMAGE: "Extra Damage",
    Modifier.FEINT: "Feint",
    Modifier.BEAT_ATTACK: "Beat-Attack",
    Modifier.COUNTERATTACK: "Counterattack",
    Modifier.RANGED_ATTACK: "against a ranged Attack",
    Modifier.SPRAY_ACTIONS: "further Actions",
    Modifier.SUCCESSES: "successes",
    Modifier.MEDICAL_CACHE: "Medical Cache",
    Modifier.WOUND_LEVEL: "Wound",
}
POSTURES = ("standing", "Crouched", "halfway up", "On The Ground")
# What each does when it works. Those that are missing do only Damage.
SPECIALS = {
    Special.BEAT_ATTACK: "{other} is at -{amount} to Parry the next Attack of {me}",
    Special.DISARM: "The Disarm works",
    Special.FEINT: "{me} has +{amount} To Hit for his next Attack on {other}",
    Special.LEG_SWEEP: "{other} is swept off his feet, and is On The Ground",
    Special.BREAK_GRAPPLE: "{me} breaks one Maneuver of {other}",
    Special.CHOKE: "The Choke has {successes}",
    Special.ESCAPE_GRAPPLE: "{me} takes {successes} off the Maneuvers of {other}",
    Special.GRIP: "{me} has a Grip on {other}",
    Special.HOLD: "The Hold has {successes}",
    Special.LOCK: "The Lock has {successes}",
    Special.TAKEDOWN: "{me} takes {other} down, and both are On The Ground",
    Special.THROW: "{other} is thrown, and is On The Ground",
}


def a(code: Codes) -> str:
    name = title(code)
    return f"an {name}" if name[0] in "AEIOU" else f"a {name}"


def metres(length: float) -> str:
    return f"{round(length, 1):g} m"


def successes(number: int) -> str:
    return counted(number, "success", "successes")


def range_name(band: int) -> str:
    return title(Range(band)) + " Range" * (band != Range.POINT_BLANK)


def damage_name(harm: int) -> str:
    return "Damage" if harm == Harm.LETHAL else f"{title(Harm(harm))} Damage"


def piece_name(row: int) -> str:
    return str(list(table("terrain")["pieces"])[row]).replace("_", " ")


def injury_name(location: int, roll: int) -> str:
    where = Location(location).name.lower()
    (rows,) = (x["rows"] for x in table("injuries")["tables"] if where in x["locations"])
    return str([row[1] for row in rows if row[0] <= roll][-1])


def bleeding_rate(drops: int) -> str:
    """`drops` is what he loses in a Round."""
    if drops >= DROPS:
        return f"{drops / DROPS:.3g} Total Health a Round"
    return f"1 Total Health every {DROPS / drops:.3g} Rounds"


def minutes(rounds: int) -> str:
    parts = zip(divmod(rounds * ROUND_SECONDS, 60), ("min", "s"), strict=True)
    return " ".join(f"{number} {unit}" for number, unit in parts if number)
