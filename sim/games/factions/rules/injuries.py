""" "Specific Injury" and "Specific Injury Definitions"."""

from sim.engine.bitsets import holds
from sim.engine.jit import rare_rule, rule
from sim.games.factions.board.journal import befalls, count_use, explain, note, shown
from sim.games.factions.board.status import among
from sim.games.factions.log_terms import Event, Fate, Modifier, Roll
from sim.games.factions.rules.bleeding import add_hurt
from sim.games.factions.rules.conditions import floor, kill, knock_out, make_helpless, stun
from sim.games.factions.rules.rolls import RESISTING, check, declare_total, divided, one_die, pool
from sim.games.factions.state import Battle, Character
from sim.games.factions.terms import (
    DROPS,
    INJURY_ROLLS,
    NOBODY,
    ROUND_SECONDS,
    RULE,
    Attribute,
    Injury,
    Location,
    Rule,
    Skill,
    Wound,
)

_MINUTE = 60 // ROUND_SECONDS
_GRAVE_ARTERY = 3  # times the usual bleeding of a Critical or Mortal Wound
_COMA_HARMS_FROM = 5  # on a d6


@rule
def roll_injury(battle: Battle, victim: Character, level: int, location: int) -> int:
    """The set of those that tell in a fight."""
    explain(battle)
    roll = shown(battle, Modifier.WOUND_LEVEL, battle.book.charts.injury_bonus[level])
    roll += pool(battle, victim, RESISTING, 1, 10)
    declare_total(battle, victim, Roll.SPECIFIC_INJURY, roll)
    roll = max(1, min(roll, INJURY_ROLLS - 1))
    note(battle, Event.INJURY, NOBODY, victim.id, location, roll)
    return battle.book.charts.injuries[location * INJURY_ROLLS + roll]


@rule
def break_limb(battle: Battle, victim: Character, location: int) -> None:
    """A broken arm is taken to be the one that he fights with."""
    if not holds(victim.broken, location):
        victim.broken |= 1 << location
        victim.arm_pen += battle.book.charts.broken_pen[location]
        victim.quickness += battle.book.charts.broken_quickness[location]
        befalls(battle, victim, Fate.BROKEN_LIMB, location)


@rule
def injure(battle: Battle, victim: Character, level: int, location: int, injuries: int) -> None:
    """With the bleeding of the Wound itself."""
    charts, grave = battle.book.charts, level >= Wound.CRITICAL
    bleeding, fatal_round = charts.bleeding[level], 0
    if injuries:
        count_use(battle, victim, RULE + Rule.SPECIFIC_INJURY)
        if grave and injuries & (1 << Injury.HEART | 1 << Injury.BRAIN):
            kill(battle, victim, Fate.KILLED)
            return
        if holds(injuries, Injury.ARTERIAL_DAMAGE):
            artery = DROPS // _MINUTE * (2 if holds(injuries, Injury.HEART) else 1)
            bleeding = bleeding * _GRAVE_ARTERY if grave else bleeding + artery
        if holds(injuries, Injury.DIAPHRAGM) and grave:
            fatal_round = _breath_fails(battle, victim, 1)
        elif holds(injuries, Injury.DIAPHRAGM):
            victim.winded = min(victim.winded, charts.winded[level])
        if holds(injuries, Injury.LUNGS):
            add_hurt(battle, victim, level, 0, _breath_fails(battle, victim, 2), True)
    if bleeding or fatal_round:
        add_hurt(battle, victim, level, bleeding, fatal_round, False)
    if injuries:
        _cripple(battle, victim, location, injuries)


@rule
def _breath_fails(battle: Battle, victim: Character, divisor: int) -> int:
    minutes = max(1, divided(battle, one_die(battle, victim, RESISTING, 6), divisor))
    return battle.clock + _MINUTE * declare_total(battle, victim, Roll.BREATH, minutes)


@rule
def _cripple(battle: Battle, victim: Character, location: int, injuries: int) -> None:
    rules, new = battle.book.rules, injuries & ~victim.injuries
    victim.injuries |= injuries
    if holds(injuries, Injury.BROKEN):
        break_limb(battle, victim, location)
    if holds(injuries, Injury.NERVE_2) and not holds(victim.numbed, location):
        victim.numbed |= 1 << location
        victim.arm_pen += rules.severed_hand_nerve if location == Location.HAND else 0
        victim.quickness += rules.severed_foot_nerve if location == Location.FOOT else 0
    victim.quickness += rules.broken_ribs if holds(new, Injury.BROKEN_RIBS) else 0
    victim.quickness += rules.broken_collar_bone if holds(new, Injury.BROKEN_COLLAR_BONE) else 0
    if holds(injuries, Injury.LIMITED_PARALYSIS):
        floor(victim)
    if injuries & (1 << Injury.COMA | 1 << Injury.TOTAL_PARALYSIS):
        make_helpless(battle, victim)
    if holds(injuries, Injury.BRAIN) or (holds(injuries, Injury.COMA_2) and _sinks(battle, victim)):
        _damage_brain(battle, victim)


@rare_rule
def _sinks(battle: Battle, victim: Character) -> bool:
    face = one_die(battle, victim, RESISTING, 6)
    return declare_total(battle, victim, Roll.COMA, face) >= _COMA_HARMS_FROM


@rare_rule
def _damage_brain(battle: Battle, victim: Character) -> None:
    """He shares the loss out so as to keep both Attributes, if he can. His skull is broken too."""
    wits = (
        victim.sheet.attributes[Attribute.CREATIVITY] + victim.sheet.attributes[Attribute.REASONING]
    )
    lost = one_die(battle, victim, RESISTING, 10)
    declare_total(battle, victim, Roll.BRAIN_DAMAGE, lost)
    if lost >= wits:
        kill(battle, victim, Fate.KILLED)
    elif lost == wits - 1 and not among(victim, battle.helpless):
        make_helpless(battle, victim)
    elif among(victim, battle.up):
        stun(battle, victim)
        if check(battle, victim, Roll.SKULL, Skill.TOUGHNESS, battle.book.rules.broken_skull) < 0:
            knock_out(battle, victim, Fate.KNOCKED_OUT)
