"""What a Fighter's style, Buffs and afflictions add up to."""

from sim.engine.bitsets import bits, holds, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.fight.board.status import forbids, has_quality, is_under, style_of
from sim.games.fight.elements import Element, Keyword, Kind, Quality
from sim.games.fight.sheets import MAX_TEAM, Move, has, is_
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import Ban, Effect, Mechanic

_WEAKNESSES = bits(*(quality for quality in Quality if quality >= Quality.HONORABLE))
_STYLE_BANS = bits(Quality.NO_DEFENSE, Quality.NO_MOVEMENT)
_HIGHEST, _LOWEST = 3, -2
_DEFENSE_LIABILITY = 4
# Suppression's steps.
_SPECIALS, _SUPERS, QUALITIES, _BASICS, _DEFENCES, _MOVEMENT = 2, 3, 4, 5, 6, 8


@rule
def refresh(bout: Bout, me: Fighter) -> None:
    """After any change to his style, Buffs, Effects, Prop or borrowed moves."""
    me.basics, me.qualities = style_of(me).basics, style_of(me).qualities
    me.bans = me.defense_shift = 0
    me.available = (me.index.listed | me.foreign) & ~me.barred_supers
    me.available &= ~only_if(forbids(bout, me, Mechanic.SPECIALS), me.index.specials)
    me.available &= ~only_if(forbids(bout, me, Mechanic.SUPERS), me.index.supers)
    odd = (me.style | me.buffs | me.effects | me.armed | me.foreign | me.barred_supers) != 0
    odd = odd or me.prop_lost or me.qualities & _STYLE_BANS != 0
    if odd or me.mind.odd:
        _afflict(me)
        me.mind.odd = odd
        unsettle(bout)


@rare_rule
def unsettle(bout: Bout) -> None:
    for number in range(2 * MAX_TEAM):
        bout.fighters[number].mind.against = 0


@rare_rule
def _afflict(me: Fighter) -> None:
    me.bans |= only_if(has_quality(me, Quality.NO_MOVEMENT), 1 << Ban.MOVEMENT)
    me.bans |= only_if(has_quality(me, Quality.NO_DEFENSE), 1 << Ban.DEFENSE)
    for row in members(me.buffs):
        _add_buff(me, me.sheet.moves[row], me.stacks[row])
    if is_under(me, Effect.SUPPRESSION):
        _suppress(me)
    if is_under(me, Effect.FREE_MOVEMENT):
        me.available, me.bans = 0, me.bans | 1 << Ban.NON_ATTACKS
    for row in members(me.available):
        if _is_lost(me, row, me.sheet.moves[row]):
            me.available &= ~(1 << row)


@rare_rule
def _bounded(value: int) -> int:
    return max(_LOWEST, min(value, _HIGHEST))


@rare_rule
def _add_buff(me: Fighter, buff: Move, stacks: int) -> None:
    now, change = me.basics, buff.change
    now.strength = _bounded(now.strength + stacks * change.strength)
    now.stamina = _bounded(now.stamina + stacks * change.stamina)
    now.initiative = _bounded(now.initiative + stacks * change.initiative)
    now.control = _bounded(now.control + stacks * change.control)
    now.ki_damage = _bounded(now.ki_damage + stacks * change.ki_damage)
    now.to_evasion += change.to_evasion
    now.to_tactics += change.to_tactics
    me.defense_shift -= _DEFENSE_LIABILITY if has(buff, Element.DEFENSE_LIABILITY) else 0
    me.bans |= only_if(has(buff, Element.BUFF_NO_MOVEMENT), 1 << Ban.MOVEMENT)
    me.bans |= only_if(has(buff, Element.MOVEMENT_ONLY), 1 << Ban.NON_ATTACKS)
    me.bans |= only_if(has(buff, Element.SUPER_ENERGY_DURATION), 1 << Ban.SUPER_ENERGY)


@rare_rule
def _suppress(me: Fighter) -> None:
    step = me.suppression % _MOVEMENT
    me.bans |= only_if(me.suppression >= _MOVEMENT, 1 << Ban.MOVEMENT)
    me.available &= ~only_if(step >= _SPECIALS, me.index.specials)
    me.available &= ~only_if(step >= _SUPERS, me.index.supers)
    me.qualities &= _WEAKNESSES if step >= QUALITIES else -1
    me.available &= ~only_if(step >= _BASICS, 1)
    if step >= _DEFENCES:
        me.available = 0
        me.bans |= 1 << Ban.DEFENSE | 1 << Ban.TACTICS | 1 << Ban.NON_ATTACKS


@rare_rule
def _is_lost(me: Fighter, row: int, move: Move) -> bool:
    for source in members(me.buffs):
        buff = me.sheet.moves[source]
        ends_it = has(move, Element.END_BUFF) and has(buff, Element.EARLY_ENDING)
        if has(buff, Element.MOVEMENT_ONLY) and not ends_it:
            return True
        if has(buff, Element.REMOVED_KI) and is_(move, Keyword.NEEDS_KI):
            return True
    if move.kind <= Kind.SUPER and is_under(me, Effect.FLIGHT) and not can_fly_with(move):
        return True
    if move.kind != Kind.SPECIAL and move.kind != Kind.SUPER:
        return False
    exempt = holds(me.armed, row) or has(move, Element.POWERLESS_EXCEPTION)
    return (me.prop_lost and has(move, Element.PROP)) or (is_powerless(me) and not exempt)


@rule
def can_fly_with(move: Move) -> bool:
    return has(move, Element.HARD_TO_EVADE) or has(move, Element.AERIAL)


@rare_rule
def is_powerless(me: Fighter) -> bool:
    found = False
    for row in members(me.armed):
        found = found or has(me.sheet.moves[row], Element.POWERLESS)
    return found
