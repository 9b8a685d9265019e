"""Which wares are at least as good as which, by the numbers of the tables in force."""

import itertools
from collections.abc import Iterator
from typing import Any

import numpy as np

from sim.engine.bitsets import members
from sim.games.factions import wares
from sim.games.factions.armory import armor_rows, weapon_rows
from sim.games.factions.packing import pack_rulebook
from sim.games.factions.terms import LOCATIONS, Material, Sharpness
from sim.settings import Settings

# Of a Weapon. A wider blast is not simply better, since it catches friends. Conceal decides only
# how badly a weapon is thrown that was not made for it, and is left out.
_ALIKE = (
    *("kind", "skill", "harm", "needs_skin", "made_to_throw", "one_at_a_time", "one_shot"),
    *("spread", "laser_sight", "area", "doubled_indoors", "cloud", "cloud_seconds"),
    "metres_a_round",
)
_MORE = ("to_hit", "level", "reach", "thrown_to_hit", "thrown_level", "fastest", "rounds")
_LESS = ("lag", "least_range", "ready", "reload", "recoil", "least_psf", "easy_psf", "slow_reload")
_FACES = 10


def rankings(settings: Settings) -> Iterator[tuple[int, int]]:
    """Each ware with another that is no better. Two that play alike come both ways round."""
    book = pack_rulebook(settings)[0]
    weapons = [_weapon(book.weapons[row], x.printed) for row, x in enumerate(weapon_rows())]
    armors = [_armor(book.armors[row]) for row in range(len(armor_rows()))]
    for first, rows in ((wares.WEAPON, weapons), (wares.ARMOR, armors)):
        for (one, ours), (other, theirs) in itertools.permutations(enumerate(rows), 2):
            if ours[0] == theirs[0] and (ours[1] >= theirs[1]).all():
                yield first + one, first + other
    edges = sorted(list(Sharpness)[1:], key=lambda edge: book.charts.sharpness[edge])
    for duller, keener in itertools.pairwise(edges):
        yield wares.SHARPNESS + keener, wares.SHARPNESS + duller


def _weapon(weapon: Any, printed: Any) -> tuple[object, np.ndarray]:
    """What must be the same for two to be compared, and what it is better to have more of."""
    alike = [weapon[field] for field in _ALIKE]
    alike += [weapon.reload > 0, printed.get("attachment")]
    alike += [weapon[dice].pools.tolist() for dice in ("damage", "daze")]
    pierces = [weapon.pierces >> material & 1 for material in Material]
    more = [*(weapon[x] for x in _MORE), *(-weapon[x] for x in _LESS), *weapon.ranges, *pierces]
    return alike, np.array(more)


def _armor(armor: Any) -> tuple[object, np.ndarray]:
    """Each Material is pierced by other weapons, so none stands in for another."""
    protection = np.zeros((len(Material), LOCATIONS, _FACES + 1))
    for patch in armor.patches[: armor.length]:
        for location in members(int(patch.locations)):
            protection[patch.material, location, patch.least : patch.most + 1] = patch.protection
    return None, np.array([armor.quickness, armor.reaction, armor.notice, *protection.flat])
