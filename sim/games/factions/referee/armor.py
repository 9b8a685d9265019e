"""How much Protection counts against a weapon ("Armor", "Special Ammunition")."""

from sim.engine.bitsets import holds
from sim.engine.jit import rule
from sim.games.factions.figures import Arm
from sim.games.factions.sheets import Patch
from sim.games.factions.state import Battle
from sim.games.factions.terms import ALL_MATERIALS, NOTHING


@rule
def is_partial(patch: Patch) -> bool:
    return patch.most - patch.least < 9


@rule
def protection_of(battle: Battle, patch: Patch, arm: Arm, direct: bool) -> int:
    """A heavy charge is AP All for its `direct` Target, or AP+ if it is AP All anyway."""
    heavy = direct and arm.weapon != NOTHING and battle.book.weapons[arm.weapon].heavy_charge
    divisor = 2 if heavy or holds(arm.pierces, patch.material) else 1
    divisor = 3 if heavy and arm.pierces == ALL_MATERIALS else divisor
    return patch.protection // divisor * arm.sixths // 6
