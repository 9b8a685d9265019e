"""Falling down, being wounded and leaving the fight ("Conditions Caused by Combat Effects")."""

from sim.engine.bitsets import members, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.journal import log, log_place
from sim.games.kungfu.board.placing import let_go, place, set_touching, spot_near
from sim.games.kungfu.board.status import among, in_play, is_protagonist
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import FIREARMS, MAX_GANGS, NOBODY, Fate, Tally


@rule
def knock_down(battle: Battle, model: Model) -> None:
    if among(model, battle.now.in_play & ~battle.now.knocked_down & ~battle.now.swords):
        battle.now.knocked_down |= model.bit
        battle.now.in_stance &= ~model.bit
        _lose_poise(battle, model)
        let_go(battle, model)
        log(battle, Event.KNOCKED_DOWN, model.id, NOBODY, 0, 0)


@rule
def stagger(battle: Battle, model: Model) -> None:
    if not among(model, battle.now.staggering):
        battle.now.staggering |= model.bit
        _lose_poise(battle, model)
        log(battle, Event.STAGGERING, model.id, NOBODY, 0, 0)


@rule
def _lose_poise(battle: Battle, model: Model) -> None:
    battle.now.grounded |= model.bit
    model.gifts.imbalance = 0


@rule
def wound(battle: Battle, model: Model, by: int) -> None:
    if among(model, battle.now.swords):
        return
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
    was_out = not in_play(battle, model)
    if not was_out:
        set_touching(battle, model, 0)
        battle.now.in_play &= ~model.bit
        battle.now.in_stance &= ~model.bit
        battle.fallen |= model.bit
        _lose_poise(battle, model)
        if is_protagonist(model):
            battle.morale_due |= battle.players[model.gang].roster
        _count_damage(battle, model, by, model.unhurt)
    model.fate, model.felled_by = fate, model.felled_by if by == NOBODY and was_out else by
    battle.scene.new_dead |= only_if(battle.scene.on and fate == Fate.KILLED, model.bit)
    battle.now.knocked_out &= ~model.bit
    if fate == Fate.KNOCKED_OUT:
        battle.now.knocked_out |= model.bit
    if by != NOBODY:
        battle.models[by].humbled_by &= ~model.bit
        battle.now.alluring &= ~(1 << by)
    log(battle, Event.FALL, model.id, by, fate, 0)


@rule
def _count_damage(battle: Battle, model: Model, by: int, damage: int) -> None:
    model.unhurt -= damage
    model.tally[Tally.DAMAGE_TAKEN] += damage
    if by != NOBODY and _are_rivals(battle.models[by], model):
        battle.models[battle.models[by].owner].tally[Tally.DAMAGE_DONE] += damage


@rule
def _are_rivals(one: Model, other: Model) -> bool:
    """Whether they were bought for the two sides, as no stranger was."""
    return one.gang // MAX_GANGS + other.gang // MAX_GANGS == 1


@rule
def set_weapons(battle: Battle, model: Model, weapons: int) -> None:
    model.weapons = weapons
    model.jammed &= weapons
    model.faulty &= weapons
    armed = weapons & FIREARMS & ~model.barred != 0
    battle.now.gunmen = battle.now.gunmen & ~model.bit | only_if(armed, model.bit)


@rare_rule
def limp(battle: Battle, model: Model) -> None:
    model.limps = min(model.limps + 1, 2)
    if model.limps == 2:
        knock_down(battle, model)


@rare_rule
def transfix(battle: Battle, model: Model) -> None:
    battle.now.transfixed |= model.bit
    let_go(battle, model)


@rare_rule
def set_free(battle: Battle, model: Model) -> None:
    """End whatever keeps the model helpless, short of handcuffs."""
    now = battle.now
    now.transfixed &= ~model.bit
    now.hanging &= ~model.bit
    now.entangled &= ~model.bit
    now.slumped &= ~model.bit
    battle.scene.choking &= ~model.bit
    for i in members(now.in_play | now.knocked_out):
        battle.models[i].gifts.spellbound &= ~model.bit


@rare_rule
def bring_round(battle: Battle, model: Model) -> bool:
    """Return a Knocked Out model to play, Knocked Down, if there is room where it lies."""
    found, x, y = spot_near(battle, model, model.x, model.y, model.roof)
    if not found:
        return False
    model.fate, model.c = Fate.FIGHTING, max(model.c, 0)
    now = battle.now
    if not among(model, now.swords):  # which cost no points, and so count as no damage
        model.unhurt = model.points * 100 - wound_share(model) * (model.full_c - model.c)
    now.knocked_out &= ~model.bit
    now.in_play |= model.bit
    now.knocked_down |= model.bit & ~now.swords
    now.waiting &= ~model.bit
    set_free(battle, model)
    place(battle, model, x, y)
    log_place(battle, Event.REVIVED, model, x, y)
    if is_protagonist(model) and model.c == 0:
        stagger(battle, model)
    return True
