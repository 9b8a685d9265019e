"""The AI's summary of what a character can do."""

from sim.engine.bitsets import count, holds, lowest, members
from sim.engine.jit import rule
from sim.games.streetfight.ai.crossfire import enlist
from sim.games.streetfight.ai.odds import arrives, harm_of, tabled
from sim.games.streetfight.board.status import forbidden, free_hands, has, rating, toughness
from sim.games.streetfight.numbers import TABLED_DICE
from sim.games.streetfight.referee import firing
from sim.games.streetfight.referee.fighting import fighting_dice, rows_of
from sim.games.streetfight.referee.orders import movement_dice, swift_dice
from sim.games.streetfight.state import Battle, Character
from sim.games.streetfight.terms import (
    ARMS,
    FARTHEST,
    TWO_HANDED_GUNS,
    Action,
    Cover,
    Grip,
    Gun,
    Mechanic,
    Skill,
)

_USUAL_DICE, _USUAL_DEFENCE = 2, 3
_A_LUCKY_DIE = 0.25  # of a usual shot's hits
_TWO_BURSTS = 0.6  # since the card that ends one ends both
_PARRY_COST = 0.3
_CHARGES_THAT_LAND = 0.5


@rule
def eye_of(battle: Battle, firer: Character) -> float:
    """His hits, as a multiple of another's on the same dice."""
    faces = 7 - battle.book.skills.deadeye_hits_on if has(firer, Skill.DEADEYE) else 1
    return faces * (1.0 + _A_LUCKY_DIE * rating(firer, Skill.LUCKY))


@rule
def burst_of(battle: Battle, firer: Character, guns: int) -> float:
    hits = 0.0
    for gun in members(guns):
        if firing.may_blaze_away(battle, firer, gun):
            hits += battle.book.odds.burst[firer.sheet.guns[gun].gun]
    hits *= _TWO_BURSTS if guns & guns - 1 else 1.0
    return hits * (0.5 if has(firer, Skill.DEADEYE) else 1.0)


@rule
def take_stock(battle: Battle, character: Character) -> None:
    _renew(battle, character)
    enlist(battle, character)


@rule
def _renew(battle: Battle, character: Character) -> None:
    notes, odds = character.notes, battle.book.odds
    notes.softness = odds.softness[toughness(character)]
    notes.pace = movement_dice(battle, False, character, Action.MOVE) + swift_dice(
        battle, character
    )
    if battle.book.options.hand_to_hand:
        _size_up(battle, character)
    notes.volume = notes.burst = 0.0
    notes.arrives = arrives(notes.pace)
    notes.power = notes.brawn * _CHARGES_THAT_LAND if notes.pace > 0 else 0.0
    guns = firing.usable_guns(character) & ~(character.empty if character.maimed & ARMS else 0)
    if not guns:
        return
    first, both_hands = lowest(guns), free_hands(character) == 2
    notes.either_grip = character.sheet.guns[first].gun == Gun.MACHINE_PISTOL
    pair = both_hands and count(guns) == 2 and not guns & character.long_guns
    if pair and not forbidden(battle, character, Mechanic.TWO_PISTOLS):
        notes.grip = Grip.TWO_PISTOLS
    else:
        guns, long = 1 << first, holds(TWO_HANDED_GUNS, character.sheet.guns[first].gun)
        notes.grip = Grip.TWO_HANDED if long and both_hands else Grip.ONE_HANDED
    notes.knack = firing.own_dice(
        battle, False, character, notes.grip, firing.firing_arm(character)
    )
    notes.chart = FARTHEST + 1 if notes.grip == Grip.TWO_HANDED else 0
    notes.aiming = firing.aiming_dice(battle, notes.grip)
    notes.on_the_move = firing.moving_dice(battle, False, character, notes.grip)
    notes.volume = count(guns) * eye_of(battle, character)
    notes.burst = burst_of(battle, character, guns)
    dice = _USUAL_DICE + notes.knack + (1 if notes.grip == Grip.TWO_HANDED else 0)
    aimed = 0.5 * harm_of(battle, character, dice + notes.aiming, Cover.NONE)
    notes.power = max(notes.power, aimed, harm_of(battle, character, dice, Cover.NONE))


@rule
def _size_up(battle: Battle, character: Character) -> None:
    notes, odds, best = character.notes, battle.book.odds, -9.0
    notes.defence = 0
    for row in members(rows_of(battle, character)):
        dice = fighting_dice(battle, False, character, row, True)
        at = tabled(dice) * TABLED_DICE + _USUAL_DEFENCE
        harm = odds.net_hits[at] * odds.blow[row] - _PARRY_COST * odds.parried[at]
        if harm > best:
            best, notes.row, notes.attack = harm, row, dice
        notes.defence = max(notes.defence, fighting_dice(battle, False, character, row, False))
    notes.brawn = max(0.0, min(best, 1.0))
