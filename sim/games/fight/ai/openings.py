"""Choosing how to begin with one move: its steps, and all that does not depend on what follows."""

from sim.engine.bitsets import holds
from sim.engine.jit import rare_rule, rule
from sim.games.fight.ai.appraisal import suppressing
from sim.games.fight.ai.odds import miss_chance
from sim.games.fight.ai.outlook import bomb_danger, reaction_risk, worth_of_steps
from sim.games.fight.ai.stakes import worth_of_hit
from sim.games.fight.ai.utilities import chance_to_get_behind, preparing, side_worth
from sim.games.fight.ai.walls import CLOSED, expect_defence, plain_need, worst_answer
from sim.games.fight.board.status import is_under, policy_of, range_between
from sim.games.fight.elements import Element, Keyword
from sim.games.fight.notes import WAYS, Appraisal
from sim.games.fight.referee.accuracy import rising_accuracy
from sim.games.fight.referee.declarations import may_start_with, may_strike
from sim.games.fight.referee.moves import (
    WINDING,
    charge_control,
    energy_cost,
    enhancements,
    is_released,
    only_prepares,
    version_of,
)
from sim.games.fight.referee.steps import BARRED, most_steps, movement_fee
from sim.games.fight.sheets import Move, has, is_
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import Effect, Manner, Option

WORTHLESS = -1e9
_IF_NOT_HIT = 0.5  # the share of its worth that a move has while it is only prepared


@rare_rule
def _arrives(me: Fighter, move: Move, start: int, steps: int, options: int) -> bool:
    """Whether those steps meet the move's own conditions."""
    if has(move, Element.CROSS_UP) and not holds(options, Option.CROSS_UP):
        return False
    passes = steps > start > 0 or (me.behind and steps == 0) or (start <= 1 and steps == start)
    if has(move, Element.BEHIND_OPPONENT) and not passes:
        return False
    return me.control >= move.control + charge_control(me, move, start, steps) or me.startup != 0


@rule
def _approach(me: Fighter, foe: Fighter, move: Move, noted: Appraisal, mobile: bool) -> bool:
    """Choose the steps before an attack. False if none will bring it to bear."""
    mind, opening, start = me.mind, me.mind.opening, range_between(me, foe)
    best, chosen, plain = WORTHLESS, -1, plain_need(me, noted)
    edge, bombs = mind.edge - opening.accuracy, me.bomb_count | foe.bomb_count
    for number in range(start * WAYS, start * WAYS + noted.way_counts[start]):
        way = noted.ways[number]
        slowed = 1 if me.hit_stunned and way.steps else 0
        if way.fee + slowed > me.spirit or way.capped + slowed > me.sheet.power_level:
            continue
        worth = opening.stake + mind.hit_footing[way.pushed]
        stake = worth - mind.footing[way.at]
        danger = miss_chance(plain + edge - way.accuracy) * (stake + mind.backlash)
        if mind.open_answers:
            danger = worst_answer(me, foe, noted, way, stake, danger)[0]
        worth -= danger
        worth -= (way.fee + slowed) * mind.price + (mind.haste if way.steps else 0.0)
        worth -= bomb_danger(me, foe, way.steps) if bombs else 0.0
        if worth <= best or (way.steps and not mobile):
            continue
        if not opening.doubtful or _arrives(me, move, start, way.steps, way.options):
            best, chosen = worth, number
    if chosen < 0:
        return False
    way = noted.ways[chosen]
    opening.steps, opening.options, opening.at = way.steps, way.options, way.at
    opening.fee = way.fee + (1 if me.hit_stunned and way.steps else 0)
    opening.boon = mind.hit_footing[way.pushed] - mind.footing[way.at]
    expect_defence(me, foe, noted, way)
    opening.accuracy += way.accuracy
    return True


