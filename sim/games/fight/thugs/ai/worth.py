"""What things are worth to the Fighter just now, in points of Life Bar."""

from sim.engine.bitsets import bits, holds, members
from sim.engine.jit import rare_rule, rule
from sim.games.fight.board.ladder import D4, mean_of
from sim.games.fight.board.status import boost_limit, move_at, policy_of, style_of
from sim.games.fight.elements import Element, Keyword, Kind
from sim.games.fight.referee.accuracy import accuracy, attack_die, declared_bonus
from sim.games.fight.referee.harm import base_size
from sim.games.fight.referee.moves import ranges_of
from sim.games.fight.sheets import Move, amount, has, is_
from sim.games.fight.state import Attack, Bout, Fighter
from sim.games.fight.terms import FARTHEST, Option, Skill
from sim.games.fight.thugs.odds import (
    SAVE_DIE,
    Blow,
    blow_of,
    defense_of,
    life_save,
    save_penalty,
    spread_of,
    thug_accuracy,
    thug_damage_size,
)
from sim.games.fight.thugs.stage import has_trait, occupied, place_of, thugs_at, thugs_left
from sim.games.fight.thugs.state import Scene
from sim.games.fight.thugs.terms import THUG_ATTACK, Trait

_ANY_THUG = 2.5  # what one costs him by staying, beyond his own group's attacks
_LONG_FIGHT = 40  # counts of the clock
CAUGHT = 50.0  # to one who hits and runs, for each Range that he will be short of safety
_ANSWER_HIT_AND_RUN = bits(Trait.MOBILE, Trait.TELEPORTATION, Trait.COMPETENT_VILLAIN)


@rule
def chance_of(need: int, sides: int) -> float:
    """Of rolling that or more."""
    return max(0.0, min((sides + 1 - need) / sides, 1.0))


@rule
def price_of_spirit(bout: Bout, scene: Scene, me: Fighter) -> float:
    """Dear while there is much fighting left for each point."""
    policy, left = policy_of(bout, me), min(me.life, 3 * thugs_left(bout, scene))
    demand = left * me.sheet.power_level / (3.0 * (me.spirit + 1))
    return min(policy.spirit_floor + policy.spirit_worth * demand, policy.spirit_ceiling)


@rule
def sting_of(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter) -> float:
    """One hit by the group."""
    total = mean_of(thug_damage_size(bout, scene, thugs, me), 1)
    total += 2.0 if is_(thugs.sheet.moves[THUG_ATTACK], Keyword.KNOCKS_DOWN) else 0.0
    total += 2.0 if has_trait(scene, thugs, Trait.ENTANGLE) else 0.0
    total += 3.0 if has_trait(scene, thugs, Trait.GRADUAL_EFFECT) else 0.0
    return total + (2.0 if has_trait(scene, thugs, Trait.HIT_STUN) and not me.acted else 0.0)


@rule
def threat_of(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter) -> float:
    """One attack by the group, from close by."""
    wall = max(me.sheet.defense, me.sheet.evasion) + style_of(me).defense_bonus
    chance = chance_of(wall - thug_accuracy(bout, scene, thugs, 1), 6)
    return max(chance, 0.1) * sting_of(bout, scene, me, thugs)


@rule
def _exposure(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter) -> float:
    """What half Defense adds to that, which is nothing if the group could not miss anyway."""
    wall = me.sheet.defense // 2 + style_of(me).defense_bonus
    chance = chance_of(wall - thug_accuracy(bout, scene, thugs, 1), 6)
    return max(0.0, chance * sting_of(bout, scene, me, thugs) - threat_of(bout, scene, me, thugs))


@rule
def total_threat(bout: Bout, scene: Scene, me: Fighter) -> float:
    total = 0.0
    for slot in members(occupied(bout)):
        total += threat_of(bout, scene, me, thugs_at(bout, slot))
    return total


@rule
def worth_of_a_thug(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter) -> float:
    """A group attacks until its last member falls, so the small and the strong come first."""
    policy = policy_of(bout, me)
    total = _ANY_THUG + policy.hit_worth + policy.impatience * bout.elapsed / _LONG_FIGHT
    share = 1 + policy.finish_worth / max(thugs.life, 1)
    return total + threat_of(bout, scene, me, thugs) * share


@rule
def _falls(scene: Scene, thugs: Fighter, penalty: int, rolls: int) -> float:
    stands = life_save(scene, thugs, penalty) / SAVE_DIE
    return 1.0 - (stands * stands if rolls > 1 else stands if rolls else 1.0)


@rule
def fallen_by(
    bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, attack: Attack, blow: Blow
) -> tuple[float, float]:
    """The Thugs that a hit should defeat, if it is spent on one and if it is spread."""
    rolls = (1 if blow.hurts else 0) + (1 if blow.floors else 0)
    one = _falls(scene, thugs, save_penalty(bout, scene, me, thugs, attack, blow.hits), rolls)
    others = spread_of(scene, thugs, blow.hits) - 1
    if others < 1 or not blow.hurts:
        return one, 0.0
    return one, _falls(scene, thugs, 0, rolls) + others * _falls(scene, thugs, 0, 1)


