"""Falling down, being wounded and leaving the fight ("Conditions Caused by Combat Effects")."""

from sim.engine.jit import rule
from sim.games.kungfu.board.journal import log
from sim.games.kungfu.board.placing import let_go, set_touching
from sim.games.kungfu.board.status import among, in_play, is_protagonist
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import FIREARMS, NOBODY, Event, Fate, Tally


@rule
def knock_down(battle: Battle, model: Model) -> None:
    if in_play(battle, model) and not among(model, battle.now.knocked_down):
        battle.now.knocked_down |= model.bit
        battle.now.in_stance &= ~model.bit
        let_go(battle, model)
        log(battle, Event.KNOCKED_DOWN, model.id, NOBODY, 0, 0)


@rule
def stagger(battle: Battle, model: Model) -> None:
    if not among(model, battle.now.staggering):
        battle.now.staggering |= model.bit
        log(battle, Event.STAGGERING, model.id, NOBODY, 0, 0)


@rule
def wound(battle: Battle, model: Model, by: int) -> None:
    if not is_protagonist(model):
        fall(battle, model, Fate.KILLED, by)
        return
    model.c -= 1
    log(battle, Event.WOUNDED, model.id, by, 0, model.c)
    _count_damage(battle, model, by, min(model.unhurt, wound_share(model)))
    if model.c < 0:
        fall(battle, model, Fate.KNOCKED_OUT if model.c == -1 else Fate.KILLED, by)
    elif model.c == 0:
        stagger(battle, model)


@rule
def wound_share(model: Model) -> int:
    """A Wound's part of a Protagonist's points, in hundredths: C + 1 of them knock him out."""
    return model.points * 100 // (model.full_c + 1)


@rule
def fall(battle: Battle, model: Model, fate: int, by: int) -> None:
    """Take the model out of the fight. `by` is who gets the credit, or NOBODY."""
    if fate == model.fate:
        return
    if in_play(battle, model):
        set_touching(battle, model, 0)
        battle.now.in_play &= ~model.bit
        battle.now.in_stance &= ~model.bit
        battle.morale_due |= model.bit & battle.now.protagonists
        _count_damage(battle, model, by, model.unhurt)
    model.fate = fate
    battle.now.knocked_out &= ~model.bit
    if fate == Fate.KNOCKED_OUT:
        battle.now.knocked_out |= model.bit
    if by != NOBODY:
        battle.models[by].humbled_by &= ~model.bit
    log(battle, Event.FALL, model.id, by, fate, 0)


@rule
def _count_damage(battle: Battle, model: Model, by: int, damage: int) -> None:
    model.unhurt -= damage
    model.tally[Tally.DAMAGE_TAKEN] += damage
    if by != NOBODY and battle.models[by].side != model.side:
        battle.models[by].tally[Tally.DAMAGE_DONE] += damage


@rule
def set_weapons(battle: Battle, model: Model, weapons: int) -> None:
    model.weapons = weapons
    model.jammed &= weapons
    model.faulty &= weapons
    battle.now.gunmen = battle.now.gunmen & ~model.bit | (model.bit if weapons & FIREARMS else 0)
