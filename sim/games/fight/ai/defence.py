"""Choosing how to meet an attack."""

from sim.engine.bitsets import bits, holds, members
from sim.engine.jit import rare_rule, rule
from sim.games.fight.ai.answers import UNTOUCHABLE
from sim.games.fight.ai.appraisal import graze
from sim.games.fight.ai.odds import clamped, gamble
from sim.games.fight.ai.outlook import action_after_hit, action_in_hand, price_at, price_of_spirit
from sim.games.fight.ai.stakes import find_stakes, worth_of_attack, worth_of_hit
from sim.games.fight.ai.utilities import chance_to_get_behind, side_worth
from sim.games.fight.board.status import boost_limit, policy_of, spendable, style_of
from sim.games.fight.elements import Element, Guard, Keyword
from sim.games.fight.referee.accuracy import accuracy, attack_die, own_accuracy, range_accuracy
from sim.games.fight.referee.guards import (
    PLAIN,
    defense_total,
    may_charge,
    may_defend_fully,
    most_added,
    plain_guards,
    skill_of,
    spirit_fee,
)
from sim.games.fight.referee.harm import includes
from sim.games.fight.referee.moves import energy_cost, version_of
from sim.games.fight.referee.responses import follow_up_fee, may_respond, strikes_back, tag_counter
from sim.games.fight.sheets import Move, amount, has, is_
from sim.games.fight.state import Attack, Bout, Fighter
from sim.games.fight.terms import NO_ROW, Defence, Manner, Option

_MOVELESS = PLAIN | bits(Guard.TACTICS, Guard.JINKING)


@rare_rule
def _catching(bout: Bout, me: Fighter, foe: Fighter, attack: Attack, move: Move) -> float:
    """Of sending the attack back, or of absorbing it."""
    damage = foe.mind.moves[attack.rows[attack.lead]].damage
    if not includes(foe, attack, Element.RANGED) and not has(move, Element.ABSORB_ALL_ATTACKS):
        return 0.0
    if amount(move, Element.TRANSFORM_ENERGY) == 2:
        return min(damage, float(me.sheet.fighting_spirit - me.spirit)) * me.mind.price
    if has(move, Element.TRANSFORM_ENERGY):
        return damage * me.mind.super_edge / bout.rules.super_cost
    if has(move, Element.REFLECTION):
        return 0.0 if is_(move, Keyword.OFFENSIVE) and attack.at < 3 else 0.8 * damage
    return 0.2 * damage if has(move, Element.ABSORBS_ATTACKS) else 0.0


@rule
def _worth_of_response(
    bout: Bout, me: Fighter, foe: Fighter, attack: Attack, guard: int, row: int
) -> float:
    move, noted, policy = me.sheet.moves[row], me.mind.moves[row], policy_of(bout, me)
    worth = -policy.energy_worth * energy_cost(bout, me, move) if row else 0.0
    if holds(me.index.eventful, row):
        worth += side_worth(bout, me, foe, move, attack.at)
    if guard == Guard.INTERRUPT:
        worth += _catching(bout, me, foe, attack, move)
    if guard == Guard.RANGED and not bout.rulings.ranged_response_hits:
        return worth
    at = min(attack.at, 2) if guard == Guard.EVADE_RANGED else attack.at
    if not strikes_back(me, foe, move, at):
        return worth
    find_stakes(bout, policy, me, foe)
    aerial = guard == Guard.ANTI_AIR
    wall = (foe.sheet.evasion if aerial else foe.sheet.defense) // 2 + style_of(foe).defense_bonus
    wall += spendable(foe) - spendable(me) - noted.accuracy[1 if aerial else 0]
    wall -= own_accuracy(bout, me) + range_accuracy(bout, me, move, at, 0)
    chance = clamped((7 - wall + (1 if me.control > move.control else 0)) / 6)
    chance *= chance_to_get_behind(me, foe, move, at) if holds(me.index.conditional, row) else 1.0
    return worth + policy.response_worth * chance * worth_of_hit(me, foe, noted, 0.0, 0.0, False)


@rule
def _weigh(
    bout: Bout, me: Fighter, need: int, sides: int, stake: float, guard: int, reserved: int
) -> tuple[float, int]:
    """What he keeps of the stake, less its cost, and the Fighting Spirit to add.

    The attacker then adds what repays him, so there is no use in more than makes him give up.
    """
    mind, face = me.mind, max(stake, 0.01) / sides
    his, most = mind.drain, mind.boost
    worth = stake - gamble(need, sides, face, his, most) - spirit_fee(me, guard, 0) * mind.price
    daunting = sides + 1 + (most - int(most * his / face) if face > his else 0)
    added = min(most_added(bout, me, guard, reserved), daunting - need)
    if added > 0:
        more = stake - gamble(need + added, sides, face, his, most)
        more -= spirit_fee(me, guard, added) * mind.price
        if more > worth:
            return more, added
    return worth, 0


