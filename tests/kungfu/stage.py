"""Stage a position, and play rules on it with every die and every choice scripted.

    cop, thug = face_off(hero("Pistol"), extra(), gap=20)
    cop.act(shoot(thug), dice=[3, 4], picks=[Effect.KNOCK_OUT])
    assert thug.state == Is.KNOCKED_OUT

A script must be used up exactly: a die, pick or order too many or too few fails the test. So
`act(..., actions=2)` also proves that its orders cost two actions. Places are in cm from the
middle of the table. Only this module and `scenarios/scenes.py` know the layout of the records.
"""

import contextlib
import enum
import math
from types import SimpleNamespace
from unittest import mock

import numpy as np
import pytest

from sim.engine.dice import start_match
from sim.engine.jit import rule
from sim.engine.plane import Ray, ray_to
from sim.engine.records import array_of
from sim.games import protocol
from sim.games.kungfu import packing
from sim.games.kungfu.ai import player
from sim.games.kungfu.ai.calls import Call
from sim.games.kungfu.book import Profile, read_traits
from sim.games.kungfu.hooks.turn import on_match_start
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.matchup.arena import pack_rulebook
from sim.games.kungfu.policies import policy_book
from sim.games.kungfu.referee.deployment import may_deploy_at
from sim.games.kungfu.resolver import load_rulebook, play
from sim.games.kungfu.rules import opening, turns, verdict
from sim.games.kungfu.rules.actions import begin_actions, perform, spend_actions
from sim.games.kungfu.rules.activation import activate
from sim.games.kungfu.rules.free_actions import free_action
from sim.games.kungfu.rules.morale import check_morale
from sim.games.kungfu.rules.terrain import put_piece
from sim.games.kungfu.scenario_terms import NO_FEATURE
from sim.games.kungfu.search.choosing import ponder
from sim.games.kungfu.settings import known_settings
from sim.games.kungfu.state import SCRIPT_LENGTH, Order, PlainBattle
from sim.games.kungfu.terms import (
    MAX_GANGS,
    NOBODY,
    SEAT,
    Action,
    Effect,
    Ending,
    Fate,
    Terrain,
    Trait,
    Weapon,
)
from sim.settings import resolve

SHORT, MEDIUM, LONG = 7.5, 12.0, 18.0
BASE = 2.5
TOUCH = BASE + 0.01  # between the centres of two bases in contact
YES, NO = 1, 0
REFUSED = "refused"
_MIDDLE = 45.0


class Is(enum.Flag):
    """A figure's conditions. One that is out of the fight has nothing but its fate."""

    FINE = 0
    KNOCKED_DOWN = enum.auto()
    GROGGY = enum.auto()
    STAGGERING = enum.auto()
    STUNNED = enum.auto()
    DISTRACTED = enum.auto()
    BLINDED = enum.auto()
    TRANSFIXED = enum.auto()
    HANDCUFFED = enum.auto()
    SITTING_DUCK = enum.auto()
    IN_STANCE = enum.auto()
    BURNING = enum.auto()
    HANGING = enum.auto()  # these three come with TRANSFIXED
    ENTANGLED = enum.auto()
    SLUMPED = enum.auto()
    LIMPING = enum.auto()
    GRAPPLED = enum.auto()
    HUMBLED = enum.auto()
    KNOCKED_OUT = enum.auto()
    KILLED = enum.auto()
    FLED = enum.auto()


_SETS = {
    Is.KNOCKED_DOWN: "knocked_down",
    Is.GROGGY: "groggy",
    Is.STAGGERING: "staggering",
    Is.STUNNED: "stunned",
    Is.DISTRACTED: "distracted",
    Is.BLINDED: "blinded",
    Is.TRANSFIXED: "transfixed",
    Is.HANDCUFFED: "handcuffed",
    Is.SITTING_DUCK: "sitting_ducks",
    Is.IN_STANCE: "in_stance",
    Is.BURNING: "burning",
    Is.HANGING: "hanging",
    Is.ENTANGLED: "entangled",
    Is.SLUMPED: "slumped",
}
_FIELDS = {Is.LIMPING: "limps", Is.GRAPPLED: "held_by", Is.HUMBLED: "humbled_by"}
_FATES = {Is.KNOCKED_OUT: Fate.KNOCKED_OUT, Is.KILLED: Fate.KILLED, Is.FLED: Fate.FLED}


