"""Chance that belongs to no model."""

from sim.engine.dice import any_of, between, d6, direction, stream_of
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.journal import log
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.scenario_terms import Happening
from sim.games.kungfu.state import Battle
from sim.games.kungfu.terms import NOBODY, TABLE, Purpose

_TABLE_DICE = stream_of(TABLE, int(Purpose.COMBAT))


@rare_rule
def table_die(battle: Battle, reason: int) -> int:
    """A die that belongs to no model. `reason` is the rule that calls for it."""
    face = d6(battle.dice, _TABLE_DICE)
    log(battle, Event.SCENE, NOBODY, reason, Happening.ROLLS, face)
    return face


@rule
def drawn_from(battle: Battle, options: int) -> int:
    """A random member of a set, or -1."""
    return any_of(battle.dice, _TABLE_DICE, options)


@rare_rule
def random_point(battle: Battle) -> tuple[float, float]:
    side = battle.rules.table_cm
    return between(battle.dice, _TABLE_DICE, 0.0, side), between(
        battle.dice, _TABLE_DICE, 0.0, side
    )


@rule
def table_direction(battle: Battle) -> tuple[float, float]:
    return direction(battle.dice, _TABLE_DICE)
