"""A gang's pool of Chi ("Using Chi")."""

from sim.engine.bitsets import lowest
from sim.engine.jit import rule
from sim.games.kungfu.board.journal import count_use, log
from sim.games.kungfu.board.status import among, helpless, near, protagonists_of, side_of
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Event, Stick

_UNCASTABLE = 1000


@rule
def chi_of(battle: Battle, model: Model) -> int:
    return side_of(battle, model).chi


@rule
def spend_chi(battle: Battle, model: Model, points: int, trait_or_rule: int) -> None:
    if points > 0:
        count_use(battle, model, trait_or_rule)
        deduct_chi(battle, model, points, trait_or_rule)


@rule
def deduct_chi(battle: Battle, model: Model, points: int, trait_or_rule: int) -> None:
    """For a use that has been counted already."""
    if points > chi_of(battle, model):
        raise ValueError("a player spent Chi that the gang does not have")
    side_of(battle, model).chi -= points
    log(battle, Event.CHI, model.id, chi_of(battle, model), trait_or_rule, -points)


@rule
def recover_chi(battle: Battle, model: Model, trait_or_rule: int) -> None:
    side = side_of(battle, model)
    side.chi = min(side.chi + 1, battle.rules.chi_level)
    log(battle, Event.CHI, model.id, side.chi, trait_or_rule, 1)


@rule
def may_use_chi_power(battle: Battle, model: Model) -> bool:
    fresh = battle.rulings.repeat_chi_powers or not among(model, battle.now.has_used_chi_power)
    return fresh and chi_of(battle, model) > 0


@rule
def pay_for_chi_power(battle: Battle, model: Model, trait: int, points: int) -> None:
    battle.now.has_used_chi_power |= model.bit
    spend_chi(battle, model, points, trait)


@rule
def chi_for_spell(battle: Battle, model: Model) -> int:
    """What a spell costs the model now; more than any gang has, if it cannot cast."""
    if among(model, battle.now.distracted | helpless(battle)):
        return _UNCASTABLE
    return 2 if among(model, battle.now.stunned) else 1


@rule
def chi_price(battle: Battle, model: Model) -> float:
    """Advice: what a point of Chi is worth, which is more once it comes out of the reserve."""
    return side_of(battle, model).policy.chi_worth * (1 if spare_chi(battle, model.side) else 2)


@rule
def spare_chi(battle: Battle, side: int) -> int:
    """Advice: the Chi beyond what the gang's policy keeps back to shield its Protagonist."""
    own = protagonists_of(battle, side)
    if own == 0:
        return battle.sides[side].chi
    protagonist = battle.models[lowest(own)]
    reach = 2 * battle.rules.sticks[Stick.MEDIUM]
    threatened = near(battle, protagonist, protagonists_of(battle, 1 - side), reach) != 0
    reserve = battle.sides[side].policy.chi_reserve + (1 if threatened else 0)
    return max(0, battle.sides[side].chi - reserve)
