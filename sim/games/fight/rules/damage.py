"""Rolling the damage of a move or a Combo that has hit ("Damage", "Combos")."""

from sim.engine.bitsets import holds, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.fight.ai.orders import advise_steps
from sim.games.fight.board.choices import pick, pick_from
from sim.games.fight.board.journal import count_quality, count_use, log, used
from sim.games.fight.board.ladder import least_face, sides_of
from sim.games.fight.board.rolls import passes, roll, roll_size
from sim.games.fight.board.status import (
    attacks_with,
    does_damage,
    has_quality,
    move_at,
    range_between,
    style_of,
)
from sim.games.fight.elements import Element, Keyword, Kind, Quality
from sim.games.fight.referee.declarations import powered_place
from sim.games.fight.referee.harm import (
    added_damage,
    damage_size,
    is_vulnerable,
    least_roll,
    shrugs_off,
)
from sim.games.fight.referee.moves import (
    adds_element,
    enhancements,
    is_ready,
    ranges_of,
    version_of,
)
from sim.games.fight.referee.steps import ZERO
from sim.games.fight.rules.borrowing import copy_move
from sim.games.fight.rules.conditions import gain_energy
from sim.games.fight.rules.lasting import LONG_COUNT, begin, end_buff
from sim.games.fight.rules.movement import push
from sim.games.fight.rules.utilities import (
    gradual_share,
    heal_later,
    perform,
    plain_roll,
    remove_bomb,
)
from sim.games.fight.sheets import Move, amount, has, is_
from sim.games.fight.state import Attack, Bout, Fighter
from sim.games.fight.terms import ELEMENT, FARTHEST, Choice, Effect, Event, Manner, Purpose

_LAUNCH, _LIGHT, _HARDER_LAUNCH = 2, 2, 2


@rare_rule
def roll_perfect_hits(bout: Bout, me: Fighter, attack: Attack, place: int) -> None:
    move, lost = move_at(me, attack, place), 0
    for number in range(move.perfect_hits):
        lost |= only_if(roll(bout, me, Purpose.CHECK, 6) % 2 == 1, 1 << number)
    if lost:
        attack.rows[place] = move.first_imperfect + lost - 1
        used(bout, me, ELEMENT + Element.PERFECT_HIT, 0)


@rare_rule
def _cancel_into_throw(bout: Bout, me: Fighter, foe: Fighter, attack: Attack, place: int) -> None:
    own, throws = attack.rows[place], 0
    spare = me.control - attack.control + me.sheet.moves[own].control
    advised, most = own, me.mind.moves[own].damage
    for row in members(me.available & ~me.index.conditional):
        move = me.sheet.moves[row]
        if has(move, Element.THROW) and move.control <= spare:
            throws |= 1 << row
            if me.mind.moves[row].damage + 2 > most:
                advised, most = row, me.mind.moves[row].damage + 2
    usage = ELEMENT + Element.CANCEL_THROW
    if throws and passes(bout, me, me.sheet.tactics, bout.rules.check_level, usage):
        attack.rows[place] = pick_from(bout, me, Choice.ROW, throws | 1 << own, 0, advised)
        if attack.rows[place] != own:
            attack.at += push(bout, foe, me, -1)
            attack.present |= 1 << attack.rows[place]
            used(bout, me, usage, attack.rows[place])


@rare_rule
def _spend_enhancer(bout: Bout, me: Fighter, move: Move, options: int) -> int:
    """The die sizes that it adds."""
    uses = enhancements(me, move, options)
    if not uses:
        return 0
    sizes = uses - (1 if adds_element(me, move, options) else 0)
    me.enhancers &= ~(1 << move.enhanced_by)
    used(bout, me, ELEMENT + Element.POWER_ENHANCER, uses)
    return sizes


@rare_rule
def waste_enhancers(bout: Bout, me: Fighter, attack: Attack) -> None:
    """A move that misses uses them up too."""
    for place in range(attack.length):
        if attacks_with(me, attack, place):
            _spend_enhancer(
                bout, me, move_at(me, attack, place), only_if(place == 0, attack.options)
            )


