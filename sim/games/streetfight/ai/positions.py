"""Whether to move, and where.

Places beside the pieces ahead are ranked against one enemy, and the best appraised against all.
"""

from typing import NamedTuple

from sim.engine import branches
from sim.engine.bitsets import count, holds, members, only_if, quads
from sim.engine.doubles import greater, lane, load, pick, spread, store
from sim.engine.jit import rule
from sim.engine.plane import NEVER, Ray, along, distance, ray_to, with_length
from sim.engine.routes import waypoint
from sim.games.streetfight.ai import posts
from sim.games.streetfight.ai.appraisal import (
    appraise,
    focus_of,
    menaces,
    standing,
    urge,
    wariness,
)
from sim.games.streetfight.ai.crossfire import (
    firepowers,
    harms_of,
    odds_of_reaching,
    only,
    usual_shots,
)
from sim.games.streetfight.ai.odds import (
    policy_of,
    reach_odds,
    stake,
)
from sim.games.streetfight.board import paths
from sim.games.streetfight.board.layout import pieces_within
from sim.games.streetfight.board.sight import (
    cover_from,
    pieces_near,
    ray_between,
)
from sim.games.streetfight.board.status import (
    among,
    has,
    loaded,
    moves_like_a_plug,
    toughness,
    unhindered,
)
from sim.games.streetfight.referee.firing import usable_guns
from sim.games.streetfight.referee.orders import may_move
from sim.games.streetfight.state import MAX_POSTS, SLOTS, Battle, Character, Order, Post
from sim.games.streetfight.terms import CONTACT, NOBODY, RADIUS, Action, Cover, Skill

_A_DIE = 3.5  # inches
_PATIENCE = 3  # Jokers with nobody hurt
_FURTHEST_AHEAD = 7.0  # to the middle of the ground that he searches
_AHEAD = 0.75  # of a move must bring him nearer, for the enemy to end in his arc
_PAST_A_CORNER = 1.5
_AROUND_A_CORNER = 1.3  # times the straight distance, for one who is Agile
_KEEP_OFF = 4.0  # from the enemy, in advancing
_TRIPS = 16 / 216
_IN_THE_OPEN = float(Cover.NONE)
_STAYING, _ADVANCE = 0, 1  # the first two posts


@rule
def weigh_moves(
    battle: Battle, character: Character, order: Order, best: float, peril: float
) -> None:
    """Put a move in the order if one is worth more than `best`.

    `peril` is the harm of the aimed or declared attacks that moving would spoil.
    """
    policy, notes = policy_of(battle, character), character.notes
    best -= policy.dodging * peril
    if character.immobile or best > policy.contentment * notes.power:
        return
    target = focus_of(battle, character)
    if target < 0:
        return
    focus, sees = battle.characters[target], character.sees & menaces(battle, character)
    ray = ray_between(battle, character, focus)
    duel = _duel(battle, character, focus, ray, count(sees))
    _list_posts(battle, character, focus, duel, ray)
    floor = _rank(battle, character, focus, duel)
    battle.here, left = NEVER, policy.appraisals
    while left:
        number, promise = _most_promising(battle)
        if promise + policy.hope * notes.power <= best:
            break
        post, named = battle.posts[number], number != _ADVANCE
        battle.shortlist.promise[number] = -NEVER
        if not (
            _is_open(battle, character, post)
            if named
            else _advance(battle, character, focus, duel, post)
        ):
            continue
        if battle.here == NEVER:
            here = Ray(character.x, character.y, 0.0, 0.0, 0.0)
            battle.here = floor + duel.pull * duel.apart
            if sees & ~focus.bit or among(focus, battle.ducked | ~unhindered(battle)):
                battle.here = standing(battle, character, here, character.near, sees)[0]
        worth, shot = appraise(battle, character, post.x, post.y, post.near)
        nearer = duel.apart - distance(post.x, post.y, focus.x, focus.y) if named else post.inches
        post.worth = policy.horizon * (worth - battle.here + duel.pull * nearer)
        action, worth = _way_to(battle, character, post, shot if duel.fires else 0.0, named)
        if worth > best:
            best, order.action, order.target = worth, action, NOBODY
            order.x, order.y = post.x, post.y
        left -= 1 if worth > 0.0 or sees else 0  # with nobody in view, he must go somewhere


