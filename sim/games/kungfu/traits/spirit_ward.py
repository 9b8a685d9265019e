"""Spirit Ward: for 1 Chi, nothing supernatural comes within Medium of him while he stands still.

One that Recoils into the ward is Knocked Down. Shots and spells pass through it.
Rulings: it takes no action. It bars his own side's creatures too. Those already inside may stay, or
leave, but not come closer.
"""

from sim.engine.bases import within
from sim.engine.bitsets import count
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import Ray
from sim.games.kungfu.board.chi import spare_chi
from sim.games.kungfu.board.journal import used
from sim.games.kungfu.board.sliding import to_model
from sim.games.kungfu.board.status import among, enemies, has, near
from sim.games.kungfu.board.wishes import Budget, Power, Wish, is_winding_down
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import Stick, Trait


@rule
def _may_use(battle: Battle, model: Model, order: Order) -> bool:
    return not among(model, battle.now.warding)


@rule
def _use(battle: Battle, model: Model, order: Order) -> None:
    battle.now.warding |= model.bit


@rule
def _wards_against(battle: Battle, model: Model) -> int:
    warders = battle.now.warding & battle.now.in_play & ~model.bit
    return warders if has(battle, model, Trait.SUPERNATURAL) else 0


@rare_rule
def how_far(battle: Battle, model: Model, ray: Ray, live: bool) -> float:
    """The ray's length, or less if it meets a ward."""
    warder, reach = to_model(
        battle, _wards_against(battle, model), ray, battle.rules.sticks[Stick.MEDIUM]
    )
    if warder >= 0 and live:
        used(battle, battle.models[warder], Trait.SPIRIT_WARD)
    return min(ray.length, reach)


@rare_rule
def bars(battle: Battle, model: Model, x: float, y: float) -> bool:
    reach = battle.rules.sticks[Stick.MEDIUM] + battle.rules.base_cm
    return within(battle.bases, _wards_against(battle, model), x, y, reach) != 0


@rule
def _advice(battle: Battle, model: Model, budget: Budget, usual: float) -> Wish:
    """When he has done moving, and creatures are near enough to reach him but not yet inside."""
    if not is_winding_down(budget, usual) or not spare_chi(battle, model):
        return Wish()
    medium = battle.rules.sticks[Stick.MEDIUM]
    creatures = near(
        battle, model, enemies(battle, model) & battle.holders[Trait.SUPERNATURAL], 3 * medium
    )
    coming = creatures & ~near(battle, model, creatures, medium)
    return Wish(1.0 if count(coming) >= 2 or coming & battle.now.protagonists else 0.0)


POWER = Power(Trait.SPIRIT_WARD, _may_use, _use, _advice, chi=True, spell=True, unengaged=True)
