"""Blasts, smoke and gas ("Grenades", "Chemical Irritant Damage")."""

from sim.engine.bitsets import holds, members
from sim.engine.dice import direction, stream_of
from sim.engine.jit import rare_rule
from sim.engine.plane import ray_to
from sim.games.factions.board.journal import befalls, note, note_at
from sim.games.factions.board.sight import cloud_at, forget_sights, furniture_of, screen
from sim.games.factions.board.status import among, living
from sim.games.factions.log_terms import Event, Fate
from sim.games.factions.referee.attacks import HAIR, blast_radius
from sim.games.factions.rules.hits import Blow, land, roll_damage, roll_daze
from sim.games.factions.rules.rolls import ATTACKING
from sim.games.factions.rules.wounds import Hit, suffer
from sim.games.factions.state import MAX_CLOUDS, Battle, Character
from sim.games.factions.terms import (
    NOBODY,
    NOTHING,
    ROUND_SECONDS,
    Accuracy,
    Cloud,
    Harm,
    Location,
)


@rare_rule
def scatter(battle: Battle, attacker: Character, target: Character, number: int, miss: int) -> None:
    """It goes off a metre from the Target for each point that it missed by."""
    x, y = target.x, target.y
    if miss:
        dx, dy = direction(battle.dice, stream_of(attacker.id, ATTACKING))
        x, y = x + dx * miss, y + dy * miss
    note_at(battle, Event.BLAST, attacker.id, NOBODY, number, miss, x, y)
    arm = attacker.figures.arms[number]
    weapon = battle.book.weapons[arm.weapon]
    if weapon.cloud == Cloud.SMOKE or weapon.cloud == Cloud.GAS:
        _billow(battle, attacker, number, x, y)
        return
    times = 2 if weapon.doubled_indoors and battle.book.options.enclosed else 1
    damage = times * roll_damage(battle, attacker, arm, False)
    blast(battle, attacker, number, x, y, Blow(damage, roll_daze(battle, attacker, arm)), 0)


@rare_rule
def blast(
    battle: Battle, attacker: Character, number: int, x: float, y: float, blow: Blow, spared: int
) -> None:
    """A Minor Hit on each within the Area, friend or enemy. Cover gives its Protection."""
    arm = attacker.figures.arms[number]
    for i in members(living(battle) & ~spared):
        victim = battle.characters[i]
        ray = ray_to(victim.x, victim.y, x, y)
        if ray.length <= blast_radius(battle, arm) + HAIR:
            piece, hidden, protection = screen(battle, victim, ray), 0, 0
            if piece != NOTHING:
                kind = furniture_of(battle, piece)
                hidden, protection = battle.book.charts.covered[kind.cover], kind.protection
            felt = Blow(blow.damage, blow.daze, hidden, protection)
            land(battle, attacker, victim, arm, felt, Accuracy.MINOR_HIT, NOTHING)


@rare_rule
def _billow(battle: Battle, thrower: Character, number: int, x: float, y: float) -> None:
    """With no room for another, the cloud that is nearest its end makes way."""
    place = 0
    for i in range(MAX_CLOUDS):
        if not holds(battle.smoke | battle.gas, i):
            place = i
            break
        place = i if battle.plumes[i].last_round < battle.plumes[place].last_round else place
    plume, weapon = battle.plumes[place], battle.book.weapons[thrower.figures.arms[number].weapon]
    plume.x, plume.y, plume.thrower, plume.arm = x, y, thrower.id, number
    plume.last_round = battle.clock + max(1, weapon.cloud_seconds // ROUND_SECONDS) - 1
    _clear(battle, place)
    if weapon.cloud == Cloud.SMOKE:
        battle.smoke |= 1 << place
    else:
        battle.gas |= 1 << place


@rare_rule
def _clear(battle: Battle, cloud: int) -> None:
    battle.smoke &= ~(1 << cloud)
    battle.gas &= ~(1 << cloud)
    forget_sights(battle)


@rare_rule
def drift(battle: Battle) -> None:
    """At the end of a Round, gas works once on each who is still fighting in it."""
    for i in members(battle.up if battle.gas else 0):
        victim = battle.characters[i]
        cloud = cloud_at(battle, battle.gas, victim.x, victim.y)
        if cloud != NOTHING:
            plume = battle.plumes[cloud]
            _gas(battle, battle.characters[plume.thrower], victim, plume.arm)
    for i in members(battle.smoke | battle.gas):
        if battle.plumes[i].last_round <= battle.clock:
            _clear(battle, i)


@rare_rule
def _gas(battle: Battle, thrower: Character, victim: Character, number: int) -> None:
    """His head and hands are bare, and then he breathes it. Armor does not keep it out."""
    befalls(battle, victim, Fate.GASSED, 0)
    damage = roll_daze(battle, thrower, thrower.figures.arms[number])
    for part in range(3):
        breathed = part == 2 and not victim.sheet.damp_cloth
        accuracy = Accuracy.SOLID_HIT if breathed else Accuracy.MINOR_HIT
        location = Location.HEAD if part == 0 else Location.HAND if part == 1 else Location.X_TORSO
        if not among(victim, battle.dead):
            note(battle, Event.LOCATION, thrower.id, victim.id, location, accuracy)
            suffer(battle, thrower, victim, Hit(damage, accuracy, location, Harm.CHEMICAL_IRRITANT))
