"""Choosing each Action of a turn."""

from sim.engine.bitsets import lowest
from sim.engine.branches import seldom
from sim.engine.jit import rare_rule, rule
from sim.games.factions.ai.appraisal import (
    margin_of,
    preparation,
    pressing,
    spared_by,
    worth_at,
)
from sim.games.factions.ai.defenses import blade_of
from sim.games.factions.ai.odds import chance, usual_roll
from sim.games.factions.ai.places import metres_to_go
from sim.games.factions.ai.plans import Plan, make_plan, restlessness
from sim.games.factions.ai.shots import choose_blow, choose_shot, plain_order
from sim.games.factions.ai.whims import any_attack, any_order
from sim.games.factions.board.status import (
    among,
    enemies,
    has_in_hand,
    is_afoot,
    policy_of,
    slot_of,
)
from sim.games.factions.referee.orders import has_arm, is_legal, reaches
from sim.games.factions.referee.scores import actions_left, after_losses, score
from sim.games.factions.state import Battle, Character, Order
from sim.games.factions.terms import NOBODY, NOTHING, Action, Kind, Posture, Skill, Stance

_THERE, _A_RUSH_AWAY = 0.25, 8.0
_STILL_DEADLY = 0.7  # the share of his worth that he must keep, to go Prone


@rule
def _tries(
    battle: Battle, character: Character, order: Order, action: int, target: int, number: int
) -> bool:
    plain_order(order, action, target, number)
    return is_legal(battle, character, order)


@rule
def give_order(battle: Battle, character: Character, order: Order) -> None:
    if policy_of(battle, character).random:
        any_order(battle, character, order)
        return
    stance, notes = character.stance, character.notes
    order.x, order.y = notes.x, notes.y
    if seldom(stance == Stance.FULL_SPRINT):
        if not character.used and notes.plan == Plan.CLOSE_IN and not 1 << notes.target & battle.up:
            notes.target = lowest(enemies(battle, character) & battle.up)
        quarry = NOBODY if notes.plan == Plan.GO else notes.target
        ordered = _tries(battle, character, order, Action.SPRINT, quarry, NOTHING)
    elif seldom(stance == Stance.IGNORING_COMBAT):
        ordered = _tries(battle, character, order, Action.TREAT, notes.target, NOTHING)
    else:
        spent = character.used >= after_losses(battle, character, character.limit)
        busy = not spent and stance != Stance.ALL_OUT_DEFENSE
        ordered = (busy and _acts(battle, character, order)) or _tidies(battle, character, order)
    if not ordered:
        order.action = Action.UNSPENT


@rule
def _acts(battle: Battle, character: Character, order: Order) -> bool:
    notes = character.notes
    going = seldom(notes.plan == Plan.GO) and metres_to_go(character) > _THERE
    if going and _tries(battle, character, order, Action.MOVE, NOBODY, NOTHING):
        return True
    if notes.plan == Plan.RISE and not is_afoot(character):
        return _rises(battle, character, order)
    plans = notes.plan != Plan.FIGHT or not _holds_good(battle, character)
    if plans:
        make_plan(battle, character)
        if notes.target == NOBODY:
            return False
    target, number = battle.characters[notes.target], notes.arm
    if seldom(not has_in_hand(character, number)):
        return _tries(battle, character, order, Action.DRAW, NOBODY, number)
    melee = character.figures.arms[number].kind == Kind.HAND_TO_HAND
    if not melee and _loads(battle, character, order):
        return True
    if seldom(not reaches(battle, character, target, number)):
        if not is_afoot(character):
            return _rises(battle, character, order)
        return _tries(battle, character, order, Action.MOVE, target.id, NOTHING)
    if not melee:
        margin = notes.margin if plans else margin_of(battle, character, target, number)
        notes.worth = choose_shot(battle, character, target, number, margin, order)
        # His plan and his tables have seen to all else that the referee will ask.
        return character.loaded[character.held] > 0 and not character.unready[character.held]
    if character.posture == Posture.CROUCHED and character.free:
        return _tries(battle, character, order, Action.STAND, NOBODY, NOTHING)
    notes.worth = choose_blow(battle, character, target, number, 0, order)
    if _keeps_his_guard(battle, character, target):
        order.action = Action.PASS
    return is_legal(battle, character, order)


