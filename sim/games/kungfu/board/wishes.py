"""How a trait that a player chooses to use describes itself, and advises the AI."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from sim.engine.jit import rule
from sim.engine.structs import struct
from sim.games.kungfu.state import Battle, Model, Order

ILLEGAL = 99  # the cost in actions of what cannot be done


@struct
class Budget(NamedTuple):
    """What a model has to spend."""

    actions: int
    haste: int = 0  # 1 in a Reaction, when every ranged attack takes an action more
    may_attack: bool = True
    dash: int = 0  # the enemies whom it may attack for no action
    foresee: bool = False  # whether to look at one action more, for choosing how many dice to roll


@struct
class Wish(NamedTuple):
    """How to use a trait, and the points that it gains over the model's usual course."""

    gain: float = 0.0
    target: int = -1
    x: float = 0.0
    y: float = 0.0
    effort: int = 0


@dataclass(frozen=True)
class Power:
    """`advice` is also given the worth of one action spent as usual, which is 0 with nothing to do.

    `hooks.powers` checks and pays all that the flags say, so `may_use` holds only what is special.
    """

    trait: int
    may_use: Callable[[Battle, Model, Order], bool]
    use: Callable[[Battle, Model, Order], None]
    advice: Callable[[Battle, Model, Budget, float], Wish]
    actions: int = 0
    chi: bool = False
    spell: bool = False  # barred to the Distracted, and dearer for the Stunned
    unengaged: bool = False
    ranged: bool = False  # needs eyes, and an action more in a Reaction
    attack: bool = False  # counts as an Extra's one attack
    aimed: bool = False  # extra actions may go into it, as into a shot
    targeted: bool = False  # the order names an enemy in play


@rule
def always(battle: Battle, model: Model, order: Order) -> bool:
    return True


@rule
def is_winding_down(budget: Budget, usual: float) -> bool:
    """Whether the model is at the end of its own activation, with nothing better to do."""
    return usual <= 0.0 and budget.haste == 0 and not budget.foresee
