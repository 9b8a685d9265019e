"""Sorting a sheet's rows into the sets of its Index."""

from sim.engine.bitsets import only_if
from sim.engine.codes import plain
from sim.engine.jit import rare_rule
from sim.games.fight.elements import Element, Guard, Keyword, Kind
from sim.games.fight.sheets import GUARDS, MAX_ROWS, Move, has, is_
from sim.games.fight.state import Fighter

_CONDITIONS = plain(
    Element.BEHIND_OPPONENT,
    Element.BOMB,
    Element.BUFF,
    Element.CHARGE_BACK,
    Element.CHARGE_DOWN,
    Element.CHARGE_FORWARD,
    Element.CHARGE_UP,
    Element.COSTS_SUPER_ENERGY,
    Element.COUNTER,
    Element.CROSS_UP,
    Element.END_ONLY,
    Element.END_STYLE,
    Element.INTERRUPT_ONLY,
    Element.LIMITED_MOVE,
    Element.LIMITED_USE,
    Element.ONLY_WHEN_PRONE,
    Element.POWERLESS_EXCEPTION,
    Element.PURSUIT,
    Element.RANDOM_EFFECT,
    Element.SET_UP,
    Element.SIDESTEP_COUNTER,
    Element.SIDESTEP_SETUP,
    Element.SLOW_STARTUP,
    Element.SUMMON,
    Element.TRIGGERED_INTERRUPT,
    Element.UNRELIABLE,
    Element.WIND_UP,
)
_AFTEREFFECTS = plain(
    Element.ALWAYS_DOES_DAMAGE,
    Element.CRITICAL_HIT,
    Element.END_BUFF,
    Element.END_STYLE,
    Element.ENTANGLE,
    Element.FAST_RECOVERY,
    Element.FREE_MOVEMENT,
    Element.HARRY,
    Element.HEALING_ATTACK,
    Element.INFINITE_SUPERS,
    Element.INVISIBILITY,
    Element.KNOCKBACK_ADVANCE,
    Element.NEGATIVE_POSITIONING,
    Element.OPENING_MOVE,
    Element.PROP,
    Element.PROP_RECOVERY,
    Element.RELOAD,
    Element.SELF_DAMAGE,
    Element.SELF_PRONE,
    Element.SLOW_RECOVERY,
    Element.SUPER_ENERGY,
    Element.SUPER_MOVE_ENHANCER,
    Element.SUPER_RELOAD,
    Element.SUPPRESSION,
    Element.TAUNT_ELEMENT_ADDITION,
    Element.VULNERABILITY_INCREASED_DURATION,
)
_UNUSUAL_DAMAGE = plain(
    Element.ACCURACY_FOR_DAMAGE,
    Element.BOUNCE,
    Element.CANCEL_THROW,
    Element.COPIES_MOVES,
    Element.DRAIN_LIFE,
    Element.DRAW_CLOSER,
    Element.END_BUFF,
    Element.GRADUAL_EFFECT,
    Element.JUGGLE,
    Element.MODIFY_SUPER_ENERGY,
    Element.NON_FINISHER,
    Element.OPENING_THROW,
    Element.PERFECT_HIT,
    Element.POWER_UP,
    Element.POWERLESS,
    Element.PURSUIT_BOUNCE,
    Element.SKIPS_KNOCK_DOWN,
    Element.SUSTAINED_HOLD,
)
_RESPONSES = tuple(
    plain(guard, element)
    for guard, element in {
        Guard.COUNTER: Element.COUNTER,
        Guard.TAG_COUNTER: Element.TAG_COUNTER,
        Guard.INTERRUPT: Element.INTERRUPT,
        Guard.THROW: Element.THROW,
        Guard.ANTI_AIR: Element.ANTI_AIR,
        Guard.REVERSAL: Element.REVERSAL,
        Guard.EVADE_RANGED: Element.EVADE_RANGED,
        Guard.PRIORITY: Element.PRIORITY,
        Guard.RANGED: Element.RANGED,
        Guard.MID_AIR_TELEPORT: Element.ENDS_IN_MID_AIR,
        Guard.SIDESTEP_COUNTER: Element.SIDESTEP_COUNTER,
        Guard.INVINCIBILITY: Element.INVINCIBILITY,
    }.items()
)


@rare_rule
def _has_any(move: Move, elements: tuple[int, ...]) -> bool:
    found = False
    for element in elements:
        found = found or has(move, element)
    return found


@rare_rule
def _with(rows: int, row: int, member: bool) -> int:
    return rows & ~(1 << row) | only_if(member, 1 << row)


@rare_rule
def index_row(me: Fighter, row: int) -> None:
    index, move = me.index, me.sheet.moves[row]
    has_versions = move.buffed != 0 or move.enhanced_by != 0 or move.taunted != 0
    gated = has_versions or move.follows != 0 or move.kind > Kind.SPECIAL or move.borrowed
    gated = gated or move.styles != me.sheet.moves[0].styles
    gated = gated or (move.original != row and not move.listed)  # its use may spend a Taunt
    index.specials = _with(index.specials, row, move.kind == Kind.SPECIAL)
    index.supers = _with(index.supers, row, move.kind == Kind.SUPER)
    index.conditional = _with(index.conditional, row, gated or _has_any(move, _CONDITIONS))
    eventful = not is_(move, Keyword.OFFENSIVE) or _has_any(move, _AFTEREFFECTS)
    index.eventful = _with(index.eventful, row, eventful)
    unusual = move.perfect_hits != 0 or move.enhanced_by != 0 or _has_any(move, _UNUSUAL_DAMAGE)
    index.unusual = _with(index.unusual, row, unusual)
    for guard, element in _RESPONSES:
        index.responses[guard] = _with(index.responses[guard], row, has(move, element))


@rare_rule
def forget_borrowed(me: Fighter) -> None:
    index, own = me.index, (1 << MAX_ROWS) - 1
    index.specials, index.supers = index.specials & own, index.supers & own
    index.conditional, index.eventful = index.conditional & own, index.eventful & own
    index.unusual &= own
    for guard in range(GUARDS):
        index.responses[guard] &= own


@rare_rule
def index_sheet(me: Fighter) -> None:
    index = me.index
    index.listed = index.specials = index.supers = index.openers = 0
    index.conditional = index.eventful = index.unusual = 0
    for guard in range(GUARDS):
        index.responses[guard] = only_if(guard == Guard.BASIC, 1)
    for row in range(me.sheet.rows):
        move = me.sheet.moves[row]
        index_row(me, row)
        index.listed |= only_if(move.listed, 1 << row)
        index.openers |= only_if(move.follows != 0, 1 << move.follows)
    for row in range(me.sheet.rows):
        # A response is declared by its listed row, though only a version may have the Element.
        move = me.sheet.moves[row]
        for version in (move.buffed, move.enhanced, move.taunted):
            for guard in range(GUARDS if version else 0):
                index.responses[guard] |= (index.responses[guard] >> version & 1) << row
