"""Which moves can follow which, and the Control that it takes ("Combos")."""

from sim.engine.bitsets import holds
from sim.engine.jit import rule
from sim.games.fight.board.standing import can_fly_with
from sim.games.fight.board.status import is_super, move_at
from sim.games.fight.elements import Element, Keyword, Kind
from sim.games.fight.sheets import Move, amount, has, is_
from sim.games.fight.state import Attack, Fighter
from sim.games.fight.terms import MAX_COMBO, ROW_BITS, ROW_MASK

ILLEGAL = -1
CHARGE = 2  # the Control that stands in for holding a direction
_CHARGED_BY = 3


@rule
def expand(moves: int, filler: int, attack: Attack) -> bool:
    """An Order's moves as the attack's rows. False if there are none, or too many."""
    length = 0
    while moves:
        row, moves = (moves & ROW_MASK) - 1, moves >> ROW_BITS
        times = 1 if row else 1 + filler
        filler = filler if row else 0
        if row < 0 or times < 1 or length + times > MAX_COMBO:
            return False
        for _ in range(times):
            attack.rows[length] = row
            length += 1
    attack.length = length
    return length > 0 and filler == 0


@rule
def is_charged(move: Move) -> bool:
    if has(move, Element.CHARGE_BACK) or has(move, Element.CHARGE_DOWN):
        return True
    return has(move, Element.CHARGE_FORWARD) or has(move, Element.CHARGE_UP)


@rule
def only_answers(move: Move) -> bool:
    if has(move, Element.COUNTER) or has(move, Element.INTERRUPT_ONLY):
        return True
    return amount(move, Element.SIDESTEP_COUNTER) == 2


@rule
def _floors_now(move: Move, juggling: bool) -> bool:
    """Whether its Knock Down comes at once, and so stops most Combos."""
    if not is_(move, Keyword.KNOCKS_DOWN) or has(move, Element.ONLY_AT_END_OF_COMBO):
        return False
    if has(move, Element.SUSTAINED_HOLD):
        return True
    delayed = is_super(move) or has(move, Element.BOUNCE)
    return not delayed and not (juggling and has(move, Element.JUGGLE))


@rule
def _may_follow(before: Move, move: Move, juggling: bool, last: bool) -> bool:
    if is_(before, Keyword.ENDER) or is_(move, Keyword.STARTER) or only_answers(move):
        return False
    if (move.follows and move.follows != before.original) or amount(move, Element.LIMITED_MOVE) & 3:
        return False
    if has(before, Element.SELF_PRONE) or has(move, Element.ONLY_WHEN_PRONE):
        return has(before, Element.SELF_PRONE) and has(move, Element.ONLY_WHEN_PRONE) and last
    if not _floors_now(before, juggling):
        return amount(move, Element.PURSUIT) != 2
    if has(before, Element.SUSTAINED_HOLD):
        return False
    if has(move, Element.SKIPS_KNOCK_DOWN) or (has(before, Element.OPENING_THROW) and move.follows):
        return True
    if has(move, Element.PURSUIT):
        return last or has(move, Element.PURSUIT_BOUNCE)
    return last and has(before, Element.HURL) and has(move, Element.RANGED)


@rule
def combo_control(me: Fighter, attack: Attack) -> int:
    """With the first move at its plain level, or ILLEGAL. It depends on his sheet alone."""
    opener, skill = move_at(me, attack, 0), me.sheet.combo
    if attack.length == 1:
        return ILLEGAL if opener.kind == Kind.COMBO_SWITCH else opener.control
    if attack.present == 1:
        return attack.length if attack.length <= skill else ILLEGAL
    control = easy = specials = middle = seen = 0
    juggling, flying = True, False
    for place in range(attack.length):
        move, last = move_at(me, attack, place), place == attack.length - 1
        if is_(move, Keyword.NO_COMBO):
            return ILLEGAL
        if place:
            before = move_at(me, attack, place - 1)
            if not _may_follow(before, move, juggling, last) or (flying and not can_fly_with(move)):
                return ILLEGAL
            aloft = has(before, Element.BOUNCE) or (juggling and has(before, Element.JUGGLE))
            juggling = aloft or (juggling and place > 1)
            if has(move, Element.SLOW_STARTUP) and not last:
                return ILLEGAL
            control += CHARGE if is_charged(move) and control < _CHARGED_BY else 0
            control -= 1 if has(move, Element.INVINCIBILITY) else 0
        control += move.control
        flying = flying or has(move, Element.FLIGHT)
        if not is_(move, Keyword.BASIC):
            if holds(seen, move.original):
                return ILLEGAL
            seen, specials = seen | 1 << move.original, specials + 1
            easy += 1 if has(move, Element.EASY_TO_COMBO) else 0
            middle += 1 if place and not last and not move.follows else 0
    if attack.length - min(easy, skill) > skill:
        return ILLEGAL
    return control + (0 if specials == 3 and attack.length == 3 else middle)
