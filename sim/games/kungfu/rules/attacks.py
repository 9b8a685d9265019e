"""The opposed roll, which settles hand-to-hand combat and Gun Fu alike."""

from sim.engine.bitsets import holds
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.ai import chi as chi_ai
from sim.games.kungfu.board.agenda import take_next
from sim.games.kungfu.board.chi import chi_of, spend_chi
from sim.games.kungfu.board.choices import pick_up_to
from sim.games.kungfu.board.conditions import fall
from sim.games.kungfu.board.journal import count_use, log
from sim.games.kungfu.board.placing import let_go
from sim.games.kungfu.board.rolls import die, own_die
from sim.games.kungfu.board.sight import in_cover_from
from sim.games.kungfu.board.status import among, helpless, in_play, upright
from sim.games.kungfu.hooks import combat as hooks
from sim.games.kungfu.hooks import movement as movement_hooks
from sim.games.kungfu.hooks import outcomes as outcome_hooks
from sim.games.kungfu.hooks import scenario as scene_hooks
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.referee.effects import legal_effects
from sim.games.kungfu.referee.gun_fu import shot_bonus
from sim.games.kungfu.referee.melee import is_exchange, melee_bonuses
from sim.games.kungfu.rules.effects import (
    INTO_A_PROP,
    buy_effects,
    choose_effect,
    inflict,
    shield_with_chi,
    stun,
)
from sim.games.kungfu.rules.falls import plunge
from sim.games.kungfu.rules.recoil import keep_footing, recoil, recoil_into_prop, wash_away
from sim.games.kungfu.scenario_terms import FEATURE, Feature
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import (
    AIMED_FIRE,
    GUNFIRE,
    HAZARDS,
    IMPERSONAL,
    MELEE,
    Blow,
    Effect,
    Fate,
    Purpose,
    Rule,
    Trait,
    Weapon,
)

# Far beyond the book's numbers, but a model that cannot be hurt could be knocked about for ever.
_LONGEST_CHAIN = 1000
_HIGH = 5  # what a model hopes for on a Combat die


@rule
def settle(battle: Battle) -> None:
    """Work through the agenda, and whatever that adds to it."""
    for _ in range(_LONGEST_CHAIN):
        if battle.pending == 0:
            return
        attack = take_next(battle)
        attacker, target = battle.models[attack.by], battle.models[attack.on]
        if not _still_stands(battle, attack, attacker, target):
            continue
        if attack.blow > Blow.FIRE:
            _carry_out(battle, attack, attacker, target)
        elif not hooks.averts(battle, attack, target):
            _resolve(battle, attack, attacker, target)
    battle.pending = 0


@rare_rule
def _carry_out(battle: Battle, task: Attack, by: Model, model: Model) -> None:
    """The work on the agenda that is no opposed roll."""
    if task.blow == Blow.SHOVE and task.bonus == INTO_A_PROP:
        recoil_into_prop(battle, model, by, task.x, task.y)
    elif task.blow == Blow.SHOVE and task.cause == FEATURE + Feature.FIRE_HYDRANT:
        wash_away(battle, model, by, task.x, task.y)
    elif task.blow == Blow.SHOVE:
        if not among(model, battle.now.in_sanctuary):
            recoil(battle, model, by, task.x, task.y, task.bonus)
            if outcome_hooks.shove_needs_footing(task):
                keep_footing(battle, model, False)
    elif task.blow == Blow.ARRIVAL:
        movement_hooks.arrive(battle, model, task.x, task.y)
    elif not among(model, battle.now.stunned):
        log(battle, Event.EFFECT, by.id, model.id, Effect.STUN, 0)
        stun(battle, model, by)


@rule
def _still_stands(battle: Battle, attack: Attack, attacker: Model, target: Model) -> bool:
    """What happened since the attack was queued may have made it impossible."""
    if not in_play(battle, target):
        return False
    if not holds(MELEE, attack.blow):
        return True
    if among(target, hooks.untouchable(battle, attacker)):
        return False
    if hooks.reaches_anyway(attack):
        return among(attacker, battle.now.in_play & ~helpless(battle))
    if attacker.side != target.side and not among(target, attacker.touching):
        return False
    if attack.blow == Blow.STRIKE:
        return among(attacker, battle.now.in_play & ~helpless(battle))
    return among(attacker, upright(battle))


