"""How an attack may be met, and with what Defense Total ("Defending Against An Attack").

The Defense Bonus and Fighting Spirit are never halved. A defender names his response as he
defends, and must then make it.
"""

from sim.engine.bitsets import bits, holds, members, only_if
from sim.engine.jit import rule
from sim.games.fight.board.status import (
    boost_limit,
    forbids,
    has_quality,
    is_banned,
    is_under,
    move_at,
    style_of,
)
from sim.games.fight.elements import Element, Guard, Kind, Quality
from sim.games.fight.referee.harm import includes
from sim.games.fight.referee.steps import evading_steps
from sim.games.fight.sheets import amount, has
from sim.games.fight.state import Attack, Bout, Fighter
from sim.games.fight.terms import Ban, Defence, Effect, Manner, Mechanic, Option, Skill

PLAIN = bits(Guard.DEFENSE, Guard.EVASION, Guard.BLOCK_AND_EVADE)
_EVERY = bits(*Guard)
_EVASIVE = bits(Guard.EVASION, Guard.BLOCK_AND_EVADE)
_BY_EVASION = bits(Guard.MID_AIR_TELEPORT, Guard.SIDESTEP_COUNTER)
_BY_TACTICS = bits(Guard.TACTICS, *(x for x in Guard if Guard.BASIC <= x <= Guard.PRIORITY))
_CHARGE_BACK = 2


@rule
def skill_of(guard: int) -> int:
    if guard in (Guard.DEFENSE, Guard.COUNTER, Guard.TAG_COUNTER):
        return Skill.DEFENSE
    if guard in (Guard.EVASION, Guard.MID_AIR_TELEPORT, Guard.SIDESTEP_COUNTER):
        return Skill.EVASION
    if guard == Guard.BLOCK_AND_EVADE:
        return Skill.BOTH
    if guard == Guard.JINKING:
        return Skill.JINKING
    return Skill.KI if guard == Guard.RANGED else Skill.TACTICS


@rule
def _jumped_in(me: Fighter) -> bool:
    attack = me.attack
    if not me.performing or not attack.airborne or attack.length == 0:
        return False
    return move_at(me, attack, 0).kind == Kind.BASIC


@rule
def _by_manner(bout: Bout, me: Fighter, foe: Fighter, manner: int) -> int:
    if manner <= Manner.CUT_IN:
        return _EVERY
    if manner == Manner.SIMULTANEOUS:
        return 1 << Guard.EVASION if _jumped_in(me) else 1 << Guard.DEFENSE
    if manner == Manner.ANTI_AIR:
        return 1 << Guard.EVASION
    if manner == Manner.RESPONSE:
        aerial = me.attack.airborne and not _jumped_in(me)
        tagged = me.attack.guard == Guard.TAG_COUNTER and foe.response.airborne
        evades = aerial or tagged or foe.badly_placed
    elif manner == Manner.REACTION:
        evades = me.attack.airborne
    else:
        evades = manner != Manner.BLAST or bout.rulings.bombs_evadable
    return 1 << Guard.DEFENSE | only_if(evades, 1 << Guard.EVASION)


@rule
def _untrained(me: Fighter) -> int:
    """The Defensive Responses whose skill he has no level of."""
    guards = only_if(me.sheet.tactics == 0, _BY_TACTICS)
    guards |= only_if(me.sheet.evasion == 0, _BY_EVASION)
    return guards | only_if(me.sheet.defense == 0, 1 << Guard.COUNTER)


@rule
def open_guards(bout: Bout, me: Fighter, foe: Fighter, manner: int) -> int:
    """The Guards that his state allows, whatever the attack's moves. None if he is defenseless."""
    guards = _by_manner(bout, me, foe, manner) & ~_untrained(me)
    if me.stun_actions or me.full_offense or me.defense_only or me.startup:
        guards = 1 << Guard.DEFENSE
    elif me.prone:
        guards = 1 << Guard.DEFENSE | guards & 1 << Guard.REVERSAL
    elif foe.grip:
        guards &= PLAIN | 1 << Guard.THROW
    if me.full_defense or is_banned(me, Ban.TACTICS) or forbids(bout, me, Mechanic.RESPONSES):
        guards &= PLAIN
    if is_banned(me, Ban.DEFENSE):
        blocks = 1 << Guard.DEFENSE | 1 << Guard.BLOCK_AND_EVADE
        guards &= ~(blocks | 1 << Guard.COUNTER | 1 << Guard.TAG_COUNTER)
    if forbids(bout, me, Mechanic.EVASION):
        guards &= ~_EVASIVE
    guards &= ~only_if(not bout.rules.tag, 1 << Guard.TAG_COUNTER)
    return guards & ~only_if(bout.rulings.tactics_needs_response, 1 << Guard.TACTICS)


@rule
def plain_guards(bout: Bout, me: Fighter, foe: Fighter, attack: Attack) -> int:
    """With those that need no move, against this attack."""
    guards = open_guards(bout, me, foe, attack.manner)
    if me.spirit == 0:
        guards &= ~(1 << Guard.BLOCK_AND_EVADE)
    low = holds(guards, Guard.EVASION) and includes(foe, attack, Element.HITS_LOW)
    if low and attack.manner != Manner.SIMULTANEOUS and not evading_steps(me, attack.at, 2, 0):
        guards &= ~(1 << Guard.EVASION)
    return guards


@rule
def is_halved(me: Fighter, manner: int, skill: int) -> bool:
    if skill == Skill.EVASION:
        return manner in (Manner.ANTI_AIR, Manner.REFLECTION)
    if me.stun_actions or me.full_offense or is_banned(me, Ban.DEFENSE):
        return True
    return Manner.RESPONSE <= manner <= Manner.REFLECTION


