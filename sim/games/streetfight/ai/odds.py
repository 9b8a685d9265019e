"""Estimates of harm, in shares of a character put out of the fight.

`crossfire` has some of them again, for four at once. Change the two together.
"""

from sim.engine.jit import rule
from sim.games.streetfight.board.status import among, side_of
from sim.games.streetfight.numbers import MOST_MOVEMENT_DICE, TABLED_DICE, Policy
from sim.games.streetfight.state import Battle, Character
from sim.games.streetfight.terms import FARTHEST, OUT_OF_RANGE

A_SIX, LUCKY_SHOT = 1 / 6, 16 / 216
AN_INCH = 0.11  # off the chance that a charge arrives


@rule
def policy_of(battle: Battle, character: Character) -> Policy:
    return side_of(battle, character).player.policy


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
    down, out = policy.knocked_down_share, policy.knocked_out_share
    share = out if among(target, battle.knocked_out) else down
    share = share if among(target, battle.knocked_down) else 1.0
    share = 0.0 if among(target, battle.lost_nerve) else share
    return share * (1.0 + policy.danger_worth * target.notes.power)


@rule
def usual_dice(battle: Battle, firer: Character, inches: float, cover: int) -> int:
    """With his usual grip, or OUT_OF_RANGE."""
    dice = battle.book.charts.firing[max(0, min(int(inches) + 1, FARTHEST)) + firer.notes.chart]
    if dice == OUT_OF_RANGE or firer.notes.volume == 0.0:
        return OUT_OF_RANGE
    return dice + firer.notes.knack + battle.book.rules.cover * (cover != 0)


@rule
def harm_of(battle: Battle, firer: Character, dice: int, cover: int) -> float:
    hits = max(dice * A_SIX, LUCKY_SHOT) * firer.notes.volume + firer.notes.burst
    return hits * battle.book.odds.harm[2 * cover]


@rule
def firepower(battle: Battle, firer: Character, inches: float, cover: int) -> float:
    """His harm in a turn: by firing, by aiming every other turn, or by charging."""
    notes, dice = firer.notes, usual_dice(battle, firer, inches, cover)
    charge = notes.brawn * max(0.0, min(notes.arrives - AN_INCH * inches, 1.0))
    if dice == OUT_OF_RANGE:
        return charge
    hits = max(max(2 * dice, dice + notes.aiming) * (A_SIX / 2), LUCKY_SHOT)
    return max(charge, (hits * notes.volume + notes.burst) * battle.book.odds.harm[2 * cover])


@rule
def arrives(pace: int) -> float:
    """Near enough to the chance that a charge arrives, before its length is counted."""
    return 0.5 + AN_INCH * (3.5 * pace + 1.5)
