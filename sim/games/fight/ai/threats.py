"""What a Fighter's action is worth from each Range and with each Control, worked out ahead.

No weight enters these tables, so a player who reads the opponent's learns nothing of his policy.
"""

from sim.engine.bitsets import holds, members
from sim.engine.jit import rare_rule, rule
from sim.games.fight.ai.odds import clamped, miss_chance
from sim.games.fight.board.ladder import D6, plus_of, sides_of
from sim.games.fight.board.status import has_quality, style_of
from sim.games.fight.elements import Element, Keyword, Quality
from sim.games.fight.notes import CONTROLS, DIE_SIZES, RANGES, SHELVES, WAYS, Appraisal, Way
from sim.games.fight.referee.combos import only_answers
from sim.games.fight.referee.moves import energy_cost, only_prepares
from sim.games.fight.sheets import Move, amount, has, is_
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import Skill

# In points of Life Bar.
_HIT, _KNOCK_DOWN, _STEP_FEE = 1.0, 2.0, 0.8
_STUN = 0.8  # of the damage that brings it
_USUAL_RANGE = 2
_TURNS_AN_ACTION = 1.5  # since falls and Hit Stun cost him some


@rule
def prospect(me: Fighter, at: int, control: int) -> float:
    return me.mind.prospects[at * CONTROLS + min(control, CONTROLS - 1)]


@rule
def is_always_open(bout: Bout, me: Fighter, move: Move) -> bool:
    if not is_(move, Keyword.OFFENSIVE) or not holds(move.styles, me.style) or move.follows:
        return False
    if only_answers(move) or energy_cost(bout, me, move) or amount(move, Element.LIMITED_MOVE) & 3:
        return False
    if has(move, Element.BEHIND_OPPONENT) or has(move, Element.SELF_STUN):
        return False
    if only_prepares(me, move, 0) or has(move, Element.SET_UP):
        return False
    return amount(move, Element.PURSUIT) != 2 and not has(move, Element.ONLY_WHEN_PRONE)


@rare_rule
def _stake(
    bout: Bout, me: Fighter, foe: Fighter, noted: Appraisal, more: float, floors: bool
) -> float:
    damage = noted.damage + more + me.mind.bonus if noted.damage + more else 0.0
    over = noted.stun_damage + more + me.mind.bonus - foe.sheet.power_level
    stuns = clamped((over - bout.rules.stun_threshold - 1.5 + noted.middle) * noted.per_face)
    worth = damage * (1 + _STUN * stuns if noted.stun_damage else 1.0) + noted.extra + _HIT
    return worth + (_KNOCK_DOWN if floors or noted.floors else 0.0)


@rare_rule
def _danger(
    me: Fighter, foe: Fighter, noted: Appraisal, way: Way, edge: int, stake: float
) -> float:
    """What the opponent's best defence takes off the stake. A response may lack its Control."""
    edge += way.accuracy + style_of(me).accuracy_bonus - style_of(foe).defense_bonus
    evasion = foe.sheet.evasion + (2 if has_quality(foe, Quality.SHORT) else 0)
    need = max(foe.sheet.defense - noted.accuracy[0], evasion - noted.accuracy[Skill.EVASION])
    worst = plain = miss_chance(float(need - edge)) * stake
    sides, bonus = sides_of(D6 + foe.basics.control), style_of(foe).control_bonus
    for number in range(foe.mind.answer_count):
        answer = foe.mind.answers[number]
        if holds(answer.ranges, way.at) and holds(way.marks, answer.mark) and not answer.energy:
            misses = miss_chance(float(answer.total - noted.accuracy[answer.skill] - edge))
            ready = clamped((sides + bonus + 1 - answer.control) / sides)
            worst = max(worst, plain + ready * (misses * (stake + answer.riposte / 2) - plain))
    return worst + _STEP_FEE * way.fee


@rare_rule
def _note(me: Fighter, start: int, control: int, worth: float, damage: float) -> None:
    control = min(control, CONTROLS - 1)
    if worth > me.mind.prospects[start * CONTROLS + control]:
        me.mind.prospects[start * CONTROLS + control] = worth
        if start == _USUAL_RANGE:
            me.mind.blows[control] = damage + me.mind.bonus