# Figures and terrain.


class Figure:
    """A model. `act`, `activate` and the like take the arguments of `Table.script` as well."""

    def __init__(self, kind, traits, q, c, x=0.0, y=0.0, state=Is.FINE, wounds=0, points=20):
        profile = Profile(kind, q, c, read_traits(trait for trait in traits if trait))
        self.line = protocol.Line(kind, 1, points, kind, str(profile), profile)
        self.start, self._state, self._wounds = (x, y), state, wounds
        self.table = self.id = None

    def __int__(self):
        return self.id

    @property
    def _model(self):
        return self.table.battle.models[self.id]

    def _suffer(self):
        """Take on the conditions that the figure was staged with."""
        now, model = self.table.battle.now, self._model
        model.c -= self._wounds
        for condition in self._state | (Is.STAGGERING if self.c == 0 else Is.FINE):
            if condition in _SETS:
                now[_SETS[condition]] |= model.bit
            elif condition == Is.LIMPING:
                model.limps = 1
            else:
                assert condition in _FATES, f"{condition} needs a second figure"
                model.fate = _FATES[condition]
                now.in_play &= ~model.bit
                now.knocked_out |= model.bit if condition == Is.KNOCKED_OUT else 0

    @property
    def state(self):
        model, state = self._model, Is.FINE
        for condition, fate in _FATES.items():
            if model.fate == fate:
                return condition
        for condition, name in _SETS.items():
            state |= condition if self.table.battle.now[name] & model.bit else Is.FINE
        for condition, name in _FIELDS.items():
            state |= condition if model[name] else Is.FINE
        return state

    @property
    def c(self):
        return int(self._model.c)

    @property
    def place(self):
        return float(self._model.x) - _MIDDLE, float(self._model.y) - _MIDDLE

    @property
    def weapons(self):
        return {weapon for weapon in Weapon if self._model.weapons >> weapon & 1}

    @property
    def chi(self):
        """Of the figure's gang."""
        return int(self.table.battle.players[self._model.gang].chi)

    def dropped_at(self, weapon):
        """Where the figure's weapon lies, or None if it is not on the ground."""
        if not self._model.dropped >> weapon & 1:
            return None
        drops = self.table.battle.drops[self.id]
        return drops.x[weapon] - _MIDDLE, drops.y[weapon] - _MIDDLE

    def touches(self, enemy):
        return bool(self._model.touching >> enemy.id & 1)

    def gap_to(self, other):
        return math.dist(self.place, other.place) - BASE

    def hold(self, captive):
        """Stage a Grapple."""
        self._model.holding, captive._model.held_by = 1 << captive.id, 1 << self.id

    def may_deploy_at(self, x, y):
        return bool(may_deploy_at(self.table.battle, self._model, x + _MIDDLE, y + _MIDDLE))

    def act(self, *orders, actions=1, **script):
        """Spend so many actions, as if they had been rolled for."""
        with self.table.script(orders=orders, **script):
            spend_actions(self.table.battle, self._model, actions, False, 0)

    def lead(self, order, actions=1, picks=(), rolls=1):
        """By how much the order's first attack wins on equal dice. No effect is bought."""
        before = len(self.table.margins)
        self.act(order, actions=actions, dice=[3, 3] * rolls, picks=picks, then_decline=True)
        return self.table.margins[before]

    def advice(self, actions=1):
        """The order that the AI would give first, with so many actions."""
        self.table.battle.script.orders = 0
        begin_actions(self.table.battle, self._model, actions, False)
        return player.next_order(self.table.battle, self._model)

    def perform(self, order):
        """Give one order without being asked for it, with actions to spare."""
        with self.table.script():
            begin_actions(self.table.battle, self._model, 6, False)
            perform(self.table.battle, self._model, order)

    def effects_offered(self, order, dice):
        """The effects that the winner of the order's attack may pick first. Nothing is changed."""
        memory, offered = self.table.memory(), set()
        saved = memory.copy()
        for effect in set(Effect) - {Effect.NONE}:
            # Running out of dice shows that the pick was allowed, and its effect had begun.
            with contextlib.suppress(ValueError):
                with contextlib.suppress(IndexError):
                    self.act(order, dice=dice, picks=[effect], then_decline=True)
                offered.add(effect)
            memory[:] = saved
        return offered

    def activate(self, roll, *orders, dice=(), **script):
        """Roll the faces `roll` for activation. Returns whether the turn goes on."""
        return self.table.activate([self], roll, False, orders, dice, script)

    def actions_from(self, *roll):
        self.activate(roll, then_decline=True)
        return self.table.actions_left

    def free(self, order, **script):
        """Take a free action."""
        with self.table.script(**script):
            free_action(self.table.battle, self._model, order)

    def check_morale(self, **script):
        with self.table.script(**script):
            check_morale(self.table.battle, self._model)


