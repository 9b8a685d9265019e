"""What every Taoist sorcerer can do for 1 Chi and an action ("Sorcery").

Dazzle is a ranged attack that can only Knock Down, push back, Distract or Blind. Cast into
hand-to-hand, it also attacks everyone who touches the target.

Animating scenery reaches three Long sticks. The order's target is an enemy for a Prop within Short
of him to attack. With no target it works on the Prop or obstacle closest to (x, y): a Break Roll,
or with `bend`, a push of up to Short towards (then_x, then_y).

Rulings: the limits on spells bind the traits that cost Chi, but not Entangle, Exorcise, Healing,
Levitation, Magic Gong or Shape-shift. Teleportation and Arrow Sanctuary work in hand-to-hand.
Blinding costs 2 points. An animated Prop attacks as the book's door does, but is not broken.
"""

from sim.engine.bitsets import bits, count, holds, lowest, members
from sim.engine.jit import rule
from sim.engine.scenery import closest, in_reach
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.breaking import breakable, shift_prop, try_to_break
from sim.games.kungfu.board.chi import chi_price
from sim.games.kungfu.board.odds import chance, must_live, worth
from sim.games.kungfu.board.sight import has_line_of_sight, in_cover_from, seen_enemies
from sim.games.kungfu.board.status import among, enemies, has, is_protagonist, out_of_bounds
from sim.games.kungfu.board.wishes import Budget, Power, Wish
from sim.games.kungfu.state import Attack, Battle, Model, Order
from sim.games.kungfu.terms import (
    NO_RULE,
    RECOILS,
    Blow,
    Effect,
    Rule,
    Stick,
    Terrain,
    Trait,
    Weapon,
)

DAZZLING = RECOILS | bits(Effect.KNOCK_DOWN, Effect.DISTRACT, Effect.BLIND)


@rule
def _may_dazzle(battle: Battle, model: Model, order: Order) -> bool:
    target = battle.models[order.target]
    return not among(target, battle.now.in_sanctuary) and has_line_of_sight(battle, model, target)


@rule
def _dazzle(battle: Battle, model: Model, order: Order) -> None:
    for i in members(battle.models[order.target].touching):
        queue(battle, Attack(Blow.STRAY_SHOT, model.id, i, 0, NO_RULE, Weapon.SPELL))
    queue(
        battle,
        Attack(Blow.SHOT, model.id, order.target, order.effort, Rule.AIMED_SHOT, Weapon.SPELL),
    )


@rule
def _dazzling_advice(battle: Battle, model: Model, budget: Budget, usual: float) -> Wish:
    """It fells nobody, so it is for the enemy's Protagonist, with every action behind it."""
    targets = (
        battle.now.protagonists & enemies(battle, model) & ~battle.now.engaged & ~battle.now.blinded
    )
    i = lowest(targets & seen_enemies(battle, model))
    if i < 0 or budget.actions <= budget.haste:
        return Wish()
    target = battle.models[i]
    effort = min(budget.actions - budget.haste - 1, 5 if is_protagonist(model) else 1)
    lead = model.c + effort - target.c - 2 * count(in_cover_from(battle, model, target.bit))
    lead -= 2 if has(battle, target, Trait.SUPERNATURAL) else 0
    gain = chance(lead, 1 if among(target, battle.now.staggering) else 2) * worth(
        battle, model, target
    )
    gain *= 0.5 if among(target, battle.now.staggering) else 0.08
    return Wish(gain - usual * budget.actions - chi_price(battle, model), i, effort=effort)


@rule
def _in_reach(battle: Battle, model: Model, kinds: int) -> int:
    reach = 3 * battle.rules.sticks[Stick.LONG] + battle.rules.base_cm * 0.5
    return in_reach(battle.scenery, kinds, model.x, model.y, reach)


@rule
def _piece_for(battle: Battle, model: Model, order: Order) -> int:
    kinds = breakable(battle) & (battle.terrain[Terrain.PROP] if order.bend else -1)
    return closest(battle.scenery, _in_reach(battle, model, kinds), order.x, order.y)


@rule
def _by_a_prop(battle: Battle, model: Model, target: Model) -> bool:
    props = _in_reach(battle, model, battle.terrain[Terrain.PROP])
    reach = battle.rules.sticks[Stick.SHORT] + battle.rules.base_cm * 0.5
    return target.roof == 0 and in_reach(battle.scenery, props, target.x, target.y, reach) != 0


@rule
def _may_animate(battle: Battle, model: Model, order: Order) -> bool:
    if order.target < 0:
        return _piece_for(battle, model, order) >= 0
    targets = enemies(battle, model) & ~out_of_bounds(battle, model)
    return holds(targets, order.target) and _by_a_prop(battle, model, battle.models[order.target])


@rule
def _animate(battle: Battle, model: Model, order: Order) -> None:
    if order.target >= 0:
        c = battle.rules.animated_combat
        queue(battle, Attack(Blow.PROP, model.id, order.target, c, Trait.ANIMATE_SCENERY))
    elif order.bend:
        shift_prop(battle, _piece_for(battle, model, order), order.then_x, order.then_y)
    else:
        try_to_break(battle, model, _piece_for(battle, model, order), 0)


@rule
def _animating_advice(battle: Battle, model: Model, budget: Budget, usual: float) -> Wish:
    """It needs no sight, and only Knocks Down, which finishes one who is Staggering."""
    best = Wish()
    floor = usual + chi_price(battle, model)
    for i in members(enemies(battle, model) & ~(battle.now.swords | must_live(battle))):
        target = battle.models[i]
        prize = worth(battle, model, target) * (1 if among(target, battle.now.staggering) else 0.08)
        gain = chance(battle.rules.animated_combat - target.c, 1) * prize - floor
        if gain > best.gain and _by_a_prop(battle, model, target):
            best = Wish(gain, i)
    return best


DAZZLE = Power(
    Trait.DAZZLE,
    _may_dazzle,
    _dazzle,
    _dazzling_advice,
    actions=1,
    chi=True,
    spell=True,
    unengaged=True,
    ranged=True,
    attack=True,
    targeted=True,
    aimed=True,
)
ANIMATE = Power(
    Trait.ANIMATE_SCENERY,
    _may_animate,
    _animate,
    _animating_advice,
    actions=1,
    chi=True,
    spell=True,
    unengaged=True,
)