@rule
def _holds_good(battle: Battle, character: Character) -> bool:
    """Whether he goes on with the same arm and Target, without looking for better."""
    notes = character.notes
    if (
        notes.target == NOBODY
        or not 1 << notes.target & battle.up
        or not has_arm(character, notes.arm)
    ):
        return False
    arm = character.figures.arms[notes.arm]
    if actions_left(battle, character, arm.skill, notes.arm) <= 0:
        return False
    if preparation(battle, character, notes.arm) == NOTHING or character.holder != NOBODY:
        return False
    if character.aim > 0 or notes.worth >= policy_of(battle, character).loyalty:
        return True
    return not character.used and not battle.characters[notes.target].pace


@rule
def _loads(battle: Battle, character: Character, order: Order) -> bool:
    slot = character.held
    if not character.loaded[slot]:
        return _tries(battle, character, order, Action.RELOAD, NOBODY, slot)
    return character.unready[slot] > 0 and _tries(
        battle, character, order, Action.READY, NOBODY, slot
    )


@rare_rule
def _rises(battle: Battle, character: Character, order: Order) -> bool:
    margin = score(battle, character, Skill.ACROBATICS) - battle.book.rules.kippup
    nimble = chance(battle, character, Skill.ACROBATICS, margin) > 0.5
    flat = character.posture == Posture.ON_THE_GROUND
    if nimble and flat and _tries(battle, character, order, Action.KIPPUP, NOBODY, NOTHING):
        return True
    return _tries(battle, character, order, Action.GET_TO_FEET, NOBODY, NOTHING)


@rule
def _keeps_his_guard(battle: Battle, character: Character, enemy: Character) -> bool:
    """He Passes with his last Action, if a Defense against an enemy who is yet to act is better."""
    number = character.notes.arm
    skill = character.figures.arms[number].skill
    waiting = not among(enemy, battle.had_turn | battle.stunned) and enemy.target == character.id
    if not waiting or actions_left(battle, character, skill, number) != 1 or not character.defends:
        return False
    if not character.used or not among(enemy, battle.brawlers):
        return False  # with his only Action he would never strike
    lift = int(usual_roll(battle, character, skill)) - character.sheet.dots[skill]
    spared = spared_by(battle, enemy, character, -lift)
    worth = 0.5 * policy_of(battle, character).defending * spared
    return worth > character.notes.worth * restlessness(battle, character)


@rule
def _tidies(battle: Battle, character: Character, order: Order) -> bool:
    """What to do with a Non-Combat Action that is left over."""
    notes = character.notes
    if not character.free or notes.target == NOBODY:
        return False
    if not has_in_hand(character, notes.arm):
        return _tries(battle, character, order, Action.DRAW, NOBODY, notes.arm)
    if (
        character.held != NOTHING
        and slot_of(notes.arm) == character.held
        and _loads(battle, character, order)
    ):
        return True
    if character.figures.arms[notes.arm].kind == Kind.HAND_TO_HAND or character.pace:
        return False
    if pressing(battle, character, _A_RUSH_AWAY):
        return _tries(battle, character, order, Action.STAND, NOBODY, NOTHING)
    if character.posture == Posture.STANDING:
        return _tries(battle, character, order, Action.CROUCH, NOBODY, NOTHING)
    lies = character.posture == Posture.CROUCHED and _lies_low(battle, character)
    return lies and _tries(battle, character, order, Action.GO_PRONE, NOBODY, NOTHING)


@rule
def _lies_low(battle: Battle, character: Character) -> bool:
    number, rules = character.notes.arm, battle.book.rules
    target, weight = (
        battle.characters[character.notes.target],
        policy_of(battle, character).lying_low,
    )
    if not (
        weight and among(target, battle.up) and character.figures.arms[number].kind == Kind.GUN
    ):
        return False
    margin = margin_of(battle, character, target, number)
    pen = rules.on_the_ground if battle.book.rulings.prone_firers_are_hampered else 0
    now = worth_at(battle, character, target, number, margin)
    prone = worth_at(battle, character, target, number, margin + pen)
    if prone < _STILL_DEADLY * now or not now:
        return False
    return weight * spared_by(battle, target, character, rules.prone - rules.crouched) > now - prone


@rule
def counterattacks(battle: Battle, defender: Character, attacker: Character, order: Order) -> bool:
    """Whether he takes the Counterattack that he has earned, which then is the order."""
    number = blade_of(defender)
    if policy_of(battle, defender).random:
        any_attack(battle, defender, order)
        order.action, order.target = Action.ATTACK, attacker.id
        if not defender.figures.arms[order.arm].kind and is_legal(battle, defender, order):
            return True
        return _tries(battle, defender, order, Action.ATTACK, attacker.id, number)
    choose_blow(battle, defender, attacker, number, battle.book.rules.counterattack, order)
    return is_legal(battle, defender, order)
