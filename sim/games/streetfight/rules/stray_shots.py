"""Who takes a hit that was meant for another ("Shooting into Combat", Sidewalk Demon)."""

from sim.engine import bases
from sim.engine.bitsets import count, lowest, members, nth
from sim.engine.dice import die, stream_of
from sim.engine.jit import rare_rule, rule
from sim.games.streetfight.board.sight import exposure_of, gap
from sim.games.streetfight.board.status import in_play, opponents, rating
from sim.games.streetfight.referee.firing import chart_dice, target_dice, targets_among
from sim.games.streetfight.state import Battle, Character
from sim.games.streetfight.terms import NOBODY, Cover, Skill


@rule
def anyone_of(battle: Battle, firer: Character, crowd: int) -> int:
    if not crowd & crowd - 1:
        return lowest(crowd)
    return nth(crowd, die(battle.dice, stream_of(firer.id, 3), count(crowd)) - 1)


@rule
def crowd_round(battle: Battle, firer: Character, target: Character) -> int:
    """Those who share a volley's hits by chance. Ask before the first, which may end the fight."""
    fighting = target.contacts != 0 and opponents(battle, target) != 0
    return _in_or_near_the_fight(battle, firer, target) if fighting else target.bit


@rare_rule
def _in_or_near_the_fight(battle: Battle, firer: Character, target: Character) -> int:
    fighters = target.bit | opponents(battle, target)
    for i in members(fighters):
        fighters |= opponents(battle, battle.characters[i])
    crowd, reach = fighters, battle.book.rules.bystander_inches + 1e-4
    for i in members(fighters):
        each = battle.characters[i]
        crowd |= bases.within(battle.bases, in_play(battle) & ~firer.bit, each.x, each.y, reach)
    return crowd


@rule
def _ease(battle: Battle, firer: Character, target: Character, grip: int) -> int:
    exposure = exposure_of(battle, firer, target)
    covered = exposure.cover != Cover.NONE or exposure.bystander != NOBODY
    dice = chart_dice(battle, grip, gap(firer, target))
    return dice + target_dice(battle, False, firer, target, covered)


@rare_rule
def group_round(battle: Battle, firer: Character, target: Character, grip: int) -> int:
    """Those who could share a Sidewalk Demon's hits: all close, and none harder to hit."""
    reach = battle.book.skills.sidewalk_demon_inches * rating(firer, Skill.SIDEWALK_DEMON)
    group, ease = target.bit, _ease(battle, firer, target, grip)
    for i in members(targets_among(battle, firer, firer.sees & ~target.bit, False)):
        other = battle.characters[i]
        close = bases.within(battle.bases, group, other.x, other.y, reach + 1e-4) == group
        if close and not opponents(battle, other) and _ease(battle, firer, other, grip) >= ease:
            group |= other.bit
    return group
