"""Stage a fight, and play it uncompiled from a script of choices and dice.

A script lists both in the order in which the rules ask for them, and must be used up. A number is
what one pool comes to, so 14 on 3d10 is thrown as a 10 and a 4, or else it is a single die.
`...` stands for as many 1s as are wanted before the next choice.
"""

from collections import deque
from contextlib import ExitStack, contextmanager
from typing import NamedTuple
from unittest import mock

import numpy as np
import pytest

from sim.engine import scenery
from sim.engine.bitsets import bits, members
from sim.engine.dice import start_match
from sim.engine.records import array_of, new
from sim.games.factions import sheets
from sim.games.factions.ai import declarations, defenses, orders
from sim.games.factions.board.sight import put
from sim.games.factions.book import table
from sim.games.factions.log_terms import Event
from sim.games.factions.packing import pack_gang, pack_players, pack_rulebook
from sim.games.factions.referee.orders import WITH_AN_ARM, is_legal
from sim.games.factions.referee.scores import actions_lost
from sim.games.factions.rules import area_spray, hits, injuries, rolls, rounds, setting_up, turns
from sim.games.factions.rules.declarations import open_the_round
from sim.games.factions.rules.invariants import audit
from sim.games.factions.rules.wounds import Hit, suffer
from sim.games.factions.state import Battle, Order
from sim.games.factions.terms import (
    FIST,
    GRAPPLING,
    NOBODY,
    NOTHING,
    Accuracy,
    Action,
    Ending,
    Guard,
    Harm,
    Location,
    Skill,
    Special,
)
from tests.factions.squads import settings_of, squad

BOTH_WAYS = pytest.mark.parametrize("ruled", [False, True])


def man(*weapons, at=None, talents=(), skills=(), **more):
    """A fighting or medical Skill adds 10 to its dice, and has a Passive 13 and 4 Actions.

    Toughness, Tolerance and Notice add 5, and Strength Feats 6. He has Body 3 and so 60 Health,
    3d10 of H2H Damage, a PSF of 9, Choke Thresholds of 6/12/18 and no Initiative Modifier.
    """
    able = dict.fromkeys(("armed", "athletics", "unarmed", "gunplay", "medicine"), 7)
    dots = {skill.name.lower(): 3 for skill in Skill} | {"fatigue": 1}
    scores = {"talents": able | {"power": 3} | dict(talents), "skills": dots | dict(skills)}
    return at, {"weapons": list(weapons), **scores, **more}


def sample(profile, at):
    return at, {"profile": profile}


class Choice(NamedTuple):
    kind: str
    who: int
    fields: dict


def declares(who, skill, target, roll, **more):
    """A weapon's Skill is taken to be for the first such arm that he has."""
    arms = [x for x in members(who.figures.arm_set) if who.figures.arms[x].skill == skill]
    fields = {"skill": skill, "arm": arms[0] if arms else NOTHING, "target": target.id}
    fields |= {"defends": skill in (Skill.DODGE, Skill.BLOCK), "stance": 0, "haste": 0}
    return Choice("declaration", who.id, fields | {"group": 0, "awaited": 0, "roll": roll} | more)


def does(who, action, target=None, **parts):
    """With whatever he has in hand, unless `arm` says otherwise."""
    arm = FIST if who.held == NOTHING else who.held
    arm = GRAPPLING if parts.get("special", 0) >= Special.BREAK_GRAPPLE else arm
    fields = dict.fromkeys(new(Order).dtype.names, 0) | {"action": action, "location": NOTHING}
    fields["arm"] = arm if WITH_AN_ARM >> action & 1 else NOTHING
    fields["target"] = NOBODY if target is None else target.id
    return Choice("order", who.id, fields | parts)


def attacks(who, target, special=Special.NONE, **parts):
    return does(who, Action.ATTACK, target, special=special, **parts)


def guards(who, guard=Guard.DODGE, counters=False):
    return Choice("guard", who.id, {"guard": guard, "counters": counters})


