"""Aura of the Dragon: for 1 Chi and no action, enemies within Long test morale on one die.

Whoever fails may not attack the user until the user's next turn is over.
Rulings: Protagonists never test morale, so they are unaffected. The cowed still defend themselves,
but make no Free Hack at the user.
"""

from sim.engine.bitsets import count, members
from sim.engine.jit import rule
from sim.games.kungfu.board.chi import spare_chi
from sim.games.kungfu.board.rolls import q_test
from sim.games.kungfu.board.status import among, enemies, near, not_alive
from sim.games.kungfu.board.wishes import Budget, Power, Wish, always, is_winding_down
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import Stick, Trait
from sim.games.kungfu.traits import steadfast


@rule
def feared_by(battle: Battle, model: Model) -> int:
    feared = 0
    for i in members(battle.holders[Trait.AURA_OF_THE_DRAGON]):
        feared |= 1 << i if among(model, battle.models[i].gifts.cowed) else 0
    return feared


@rule
def caught(battle: Battle, model: Model) -> int:
    immune = (
        not_alive(battle)
        | battle.now.protagonists
        | battle.holders[Trait.AURA_OF_THE_DRAGON]
        | model.gifts.newly_cowed
    )
    return near(battle, model, enemies(battle, model) & ~immune, battle.rules.sticks[Stick.LONG])


@rule
def _use(battle: Battle, model: Model, order: Order) -> None:
    for i in members(caught(battle, model)):
        enemy = battle.models[i]
        bonus = steadfast.morale_bonus(battle, enemy)
        if q_test(battle, enemy, Trait.AURA_OF_THE_DRAGON, 1, bonus) == 0:
            model.gifts.cowed |= enemy.bit
            model.gifts.newly_cowed |= enemy.bit


@rule
def on_turn_start(battle: Battle, model: Model) -> None:
    if battle.acting_player == model.player:
        model.gifts.newly_cowed = 0  # from here on, only a fresh aura outlasts this turn
    else:
        model.gifts.cowed = model.gifts.newly_cowed


@rule
def _advice(battle: Battle, model: Model, budget: Budget, usual: float) -> Wish:
    """At the end of his own activation, once, with a crowd about to act."""
    if not is_winding_down(budget, usual) or among(model, battle.now.has_used_chi_power):
        return Wish()
    return Wish(1.0 if count(caught(battle, model)) >= 4 and spare_chi(battle, model) else 0.0)


POWER = Power(Trait.AURA_OF_THE_DRAGON, always, _use, _advice, chi=True)
