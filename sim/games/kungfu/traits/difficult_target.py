"""Difficult Target: a penalty to shoot the model, unless something stops it from dodging."""

from sim.engine.jit import rule
from sim.games.kungfu.board.journal import trait_modifier
from sim.games.kungfu.board.status import among, is_held
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Trait


@rule
def target_modifier(battle: Battle, target: Model, live: bool) -> int:
    now = battle.now
    hampered = now.transfixed | now.stunned | now.staggering | now.in_stance
    if among(target, hampered) or is_held(battle, target) or target.holding:
        return 0
    return trait_modifier(battle, live, target, Trait.DIFFICULT_TARGET)
