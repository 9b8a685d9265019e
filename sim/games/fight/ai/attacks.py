"""Choosing a move or a Combo, with its options."""

from sim.engine.bitsets import holds, members
from sim.engine.jit import rare_rule, rule
from sim.games.fight.ai.odds import gamble
from sim.games.fight.ai.openings import open_with
from sim.games.fight.ai.outlook import reaction_risk, worth_of_steps
from sim.games.fight.ai.stakes import worth_of_hit
from sim.games.fight.ai.utilities import preparing, side_worth
from sim.games.fight.board.status import policy_of, range_between
from sim.games.fight.elements import Element
from sim.games.fight.notes import SHELVES, Plan
from sim.games.fight.referee.accuracy import range_accuracy
from sim.games.fight.referee.declarations import COMBO_RESPONSE_FEE, most_power, spell_out
from sim.games.fight.referee.moves import energy_cost
from sim.games.fight.sheets import amount, has
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import FARTHEST, Action, Manner, Option, Order, Skill

NOTHING = Order(int(Action.PASS))
# From each shelf: the dearest that he can afford, and one that leaves Control over.
_PLANS_TRIED = 2
_IF_IT_HITS = 0.6  # the share of its worth that a later Utility move has


@rule
def _need(me: Fighter, defense: int, evasion: int, both: int, expected: int) -> int:
    """The roll that the opponent will ask for, given the Accuracy against each of his defences."""
    walls, opening = me.mind.walls, me.mind.opening
    need = max(walls[Skill.DEFENSE] - defense, walls[Skill.EVASION] - evasion)
    return max(need, walls[Skill.BOTH] - both, opening.wall - expected) - opening.accuracy


@rule
def _contest(me: Fighter, need: int, sides: int, face: float, spare: int) -> float:
    """The opponent adds Fighting Spirit to his Defense Total if that is the worse for him."""
    mind = me.mind
    worth = gamble(need, sides, face, mind.price, spare)
    if not mind.boost:
        return worth
    added = max(0, min(mind.boost, sides + 1 + (spare if face > mind.price else 0) - need))
    return min(worth, gamble(need + added, sides, face, mind.price, spare) + added * mind.drain)


@rule
def _roll_worth(bout: Bout, me: Fighter, need: int, gain: float) -> tuple[float, int]:
    """Of the opening with such a roll, and its options, with Full Offense if that is better."""
    mind, opening = me.mind, me.mind.opening
    stake = gain + opening.boon + opening.loss
    spare = max(0, min(me.spirit - opening.fee, mind.spare))
    worth, options = _contest(me, need, 6, stake * (1 / 6), spare), opening.options
    if mind.all_out < stake - worth:
        exposure, sides = mind.all_out_exposure, bout.rules.full_offense_die
        bolder = _contest(me, need, sides, (stake + exposure) * mind.bold_face, spare)
        if bolder - exposure - mind.all_out > worth:
            worth, options = bolder - exposure - mind.all_out, options | 1 << Option.FULL_OFFENSE
    return opening.chance * worth + opening.side - opening.loss - opening.fee * mind.price, options


@rule
def _harmless_worth(bout: Bout, me: Fighter, foe: Fighter) -> float:
    opening = me.mind.opening
    return opening.side - opening.fee * me.mind.price - reaction_risk(bout, me, foe, opening.at)


@rare_rule
def _dials(me: Fighter, spare: int, need: int, life: int) -> tuple[int, int]:
    """Power Up, and Accuracy for Damage."""
    opening = me.mind.opening
    move = me.sheet.moves[opening.version]
    power = min(most_power(me, move), spare - (1 if need > 1 else 0))
    if amount(move, Element.POWER_UP) == 2:
        # Life Bar for Life Bar is no gain, unless it finishes him.
        finishes = me.mind.moves[opening.version].damage + most_power(me, move) >= life
        power = most_power(me, move) if spare and need <= 3 and finishes else 0
    trade, best = 0, 0.0
    for ranges in range(FARTHEST - opening.at + 1 if has(move, Element.ACCURACY_FOR_DAMAGE) else 0):
        worth = (7 - max(need + ranges, 1)) * (opening.stake + 2 * ranges)
        if worth > best:
            trade, best = ranges, worth
    return max(power, 0), trade


@rule
def _alone(bout: Bout, me: Fighter, foe: Fighter) -> tuple[float, Order]:
    opening = me.mind.opening
    if not opening.attacks:
        return _harmless_worth(bout, me, foe), Order(Action.USE, opening.steps, opening.row + 1)
    accuracy, spare = me.mind.moves[opening.version].accuracy, me.control - opening.control
    need = _need(me, accuracy[0], accuracy[1], accuracy[Skill.BOTH], accuracy[opening.skill])
    need, power, trade = need - (1 if spare else 0), 0, 0
    if holds(me.index.unusual, opening.version):
        power, trade = _dials(me, spare, need, foe.life)
        need += trade + (1 if power and power == spare else 0)
    worth, options = _roll_worth(bout, me, need, opening.stake + power + 2 * trade)
    return worth, Order(Action.USE, opening.steps, opening.row + 1, 0, options, power, trade)


