"""The gate through which a player's small choices pass, so that none can be illegal.

A choice is a test's scripted one, a random legal one for a random policy, or else the AI's advice.
"""

from sim.engine.bitsets import holds
from sim.engine.dice import any_of, stream_of
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.status import side_of
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Purpose


@rule
def plays_at_random(battle: Battle, model: Model) -> bool:
    return side_of(battle, model).policy.random


@rule
def whim(model: Model) -> int:
    """The stream for the model's arbitrary choices, which tells nothing of any die."""
    return stream_of(model.id, Purpose.CHOICE)


@rule
def pick(battle: Battle, model: Model, options: int, advised: int) -> int:
    """One of the set `options`. With only one option there is no choice, and no script is used."""
    if battle.script.picks or plays_at_random(battle, model):
        advised = _unadvised(battle, model, options, advised)
    if advised < 0 or not holds(options, advised):
        raise ValueError("a player made an illegal choice")
    return advised


@rare_rule
def _unadvised(battle: Battle, model: Model, options: int, advised: int) -> int:
    script = battle.script
    if script.picks_used < script.picks and options & options - 1:
        script.picks_used += 1
        return script.pick[script.picks_used - 1]
    return any_of(battle.dice, whim(model), options) if plays_at_random(battle, model) else advised


@rule
def pick_up_to(battle: Battle, model: Model, most: int, advised: int) -> int:
    """A number from 0 to `most`."""
    return pick(battle, model, (2 << min(most, 60)) - 1, advised)


@rule
def agrees(battle: Battle, model: Model, advised: bool) -> bool:
    return pick_up_to(battle, model, 1, 1 if advised else 0) == 1
