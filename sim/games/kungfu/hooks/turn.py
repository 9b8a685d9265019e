"""Traits in the turn sequence, in falls and in morale."""

from sim.engine.bitsets import members
from sim.engine.jit import rule
from sim.games.kungfu.board.sight import seen_enemies
from sim.games.kungfu.board.status import acting_models, among, enemies, has, in_play, ready_guns
from sim.games.kungfu.hooks import scenario as scene_hooks
from sim.games.kungfu.hooks.powers import POWERS
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import Action, Trait
from sim.games.kungfu.traits import (
    animal,
    aura_of_the_dragon,
    boiling_blood,
    crane_balance,
    fireball,
    flaws,
    flying_sword,
    healing,
    hypnosis,
    i_ching_divination,
    knacks,
    knock_out_beauty,
    own_traits,
    possession,
    quivering_palm,
    steadfast,
    stealth,
    unliving,
)
from sim.games.kungfu.twists import vips

_BOILING_BLOOD_ROW = [power.trait for power in POWERS].index(Trait.BOILING_BLOOD)


@rule
def on_match_start(battle: Battle) -> None:
    """Once everyone is deployed."""
    for i in members(battle.holders[Trait.I_CHING_DIVINATION]):
        i_ching_divination.cast(battle, battle.models[i])
    for i in members(battle.holders[Trait.KNOCK_OUT_BEAUTY]):
        knock_out_beauty.enter(battle, battle.models[i])


@rule
def on_turn_start(battle: Battle) -> None:
    now = battle.now
    for i in members(now.has_raged):
        battle.models[i].gifts.rage = 0
    now.has_bent_move = now.has_low_kicked = now.has_used_chi_power = now.has_sacrificed = 0
    now.has_raged = now.has_shifted = now.rooted = now.tigers = now.ironclad = 0
    for i in members(battle.holders[Trait.POSSESSION]):
        battle.models[i].gifts.tried = 0
    for i in members(now.slumped):
        possession.offer_to_leave(battle, battle.models[i], False)
    for i in members(battle.holders[Trait.DASHING] & now.in_play):
        battle.models[i].met = battle.models[i].touching
    for i in members(battle.holders[Trait.AURA_OF_THE_DRAGON]):
        aura_of_the_dragon.on_turn_start(battle, battle.models[i])
    for i in members(battle.holders[Trait.QUIVERING_PALM]):
        quivering_palm.on_turn_start(battle, battle.models[i])
    if battle.scene.on:
        scene_hooks.on_turn_start(battle)


@rule
def on_turn_end(battle: Battle) -> None:
    burn(battle, acting_models(battle))
    if battle.scene.on:
        scene_hooks.on_turn_end(battle)


@rule
def burn(battle: Battle, models: int) -> None:
    for i in members(battle.now.burning & battle.now.in_play & models & ~battle.scene.ablaze):
        fireball.at_turn_end(battle, battle.models[i])


@rule
def on_activation(battle: Battle, model: Model) -> None:
    if battle.holders[Trait.STEALTH] & enemies(battle, model) and ready_guns(model):
        stealth.on_enemy_activation(battle, model, seen_enemies(battle, model))
    if among(model, battle.now.charmed):
        knock_out_beauty.on_enemy_activation(battle, model)
    if among(model, battle.now.customised):
        own_traits.on_activation(battle, model)


@rule
def before_actions(battle: Battle, model: Model, actions: int, reacting: bool) -> int:
    """The actions that are left to spend."""
    if has(battle, model, Trait.CRANE_BALANCE):
        crane_balance.offer(battle, model)
    if battle.scene.on:
        actions = scene_hooks.before_actions(battle, model, actions)
    if among(model, battle.now.greedy) and not reacting:
        return actions - flaws.greed_toll(battle, model, actions)
    return actions


@rule
def after_actions(battle: Battle, model: Model) -> None:
    if battle.act.rage and in_play(battle, model):
        boiling_blood.after_actions(battle, model)


@rule
def keep_the_scene(battle: Battle) -> None:
    scene_hooks.upkeep(battle)
    if vips.may_grieve(battle):
        vips.check_grief(battle, _BOILING_BLOOD_ROW)


@rule
def too_slow_to_react(battle: Battle) -> int:
    return battle.holders[Trait.SLOW]


@rule
def may_heal(battle: Battle, model: Model, order: Order) -> bool:
    return has(battle, model, Trait.HEALING) and healing.may_heal(battle, model, order)


@rule
def heal(battle: Battle, model: Model, order: Order) -> None:
    healing.heal(battle, model, battle.models[order.target], order.means)


@rule
def is_fearless(battle: Battle, model: Model) -> bool:
    stranger = among(model, battle.scene.strangers)
    return stranger or knacks.waives(battle, model, Trait.ARTIFICIAL, True)


@rule
def morale_bonus(battle: Battle, model: Model) -> int:
    return steadfast.morale_bonus(battle, model)


@rule
def on_fall(battle: Battle, model: Model) -> None:
    if has(battle, model, Trait.UNDEAD):
        unliving.on_fall(battle, model)
    if model.gifts.spellbound:
        hypnosis.on_fall(battle, model)
    if battle.now.slumped:
        possession.on_fall(battle, model)
    if battle.now.swords:
        flying_sword.on_fall(battle, model)
    if battle.holders[Trait.ANIMAL] & battle.now.in_play:
        animal.after_losses(battle, model.gang)
    if battle.scene.on:
        scene_hooks.on_fall(battle, model)


# Advice for the AI.


@rule
def instead_of_rolling(battle: Battle, model: Model) -> Order:
    """A trait's free action, or DONE."""
    return (
        healing.advice(battle, model) if has(battle, model, Trait.HEALING) else Order(Action.DONE)
    )
