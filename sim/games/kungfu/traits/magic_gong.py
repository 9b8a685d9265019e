"""Magic Gong: for an action, everyone within Long passes a Q test or is Knocked Down, he too.

The Undead and the Artificial do not hear it. Ruling: Animals test morale as well as their footing.
"""

from sim.engine.bitsets import members
from sim.engine.jit import rule
from sim.games.kungfu.board.conditions import knock_down
from sim.games.kungfu.board.rolls import q_test
from sim.games.kungfu.board.status import near, not_alive
from sim.games.kungfu.board.wishes import Budget, Power, Wish, always
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import Stick, Trait
from sim.games.kungfu.traits import unliving


@rule
def _in_range(battle: Battle, model: Model) -> int:
    return model.bit | near(battle, model, battle.now.in_play, battle.rules.sticks[Stick.LONG])


@rule
def _use(battle: Battle, model: Model, order: Order) -> None:
    hearers = _in_range(battle, model)
    battle.morale_due |= hearers & battle.holders[Trait.ANIMAL] & ~not_alive(battle)
    for i in members(hearers & ~battle.now.knocked_down):
        hearer = battle.models[i]
        if not unliving.shrugs_off(battle, hearer) and not q_test(
            battle, hearer, Trait.MAGIC_GONG, 1, 0
        ):
            knock_down(battle, hearer)


@rule
def _advice(battle: Battle, model: Model, budget: Budget, usual: float) -> Wish:
    """A fall costs about a third of a model's next turn, and makes it an easy mark."""
    gain = -usual
    for i in members(_in_range(battle, model) & ~battle.now.knocked_down & ~not_alive(battle)):
        hearer = battle.models[i]
        loss = 0.3 * min(hearer.points, 60) * (hearer.q - 1) / 6
        gain += -loss if hearer.side == model.side else loss
    return Wish(gain if battle.quiet_turns < 3 else 0.0)


POWER = Power(Trait.MAGIC_GONG, always, _use, _advice, actions=1)
