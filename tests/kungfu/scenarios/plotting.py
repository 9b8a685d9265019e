"""What the tests of plots, complications, V.I.P.s and campaigns share."""

import dataclasses
from itertools import chain
from unittest import mock

from sim.games import protocol
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.matchup.arena import pack_rulebook
from sim.games.kungfu.packing import pack_gang
from sim.games.kungfu.rules import turns
from sim.games.kungfu.scenario_terms import Deed
from sim.games.kungfu.terms import NOBODY, Effect, Ending
from tests.kungfu.scenarios.scenes import Scene, deed, thing
from tests.kungfu.stage import Table, by, strike

BESIDE = 1.3  # where a piece begins that touches a model in the middle
EDGE = 43.75  # where a base touches the edge of the table
ON = (Ending.PLAYING, NOBODY)
WON, FOILED = (Ending.OBJECTIVE, 0), (Ending.FOILED, 1)
SEARCH, TAKE, DROP = deed(Deed.SEARCH), deed(Deed.TAKE), deed(Deed.DROP)
STEADY = [6, 6, 6]  # a morale test that is passed


def standing(scene):
    return scene.result.ending, scene.result.winner


def beat(winner, loser, margin, *effects, dice=(), **script):
    """Win a blow by `margin`, if nothing but C counts, and buy the effects. `dice` follow it."""
    faces = [*by(margin - winner.c + loser.c), *dice]
    winner.act(strike(loser), dice=faces, picks=effects, then_decline=True, **script)
    assert dice or winner.table.margins[-1] == margin


def knock_out(winner, loser, **script):
    beat(winner, loser, 1, Effect.KNOCK_OUT, **script)


def kill(winner, loser, **script):
    beat(winner, loser, 2, Effect.KILL, **script)


def tagged(figure, *tags):
    profile = dataclasses.replace(figure.line.profile, tags=tags)
    figure.line = dataclasses.replace(figure.line, profile=profile)
    return figure


def items(count=2):
    """Plain Props. The first touches a model in the middle, and the second one at (0, 10)."""
    return [thing(None, BESIDE, y) for y in (0, 10, -14, 20, -24, 30, -34, 40)[:count]]


def visit(vip, ours, theirs, at=(0, 0), things=(), settings=None, **script):
    """A scene in the first gang's turn, and the V.I.P. who has come as close to `at` as he may."""
    scene = Scene(ours, theirs, things, settings={"vip": vip, **(settings or {})})
    scene.begin(points=[at], **script)
    scene.next_turn(2)  # so that nobody has an ambush on him
    return scene, *scene.newcomers


def profile(figure):
    return int(figure._model.q), figure.c


class Brawl(Table):
    """Each side is a list of gangs. The table is 120 cm across, so (0, 0) is not its middle."""

    def __init__(self, ours, theirs, **table):
        sides = iter([ours, theirs])

        def pack_side(_, policy):
            lines = [tuple(figure.line for figure in gang) for gang in next(sides)]
            gangs = [protocol.Gang("kungfu", "staged", gang) for gang in lines]
            return pack_gang(protocol.Gang.alliance(gangs), policy)

        def rulebook(settings, _):
            return pack_rulebook(settings, len(ours) + len(theirs))

        with (
            mock.patch("sim.games.kungfu.packing.pack_gang", pack_side),
            mock.patch("tests.kungfu.stage.pack_rulebook", rulebook),
        ):
            super().__init__([*chain(*ours)], [*chain(*theirs)], **table)

    def turn_of(self, player):
        with self.script():
            turns.begin_turn(self.battle, player)

    @property
    def players(self):
        """Who took each turn."""
        return self._logged(Event.TURN)["whom"].tolist()
