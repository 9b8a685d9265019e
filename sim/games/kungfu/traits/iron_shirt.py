"""Iron Shirt: 1 Chi takes 2 off every effect on him until the turn ends.

Rulings: he may decide after seeing a roll, it lasts for that one player's turn, and it does not
stack.
"""

from sim.engine.jit import rare_rule
from sim.games.kungfu.board.chi import chi_price, may_use_chi_power, pay_for_chi_power
from sim.games.kungfu.board.choices import agrees
from sim.games.kungfu.board.journal import used
from sim.games.kungfu.board.odds import loss_by
from sim.games.kungfu.board.status import among, side_of
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Trait


@rare_rule
def soak(battle: Battle, loser: Model, margin: int) -> int:
    """The margin that is left."""
    amount = battle.rules.trait_amount[Trait.IRON_SHIRT]
    if among(loser, battle.now.ironclad):
        used(battle, loser, Trait.IRON_SHIRT)
        return max(0, margin - amount)
    # Advice: it does more than a plain point of Chi, so whenever that would be spent.
    spared = loss_by(battle, loser, loser, margin)
    spared -= loss_by(battle, loser, loser, max(0, margin - amount))
    advised = spared * side_of(battle, loser).policy.shield_share > chi_price(battle, loser)
    advised = advised or among(loser, battle.now.staggering)
    if not may_use_chi_power(battle, loser) or not agrees(battle, loser, advised):
        return margin
    pay_for_chi_power(battle, loser, Trait.IRON_SHIRT, 1)
    battle.now.ironclad |= loser.bit
    return max(0, margin - amount)