@rule
def _resolve(battle: Battle, attack: Attack, attacker: Model, target: Model) -> None:
    battle.now.attacked = True
    battle.quiet_turns = 0
    means = attack.cause if attack.blow == Blow.HAZARD else attack.weapon
    log(battle, Event.ATTACK, attacker.id, target.id, attack.blow, means)
    exchange = is_exchange(battle, attack, True)
    if holds(MELEE, attack.blow) and not exchange:
        count_use(battle, attacker, Rule.FREE_HACK)
    margin = _roll(battle, attack, attacker, target, exchange)
    margin = outcome_hooks.final_margin(battle, attack, target, margin)
    log(battle, Event.MARGIN, attacker.id, target.id, attack.blow, margin)
    if attack.blow == Blow.SPIRIT_STRIKE:
        outcome_hooks.after_spirit_strike(battle, attacker, target, margin)
    elif margin > 0:
        _win(battle, attack, attacker, target, margin, exchange)
    elif margin == 0:
        _tie(battle, attack, attacker, target, exchange)
    elif exchange:
        _win(battle, attack, target, attacker, -margin, exchange)
    elif holds(AIMED_FIRE, attack.blow):
        _miss(battle, attack, attacker, target, -margin)
    if holds(GUNFIRE, attack.blow) and among(target, attacker.holding):
        let_go(battle, attacker)  # a captive who survives the shot breaks free
    outcome_hooks.after_attack(battle, attack, attacker, target)
    if battle.scene.on:
        scene_hooks.after_roll(battle, attack, margin)


@rule
def _roll(battle: Battle, attack: Attack, attacker: Model, target: Model, exchange: bool) -> int:
    """By how much the attacker wins."""
    offence, defence = _scores(battle, attack, attacker, target)
    personal = not holds(IMPERSONAL, attack.blow)
    if holds(MELEE, attack.blow):
        offence += hooks.technique_bonus(
            battle, attacker, target, True, exchange, offence - defence
        )
        defence += hooks.technique_bonus(
            battle, target, attacker, False, exchange, defence - offence
        )
    if personal:
        offence += _boost(battle, attack, attacker, target, offence - defence)
    if battle.rulings.chi_boosts_defence:
        defence += _boost(battle, attack, target, attacker, defence - offence)
    attack_die = (
        own_die(battle, attacker, Purpose.COMBAT, _HIGH)
        if personal
        else die(battle, attacker, Purpose.COMBAT)
    )
    defence_die = own_die(battle, target, Purpose.COMBAT, _HIGH)
    attack_die, defence_die = outcome_hooks.after_combat_dice(
        battle, attack, offence - defence, attack_die, defence_die, exchange
    )
    if holds(MELEE, attack.blow):
        extras = outcome_hooks.on_melee_dice(
            battle, attacker, target, exchange, attack_die, defence_die
        )
        offence, defence = offence + extras[0], defence + extras[1]
    log(battle, Event.COMBAT_ROLL, attacker.id, attack.blow, attack_die, offence)
    log(battle, Event.COMBAT_ROLL, target.id, -1, defence_die, defence)
    return offence + attack_die - defence - defence_die


@rule
def _scores(battle: Battle, attack: Attack, attacker: Model, target: Model) -> tuple[int, int]:
    """Each side's C with its modifiers. Bonuses that last for one attack are used up."""
    if holds(MELEE, attack.blow) or attack.blow == Blow.SPIRIT_STRIKE:
        offence, defence = melee_bonuses(battle, attack, True)
        battle.now.has_struck |= attacker.bit if attack.blow == Blow.STRIKE else 0
        attacker.weapons &= ~(1 << Weapon.PROP_WEAPON)
        return attacker.c + offence, target.c + defence
    defence = target.c + hooks.dodging_modifier(battle, attack, target)
    if holds(GUNFIRE, attack.blow):
        offence = shot_bonus(battle, attack, in_cover_from(battle, attacker, target.bit) != 0, True)
        battle.now.sitting_ducks &= ~target.bit
        return attacker.c + offence, defence
    if attack.blow == Blow.PROP and attack.cause != Trait.ANIMATE_SCENERY:
        return battle.rules.prop_combat, defence
    return attack.bonus, defence