class _Duel(NamedTuple):
    """How places are ranked against one enemy."""

    apart: float
    cover: int  # his
    gain: float  # of fire on him
    loss: float  # of his fire
    pull: float  # of an inch nearer
    fires: bool  # whether he could Move & Fire


@rule
def _duel(battle: Battle, character: Character, focus: Character, ray: Ray, in_view: int) -> _Duel:
    theirs = cover_from(battle, focus, character)
    gain = stake(battle, policy_of(battle, character), focus) * focus.notes.softness
    loss, pull = (
        wariness(battle, character) * (0.5 + 0.5 * max(in_view, 1)),
        urge(battle, character),
    )
    rifle = usable_guns(character) & character.long_guns & ~loaded(character)  # which it would cost
    fires = not rifle and may_move(battle, character, Action.MOVE_AND_FIRE)
    return _Duel(ray.length, theirs, gain, loss, pull, fires)


@rule
def _must_flank(battle: Battle, character: Character, focus: Character, duel: _Duel) -> bool:
    """Whether he must go right round the enemy's cover, to get at him at all."""
    stuck = among(focus, battle.ducked) or battle.quiet_rounds > _PATIENCE
    return duel.cover != Cover.NONE and (stuck or character.notes.volume == 0.0)


@rule
def _list_posts(
    battle: Battle, character: Character, focus: Character, duel: _Duel, ray: Ray
) -> None:
    policy, notes = policy_of(battle, character), character.notes
    firing = among(focus, character.sees) & (notes.volume != 0.0)
    stride = _A_DIE * max(notes.pace - (1 if firing else 0), 1)
    _enter(battle, _STAYING, 0.0, duel.apart, float(cover_from(battle, character, focus)))
    _enter(battle, _ADVANCE, 0.0, max(duel.apart - stride, _KEEP_OFF), _IN_THE_OPEN)
    battle.posts[_ADVANCE].inches, battle.post_count = stride, _ADVANCE + 1
    x, y = along(ray, min(policy.look_ahead * ray.length, _FURTHEST_AHEAD))
    pieces = pieces_within(battle, x, y, policy.search_inches)
    for i in members(pieces & battle.buildings):
        for turn in (-1, 1):
            at = posts.at_a_corner(battle.scenery.pieces[i], focus.x, focus.y, turn)
            _list_post(battle, character, focus, at, i)
    for i in members(pieces & ~battle.buildings):
        at = posts.behind(battle.scenery.pieces[i], focus.x, focus.y, character.x, character.y)
        _list_post(battle, character, focus, at, i)


@rule
def _list_post(
    battle: Battle,
    character: Character,
    focus: Character,
    at: tuple[float, float],
    piece: int,
) -> None:
    number, (x, y) = battle.post_count & SLOTS - 1, at  # the mask spares a bounds check
    post, inches = battle.posts[number], distance(character.x, character.y, x, y)
    post.x, post.y, post.inches, post.near = x, y, inches, 1 << piece
    _enter(battle, number, inches, distance(x, y, focus.x, focus.y), battle.covers[piece])
    battle.post_count += 1 if (inches > 0.2) & (number < MAX_POSTS - 1) else 0


@rule
def _enter(battle: Battle, number: int, inches: float, apart: float, cover: float) -> None:
    listed = battle.shortlist
    listed.inches[number], listed.apart[number], listed.cover[number] = inches, apart, cover
    battle.posts[number].worth = -NEVER


