"""Where to stand: the fire that a place gives, less the fire that it takes."""

from sim.engine import bases, scenery
from sim.engine.bitsets import holds, members
from sim.engine.jit import rule
from sim.engine.plane import NEVER, Ray, along, distance, ray_to, with_length
from sim.engine.routes import waypoint
from sim.games.streetfight.ai import posts
from sim.games.streetfight.ai.odds import (
    firepower,
    harm_of,
    policy_of,
    reach_odds,
    stake,
    usual_dice,
)
from sim.games.streetfight.board import paths
from sim.games.streetfight.board.sight import (
    cover_along,
    cover_from,
    is_ahead,
    pieces_near,
    seen_from,
)
from sim.games.streetfight.board.status import (
    among,
    conscious,
    enemies,
    has,
    in_play,
    moves_like_a_plug,
    toughness,
    unhindered,
)
from sim.games.streetfight.referee.firing import moving_dice
from sim.games.streetfight.referee.orders import may_move
from sim.games.streetfight.state import MAX_POSTS, Battle, Character, Order, Post
from sim.games.streetfight.terms import OUT_OF_RANGE, RADIUS, Action, Cover, Skill

_HINDERED = 0.5  # of the threat of an enemy who must first recover or get up
_A_DIE = 3.5  # inches
_PAST_A_CORNER = 1.5
_AROUND_A_CORNER = 1.3  # times the straight distance, for one who is Agile
_KEEP_OFF = 4.0  # from the enemy, in advancing
_TRIPS = 16 / 216


@rule
def menaces(battle: Battle, character: Character) -> int:
    """The enemies who might yet fight."""
    return enemies(battle, character) & conscious(battle) & ~battle.lost_nerve


@rule
def focus_of(battle: Battle, character: Character) -> int:
    """The nearest enemy who matters, by choice one in view, or -1."""
    foes = menaces(battle, character)
    foes = foes & character.sees if foes & character.sees else foes
    foes = foes if foes else enemies(battle, character) & in_play(battle)
    return bases.nearest(battle.bases, foes, character.x, character.y)


@rule
def urge(battle: Battle, character: Character) -> float:
    """What an inch nearer is worth. It grows while nobody is hurt."""
    policy = policy_of(battle, character)
    return policy.approach * (1.0 + policy.impatience * battle.quiet_rounds)


@rule
def standing(
    battle: Battle, character: Character, at: Ray, near: int, sees: int
) -> tuple[float, float, float]:
    """At the ray's start: his best fire, the fire on him, and a shot on arriving along the ray."""
    policy, offence, danger, arriving = policy_of(battle, character), 0.0, 0.0, 0.0
    for i in members(sees):
        enemy = battle.characters[i]
        ray = ray_to(at.x, at.y, enemy.x, enemy.y)
        theirs = cover_along(
            battle, enemy.near, Ray(enemy.x, enemy.y, -ray.dx, -ray.dy, ray.length)
        )
        threat = firepower(battle, enemy, ray.length, cover_along(battle, near, ray))
        danger += threat if among(enemy, unhindered(battle)) else _HINDERED * threat
        worth = stake(battle, policy, enemy) * enemy.notes.softness
        offence = max(offence, worth * firepower(battle, character, ray.length, theirs))
        if at.length and is_ahead(ray.dx * at.dx + ray.dy * at.dy):
            dice = usual_dice(battle, character, ray.length, theirs)
            if dice != OUT_OF_RANGE and not among(enemy, battle.ducked):
                dice += moving_dice(battle, False, character, character.notes.grip)
                arriving = max(arriving, worth * harm_of(battle, character, dice, theirs))
    caution = policy.caution / (1.0 + 0.25 * policy.impatience * battle.quiet_rounds)
    return offence, danger * caution * character.notes.softness, arriving


