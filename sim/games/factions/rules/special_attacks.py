"""What a Special Attack or a Grapple Maneuver does besides Damage."""

from sim.engine.jit import rare_rule
from sim.games.factions.board.journal import explain, note, shown
from sim.games.factions.board.status import among
from sim.games.factions.log_terms import Event, Modifier, Roll
from sim.games.factions.referee.scores import actions_lost, score
from sim.games.factions.rules.conditions import add_up_pen, floor, free_from_grapples, let_go
from sim.games.factions.rules.handling import drop_weapon
from sim.games.factions.rules.rolls import check, skill_roll
from sim.games.factions.state import Battle, Character
from sim.games.factions.terms import NOBODY, NOTHING, Skill, Special


@rare_rule
def _contest(battle: Battle, attacker: Character, defender: Character, successes: int) -> int:
    """By how much his Strength Feats beat the Defender's. One who is out does not resist."""
    explain(battle)
    added = score(battle, attacker, Skill.STRENGTH_FEATS)
    added += shown(battle, Modifier.SUCCESSES, successes)
    total = skill_roll(battle, attacker, Roll.CONTEST, Skill.STRENGTH_FEATS, added, 0)
    if not among(defender, battle.up):
        return total
    return total - check(battle, defender, Roll.CONTEST, Skill.STRENGTH_FEATS, 0)


@rare_rule
def take_effect(
    battle: Battle, attacker: Character, defender: Character, special: int, successes: int
) -> None:
    """After a hit by so many, and any Damage of it."""
    if special == Special.BEAT_ATTACK or special == Special.DISARM:
        successes = _contest(battle, attacker, defender, successes)
        if successes < 0:
            return
    elif special == Special.FEINT:
        successes = min(successes, battle.book.rules.most_feint)
    note(battle, Event.SPECIAL, attacker.id, defender.id, special, successes)
    if special == Special.BEAT_ATTACK:
        attacker.feinted, attacker.beat = defender.id, successes
    elif special == Special.FEINT:
        attacker.feinted, attacker.feint = defender.id, successes
    elif special == Special.DISARM and defender.held != NOTHING:
        drop_weapon(battle, defender)
    elif special == Special.ESCAPE_GRAPPLE:
        _escape(battle, attacker, successes)
    elif special == Special.LEG_SWEEP or special >= Special.TAKEDOWN:
        _bring_down(battle, attacker, defender, special)
    elif special >= Special.CHOKE and special != Special.LIMB_BREAK:
        _seize(battle, attacker, defender, special, successes)


@rare_rule
def _bring_down(battle: Battle, attacker: Character, defender: Character, special: int) -> None:
    floor(defender)
    if special == Special.TAKEDOWN:
        floor(attacker)
    elif special == Special.THROW:
        let_go(battle, defender)
        if defender.holder != NOBODY:
            free_from_grapples(battle, defender)


@rare_rule
def _seize(
    battle: Battle, attacker: Character, victim: Character, special: int, successes: int
) -> None:
    """He holds one victim at a time. A second Maneuver of a kind counts only if it is better."""
    if not successes and special != Special.GRIP:
        return
    if attacker.victim != victim.id:
        let_go(battle, attacker)
    attacker.victim, victim.holder = victim.id, attacker.id
    battle.grappled |= victim.bit
    if special == Special.GRIP:
        victim.gripped = True
    elif special == Special.HOLD:
        victim.hold = max(victim.hold, successes)
    elif special == Special.LOCK:
        victim.lock = max(victim.lock, successes)
    else:
        victim.choke = max(victim.choke, successes)
    victim.lost = actions_lost(battle, victim)


@rare_rule
def _escape(battle: Battle, victim: Character, successes: int) -> None:
    """The successes come off the Choke, then the Lock, then the Hold."""
    victim.gripped = victim.gripped and not successes
    off_choke = min(successes, victim.choke)
    off_lock = min(successes - off_choke, victim.lock)
    victim.hold -= min(successes - off_choke - off_lock, victim.hold)
    victim.choke, victim.lock = victim.choke - off_choke, victim.lock - off_lock
    _take_breath(battle, victim)


@rare_rule
def break_grapple(battle: Battle, victim: Character, holder: Character) -> None:
    """It defeats one Maneuver: the Choke, or else the Lock, the Hold or the Grip."""
    successes = _contest(battle, victim, holder, 0)
    if successes < 0:
        return
    note(battle, Event.SPECIAL, victim.id, holder.id, Special.BREAK_GRAPPLE, successes)
    if victim.choke:
        victim.choke = 0
    elif victim.lock:
        victim.lock = 0
    elif victim.hold:
        victim.hold = 0
    else:
        victim.gripped = False
    _take_breath(battle, victim)


@rare_rule
def _take_breath(battle: Battle, victim: Character) -> None:
    victim.lost = actions_lost(battle, victim)
    if not (victim.choke or victim.lock or victim.hold or victim.gripped):
        free_from_grapples(battle, victim)
    elif not victim.choke:
        victim.choked = 0
        add_up_pen(battle, victim)
