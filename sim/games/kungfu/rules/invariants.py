"""What must be true after every action. The setting `audit` turns the check on.

It uses exact arithmetic and none of the cached sets, so that it is a second opinion.
"""

from sim.engine.bitsets import lowest, members
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.placing import ACROSS_CM
from sim.games.kungfu.board.status import CONTACT_CM, among, gap, raised
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Fate

_SLACK_CM = 1e-6


@rule
def audit(battle: Battle) -> None:
    if battle.rules.audit:
        _audit_battle(battle)


@rare_rule
def _audit_battle(battle: Battle) -> None:
    for side in range(2):
        if not 0 <= battle.sides[side].chi <= battle.rules.chi_level:
            raise AssertionError("broken invariant: Chi is outside its level")
        for i in members(battle.sides[side].everyone):
            _audit_model(battle, battle.models[i])
    if battle.sides[0].everyone & battle.sides[1].everyone:
        raise AssertionError("broken invariant: a model is on both sides")
    if battle.act.actions < 0:
        raise AssertionError("broken invariant: a model spent more actions than it had")


@rule
def _audit_model(battle: Battle, model: Model) -> None:
    if among(model, battle.now.in_play) != (model.fate == Fate.FIGHTING):
        raise AssertionError("broken invariant: a model's fate disagrees with who is in play")
    if model.fate != Fate.FIGHTING:
        if model.touching | model.holding | model.held_by:
            raise AssertionError("broken invariant: a model that is out is still in a fight")
        return
    if model.holding and battle.models[lowest(model.holding & model.touching)].held_by != model.bit:
        raise AssertionError("broken invariant: a Grapple is one-sided")
    _audit_footprint(battle, model)
    for i in members(battle.now.in_play & ~model.bit):
        _audit_pair(battle, model, battle.models[i])


@rule
def _audit_footprint(battle: Battle, model: Model) -> None:
    radius = battle.rules.base_cm * 0.5 - _SLACK_CM
    if not (
        radius <= min(model.x, model.y) and max(model.x, model.y) <= battle.rules.table_cm - radius
    ):
        raise AssertionError("broken invariant: a model is off the table")
    for i in members(model.roof):
        roof = battle.scenery.pieces[i]
        if (
            abs(model.x - roof.x) > roof.half_x - radius
            or abs(model.y - roof.y) > roof.half_y - radius
        ):
            raise AssertionError("broken invariant: a model hangs over the edge of a roof")
    for i in members(raised(battle) & ~model.roof):
        piece = battle.scenery.pieces[i]
        clear_x = abs(model.x - piece.x) >= piece.half_x + radius
        if not (clear_x or abs(model.y - piece.y) >= piece.half_y + radius):
            raise AssertionError("broken invariant: a model overlaps the scenery")


@rule
def _audit_pair(battle: Battle, model: Model, other: Model) -> None:
    apart = gap(battle, model, other)
    if apart < -_SLACK_CM:
        raise AssertionError("broken invariant: two bases overlap")
    if among(other, model.touching):
        if other.side == model.side or apart > ACROSS_CM + 0.01 or not among(model, other.touching):
            raise AssertionError("broken invariant: models are in hand-to-hand without contact")
    elif other.side != model.side and apart < CONTACT_CM - 0.01:
        raise AssertionError("broken invariant: enemies are in contact but not in hand-to-hand")
