"""Slippery Ground, Cramped Quarters, the Paddy Field and Smelly Stuff.

Rulings: a move tests once, however much slippery ground it crosses, and a Recoil does not test.
A weapon is lost if it comes to rest in a paddy.
"""

from sim.engine.bitsets import only_if
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import Ray
from sim.engine.scenery import crossed, overlapping
from sim.games.kungfu.board.conditions import knock_down
from sim.games.kungfu.board.happenings import tell
from sim.games.kungfu.board.journal import count_use
from sim.games.kungfu.board.rolls import q_test
from sim.games.kungfu.board.sliding import to_model
from sim.games.kungfu.board.status import among, friends, has
from sim.games.kungfu.board.surroundings import at_hand, close_to, location_has
from sim.games.kungfu.scenario_terms import FEATURE, Feature, Happening
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Stick, Trait, Weapon
from sim.games.kungfu.traits import acrobat

_SLIPPERY = FEATURE + Feature.SLIPPERY_GROUND


@rare_rule
def _keep_footing(battle: Battle, model: Model, slippery: int) -> None:
    if slippery == 0 or has(battle, model, Trait.FLYING) or model.footing.floating:
        return
    if not among(model, battle.now.in_play & ~battle.now.knocked_down):
        return
    count_use(battle, model, _SLIPPERY)
    bonus = acrobat.footing_bonus(battle, model) if acrobat.is_nimble(battle, model) else 0
    if not q_test(battle, model, _SLIPPERY, 1, bonus):
        knock_down(battle, model)


@rule
def after_walk(battle: Battle, model: Model, path: Ray) -> None:
    slippery = battle.scene.pieces[Feature.SLIPPERY_GROUND]
    _keep_footing(
        battle, model, crossed(battle.scenery, slippery, path, battle.rules.base_cm * 0.5)
    )


@rule
def after_jump(battle: Battle, model: Model) -> None:
    _keep_footing(battle, model, at_hand(battle, model, Feature.SLIPPERY_GROUND))


@rule
def in_the_press(battle: Battle, model: Model) -> int:
    """The friends whom the model cannot move through."""
    if not location_has(battle, Feature.CRAMPED_QUARTERS) or acrobat.is_nimble(battle, model):
        return 0
    return only_if(not has(battle, model, Trait.FLYING), friends(battle, model))


@rule
def room_to_move(battle: Battle, model: Model, ray: Ray) -> float:
    friend, length = to_model(battle, in_the_press(battle, model), ray, 0.0)
    if friend < 0:
        return ray.length
    count_use(battle, model, FEATURE + Feature.CRAMPED_QUARTERS)
    return length


@rare_rule
def swallows(battle: Battle, model: Model, weapon: int, x: float, y: float) -> bool:
    if not overlapping(battle.scenery, battle.scene.pieces[Feature.PADDY_FIELD], x, y, 0.0, 0.0):
        return False
    count_use(battle, model, FEATURE + Feature.PADDY_FIELD)
    tell(battle, Happening.LOSES_A_WEAPON, model.id, 0)
    battle.scene.lost_blades |= only_if(weapon == Weapon.SIGNATURE_WEAPON, model.bit)
    return True


@rule
def is_by_smelly_stuff(battle: Battle, model: Model) -> bool:
    smelly = only_if(model.roof == 0, battle.scene.pieces[Feature.SMELLY_STUFF])
    return close_to(battle, model, smelly, battle.rules.sticks[Stick.SHORT]) != 0