@rule
def _appraise(
    battle: Battle, character: Character, x: float, y: float, near: int
) -> tuple[float, float]:
    """A place's worth, distance apart, and that of a shot on arriving."""
    way = ray_to(character.x, character.y, x, y)
    sees = seen_from(battle, x, y, menaces(battle, character))
    offence, danger, arriving = standing(
        battle, character, Ray(x, y, way.dx, way.dy, 1.0), near, sees
    )
    return offence - danger, arriving


@rule
def _cover_by(battle: Battle, piece: int) -> int:
    if holds(battle.buildings, piece):
        return Cover.CORNER
    if holds(battle.solid, piece):
        return Cover.SOLID
    return Cover.LIGHT if holds(battle.light, piece) else Cover.SOFT


@rule
def _shortlist(battle: Battle, character: Character, focus: Character, floor: float) -> None:
    """The posts that promise most against one enemy, of those that he could reach."""
    policy, pace, pull = policy_of(battle, character), character.notes.pace, urge(battle, character)
    theirs = cover_from(battle, focus, character.x, character.y)
    reach, battle.post_count = _A_DIE * pace + 2.0, 0
    for i in members(
        scenery.in_reach(battle.scenery, battle.pieces, character.x, character.y, reach)
    ):
        piece, cover = battle.scenery.pieces[i], _cover_by(battle, i)
        for turn in range(-1, 2 if cover == Cover.CORNER else 0, 2):
            if cover == Cover.CORNER:
                x, y = posts.at_a_corner(piece, focus.x, focus.y, turn)
            else:
                x, y = posts.behind(piece, focus.x, focus.y, character.x, character.y)
            inches = distance(character.x, character.y, x, y)
            if inches < 0.2 or inches > reach + 2.0:
                continue
            apart = distance(x, y, focus.x, focus.y)
            promise = firepower(battle, character, apart, theirs) - pull * apart - floor
            promise -= policy.caution * firepower(battle, focus, apart, cover)
            promise *= max(reach_odds(battle, pace, inches), 0.1)
            if promise > 0.0:
                _keep(battle, character, x, y, i, promise)


@rule
def _keep(
    battle: Battle, character: Character, x: float, y: float, piece: int, promise: float
) -> None:
    """In place of the poorest, if the list is full. Its last place is for advancing."""
    at = battle.post_count
    if at == MAX_POSTS - 1:
        at = 0
        for number in range(1, MAX_POSTS - 1):
            at = number if battle.posts[number].worth < battle.posts[at].worth else at
        if battle.posts[at].worth >= promise:
            return
    ray = ray_to(character.x, character.y, x, y)
    inches, stopper = ray.length, paths.obstacle(battle, battle.pieces, ray)[0]
    if stopper >= 0 and has(character, Skill.AGILE):
        inches *= _AROUND_A_CORNER
    elif stopper >= 0 and not (stopper == piece and holds(battle.fences, piece)):
        return
    if paths.is_free(battle, character, x, y, False):
        post = battle.posts[at]
        post.x, post.y, post.inches, post.near, post.worth = x, y, inches, 1 << piece, promise
        battle.post_count = max(battle.post_count, at + 1)


@rule
def _advance(battle: Battle, character: Character, focus: Character) -> float:
    """Add the place that walking at him would reach. How much nearer that is, or 0."""
    solid = battle.pieces & ~battle.fences
    x, y = waypoint(battle.scenery, solid, RADIUS, character.x, character.y, focus.x, focus.y)
    ray, direct = ray_to(character.x, character.y, x, y), x == focus.x and y == focus.y
    pace = character.notes.pace - (
        1 if among(focus, character.sees) and character.notes.volume else 0
    )
    length = min(ray.length + (-_KEEP_OFF if direct else _PAST_A_CORNER), _A_DIE * max(pace, 1))
    length, _ = paths.course(battle, character, with_length(ray, length), False, True)
    if length < 0.5:
        return 0.0
    post = battle.posts[battle.post_count]
    post.x, post.y = along(ray, length)
    post.inches, post.near = length, pieces_near(battle, post.x, post.y)
    battle.post_count += 1
    return length


