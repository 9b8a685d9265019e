"""One attack against one defence ("Rolling to Hit an Opponent")."""

from sim.engine.bitsets import holds, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.fight.ai.orders import advise_steps
from sim.games.fight.ai.player import choose_defence
from sim.games.fight.ai.spirit import advise_accuracy
from sim.games.fight.board.choices import pick, pick_from
from sim.games.fight.board.journal import count_quality, count_use, log, spend_action, used
from sim.games.fight.board.rolls import passes, roll
from sim.games.fight.board.status import (
    boost_limit,
    has_quality,
    is_under,
    move_at,
    opponent,
    range_between,
)
from sim.games.fight.elements import Element, Guard, Quality
from sim.games.fight.referee.accuracy import accuracy, attack_die, breakthrough
from sim.games.fight.referee.guards import (
    defense_total,
    most_added,
    open_guards,
    posture_bonus,
    skill_of,
    spirit_fee,
)
from sim.games.fight.referee.harm import includes, is_invulnerable
from sim.games.fight.referee.moves import ranges_of, version_of
from sim.games.fight.referee.responses import follow_up_fee, interrupts, may_defend
from sim.games.fight.referee.steps import ZERO, evading_fee, evading_steps
from sim.games.fight.rules.aftereffects import on_miss
from sim.games.fight.rules.damage import roll_damage, waste_enhancers
from sim.games.fight.rules.declaring import fails, spend_instances
from sim.games.fight.rules.hits import land
from sim.games.fight.rules.movement import note_evasion, walk
from sim.games.fight.sheets import has
from sim.games.fight.state import Attack, Bout, Fighter
from sim.games.fight.terms import (
    ELEMENT,
    GUARD,
    Choice,
    Conduct,
    Defence,
    Effect,
    Event,
    Manner,
    Option,
    Purpose,
    Rule,
    Skill,
)

ANY_GUARD = -1


@rare_rule
def _gets_behind(bout: Bout, me: Fighter, foe: Fighter, attack: Attack) -> bool:
    """By passing through him, or by a Maneuver Check, which a tie loses."""
    if me.behind or attack.at != 0 or attack.steps > 1:
        return me.behind
    level = roll(bout, foe, Purpose.CHECK, 10) + foe.sheet.tactics + 1
    me.behind = passes(bout, me, me.sheet.tactics, level, ELEMENT + Element.BEHIND_OPPONENT)
    return me.behind


@rule
def _connects(bout: Bout, me: Fighter, foe: Fighter, attack: Attack) -> bool:
    lead = move_at(me, attack, attack.lead)
    if not holds(ranges_of(me, lead), attack.at) or is_under(foe, Effect.FREE_MOVEMENT):
        return False
    if foe.prone and not has(lead, Element.PURSUIT):
        return False
    if attack.manner > Manner.ALLY and (me.grip or opponent(bout, me).grip):
        return False
    if not attack.present & me.index.conditional or attack.manner >= Manner.REFLECTION:
        return True
    if has(lead, Element.CROSS_UP) and not holds(attack.options, Option.CROSS_UP):
        return False
    return not includes(me, attack, Element.BEHIND_OPPONENT) or _gets_behind(bout, me, foe, attack)


@rule
def defend_fully(bout: Bout, me: Fighter) -> None:
    spend_action(bout, me, Conduct.FULL_DEFENSE)
    me.full_defense, me.next_gains = True, me.next_gains + 1
    me.awaited = me.awaited_accuracy = 0
    used(bout, me, Rule.FULL_DEFENSE, 0)


@rule
def pay_for_defence(bout: Bout, me: Fighter, attack: Attack, defence: Defence, total: int) -> None:
    guard, move = defence.guard, me.sheet.moves[version_of(bout, me, defence.row, 0)]
    fee = spirit_fee(me, guard, defence.spirit)
    me.spirit -= fee
    if holds(defence.options, Option.FULL_DEFENSE):
        defend_fully(bout, me)
    if holds(defence.options, Option.CHARGE):
        me.charging = True
        used(bout, me, ELEMENT + Element.CHARGE_BACK, 0)
    me.dodged = me.dodged or guard != Guard.DEFENSE
    if (guard < Guard.COUNTER or not move.follows) and me.follow_up_turn:
        me.follow_up_turn = only_if(me.grip != 0, me.follow_up_turn)
    if not has(move, Element.SIDESTEP_SETUP):
        me.sidestepped = 0
    attack.guard, attack.guard_row = guard, defence.row
    log(bout, Event.GUARD, me, guard, total, fee)


