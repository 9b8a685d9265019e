"""Low Kick: once a turn, moving next to a Knocked Down enemy brings a Free Hack at him."""

from sim.engine.bitsets import lowest
from sim.engine.jit import rare_rule
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.choices import pick
from sim.games.kungfu.board.journal import used
from sim.games.kungfu.board.status import among
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import Blow, Trait


@rare_rule
def is_open(battle: Battle, model: Model, targets: int) -> bool:
    return targets & battle.now.knocked_down != 0 and not among(model, battle.now.has_low_kicked)


@rare_rule
def on_contact(battle: Battle, model: Model, reached: int) -> None:
    if is_open(battle, model, reached):
        fallen = reached & battle.now.knocked_down
        battle.now.has_low_kicked |= model.bit
        used(battle, model, Trait.LOW_KICK)
        queue(battle, Attack(Blow.FREE_HACK, model.id, pick(battle, model, fallen, lowest(fallen))))
