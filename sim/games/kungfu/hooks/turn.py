"""Traits in the turn sequence and in morale."""

from sim.engine.bitsets import members
from sim.engine.jit import rule
from sim.games.kungfu.board.sight import seen_enemies
from sim.games.kungfu.board.status import enemies, ready_guns
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Trait
from sim.games.kungfu.traits import animal, aura_of_the_dragon, steadfast, stealth


@rule
def on_turn_start(battle: Battle) -> None:
    for i in members(battle.holders[Trait.DASHING] & battle.now.in_play):
        battle.models[i].met = battle.models[i].touching
    for i in members(battle.holders[Trait.AURA_OF_THE_DRAGON]):
        aura_of_the_dragon.on_turn_start(battle, battle.models[i])


@rule
def on_activation(battle: Battle, model: Model) -> None:
    if battle.holders[Trait.STEALTH] & enemies(battle, model) and ready_guns(model):
        stealth.on_enemy_activation(battle, model, seen_enemies(battle, model))


@rule
def morale_bonus(battle: Battle, model: Model) -> int:
    return steadfast.morale_bonus(battle, model)


@rule
def after_losses(battle: Battle) -> None:
    if battle.holders[Trait.ANIMAL] & battle.now.in_play:
        for side in range(2):
            animal.after_losses(battle, side)
