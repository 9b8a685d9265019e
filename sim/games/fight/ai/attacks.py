"""Choosing a move or a Combo, with its steps and options."""

from sim.engine.bitsets import holds, members
from sim.engine.jit import rare_rule, rule
from sim.games.fight.ai.outlook import gamble, tempo, worth_of_hit, worth_of_steps
from sim.games.fight.ai.utilities import preparing, side_worth
from sim.games.fight.board.status import is_under, policy_of, range_between, spendable
from sim.games.fight.elements import Element, Keyword
from sim.games.fight.notes import SHELVES, Appraisal, Plan
from sim.games.fight.referee.accuracy import (
    approach_accuracy,
    own_accuracy,
    range_accuracy,
    rising_accuracy,
)
from sim.games.fight.referee.declarations import (
    COMBO_RESPONSE_FEE,
    may_combo,
    may_go_all_out,
    may_start_with,
    may_strike,
    most_power,
    spell_out,
)
from sim.games.fight.referee.moves import (
    WINDING,
    charge_control,
    energy_cost,
    enhancements,
    is_released,
    only_prepares,
    version_of,
)
from sim.games.fight.referee.steps import (
    BARRED,
    may_cross_up,
    may_use_mobility,
    most_steps,
    movement_fee,
)
from sim.games.fight.sheets import Move, amount, has, is_
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import FARTHEST, Action, Effect, Manner, Option, Order

WORTHLESS = -1e9
NOTHING = Order(int(Action.PASS))


@rule
def _need(me: Fighter, defense: int, evasion: int, tactics: int) -> tuple[int, float]:
    """The roll that the opponent's best skill asks for, and the cost of missing it."""
    walls, backlash = me.mind.walls, me.mind.backlash
    need, loss = walls[0] - defense, backlash[0]
    if walls[1] - evasion >= need:
        need, loss = walls[1] - evasion, backlash[1]
    if walls[2] - tactics >= need:
        need, loss = walls[2] - tactics, backlash[2]
    return need, loss


@rule
def _approach(
    bout: Bout, me: Fighter, foe: Fighter, move: Move, noted: Appraisal, stake: float, most: int
) -> tuple[int, int, int, int]:
    """The best steps before an attack, with their options, fee and Accuracy."""
    start, price, point = range_between(me, foe), me.mind.price, stake / 6
    best, best_steps, best_options, best_fee, best_accuracy = WORTHLESS, 0, 0, BARRED, 0
    charged = holds(me.index.conditional, move.original)
    for steps in range(-most, most + 1):
        at = abs(start - steps)
        if not holds(noted.ranges, at):
            continue
        options = 0
        if abs(steps) == 2:
            if may_use_mobility(me, move, steps) and (point < price or not spendable(me)):
                options = 1 << Option.MOBILITY
            crosses = point > price or has(move, Element.CROSS_UP)
            if crosses and may_cross_up(move, start, steps):
                crossing = options | 1 << Option.CROSS_UP
                if movement_fee(bout, me, move, start, steps, crossing) < BARRED:
                    options = crossing
        fee = movement_fee(bout, me, move, start, steps, options)
        if fee >= BARRED or (charged and not _arrives(me, move, start, steps, options)):
            continue
        accuracy = range_accuracy(bout, me, move, at, options)
        accuracy += approach_accuracy(me, move, steps, options) - (1 if steps == 3 else 0)
        pushed = max(0, min(at + noted.push, FARTHEST))
        worth = (worth_of_steps(me, foe, steps) + me.mind.footing[pushed]) / 2
        worth += accuracy * point - fee * price
        if worth > best:
            best, best_steps, best_options = worth, steps, options
            best_fee, best_accuracy = fee, accuracy
    return best_steps, best_options, best_fee, best_accuracy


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
def _stroll(bout: Bout, me: Fighter, foe: Fighter, move: Move, most: int) -> tuple[int, int]:
    """The best steps before a move that makes no attack, and their fee."""
    start, best, best_steps, best_fee = range_between(me, foe), WORTHLESS, 0, BARRED
    for steps in range(-most, most + 1):
        fee = movement_fee(bout, me, move, start, steps, 0)
        if fee < BARRED and _arrives(me, move, start, steps, 0):
            worth = worth_of_steps(me, foe, steps) - fee * me.mind.price
            worth += side_worth(bout, me, foe, move, abs(start - steps))
            worth += 9.0 if me.prop_lost and me.x + me.facing * steps == me.prop_x else 0.0
            if worth > best:
                best, best_steps, best_fee = worth, steps, fee
    return best_steps, best_fee


