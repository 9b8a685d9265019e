"""Acrobat: sure-footed, may bend one move a turn, and may Recoil Medium instead of Short.

He can also walk up a wall and bounce off one; `rules/stunts.py` and `rules/recoil.py` play those.
Ruling: an Immovable Stance switches all of this off, as that trait says.
"""

from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.choices import agrees
from sim.games.kungfu.board.journal import count_use, used
from sim.games.kungfu.board.status import among, has, ready_guns
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Stick, Trait


@rule
def is_nimble(battle: Battle, model: Model) -> bool:
    if not has(battle, model, Trait.ACROBAT):
        return False
    return model.limps == 0 and not among(model, battle.now.in_stance | battle.scene.encumbered)


@rule
def footing_bonus(battle: Battle, model: Model) -> int:
    count_use(battle, model, Trait.ACROBAT)
    return battle.rules.trait_amount[Trait.ACROBAT]


@rule
def may_bend_move(battle: Battle, model: Model) -> bool:
    return not among(model, battle.now.has_bent_move)


@rare_rule
def on_bent_move(battle: Battle, model: Model) -> None:
    battle.now.has_bent_move |= model.bit
    used(battle, model, Trait.ACROBAT)


@rare_rule
def recoil_stick(battle: Battle, model: Model, stick: int) -> int:
    # Advice: a shooter wants the distance, and a fighter wants to stay close.
    if stick == Stick.SHORT and agrees(battle, model, ready_guns(model) != 0):
        used(battle, model, Trait.ACROBAT)
        return Stick.MEDIUM
    return stick