class _Script:
    """It stands in for the players and the dice."""

    def __init__(self, steps, declared, faces):
        self.steps, self.declared, self.faces = deque(steps), declared, deque(faces)
        self.pools, self.real_pool = [], rolls.pool

    def number(self):
        assert self.steps, "the script has run out of dice"
        assert not isinstance(self.steps[0], Choice), f"a die is wanted before {self.steps[0]}"
        return 1 if self.steps[0] is ... else self.steps.popleft()

    def die(self, dice, stream, sides):
        face = self.faces.popleft() if self.faces else self.number()
        assert 1 <= face <= sides, f"a d{sides} cannot show {face}"
        return face

    def pool(self, battle, roller, purpose, dice, sides):
        self.pools.append(f"{dice}d{sides}")
        if not self.faces:
            total = int(self.number())
            self.faces.extend([min(total, 10), *[1] * (dice - 1), *[total - 10] * (total >= 10)])
        return self.real_pool(battle, roller, purpose, dice, sides)

    def choice(self, kind, who):
        at = int(bool(self.steps) and self.steps[0] is ...)
        step = self.steps[at] if at < len(self.steps) else None
        if not (isinstance(step, Choice) and step[:2] == (kind, who.id)):
            return None
        for _ in range(at + 1):
            self.steps.popleft()
        return step.fields

    def declare(self, battle, character, made):
        fill(made, self.declared[character.id])

    def give_order(self, battle, character, order):
        fill(order, self.choice("order", character) or {"action": Action.UNSPENT})

    def counterattacks(self, battle, defender, attacker, order):
        fields = self.choice("order", defender)
        fill(order, fields or {})
        return fields is not None

    def guard(self, battle, defender, *_):
        fields = self.choice("guard", defender)
        return (fields["guard"], fields["counters"]) if fields else (NOTHING, False)

    def dodges_spray(self, battle, victim, *_):
        return self.choice("guard", victim) is not None


def fill(record, fields):
    for name, value in fields.items():
        if name != "roll":
            record[name] = value
    return record


