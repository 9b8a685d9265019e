"""Paying for a declared move, and the dice that are rolled before it is met."""

from sim.engine.bitsets import holds, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.fight.board.journal import count_quality, count_use, counts_of, log, used
from sim.games.fight.board.rolls import roll
from sim.games.fight.board.standing import refresh
from sim.games.fight.board.status import has_quality, is_super, move_at, opponent
from sim.games.fight.elements import Element, Keyword, Kind, Quality
from sim.games.fight.referee.accuracy import declared_bonus, range_accuracy
from sim.games.fight.referee.combos import ILLEGAL, combo_control
from sim.games.fight.referee.declarations import find_lead, powered_place
from sim.games.fight.referee.moves import (
    charge_control,
    charges_cost,
    energy_cost,
    is_lying_in_wait,
    may_open,
    only_prepares,
)
from sim.games.fight.referee.steps import jumps_for_nothing, most_steps, must_move
from sim.games.fight.rules.conditions import harm
from sim.games.fight.rules.lasting import end
from sim.games.fight.sheets import ABSORBED, Move, amount, has, is_
from sim.games.fight.state import Attack, Bout, Fighter
from sim.games.fight.terms import ELEMENT, Conduct, Effect, Event, Manner, Option, Purpose, Rule

_WIND_UP_COUNT = 3


@rare_rule
def _release(bout: Bout, me: Fighter, attack: Attack, move: Move) -> None:
    if me.wound == move.original:
        waited = (bout.elapsed - me.wound_at) // _WIND_UP_COUNT
        attack.extra_damage, me.wound = min(waited, _WIND_UP_COUNT * move.level), 0
        used(bout, me, ELEMENT + Element.WIND_UP, attack.extra_damage)
    elif is_lying_in_wait(me, move) and not me.startup:
        spend_instances(bout, me, 1)
    me.startup = 0


@rare_rule
def spend_instances(bout: Bout, me: Fighter, instances: int) -> None:
    me.instances -= instances
    used(bout, me, ELEMENT + Element.TRIGGERED_INTERRUPT, instances)
    if me.instances == 0:
        end(bout, me, Effect.TRIGGERED_INTERRUPT)


@rare_rule
def _could_open(bout: Bout, me: Fighter, attack: Attack, package: Move) -> bool:
    """As he stands, after the steps that he has declared."""
    if abs(attack.steps) > most_steps(package) or (must_move(package) and not attack.steps):
        return False
    control = package.control + charge_control(me, package, attack.at, attack.steps)
    charged = control == package.control or control <= me.control
    return charged and may_open(bout, me, opponent(bout, me), package, attack.manner)


@rare_rule
def _roll_package(bout: Bout, me: Fighter, attack: Attack, place: int) -> None:
    """The attack ends before a package that cannot be used, or that has no place in a Combo."""
    move, uses = move_at(me, attack, place), counts_of(bout, me).uses
    row = move.first_package + roll(bout, me, Purpose.CHECK, move.packages) - 1
    uses[attack.rows[place]] -= 1
    uses[row] += 1
    attack.rows[place], package = row, me.sheet.moves[row]
    used(bout, me, ELEMENT + Element.RANDOM_EFFECT, row)
    if place or not attack.released:
        energy = max(0, energy_cost(bout, me, package) - energy_cost(bout, me, move))
        if energy > me.energy or not (place or _could_open(bout, me, attack, package)):
            attack.length = place
        else:
            me.energy -= energy
            attack.deferred |= only_if(only_prepares(me, package, 0), 1 << place)
    find_lead(me, attack)
    if attack.length > 1 and combo_control(me, attack) == ILLEGAL:
        attack.length = max(place, 1)
        find_lead(me, attack)


@rare_rule
def _use_up(bout: Bout, me: Fighter, attack: Attack) -> bool:
    """What its conditional moves spend. False if an Unreliable one fails."""
    works, place = True, 0
    while place < attack.length:
        row, move = attack.rows[place], move_at(me, attack, place)
        if place == 0 and attack.released:
            _release(bout, me, attack, move)
        else:
            me.spent_charges[move.pool] += charges_cost(move)
        me.taunt = 0 if row == me.sheet.moves[move.original].taunted else me.taunt
        me.used_super = me.used_super or is_super(move)
        if is_super(move) and not (place == 0 and attack.released):
            me.spirit = max(0, me.spirit - 1)
            count_use(bout, me, Rule.SUPER_MOVE)
        if move.packages and not holds(attack.deferred, place):
            _roll_package(bout, me, attack, place)
            move = move_at(me, attack, place)
        if has(move, Element.SET_UP):
            me.timed, me.since[move.original] = me.timed | 1 << move.original, bout.turn
            me.armed &= ~(1 << move.original)
        me.foreign &= ~(1 << ABSORBED) if row == ABSORBED else -1
        if has(move, Element.SET_UP) or row == ABSORBED:
            refresh(bout, me)
        if has(move, Element.UNRELIABLE) and attack.manner < Manner.RESPONSE and fails(bout, me):
            works = False
        place += 1
    return works


