"""What must hold after each Action. The setting `audit` checks it."""

from sim.engine import scenery
from sim.engine.bitsets import holds, members
from sim.engine.jit import rare_rule
from sim.games.factions.board.sight import gap
from sim.games.factions.board.status import among
from sim.games.factions.referee.scores import actions_lost
from sim.games.factions.state import Battle, Character
from sim.games.factions.terms import NOBODY, NOTHING, RADIUS, Posture

_SLACK = 0.02


@rare_rule
def audit(battle: Battle) -> None:
    everyone = battle.sides[0].roster | battle.sides[1].roster
    states = battle.up + battle.knocked_out + battle.helpless + battle.dead
    assert states == everyone == battle.up | battle.knocked_out | battle.helpless | battle.dead, (
        "he is not in exactly one state"
    )
    assert not (battle.queue | battle.holding) & (~battle.up | battle.stunned), "he cannot act"
    assert not battle.dead & battle.bleeding, "a dead man bleeds"
    for i in members(everyone):
        _audit_one(battle, battle.characters[i])


@rare_rule
def _audit_one(battle: Battle, one: Character) -> None:
    room = RADIUS - _SLACK
    assert not scenery.overlapping(battle.scenery, battle.pieces, one.x, one.y, room, room), (
        "he is inside a piece"
    )
    assert 0 <= one.health <= one.figures.health, "his Health is out of bounds"
    assert one.health or among(one, battle.dead), "he lives without Health"
    assert one.used <= battle.book.rules.most_actions, "he has used too many Actions"
    assert one.lost == actions_lost(battle, one), "his lost Actions are out of date"
    assert among(one, battle.up) or one.posture == Posture.ON_THE_GROUND, "he is out on his feet"
    assert one.held == NOTHING or holds(one.carried, one.held), "he holds what he does not have"
    for slot in range(one.sheet.kit_length):
        assert 0 <= one.loaded[slot] <= one.figures.arms[slot].rounds, "his Clip is out of bounds"
        assert one.spare[slot] >= 0 and one.unready[slot] >= 0, "he has used what he lacks"
    held = one.gripped or one.hold > 0 or one.lock > 0 or one.choke > 0
    assert held == (one.holder != NOBODY) == among(one, battle.grappled), "a Grapple is unrecorded"
    if held:
        holder = battle.characters[one.holder]
        assert holder.victim == one.id and among(holder, battle.up), "nobody holds him"
        assert gap(one, holder) <= battle.book.rules.unarmed_reach + _SLACK, "he is held from afar"
