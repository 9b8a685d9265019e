"""What befalls a Fighter ("Hit Stun", "Knock Down", "Stunning")."""

from sim.engine.bitsets import holds, members
from sim.engine.jit import rare_rule, rule
from sim.games.fight.board.journal import count_quality, log, used
from sim.games.fight.board.standing import refresh
from sim.games.fight.board.status import has_quality, is_banned
from sim.games.fight.elements import Element, Quality
from sim.games.fight.referee.harm import TOUGHEST, control_after_hit_stun
from sim.games.fight.rules.lasting import change_style, end
from sim.games.fight.sheets import has
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import ELEMENT, Ban, Effect, Event, Rule, Tally

_STUN_ACTIONS = 2


@rule
def lose_life(me: Fighter, by: Fighter, amount: int) -> int:
    lost = min(amount, me.life)
    me.life -= lost
    me.tally[Tally.DAMAGE_TAKEN] += lost
    by.tally[Tally.DAMAGE_DONE] += lost if by.side != me.side else 0
    me.energy_due += 1 if lost else 0
    return lost


@rare_rule
def harm(bout: Bout, me: Fighter, by: Fighter, amount: int, element: int) -> None:
    """Damage that is not a hit. His own moves never finish him."""
    lost = lose_life(me, by, min(amount, max(me.life - 1, 0)) if by.id == me.id else amount)
    if lost:
        log(bout, Event.HARM, me, ELEMENT + element, lost, 0)


@rule
def regain_spirit(me: Fighter, amount: int) -> int:
    gained = min(amount, me.sheet.fighting_spirit - me.spirit)
    me.spirit += gained
    return gained


@rule
def gain_energy(bout: Bout, me: Fighter, amount: int) -> int:
    """A Fighter with no Super Move has none."""
    if not me.index.supers & me.index.listed or is_banned(me, Ban.SUPER_ENERGY):
        return 0
    gained = min(amount, bout.rules.most_super_energy - me.energy)
    me.energy += gained
    return gained


@rule
def lose_action(bout: Bout, me: Fighter) -> None:
    if not me.acted:
        me.acted, me.holding = True, False
        log(bout, Event.LOSES_ACTION, me, 0, 0, 0)


@rule
def _lose_stance(bout: Bout, me: Fighter) -> None:
    """By Hit Stun or a Knock Down."""
    me.follow_up_turn = me.sidestepped = 0
    me.charge_broken, me.charging = me.charge_broken or me.charging, False
    if has_quality(me, Quality.FORCED_STYLE_CHANGE):
        count_quality(bout, me, Quality.FORCED_STYLE_CHANGE)
        change_style(bout, me, 0)


@rule
def suffer_hit_stun(bout: Bout, me: Fighter) -> None:
    if me.hit_stunned:
        return
    me.hit_stunned, me.control = True, control_after_hit_stun(bout, me)
    if has_quality(me, Quality.BIG) and me.basics.stamina >= TOUGHEST:
        count_quality(bout, me, Quality.BIG)
    _lose_stance(bout, me)
    used(bout, me, Rule.HIT_STUN, me.control)
    if me.control == 0 and me.initiative:  # a Bomb's blast comes before the dice
        lose_action(bout, me)


@rare_rule
def drop_prop(bout: Bout, me: Fighter, x: int) -> None:
    me.prop_lost, me.prop_x = True, x
    refresh(bout, me)
    used(bout, me, ELEMENT + Element.PROP, 0)


@rare_rule
def _fumbles(me: Fighter) -> bool:
    for row in members(me.available):
        move = me.sheet.moves[row]
        in_hand = has(move, Element.PROP) and not has(move, Element.RANGED)
        if in_hand and holds(move.styles, me.style):
            return True
    return False


@rule
def knock_down(bout: Bout, me: Fighter) -> None:
    if me.prone:
        return
    if me.holding:
        lose_action(bout, me)
    me.prone = me.floored = True
    me.slow_to_rise, me.lingers = not me.acted, False
    me.next_initiative -= 1 if me.acted and bout.rulings.late_knock_down_slows else 0
    me.next_gains -= 1 if me.full_defense else 0
    me.full_defense, me.startup = False, 0
    used(bout, me, Rule.KNOCK_DOWN, 0)
    if me.index.eventful and not me.prop_lost and _fumbles(me):
        drop_prop(bout, me, me.x)
    _lose_stance(bout, me)


@rule
def stun(bout: Bout, me: Fighter) -> None:
    if me.holding:
        lose_action(bout, me)
    me.stun_actions, me.times_stunned = _STUN_ACTIONS, me.times_stunned + 1
    me.next_gains -= 1 if me.full_defense else 0
    me.full_defense = me.charging = False
    me.startup = me.follow_up_turn = me.sidestepped = 0
    used(bout, me, Rule.STUN, 0)


@rule
def wake(bout: Bout, me: Fighter, falls: bool) -> None:
    """By being hit. If he is also down, one action and one die size pay for both."""
    rises_slowly = not me.acted and (me.slow_to_rise if me.prone else falls)
    me.stun_actions = me.stun_damage = 0
    me.next_initiative -= 0 if rises_slowly else 1
    log(bout, Event.RECOVERS, me, 0, 0, 1)
    if bout.rulings.waking_costs_action and not me.prone and not falls and me.initiative:
        lose_action(bout, me)


@rule
def lose_what_a_hit_ends(bout: Bout, me: Fighter) -> None:
    me.struck = True
    me.evade_bonus = me.awaited = me.awaited_accuracy = me.invisible = me.startup = 0
    me.critical_hit = me.fast_recovery = me.slow_recovery = 0
    me.harried = me.entangled = me.badly_placed = me.self_stun_due = False
    me.blocked_last = me.evaded_last = False
    if me.effects:
        end(bout, me, Effect.SUMMON)
