"""Handcuffs: a Grappled, Knocked Down or Stunned result in hand-to-hand also cuffs the loser.

The cuffed cannot shoot, and every blow at them is a Free Hack with a bonus. Only a Protagonist can
break his own cuffs, and a 1 ends his attempts; a friend may try for anyone.
Rulings: cuffing costs no action. The cuffed may move but not attack. See also `cuffs_need_a_win`.
"""

from sim.engine.bitsets import bits, holds
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.choices import agrees
from sim.games.kungfu.board.journal import used
from sim.games.kungfu.board.placing import let_go
from sim.games.kungfu.board.status import among, in_play
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Effect, Trait

_OPENINGS = bits(Effect.GRAPPLE, Effect.KNOCK_DOWN, Effect.STUN)


@rule
def could_cuff(battle: Battle, loser: Model, tied: bool) -> bool:
    if tied and battle.rulings.cuffs_need_a_win:
        return False
    return in_play(battle, loser) and not among(loser, battle.now.handcuffed)


@rare_rule
def after_effect(battle: Battle, winner: Model, loser: Model, effect: int, tied: bool) -> None:
    if not (holds(_OPENINGS, effect) and could_cuff(battle, loser, tied)):
        return
    if agrees(battle, winner, winner.side != loser.side):
        battle.now.handcuffed |= loser.bit
        let_go(battle, loser)
        used(battle, winner, Trait.HANDCUFFS)
