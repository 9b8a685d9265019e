"""Spending Fighting Spirit on the dice and on the clock."""

from sim.engine.jit import rule
from sim.games.fight.ai.odds import spirit_to_hit
from sim.games.fight.ai.outlook import action_after_hit, action_in_hand, price_of_spirit, will_act
from sim.games.fight.ai.stakes import worth_of_attack
from sim.games.fight.ai.walls import riposte_of
from sim.games.fight.board.ladder import D6, D12, sides_of
from sim.games.fight.board.status import boost_limit, policy_of, range_between
from sim.games.fight.elements import Guard
from sim.games.fight.notes import DIE_SIZES
from sim.games.fight.referee.accuracy import attack_die
from sim.games.fight.state import Attack, Bout, Fighter
from sim.games.fight.terms import Skill


@rule
def _chance_to_lead(mine: int, his: int) -> float:
    """With dice of so many sides. A tie counts half."""
    return 1 - his / (2 * mine) if mine >= his else mine / (2 * his)


@rule
def _initiative_gain(bout: Bout, me: Fighter, foe: Fighter, size: int) -> float:
    """Of one more die size."""
    if me.prone or foe.prone or me.stun_actions > 1:
        return 0.0
    at, his = range_between(me, foe), sides_of(D6 + foe.basics.initiative + foe.next_initiative)
    stake = me.mind.threat[at] + foe.mind.threat[at]
    if me.grip or foe.grip or me.startup or me.stun_actions or foe.stun_actions == 1:
        stake *= 2.0
    gain = _chance_to_lead(sides_of(size + 1), his) - _chance_to_lead(sides_of(size), his)
    return policy_of(bout, me).initiative_worth * stake * gain


@rule
def _control_gain(bout: Bout, me: Fighter, foe: Fighter, size: int) -> float:
    if me.prone or me.stun_actions or me.startup:
        return 0.0
    place = range_between(me, foe) * DIE_SIZES + max(0, min(size, DIE_SIZES - 2))
    gain = me.mind.punch[place + 1] - me.mind.punch[place]
    gain += me.mind.super_edge / 12 if me.energy >= bout.rules.super_cost else 0.0
    policy = policy_of(bout, me)
    # An opponent who is down or Stunned cannot spoil a large roll by hitting first.
    return gain * (
        policy.control_worth
        if not foe.prone and not foe.stun_actions
        else policy.free_control_worth
    )


@rule
def worth_of_waiting(bout: Bout, me: Fighter, foe: Fighter) -> float:
    """Await Opening: die sizes, and Accuracy for those that the d12s have no room for."""
    policy, first, second = policy_of(bout, me), me.basics.initiative, me.basics.control
    sizes = min(me.sheet.power_level, 2 * (D12 - D6) - first - second)
    worth = policy.await_worth * me.mind.unit * sizes / (1 + policy.await_fade * (sizes - 1))
    worth += policy.await_accuracy * (me.sheet.power_level - sizes) * me.mind.point
    return worth * (policy.await_under_fire if will_act(foe) else 1.0)


@rule
def share_sizes(
    bout: Bout, me: Fighter, foe: Fighter, initiative: int, control: int, sizes: int, price: float
) -> tuple[int, int]:
    """How many of so many die sizes to put on each die, up to the d12, if they repay `price`."""
    first = second = 0
    for _ in range(sizes):
        one, other = -9.0, -9.0
        if initiative + first < D12:
            one = _initiative_gain(bout, me, foe, initiative + first)
        if control + second < D12:
            other = _control_gain(bout, me, foe, control + second)
        if max(one, other) <= price:
            break
        first, second = (first + 1, second) if one >= other else (first, second + 1)
    return first, second


@rule
def prefers_initiative(
    bout: Bout, me: Fighter, foe: Fighter, initiative: int, control: int
) -> bool:
    return _initiative_gain(bout, me, foe, initiative) >= _control_gain(bout, me, foe, control)


@rule
def advise_past_twelve(bout: Bout, me: Fighter, foe: Fighter, most: int) -> int:
    """Only for a Fighter with a Combo or a move that needs it."""
    dearest = 0
    for number in range(me.repertoire.starts[len(me.repertoire.starts) - 1]):
        dearest = max(dearest, me.repertoire.plans[number].control)
    for row in range(me.sheet.rows):
        dearest = max(dearest, me.sheet.moves[row].control)
    cheap = price_of_spirit(bout, me, foe) < 0.5
    return max(0, min(dearest - me.control, most)) if cheap and me.initiative > 6 else 0


@rule
def advise_accuracy(
    bout: Bout, me: Fighter, foe: Fighter, attack: Attack, need: int, skill: int
) -> int:
    policy, sides = policy_of(bout, me), attack_die(bout, attack)
    if need <= 1 or need > sides + boost_limit(bout, me, 0):
        return 0
    stake = worth_of_attack(bout, policy, me, foe, attack)
    stake -= policy.tempo_worth * action_after_hit(bout, policy, foe, attack.at + 1)
    if attack.guard >= Guard.COUNTER and attack.guard != Guard.JINKING:
        stake += policy.response_fear * riposte_of(foe, attack.guard, attack.guard_row)
    else:
        stake += policy.tempo_worth * action_in_hand(policy, foe, attack.at)
        stake += policy.evade_worth * me.mind.point if skill == Skill.EVASION else 0.0
    face, price = policy.zeal * stake / sides, price_of_spirit(bout, me, foe)
    return spirit_to_hit(need, sides, face, price, boost_limit(bout, me, 0))


@rule
def advise_clock(bout: Bout, me: Fighter, foe: Fighter, most: int) -> int:
    """Near the end, the leader hurries it and the other slows it."""
    lead = me.life * foe.sheet.life_bar - foe.life * me.sheet.life_bar
    if bout.rules.clock - bout.elapsed > policy_of(bout, me).clock_watch + most or lead == 0:
        return 0
    return most if lead > 0 else -min(most, 5)
