""" "Move Actions", "Rolling Move Within Combat", "Step Movement" and "Full Sprint"."""

from sim.engine import scenery
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import along, distance, enters_circle, ray_to, with_length
from sim.engine.routes import waypoint
from sim.games.factions.board.journal import count_use, note_at
from sim.games.factions.board.sight import gap, put
from sim.games.factions.log_terms import Event, Roll
from sim.games.factions.referee.moves import CLOSE_ENOUGH, metres_for
from sim.games.factions.rules.conditions import let_go
from sim.games.factions.rules.hits import jar_arrows
from sim.games.factions.rules.rolls import check
from sim.games.factions.state import Battle, Character, Order
from sim.games.factions.terms import NOBODY, RADIUS, TACTIC, Action, Pace, Posture, Skill, Tactic

_LEGS = 8  # of one move, round the pieces in its way
_HAIR = 0.01


@rule
def _go_straight(battle: Battle, mover: Character, x: float, y: float, metres: float) -> float:
    """Gives the metres covered, which a piece may cut short."""
    ray = ray_to(mover.x, mover.y, x, y)
    ray = with_length(ray, min(ray.length, metres))
    blocker, reach = scenery.first_met(battle.scenery, battle.pieces, ray, RADIUS)
    length = ray.length if blocker < 0 else reach - _HAIR
    if length <= 0.0:
        return 0.0
    end_x, end_y = along(ray, length)
    put(battle, mover, end_x, end_y)
    note_at(battle, Event.MOVED, mover.id, NOBODY, 0, 0, end_x, end_y)
    return length


@rule
def step(battle: Battle, mover: Character, x: float, y: float, metres: float) -> None:
    """He keeps any Grapple that is still within his reach."""
    count_use(battle, mover, TACTIC + Tactic.STEP)
    _go_straight(battle, mover, x, y, metres)
    if mover.victim != NOBODY:
        apart = gap(mover, battle.characters[mover.victim])
        if apart > battle.book.rules.unarmed_reach + _HAIR:
            let_go(battle, mover)


@rule
def _walk(
    battle: Battle, mover: Character, x: float, y: float, metres: float, short: float
) -> float:
    """Until he is within `short` of the place. Gives the metres covered."""
    left = metres
    for _ in range(_LEGS):
        if left < _HAIR or distance(mover.x, mover.y, x, y) <= short + _HAIR:
            break
        to_x, to_y = waypoint(battle.scenery, battle.pieces, RADIUS, mover.x, mover.y, x, y)
        arrives = enters_circle(ray_to(mover.x, mover.y, to_x, to_y), x, y, short)
        gone = _go_straight(battle, mover, to_x, to_y, min(left, arrives))
        if not gone:
            break
        left -= gone
    return metres - left


@rule
def move(battle: Battle, mover: Character, order: Order) -> None:
    """A Combat Move or a Full Sprint. One who was Crouched stands as he goes."""
    sprints, rules = order.action == Action.SPRINT, battle.book.rules
    let_go(battle, mover)
    mover.posture = Posture.STANDING
    metres = metres_for(battle, mover, check(battle, mover, Roll.MOVE, Skill.MOVE, 0))
    if sprints:
        metres *= rules.sprint_times
    else:
        count_use(battle, mover, TACTIC + Tactic.COMBAT_MOVE)
        metres += rules.step if battle.book.rulings.moves_include_a_step else 0.0
    x, y, short = order.x, order.y, 0.0
    if order.target != NOBODY:
        quarry = battle.characters[order.target]
        x, y, short = quarry.x, quarry.y, min(CLOSE_ENOUGH, rules.unarmed_reach - 2 * _HAIR)
    if _walk(battle, mover, x, y, metres, short) <= 0.0:
        mover.pace = Pace.STILL
        return
    mover.pace = Pace.RUNNING if sprints else Pace.WALKING
    if sprints:
        mover.sprinted_at, battle.quiet_rounds = order.target, 0
    if mover.arrow_count:
        jar_arrows(battle, mover)


@rare_rule
def rise(battle: Battle, character: Character, action: int) -> None:
    if action == Action.GET_TO_FEET:
        halfway = character.posture == Posture.RISING
        character.posture = Posture.STANDING if halfway else Posture.RISING
        return
    count_use(battle, character, TACTIC + Tactic.KIPPUP)
    if check(battle, character, Roll.KIPPUP, Skill.ACROBATICS, battle.book.rules.kippup) >= 0:
        character.posture = Posture.STANDING


@rule
def change_posture(battle: Battle, character: Character, action: int) -> None:
    character.pace = Pace.STILL
    if action == Action.CROUCH:
        character.posture = Posture.CROUCHED
        count_use(battle, character, TACTIC + Tactic.CROUCHING)
    elif action == Action.GO_PRONE:
        character.posture = Posture.ON_THE_GROUND
        count_use(battle, character, TACTIC + Tactic.GOING_PRONE)
    else:
        character.posture = Posture.STANDING
