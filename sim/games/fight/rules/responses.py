"""Making a Defensive Response, once the attack has missed ("Tactics")."""

from sim.engine.bitsets import holds, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.fight.ai.player import choose_response
from sim.games.fight.board.journal import count_use, log, spend_action, used
from sim.games.fight.board.standing import refresh
from sim.games.fight.board.status import is_helpless, is_super, move_at, range_between
from sim.games.fight.elements import Element, Guard, Keyword
from sim.games.fight.referee.accuracy import declared_bonus
from sim.games.fight.referee.declarations import find_lead, lone_attack, spell_out
from sim.games.fight.referee.moves import energy_cost, ranges_of, version_of
from sim.games.fight.referee.responses import is_at_hand, may_respond, tag_counter
from sim.games.fight.referee.steps import ZERO, grants_steps
from sim.games.fight.rules.borrowing import borrow
from sim.games.fight.rules.conditions import gain_energy, regain_spirit
from sim.games.fight.rules.declaring import aim_anew, declare
from sim.games.fight.rules.entrances import clear_turn, take_over
from sim.games.fight.rules.finishing import finish
from sim.games.fight.rules.movement import between, step_freely, walk
from sim.games.fight.rules.strikes import ANY_GUARD, strike
from sim.games.fight.rules.utilities import plain_roll
from sim.games.fight.sheets import ABSORBED, REFLECTED, Move, amount, has, is_
from sim.games.fight.state import Attack, Bout, Fighter
from sim.games.fight.terms import (
    ELEMENT,
    GUARD,
    NO_ROW,
    ROW_MASK,
    Action,
    Conduct,
    Effect,
    Event,
    Manner,
    Order,
    Rule,
)

FAILED_REVERSAL = 2  # die sizes of Initiative


@rare_rule
def _free_attack(bout: Bout, me: Fighter, row: int, manner: int, at: int) -> Attack:
    """With a move that is paid for, and needs no Control."""
    attack = me.response
    lone_attack(attack, row, manner, at)
    find_lead(me, attack)
    attack.reach, attack.control = 1, me.control
    if attack.lead >= 0:
        attack.bonus, me.evade_bonus = declared_bonus(bout, me, attack), 0
    log(bout, Event.DECLARES, me, manner, 1, 0)
    log(bout, Event.MOVE, me, row, 0, 0)
    return attack


@rare_rule
def _riposte(bout: Bout, me: Fighter, foe: Fighter, row: int, at: int, energy: int) -> None:
    """With a move that needs no Control, but has its other costs."""
    own = me.response
    lone_attack(own, row, Manner.RESPONSE, at)
    find_lead(me, own)
    own.released, own.control, own.energy = False, me.control, energy
    own.airborne = has(me.sheet.moves[row], Element.AERIAL)
    spend_action(bout, me, Conduct.RESPONSE)
    declare(bout, me, own)
    if own.lead >= 0:
        strike(bout, me, foe, own, ANY_GUARD)
    finish(bout, me, foe, own, False)


@rare_rule
def _caught(foe: Fighter, attack: Attack, anything: bool) -> int:
    """The row of the attack's first Ranged move, or of its first of any kind, or NO_ROW."""
    for place in range(attack.lead, attack.length):
        move = move_at(foe, attack, place)
        if is_(move, Keyword.OFFENSIVE) and (anything or has(move, Element.RANGED)):
            return attack.rows[place]
    return NO_ROW


@rare_rule
def _absorb(bout: Bout, me: Fighter, foe: Fighter, attack: Attack, move: Move) -> None:
    row = _caught(foe, attack, has(move, Element.ABSORB_ALL_ATTACKS))
    if row == NO_ROW:
        return
    gained = 0
    if amount(move, Element.TRANSFORM_ENERGY) == 1:
        gained = gain_energy(bout, me, plain_roll(bout, foe, foe.sheet.moves[row]))
    elif has(move, Element.TRANSFORM_ENERGY):
        gained = regain_spirit(me, plain_roll(bout, foe, foe.sheet.moves[row]))
    else:
        borrow(me, foe, row, ABSORBED)
        me.foreign, me.absorbed_turn = me.foreign | 1 << ABSORBED, bout.turn
        refresh(bout, me)
    used(bout, me, ELEMENT + Element.ABSORBS_ATTACKS, gained)


@rare_rule
def _reflect(bout: Bout, me: Fighter, foe: Fighter, attack: Attack, move: Move) -> bool:
    row = _caught(foe, attack, False)
    if row == NO_ROW or has(foe.sheet.moves[row], Element.INDIRECT):
        return False
    if is_super(foe.sheet.moves[row]) and not is_super(move):
        return False
    borrow(me, foe, row, REFLECTED)
    used(bout, me, ELEMENT + Element.REFLECTION, row)
    return True


@rare_rule
def begin_illusion(bout: Bout, me: Fighter, move: Move) -> int:
    """The set of steps that a Defensive Illusion offers."""
    used(bout, me, ELEMENT + Element.DEFENSIVE_ILLUSION, 0)
    return between(-2, 2) if has(move, Element.VARIABLE_MOVEMENT) else 1 << ZERO - 2 | 1 << ZERO + 2


@rule
def _declare_response(bout: Bout, me: Fighter, foe: Fighter, guard: int, row: int) -> bool:
    """False if the move has become impossible, so that he has only avoided the attack."""
    manner = Manner.ANTI_AIR if guard == Guard.ANTI_AIR else Manner.RESPONSE
    mobile = guard == Guard.EVADE_RANGED
    order = choose_response(bout, me, foe, row, manner, mobile)
    if order.action != Action.USE:
        if not spell_out(bout, me, foe, Order(Action.USE, 0, row + 1), manner, me.response):
            return False
    elif (order.moves & ROW_MASK != row + 1 or (order.steps and not mobile)) or not spell_out(
        bout, me, foe, order, manner, me.response
    ):
        raise ValueError("a player chose an illegal response")
    spend_action(bout, me, Conduct.RESPONSE)
    declare(bout, me, me.response)
    walk(bout, me, foe, me.response.steps, 0)
    return True


