"""Carrying out an order ("Actions"). One that moves may leave a shot or an attack to follow."""

from sim.engine.bitsets import holds, lowest
from sim.engine.dice import direction, stream_of
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import Ray, distance, ray_to, with_length
from sim.games.streetfight.ai import fights, positions
from sim.games.streetfight.ai.shots import choose_shot
from sim.games.streetfight.board import paths
from sim.games.streetfight.board.journal import count_use, use
from sim.games.streetfight.board.sight import gap
from sim.games.streetfight.board.status import (
    able,
    among,
    has,
    moves_like_a_plug,
    opponents,
    rating,
)
from sim.games.streetfight.referee.fighting import attacking_rows, may_attack
from sim.games.streetfight.referee.firing import chart_dice, targets_among
from sim.games.streetfight.referee.orders import has_cover
from sim.games.streetfight.rules import fighting, flight, guns, movement, shooting, wounds
from sim.games.streetfight.rules.compulsions import wild_shot
from sim.games.streetfight.rules.throws import one_die
from sim.games.streetfight.state import Battle, Character, Turn
from sim.games.streetfight.terms import (
    CLUBBED_ROWS,
    CONTACT,
    NOBODY,
    OUT_OF_RANGE,
    Action,
    Drink,
    Fall,
    Rule,
    Skill,
    Throw,
    Wound,
)


@rule
def carry_out(battle: Battle, character: Character, turn: Turn) -> bool:
    """Whether a shot or an attack may follow."""
    order, action = turn.order, turn.order.action
    character.moved = character.shifted = False  # until now, those of his last turn
    if action == Action.FIRE:
        shooting.fire(battle, character, order)
    elif action == Action.AIM:
        shooting.raise_gun(battle, character, order)
        character.aim = order.target
        battle.aiming |= character.bit
    elif action == Action.RELOAD:
        character.empty &= ~(1 << order.gun)
    elif action == Action.RECOVER:
        _recover(battle, character)
    elif action == Action.GET_UP:
        battle.knocked_down &= ~character.bit
    elif action == Action.MOVE or action == Action.MOVE_AND_FIRE:
        return _move(battle, character, turn)
    elif action == Action.FIGHT:
        return _charge(battle, character, turn)
    elif action == Action.REPOSITION:
        movement.reposition(battle, character, order.x, order.y)
    elif action == Action.DUCK_BACK:
        wounds.duck_back(battle, character)
    elif action == Action.FIX_GUN:
        guns.fix(battle, character, order.gun)
    elif action == Action.COME_ROUND:
        _come_round(battle, character)
    elif action != Action.UNSPENT:
        return _seldom(battle, character, action)
    return False


@rare_rule
def _seldom(battle: Battle, character: Character, action: int) -> bool:
    if action == Action.STAGGER:
        _stagger(battle, character)
    elif action == Action.ESCAPE:
        flight.escape(battle, character)
    elif action == Action.RUN:
        flight.run(battle, character)
    elif action == Action.SURRENDER:
        wounds.take_out(battle, character)
        battle.surrendered |= character.bit
    elif has_cover(battle, character):  # he hides
        battle.ducked |= character.bit
        wounds.spoil_aim_at(battle, character)
    return action == Action.STAGGER


@rule
def _recover(battle: Battle, character: Character) -> None:
    for _ in range(rating(character, Skill.WUSS)):
        if one_die(battle, character, Throw.RECOVERING, 4) < 4:
            use(battle, character, Skill.WUSS)
            return
    battle.must_recover &= ~character.bit
    if not battle.book.rulings.stays_ducked:
        battle.ducked &= ~character.bit


@rule
def _come_round(battle: Battle, character: Character) -> None:
    """He gets up at once, but must still recover from any wound."""
    face = one_die(battle, character, Throw.COMING_ROUND, 2)
    if face == 6:
        battle.knocked_out &= ~character.bit
        battle.knocked_down &= ~character.bit
        use(battle, character, Rule.CAME_ROUND)
    elif face == 1:
        wounds.suffer(battle, character, character, -1, Wound.OUT_OF_ACTION, Fall.NONE)


