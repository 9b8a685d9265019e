"""Whether to charge, with what, and when to break off."""

from sim.engine import bases
from sim.engine.bitsets import holds, lowest, members
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import along, distance, ray_to, with_length
from sim.engine.routes import waypoint
from sim.games.streetfight.ai.odds import diminished, policy_of, reach_odds, stake, tabled
from sim.games.streetfight.ai.whims import one_of, whim
from sim.games.streetfight.board import paths
from sim.games.streetfight.board.sight import gap
from sim.games.streetfight.board.status import among, opponents, toughness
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
    RADIUS,
    Action,
    Weapon,
)

_TOUCHING = 2 * RADIUS + paths.HAIR
_APPROACHES = (0, 5, 6, 7, 8)  # straight at him, and then at his sides
_LONG_SHOT = 0.15
_PISTOL_RANGE = 5.0
_AN_EMPTY_GUN = 0.6  # of a blow's harm
_A_LOST_SHOT = 0.3  # of a turn's power, for clubbing a loaded gun


@rule
def defending_row(battle: Battle, defender: Character) -> int:
    rows = rows_of(defender) & (-1 if defender.clubbing else ~CLUBBED_ROWS)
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
    if defender.weapon != Weapon.FIST:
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


@rare_rule
def way_to(battle: Battle, attacker: Character, defender: Character) -> tuple[float, float, bool]:
    """Where to head for, and whether a straight move there ends in contact."""
    out = with_length(ray_to(defender.x, defender.y, attacker.x, attacker.y), _TOUCHING)
    for attempt in _APPROACHES:
        x, y = along(paths.swerved(out, attempt), _TOUCHING)
        ray = ray_to(attacker.x, attacker.y, x, y)
        end = along(ray, paths.course(battle, attacker, ray, True, False)[0])
        if distance(end[0], end[1], defender.x, defender.y) < CONTACT - paths.HAIR:
            return x, y, True
    solid = battle.pieces & ~battle.fences
    x, y = waypoint(battle.scenery, solid, RADIUS, attacker.x, attacker.y, defender.x, defender.y)
    return x, y, False


@rule
def _attack_worth(
    battle: Battle, attacker: Character, defender: Character, row: int, inches: float
) -> float:
    policy, odds = policy_of(battle, attacker), battle.book.odds
    dice = tabled(attack_dice(battle, False, attacker, defender, row, inches))
    guard = defence_dice(battle, False, defender, attacker, defending_row(battle, defender))
    at = dice * TABLED_DICE + tabled(guard)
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
def weigh_attacks(
    battle: Battle, attacker: Character, order: Order, whom: int, best: float
) -> float:
    """Put an attack on one of `whom` in the order if it is worth more than `best`."""
    policy, notes, engaged = (
        policy_of(battle, attacker),
        attacker.notes,
        opponents(battle, attacker),
    )
    reach = CONTACT + 4.5 * max(notes.pace, 0) + 0.01
    for i in members(bases.within(battle.bases, whom, attacker.x, attacker.y, reach)):
        defender = battle.characters[i]
        touching = among(defender, attacker.contacts)
        inches = 0.0 if touching else gap(attacker, defender) - _TOUCHING
        odds = 1.0 if touching else reach_odds(battle, notes.pace, inches - 0.3)
        hope = policy.charging * odds * (3.0 * notes.brawn + 0.25)
        if not may_attack(battle, attacker, defender) or (not engaged and hope < best):
            continue
        # Contact silences a gunman, and draws the blows of a brawler.
        swap = 0.0 if engaged else policy.pinning * (defender.notes.power - defender.notes.brawn)
        swap -= 0.0 if engaged else 0.5 * (defender.notes.brawn + notes.power - notes.brawn)
        for row in members(attacking_rows(battle, attacker, defender) if odds > _LONG_SHOT else 0):
            worth = _attack_worth(battle, attacker, defender, row, inches) + swap
            if not engaged:
                worth = policy.charging * odds * worth
                worth -= (1.0 - odds) * policy.caution * defender.notes.power
            if worth > best and (touching or way_to(battle, attacker, defender)[2]):
                best, order.action, order.target, order.weapon = worth, Action.FIGHT, i, row
    return best


@rule
def attack_at_random(battle: Battle, attacker: Character, order: Order, whom: int) -> None:
    order.target = one_of(battle, attacker, whom)
    if order.target >= 0:
        rows = attacking_rows(battle, attacker, battle.characters[order.target])
        order.weapon = one_of(battle, attacker, rows)
