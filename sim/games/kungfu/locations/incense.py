"""Incense. Magical Energies, which also give Chi, are in `board/chi.py`."""

from sim.engine.bitsets import bits
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.chi import has_full_chi, recover_chi
from sim.games.kungfu.board.happenings import tell
from sim.games.kungfu.board.journal import count_use
from sim.games.kungfu.board.status import among
from sim.games.kungfu.board.surroundings import location_has
from sim.games.kungfu.board.table_dice import table_die
from sim.games.kungfu.board.wishes import ILLEGAL
from sim.games.kungfu.scenario_terms import FEATURE, Deed, Feature, Happening
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import NOBODY

DEEDS = bits(Deed.MEDITATE)
_INCENSE = FEATURE + Feature.INCENSE
_ACTIONS = 2


@rare_rule
def cost(battle: Battle, model: Model, order: Order) -> int:
    able = among(model, battle.now.protagonists) and not has_full_chi(battle, model)
    calm = location_has(battle, Feature.INCENSE) and not model.touching
    return _ACTIONS if able and calm else ILLEGAL


@rare_rule
def do(battle: Battle, model: Model, order: Order) -> None:
    count_use(battle, model, _INCENSE)
    recover_chi(battle, model, _INCENSE)


@rule
def at_turn_end(battle: Battle) -> None:
    outdoors = location_has(battle, Feature.INCENSE) and not battle.scene.indoors
    if outdoors and table_die(battle, _INCENSE) == 6:
        battle.scene.features &= ~(1 << Feature.INCENSE)
        tell(battle, Happening.INCENSE_DISSIPATES, NOBODY, 0)
