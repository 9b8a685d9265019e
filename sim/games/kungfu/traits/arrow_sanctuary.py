"""Arrow Sanctuary: for 1 Chi, at any moment, no ranged attack can touch the model.

It lasts until he moves, attacks or suffers an effect in hand-to-hand.
Ruling: he raises it as an attack is about to be rolled, and that attack is wasted.
"""

from sim.engine.bitsets import count
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.chi import (
    can_afford_spell,
    chi_price,
    pay_for_spell,
)
from sim.games.kungfu.board.choices import agrees
from sim.games.kungfu.board.journal import count_use, used
from sim.games.kungfu.board.odds import harm
from sim.games.kungfu.board.sight import seen_enemies
from sim.games.kungfu.board.status import among
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import Blow, Trait


@rare_rule
def turns_away(battle: Battle, attack: Attack, target: Model) -> bool:
    if among(target, battle.now.in_sanctuary):
        used(battle, target, Trait.ARROW_SANCTUARY)
        return True
    if not can_afford_spell(battle, target):
        return False
    if not agrees(battle, target, _is_advised(battle, attack, target)):
        return False
    count_use(battle, target, Trait.ARROW_SANCTUARY)
    pay_for_spell(battle, target, Trait.ARROW_SANCTUARY)
    battle.now.in_sanctuary |= target.bit
    battle.now.walled &= ~target.bit
    return True


@rule
def _is_advised(battle: Battle, attack: Attack, target: Model) -> bool:
    """When this shot and those likely to follow it would cost more than the Chi."""
    guns = count(seen_enemies(battle, target) & battle.now.gunmen & battle.now.waiting)
    lead = battle.models[attack.by].c - target.c + (2 if attack.blow == Blow.BLAST else 0)
    danger = harm(battle, target, target, lead, 0) + guns * harm(battle, target, target, -2, 0)
    return danger > chi_price(battle, target)
