"""Traits that answer an enemy's blow with a Free Hack, and one that makes Free Hacks deadlier.

- Aggressive Tumble: at whoever knocks the model down in hand-to-hand.
- Evade and Counter: at whoever makes him Recoil in hand-to-hand, before he goes.
- Way of the Intercepting Fist: with a bonus, at an attacker who rolls a 1.
- Backstabbing: a bonus on every Free Hack, however it comes about.

Rulings: a counterblow is always taken. It comes after the effects of the blow that it answers, so
being Knocked Down or driven off forfeits it. Only a tumbler hacks from the ground, and his foe has
the bonus for that. A Free Hack does not set off the Fist.
"""

from sim.engine.jit import rare_rule
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.journal import used
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import Blow, Trait


@rare_rule
def tumble(battle: Battle, model: Model, foe: Model) -> None:
    used(battle, model, Trait.AGGRESSIVE_TUMBLE)
    queue(battle, Attack(Blow.FREE_HACK, model.id, foe.id, 0, Trait.AGGRESSIVE_TUMBLE))


@rare_rule
def evade(battle: Battle, model: Model, foe: Model, stick: int) -> None:
    used(battle, model, Trait.EVADE_AND_COUNTER)
    queue(
        battle,
        Attack(Blow.SHOVE, foe.id, model.id, stick, Trait.EVADE_AND_COUNTER, -1, foe.x, foe.y),
    )
    queue(battle, Attack(Blow.FREE_HACK, model.id, foe.id))


@rare_rule
def intercept(battle: Battle, model: Model, attacker: Model) -> None:
    trait = Trait.WAY_OF_THE_INTERCEPTING_FIST
    queue(
        battle,
        Attack(Blow.FREE_HACK, model.id, attacker.id, battle.rules.trait_amount[trait], trait),
    )
