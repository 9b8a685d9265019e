"""What a hit does to its victim ("Effects of a Successful Attack")."""

from sim.engine.bitsets import holds
from sim.engine.jit import rare_rule, rule
from sim.games.fight.board.journal import count_use, counts_of, log, used
from sim.games.fight.board.standing import QUALITIES
from sim.games.fight.board.status import has_quality, is_helpless, is_under, move_at, opponent
from sim.games.fight.elements import Element, Quality
from sim.games.fight.referee.harm import includes, stun_threshold
from sim.games.fight.referee.steps import grants_steps
from sim.games.fight.rules.aftereffects import on_hit
from sim.games.fight.rules.conditions import (
    knock_down,
    lose_action,
    lose_life,
    lose_what_a_hit_ends,
    regain_spirit,
    stun,
    suffer_hit_stun,
    wake,
)
from sim.games.fight.rules.lasting import end
from sim.games.fight.rules.movement import between, push, step_freely
from sim.games.fight.sheets import has
from sim.games.fight.state import Attack, Bout, Fighter
from sim.games.fight.terms import ELEMENT, Effect, Event, Manner, Rule

_SHIFTS_THE_BIG = 2  # damage


@rule
def reward_first_hit(bout: Bout, me: Fighter) -> None:
    if not bout.first_hit_made:
        bout.first_hit_made = True
        used(bout, me, Rule.FIRST_HIT, regain_spirit(me, me.sheet.power_level))


@rule
def _takes_a_grip(me: Fighter, attack: Attack) -> bool:
    if not attack.present & me.index.unusual or attack.manner >= Manner.REFLECTION:
        return False
    move = move_at(me, attack, attack.reach - 1)
    chains = has(move, Element.OPENING_THROW) and holds(me.index.openers, move.original)
    return chains or has(move, Element.SUSTAINED_HOLD)


@rare_rule
def _grip(bout: Bout, me: Fighter, foe: Fighter, attack: Attack) -> None:
    """All else that the Throw does waits until he lets go."""
    me.grip, me.grip_turn = attack.rows[attack.reach - 1], bout.turn
    move = me.sheet.moves[me.grip]
    me.follow_up, me.follow_up_turn = move.original, bout.turn + 1
    element = Element.SUSTAINED_HOLD if has(move, Element.SUSTAINED_HOLD) else Element.OPENING_THROW
    used(bout, me, ELEMENT + element, 0)
    if not foe.stun_actions:
        suffer_hit_stun(bout, foe)
    lose_action(bout, foe)


@rule
def wound(bout: Bout, me: Fighter, foe: Fighter, attack: Attack) -> bool:
    """The damage, and any Stun. Returns whether he is spared Hit Stun for that."""
    damage, asleep = attack.damage, foe.stun_actions > 0
    if damage >= foe.life and attack.present & me.index.unusual:
        damage = foe.life - 1 if includes(me, attack, Element.NON_FINISHER) else damage
    lose_what_a_hit_ends(bout, foe)
    lost = lose_life(foe, me, max(damage, 0))
    log(bout, Event.HIT, foe, lost, attack.stun_damage, 0)
    if lost and is_under(foe, Effect.SUPPRESSION) and foe.suppression % 8 >= QUALITIES:
        end(bout, foe, Effect.SUPPRESSION)
    if foe.life == 0:
        return True
    if asleep:
        wake(bout, foe, attack.floors and not _takes_a_grip(me, attack))
        return bout.rulings.waking_costs_action
    foe.stun_damage += attack.stun_damage
    if attack.stun_damage and foe.stun_damage > stun_threshold(bout, foe):
        stun(bout, foe)
    return foe.stun_actions > 0


@rule
def advances(me: Fighter, attack: Attack) -> bool:
    return includes(me, attack, Element.KNOCKBACK_ADVANCE) and grants_steps(
        me, includes(me, attack, Element.MOVEMENT_EXCEPTION)
    )


@rule
def throw_down(bout: Bout, me: Fighter, foe: Fighter, attack: Attack, pushes: bool) -> None:
    """Knock Back, Knock Down and the On-Hit effects, with the steps that they grant."""
    own, falls = attack.manner < Manner.ALLY, attack.floors and not foe.prone
    if has_quality(foe, Quality.BIG) and attack.damage < _SHIFTS_THE_BIG:
        pushes = pushes and attack.push > 1 and includes(me, attack, Element.HURL)
    pushed = push(bout, foe, opponent(bout, foe), attack.push) if pushes else 0
    if falls:
        knock_down(bout, foe)
    if attack.present & me.index.eventful:
        on_hit(bout, me, foe, attack)
        if own and pushed > 0 and advances(me, attack):
            count_use(bout, me, ELEMENT + Element.KNOCKBACK_ADVANCE)
            step_freely(bout, me, foe, between(0, pushed))
    falling = attack.manner == Manner.SIMULTANEOUS and me.struck and foe.attack.floors
    if falls and own and not falling and not is_helpless(me):
        step_freely(bout, me, foe, between(-1, 1))


@rule
def land(bout: Bout, me: Fighter, foe: Fighter, attack: Attack, pushes: bool) -> None:
    counts = counts_of(bout, me)
    for place in range(attack.reach):
        counts.hits[attack.rows[place]] += 1
    if me.side != foe.side:
        me.landed = True
        reward_first_hit(bout, me)
    spared = wound(bout, me, foe, attack)
    if foe.life == 0:
        return
    foe.grip = 0
    if _takes_a_grip(me, attack) and me.life and not me.struck:
        _grip(bout, me, foe, attack)
        return
    me.grip = 0 if attack.manner < Manner.ALLY else me.grip
    if not spared and not attack.floors and not foe.prone:
        suffer_hit_stun(bout, foe)
    throw_down(bout, me, foe, attack, pushes)
