"""Drawing, claiming and playing cards, interrupts, and the Joker."""

from collections import Counter

import numpy as np
import pytest

from sim.engine.bitsets import count, members
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.referee.orders import card_for
from sim.games.streetfight.rules import fate_deck, turns
from sim.games.streetfight.rules.fate_deck import JOKER
from sim.games.streetfight.terms import (
    CARDS_OF_A_CLASS,
    IDS,
    OWN_CARD,
    Action,
    Ending,
    Stage,
    Throw,
)
from tests.streetfight.basics.helpers import CHEST, HEAD, hit, may, place_of, states
from tests.streetfight.basics.table import CARDS, GANGER, KILLER, LEGEND, PLUG, Table, ids


@pytest.mark.parametrize("sets", [0, 1, 2, 8])
def test_the_deck_gives_each_card_once_with_the_same_chance(sets):
    table = Table({"rules.action_card_sets": sets})
    size, first = 8 + 4 * sets + 1, []
    for face in range(1, size + 1):
        table.run(fate_deck.shuffle)
        first.append(table.run(fate_deck.draw, dice=[face]))
    classes = Counter((card - IDS) // CARDS_OF_A_CLASS for card in first if card >= IDS)
    assert [classes[rank] for rank in range(4)] == [sets] * 4
    assert sorted(card for card in first if card < IDS) == [JOKER, *ids(*table.a, *table.b)]
    assert [table.run(fate_deck.draw, dice=[1]) for _ in range(size)] == first


def test_the_joker_is_as_likely_at_any_depth():
    table, depths = Table({"rules.action_card_sets": 0}), Counter()
    table.battle.dice.scripted = 0
    with np.errstate(over="ignore"):
        for _ in range(900):
            fate_deck.shuffle(table.battle)
            depths[len(list(iter(lambda: fate_deck.draw(table.battle), JOKER)))] += 1
    assert sorted(depths) == list(range(9))
    assert all(65 < times < 135 for times in depths.values())  # 100, give or take 9.4


def test_the_card_of_one_who_is_out_is_set_aside():
    table = Table()
    hit(table, table.b[0], table.a[0], HEAD, 6)
    assert table.run(fate_deck.draw, dice=[1]) == table.a[1].id


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("rank", range(4))
def test_a_character_card_gives_a_turn_and_claims_all_cards_up_to_its_class(side, rank):
    table = Table()
    for card in CARDS:
        assert table.draw(card) == []
    drawn = (table.a, table.b)[side][rank]
    assert table.draw(drawn) == [drawn.id]
    assert (table.hand(side), table.hand(1 - side)) == (CARDS[: rank + 1], [])
    assert list(members(table.battle.displayed)) == CARDS[rank + 1 :]


@pytest.mark.parametrize("rank", range(4))
def test_a_card_serves_its_class_and_those_above(rank):
    table = Table()
    table.deal(0, CARDS[rank])
    served = [card_for(table.battle, each, OWN_CARD, False) != OWN_CARD for each in table.a]
    assert served == [each >= rank for each in range(4)]
    with pytest.raises(ValueError, match="does not hold"):
        table.run(turns.play_card, table.b[3], OWN_CARD)


@pytest.mark.parametrize("side", [0, 1])
def test_the_superior_card_goes_first(side):
    table = Table()
    table.deal(side, PLUG, LEGEND)
    table.deal(1 - side, KILLER)
    table.eager = legends = [table.a[3], table.b[3]]
    one, other = legends[side], legends[1 - side]
    assert table.draw(table.a[0]) == ids(table.a[0], one, other, one)
    assert table.hand(0) == table.hand(1) == []


@pytest.mark.parametrize(("limit", "played"), [(0, 4), (1, 1), (2, 2)])
def test_a_limit_on_cards_in_a_row_lasts_until_the_next_draw(limit, played):
    table = Table({"rules.cards_in_a_row": limit})
    table.deal(0, *CARDS)
    table.eager = [table.a[3]]
    assert len(table.draw(table.b[0])) == 1 + played
    assert len(table.draw(table.b[1])) == 1 + min(played, 4 - played)


@pytest.mark.parametrize("returns", [False, True])
def test_at_the_joker_held_cards_are_played_or_lost(returns):
    table = Table({"rulings.displayed_cards_return": returns})
    table.deal(0, PLUG)
    table.deal(1, GANGER)
    table.draw(LEGEND)
    table.eager, table.battle.character_cards = [table.a[0]], 0
    assert table.draw(JOKER) == ids(table.a[0])
    assert table.hand(0) == table.hand(1) == []
    assert count(table.battle.character_cards) == 8
    assert list(members(table.battle.action_cards)) == (CARDS if returns else CARDS[:3])
    assert table.battle.displayed == (0 if returns else 1 << LEGEND)


def ambush(side=0, settings=None, stage=Stage.DECLARED):
    """A Ganger, and the enemy Ganger opposite who will cut into his turn with a shot."""
    table = Table(settings)
    actor, cutter = (table.a[1], table.b[1])[:: -1 if side else 1]
    table.deal(cutter.side, GANGER)
    table.cutting_in = [(cutter, stage)]
    table.tell(cutter, Action.FIRE, actor)
    return table, actor, cutter


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize(
    ("dice", "shots"),
    [
        ((3, 3, 3, 3, 3, 3), 2),
        ((6, 3, 3, CHEST, 1, 3, 3, 3), 2),
        ((6, 3, 3, CHEST, 2), 1),
        ((6, 3, 3, HEAD, 6), 1),
    ],
    ids=["missed", "grazed", "wounded", "killed"],
)
def test_an_interrupt_goes_first_and_a_wound_ends_the_turn(side, dice, shots):
    table, actor, cutter = ambush(side)
    table.tell(actor, Action.FIRE, cutter)
    table.draw(actor, *dice)
    assert [event.who for event in table.events(Event.SHOT)] == ids(cutter, actor)[:shots]
    assert table.is_in(actor, "must_recover") == (dice[-1] == 2)
    assert (table.battle.depth, table.hand(cutter.side)) == (0, [])


def test_an_interrupt_between_the_move_and_its_shot():
    table, actor, _ = ambush(stage=Stage.MOVED)
    table.tell(actor, Action.MOVE_AND_FIRE, x=13, y=12)
    table.draw(actor, 3, 3, 6, 3, 3, CHEST, 2)
    assert (place_of(actor), states(table, actor)) == ((13, 12), {"must_recover"})
    assert table.thrown(Throw.FIRING) == [3]


@pytest.mark.parametrize("stage", [Stage.DECLARED, Stage.MOVED])
def test_lost_nerve_tells_only_from_his_next_turn(stage):
    """A graze breaks a Plug, who still ends at point blank with a lucky shot."""
    table = Table({"nerve": True})
    plug, cutter = table.a[0], table.b[0]
    table.deal(1, PLUG)
    table.cutting_in = [(cutter, stage)]
    table.tell(cutter, Action.FIRE, plug)
    table.tell(plug, Action.MOVE_AND_FIRE, x=5, y=13)
    broken, move = (CHEST, 1, 3, 3, 3), (1, 2)
    dice = (6, 3, *broken, *move) if stage == Stage.DECLARED else (*move, 6, *broken)
    table.draw(plug, *dice, 3, 3, 3)
    assert table.is_in(plug, "lost_nerve")
    assert [event.who for event in table.events(Event.SHOT)] == ids(cutter, plug)
    assert not may(table, plug, Action.FIRE, cutter) and may(table, plug, Action.RUN)


@pytest.mark.parametrize("again", [False, True])
def test_one_whose_target_has_slipped_away(again):
    table, actor, cutter = ambush(settings={"rulings.interrupted_choose_again": again})
    table.piece("building", 17, 12.5, 6, 2).orders.clear()
    table.tell(cutter, Action.MOVE, x=18, y=15)
    table.tell(actor, Action.FIRE, cutter)
    table.tell(actor, Action.REPOSITION, x=12, y=10)
    table.draw(actor, 3, 3, 3)
    assert actor.x == (12 if again else 13)


@pytest.mark.parametrize(
    ("answer", "shots"), [(KILLER, [2, 1, 0]), (PLUG, [1, 0])], ids=["superior", "inferior"]
)
def test_only_a_superior_card_interrupts_an_interrupt(answer, shots):
    table, actor, cutter = ambush()
    friend = table.a[2]
    table.deal(0, answer)
    table.cutting_in += [(actor, Stage.DECLARED), (friend, Stage.DECLARED)]
    table.tell(actor, Action.FIRE, cutter)
    table.tell(friend, Action.FIRE, table.b[2])
    table.draw(actor, *[3] * (6 + 4 * (answer == KILLER)))
    fired = [event.who for event in table.events(Event.SHOT)]
    assert fired == [ids(actor, cutter, friend)[each] for each in shots]


def test_the_fight_ends_in_the_middle_of_a_turn():
    table, actor, cutter = ambush()
    table.battle.knocked_down = table.a[0].bit
    table.tell(actor, Action.FIRE, cutter)
    table.eager = [table.a[3]]
    table.deal(0, LEGEND)
    assert table.draw(actor, 6, 3, 3, CHEST, 4) == ids(actor, cutter)
    assert (table.battle.ending, table.battle.winner) == (Ending.HALF_DOWN, 1)
