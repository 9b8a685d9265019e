"""Possession: his spirit flies up to Medium and attacks; a win, then a Q contest, takes the body.

The host changes sides until it falls, is exorcised or is let go. Meanwhile his own body lies
helpless, and a sorcerer or a Signature Weapon can destroy it outright. If he loses the attack he
may never try that enemy again.
Rulings: it takes two actions, needs no sight, and harms nobody. A tie in the roll or in the contest
fails. He may come back as any turn begins, and when his body is attacked.
A host acts from its new side's next turn, and a gang whose last model is taken is wiped out.
V.I.P.s cannot be possessed, and nor can the captive, the duellists or the object of a Revenge.
"""

from sim.engine.bitsets import holds, lowest, members
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.choices import agrees
from sim.games.kungfu.board.conditions import set_free, transfix
from sim.games.kungfu.board.journal import note
from sim.games.kungfu.board.odds import chance, worth
from sim.games.kungfu.board.rolls import q_contest, quality
from sim.games.kungfu.board.status import enemies, has, is_protagonist, near, not_alive, wields
from sim.games.kungfu.board.strangers import change_sides
from sim.games.kungfu.board.wishes import Budget, Power, Wish
from sim.games.kungfu.log_terms import Note
from sim.games.kungfu.scenario_terms import Goal
from sim.games.kungfu.state import Attack, Battle, Model, Order
from sim.games.kungfu.terms import Blow, Stick, Trait, Weapon


@rule
def hosts(battle: Battle) -> int:
    taken = 0
    for i in members(battle.now.slumped):
        taken |= battle.models[i].gifts.host
    return taken


@rule
def _open_to(battle: Battle, model: Model) -> int:
    immune = not_alive(battle) | battle.holders[Trait.POSSESSION] | model.gifts.rebuffs
    mortals = enemies(battle, model) & ~immune & ~hosts(battle) & ~battle.now.warding
    for i in members(battle.now.warding & battle.now.in_play & ~model.bit):
        mortals &= ~near(battle, battle.models[i], mortals, battle.rules.sticks[Stick.MEDIUM])
    aims = battle.scene.aims
    vital = aims.mark | aims.challenger | aims.prizes[Goal.PLOT].person
    mortals &= ~(model.gifts.tried | battle.scene.strangers | vital)
    return near(battle, model, mortals, battle.rules.sticks[Stick.MEDIUM] + battle.rules.base_cm)


@rule
def _may_use(battle: Battle, model: Model, order: Order) -> bool:
    return holds(_open_to(battle, model), order.target)


@rule
def _use(battle: Battle, model: Model, order: Order) -> None:
    queue(battle, Attack(Blow.SPIRIT_STRIKE, model.id, order.target, 0, Trait.POSSESSION))


@rare_rule
def after_roll(battle: Battle, spirit: Model, target: Model, margin: int) -> None:
    spirit.gifts.tried |= target.bit
    if margin < 0:
        spirit.gifts.rebuffs |= target.bit
    elif margin > 0 and q_contest(battle, spirit, target, Trait.POSSESSION) > 0:
        spirit.gifts.host = target.bit
        transfix(battle, spirit)
        battle.now.slumped |= spirit.bit
        battle.now.waiting &= ~spirit.bit
        change_sides(battle, target, spirit.player)
        note(battle, target, Note.POSSESSED)


@rare_rule
def come_back(battle: Battle, spirit: Model) -> None:
    host = battle.models[lowest(spirit.gifts.host)]
    spirit.gifts.host = 0
    set_free(battle, spirit)
    change_sides(battle, host, host.former)
    note(battle, host, Note.RELEASED)


@rare_rule
def cast_out(battle: Battle, host: Model) -> None:
    for i in members(battle.now.slumped):
        if battle.models[i].gifts.host == host.bit:
            come_back(battle, battle.models[i])


@rare_rule
def on_fall(battle: Battle, model: Model) -> None:
    if model.gifts.host:
        come_back(battle, model)
    cast_out(battle, model)


@rare_rule
def offer_to_leave(battle: Battle, spirit: Model, attacked: bool) -> None:
    host = battle.models[lowest(spirit.gifts.host)]
    # Advice: a Protagonist is worth holding while the body can stand it; anyone else is not.
    slayers = battle.holders[Trait.SORCERER] | battle.holders[Trait.SIGNATURE_WEAPON]
    doomed = (
        near(battle, spirit, enemies(battle, spirit) & slayers, battle.rules.sticks[Stick.LONG])
        != 0
    )
    failing = spirit.c <= 2 and (attacked or spirit.touching != 0)
    if agrees(battle, spirit, doomed or failing or not is_protagonist(host)):
        come_back(battle, spirit)


@rule
def bodies_to_destroy(battle: Battle, model: Model) -> int:
    blade = has(battle, model, Trait.SIGNATURE_WEAPON) and wields(model, Weapon.SIGNATURE_WEAPON)
    return model.touching & battle.now.slumped if blade or has(battle, model, Trait.SORCERER) else 0


@rule
def _advice(battle: Battle, model: Model, budget: Budget, usual: float) -> Wish:
    """For the enemy's Protagonist. An Extra is a poor exchange for his own turns."""
    i = lowest(_open_to(battle, model) & battle.now.protagonists)
    if i < 0:
        return Wish()
    target = battle.models[i]
    contest = 0.27 + 0.2 * (quality(target) - quality(model))
    return Wish(
        chance(model.c - target.c, 1) * contest * worth(battle, model, target) - 2 * usual, i
    )


POWER = Power(Trait.POSSESSION, _may_use, _use, _advice, actions=2, attack=True, targeted=True)