@rule
def weigh_moves(
    battle: Battle, character: Character, order: Order, best: float, peril: float
) -> float:
    """Put a move in the order if one is worth more than `best`, and give the better worth.

    `peril` is the harm of the aimed or declared attacks that moving would spoil.
    """
    policy, target = policy_of(battle, character), focus_of(battle, character)
    if target < 0 or character.immobile:
        return best
    focus, at = battle.characters[target], Ray(character.x, character.y, 0.0, 0.0, 0.0)
    sees = character.sees & menaces(battle, character)
    offence, danger, _ = standing(battle, character, at, character.near, sees)
    dodge = policy.dodging * peril
    if best > policy.contentment * (danger + character.notes.power) + dodge:
        return best
    pull, apart = urge(battle, character), distance(character.x, character.y, focus.x, focus.y)
    battle.here = offence - danger
    _shortlist(battle, character, focus, battle.here - pull * apart - dodge / policy.horizon)
    covered = battle.post_count
    progress = _advance(battle, character, focus) if character.notes.pace > 0 else 0.0
    for number in range(battle.post_count):
        post = battle.posts[number]
        worth, shot = _appraise(battle, character, post.x, post.y, post.near)
        nearer = (
            apart - distance(post.x, post.y, focus.x, focus.y) if number < covered else progress
        )
        post.worth = policy.horizon * (worth - battle.here + pull * nearer)
        action, worth = _way_to(battle, character, post, shot, number < covered)
        if worth + dodge > best:
            best, order.action, order.x, order.y = worth + dodge, action, post.x, post.y
            order.target = -1
    return best


@rule
def _way_to(
    battle: Battle, character: Character, post: Post, shot: float, named: bool
) -> tuple[int, float]:
    """The best action that goes there, and its worth. Only a `named` place must be reached."""
    rules, policy, pace = battle.book.rules, policy_of(battle, character), character.notes.pace
    action, best, risk = Action.REPOSITION, -NEVER, 0.0
    unsteady = moves_like_a_plug(character) or has(character, Skill.CLUMSY)
    if unsteady and not toughness(character):
        risk = policy.tripping * _TRIPS
    if post.inches <= rules.reposition_inches:
        best = post.worth
    elif pace > 0:
        odds = reach_odds(battle, pace, post.inches) if named else 1.0
        action, best = Action.MOVE, post.worth * max(odds, 0.3) - risk * (2.0 - odds)
    shot -= 0.3 * policy.stoppage_cost * character.notes.power
    if shot > 0.0 and may_move(battle, character, Action.MOVE_AND_FIRE):
        dice = pace + rules.move_and_fire_dice - rules.move_dice
        odds = reach_odds(battle, dice, post.inches) if named else 1.0
        worth = min(post.worth, post.worth * odds) + shot * max(odds, 0.5) - 0.4 * risk
        if worth > best:
            action, best = Action.MOVE_AND_FIRE, worth
    return action, best


@rule
def settle_goal(battle: Battle, character: Character, order: Order, inches: float) -> None:
    """Once the dice are thrown. If they fall short he may go elsewhere, part way, or nowhere."""
    ray = ray_to(character.x, character.y, order.x, order.y)
    if ray.length <= inches or not battle.post_count:
        return
    (x, y), best = along(ray, inches), 0.0
    for number in range(battle.post_count):
        post = battle.posts[number]
        best = max(best, 0.5 * post.worth if post.x == order.x and post.y == order.y else 0.0)
    part_way = _appraise(battle, character, x, y, pieces_near(battle, x, y))[0] - battle.here
    best += policy_of(battle, character).horizon * (part_way + urge(battle, character) * inches)
    if best < 0.0:
        best = 0.0
        order.x, order.y = along(ray, min(inches, 0.1))  # so that he faces that way
    for number in range(battle.post_count):
        post = battle.posts[number]
        if post.inches <= inches and post.worth > best:
            best, order.x, order.y = post.worth, post.x, post.y
