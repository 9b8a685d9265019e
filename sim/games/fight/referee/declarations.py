"""Whether a move or a Combo may be declared ("Resolving an Attack")."""

from sim.engine.bitsets import holds
from sim.engine.jit import rare_rule, rule
from sim.games.fight.board.status import (
    attacks_with,
    forbids,
    has_quality,
    is_helpless,
    move_at,
    range_between,
)
from sim.games.fight.elements import Element, Kind, Quality
from sim.games.fight.referee.combos import ILLEGAL, combo_control, expand
from sim.games.fight.referee.moves import (
    WINDING,
    charge_control,
    charges_cost,
    charges_forward,
    charges_left,
    energy_cost,
    is_ready,
    is_released,
    may_open,
    only_prepares,
    version_of,
)
from sim.games.fight.referee.steps import BARRED, is_jumping, movement_fee
from sim.games.fight.sheets import MAX_TEAM, Move, amount, has
from sim.games.fight.state import Attack, Bout, Fighter
from sim.games.fight.terms import FARTHEST, Manner, Mechanic, Option, Order

COMBO_RESPONSE_FEE = 2
_STYLE_CHANGE_FEE = 2


@rule
def blank(attack: Attack, manner: int, at: int) -> None:
    attack.manner, attack.at, attack.lead = manner, at, -1
    attack.length = attack.present = attack.deferred = attack.performed = 0
    attack.control = attack.energy = attack.fee = attack.steps = 0
    attack.options = attack.power = attack.trade = attack.bonus = attack.extra_damage = 0
    attack.guard = attack.guard_row = attack.sprung = 0
    attack.released = attack.airborne = attack.parried = attack.hit = attack.partial = False


@rule
def lone_attack(attack: Attack, row: int, manner: int, at: int) -> None:
    """One that a rule makes, and that costs nothing."""
    blank(attack, manner, at)
    attack.rows[0], attack.present = row, 1 << row
    attack.length, attack.lead, attack.released = 1, 0, True


@rule
def find_lead(me: Fighter, attack: Attack) -> None:
    attack.lead, attack.present = -1, 0
    for place in range(attack.length):
        attack.present |= 1 << attack.rows[place]
        if attack.lead < 0 and attacks_with(me, attack, place):
            attack.lead = place


@rule
def may_go_all_out(bout: Bout, me: Fighter, manner: int) -> bool:
    if manner > Manner.SIMULTANEOUS or me.dodged or me.full_defense:
        return False
    lacks = has_quality(me, Quality.NO_FULL_OFFENSE)
    return not lacks and not forbids(bout, me, Mechanic.FULL_OFFENSE)


@rule
def may_combo(bout: Bout, me: Fighter, manner: int) -> bool:
    if manner in (Manner.SIMULTANEOUS, Manner.REACTION) or me.tag_bonus < 0:
        return False
    return me.sheet.combo > 0 and not forbids(bout, me, Mechanic.COMBOS)


@rule
def may_strike(me: Fighter, foe: Fighter, move: Move) -> bool:
    if is_helpless(foe) and has_quality(me, Quality.HONORABLE):
        return False
    return not foe.prone or has(move, Element.PURSUIT)


@rule
def may_start_with(bout: Bout, me: Fighter, foe: Fighter, move: Move, manner: int) -> bool:
    """What his own state asks of a first move."""
    if me.startup:
        return move.original == me.startup
    if me.grip:
        return move.follows == me.sheet.moves[me.grip].original
    if me.charging and not has(move, Element.CHARGE_BACK):
        return False
    if not me.prone or has(move, Element.ONLY_WHEN_PRONE):
        return True
    in_time = me.floored or me.initiative > foe.initiative or manner >= Manner.RESPONSE
    return in_time and has(move, Element.REVERSAL)


@rare_rule
def _meet_conditions(bout: Bout, me: Fighter, foe: Fighter, attack: Attack) -> bool:
    """For an attack with some conditional move. Turns its rows into their versions."""
    style, drawn, changed = me.style, 0, me.style_changed
    for place in range(attack.length):
        row = attack.rows[place]
        options = attack.options if place == 0 else 0
        attack.rows[place] = version_of(bout, me, row, options)
        move = move_at(me, attack, place)
        if not holds(me.sheet.moves[row].styles, style):
            return False
        if place == 0 and is_released(me, move, attack.manner):
            attack.released = True
            continue
        if place == 0 and not may_open(bout, me, foe, move, attack.manner):
            return False
        if not is_ready(bout, me, row, move, style) or (place and move.original == me.wound != 0):
            return False
        if only_prepares(me, move, options):
            attack.deferred |= 1 << place
            if has(move, Element.SLOW_STARTUP) and place < attack.length - 1:
                return False
        attack.energy += energy_cost(bout, me, move)
        drawn += charges_cost(move) << 7 * move.pool
        if drawn >> 7 * move.pool & 127 > charges_left(me, move.pool):
            return False
        attack.fee += 1 if has(move, Element.REPEATABLE) else 0
        if move.kind == Kind.STYLE_CHANGE:
            if me.sheet.power_level < _STYLE_CHANGE_FEE:
                return False
            if me.spirit or attack.length > 1:
                attack.fee += 1 if changed else _STYLE_CHANGE_FEE
            changed = True
        if move.kind in (Kind.STYLE_CHANGE, Kind.IDENTITY_CHANGE) or has(move, Element.END_STYLE):
            style = 0 if has(move, Element.END_STYLE) else move.target
        if move.kind == Kind.COMBO_SWITCH and not reserves(bout, me):
            return False
    return attack.energy <= me.energy


