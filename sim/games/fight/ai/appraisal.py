"""What each of a Fighter's moves would do to this opponent, and the Ranges that suit him."""

from sim.engine.bitsets import holds, members
from sim.engine.jit import rare_rule, rule
from sim.games.fight.ai.ways import find_ways
from sim.games.fight.board.ladder import D6, mean_of, plus_of, sides_of
from sim.games.fight.board.status import does_damage, has_quality, policy_of, style_of
from sim.games.fight.elements import Element, Guard, Keyword, Quality
from sim.games.fight.notes import CONTROLS, DIE_SIZES, RANGES, SHELVES, WAYS, Appraisal
from sim.games.fight.referee.accuracy import move_accuracy
from sim.games.fight.referee.combos import only_answers
from sim.games.fight.referee.guards import skill_of
from sim.games.fight.referee.harm import added_damage, damage_size, least_roll, shrugs_off
from sim.games.fight.referee.moves import energy_cost, ranges_of
from sim.games.fight.sheets import GUARDS, Move, amount, has, is_
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import Skill

_STEP_PRICE = 0.8  # of a point of Fighting Spirit, when the fight is yet to show its worth


@rule
def clamped(chance: float) -> float:
    return max(0.0, min(chance, 1.0))


@rare_rule
def _side_effects(me: Fighter, move: Move, damage: float) -> float:
    total = damage * amount(move, Element.DRAIN_LIFE) / 2
    total += 1.5 * (amount(move, Element.SUPPRESSION) % 8) + amount(move, Element.SUPPRESSION) // 8
    total += 0.3 * amount(move, Element.SUPER_ENERGY) + 1.5 * amount(
        move, Element.MODIFY_SUPER_ENERGY
    )
    total += damage * 0.35 * amount(move, Element.SUSTAINED_HOLD)
    total += 2.0 * amount(move, Element.GRADUAL_EFFECT) + 0.5 * amount(move, Element.BOUNCE)
    total += 2.5 * (amount(move, Element.OPENING_THROW) + amount(move, Element.CANCEL_THROW) / 4)
    total -= 2.0 * amount(move, Element.GRADUAL_DELAYED_ONSET)
    return total + (0.4 * me.sheet.power_level if amount(move, Element.POWER_UP) == 2 else 0.0)


@rare_rule
def appraise(bout: Bout, me: Fighter, foe: Fighter, row: int) -> None:
    move, noted = me.sheet.moves[row], me.mind.moves[row]
    size = damage_size(bout, me, foe, move, 1)
    damage = mean_of(size, least_roll(move)) + added_damage(move) if does_damage(move) else 0.0
    noted.damage = damage if is_(move, Keyword.NORMAL) else 0.0
    noted.stun_damage = damage if is_(move, Keyword.STUN) else 0.0
    noted.stun_damage += 2.0 * amount(move, Element.INCREASED_STUN)
    noted.middle, noted.per_face = sides_of(size) / 2, 1 / sides_of(size)
    noted.floors = is_(move, Keyword.KNOCKS_DOWN)
    noted.sizes = 1.5 * amount(move, Element.ENTANGLE) + amount(move, Element.HARRY)
    noted.sizes += min(amount(move, Element.CRITICAL_HIT), 1)
    noted.sizes += min(amount(move, Element.FAST_RECOVERY), 1)
    noted.extra, noted.ranges = _side_effects(me, move, noted.damage), ranges_of(me, move)
    noted.push = 1 + amount(move, Element.INCREASED_KNOCKBACK) + amount(move, Element.HURL)
    noted.push *= (
        (-1 if has(move, Element.DRAW_CLOSER) else 1) if is_(move, Keyword.KNOCKBACK) else 0
    )
    for skill in range(3):
        noted.accuracy[skill] = move_accuracy(bout, move, skill)


@rare_rule
def _average_packages(me: Fighter, move: Move, noted: Appraisal) -> None:
    noted.damage = noted.stun_damage = noted.sizes = noted.extra = 0.0
    common = -1
    for row in range(move.first_package, move.first_package + move.packages):
        package = me.mind.moves[row]
        noted.damage += package.damage / move.packages
        noted.stun_damage += package.stun_damage / move.packages
        noted.sizes += package.sizes / move.packages
        noted.extra += package.extra / move.packages
        common &= package.ranges if is_(me.sheet.moves[row], Keyword.OFFENSIVE) else -1
    noted.ranges = noted.ranges & common if noted.ranges & common else noted.ranges


@rule
def is_always_open(bout: Bout, me: Fighter, move: Move) -> bool:
    if not is_(move, Keyword.OFFENSIVE) or not holds(move.styles, me.style) or move.follows:
        return False
    if only_answers(move) or energy_cost(bout, me, move) or amount(move, Element.LIMITED_MOVE) & 3:
        return False
    return amount(move, Element.PURSUIT) != 2 and not has(move, Element.ONLY_WHEN_PRONE)


@rare_rule
def _note_attack(me: Fighter, control: int, need: int, damage: float, fee: int) -> None:
    for spare in range(2):
        worth = clamped((7 - need + spare) / 6) * damage - _STEP_PRICE * fee
        place = min(control + spare, CONTROLS - 1)
        me.mind.by_control[place] = max(me.mind.by_control[place], worth)


@rare_rule
def _lasting_version(me: Fighter, row: int) -> int:
    move = me.sheet.moves[row]
    return move.buffed if move.buffed and holds(me.buffs, move.buffed_by) else row


