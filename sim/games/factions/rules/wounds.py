"""From "Damage Absorb" to "Stun/KO"."""

from typing import NamedTuple

from sim.engine.jit import rare_rule, rule
from sim.engine.structs import struct
from sim.games.factions.board.journal import explain, note, note_at
from sim.games.factions.board.status import among
from sim.games.factions.log_terms import Event, Fate, Roll
from sim.games.factions.referee.scores import score
from sim.games.factions.rules.conditions import add_up_pen, kill, knock_out, stun
from sim.games.factions.rules.dazes import add_daze
from sim.games.factions.rules.handling import drop_weapon
from sim.games.factions.rules.injuries import break_limb, injure, roll_injury
from sim.games.factions.rules.rolls import (
    RESISTING,
    check,
    declare_total,
    divided,
    one_die,
    skill_roll,
)
from sim.games.factions.state import Battle, Character
from sim.games.factions.terms import (
    NOBODY,
    NOTHING,
    WOUNDS,
    Accuracy,
    Attribute,
    Harm,
    Location,
    Skill,
    Tally,
    Wound,
)


@struct
class Hit(NamedTuple):
    damage: int  # that got through Cover and armor
    accuracy: int
    location: int
    harm: int = 0
    knocks: int = -1  # the successes of a Knock Out
    breaks: bool = False  # a Limb Break


@rule
def wound_level(battle: Battle, victim: Character, damage: int, location: int) -> int:
    charts, body = battle.book.charts, victim.sheet.attributes[Attribute.BODY]
    damage += 0 if battle.book.rulings.thresholds_must_be_exceeded else 1
    level = 0
    for each in range(1, WOUNDS):
        level += 1 if damage > charts.threshold[each] * body else 0
    return min(level, charts.worst_wound[location])


@rule
def suffer(battle: Battle, attacker: Character, victim: Character, hit: Hit) -> int:
    """Gives the level of the Wound."""
    jolts = hit.harm == Harm.STUN or hit.harm == Harm.CONCUSSION
    accuracy = min(hit.accuracy, Accuracy.SOLID_HIT) if jolts else hit.accuracy
    multiplied = divided(battle, hit.damage * battle.book.charts.halves[accuracy], 2)
    skill = Skill.TOLERANCE if hit.harm == Harm.CHEMICAL_IRRITANT else Skill.TOUGHNESS
    damage = max(0, multiplied - max(0, check(battle, victim, Roll.ABSORB, skill, 0)))
    if hit.harm == Harm.LETHAL and damage:
        _lose_health(battle, attacker, victim, damage)
    before, through = float(multiplied), float(hit.damage)
    note_at(battle, Event.DAMAGE, attacker.id, victim.id, hit.harm, damage, before, through)
    if not damage:
        return Wound.NONE
    battle.quiet_rounds = 0
    victim.hurt_by = victim.hurt_by if attacker.side == victim.side else attacker.id
    if not victim.health or (hit.harm == Harm.STUN and _heart_fails(battle, victim)):
        kill(battle, victim, Fate.KILLED)
        return Wound.NONE
    level = wound_level(battle, victim, damage, hit.location)
    if level:
        _wound(battle, victim, hit, level)
    if (level or hit.knocks >= 0) and among(victim, battle.up):
        _stun_or_knock_out(battle, victim, level, max(0, hit.knocks))
    if level and hit.location == Location.HAND and victim.held != NOTHING:
        _keep_hold(battle, victim)
    return level


@rule
def _lose_health(battle: Battle, attacker: Character, victim: Character, damage: int) -> None:
    lost = min(damage, victim.health)
    victim.health -= lost
    victim.tally[Tally.DAMAGE_TAKEN] += lost
    attacker.tally[Tally.DAMAGE_DONE] += 0 if attacker.side == victim.side else lost
    add_up_pen(battle, victim)


@rare_rule
def _heart_fails(battle: Battle, victim: Character) -> bool:
    if not victim.sheet.weak_heart:
        return False
    face = one_die(battle, victim, RESISTING, 10)
    return declare_total(battle, victim, Roll.WEAK_HEART, face) == 1


@rule
def _wound(battle: Battle, victim: Character, hit: Hit, level: int) -> None:
    victim.wound_pen += battle.book.charts.wound_pen[level]
    if hit.harm != Harm.LETHAL:
        add_daze(battle, victim, level, hit.harm)
    add_up_pen(battle, victim)
    note(battle, Event.WOUND, NOBODY, victim.id, level, hit.harm)
    if hit.harm != Harm.LETHAL:
        return
    if hit.breaks and level >= Wound.MODERATE:
        if hit.location == Location.HEAD:
            kill(battle, victim, Fate.KILLED)
            return
        break_limb(battle, victim, hit.location)
    specific = battle.book.options.specific_injuries
    injuries = roll_injury(battle, victim, level, hit.location) if specific else 0
    injure(battle, victim, level, hit.location, injuries)


@rule
def _stun_or_knock_out(battle: Battle, victim: Character, level: int, harder: int) -> None:
    to_act, to_stand = battle.book.charts.stun[level], battle.book.charts.knock_out[level]
    explain(battle)
    added = score(battle, victim, Skill.TOUGHNESS)
    total = skill_roll(battle, victim, Roll.STUN, Skill.TOUGHNESS, added, to_act + harder)
    if total < to_stand + harder:
        knock_out(battle, victim, Fate.KNOCKED_OUT)
    elif total < to_act + harder:
        stun(battle, victim)


@rare_rule
def _keep_hold(battle: Battle, victim: Character) -> None:
    """The referee's call in "Blood on Bricks", made a rule."""
    difficulty = battle.book.rulings.hand_wound_check
    if difficulty and check(battle, victim, Roll.KEEP_WEAPON, Skill.STRENGTH_FEATS, difficulty) < 0:
        drop_weapon(battle, victim)
