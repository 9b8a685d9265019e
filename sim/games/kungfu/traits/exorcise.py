"""Exorcise: a two-action attack that can only Transfix a spirit, or cast one out of a host.

Rulings: it works on any supernatural creature, and has no bonus for the second action. A spirit
that is cast out returns to its body.
"""

from sim.engine.bitsets import holds, lowest
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.conditions import transfix
from sim.games.kungfu.board.journal import note
from sim.games.kungfu.board.odds import chance, harm, worth, wound_worth
from sim.games.kungfu.board.status import among
from sim.games.kungfu.board.wishes import Budget, Power, Wish
from sim.games.kungfu.log_terms import Note
from sim.games.kungfu.state import Attack, Battle, Model, Order
from sim.games.kungfu.terms import Blow, Trait
from sim.games.kungfu.traits import possession


@rule
def _haunted(battle: Battle) -> int:
    return battle.holders[Trait.SUPERNATURAL] & ~battle.now.transfixed | possession.hosts(battle)


@rule
def _may_use(battle: Battle, model: Model, order: Order) -> bool:
    return holds(model.touching & _haunted(battle), order.target)


@rule
def _use(battle: Battle, model: Model, order: Order) -> None:
    queue(battle, Attack(Blow.STRIKE, model.id, order.target, 0, Trait.EXORCISE))


@rare_rule
def on_win(battle: Battle, loser: Model) -> None:
    if among(loser, possession.hosts(battle)):
        possession.cast_out(battle, loser)
    else:
        transfix(battle, loser)
        note(battle, loser, Note.TRANSFIXED)


@rule
def _advice(battle: Battle, model: Model, budget: Budget, usual: float) -> Wish:
    """For a Protagonist or a host. A lesser spirit is as easily knocked out."""
    i = lowest(
        model.touching & _haunted(battle) & (battle.now.protagonists | possession.hosts(battle))
    )
    if i < 0:
        return Wish()
    target = battle.models[i]
    freed = among(target, possession.hosts(battle))
    prize = (
        0.3 * worth(battle, model, target) if freed else 0.5 * wound_worth(battle, model, target)
    )
    gain = chance(model.c - target.c, 1) * prize
    risk = harm(battle, model, model, target.c - model.c, 0)
    # A losing exchange is no reason to give up the blows that might win it.
    return Wish(gain - risk - 2 * max(usual, 0.0), i)


POWER = Power(Trait.EXORCISE, _may_use, _use, _advice, actions=2, attack=True, targeted=True)