@rule
def skill_level(me: Fighter, skill: int, manner: int, full: bool) -> int:
    sheet, now = me.sheet, me.basics
    to_evasion = min(now.to_evasion, sheet.defense)  # only what Defense has can be moved
    to_tactics = min(now.to_tactics, sheet.defense - to_evasion)
    if skill in (Skill.TACTICS, Skill.JINKING):
        return sheet.tactics + to_tactics + me.fake
    if skill == Skill.KI:
        return sheet.ki
    defense, evasion = sheet.defense - to_evasion - to_tactics, sheet.evasion
    defense //= 2 if is_halved(me, manner, Skill.DEFENSE) else 1
    evasion //= 2 if is_halved(me, manner, Skill.EVASION) else 1
    defense, evasion = defense + (sheet.full_defense if full else 0), evasion + to_evasion
    if skill == Skill.DEFENSE:
        return defense + me.defense_shift
    if skill == Skill.BOTH:
        return max(defense, evasion) + min(defense, evasion) // 2 + me.defense_shift
    evasion += 2 if has_quality(me, Quality.SHORT) else 0
    evasion += 4 if is_under(me, Effect.FLIGHT) else 0
    return evasion + (sheet.full_defense // 2 if full else 0)


@rule
def standing_bonus(me: Fighter) -> int:
    return style_of(me).defense_bonus + (1 if me.stepped else 0)


@rule
def posture_bonus(me: Fighter, manner: int, skill: int) -> int:
    """For being caught in the middle of an Aerial or a Crouching move."""
    if not me.performing or me.attack.length == 0 or manner in (Manner.ACTION, Manner.SIMULTANEOUS):
        return 0
    opener, evades = move_at(me, me.attack, 0), skill == Skill.EVASION
    if has(opener, Element.CROUCHING):
        return 2 if evades else 0 if manner == Manner.CUT_IN else 1
    return 2 if evades and manner == Manner.CUT_IN and has(opener, Element.AERIAL) else 0


@rule
def _response_bonus(me: Fighter, foe: Fighter, attack: Attack, guard: int, row: int) -> int:
    move, total = me.sheet.moves[row], me.sheet.response_bonus[guard]
    if guard == Guard.INTERRUPT:
        total += 2 if has(move, Element.INVINCIBLE_INTERRUPT) else 0
        return total + amount(move, Element.OFFENSIVE_ILLUSION)
    if guard == Guard.PRIORITY:
        return total + me.sheet.tactics // 2 - me.sheet.tactics
    if guard == Guard.REVERSAL and me.prone:
        return total + 2 * amount(move_at(foe, attack, attack.lead), Element.SKIPS_KNOCK_DOWN)
    return total + (2 if guard == Guard.MID_AIR_TELEPORT else 0)


@rule
def defense_total(me: Fighter, foe: Fighter, attack: Attack, defence: Defence) -> int:
    """`defence.row` is the move's present version."""
    skill, full = skill_of(defence.guard), holds(defence.options, Option.FULL_DEFENSE)
    total = skill_level(me, skill, attack.manner, full or me.full_defense) + standing_bonus(me)
    total += defence.spirit + posture_bonus(me, attack.manner, skill)
    if defence.guard >= Guard.COUNTER:
        total += _response_bonus(me, foe, attack, defence.guard, defence.row)
    charging = me.charging or holds(defence.options, Option.CHARGE)
    total += _CHARGE_BACK if charging and skill in (Skill.DEFENSE, Skill.BOTH) else 0
    total += 2 if foe.badly_placed and skill == Skill.EVASION and attack.manner < Manner.ALLY else 0
    if attack.steps == 3 and has(move_at(foe, attack, 0), Element.FULL_SCREEN):
        total += 0 if has(move_at(foe, attack, 0), Element.FAST_FULL_SCREEN) else 1
    return total


@rule
def spirit_fee(me: Fighter, guard: int, added: int) -> int:
    fee = added + (1 if added and has_quality(me, Quality.TALL) else 0)
    return fee + (1 if guard == Guard.BLOCK_AND_EVADE else 0)


@rule
def most_added(bout: Bout, me: Fighter, guard: int, reserved: int) -> int:
    """To his Defense Total, if `reserved` must be left for what follows."""
    if me.stun_actions or (guard == Guard.DEFENSE and is_banned(me, Ban.DEFENSE)):
        return 0
    both = 1 if guard == Guard.BLOCK_AND_EVADE else 0
    most = boost_limit(bout, me, reserved + both)
    if both and bout.rulings.block_fee_shares_cap:
        most = min(most, me.sheet.power_level - 1)
    return max(0, most - (1 if has_quality(me, Quality.TALL) else 0))


@rule
def may_defend_fully(bout: Bout, me: Fighter) -> bool:
    if me.acted or me.moved or me.performing or me.charging or me.prone or me.stun_actions:
        return False
    if me.startup or has_quality(me, Quality.NO_FULL_DEFENSE):
        return False
    if not me.initiative:  # a Bomb's blast comes before he has an action to give up
        return False
    return not forbids(bout, me, Mechanic.FULL_DEFENSE)


@rule
def may_charge(me: Fighter) -> bool:
    """Whether he may announce a Charge Back move, which he must still have the action for."""
    if me.acted or me.performing or me.charge_broken or me.prone or me.stun_actions:
        return False
    for row in members(me.available & me.index.conditional):
        move = me.sheet.moves[row]
        ready = move.control <= me.control and holds(move.styles, me.style)
        if ready and has(move, Element.CHARGE_BACK):
            return True
    return False
