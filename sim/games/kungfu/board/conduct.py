"""Counting what each model does with its actions and its turns, for the behaviour audit."""

import numpy as np

from sim.engine.bitsets import bits, holds, members
from sim.engine.jit import rule
from sim.games.kungfu.board.status import helpless
from sim.games.kungfu.player_terms import Conduct
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import STUNTS, Action

_KINDS = {
    Conduct.MOVING: bits(Action.MOVE, Action.LEAP, Action.FREE_MOVE),
    Conduct.STRIKING: bits(Action.STRIKE, Action.THROW, Action.FINISH_OFF),
    Conduct.SHOOTING: bits(Action.SHOOT, Action.HAIL, Action.MOVE_AND_FIRE),
    Conduct.TRAITS: bits(Action.USE_TRAIT, Action.HEAL),
    Conduct.STUNTS: STUNTS,
    Conduct.SCENARIO: bits(Action.DEED, Action.FREE_DEED),
    Conduct.RECOVERING: bits(Action.STAND_UP, Action.GET_UP, Action.RECOVER, Action.BREAK_CUFFS)
    | bits(Action.UNJAM, Action.REPAIR, Action.PICK_UP),
    Conduct.FOCUSING: bits(Action.BANK_DIE, Action.RECOVER_CHI),
}
_KIND_OF = np.array(
    [next((k for k in _KINDS if holds(_KINDS[k], action)), Conduct.OTHER) for action in Action]
)


@rule
def count_actions(battle: Battle, model: Model, action: int, spent: int) -> None:
    battle.conduct[model.id].of[_KIND_OF[action]] += spent


@rule
def count_conduct(battle: Battle, model: Model, conduct: int, amount: int) -> None:
    battle.conduct[model.id].of[conduct] += amount


@rule
def count_turns(battle: Battle, models: int, conduct: int) -> None:
    """A model that could have done nothing is not blamed for it."""
    for i in members(models):
        blameless = conduct == Conduct.IDLE and holds(helpless(battle), i)
        battle.conduct[i].of[Conduct.HELPLESS if blameless else conduct] += 1
