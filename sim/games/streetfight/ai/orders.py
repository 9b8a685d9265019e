"""Choosing an action: each is given a worth in harm to the enemy, and the best is taken."""

from sim.engine.bitsets import holds, lowest, members
from sim.engine.branches import pick
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import NEVER
from sim.games.streetfight.ai import fights, shots
from sim.games.streetfight.ai.appraisal import focus_of, menaces
from sim.games.streetfight.ai.odds import harm_of, policy_of, usual_dice
from sim.games.streetfight.ai.positions import weigh_moves
from sim.games.streetfight.ai.whims import one_of, somewhere, whim
from sim.games.streetfight.board.sight import cover_from, gap, range_to
from sim.games.streetfight.board.status import among, enemies, forbidden, has, in_play, opponents
from sim.games.streetfight.referee.firing import can_shoot, targets_among, targets_of, usable_guns
from sim.games.streetfight.referee.orders import (
    is_legal,
    may_escape,
    may_fix,
    may_move,
    may_reload,
)
from sim.games.streetfight.state import Battle, Character, Order
from sim.games.streetfight.terms import NOBODY, OUT_OF_RANGE, Action, Cover, Mechanic, Skill

_A_SPARE_GUN = 0.4  # of the worth of seeing to his only one
_STRIDE = 12.0  # how far off the random policy's goals lie
_EYE_ON_ALL, _A_CHARGE = 0.05, 6.0
_HOLDING_ON = 1e-4  # of firing at poor odds, beside doing nothing


@rule
def choose(battle: Battle, character: Character, order: Order) -> None:
    """For one who is free to choose. The order comes in as UNSPENT."""
    battle.post_count = 0
    policy, engaged = policy_of(battle, character), opponents(battle, character)
    if policy.random:
        _choose_at_random(battle, character, order)
        return
    if engaged:
        worth = fights.weigh_blows(battle, character, order, engaged, -NEVER)
        if worth < 0.0 and may_escape(battle, character):
            order.action, order.target = Action.ESCAPE, NOBODY
        return
    best, peril = _weigh_fire(battle, character, order), 0.0
    if character.empty | character.jammed:
        best = _weigh_chores(battle, character, order, best)
    if battle.aiming or battle.depth > 1:
        peril, spared = peril_of(battle, character)
        ducking = policy.ducking * spared - character.notes.power
        if ducking > best and not forbidden(battle, character, Mechanic.DUCKING_BACK):
            best, order.action, order.target = ducking, Action.DUCK_BACK, NOBODY
    if battle.book.options.hand_to_hand:
        prey = _prey(battle, character)
        best = fights.weigh_blows(battle, character, order, prey & character.contacts, best)
        best = fights.weigh_charges(battle, character, order, prey & ~character.contacts, best)
    weigh_moves(battle, character, order, best, peril)
    if character.notes.power == 0.0 and order.action == Action.UNSPENT:
        _lie_low(battle, character, order)


@rare_rule
def _lie_low(battle: Battle, character: Character, order: Order) -> None:
    """One who can do no harm still counts, for as long as he stands."""
    order.action = Action.DUCK_BACK
    if among(character, battle.ducked) or not is_legal(battle, character, order):
        order.action = Action.UNSPENT


@rule
def _prey(battle: Battle, character: Character) -> int:
    """In a campaign he spares the senseless, or he would forfeit his experience."""
    spared = battle.lost_nerve | (battle.knocked_out if battle.in_campaign else 0)
    return character.sees & in_play(battle) & ~spared


@rule
def _weigh_fire(battle: Battle, firer: Character, order: Order) -> float:
    armed = can_shoot(firer) or has(firer, Skill.KNIFEMAN)
    targets = _prey(battle, firer) if armed else 0
    if not targets:
        return 0.0
    targets = targets_among(battle, firer, targets, not firer.immobile)
    if (
        firer.aim != NOBODY
        and battle.depth == 1
        and holds(targets & ~battle.knocked_out, firer.aim)
    ):
        targets = 1 << firer.aim  # no other shot has so many dice
    worth, aims = shots.weigh_shots(
        battle, firer, order, targets, False, shots.aim_share(battle, firer)
    )
    futile = worth <= 0.0 and (
        not battle.quiet_rounds or holds(battle.ducked, max(order.target, 0))
    )
    if worth == shots.NO_SHOT or futile:
        order.target = NOBODY
        return 0.0
    order.action = Action.AIM if aims else Action.FIRE
    return max(worth, _HOLDING_ON)


