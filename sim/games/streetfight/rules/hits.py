"""One hit from a gun: where it lands, what stops it, and its effect ("Cover", "Hit Location")."""

from sim.engine.bitsets import holds
from sim.engine.jit import rule
from sim.games.streetfight.ai import calls
from sim.games.streetfight.board.journal import note, use
from sim.games.streetfight.board.sight import Exposure, cover_from, upright
from sim.games.streetfight.board.status import among, rating
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.rules.throws import one_die, spend_charm
from sim.games.streetfight.rules.wounds import pin, softened, suffer
from sim.games.streetfight.state import Battle, Character
from sim.games.streetfight.terms import NOBODY, WHOLE_BODY, Cover, Rule, Skill, Throw

THROWN = 0  # in place of an effect that is fixed


@rule
def in_the_open() -> Exposure:
    return Exposure(Cover.NONE, 0, NOBODY, 0)


@rule
def locate(battle: Battle, by: Character, exposure: Exposure, leeway: int) -> int:
    """A throw for location, which he may move by `leeway`, and by more if he is a Marksman."""
    thrown, skill = one_die(battle, by, Throw.LOCATION, 1) - 1, rating(by, Skill.MARKSMAN)
    reach = leeway + skill
    if not reach:
        return thrown
    choices = (2 << thrown + reach) - (1 << max(0, thrown - reach)) & WHOLE_BODY
    chosen = calls.location(battle, by, exposure, choices)
    if abs(chosen - thrown) > leeway:
        use(battle, by, Skill.MARKSMAN)
    return chosen


@rule
def throw_for_effect(
    battle: Battle, by: Character, victim: Character, location: int, bonus: int
) -> int:
    """The column of either chart, or 0. The `location` is -1 on the fighting chart."""
    face = one_die(battle, by, Throw.EFFECT, 4)
    if victim.charms and calls.charms_an_effect(battle, victim, location, face + bonus):
        spend_charm(battle, victim)
        face = one_die(battle, by, Throw.EFFECT, 4)
    return softened(battle, victim, face + bonus)


@rule
def wound_at(battle: Battle, by: Character, victim: Character, location: int, effect: int) -> bool:
    """By that cell of the chart. Whether he felt it."""
    if not effect:
        return False
    cell = battle.book.charts.hits[6 * location + effect - 1]
    return suffer(battle, by, victim, location, cell.wound, cell.fall)


@rule
def hit(battle: Battle, by: Character, target: Character, exposure: Exposure) -> None:
    if not among(target, battle.dead):
        hit_at(battle, by, target, exposure, locate(battle, by, exposure, 0), THROWN)


@rule
def hit_at(
    battle: Battle, by: Character, target: Character, exposure: Exposure, location: int, effect: int
) -> None:
    note(battle, Event.LOCATION, by.id, target.id, location, 0)
    if holds(exposure.shielded, location):
        use(battle, by, Rule.BYSTANDER_HIT)
        target = battle.characters[exposure.bystander]
        # He was upright as the shot was fired, even if one of its hits has since pinned him.
        exposure = upright(battle, target, cover_from(battle, target, by))
        location = one_die(battle, by, Throw.LOCATION, 1) - 1
        note(battle, Event.LOCATION, by.id, target.id, location, 0)
    rules, bonus = battle.book.rules, 0
    if holds(exposure.hidden, location):
        light = exposure.cover == Cover.LIGHT
        if not light or one_die(battle, by, Throw.LIGHT_COVER, 1) > rules.pierces_light_cover_on:
            if exposure.cover != Cover.SOFT:
                use(battle, target, Rule.STOPPED_BY_COVER)
                pin(battle, target)
                return
        else:
            use(battle, target, Rule.THROUGH_COVER)
            bonus = rules.light_cover_effect
    if effect == THROWN:
        effect = throw_for_effect(battle, by, target, location, bonus)
    felt = wound_at(battle, by, target, location, effect)
    if felt and exposure.cover != Cover.NONE and not battle.book.rulings.only_stopped_hits_pin:
        pin(battle, target)
