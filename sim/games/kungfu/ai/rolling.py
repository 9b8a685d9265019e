"""Which Extra is rolled for next, and on how many dice.

One die cannot end the turn, so those who need only one action go first. More dice are rolled when
they gain more than a turnover would lose.
"""

from typing import NamedTuple

import numpy as np

from sim.engine.bitsets import count, lowest, members, only_if
from sim.engine.branches import pick
from sim.engine.jit import rule
from sim.engine.plane import NEVER
from sim.games.kungfu.ai.intents import is_impatient
from sim.games.kungfu.board.chi import chi_price
from sim.games.kungfu.board.sight import seen_enemies
from sim.games.kungfu.board.status import enemies, helpless, near, side_of
from sim.games.kungfu.referee.activations import (
    able_to_react,
    beyond_motivation,
    may_motivate,
    most_dice,
)
from sim.games.kungfu.referee.strides import reach_of
from sim.games.kungfu.state import Battle
from sim.games.kungfu.terms import NOBODY, Stick

# By the number of dice at Q4, and last for three at Q3: the chance of exactly one action, of more,
# and of a turnover, and the failures that are to be expected.
_ONE = np.array([0, 108, 108, 81, 48]) / 216
_MORE = np.array([0, 0, 54, 108, 160]) / 216
_TURNOVER = np.array([0, 0, 54, 108, 56]) / 216
_FAILURES = np.array([0.0, 0.5, 1.0, 1.5, 1.0])
_MOTIVATED = 4


class Risk(NamedTuple):
    """What the enemy would gain by a Reaction."""

    die: float  # for each failed die
    volley: float  # and besides, when there are two or more


@rule
def extras_to_roll_for(battle: Battle, side: int, keen: int) -> tuple[int, int, bool]:
    """The group, which is empty to pass; the dice; and whether it is motivated."""
    policy, risk, anyone = (
        battle.sides[side].policy,
        _risk(battle, side),
        battle.models[lowest(keen)],
    )
    most = most_dice(battle, anyone, True)
    # `at_stake` is what the keen would get from one die each, and a turnover would forfeit.
    hungry, at_stake, most_gain = NOBODY, 0.0, 0.0
    for i in members(keen):
        at_stake += _safe_gain(battle, i, risk)
        gain = _gain(battle, i, most, risk) - _safe_gain(battle, i, risk)
        hungry, most_gain = pick(gain > most_gain, i, hungry), max(most_gain, gain)
    if most > 1 and keen & keen - 1 and may_motivate(battle):
        group = _worth_motivating(battle, keen & ~beyond_motivation(battle), at_stake, risk)
        if group:
            return group, most, True
    urgent, most_urgent = NOBODY, 0.0
    for i in members(keen):
        gain = pick(i == hungry, 0.0, _safe_gain(battle, i, risk))
        urgent, most_urgent = pick(gain > most_urgent, i, urgent), max(most_urgent, gain)
    if urgent == NOBODY:
        return only_if(hungry != NOBODY, 1 << max(hungry, 0)), most, False
    # The hungriest goes last, unless he is not the only one who wants more dice.
    others = (at_stake - most_urgent + most_gain) * policy.fear_of_turnovers
    dice, best = 1, most_urgent
    for more in range(2, most + 1):
        gain = _gain(battle, urgent, more, risk) - _TURNOVER[more] * others
        dice, best = (more, gain) if gain > best else (dice, best)
    return 1 << urgent, dice, False


@rule
def _risk(battle: Battle, side: int) -> Risk:
    reactors, policy = able_to_react(battle, 1 - side), battle.sides[side].policy
    if reactors & ~helpless(battle) == 0 or is_impatient(battle):
        return Risk(0.0, 0.0)
    if reactors & battle.now.engaged:
        return Risk(policy.risk_engaged, 0.0)
    reactor = battle.models[lowest(reactors)]
    if reactors & battle.now.gunmen and seen_enemies(battle, reactor):
        return Risk(policy.risk_armed, policy.risk_of_a_volley)
    if near(battle, reactor, enemies(battle, reactor), reach_of(battle, Stick.LONG)):
        return Risk(policy.risk_close, policy.risk_of_a_charge)
    return Risk(policy.risk_far, 0.0)


@rule
def _gain(battle: Battle, i: int, dice: int, risk: Risk) -> float:
    gain = _ONE[dice] * battle.mind.one_action[i] + _MORE[dice] * battle.mind.two_actions[i]
    return float(gain - _FAILURES[dice] * risk.die - _TURNOVER[dice] * risk.volley)


@rule
def _safe_gain(battle: Battle, i: int, risk: Risk) -> float:
    """From the better of one die and none."""
    return max(0.0, 0.5 * (battle.mind.one_action[i] - risk.die))


@rule
def _worth_motivating(battle: Battle, keen: int, at_stake: float, risk: Risk) -> int:
    """The group that gains most from Motivation, if that is worth a point of Chi; or nobody."""
    if keen == 0:
        return 0
    group, gain = 0, -_FAILURES[_MOTIVATED] * risk.die - _TURNOVER[_MOTIVATED] * risk.volley
    for _ in range(min(battle.rules.motivated_extras, count(keen))):
        best, best_gain = NOBODY, -NEVER
        for i in members(keen & ~group):
            more = _gain(battle, i, _MOTIVATED, Risk(0.0, 0.0)) - _safe_gain(battle, i, risk)
            best, best_gain = pick(more > best_gain, i, best), max(best_gain, more)
        group |= 1 << best
        gain += best_gain
        at_stake -= _safe_gain(battle, best, risk)
    anyone = battle.models[lowest(keen)]
    gain = (gain - _TURNOVER[_MOTIVATED] * at_stake) * side_of(
        battle, anyone
    ).policy.motivation_share
    return group if gain > chi_price(battle, anyone) else 0
