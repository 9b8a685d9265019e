"""Water-wall: for 1 Chi a wall, Short wide, hampers every attack that passes through it.

It stops a Fireball, and is gone once he moves, attacks, casts again or suffers an effect.
Rulings: it takes no action, and stands at the edge of his base, facing the point that he chooses.
"""

from sim.engine.bitsets import count, members
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import distance, ray_to
from sim.games.kungfu.board.chi import spare_chi
from sim.games.kungfu.board.journal import modifier
from sim.games.kungfu.board.sight import seen_enemies
from sim.games.kungfu.board.status import among, closest_to
from sim.games.kungfu.board.wishes import Budget, Power, Wish, always, is_winding_down
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import NOBODY, Stick, Trait


@rule
def _use(battle: Battle, model: Model, order: Order) -> None:
    facing, radius = ray_to(model.x, model.y, order.x, order.y), battle.rules.base_cm * 0.5
    model.gifts.wall_x, model.gifts.wall_y = facing.dx * radius, facing.dy * radius
    battle.now.walled |= model.bit


@rare_rule
def attack_modifier(battle: Battle, attacker: Model, target: Model, live: bool) -> int:
    for i in members(battle.now.walled & battle.now.in_play & ~attacker.bit):
        if _stands_between(battle, battle.models[i], attacker, target):
            penalty = battle.rules.trait_amount[Trait.WATER_WALL]
            return modifier(battle, live, battle.models[i], Trait.WATER_WALL, penalty)
    return 0


@rule
def _stands_between(battle: Battle, sorcerer: Model, one: Model, other: Model) -> bool:
    out_x, out_y = sorcerer.gifts.wall_x, sorcerer.gifts.wall_y
    x, y = sorcerer.x + out_x, sorcerer.y + out_y
    ahead = (one.x - x) * out_x + (one.y - y) * out_y
    other_ahead = (other.x - x) * out_x + (other.y - y) * out_y
    if ahead * other_ahead >= 0.0:
        return False
    share = ahead / (ahead - other_ahead)
    meets_x, meets_y = one.x + (other.x - one.x) * share, one.y + (other.y - one.y) * share
    return distance(x, y, meets_x, meets_y) <= battle.rules.sticks[Stick.SHORT] * 0.5


@rule
def _advice(battle: Battle, model: Model, budget: Budget, usual: float) -> Wish:
    """When he has done for the turn, and stands in the sights of several guns."""
    if not is_winding_down(budget, usual) or among(model, battle.now.walled):
        return Wish()
    gunmen = seen_enemies(battle, model) & battle.now.gunmen & ~battle.now.engaged
    if count(gunmen) < 3 or not spare_chi(battle, model):
        return Wish()
    closest_gun = battle.models[closest_to(battle, model, gunmen)]
    return Wish(1.0, NOBODY, closest_gun.x, closest_gun.y)


POWER = Power(Trait.WATER_WALL, always, _use, _advice, chi=True, spell=True, unengaged=True)