@rare_rule
def _note_attacks(bout: Bout, me: Fighter, foe: Fighter, row: int, start: int) -> None:
    version = _lasting_version(me, row)
    move = me.sheet.moves[version]
    noted, sheet = me.mind.moves[version], foe.sheet
    need = max(sheet.defense - noted.accuracy[0], sheet.evasion - noted.accuracy[1])
    need = max(need, sheet.tactics - noted.accuracy[2]) + style_of(foe).defense_bonus
    damage = noted.damage + noted.extra + style_of(me).damage_bonus - shrugs_off(foe)
    damage += policy_of(bout, me).hit_worth + (1.0 if noted.floors else 0.0)
    best, best_at, best_fee, best_need = -9.0, -1, 0, 0
    for number in range(start * WAYS, start * WAYS + noted.way_counts[start]):
        way = noted.ways[number]
        needed = need - style_of(me).accuracy_bonus - way.accuracy
        worth = clamped((7 - needed) / 6) * damage - _STEP_PRICE * way.fee
        if worth > best:
            best, best_at, best_fee, best_need = worth, way.at, way.fee, needed
    if best_at < 0:
        return
    _note_attack(me, move.control, best_need, damage, best_fee)
    starts = me.repertoire.starts
    for number in range(starts[row * SHELVES], starts[row * SHELVES + 1]):
        plan = me.repertoire.plans[number]
        if holds(plan.ranges, best_at) and not plan.rows & ~me.available:
            harder = best_need - plan.accuracy[0]
            _note_attack(me, plan.control, harder, damage + plan.damage, best_fee)


@rare_rule
def _mean_by_die(me: Fighter, size: int) -> float:
    total, bonus = 0.0, plus_of(size) + style_of(me).control_bonus
    for face in range(1, sides_of(size) + 1):
        total += me.mind.by_control[min(face + bonus, CONTROLS - 1)]
    return total / sides_of(size)


@rare_rule
def _favoured_guards(me: Fighter) -> int:
    """The rest are weighed only against an Unblockable move, or when none of these is open."""
    sheet, guards = me.sheet, 1 << Guard.INVINCIBILITY | 1 << Guard.MID_AIR_TELEPORT
    best = max(sheet.defense, sheet.evasion, sheet.tactics)
    for guard in range(GUARDS):
        skill = skill_of(guard)
        level = sheet.ki if skill == Skill.KI else sheet.tactics
        level = sheet.defense if skill == Skill.DEFENSE else level
        level = (
            sheet.evasion + (2 if has_quality(me, Quality.SHORT) else 0)
            if skill == Skill.EVASION
            else level
        )
        level += sheet.response_bonus[guard] + (2 if guard == Guard.INTERRUPT else 0)
        answers = guard < Guard.COUNTER or guard == Guard.JINKING or me.index.responses[guard] != 0
        near = min(sheet.defense, sheet.evasion) >= 2 if skill == Skill.BOTH else level >= best - 2
        guards |= (
            1 << guard if (near and answers) or guard == Guard.TAG_COUNTER or me.mind.odd else 0
        )
    return guards


@rare_rule
def _value_hits(bout: Bout, me: Fighter, foe: Fighter) -> None:
    mind, policy = me.mind, policy_of(bout, me)
    mind.unit = unit = max(1.0, (mind.threat[1] + foe.mind.threat[1]) / 2)
    mind.bonus, mind.hit_worth = (
        float(style_of(me).damage_bonus - shrugs_off(foe)),
        policy.hit_worth,
    )
    mind.size_worth, mind.floor_worth = policy.die_size_worth * unit, policy.knock_down_worth * unit
    mind.stun_worth = policy.stun_worth * unit / (2 if has_quality(me, Quality.HONORABLE) else 1)
    mind.finish_worth = policy.finish_worth * unit


@rare_rule
def _size_up(bout: Bout, me: Fighter, foe: Fighter) -> None:
    mind = me.mind
    for row in members((1 << me.sheet.rows) - 1 | me.foreign):
        appraise(bout, me, foe, row)
    for row in range(me.sheet.rows):
        if me.sheet.moves[row].packages:
            _average_packages(me, me.sheet.moves[row], mind.moves[row])
    mind.winders, mind.guards = 0, _favoured_guards(me)
    for row in members((1 << me.sheet.rows) - 1 | me.foreign):
        move = me.sheet.moves[row]
        mind.winders |= 1 << row if has(move, Element.WIND_UP) else 0
        if is_(move, Keyword.OFFENSIVE) and holds(me.available, move.original):
            find_ways(bout, me, move, mind.moves[row])
    for start in range(RANGES):
        for control in range(CONTROLS):
            mind.by_control[control] = 0.0
        for row in members(me.available):
            if is_always_open(bout, me, me.sheet.moves[row]):
                _note_attacks(bout, me, foe, row, start)
        for control in range(1, CONTROLS):
            mind.by_control[control] = max(mind.by_control[control], mind.by_control[control - 1])
        mind.threat[start] = _mean_by_die(me, D6 + me.basics.control)
        for size in range(DIE_SIZES if start == 1 else 0):
            mind.punch[size] = _mean_by_die(me, size)
    mind.against = foe.id + 1


@rule
def size_up(bout: Bout, me: Fighter, foe: Fighter) -> None:
    """The notes are kept, from match to match too, while neither of them changes."""
    if me.mind.against != foe.id + 1 or foe.mind.against != me.id + 1:
        _size_up(bout, me, foe)
        _size_up(bout, foe, me)
        _value_hits(bout, me, foe)
        _value_hits(bout, foe, me)
