"""What Fighting Spirit, an action and each Range are worth just now, in points of Life Bar."""

from sim.engine.jit import rare_rule, rule
from sim.games.fight.ai.threats import prospect
from sim.games.fight.board.status import is_helpless, policy_of, range_between
from sim.games.fight.elements import Element
from sim.games.fight.notes import RANGES
from sim.games.fight.numbers import Policy
from sim.games.fight.referee.harm import control_after_hit_stun
from sim.games.fight.sheets import has
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import FARTHEST

_TURNS_A_COUNT = 1 / 3.5


@rule
def price_at(bout: Bout, policy: Policy, me: Fighter, foe: Fighter, spirit: float) -> float:
    """Of a point of his Fighting Spirit: dear while much fighting is left for each that he has."""
    turns = (bout.rules.clock - bout.elapsed) * _TURNS_A_COUNT
    turns = min(turns, me.life * foe.mind.pace, foe.life * me.mind.pace)
    demand = turns * me.sheet.power_level / (spirit + 1)
    share = min(policy.spirit_floor + policy.spirit_worth * demand, policy.spirit_ceiling)
    return share * me.mind.point


@rule
def price_of_spirit(bout: Bout, me: Fighter, foe: Fighter) -> float:
    return price_at(bout, policy_of(bout, me), me, foe, float(me.spirit))


@rule
def will_act(me: Fighter) -> bool:
    return not me.acted and not is_helpless(me)


@rule
def action_in_hand(policy: Policy, me: Fighter, at: int) -> float:
    """What he can still do this turn, with the Control that he has rolled."""
    return prospect(me, at, me.control) + policy.any_action * me.mind.unit if will_act(me) else 0.0


@rule
def action_after_hit(bout: Bout, policy: Policy, me: Fighter, at: int) -> float:
    """What Hit Stun would leave of that."""
    control = me.control if me.hit_stunned else control_after_hit_stun(bout, me)
    if not control or not will_act(me):
        return 0.0
    return prospect(me, min(at, FARTHEST), control) + policy.any_action * me.mind.unit


@rule
def find_footing(bout: Bout, me: Fighter, foe: Fighter) -> None:
    """The worth of ending his move at each Range."""
    policy, mind = policy_of(bout, me), me.mind
    fear = policy.enemy_range
    hope = policy.own_range + (policy.exposure if will_act(me) and foe.performing else 0.0)
    late = bout.elapsed / bout.rules.clock
    if me.life * foe.sheet.life_bar <= foe.life * me.sheet.life_bar:
        hope += policy.impatience * late
    else:
        fear += policy.prudence * late
    for at in range(RANGES):
        mind.footing[at] = mind.hit_footing[at] = (
            hope * mind.threat[at] - fear * foe.mind.threat[at]
        )
    if not will_act(foe):
        return
    # As `action_in_hand` and `action_after_hit`, but once for all the Ranges.
    whole, spare = foe.control, policy.any_action * foe.mind.unit
    left = whole if foe.hit_stunned else control_after_hit_stun(bout, foe)
    for at in range(RANGES):
        action = prospect(foe, at, whole) + spare
        robbed = action - prospect(foe, at, left) - spare if left else action
        mind.footing[at] -= policy.exposure * action
        mind.hit_footing[at] = mind.footing[at] + policy.tempo_worth * robbed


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
