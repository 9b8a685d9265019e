"""Grenade: thrown up to three Long sticks, it attacks everyone within Medium of where it lands.

The thrower tests Q on a die for each stick, and each failure lets the enemy shift it by Short.
Survivors Recoil, and fall unless they pass a Q test.
Ruling: a throw is one action, made unengaged. See also `blasts.py`, and the settings
`grenades_need_sight` and `grenade_is_an_attack`.
"""

import math

from sim.engine.bitsets import members
from sim.engine.dice import direction
from sim.engine.jit import rule
from sim.engine.plane import distance
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.choices import plays_at_random, whim
from sim.games.kungfu.board.rolls import q_test
from sim.games.kungfu.board.sight import seen_enemies
from sim.games.kungfu.board.status import enemies, near, opponent_of
from sim.games.kungfu.board.wishes import Budget, Power, Wish
from sim.games.kungfu.state import Attack, Battle, Model, Order
from sim.games.kungfu.terms import NOBODY, Blow, Stick, Trait
from sim.games.kungfu.traits import blasts

_RANGE_STICKS = 3
_SHIFTS = ((1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0))


@rule
def _may_use(battle: Battle, model: Model, order: Order) -> bool:
    if (
        model.grenades == 0
        or _sticks(battle, distance(model.x, model.y, order.x, order.y)) > _RANGE_STICKS
    ):
        return False
    return blasts.may_aim_at(battle, model, order.x, order.y, battle.rulings.grenades_need_sight)


@rule
def _sticks(battle: Battle, length: float) -> int:
    reach = length - battle.rules.base_cm * 0.5
    return max(1, math.ceil(reach / battle.rules.sticks[Stick.LONG]))


@rule
def _use(battle: Battle, model: Model, order: Order) -> None:
    model.grenades -= 1
    x, y = order.x, order.y
    dice = _sticks(battle, distance(model.x, model.y, x, y))
    for _ in range(dice - q_test(battle, model, Trait.GRENADE, dice, 0)):
        x, y = _shifted_by_enemy(battle, model, x, y)
    for i in members(blasts.caught(battle, x, y)):  # queued first, so they follow the attacks
        queue(battle, Attack(Blow.SHOVE, model.id, i, Stick.SHORT, Trait.GRENADE, -1, x, y))
    blasts.explode(battle, model, Trait.GRENADE, x, y)


@rule
def _shifted_by_enemy(battle: Battle, thrower: Model, x: float, y: float) -> tuple[float, float]:
    step, edge = battle.rules.sticks[Stick.SHORT], battle.rules.table_cm
    opponent = opponent_of(battle, thrower)
    if plays_at_random(battle, opponent):
        dx, dy = direction(battle.dice, whim(opponent))
        return min(max(x + dx * step, 0.0), edge), min(max(y + dy * step, 0.0), edge)
    best_x, best_y, least = x, y, blasts.blast_worth(battle, thrower, Trait.GRENADE, x, y)
    for dx, dy in _SHIFTS:
        to_x, to_y = min(max(x + dx * step, 0.0), edge), min(max(y + dy * step, 0.0), edge)
        worth = blasts.blast_worth(battle, thrower, Trait.GRENADE, to_x, to_y)
        if worth < least:
            best_x, best_y, least = to_x, to_y, worth
    return best_x, best_y


@rule
def _advice(battle: Battle, model: Model, budget: Budget, usual: float) -> Wish:
    if model.grenades == 0 or model.touching:
        return Wish()
    needs_sight = battle.rulings.grenades_need_sight
    targets = seen_enemies(battle, model) if needs_sight else enemies(battle, model)
    reach = _RANGE_STICKS * battle.rules.sticks[Stick.LONG] - battle.rules.base_cm
    best = blasts.best_point(
        battle, model, Trait.GRENADE, near(battle, model, targets, reach), needs_sight
    )
    dice = _sticks(battle, distance(model.x, model.y, best.x, best.y))
    on_target = max(0.0, 1.0 - dice * (model.q - 1) / 12)
    return Wish(best.gain * on_target - usual * (1 + budget.haste), NOBODY, best.x, best.y)


POWER = Power(
    Trait.GRENADE, _may_use, _use, _advice, actions=1, unengaged=True, ranged=True, attack=True
)
