"""Stage a duel, and play its turns uncompiled, with every die and every choice scripted.

    duel = Duel(fighter(move("Harry")), at=1)
    turn = duel.turn(use("X"), defend(Guard.EVASION), hit=[4], damage=[2])
    assert (turn.accuracy, turn.total, duel.b.lost) == (1, 3, 2)

Unless a test says otherwise, `a` has the Initiative and Control 6, and `b` has Control 4, which Hit
Stun leaves no action. A die to hit shows 6 and one for damage 3, the clock drops by 1, and a
Fighter passes, blocks and spends nothing. Whatever is scripted must be used up exactly, and every
other die must be scripted. A sure hit rolls no die. Only this module knows the layout of a script
and of the log.
"""

import contextlib
import functools
import importlib
import json
import pkgutil
from types import SimpleNamespace

import numpy as np
import pytest

from sim.engine.records import new
from sim.games.fight import ai, rules
from sim.games.fight.ai import player
from sim.games.fight.board import rolls
from sim.games.fight.board.indexing import index_sheet
from sim.games.fight.board.ladder import plus_of, sides_of
from sim.games.fight.building import faults_of, fighter_from, pack_sheet, row_names, without
from sim.games.fight.elements import Guard
from sim.games.fight.matchup.packing import pack_rulebook
from sim.games.fight.rules import initiative, rounds, turns
from sim.games.fight.settings import known_settings
from sim.games.fight.sheets import ABSORBED, COPIED, MAX_TEAM
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import ROW_BITS, Action, Choice, Ending, Event, Option, Order, Purpose
from sim.settings import resolve

# No two are alike, so that a Defense Total tells which was used. Ki 6 changes no die.
DEFENSE, EVASION, TACTICS, KI = 4, 3, 5, 6
SKILLS = {"defense": DEFENSE, "evasion": EVASION, "tactics": TACTICS, "ki": KI, "combo": 5}
LIFE, SPIRIT = 50, 30  # at Power Level 3
PASSES, FAILS = 3, 2  # faces of a Tactics check against 8
HIGHEST = -1  # a face, of whatever die
BASIC = "Basic Move"
A_FIRST, B_FIRST, TIE = (2, 1), (1, 2), (1, 1)
_BORROWED = {"absorbed": ABSORBED, "copied": COPIED}
_stripped = []


def move(*elements, name="X", level=2, **keys):
    return {"name": name, "level": level, "elements": list(elements), **keys}


def super_move(*elements, name="Super", level=5, **keys):
    return move(*elements, name=name, level=level, super=True, **keys)


def fighter(*moves, **keys):
    """At Power Level 3, with no regard for budgets. A skill may be a key of its own."""
    skills = SKILLS | {name: keys.pop(name) for name in list(keys) if name in SKILLS}
    return {
        "power_level": 3,
        "moves": list(moves),
        **keys,
        "skills": skills | keys.get("skills", {}),
    }


@contextlib.contextmanager
def stripped_of(name):
    """Stage every Fighter without this entry."""
    _stripped.append(name)
    try:
        yield
    finally:
        _stripped.pop()


# Choices. Each is a function from a Fighter's rows by name to its part of his script.


def _bits(options):
    return sum(1 << Option[name.upper()] for name, wanted in options.items() if wanted)


def use(*moves, steps=0, power=0, trade=0, choice=Choice.ORDER, **options):
    """A move or a Combo, by default a Basic Move. Options are named as in `Option`."""

    def cues(rows):
        packed = sum(rows[name] + 1 << ROW_BITS * n for n, name in enumerate(moves or [BASIC]))
        return [choice, *Order(Action.USE, steps, packed, 0, _bits(options), power, trade)]

    return cues


cut_in = functools.partial(use, choice=Choice.CUT_IN)
react = functools.partial(use, choice=Choice.REACTION)
respond = functools.partial(use, choice=Choice.RESPONSE)


def act(action, steps=0, partner=0):
    return lambda _: [Choice.ORDER, *Order(action, steps, partner)]


def walk(steps):
    return act(Action.MOVE, steps)


def defend(guard=Guard.DEFENSE, move=BASIC, spirit=0, **options):
    return lambda rows: [Choice.DEFENCE, guard, rows[move], spirit, _bits(options)]


def choose(choice, answer):
    """A number, or a move by its name."""
    return lambda rows: [choice, rows.get(answer, answer)]


def step(steps):
    return choose(Choice.STEPS, steps)


HOLD, EVADE = act(Action.HOLD), defend(Guard.EVASION)