@rule
def _move(battle: Battle, character: Character, turn: Turn) -> bool:
    order = turn.order
    inches = movement.throw_to_move(battle, character, order.action)
    if inches == movement.FELL:
        return False
    if has(character, Skill.PSYCHO) and turn.compelled and order.target != NOBODY:
        return _rampage(battle, character, turn, inches)
    if not turn.compelled and not moves_like_a_plug(character):  # a Plug names his goal first
        positions.settle_goal(battle, character, order, inches)
    if movement.panics(battle, character, order.x, order.y):
        ray = with_length(ray_to(character.x, character.y, order.x, order.y), inches)
        turn.inches, clambered = movement.bolt(battle, character, ray)
    else:
        turn.inches, clambered = movement.walk(battle, character, order.x, order.y, inches, False)
    return order.action == Action.MOVE_AND_FIRE and not clambered


@rare_rule
def _rampage(battle: Battle, psycho: Character, turn: Turn, inches: float) -> bool:
    """The whole distance, unless he meets his quarry or an obstacle."""
    quarry = battle.characters[turn.order.target]
    psycho.quarry = quarry.id
    count_use(battle, psycho, Skill.PSYCHO)
    x, y, direct = fights.way_to(battle, psycho, quarry)
    if not direct:
        x, y = fights.way_round(battle, psycho, quarry)
        ray = ray_to(psycho.x, psycho.y, x, y)
        x, y = psycho.x + ray.dx * inches, psycho.y + ray.dy * inches
    attacking = direct and may_attack(battle, psycho, quarry)
    turn.inches, clambered = movement.walk(battle, psycho, x, y, inches, attacking)
    return not clambered


@rule
def _charge(battle: Battle, attacker: Character, turn: Turn) -> bool:
    defender = battle.characters[turn.order.target]
    fighting.announce(battle, attacker, defender, turn.order.weapon)
    if among(defender, attacker.contacts):
        fighting.attack(battle, attacker, defender, turn.order.weapon, 0.0)
        return False
    inches = movement.throw_to_move(battle, attacker, Action.FIGHT)
    if inches == movement.FELL:
        return False
    x, y = turn.order.x, turn.order.y
    if turn.interrupted or distance(x, y, defender.x, defender.y) > CONTACT:
        x, y, _ = fights.way_to(battle, attacker, defender)
    turn.inches, clambered = movement.walk(battle, attacker, x, y, inches, True)
    return not clambered and among(defender, attacker.contacts)


@rule
def _stagger(battle: Battle, drunk: Character) -> None:
    count_use(battle, drunk, Skill.DRUNK)
    if drunk.immobile:
        return
    inches = float(one_die(battle, drunk, Throw.MOVEMENT, 1))
    ray = Ray(drunk.x, drunk.y, drunk.facing_x, drunk.facing_y, inches)
    length, _ = paths.course(battle, drunk, ray, False, False)
    movement.go(battle, drunk, ray, length)
    drunk.moved = length > 0.0
    drunk.facing_x, drunk.facing_y = direction(battle.dice, stream_of(drunk.id, 0))


@rule
def follow_up(battle: Battle, character: Character, turn: Turn) -> bool:
    """After the move. False if an interruption has left him unable to act."""
    order = turn.order
    if not among(character, able(battle)):
        return False
    if order.action == Action.FIGHT or opponents(battle, character):
        _strike(battle, character, turn)
    elif order.action == Action.STAGGER and character.drink == Drink.STAGGERING_WILDLY:
        if wild_shot(battle, character, order):
            inches = gap(character, battle.characters[order.target])
            if chart_dice(battle, order.grip, inches) != OUT_OF_RANGE:
                shooting.fire(battle, character, order)
    elif order.action != Action.MOVE:
        agile = has(character, Skill.AGILE) and order.action == Action.MOVE_AND_FIRE
        targets = targets_among(battle, character, character.sees, agile and not character.immobile)
        hated = targets & character.hates
        bound = hated != 0 and choose_shot(battle, character, order, hated, True)
        if bound or choose_shot(battle, character, order, targets, True):
            if agile:
                target = battle.characters[order.target]
                movement.face(character, target.x, target.y)
            shooting.fire(battle, character, order)
    return True


@rule
def _strike(battle: Battle, attacker: Character, turn: Turn) -> None:
    order = turn.order
    if order.target == NOBODY or not holds(attacker.contacts, order.target):
        order.target = lowest(opponents(battle, attacker))
    if order.target == NOBODY:
        return
    defender = battle.characters[order.target]
    rows = attacking_rows(battle, attacker, defender)
    if order.action != Action.FIGHT or not holds(rows, order.weapon):
        rows &= -1 if attacker.clubbing else ~CLUBBED_ROWS  # he did not announce it
        order.weapon = fights.best_row(battle, attacker, rows)
    if rows and may_attack(battle, attacker, defender):
        fighting.attack(battle, attacker, defender, order.weapon, turn.inches)
