"""Compiled matches between outlandish Fighters, under every policy and ruling."""

import random
from typing import get_type_hints

import numpy as np
import pytest

from sim.games.fight.building import line_of
from sim.games.fight.elements import Element, Quality
from sim.games.fight.game import GAME
from sim.games.fight.matchup.packing import pack_teams
from sim.games.fight.numbers import Rulings
from sim.games.fight.sheets import has
from sim.games.protocol import Gang
from sim.settings import resolve
from tests.fight.rules.exotics import exotics

RULINGS = [f"rulings.{name}" for name in get_type_hints(Rulings)]
LEAGUES = [
    ("balanced", "balanced", 1, "relay"),
    ("random", "cautious", 1, "relay"),
    ("aggressive", "aggressive", 3, "relay"),
    ("balanced", "random", 2, "tag"),
    ("cautious", "aggressive", 3, "tag"),
]


def gangs_of(size, seed=0):
    rng, fighters = random.Random(seed), exotics(seed)
    teams = ([first, *rng.sample(fighters, size - 1)] for first in fighters)
    return [Gang("fight", "Exotic", tuple(map(line_of, team))) for team in teams]


def settings_of(**given):
    return resolve(GAME.settings(), {"audit": True, "allow_illegal": True, **given})


def league(gangs, settings, seed=0):
    """Each gang against four others."""
    rng = np.random.default_rng(seed)
    pairs = [(a, b, 0) for a in range(len(gangs)) for b in rng.choice(len(gangs), 4)]
    return GAME.tournament(gangs, np.array(pairs), settings), len(pairs)


def play_both_ways(gangs, settings, laps, seed=0):
    """A match is the same after others in its batch as it is first in a batch."""
    tournament, lap = league(gangs, settings, seed)
    whole = tournament.play(seed, 0, laps * lap).columns
    last = tournament.play(seed, (laps - 1) * lap, laps * lap).columns
    for name, column in last.items():
        differ = np.flatnonzero(column != whole[name][-lap:])
        assert not len(differ), f"{name} differs for pairings {differ}"
    return whole


def test_the_fighters_have_every_played_entry():
    sheets = pack_teams([[fighter] for fighter in exotics()], False)[1]
    moves = [move for sheet in sheets for move in sheet.moves[: sheet.rows]]
    assert [x.name for x in Element if not any(has(move, x) for move in moves)] == []
    held = np.bitwise_or.reduce(sheets["styles"]["qualities"], axis=None)
    assert [x.name for x in Quality if not held >> x & 1] == []


@pytest.mark.parametrize(("a", "b", "size", "teams"), LEAGUES)
def test_matches_end_and_depend_on_their_index_alone(a, b, size, teams):
    settings = settings_of(**{"a.policy": a, "b.policy": b}, teams=teams, rounds_to_win=2)
    columns = play_both_ways(gangs_of(size), settings, laps=3)
    # The clock drops by 1 or more each turn.
    assert (columns["turns"] <= 99 * columns["rounds"]).all()
    assert {0, 1} <= set(columns["winner"])


def test_the_rulings_can_all_be_reversed():
    usual = {"a.policy": "random", "teams": "tag", "rounds_to_win": 2}
    reversed_ = usual | {ruling: not GAME.settings()[ruling].default for ruling in RULINGS}
    gangs = gangs_of(2)
    before, after = (play_both_ways(gangs, settings_of(**x), laps=2) for x in (usual, reversed_))
    assert (before["activations"] != after["activations"]).any()


@pytest.mark.parametrize(("size", "teams"), [(1, "relay"), (2, "tag")])
def test_neither_side_has_an_edge_in_a_mirror(size, teams):
    gangs = gangs_of(size)
    draw = np.array([(number, number, 1000 * number) for number in range(len(gangs))])
    mirrors = GAME.tournament(gangs, draw, settings_of(teams=teams))
    a, b, _ = np.bincount(mirrors.play(1, 0, 50 * len(gangs)).columns["winner"], minlength=3)
    assert abs(a - b) < 3.5 * (a + b) ** 0.5


def test_the_audit_changes_nothing():
    audited, plain = (
        league(gangs_of(1), settings_of(audit=audit))[0].play(3, 0, 500).columns
        for audit in (True, False)
    )
    assert all((audited[name] == plain[name]).all() for name in plain)
