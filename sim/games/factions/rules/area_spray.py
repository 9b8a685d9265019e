""" "Area Spray", which covers the ground about a Target, and all who are on it."""

from sim.engine.bitsets import members
from sim.engine.jit import rare_rule
from sim.games.factions.ai import defenses as player
from sim.games.factions.board.journal import explain, note, shown
from sim.games.factions.board.sight import gap, survey
from sim.games.factions.board.status import among, living
from sim.games.factions.log_terms import Event, Modifier, Roll
from sim.games.factions.numbers import HITS_BY
from sim.games.factions.referee.attacks import HAIR, lowness, poise, range_band
from sim.games.factions.referee.defenses import active_guards, active_score
from sim.games.factions.rules.actions import turn_to
from sim.games.factions.rules.defending import begin_defense, sees_the_danger
from sim.games.factions.rules.hits import Blow, land, roll_damage, roll_daze
from sim.games.factions.rules.ignoring_cover import in_the_way, places_him
from sim.games.factions.rules.rolls import HARMING, declare_total, one_die, pool, skill_roll
from sim.games.factions.state import Battle, Character, Order
from sim.games.factions.terms import NOTHING, Guard, Skill


@rare_rule
def spray_area(battle: Battle, attacker: Character, target: Character, order: Order) -> None:
    book, arm = battle.book, attacker.figures.arms[order.arm]
    explain(battle)
    added = poise(battle, attacker, target, order.arm)
    band = range_band(arm, gap(attacker, target))
    added += shown(battle, Modifier.RANGE, book.charts.range_to_hit[band])
    longer = (order.actions - 1) * book.rules.area_spray_action
    added += shown(battle, Modifier.SPRAY_ACTIONS, longer)
    difficulty = book.charts.area_difficulty[order.area]
    successes = skill_roll(battle, attacker, Roll.ATTACK, arm.skill, added, difficulty) - difficulty
    turn_to(battle, attacker, target)
    damage = daze = NOTHING
    for i in members(living(battle) & ~attacker.bit if successes > 0 else 0):
        victim = battle.characters[i]
        if gap(victim, target) > 0.5 * book.charts.area_width[order.area] + HAIR:
            continue
        sight = survey(battle, attacker, victim)
        note(battle, Event.COVER, attacker.id, i, sight.piece, sight.cover)
        if sight.cover and not places_him(battle, attacker, sight):
            continue
        hidden, protection = in_the_way(battle, sight, False)
        for _ in range(_hits_on(battle, attacker, victim, successes, order.area)):
            if among(victim, battle.dead):
                break
            hit_by = declare_total(
                battle, attacker, Roll.HIT_BY, pool(battle, attacker, HARMING, 1, 10)
            )
            accuracy = book.charts.accuracy[min(hit_by, HITS_BY - 1)]
            note(battle, Event.HIT, attacker.id, i, accuracy, hit_by)
            if damage == NOTHING:
                damage = roll_damage(battle, attacker, arm, False)
                daze = roll_daze(battle, attacker, arm)
            blow = Blow(damage, daze, hidden, protection)
            land(battle, attacker, victim, arm, blow, accuracy, NOTHING)


@rare_rule
def _hits_on(
    battle: Battle, attacker: Character, victim: Character, successes: int, area: int
) -> int:
    faced = successes + lowness(battle, victim)
    can_dodge = faced > 0 and active_guards(battle, victim, 1 << Guard.DODGE) != 0
    if can_dodge and player.dodges_spray(battle, victim, attacker, faced):
        faced -= _dodge(battle, victim, attacker)
    faced, hits = max(0, faced), 0
    note(battle, Event.SPRAYED, attacker.id, victim.id, area, faced)
    for _ in range(faced):
        hits += 1 if one_die(battle, attacker, HARMING, 10) == 1 else 0
    return declare_total(battle, attacker, Roll.SPRAY_HITS, hits) if faced else 0


@rare_rule
def _dodge(battle: Battle, victim: Character, attacker: Character) -> int:
    if not (sees_the_danger(battle, victim) and begin_defense(battle, victim, Guard.DODGE)):
        return 0
    explain(battle)
    added = active_score(battle, victim, attacker, Guard.DODGE)
    difficulty = battle.book.rules.area_spray_dodge
    total = skill_roll(battle, victim, Roll.DEFENSE, Skill.DODGE, added, difficulty)
    turn_to(battle, victim, attacker)
    return max(0, total - difficulty)
