"""How much Protection counts against a weapon ("Armor", "Special Ammunition")."""

from sim.engine.bitsets import holds
from sim.engine.jit import rule
from sim.games.factions.figures import Arm
from sim.games.factions.sheets import Patch


@rule
def is_partial(patch: Patch) -> bool:
    return patch.most - patch.least < 9


@rule
def protection_of(patch: Patch, arm: Arm) -> int:
    halved = holds(arm.pierces, patch.material)
    return (patch.protection // 2 if halved else patch.protection) * arm.sixths // 6