def hero(*traits, q=2, c=4, **rest):
    """A Protagonist. An empty trait is left out, which suits tests with and without one."""
    return Figure("Protagonist", traits, q, c, **rest)


def bruiser(*traits, q=4, c=3, **rest):
    return Figure("Bruiser", traits, q, c, **rest)


def extra(*traits, q=4, c=2, **rest):
    return Figure("Extra", traits, q, c, **rest)


def onlooker(y=40):
    """An Extra in a far corner, whose gang is thus not wiped out."""
    return extra(x=-40, y=y)


def piece(kind, x, y=(-10, 10)):
    """Terrain that spans the ranges `x` and `y`."""
    (left, right), (low, high) = x, y
    middle = _MIDDLE + (left + right) / 2, _MIDDLE + (low + high) / 2
    return kind, *middle, (right - left) / 2, (high - low) / 2


def wall(x):
    """A linear obstacle, 1 cm thick, that begins at `x` and lies across the x axis."""
    return piece(Terrain.OBSTACLE, (x, x + 1))


def prop(x, y=0):
    """A Prop, 3 cm square, that begins at `x`."""
    return piece(Terrain.PROP, (x, x + 3), (y - 1.5, y + 1.5))


# Orders, and the calls that make up a turn.

DONE = Order(Action.DONE)
PASS = Call(0, 0, False, DONE)


def order(action, target=-1, means=-1):
    return Order(action, int(target), means)


def move(x, y=0, jump=False, then=None, action=Action.MOVE):
    """Towards a point, for as far as one move goes. `then` is where a bent move heads next."""
    then_x, then_y = np.add(then or (0, 0), _MIDDLE)
    return Order(action, -1, -1, 0, x + _MIDDLE, y + _MIDDLE, jump, bool(then), then_x, then_y)


def free_move(x, y=0):
    return move(x, y, action=Action.FREE_MOVE)


def leap(x, y=0):
    return move(x, y, action=Action.LEAP)


def strike(target, effort=0):
    return Order(Action.STRIKE, target.id, -1, effort)


def shoot(target, weapon=Weapon.PISTOL, aim=0):
    return Order(Action.SHOOT, target.id, weapon, aim)


def hail(target, weapon=Weapon.AUTOMATIC_WEAPON):
    return Order(Action.HAIL, target.id, weapon)


def use(trait, x=0, y=0, target=-1, effort=0):
    return Order(Action.USE_TRAIT, int(target), trait, effort, x + _MIDDLE, y + _MIDDLE)


