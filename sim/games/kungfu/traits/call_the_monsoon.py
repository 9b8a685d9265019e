"""Call the Monsoon: 1 Chi brings rain, which hampers every shot, until an action stops it.

Rulings: the rain puts out burning models, and leaves blasts as they are. To stop it, an order gives
an effort of 1.
"""

from sim.engine.bitsets import count, lowest
from sim.engine.jit import rule
from sim.games.kungfu.board.chi import (
    can_afford_spell,
    pay_for_spell,
)
from sim.games.kungfu.board.journal import modifier, note
from sim.games.kungfu.board.status import enemies
from sim.games.kungfu.board.wishes import Budget, Power, Wish
from sim.games.kungfu.log_terms import Note
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import Trait


@rule
def _may_use(battle: Battle, model: Model, order: Order) -> bool:
    if battle.now.raining:
        return order.effort == 1
    return order.effort == 0 and can_afford_spell(battle, model)


@rule
def _use(battle: Battle, model: Model, order: Order) -> None:
    battle.now.raining = not battle.now.raining
    if battle.now.raining:
        pay_for_spell(battle, model, Trait.CALL_THE_MONSOON)
        battle.now.burning = 0
    else:
        note(battle, model, Note.RAIN_STOPS)


@rule
def shooting_modifier(battle: Battle, live: bool) -> int:
    caller = battle.models[max(0, lowest(battle.holders[Trait.CALL_THE_MONSOON]))]
    penalty = battle.rules.trait_amount[Trait.CALL_THE_MONSOON]
    return modifier(battle, live, caller, Trait.CALL_THE_MONSOON, penalty)


@rule
def _advice(battle: Battle, model: Model, budget: Budget, usual: float) -> Wish:
    """Rain suits the side with fewer guns."""
    gunmen = battle.now.gunmen & battle.now.in_play
    lead = count(gunmen & ~enemies(battle, model)) - count(gunmen & enemies(battle, model))
    if battle.now.raining:
        return Wish(3.0 * lead - usual if lead >= 2 else 0.0, effort=1)
    return Wish(1.0 if lead <= -2 and budget.haste == 0 else 0.0)


POWER = Power(Trait.CALL_THE_MONSOON, _may_use, _use, _advice, spell=True, unengaged=True)
