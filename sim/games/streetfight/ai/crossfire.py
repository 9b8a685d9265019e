"""The estimates of `odds`, to the last bit, for four firers or four targets at once."""

from typing import NamedTuple

from sim.engine.doubles import Doubles, greater, lesser, load, look_up, pick, spread, whole
from sim.engine.jit import rule
from sim.games.streetfight.ai.odds import A_SIX, AN_INCH, LUCKY_SHOT
from sim.games.streetfight.numbers import MOST_MOVEMENT_DICE
from sim.games.streetfight.state import Battle, Character
from sim.games.streetfight.terms import FARTHEST, OUT_OF_RANGE


class Firers(NamedTuple):
    """Their `Notes`."""

    chart: Doubles
    knack: Doubles
    aiming: Doubles
    volume: Doubles
    burst: Doubles
    brawn: Doubles
    arrives: Doubles


class Shots(NamedTuple):
    in_range: int  # a set of lanes
    dice: Doubles
    harm: Doubles  # of a hit


@rule
def enlist(battle: Battle, character: Character) -> None:
    """Copy his notes into the columns."""
    columns, notes, i = battle.columns, character.notes, character.id
    columns.chart[i], columns.knack[i], columns.aiming[i] = notes.chart, notes.knack, notes.aiming
    columns.volume[i], columns.burst[i], columns.brawn[i] = notes.volume, notes.burst, notes.brawn
    columns.arrives[i], columns.power[i] = notes.arrives, notes.power
    columns.softness[i] = notes.softness


@rule
def each_of(battle: Battle, start: int) -> Firers:
    """The characters of one quad."""
    columns = battle.columns
    return Firers(
        load(columns.chart, start),
        load(columns.knack, start),
        load(columns.aiming, start),
        load(columns.volume, start),
        load(columns.burst, start),
        load(columns.brawn, start),
        load(columns.arrives, start),
    )


@rule
def only(character: Character) -> Firers:
    """Him in every lane."""
    notes = character.notes
    return Firers(
        spread(float(notes.chart)),
        spread(float(notes.knack)),
        spread(float(notes.aiming)),
        spread(notes.volume),
        spread(notes.burst),
        spread(notes.brawn),
        spread(notes.arrives),
    )


@rule
def usual_shots(battle: Battle, firers: Firers, inches: Doubles, cover: Doubles) -> Shots:
    """One with no gun has no volume, and so does no harm even if he is in range."""
    band = lesser(whole(inches) + 1.0, float(FARTHEST))
    dice = look_up(battle.book.charts.firing, band + firers.chart)
    in_range = spread(float(OUT_OF_RANGE)) < dice
    dice = dice + firers.knack + pick(cover < 1.0, 0.0, float(battle.book.rules.cover))
    return Shots(in_range, dice, look_up(battle.book.odds.harm, cover * 2.0))


@rule
def _harm(firers: Firers, shots: Shots, hits: Doubles) -> Doubles:
    harm = (greater(hits, LUCKY_SHOT) * firers.volume + firers.burst) * shots.harm
    return pick(shots.in_range, harm, 0.0)


@rule
def harms_of(firers: Firers, shots: Shots, more_dice: int) -> Doubles:
    return _harm(firers, shots, (shots.dice + float(more_dice)) * A_SIX)


@rule
def firepowers(firers: Firers, shots: Shots, inches: Doubles) -> Doubles:
    charge = firers.brawn * greater(lesser(firers.arrives - inches * AN_INCH, 1.0), 0.0)
    hits = greater(shots.dice * 2.0, shots.dice + firers.aiming) * (A_SIX / 2)
    return greater(charge, _harm(firers, shots, hits))


@rule
def odds_of_reaching(battle: Battle, dice: int, inches: Doubles) -> Doubles:
    row = max(0, min(dice, MOST_MOVEMENT_DICE)) * (FARTHEST + 1)
    return look_up(
        battle.book.odds.reach, lesser(whole(inches + 0.99), float(FARTHEST)) + float(row)
    )
