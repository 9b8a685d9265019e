"""Hanging Chains/Ropes. Rulings: they are always chains. Breaking free takes an action a try, and
a friend can undo the chain as he can any entanglement. `water.py` counts the turns of choking,
which the Undead and the Artificial do not mind. Breaking the piece frees whoever hangs in it.
"""

from sim.engine.bitsets import bits, holds, members
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.breaking import break_roll
from sim.games.kungfu.board.chi import chi_of
from sim.games.kungfu.board.conditions import set_free, transfix
from sim.games.kungfu.board.happenings import tell
from sim.games.kungfu.board.journal import count_use
from sim.games.kungfu.board.rolls import q_test
from sim.games.kungfu.board.status import among, is_protagonist
from sim.games.kungfu.board.surroundings import at_hand
from sim.games.kungfu.board.wishes import ILLEGAL
from sim.games.kungfu.scenario_terms import FEATURE, Deed, Feature, Happening
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.traits import entangle

DEEDS = bits(Deed.LASH_WITH_A_CHAIN, Deed.BREAK_A_CHAIN)
_CHAINS = FEATURE + Feature.HANGING_CHAINS


@rule
def are_at_hand(battle: Battle, model: Model) -> bool:
    """Whether the model can use them as Entangle and as Handcuffs."""
    hero = among(model, battle.now.protagonists)
    return hero and at_hand(battle, model, Feature.HANGING_CHAINS) != 0


@rare_rule
def catch(battle: Battle, model: Model) -> None:
    if among(model, battle.scene.choking):
        return
    count_use(battle, model, _CHAINS)
    if not q_test(battle, model, _CHAINS, 1, 0):
        transfix(battle, model)
        battle.now.entangled |= model.bit
        battle.scene.choking |= model.bit
        battle.scene.breathless[model.id] = 0
        tell(battle, Happening.IS_CHOKING, model.id, 0)


@rule
def on_break(battle: Battle, piece: int) -> None:
    for i in members(battle.scene.choking & battle.now.in_play):
        if holds(battle.models[i].beside, piece):
            set_free(battle, battle.models[i])
            tell(battle, Happening.BREAKS_FREE, i, 0)


@rare_rule
def cost(battle: Battle, model: Model, order: Order) -> int:
    if order.means == Deed.BREAK_A_CHAIN:
        return 1 if among(model, battle.scene.choking) else ILLEGAL
    return 1 if are_at_hand(battle, model) and entangle.in_range(battle, model, order) else ILLEGAL


@rare_rule
def do(battle: Battle, model: Model, order: Order) -> None:
    if order.means == Deed.LASH_WITH_A_CHAIN:
        count_use(battle, model, _CHAINS)
        entangle.lash(battle, model, order)
        return
    advised = min(chi_of(battle, model), 1) if is_protagonist(model) else 0
    if break_roll(battle, model, battle.rules.hard_object, advised)[0]:
        set_free(battle, model)
        tell(battle, Happening.BREAKS_FREE, model.id, 0)
