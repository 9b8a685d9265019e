"""Stage a street fight, and play parts of it uncompiled, with every die scripted."""

from unittest import mock

import numpy as np

from sim.engine import scenery
from sim.engine.dice import start_match
from sim.engine.records import array_of
from sim.games import get_game
from sim.games.protocol import Gang
from sim.games.streetfight.ai import orders as player
from sim.games.streetfight.board.sight import pieces_near
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.packing import pack_gang, pack_players, pack_rulebook
from sim.games.streetfight.roster import read_line
from sim.games.streetfight.rules import setting_up, streets, turns
from sim.games.streetfight.rules.movement import face, stand_at
from sim.games.streetfight.state import Battle
from sim.games.streetfight.terms import MAX_CHARACTERS, NOBODY, OWN_CARD, USES
from sim.patches import settings_for

GAME = get_game("streetfight")


def man(rank="Ganger", at=(10, 10), weapons=("Pistol",), skills=(), **more):
    return at, {"class": rank, "weapons": list(weapons), "skills": list(skills), **more}


class Scene:
    """A bare table of 36 inches, where each faces the other side's first character.

    `a` and `b` are lists of `man`, and become lists of characters.
    """

    def __init__(self, a, b, settings=None):
        checked = settings_for(GAME, {"terrain": "none", **(settings or {})})
        battles = array_of(Battle, 1)
        battles["book"], battles["sides"]["player"] = pack_rulebook(checked), pack_players(checked)
        self.battle = battle = battles[0]
        for side, men in zip(battle.sides, (a, b), strict=True):
            lines = tuple(read_line(entry) for _, entry in men)
            pack_gang(side.gang, Gang(GAME.name, "staged", lines), ())
        with np.errstate(over="ignore"):
            start_match(battle.dice, 0, 0)
        setting_up.muster(battle)
        self.a = [battle.characters[row] for row in range(len(a))]
        self.b = [battle.characters[MAX_CHARACTERS + row] for row in range(len(b))]
        for character, (at, _) in zip(self.a + self.b, a + b, strict=True):
            battle.on_table |= character.bit
            stand_at(battle, character, *map(float, at))
        for own, other in ((self.a, self.b), (self.b, self.a)):
            for character in own:
                face(character, other[0].x, other[0].y)
        battle.log.on = True

    def piece(self, kind, x, y, width, depth):
        """A `building`, or `solid`, `light` or `soft` cover, by its centre and its size."""
        battle = self.battle
        bit = 1 << int(scenery.add(battle.scenery, x, y, width / 2, depth / 2))
        battle.pieces |= bit
        if kind != "soft":
            battle["buildings" if kind == "building" else kind] |= bit
        if kind != "building" and min(width, depth) <= 1:
            battle.fences |= bit
        streets.grade_pieces(battle)
        for character in self.a + self.b:
            stand_at(battle, character, character.x, character.y)
            character.near = pieces_near(battle, character.x, character.y)
        return self

    def run(self, rule, *arguments, dice=()):
        """Call a rule on the battle. It must use exactly these dice."""
        script = self.battle.dice
        # One more, which shows if too many are thrown.
        script.script[: len(dice) + 1] = [*dice, 1]
        script.scripted, script.script_used = len(dice) + 1, 0
        self.battle.log.length = 0
        with np.errstate(over="ignore"):
            result = rule(self.battle, *arguments)
        assert script.script_used == len(dice), f"{script.script_used} of {len(dice)} dice thrown"
        return result

    def turn(self, character, action=None, target=None, dice=(), **parts):
        """His card comes up. With no action, whatever his player or the rules choose is done.

        `parts` are those of the order: x, y, grip, gun and weapon.
        """
        usual = player.choose

        def choose(battle, chooser, order):
            if action is None or chooser.id != character.id:
                usual(battle, chooser, order)
                return
            battle.post_count = 0
            order.action, order.target = action, NOBODY if target is None else target.id
            for name, value in parts.items():
                order[name] = value

        turns.give_turn(self.battle, character, OWN_CARD)
        with mock.patch.object(player, "choose", choose):
            self.run(turns.play_turns, dice=dice)

    def is_in(self, character, name):
        """Whether he is in one of the battle's sets, such as `knocked_down`."""
        return bool(self.battle[name] & character.bit)

    def uses(self, character, code):
        """How often a Skill or a Rule took effect for those of his side and class."""
        return self.battle.sides[character.side].totals.usage[character.sheet.rank * USES + code]

    def events(self, kind):
        """Those of the last `run` or `turn`."""
        log = self.battle.log
        return [event for event in log.entries[: log.length] if event.kind == kind]

    def thrown(self, purpose):
        """The number of dice in each of its throws for that purpose."""
        return [int(event.amount) for event in self.events(Event.THROW) if event.what == purpose]
