"""Grenade: thrown up to three Long sticks, it attacks everyone within Medium of where it lands.

The thrower tests Q on a die for each stick, and each failure lets the enemy shift it by Short.
Survivors Recoil, and fall unless they pass a Q test.
Rulings: a throw is one action, made unengaged. Cover and the thrower's bonuses do not count, but a
building in between shelters a model. See also `grenades_need_sight`, `grenade_is_an_attack`.
"""

import math

from sim.engine.bases import within
from sim.engine.bitsets import count, members
from sim.engine.dice import direction
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import distance, ray_to
from sim.engine.scenery import crossed, shadows
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.choices import plays_at_random, whim
from sim.games.kungfu.board.journal import count_use, log_place
from sim.games.kungfu.board.odds import harm
from sim.games.kungfu.board.rolls import q_test
from sim.games.kungfu.board.sight import seen_enemies
from sim.games.kungfu.board.status import enemies, near, opponent_of
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import Blow, Event, Stick, Terrain, Trait
from sim.games.kungfu.traits.aura_of_the_dragon import feared_by

_RANGE_STICKS = 3
_SHIFTS = ((1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0))


@rule
def may_throw(battle: Battle, model: Model, x: float, y: float) -> bool:
    line = ray_to(model.x, model.y, x, y)
    if model.grenades == 0 or model.touching or _sticks(battle, line.length) > _RANGE_STICKS:
        return False
    if caught(battle, x, y) & feared_by(battle, model):
        return False
    if not battle.rulings.grenades_need_sight:
        return True
    return crossed(battle.scenery, battle.terrain[Terrain.BUILDING], line, 0.0) == 0


@rule
def _sticks(battle: Battle, length: float) -> int:
    reach = length - battle.rules.base_cm * 0.5
    return max(1, math.ceil(reach / battle.rules.sticks[Stick.LONG]))


@rule
def use(battle: Battle, model: Model, x: float, y: float) -> None:
    model.grenades -= 1
    count_use(battle, model, Trait.GRENADE)
    dice = _sticks(battle, distance(model.x, model.y, x, y))
    for _ in range(dice - q_test(battle, model, Trait.GRENADE, dice, 0)):
        x, y = _shifted_by_enemy(battle, model, x, y)
    log_place(battle, Event.BLAST, model, x, y)
    victims = caught(battle, x, y)
    for i in members(victims):  # queued first, so they come after all of the attacks
        queue(battle, Attack(Blow.SHOVE, model.id, i, 0, Trait.GRENADE, -1, x, y))
    combat = battle.rules.trait_amount[Trait.GRENADE]
    for i in members(victims):
        queue(battle, Attack(Blow.BLAST, model.id, i, combat, Trait.GRENADE, -1, x, y))


@rule
def caught(battle: Battle, x: float, y: float) -> int:
    radius = battle.rules.base_cm * 0.5
    reach = battle.rules.sticks[Stick.MEDIUM] + radius
    close = within(battle.bases, battle.now.in_play, x, y, reach)
    buildings = battle.terrain[Terrain.BUILDING]
    sheltered, _ = shadows(battle.scenery, buildings, 0, battle.bases, close, x, y, 0.0)
    return close & ~sheltered


@rule
def _shifted_by_enemy(battle: Battle, thrower: Model, x: float, y: float) -> tuple[float, float]:
    step, edge = battle.rules.sticks[Stick.SHORT], battle.rules.table_cm
    opponent = opponent_of(battle, thrower)
    if plays_at_random(battle, opponent):
        dx, dy = direction(battle.dice, whim(opponent))
        return min(max(x + dx * step, 0.0), edge), min(max(y + dy * step, 0.0), edge)
    best_x, best_y, least = x, y, blast_worth(battle, thrower, x, y)
    for dx, dy in _SHIFTS:
        to_x, to_y = min(max(x + dx * step, 0.0), edge), min(max(y + dy * step, 0.0), edge)
        worth = blast_worth(battle, thrower, to_x, to_y)
        if worth < least:
            best_x, best_y, least = to_x, to_y, worth
    return best_x, best_y


@rule
def blast_worth(battle: Battle, thrower: Model, x: float, y: float) -> float:
    total = 0.0
    for i in members(caught(battle, x, y)):
        victim = battle.models[i]
        lead = battle.rules.trait_amount[Trait.GRENADE] - victim.c
        loss = harm(battle, thrower, victim, lead, 0)
        total += -loss if victim.side == thrower.side else loss
    return total


@rare_rule
def advice(battle: Battle, model: Model) -> tuple[float, float, float]:
    """The worth of the best throw, and its point: on the enemy with the most company."""
    reach = _RANGE_STICKS * battle.rules.sticks[Stick.LONG]
    targets = seen_enemies(battle, model)
    if not battle.rulings.grenades_need_sight:
        targets = enemies(battle, model)
    best, best_x, best_y = 0.0, 0.0, 0.0
    for i in members(near(battle, model, targets, reach)):
        target = battle.models[i]
        if not may_throw(battle, model, target.x, target.y):
            continue
        # A lone target is worth keeping the grenade for something better, unless few are left.
        if count(caught(battle, target.x, target.y)) < min(2, count(enemies(battle, model))):
            continue
        dice = _sticks(battle, distance(model.x, model.y, target.x, target.y))
        scatter = 1.0 - dice * (model.q - 1) / 12
        worth = blast_worth(battle, model, target.x, target.y) * scatter
        if worth > best:
            best, best_x, best_y = worth, target.x, target.y
    return best, best_x, best_y
