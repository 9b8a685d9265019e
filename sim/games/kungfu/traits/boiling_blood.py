"""Boiling Blood: a Q test raises C, until the turn ends, by as much as it was passed by.

When his actions are over he is Stunned, unless a die beats that bonus.
Ruling: once a turn. A Hail of Fire gains no shots.
"""

from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.journal import log
from sim.games.kungfu.board.rolls import die, own_die, quality
from sim.games.kungfu.board.status import among, is_protagonist
from sim.games.kungfu.board.wishes import Budget, Power, Wish
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.state import Attack, Battle, Model, Order
from sim.games.kungfu.terms import Blow, Purpose, Trait


@rule
def _may_use(battle: Battle, model: Model, order: Order) -> bool:
    return not among(model, battle.now.has_raged)


@rule
def _use(battle: Battle, model: Model, order: Order) -> None:
    battle.now.has_raged |= model.bit
    face = own_die(battle, model, Purpose.TEST, 5)
    model.gifts.rage = battle.act.rage = max(0, face - quality(model))
    log(battle, Event.TEST, model.id, min(model.gifts.rage, 1), Trait.BOILING_BLOOD, face)


@rare_rule
def after_actions(battle: Battle, model: Model) -> None:
    face = die(battle, model, Purpose.TEST)
    log(battle, Event.TEST, model.id, 1 if face > battle.act.rage else 0, Trait.BOILING_BLOOD, face)
    if face <= battle.act.rage:
        queue(battle, Attack(Blow.STUN, model.id, model.id))


@rule
def _advice(battle: Battle, model: Model, budget: Budget, usual: float) -> Wish:
    """Before a blow that is in doubt. One who is already Stunned has little more to lose."""
    if not model.touching or not budget.may_attack or budget.foresee or budget.actions == 0:
        return Wish()
    in_doubt = not is_protagonist(model) or model.touching & battle.now.protagonists != 0
    return Wish(1.0 if in_doubt or among(model, battle.now.stunned) else 0.0)


POWER = Power(Trait.BOILING_BLOOD, _may_use, _use, _advice)
