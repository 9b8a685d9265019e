"""Movement, and its price in Fighting Spirit ("Movement", "Keywords").

Nobody may step out to Range 5, since a leader could then run the clock down in safety.
"""

from sim.engine.bitsets import holds
from sim.engine.jit import rule
from sim.games.fight.board.status import has_quality, is_banned, spendable
from sim.games.fight.elements import Element, Keyword, Kind, Quality
from sim.games.fight.sheets import Move, has, is_
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import FARTHEST, Ban, Option

BARRED = 1 << 20  # a fee that nobody can pay
ZERO = FARTHEST  # the place of "no steps" in a set of steps


@rule
def _surcharged(me: Fighter, fee: int) -> int:
    fee += 1 if fee and has_quality(me, Quality.BIG) else 0
    return fee + (1 if me.hit_stunned else 0)


@rule
def is_open(me: Fighter, at: int, steps: int) -> bool:
    return abs(at - steps) <= FARTHEST and not is_banned(me, Ban.MOVEMENT)


@rule
def grants_steps(me: Fighter, excepted: bool) -> bool:
    """Whether a move's Elements can move him. `excepted` is its Movement Exception."""
    return excepted or not has_quality(me, Quality.LIMITED_MOVEMENT)


@rule
def walking_fee(me: Fighter, at: int, steps: int) -> int:
    """For moving as his whole action."""
    most_free = 1 if has_quality(me, Quality.LIMITED_MOVEMENT) else 2
    if abs(steps) > most_free + 1 or not is_open(me, at, steps):
        return BARRED
    return _surcharged(me, 1 if abs(steps) > most_free else 0) if steps else 0


@rule
def free_step_fee(me: Fighter, at: int, steps: int) -> int:
    """For steps that a rule grants."""
    if not steps:
        return 0
    return _surcharged(me, 0) if is_open(me, at, steps) else BARRED


@rule
def evading_fee(me: Fighter, at: int, steps: int) -> int:
    if has_quality(me, Quality.LIMITED_MOVEMENT) or not is_open(me, at, steps):
        return BARRED
    return _surcharged(me, 1)


@rule
def evading_steps(me: Fighter, at: int, length: int, reserved: int) -> int:
    """The set of ways that he can go so far."""
    options, most = 0, min(spendable(me), me.spirit - reserved)
    for steps in (-length, length):
        options |= 1 << ZERO + steps if evading_fee(me, at, steps) <= most else 0
    return options


@rule
def _obeys(move: Move, steps: int) -> bool:
    if (is_(move, Keyword.AWAY) and steps > 0) or (is_(move, Keyword.CLOSER) and steps < 1):
        return False
    return abs(steps) >= 2 or not is_(move, Keyword.DASH)


@rule
def must_move(move: Move) -> bool:
    """Before its effect, which bars it as a response."""
    if is_(move, Keyword.AFTER_MOBILE):
        return False
    return is_(move, Keyword.LONG_MOBILE) or not _obeys(move, 0)


@rule
def most_steps(move: Move) -> int:
    if is_(move, Keyword.MOBILE):
        return 2 if is_(move, Keyword.OFFENSIVE) else 3
    if is_(move, Keyword.LONG_MOBILE):
        return 3
    return 0 if is_(move, Keyword.NO_MOVEMENT) or is_(move, Keyword.AFTER_MOBILE) else 1


@rule
def jumps_for_nothing(me: Fighter, move: Move) -> bool:
    if move.kind == Kind.BASIC:
        return has_quality(me, Quality.JUMPER) or has_quality(me, Quality.EASIER_JUMPS)
    mobile = has(move, Element.MOBILE) and has(move, Element.AERIAL)
    return mobile and has_quality(me, Quality.JUMPER)


@rule
def may_use_mobility(me: Fighter, move: Move, steps: int) -> bool:
    if not has_quality(me, Quality.MOBILITY) or has_quality(me, Quality.BIG) or abs(steps) != 2:
        return False
    return (move.kind == Kind.BASIC or has(move, Element.MOBILE)) and is_(move, Keyword.OFFENSIVE)