@rule
def _rank(battle: Battle, character: Character, focus: Character, duel: _Duel) -> float:
    """Give each post its promise, with any shot on arriving. The worth of the present place."""
    policy, notes, listed = policy_of(battle, character), character.notes, battle.shortlist
    firer, enemy, seen = only(character), only(focus), among(focus, character.sees)
    floor, every = -duel.pull * duel.apart, (1 << battle.post_count) - 1
    for start in quads(every):
        inches, apart = load(listed.inches, start), load(listed.apart, start)
        shots = usual_shots(battle, firer, apart, spread(float(duel.cover)))
        replies = usual_shots(battle, enemy, apart, load(listed.cover, start))
        worth = firepowers(firer, shots, apart) * duel.gain
        worth = worth - firepowers(enemy, replies, apart) * duel.loss - apart * duel.pull
        floor = lane(worth, _STAYING) if seen & (start == 0) else floor
        worth = (worth - floor) * policy.horizon
        towards = (inches * _AHEAD < spread(duel.apart) - apart) & (inches < _A_DIE * notes.pace)
        shot = harms_of(firer, shots, notes.on_the_move) * duel.gain
        worth = worth + pick(only_if(duel.fires, towards), shot, 0.0)
        odds = greater(odds_of_reaching(battle, notes.pace, inches), 0.1)
        worth = worth * pick(1 << _ADVANCE >> start, 1.0, odds)
        store(listed.promise, start, pick((every & ~(1 << _STAYING)) >> start, worth, -NEVER))
    if notes.pace <= 0 or notes.power == 0.0:
        listed.promise[_ADVANCE] = -NEVER
    elif not seen or _must_flank(battle, character, focus, duel):
        least = duel.pull * battle.posts[_ADVANCE].inches + (notes.power if seen else 0.0)
        listed.promise[_ADVANCE] = max(listed.promise[_ADVANCE], least)
    return floor


@rule
def _most_promising(battle: Battle) -> tuple[int, float]:
    """The first such post, and its promise."""
    best, promise = 0, -NEVER
    for number in range(battle.post_count):
        each = battle.shortlist.promise[number]
        best, promise = branches.pick(each > promise, number, best), max(each, promise)
    return best, promise


@rule
def _is_open(battle: Battle, character: Character, post: Post) -> bool:
    """Whether one move could end there."""
    stopper, _ = paths.obstacle(
        battle, battle.pieces, ray_to(character.x, character.y, post.x, post.y)
    )
    if stopper >= 0 and has(character, Skill.AGILE):
        post.inches *= _AROUND_A_CORNER
    elif stopper >= 0 and not holds(battle.fences & post.near, stopper):
        return False
    return paths.is_free(battle, character, post.x, post.y, False)


@rule
def _advance(
    battle: Battle, character: Character, focus: Character, duel: _Duel, post: Post
) -> bool:
    """Make the post the place that walking at him would reach. Whether that is any progress."""
    flanks = _must_flank(battle, character, focus, duel)
    solid = battle.pieces & ~(battle.fences & ~(focus.near if flanks else 0))
    x, y = waypoint(battle.scenery, solid, RADIUS, character.x, character.y, focus.x, focus.y)
    ray, direct = ray_to(character.x, character.y, x, y), x == focus.x and y == focus.y
    length = min(
        ray.length + (-(CONTACT if flanks else _KEEP_OFF) if direct else _PAST_A_CORNER),
        post.inches,
    )
    post.inches, _ = paths.course(battle, character, with_length(ray, length), False, True)
    post.x, post.y = along(ray, post.inches)
    post.near = pieces_near(battle, post.x, post.y)
    return post.inches >= 0.5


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
    if shot > 0.0:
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
    if not character.sees and best > 0.0:
        return
    part_way = appraise(battle, character, x, y, pieces_near(battle, x, y))[0] - battle.here
    best += policy_of(battle, character).horizon * (part_way + urge(battle, character) * inches)
    if best < 0.0 and order.action == Action.MOVE:
        best = 0.0
        order.x, order.y = character.x, character.y
    for number in range(battle.post_count if order.action == Action.MOVE else 0):
        post = battle.posts[number]
        if post.inches <= inches and post.worth > best:
            best, order.x, order.y = post.worth, post.x, post.y
