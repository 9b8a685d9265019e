"""Amphibious, One with the Land, Waterwalk and Waterbane.

- Amphibious: water does not slow the model.
- One with the Land: woods, hills and broken ground do not.
- Waterwalk: for 1 Chi water does not slow him this activation, in which he may then only move.
- Waterbane: a Wound each time that he walks or Recoils into water. A leap or a flight is safe.

Rulings: all water is running, and a Waterwalker who stops in it merely wades or swims. Broken
ground is dry undergrowth, which suits One with the Land but not Amphibious. A paddy suits all
three.
"""

from sim.engine.jit import rare_rule, rule
from sim.engine.plane import Ray, ray_to, with_length
from sim.engine.scenery import crossed, overlapping
from sim.games.kungfu.board.chi import has_full_chi
from sim.games.kungfu.board.conditions import wound
from sim.games.kungfu.board.journal import used
from sim.games.kungfu.board.status import closest_to, enemies, ready_guns
from sim.games.kungfu.board.wishes import Budget, Power, Wish
from sim.games.kungfu.scenario_terms import Feature
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import Terrain, Trait
from sim.games.kungfu.traits import knacks


@rule
def at_home_in(battle: Battle, model: Model, pieces: int) -> int:
    """Those of the difficult `pieces` that do not slow the model."""
    paddies = pieces & battle.scene.pieces[Feature.PADDY_FIELD]
    water, easy = pieces & battle.terrain[Terrain.WATER] | paddies, 0
    if water and (model.footing.on_water or knacks.waives(battle, model, Trait.AMPHIBIOUS, True)):
        easy |= water
    land = pieces & ~water | paddies & ~easy
    if land and knacks.waives(battle, model, Trait.ONE_WITH_THE_LAND, True):
        easy |= land
    return easy


@rare_rule
def after_slide(battle: Battle, model: Model, path: Ray, by: int) -> None:
    """For Waterbane. `path` is the ground that his base has just covered."""
    water, radius = battle.terrain[Terrain.WATER], battle.rules.base_cm * 0.5 - 0.005
    already_in = overlapping(battle.scenery, water, path.x, path.y, radius, radius)
    if crossed(battle.scenery, water & ~already_in, path, radius):
        used(battle, model, Trait.WATERBANE)
        wound(battle, model, by)


@rule
def _may_walk_on_water(battle: Battle, model: Model, order: Order) -> bool:
    return not model.footing.on_water and battle.act.attacks == 0


@rule
def _walk_on_water(battle: Battle, model: Model, order: Order) -> None:
    model.footing.on_water = True


@rule
def _advice(battle: Battle, model: Model, budget: Budget, usual: float) -> Wish:
    """With water on the way, no enemy in reach, and Chi that could not otherwise be recovered."""
    if not has_full_chi(battle, model) or budget.actions == 0 or budget.haste:
        return Wish()
    foe = battle.models[closest_to(battle, model, enemies(battle, model))]
    path = ray_to(model.x, model.y, foe.x, foe.y)
    reach = budget.actions * (battle.rules.sticks[model.stick] + battle.rules.base_cm)
    wet = crossed(battle.scenery, battle.terrain[Terrain.WATER], with_length(path, reach), 0.0)
    return Wish(1.0 if wet and path.length > reach and not ready_guns(model) else 0.0)


POWER = Power(
    Trait.WATERWALK,
    _may_walk_on_water,
    _walk_on_water,
    _advice,
    chi=True,
    spell=True,
    unengaged=True,
)
