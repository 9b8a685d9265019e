"""Traits in movement."""

from sim.engine.bitsets import only_if
from sim.engine.jit import rule
from sim.engine.plane import Ray
from sim.games.kungfu.board.journal import count_use, used
from sim.games.kungfu.board.status import among, has, out_of_bounds
from sim.games.kungfu.hooks import scenario as scene_hooks
from sim.games.kungfu.scenario_terms import Feature
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Terrain, Trait
from sim.games.kungfu.traits import (
    acrobat,
    dashing,
    drunken_fighting,
    flaws,
    flying,
    knacks,
    levitation,
    low_kick,
    spirit_ward,
    teleportation,
    terrain_lore,
)


@rule
def hackers_of(battle: Battle, model: Model, foes: int) -> int:
    """Those of `foes` who get a Free Hack when the model leaves them."""
    foes &= ~flying.outflies(battle, model, foes) & ~out_of_bounds(battle, model)
    return 0 if foes and knacks.disengages_freely(battle, model, True) else foes


@rule
def flies(battle: Battle, model: Model) -> bool:
    return has(battle, model, Trait.FLYING) and model.limps < 2


@rule
def stoppers_of_a_flyer(battle: Battle, foes: int) -> int:
    return flying.stoppers(battle, foes)


@rule
def on_flight(battle: Battle, model: Model) -> None:
    count_use(battle, model, Trait.FLYING)


@rule
def may_float(battle: Battle, model: Model) -> bool:
    return levitation.may_levitate(battle, model)


@rule
def slowing_ground(battle: Battle, model: Model, pieces: int) -> int:
    """Those of the difficult `pieces` in its way that do slow the model."""
    if model.footing.floating:
        return 0
    pieces &= ~battle.scene.pieces[Feature.DEEP_WATER]  # swimming has its own rule
    return pieces & ~terrain_lore.at_home_in(battle, model, pieces)


@rule
def is_kept_in_place(battle: Battle, model: Model) -> bool:
    now = battle.now
    return among(model, now.rooted | now.greedy | battle.scene.aboard | battle.scene.trapped)


@rule
def unbarred_length(battle: Battle, model: Model, ray: Ray) -> float:
    return spirit_ward.how_far(battle, model, ray, True) if battle.now.warding else ray.length


@rule
def bars_landing(battle: Battle, model: Model, x: float, y: float) -> bool:
    return battle.now.warding != 0 and spirit_ward.bars(battle, model, x, y)


@rule
def after_slide(battle: Battle, model: Model, path: Ray, by: int) -> None:
    """The base has gone along the ground, by its own will or `by`'s."""
    if has(battle, model, Trait.WATERBANE) and not model.footing.floating:
        terrain_lore.after_slide(battle, model, path, by)


@rule
def after_moving(battle: Battle, model: Model) -> None:
    """Once for each action that takes it somewhere."""
    model.footing.moved = True
    if has(battle, model, Trait.SLOW):
        flaws.after_slow_move(battle, model)
    if model.footing.floating:
        model.footing.floating = False
        battle.now.rooted |= model.bit
        used(battle, model, Trait.LEVITATION)


@rule
def is_nimble(battle: Battle, model: Model) -> bool:
    return acrobat.is_nimble(battle, model)


@rule
def arrive(battle: Battle, model: Model, x: float, y: float) -> None:
    if teleportation.arrive(battle, model, x, y):
        on_contact(battle, model, model.touching)


@rule
def leaps_for_nothing(battle: Battle, model: Model, live: bool) -> bool:
    return knacks.waives(battle, model, Trait.JUMPER, live)


@rule
def footing_bonus(battle: Battle, model: Model) -> int:
    """For jumping an obstacle, or staying up when bumped."""
    return acrobat.footing_bonus(battle, model) if acrobat.is_nimble(battle, model) else 0


@rule
def may_bend_move(battle: Battle, model: Model) -> bool:
    return acrobat.is_nimble(battle, model) and acrobat.may_bend_move(battle, model)


@rule
def on_bent_move(battle: Battle, model: Model) -> None:
    acrobat.on_bent_move(battle, model)


@rule
def recoil_stick(battle: Battle, model: Model, stick: int) -> int:
    if acrobat.is_nimble(battle, model):
        return acrobat.recoil_stick(battle, model, stick)
    return stick


@rule
def on_move(battle: Battle, model: Model) -> None:
    if has(battle, model, Trait.LONG_MOVE):
        count_use(battle, model, Trait.LONG_MOVE)
    if has(battle, model, Trait.SHORT_MOVE):
        count_use(battle, model, Trait.SHORT_MOVE)


@rule
def on_contact(battle: Battle, model: Model, reached: int) -> None:
    """The model's own move has brought it up against the enemies `reached`."""
    if battle.scene.on and reached:
        scene_hooks.on_charge(battle, model, reached)
        reached &= model.touching
    if has(battle, model, Trait.DASHING):
        dashing.on_contact(battle, model, reached)
    if has(battle, model, Trait.LOW_KICK):
        low_kick.on_contact(battle, model, reached)


@rule
def on_dash(battle: Battle, model: Model) -> None:
    dashing.on_free_attack(battle, model)


@rule
def must_lurch(battle: Battle, model: Model, ones: int) -> bool:
    """Whether the first action, after so many 1s on the activation dice, is a random move."""
    if ones == 0 or not has(battle, model, Trait.DRUNKEN_FIGHTING):
        return False
    drunken_fighting.on_lurch(battle, model)
    return True


@rule
def after_lurch(battle: Battle, model: Model, reached: int) -> None:
    drunken_fighting.after_lurch(battle, model, reached)


# Advice for the AI.


@rule
def strikes_on_arrival(battle: Battle, model: Model, target: Model) -> bool:
    if has(battle, model, Trait.DASHING) and not model.met & target.bit:
        return True
    return has(battle, model, Trait.LOW_KICK) and low_kick.is_open(battle, model, target.bit)


@rule
def hides_by_scenery(battle: Battle, model: Model) -> bool:
    return has(battle, model, Trait.STEALTH)


@rule
def ground_to_avoid(battle: Battle, model: Model) -> int:
    water = battle.terrain[Terrain.WATER]
    avoided = only_if(has(battle, model, Trait.WATERBANE), water)
    if battle.scene.on:
        pieces = battle.scene.pieces
        avoided |= only_if(has(battle, model, Trait.ARMOUR), pieces[Feature.DEEP_WATER])
        avoided |= only_if(model.q > 2, pieces[Feature.SLIPPERY_GROUND])
    return avoided & ~model.beside


@rule
def fires_on_the_move(battle: Battle, model: Model) -> bool:
    return has(battle, model, Trait.MOVE_AND_FIRE)


@rule
def leaves_freely(battle: Battle, model: Model) -> bool:
    return (
        knacks.disengages_freely(battle, model, False)
        or flying.outflies(battle, model, model.touching) == model.touching
    )