def illegal():
    return pytest.raises(ValueError, match="illegal")


def die_name(size):
    plus = f"+{plus_of(size)}" if plus_of(size) else ""
    return f"d{sides_of(size)}{plus}" if size > 0 else "1"


class Actor:
    """A Fighter's record, with his rows by name."""

    def __init__(self, record, rows):
        vars(self).update(record=record, rows=rows)

    def __getattr__(self, name):
        return getattr(self.record, name)

    def __setattr__(self, name, value):
        self.record[name] = value

    @property
    def lost(self):
        return self.sheet.life_bar - self.life

    @property
    def spent(self):
        return self.sheet.fighting_spirit - self.spirit


class Turn:
    """What the log has of one turn. A singular name is for what happened exactly once."""

    def __init__(self, events):
        self.events = events
        self.accuracies = [x.what for x in self.all(Event.TO_HIT)]
        self.totals = [x.amount for x in self.all(Event.GUARD)]
        self.controls = [x.whom for x in self.all(Event.DECLARES)]
        self.damage_dice = [die_name(x.whom) for x in self.all(Event.DAMAGE_ROLL)]
        sizes = [(die_name(x.what), die_name(x.amount)) for x in self.all(Event.DIE_SIZES)]
        self.a_dice, self.b_dice = sizes or (None, None)  # Initiative and Control

    def all(self, kind):
        return [event for event in self.events if event.kind == kind]

    def __getattr__(self, name):
        (only,) = vars(self)["accuracies" if name == "accuracy" else _PLURALS[name]]
        return only


_PLURALS = {"total": "totals", "control": "controls", "damage_die": "damage_dice"}


class _Dice:
    def __init__(self, scripts, usual):
        self.scripts, self.usual = {key: list(faces) for key, faces in scripts.items()}, usual

    def die(self, _, stream, sides):
        purpose = Purpose(stream % rolls.stream(SimpleNamespace(side=1), 0))
        if not self.scripts.get(purpose):
            assert purpose in self.usual, f"a d{sides} was not scripted"
            return min(self.usual[purpose], sides)
        face = self.scripts[purpose].pop(0)
        face = sides if face == HIGHEST else face
        assert 1 <= face <= sides, f"a d{sides} cannot show {face}"
        return face

    def roll_size(self, bout, me, purpose, size, least):
        """Initiative and Control may be more than their dice show, which spares tests a set-up."""
        if purpose == Purpose.INITIATIVE:
            return self.scripts[purpose].pop(0)
        return rolls.roll_size(bout, me, purpose, size, least)


def _advisers():
    """Where the rules ask the AI for advice, which a script overrides and is slow to work out."""
    for found in pkgutil.iter_modules(rules.__path__):
        module = importlib.import_module(f"{rules.__name__}.{found.name}")
        for name, function in vars(module).items():
            home = getattr(function, "__module__", "")
            if home.startswith(ai.__name__) and home != player.__name__:
                answer = (0, 0) if "tuple" in str(function.__annotations__["return"]) else 0
                yield module, name, lambda *_, answer=answer: answer


_ADVISERS = list(_advisers())


@contextlib.contextmanager
def _replaced(replacements):
    """Quicker than `mock`, and undone before anything can be compiled."""
    kept = [(module, name, getattr(module, name)) for module, name, _ in replacements]
    try:
        for replacement in replacements:
            setattr(*replacement)
        yield
    finally:
        for original in kept:
            setattr(*original)


@functools.cache
def _rulebook(given):
    return pack_rulebook(resolve(known_settings(), dict(given)))[0]


@functools.cache
def _packed(written, tag, stripped):
    """A record with his sheet and index, and his rows by name."""
    built, me = fighter_from(json.loads(written)), new(Fighter)
    assert not [fault.why for fault in faults_of(built) if fault.unplayable]
    built = without(built, stripped) if stripped else built
    pack_sheet(built, me.sheet, tag)
    index_sheet(me)
    return me, {name: row for row, name in enumerate(row_names(built, tag))}


