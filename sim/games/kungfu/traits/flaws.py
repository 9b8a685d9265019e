"""Greedy and Slow.

Greedy: after a kill in hand-to-hand he stays by the body, and his next activation starts with an
action lost. Ruling: until then he takes no free action, and a Reaction does not pay the debt.

Slow: one move a turn, and no Reactions. Ruling: a leap, a stunt and a fleeing move each count.
"""

from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.journal import count_use, used
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Trait


@rule
def on_kill(battle: Battle, model: Model) -> None:
    battle.now.greedy |= model.bit
    used(battle, model, Trait.GREEDY)


@rare_rule
def greed_toll(battle: Battle, model: Model, actions: int) -> int:
    """The actions that are lost as he begins an activation."""
    if actions == 0:
        return 0
    battle.now.greedy &= ~model.bit
    used(battle, model, Trait.GREEDY)
    return 1


@rare_rule
def after_slow_move(battle: Battle, model: Model) -> None:
    battle.now.rooted |= model.bit
    count_use(battle, model, Trait.SLOW)
