"""Staging for spells, on top of `stage.py`."""

import contextlib
import dataclasses

from sim.games.kungfu.book import read_traits
from sim.games.kungfu.rules.actions import begin_actions, perform
from sim.games.kungfu.state import Order
from sim.games.kungfu.terms import MAX_GANGS, Action, Effect, Fate, Trait, Weapon
from sim.games.protocol import Line
from tests.kungfu.stage import Figure, by, extra, face_off, hero, move, order, shoot, strike, use

SORCERER = "Waterwalk"  # makes a model a sorcerer, and does nothing on dry land

# Contests of Q, for the model that rolls first.
WINS, TIES, LOSES = [6, 6, 6, 6, 6, 1], [6, 6, 1, 6, 6, 1], [6, 6, 1, 6, 6, 6]

RECOVER = order(Action.RECOVER)


def model_of(figure):
    return figure.table.battle.models[figure.id]


def spend(figure, *orders, actions=1, reacting=False, **script):
    """Carry out orders that cost exactly so many actions. No further order is asked for."""
    table = figure.table
    with table.script(**script):
        begin_actions(table.battle, model_of(figure), actions, reacting)
        for given in orders:
            perform(table.battle, model_of(figure), given)
    assert table.actions_left == 0


def lead(figure, *orders, actions=1, rolls=1, **script):
    """By how much the last attack wins on equal dice. No effect is bought."""
    spend(figure, *orders, actions=actions, dice=[3, 3] * rolls, then_decline=True, **script)
    return figure.table.margins[-1]


def offered(figure, given, dice, actions=1):
    """The effects that the winner of the order's attack may pick first. Nothing is changed."""
    memory, effects = figure.table.memory(), set()
    saved = memory.copy()
    for effect in set(Effect) - {Effect.NONE}:
        # An unused pick fails the script. Running out of dice shows that the effect had begun.
        with contextlib.suppress(ValueError, AssertionError):
            with contextlib.suppress(IndexError):
                spend(figure, given, actions=actions, dice=dice, picks=[effect], then_decline=True)
            effects.add(effect)
        memory[:] = saved
    return effects


def cast(trait, target, effort=0):
    return Order(Action.USE_TRAIT, target.id, trait, effort)


def stop_the_rain():
    return Order(Action.USE_TRAIT, -1, Trait.CALL_THE_MONSOON, 1)


def float_to(x, y=0):
    return move(x, y)._replace(means=Trait.LEVITATION)


def shift_scenery(x, to_x):
    return move(x, then=(to_x, 0), action=Action.USE_TRAIT)._replace(means=Trait.ANIMATE_SCENERY)


def throw(sword, x):
    return move(x, action=Action.THROW)._replace(target=sword.id)


def heal(patient, cure):
    return order(Action.HEAL, patient, cure)


def side_of(figure):
    return int(model_of(figure).side)


def q_of(figure):
    return int(model_of(figure).q)


def give_chi(figure, points):
    figure.table.battle.players[side_of(figure) * MAX_GANGS].chi = points


def with_other_form(figure, *traits):
    profile = dataclasses.replace(figure.line.profile, other_form=read_traits(traits))
    figure.line = Line(profile.type, 1, figure.line.points, profile.type, str(profile), profile)
    return figure


def sword_of(owner):
    sword = Figure("Extra", (), 3, 3)
    sword.table, sword.id = owner.table, int(model_of(owner).gifts.sword).bit_length() - 1
    owner.table.figures[sword.id] = sword
    return sword


def is_sheathed(sword):
    return model_of(sword).fate == Fate.SHEATHED


def sword_at_the_throat_of(enemy, **table):
    """A Flying Sword has missed `enemy`, and now touches him. Returns its owner and the sword."""
    owner, _ = face_off(hero("Flying Sword"), enemy, gap=20, friends=[extra(y=-30)], **table)
    spend(owner, shoot(enemy, Weapon.FLYING_SWORD), dice=[1, owner.c + 2 - enemy.c])
    return owner, sword_of(owner)


def sword_at_the_feet_of(enemy):
    """As above, after which the enemy has disarmed it."""
    owner, sword = sword_at_the_throat_of(enemy)
    owner.table.next_turn()
    spend(enemy, strike(sword), dice=by(4 - enemy.c), picks=[Effect.DISARM])
    return owner, sword


def possess(spirit, host, contest=WINS):
    """Win the attack by 1, and roll the contest."""
    dice = by(1 + host.c - spirit.c) + contest
    spend(spirit, cast(Trait.POSSESSION, host), actions=2, dice=dice)


def raise_ward(sorcerer):
    spend(sorcerer, use(Trait.SPIRIT_WARD), actions=0)


def raise_wall(sorcerer, x=10):
    spend(sorcerer, use(Trait.WATER_WALL, x), actions=0)
