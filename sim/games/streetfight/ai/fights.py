"""Whether to charge, with what, and when to break off."""

from sim.engine.bitsets import holds, lowest, members
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import along, ray_to
from sim.engine.routes import waypoint
from sim.games.streetfight.ai.odds import diminished, policy_of, reach_odds, stake, tabled
from sim.games.streetfight.ai.whims import one_of, whim
from sim.games.streetfight.board import paths
from sim.games.streetfight.board.layout import characters_within
from sim.games.streetfight.board.sight import gap, is_ahead, ray_between
from sim.games.streetfight.board.status import among, toughness
from sim.games.streetfight.numbers import TABLED_DICE
from sim.games.streetfight.referee.fighting import (
    attack_dice,
    attacking_rows,
    defence_dice,
    fighting_dice,
    may_attack,
    rows_of,
)
from sim.games.streetfight.referee.firing import can_shoot
from sim.games.streetfight.state import Battle, Character, Order
from sim.games.streetfight.terms import (
    CLUBBED_ROWS,
    CONTACT,
    GUN_ROWS,
    NOBODY,
    RADIUS,
    Action,
)

_TOUCHING = 2 * RADIUS + paths.HAIR
_OUT_OF_THE_WAY = 3.0  # an obstacle so far from him blocks his sides too
_A_GOOD_DIE = 4.4  # inches
_PISTOL_RANGE = 5.0
_AN_EMPTY_GUN = 0.6  # of a blow's harm
_A_LOST_SHOT = 0.3  # of a turn's power, for clubbing a loaded gun


@rule
def defending_row(battle: Battle, defender: Character) -> int:
    rows = rows_of(battle, defender) & (-1 if defender.clubbing else ~CLUBBED_ROWS)
    chosen, most = lowest(rows), -99
    for row in members(rows if rows & rows - 1 else 0):
        dice = fighting_dice(battle, False, defender, row, False)
        if dice > most:
            chosen, most = row, dice
    return chosen


@rule
def best_row(battle: Battle, attacker: Character, rows: int) -> int:
    chosen, best = lowest(rows), -1.0
    for row in members(rows):
        harm = (
            max(0, fighting_dice(battle, False, attacker, row, True)) * battle.book.odds.blow[row]
        )
        if harm > best:
            chosen, best = row, harm
    return chosen


@rule
def clubs_in_defence(battle: Battle, defender: Character, attacker: Character) -> bool:
    """It costs him his next shot, so only if he has none or the attack is likely to come."""
    if policy_of(battle, defender).random:
        return whim(battle, defender, 2) == 1
    if rows_of(battle, defender) & ~(GUN_ROWS | CLUBBED_ROWS):
        return False
    likely = reach_odds(battle, attacker.notes.pace, gap(attacker, defender) - CONTACT) > 0.7
    return likely or among(attacker, defender.contacts) or not can_shoot(defender)


@rule
def escapes(battle: Battle, winner: Character, loser: Character, attacked: bool) -> bool:
    """In place of his result: if it would come to nothing, and he is the better shot."""
    if policy_of(battle, winner).random:
        return whim(battle, winner, 2) == 1
    outmatched = loser.notes.brawn > winner.notes.brawn and winner.notes.volume > 0.0
    return outmatched and not attacked and toughness(loser) > 0


@rule
def room_to_shoot(character: Character, inches: float) -> float:
    """How far to escape."""
    return min(inches, 2 * _PISTOL_RANGE) if character.notes.volume else inches


@rule
def way_to(battle: Battle, attacker: Character, defender: Character) -> tuple[float, float, bool]:
    """Where to head for, and whether a straight move there ends in contact."""
    out = ray_between(battle, defender, attacker)
    x, y = along(out, _TOUCHING)
    stopper, meets = paths.obstacle(battle, battle.pieces, out)
    if stopper < 0 and paths.is_free(battle, attacker, x, y, True):
        return x, y, True
    if stopper >= 0 and meets > _OUT_OF_THE_WAY:
        return x, y, False
    if stopper >= 0 and holds(battle.fences, stopper):  # he might fight across it
        ray = ray_to(attacker.x, attacker.y, x, y)
        if out.length - paths.course(battle, attacker, ray, True, False)[0] < CONTACT - paths.HAIR:
            return x, y, True
    for side in (-_TOUCHING, _TOUCHING):
        beside_x, beside_y = defender.x - side * out.dy, defender.y + side * out.dx
        if paths.is_free(battle, attacker, beside_x, beside_y, True):
            ray = ray_to(attacker.x, attacker.y, beside_x, beside_y)
            if paths.obstacle(battle, battle.pieces, ray)[0] < 0:
                return beside_x, beside_y, True
    return x, y, False


