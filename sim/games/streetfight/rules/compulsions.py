"""What takes a turn out of its player's hands: wounds, nerve, hatred, and some skills."""

from sim.engine.bitsets import count, members, nth
from sim.engine.dice import die, stream_of
from sim.engine.jit import rare_rule, rule
from sim.games.streetfight.ai import orders as player
from sim.games.streetfight.ai.notes import take_stock
from sim.games.streetfight.ai.shots import choose_shot
from sim.games.streetfight.board.journal import count_use, note, use
from sim.games.streetfight.board.sight import gap, seen_from
from sim.games.streetfight.board.status import among, has, in_play, opponents
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.referee.firing import can_shoot, chart_dice, first_grip, targets_among
from sim.games.streetfight.referee.orders import is_legal, may_move
from sim.games.streetfight.rules.emotions import draw_near
from sim.games.streetfight.rules.throws import one_die
from sim.games.streetfight.rules.wounds import lay_down
from sim.games.streetfight.state import Battle, Character, Order, Turn
from sim.games.streetfight.terms import (
    NOBODY,
    OUT_OF_RANGE,
    Action,
    Drink,
    Fall,
    Rule,
    Skill,
    Throw,
)


@rule
def is_compelled(battle: Battle, character: Character, turn: Turn) -> bool:
    """Whether the turn's order has been settled for him."""
    order = turn.order
    fresh = not turn.interrupted  # one who chooses again has already thrown for this turn
    if has(character, Skill.DRUNK) and fresh and not among(character, battle.knocked_out):
        _drink(battle, character)
        if among(character, battle.knocked_out):
            return True
    if among(character, battle.knocked_out):
        order.action = Action.COME_ROUND
        return True
    if has(character, Skill.DUMBASS) and fresh and _dithers(battle, character, order):
        return True
    if among(character, battle.must_recover | battle.knocked_down):
        order.action = Action.RECOVER if among(character, battle.must_recover) else Action.GET_UP
        return True
    if among(character, battle.lost_nerve):
        order.action = player.way_out(battle, character)
        return True
    if opponents(battle, character) or not (character.skills or character.hates):
        return False
    if character.drink == Drink.STAGGERING or character.drink == Drink.STAGGERING_WILDLY:
        order.action = Action.STAGGER
        return True
    if has(character, Skill.PSYCHO) and _rampages(battle, character, order):
        return True
    return character.hates != 0 and _fires_from_hatred(battle, character, order)


@rare_rule
def _drink(battle: Battle, drunk: Character) -> None:
    """Each state lasts until the dice give another."""
    if drunk.drink == Drink.SOBER or one_die(battle, drunk, Throw.DRINK, 3) > 2:
        return
    drunk.drink = one_die(battle, drunk, Throw.DRINK, 1)
    count_use(battle, drunk, Skill.DRUNK)
    note(battle, Event.DRINK, drunk.id, NOBODY, drunk.drink, 0)
    drunk.skills = drunk.sheet.skills
    if drunk.drink == Drink.WILDMAN and not has(drunk, Skill.PSYCHO):
        drunk.skills += 1 << 2 * Skill.PSYCHO
    elif drunk.drink == Drink.DEAD_DRUNK:
        lay_down(battle, drunk, Fall.KNOCKED_OUT)
    take_stock(battle, drunk)


@rare_rule
def _dithers(battle: Battle, dumbass: Character, order: Order) -> bool:
    """If he cannot do again what he last did, he does nothing."""
    face = one_die(battle, dumbass, Throw.DUMBASS, 4)
    if face > 3:
        return False
    use(battle, dumbass, Skill.DUMBASS)
    last = dumbass.last
    if face == 3 and is_legal(battle, dumbass, last):
        order.action, order.target, order.weapon = last.action, last.target, last.weapon
        order.grip, order.gun = last.grip, last.gun
        order.x = dumbass.x + dumbass.facing_x * battle.book.rules.table_inches
        order.y = dumbass.y + dumbass.facing_y * battle.book.rules.table_inches
    return True


@rule
def _rampages(battle: Battle, psycho: Character, order: Order) -> bool:
    """His quarry fears him from now, which matters to one who cuts in."""
    if not (may_move(battle, psycho, Action.MOVE) and player.rampage(battle, psycho, order)):
        return False
    psycho.quarry = order.target
    return True


@rare_rule
def _fires_from_hatred(battle: Battle, hater: Character, order: Order) -> bool:
    draw_near(battle, hater)  # a turmoil may have begun with the two already close
    if not can_shoot(hater):
        return False
    own = battle.sides[hater.side].roster
    seen = hater.sees & hater.hates | seen_from(battle, hater.x, hater.y, hater.hates & own)
    hated = targets_among(battle, hater, seen, False)
    for i in members(hated & own):
        if one_die(battle, hater, Throw.GRUDGE, 3) > 2:
            hated &= ~(1 << i)
    for targets in (hated & own, hated & ~own):
        if targets and choose_shot(battle, hater, order, targets, False):
            order.action = Action.FIRE
            count_use(battle, hater, Rule.HATRED)
            return True
    return False


@rare_rule
def wild_shot(battle: Battle, drunk: Character, order: Order) -> bool:
    """At anyone in his arc and in range. Whether there is one."""
    if not can_shoot(drunk):
        return False
    order.grip, order.gun = first_grip(drunk)
    seen = seen_from(battle, drunk.x, drunk.y, in_play(battle) & ~drunk.bit)
    targets = targets_among(battle, drunk, seen, False)
    for i in members(targets):
        if chart_dice(battle, order.grip, gap(drunk, battle.characters[i])) == OUT_OF_RANGE:
            targets &= ~(1 << i)
    if not targets:
        return False
    order.target = nth(targets, die(battle.dice, stream_of(drunk.id, 3), count(targets)) - 1)
    return True
