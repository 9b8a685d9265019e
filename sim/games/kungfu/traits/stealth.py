"""Stealth: beside a scenic item, the model can be shot at only from within Short.

Rulings: buildings, their roofs, obstacles, Props and woods are scenic items; hills, water and
broken ground are not. See also `stealth_survives_firing`.
"""

from sim.engine.bitsets import lowest
from sim.engine.jit import rare_rule
from sim.games.kungfu.board.journal import count_use
from sim.games.kungfu.board.status import near
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Stick, Trait


@rare_rule
def concealed(battle: Battle, shooter: Model, targets: int) -> int:
    lurking = targets & battle.holders[Trait.STEALTH] & battle.now.by_scenery
    if not battle.rulings.stealth_survives_firing:
        lurking &= ~battle.now.revealed
    return lurking & ~near(battle, shooter, lurking, battle.rules.sticks[Stick.SHORT])


@rare_rule
def on_enemy_activation(battle: Battle, shooter: Model, seen: int) -> None:
    """It counts as taking effect whenever an armed enemy acts and is denied a target by it."""
    hidden = concealed(battle, shooter, seen)
    if hidden:
        count_use(battle, battle.models[lowest(hidden)], Trait.STEALTH)
