"""What a hit is worth just now, in points of Life Bar."""

from sim.engine.jit import rule
from sim.games.fight.ai.appraisal import appraise
from sim.games.fight.ai.odds import clamped
from sim.games.fight.ai.outlook import action_after_hit, will_act
from sim.games.fight.board.status import attacks_with, has_quality, range_between
from sim.games.fight.elements import Quality
from sim.games.fight.notes import Appraisal
from sim.games.fight.numbers import Policy
from sim.games.fight.referee.harm import stun_threshold
from sim.games.fight.sheets import REFLECTED
from sim.games.fight.state import Attack, Bout, Fighter

_HARMLESS = 0.6


@rule
def find_stakes(bout: Bout, policy: Policy, me: Fighter, foe: Fighter) -> None:
    """Of his hits, as a player with that policy sees them."""
    mind, unit = me.mind, me.mind.unit
    mind.hit_worth, mind.size_worth = policy.hit_worth, policy.die_size_worth * unit
    mind.stun_worth = policy.stun_worth * unit / (2 if has_quality(me, Quality.HONORABLE) else 1)
    mind.finish_worth = policy.finish_worth * unit
    left = action_after_hit(bout, policy, foe, range_between(me, foe) + 1)
    mind.rob_worth = policy.tempo_worth * left
    # A fall costs him the action that he has, or else the next one.
    mind.fall_worth = 0.0 if foe.prone else policy.knock_down_worth * unit
    if will_act(foe):
        mind.fall_worth = mind.rob_worth + policy.early_fall_worth * unit
    short = stun_threshold(bout, foe) - foe.stun_damage + 0.5 - mind.bonus
    mind.threshold = 999.0 if foe.stun_actions else short


@rule
def worth_of_hit(
    me: Fighter, foe: Fighter, noted: Appraisal, more: float, stun: float, floors: bool
) -> float:
    """Of a move, with so much more damage and Stun damage from the rest of its Combo."""
    mind, damage, stun = me.mind, noted.damage + more, noted.stun_damage + stun
    worth = mind.hit_worth + noted.extra + mind.size_worth * noted.sizes
    if damage:
        damage += mind.bonus
        if noted.spares:
            worth += min(damage, foe.life - 1.0)
        else:
            ends = clamped((damage + noted.middle - foe.life + 0.5) * noted.per_face)
            worth += min(damage, float(foe.life)) + ends * mind.finish_worth
    stuns = clamped((stun + noted.middle - mind.threshold) * noted.per_face) if stun else 0.0
    mind.fells = 1.0 if floors or noted.floors else stuns
    worth += (1 - mind.fells) * mind.rob_worth if noted.robs else 0.0
    worth += mind.fells * mind.fall_worth
    # Turns that are won by doing no damage win nothing if they are spent in the same way.
    return (worth if damage or noted.extra else _HARMLESS * worth) + stuns * mind.stun_worth


@rule
def worth_of_attack(bout: Bout, policy: Policy, me: Fighter, foe: Fighter, attack: Attack) -> float:
    """If it hits."""
    row, more, floors = attack.rows[attack.lead], float(attack.power + 2 * attack.trade), False
    if row >= REFLECTED:
        appraise(bout, me, foe, row)
    find_stakes(bout, policy, me, foe)
    for place in range(attack.lead + 1, attack.length):
        later = attack.rows[place]
        if later == 0:
            more += 1.0
        elif attacks_with(me, attack, place):
            more += me.mind.moves[later].damage / 2
            floors = floors or me.mind.moves[later].floors
    return worth_of_hit(me, foe, me.mind.moves[row], more, more, floors)
