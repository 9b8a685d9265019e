"""The book's words for the numbers of the event log."""

from sim.engine.codes import Codes
from sim.games.fight.board.ladder import plus_of, sides_of
from sim.games.fight.building import entry_name, quality_name
from sim.games.fight.elements import Element, Guard, Quality
from sim.games.fight.terms import ELEMENT, GUARD, QUALITY, Effect, Manner, Rule

SPIRIT, ENERGY = "Fighting Spirit", "Super Energy"

_GUARDS = {
    Guard.DEFENSE: "blocks",
    Guard.EVASION: "evades",
    Guard.BLOCK_AND_EVADE: "blocks and evades at once",
    Guard.TACTICS: "uses Tactics",
}
_SUPPRESSED = {
    2: "Special Moves",
    3: "Super Moves",
    4: "Qualities",
    5: "Basic Moves",
    6: "Defenses",
}
_MOVEMENT = 8  # which adds to any of those
_BAR = 10  # characters
_NAMES: dict[str, str] = {
    "ANTI_AIR": "Anti-Air",
    "MID_AIR_TELEPORT": "Mid-Air Teleport",
    "CROSS_UP": "Cross-Up",
    "BLOCK_AND_EVADE": "Defense and Evasion",
}
# Each follows "has".
EFFECTS = {
    Effect.SUMMON_SPENT: "to wait for another Summon",
    Effect.COPY: "a copied move",
    Effect.DELAYED_ONSET: "a Gradual Effect in waiting",
    Effect.IDENTITY: "a borrowed identity",
    Effect.SUMMON: "an Ally",
}
# Each takes who, and then what.
DECLARATIONS = {
    Manner.ACTION: "{} uses {}",
    Manner.CUT_IN: "{} cuts in with {}",
    Manner.SIMULTANEOUS: "{} declares {}",
    Manner.REACTION: "{} makes a Reaction Attack with {}",
    Manner.RESPONSE: "{} responds with {}",
    Manner.ANTI_AIR: "{} responds with {}",
    Manner.REFLECTION: "{} attacks with the {}",
    Manner.ALLY: "{} attacks with {}",
    Manner.SHOT: "{} fires {}",
    Manner.BLAST: "{} attacks with {}",
}
# What a rule or an Element did, for `who`, with the log's amount as `n`.
RULES: dict[int, str] = {
    Rule.FULL_OFFENSE: "{who} goes on Full Offense.",
    Rule.FULL_DEFENSE: "{who} goes on Full Defense.",
    Rule.CROSS_UP: "It is a Cross-Up.",
    Rule.CUT_IN: "{who}, who was holding, tries to cut in.",
    Rule.SIMULTANEOUS_INITIATIVE: "Initiative is simultaneous.",
    Rule.HIT_STUN: "Hit Stun leaves {who} with Control {n}.",
    Rule.KNOCK_DOWN: "{who} is Knocked Down.",
    Rule.STUN: "{who} is Stunned.",
    Rule.SWITCH: "{who} takes over, by a Switch.",
    **{
        ELEMENT + element: text
        for element, text in {
            Element.ALWAYS_DOES_DAMAGE: "The move Always Does Damage.",
            Element.ASSAULT_BOMB: "The Assault Bomb is spent.",
            Element.BREAKTHROUGH: "Breakthrough turns a miss by {n} into a hit for half damage.",
            Element.CHARGE_BACK: "{who} charges a Charge Back move while defending.",
            Element.CRITICAL_HIT: "A Critical Hit: {who} gains 2 die sizes next turn.",
            Element.DEFENSIVE_ILLUSION: "{who} slips away behind a Defensive Illusion.",
            Element.ENTANGLE: "{foe} is Entangled, and loses an Initiative die size next turn.",
            Element.FAST_RECOVERY: "Fast Recovery: {who} gains a die size next turn.",
            Element.HARRY: "Harry: {foe} loses a die size next turn.",
            Element.MOVEABLE_BOMB: "The Bomb of {who} is knocked {ranges} away.",
            Element.OPENING_THROW: "{who} keeps hold of {foe}, for a Multi-Part Throw.",
            Element.PERFECT_HIT: "{who} rolls odd for a Perfect Hit, and goes without its Element.",
            Element.POWER_ENHANCER: "{who} spends what a Power Enhancer has stored ({n}).",
            Element.PROP: "{who} loses the Prop.",
            Element.PROP_RECOVERY: "{who} recovers the Prop.",
            Element.SELF_INVULNERABILITY: "Self-Invulnerability spares {who} the blast.",
            Element.SKIPS_KNOCK_DOWN: "Skips Knock Down puts {foe} upright again.",
            Element.SLOW_RECOVERY: "Slow Recovery: {who} loses a die size next turn.",
            Element.STRIKE_THROUGH: "{who} strikes back all the same, by Strike Through.",
            Element.TEMPORARY_INVULNERABILITY: "{who} cannot be hit in the middle of this move.",
            Element.TRIGGERED_INTERRUPT: "{who} springs a Triggered Interrupt ({n} stored).",
            Element.UNRELIABLE: "{who} rolls a 1, and the Unreliable move fails.",
            Element.WIND_UP: "Wind Up adds {n} damage.",
        }.items()
    },
}


def title(code: Codes) -> str:
    return _NAMES.get(code.name, code.name.replace("_", " ").title())


def usage_name(usage: int) -> str:
    if usage < QUALITY:
        return entry_name(Element(usage - ELEMENT))
    if usage < GUARD:
        return quality_name(Quality(usage - QUALITY))
    return title(Guard(usage - GUARD) if usage < min(Rule) else Rule(usage))


def effect_name(effect: int) -> str:
    return EFFECTS.get(Effect(effect), title(Effect(effect)))


def guarding(guard: Guard) -> str:
    return _GUARDS.get(guard, f"tries the {title(guard)} Response")


def die_name(size: int, plus: int = 0) -> str:
    plus += plus_of(size)
    return f"d{sides_of(size)}" + (f"{plus:+}" if plus else "")


def ranges(count: int) -> str:
    return f"{abs(count)} Range{'' if abs(count) == 1 else 's'}"


def suppressed(amount: int) -> str:
    """Each step of Suppression includes those below it."""
    step = _SUPPRESSED.get(amount % _MOVEMENT)
    return " and ".join([f"all up to {step}"] * bool(step) + ["movement"] * (amount >= _MOVEMENT))


def life_change(before: int, after: int) -> str:
    return f"Life Bar {before} to {after}"


def life_bar(life: int, whole: int) -> str:
    """It is full only if he is unhurt, and empty only if he is out."""
    filled = max(life * _BAR // whole, min(life, 1))
    return f"[{'#' * filled:-<{_BAR}}] {life}/{whole}"