class Scene:
    """A bare map in the first Round. Each has Passed, and Targets the first of the other side.

    `a` and `b` are lists of `man`, and become lists of characters. Those with no place of their
    own stand a metre from their neighbours, in two lines that are `apart`.
    """

    def __init__(self, a, b, settings=None, apart=2):
        checked = settings_of({"terrain": "none", "audit": True, **(settings or {})})
        battles = array_of(Battle, 1)
        battles["book"], battles["sides"]["player"] = pack_rulebook(checked), pack_players(checked)
        self.battle = battle = battles[0]
        for side, men in enumerate((a, b)):
            gang = new(sheets.Gang)
            pack_gang(gang, squad([entry for _, entry in men]))
            setting_up.enlist(battle, side, gang)
        with np.errstate(over="ignore"):
            start_match(battle.dice, 0, 0)
            setting_up.muster(battle)
        self.a, self.b = ([battle.characters[i] for i in members(x.roster)] for x in battle.sides)
        for side, (own, men) in enumerate(((self.a, a), (self.b, b))):
            for place, (character, (at, _)) in enumerate(zip(own, men, strict=True)):
                put(battle, character, *map(float, at or (place, side * apart)))
        battle.log.on, battle.clock = True, 1
        self._open()

    def _open(self):
        battle = self.battle
        for character in self.a + self.b:
            open_the_round(battle, character)
            character.target = self._foe(character).id
        battle.queue = battle.had_turn = battle.up

    def hamper(self, character, pen):
        """With a PEN that no Wound accounts for."""
        character.pen = pen
        character.lost = actions_lost(self.battle, character)

    def _foe(self, character):
        return (self.b, self.a)[character.side][0]

    def piece(self, kind, x, y, width=1.0, depth=0.4):
        """One of `data/terrain.toml`, by its centre and its size."""
        battle = self.battle
        piece = int(scenery.add(battle.scenery, x, y, width / 2, depth / 2))
        battle.pieces |= 1 << piece
        battle.furniture[piece] = list(table("terrain")["pieces"]).index(kind)
        for character in self.a + self.b:
            put(battle, character, character.x, character.y)

    def cover(self, character, kind):
        """Just before one of side b."""
        self.piece(kind, character.x, character.y - 0.7)

    @contextmanager
    def playing(self, steps, declared=None, faces=()):
        script = _Script(steps, declared, faces)
        self.battle.log.length, self.pools = 0, script.pools
        stand_ins = [
            *((module, "pool") for module in (rolls, hits, injuries, area_spray)),
            *((rolls, "die"), (declarations, "declare")),
            *((orders, "give_order"), (orders, "counterattacks")),
            *((defenses, "guard"), (defenses, "dodges_spray")),
        ]
        with ExitStack() as stack, np.errstate(over="ignore"):
            for module, name in stand_ins:
                stack.enter_context(mock.patch.object(module, name, getattr(script, name)))
            yield script
        left = [*script.faces, *(step for step in script.steps if step is not ...)]
        assert not left, f"the script was not used up: {left}"

    def run(self, rule, *arguments, dice=(), faces=()):
        """Call a rule on the battle. `faces` are single dice, even in a pool."""
        with self.playing(dice, faces=faces):
            return rule(self.battle, *arguments)

    def do(self, *steps):
        """Carry out orders, whoever's turn it is."""
        with self.playing(steps) as script:
            while script.steps:
                step = script.steps.popleft()
                if step is not ...:
                    assert isinstance(step, Choice) and step.kind == "order", f"{step} is left over"
                    order = fill(self.battle.order, step.fields)
                    turns.carry_out(self.battle, self.battle.characters[step.who], order)
                    audit(self.battle)

    def round(self, *steps):
        """A Round of the real loop. Unless told otherwise, each Declares Dodge and rolls 1."""
        battle, rulings = self.battle, self.battle.book.rulings
        up = [battle.characters[i] for i in members(battle.up)]
        made = [x for x in steps if isinstance(x, Choice) and x.kind == "declaration"]
        usual = [declares(each, Skill.DODGE, self._foe(each), 1) for each in up]
        declared = {choice.who: choice.fields for choice in usual + made}
        initiatives = [declared[each.id]["roll"] for each in up]
        rulings.round_limit = battle.rounds + 1
        with self.playing([*initiatives, *steps[len(made) :]], declared):
            rounds.play(battle)
        if battle.ending == Ending.ROUND_LIMIT:
            battle.ending = Ending.PLAYING

    def wait(self, number=1, dice=()):
        """End so many Rounds, and open the next as the first was."""
        with self.playing(dice):
            for _ in range(number):
                rounds.end_the_round(self.battle)
                self.battle.clock += 1
                self.battle.ending = Ending.PLAYING
        self._open()

    def wound(self, victim, damage, *dice, location=Location.OUTER_TORSO, harm=Harm.LETHAL):
        """So much gets past his Absorb. The dice are those that follow it."""
        absorbed = 6 + (max(victim.pen, -6) if harm == Harm.CHEMICAL_IRRITANT else 0)
        hit = Hit(damage + absorbed, Accuracy.MINOR_HIT, location, harm)
        return self.run(suffer, self._foe(victim), victim, hit, dice=[1, *dice])

    def allows(self, choice):
        order = fill(new(Order), choice.fields)
        return bool(is_legal(self.battle, self.battle.characters[choice.who], order))

    def state(self, character):
        names = ("stunned", "up", "knocked_out", "helpless", "dead")
        return next(name for name in names if self.battle[name] & character.bit)

    def events(self, kind):
        """Since the last script began."""
        log = self.battle.log
        return [event for event in log.entries[: log.length] if event.kind == kind]

    def amounts(self, kind):
        return [event.amount for event in self.events(kind)]

    def totals(self, roll):
        return [event.amount for event in self.events(Event.ROLL) if event.what == roll]

    def difficulties(self):
        return self.amounts(Event.DEFENSE)

    def accuracies(self):
        """Of each hit that landed."""
        return self.amounts(Event.LOCATION)

    def turns(self):
        return [(event.who, event.amount) for event in self.events(Event.TURN)]


def duel(a=None, b=None, settings=None, apart=2):
    scene = Scene([a or man()], [b or man()], settings, apart)
    return scene, scene.a[0], scene.b[0]


def group_of(*characters):
    return bits(*(character.id for character in characters))
