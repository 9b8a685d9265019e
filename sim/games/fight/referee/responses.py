"""When a Defensive Response or a Reaction Attack is open ("Tactics", "Reaction Attack")."""

from sim.engine.bitsets import holds, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.fight.board.status import forbids, is_helpless, move_at, range_between, spendable
from sim.games.fight.elements import Element, Guard, Keyword, Kind
from sim.games.fight.referee.combos import only_answers
from sim.games.fight.referee.declarations import may_start_with, may_strike, reserves
from sim.games.fight.referee.guards import (
    PLAIN,
    may_charge,
    may_defend_fully,
    most_added,
    plain_guards,
)
from sim.games.fight.referee.harm import includes
from sim.games.fight.referee.moves import (
    WINDING,
    charge_control,
    is_lying_in_wait,
    is_ready,
    may_open,
    only_prepares,
    ranges_of,
    version_of,
)
from sim.games.fight.referee.steps import BARRED, evading_fee, free_step_fee, must_move
from sim.games.fight.sheets import Move, amount, has, is_
from sim.games.fight.state import Attack, Bout, Fighter
from sim.games.fight.terms import NO_ROW, Defence, Manner, Mechanic, Option

_INTERRUPT_REACTION_TACTICS = 3


@rule
def can_make(bout: Bout, me: Fighter, foe: Fighter, row: int, at: int, manner: int) -> bool:
    """One move, out of turn."""
    if not holds(me.available, row):
        return False
    move = me.sheet.moves[version_of(bout, me, row, 0)]
    control = move.control + (WINDING if me.wound else 0)
    if holds(me.index.conditional, row):
        if not holds(move.styles, me.style):
            return False
        if manner == Manner.REACTION and is_lying_in_wait(me, move):
            control = WINDING if me.wound else 0
        elif only_prepares(me, move, 0) or not is_ready(bout, me, row, move, me.style):
            return False
        if not may_open(bout, me, foe, move, manner) or has(move, Element.CHARGE_FORWARD):
            return False
        if has(move, Element.REPEATABLE) and me.spirit == 0:
            return False
        control += charge_control(me, move, at, 0)
    return control <= me.control and may_start_with(bout, me, foe, move, manner)


@rare_rule
def is_at_hand(bout: Bout, me: Fighter, row: int, move: Move) -> bool:
    """For a move that a rule lets him make whatever his Control."""
    if not holds(me.available, row) or not holds(move.styles, me.style) or move.follows:
        return False
    return is_ready(bout, me, row, move, me.style) and not only_prepares(me, move, 0)


@rule
def interrupts(me: Fighter, foe: Fighter, move: Move, at: int) -> bool:
    return is_(move, Keyword.PASSIVE) or strikes_back(me, foe, move, at)


@rule
def _is_invincible(me: Fighter, foe: Fighter, move: Move) -> bool:
    return 0 < foe.initiative - me.initiative <= amount(move, Element.INVINCIBILITY)


@rule
def strikes_back(me: Fighter, foe: Fighter, move: Move, at: int) -> bool:
    if not is_(move, Keyword.OFFENSIVE) or not holds(ranges_of(me, move), at):
        return False
    return may_strike(me, foe, move)


@rule
def _leaps_in(foe: Fighter, attack: Attack) -> bool:
    return attack.at <= 1 and (attack.airborne or includes(foe, attack, Element.AERIAL))


@rule
def _answers_shots(foe: Fighter, attack: Attack, move: Move) -> bool:
    if amount(move, Element.INDIRECT) == 1:
        return False
    for place in range(attack.length if attack.present != 1 else 0):
        shot = move_at(foe, attack, place)
        if has(shot, Element.RANGED) and not has(shot, Element.NO_RANGED_RESPONSE):
            return True
    return False


@rule
def _fits(me: Fighter, foe: Fighter, attack: Attack, guard: int, move: Move) -> bool:
    """Whether the response is one for this attack."""
    if guard == Guard.COUNTER:
        return has(move, Element.COUNTER)
    if guard == Guard.EVADE_RANGED:
        return has(move, Element.EVADE_RANGED) and includes(foe, attack, Element.RANGED)
    if guard == Guard.RANGED:
        return has(move, Element.RANGED) and _answers_shots(foe, attack, move)
    if guard == Guard.MID_AIR_TELEPORT:
        return has(move, Element.ENDS_IN_MID_AIR)
    if guard == Guard.SIDESTEP_COUNTER:
        return has(move, Element.SIDESTEP_COUNTER)
    if guard == Guard.INVINCIBILITY:
        fresh = not me.acted and not me.invincible and not me.performing
        return fresh and _is_invincible(me, foe, move)
    if guard == Guard.INTERRUPT:
        return has(move, Element.INTERRUPT) and interrupts(me, foe, move, attack.at)
    if only_answers(move) and not has(move, Element.INTERRUPT_ONLY):
        return False
    if not strikes_back(me, foe, move, attack.at):
        return False
    if guard == Guard.ANTI_AIR:
        return has(move, Element.ANTI_AIR) and _leaps_in(foe, attack)
    if guard == Guard.REVERSAL:
        return has(move, Element.REVERSAL) and (me.prone or me.just_stood)
    if guard == Guard.THROW:
        return has(move, Element.THROW) and attack.at == 0
    return guard == Guard.BASIC or has(move, Element.PRIORITY)