@rule
def _boost(battle: Battle, attack: Attack, model: Model, foe: Model, lead: int) -> int:
    if chi_of(battle, model) == 0:
        return 0
    advised = chi_ai.boost(battle, attack, model, foe, lead)
    points = pick_up_to(battle, model, chi_of(battle, model), advised)
    spend_chi(battle, model, points, Rule.CHI_ON_A_ROLL)
    return points


@rule
def _win(
    battle: Battle, attack: Attack, winner: Model, loser: Model, margin: int, exchange: bool
) -> None:
    if outcome_hooks.turns_blow(battle, attack.blow, loser, margin):
        if battle.rulings.armour_draw_hurts:
            _tie(battle, attack, battle.models[attack.by], battle.models[attack.on], exchange)
        return
    margin -= outcome_hooks.protection(battle, attack.blow, loser, True)
    if margin <= 0:
        return
    margin = shield_with_chi(battle, attack, winner, loser, margin)
    hung = among(loser, battle.now.hanging)
    if holds(HAZARDS, attack.blow):
        harm = Effect.KNOCK_DOWN if attack.cause == Trait.ANIMATE_SCENERY else Effect.WOUND
        if margin > 0:
            inflict(battle, attack, winner, loser, harm, among(loser, battle.now.staggering))
    elif attack.blow == Blow.PARTING_HACK and not among(loser, battle.now.swords):
        if margin > 0:
            fall(battle, loser, Fate.KILLED, winner.id)
    else:
        buy_effects(battle, attack, winner, loser, margin)
        if margin > 0:
            outcome_hooks.after_hit(battle, attack, winner, loser)
    if hung and margin > 0 and among(loser, battle.now.in_play | battle.now.knocked_out):
        plunge(battle, loser, winner)


@rule
def _miss(battle: Battle, attack: Attack, shooter: Model, target: Model, margin: int) -> None:
    """A target that wins by enough may inflict one mishap on the shooter."""
    outcome_hooks.on_miss(battle, attack, target, margin)
    if legal_effects(battle, attack, target, shooter, margin, 0):
        margin = shield_with_chi(battle, attack, target, shooter, margin)
        buy_effects(battle, attack, target, shooter, margin)


@rule
def _tie(battle: Battle, attack: Attack, attacker: Model, target: Model, exchange: bool) -> None:
    """Each chooses a 1-point effect, the attacker last, and the two land together."""
    if not (battle.rulings.melee_ties_hurt if exchange else battle.rulings.one_way_ties_hurt):
        return
    if (
        holds(HAZARDS, attack.blow)
        or outcome_hooks.protection(battle, attack.blow, target, True) > 0
    ):
        return
    on_attacker = _tie_effect(battle, attack, target, attacker) if exchange else Effect.NONE
    on_target = _tie_effect(battle, attack, attacker, target)
    staggering = battle.now.staggering
    for winner, loser, effect in ((target, attacker, on_attacker), (attacker, target, on_target)):
        if effect != Effect.NONE:
            inflict(battle, attack, winner, loser, effect, among(loser, staggering))
            outcome_hooks.after_effect(battle, attack, winner, loser, effect, True)


@rule
def _tie_effect(battle: Battle, attack: Attack, winner: Model, loser: Model) -> int:
    if shield_with_chi(battle, attack, winner, loser, 1) == 0:
        return Effect.NONE
    outcome_hooks.on_tie(battle, attack, winner, loser)
    return choose_effect(battle, attack, winner, loser, 1, 0, True)