@rule
def usual_worth(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter) -> float:
    """About what one action against the group is worth."""
    chance = chance_of(place_of(scene, thugs).group.defense - style_of(me).accuracy_bonus - 1, 6)
    falls = _falls(scene, thugs, bout.rules.basic_die + me.basics.strength - D4, 1)
    return max(chance * falls, 0.1) * worth_of_a_thug(bout, scene, me, thugs)


@rule
def best_boost(need: int, sides: int, stake: float, most: int, price: float) -> tuple[float, int]:
    """What a roll to hit is worth with the best Fighting Spirit on it, and how much that is."""
    plain, added = chance_of(need, sides) * stake, max(0, min(most, need - 1))
    boosted = chance_of(need - added, sides) * stake - added * price
    return (boosted, added) if boosted > plain else (plain, 0)


@rule
def runs_from(scene: Scene, me: Fighter, thugs: Fighter) -> bool:
    """Whether he is to end each turn out of the group's reach, which takes an extra action."""
    if not scene.rules.hit_and_run or me.sheet.thug_thrashing == 0:
        return False
    if place_of(scene, thugs).group.traits & _ANSWER_HIT_AND_RUN:
        return False
    return not holds(ranges_of(thugs, thugs.sheet.moves[THUG_ATTACK]), FARTHEST - 1)


@rule
def footing(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, at: int) -> float:
    """The worth of ending an action at that Range."""
    policy, reach = policy_of(bout, me), thugs.sheet.moves[THUG_ATTACK].farthest
    near = 1.0 if at <= 1 else 0.97 if at == 2 else 0.6 if at == 3 else 0.1
    if runs_from(scene, me, thugs):
        short = max(0, FARTHEST - at - 2 * scene.actions_left)
        return (near if scene.actions_left else 0.0) - CAUGHT * short
    if scene.actions_left:
        return near * usual_worth(bout, scene, me, thugs)
    exposed = 1.0 if at <= reach else 0.8 if at == reach + 1 else 0.0
    fear = policy.enemy_range + (policy.exposure if place_of(scene, thugs).due else 0.0)
    hope = policy.own_range * near * usual_worth(bout, scene, me, thugs)
    return hope - 0.5 * fear * exposed * threat_of(bout, scene, me, thugs)


@rare_rule
def _utility_share(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, move: Move) -> float:
    """In actions."""
    policy, change = policy_of(bout, me), move.change
    if has(move, Element.BUFF):
        sizes = change.strength + change.control + change.stamina + change.initiative / 2
        lasts = min(thugs_left(bout, scene), 4) / 8
        return 0.0 if holds(me.buffs, move.original) else policy.buff_worth * sizes * lasts
    if has(move, Element.BOMB):
        return 0.0 if me.bomb_count or abs(me.x - thugs.x) > 2 else 0.3 * policy.bomb_worth
    if move.kind == Kind.DETONATE:
        return 1.0 if abs(me.bombs[0].x - thugs.x) <= 1 else 0.0
    prepares = is_(move, Keyword.OFFENSIVE) or move.kind == Kind.RELOAD
    return 0.3 * policy.preparation_worth if prepares and not me.armed | me.wound else 0.0


@rule
def stake_of(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, attack: Attack) -> float:
    """What the attack is worth if it hits."""
    one, many = fallen_by(bout, scene, me, thugs, attack, blow_of(me, attack))
    return max(one, many) * worth_of_a_thug(bout, scene, me, thugs)


@rule
def worth_of_use(
    bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, attack: Attack, price: float
) -> float:
    """Of a move or a Combo that has been spelled out, less its costs."""
    policy, opener = policy_of(bout, me), move_at(me, attack, 0)
    worth = -attack.fee * price - policy.energy_worth * attack.energy
    if attack.lead < 0:
        if has(opener, Element.HEALING):
            healed = mean_of(base_size(bout, opener), 1) * amount(opener, Element.HEALING) / 2
            worth += policy.healing_worth * min(healed, me.sheet.life_bar - me.life)
        share = _utility_share(bout, scene, me, thugs, opener)
        return worth + share * usual_worth(bout, scene, me, thugs) - 0.01
    lead = move_at(me, attack, attack.lead)
    crosses = holds(attack.options, Option.CROSS_UP) or not has(lead, Element.CROSS_UP)
    if not holds(ranges_of(me, lead), attack.at) or not crosses:
        return -1e9
    attack.reach, attack.bonus = attack.length, declared_bonus(bout, me, attack)
    need = defense_of(scene, thugs) - accuracy(bout, me, attack, Skill.DEFENSE)
    stake, most = stake_of(bout, scene, me, thugs, attack), boost_limit(bout, me, attack.fee)
    worth += best_boost(need, attack_die(bout, attack), stake, most, price)[0]
    worth -= me.sheet.power_level if has(lead, Element.SELF_DAMAGE) else 0
    worth -= stake if has(lead, Element.SELF_PRONE) or has(lead, Element.SELF_STUN) else 0.0
    if holds(attack.options, Option.FULL_OFFENSE) and not me.full_offense:
        cost = policy.full_offense_cost * (1 + me.offense_streak)
        worth -= cost * usual_worth(bout, scene, me, thugs)
        for slot in members(occupied(bout)):
            if scene.places[slot].due:
                exposure = _exposure(bout, scene, me, thugs_at(bout, slot))
                worth -= 2 * policy.full_offense_exposure * exposure
    return worth
