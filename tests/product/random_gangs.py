"""Kung Fu gangs made in code: from given models, or at random."""

import sim
from sim.games import get_game
from sim.games.protocol import Gang
from sim.settings import resolve
from tests.product.wild_gangs import wild_gang

GAME = get_game("kungfu")
read_line = GAME.line_reader([])
TRAITS = sim.catalog("traits").set_index("name")


def gang_of(models):
    return Gang("kungfu", "Drawn", tuple(map(read_line, models)))


def random_gang(rng, settings=None):
    return wild_gang(rng.getrandbits(63), resolve(GAME.settings(), settings))
