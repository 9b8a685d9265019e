"""Stage a position inside a scenario. See `stage.py` for figures, orders and scripts.

    thug, cop = extra(), extra(x=10)
    Scene([thug], [cop], [thing(Feature.HARD_MISSILES, x=-4.3)])
    thug.act(deed(Deed.THROW_A_HARD_MISSILE, cop), dice=[4, 3], picks=[Effect.KNOCK_OUT])

The first gang attacks, unless `attacker=1`. Pieces are numbered in the order given.
"""

import contextlib
from unittest import mock

import numpy as np

from sim.engine.bitsets import bits, lowest
from sim.games.kungfu.board.sight import seen_enemies
from sim.games.kungfu.board.status import bearers
from sim.games.kungfu.hooks import scenario as scene_hooks
from sim.games.kungfu.hooks import turn as turn_hooks
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.plots import plot_rules
from sim.games.kungfu.rules import turns, verdict
from sim.games.kungfu.rules.drawing import _draw
from sim.games.kungfu.rules.morale import aftermath
from sim.games.kungfu.rules.terrain import put_piece
from sim.games.kungfu.rules.third_turn import third_turn
from sim.games.kungfu.scenario_terms import FREE_DEEDS, NO_FEATURE
from sim.games.kungfu.state import Battle, Order
from sim.games.kungfu.terms import MAX_GANGS, Action, Terrain
from tests.kungfu.stage import _MIDDLE, Figure, Table


def thing(feature, x, y=0, size=(3, 3)):
    """A piece with a location trait, or a plain Prop for None, that begins at `x`."""
    width, depth = size
    return feature, _MIDDLE + x + width / 2, _MIDDLE + y, width / 2, depth / 2


def deed(means, target=-1, x=0, y=0, effort=0):
    """Give a free deed to `Figure.free`, and any other to `Figure.act`."""
    action = Action.FREE_DEED if FREE_DEEDS >> means & 1 else Action.DEED
    return Order(action, int(target), means, effort, x + _MIDDLE, y + _MIDDLE)


class Scene(Table):
    """`things` come from `thing`, and `traits` are those of the whole location.

    The plot is set up. The crowd, the complication and the V.I.P. wait for `begin`.
    """

    _KIND = Battle

    def __init__(self, ours, theirs, things=(), traits=(), attacker=0, indoors=False, **table):
        self._staged = things, traits, attacker, indoors
        super().__init__(ours, theirs, **table)

    def _lay_out(self, terrain):
        things, traits, attacker, indoors = self._staged
        battle, scene = self.battle, self.battle.scene
        battle.attacker = attacker
        _draw(battle)
        featured = [laid[0] for laid in things if laid[0] is not None]
        scene.features, scene.indoors = bits(*traits, *featured), indoors
        for feature, *shape in things:
            if feature is None:
                put_piece(battle, Terrain.PROP, *shape, NO_FEATURE)
            else:
                put_piece(battle, battle.scenario.features[feature].kind, *shape, feature)
        super()._lay_out(terrain)
        plot_rules.set_up(battle)

    @contextlib.contextmanager
    def script(self, *arguments, drawn=(), points=(), **script):
        """As `Table.script`, with two more scripts.

        drawn: each draw among several models, pieces, players or corners; the lowest by default.
        points: each random point of the table; the middle by default.
        """
        drawn, points = [int(member) for member in drawn], list(points)
        towards = script.get("towards") or (0.0, 1.0)

        def any_of(dice, stream, options):
            if drawn and options & options - 1:
                assert options >> drawn[0] & 1, "the scripted draw is not among the options"
                return drawn.pop(0)
            return lowest(options)

        coordinates = iter(np.ravel(points) + _MIDDLE)
        with (
            mock.patch("sim.games.kungfu.board.table_dice.any_of", any_of),
            mock.patch(
                "sim.games.kungfu.board.table_dice.between", lambda *_: next(coordinates, _MIDDLE)
            ),
            mock.patch("sim.games.kungfu.board.table_dice.direction", lambda *_: towards),
            super().script(*arguments, **script),
        ):
            yield
        assert not drawn, "scripted draws were left over"

    def begin(self, **script):
        """Play what follows deployment, and return the scene."""
        with self.script(**script):
            scene_hooks.on_match_start(self.battle)
        self.battle.now.waiting = self.battle.players[0].everyone & self.battle.now.in_play
        return self

    def end_turn(self, **script):
        """Play the end of the acting gang's turn."""
        with self.script(**script):
            turn_hooks.on_turn_end(self.battle)
            aftermath(self.battle)

    def third_turn(self, **script):
        """Play the turn of the bees and of the V.I.P.s who act for themselves."""
        with self.script(**script):
            third_turn(self.battle)

    def finish(self):
        """End the match as it stands, and return the Chi Levels that each gang has won."""
        verdict.award_chi_levels(self.battle)
        return [int(self.battle.players[side * MAX_GANGS].levels_won) for side in range(2)]

    def time_out(self):
        """Let the round limit come."""
        self.battle.turn = 2 * self.battle.rulings.round_limit
        with self.script(then_decline=True):
            turns._end_round(self.battle)

    @property
    def newcomers(self):
        """Figures for the V.I.P.s, civilians and reinforcements so far, in order of arrival."""
        arrived = dict.fromkeys(self._logged(Event.APPEARS)["who"].tolist())
        for i in arrived.keys() - self.figures.keys():
            figure = self.figures[i] = Figure("Extra", (), 4, 2)
            figure.table, figure.id = self, i
        return [self.figures[i] for i in arrived]

    def side_of(self, figure):
        """0 or 1 for a gang's, 2 for a monster and 3 for a bystander."""
        return int(figure._model.side)

    def has(self, figure, trait):
        return bool(self.battle.holders[trait] >> figure.id & 1)

    def sees(self, figure, enemy):
        return bool(seen_enemies(self.battle, figure._model) >> enemy.id & 1)

    def carries(self, figure):
        return bool(bearers(self.battle) >> figure.id & 1)

    def piece_at(self, number):
        """The centre of a piece, or None once it is off the table."""
        if not any(kind >> number & 1 for kind in self.battle.terrain):
            return None
        piece = self.battle.scenery.pieces[number]
        return float(piece.x) - _MIDDLE, float(piece.y) - _MIDDLE

    def happened(self, happening):
        """How often the replay tells of it."""
        return int((self._logged(Event.SCENE)["what"] == happening).sum())
