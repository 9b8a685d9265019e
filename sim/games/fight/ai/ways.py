"""The ways of bringing each attack to bear from each Range, which are worked out ahead."""

from sim.engine.bitsets import holds, only_if
from sim.engine.jit import rare_rule
from sim.games.fight.elements import Element, Kind
from sim.games.fight.notes import RANGES, WAYS, Appraisal, Mark
from sim.games.fight.referee.accuracy import approach_accuracy, range_accuracy
from sim.games.fight.referee.steps import (
    approach_fee,
    is_jumping,
    may_cross_up,
    may_use_mobility,
    most_steps,
)
from sim.games.fight.sheets import Move, has
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import FARTHEST, Option

_OPTION_SETS = (
    0,
    1 << Option.MOBILITY,
    1 << Option.CROSS_UP,
    1 << Option.MOBILITY | 1 << Option.CROSS_UP,
)


@rare_rule
def _note_way(
    bout: Bout, me: Fighter, move: Move, noted: Appraisal, start: int, steps: int, options: int
) -> None:
    crosses = holds(options, Option.CROSS_UP)
    if holds(options, Option.MOBILITY) and not may_use_mobility(me, move, steps):
        return
    if (crosses and not may_cross_up(move, start, steps)) or noted.way_counts[start] == WAYS:
        return
    fee = approach_fee(me, move, start, steps, options) - (1 if me.hit_stunned and steps else 0)
    capped = fee + (1 if crosses and bout.rulings.cross_up_shares_cap else 0)
    if capped > me.sheet.power_level:
        return
    way, at = noted.ways[start * WAYS + noted.way_counts[start]], abs(start - steps)
    noted.way_counts[start] += 1
    way.steps, way.options, way.at = steps, options, at
    way.fee, way.capped = fee + (1 if crosses else 0), capped
    way.pushed = max(0, min(at + noted.push, FARTHEST))
    way.accuracy = range_accuracy(bout, me, move, at, options) - (1 if steps == 3 else 0)
    way.accuracy += approach_accuracy(me, move, steps, options)
    leaps = has(move, Element.AERIAL) or (
        move.kind == Kind.BASIC and is_jumping(me, steps, options)
    )
    way.marks = noted.marks | only_if(leaps, 1 << Mark.LEAP)
    way.marks |= only_if(at < FARTHEST and not holds(noted.ranges, at + 1), 1 << Mark.FULL_STRETCH)


@rare_rule
def find_ways(bout: Bout, me: Fighter, move: Move, noted: Appraisal) -> None:
    """Their fees are those of a Fighter who has not suffered Hit Stun."""
    for start in range(RANGES):
        noted.way_counts[start] = 0
        for steps in range(-most_steps(move), most_steps(move) + 1):
            for options in _OPTION_SETS:
                if holds(noted.ranges, abs(start - steps)) and (options == 0 or abs(steps) == 2):
                    _note_way(bout, me, move, noted, start, steps, options)
