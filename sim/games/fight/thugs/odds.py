"""The numbers that an attack by or on a group is rolled against. Nothing here changes anything."""

from typing import NamedTuple

from sim.engine.bitsets import holds
from sim.engine.jit import rule
from sim.engine.structs import struct
from sim.games.fight.board.ladder import D4
from sim.games.fight.board.status import (
    attacks_with,
    has_quality,
    is_helpless,
    is_under,
    move_at,
)
from sim.games.fight.elements import Element, Keyword, Quality
from sim.games.fight.referee.accuracy import range_accuracy
from sim.games.fight.referee.guards import defense_total, skill_level, skill_of
from sim.games.fight.referee.harm import base_size, damage_size, is_vulnerable, own_sizes
from sim.games.fight.referee.moves import adds_element, enhancements, ranges_of
from sim.games.fight.sheets import has, is_
from sim.games.fight.state import Attack, Bout, Fighter
from sim.games.fight.terms import FARTHEST, Defence, Effect
from sim.games.fight.thugs.stage import enjoys, has_trait, place_of
from sim.games.fight.thugs.state import Scene
from sim.games.fight.thugs.terms import THUG_ATTACK, ThugEvent, Trait

SAVE_DIE = 10
_LUCKY_STRIKE = 2


@struct
class Blow(NamedTuple):
    """What a move or a Combo that has hit amounts to."""

    hits: int
    hurts: bool
    floors: bool
    pushes: bool


@rule
def defense_of(scene: Scene, thugs: Fighter) -> int:
    doubled = enjoys(scene, thugs, ThugEvent.DEFENSIVE_ADVANTAGE)
    return place_of(scene, thugs).group.defense * (2 if doubled else 1)


@rule
def bare_save(scene: Scene, thugs: Fighter, penalty: int) -> int:
    doubled = enjoys(scene, thugs, ThugEvent.RELENTLESS_FOES)
    return place_of(scene, thugs).group.life_save * (2 if doubled else 1) - penalty


@rule
def life_save(scene: Scene, thugs: Fighter, penalty: int) -> int:
    least = 1 if has_trait(scene, thugs, Trait.ROBUST) else 0
    return max(least, min(bare_save(scene, thugs, penalty), SAVE_DIE))


@rule
def blow_of(me: Fighter, attack: Attack) -> Blow:
    """A Combo stops at a move that cannot reach."""
    hits, hurts, floors, pushes = 0, False, False, False
    for place in range(attack.lead, attack.reach):
        move = move_at(me, attack, place)
        if not attacks_with(me, attack, place):
            continue
        if hits and not holds(ranges_of(me, move), attack.at):
            break
        hits += 1
        hurts = hurts or (is_(move, Keyword.NORMAL) and not has(move, Element.NON_FINISHER))
        if is_(move, Keyword.KNOCKS_DOWN):
            floors = place == attack.length - 1 or not has(move, Element.ONLY_AT_END_OF_COMBO)
        pushes = pushes or has(move, Element.INCREASED_KNOCKBACK) or has(move, Element.HURL)
    return Blow(hits, hurts, floors, pushes)


@rule
def juggles_the_light(me: Fighter, thugs: Fighter, attack: Attack) -> bool:
    return has(move_at(me, attack, attack.lead), Element.JUGGLE) and has_quality(
        thugs, Quality.LIGHT
    )


@rule
def save_penalty(
    bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, attack: Attack, hits: int
) -> int:
    """Strength counts in a lone move's die, or beside a Combo's hits."""
    move = move_at(me, attack, attack.lead)
    strength = 0 if is_(move, Keyword.KI_DAMAGE) or move.borrowed else me.basics.strength
    if hits > 1:
        total = hits // 2 + (me.basics.strength if scene.rules.strength_in_combos else 0)
    else:
        # A die below the d4 adds nothing to the save, unless low Strength made it so.
        total = base_size(bout, move) + own_sizes(me, move) - D4
        twice = scene.rules.strength_counts_twice
        total = max(total, 0) + strength if twice else max(total, min(strength, 0))
        if enhancements(me, move, attack.options):
            total += enhancements(me, move, attack.options)
            total -= 1 if adds_element(me, move, attack.options) else 0
        adds = attack.power + attack.trade + attack.extra_damage > 0
        adds = adds or has(move, Element.POWERLESS) or juggles_the_light(me, thugs, attack)
        total += 1 if adds else 0
    return total // 2 if attack.partial else total


@rule
def spread_of(scene: Scene, thugs: Fighter, hits: int) -> int:
    """How many Thugs a Combo can be spent on."""
    return min(hits // 2 + (1 if scene.rules.spread_adds_target else 0), thugs.life)


@rule
def may_advance(at: int, steps: int) -> bool:
    return abs(steps) <= 2 and 0 <= at - steps <= FARTHEST


@rule
def may_attack(scene: Scene, thugs: Fighter, me: Fighter, at: int, steps: int) -> bool:
    """The Fighter, after so many steps from that Range."""
    swift = has_trait(scene, thugs, Trait.MOBILE) or has_trait(scene, thugs, Trait.TELEPORTATION)
    if abs(steps) > (2 if swift else 1) or me.prone or is_under(me, Effect.FREE_MOVEMENT):
        return False
    if is_helpless(me) and has_quality(thugs, Quality.HONORABLE):
        return False
    return holds(ranges_of(thugs, thugs.sheet.moves[THUG_ATTACK]), at - steps)


@rule
def thug_accuracy(bout: Bout, scene: Scene, thugs: Fighter, at: int) -> int:
    """Before its Elements."""
    total = place_of(scene, thugs).group.accuracy
    total += _LUCKY_STRIKE if enjoys(scene, thugs, ThugEvent.LUCKY_STRIKE) else 0
    return total + range_accuracy(bout, thugs, thugs.sheet.moves[THUG_ATTACK], at, 0)


@rule
def thug_damage_size(bout: Bout, scene: Scene, thugs: Fighter, me: Fighter) -> int:
    size = damage_size(bout, thugs, me, thugs.sheet.moves[THUG_ATTACK], 0)
    size += 1 if enjoys(scene, thugs, ThugEvent.ADRENALINE_SURGE) else 0
    return size + (1 if is_vulnerable(me) else 0)


@rule
def wall_of(me: Fighter, thugs: Fighter, defence: Defence, blitz: bool) -> int:
    """His Defense Total against the group's `attack`. A Blitz halves the Skill in it."""
    total = defense_total(me, thugs, thugs.attack, defence)
    if not blitz:
        return total
    skill = skill_level(me, skill_of(defence.guard), thugs.attack.manner, False)
    return total - max(skill, 0) + max(skill, 0) // 2


@rule
def is_agile(scene: Scene, me: Fighter) -> bool:
    return me.sheet.agility > 0 or scene.rules.unskilled_agility


@rule
def targets(scene: Scene, among: int) -> int:
    """The places that his present action may attack."""
    for slot in range(len(scene.places) if scene.thrashing else 0):
        if holds(scene.places[slot].group.traits, Trait.COMPETENT_VILLAIN):
            among &= ~(1 << slot)
    return among
