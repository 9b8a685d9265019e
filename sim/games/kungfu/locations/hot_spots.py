"""Hot Spot. Its fire Wounds with no roll, and is otherwise a Fireball's.

Rulings: a burning Extra makes his random move, of his own stick, just before the Wound, and draws
no Free Hacks. Nothing catches in a sorcerer's rain. A Water-wall douses everything within Short of
its caster. Neither spell puts out the Hot Spot itself.
"""

from sim.engine.bases import within
from sim.engine.bitsets import holds, members
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import Ray, with_length
from sim.engine.scenery import in_reach
from sim.games.kungfu.board.conditions import wound
from sim.games.kungfu.board.happenings import tell, tell_of_piece
from sim.games.kungfu.board.journal import count_use
from sim.games.kungfu.board.rolls import q_test, random_direction
from sim.games.kungfu.board.sliding import to_model
from sim.games.kungfu.board.status import CONTACT_CM, among, is_protagonist, is_within
from sim.games.kungfu.board.surroundings import glide
from sim.games.kungfu.scenario_terms import FEATURE, Feature, Happening
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Stick

_HOT_SPOT = FEATURE + Feature.HOT_SPOT


@rare_rule
def ignite(battle: Battle, model: Model, by: int) -> None:
    if battle.now.raining or among(model, battle.now.swords):
        return
    battle.now.burning |= model.bit
    battle.scene.ablaze |= model.bit
    model.gifts.lit_by = by
    count_use(battle, model, _HOT_SPOT)
    tell(battle, Happening.CATCHES_FIRE, model.id, 0)


@rare_rule
def at_turn_end(battle: Battle, model: Model) -> None:
    stuck = (
        battle.now.knocked_down | battle.now.transfixed | battle.scene.aboard | battle.scene.trapped
    )
    if not (is_protagonist(model) or among(model, stuck) or model.held_by):
        _panic(battle, model)
    wound(battle, model, model.gifts.lit_by)


@rule
def _panic(battle: Battle, model: Model) -> None:
    dx, dy = random_direction(battle, model)
    if dx == 0.0 and dy == 0.0:
        return
    stick = Stick.SHORT if model.slowed else max(model.stick - model.limps, 0)
    path = Ray(model.x, model.y, dx, dy, battle.rules.sticks[stick] + battle.rules.base_cm)
    other, length = to_model(battle, battle.now.in_play & ~model.bit, path, 0.0)
    glide(battle, model, with_length(path, min(length, path.length)))
    if other < 0 or holds(battle.now.burning, other):
        return
    bumped = battle.models[other]
    if is_within(battle, model, bumped, CONTACT_CM) and not q_test(battle, bumped, _HOT_SPOT, 1, 0):
        ignite(battle, bumped, model.gifts.lit_by)


@rare_rule
def douse(battle: Battle, x: float, y: float, reach: float) -> None:
    """Put out the models and the scenery within `reach` of a point."""
    radius = reach + battle.rules.base_cm * 0.5
    battle.now.burning &= ~within(battle.bases, battle.now.burning, x, y, radius)
    for piece in members(in_reach(battle.scenery, battle.scene.burning, x, y, reach)):
        battle.scene.burning &= ~(1 << piece)
        tell_of_piece(battle, Happening.FIRE_IS_DOUSED, piece)
