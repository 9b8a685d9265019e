"""Estimates of harm, in shares of a character put out of the fight."""

from sim.engine.jit import rule
from sim.games.streetfight.board.status import among
from sim.games.streetfight.numbers import MOST_MOVEMENT_DICE, TABLED_DICE, Policy
from sim.games.streetfight.state import Battle, Character
from sim.games.streetfight.terms import FARTHEST, OUT_OF_RANGE, Grip

_A_SIX, _LUCKY_SHOT = 1 / 6, 16 / 216


@rule
def policy_of(battle: Battle, character: Character) -> Policy:
    return battle.sides[character.side].player.policy


@rule
def tabled(dice: int) -> int:
    return max(0, min(dice, TABLED_DICE - 1))


@rule
def reach_odds(battle: Battle, dice: int, inches: float) -> float:
    """That so many movement dice take him so far."""
    row = max(0, min(dice, MOST_MOVEMENT_DICE)) * (FARTHEST + 1)
    return battle.book.odds.reach[row + max(0, min(int(inches + 0.99), FARTHEST))]


@rule
def diminished(harm: float) -> float:
    """A man can be put down only once."""
    return harm / (1.0 + 0.5 * harm)


@rule
def stake(battle: Battle, policy: Policy, target: Character) -> float:
    """What putting him out is worth."""
    worth = 1.0 + policy.danger_worth * target.notes.power
    if not among(target, battle.knocked_down | battle.lost_nerve):
        return worth
    if among(target, battle.lost_nerve):
        return 0.0
    out = among(target, battle.knocked_out)
    return worth * (policy.knocked_out_share if out else policy.knocked_down_share)


@rule
def usual_dice(battle: Battle, firer: Character, inches: float, cover: int) -> int:
    """With his usual grip, or OUT_OF_RANGE."""
    band = min(int(inches) + 1, FARTHEST)
    two_handed = firer.notes.grip == Grip.TWO_HANDED
    dice = battle.book.charts.firing[band + (FARTHEST + 1 if two_handed else 0)]
    modified = dice + firer.notes.knack + battle.book.rules.cover * min(cover, 1)
    return OUT_OF_RANGE if (dice == OUT_OF_RANGE) | (firer.notes.volume == 0.0) else modified


@rule
def _hits(firer: Character, dice: int) -> float:
    return max(dice * _A_SIX, _LUCKY_SHOT) * firer.notes.volume + firer.notes.burst


@rule
def harm_of(battle: Battle, firer: Character, dice: int, cover: int) -> float:
    return _hits(firer, dice) * battle.book.odds.harm[2 * cover]


@rule
def firepower(battle: Battle, firer: Character, inches: float, cover: int) -> float:
    """His harm in a turn: by firing, by aiming every other turn, or by charging."""
    notes, dice = firer.notes, usual_dice(battle, firer, inches, cover)
    hits = max(_hits(firer, dice), 0.5 * _hits(firer, dice + notes.aiming))
    harm = hits * battle.book.odds.harm[2 * cover] * (0.0 if dice == OUT_OF_RANGE else 1.0)
    # Near enough to the chance that his dice carry him so far.
    arrives = max(0.0, min(0.5 + (3.5 * notes.pace + 1.5 - inches) * 0.11, 1.0))
    return max(harm, notes.brawn * arrives)
