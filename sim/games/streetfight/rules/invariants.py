"""What must hold after each part of a turn. The setting `audit` checks it."""

from sim.engine import scenery
from sim.engine.bitsets import holds, members
from sim.engine.jit import rare_rule
from sim.engine.plane import ray_to
from sim.games.streetfight.board.sight import cover_along, cover_from, gap, ray_between
from sim.games.streetfight.board.status import among, in_play, toughness
from sim.games.streetfight.rules.throws import showing
from sim.games.streetfight.state import Battle
from sim.games.streetfight.terms import NOBODY, RADIUS, Drink

_SLACK = 1e-3


@rare_rule
def check(battle: Battle) -> None:
    a, b = battle.sides[0], battle.sides[1]
    kept = a.hand | b.hand | battle.displayed
    assert not (a.hand & b.hand or (a.hand | b.hand) & battle.displayed), "a card is held twice"
    assert not (kept & battle.action_cards or (a.demons | b.demons) & battle.character_cards), (
        "a card is both in the deck and out of it"
    )
    assert not battle.knocked_out & ~battle.knocked_down, "a senseless man is on his feet"
    assert not battle.dead & ~battle.out, "a dead man fights on"
    for face in range(1, 7):
        shown = 0
        for number in range(battle.thrown):
            shown += 1 if battle.faces[number] == face else 0
        assert shown == showing(battle, face, face), "the dice are miscounted"
    room, edge = RADIUS - _SLACK, battle.book.rules.table_inches - RADIUS + _SLACK
    for i in members(in_play(battle)):
        one = battle.characters[i]
        assert room <= min(one.x, one.y) and max(one.x, one.y) <= edge, "he is off the table"
        assert not scenery.overlapping(battle.scenery, battle.pieces, one.x, one.y, room, room), (
            "he is inside a piece"
        )
        assert (one.aim != NOBODY) == among(one, battle.aiming), "his aim is not on record"
        touched = one.contacts & in_play(battle)  # one may have run off the table beside him
        assert battle.book.options.hand_to_hand or not touched, "he is in contact"
        floored = among(one, battle.knocked_down) and one.drink == Drink.STEADY
        assert not (floored and toughness(one)), "a Tough man is down"
        for j in members(in_play(battle) & ~one.bit):
            other = battle.characters[j]
            assert gap(one, other) >= 2 * room, "two bases overlap"
            assert holds(one.sees, j) == holds(other.sees, i), "sight runs one way"
            assert holds(one.contacts, j) == holds(other.contacts, i), "contact runs one way"
            ray = ray_to(one.x, one.y, other.x, other.y)
            assert ray_between(battle, one, other) == ray, "a line on record is stale"
            assert cover_from(battle, one, other) == cover_along(battle, one.near, ray), (
                "the cover on record is stale"
            )
