"""Traits that a designer defines in a file: plain modifiers, read from the gang's own table."""

from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.journal import count_use, modifier
from sim.games.kungfu.board.status import among, gang_of, has
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import FIRST_OWN_TRAIT, OWN_TRAITS, Bonus

_BONUSES = len(Bonus)


@rare_rule
def total(battle: Battle, model: Model, bonus: int, live: bool) -> int:
    amounts, amount = gang_of(battle, model).own_traits, 0
    for own in range(OWN_TRAITS):
        if has(battle, model, FIRST_OWN_TRAIT + own):
            amount += modifier(
                battle, live, model, FIRST_OWN_TRAIT + own, amounts[own * _BONUSES + bonus]
            )
    return amount


@rule
def morale_bonus(battle: Battle, model: Model) -> int:
    if not among(model, battle.now.customised):
        return 0
    _count(battle, model, True)
    return total(battle, model, Bonus.MORALE, False)


@rare_rule
def on_activation(battle: Battle, model: Model) -> None:
    """A trait that modifies no roll, but only the profile, counts whenever its model acts."""
    _count(battle, model, False)


@rule
def _count(battle: Battle, model: Model, for_morale: bool) -> None:
    amounts = gang_of(battle, model).own_traits
    for own in range(OWN_TRAITS):
        modifies = False
        for bonus in range(_BONUSES):
            modifies = modifies or amounts[own * _BONUSES + bonus] != 0
        counts = amounts[own * _BONUSES + Bonus.MORALE] != 0 if for_morale else not modifies
        if counts and has(battle, model, FIRST_OWN_TRAIT + own):
            count_use(battle, model, FIRST_OWN_TRAIT + own)
