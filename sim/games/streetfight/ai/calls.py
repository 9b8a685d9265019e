"""The small choices that come up within a turn."""

from sim.engine import bases
from sim.engine.bitsets import count, holds, members
from sim.engine.jit import rare_rule, rule
from sim.games.streetfight.ai.odds import policy_of
from sim.games.streetfight.ai.shots import worth_of_hits
from sim.games.streetfight.ai.whims import one_of, whim
from sim.games.streetfight.board.sight import Exposure, exposure_of
from sim.games.streetfight.board.status import (
    friends,
    has,
    in_play,
    moves_like_a_plug,
    prone,
    toughness,
)
from sim.games.streetfight.state import Battle, Character
from sim.games.streetfight.terms import (
    ARMS,
    Cover,
    Fall,
    Rapid,
    Skill,
    Throw,
    Wound,
)

_NO_RELOADING = 3.0  # times the cost of a stoppage, for one with a maimed arm
_THROUGH_LIGHT_COVER = 0.2


@rule
def hurries(battle: Battle, character: Character) -> bool:
    """Whether one who is Swift adds his die, which is one more to trip on."""
    if policy_of(battle, character).random:
        return whim(battle, character, 2) == 1
    unsteady = moves_like_a_plug(character) or has(character, Skill.CLUMSY)
    return not unsteady or toughness(character) > 0


@rare_rule
def charms_his_own(battle: Battle, thrower: Character, purpose: int, successes: int) -> bool:
    if successes or not battle.thrown:
        return False
    policy = policy_of(battle, thrower)
    if policy.random:
        return whim(battle, thrower, 4) == 0
    if purpose == Throw.NERVE or purpose == Throw.COMING_ROUND:
        return True
    attacks = purpose == Throw.FIRING or purpose == Throw.ATTACK
    return attacks and battle.thrown >= policy.charm_dice


@rare_rule
def charms_an_effect(battle: Battle, victim: Character, location: int, effect: int) -> bool:
    """If it would put him down or maim him. The `location` is -1 on the fighting chart."""
    if policy_of(battle, victim).random:
        return whim(battle, victim, 4) == 0
    effect = max(1, min(effect + battle.book.skills.tough * toughness(victim), 6))
    if location < 0:
        return effect >= 4
    cell = battle.book.charts.hits[6 * location + effect - 1]
    senseless = cell.fall == Fall.KNOCKED_OUT and not toughness(victim)
    return cell.wound >= Wound.SERIOUS_WOUND or senseless


@rule
def location(battle: Battle, firer: Character, seen: Exposure, choices: int) -> int:
    if policy_of(battle, firer).random:
        return one_of(battle, firer, choices)
    chosen, best = -1, -2.0
    for each in members(choices):
        harm = battle.book.odds.harm_at[each]
        if holds(seen.shielded, each):
            harm = -1.0 if battle.characters[seen.bystander].side == firer.side else 0.5 * harm
        elif holds(seen.hidden, each) and seen.cover != Cover.SOFT:
            harm *= _THROUGH_LIGHT_COVER if seen.cover == Cover.LIGHT else 0.0
        if harm > best:
            chosen, best = each, harm
    return chosen


@rule
def shares_hits(battle: Battle, target: Character, group: int) -> int:
    """Those among whom a Sidewalk Demon deals out his hits, in turn."""
    return group & ~(prone(battle) | battle.ducked | battle.lost_nerve) | target.bit


@rule
def blazes_away(battle: Battle, firer: Character, target: Character, gun: int) -> bool:
    """Whether to draw a rapid fire card, beyond those in `battle.drawn`."""
    policy, odds, kind = policy_of(battle, firer), battle.book.odds, firer.sheet.guns[gun].gun
    if policy.random:
        return whim(battle, firer, 2) == 1
    seen, drawn = exposure_of(battle, firer, target), battle.drawn
    hits = 2.0 * drawn[Rapid.MULTIPLE_HIT] + drawn[Rapid.SUSTAINED_FIRE] + drawn[Rapid.SPECIAL]
    gain = worth_of_hits(battle, firer, target, seen, hits + odds.burst[kind])
    gain -= worth_of_hits(battle, firer, target, seen, hits) if hits else 0.0
    reach, others = (
        battle.book.rules.sustained_fire_inches,
        in_play(battle) & ~(firer.bit | target.bit),
    )
    close = bases.within(battle.bases, others, target.x, target.y, reach)
    if close:
        own = count(close & friends(battle, firer))
        sprays = odds.sprays[kind] * odds.harm[0] * 0.5
        gain += sprays * (count(close) - own - own * policy.friendly_fire)
    cost = odds.stoppage[kind] * policy.burst_cost * firer.notes.power
    return gain > cost * (_NO_RELOADING if firer.maimed & ARMS else 1.0)
