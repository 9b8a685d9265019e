"""Traits in movement."""

from sim.engine.jit import rule
from sim.games.kungfu.board.journal import count_use
from sim.games.kungfu.board.status import has
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Trait
from sim.games.kungfu.traits import acrobat, dashing, drunken_fighting, knacks, low_kick


@rule
def disengages_freely(battle: Battle, model: Model, live: bool) -> bool:
    return knacks.waives(battle, model, Trait.FREE_DISENGAGE, live)


@rule
def leaps_for_nothing(battle: Battle, model: Model, live: bool) -> bool:
    return knacks.waives(battle, model, Trait.JUMPER, live)


@rule
def footing_bonus(battle: Battle, model: Model) -> int:
    """For jumping an obstacle, or staying up when bumped."""
    return acrobat.footing_bonus(battle, model) if acrobat.is_nimble(battle, model) else 0


@rule
def may_bend_move(battle: Battle, model: Model) -> bool:
    return acrobat.is_nimble(battle, model) and acrobat.may_bend_move(battle, model)


@rule
def on_bent_move(battle: Battle, model: Model) -> None:
    acrobat.on_bent_move(battle, model)


@rule
def recoil_stick(battle: Battle, model: Model, stick: int) -> int:
    if acrobat.is_nimble(battle, model):
        return acrobat.recoil_stick(battle, model, stick)
    return stick


@rule
def on_move(battle: Battle, model: Model) -> None:
    battle.now.in_stance &= ~model.bit
    if has(battle, model, Trait.LONG_MOVE):
        count_use(battle, model, Trait.LONG_MOVE)
    if has(battle, model, Trait.SHORT_MOVE):
        count_use(battle, model, Trait.SHORT_MOVE)


@rule
def on_contact(battle: Battle, model: Model, reached: int) -> None:
    """The model's own move has brought it up against the enemies `reached`."""
    if has(battle, model, Trait.DASHING):
        dashing.on_contact(battle, model, reached)
    if has(battle, model, Trait.LOW_KICK):
        low_kick.on_contact(battle, model, reached)


@rule
def on_dash(battle: Battle, model: Model) -> None:
    dashing.on_free_attack(battle, model)


@rule
def must_lurch(battle: Battle, model: Model, ones: int) -> bool:
    """Whether the first action, after so many 1s on the activation dice, is a random move."""
    if ones == 0 or not has(battle, model, Trait.DRUNKEN_FIGHTING):
        return False
    drunken_fighting.on_lurch(battle, model)
    return True


@rule
def after_lurch(battle: Battle, model: Model, reached: int) -> None:
    drunken_fighting.after_lurch(battle, model, reached)


# Advice for the AI.


@rule
def strikes_on_arrival(battle: Battle, model: Model, target: Model) -> bool:
    if has(battle, model, Trait.DASHING) and not model.met & target.bit:
        return True
    return has(battle, model, Trait.LOW_KICK) and low_kick.is_open(battle, model, target.bit)


@rule
def hides_by_scenery(battle: Battle, model: Model) -> bool:
    return has(battle, model, Trait.STEALTH)