@rare_rule
def _later_worth(bout: Bout, me: Fighter, foe: Fighter, plan: Plan) -> float:
    total = 0.0
    for row in members(plan.rows & (me.index.eventful | me.index.conditional)):
        move = me.sheet.moves[row]
        worth = side_worth(bout, me, foe, move, me.mind.opening.at)
        total += min(worth, _IF_IT_HITS * worth)
        total -= policy_of(bout, me).energy_worth * energy_cost(bout, me, move)
    return total


@rule
def _combo_worth(
    bout: Bout, me: Fighter, foe: Fighter, plan: Plan, spare: int
) -> tuple[float, int]:
    opening = me.mind.opening
    if not opening.attacks and not plan.attacks:
        return _harmless_worth(bout, me, foe), 0
    noted, own, more = me.mind.moves[opening.version], 1 if opening.attacks else 0, plan.accuracy
    need = _need(
        me,
        own * noted.accuracy[0] + more[0],
        own * noted.accuracy[1] + more[1],
        own * noted.accuracy[Skill.BOTH] + more[Skill.BOTH],
        own * noted.accuracy[opening.skill] + more[opening.skill],
    )
    need -= max(me.tag_bonus, 0) + (1 if spare else 0)
    damage, stun = opening.more + plan.damage, opening.more + plan.stun_damage
    if not opening.attacks:
        need -= range_accuracy(bout, me, me.sheet.moves[0], opening.at, 0)
        damage, stun = damage - noted.damage, stun - noted.stun_damage
    gain = worth_of_hit(me, foe, noted, damage, stun, plan.floors)
    return _roll_worth(bout, me, need, gain + plan.extra + me.mind.size_worth * plan.sizes)


@rule
def _in_a_combo(
    bout: Bout, me: Fighter, foe: Fighter, manner: int, bar: float
) -> tuple[float, Order]:
    opening, starts, best, order = me.mind.opening, me.repertoire.starts, bar, NOTHING
    budget = me.control - opening.control + me.sheet.moves[opening.version].control
    first = opening.row * SHELVES
    for shelf in range(SHELVES if starts[first + 1] < starts[first + SHELVES] else 1):
        place = first + shelf
        if shelf == 1 and me.energy < bout.rules.super_cost // 2 and not me.effects:
            continue
        tried, number = 0, starts[place + 1]
        while number > starts[place] and tried < _PLANS_TRIED:
            number -= 1
            plan = me.repertoire.plans[number]
            if (
                plan.control > budget
                or plan.rows & ~me.available
                or not holds(plan.ranges, opening.at)
            ):
                continue
            tried += 1
            worth, options = _combo_worth(bout, me, foe, plan, budget - plan.control)
            worth += _later_worth(bout, me, foe, plan) if shelf else 0.0
            if worth > best:
                combo = Order(Action.USE, opening.steps, plan.moves, plan.filler, options, 0, 0)
                sure = opening.attacks and not (opening.doubtful or foe.prone or shelf)
                if sure or spell_out(bout, me, foe, combo, manner, bout.draft):
                    best, order = worth, combo
    return best, order


@rule
def best_with(
    bout: Bout, me: Fighter, foe: Fighter, row: int, manner: int, mobile: bool, bar: float
) -> tuple[float, Order]:
    """The best order that begins with this move, or NOTHING if none is worth more than `bar`."""
    opening, best, order = me.mind.opening, bar, NOTHING
    if not open_with(bout, me, foe, row, manner, mobile):
        return best, order
    worth, single = _alone(bout, me, foe)
    if worth > best and (
        not opening.doubtful or spell_out(bout, me, foe, single, manner, bout.draft)
    ):
        best, order = worth, single
    if not me.mind.combos or me.control == opening.control or (foe.prone and not opening.attacks):
        return best, order
    if manner >= Manner.RESPONSE:
        opening.fee, opening.accuracy = opening.fee + COMBO_RESPONSE_FEE, opening.accuracy - 1
        if opening.fee > me.spirit or me.sheet.power_level < COMBO_RESPONSE_FEE:
            return best, order
    worth, combo = _in_a_combo(bout, me, foe, manner, best)
    return (worth, combo) if worth > best else (best, order)


@rare_rule
def _winding_up(
    bout: Bout, me: Fighter, foe: Fighter, manner: int, bar: float
) -> tuple[float, Order]:
    best, order = bar, NOTHING
    for row in members(me.available & me.mind.winders):
        worth = preparing(bout, me, foe, me.sheet.moves[row], me.mind.moves[row].damage)
        worth += worth_of_steps(me, foe, 0) - reaction_risk(bout, me, foe, range_between(me, foe))
        wound = Order(Action.USE, 0, row + 1, 0, 1 << Option.DELAY, 0, 0)
        if worth > best and spell_out(bout, me, foe, wound, manner, bout.draft):
            best, order = worth, wound
    return best, order


@rule
def best_use(bout: Bout, me: Fighter, foe: Fighter, manner: int, bar: float) -> tuple[float, Order]:
    """NOTHING, unless some move is worth more than `bar`."""
    best, order = bar, NOTHING
    for row in members(me.available):
        if me.sheet.moves[row].control <= me.control or me.startup or me.wound:
            worth, found = best_with(bout, me, foe, row, manner, True, best)
            if worth > best:
                best, order = worth, found
    if me.mind.winders and not me.wound:
        worth, found = _winding_up(bout, me, foe, manner, best)
        if worth > best:
            best, order = worth, found
    return best, order