@rule
def may_cross_up(move: Move, at: int, steps: int) -> bool:
    return steps == 2 and at == 2 and (move.kind == Kind.BASIC or has(move, Element.CROSS_UP))


@rule
def _leap_fee(me: Fighter, move: Move, at: int, steps: int, options: int) -> int:
    """For two or three Ranges."""
    if not is_(move, Keyword.OFFENSIVE):
        return 0 if abs(steps) == 2 else BARRED if steps == at else _surcharged(me, 1)
    if has(move, Element.PASS_THROUGH):
        return 0 if steps >= at else BARRED
    if move.kind == Kind.BASIC and steps < 0:
        return BARRED
    if abs(steps) == 2 and (has(move, Element.TELEPORTATION) or jumps_for_nothing(me, move)):
        return 0
    if holds(options, Option.MOBILITY):
        return 0
    spared = abs(steps) == 2 and has_quality(me, Quality.MOBILITY)
    return 1 + (1 if has_quality(me, Quality.BIG) and not spared else 0)


@rule
def approach_fee(me: Fighter, move: Move, at: int, steps: int, options: int) -> int:
    """For the steps before a move."""
    if not steps:
        return BARRED if must_move(move) else 0
    limited = has_quality(me, Quality.LIMITED_MOVEMENT)
    rooted = is_banned(me, Ban.MOVEMENT)
    if (limited or rooted) and has(move, Element.MOVEMENT_EXCEPTION):
        limited = rooted = False
    if rooted or abs(at - steps) > FARTHEST or abs(steps) > most_steps(move):
        return BARRED
    if not _obeys(move, steps) or (limited and abs(steps) > 1):
        return BARRED
    if abs(steps) > 1:
        fee = _leap_fee(me, move, at, steps, options)
        return fee + (1 if me.hit_stunned and (is_(move, Keyword.OFFENSIVE) or not fee) else 0)
    grapples = is_(move, Keyword.THROW_MOVEMENT) and not has_quality(me, Quality.MOBILE_GRAPPLER)
    return _surcharged(me, 1 if limited or grapples else 0)


@rule
def movement_fee(bout: Bout, me: Fighter, move: Move, at: int, steps: int, options: int) -> int:
    """The approach with its options, or BARRED if that is more than he may spend."""
    fee, extra = approach_fee(me, move, at, steps, options), 0
    if holds(options, Option.MOBILITY) and not may_use_mobility(me, move, steps):
        return BARRED
    if holds(options, Option.CROSS_UP):
        if not may_cross_up(move, at, steps):
            return BARRED
        extra = 1
    capped = fee + (extra if bout.rulings.cross_up_shares_cap else 0)
    return fee + extra if capped <= me.sheet.power_level and fee + extra <= me.spirit else BARRED


@rule
def parting_fee(me: Fighter, move: Move, at: int, steps: int) -> int:
    """For the steps after a Passing or After Mobile move."""
    if steps and has_quality(me, Quality.LIMITED_MOVEMENT):
        return BARRED
    if is_(move, Keyword.PASSING):
        return free_step_fee(me, at, steps) if abs(steps) <= 1 else BARRED
    most = 2 if is_(move, Keyword.OFFENSIVE) else 3
    if abs(steps) > most or not _obeys(move, steps) or (steps == 3 and at == 3):
        return BARRED
    if abs(steps) < most:
        return free_step_fee(me, at, steps)
    return _surcharged(me, 1) if is_open(me, at, steps) else BARRED


@rule
def is_jumping(me: Fighter, steps: int, options: int) -> bool:
    """Before a Basic Move. A Runner jumps if it is free, or for a Cross-Up."""
    if steps < 2:
        return False
    free = has_quality(me, Quality.JUMPER) or has_quality(me, Quality.EASIER_JUMPS)
    return free or holds(options, Option.CROSS_UP) or not has_quality(me, Quality.RUNNER)


@rule
def leaps_in(me: Fighter, steps: int) -> bool:
    """Whether moving so far, as his whole action, leaves him open to Anti-Air."""
    grounded = has_quality(me, Quality.RUNNER) or has_quality(me, Quality.LIMITED_MOVEMENT)
    return steps > 1 and not grounded