@rare_rule
def _stroll(bout: Bout, me: Fighter, foe: Fighter, move: Move, mobile: bool) -> bool:
    """The same before a move that makes no attack."""
    opening, start, best = me.mind.opening, range_between(me, foe), WORTHLESS
    most = most_steps(move) if mobile else 0
    for steps in range(-most, most + 1):
        fee, at = movement_fee(bout, me, move, start, steps, 0), abs(start - steps)
        if fee < BARRED and _arrives(me, move, start, steps, 0):
            worth = worth_of_steps(me, foe, steps) - fee * me.mind.price
            worth += side_worth(bout, me, foe, move, at) - reaction_risk(bout, me, foe, at) / 2
            worth += 9.0 if me.prop_lost and me.x + me.facing * steps == me.prop_x else 0.0
            if worth > best:
                best, opening.steps, opening.fee, opening.at = worth, steps, fee, at
    opening.boon = me.mind.hit_footing[opening.at] - me.mind.footing[opening.at]
    opening.options, opening.skill, opening.wall, opening.loss = 0, 0, CLOSED, me.mind.backlash
    return best > WORTHLESS


@rare_rule
def _weigh_conditions(
    bout: Bout, me: Fighter, foe: Fighter, move: Move, noted: Appraisal, manner: int
) -> bool:
    opening = me.mind.opening
    opening.more += enhancements(me, move, 0)
    if is_released(me, move, manner):
        opening.control = 1
        opening.more += (bout.elapsed - me.wound_at) // 3 if me.wound else 0
        return True
    opening.control += WINDING if me.wound else 0
    opening.side -= policy_of(bout, me).energy_worth * energy_cost(bout, me, move)
    opening.chance = 0.9 if has(move, Element.UNRELIABLE) else 1.0
    if only_prepares(me, move, 0):
        opening.attacks, opening.prepares = False, True
        opening.side += preparing(bout, me, foe, move, noted.damage + noted.extra)
    return energy_cost(bout, me, move) <= me.energy and holds(move.styles, me.style)


@rare_rule
def _undone(me: Fighter, foe: Fighter, move: Move, noted: Appraisal) -> float:
    """A second Delayed Onset takes the place of the first, and a second Suppression ends it."""
    if is_under(me, Effect.DELAYED_ONSET) and has(move, Element.GRADUAL_DELAYED_ONSET):
        return noted.extra
    return 2 * suppressing(move) if is_under(foe, Effect.SUPPRESSION) else 0.0


@rule
def open_with(bout: Bout, me: Fighter, foe: Fighter, row: int, manner: int, mobile: bool) -> bool:
    """Fill in his `mind.opening`. False if he cannot begin with that move."""
    version, opening = version_of(bout, me, row, 0), me.mind.opening
    move, noted = me.sheet.moves[version], me.mind.moves[version]
    opening.doubtful = holds(me.index.conditional, row) or (me.wound | me.style) != 0
    opening.row, opening.version, opening.control, opening.side = row, version, move.control, 0.0
    opening.attacks, opening.prepares, opening.chance = is_(move, Keyword.OFFENSIVE), False, 1.0
    opening.more = 2.0 if row == 0 and is_under(me, Effect.SUMMON) else 0.0
    if opening.doubtful and not _weigh_conditions(bout, me, foe, move, noted, manner):
        return False
    if opening.control > me.control or not may_start_with(bout, me, foe, move, manner):
        return False
    mobile = mobile and not (me.prone or me.startup or me.grip)
    opening.accuracy = me.mind.accuracy + rising_accuracy(me, move, manner)
    if opening.attacks:
        if not noted.way_counts[range_between(me, foe)] or not may_strike(me, foe, move):
            return False
        opening.stake = worth_of_hit(me, foe, noted, opening.more, opening.more, False)
        opening.stake -= _undone(me, foe, move, noted) if me.effects | foe.effects else 0.0
        if not _approach(me, foe, move, noted, mobile):
            return False
    elif not _stroll(bout, me, foe, move, mobile):
        return False
    if opening.doubtful and opening.control > 1:
        opening.control += charge_control(me, move, range_between(me, foe), opening.steps)
    if holds(me.index.eventful, version):
        share = _IF_NOT_HIT if opening.prepares else 1.0
        opening.side += share * side_worth(bout, me, foe, move, opening.at)
    if opening.doubtful and not opening.steps > range_between(me, foe) > 0:
        opening.chance *= chance_to_get_behind(me, foe, move, opening.at)
    opening.side += worth_of_steps(me, foe, opening.steps)
    opening.fee += 1 if manner == Manner.REACTION else 0
    return True
