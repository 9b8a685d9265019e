"""Traits that a player chooses to use, with the order USE_TRAIT."""

from collections.abc import Callable, Sequence

import numpy as np

from sim.engine.bitsets import bits, holds, members
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.chi import (
    can_afford_spell,
    may_use_chi_power,
    pay_for_chi_power,
    pay_for_spell,
)
from sim.games.kungfu.board.journal import count_use
from sim.games.kungfu.board.status import (
    among,
    enemies,
    has,
    helpless,
    hiding,
    may_aim,
    most_effort,
    player_of,
)
from sim.games.kungfu.board.wishes import ILLEGAL, Budget, Power, Wish
from sim.games.kungfu.hooks import combat as combat_hooks
from sim.games.kungfu.hooks import scenario as scene_hooks
from sim.games.kungfu.locations import water
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import MAX_TRAITS, NOBODY, Action, Trait
from sim.games.kungfu.traits import (
    aura_of_death,
    aura_of_the_dragon,
    aura_of_the_tiger,
    boiling_blood,
    call_the_monsoon,
    entangle,
    exorcise,
    fireball,
    flurry_of_blows,
    flying_sword,
    grenade,
    hypnosis,
    immovable_stance,
    levitation,
    magic_gong,
    mystical_challenge,
    possession,
    quivering_palm,
    sacrifice,
    shape_shift,
    sorcery,
    spirit_ward,
    teleportation,
    terrain_lore,
    water_wall,
    whirlwind_of_death,
    yin_yang_imbalance,
)

POWERS = (
    aura_of_death.POWER,
    aura_of_the_dragon.POWER,
    aura_of_the_tiger.POWER,
    boiling_blood.POWER,
    call_the_monsoon.POWER,
    entangle.POWER,
    exorcise.POWER,
    fireball.POWER,
    flurry_of_blows.POWER,
    levitation.POWER,
    flying_sword.POWER,
    flying_sword.SEIZING,
    grenade.POWER,
    hypnosis.POWER,
    immovable_stance.POWER,
    magic_gong.POWER,
    mystical_challenge.POWER,
    possession.POWER,
    quivering_palm.POWER,
    sacrifice.POWER,
    shape_shift.POWER,
    sorcery.ANIMATE,
    sorcery.DAZZLE,
    spirit_ward.POWER,
    teleportation.POWER,
    terrain_lore.POWER,
    water_wall.POWER,
    whirlwind_of_death.POWER,
    yin_yang_imbalance.POWER,
)


def _rows_with(flag: str) -> int:
    return bits(*(row for row, power in enumerate(POWERS) if getattr(power, flag)))


# The table again, in forms that compiled code can read.
TRAITS = np.array([power.trait for power in POWERS])
_ROWS = np.array([next(iter(np.flatnonzero(trait == TRAITS)), -1) for trait in range(MAX_TRAITS)])
_ACTIONS = np.array([power.actions for power in POWERS])
_TAKE_ACTIONS, _CHI, _SPELLS = _rows_with("actions"), _rows_with("chi"), _rows_with("spell")
_UNENGAGED, _RANGED, _ATTACKS = _rows_with("unengaged"), _rows_with("ranged"), _rows_with("attack")
_TARGETED, _AIMED = _rows_with("targeted"), _rows_with("aimed")
_PRICELESS = bits(_ROWS[Trait.SACRIFICE], _ROWS[Trait.BOILING_BLOOD])  # no Chi, and every turn
_MAY_USE, _USE, _ADVISE = range(3)

_Switch = Callable[[int, Battle, Model, Order, Budget, float], Wish]


@rule
def _no_power(
    ask: int, battle: Battle, model: Model, order: Order, budget: Budget, usual: float
) -> Wish:
    return Wish()


def _switch(powers: Sequence[Power]) -> _Switch:
    """Compiled code cannot look a function up, so this builds a binary search that calls it."""
    if not powers:
        return _no_power
    middle = len(powers) // 2
    lower, higher, power = _switch(powers[:middle]), _switch(powers[middle + 1 :]), powers[middle]
    trait, may_use, use_it, advice = int(power.trait), power.may_use, power.use, power.advice

    @rule
    def call(
        ask: int, battle: Battle, model: Model, order: Order, budget: Budget, usual: float
    ) -> Wish:
        if order.means < trait:
            return lower(ask, battle, model, order, budget, usual)
        if order.means > trait:
            return higher(ask, battle, model, order, budget, usual)
        if ask == _ADVISE:
            return advice(battle, model, budget, usual)
        if ask == _USE:
            use_it(battle, model, order)
            return Wish()
        return Wish(1.0 if may_use(battle, model, order) else 0.0)

    return call


_call = _switch(sorted(POWERS, key=lambda power: power.trait))


@rule
def is_attack(battle: Battle, trait: int) -> bool:
    if trait == Trait.GRENADE:
        return battle.rulings.grenade_is_an_attack
    return holds(_ATTACKS, _ROWS[trait])