@rule
def _defend(bout: Bout, me: Fighter, foe: Fighter, attack: Attack, among: int) -> int:
    """Choose and pay for his defence, and return its Defense Total."""
    defence = choose_defence(bout, me, foe, attack, among)
    if not may_defend(bout, me, foe, attack, defence):
        raise ValueError("a player chose an illegal defence")
    guard, version = defence.guard, version_of(bout, me, defence.row, 0)
    total = defense_total(me, foe, attack, Defence(guard, version, defence.spirit, defence.options))
    pay_for_defence(bout, me, attack, defence, total)
    return total


@rare_rule
def _count_edges(bout: Bout, me: Fighter, foe: Fighter, attack: Attack, skill: int) -> None:
    """The Elements that count only against some defences."""
    lead = move_at(me, attack, attack.lead)
    if has(lead, Element.HARD_TO_EVADE) and skill in (Skill.EVASION, Skill.BOTH, Skill.JINKING):
        count_use(bout, me, ELEMENT + Element.HARD_TO_EVADE)
    if has(lead, Element.SUBTLE) and skill in (Skill.TACTICS, Skill.JINKING):
        count_use(bout, me, ELEMENT + Element.SUBTLE)


@rare_rule
def _count_posture(bout: Bout, me: Fighter, manner: int, skill: int) -> None:
    if posture_bonus(me, manner, skill) and has(move_at(me, me.attack, 0), Element.CROUCHING):
        count_use(bout, me, ELEMENT + Element.CROUCHING)


@rare_rule
def _spring_trap(bout: Bout, me: Fighter, foe: Fighter, attack: Attack, added: int) -> None:
    """A Triggered Interrupt makes the attacker roll a second time."""
    row = me.timers[Effect.TRIGGERED_INTERRUPT].row
    if not holds(open_guards(bout, me, foe, attack.manner), Guard.INTERRUPT):
        return
    if not interrupts(me, foe, me.sheet.moves[row], attack.at):
        return
    instances = pick(bout, me, Choice.INSTANCES, 0, me.instances, me.instances)
    if not instances:
        return
    most, me.dodged = most_added(bout, me, Guard.INTERRUPT, 1), True
    spirit = pick(bout, me, Choice.TRIGGERED, 0, most, most if attack.hit else 0)
    total = defense_total(me, foe, attack, Defence(Guard.INTERRUPT, row, spirit, 0))
    fee = spirit_fee(me, Guard.INTERRUPT, spirit)
    me.spirit -= fee
    spend_instances(bout, me, instances)
    log(bout, Event.GUARD, me, Guard.INTERRUPT, total, fee)
    bonus = accuracy(bout, foe, attack, Skill.TACTICS) + added
    face = roll(bout, foe, Purpose.ACCURACY, attack_die(bout, attack))
    log(bout, Event.TO_HIT, foe, bonus, face, 0)
    if face + bonus < total:
        attack.hit, attack.sprung = False, instances