@rare_rule
def _note_attacks(bout: Bout, me: Fighter, foe: Fighter, row: int, start: int) -> None:
    move = me.sheet.moves[row]
    version = move.buffed if move.buffed and holds(me.buffs, move.buffed_by) else row
    noted, control = me.mind.moves[version], me.sheet.moves[version].control
    stake, least, chosen = _stake(bout, me, foe, noted, 0.0, False), 1e9, -1
    for number in range(start * WAYS, start * WAYS + noted.way_counts[start]):
        danger = _danger(me, foe, noted, noted.ways[number], 0, stake)
        if danger < least:
            least, chosen = danger, number
    if chosen < 0:
        return
    way, starts = noted.ways[chosen], me.repertoire.starts
    _note(me, start, control, stake - least, noted.damage)
    _note(me, start, control + 1, stake - _danger(me, foe, noted, way, 1, stake), noted.damage)
    for number in range(starts[row * SHELVES], starts[row * SHELVES + 1]):
        plan = me.repertoire.plans[number]
        if holds(plan.ranges, way.at) and not plan.rows & ~me.available:
            stake = _stake(bout, me, foe, noted, plan.damage, plan.floors) + plan.extra
            for spare in range(2):
                worth = stake - _danger(me, foe, noted, way, plan.accuracy[0] + spare, stake)
                _note(me, start, plan.control + spare, worth, noted.damage + plan.damage)


@rare_rule
def _fill_row(bout: Bout, me: Fighter, foe: Fighter, start: int) -> None:
    mind, first = me.mind, start * CONTROLS
    for control in range(CONTROLS):
        mind.prospects[first + control] = 0.0
    for row in members(me.available):
        if is_always_open(bout, me, me.sheet.moves[row]):
            _note_attacks(bout, me, foe, row, start)
    for control in range(1, CONTROLS):
        if mind.prospects[first + control] <= mind.prospects[first + control - 1]:
            mind.prospects[first + control] = mind.prospects[first + control - 1]
            if start == _USUAL_RANGE:
                mind.blows[control] = mind.blows[control - 1]


@rare_rule
def _mean_by_die(me: Fighter, start: int, size: int) -> float:
    total, bonus = 0.0, plus_of(size) + style_of(me).control_bonus
    for face in range(1, sides_of(size) + 1):
        total += prospect(me, start, face + bonus)
    return total / sides_of(size)


@rare_rule
def find_threats(bout: Bout, me: Fighter, foe: Fighter) -> None:
    mind, usual = me.mind, max(0, min(D6 + me.basics.control, DIE_SIZES - 1))
    mind.blows[0] = max(mind.moves[0].damage + mind.bonus, 1.0)
    for start in range(RANGES):
        _fill_row(bout, me, foe, start)
        for size in range(DIE_SIZES):
            mind.punch[start * DIE_SIZES + size] = _mean_by_die(me, start, size)
        mind.threat[start] = mind.punch[start * DIE_SIZES + usual]
    mind.blow, mind.super_edge, sides = 0.0, 0.0, sides_of(usual)
    for face in range(1, sides + 1):
        mind.blow += max(mind.blows[face + style_of(me).control_bonus], 1.0) / sides
    for row in members(me.index.supers & me.available):
        noted = mind.moves[row]
        edge = noted.damage + mind.bonus + noted.extra + noted.accuracy[0] + _KNOCK_DOWN - mind.blow
        mind.super_edge = max(mind.super_edge, edge, 1.0)


@rare_rule
def find_scales(me: Fighter, foe: Fighter) -> None:
    mind = me.mind
    mind.unit = max(1.0, (mind.threat[_USUAL_RANGE] + foe.mind.threat[_USUAL_RANGE]) / 2)
    mind.point = (mind.blow + foe.mind.blow) / 12
    mind.pace = _TURNS_AN_ACTION / max(mind.threat[_USUAL_RANGE] * 0.7, 0.5)