@rule
def has_free_power(battle: Battle, model: Model) -> bool:
    """Whether the model may still have something to do when its actions have run out."""
    free = model.powers & ~_TAKE_ACTIONS
    if free == 0:
        return False
    return (
        may_use_chi_power(battle, model)
        or player_of(battle, model).spell_chi > 0
        or free & _PRICELESS != 0
        or mystical_challenge.is_open(battle, model)
    )


@rule
def _can_pay(battle: Battle, model: Model, row: int) -> bool:
    if not holds(_CHI, row):
        return True
    return (
        can_afford_spell(battle, model) if holds(_SPELLS, row) else may_use_chi_power(battle, model)
    )


@rule
def _is_open(battle: Battle, model: Model, row: int, may_attack: bool) -> bool:
    """All that can be said before a target is chosen."""
    if not has(battle, model, TRAITS[row]) or (model.touching and holds(_UNENGAGED, row)):
        return False
    if not _can_pay(battle, model, row):
        return False
    if holds(_RANGED, row) and among(
        model, battle.now.blinded | hiding(battle) | battle.scene.aims.duellists
    ):
        return False
    return not among(model, helpless(battle)) and (may_attack or not is_attack(battle, TRAITS[row]))


@rare_rule
def actions_for(battle: Battle, model: Model, order: Order, budget: Budget) -> int:
    """What the order takes, or ILLEGAL."""
    row = _ROWS[order.means] if 0 <= order.means < MAX_TRAITS else -1
    if row < 0 or not _is_open(battle, model, row, budget.may_attack):
        return ILLEGAL
    most = most_effort(battle, model) if holds(_AIMED, row) and may_aim(battle, model) else 0
    if not 0 <= order.effort <= (1 if order.means == Trait.CALL_THE_MONSOON else most):
        return ILLEGAL
    if not is_well_aimed(battle, model, order):
        return ILLEGAL
    return int(_ACTIONS[row]) + order.effort + (budget.haste if holds(_RANGED, row) else 0)


@rare_rule
def is_well_aimed(battle: Battle, model: Model, order: Order) -> bool:
    """Whether the order's target or point suits the power, whoever has it and whatever it costs."""
    row = _ROWS[order.means]
    targets = enemies(battle, model) & ~combat_hooks.untouchable(battle, model)
    if battle.scene.on and holds(_RANGED, row):
        targets &= ~scene_hooks.unshootable(battle, model, targets)
        if not holds(_TARGETED, row) and water.is_out_of_range(battle, model, order.x, order.y):
            return False
    if holds(_TARGETED, row) and (order.target < 0 or not holds(targets, order.target)):
        return False
    return _call(_MAY_USE, battle, model, order, Budget(0), 0.0).gain != 0.0


@rare_rule
def use(battle: Battle, model: Model, order: Order) -> None:
    row = _ROWS[order.means]
    if holds(_CHI & ~_SPELLS, row):
        pay_for_chi_power(battle, model, order.means, 1)
    else:
        count_use(battle, model, order.means)
    if holds(_CHI & _SPELLS, row):
        pay_for_spell(battle, model, order.means)
    take_effect(battle, model, order)


@rare_rule
def take_effect(battle: Battle, model: Model, order: Order) -> None:
    if holds(_SPELLS, _ROWS[order.means]):
        battle.now.walled &= ~model.bit
    _call(_USE, battle, model, order, Budget(0), 0.0)


# Advice for the AI.


@rule
def best_power(battle: Battle, model: Model, budget: Budget, usual: float) -> tuple[int, Wish]:
    """The trait whose use would gain most, or -1, and how to use it."""
    trait, best = -1, Wish()
    for row in members(model.powers):
        if _ACTIONS[row] <= budget.actions and _is_open(battle, model, row, budget.may_attack):
            wish = _call(
                _ADVISE, battle, model, Order(Action.USE_TRAIT, NOBODY, TRAITS[row]), budget, usual
            )
            order = Order(Action.USE_TRAIT, wish.target, TRAITS[row], wish.effort, wish.x, wish.y)
            if (
                wish.gain > best.gain
                and actions_for(battle, model, order, budget) <= budget.actions
            ):
                trait, best = int(TRAITS[row]), wish
    return trait, best


@rare_rule
def advice_on(battle: Battle, model: Model, trait: int, budget: Budget, usual: float) -> Wish:
    return _call(_ADVISE, battle, model, Order(Action.USE_TRAIT, NOBODY, trait), budget, usual)


@rule
def has_blasts(battle: Battle, side: int) -> bool:
    blasters = battle.holders[Trait.GRENADE] | battle.holders[Trait.FIREBALL]
    return (blasters | battle.holders[Trait.AURA_OF_DEATH]) & battle.sides[side].everyone != 0
