"""Shape-shift: an action swaps the model's traits and weapons for those of its other form.

Rulings: there is one other form, with the same Q and C, and Wounds and conditions carry over. He
lets go of anyone he holds, and weapons that he has dropped are lost.
"""

from sim.engine.bitsets import members, only_if
from sim.engine.jit import rule
from sim.games.kungfu.board.conditions import set_weapons
from sim.games.kungfu.board.placing import let_go, take_bearings
from sim.games.kungfu.board.sight import seen_enemies
from sim.games.kungfu.board.status import among, enemies, near
from sim.games.kungfu.board.surroundings import set_pace
from sim.games.kungfu.board.wishes import Budget, Power, Wish, always
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import FIREARMS, Stick, Trait

TRAITS_PER_WORD = 56


@rule
def _use(battle: Battle, model: Model, order: Order) -> None:
    other, now = model.other_form, battle.now
    for word in range(2):
        for bit in members(other.differs[word]):
            battle.holders[word * TRAITS_PER_WORD + bit] ^= model.bit
    model.stick, other.stick = other.stick, model.stick
    model.stature, other.stature = other.stature, model.stature
    model.grenades, other.grenades = other.grenades, model.grenades
    weapons, other.weapons = other.weapons, model.weapons
    set_weapons(battle, model, weapons)
    model.dropped = 0
    now.large = now.large & ~model.bit | only_if(model.stature > 0, model.bit)
    now.in_stance &= ~model.bit
    now.has_shifted |= model.bit
    let_go(battle, model)
    set_pace(battle, model)
    take_bearings(battle, model)


@rule
def _advice(battle: Battle, model: Model, budget: Budget, usual: float) -> Wish:
    """The armed form for targets far off, the larger for a fight, and the quicker for a march."""
    if among(model, battle.now.has_shifted) or (budget.actions < 2 and not budget.foresee):
        return Wish()
    other, reach = model.other_form, battle.rules.sticks[Stick.MEDIUM]
    if near(battle, model, enemies(battle, model), reach):
        better = other.stature > model.stature
    elif (other.weapons & FIREARMS != 0) != (model.weapons & FIREARMS != 0) and not model.barred:
        far = near(battle, model, enemies(battle, model), 2 * reach) == 0
        better = other.weapons & FIREARMS != 0 and far and seen_enemies(battle, model) != 0
    else:
        better = other.stick > model.stick
    return Wish(1.0 if better else 0.0)


POWER = Power(Trait.SHAPE_SHIFT, always, _use, _advice, actions=1)
