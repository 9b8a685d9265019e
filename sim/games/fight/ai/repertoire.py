"""The Combos that a Fighter will consider, which are found once from his sheet."""

from sim.engine.bitsets import count, holds, members, only_if
from sim.engine.jit import rare_rule
from sim.games.fight.ai.appraisal import side_effects, sizes_if_last, sizes_won
from sim.games.fight.ai.odds import clamped
from sim.games.fight.board.ladder import mean_of
from sim.games.fight.board.status import attacks_with, does_damage, move_at
from sim.games.fight.elements import Element, Keyword, Kind
from sim.games.fight.notes import CONTROLS, MAX_PLANS, SHELVES, SKILLS, Plan
from sim.games.fight.referee.accuracy import combo_accuracy, move_accuracy
from sim.games.fight.referee.combos import ILLEGAL, combo_control, expand
from sim.games.fight.referee.declarations import blank, find_lead
from sim.games.fight.referee.harm import added_damage, base_size, least_roll, own_sizes
from sim.games.fight.referee.moves import ranges_of
from sim.games.fight.sheets import ROWS, Move, amount, has, is_
from sim.games.fight.state import Attack, Bout, Fighter
from sim.games.fight.terms import ROW_BITS, Manner

_FOLLOWERS = 9  # Special Moves that are tried after each first move
_UTILITY_PROMISE, _KNOCK_DOWN_PROMISE, _USUAL_CHANCE = 2.0, 1.5, 0.7
_LAUNCH = 2  # damage
_BASIC = 1  # as an entry of an Order's moves


@rare_rule
def plain_damage(bout: Bout, me: Fighter, move: Move) -> float:
    """Against Stamina 0."""
    if not does_damage(move):
        return 0.0
    size = base_size(bout, move) + own_sizes(me, move)
    return mean_of(size, least_roll(move)) + added_damage(move)


@rare_rule
def _spoils_a_combo(move: Move) -> bool:
    """After the first place it would only be prepared, or would put the whole Combo at risk."""
    waits = has(move, Element.SLOW_STARTUP) or has(move, Element.TRIGGERED_INTERRUPT)
    return waits or has(move, Element.SET_UP) or has(move, Element.BEHIND_OPPONENT)


@rare_rule
def _promise_as_follower(bout: Bout, me: Fighter, move: Move) -> float:
    """With its effects, or a few plain moves would crowd out his only Knock Down."""
    damage = max(plain_damage(bout, me, move), _UTILITY_PROMISE) / 2
    effects = side_effects(me, move, damage) + 0.5 * sizes_won(move)
    return damage + effects + (_KNOCK_DOWN_PROMISE if is_(move, Keyword.KNOCKS_DOWN) else 0.0)


@rare_rule
def _followers(bout: Bout, me: Fighter, opener: int) -> int:
    rows, styles = 0, me.sheet.moves[opener].styles
    for row in members(me.index.listed & ~1 & ~(1 << opener)):
        move = me.sheet.moves[row]
        fits = not is_(move, Keyword.NO_COMBO) and not is_(move, Keyword.STARTER)
        fits = fits and not _spoils_a_combo(move)
        rows |= only_if(fits and move.styles & styles != 0, 1 << row)
    while count(rows) > _FOLLOWERS:
        worst, least = 0, 1e9
        for row in members(rows):
            move = me.sheet.moves[row]
            worth = _promise_as_follower(bout, me, move) / (move.control + 2)
            worth += 9.0 if move.follows == opener != 0 or move.kind > Kind.SPECIAL else 0.0
            if worth < least:
                worst, least = row, worth
        rows &= ~(1 << worst)
    return rows


@rare_rule
def _chance_to_go_on(bout: Bout, me: Fighter, move: Move) -> float:
    """Some moves let a Combo go on only after a Tactics check."""
    checked = has(move, Element.BOUNCE) or has(move, Element.LAUNCHER)
    if checked or has(move, Element.DRAW_CLOSER) or has(move, Element.PURSUIT_BOUNCE):
        return clamped((11 + me.sheet.tactics - bout.rules.check_level) / 10)
    return 1.0


@rare_rule
def _add_up(bout: Bout, me: Fighter, attack: Attack, plan: Plan) -> None:
    """What the moves after the first do."""
    before = move_at(me, attack, 0)
    opened, whole = does_damage(before), has(before, Element.UTILITY_COMBO_OPENER)
    chance, pulled = 1.0, 0
    for place in range(1, attack.length):
        move = move_at(me, attack, place)
        plan.rows |= 1 << attack.rows[place]
        chance *= _chance_to_go_on(bout, me, before)
        if has(before, Element.DRAW_CLOSER):
            pulled += 1 + amount(before, Element.INCREASED_KNOCKBACK)
        launched, before = _LAUNCH * amount(before, Element.LAUNCHER), move
        if not attacks_with(me, attack, place):
            plan.promise += _UTILITY_PROMISE
            continue
        damage = 1.0
        if not opened or move.kind != Kind.BASIC:
            damage = plain_damage(bout, me, move)
            damage = max(0.0, damage / 2 - 0.25) if opened or not whole else damage
            plan.extra += chance * side_effects(me, move, damage)
            plan.sizes += chance * sizes_won(move)
            plan.stun_damage += chance * 2 * amount(move, Element.INCREASED_STUN)
        opened, damage = opened or does_damage(move), chance * (damage + launched)
        plan.damage += damage if is_(move, Keyword.NORMAL) else 0.0
        plan.stun_damage += damage if is_(move, Keyword.STUN) else 0.0
        plan.floors = plan.floors or (is_(move, Keyword.KNOCKS_DOWN) and chance >= 0.5)
        reach = ranges_of(me, move)
        plan.ranges &= reach << pulled | only_if(holds(reach, 0), (1 << pulled) - 1)
    plan.sizes += chance * sizes_if_last(before) - sizes_if_last(move_at(me, attack, 0))


