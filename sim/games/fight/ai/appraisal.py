"""What each of a Fighter's moves would do to this opponent, and the Ranges that suit him."""

from sim.engine.bitsets import holds, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.fight.ai.answers import favoured_guards, list_answers
from sim.games.fight.ai.threats import find_scales, find_threats
from sim.games.fight.ai.ways import find_ways
from sim.games.fight.board.ladder import mean_of, sides_of
from sim.games.fight.board.status import does_damage, style_of
from sim.games.fight.elements import Element, Keyword
from sim.games.fight.notes import SKILLS, Appraisal, Mark
from sim.games.fight.referee.accuracy import move_accuracy
from sim.games.fight.referee.harm import added_damage, damage_size, least_roll, shrugs_off
from sim.games.fight.referee.moves import ranges_of
from sim.games.fight.sheets import Move, amount, has, is_
from sim.games.fight.state import Bout, Fighter

# In points of Life Bar.
_TRIGGERING = 4.5  # the action that sets off a Delayed Onset
_COPYING = 2.5  # the Move Points that Copies Moves takes out of its damage


@rare_rule
def suppressing(move: Move) -> float:
    """Its amount is the number of steps, and 8 more if it stops movement."""
    steps = amount(move, Element.SUPPRESSION)
    return 0.5 * (steps % 8) + 0.3 * (steps // 8)


@rare_rule
def side_effects(me: Fighter, move: Move, damage: float) -> float:
    """What else a hit does, in points of Life Bar."""
    total = suppressing(move)
    if not has(move, Element.HEALING_ATTACK):
        total += 0.8 * damage * amount(move, Element.DRAIN_LIFE) / 2
    total += 0.3 * amount(move, Element.SUPER_ENERGY) + 0.5 * amount(move, Element.BOUNCE)
    total += 1.5 if has(move, Element.MODIFY_SUPER_ENERGY) else 0.0
    total += damage * 0.35 * amount(move, Element.SUSTAINED_HOLD)
    total += 3.5 * amount(move, Element.GRADUAL_EFFECT)
    total -= _TRIGGERING if has(move, Element.GRADUAL_DELAYED_ONSET) else 0.0
    total += 0.6 * amount(move, Element.CANCEL_THROW)
    chains = has(move, Element.OPENING_THROW) and holds(me.index.openers, move.original)
    return total + (2.5 if chains else 0.0)


@rare_rule
def sizes_if_last(move: Move) -> float:
    """The die sizes that its hit gains him or costs the opponent, unless a Combo goes on."""
    sizes = amount(move, Element.ENTANGLE) + amount(move, Element.HARRY)
    return float(sizes + min(amount(move, Element.CRITICAL_HIT), 1))


@rare_rule
def sizes_won(move: Move) -> float:
    return 1.0 if 0 < amount(move, Element.FAST_RECOVERY) <= 2 else 0.0


@rule
def graze(move: Move) -> int:
    """Breakthrough, as the Accuracy that would do as much."""
    return (amount(move, Element.BREAKTHROUGH) + 1) // 2


@rare_rule
def _mean_damage(bout: Bout, me: Fighter, foe: Fighter, move: Move) -> float:
    if not does_damage(move):
        return 0.0
    total = mean_of(damage_size(bout, me, foe, move, 1), least_roll(move)) + added_damage(move)
    return total + (2 if has(move, Element.POWERLESS) else 0)


@rare_rule
def _marks_of(move: Move) -> int:
    ranged, marks = has(move, Element.RANGED), 1 << Mark.ANY
    marks |= only_if(ranged, 1 << Mark.RANGED)
    marks |= only_if(ranged and not has(move, Element.NO_RANGED_RESPONSE), 1 << Mark.SHOT)
    return marks | only_if(has(move, Element.TEMPORARY_INVULNERABILITY), 1 << Mark.INVULNERABLE)


@rare_rule
def appraise(bout: Bout, me: Fighter, foe: Fighter, row: int) -> None:
    move, noted = me.sheet.moves[row], me.mind.moves[row]
    sides, damage = sides_of(damage_size(bout, me, foe, move, 1)), _mean_damage(bout, me, foe, move)
    if move.perfect_hits and not move.borrowed:
        worst = me.sheet.moves[move.first_imperfect + (1 << move.perfect_hits) - 2]
        damage = (damage + _mean_damage(bout, me, foe, worst)) / 2
    damage = max(damage - _COPYING, damage / 2) if has(move, Element.COPIES_MOVES) else damage
    noted.damage = damage if is_(move, Keyword.NORMAL) else 0.0
    damage = damage / 3 + 1 if has(move, Element.GRADUAL_EFFECT) else damage
    noted.stun_damage = damage if is_(move, Keyword.STUN) else 0.0
    noted.stun_damage += 2.0 * amount(move, Element.INCREASED_STUN)
    noted.middle, noted.per_face = sides / 2, 1 / sides
    noted.floors, noted.robs = is_(move, Keyword.KNOCKS_DOWN), has(move, Element.ENTANGLE)
    noted.spares, noted.chip = (
        has(move, Element.NON_FINISHER),
        amount(move, Element.ALWAYS_DOES_DAMAGE),
    )
    noted.sizes, noted.marks = sizes_if_last(move) + sizes_won(move), _marks_of(move)
    noted.extra, noted.ranges = side_effects(me, move, noted.damage), ranges_of(me, move)
    if has(move, Element.GRADUAL_DELAYED_ONSET):
        noted.extra, noted.damage, noted.stun_damage = noted.extra + noted.damage, 0.0, 0.0
    noted.push = 2 if has(move, Element.INCREASED_KNOCKBACK) or has(move, Element.HURL) else 1
    noted.push = noted.push if is_(move, Keyword.KNOCKBACK) or has(move, Element.HURL) else 0
    noted.push = -noted.push if has(move, Element.DRAW_CLOSER) else noted.push
    for skill in range(SKILLS):
        noted.accuracy[skill] = move_accuracy(bout, move, skill) + graze(move)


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


@rare_rule
def _appraise_all(bout: Bout, me: Fighter, foe: Fighter) -> None:
    mind, rows = me.mind, (1 << me.sheet.rows) - 1 | me.foreign
    for row in members(rows):
        appraise(bout, me, foe, row)
    for row in range(me.sheet.rows):
        if me.sheet.moves[row].packages:
            _average_packages(me, me.sheet.moves[row], mind.moves[row])
    mind.winders, mind.guards = 0, favoured_guards(me)
    mind.bonus = float(style_of(me).damage_bonus - shrugs_off(foe))
    for row in members(rows):
        move = me.sheet.moves[row]
        mind.winders |= only_if(has(move, Element.WIND_UP), 1 << row)
        if is_(move, Keyword.OFFENSIVE) and holds(me.available, move.original):
            find_ways(bout, me, move, mind.moves[row])
    list_answers(bout, me, foe)
    mind.against = foe.id + 1


@rule
def size_up(bout: Bout, me: Fighter, foe: Fighter) -> None:
    """The notes are kept, from match to match too, while neither of them changes."""
    if me.mind.against != foe.id + 1 or foe.mind.against != me.id + 1:
        _appraise_all(bout, me, foe)
        _appraise_all(bout, foe, me)
        find_threats(bout, me, foe)
        find_threats(bout, foe, me)
        find_scales(me, foe)
        find_scales(foe, me)