class Duel:
    """`a` and `b` are Fighters or lists of them. A setting is spelled as `rulings__name`."""

    def __init__(self, a=None, b=None, at=1, checks=(), choices=(), **settings):
        given = {name.replace("__", "."): value for name, value in settings.items()}
        rulebook = _rulebook(tuple({"audit": True, **given}.items()))
        self.bout = bout = new(Bout)
        bout.rules, bout.rulings, bout.log.on = rulebook.rules, rulebook.rulings, True
        bout.rules.opening_range = bout.rules.opening_range if at is None else at
        self.actors = {}
        for side, team in enumerate((a or fighter(), b or fighter())):
            bout.sides[side].policy, bout.sides[side].scripted = rulebook.policies[side], True
            self._enlist(side, team if isinstance(team, list) else [team])
        bout.sides[1].active = MAX_TEAM
        with self._scripted(choices, (), {Purpose.CHECK: checks}):
            rounds.open_match(bout)
            rounds.open_round(bout)

    def _enlist(self, side, team):
        self.bout.sides[side].members = len(team)
        for number, entry in enumerate(team, side * MAX_TEAM):
            me, tag = self.bout.fighters[number], bool(self.bout.rules.tag) and len(team) > 1
            packed, rows = _packed(json.dumps(entry), tag, tuple(_stripped))
            me.id, me.side, me.sheet, me.index = number, side, packed.sheet, packed.index
            self.actors[number] = Actor(me, rows | _BORROWED)

    @property
    def a(self):
        return self.actors[self.bout.sides[0].active]

    @property
    def b(self):
        return self.actors[self.bout.sides[1].active]

    @property
    def range(self):
        return abs(self.a.x - self.b.x)

    @property
    def clock(self):
        return self.bout.rules.clock - self.bout.elapsed

    def place(self, at):
        self.b.x = self.a.x + self.a.facing * at

    @contextlib.contextmanager
    def _scripted(self, a, b, faces, usual=()):
        for side, choices in enumerate((a, b)):
            rows = {}
            for number in range(side * MAX_TEAM, (side + 1) * MAX_TEAM):
                rows |= self.actors[number].rows if number in self.actors else {}
            listed = choices if isinstance(choices, list | tuple) else [choices]
            cues, team = [cue for choice in listed for cue in choice(rows)], self.bout.sides[side]
            team.script[: len(cues)], team.script_length, team.script_used = cues, len(cues), 0
        dice = _Dice(faces, dict(usual))
        loaded = [(rolls, "die", dice.die), (initiative, "roll_size", dice.roll_size)]
        with _replaced(loaded + _ADVISERS), np.errstate(over="ignore"):
            yield
        assert not any(dice.scripts.values()), f"dice were left over: {dice.scripts}"
        for team in self.bout.sides:
            left = team.script[team.script_used : team.script_length]
            assert not len(left), f"nobody asked for a choice of {Choice(left[0]).name}"

    def turn(
        self, a=(), b=(), *, first=A_FIRST, control=(6, 4), hit=(), damage=(), checks=(), clock=1,
        entering=(),
    ):  # fmt: skip
        """`first` is the Initiative that each rolls, and `entering` the rolls of a new teammate."""
        rolled = [first[0], control[0], first[1], control[1], *entering]
        faces = {Purpose.INITIATIVE: rolled, Purpose.ACCURACY: hit}
        faces |= {Purpose.DAMAGE: damage, Purpose.CHECK: checks}
        usual = {Purpose.ACCURACY: 6, Purpose.DAMAGE: 3, Purpose.CLOCK: clock}
        log = self.bout.log
        log.length = 0
        with self._scripted(a, b, faces, usual):
            turns.play_turn(self.bout)
            rounds.judge(self.bout)
        return Turn(list(log.entries[: log.length].copy()))

    def wait(self, count):
        """Pass turns until the clock has dropped by so much."""
        for drop in [6] * (count // 6) + [count % 6] * (count % 6 > 0):
            self.turn(clock=drop)

    def match(self, endings, during=lambda: None):
        """Play a match whose rounds each end at once, with two Life Bars and the counts elapsed.

        Returns how each began: both ids and Life Bars, a's Fighting Spirit and Super Energy, the
        Range and the clock. He ends each with 1 of the first and 5 of the second. `during` may
        play some turns of each.
        """
        starts, left = [], list(endings)

        def play_turn(bout):
            a, b = self.a, self.b
            starts.append((a.id, b.id, a.life, b.life, a.spirit, a.energy, self.range, self.clock))
            during()
            a.life, b.life, bout.elapsed = left.pop(0)
            a.spirit, a.energy, b.x = 1, 5, a.x

        with self._scripted((), (), {}), _replaced([(rounds, "play_turn", play_turn)]):
            rounds.play_match(self.bout)
        return starts

    @property
    def result(self):
        """The round's Ending, and the side that has won it or -1."""
        return Ending(self.bout.ending), int(self.bout.winner)
