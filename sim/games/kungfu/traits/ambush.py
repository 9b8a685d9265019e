"""Ambusher adds to the ambush bonus. Sneaky turns an attack that has it into a Free Hack.

Ruling: an attack from above and one on arriving by Teleportation are ambushes.
"""

from sim.engine.jit import rule
from sim.games.kungfu.board.journal import trait_modifier
from sim.games.kungfu.board.status import has
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Trait
from sim.games.kungfu.traits import knacks


@rule
def extra_bonus(battle: Battle, attacker: Model, live: bool) -> int:
    return trait_modifier(battle, live, attacker, Trait.AMBUSHER)


@rule
def is_sneak_attack(battle: Battle, attacker: Model, target: Model, live: bool) -> bool:
    """Asked only of an ambush."""
    return not has(battle, target, Trait.DANGER_SENSE) and knacks.waives(
        battle, attacker, Trait.SNEAKY, live
    )
