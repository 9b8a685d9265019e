"""The On-Hit, On-Miss and Always effects of Elements ("Keywords")."""

from sim.engine.bitsets import holds
from sim.engine.jit import rare_rule
from sim.games.fight.board.journal import used
from sim.games.fight.board.status import attacks_with, is_under, move_at
from sim.games.fight.elements import Element, Guard
from sim.games.fight.referee.guards import skill_of
from sim.games.fight.rules.conditions import drop_prop, harm, knock_down, lose_action
from sim.games.fight.rules.lasting import SHORT_COUNT, begin, change_style, end, end_buff
from sim.games.fight.rules.utilities import (
    extension,
    heal_later,
    perform,
    plain_roll,
    recover_prop,
    reload,
)
from sim.games.fight.sheets import Move, amount, has
from sim.games.fight.state import Attack, Bout, Fighter
from sim.games.fight.terms import ELEMENT, Effect, Skill

_ALWAYS = 2  # what an amount of Fast or Slow Recovery has beyond its die, if it is Always


@rare_rule
def _suppress(bout: Bout, me: Fighter, foe: Fighter, move: Move) -> None:
    """A second Suppression ends the first."""
    if is_under(foe, Effect.SUPPRESSION):
        end(bout, foe, Effect.SUPPRESSION)
        return
    foe.suppression = amount(move, Element.SUPPRESSION)
    begin(bout, foe, Effect.SUPPRESSION, SHORT_COUNT + extension(bout, me, move), 0)
    used(bout, me, ELEMENT + Element.SUPPRESSION, foe.suppression)


@rare_rule
def _if_last(bout: Bout, me: Fighter, foe: Fighter, attack: Attack, move: Move) -> None:
    if has(move, Element.CRITICAL_HIT) and attack.last_roll % 2 == 0:
        me.critical_hit = amount(move, Element.CRITICAL_HIT)
        used(bout, me, ELEMENT + Element.CRITICAL_HIT, 0)
    if has(move, Element.HARRY):
        foe.harried = True
        used(bout, me, ELEMENT + Element.HARRY, 0)
    if has(move, Element.ENTANGLE):
        foe.entangled = True
        used(bout, me, ELEMENT + Element.ENTANGLE, 0)
        if not foe.prone and not foe.stun_actions:
            lose_action(bout, foe)


@rare_rule
def on_hit(bout: Bout, me: Fighter, foe: Fighter, attack: Attack) -> None:
    for place in range(attack.reach):
        move = move_at(me, attack, place)
        if not attacks_with(me, attack, place):
            continue
        if place == attack.reach - 1:
            _if_last(bout, me, foe, attack, move)
        if 0 < amount(move, Element.FAST_RECOVERY) <= _ALWAYS:
            me.fast_recovery = amount(move, Element.FAST_RECOVERY)
            used(bout, me, ELEMENT + Element.FAST_RECOVERY, 0)
        me.energy_due += amount(move, Element.SUPER_ENERGY)
        if has(move, Element.SUPPRESSION):
            _suppress(bout, me, foe, move)


@rare_rule
def on_miss(bout: Bout, me: Fighter, foe: Fighter, attack: Attack) -> None:
    blocked = attack.parried and skill_of(attack.guard) in (Skill.DEFENSE, Skill.BOTH)
    for place in range(attack.length):
        move = move_at(me, attack, place)
        if not attacks_with(me, attack, place):
            continue
        if blocked and has(move, Element.ALWAYS_DOES_DAMAGE):
            used(bout, me, ELEMENT + Element.ALWAYS_DOES_DAMAGE, 0)
            points = amount(move, Element.ALWAYS_DOES_DAMAGE)
            harm(bout, foe, me, points, Element.ALWAYS_DOES_DAMAGE)
        if 0 < amount(move, Element.SLOW_RECOVERY) <= _ALWAYS:
            me.slow_recovery = amount(move, Element.SLOW_RECOVERY)
            used(bout, me, ELEMENT + Element.SLOW_RECOVERY, 0)
        thrown = has(move, Element.PROP) and has(move, Element.RANGED)
        if thrown and attack.parried and attack.guard == Guard.EVASION:
            drop_prop(bout, me, foe.x)


@rare_rule
def _gains(bout: Bout, me: Fighter, move: Move, row: int, first: bool) -> None:
    if amount(move, Element.FAST_RECOVERY) > _ALWAYS:
        me.fast_recovery = amount(move, Element.FAST_RECOVERY) - _ALWAYS
        used(bout, me, ELEMENT + Element.FAST_RECOVERY, 0)
    if has(move, Element.HEALING_ATTACK) and not first:
        me.healing_due[0] += 1
    elif has(move, Element.HEALING_ATTACK):
        heal_later(me, move, plain_roll(bout, me, move), amount(move, Element.DRAIN_LIFE))
    me.invisible = row if has(move, Element.INVISIBILITY) else me.invisible
    me.taunt = bout.turn + 1 if has(move, Element.TAUNT_ELEMENT_ADDITION) else me.taunt
    if has(move, Element.RELOAD) or has(move, Element.SUPER_RELOAD):
        reload(me, move.pool)
    if has(move, Element.PROP_RECOVERY):
        recover_prop(bout, me)
    if has(move, Element.END_BUFF):
        end_buff(bout, me, move.target)
    if has(move, Element.END_STYLE):
        change_style(bout, me, 0)


@rare_rule
def _costs(bout: Bout, me: Fighter, move: Move) -> None:
    if amount(move, Element.SLOW_RECOVERY) > _ALWAYS:
        me.slow_recovery = amount(move, Element.SLOW_RECOVERY) - _ALWAYS
        used(bout, me, ELEMENT + Element.SLOW_RECOVERY, 0)
    if has(move, Element.SELF_STUN):
        me.self_stun_due = True
    elif has(move, Element.SELF_DAMAGE):
        harm(bout, me, me, me.sheet.power_level, Element.SELF_DAMAGE)
    me.badly_placed = me.badly_placed or has(move, Element.NEGATIVE_POSITIONING)
    if has(move, Element.VULNERABILITY_INCREASED_DURATION):
        begin(bout, me, Effect.VULNERABILITY, SHORT_COUNT, 0)
    if has(move, Element.SELF_PRONE):
        knock_down(bout, me)


@rare_rule
def always(bout: Bout, me: Fighter, foe: Fighter, attack: Attack) -> None:
    """Unless he was hit in the middle of the move."""
    for place in range(attack.length):
        row, move = attack.rows[place], move_at(me, attack, place)
        perform(bout, me, foe, attack, place)
        if holds(attack.deferred, place):
            continue
        _gains(bout, me, move, row, place == 0)
        _costs(bout, me, move)
        if has(move, Element.OPENING_MOVE) and place == attack.length - 1:
            me.follow_up, me.follow_up_turn = move.original, bout.turn + 1
