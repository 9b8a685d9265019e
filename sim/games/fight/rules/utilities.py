"""What a move does when it is not attacking: Utility moves, Command Moves and preparations."""

from sim.engine.bitsets import holds
from sim.engine.jit import rare_rule
from sim.games.fight.ai.orders import freshest_reserve
from sim.games.fight.board.choices import pick_from
from sim.games.fight.board.journal import count_quality, used
from sim.games.fight.board.rolls import roll, roll_size
from sim.games.fight.board.standing import refresh
from sim.games.fight.board.status import is_under, move_at
from sim.games.fight.elements import Element, Kind, Quality
from sim.games.fight.referee.declarations import powered_place, reserves
from sim.games.fight.referee.harm import added_damage, base_size, least_roll
from sim.games.fight.referee.moves import is_lying_in_wait
from sim.games.fight.rules.lasting import (
    LONG_COUNT,
    SHORT_COUNT,
    begin,
    begin_buff,
    change_style,
    end,
)
from sim.games.fight.sheets import Move, amount, has
from sim.games.fight.state import Attack, Bout, Fighter
from sim.games.fight.terms import ELEMENT, MAX_BOMBS, Choice, Effect, Purpose

_FUSE, _SHORT_TIMER = 8, 4


@rare_rule
def plain_roll(bout: Bout, me: Fighter, move: Move) -> int:
    """Its damage with no Strength, Ki or Stamina."""
    size = base_size(bout, move)
    return roll_size(bout, me, Purpose.DAMAGE, size, least_roll(move)) + added_damage(move)


@rare_rule
def gradual_share(total: int) -> int:
    return (total + 2) // 3 + 1


@rare_rule
def heal_later(me: Fighter, move: Move, total: int, share: int) -> None:
    """`share` is 1 for half, and 2 for all."""
    total = total * share // 2
    gradual = has(move, Element.GRADUAL_EFFECT) and has(move, Element.HEALING)
    for turn in range(3 if gradual else 1):
        me.healing_due[turn] += gradual_share(total) if gradual else total


@rare_rule
def remove_bomb(me: Fighter, number: int) -> None:
    me.bomb_count -= 1
    for later in range(number, me.bomb_count):
        me.bombs[later] = me.bombs[later + 1]


@rare_rule
def _place_bomb(bout: Bout, me: Fighter, row: int, power: int) -> None:
    """One Range towards the opponent."""
    move, room = me.sheet.moves[row], False
    for number in range(me.bomb_count):
        room = room or has(me.sheet.moves[me.bombs[number].row], Element.MULTIPLE_BOMBS)
    if me.bomb_count and not (room or has(move, Element.MULTIPLE_BOMBS)):
        return
    if me.bomb_count == MAX_BOMBS:
        remove_bomb(me, 0)
    count = SHORT_COUNT
    if not has(move, Element.CONTROLLED_DETONATION):
        count = roll(bout, me, Purpose.CHECK, _FUSE)
        count -= _SHORT_TIMER if has(move, Element.SHORT_TIMER) else 0
    bomb = me.bombs[me.bomb_count]
    bomb.row, bomb.x, bomb.power = row, me.x + me.facing, power
    bomb.until, bomb.turn, bomb.due = bout.elapsed + count, bout.turn, count <= 0
    me.bomb_count += 1
    used(bout, me, ELEMENT + Element.BOMB, count)


@rare_rule
def reload(me: Fighter, pool: int) -> None:
    me.spent_charges[pool] = max(0, me.spent_charges[pool] - me.sheet.pools[pool].reload)


@rare_rule
def recover_prop(bout: Bout, me: Fighter) -> None:
    if me.prop_lost and me.x == me.prop_x:
        me.prop_lost = False
        refresh(bout, me)
        used(bout, me, ELEMENT + Element.PROP_RECOVERY, 0)


