"""Spending Fighting Spirit on the dice and on the clock."""

from sim.engine.jit import rule
from sim.games.fight.ai.defence import die_of
from sim.games.fight.ai.outlook import price_of_spirit, spirit_to_hit, tempo, worth_of_attack
from sim.games.fight.board.ladder import D12, sides_of
from sim.games.fight.board.status import boost_limit, policy_of, range_between
from sim.games.fight.notes import DIE_SIZES
from sim.games.fight.state import Attack, Bout, Fighter
from sim.games.fight.terms import Skill


@rule
def _initiative_gain(bout: Bout, me: Fighter, foe: Fighter, size: int) -> float:
    """Of one more die size."""
    at = range_between(me, foe)
    if me.stun_actions > 1 or (foe.prone and not me.prone):
        return 0.0
    stake = me.mind.threat[at] + foe.mind.threat[at]
    stake *= 2.0 if me.grip or foe.grip or me.stun_actions or foe.stun_actions == 1 else 1.0
    return 0.0 if me.prone else policy_of(bout, me).initiative_worth * stake / (sides_of(size) + 2)


@rule
def _control_gain(bout: Bout, me: Fighter, size: int) -> float:
    if me.prone or me.stun_actions or me.startup:
        return 0.0
    size, policy = max(0, min(size, DIE_SIZES - 2)), policy_of(bout, me)
    gain = me.mind.punch[size + 1] - me.mind.punch[size]
    gain += 0.5 if me.index.supers and me.energy >= bout.rules.super_cost else 0.0
    return policy.control_worth * gain


@rule
def share_sizes(
    bout: Bout, me: Fighter, foe: Fighter, initiative: int, control: int, sizes: int, price: float
) -> tuple[int, int]:
    """How many of so many die sizes to put on each die, up to the d12, if they repay `price`."""
    first = second = 0
    for _ in range(sizes):
        one = (
            _initiative_gain(bout, me, foe, initiative + first)
            if initiative + first < D12
            else -9.0
        )
        other = _control_gain(bout, me, control + second) if control + second < D12 else -9.0
        if max(one, other) <= price:
            break
        first, second = (first + 1, second) if one >= other else (first, second + 1)
    return first, second


@rule
def prefers_initiative(
    bout: Bout, me: Fighter, foe: Fighter, initiative: int, control: int
) -> bool:
    return _initiative_gain(bout, me, foe, initiative) >= _control_gain(bout, me, control)


@rule
def advise_past_twelve(bout: Bout, me: Fighter, foe: Fighter, most: int) -> int:
    """Only for a Fighter with a Combo or a move that needs it."""
    dearest = 0
    for number in range(me.repertoire.starts[len(me.repertoire.starts) - 1]):
        dearest = max(dearest, me.repertoire.plans[number].control)
    for row in range(me.sheet.rows):
        dearest = max(dearest, me.sheet.moves[row].control)
    cheap = price_of_spirit(bout, me, foe) < 0.5 * policy_of(bout, me).control_worth
    return max(0, min(dearest - me.control, most)) if cheap and me.initiative > 6 else 0


@rule
def advise_accuracy(
    bout: Bout, me: Fighter, foe: Fighter, attack: Attack, need: int, skill: int
) -> int:
    if need <= 1:
        return 0
    me.mind.price = price_of_spirit(bout, me, foe)
    stake = worth_of_attack(bout, me, foe, attack) + tempo(bout, me, foe, attack.at)
    stake += (
        policy_of(bout, me).response_fear * foe.mind.threat[1] if skill == Skill.TACTICS else 0.0
    )
    return spirit_to_hit(me, need, die_of(bout, attack), stake, boost_limit(bout, me, 0))


@rule
def advise_clock(bout: Bout, me: Fighter, foe: Fighter, most: int) -> int:
    """Near the end, the leader hurries it and the other slows it."""
    lead = me.life * foe.sheet.life_bar - foe.life * me.sheet.life_bar
    if bout.rules.clock - bout.elapsed > policy_of(bout, me).clock_watch + most or lead == 0:
        return 0
    return most if lead > 0 else -min(most, 5)