@rare_rule
def _describe(bout: Bout, me: Fighter, attack: Attack, plan: Plan) -> None:
    plan.damage = plan.stun_damage = plan.sizes = plan.extra = plan.promise = 0.0
    plan.rows, plan.ranges, plan.floors, plan.attacks = 0, -1, False, attack.lead >= 0
    _add_up(bout, me, attack, plan)
    for skill in range(SKILLS):
        plan.accuracy[skill] = combo_accuracy(bout, me, attack, skill)
        if attack.lead > 0:
            plan.accuracy[skill] += move_accuracy(bout, move_at(me, attack, attack.lead), skill)
    worth = plain_damage(bout, me, move_at(me, attack, 0)) + plan.damage + 0.3 * plan.stun_damage
    worth += plan.extra + 0.5 * plan.sizes + (_KNOCK_DOWN_PROMISE if plan.floors else 0.0)
    narrow = 0.1 if plan.ranges & 2 == 0 else 0.0
    edge = min(plan.accuracy[0], plan.accuracy[1]) + plan.accuracy[0]
    plan.promise += worth * max(0.05, min(_USUAL_CHANCE + edge / 14 - narrow, 1.0))


@rare_rule
def _try(bout: Bout, me: Fighter, moves: int, filler: int) -> bool:
    """Keep it if it is the best so far for its Control. False if it is illegal."""
    attack = bout.draft
    blank(attack, Manner.ACTION, 0)
    if not expand(moves, filler, attack):
        return False
    find_lead(me, attack)
    control = combo_control(me, attack)
    if control == ILLEGAL or control >= CONTROLS:
        return False
    plan = bout.workbench[0]  # no Combo needs Control 0
    _describe(bout, me, attack, plan)
    plan.moves, plan.filler, plan.control = moves, filler, control
    shelf = 2 if plan.rows & me.index.conditional or _needs_weighing(me, plan.rows) else 0
    place = (1 if plan.rows & me.index.supers else shelf) * CONTROLS + control
    if plan.promise > bout.workbench[place].promise:
        bout.workbench[place] = plan
    return True


@rare_rule
def _needs_weighing(me: Fighter, rows: int) -> bool:
    """Whether any is a Utility move, or costs its user dear."""
    found = False
    for row in members(rows):
        move = me.sheet.moves[row]
        dear = has(move, Element.SELF_PRONE) or has(move, Element.SELF_DAMAGE)
        dear = dear or has(move, Element.VULNERABILITY_INCREASED_DURATION)
        found = found or dear or not is_(move, Keyword.OFFENSIVE)
    return found


@rare_rule
def _try_padded(bout: Bout, me: Fighter, opener: int, specials: int, length: int) -> None:
    """With every number of Basic Moves before the later Specials, and after them."""
    if specials:
        _try(bout, me, opener + 1 | specials << ROW_BITS, 0)
    between = opener + 1 | _BASIC << ROW_BITS | specials << 2 * ROW_BITS
    after = opener + 1 | specials << ROW_BITS | _BASIC << (length + 1) * ROW_BITS
    for pattern in range(2 if specials else 1):
        filler = 0
        while _try(bout, me, after if pattern else between, filler):
            filler += 1


@rare_rule
def _search(bout: Bout, me: Fighter, opener: int) -> None:
    rows, room = _followers(bout, me, opener), 2 * me.sheet.combo - 1
    _try_padded(bout, me, opener, 0, 0)
    for second in members(rows):
        two = second + 1
        _try_padded(bout, me, opener, two, 1)
        for third in members(only_if(room > 1, rows & ~(1 << second))):
            three = two | third + 1 << ROW_BITS
            _try_padded(bout, me, opener, three, 2)
            for fourth in members(only_if(me.sheet.combo > 3, rows & ~(1 << second | 1 << third))):
                _try_padded(bout, me, opener, three | fourth + 1 << 2 * ROW_BITS, 3)


@rare_rule
def rehearse(bout: Bout, me: Fighter) -> None:
    repertoire, total = me.repertoire, 0
    me.basics, me.qualities = me.sheet.styles[0].basics, me.sheet.styles[0].qualities
    for opener in range(ROWS):
        wanted = me.sheet.combo > 0 and holds(me.index.listed, opener)
        for place in range(SHELVES * CONTROLS if wanted else 0):
            bout.workbench[place].promise = 0.0
        if wanted:
            _search(bout, me, opener)
        for shelf in range(SHELVES):
            repertoire.starts[opener * SHELVES + shelf], best = total, 0.0
            for control in range(1, CONTROLS if wanted else 0):
                plan = bout.workbench[shelf * CONTROLS + control]
                if plan.promise > best and total < MAX_PLANS:
                    repertoire.plans[total], best = plan, plan.promise
                    total += 1
    repertoire.starts[ROWS * SHELVES] = total
