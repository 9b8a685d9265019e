"""Which module answers for each deed."""

from collections.abc import Callable, Sequence
from typing import Any

from sim.engine.bitsets import holds
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.journal import count_use
from sim.games.kungfu.hooks import scrolls
from sim.games.kungfu.locations import (
    armouries,
    bins,
    buildings,
    chains,
    driving,
    hydrants,
    incense,
    machinery,
    manholes,
    marksmanship,
    missiles,
    shelters,
    springboards,
    vehicles,
    water,
)
from sim.games.kungfu.plots import prizes, secrets
from sim.games.kungfu.scenario_terms import DEED
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.twists import undead, vips

_MODULES: tuple[Any, ...] = (
    prizes,
    secrets,
    missiles,
    marksmanship,
    armouries,
    shelters,
    bins,
    springboards,
    incense,
    scrolls,
    machinery,
    hydrants,
    chains,
    water,
    manholes,
    buildings,
    vehicles,
    driving,
    vips,
    undead,
)
_Switch = Callable[[bool, Battle, Model, Order], int]


def _switch(modules: Sequence[Any]) -> _Switch:
    """As for the powers: a binary search, built from closures."""
    if len(modules) == 1:
        cost_it, do_it = modules[0].cost, modules[0].do

        @rule
        def leaf(doing: bool, battle: Battle, model: Model, order: Order) -> int:
            if doing:
                do_it(battle, model, order)
                return 0
            actions: int = cost_it(battle, model, order)
            return actions

        return leaf
    half = len(modules) // 2
    first, second = _switch(modules[:half]), _switch(modules[half:])
    deeds = sum(module.DEEDS for module in modules[:half])

    @rule
    def branch(doing: bool, battle: Battle, model: Model, order: Order) -> int:
        if holds(deeds, order.means):
            return first(doing, battle, model, order)
        return second(doing, battle, model, order)

    return branch


_call = _switch(_MODULES)


@rare_rule
def cost(battle: Battle, model: Model, order: Order) -> int:
    return _call(False, battle, model, order)


@rare_rule
def do(battle: Battle, model: Model, order: Order) -> None:
    count_use(battle, model, DEED + order.means)
    _call(True, battle, model, order)
