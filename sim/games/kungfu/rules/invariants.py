"""What must be true after every action. The setting `audit` turns the check on.

It uses exact arithmetic and none of the cached sets, so that it is a second opinion.
"""

from sim.engine.bitsets import count, lowest, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.placing import ACROSS_CM
from sim.games.kungfu.board.status import CONTACT_CM, among, gap, player_of, raised, side_of
from sim.games.kungfu.scenario_terms import GOALS
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import ALL_SIDES, Fate, Terrain

_SLACK_CM = 1e-6


@rule
def audit(battle: Battle) -> None:
    if battle.rules.audit:
        _audit_battle(battle)


@rare_rule
def _audit_battle(battle: Battle) -> None:
    for number in members(battle.playing):
        if not 0 <= battle.players[number].chi <= battle.players[number].chi_level:
            raise AssertionError("broken invariant: Chi is outside its level")
    enlisted = 0
    for side in range(ALL_SIDES):
        for i in members(battle.sides[side].everyone):
            model = battle.models[i]
            if model.side != side or not among(model, player_of(battle, model).everyone):
                raise AssertionError("broken invariant: a model is on two sides, or has no player")
            _audit_model(battle, model)
        enlisted |= battle.sides[side].everyone
    if battle.now.in_play & ~enlisted:
        raise AssertionError("broken invariant: a model is on no side")
    _audit_prizes(battle)
    if battle.act.actions < 0:
        raise AssertionError("broken invariant: a model spent more actions than it had")


@rule
def _audit_prizes(battle: Battle) -> None:
    laden = 0
    for goal in range(GOALS):
        prize = battle.scene.aims.prizes[goal]
        places = count(prize.bearer) + min(prize.unsearched, 1) + min(prize.safe, 1)
        places += (1 if prize.lying else 0) + (1 if prize.carried_off else 0)
        if places > 1 or (prize.seekers and places + count(prize.person) == 0):
            raise AssertionError("broken invariant: a prize is in two places, or in none")
        if (prize.unsearched | prize.safe) & ~battle.terrain[Terrain.PROP]:
            raise AssertionError("broken invariant: a prize is in a piece that has gone")
        if prize.bearer & ~battle.now.in_play:
            raise AssertionError("broken invariant: a model that is out still carries something")
        if prize.bearer and prize.person & (battle.now.in_play | battle.now.knocked_out):
            raise AssertionError("broken invariant: a model is both carried and on the table")
        laden |= only_if(prize.heavy, prize.bearer)
    if laden != battle.scene.encumbered:
        raise AssertionError("broken invariant: a model is encumbered by nothing")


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
        if among(model, battle.scene.aboard) and model.x == piece.x and model.y == piece.y:
            continue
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
    elif among(other, side_of(battle, model).foes) and apart < CONTACT_CM - 0.01:
        raise AssertionError("broken invariant: enemies are in contact but not in hand-to-hand")