@rare_rule
def _bought_damage(bout: Bout, me: Fighter, attack: Attack, place: int) -> int:
    move = move_at(me, attack, place)
    total = 2 if has(move, Element.POWERLESS) else 0
    if attack.power and powered_place(me, attack) == place:
        total += attack.power
        count_use(bout, me, ELEMENT + Element.POWER_UP)
    if attack.trade and place == 0:
        total += 2 * attack.trade
        count_use(bout, me, ELEMENT + Element.ACCURACY_FOR_DAMAGE)
    return total


@rule
def roll_move(
    bout: Bout, me: Fighter, foe: Fighter, attack: Attack, place: int, whole: bool
) -> int:
    row = attack.rows[place]
    move, total = me.sheet.moves[row], attack.extra_damage if place == 0 else 0
    size = damage_size(bout, me, foe, move, attack.at)
    if attack.manner == Manner.ALLY:
        size += style_of(me).basics.strength - me.basics.strength
    if place == attack.lead and is_vulnerable(foe):
        size += 1
        count_use(bout, foe, ELEMENT + Element.VULNERABILITY)
    if holds(me.index.unusual, row):
        size += _spend_enhancer(bout, me, move, attack.options if place == 0 else 0)
        total += _bought_damage(bout, me, attack, place)
    least = least_roll(move) - (0 if whole else amount(move, Element.MULTI_HIT) % 2)
    rolled = roll_size(bout, me, Purpose.DAMAGE, size, least) + added_damage(move)
    log(bout, Event.DAMAGE_ROLL, me, row, total + rolled, size)
    attack.last_roll = rolled if least_face(size, least) < sides_of(size) else 1  # no Critical Hit
    return total + rolled


@rare_rule
def _divert(bout: Bout, me: Fighter, foe: Fighter, move: Move, total: int) -> int:
    """What is left as damage now, after Copies Moves and Gradual Effect."""
    if has(move, Element.COPIES_MOVES):
        total = copy_move(bout, me, foe, total)
    if not has(move, Element.GRADUAL_EFFECT):
        return total
    share = gradual_share(total)
    if not is_(move, Keyword.NORMAL):
        return share
    if has(move, Element.GRADUAL_DELAYED_ONSET):
        me.onset = share
        begin(bout, me, Effect.DELAYED_ONSET, LONG_COUNT, move.original)
        return 0
    foe.harm_due[1] += share
    foe.harm_due[2] += share
    return share


@rare_rule
def _siphon(bout: Bout, me: Fighter, foe: Fighter, attack: Attack, place: int, total: int) -> None:
    move = move_at(me, attack, place)
    if has(move, Element.DRAIN_LIFE) and not has(move, Element.HEALING_ATTACK):
        drained = 1 if place else _add_bonuses(bout, me, foe, attack, total)
        heal_later(me, move, drained, 2 if place else amount(move, Element.DRAIN_LIFE))
    if amount(move, Element.MODIFY_SUPER_ENERGY) == 1:
        gain_energy(bout, me, plain_roll(bout, me, move))
    elif has(move, Element.MODIFY_SUPER_ENERGY):
        foe.energy = max(0, foe.energy - plain_roll(bout, me, move))


@rule
def knockback_of(move: Move) -> int:
    if has(move, Element.HURL) or has(move, Element.INCREASED_KNOCKBACK):
        return 2
    return 1 if is_(move, Keyword.KNOCKBACK) else 0


@rare_rule
def _draws_in(bout: Bout, me: Fighter, foe: Fighter, move: Move) -> bool:
    if not has(move, Element.OPTIONAL_DRAW_IN):
        return has(move, Element.DRAW_CLOSER)
    at = range_between(me, foe)
    near, far = min(at, 1), -min(FARTHEST - at, 1)
    wanted = advise_steps(bout, me, foe, 1 << ZERO + near | 1 << ZERO + far, 0)
    return pick(bout, me, Choice.PUSH, 0, 1, 1 if wanted == far else 0) == 0