@rare_rule
def fails(bout: Bout, me: Fighter) -> bool:
    failed = roll(bout, me, Purpose.CHECK, 10) == 1
    if failed:
        used(bout, me, ELEMENT + Element.UNRELIABLE, 0)
    return failed


@rare_rule
def _count_approach(bout: Bout, me: Fighter, attack: Attack) -> None:
    opener = move_at(me, attack, 0)
    spared = has_quality(me, Quality.BIG) and has_quality(me, Quality.MOBILITY)
    if holds(attack.options, Option.MOBILITY) or spared:
        count_quality(bout, me, Quality.MOBILITY)
    if holds(attack.options, Option.CROSS_UP):
        used(bout, me, Rule.CROSS_UP, 0)
    for quality in members(me.qualities & (1 << Quality.JUMPER | 1 << Quality.EASIER_JUMPS)):
        if jumps_for_nothing(me, opener):
            count_quality(bout, me, quality)
    if has_quality(me, Quality.RUNNER) and opener.kind == Kind.BASIC and not attack.airborne:
        count_quality(bout, me, Quality.RUNNER)
    for element in (int(Element.MOBILE), int(Element.TELEPORTATION), int(Element.PASS_THROUGH)):
        if has(opener, element):
            count_use(bout, me, ELEMENT + element)


@rare_rule
def _count_grappler(bout: Bout, me: Fighter, attack: Attack) -> None:
    if is_(move_at(me, attack, 0), Keyword.THROW_MOVEMENT):
        count_quality(bout, me, Quality.MOBILE_GRAPPLER)


@rule
def conduct_of(me: Fighter, attack: Attack) -> int:
    if attack.present & me.index.supers:
        return Conduct.SUPER
    if attack.lead < 0:
        return Conduct.UTILITY
    if attack.length > 1:
        return Conduct.COMBO
    return Conduct.BASIC if attack.present == 1 else Conduct.SPECIAL


@rare_rule
def _pay_for_power(bout: Bout, me: Fighter, attack: Attack) -> None:
    if amount(move_at(me, attack, powered_place(me, attack)), Element.POWER_UP) == 2:
        harm(bout, me, me, attack.power, Element.POWER_UP)


@rule
def declare(bout: Bout, me: Fighter, attack: Attack) -> None:
    """Pay for an attack that has been spelled out. If it then fails, it has no moves left."""
    me.spirit, me.energy = me.spirit - attack.fee, me.energy - attack.energy
    log(bout, Event.DECLARES, me, attack.manner, attack.length, attack.control)
    counts = counts_of(bout, me)
    for place in range(attack.length):
        counts.uses[attack.rows[place]] += 1
        log(bout, Event.MOVE, me, attack.rows[place], attack.deferred >> place & 1, 0)
    if abs(attack.steps) > 1:
        _count_approach(bout, me, attack)
    elif attack.steps and has_quality(me, Quality.MOBILE_GRAPPLER):
        _count_grappler(bout, me, attack)
    if attack.length > 1:
        count_use(bout, me, Rule.COMBO)
    if holds(attack.options, Option.FULL_OFFENSE):
        me.full_offense = True
        used(bout, me, Rule.FULL_OFFENSE, 0)
    if attack.power:
        _pay_for_power(bout, me, attack)
    if attack.present & me.index.conditional and not _use_up(bout, me, attack):
        attack.length, attack.lead, attack.present = 0, -1, 0
    me.follow_up_turn = me.sidestepped = 0
    attack.reach = attack.length
    if attack.lead < 0:
        me.badly_placed = False
        return
    attack.bonus = declared_bonus(bout, me, attack)
    me.evade_bonus = me.awaited_accuracy = 0
    if has_quality(me, Quality.TALL) and attack.at > 1:
        lead = move_at(me, attack, attack.lead)
        if lead.kind == Kind.BASIC if attack.at == 2 else has(lead, Element.REACH):
            count_quality(bout, me, Quality.TALL)


@rare_rule
def aim_anew(bout: Bout, me: Fighter, attack: Attack, at: int) -> None:
    """For a declared attack that is made from another Range after all."""
    if attack.lead >= 0:
        lead = move_at(me, attack, attack.lead)
        attack.bonus += range_accuracy(bout, me, lead, at, attack.options)
        attack.bonus -= range_accuracy(bout, me, lead, attack.at, attack.options)
    attack.at = at


@rule
def earn_energy(bout: Bout, me: Fighter, attack: Attack) -> None:
    """For making an attack ("How Super Energy is Accumulated")."""
    if attack.lead < 0:
        return
    specials, made = 0, attack.reach if attack.hit else attack.length
    for place in range(made if attack.present != 1 else 0):
        move = move_at(me, attack, place)
        earns = not is_(move, Keyword.BASIC) and not has(move, Element.NO_SUPER_ENERGY)
        specials += 1 if earns and move.kind <= Kind.SUPER else 0
    basic = 1 if attack.present & 1 and bout.rulings.basics_give_energy else 0
    if attack.length == 1:
        me.energy_due += max(specials, basic)
    else:
        me.energy_due += max(specials, basic) + 1 if attack.hit else 1