@rule
def reserves(bout: Bout, me: Fighter) -> int:
    """The ids of the teammates who could be tagged in."""
    side = bout.sides[me.side]
    team = (1 << side.members) - 1 << me.side * MAX_TEAM
    return team & ~side.fallen & ~(1 << me.id) if bout.rules.tag else 0


@rule
def powered_place(me: Fighter, attack: Attack) -> int:
    """Of the move that an Order's `power` is for, or -1."""
    for place in range(attack.length):
        if has(move_at(me, attack, place), Element.POWER_UP):
            return place
    return -1


@rule
def most_power(me: Fighter, move: Move) -> int:
    if amount(move, Element.POWER_UP) == 2:
        return min(me.sheet.power_level, me.life - 1)
    room = move.level * (2 + amount(move, Element.ENHANCED_POWER_UP)) - move.control
    return max(0, min(move.level, room)) if has(move, Element.POWER_UP) else 0


@rare_rule
def _dials_fit(me: Fighter, attack: Attack) -> bool:
    if attack.power:
        place = powered_place(me, attack)
        if place < 0 or not 0 < attack.power <= most_power(me, move_at(me, attack, place)):
            return False
        by_life = amount(move_at(me, attack, place), Element.POWER_UP) == 2
        attack.control += 1 if by_life else attack.power
    if not attack.trade:
        return True
    trades = attack.lead == 0 and has(move_at(me, attack, 0), Element.ACCURACY_FOR_DAMAGE)
    return trades and 0 < attack.trade <= FARTHEST - attack.at


@rule
def _suits_the_fallen(me: Fighter, attack: Attack) -> bool:
    """A Pursuit is followed only if it stands him up, by one move, or if it bounces him."""
    lead, after = move_at(me, attack, attack.lead), attack.length - attack.lead - 1
    if after == 0 or has(lead, Element.PURSUIT_BOUNCE):
        return True
    return after == 1 and has(lead, Element.SKIPS_KNOCK_DOWN)


@rule
def spell_out(
    bout: Bout, me: Fighter, foe: Fighter, order: Order, manner: int, attack: Attack
) -> bool:
    """Write the order into `attack`, with its costs. False if it is illegal."""
    start = range_between(me, foe)
    blank(attack, manner, abs(start - order.steps))
    attack.steps, attack.options = order.steps, order.options
    attack.power, attack.trade = order.power, order.trade
    if not expand(order.moves, order.filler, attack):
        return False
    declared = 0
    for place in range(attack.length):
        declared |= 1 << attack.rows[place]
    if declared & ~me.available or (attack.length > 1 and not may_combo(bout, me, manner)):
        return False
    conditional = declared & me.index.conditional != 0
    if conditional and not _meet_conditions(bout, me, foe, attack):
        return False
    find_lead(me, attack)
    opener, control = move_at(me, attack, 0), combo_control(me, attack)
    if control == ILLEGAL or not may_start_with(bout, me, foe, opener, manner):
        return False
    if attack.released:
        control += (1 if me.startup or me.wound else 0) - opener.control
    elif conditional:
        control += charge_control(me, opener, start, order.steps)
        attack.fee += 1 if charges_forward(me, opener, start, order.steps) else 0
    if me.wound:
        control += WINDING * (attack.length - (1 if attack.released else 0))
    attack.control = control
    if (order.power or order.trade) and not _dials_fit(me, attack):
        return False
    if me.startup or me.grip or me.prone:
        attack.fee += BARRED if order.steps else 0
    else:
        attack.fee += movement_fee(bout, me, opener, start, order.steps, order.options)
    attack.fee += 1 if manner == Manner.REACTION else 0
    if manner >= Manner.RESPONSE and attack.length > 1:
        attack.fee += COMBO_RESPONSE_FEE if me.sheet.power_level >= COMBO_RESPONSE_FEE else BARRED
    jumps = opener.kind == Kind.BASIC and is_jumping(me, order.steps, order.options)
    attack.airborne = jumps or has(opener, Element.AERIAL)
    if holds(order.options, Option.FULL_OFFENSE) and (
        attack.lead < 0 or not may_go_all_out(bout, me, manner)
    ):
        return False
    if attack.lead >= 0 and not me.startup:
        if not may_strike(me, foe, move_at(me, attack, attack.lead)):
            return False
        if foe.prone and not _suits_the_fallen(me, attack):
            return False
    return attack.control <= me.control and attack.fee <= me.spirit
