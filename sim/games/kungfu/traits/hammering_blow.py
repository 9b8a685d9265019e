"""Hammering Blow: in hand-to-hand a 6 earns a bonus, and a 1 gives an enemy a Free Hack.

Rulings: it needs the heavy weapon in hand, and works in attack and in defence. A 1 costs nothing
when either side of the roll is a Free Hack.
"""

from sim.engine.bitsets import lowest, members
from sim.engine.jit import rare_rule
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.choices import pick
from sim.games.kungfu.board.journal import trait_modifier, used
from sim.games.kungfu.board.status import upright, wields
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import Blow, Trait, Weapon


@rare_rule
def on_melee_die(battle: Battle, model: Model, exchange: bool, face: int) -> int:
    if not wields(model, Weapon.HEAVY_WEAPON):
        return 0
    foes = model.touching & upright(battle)
    if face == 1 and exchange and foes:
        best = lowest(foes)
        for i in members(foes):
            best = i if battle.models[i].c > battle.models[best].c else best
        hacker = pick(battle, battle.models[best], foes, best)
        used(battle, model, Trait.HAMMERING_BLOW)
        queue(battle, Attack(Blow.FREE_HACK, hacker, model.id))
    return trait_modifier(battle, True, model, Trait.HAMMERING_BLOW) if face == 6 else 0
