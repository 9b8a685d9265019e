"""What things are worth to a player just now, in points of Life Bar."""

from sim.engine.bitsets import holds
from sim.engine.jit import rare_rule, rule
from sim.games.fight.ai.appraisal import appraise, clamped
from sim.games.fight.board.status import (
    attacks_with,
    is_helpless,
    policy_of,
    range_between,
)
from sim.games.fight.elements import Element, Guard
from sim.games.fight.notes import RANGES, Appraisal
from sim.games.fight.referee.guards import (
    most_added,
    open_guards,
    posture_bonus,
    skill_level,
    standing_bonus,
)
from sim.games.fight.referee.harm import stun_threshold
from sim.games.fight.sheets import REFLECTED, has
from sim.games.fight.state import Attack, Bout, Fighter
from sim.games.fight.terms import Skill

CLOSED = -99  # the wall of a skill that he cannot use


@rule
def price_of_spirit(bout: Bout, me: Fighter, foe: Fighter) -> float:
    """Dear while there is much fighting left for each point, and cheap near the end."""
    policy = policy_of(bout, me)
    left = min(me.life, foe.life, 2 * (bout.rules.clock - bout.elapsed))
    demand = left * me.sheet.power_level / (3.0 * (me.spirit + 1))
    return min(policy.spirit_floor + policy.spirit_worth * demand, policy.spirit_ceiling)


@rule
def will_act(me: Fighter) -> bool:
    return not me.acted and not is_helpless(me)


@rule
def find_footing(bout: Bout, me: Fighter, foe: Fighter) -> None:
    """The worth of ending his move at each Range."""
    policy, mind = policy_of(bout, me), me.mind
    fear = policy.enemy_range + (policy.exposure if will_act(foe) else 0.0)
    hope = policy.own_range + (policy.exposure if will_act(me) and foe.performing else 0.0)
    hurry = policy.impatience * bout.elapsed / bout.rules.clock
    hope += hurry if me.life * foe.sheet.life_bar <= foe.life * me.sheet.life_bar else 0.0
    for at in range(RANGES):
        mind.footing[at] = hope * mind.threat[at] - fear * foe.mind.threat[at]


@rare_rule
def _bomb_danger(owner: Fighter, me: Fighter, x: int) -> float:
    total = 0.0
    for number in range(owner.bomb_count):
        bomb = owner.bombs[number]
        move = owner.sheet.moves[bomb.row]
        safe = owner.id == me.id and has(move, Element.SELF_INVULNERABILITY)
        if not safe and abs(bomb.x - x) <= (0 if has(move, Element.NO_RANGE) else 1):
            total += 0.3 * owner.mind.moves[move.first_payload].damage
    return total


@rule
def bomb_danger(me: Fighter, foe: Fighter, steps: int) -> float:
    if not me.bomb_count | foe.bomb_count:
        return 0.0
    x = me.x + me.facing * steps
    return _bomb_danger(me, me, x) + _bomb_danger(foe, me, x)


@rule
def worth_of_steps(me: Fighter, foe: Fighter, steps: int) -> float:
    worth = me.mind.footing[abs(range_between(me, foe) - steps)] - bomb_danger(me, foe, steps)
    return worth - (0.2 * abs(me.x + me.facing * steps - me.prop_x) if me.prop_lost else 0.0)


@rule
def reaction_risk(bout: Bout, me: Fighter, foe: Fighter, at: int) -> float:
    """Of making no attack within his reach."""
    if at > 1 or foe.spirit == 0 or not will_act(foe):
        return 0.0
    return policy_of(bout, me).reaction_fear * foe.mind.threat[at]


@rule
def find_walls(bout: Bout, me: Fighter, foe: Fighter, manner: int) -> None:
    """The Defense Total that each of the opponent's skills would give, and the cost of missing."""
    policy, mind = policy_of(bout, me), me.mind
    guards = open_guards(bout, foe, me, manner)
    spends = policy.enemy_spends * most_added(bout, foe, 0, 0)
    extra, mind.drain = (
        standing_bonus(foe) + int(spends + 0.5),
        policy.drain_worth * spends * mind.price,
    )
    answers = holds(guards, Guard.BASIC) and foe.control > 0
    for skill in range(3):
        total = skill_level(foe, skill, manner, foe.full_defense)
        mind.walls[skill] = total + extra + posture_bonus(foe, manner, skill)
        mind.backlash[skill] = 0.0
    if guards and not holds(guards, Guard.DEFENSE):
        mind.walls[Skill.DEFENSE] = CLOSED
    if not holds(guards, Guard.EVASION):
        mind.walls[Skill.EVASION] = CLOSED
    if not answers:
        mind.walls[Skill.TACTICS] = CLOSED
    fear = policy.response_fear * foe.mind.threat[1]
    mind.backlash[Skill.EVASION], mind.backlash[Skill.TACTICS] = 0.3 * fear, fear
    if answers and foe.index.responses[Guard.COUNTER]:
        mind.backlash[Skill.DEFENSE] = fear / 2


@rule
def find_threshold(bout: Bout, me: Fighter, foe: Fighter) -> None:
    short = stun_threshold(bout, foe) - foe.stun_damage + 0.5 - me.mind.bonus
    me.mind.threshold = 999.0 if foe.stun_actions else short


@rule
def worth_of_hit(
    me: Fighter, foe: Fighter, noted: Appraisal, more: float, stun: float, floors: bool
) -> float:
    """Of a move, with so much more damage and Stun damage from the rest of its Combo."""
    mind, damage, stun = me.mind, noted.damage + more, noted.stun_damage + stun
    worth = mind.hit_worth + noted.extra + mind.size_worth * noted.sizes
    worth += mind.floor_worth if floors or noted.floors else 0.0
    if damage:
        damage += mind.bonus
        ends = clamped((damage + noted.middle - foe.life + 0.5) * noted.per_face)
        worth += min(damage, float(foe.life)) + ends * mind.finish_worth
    if stun:
        worth += clamped((stun + noted.middle - mind.threshold) * noted.per_face) * mind.stun_worth
    return worth


@rule
def worth_of_attack(bout: Bout, me: Fighter, foe: Fighter, attack: Attack) -> float:
    """If it hits."""
    row, more, floors = attack.rows[attack.lead], float(attack.power + 2 * attack.trade), False
    if row >= REFLECTED:
        appraise(bout, me, foe, row)
    find_threshold(bout, me, foe)
    for place in range(attack.lead + 1, attack.length):
        later = attack.rows[place]
        if later == 0:
            more += 1.0
        elif attacks_with(me, attack, place):
            more += me.mind.moves[later].damage / 2
            floors = floors or me.mind.moves[later].floors
    return worth_of_hit(me, foe, me.mind.moves[row], more, more, floors)


@rule
def tempo(bout: Bout, me: Fighter, foe: Fighter, at: int) -> float:
    """The worth of robbing him of his action."""
    return policy_of(bout, me).tempo_worth * foe.mind.threat[at] if will_act(foe) else 0.0


@rule
def spirit_to_hit(me: Fighter, need: int, sides: int, stake: float, most: int) -> int:
    spent = min(most, max(need - 1, 0))
    return spent if stake > me.mind.price * sides and need - spent <= sides else 0


@rule
def gamble(me: Fighter, need: int, sides: int, stake: float, most: int) -> float:
    """What a roll for `stake` is worth, after the Fighting Spirit that he would add to it."""
    spent = spirit_to_hit(me, need, sides, stake, most)
    return (
        max(0, min(sides + 1 - need + spent, sides)) * (1 / sides) * stake - spent * me.mind.price
    )
