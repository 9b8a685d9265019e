"""Whether an order may be given ("Act or Pass", "Using Non-Combat Actions")."""

from sim.engine import scenery
from sim.engine.bitsets import bits, holds
from sim.engine.jit import rule
from sim.engine.plane import distance, ray_to, with_length
from sim.games.factions.board.sight import furniture_of, gap, sight_of
from sim.games.factions.board.status import (
    among,
    can_walk,
    enemies,
    friends,
    has_in_hand,
    has_legs,
    is_afoot,
    may,
    slot_of,
)
from sim.games.factions.referee.attacks import HAIR, blast_radius, most_aim, sight_along
from sim.games.factions.referee.scores import actions_left
from sim.games.factions.state import Battle, Character, Order
from sim.games.factions.terms import (
    AREAS,
    ARMED_SKILLS,
    ARMS,
    EXTRA,
    FIRE,
    GRAPPLING,
    HARMFUL_SPECIALS,
    IDS,
    LASTING_MANEUVERS,
    LOCATIONS,
    NOBODY,
    NOTHING,
    RADIUS,
    SPECIAL,
    TACTIC,
    Action,
    Cover,
    Extra,
    Fire,
    Kind,
    Location,
    Posture,
    Skill,
    Special,
    Stance,
    Tactic,
)

NON_COMBAT = bits(
    *(Action.DRAW, Action.READY, Action.RELOAD), *(Action.CROUCH, Action.GO_PRONE, Action.STAND)
)
WITH_AN_ARM = bits(Action.ATTACK, Action.AIM, Action.DRAW, Action.READY, Action.RELOAD)
ESCAPES = bits(Special.BREAK_GRAPPLE, Special.ESCAPE_GRAPPLE)
LIMBS = bits(*range(Location.HAND, Location.PELVIS))
_MOST_SPRAY_ACTIONS = 3


@rule
def has_arm(character: Character, number: int) -> bool:
    """It is his, and neither lost nor used up."""
    if not (0 <= number < ARMS and holds(character.figures.arm_set, number)):
        return False
    return slot_of(number) == NOTHING or holds(character.carried, slot_of(number))


@rule
def arm_paying(order: Order) -> int:
    return order.arm if holds(WITH_AN_ARM, order.action) else NOTHING


@rule
def skill_paying(character: Character, order: Order) -> int:
    """The Skill whose Action it is. Changes of posture are Move Actions."""
    number = arm_paying(order)
    return Skill.MOVE if number == NOTHING else character.figures.arms[number].skill


@rule
def is_legal(battle: Battle, character: Character, order: Order) -> bool:
    action, stance = order.action, character.stance
    if action >= Action.PASS:
        return True
    if stance == Stance.FULL_SPRINT or stance == Stance.IGNORING_COMBAT:
        return _is_whole_round(battle, character, order)
    if holds(WITH_AN_ARM, action) and not has_arm(character, order.arm):
        return False
    if not (holds(NON_COMBAT, action) and character.free):
        cost = order.actions if action == Action.ATTACK and order.fire == Fire.AREA_SPRAY else 1
        left = actions_left(battle, character, skill_paying(character, order), arm_paying(order))
        if stance == Stance.ALL_OUT_DEFENSE or left < cost:
            return False
    if action == Action.ATTACK or action == Action.AIM:
        return _may_attack(battle, character, order)
    if holds(WITH_AN_ARM, action):
        return _may_handle(battle, character, order)
    return _may_move(battle, character, order)


@rule
def _is_whole_round(battle: Battle, character: Character, order: Order) -> bool:
    if character.used or not NOBODY <= order.target < IDS:
        return False
    if character.stance == Stance.FULL_SPRINT:
        return order.action == Action.SPRINT and can_walk(character)
    if order.action != Action.TREAT or order.target == NOBODY:
        return False
    patient = battle.characters[order.target]
    close = gap(character, patient) <= battle.book.rules.unarmed_reach
    return close and among(patient, friends(battle, character) & battle.bleeding)


@rule
def can_pick_up(battle: Battle, character: Character) -> bool:
    metres = distance(character.x, character.y, character.drop_x, character.drop_y)
    return metres <= battle.book.rules.unarmed_reach


@rule
def _may_handle(battle: Battle, character: Character, order: Order) -> bool:
    slot = slot_of(order.arm)
    if order.action == Action.DRAW:
        within_reach = slot != character.dropped or can_pick_up(battle, character)
        return within_reach and not has_in_hand(character, order.arm)
    if slot == NOTHING or slot != character.held:
        return False
    if order.action == Action.READY:
        return character.unready[slot] > 0
    return (
        character.spare[slot] > 0 and character.loaded[slot] < character.figures.arms[slot].rounds
    )


@rule
def _may_move(battle: Battle, character: Character, order: Order) -> bool:
    action, posture = order.action, character.posture
    if action == Action.MOVE:
        allowed = may(battle, character, TACTIC + Tactic.COMBAT_MOVE)
        return allowed and can_walk(character) and NOBODY <= order.target < IDS
    if action == Action.GET_TO_FEET:
        return has_legs(character) and not is_afoot(character)
    if action == Action.KIPPUP:
        allowed = may(battle, character, TACTIC + Tactic.KIPPUP)
        return allowed and has_legs(character) and not is_afoot(character)
    if action == Action.CROUCH:
        return posture == Posture.STANDING and may(battle, character, TACTIC + Tactic.CROUCHING)
    if action == Action.GO_PRONE:
        allowed = may(battle, character, TACTIC + Tactic.GOING_PRONE)
        return allowed and posture != Posture.ON_THE_GROUND
    return action == Action.STAND and posture == Posture.CROUCHED


