"""Estimates of harm, in shares of a character put out of the fight."""

from sim.engine.jit import rule
from sim.games.streetfight.board.status import among
from sim.games.streetfight.numbers import MOST_MOVEMENT_DICE, TABLED_DICE, Policy
from sim.games.streetfight.state import Battle, Character
from sim.games.streetfight.terms import FARTHEST, OUT_OF_RANGE, Cover, Grip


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
    if dice == OUT_OF_RANGE or firer.notes.volume == 0.0:
        return OUT_OF_RANGE
    return dice + firer.notes.knack + (0 if cover == Cover.NONE else battle.book.rules.cover)


@rule
def harm_of(battle: Battle, firer: Character, dice: int, cover: int) -> float:
    odds, notes = battle.book.odds, firer.notes
    return (odds.hits[tabled(dice)] * notes.volume + notes.burst) * odds.harm[2 * cover]


@rule
def firepower(battle: Battle, firer: Character, inches: float, cover: int) -> float:
    """His harm in a turn: by firing, by aiming every other turn, or by charging."""
    notes, dice = firer.notes, usual_dice(battle, firer, inches, cover)
    harm = notes.brawn * reach_odds(battle, notes.pace, inches - 1.0)
    if dice == OUT_OF_RANGE:
        return harm
    aimed = 0.5 * harm_of(battle, firer, dice + notes.aiming, cover)
    return max(harm, aimed, harm_of(battle, firer, dice, cover))
