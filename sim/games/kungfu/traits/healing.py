"""Healing: a whole activation removes one Wound or condition, or revives the Knocked Out.

Rulings: the healer must be unengaged, and the patient is himself or a friend who touches him. The
revived are Knocked Down, but need only an action to stand. Healing a Wound also ends Poison.
"""

from enum import auto

from sim.engine.bitsets import holds, lowest, only_if
from sim.engine.codes import Codes
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.conditions import bring_round, wound_share
from sim.games.kungfu.board.journal import count_use, note
from sim.games.kungfu.board.status import (
    CONTACT_CM,
    among,
    enemies,
    helpless,
    in_play,
    near,
    side_of,
)
from sim.games.kungfu.log_terms import Note
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import Action, Stick, Trait


class Cure(Codes):
    """Most urgent first."""

    REVIVAL = auto()
    WOUND = auto()
    STUNNED = auto()
    BLINDED = auto()
    LIMPING = auto()
    KNOCKED_DOWN = auto()


@rule
def patients(battle: Battle, healer: Model) -> int:
    if healer.touching or among(healer, helpless(battle)):
        return 0
    own = side_of(battle, healer).everyone & (battle.now.in_play | battle.now.knocked_out)
    return healer.bit | near(battle, healer, own & ~battle.now.swords, CONTACT_CM)


@rule
def cures_for(battle: Battle, patient: Model) -> int:
    now = battle.now
    if not in_play(battle, patient):
        return 1 << Cure.REVIVAL
    return (
        only_if(patient.c < patient.full_c or among(patient, now.staggering), 1 << Cure.WOUND)
        | only_if(among(patient, now.stunned), 1 << Cure.STUNNED)
        | only_if(among(patient, now.blinded), 1 << Cure.BLINDED)
        | only_if(patient.limps > 0, 1 << Cure.LIMPING)
        | only_if(among(patient, now.knocked_down) and patient.limps < 2, 1 << Cure.KNOCKED_DOWN)
    )


@rare_rule
def may_heal(battle: Battle, healer: Model, order: Order) -> bool:
    if min(order.target, order.means) < 0 or not holds(patients(battle, healer), order.target):
        return False
    return holds(cures_for(battle, battle.models[order.target]), order.means)


@rare_rule
def heal(battle: Battle, healer: Model, patient: Model, cure: int) -> None:
    now = battle.now
    count_use(battle, healer, Trait.HEALING)
    note(battle, patient, Note.HEALED)
    if cure == Cure.REVIVAL:
        bring_round(battle, patient)
    elif cure == Cure.WOUND:
        now.staggering &= ~patient.bit
        if patient.c < patient.full_c:
            patient.c += 1
            patient.unhurt += wound_share(patient)
    elif cure == Cure.STUNNED:
        now.stunned &= ~patient.bit
    elif cure == Cure.BLINDED:
        now.blinded &= ~patient.bit
    elif cure == Cure.LIMPING:
        patient.limps = 0
    else:
        now.knocked_down &= ~patient.bit
        now.groggy &= ~patient.bit


@rare_rule
def advice(battle: Battle, healer: Model) -> Order:
    """Himself when he is hurt and nobody is on top of him; the fallen when there is a lull."""
    pressed = near(battle, healer, enemies(battle, healer), battle.rules.sticks[Stick.SHORT]) != 0
    cures = cures_for(battle, healer) & ~(1 << Cure.KNOCKED_DOWN)
    if cures and patients(battle, healer) and (healer.c <= 2 or not pressed):
        return Order(Action.HEAL, healer.id, lowest(cures))
    fallen = lowest(patients(battle, healer) & battle.now.knocked_out)
    if fallen >= 0 and not pressed:
        return Order(Action.HEAL, fallen, Cure.REVIVAL)
    return Order(Action.DONE)
