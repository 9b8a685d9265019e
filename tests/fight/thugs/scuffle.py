"""A fight against Thugs with scripted dice and choices, played by the uncompiled rules."""

import numpy as np

from sim.engine.records import new
from sim.games.fight.building import row_names
from sim.games.fight.elements import Guard
from sim.games.fight.game import GAME
from sim.games.fight.state import Bout
from sim.games.fight.terms import ROW_BITS, Action, Choice, Event, Manner
from sim.games.fight.thugs.resolver import load_relay
from sim.games.fight.thugs.rules.actions import take_actions
from sim.games.fight.thugs.rules.assaults import assault, wind_up
from sim.games.fight.thugs.rules.events import end_of_turn
from sim.games.fight.thugs.rules.turns import open_match, play_turn
from sim.games.fight.thugs.stage import call_up, engage, range_to, thugs_at
from sim.games.fight.thugs.state import Scene
from sim.games.fight.thugs.terms import FIGHTERS, THUGS, Ask, Note
from sim.games.protocol import Gang
from sim.settings import resolve

BASIC = "Basic"


def settings_of(**given):
    return resolve(GAME.settings(), {k.replace("__", "."): v for k, v in given.items()})


def gang_of(*entries, name="Test"):
    return Gang("fight", name, tuple(map(GAME.line_reader([]), entries)))


def thug(*qualities, **keys):
    usual = {"count": 5, "initiative": "d4", "damage": "d6", "defense": 3, "life_save": 5}
    return {"type": "Thug", "qualities": list(qualities), **usual, **keys}


def move(*elements, name="X", level=3):
    return {"name": name, "level": level, "elements": list(elements)}


def fighter(*moves, skills=(), **keys):
    """He need not be legal."""
    return {"name": "Ann", "skills": {"defense": 3, **dict(skills)}, "moves": list(moves), **keys}


class Scuffle:
    """The groups stand `at` that Range. Events are off unless they are asked for."""

    def __init__(self, hero, *groups, at=1, control=1, **settings):
        settings = settings_of(**{"thugs__events": False, **settings})
        team = gang_of(hero)
        matchup = GAME.matchup(team, gang_of(*groups), settings)
        self.rows = [BASIC, *row_names(team.lines[0].profile)[1:]]
        self.bout, self.scene, rulebook = new(Bout), new(Scene), matchup._rulebooks[0]
        bout, scene = self.bout, self.scene
        bout.rules, bout.rulings, scene.rules = rulebook.rules, rulebook.rulings, rulebook.thugs
        bout.rules.opening_range, bout.log.on, scene.count = at, True, len(groups)
        for side in (FIGHTERS, THUGS):
            bout.sides[side].scripted, bout.sides[side].policy = True, matchup._policies[side]
        scene.groups[: len(groups)] = matchup._thugs.groups
        load_relay(bout, scene, matchup._relays[0], matchup._sheets)
        open_match(bout, scene)
        call_up(bout, scene)
        self.me, self.thugs = bout.fighters[0], engage(bout, scene, 0)
        bout.turn, self.me.initiative, self.me.control = 1, 5, control

    def left(self, slot=0):
        return thugs_at(self.bout, slot).life

    def range(self, slot=0):
        return range_to(self.bout, self.scene, slot)

    def logged(self, kind):
        """The `what`, `amount` and detail of each such event since the last play began."""
        entries = self.bout.log.entries[: self.bout.log.length]
        return [(x.what, x.amount, x.whom) for x in entries if x.kind == kind]

    @property
    def saves(self):
        return [save for save, _, _ in self.logged(Note.LIFE_SAVE)]

    @property
    def accuracies(self):
        return [accuracy for accuracy, _, _ in self.logged(Event.TO_HIT)]

    @property
    def totals(self):
        return [total for _, total, _ in self.logged(Event.GUARD)]

    # Choices, in the order in which each side will be asked.

    def cue(self, *numbers, side=FIGHTERS):
        script = self.bout.sides[side]
        script.script[script.script_length : script.script_length + len(numbers)] = numbers
        script.script_length += len(numbers)
        return self

    def order(self, action, steps=0, slot=None):
        self.cue(*(() if slot is None else (Ask.TARGET, slot)))
        return self.cue(Choice.ORDER, action, steps, 0, 0, 0, 0, 0)

    def use(self, *moves, steps=0, slot=None, options=0, power=0):
        rows = sum(self.rows.index(x) + 1 << place * ROW_BITS for place, x in enumerate(moves))
        self.cue(*(() if slot is None else (Ask.TARGET, slot)))
        return self.cue(Choice.ORDER, Action.USE, steps, rows, 0, options, power, 0)

    def defend(self, guard=Guard.DEFENSE, spirit=0, row=BASIC, options=0):
        return self.cue(Choice.DEFENCE, guard, self.rows.index(row), spirit, options)

    def advance(self, steps=0, attacks=True):
        return self.cue(Ask.ADVANCE, steps, *(Ask.ATTACK, 1) * attacks, side=THUGS)

    # Each of these must use up exactly the dice that it is given, and every choice.

    def _play(self, faces, rule, *arguments):
        dice, self.bout.log.length = self.bout.dice, 0
        dice.script[: len(faces)], dice.script_used = faces, 0
        dice.scripted = len(faces) + 1  # a spare, since with none the dice would be real
        dice.script[len(faces)] = 1
        with np.errstate(over="ignore"):
            rule(self.bout, self.scene, *arguments)
        assert dice.script_used == len(faces)
        assert all(side.script_used == side.script_length for side in self.bout.sides)
        return self

    def turn(self, *faces):
        """His Initiative and Control come first, then each group's, and the Time Roll last."""
        return self._play(faces, play_turn)

    def act(self, *faces):
        self.me.acted = False
        return self._play(faces, take_actions, self.me, Manner.ACTION)

    def suffer(self, *faces):
        wind_up(self.bout, self.scene, self.thugs, self.range(), Manner.ACTION)
        return self._play(faces, assault, self.me, self.thugs, False)

    def end(self, *faces):
        return self._play(faces, end_of_turn, self.me)
