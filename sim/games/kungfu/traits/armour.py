"""Armour makes a draw of a hand-to-hand loss by 1. Protected takes 1 off any ranged effect.

Ruling `armour_draw_hurts`: by default such a draw has none of a tie's effects.
"""

from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.journal import used
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Trait


@rare_rule
def turns_blow(battle: Battle, loser: Model, margin: int) -> bool:
    if margin > battle.rules.trait_amount[Trait.ARMOUR]:
        return False
    used(battle, loser, Trait.ARMOUR)
    return True


@rule
def protection(battle: Battle, loser: Model, live: bool) -> int:
    if live:
        used(battle, loser, Trait.PROTECTED)
    return battle.rules.trait_amount[Trait.PROTECTED]
