"""Big and Huge: a bonus in hand-to-hand against anyone smaller, and easier to shoot.

They also throw further, break things more easily and walk off with a smaller grappler.
Rulings: the bonus applies in defence too. Obstacles and Props are too low to cover the Huge.
"""

from sim.engine.jit import rare_rule
from sim.games.kungfu.board.journal import modifier
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Trait


@rare_rule
def size_modifier(battle: Battle, model: Model, live: bool) -> int:
    trait = Trait.HUGE if model.stature > 1 else Trait.BIG
    return modifier(battle, live, model, trait, battle.rules.trait_amount[trait])