@rule
def _respond(bout: Bout, me: Fighter, foe: Fighter, attack: Attack, guard: int) -> None:
    """With his `response`, which is declared."""
    own = me.response
    move, reflects, illusion = move_at(me, own, 0), False, 0
    if guard == Guard.REVERSAL:
        me.prone = False
    if guard == Guard.INTERRUPT:
        mobile = grants_steps(me, has(move, Element.MOVEMENT_EXCEPTION))
        illusion = only_if(mobile, amount(move, Element.DEFENSIVE_ILLUSION))
        me.illusion_steps = only_if(mobile, amount(move, Element.OFFENSIVE_ILLUSION))
        if has(move, Element.ABSORBS_ATTACKS):
            _absorb(bout, me, foe, attack, move)
        reflects = has(move, Element.REFLECTION) and _reflect(bout, me, foe, attack, move)
        if illusion == 1:
            step_freely(bout, me, foe, begin_illusion(bout, me, move))
            aim_anew(bout, me, own, range_between(me, foe))
    hits_back = guard != Guard.RANGED or bout.rulings.ranged_response_hits
    if own.lead >= 0 and hits_back and not reflects:
        if holds(ranges_of(me, move_at(me, own, own.lead)), own.at):
            strike(bout, me, foe, own, ANY_GUARD)
        me.next_initiative -= only_if(guard == Guard.REVERSAL and not own.hit, FAILED_REVERSAL)
    if guard == Guard.MID_AIR_TELEPORT:
        step_freely(bout, me, foe, 1 << ZERO - 2)
    if illusion == 2 and foe.life and not me.grip:
        step_freely(bout, me, foe, begin_illusion(bout, me, move))
    finish(bout, me, foe, own, False)
    if reflects and foe.life and me.life:
        shot = _free_attack(bout, me, REFLECTED, Manner.REFLECTION, range_between(me, foe))
        strike(bout, me, foe, shot, ANY_GUARD)


@rare_rule
def _tag_counter(bout: Bout, me: Fighter, foe: Fighter, at: int) -> None:
    """The partner stays only if he hits."""
    number, row = tag_counter(bout, me, foe, at)
    if row == NO_ROW:  # a Triggered Interrupt has floored the attacker
        return
    partner, bombs = bout.fighters[number], me.bomb_count
    clear_turn(partner)
    take_over(bout, me, partner, foe)
    partner.initiative = me.initiative
    count_use(bout, partner, ELEMENT + Element.TAG_COUNTER)
    energy = max(bout.rules.super_cost, energy_cost(bout, partner, partner.sheet.moves[row]))
    _riposte(bout, partner, foe, row, at, min(energy, partner.energy))
    if partner.response.hit or partner.life == 0:
        used(bout, partner, Rule.SWITCH, 0)
    else:
        take_over(bout, partner, me, foe)
        me.bomb_count, me.acted, me.holding = bombs, True, False


@rare_rule
def _strike_through(bout: Bout, me: Fighter, foe: Fighter, attack: Attack) -> None:
    """From the Range at which they traded blows."""
    if me.control < 1 or me.prone or me.stun_actions or foe.grip:
        return
    row = version_of(bout, me, attack.guard_row, 0)
    move = me.sheet.moves[row]
    if has(move, Element.STRIKE_THROUGH) and is_at_hand(bout, me, attack.guard_row, move):
        used(bout, me, ELEMENT + Element.STRIKE_THROUGH, 0)
        _riposte(bout, me, foe, row, attack.at, energy_cost(bout, me, move))


@rare_rule
def _spring(bout: Bout, me: Fighter, foe: Fighter, attack: Attack) -> None:
    row = me.timers[Effect.TRIGGERED_INTERRUPT].row
    spend_action(bout, me, Conduct.RESPONSE)
    count_use(bout, me, GUARD + Guard.INTERRUPT)
    own = _free_attack(bout, me, row, Manner.RESPONSE, range_between(me, foe))
    own.extra_damage = 2 * (attack.sprung - 1)
    _respond(bout, me, foe, attack, Guard.INTERRUPT)


@rare_rule
def _is_overtaken(bout: Bout, me: Fighter, foe: Fighter, attack: Attack) -> bool:
    """Whether his Triggered Interrupt has made the move of his other response impossible."""
    guard = attack.guard
    if not attack.parried or guard < Guard.COUNTER or guard in (Guard.JINKING, Guard.TAG_COUNTER):
        return False
    return not may_respond(bout, me, foe, attack, guard, attack.guard_row)


@rule
def answer(bout: Bout, me: Fighter, foe: Fighter, attack: Attack) -> None:
    """Whatever his defence against the opponent's attack has earned him."""
    guard = attack.guard
    if attack.sprung and me.life and foe.life:
        _spring(bout, me, foe, attack)
        if is_helpless(me) or me.grip or _is_overtaken(bout, me, foe, attack):
            return
    if guard < Guard.COUNTER or me.life == 0 or foe.life == 0:
        return
    if not attack.parried:
        if attack.hit and guard == Guard.PRIORITY:
            _strike_through(bout, me, foe, attack)
    elif guard == Guard.JINKING:
        step_freely(bout, me, foe, 1 << ZERO - 1)
    elif guard == Guard.TAG_COUNTER:
        _tag_counter(bout, me, foe, attack.at)
    elif _declare_response(bout, me, foe, guard, attack.guard_row) and me.response.length:
        _respond(bout, me, foe, attack, guard)