@rule
def reaction_risk(bout: Bout, me: Fighter, foe: Fighter, at: int) -> float:
    """Of making no attack within his reach."""
    if at > 1 or foe.acted or foe.spirit == 0 or foe.prone or foe.stun_actions:
        return 0.0
    return policy_of(bout, me).reaction_fear * foe.mind.threat[at]


@rare_rule
def _later_worth(bout: Bout, me: Fighter, foe: Fighter, plan: Plan, at: int) -> float:
    total = 0.0
    for row in members(plan.rows & (me.index.eventful | me.index.conditional)):
        move = me.sheet.moves[row]
        total += side_worth(bout, me, foe, move, at)
        total -= policy_of(bout, me).energy_worth * energy_cost(bout, me, move)
    return total


@rule
def _all_out(bout: Bout, me: Fighter, foe: Fighter, at: int) -> float:
    """The cost of Full Offense."""
    policy = policy_of(bout, me)
    exposed = not foe.acted or foe.sheet.tactics > 1
    risk = policy.full_offense_exposure * foe.mind.threat[at] if exposed else 0.0
    return risk + policy.full_offense_cost * (1 + me.offense_streak) * me.mind.unit


@rule
def _roll_worth(
    bout: Bout, me: Fighter, need: int, stake: float, fee: int, all_out: float
) -> tuple[float, int]:
    """With Full Offense among the options, if that is better."""
    worth = gamble(bout, me, need, 6, stake, fee)
    if need > 2 and all_out < stake:
        bolder = gamble(bout, me, need, bout.rules.full_offense_die, stake, fee) - all_out
        if bolder > worth:
            return bolder, 1 << Option.FULL_OFFENSE
    return worth, 0


@rare_rule
def _dials(
    me: Fighter, move: Move, at: int, spare: int, need: int, stake: float
) -> tuple[int, int]:
    """Power Up, and Accuracy for Damage."""
    power = min(most_power(me, move), spare - (1 if need > 1 else 0))
    if amount(move, Element.POWER_UP) == 2:
        power = most_power(me, move) if spare and need <= 1 and me.life > 15 else 0
    trade = 0
    while has(move, Element.ACCURACY_FOR_DAMAGE) and trade < FARTHEST - at:
        if (7 - max(need + trade + 1, 1)) * (stake + 2 * trade + 2) <= (
            7 - max(need + trade, 1)
        ) * (stake + 2 * trade):
            break
        trade += 1
    return max(power, 0), trade