@rule
def _weigh_chores(battle: Battle, character: Character, order: Order, best: float) -> float:
    policy, guns = policy_of(battle, character), usable_guns(character)
    empty, jammed = may_reload(character) & guns, may_fix(character) & guns
    gun = lowest(empty | jammed if character.long_guns else empty or jammed)
    empty &= 1 << max(gun, 0)
    worth = (policy.reloading if empty else policy.fixing) * character.notes.power
    if can_shoot(character) and not holds(character.long_guns, max(gun, 0)):
        worth *= _A_SPARE_GUN
    if gun < 0 or worth <= best:
        return best
    order.action, order.gun, order.target = Action.RELOAD if empty else Action.FIX_GUN, gun, NOBODY
    return worth


@rule
def peril_of(battle: Battle, character: Character) -> tuple[float, float]:
    """The harm of the shots that are aimed or declared at him, and what ducking would spare him."""
    peril = spared = 0.0
    for i in members(character.sees & menaces(battle, character)):
        enemy = battle.characters[i]
        harm = pick(enemy.notes.victim == character.id, enemy.notes.menace, 0.0)
        if not harm and enemy.aim != character.id:
            continue
        cover = cover_from(battle, character, enemy)
        dice = usual_dice(battle, enemy, range_to(battle, character, enemy), cover)
        if not harm and dice != OUT_OF_RANGE:
            harm = 0.6 * harm_of(battle, enemy, dice + enemy.notes.aiming, cover)
        peril += harm
        spared += harm if cover >= Cover.LIGHT and not enemy.notes.charging else 0.0
    return peril * character.notes.softness, spared * character.notes.softness


@rule
def outlook(battle: Battle, character: Character, order: Order) -> tuple[float, float]:
    """The point to face as his turn ends: the worst who could charge him, or the nearest."""
    i, worst = order.target if order.action == Action.AIM else NOBODY, 0.0
    for j in members(character.sees & menaces(battle, character) if i == NOBODY else 0):
        enemy = battle.characters[j]
        dx, dy = enemy.x - character.x, enemy.y - character.y
        threat = (_EYE_ON_ALL + enemy.notes.brawn) / (_A_CHARGE**2 + dx * dx + dy * dy)
        i, worst = pick(threat > worst, j, i), max(threat, worst)
    i = focus_of(battle, character) if i == NOBODY else i
    if i < 0:
        return battle.book.rules.table_inches / 2, battle.book.rules.table_inches / 2
    return battle.characters[i].x, battle.characters[i].y


@rare_rule
def rampage(battle: Battle, psycho: Character, order: Order) -> bool:
    """Whom a Psycho goes for, and how. False if he cannot do as he must."""
    target = focus_of(battle, psycho)
    if target < 0:
        return False
    if may_move(battle, psycho, Action.MOVE_AND_FIRE):
        order.action, order.target = Action.MOVE_AND_FIRE, target
        return True
    if can_shoot(psycho):
        return False
    order.action, order.target = Action.MOVE, target
    near = gap(psycho, battle.characters[target]) < 3.0 * psycho.notes.pace
    if not (near and battle.book.options.hand_to_hand):
        _weigh_chores(battle, psycho, order, 0.0)
    return True


@rare_rule
def way_out(battle: Battle, character: Character) -> int:
    """For one whose nerve has gone."""
    for i in members(character.sees & menaces(battle, character)):
        enemy = battle.characters[i]
        if opponents(battle, character) or cover_from(battle, character, enemy) == 0:
            trapped = opponents(battle, character) or not may_move(battle, character, Action.RUN)
            return Action.SURRENDER if trapped else Action.RUN
    return Action.HIDE


@rare_rule
def _choose_at_random(battle: Battle, character: Character, order: Order) -> None:
    """Each kind of action that is open to him is equally likely."""
    engaged = opponents(battle, character)
    for _ in range(100):
        order.action, order.target = whim(battle, character, Action.STAGGER), NOBODY
        order.x = character.x + somewhere(battle, character, -_STRIDE, _STRIDE)
        order.y = character.y + somewhere(battle, character, -_STRIDE, _STRIDE)
        order.gun = max(0, one_of(battle, character, character.empty | character.jammed))
        if order.action == Action.FIGHT:
            whom = engaged if engaged else enemies(battle, character) & character.sees
            fights.attack_at_random(battle, character, order, whom & in_play(battle))
        elif order.action == Action.FIRE or order.action == Action.AIM:
            shots.choose_shot(battle, character, order, targets_of(battle, character), False)
        if is_legal(battle, character, order):
            return
    order.action, order.target = Action.FIGHT if engaged else Action.UNSPENT, NOBODY
    fights.attack_at_random(battle, character, order, engaged)
