"""The Defensive Responses that a Fighter is good enough at to matter."""

from sim.engine.bitsets import holds, members, only_if
from sim.engine.jit import rare_rule
from sim.games.fight.ai.odds import miss_chance
from sim.games.fight.board.status import has_quality, style_of
from sim.games.fight.elements import Element, Guard, Keyword, Quality
from sim.games.fight.notes import MAX_ANSWERS, RANGES, Mark
from sim.games.fight.referee.guards import skill_of
from sim.games.fight.referee.moves import energy_cost, only_prepares
from sim.games.fight.referee.steps import must_move
from sim.games.fight.sheets import GUARDS, Move, amount, has, is_
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import Skill

UNTOUCHABLE = 99  # the Defense Total of Invincibility
_ANYWHERE = (1 << RANGES) - 1
_NEAR = 2  # a Defense Total that is further below his best is not worth a thought


@rare_rule
def _level_for(me: Fighter, guard: int) -> int:
    sheet, skill = me.sheet, skill_of(guard)
    level = sheet.tactics // 2 if guard == Guard.PRIORITY else sheet.tactics
    if skill == Skill.DEFENSE or skill == Skill.KI:
        level = sheet.ki if skill == Skill.KI else sheet.defense
    elif skill == Skill.EVASION:
        level = sheet.evasion + (2 if has_quality(me, Quality.SHORT) else 0)
    return level + sheet.response_bonus[guard] + (2 if guard == Guard.MID_AIR_TELEPORT else 0)


@rare_rule
def _best_plain(me: Fighter) -> int:
    return max(me.sheet.defense, me.sheet.evasion)


@rare_rule
def favoured_guards(me: Fighter) -> int:
    """The rest are weighed only against an Unblockable move, or when none of these is open."""
    guards = 1 << Guard.DEFENSE | 1 << Guard.TAG_COUNTER
    for guard in range(GUARDS):
        answers = guard < Guard.COUNTER or guard == Guard.JINKING or me.index.responses[guard] != 0
        near = _level_for(me, guard) >= _best_plain(me) - _NEAR
        near = near or guard == Guard.INVINCIBILITY or guard == Guard.INTERRUPT
        if guard == Guard.BLOCK_AND_EVADE:
            near = min(me.sheet.defense, me.sheet.evasion) >= 2
        guards |= only_if((near and answers) or me.mind.odd, 1 << guard)
    return guards


@rare_rule
def _total_of(me: Fighter, guard: int, move: Move) -> int:
    total = _level_for(me, guard)
    if guard == Guard.INTERRUPT:
        total += 2 * amount(move, Element.INVINCIBLE_INTERRUPT)
        total += amount(move, Element.OFFENSIVE_ILLUSION)
    return UNTOUCHABLE if guard == Guard.INVINCIBILITY else total


@rare_rule
def _ranges_for(guard: int, move: Move, reach: int) -> int:
    if guard in (Guard.RANGED, Guard.MID_AIR_TELEPORT, Guard.EVADE_RANGED, Guard.JINKING):
        return _ANYWHERE
    if guard == Guard.INVINCIBILITY or (guard == Guard.INTERRUPT and is_(move, Keyword.PASSIVE)):
        return _ANYWHERE
    return reach & (1 if guard == Guard.THROW else 3 if guard == Guard.ANTI_AIR else _ANYWHERE)


@rare_rule
def _mark_for(guard: int) -> int:
    if guard in (Guard.RANGED, Guard.EVADE_RANGED):
        return Mark.SHOT if guard == Guard.RANGED else Mark.RANGED
    if guard == Guard.ANTI_AIR:
        return Mark.LEAP
    return Mark.FULL_STRETCH if guard == Guard.JINKING else Mark.ANY


@rare_rule
def _riposte(bout: Bout, me: Fighter, foe: Fighter, guard: int, row: int) -> float:
    cancels = guard == Guard.RANGED and not bout.rulings.ranged_response_hits
    if cancels or guard == Guard.JINKING or not is_(me.sheet.moves[row], Keyword.OFFENSIVE):
        return 0.0
    noted = me.mind.moves[row]
    need = foe.sheet.defense // 2 + style_of(foe).defense_bonus - style_of(me).accuracy_bonus
    worth = noted.damage + noted.extra + me.mind.bonus + (3.0 if noted.floors else 1.0)
    return worth * (1 - miss_chance(float(need - noted.accuracy[Skill.DEFENSE])))


@rare_rule
def _note(bout: Bout, me: Fighter, foe: Fighter, guard: int, row: int) -> None:
    mind, move, skill = me.mind, me.sheet.moves[row], skill_of(guard)
    total = _total_of(me, guard, move)
    if guard != Guard.INVINCIBILITY and skill == Skill.TACTICS and not me.sheet.tactics:
        return
    if total < max(_best_plain(me) - _NEAR, 2) or mind.answer_count == MAX_ANSWERS:
        return
    if move.follows or only_prepares(me, move, 0) or not holds(move.styles, me.style):
        return
    if (must_move(move) and guard != Guard.EVADE_RANGED) or has(move, Element.ONLY_WHEN_PRONE):
        return
    answer = mind.answers[mind.answer_count]
    mind.answer_count += 1
    answer.guard, answer.row, answer.total, answer.mark = guard, row, total, _mark_for(guard)
    answer.skill = (
        skill if skill <= Skill.TACTICS else Skill.BOTH if skill == Skill.KI else Skill.TACTICS
    )
    answer.control = 0 if guard == Guard.JINKING else move.control
    answer.energy = energy_cost(bout, me, move)
    answer.ranges = _ranges_for(guard, move, mind.moves[row].ranges)
    answer.riposte = _riposte(bout, me, foe, guard, row)


@rare_rule
def list_answers(bout: Bout, me: Fighter, foe: Fighter) -> None:
    """A Reversal and a Tag Counter are left out, as they are so seldom open."""
    me.mind.answer_count = 0
    for guard in range(Guard.COUNTER, GUARDS):
        rows = 1 if guard == Guard.JINKING else me.index.responses[guard] & me.available
        for row in members(only_if(guard != Guard.REVERSAL and guard != Guard.TAG_COUNTER, rows)):
            _note(bout, me, foe, guard, row)
