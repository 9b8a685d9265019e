"""Deep Water, and drowning in any Water.

Rulings: a model is in deep water when its base is partly in it. One in Armour cannot move there,
and is under water, until he sheds it. Whoever is Grappled in water is held under. Breath is counted
at the end of the victim's own turns. The Amphibious, the Undead and the Artificial do not drown.
Those who fly, levitate or sit in a car are not in the water.
"""

from sim.engine.bitsets import bits, lowest, only_if
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import Ray, distance
from sim.engine.scenery import overlapping
from sim.games.kungfu.board.conditions import fall
from sim.games.kungfu.board.happenings import tell
from sim.games.kungfu.board.journal import count_use
from sim.games.kungfu.board.sliding import to_piece
from sim.games.kungfu.board.status import among, has, is_held, not_alive
from sim.games.kungfu.board.surroundings import at_hand
from sim.games.kungfu.board.wishes import ILLEGAL
from sim.games.kungfu.scenario_terms import FEATURE, Deed, Feature, Happening
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import Fate, Stick, Trait

DEEDS = bits(Deed.SHED_ARMOUR)
_DEEP = FEATURE + Feature.DEEP_WATER


@rule
def is_swimming(battle: Battle, model: Model) -> bool:
    deep = at_hand(battle, model, Feature.DEEP_WATER)
    if deep == 0:
        return False
    now, holders, radius = battle.now, battle.holders, battle.rules.base_cm * 0.5
    dry = holders[Trait.FLYING] | holders[Trait.LEVITATION] & ~now.grounded | battle.scene.aboard
    deep = only_if(not among(model, dry), deep)
    return overlapping(battle.scenery, deep, model.x, model.y, radius, radius) != 0


@rule
def must_swim(battle: Battle, model: Model) -> bool:
    """Whether the model has no other way to move."""
    return is_swimming(battle, model) and not has(battle, model, Trait.AMPHIBIOUS)


@rare_rule
def is_out_of_range(battle: Battle, model: Model, x: float, y: float) -> bool:
    """Whether a swimmer's attack would have to go further than Short, to a point."""
    reach = battle.rules.sticks[Stick.SHORT] + battle.rules.base_cm * 0.5
    return is_swimming(battle, model) and distance(model.x, model.y, x, y) > reach


@rule
def is_sinking(battle: Battle, model: Model) -> bool:
    return not model.footing.on_water and _is_weighed_down(battle, model)


@rule
def _is_weighed_down(battle: Battle, model: Model) -> bool:
    return has(battle, model, Trait.ARMOUR) and must_swim(battle, model)


@rule
def swimming_length(battle: Battle, model: Model, ray: Ray) -> float:
    footing = model.footing
    if has(battle, model, Trait.AMPHIBIOUS) or footing.on_water or footing.floating:
        return ray.length
    if is_sinking(battle, model):
        return 0.0
    piece, dry = to_piece(battle, battle.scene.pieces[Feature.DEEP_WATER], ray)
    if piece < 0:
        return ray.length
    count_use(battle, model, _DEEP)
    return min(ray.length, max(dry, battle.rules.sticks[Stick.SHORT] + battle.rules.base_cm))


@rare_rule
def cost(battle: Battle, model: Model, order: Order) -> int:
    return 1 if is_sinking(battle, model) else ILLEGAL


@rare_rule
def do(battle: Battle, model: Model, order: Order) -> None:
    battle.holders[Trait.ARMOUR] &= ~model.bit


@rule
def is_under(battle: Battle, model: Model) -> bool:
    if among(model, not_alive(battle) | battle.holders[Trait.AMPHIBIOUS]):
        return False
    water = at_hand(battle, model, Feature.WATER)
    held = (
        is_held(battle, model)
        and overlapping(battle.scenery, water, model.x, model.y, 0.0, 0.0) != 0
    )
    return held or _is_weighed_down(battle, model)  # a Waterwalk is over by now


@rare_rule
def hold_breath(battle: Battle, model: Model) -> None:
    """At the end of the model's turn, whether it is under water or choking in a chain."""
    scene, choking = battle.scene, among(model, battle.scene.choking & ~not_alive(battle))
    if not (choking or is_under(battle, model)):
        scene.breathless[model.id] = 0
        return
    scene.breathless[model.id] += 1
    count_use(battle, model, FEATURE + (Feature.HANGING_CHAINS if choking else Feature.WATER))
    happening = Happening.IS_CHOKING if choking else Happening.IS_UNDER_WATER
    tell(battle, happening, model.id, scene.breathless[model.id])
    if scene.breathless[model.id] >= model.c:
        fall(battle, model, Fate.KILLED, lowest(model.held_by))
