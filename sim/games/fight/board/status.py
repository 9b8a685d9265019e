"""Questions about a Fighter."""

from sim.engine.bitsets import holds
from sim.engine.jit import rule
from sim.games.fight.elements import Keyword, Kind
from sim.games.fight.numbers import Policy
from sim.games.fight.sheets import Move, Style, is_
from sim.games.fight.state import Attack, Bout, Fighter
from sim.games.fight.terms import Mechanic


@rule
def on_stage(bout: Bout, side: int) -> Fighter:
    return bout.fighters[bout.sides[side].active]


@rule
def opponent(bout: Bout, me: Fighter) -> Fighter:
    return on_stage(bout, 1 - me.side)


@rule
def range_between(me: Fighter, foe: Fighter) -> int:
    return abs(me.x - foe.x)


@rule
def policy_of(bout: Bout, me: Fighter) -> Policy:
    return bout.sides[me.side].policy


@rule
def forbids(bout: Bout, me: Fighter, mechanic: int) -> bool:
    return holds(bout.sides[me.side].policy.forbidden, mechanic)


@rule
def style_of(me: Fighter) -> Style:
    return me.sheet.styles[me.style]


@rule
def has_quality(me: Fighter, quality: int) -> bool:
    return holds(me.qualities, quality)


@rule
def is_under(me: Fighter, effect: int) -> bool:
    return holds(me.effects, effect)


@rule
def is_banned(me: Fighter, ban: int) -> bool:
    return holds(me.bans, ban)


@rule
def is_helpless(me: Fighter) -> bool:
    return me.prone or me.stun_actions > 0


@rule
def spendable(me: Fighter) -> int:
    """The most Fighting Spirit that he may put into one thing."""
    return min(me.spirit, me.sheet.power_level)


@rule
def boost_limit(bout: Bout, me: Fighter, reserved: int) -> int:
    """The most that he may add to a roll or a total, once `reserved` is paid for other things."""
    if forbids(bout, me, Mechanic.FIGHTING_SPIRIT):
        return 0
    return max(0, min(me.spirit - reserved, me.sheet.power_level))


@rule
def move_at(me: Fighter, attack: Attack, place: int) -> Move:
    return me.sheet.moves[attack.rows[place]]


@rule
def attacks_with(me: Fighter, attack: Attack, place: int) -> bool:
    return is_(move_at(me, attack, place), Keyword.OFFENSIVE) and not holds(attack.deferred, place)


@rule
def is_super(move: Move) -> bool:
    return move.kind == Kind.SUPER


@rule
def does_damage(move: Move) -> bool:
    return is_(move, Keyword.NORMAL) or is_(move, Keyword.STUN)