@rare_rule
def way_round(battle: Battle, attacker: Character, defender: Character) -> tuple[float, float]:
    """Where to head for, if no straight move ends in contact."""
    solid = battle.pieces & ~battle.fences
    return waypoint(battle.scenery, solid, RADIUS, attacker.x, attacker.y, defender.x, defender.y)


@rule
def _attack_worth(
    battle: Battle, attacker: Character, defender: Character, row: int, dice: int, guard: int
) -> float:
    policy, odds = policy_of(battle, attacker), battle.book.odds
    at = tabled(dice) * TABLED_DICE + tabled(guard)
    hits = float(dice) if among(defender, battle.knocked_out) else odds.net_hits[at]
    harm = hits * odds.blow[row] * defender.notes.softness
    if holds(GUN_ROWS, row) and not can_shoot(attacker):
        harm *= _AN_EMPTY_GUN
    worth = stake(battle, policy, defender) * diminished(harm)
    worth += policy.interrupt_share * defender.notes.menace
    if holds(CLUBBED_ROWS, row) and can_shoot(attacker):
        worth -= _A_LOST_SHOT * attacker.notes.power
    return worth - (0.0 if toughness(attacker) else policy.parry_fear * odds.parried[at])


@rule
def weigh_blows(battle: Battle, attacker: Character, order: Order, whom: int, best: float) -> float:
    """Put an attack on one of `whom`, who are in contact, in the order if it beats `best`."""
    for i in members(whom):
        defender = battle.characters[i]
        guard = defence_dice(battle, False, defender, attacker, defending_row(battle, defender))
        rows = attacking_rows(battle, attacker, defender)
        for row in members(rows if may_attack(battle, attacker, defender) else 0):
            dice = attack_dice(battle, False, attacker, defender, row, 0.0)
            worth = _attack_worth(battle, attacker, defender, row, dice, guard)
            if worth > best:
                best, order.action, order.target, order.weapon = worth, Action.FIGHT, i, row
    return best


@rule
def weigh_charges(
    battle: Battle, attacker: Character, order: Order, whom: int, best: float
) -> float:
    """As `weigh_blows`, for those whom he must first reach."""
    policy, notes, rules = policy_of(battle, attacker), attacker.notes, battle.book.rules
    reach = CONTACT + _A_GOOD_DIE * notes.pace if notes.pace > 0 else 0.0
    chosen, most = NOBODY, best
    for i in members(characters_within(battle, whom, attacker.x, attacker.y, reach)):
        defender = battle.characters[i]
        ray, theirs = ray_between(battle, defender, attacker), defender.notes
        inches, cosine = (
            ray.length - _TOUCHING,
            ray.dx * defender.facing_x + ray.dy * defender.facing_y,
        )
        dice = notes.attack + rules.long_charge * (inches > rules.long_charge_inches)
        guard = theirs.defence + rules.from_side * (not is_ahead(cosine))
        guard += (rules.from_rear - rules.from_side) * is_ahead(-cosine)
        if among(defender, battle.knocked_down):
            dice, guard = dice + rules.defender_down, 0
        odds = reach_odds(battle, notes.pace, inches - 0.3)
        worth = _attack_worth(battle, attacker, defender, notes.row, dice, guard)
        # Contact silences a gunman, and draws the blows of a brawler.
        worth += policy.smothering * (theirs.power - theirs.brawn - notes.power + notes.brawn)
        worth -= policy.blow_fear * theirs.brawn
        worth = policy.charging * odds * worth - (1.0 - odds) * policy.caution * theirs.power
        if worth > most and may_attack(battle, attacker, defender):
            chosen, most = i, worth
    if chosen == NOBODY:
        return best
    x, y, direct = way_to(battle, attacker, battle.characters[chosen])
    if not direct:
        return best
    order.x, order.y = x, y
    rows = attacking_rows(battle, attacker, battle.characters[chosen])
    order.weapon = notes.row if holds(rows, notes.row) else best_row(battle, attacker, rows)
    order.action, order.target = Action.FIGHT, chosen
    return most


@rule
def attack_at_random(battle: Battle, attacker: Character, order: Order, whom: int) -> None:
    order.target = one_of(battle, attacker, whom)
    if order.target >= 0:
        rows = attacking_rows(battle, attacker, battle.characters[order.target])
        order.weapon = one_of(battle, attacker, rows)
