"""Drunken Fighting: any 1 on his activation dice makes his first action a random Short lurch.

He gets a Free Hack with a bonus at any enemy that he lurches into.
Rulings: Reaction dice do not set it off. With no action, or unable to walk, he stays put. A lurch
is not Staggering, so Difficult Target still works.
"""

from sim.engine.bitsets import members
from sim.engine.jit import rare_rule
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.journal import used
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import Blow, Trait


@rare_rule
def on_lurch(battle: Battle, model: Model) -> None:
    used(battle, model, Trait.DRUNKEN_FIGHTING)


@rare_rule
def after_lurch(battle: Battle, model: Model, reached: int) -> None:
    bonus = battle.rules.trait_amount[Trait.DRUNKEN_FIGHTING]
    for i in members(reached):
        queue(battle, Attack(Blow.FREE_HACK, model.id, i, bonus, Trait.DRUNKEN_FIGHTING))