@rare_rule
def _command(bout: Bout, me: Fighter, foe: Fighter, move: Move) -> None:
    if move.kind == Kind.DETONATE:
        for number in range(me.bomb_count):
            bomb = me.bombs[number]
            bomb.due = bomb.due or has(me.sheet.moves[bomb.row], Element.CONTROLLED_DETONATION)
    elif move.kind == Kind.RELOAD:
        reload(me, move.pool)
    elif move.kind == Kind.RECOVER_PROP:
        recover_prop(bout, me)
    elif move.kind == Kind.TRIGGER_GRADUAL_EFFECT:
        for turn in range(3 if is_under(me, Effect.DELAYED_ONSET) else 0):
            foe.harm_due[turn] += me.onset
        end(bout, me, Effect.DELAYED_ONSET)
    elif move.kind == Kind.COMBO_SWITCH:
        options, advised = reserves(bout, me), freshest_reserve(bout, me)
        bout.sides[me.side].next_up = pick_from(bout, me, Choice.ROW, options, 0, advised)
    else:
        change_style(bout, me, move.target)
        me.style_changed, own = True, move.kind == Kind.STYLE_CHANGE
        count_quality(bout, me, Quality.MULTIPLE_STYLES if own else Quality.BORROW_IDENTITY)
        if move.kind == Kind.IDENTITY_CHANGE and move.target:
            begin(bout, me, Effect.IDENTITY, SHORT_COUNT, move.original)


@rare_rule
def _prepare(bout: Bout, me: Fighter, move: Move) -> None:
    row = move.original
    if has(move, Element.SET_UP):
        me.armed |= 1 << row
        refresh(bout, me)
    elif has(move, Element.WIND_UP):
        me.wound, me.wound_at = row, bout.elapsed
    elif has(move, Element.SLOW_STARTUP):
        me.startup = row
    else:
        more = is_lying_in_wait(me, move) and has(move, Element.MULTIPLE_INSTANCES)
        me.instances = me.instances + 1 if more else 1
        begin(bout, me, Effect.TRIGGERED_INTERRUPT, LONG_COUNT, row)


@rare_rule
def extension(bout: Bout, me: Fighter, move: Move) -> int:
    """Extended Duration spends all the Super Energy that it can."""
    if not has(move, Element.EXTENDED_DURATION):
        return 0
    times = me.energy // bout.rules.super_cost
    me.energy -= times * bout.rules.super_cost
    return SHORT_COUNT * times


@rare_rule
def _begin_effects(bout: Bout, me: Fighter, move: Move, row: int) -> None:
    longer = extension(bout, me, move)
    shared = begin_buff(bout, me, move, longer) if has(move, Element.BUFF) else 0
    elements = (int(Element.FLIGHT), int(Element.FREE_MOVEMENT), int(Element.SUMMON))
    for effect in range(Effect.SUMMON + 1):
        if has(move, elements[effect]):
            tied = amount(move, Element.TECHNIQUE_BUFF) >> effect & 1
            begin(bout, me, effect, shared if tied else SHORT_COUNT + longer, row)
    if has(move, Element.SUMMON):
        me.ally_x = me.x + me.facing
    if has(move, Element.INFINITE_SUPERS):
        begin(bout, me, Effect.INFINITE_SUPERS, SHORT_COUNT + longer, row)
    if has(move, Element.SUPER_MOVE_ENHANCER):
        begin(bout, me, Effect.SUPER_MOVE_ENHANCER, SHORT_COUNT + longer, row)


@rare_rule
def perform(bout: Bout, me: Fighter, foe: Fighter, attack: Attack, place: int) -> None:
    """Once for each move, whether or not it also attacks."""
    if holds(attack.performed, place):
        return
    attack.performed |= 1 << place
    row, move = attack.rows[place], move_at(me, attack, place)
    power = attack.power if attack.power and powered_place(me, attack) == place else 0
    if holds(attack.deferred, place):
        _prepare(bout, me, move)
        return
    if move.kind > Kind.SUPER:
        _command(bout, me, foe, move)
        return
    _begin_effects(bout, me, move, row)
    if has(move, Element.BOMB):
        _place_bomb(bout, me, row, power)
    if has(move, Element.HEALING) and place:
        me.healing_due[0] += 1
    elif has(move, Element.HEALING):
        heal_later(me, move, plain_roll(bout, me, move) + power, amount(move, Element.HEALING))
    if has(move, Element.FAKE) and foe.initiative < me.initiative:
        me.fake = amount(move, Element.FAKE)
    if has(move, Element.POWER_ENHANCER):
        stored = me.stacks[move.original] if holds(me.enhancers, move.original) else 0
        me.stacks[move.original] = min(stored + 1, amount(move, Element.POWER_ENHANCER))
        me.enhancers |= 1 << move.original
