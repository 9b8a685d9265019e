"""Weapons Rack, and the Hand-to-Hand Weapons that the book lists but does not define.

Rulings: those are a Prop as a weapon, good for one attack, and take an action. Nobody arms himself
in hand-to-hand, or takes a second of a kind, and Animals use neither.
"""

from sim.engine.bitsets import bits, lowest
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.conditions import set_weapons
from sim.games.kungfu.board.journal import count_use
from sim.games.kungfu.board.status import has, wields
from sim.games.kungfu.board.surroundings import at_hand, use_one
from sim.games.kungfu.board.wishes import ILLEGAL
from sim.games.kungfu.scenario_terms import FEATURE, Deed, Feature
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import Trait, Weapon

DEEDS = bits(Deed.TAKE_A_GUN, Deed.TAKE_A_WEAPON)


@rule
def _offer(deed: int) -> tuple[int, int]:
    if deed == Deed.TAKE_A_GUN:
        return Feature.WEAPONS_RACK, Weapon.AUTOMATIC_WEAPON
    return Feature.HAND_TO_HAND_WEAPONS, Weapon.PROP_WEAPON


@rare_rule
def cost(battle: Battle, model: Model, order: Order) -> int:
    feature, weapon = _offer(order.means)
    if wields(model, weapon) or has(battle, model, Trait.ANIMAL):
        return ILLEGAL
    return 1 if at_hand(battle, model, feature) else ILLEGAL


@rare_rule
def do(battle: Battle, model: Model, order: Order) -> None:
    feature, weapon = _offer(order.means)
    count_use(battle, model, FEATURE + feature)
    use_one(battle, feature, lowest(at_hand(battle, model, feature)))
    set_weapons(battle, model, model.weapons | 1 << weapon)
    model.dropped &= ~(1 << weapon)
