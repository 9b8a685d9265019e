"""What a model would like to do, before a route has been found for it."""

from enum import auto
from typing import NamedTuple

from sim.engine.codes import Codes
from sim.engine.jit import rule
from sim.engine.structs import struct
from sim.games.kungfu.state import Battle

PATIENT_TURNS = 3  # after so many without an attack, any fight is better than none


@rule
def is_impatient(battle: Battle) -> bool:
    return battle.quiet_turns >= PATIENT_TURNS


class Aim(Codes):
    """Why a model moves."""

    CHARGE = auto()  # into contact with the target
    ADVANCE = auto()  # towards the target, stopping short
    REACH = auto()  # to a point close by, on its own level
    GO_TO = auto()  # to a point on the ground, however it must get there


@struct
class Intent(NamedTuple):
    """Like an Order, but for a move `means` is an Aim. Worth is in expected points."""

    action: int
    worth: float = 0.0  # of all the actions at hand, spent in this way
    with_another: float = 0.0  # the same, given one more action
    target: int = -1
    means: int = -1
    effort: int = 0
    x: float = 0.0
    y: float = 0.0
