"""The Medic. Rulings: he goes to the closest casualty whom he has seen, on the ground. He stays
with one whom he has brought back from death, and gives up on one who fails, whom friends may still
revive. Those whom he revives need a turn to get up, as usual.
"""

from sim.engine.bitsets import members, only_if
from sim.engine.jit import rare_rule
from sim.games.kungfu.board.conditions import bring_round, fall
from sim.games.kungfu.board.journal import count_use
from sim.games.kungfu.board.rolls import q_test
from sim.games.kungfu.board.sight import visible_from
from sim.games.kungfu.board.status import CONTACT_CM, closest_to, enemies, near, not_alive
from sim.games.kungfu.scenario_terms import VIP, Vip
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import NOBODY, Fate, Trait

_MEDIC = VIP + Vip.MEDIC


@rare_rule
def patient(battle: Battle, medic: Model) -> int:
    now, state, holders = battle.now, battle.scene.guest, battle.holders
    refused = not_alive(battle) | holders[Trait.ANIMAL] | holders[Trait.HUGE] | now.aloft
    everyone = battle.sides[0].everyone | battle.sides[1].everyone
    waiting = 0
    for i in members(everyone & ~(now.in_play | refused | state.treated | battle.scene.gone)):
        body = battle.models[i]
        if body.fate == Fate.KNOCKED_OUT or body.fate == Fate.KILLED:
            state.noticed |= visible_from(battle, body.bit, medic.x, medic.y, 0)
            guarded = near(battle, body, enemies(battle, body), CONTACT_CM) != 0
            waiting |= only_if(not guarded, body.bit & state.noticed)
    return closest_to(battle, medic, waiting)


@rare_rule
def treat(battle: Battle, body: Model) -> None:
    successes = q_test(battle, body, _MEDIC, 3, 0)
    if body.fate == Fate.KNOCKED_OUT and successes >= 2 and bring_round(battle, body):
        battle.now.groggy |= body.bit
    elif body.fate == Fate.KILLED and successes == 3:
        body.c = max(body.c, -1)
        fall(battle, body, Fate.KNOCKED_OUT, NOBODY)
    else:
        battle.scene.guest.treated |= body.bit
        return
    count_use(battle, body, _MEDIC)
