"""Aura of the Tiger: for 1 Chi and no action, friends within Long fight at a bonus this turn.

Rulings: it is for those in range when it is used, not for the user, and it does not stack.
"""

from sim.engine.bitsets import members
from sim.engine.jit import rule
from sim.games.kungfu.board.chi import spare_chi
from sim.games.kungfu.board.journal import modifier
from sim.games.kungfu.board.status import enemies, friends, near, ready_guns
from sim.games.kungfu.board.wishes import Budget, Power, Wish, always, is_winding_down
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import Stick, Trait


@rule
def _in_range(battle: Battle, model: Model) -> int:
    return near(battle, model, friends(battle, model), battle.rules.sticks[Stick.LONG])


@rule
def _use(battle: Battle, model: Model, order: Order) -> None:
    battle.now.tigers |= _in_range(battle, model)


@rule
def melee_modifier(battle: Battle, model: Model, live: bool) -> int:
    bonus = battle.rules.trait_amount[Trait.AURA_OF_THE_TIGER]
    return modifier(battle, live, model, Trait.AURA_OF_THE_TIGER, bonus)


@rule
def _advice(battle: Battle, model: Model, budget: Budget, usual: float) -> Wish:
    """When several friends who have yet to act are in a fight or one move from it."""
    if not is_winding_down(budget, usual) or not spare_chi(battle, model):
        return Wish()
    fighters = 0
    for i in members(_in_range(battle, model) & battle.now.waiting & ~battle.now.tigers):
        friend = battle.models[i]
        reach = 0.1 if ready_guns(friend) else battle.rules.sticks[friend.stick]
        fighters += 1 if near(battle, friend, enemies(battle, friend), reach) else 0
    return Wish(1.0 if fighters >= 2 else 0.0)


POWER = Power(Trait.AURA_OF_THE_TIGER, always, _use, _advice, chi=True)
