"""Quivering Palm: a powerful attack for 1 Chi. A margin of 3, or 1 on an Extra, leaves vibrations.

In the victim's turn they give him a Wound. If it kills him, the Extras of his gang who see it test
morale. They end if the attacker dies, and do nothing to Animals, the Undead or the Artificial.
Rulings: the margin may buy its usual effects as well. The Wound comes as the victim's turn begins.
It needs no announcing, and works in a Reaction. See also `palm_wounds_once`.
"""

from sim.engine.bitsets import count, holds, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.chi import chi_of, chi_price
from sim.games.kungfu.board.choices import agrees
from sim.games.kungfu.board.conditions import wound
from sim.games.kungfu.board.journal import note, used
from sim.games.kungfu.board.odds import chance, harm, must_live, wound_worth
from sim.games.kungfu.board.sight import visible_from
from sim.games.kungfu.board.status import acting_models, among, friends, is_protagonist, not_alive
from sim.games.kungfu.board.wishes import Budget, Power, Wish
from sim.games.kungfu.log_terms import Note
from sim.games.kungfu.state import Attack, Battle, Model, Order
from sim.games.kungfu.terms import Blow, Fate, Trait


@rule
def _immune(battle: Battle) -> int:
    return not_alive(battle) | battle.holders[Trait.ANIMAL]


@rule
def _may_use(battle: Battle, model: Model, order: Order) -> bool:
    return holds(model.touching, order.target)


@rule
def _use(battle: Battle, model: Model, order: Order) -> None:
    bonus = battle.rules.trait_amount[Trait.QUIVERING_PALM]
    queue(battle, Attack(Blow.STRIKE, model.id, order.target, bonus, Trait.QUIVERING_PALM))


@rare_rule
def on_win(battle: Battle, winner: Model, loser: Model, margin: int) -> None:
    if margin >= (3 if is_protagonist(loser) else 1) and not among(loser, _immune(battle)):
        winner.gifts.palmed |= loser.bit
        note(battle, loser, Note.VIBRATING)


@rare_rule
def on_turn_start(battle: Battle, master: Model) -> None:
    if master.fate == Fate.KILLED or master.fate == Fate.FLED:
        master.gifts.palmed = 0
    living = battle.now.in_play | battle.now.knocked_out
    for i in members(master.gifts.palmed & acting_models(battle) & living):
        victim = battle.models[i]
        if not agrees(battle, master, victim.side != master.side):
            continue
        master.gifts.palmed &= ~only_if(battle.rulings.palm_wounds_once, victim.bit)
        used(battle, master, Trait.QUIVERING_PALM)
        wound(battle, victim, master.id)
        if victim.fate == Fate.KILLED:
            note(battle, victim, Note.EXPLODES)
            battle.morale_due |= visible_from(
                battle, friends(battle, victim), victim.x, victim.y, victim.overlooks
            )


@rule
def _advice(battle: Battle, model: Model, budget: Budget, usual: float) -> Wish:
    """A second Wound on a Protagonist with no Chi, or an Extra who will burst among friends."""
    best = Wish()
    for i in members(model.touching & ~(_immune(battle) | model.gifts.palmed | must_live(battle))):
        target = battle.models[i]
        lead = model.c + 1 - target.c
        if is_protagonist(target):
            gain = harm(battle, model, target, lead, 0)
            gain += (
                0.0
                if chi_of(battle, target)
                else chance(lead, 3) * wound_worth(battle, model, target)
            )
        else:
            watching = visible_from(
                battle, friends(battle, target), target.x, target.y, target.overlooks
            )
            gain = chance(lead, 1) * target.points * (1 + 0.25 * count(watching))
        gain -= 2 * usual + chi_price(battle, model) + harm(battle, model, model, -lead, 1)
        if gain > best.gain:
            best = Wish(gain, i)
    return best


POWER = Power(
    Trait.QUIVERING_PALM, _may_use, _use, _advice, actions=2, chi=True, attack=True, targeted=True
)
