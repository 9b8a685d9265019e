"""Which actions are open to a character ("Taking a Turn", "Actions")."""

from sim.engine.bitsets import bits, count, holds, members
from sim.engine.jit import rule
from sim.games.streetfight.board.journal import modifier
from sim.games.streetfight.board.sight import cover_from, range_to
from sim.games.streetfight.board.status import (
    able,
    among,
    conscious,
    enemies,
    forbidden,
    has,
    in_play,
    nausea,
    opponents,
    rating,
    side_of,
)
from sim.games.streetfight.referee.fighting import attacking_rows, may_attack
from sim.games.streetfight.referee.firing import (
    can_shoot,
    chart_dice,
    is_hiding,
    may_hold,
    targets_among,
)
from sim.games.streetfight.state import Battle, Character, Order
from sim.games.streetfight.terms import (
    ARMS,
    CARDS_OF_A_CLASS,
    NOBODY,
    OUT_OF_RANGE,
    OWN_CARD,
    Action,
    Cover,
    Grip,
    Mechanic,
    Rule,
    Skill,
)

_WAYS_OUT = bits(Action.HIDE, Action.RUN, Action.SURRENDER)


@rule
def movement_dice(battle: Battle, real: bool, character: Character, action: int) -> int:
    """Without the die that one who is Swift may add."""
    if character.immobile:
        return 0
    rules = battle.book.rules
    dice = rules.move_and_fire_dice if action == Action.MOVE_AND_FIRE else rules.move_dice
    slow = battle.book.skills.slow * rating(character, Skill.SLOW)
    dice += modifier(battle, real, character, Rule.FLESH_WOUNDS, -character.leg_wounds)
    if battle.book.rulings.serious_wounds_slow:
        dice += modifier(battle, real, character, Rule.SERIOUS_WOUNDS, -character.serious_wounds)
    dice += modifier(battle, real, character, Skill.SLOW, slow)
    return dice + modifier(battle, real, character, Skill.DRUNK, nausea(battle, character))


@rule
def swift_dice(battle: Battle, character: Character) -> int:
    if character.immobile:
        return 0
    return battle.book.skills.swift_move * rating(character, Skill.SWIFT)


@rule
def may_move(battle: Battle, character: Character, action: int) -> bool:
    if action == Action.MOVE_AND_FIRE and (
        forbidden(battle, character, Mechanic.MOVE_AND_FIRE)
        or not (can_shoot(character) or may_hold(battle, character, Grip.THROWN, 0))
    ):
        return False
    return movement_dice(battle, False, character, action) + swift_dice(battle, character) > 0


@rule
def may_escape(battle: Battle, character: Character) -> bool:
    """Each of his opponents must be outnumbered."""
    for i in members(opponents(battle, character)):
        if count(opponents(battle, battle.characters[i])) < 2:
            return False
    return opponents(battle, character) != 0 and may_move(battle, character, Action.ESCAPE)


@rule
def has_cover(battle: Battle, character: Character) -> bool:
    """From some enemy."""
    for i in members(enemies(battle, character) & conscious(battle) if character.near else 0):
        enemy = battle.characters[i]
        if cover_from(battle, character, enemy) != Cover.NONE:
            return True
    return False


@rule
def may_reload(character: Character) -> int:
    """The set of guns."""
    return 0 if character.maimed & ARMS else character.carried & character.empty


@rule
def may_fix(character: Character) -> int:
    return 0 if character.maimed & ARMS == ARMS else character.carried & character.jammed


@rule
def _may_fire(battle: Battle, firer: Character, order: Order) -> bool:
    if order.target == NOBODY or not may_hold(battle, firer, order.grip, order.gun):
        return False
    target = battle.characters[order.target]
    seen = target.bit if target.side == firer.side else target.bit & firer.sees
    if not targets_among(battle, firer, seen, not firer.immobile):
        return False
    if order.action == Action.AIM:
        return not (is_hiding(battle, firer, target) or forbidden(battle, firer, Mechanic.AIMING))
    return chart_dice(battle, order.grip, range_to(battle, firer, target)) != OUT_OF_RANGE


@rule
def _may_fight(battle: Battle, attacker: Character, order: Order) -> bool:
    if order.target == NOBODY:
        return False
    defender = battle.characters[order.target]
    if not among(defender, attacker.contacts) and (
        opponents(battle, attacker) or not may_move(battle, attacker, Action.FIGHT)
    ):
        return False
    rows = attacking_rows(battle, attacker, defender)
    return may_attack(battle, attacker, defender) and holds(rows, order.weapon)


@rule
def is_legal(battle: Battle, character: Character, order: Order) -> bool:
    """As a turn begins."""
    broken = among(character, battle.lost_nerve & able(battle))
    return (not broken or holds(_WAYS_OUT, order.action)) and is_possible(battle, character, order)


@rule
def is_possible(battle: Battle, character: Character, order: Order) -> bool:
    """Once it is declared, even if he has since lost his nerve."""
    action = order.action
    if not among(character, in_play(battle)):
        return False
    if among(character, battle.knocked_out):
        return action == Action.COME_ROUND
    if among(character, battle.must_recover):
        return action == Action.RECOVER
    if among(character, battle.knocked_down):
        return action == Action.GET_UP
    if holds(_WAYS_OUT, action):
        return among(character, battle.lost_nerve)
    if action == Action.FIGHT:
        return _may_fight(battle, character, order)
    if action == Action.ESCAPE or opponents(battle, character):
        return action == Action.ESCAPE and may_escape(battle, character)
    if action == Action.FIRE or action == Action.AIM:
        return _may_fire(battle, character, order)
    if action == Action.MOVE or action == Action.MOVE_AND_FIRE:
        return may_move(battle, character, action)
    if action == Action.RELOAD:
        return holds(may_reload(character), order.gun)
    if action == Action.FIX_GUN:
        return holds(may_fix(character), order.gun)
    if action == Action.DUCK_BACK:
        barred = forbidden(battle, character, Mechanic.DUCKING_BACK)
        return not barred and has_cover(battle, character)
    if action == Action.REPOSITION:
        return not character.immobile
    return action == Action.STAGGER or action == Action.UNSPENT


@rule
def card_for(battle: Battle, character: Character, above: int, afterwards: bool) -> int:
    """The card in hand that would give him a turn before the card `above`, or OWN_CARD if none.

    It is the one that the fewest others could use. One who is in mid-turn can have it only
    `afterwards`.
    """
    side, limit = side_of(battle, character), battle.book.rules.cards_in_a_row
    lowest_card = character.sheet.rank * CARDS_OF_A_CLASS
    if has(character, Skill.SLOW) or 0 < limit <= side.played:
        return OWN_CARD
    for depth in range(0 if afterwards else battle.depth):
        if battle.turns[depth].who == character.id:
            return OWN_CARD
    if among(character, side.demons) and lowest_card > above:
        return lowest_card
    best = OWN_CARD
    for card in members(side.hand & (1 << lowest_card + CARDS_OF_A_CLASS) - 1):
        best = card if card > above else best
    return best