@rule
def attempt(bout: Bout, me: Fighter, foe: Fighter, attack: Attack, among: int) -> None:
    """Settle `attack.hit`. The defender must use one of the Guards `among`, if he can."""
    if not _connects(bout, me, foe, attack):
        log(bout, Event.OUT_OF_REACH, me, 0, 0, 0)
        return
    if is_invulnerable(foe, me, attack):
        log(bout, Event.RULE, foe, ELEMENT + Element.TEMPORARY_INVULNERABILITY, 0, 0)
        if includes(foe, foe.attack, Element.TEMPORARY_INVULNERABILITY):  # and not just a Super
            count_use(bout, foe, ELEMENT + Element.TEMPORARY_INVULNERABILITY)
        return
    total = _defend(bout, foe, me, attack, among)
    guard, skill = attack.guard, skill_of(attack.guard)
    bonus, added, margin = accuracy(bout, me, attack, skill), 0, 0
    if attack.present != 1:
        _count_edges(bout, me, foe, attack, skill)
    if foe.performing:
        _count_posture(bout, foe, attack.manner, skill)
    unreliable = guard > Guard.BASIC or guard == Guard.COUNTER
    unreliable = unreliable and has(foe.sheet.moves[attack.guard_row], Element.UNRELIABLE)
    if unreliable and fails(bout, foe):
        attack.hit = True
    elif guard == Guard.INVINCIBILITY:
        foe.invincible = True
    else:
        most = 0 if attack.manner == Manner.BLAST else boost_limit(bout, me, 0)
        if most:
            advised = advise_accuracy(bout, me, foe, attack, total - bonus, skill)
            added = pick(bout, me, Choice.ACCURACY, 0, most, advised)
            me.spirit -= added
        sure = bonus + added + 1 >= total
        face = 0 if sure else roll(bout, me, Purpose.ACCURACY, attack_die(bout, attack))
        log(bout, Event.TO_HIT, me, bonus + added, face, added)
        margin = 0 if sure else total - face - bonus - added
        attack.hit = margin <= breakthrough(me, attack)
        attack.partial = attack.hit and margin > 0
    attack.parried = not attack.hit
    if attack.partial:
        used(bout, me, ELEMENT + Element.BREAKTHROUGH, margin)
    if is_under(foe, Effect.TRIGGERED_INTERRUPT) and attack.manner <= Manner.CUT_IN:
        _spring_trap(bout, foe, me, attack, added)
    me.badly_placed = me.badly_placed and attack.manner >= Manner.ALLY


@rule
def _reward_evasion(bout: Bout, me: Fighter, attacker: Fighter, attack: Attack) -> None:
    """Two Ranges, or Accuracy. A Sidestep gives one Range and the Accuracy too."""
    foe = opponent(bout, me)
    at, both = range_between(me, foe), attack.guard == Guard.BLOCK_AND_EVADE
    options = evading_steps(me, at, 2, 0)
    if not (options and follow_up_fee(me, attacker, attack, attack.guard)):
        sidesteps = has_quality(me, Quality.SIDESTEP) and not both
        options |= 1 << ZERO | only_if(sidesteps, evading_steps(me, at, 1, 0))
    steps = 0
    if options != 1 << ZERO:
        keeps = options & (7 << ZERO - 1)  # the ways that leave him the Accuracy
        wanted = keeps if keeps and not both else options
        advised = advise_steps(bout, me, foe, wanted, ~(1 << ZERO))
        steps = pick_from(bout, me, Choice.STEPS, options, ZERO, advised)
        walk(bout, me, foe, steps, evading_fee(me, at, steps) if steps else 0)
    note_evasion(bout, me, steps, both)


@rule
def miss(bout: Bout, me: Fighter, foe: Fighter, attack: Attack) -> None:
    if attack.parried or attack.sprung:
        log(bout, Event.MISS, me, 0, 0, 0)
    if me.enhancers:
        waste_enhancers(bout, me, attack)
    if attack.present & me.index.eventful:
        on_miss(bout, me, foe, attack)
    if not attack.parried or foe.life == 0:
        return
    guard, skill = attack.guard, skill_of(attack.guard)
    count_use(bout, foe, GUARD + guard)
    foe.blocked_last = skill in (Skill.DEFENSE, Skill.BOTH)
    foe.evaded_last = skill == Skill.EVASION
    if skill == Skill.EVASION and has_quality(foe, Quality.SHORT):
        count_quality(bout, foe, Quality.SHORT)
    leaps = guard == Guard.BLOCK_AND_EVADE and has_quality(foe, Quality.AERIAL_BLOCK)
    if (guard == Guard.EVASION or leaps) and attack.manner != Manner.SIMULTANEOUS:
        _reward_evasion(bout, foe, me, attack)


@rule
def strike(bout: Bout, me: Fighter, foe: Fighter, attack: Attack, among: int) -> None:
    """All but the Defensive Response that it may earn."""
    attempt(bout, me, foe, attack, among)
    if attack.hit:
        roll_damage(bout, me, foe, attack)
        land(bout, me, foe, attack, True)
    else:
        miss(bout, me, foe, attack)
