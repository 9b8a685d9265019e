"""Turning the margin of a roll into effects, and inflicting them."""

from sim.engine.bitsets import bits, holds, only_if
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import Ray
from sim.games.kungfu.ai import chi as chi_ai
from sim.games.kungfu.ai import effects as ai
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.chi import chi_of, spend_chi
from sim.games.kungfu.board.choices import pick, pick_up_to
from sim.games.kungfu.board.conditions import fall, knock_down, limp, wound
from sim.games.kungfu.board.journal import log
from sim.games.kungfu.board.placing import let_go
from sim.games.kungfu.board.rolls import random_direction
from sim.games.kungfu.board.status import among, in_play, is_protagonist
from sim.games.kungfu.hooks import outcomes as outcome_hooks
from sim.games.kungfu.hooks import scenario as scene_hooks
from sim.games.kungfu.hooks.movement import recoil_stick
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.referee.effects import (
    DESTRUCTIBLE_WEAPONS,
    HELPS_WINNER,
    chooser_of,
    cost_of,
    legal_effects,
    may_grapple,
    source_of,
)
from sim.games.kungfu.rules.disarming import chosen_weapon, disarm, lose
from sim.games.kungfu.rules.recoil import is_rooted, push, recoil, recoil_into_prop
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import (
    DISARMS,
    MISHAPS,
    RECOILS,
    Blow,
    Effect,
    Fate,
    Rule,
    Stick,
    Weapon,
)

INTO_A_PROP = -1  # in place of the stick of a SHOVE
_BY_TRAITS = bits(Effect.TIE_UP, Effect.PULL_IN, Effect.HAUL_IN, Effect.SET_ALIGHT, Effect.BLIND)


@rule
def shield_with_chi(
    battle: Battle, attack: Attack, winner: Model, loser: Model, margin: int
) -> int:
    """The margin that is left when the loser's side has spent what Chi it will."""
    margin = outcome_hooks.soak(battle, loser, margin)
    if (
        margin == 0
        or chi_of(battle, loser) == 0
        or not (is_protagonist(loser) or battle.rulings.chi_shields_extras)
    ):
        return margin
    advised = chi_ai.shield(battle, attack, winner, loser, margin)
    points = pick_up_to(battle, loser, min(margin, chi_of(battle, loser)), advised)
    spend_chi(battle, loser, points, Rule.CHI_TO_REDUCE_AN_EFFECT)
    return margin - points


@rule
def buy_effects(battle: Battle, attack: Attack, winner: Model, loser: Model, margin: int) -> None:
    # The blow that makes a model Stagger does not finish it too, except by a further Wound.
    staggering, bought = among(loser, battle.now.staggering), 0
    battle.now.hit |= only_if(margin > 0, loser.bit)
    outcome_hooks.on_win(battle, attack, winner, loser, margin)
    while margin > 0 and (in_play(battle, loser) or is_protagonist(loser)):
        effect = choose_effect(battle, attack, winner, loser, margin, bought, False)
        if effect == Effect.NONE:
            break
        margin -= cost_of(battle, loser, effect)
        bought |= 1 << effect
        inflict(battle, attack, winner, loser, effect, staggering)
        outcome_hooks.after_effect(battle, attack, winner, loser, effect, False)


@rule
def choose_effect(
    battle: Battle,
    attack: Attack,
    winner: Model,
    loser: Model,
    margin: int,
    bought: int,
    tied: bool,
) -> int:
    legal = legal_effects(battle, attack, winner, loser, margin, bought)
    if legal == 0:
        return Effect.NONE
    legal |= only_if(not battle.rulings.spend_whole_margin, 1 << Effect.NONE)
    chooser = chooser_of(battle, winner, loser)
    return pick(
        battle, chooser, legal, ai.effect(battle, attack, winner, loser, legal, margin, tied)
    )


