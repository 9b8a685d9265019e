"""Shots, wounds and every way that the dice can fall, on a Scene."""

from collections import defaultdict
from fractions import Fraction
from unittest import mock

import numpy as np

from sim.engine.bitsets import members
from sim.games.streetfight.board.sight import exposure_of
from sim.games.streetfight.referee.orders import is_legal
from sim.games.streetfight.rules import actions, hits, shooting
from sim.games.streetfight.terms import MAX_CHARACTERS, Action, Grip, Rule, Throw
from tests.streetfight.stage import Scene, man

HEAD, CHEST, RIGHT_ARM, LEFT_ARM, BELLY, LEGS = range(1, 7)  # throws for location
STATES = ("dead", "out_of_action", "knocked_out", "knocked_down", "must_recover", "ducked")


def street(a, b, settings=None):
    """Each side also has four men yet to be placed, so that a fall does not end the fight."""
    scene = Scene(a, b, settings)
    for number in range(2):
        scene.battle.sides[number].roster |= 0b1111 << (number + 1) * MAX_CHARACTERS - 4
    return scene


def duel(inches=5, rank="Ganger", weapons=("Pistol",), settings=None, theirs=("Pistol",)):
    """The scene, one man at (10, 2), and a Ganger so far north of him."""
    other = man(at=(10, 2 + inches), weapons=theirs)
    scene = street([man(rank, (10, 2), weapons)], [other], settings)
    return scene, scene.a[0], scene.b[0]


def screen(scene, character, kind="solid"):
    """A thin piece just south of him."""
    scene.piece(kind, character.x, character.y - 0.75, 3, 0.25)


def states(scene, character):
    return {name for name in STATES if scene.is_in(character, name)}


def place_of(character):
    return float(character.x), float(character.y)


def facing_of(character):
    return float(character.facing_x), float(character.facing_y)


def hit(scene, firer, target, *dice):
    """One hit, through whatever is between them."""
    scene.run(hits.hit, firer, target, exposure_of(scene.battle, firer, target), dice=dice)


def hurt(scene, character, location, effect):
    """By that cell of the chart. He has then recovered and got up."""
    scene.run(hits.hit, character, character, hits.in_the_open(), dice=(location, effect))
    for name in ("must_recover", "knocked_down", "knocked_out"):
        scene.battle[name] &= ~character.bit


def usual_grip(firer):
    return Grip.TWO_HANDED if firer.long_guns else Grip.ONE_HANDED


def fire(scene, firer, target, *dice, **parts):
    scene.turn(firer, Action.FIRE, target, dice=dice, **{"grip": usual_grip(firer), **parts})


def order(scene, action, target=None, **parts):
    """An order to put to the referee."""
    blank = scene.battle.nobody.last.copy()
    blank.action, blank.target = action, -1 if target is None else target.id
    for name, value in parts.items():
        blank[name] = value
    return blank


def may(scene, character, action, target=None, **parts):
    return is_legal(scene.battle, character, order(scene, action, target, **parts))


def first_target():
    """After a move, he fires at the first whom the rules offer him."""

    def choose(battle, firer, shot, targets, moved):
        if targets:
            shot.target, shot.grip, shot.gun = next(iter(members(targets))), usual_grip(firer), 0
        return targets != 0

    return mock.patch.object(actions, "choose_shot", choose)


def firing_dice(scene, firer, target, action=Action.FIRE, **parts):
    """The dice of each gun of a shot that misses, where 0 stands for a lucky shot."""
    shot = order(scene, action, target, **{"grip": usual_grip(firer), **parts})
    script, before = scene.battle.dice, scene.uses(firer, Rule.LUCKY_SHOT)
    script.script[:] = 3
    script.scripted, script.script_used, scene.battle.log.length = len(script.script), 0, 0
    shooting.fire(scene.battle, firer, shot)
    thrown = scene.thrown(Throw.FIRING)
    if scene.uses(firer, Rule.LUCKY_SHOT) > before:
        assert thrown == [3]
        return [0]
    return thrown


def chances(scene, play):
    """The exact odds of each result of `play()`, over every way that its dice can fall."""
    battle = scene.battle
    battle.log.on = False
    state = battle.base.view(np.uint8)[: battle.dtype.fields["log"][1]]
    start, odds, waiting = state.copy(), defaultdict(Fraction), [()]
    while waiting:
        dice = waiting.pop()
        for face in range(1, 7):
            state[:] = start
            battle.dice.script[: len(dice) + 1] = [*dice, face]
            battle.dice.scripted, battle.dice.script_used = len(dice) + 1, 0
            try:
                odds[play()] += Fraction(1, 6 ** (len(dice) + 1))
            except IndexError as error:
                if "dice ran out" not in str(error):
                    raise
                waiting.append((*dice, face))
    state[:] = start
    return {result: chance for result, chance in odds.items() if chance}
