"""Teleportation: 1 Chi and an action put him anywhere. An attack at once on arrival is an ambush.

Leaving hand-to-hand this way draws the usual Free Hacks.
Rulings: roofs are in reach. He cannot go while held or Knocked Down, and the Chi is lost if a Free
Hack stops him.
"""

from sim.engine.bitsets import members
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.chi import chi_price
from sim.games.kungfu.board.journal import log_place
from sim.games.kungfu.board.odds import harm
from sim.games.kungfu.board.placing import has_footing, let_go, place, spot_against
from sim.games.kungfu.board.status import among, enemies, helpless, is_held, upright
from sim.games.kungfu.board.wishes import Budget, Power, Wish
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.state import Attack, Battle, Model, Order
from sim.games.kungfu.terms import NOBODY, Blow, Trait
from sim.games.kungfu.traits import flying, knacks, spirit_ward


@rule
def may_arrive(battle: Battle, model: Model, x: float, y: float) -> bool:
    if is_held(battle, model) or among(
        model,
        battle.now.knocked_down | battle.now.greedy | battle.scene.encumbered | helpless(battle),
    ):
        return False
    return has_footing(battle, model, x, y) and not spirit_ward.bars(battle, model, x, y)


@rule
def _may_use(battle: Battle, model: Model, order: Order) -> bool:
    return may_arrive(battle, model, order.x, order.y)


@rule
def _use(battle: Battle, model: Model, order: Order) -> None:
    queue(battle, Attack(Blow.ARRIVAL, model.id, model.id, x=order.x, y=order.y))
    foes = model.touching & upright(battle)
    foes &= ~flying.outflies(battle, model, foes)
    if foes and not knacks.disengages_freely(battle, model, True):
        for i in members(foes):
            queue(battle, Attack(Blow.FREE_HACK, i, model.id))


@rare_rule
def arrive(battle: Battle, model: Model, x: float, y: float) -> bool:
    if not may_arrive(battle, model, x, y):
        return False
    let_go(battle, model)
    place(battle, model, x, y)
    log_place(battle, Event.MOVE, model, x, y)
    battle.act.appeared = model.bit
    return True


@rule
def _advice(battle: Battle, model: Model, budget: Budget, usual: float) -> Wish:
    """Beside the best victim, with actions left to strike him."""
    if model.touching or budget.actions < 2 or not budget.may_attack:
        return Wish()
    best, best_gain = NOBODY, 0.0
    for i in members(enemies(battle, model) & ~battle.now.swords):
        foe = battle.models[i]
        lead = model.c + budget.actions - 1 - foe.c
        gain = harm(battle, model, foe, lead, 1) - harm(battle, model, model, -lead, 1)
        if gain > best_gain:
            best, best_gain = i, gain
    if best == NOBODY:
        return Wish()
    found, x, y = spot_against(battle, model, battle.models[best], model.x, model.y)
    gain = best_gain - usual * budget.actions - chi_price(battle, model)
    return Wish(gain if found else 0.0, NOBODY, x, y)


POWER = Power(Trait.TELEPORTATION, _may_use, _use, _advice, actions=1, chi=True, spell=True)
