"""Dangerous Machinery. Rulings: the trapped test as each of their turns begins, on the same table
of results. They can fight, but not move or reach the switch. Anyone else who touches the machine
can. A machine that is switched off lets go, and is a plain Prop.
"""

from sim.engine.bitsets import bits, lowest, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.conditions import fall, wound
from sim.games.kungfu.board.happenings import tell, tell_of_piece
from sim.games.kungfu.board.journal import count_use
from sim.games.kungfu.board.rolls import q_test
from sim.games.kungfu.board.status import among
from sim.games.kungfu.board.surroundings import at_hand
from sim.games.kungfu.board.wishes import ILLEGAL
from sim.games.kungfu.scenario_terms import FEATURE, Deed, Feature, Happening
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import NOBODY, Fate

DEEDS = bits(Deed.SWITCH_OFF)
_MACHINERY = FEATURE + Feature.DANGEROUS_MACHINERY


@rule
def running(battle: Battle, model: Model) -> int:
    return at_hand(battle, model, Feature.DANGEROUS_MACHINERY) & ~battle.scene.spent


@rare_rule
def catch(battle: Battle, model: Model, by: int) -> None:
    """`by` is NOBODY for the test on the model's own turn, which alone can free it."""
    count_use(battle, model, _MACHINERY)
    failures = 3 - q_test(battle, model, _MACHINERY, 3, 0)
    if failures == 3:
        fall(battle, model, Fate.KILLED, by)
    elif failures == 2:
        wound(battle, model, by)
    elif failures == 1:
        battle.scene.trapped |= model.bit
        tell(battle, Happening.IS_TRAPPED, model.id, 0)
    elif by == NOBODY and among(model, battle.scene.trapped):
        battle.scene.trapped &= ~model.bit
        tell(battle, Happening.BREAKS_FREE, model.id, 0)


@rare_rule
def stop(battle: Battle, machine: int) -> None:
    battle.scene.spent |= 1 << machine
    tell_of_piece(battle, Happening.MACHINE_STOPS, machine)
    for i in members(battle.scene.trapped):
        battle.scene.trapped &= ~only_if(running(battle, battle.models[i]) == 0, 1 << i)


@rare_rule
def cost(battle: Battle, model: Model, order: Order) -> int:
    return 1 if running(battle, model) and not among(model, battle.scene.trapped) else ILLEGAL


@rare_rule
def do(battle: Battle, model: Model, order: Order) -> None:
    if q_test(battle, model, _MACHINERY, 3, 0) >= 2:
        stop(battle, lowest(running(battle, model)))
