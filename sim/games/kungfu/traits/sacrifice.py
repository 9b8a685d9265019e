"""Sacrifice: once a turn he destroys a friendly Extra, for 1 Chi or a die in his next activation.

Rulings: he does it while activated or reacting, at any range. The order's `y` is 1 for the die.
He may not destroy the Extra whom the enemy has come to capture.
"""

from sim.engine.bitsets import holds, members
from sim.engine.jit import rule
from sim.games.kungfu.board.chi import chi_of, chi_price, recover_chi
from sim.games.kungfu.board.conditions import fall
from sim.games.kungfu.board.status import among, friends, is_forbidden, player_of, protagonists_of
from sim.games.kungfu.board.wishes import Budget, Power, Wish
from sim.games.kungfu.player_terms import Mechanic
from sim.games.kungfu.scenario_terms import Goal
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import NOBODY, Fate, Trait


@rule
def followers(battle: Battle, model: Model) -> int:
    own = player_of(battle, model).roster & ~battle.now.protagonists
    own &= ~battle.scene.aims.prizes[Goal.PLOT].person
    return friends(battle, model) & own


@rule
def _may_use(battle: Battle, model: Model, order: Order) -> bool:
    if order.target < 0 or among(model, battle.now.has_sacrificed):
        return False
    return holds(followers(battle, model), order.target)


@rule
def _use(battle: Battle, model: Model, order: Order) -> None:
    battle.now.has_sacrificed |= model.bit
    fall(battle, battle.models[order.target], Fate.KILLED, NOBODY)
    if order.y == 1.0:
        model.banked_dice = min(model.banked_dice + 1, 3)
        model.gifts.offered_dice += 1
    else:
        recover_chi(battle, model, Trait.SACRIFICE)


@rule
def _advice(battle: Battle, model: Model, budget: Budget, usual: float) -> Wish:
    """The cheapest follower who is not fighting, when the gang's Chi has run out."""
    best = Wish()
    if (
        chi_of(battle, model) == 0
        and not is_forbidden(battle, model, Mechanic.CHI)
        and player_of(battle, model).chi_level
        and protagonists_of(battle, model.side)
    ):
        for i in members(followers(battle, model) & ~battle.now.engaged):
            gain = chi_price(battle, model) - 1.25 * battle.models[i].points
            if gain > best.gain and not budget.foresee:
                best = Wish(gain, i)
    return best


POWER = Power(Trait.SACRIFICE, _may_use, _use, _advice)