@rare_rule
def _launches_again(bout: Bout, me: Fighter) -> bool:
    """Unlike the first Launcher of a Combo, a later one misses if its check fails."""
    level = bout.rules.check_level + _HARDER_LAUNCH
    return passes(bout, me, me.sheet.tactics, level, ELEMENT + Element.LAUNCHER)


@rare_rule
def _carry_on(
    bout: Bout, me: Fighter, foe: Fighter, attack: Attack, place: int, launches: int
) -> int:
    """The checks that a move asks for. Returns the damage that they add, and may end the Combo."""
    move, tactics, level = move_at(me, attack, place), me.sheet.tactics, bout.rules.check_level
    total, goes_on, last = 0, True, place == attack.length - 1
    if has(move, Element.JUGGLE) and has_quality(foe, Quality.LIGHT):
        total += _LIGHT
        count_quality(bout, foe, Quality.LIGHT)
    if has(move, Element.BOUNCE):
        goes_on = passes(bout, me, tactics, level, ELEMENT + Element.BOUNCE)
        total += 1 if goes_on else 0
    if has(move, Element.LAUNCHER) and attack.length > 1 and goes_on:
        goes_on = launches > 0 or passes(bout, me, tactics, level, ELEMENT + Element.LAUNCHER)
        total += _LAUNCH if goes_on else 0
    if has(move, Element.PURSUIT_BOUNCE) and not last and goes_on and (foe.prone or attack.floors):
        goes_on = passes(bout, me, tactics, level, ELEMENT + Element.PURSUIT_BOUNCE)
    if _draws_in(bout, me, foe, move):
        if not last and goes_on:
            goes_on = passes(bout, me, tactics, level, ELEMENT + Element.DRAW_CLOSER)
        if last or not goes_on:
            attack.push = -knockback_of(move)
        else:
            attack.at += push(bout, foe, me, -knockback_of(move))
    attack.reach = attack.reach if goes_on else place + 1
    return total


@rare_rule
def _detonate_into(bout: Bout, me: Fighter, foe: Fighter, attack: Attack) -> None:
    """Each Bomb that reaches him counts as a later Special Move of the Combo."""
    for number in range(me.bomb_count - 1, -1, -1):
        bomb = me.bombs[number]
        placed = me.sheet.moves[bomb.row]
        blast = me.sheet.moves[placed.first_payload]
        if bomb.due and abs(bomb.x - foe.x) <= blast.farthest and does_damage(blast):
            size = damage_size(bout, me, foe, blast, 0)
            total = roll_size(bout, me, Purpose.DAMAGE, size, 1) + added_damage(blast) + bomb.power
            log(bout, Event.DAMAGE_ROLL, me, placed.first_payload, total, size)
            attack.damage += total // 2 if is_(blast, Keyword.NORMAL) else 0
            attack.stun_damage += total // 2 if is_(blast, Keyword.STUN) else 0
            remove_bomb(me, number)


@rare_rule
def _before_the_roll(bout: Bout, me: Fighter, foe: Fighter, attack: Attack, place: int) -> None:
    if has(move_at(me, attack, place), Element.CANCEL_THROW) and attack.at == 1:
        _cancel_into_throw(bout, me, foe, attack, place)
    roll_perfect_hits(bout, me, attack, place)
    if has(move_at(me, attack, place), Element.SKIPS_KNOCK_DOWN):
        if attack.floors or foe.prone:
            used(bout, me, ELEMENT + Element.SKIPS_KNOCK_DOWN, 0)
        attack.floors = foe.prone = False


@rare_rule
def _drop_buff(bout: Bout, me: Fighter, attack: Attack, place: int) -> None:
    """The moves after an End Buff are as they would be without it."""
    move = move_at(me, attack, place)
    if not has(move, Element.END_BUFF) or holds(attack.deferred, place):
        return
    end_buff(bout, me, move.target)
    for later in range(place + 1, attack.length):
        row = move_at(me, attack, later).original
        plain = me.sheet.moves[row]
        if plain.buffed and plain.buffed == attack.rows[later] and plain.buffed_by == move.target:
            attack.rows[later], attack.present = row, attack.present | 1 << row


