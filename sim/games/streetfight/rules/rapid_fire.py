"""Blazing away ("Automatic Weapons"). The deck is shuffled whole before each burst."""

from sim.engine import bases
from sim.engine.bitsets import members
from sim.engine.dice import die, stream_of
from sim.engine.jit import rule
from sim.games.streetfight.ai import calls
from sim.games.streetfight.board.journal import count_use, note, use
from sim.games.streetfight.board.sight import Exposure, exposure_of, gap, seen_from
from sim.games.streetfight.board.status import among, in_play
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.rules.guns import jam, run_dry
from sim.games.streetfight.rules.hits import THROWN, hit, hit_at, locate
from sim.games.streetfight.rules.stray_shots import anyone_of, crowd_round
from sim.games.streetfight.rules.throws import one_die
from sim.games.streetfight.rules.wounds import pin, suffer
from sim.games.streetfight.state import Battle, Character
from sim.games.streetfight.terms import (
    RAPIDS,
    SPECIAL,
    WHOLE_BODY,
    Cover,
    Fall,
    Location,
    Rapid,
    Rule,
    Special,
    Throw,
    Wound,
)


@rule
def _d3(battle: Battle, firer: Character, purpose: int) -> int:
    return (one_die(battle, firer, purpose, 3) + 1) // 2


@rule
def _draw(battle: Battle, firer: Character, gun: int) -> int:
    """One of the cards that this burst has not yet drawn. With none left, he stops."""
    deck, first, left = battle.book.charts.rapid_fire, gun * RAPIDS, 0
    for result in range(RAPIDS):
        left += deck[first + result] - battle.drawn[result]
    place = die(battle.dice, stream_of(firer.id, 1), left) if left else 0
    for result in range(RAPIDS):
        place -= deck[first + result] - battle.drawn[result]
        if place <= 0:
            return result
    return Rapid.MISS


@rule
def blaze_away(battle: Battle, firer: Character, target: Character, gun: int) -> bool:
    """He draws all his cards before he learns what any did. Whether one ended his shooting."""
    firearm = firer.sheet.guns[gun]
    use(battle, firer, Rule.BLAZING_AWAY)
    while True:
        result = _draw(battle, firer, firearm.gun)
        battle.drawn[result] += 1
        note(battle, Event.RAPID, firer.id, target.id, result, firearm.special)
        if result == Rapid.OUT_OF_AMMO:
            run_dry(battle, firer, gun)
        elif result == Rapid.JAM:
            jam(battle, firer, gun)
        if result <= Rapid.JAM or not calls.blazes_away(battle, firer, target, gun):
            break
    if (
        battle.drawn[Rapid.MULTIPLE_HIT]
        | battle.drawn[Rapid.SUSTAINED_FIRE]
        | battle.drawn[Rapid.SPECIAL]
    ):
        _resolve(battle, firer, target, firearm.special)
    for each in range(RAPIDS):
        battle.drawn[each] = 0
    return result <= Rapid.JAM


@rule
def _resolve(battle: Battle, firer: Character, target: Character, special: int) -> None:
    exposure, sprays = exposure_of(battle, firer, target), battle.drawn[Rapid.SUSTAINED_FIRE]
    hits = sprays if battle.book.rulings.sustained_fire_hits_target else 0
    for _ in range(battle.drawn[Rapid.MULTIPLE_HIT]):
        hits += _d3(battle, firer, Throw.MULTIPLE_HIT)
    if hits:
        note(battle, Event.HITS, firer.id, target.id, 0, hits)
    crowd = crowd_round(battle, firer, target)
    for number in range(hits + battle.drawn[Rapid.SPECIAL]):
        victim = battle.characters[anyone_of(battle, firer, crowd)]
        seen = exposure if victim.id == target.id else exposure_of(battle, firer, victim)
        if number < hits:
            hit(battle, firer, victim, seen)
        elif not among(victim, battle.dead):
            _special(battle, firer, victim, seen, special)
    for _ in range(sprays):
        _spray(battle, firer, target)


@rule
def _spray(battle: Battle, firer: Character, target: Character) -> None:
    others, reach = (
        in_play(battle) & ~(firer.bit | target.bit),
        battle.book.rules.sustained_fire_inches,
    )
    near = bases.within(battle.bases, others, target.x, target.y, reach + 1e-4)
    for i in members(seen_from(battle, firer.x, firer.y, near)):
        other = battle.characters[i]
        if _d3(battle, firer, Throw.SUSTAINED_FIRE) >= gap(target, other) - 1e-9:
            hit(battle, firer, other, exposure_of(battle, firer, other))


@rule
def _special(
    battle: Battle, firer: Character, target: Character, exposure: Exposure, special: int
) -> None:
    count_use(battle, firer, SPECIAL + special)
    # A hedge stops no bullet, but nobody can place a shot through it.
    hidden = exposure.hidden if exposure.cover != Cover.SOFT or special == Special.SIGHT else 0
    showing = WHOLE_BODY & ~(hidden | exposure.shielded)
    if special == Special.HIGH_IMPACT or special == Special.SIGHT:
        if not showing:
            use(battle, target, Rule.STOPPED_BY_COVER)
            pin(battle, target)
        elif special == Special.HIGH_IMPACT:
            suffer(battle, firer, target, -1, Wound.DEAD, Fall.NONE)
        else:
            location = calls.location(battle, firer, exposure, showing)
            hit_at(battle, firer, target, exposure, location, THROWN)
        return
    location = locate(battle, firer, exposure, 1 if special == Special.LUCKY_HIT else 0)
    spread = 1 if special == Special.SHRAPNEL else 0
    for each in range(max(location - spread, 0), min(location + spread, Location.LEGS) + 1):
        hit_at(battle, firer, target, exposure, each, 6 if special == Special.EXPLOSIVE else THROWN)
