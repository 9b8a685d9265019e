"""The two set-ups, and starting each fight afresh."""

import math
from unittest import mock

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sim.engine.dice import start_match
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.referee.placing import may_place, zone_of
from sim.games.streetfight.rules import fate_deck, setting_up, streets
from sim.games.streetfight.terms import IDS, Ending
from tests.streetfight.basics.helpers import facing_of, place_of
from tests.streetfight.basics.table import CLASSES, LEGEND, Table
from tests.streetfight.stage import Scene, man


def afresh(scene, seed, then):
    battle = scene.battle
    battle.dice.scripted = battle.log.length = 0
    battle.south = seed % 2
    with np.errstate(over="ignore"):
        start_match(battle.dice, seed, 0)
        setting_up.muster(battle)
        streets.lay_out(battle)
        then(battle)


def gangs(settings, size=4):
    a, b = ([man(CLASSES[n % 4], (1 + n, y)) for n in range(size)] for y in (1, 5))
    return Scene(a, b, {"terrain": "normal", **settings})


@settings(max_examples=8)
@given(
    st.integers(0, 10**6),
    st.sampled_from(["none", "normal", "dense"]),
    st.sampled_from([4, 12, 20]),
    st.sampled_from([1, 4]),
)
def test_a_fixed_set_up_puts_the_sides_apart_and_facing(seed, terrain, apart, size):
    scene = gangs({"terrain": terrain, "rules.apart_inches": apart}, size)
    afresh(scene, seed, fate_deck.set_up)
    south, north = (scene.a, scene.b)[:: -1 if seed % 2 else 1]
    assert all(x.y <= 18 - apart / 2 and facing_of(x) == (0, 1) for x in south)
    assert all(x.y >= 18 + apart / 2 and facing_of(x) == (0, -1) for x in north)
    assert len(scene.events(Event.PLACED)) == 2 * size


@settings(max_examples=8)
@given(st.integers(0, 10**6))
def test_a_random_set_up_keeps_each_from_enemies_and_near_a_friend(seed):
    scene = gangs({"setup": "random"})
    afresh(scene, seed, fate_deck.set_up)
    placed = [scene.battle.characters[event.who] for event in scene.events(Event.PLACED)]
    for number, one in enumerate(placed):
        gaps = [
            (x.side == one.side, math.dist(place_of(x), place_of(one))) for x in placed[:number]
        ]
        enemy = min((gap for friend, gap in gaps if not friend), default=math.inf)
        assert enemy >= 6
        assert min((gap for friend, gap in gaps if friend), default=0) < enemy


@pytest.mark.parametrize(
    ("x", "both", "either"),
    [(4, True, True), (14, False, True), (24, False, True), (17, False, False), (8, True, True)],
)
def test_the_two_conditions_of_a_random_place(x, both, either):
    for ruling, allowed in ((True, both), (False, either)):
        chosen = {"setup": "random", "rulings.placing_needs_both": ruling}
        scene = Scene([man(at=(30, 30)), man(at=(6, 10))], [man(at=(20, 10))], chosen)
        zone = zone_of(scene.battle, scene.a[0], 0)
        y = 14.5 if x == 24 else 10  # just over 6 inches from the enemy
        assert may_place(scene.battle, scene.a[0], zone, x, y) == allowed


@pytest.mark.parametrize(("both", "allowed"), [(True, False), (False, True)])
def test_a_place_beside_a_friend_but_close_to_an_enemy(both, allowed):
    chosen = {"setup": "random", "rulings.placing_needs_both": both}
    scene = Scene([man(at=(30, 30)), man(at=(14, 10))], [man(at=(20, 10))], chosen)
    zone = zone_of(scene.battle, scene.a[0], 0)
    assert may_place(scene.battle, scene.a[0], zone, 15.5, 10) == allowed


def test_the_joker_ends_a_random_set_up_and_latecomers_do_not_act():
    table = Table()
    battle, early, late = table.battle, table.a[0], table.b[3]
    battle.book.streets.random_setup = True
    table.run(setting_up.muster)
    with mock.patch.object(fate_deck, "draw", side_effect=[IDS + LEGEND, early.id, -1]):
        table.run(fate_deck.set_up)
    assert (battle.on_table, battle.displayed) == (early.bit, 0)
    assert table.draw(late) == []
    assert battle.on_table == early.bit | late.bit
    assert table.draw(late) == [late.id]


@pytest.mark.parametrize("setup", ["fixed", "random"])
def test_a_fight_leaves_nothing_for_the_next(setup):
    def story(*seeds):
        scene = gangs({"setup": setup, "rulings.round_limit": 3}, 3)
        for seed in seeds:
            afresh(scene, seed, fate_deck.play)
        assert scene.battle.ending != Ending.PLAYING
        return scene.battle.log.entries[: scene.battle.log.length].tolist()

    assert story(1, 3) == story(3) != []