@rule
def may_respond(
    bout: Bout, me: Fighter, foe: Fighter, attack: Attack, guard: int, row: int
) -> bool:
    if not holds(me.index.responses[guard], row) or me.control < 1:
        return False
    move = me.sheet.moves[version_of(bout, me, row, 0)]
    if not _fits(me, foe, attack, guard, move) or (must_move(move) and guard != Guard.EVADE_RANGED):
        return False
    return can_make(bout, me, foe, row, attack.at, Manner.RESPONSE)


@rule
def follow_up_fee(me: Fighter, foe: Fighter, attack: Attack, guard: int) -> int:
    """For the movement that this Guard would force on him."""
    if guard == Guard.JINKING:
        escapes = not holds(ranges_of(foe, move_at(foe, attack, attack.lead)), attack.at + 1)
        return free_step_fee(me, attack.at, -1) if escapes else BARRED
    if guard == Guard.MID_AIR_TELEPORT:
        return free_step_fee(me, attack.at, -2)
    low = guard == Guard.EVASION and attack.manner != Manner.SIMULTANEOUS
    if low and includes(foe, attack, Element.HITS_LOW):
        return min(evading_fee(me, attack.at, 2), evading_fee(me, attack.at, -2))
    return 0


@rare_rule
def tag_counter(bout: Bout, me: Fighter, foe: Fighter, at: int) -> tuple[int, int]:
    """The first teammate who could make one, and his move, or NO_ROW twice."""
    for number in members(reserves(bout, me)):
        partner = bout.fighters[number]
        for row in members(partner.index.responses[Guard.TAG_COUNTER] & partner.available):
            move = partner.sheet.moves[row]
            hits = strikes_back(partner, foe, move, at) and is_at_hand(bout, partner, row, move)
            if hits and partner.energy >= bout.rules.super_cost:
                return number, row
    return NO_ROW, NO_ROW


@rule
def may_defend(bout: Bout, me: Fighter, foe: Fighter, attack: Attack, defence: Defence) -> bool:
    guard, guards = defence.guard, plain_guards(bout, me, foe, attack)
    if guard == Guard.DEFENSE and not guards & PLAIN:  # "Defenseless Situations"
        return defence.spirit == 0 and defence.options == 0
    if guard < 0 or not holds(guards, guard):
        return False
    if guard == Guard.TAG_COUNTER:
        if tag_counter(bout, me, foe, attack.at)[0] == NO_ROW:
            return False
    elif guard >= Guard.COUNTER and guard != Guard.JINKING:  # noqa: SIM102
        if not may_respond(bout, me, foe, attack, guard, defence.row):
            return False
    fee = follow_up_fee(me, foe, attack, guard)
    if fee > spendable(me) or not 0 <= defence.spirit <= most_added(bout, me, guard, fee):
        return False
    if holds(defence.options, Option.FULL_DEFENSE):
        alone = not holds(defence.options, Option.CHARGE)
        return alone and holds(PLAIN, guard) and may_defend_fully(bout, me)
    if holds(defence.options, Option.CHARGE):
        return guard in (Guard.DEFENSE, Guard.BLOCK_AND_EVADE, Guard.COUNTER) and may_charge(me)
    return True


@rule
def is_alert(bout: Bout, me: Fighter) -> bool:
    """Whether he could make a Reaction Attack at all."""
    if me.acted or me.performing or me.spirit == 0 or me.startup or is_helpless(me):
        return False
    return not forbids(bout, me, Mechanic.REACTIONS)


@rule
def may_react(bout: Bout, me: Fighter, foe: Fighter, row: int, at: int) -> bool:
    move = me.sheet.moves[version_of(bout, me, row, 0)]
    if _is_invincible(me, foe, move):
        fits = at <= 2
    elif at > 1:
        return False
    else:
        skilled = me.sheet.tactics >= _INTERRUPT_REACTION_TACTICS
        fits = move.kind == Kind.BASIC or (skilled and has(move, Element.INTERRUPT))
        fits = fits or (has(move, Element.ANTI_AIR) and foe.attack.airborne)
        fits = fits or (has(move, Element.THROW) and at == 0)
    if not fits or must_move(move) or not strikes_back(me, foe, move, at):
        return False
    return can_make(bout, me, foe, row, at, Manner.REACTION)


@rule
def reacting_rows(bout: Bout, me: Fighter, foe: Fighter, rows: int) -> int:
    """Those of the moves that could be a Reaction Attack."""
    at, found = range_between(me, foe), 0
    for row in members(rows):
        found |= only_if(may_react(bout, me, foe, row, at), 1 << row)
    return found