@rule
def may_step(battle: Battle, character: Character) -> bool:
    return can_walk(character) and may(battle, character, TACTIC + Tactic.STEP)


@rule
def reaches(battle: Battle, attacker: Character, target: Character, number: int) -> bool:
    """In hand to hand, he may first take his free step, straight at the Target."""
    arm, sight = attacker.figures.arms[number], sight_along(battle, attacker, target, number)
    if sight.in_range:
        return True
    short = sight.metres - arm.reach
    if arm.kind != Kind.HAND_TO_HAND or short > battle.book.rules.step + HAIR:
        return False
    ray = with_length(ray_to(attacker.x, attacker.y, target.x, target.y), short)
    clear = scenery.first_met(battle.scenery, battle.pieces, ray, RADIUS)[0] < 0
    return clear and may_step(battle, attacker)


@rule
def may_wield(battle: Battle, character: Character, number: int) -> bool:
    thrown = Kind.THROWN <= character.figures.arms[number].kind <= Kind.GRENADE
    return not thrown or may(battle, character, TACTIC + Tactic.THROWING)


@rule
def _may_attack(battle: Battle, attacker: Character, order: Order) -> bool:
    if not (
        0 <= order.target < IDS and holds(enemies(battle, attacker) & ~battle.dead, order.target)
    ):
        return False
    target, number = battle.characters[order.target], order.arm
    arm, slot = attacker.figures.arms[number], slot_of(number)
    if not (has_in_hand(attacker, number) and may_wield(battle, attacker, number)):
        return False
    if not reaches(battle, attacker, target, number):
        return False
    if arm.kind != Kind.HAND_TO_HAND and (attacker.unready[slot] or not attacker.loaded[slot]):
        return False
    if order.action == Action.AIM:
        allowed = arm.kind != Kind.HAND_TO_HAND and may(battle, attacker, TACTIC + Tactic.AIMING)
        return allowed and (
            attacker.aimed_at != target.id or attacker.aim < most_aim(attacker, arm)
        )
    if order.steps and not may_step(battle, attacker):
        return False
    if order.extra and not (
        holds(HARMFUL_SPECIALS, order.special) and may(battle, attacker, EXTRA + order.extra)
    ):
        return False
    if arm.kind == Kind.HAND_TO_HAND:
        plain = order.fire == Fire.SINGLE and not order.ignores_cover
        return plain and may_try(battle, attacker, target, number, order.special, order.location)
    return _may_fire(battle, attacker, target, order)


@rule
def may_try(
    battle: Battle, attacker: Character, target: Character, number: int, special: int, location: int
) -> bool:
    """In hand to hand ("Special Attacks: Strike and Armed", "Grapple Maneuvers")."""
    if (number == GRAPPLING) != (special >= Special.BREAK_GRAPPLE):
        return False
    if special == Special.NONE:
        return True
    if not may(battle, attacker, SPECIAL + special):
        return False
    if holds(ESCAPES, special):
        return attacker.holder == target.id
    if holds(LASTING_MANEUVERS, special):
        unheld = target.holder == NOBODY or target.holder == attacker.id
        return unheld and among(target, battle.up)
    if special == Special.LIMB_BREAK:
        neck = location == Location.HEAD and battle.book.rulings.neck_breaks
        return neck or (location >= 0 and holds(LIMBS, location))
    if special == Special.BEAT_ATTACK:
        armed = holds(ARMED_SKILLS, attacker.figures.arms[number].skill)
        return armed and (target.held != NOTHING or target.figures.shield != NOTHING)
    if special == Special.DISARM:
        return target.held != NOTHING
    if special == Special.CHARGE:
        return attacker.may_charge == target.id
    return special != Special.CALLED_SHOT or 0 <= location < LOCATIONS


@rule
def hidden_from(battle: Battle, attacker: Character, target: Character) -> int:
    """The Locations that are behind Cover."""
    piece = sight_of(battle, attacker, target).piece
    return 0 if piece == NOTHING else battle.book.charts.covered[furniture_of(battle, piece).cover]


@rule
def may_ignore_cover(battle: Battle, attacker: Character, target: Character, number: int) -> bool:
    covered = sight_of(battle, attacker, target).cover != Cover.NONE
    shoots = attacker.figures.arms[number].kind >= Kind.BOW
    allowed = may(battle, attacker, TACTIC + Tactic.IGNORING_COVER)
    return allowed and shoots and (covered or target.figures.shield != NOTHING)


@rule
def _may_fire(battle: Battle, attacker: Character, target: Character, order: Order) -> bool:
    arm, fire = attacker.figures.arms[order.arm], order.fire
    loaded = attacker.loaded[slot_of(order.arm)]
    if fire and not (min(fire, Fire.SPRAY) <= arm.fastest and may(battle, attacker, FIRE + fire)):
        return False
    if fire == Fire.AREA_SPRAY or arm.kind == Kind.GRENADE:
        if order.special or order.extra != Extra.NONE or order.ignores_cover:
            return False
        if fire != Fire.AREA_SPRAY:
            return True
        enough = loaded >= order.actions * battle.book.rules.spray_rounds
        known = 0 <= order.area < AREAS and 1 <= order.actions <= _MOST_SPRAY_ACTIONS
        return enough and known and not blast_radius(battle, arm)
    if order.ignores_cover:
        return not order.special and may_ignore_cover(battle, attacker, target, order.arm)
    if order.special != Special.CALLED_SHOT:
        return not order.special
    if not (0 <= order.location < LOCATIONS and battle.book.rulings.called_shots_at_range):
        return False
    seen = not holds(hidden_from(battle, attacker, target), order.location)
    return seen and may(battle, attacker, SPECIAL + Special.CALLED_SHOT)
