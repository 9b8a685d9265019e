"""What a model would like to do, before a route has been found for it."""

from enum import auto
from typing import NamedTuple

from sim.engine.bitsets import count, members
from sim.engine.codes import Codes
from sim.engine.jit import rule
from sim.engine.structs import struct
from sim.games.kungfu.state import Battle

# After so many turns with no attack, or with nobody hurt, any fight is better than none.
_QUIET_TURNS, _BLOODLESS_TURNS = 3, 8


@rule
def note_losses(battle: Battle) -> None:
    """As a turn begins."""
    mind, health = battle.mind, count(battle.now.in_play)
    for i in members(battle.now.protagonists & battle.now.in_play):
        health += battle.models[i].c
    unchanged = battle.turn > 1 and health == mind.health
    mind.health, mind.bloodless_turns = health, mind.bloodless_turns + 1 if unchanged else 0
    late = battle.turn / (count(battle.playing) * battle.rulings.round_limit)
    mind.weariness = max(mind.bloodless_turns / _BLOODLESS_TURNS, 3.0 * late - 1.0)


@rule
def patience_of(battle: Battle) -> float:
    """From 1 down to 0. It wears off while nothing happens, and as the round limit draws near."""
    return max(0.0, 1.0 - max(battle.quiet_turns * (1 / _QUIET_TURNS), battle.mind.weariness))


@rule
def is_impatient(battle: Battle) -> bool:
    return battle.quiet_turns >= _QUIET_TURNS or battle.mind.weariness >= 1.0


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