@rule
def best_with(
    bout: Bout, me: Fighter, foe: Fighter, row: int, manner: int, mobile: bool, bar: float
) -> tuple[float, Order]:
    """The best order that begins with this move, if it is worth more than `bar`."""
    version = version_of(bout, me, row, 0)
    move, noted, mind = me.sheet.moves[version], me.mind.moves[version], me.mind
    start, best, order = range_between(me, foe), bar, NOTHING
    doubtful = holds(me.index.conditional, row) or me.wound != 0 or me.style != 0
    control, attacks, side = move.control, is_(move, Keyword.OFFENSIVE), 0.0
    if doubtful and is_released(me, move, manner):
        control = 1
    elif doubtful:
        control += WINDING if me.wound else 0
        side -= policy_of(bout, me).energy_worth * energy_cost(bout, me, move)
        if energy_cost(bout, me, move) > me.energy or not holds(move.styles, me.style):
            return best, order
        if attacks and only_prepares(me, move, 0):
            attacks, side = False, side + preparing(bout, me, move, noted.damage + noted.extra)
    if control > me.control or not may_start_with(bout, me, foe, move, manner):
        return best, order
    if attacks and not may_strike(me, foe, move):
        return best, order
    most = most_steps(move) if mobile and not (me.prone or me.startup or me.grip) else 0
    more = float(enhancements(me, move, 0)) if doubtful else 0.0
    more += (bout.elapsed - me.wound_at) // 3 if me.wound == row != 0 else 0
    more += 2.0 if row == 0 and is_under(me, Effect.SUMMON) else 0.0
    options = accuracy = 0
    if attacks:
        stake = worth_of_hit(bout, me, foe, noted, more, more, False)
        steps, options, fee, accuracy = _approach(bout, me, foe, move, noted, stake, most)
    else:
        stake = 0.0
        steps, fee = _stroll(bout, me, foe, move, most)
    if fee >= BARRED:
        return best, order
    at = abs(start - steps)
    if doubtful and control > 1:
        control += charge_control(me, move, start, steps)
    if holds(me.index.eventful, version):
        side += side_worth(bout, me, foe, move, at)
    fee += 1 if manner == Manner.REACTION else 0
    accuracy += own_accuracy(bout, me) + rising_accuracy(me, move, manner)
    footing = worth_of_steps(me, foe, steps)
    side += footing
    # A hit also robs him of his action, and moves him.
    boon = tempo(bout, me, foe, at) + mind.footing[max(0, min(at + noted.push, FARTHEST))]
    boon -= mind.footing[at]
    all_out = _all_out(bout, me, foe, at) if may_go_all_out(bout, me, manner) else 1e9
    power = trade = bold = 0
    if attacks:
        need, loss = _need(me, noted.accuracy[0], noted.accuracy[1], noted.accuracy[2])
        need -= accuracy + (1 if me.control > control else 0)
        if holds(me.index.unusual, version):
            power, trade = _dials(me, move, at, me.control - control, need, stake)
            need += trade + (1 if power and power == me.control - control else 0)
        worth, bold = _roll_worth(
            bout, me, need, stake + power + 2 * trade + boon + loss, fee, all_out
        )
        worth += side - loss
    else:
        worth = side - fee * mind.price - reaction_risk(bout, me, foe, at)
    if worth > best:
        single = Order(Action.USE, steps, row + 1, 0, options | bold, power, trade)
        if not doubtful or spell_out(bout, me, foe, single, manner, bout.draft):
            best, order = worth, single
    if not may_combo(bout, me, manner) or (foe.prone and not attacks):
        return best, order
    if manner >= Manner.RESPONSE:
        fee, accuracy = fee + COMBO_RESPONSE_FEE, accuracy - 1
        if fee > me.spirit or me.sheet.power_level < COMBO_RESPONSE_FEE:
            return best, order
    starts, budget = me.repertoire.starts, me.control - control + move.control
    for shelf in range(row * SHELVES, (row + 1) * SHELVES):
        tried, number = 0, starts[shelf + 1]
        while number > starts[shelf] and tried < 2:
            number -= 1
            plan = me.repertoire.plans[number]
            if plan.control > budget or plan.rows & ~me.available or not holds(plan.ranges, at):
                continue
            tried += 1
            worth, bold = side, 0
            if shelf > row * SHELVES:
                worth += _later_worth(bout, me, foe, plan, at)
            if attacks or plan.attacks:
                own = 1 if attacks else 0
                need, loss = _need(
                    me,
                    own * noted.accuracy[0] + plan.accuracy[0],
                    own * noted.accuracy[1] + plan.accuracy[1],
                    own * noted.accuracy[2] + plan.accuracy[2],
                )
                need -= accuracy + max(me.tag_bonus, 0) + (1 if budget > plan.control else 0)
                damage, stun = more + plan.damage, more + plan.stun_damage
                if not attacks:
                    need -= range_accuracy(bout, me, me.sheet.moves[0], at, 0)
                    damage, stun = damage - noted.damage, stun - noted.stun_damage
                gain = worth_of_hit(bout, me, foe, noted, damage, stun, plan.floors) + boon + loss
                rolled, bold = _roll_worth(bout, me, need, gain, fee, all_out)
                worth += rolled - loss
            else:
                worth -= fee * mind.price + reaction_risk(bout, me, foe, at)
            if worth > best:
                combo = Order(Action.USE, steps, plan.moves, plan.filler, options | bold, 0, 0)
                sure = attacks and not doubtful and not foe.prone and shelf == row * SHELVES
                if sure or spell_out(bout, me, foe, combo, manner, bout.draft):
                    best, order = worth, combo
    return best, order


@rare_rule
def _winding_up(
    bout: Bout, me: Fighter, foe: Fighter, manner: int, bar: float
) -> tuple[float, Order]:
    best, order = bar, NOTHING
    for row in members(me.available & me.index.conditional if not me.wound else 0):
        move = me.sheet.moves[row]
        if has(move, Element.WIND_UP):
            worth = preparing(bout, me, move, me.mind.moves[row].damage) + worth_of_steps(
                me, foe, 0
            )
            worth -= reaction_risk(bout, me, foe, range_between(me, foe))
            wound = Order(Action.USE, 0, row + 1, 0, 1 << Option.DELAY, 0, 0)
            if worth > best and spell_out(bout, me, foe, wound, manner, bout.draft):
                best, order = worth, wound
    return best, order


@rule
def best_use(bout: Bout, me: Fighter, foe: Fighter, manner: int, bar: float) -> tuple[float, Order]:
    """NOTHING, unless some move is worth more than `bar`."""
    best, order = bar, NOTHING
    for row in members(me.available):
        worth, found = best_with(bout, me, foe, row, manner, True, best)
        if worth > best:
            best, order = worth, found
    if me.available & me.index.conditional & me.index.specials:
        worth, found = _winding_up(bout, me, foe, manner, best)
        if worth > best:
            best, order = worth, found
    return best, order
