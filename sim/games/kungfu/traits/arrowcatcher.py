"""Arrowcatcher: a bonus against slow missiles, and on a win by 3 he throws the missile back.

Rulings: stars and improvised missiles are slow, and so, for a sorcerer, are a dazzling spell and a
Fireball. All but the Fireball can be thrown back, at once and for no action.
"""

from sim.engine.jit import rare_rule
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.choices import agrees
from sim.games.kungfu.board.journal import used
from sim.games.kungfu.board.status import among, has, helpless
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import NO_RULE, Blow, Trait, Weapon

_CATCH = 3


@rare_rule
def applies(battle: Battle, attack: Attack, target: Model) -> bool:
    spell = attack.weapon == Weapon.SPELL or attack.cause == Trait.FIREBALL
    thrown = attack.weapon == Weapon.THROWING_STARS or attack.weapon >= Weapon.HARD_MISSILE
    return thrown or (spell and has(battle, target, Trait.SORCERER))


@rare_rule
def on_miss(battle: Battle, attack: Attack, target: Model, margin: int) -> None:
    able = not among(target, helpless(battle) | battle.now.blinded)
    if (
        margin >= _CATCH
        and able
        and applies(battle, attack, target)
        and agrees(battle, target, True)
    ):
        used(battle, target, Trait.ARROWCATCHER)
        queue(battle, Attack(Blow.SHOT, target.id, attack.by, 0, NO_RULE, attack.weapon))
