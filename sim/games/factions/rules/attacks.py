""" "Attack Procedure", up to the hits that it scores."""

from sim.engine.bitsets import holds
from sim.engine.branches import seldom
from sim.engine.jit import rule
from sim.games.factions.board.journal import count_use, explain, note, note_at, shown
from sim.games.factions.board.sight import sight_of
from sim.games.factions.board.status import among, can_walk, slot_of
from sim.games.factions.log_terms import Event, Modifier, Roll
from sim.games.factions.referee.attacks import (
    accuracy_of,
    most_hits,
    rounds_for,
    sight_along,
    to_hit,
)
from sim.games.factions.rules.actions import turn_to
from sim.games.factions.rules.area_spray import spray_area
from sim.games.factions.rules.defending import defend
from sim.games.factions.rules.explosions import blast, scatter
from sim.games.factions.rules.handling import discharge
from sim.games.factions.rules.hits import Blow, land, roll_damage, roll_daze
from sim.games.factions.rules.ignoring_cover import in_the_way, places_him
from sim.games.factions.rules.movement import step
from sim.games.factions.rules.rolls import skill_roll
from sim.games.factions.rules.special_attacks import break_grapple, take_effect
from sim.games.factions.state import Battle, Character, Order
from sim.games.factions.terms import (
    EXTRA,
    FIRE,
    HARMFUL_SPECIALS,
    NOBODY,
    NOTHING,
    SPECIAL,
    WEAPON,
    Fire,
    Kind,
    Special,
)

_BY_DAMAGE_ALONE = 1 << Special.NONE | 1 << Special.CALLED_SHOT | 1 << Special.CHARGE


@rule
def attack(battle: Battle, attacker: Character, order: Order, countering: bool) -> bool:
    """Whether the Defender has earned a Counterattack."""
    target, arm = battle.characters[order.target], attacker.figures.arms[order.arm]
    _announce(battle, attacker, order)
    sight = sight_along(battle, attacker, target, order.arm)
    stepped, rounds, earned = not sight.in_range, 1, False
    if seldom(stepped):
        step(battle, attacker, target.x, target.y, sight.metres - arm.reach)
    if arm.kind != Kind.HAND_TO_HAND:
        rounds = rounds_for(battle, order.fire)
        rounds *= order.actions if order.fire == Fire.AREA_SPRAY else 1
        rounds = min(rounds, attacker.loaded[slot_of(order.arm)])
        discharge(battle, attacker, order.arm, rounds)
    if order.special == Special.BREAK_GRAPPLE:
        turn_to(battle, attacker, target)
        break_grapple(battle, attacker, target)
    elif order.fire == Fire.AREA_SPRAY:
        spray_area(battle, attacker, target, order)
    else:
        earned = _strike(battle, attacker, target, order, rounds, countering)
    attacker.aim, attacker.aimed_at = 0, NOBODY
    if order.steps and not stepped and among(attacker, battle.queue) and can_walk(attacker):
        step(battle, attacker, order.x, order.y, battle.book.rules.step)
    return earned


@rule
def _announce(battle: Battle, attacker: Character, order: Order) -> None:
    extra, fire = float(order.extra), float(order.fire)
    note_at(battle, Event.ATTACK, attacker.id, order.target, order.arm, order.special, extra, fire)
    actions = float(order.actions)
    note_at(battle, Event.DETAIL, attacker.id, NOBODY, order.location, order.area, actions, 0.0)
    count_use(battle, attacker, SPECIAL + order.special)
    count_use(battle, attacker, EXTRA + order.extra)
    count_use(battle, attacker, FIRE + order.fire)
    weapon = attacker.figures.arms[order.arm].weapon
    if weapon != NOTHING:
        count_use(battle, attacker, WEAPON + weapon)


