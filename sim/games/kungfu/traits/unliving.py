"""Undead and Artificial, and the penalty to shoot any supernatural creature.

Both shrug off Poison, auras, gongs, Possession and the Quivering Palm. The Artificial never test
morale. The Undead crumble when Knocked Out, and so are never revived.
Ruling `all_spirits_dodge`: by default the penalty covers the Artificial and every supernatural
creature, and is never doubled.
"""

from sim.engine.codes import plain
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.conditions import fall
from sim.games.kungfu.board.journal import count_use, modifier
from sim.games.kungfu.board.status import among, has, not_alive
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import NOBODY, Fate, Trait

_DODGERS = plain(
    Trait.UNDEAD,
    Trait.ARTIFICIAL,
    Trait.POSSESSION,
    Trait.SHAPE_SHIFT,
    Trait.SACRIFICE,
    Trait.WATERBANE,
)


@rule
def shrugs_off(battle: Battle, model: Model) -> bool:
    if not among(model, not_alive(battle)):
        return False
    count_use(battle, model, Trait.UNDEAD if has(battle, model, Trait.UNDEAD) else Trait.ARTIFICIAL)
    return True


@rule
def target_modifier(battle: Battle, target: Model, live: bool) -> int:
    for trait in _DODGERS:
        if has(battle, target, trait) and (
            trait == Trait.UNDEAD or battle.rulings.all_spirits_dodge
        ):
            return modifier(battle, live, target, trait, battle.rules.supernatural)
    return 0


@rare_rule
def on_fall(battle: Battle, model: Model) -> None:
    if model.fate == Fate.KNOCKED_OUT:
        count_use(battle, model, Trait.UNDEAD)
        fall(battle, model, Fate.KILLED, NOBODY)