@rare_rule
def _in_its_turn(bout: Bout, me: Fighter, foe: Fighter, attack: Attack, place: int) -> None:
    """A Utility move of a Combo that has hit. A Buff changes the moves after it."""
    perform(bout, me, foe, attack, place)
    _drop_buff(bout, me, attack, place)
    if move_at(me, attack, place).kind == Kind.DETONATE:
        _detonate_into(bout, me, foe, attack)
    for later in range(place + 1, attack.length):
        row = attack.rows[later]
        if me.sheet.moves[row].listed and is_ready(bout, me, row, me.sheet.moves[row], me.style):
            attack.rows[later] = version_of(bout, me, row, 0)
            attack.present |= 1 << attack.rows[later]


@rule
def _add_bonuses(bout: Bout, me: Fighter, foe: Fighter, attack: Attack, total: int) -> int:
    total += style_of(me).damage_bonus + (1 if me.exploits and me.side != foe.side else 0)
    total //= 2 if attack.partial else 1
    return max(total - shrugs_off(foe), min(total, 1))


@rule
def roll_damage(bout: Bout, me: Fighter, foe: Fighter, attack: Attack) -> None:
    """Fill in what the attack does. A Combo stops at a move that cannot reach."""
    attack.damage = attack.stun_damage = attack.push = 0
    attack.floors, attack.last_roll = False, 1
    opened, whole, place, launches, weight = False, True, 0, 0, 0
    hurts, stuns, fallen = False, False, foe.prone
    while place < attack.reach:
        row, last = attack.rows[place], place == attack.length - 1
        if not attacks_with(me, attack, place):
            _in_its_turn(bout, me, foe, attack, place)
            whole = whole and has(me.sheet.moves[row], Element.UTILITY_COMBO_OPENER)
            place += 1
            continue
        unusual = holds(me.index.unusual, row)
        if unusual:
            _before_the_roll(bout, me, foe, attack, place)
        move = move_at(me, attack, place)
        short = place > attack.lead and not holds(ranges_of(me, move), attack.at)
        if short or (launches and has(move, Element.LAUNCHER) and not _launches_again(bout, me)):
            attack.reach = place
            break
        total = 0
        if opened and move.kind == Kind.BASIC:
            total, attack.last_roll = 1, 1
        elif does_damage(move):
            whole = whole and not opened
            total = roll_move(bout, me, foe, attack, place, whole)
            total = _divert(bout, me, foe, move, total) if unusual else total
            total, opened = total if whole else total // 2, True
        else:
            lifts = fallen and has(move, Element.SKIPS_KNOCK_DOWN)
            whole = whole and (lifts or has(move, Element.UTILITY_COMBO_OPENER))
        farthest = 2 if last or has(move, Element.HURL) else 1
        attack.push = max(attack.push, min(knockback_of(move), farthest))
        if unusual:
            _siphon(bout, me, foe, attack, place, total)
            _drop_buff(bout, me, attack, place)
            total += _carry_on(bout, me, foe, attack, place, launches)
            launches += amount(move, Element.LAUNCHER)
        hurts, stuns = hurts or is_(move, Keyword.NORMAL), stuns or is_(move, Keyword.STUN)
        attack.damage += total if is_(move, Keyword.NORMAL) else 0
        attack.stun_damage += total if is_(move, Keyword.STUN) else 0
        weight += 2 * amount(move, Element.INCREASED_STUN)
        if is_(move, Keyword.KNOCKS_DOWN) and (last or not has(move, Element.ONLY_AT_END_OF_COMBO)):
            attack.floors = True
        place += 1
    attack.push = 2 if launches and attack.length > 1 else attack.push
    if hurts:
        attack.damage = _add_bonuses(bout, me, foe, attack, attack.damage)
        if shrugs_off(foe):
            count_quality(bout, foe, Quality.BIG)
    if stuns:
        attack.stun_damage = _add_bonuses(bout, me, foe, attack, attack.stun_damage) + weight
