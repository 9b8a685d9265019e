"""Staging for stunts: one building, 12 cm square, whose east wall runs along x = 0.

Heights follow the order of laying out, so a taller building comes after sheds in a far corner.
"""

from sim.games.kungfu.terms import Action, Stick, Terrain
from tests.kungfu.stage import Table, move, onlooker, piece

LOW, MIDDLING, HIGH = Stick
AT_WALL = 1.27  # the x of a base on the ground that touches the east wall
AT_EDGE = -1.76  # the x of a base on the roof that can go no further east
STAIR_FOOT = {LOW: (-6, -7.3), MIDDLING: (-6, 7.3), HIGH: (-6, -7.3)}
STAIR_HEAD = {LOW: (-6, -4.2), MIDDLING: (-6, 4.2), HIGH: (-6, -4.2)}
SWING_LINE = {LOW: (-1.8, 4.2), MIDDLING: (-1.8, -4.2), HIGH: (-1.8, 4.2)}


def building(x, y=(-6, 6)):
    return piece(Terrain.BUILDING, x, y)


def house(height):
    sheds = [building((-40 + 8 * i, -36 + 8 * i), (-40, -36)) for i in range(height)]
    return [*sheds, building((-12, 0))]


def stand(figure, x, y=0):
    figure.start = (x, y)
    return figure


def by_house(height, figure, friends=(), foes=(), terrain=(), **table):
    """Stage the figures around the building. One whose place is inside it stands on the roof."""
    Table([figure, *friends], [*foes, onlooker()], terrain=[*house(height), *terrain], **table)
    return figure


def climb(x, y=0):
    return move(x, y, action=Action.CLIMB)


def jump_down(x, y=0):
    return move(x, y, action=Action.JUMP_DOWN)


def slide(x, y=0):
    return move(x, y, action=Action.SLIDE)


def swing(x, y=0, carrying=-1):
    return move(x, y, action=Action.SWING)._replace(target=int(carrying))
