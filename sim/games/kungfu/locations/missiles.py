"""Everything that a location offers to throw: an improvised ranged attack, for one action.

Rulings: Soft Missiles, bamboo, gravel and litter never run out. Ice that slips from the hand costs
the action. A brazier, a bin or a car is gone once thrown, and lifting a car takes an action too.
Machinery is bolted down.
"""

import numpy as np

from sim.engine.bitsets import bits, lowest, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.breaking import break_roll, remove_piece
from sim.games.kungfu.board.conditions import knock_down
from sim.games.kungfu.board.journal import count_use
from sim.games.kungfu.board.rolls import q_test
from sim.games.kungfu.board.status import among
from sim.games.kungfu.board.surroundings import at_hand, use_one
from sim.games.kungfu.board.wishes import ILLEGAL
from sim.games.kungfu.locations import buildings, vehicles
from sim.games.kungfu.scenario_terms import FEATURE, THROWS, Deed, Feature
from sim.games.kungfu.state import Attack, Battle, Model, Order
from sim.games.kungfu.terms import RECOILS, Blow, Effect, Rule, Stick, Weapon

DEEDS = THROWS
_SOFT_EFFECTS = RECOILS | bits(Effect.HUMBLE, Effect.DISTRACT, Effect.KNOCK_DOWN, Effect.STUN)
_GRAVEL_EFFECTS = bits(Effect.DISTRACT, Effect.BLIND)
_SPRAWL = 4  # a kicker who loses by so much falls
_NO_PIECE = 1 << 62  # stands for a manhole cover that is in the hand

# The location trait that each comes from, its weapon, its stick of range and its bonus.
_MISSILES = {
    Deed.THROW_A_HARD_MISSILE: (Feature.HARD_MISSILES, Weapon.HARD_MISSILE, Stick.LONG, 0),
    Deed.THROW_A_SOFT_MISSILE: (Feature.SOFT_MISSILES, Weapon.SOFT_MISSILE, Stick.LONG, 0),
    Deed.THROW_A_SPEAR: (Feature.BAMBOO_GROVE, Weapon.HARD_MISSILE, Stick.LONG, 0),
    Deed.THROW_ICE: (Feature.ICE_BLOCKS, Weapon.HARD_MISSILE, Stick.LONG, 0),
    Deed.THROW_A_BRAZIER: (Feature.BRAZIER, Weapon.HARD_MISSILE, Stick.LONG, 0),
    Deed.KICK_GRAVEL: (Feature.PILE_OF_GRAVEL, Weapon.GRAVEL, Stick.SHORT, 0),
    Deed.THROW_LITTER: (Feature.LITTER, Weapon.LITTER, Stick.SHORT, 0),
    Deed.THROW_A_MANHOLE_COVER: (Feature.MANHOLE, Weapon.HARD_MISSILE, Stick.SHORT, 1),
    Deed.THROW_A_BIN: (Feature.GARBAGE_BINS, Weapon.HARD_MISSILE, Stick.MEDIUM, 1),
    Deed.THROW_A_CAR: (Feature.VEHICLES, Weapon.HARD_MISSILE, Stick.LONG, 2),
}
_SOURCE, _WEAPON, _STICK, _BONUS = np.array(
    [_MISSILES.get(deed, (0,) * 4) for deed in Deed]
).T.copy()


@rule
def sources(battle: Battle, model: Model, deed: int) -> int:
    """The pieces from which the model could make the throw."""
    if deed == Deed.THROW_A_MANHOLE_COVER:
        return only_if(among(model, battle.scene.with_cover), _NO_PIECE)
    if deed >= Deed.THROW_A_BIN and model.stature < 2:
        return 0
    pieces = at_hand(battle, model, _SOURCE[deed])
    houses = battle.scene.pieces[Feature.BUILDINGS]
    if deed == Deed.THROW_A_HARD_MISSILE and model.beside & houses:
        return pieces & ~houses | buildings.rubble_at_hand(battle, model)
    return pieces & ~vehicles.occupied(battle) if deed == Deed.THROW_A_CAR else pieces


@rule
def reach(battle: Battle, model: Model, deed: int) -> float:
    stick = model.stature if deed == Deed.THROW_A_MANHOLE_COVER else _STICK[deed]
    return battle.rules.sticks[stick]


@rule
def attack_of(battle: Battle, model: Model, order: Order) -> Attack:
    deed = order.means
    bonus = battle.rules.soft_missile if deed == Deed.THROW_A_SOFT_MISSILE else int(_BONUS[deed])
    cause = Rule.IMPROVISED_MISSILE if bonus else Rule.AIMED_SHOT
    return Attack(Blow.SHOT, model.id, order.target, bonus + order.effort, cause, _WEAPON[deed])


@rare_rule
def cost(battle: Battle, model: Model, order: Order) -> int:
    if sources(battle, model, order.means) == 0:
        return ILLEGAL
    return 2 if order.means == Deed.THROW_A_CAR else 1


@rare_rule
def do(battle: Battle, model: Model, order: Order) -> None:
    deed, piece = order.means, lowest(sources(battle, model, order.means))
    count_use(battle, model, FEATURE + _SOURCE[deed])
    if deed == Deed.THROW_ICE and not q_test(battle, model, FEATURE + Feature.ICE_BLOCKS, 1, 0):
        return
    if deed == Deed.THROW_A_CAR and not break_roll(battle, model, battle.rules.hard_object, 0)[0]:
        return
    if deed == Deed.THROW_A_MANHOLE_COVER:
        battle.scene.with_cover &= ~model.bit
    elif deed == Deed.THROW_A_BRAZIER or deed >= Deed.THROW_A_BIN:
        remove_piece(battle, piece)
    elif deed <= Deed.THROW_ICE:
        use_one(battle, _SOURCE[deed], piece)
    battle.now.revealed |= model.bit
    queue(battle, attack_of(battle, model, order))


@rule
def effects(weapon: int, usual: int, affordable: int) -> int:
    """What a hit can buy."""
    if weapon == Weapon.HARD_MISSILE:
        return usual
    if weapon == Weapon.SOFT_MISSILE:
        return affordable & _SOFT_EFFECTS
    return affordable & (_GRAVEL_EFFECTS if weapon == Weapon.GRAVEL else 1 << Effect.DISTRACT)


@rule
def on_miss(battle: Battle, attack: Attack, margin: int) -> None:
    if attack.weapon == Weapon.GRAVEL and margin >= _SPRAWL:
        knock_down(battle, battle.models[attack.by])