@rule
def _read_attacker(bout: Bout, me: Fighter, foe: Fighter, attack: Attack) -> None:
    mind, policy = me.mind, policy_of(bout, me)
    mind.price = price_of_spirit(bout, me, foe)
    mind.drain = policy.enemy_thrift * price_at(bout, policy, foe, me, float(foe.spirit))
    mind.boost = 0 if attack.manner == Manner.BLAST else boost_limit(bout, foe, 0)


@rule
def _rows_for(bout: Bout, me: Fighter, foe: Fighter, attack: Attack, guard: int) -> int:
    if holds(_MOVELESS, guard):
        return 1
    if guard == Guard.TAG_COUNTER:
        return 0 if tag_counter(bout, me, foe, attack.at)[0] == NO_ROW else 1
    return me.index.responses[guard] & me.available


@rule
def advise_defence(bout: Bout, me: Fighter, foe: Fighter, attack: Attack, among: int) -> Defence:
    """One of the Guards `among`, if any of them is open. Worth is counted from being hit."""
    policy, sides = policy_of(bout, me), attack_die(bout, attack)
    guards, best, chosen = plain_guards(bout, me, foe, attack), -1e9, Defence(Guard.DEFENSE)
    guards = guards & among if guards & among else guards
    if guards & me.mind.guards and not includes(foe, attack, Element.UNBLOCKABLE):
        guards &= me.mind.guards
    guards &= -1 if bout.rules.tag else ~(1 << Guard.TAG_COUNTER)
    fully, charges = may_defend_fully(bout, me), holds(guards, Guard.DEFENSE) and may_charge(me)
    if guards == 1 << Guard.DEFENSE and not (fully or charges or most_added(bout, me, 0, 0)):
        return chosen
    _read_attacker(bout, me, foe, attack)
    harm = policy.caution * worth_of_attack(bout, policy, foe, me, attack)
    # Once he has given up his action to Full Defense, a fall costs him the next one.
    late = foe.mind.fells * (policy.knock_down_worth * me.mind.unit - foe.mind.fall_worth)
    left = policy.action_worth * action_after_hit(bout, policy, me, attack.at + 1)
    kept = policy.action_worth * action_in_hand(policy, me, attack.at) - left
    grazes = graze(foe.sheet.moves[attack.rows[attack.lead]])
    for guard in members(guards):
        rows = _rows_for(bout, me, foe, attack, guard)
        reserved = follow_up_fee(me, foe, attack, guard) if rows else 0
        if not rows or reserved > spendable(me):
            continue
        against = accuracy(bout, foe, attack, skill_of(guard)) + grazes
        for row in members(rows):
            version = version_of(bout, me, row, 0)
            need = defense_total(me, foe, attack, Defence(guard, version)) - against
            need = UNTOUCHABLE if guard == Guard.INVINCIBILITY else need
            if need + spendable(me) + me.sheet.full_defense <= 1 and best > -1e9:
                continue
            reward = kept
            if guard == Guard.EVASION:
                reward += -me.mind.price if reserved else policy.evade_worth * me.mind.point
            elif guard == Guard.TAG_COUNTER:
                reward += me.mind.unit / 2
            elif not holds(_MOVELESS, guard):
                if not may_respond(bout, me, foe, attack, guard, row):
                    continue
                reward = _worth_of_response(bout, me, foe, attack, guard, version) - left
            worth, added = _weigh(bout, me, need, sides, harm + reward, guard, reserved)
            if worth > best:
                best, chosen = worth, Defence(guard, row, added, 0)
            if fully and holds(PLAIN, guard):
                full, stake = 1 << Option.FULL_DEFENSE, harm + late + reward - kept
                need = defense_total(me, foe, attack, Defence(guard, 0, 0, full)) - against
                worth, added = _weigh(bout, me, need, sides, stake, guard, reserved)
                worth += policy.full_defense_worth * me.mind.unit - late - left
                if worth > best:
                    best, chosen = worth, Defence(guard, 0, added, full)
    if charges:
        return _charging(bout, me, foe, attack, harm + 0.8 * kept, best, chosen)
    return chosen


@rare_rule
def _charging(
    bout: Bout, me: Fighter, foe: Fighter, attack: Attack, stake: float, bar: float, chosen: Defence
) -> Defence:
    charge = 1 << Option.CHARGE
    need = defense_total(me, foe, attack, Defence(Guard.DEFENSE, 0, 0, charge))
    need -= accuracy(bout, foe, attack, skill_of(Guard.DEFENSE))
    worth, added = _weigh(bout, me, need, attack_die(bout, attack), stake, Guard.DEFENSE, 0)
    return Defence(Guard.DEFENSE, 0, added, charge) if worth > bar else chosen
