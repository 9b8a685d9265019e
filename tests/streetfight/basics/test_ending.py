"""When the fight is over."""

import pytest

from sim.games.streetfight.ai import calls
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.rules import ending
from sim.games.streetfight.rules.fate_deck import JOKER
from sim.games.streetfight.terms import (
    NOBODY,
    Ending,
)
from tests.streetfight.basics.helpers import CHEST, fire, hit
from tests.streetfight.basics.table import Table
from tests.streetfight.stage import Scene, man


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize(("size", "needed"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3)])
def test_half_a_gang_down_loses(side, size, needed):
    scene = Scene(*([man(at=(3 + 3 * n, y)) for n in range(size)] for y in (5, 20)))
    for number, victim in enumerate((scene.a, scene.b)[side][:needed], 1):
        hit(scene, victim, victim, CHEST, 3 + number)  # down, knocked out, out of action
        scene.run(ending.take_count)
        assert scene.battle.winner == (1 - side if number == needed else NOBODY)


@pytest.mark.parametrize(("size", "winner", "cards"), [(2, 0, 0), (3, NOBODY, 1)])
def test_no_burst_follows_the_shot_that_ends_the_fight(monkeypatch, size, winner, cards):
    monkeypatch.setattr(calls, "blazes_away", lambda *_: True)
    others = [man(at=(10 + 4 * n, 15)) for n in range(size)]
    scene = Scene([man(weapons=["Automatic Pistol"])], others)
    fire(scene, scene.a[0], scene.b[0], 6, 3, 3, CHEST, 4, *[1] * cards)
    assert (scene.battle.winner, len(scene.events(Event.RAPID))) == (winner, cards)


def test_the_wounded_and_those_who_got_up_do_not_count():
    table = Table()
    hit(table, table.b[0], table.a[0], CHEST, 4)
    for _ in range(2):
        table.draw(table.a[0])
    hit(table, table.b[1], table.a[1], CHEST, 4)
    hit(table, table.b[2], table.a[2], CHEST, 2)
    table.run(ending.take_count)
    assert table.battle.ending == Ending.PLAYING


def test_both_sides_down_at_once_is_a_draw():
    table = Table()
    table.battle.knocked_down = sum(each.bit for each in table.a[:2] + table.b[:2])
    table.run(ending.take_count)
    assert (table.battle.ending, table.battle.winner) == (Ending.HALF_DOWN, NOBODY)


@pytest.mark.parametrize(
    ("limit", "effect", "jokers", "why"),
    [(200, 1, 5, Ending.STALEMATE), (200, 2, 7, Ending.STALEMATE), (6, 2, 6, Ending.ROUND_LIMIT)],
)
def test_a_long_fight_is_drawn_and_only_a_wound_puts_that_off(limit, effect, jokers, why):
    table = Table({"rulings.stalemate_rounds": 5, "rulings.round_limit": limit})
    for number in range(jokers):
        assert table.battle.ending == Ending.PLAYING
        if number == 2:
            hit(table, table.a[0], table.b[0], CHEST, effect)
        table.draw(JOKER)
    assert (table.battle.ending, table.battle.winner) == (why, NOBODY)