def sacrifice(follower, for_a_die=False):
    return Order(Action.USE_TRAIT, follower.id, Trait.SACRIFICE, y=float(for_a_die))


def move_and_fire(fire_at, stop_at, weapon=Weapon.PISTOL):
    """Along the x axis."""
    start = Order(Action.MOVE_AND_FIRE, -1, weapon, 0, fire_at + _MIDDLE, _MIDDLE)
    return start._replace(then_x=stop_at + _MIDDLE, then_y=_MIDDLE)


def roll_for(figure, dice):
    return Call(1 << figure.id, dice, False, DONE)


def unrolled(figure, free_order):
    return Call(1 << figure.id, 0, False, free_order)


# Dice and expectations.


def by(margin):
    """Two faces, the attacker's being `margin` more than the target's."""
    return [1 + margin, 1] if margin >= 0 else [1, 1 - margin]


def at(x, y=0):
    return pytest.approx((x, y), abs=0.05)


def refused():
    return pytest.raises(ValueError, match="illegal")


def outcome_of(scene, *arguments):
    """What the scene returns, or REFUSED if the referee stops it."""
    try:
        return scene(*arguments)
    except ValueError as error:
        if "illegal" not in str(error):
            raise
        return REFUSED


# The table.

_NO_SUCH_PICK, _NO_SUCH_ORDER = -1, Order(len(Action))


