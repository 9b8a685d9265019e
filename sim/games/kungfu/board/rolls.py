"""Dice as the game reads them."""

from typing import NamedTuple

from sim.engine.dice import d6, direction, stream_of
from sim.engine.jit import rule
from sim.games.kungfu.board.journal import log
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Purpose
from sim.games.kungfu.traits import i_ching_divination


class Roll(NamedTuple):
    successes: int
    failures: int
    ones: int
    sixes: int
    faces: int  # one decimal digit a die, for the log


@rule
def die(battle: Battle, model: Model, purpose: int) -> int:
    return d6(battle.dice, stream_of(model.id, purpose))


@rule
def own_die(battle: Battle, model: Model, purpose: int, wanted: int) -> int:
    """A die for the model's C or Q, for which it would like `wanted` or more."""
    face = i_ching_divination.instead_of_rolling(battle, model, wanted) if model.gifts.omens else 0
    return face if face else die(battle, model, purpose)


@rule
def quality(model: Model) -> int:
    return model.q + model.gifts.imbalance


@rule
def roll_against(battle: Battle, model: Model, purpose: int, dice: int, needed: int) -> Roll:
    """A 1 always fails and a 6 always succeeds."""
    needed = min(max(needed, 2), 6)
    successes, ones, sixes, faces = 0, 0, 0, 0
    for _ in range(dice):
        face = own_die(battle, model, purpose, needed)
        successes += 1 if face >= needed else 0
        ones += 1 if face == 1 else 0
        sixes += 1 if face == 6 else 0
        faces = faces * 10 + face
    return Roll(successes, dice - successes, ones, sixes, faces)


@rule
def q_test(battle: Battle, model: Model, reason: int, dice: int, bonus: int) -> int:
    """The number of successes. `reason` is the trait or rule that calls for the test."""
    roll = roll_against(battle, model, Purpose.TEST, dice, quality(model) - bonus)
    log(battle, Event.TEST, model.id, roll.successes, reason, roll.faces)
    return roll.successes


@rule
def q_contest(battle: Battle, first: Model, second: Model, reason: int) -> int:
    """By how many successes on three dice the first model wins; negative if it loses."""
    return q_test(battle, first, reason, 3, 0) - q_test(battle, second, reason, 3, 0)


@rule
def random_direction(battle: Battle, model: Model) -> tuple[float, float]:
    """A unit vector, or no direction at all on a double ("Random Movement")."""
    if die(battle, model, Purpose.TEST) == die(battle, model, Purpose.TEST):
        return 0.0, 0.0
    return direction(battle.dice, stream_of(model.id, Purpose.TEST))


@rule
def passes_on_three_dice(battle: Battle, model: Model, reason: int) -> bool:
    return q_test(battle, model, reason, 3, 0) >= battle.rulings.successes_to_pass
