"""Traits that a player chooses to use, with the order USE_TRAIT."""

from sim.engine.codes import plain
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.chi import may_use_chi_power
from sim.games.kungfu.board.status import has
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import Trait
from sim.games.kungfu.traits import (
    aura_of_the_dragon,
    flurry_of_blows,
    grenade,
    immovable_stance,
    whirlwind_of_death,
)

POWERS = plain(
    Trait.AURA_OF_THE_DRAGON,
    Trait.FLURRY_OF_BLOWS,
    Trait.GRENADE,
    Trait.IMMOVABLE_STANCE,
    Trait.WHIRLWIND_OF_DEATH,
)


@rule
def actions_for(trait: int) -> int:
    return 0 if trait == Trait.AURA_OF_THE_DRAGON else 1


@rule
def is_ranged(trait: int) -> bool:
    return trait == Trait.GRENADE


@rule
def is_attack(battle: Battle, trait: int) -> bool:
    if trait == Trait.GRENADE:
        return battle.rulings.grenade_is_an_attack
    return trait == Trait.FLURRY_OF_BLOWS or trait == Trait.WHIRLWIND_OF_DEATH


@rule
def has_free_power(battle: Battle, model: Model) -> bool:
    """Whether the model may still have something to do when its actions have run out."""
    return has(battle, model, Trait.AURA_OF_THE_DRAGON) and may_use_chi_power(battle, model)


@rare_rule
def may_use(battle: Battle, model: Model, order: Order) -> bool:
    trait = order.means
    if trait < 0 or not has(battle, model, trait):
        return False
    if trait == Trait.GRENADE:
        return grenade.may_throw(battle, model, order.x, order.y)
    if trait == Trait.IMMOVABLE_STANCE:
        return immovable_stance.may_use(battle, model)
    if trait == Trait.FLURRY_OF_BLOWS or trait == Trait.WHIRLWIND_OF_DEATH:
        return model.touching != 0 and may_use_chi_power(battle, model)
    return trait == Trait.AURA_OF_THE_DRAGON and may_use_chi_power(battle, model)


@rare_rule
def use(battle: Battle, model: Model, order: Order) -> None:
    if order.means == Trait.AURA_OF_THE_DRAGON:
        aura_of_the_dragon.use(battle, model)
    elif order.means == Trait.FLURRY_OF_BLOWS:
        flurry_of_blows.use(battle, model)
    elif order.means == Trait.GRENADE:
        grenade.use(battle, model, order.x, order.y)
    elif order.means == Trait.IMMOVABLE_STANCE:
        immovable_stance.use(battle, model)
    elif order.means == Trait.WHIRLWIND_OF_DEATH:
        whirlwind_of_death.use(battle, model)


# Advice for the AI.


@rule
def instead_of_striking(battle: Battle, model: Model, actions: int) -> int:
    """The trait to use in place of a plain hand-to-hand attack, or -1."""
    if not may_use_chi_power(battle, model):
        return -1
    if has(battle, model, Trait.WHIRLWIND_OF_DEATH) and whirlwind_of_death.is_advised(
        battle, model, actions
    ):
        return Trait.WHIRLWIND_OF_DEATH
    if has(battle, model, Trait.FLURRY_OF_BLOWS) and flurry_of_blows.is_advised(
        battle, model, actions
    ):
        return Trait.FLURRY_OF_BLOWS
    return -1


@rule
def instead_of_shooting(battle: Battle, model: Model) -> tuple[int, float, float, float]:
    """The trait for a ranged attack, or -1; then its worth and the point that it aims at."""
    if model.grenades:
        worth, x, y = grenade.advice(battle, model)
        if worth > 0.0:
            return Trait.GRENADE, worth, x, y
    return -1, 0.0, 0.0, 0.0


@rule
def before_finishing(battle: Battle, model: Model, actions: int) -> int:
    """The trait to use when there is nothing better left to do, or -1."""
    stance = actions > 0 and has(battle, model, Trait.IMMOVABLE_STANCE)
    if stance and immovable_stance.is_advised(battle, model):
        return Trait.IMMOVABLE_STANCE
    if has_free_power(battle, model) and aura_of_the_dragon.is_advised(battle, model):
        return Trait.AURA_OF_THE_DRAGON
    return -1


@rule
def has_blasts(battle: Battle, side: int) -> bool:
    return battle.holders[Trait.GRENADE] & battle.sides[side].everyone != 0