@rule
def inflict(
    battle: Battle, attack: Attack, winner: Model, loser: Model, effect: int, staggering: bool
) -> None:
    log(battle, Event.EFFECT, winner.id, loser.id, effect, 0)
    loser.banked_dice = min(loser.banked_dice, loser.gifts.offered_dice)
    outcome_hooks.on_any_effect(battle, attack, loser, effect)
    if effect == Effect.KNOCK_OUT or (holds(DISARMS, effect) and among(loser, battle.now.swords)):
        fall(battle, loser, Fate.KNOCKED_OUT, winner.id)
    elif effect == Effect.KILL:
        fall(battle, loser, Fate.KILLED, winner.id)
    elif effect == Effect.WOUND:
        wound(battle, loser, winner.id)
    elif holds(RECOILS, effect):
        _drive_back(battle, attack, winner, loser, effect)
    elif holds(DISARMS, effect):
        disarm(battle, winner, loser, effect, attack.weapon == Weapon.LASH)
    elif holds(_BY_TRAITS, effect):
        outcome_hooks.inflicts(battle, winner, loser, effect)
    elif holds(MISHAPS, effect):
        _mishap(battle, attack, winner, loser, effect)
    else:
        _hamper(battle, winner, loser, effect)
    if battle.scene.on:
        scene_hooks.after_effect(battle, attack, winner, loser, effect)
    if staggering and in_play(battle, loser) and not holds(HELPS_WINNER, effect):
        fall(battle, loser, Fate.KNOCKED_OUT, winner.id)


@rare_rule
def _drive_back(battle: Battle, attack: Attack, winner: Model, loser: Model, effect: int) -> None:
    if loser.held_by == winner.bit:
        let_go(battle, winner)
    x, y = source_of(attack, winner)
    stick = Stick.SHORT if effect == Effect.RECOIL_SHORT else Stick.MEDIUM
    later = INTO_A_PROP if effect == Effect.RECOIL_INTO_PROP else stick
    if outcome_hooks.recoils_later(battle, attack, winner, loser, later):
        return
    if effect == Effect.RECOIL_INTO_PROP:
        recoil_into_prop(battle, loser, winner, x, y)
    else:
        recoil(battle, loser, winner, x, y, stick)


@rare_rule
def _hamper(battle: Battle, winner: Model, loser: Model, effect: int) -> None:
    if effect == Effect.KNOCK_DOWN:
        knock_down(battle, loser)
    elif effect == Effect.GRAPPLE:
        if may_grapple(battle, winner, loser):  # in a tie, the other effect may have parted them
            winner.holding, loser.held_by = loser.bit, winner.bit
    elif effect == Effect.BREAK_FREE:
        let_go(battle, loser)
    elif effect == Effect.DISTRACT:
        battle.now.distracted |= loser.bit
    elif effect == Effect.HUMBLE:
        loser.humbled_by |= winner.bit
    elif effect == Effect.STUN:
        stun(battle, loser, winner)
    elif effect == Effect.LIMP:
        limp(battle, loser)
    elif effect == Effect.DESTROY_WEAPON:
        lose(battle, loser, chosen_weapon(battle, winner, loser, DESTRUCTIBLE_WEAPONS))
    elif effect == Effect.PROP_ACTIVATES:
        queue(battle, Attack(Blow.PROP, winner.id, loser.id))
    elif effect == Effect.PROP_WEAPON:
        winner.weapons |= 1 << Weapon.PROP_WEAPON


@rule
def stun(battle: Battle, model: Model, by: Model) -> None:
    battle.now.stunned |= model.bit
    battle.now.grounded |= model.bit
    battle.now.in_stance &= ~model.bit
    if not is_rooted(battle, model):
        dx, dy = random_direction(battle, model)
        if dx != 0.0 or dy != 0.0:
            length = battle.rules.sticks[recoil_stick(battle, model, Stick.SHORT)]
            push(battle, model, by, Ray(model.x, model.y, dx, dy, length))


@rare_rule
def _mishap(battle: Battle, attack: Attack, target: Model, shooter: Model, effect: int) -> None:
    if effect == Effect.HOSTAGE_ESCAPES:
        let_go(battle, shooter)
    elif effect == Effect.SITTING_DUCK:
        battle.now.sitting_ducks |= shooter.bit
    elif effect == Effect.JAM:
        shooter.jammed |= 1 << attack.weapon
    elif effect == Effect.MALFUNCTION:
        shooter.faulty |= 1 << attack.weapon
    elif effect == Effect.SHOT_HITS_PROP:
        queue(battle, Attack(Blow.PROP, target.id, shooter.id))
    elif effect == Effect.WEAPON_BREAKS:
        lose(battle, shooter, attack.weapon)
        stun(battle, shooter, target)