@rule
def _roll_attack(
    battle: Battle, attacker: Character, target: Character, order: Order, countering: bool
) -> int:
    charts, arm = battle.book.charts, attacker.figures.arms[order.arm]
    sight = sight_along(battle, attacker, target, order.arm)
    explain(battle)
    added = to_hit(battle, attacker, target, order.arm, sight)
    if arm.kind != Kind.HAND_TO_HAND and not order.ignores_cover:
        added += shown(battle, Modifier.COVER, charts.cover_to_hit[sight.cover])
    added += shown(battle, Modifier.SPECIAL_ATTACK, charts.special_to_hit[order.special])
    added += shown(battle, Modifier.EXTRA_DAMAGE, charts.extra_to_hit[order.extra])
    if countering:
        added += shown(battle, Modifier.COUNTERATTACK, battle.book.rules.counterattack)
    total = skill_roll(battle, attacker, Roll.ATTACK, arm.skill, added, 0)
    turn_to(battle, attacker, target)
    return total


@rule
def _strike(
    battle: Battle,
    attacker: Character,
    target: Character,
    order: Order,
    rounds: int,
    countering: bool,
) -> bool:
    arm, sight = attacker.figures.arms[order.arm], sight_of(battle, attacker, target)
    note(battle, Event.COVER, attacker.id, target.id, sight.piece, sight.cover)
    if order.ignores_cover and not places_him(battle, attacker, sight):
        turn_to(battle, attacker, target)
        return False
    total = _roll_attack(battle, attacker, target, order, countering)
    if arm.kind == Kind.GRENADE:
        scatter(
            battle, attacker, target, order.arm, max(0, battle.book.rules.ranged_difficulty - total)
        )
        return False
    difficulty, counters = defend(battle, attacker, target, order, total)
    attacker.feinted, attacker.feint, attacker.beat = NOBODY, 0, 0
    attacker.may_charge = NOBODY
    margin = total - difficulty
    accuracy = accuracy_of(battle, arm, margin, order.special, order.extra)
    note(battle, Event.HIT, attacker.id, target.id, accuracy, margin)
    if accuracy == NOTHING:
        if arm.area:
            scatter(battle, attacker, target, order.arm, -margin)
        return counters
    if holds(HARMFUL_SPECIALS | 1 << Special.LEG_SWEEP, order.special):
        _do_damage(battle, attacker, target, order, accuracy, margin, rounds)
    if (
        margin >= 0
        and not holds(_BY_DAMAGE_ALONE, order.special)
        and not among(target, battle.dead)
    ):
        take_effect(battle, attacker, target, order.special, margin)
    return False


@rule
def _do_damage(
    battle: Battle,
    attacker: Character,
    target: Character,
    order: Order,
    accuracy: int,
    margin: int,
    rounds: int,
) -> None:
    """Each further round of a Burst or a Spray hits a level lower, with the same Damage roll."""
    arm, special = attacker.figures.arms[order.arm], order.special
    hidden, protection = 0, 0
    if order.ignores_cover:
        shielded = target.figures.shield != NOTHING and among(target, battle.up)
        hidden, protection = in_the_way(battle, sight_of(battle, attacker, target), shielded)
    damage = roll_damage(battle, attacker, arm, special == Special.CHARGE)
    knocks = max(0, margin) if special == Special.KNOCK_OUT else -1
    breaks = special == Special.LIMB_BREAK
    blow = Blow(damage, roll_daze(battle, attacker, arm), hidden, protection, knocks, breaks)
    location = order.location if breaks or special == Special.CALLED_SHOT else NOTHING
    for lower in range(min(most_hits(battle, arm, rounds), accuracy + 1)):
        if not among(target, battle.dead):
            land(battle, attacker, target, arm, blow, accuracy - lower, location)
        location = NOTHING
        if arm.area:
            note_at(battle, Event.BLAST, attacker.id, target.id, order.arm, 0, target.x, target.y)
            blast(battle, attacker, order.arm, target.x, target.y, blow, target.bit)
