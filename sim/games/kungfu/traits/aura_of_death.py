"""Aura of Death: for 1 Chi and no action, every Extra within Medium passes a Q test or dies.

Rulings: that includes friends and Bruisers. It is a spell, so it cannot be cast in hand-to-hand.
"""

from sim.engine.bitsets import members
from sim.engine.jit import rule
from sim.games.kungfu.board.chi import chi_price
from sim.games.kungfu.board.conditions import fall
from sim.games.kungfu.board.odds import must_live, worth
from sim.games.kungfu.board.rolls import q_test
from sim.games.kungfu.board.status import among, near, not_alive
from sim.games.kungfu.board.wishes import Budget, Power, Wish, always
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import Fate, Stick, Trait
from sim.games.kungfu.traits import unliving


@rule
def _in_range(battle: Battle, model: Model) -> int:
    extras = battle.now.in_play & ~battle.now.protagonists
    return near(battle, model, extras, battle.rules.sticks[Stick.MEDIUM])


@rule
def _use(battle: Battle, model: Model, order: Order) -> None:
    battle.now.attacked = True
    for i in members(_in_range(battle, model)):
        victim = battle.models[i]
        if not unliving.shrugs_off(battle, victim) and not q_test(
            battle, victim, Trait.AURA_OF_DEATH, 1, 0
        ):
            fall(battle, victim, Fate.KILLED, model.id)


@rule
def _advice(battle: Battle, model: Model, budget: Budget, usual: float) -> Wish:
    gain = -chi_price(battle, model)
    for i in members(_in_range(battle, model) & ~not_alive(battle)):
        victim = battle.models[i]
        stake = -victim.points if victim.side == model.side else victim.points
        if among(victim, must_live(battle)):
            stake = -int(worth(battle, model, victim))
        gain += stake * (victim.q - 1) / 6
    return Wish(gain)


POWER = Power(Trait.AURA_OF_DEATH, always, _use, _advice, chi=True, spell=True, unengaged=True)
