"""Crowd. Rulings: the first shot from a gun is already on the better odds for the bystanders, and
a tie is a miss. The bystander on the Gun Fu table is this same roll, and not a second one.
"""

from sim.engine.bitsets import members
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.chi import chi_of, deduct_chi
from sim.games.kungfu.board.happenings import count_event, tell
from sim.games.kungfu.board.journal import count_use
from sim.games.kungfu.board.status import is_tagged, player_of
from sim.games.kungfu.board.surroundings import set_pace
from sim.games.kungfu.board.table_dice import table_die
from sim.games.kungfu.scenario_terms import FEATURE, Feature, Happening, Tag
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import NOBODY

_CROWD = FEATURE + Feature.CROWD


@rare_rule
def gather(battle: Battle) -> None:
    battle.scene.features |= 1 << Feature.CROWD
    _set_crowded(battle, True)


@rule
def _set_crowded(battle: Battle, crowded: bool) -> None:
    battle.scene.crowded = crowded
    for i in members(battle.now.in_play | battle.now.knocked_out):
        set_pace(battle, battle.models[i])


@rare_rule
def on_gunfire(battle: Battle) -> None:
    battle.scene.gunfire = True
    if battle.scene.crowded:
        tell(battle, Happening.CROWD_DISPERSES, NOBODY, 0)
        count_event(battle, _CROWD)
        _set_crowded(battle, False)


@rare_rule
def on_miss(battle: Battle, shooter: Model) -> None:
    if table_die(battle, _CROWD) < (5 if battle.scene.crowded else 6):
        return
    count_use(battle, shooter, _CROWD)
    tell(battle, Happening.HITS_A_BYSTANDER, shooter.id, 0)
    good = False
    for i in members(player_of(battle, shooter).roster & battle.now.protagonists):
        good = good or is_tagged(battle.models[i], Tag.GOOD)
    if good and chi_of(battle, shooter):
        deduct_chi(battle, shooter, 1, _CROWD)
