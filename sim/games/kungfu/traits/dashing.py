"""Dashing: moving into contact brings an attack that costs no action.

Rulings: it comes once a turn for each enemy newly reached, in Reactions too. Beginning the turn in
contact forfeits it against that enemy only. It must be made at once, and is an Extra's one attack.
"""

from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.journal import count_use
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Trait


@rare_rule
def on_contact(battle: Battle, model: Model, reached: int) -> None:
    battle.act.dash = reached & ~model.met
    model.met |= reached


@rule
def on_free_attack(battle: Battle, model: Model) -> None:
    count_use(battle, model, Trait.DASHING)
