"""Steadfast: a bonus on every morale roll."""

from sim.engine.jit import rule
from sim.games.kungfu.board.journal import count_use
from sim.games.kungfu.board.status import has
from sim.games.kungfu.board.surroundings import location_has
from sim.games.kungfu.scenario_terms import FEATURE, Feature
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Trait
from sim.games.kungfu.traits import own_traits


@rule
def morale_bonus(battle: Battle, model: Model) -> int:
    """Everything that modifies the model's morale rolls."""
    bonus = battle.rules.morale + own_traits.morale_bonus(battle, model)
    if location_has(battle, Feature.SPOOKY_ATMOSPHERE):
        count_use(battle, model, FEATURE + Feature.SPOOKY_ATMOSPHERE)
        bonus += battle.rules.spooky_atmosphere
    if not has(battle, model, Trait.STEADFAST):
        return bonus
    count_use(battle, model, Trait.STEADFAST)
    return bonus + battle.rules.trait_amount[Trait.STEADFAST]
