"""What must hold after every turn. The setting `audit` checks it."""

from sim.engine.jit import rare_rule
from sim.games.fight.board.status import range_between
from sim.games.fight.referee.moves import charges_left
from sim.games.fight.sheets import MAX_POOLS
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import FARTHEST


@rare_rule
def audit(bout: Bout, me: Fighter, foe: Fighter) -> None:
    if not 0 <= me.life <= me.sheet.life_bar:
        raise AssertionError("a Life Bar is out of its range")
    if not 0 <= me.spirit <= me.sheet.fighting_spirit:
        raise AssertionError("Fighting Spirit is out of its range")
    if not 0 <= me.energy <= bout.rules.most_super_energy:
        raise AssertionError("Super Energy is out of its range")
    if range_between(me, foe) > FARTHEST or (foe.x - me.x) * me.facing < 0:
        raise AssertionError("a Fighter is out of the fight, or facing away from it")
    if me.performing or (me.grip != 0 and foe.grip != 0):
        raise AssertionError("a move was left unfinished")
    for pool in range(MAX_POOLS):
        if charges_left(me, pool) < 0:
            raise AssertionError("a move was used without its charges")
