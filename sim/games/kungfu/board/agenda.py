"""Attacks that are waiting to be rolled, the newest first.

Compiled rules may not recurse, so a rule that grants an attack puts it here.
"""

from sim.engine.jit import rule
from sim.games.kungfu.state import AGENDA_DEPTH, Attack, Battle


@rule
def queue(battle: Battle, attack: Attack) -> None:
    if battle.pending == AGENDA_DEPTH:  # only absurd settings make a chain of blows so long
        return
    slot = battle.agenda[battle.pending]
    slot.blow, slot.by, slot.on, slot.bonus, slot.cause, slot.weapon, slot.x, slot.y = attack
    battle.pending += 1


@rule
def take_next(battle: Battle) -> Attack:
    battle.pending -= 1
    slot = battle.agenda[battle.pending]
    return Attack(slot.blow, slot.by, slot.on, slot.bonus, slot.cause, slot.weapon, slot.x, slot.y)