class Table:
    """Two lists of figures, at the start of a turn of the first. Neither has Chi unless given.

    With `deployed=False` the gangs are only mustered, with the Chi that the rules give them.
    """

    _KIND = PlainBattle  # so that the tests that compile rules leave the scenarios out

    def __init__(
        self, ours, theirs, terrain=(), chi=(0, 0), settings=None, deployed=True, policy="balanced"
    ):
        self.workspace = array_of(self._KIND, 2)  # the second is for rollouts
        self.battle = battle = self.workspace[0]
        chosen = resolve(known_settings(), {"audit": True, "terrain": "none", **(settings or {})})
        load_rulebook(battle, pack_rulebook(chosen, 2)[0])
        battle.log.on = True
        self.figures, gangs = {}, []
        for side, figures in enumerate((ours, theirs)):
            gang = protocol.Gang("kungfu", "staged", tuple(figure.line for figure in figures))
            gangs.append(packing.pack_gang(gang, packing.pack_policy(policy_book().load(policy))))
            for i, figure in enumerate(figures, side * SEAT):
                figure.table, figure.id, self.figures[i] = self, i, figure
        with np.errstate(over="ignore"):
            start_match(battle.dice, 1, 0)
            opening.muster(battle, *gangs)
            self._lay_out(terrain)
            if deployed:
                self._deploy(chi)

    def _lay_out(self, terrain):
        for laid in terrain:
            put_piece(self.battle, *laid, NO_FEATURE)

    def _deploy(self, chi):
        # The fallen go first, so that nobody is left in hand-to-hand with one.
        for figure in sorted(self.figures.values(), key=lambda one: one._state not in _FATES):
            opening.enter(self.battle, figure._model, *np.add(figure.start, _MIDDLE))
            if figure._state in _FATES:
                figure._suffer()
        turns.begin_turn(self.battle, 0)
        for figure in self.figures.values():
            if figure._state not in _FATES:
                figure._suffer()
        for side, points in enumerate(chi):
            self.battle.players[side * MAX_GANGS].chi = points

    def load(self, dice=(), picks=(), orders=(), then_decline=False):
        """Feed the scripts, each followed by something that keeps chance and the AI out.

        Only `picks=None` leaves the small choices to the AI.
        """
        battle, script = self.battle, self.battle.script
        # Dice count as scripted only if there are some, so the first is a dummy, already used.
        battle.dice.scripted, battle.dice.script_used = 1 + len(dice), 1
        battle.dice.script[1 : 1 + len(dice)] = dice
        script.picks, script.orders = 0 if picks is None else SCRIPT_LENGTH, SCRIPT_LENGTH
        script.picks_used = script.orders_used = 0
        script.pick[:] = 0 if then_decline else _NO_SUCH_PICK
        for i, pick in enumerate(picks or ()):
            script.pick[i] = int(pick)
        rest = [DONE if then_decline else _NO_SUCH_ORDER] * (SCRIPT_LENGTH - len(orders))
        script.order[:] = np.ravel([*orders, *rest])

    @contextlib.contextmanager
    def script(self, dice=(), picks=(), orders=(), then_decline=False, towards=None, calls=()):
        """Run rules under a script, and assert that they used all of it and nothing more.

        dice: the faces rolled, in order; an attacker's comes before the target's.
        picks: the answer to each choice that has more than one option.
        orders: for whichever model is spending actions.
        then_decline: answer further choices with no, 0 or no effect, and further orders with DONE.
        towards: the unit vector of every random direction and every Recoil. Without it a Recoil
            goes straight back, and a random direction is along the y axis.
        calls: whom to activate, in a whole turn.
        """
        self.load(dice, picks, orders, then_decline)
        script, calls = self.battle.script, list(calls)

        def recoil_path(battle, by, model, x, y, length):
            away = ray_to(x, y, model.x, model.y)
            return Ray(model.x, model.y, *(towards or (away.dx, away.dy)), length)

        def next_call(battle, side):
            assert calls or then_decline, "the turn went on past the scripted calls"
            return calls.pop(0) if calls else PASS

        with (
            np.errstate(over="ignore"),
            mock.patch("sim.games.kungfu.ai.effects.recoil_path", recoil_path),
            mock.patch("sim.games.kungfu.ai.player.next_call", next_call),
            mock.patch("sim.games.kungfu.board.rolls.direction", lambda *_: towards or (0.0, 1.0)),
        ):
            try:
                yield
            finally:
                if not then_decline:
                    assert script.picks_used <= len(picks or ()), "a choice was not scripted"
                    assert script.orders_used <= len(orders), "an order was not scripted"
        assert self.battle.dice.script_used == 1 + len(dice), "scripted dice were left over"
        assert script.picks_used >= len(picks or ()), "scripted picks were left over"
        assert script.orders_used >= len(orders), "scripted orders were left over"
        assert not calls, "scripted calls were left over"

    def activate(self, figures, roll, motivated, orders, dice, script):
        group = sum(1 << figure.id for figure in figures)
        with self.script(dice=[*roll, *dice], orders=orders, **script):
            return bool(activate(self.battle, group, len(roll), motivated))

    def motivate(self, figures, roll, *orders, dice=(), **script):
        return self.activate(figures, roll, True, orders, dice, script)

    def begin_match(self, **script):
        """Play what traits do once everyone is deployed, which staging leaves out."""
        with self.script(**script):
            on_match_start(self.battle)

    def next_turn(self, count=1, **script):
        """Begin the other side's turn, so many times over."""
        for _ in range(count):
            with self.script(**script):
                turns.begin_turn(self.battle, MAX_GANGS - int(self.battle.acting_player))

    def ponder(self):
        """Let a policy that searches plan its next call."""
        self.battle.deploying = NOBODY
        with np.errstate(over="ignore"):
            ponder(self.battle, self.workspace[1])

    def next_call(self):
        """What the AI would do next in the first gang's turn."""
        return player.next_call(self.battle, 0)

    def take_turn(self, *calls, **script):
        """Play a whole turn of the first gang."""
        with self.script(calls=calls, **script):
            turns.begin_turn(self.battle, 0)
            while self.battle.ending == Ending.PLAYING and turns.answer_call(self.battle):
                pass
            turns.end_turn(self.battle)

    def play(self, *calls, **script):
        """Play a whole match from the mustering, in which the gangs pass once the calls run out."""
        with self.script(calls=calls, then_decline=True, **script):
            play(self.battle, self.workspace[1])

    def _logged(self, event):
        entries = self.battle.log.entries[: self.battle.log.length]
        return entries[entries["kind"] == event]

    @property
    def margins(self):
        """By how much the attacker won each opposed roll so far, before any reduction."""
        return self._logged(Event.MARGIN)["amount"].tolist()

    @property
    def attacks(self):
        """The attacker and the target of each opposed roll so far."""
        entries = self._logged(Event.MARGIN)
        return [(self.figures[entry["who"]], self.figures[entry["whom"]]) for entry in entries]

    @property
    def blasts(self):
        return [(entry["x"] - _MIDDLE, entry["y"] - _MIDDLE) for entry in self._logged(Event.BLAST)]

    @property
    def deployments(self):
        return [self.figures[i] for i in self._logged(Event.DEPLOY)["who"]]

    @property
    def turns(self):
        """The side that took each turn."""
        return (self._logged(Event.TURN)["whom"] // MAX_GANGS).tolist()

    @property
    def actions_left(self):
        return int(self.battle.act.actions)

    @property
    def attacker(self):
        return int(self.battle.attacker)

    @property
    def result(self):
        battle = self.battle
        return SimpleNamespace(
            ending=Ending(battle.ending),
            winner=verdict.winning_side(battle),
            decisive=bool(verdict.is_decisive(battle)),
            destroyed=[verdict.points_destroyed(battle, side) for side in range(2)],
            rounds=turns.rounds(battle),
        )

    def memory(self):
        """The battle as machine words, up to the log's entries: all that a rewind must restore."""
        log, log_offset = self.workspace.dtype.fields["log"]
        return self.workspace.view(np.int64)[: (log_offset + log.fields["entries"][1]) // 8]


def face_off(one, other, gap=0.0, friends=(), foes=(), **table):
    """Stage `one` in the middle and his enemy `gap` cm along the x axis, and return the two."""
    one.start, other.start = (0.0, 0.0), (BASE + gap if gap else TOUCH, 0.0)
    Table([one, *friends], [other, *foes], **table)
    return one, other


def ambush(ambusher, target):
    """Begin the turn with a building between the two, and walk round it into contact."""
    face_off(ambusher, target, gap=8, terrain=[piece(Terrain.BUILDING, (3, 6), (-3, 3))])
    ambusher.act(move(0, 7), move(10.5, 7), move(10.5), actions=3)
    return ambusher, target


def alone(figure, **table):
    """Stage a figure whose only enemy is far away."""
    Table([figure], [onlooker()], **table)
    return figure


# For compiled tests, which replay one position with many sets of dice.

OBSERVED = np.dtype(
    [(name, "i8") for name in ("answer", "actions", "margin", "in_play", "staggering")]
    + [("reactions", "i8"), ("our_c", "i8"), ("their_c", "i8"), ("moved", "f8")]
)


@rule
def load_dice(battle, faces):
    battle.dice.scripted, battle.dice.script_used = len(faces), 0
    for i in range(len(faces)):
        battle.dice.script[i] = faces[i]


@rule
def leaders(battle):
    """The first model of each gang."""
    return battle.models[0], battle.models[SEAT]


@rule
def observe(battle, seen):
    """Fill a row of OBSERVED. `moved` is how far our leader stands from the middle."""
    ours, theirs = leaders(battle)
    seen.actions, seen.our_c, seen.their_c = battle.act.actions, ours.c, theirs.c
    seen.in_play, seen.staggering = battle.now.in_play, battle.now.staggering
    seen.moved = math.hypot(ours.x - _MIDDLE, ours.y - _MIDDLE)
    for i in range(battle.log.length):
        if battle.log.entries[i].kind == Event.MARGIN:
            seen.margin = battle.log.entries[i].amount
        seen.reactions += battle.log.entries[i].kind == Event.REACT
