"""Traits in an opposed roll, from the dice to the last effect."""

from sim.engine.bitsets import holds, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.status import among, has
from sim.games.kungfu.hooks import combat as combat_hooks
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import HAZARDS, MELEE, RANGED, Blow, Effect, Fate, Trait, Weapon
from sim.games.kungfu.traits import (
    armour,
    arrowcatcher,
    claws,
    counterblows,
    entangle,
    exorcise,
    fireball,
    flaws,
    flying_sword,
    hammering_blow,
    handcuffs,
    iron_shirt,
    knock_out_beauty,
    poison,
    possession,
    quivering_palm,
    shotgun,
    sorcery,
    surprise_move,
    weapons,
)


@rule
def after_combat_dice(
    battle: Battle, attack: Attack, lead: int, attack_die: int, defence_die: int, exchange: bool
) -> tuple[int, int]:
    """The two faces as they finally lie. `lead` is the attacker's, before the dice."""
    users = battle.holders[Trait.SURPRISE_MOVE] & battle.now.in_play
    if users:
        return surprise_move.after_combat_dice(
            battle, attack, users, lead, attack_die, defence_die, exchange
        )
    return attack_die, defence_die


@rule
def on_melee_dice(
    battle: Battle,
    attacker: Model,
    target: Model,
    exchange: bool,
    attack_die: int,
    defence_die: int,
) -> tuple[int, int]:
    """What each face adds to its total, beyond itself."""
    if attack_die == 1 and exchange and has(battle, target, Trait.WAY_OF_THE_INTERCEPTING_FIST):
        counterblows.intercept(battle, target, attacker)
    offence, defence = 0, 0
    if has(battle, attacker, Trait.HAMMERING_BLOW):
        offence = hammering_blow.on_melee_die(battle, attacker, exchange, attack_die)
    if has(battle, target, Trait.HAMMERING_BLOW):
        defence = hammering_blow.on_melee_die(battle, target, exchange, defence_die)
    return offence, defence


@rule
def final_margin(battle: Battle, attack: Attack, target: Model, margin: int) -> int:
    if attack.weapon == Weapon.LASH and among(target, battle.now.in_stance):
        return max(margin, 1)
    return margin


@rule
def after_spirit_strike(battle: Battle, spirit: Model, target: Model, margin: int) -> None:
    possession.after_roll(battle, spirit, target, margin)


@rule
def on_miss(battle: Battle, attack: Attack, target: Model, margin: int) -> None:
    if has(battle, target, Trait.ARROWCATCHER):
        arrowcatcher.on_miss(battle, attack, target, margin)


@rule
def soak(battle: Battle, loser: Model, margin: int) -> int:
    """The margin that is left for plain Chi to reduce."""
    return (
        iron_shirt.soak(battle, loser, margin) if has(battle, loser, Trait.IRON_SHIRT) else margin
    )


@rule
def turns_blow(battle: Battle, blow: int, loser: Model, margin: int) -> bool:
    """Whether a loss counts as a draw."""
    if has(battle, loser, Trait.ARMOUR) and holds(MELEE, blow):
        return armour.turns_blow(battle, loser, margin)
    return False


@rule
def protection(battle: Battle, blow: int, target: Model, live: bool) -> int:
    """How much is taken off the margin by which the target of an attack loses."""
    if has(battle, target, Trait.PROTECTED) and holds(RANGED, blow):
        return armour.protection(battle, target, live)
    return 0


@rule
def has_a_say_in_effects(battle: Battle, attack: Attack, winner: Model, loser: Model) -> bool:
    if (
        attack.weapon >= Weapon.THROWING_STARS
        or attack.cause == Trait.FIREBALL
        or attack.cause == Trait.EXORCISE
    ):
        return True
    return battle.now.clawing | battle.now.parrying | battle.now.swords != 0


@rare_rule
def allowed_effects(
    battle: Battle,
    attack: Attack,
    winner: Model,
    loser: Model,
    margin: int,
    bought: int,
    usual: int,
) -> int:
    """The effects that the margin can buy, in place of the `usual` ones."""
    affordable, effects = battle.rules.affordable[margin], usual
    if winner.id != attack.by:
        hauls = attack.weapon == Weapon.LASH and entangle.can_be_pulled(battle, loser, winner)
        effects |= affordable & only_if(hauls, 1 << Effect.HAUL_IN)
    elif attack.weapon == Weapon.THROWING_STARS:
        effects = (usual | affordable & 1 << Effect.DISTRACT) & weapons.star_effects(battle, loser)
    elif attack.weapon == Weapon.LASH:
        effects = 0 if bought else entangle.allowed(battle, winner, loser, margin, affordable)
    elif attack.weapon == Weapon.SPELL:
        effects = affordable & sorcery.DAZZLING
    elif attack.cause == Trait.FIREBALL:
        alight = only_if(not battle.now.raining, 1 << Effect.SET_ALIGHT)
        effects = (usual | affordable & alight) & fireball.EFFECTS
    elif attack.cause == Trait.EXORCISE:
        effects = 0
    if among(winner, battle.now.clawing | battle.now.parrying):
        effects &= claws.allowed(battle, winner, bought)
    if among(winner, battle.now.swords):
        effects &= ~flying_sword.BEYOND_A_SWORD
    return effects & flying_sword.FELT_BY_A_SWORD if among(loser, battle.now.swords) else effects


@rule
def inflicts(battle: Battle, winner: Model, loser: Model, effect: int) -> None:
    """For the effects that only a trait can buy."""
    if effect == Effect.BLIND:
        battle.now.blinded |= loser.bit
    elif effect == Effect.SET_ALIGHT:
        battle.now.burning |= loser.bit
        loser.gifts.lit_by = winner.id
    else:
        entangle.inflict(battle, winner, loser, effect)


@rule
def on_any_effect(battle: Battle, attack: Attack, loser: Model, effect: int) -> None:
    battle.now.walled &= ~loser.bit
    battle.now.in_sanctuary &= ~only_if(holds(MELEE, attack.blow), loser.bit)
    if effect == Effect.DISTRACT:
        battle.now.grounded |= loser.bit


@rule
def recoils_later(battle: Battle, attack: Attack, winner: Model, loser: Model, stick: int) -> bool:
    if not has(battle, loser, Trait.EVADE_AND_COUNTER) or not holds(MELEE, attack.blow):
        return False
    counterblows.evade(battle, loser, winner, stick)
    return True


@rule
def on_win(battle: Battle, attack: Attack, winner: Model, loser: Model, margin_left: int) -> None:
    """After reductions, and before any effect is bought."""
    if has(battle, winner, Trait.POISON):
        poison.on_win(battle, attack, winner, loser, margin_left)
    if attack.cause == Trait.QUIVERING_PALM and winner.id == attack.by:
        quivering_palm.on_win(battle, winner, loser, margin_left)
    if attack.cause == Trait.EXORCISE and winner.id == attack.by and margin_left > 0:
        exorcise.on_win(battle, loser)


@rule
def on_tie(battle: Battle, attack: Attack, winner: Model, loser: Model) -> None:
    """`winner` is about to choose his 1-point effect."""
    if attack.cause == Trait.EXORCISE and winner.id == attack.by:
        exorcise.on_win(battle, loser)


@rule
def after_effect(
    battle: Battle, attack: Attack, winner: Model, loser: Model, effect: int, tied: bool
) -> None:
    if combat_hooks.has_handcuffs(battle, winner) and holds(MELEE, attack.blow):
        handcuffs.after_effect(battle, winner, loser, effect, tied)
    tumbles = effect == Effect.KNOCK_DOWN and has(battle, loser, Trait.AGGRESSIVE_TUMBLE)
    if tumbles and holds(MELEE, attack.blow):
        counterblows.tumble(battle, loser, winner)


@rule
def after_hit(battle: Battle, attack: Attack, winner: Model, loser: Model) -> None:
    """After all of the effects."""
    if attack.weapon == Weapon.SHOTGUN and attack.blow == Blow.SHOT and loser.id == attack.on:
        shotgun.after_hit(battle, winner, loser)


@rule
def after_attack(battle: Battle, attack: Attack, attacker: Model, target: Model) -> None:
    """Whatever came of it."""
    if not holds(HAZARDS, attack.blow):
        battle.now.in_sanctuary &= ~attacker.bit
        battle.now.walled &= ~attacker.bit
    if battle.holders[Trait.GREEDY] | battle.now.alluring | battle.now.swords:
        _rarer_after_attack(battle, attack, attacker, target)


@rare_rule
def _rarer_after_attack(battle: Battle, attack: Attack, attacker: Model, target: Model) -> None:
    for one, other in ((attacker, target), (target, attacker)):
        if (
            has(battle, one, Trait.GREEDY)
            and other.fate == Fate.KILLED
            and holds(MELEE, attack.blow)
        ):
            flaws.on_kill(battle, one)
    knock_out_beauty.after_attack(battle, attack, attacker, target)
    if attack.weapon == Weapon.FLYING_SWORD:
        flying_sword.after_shot(battle, attacker, target)


@rule
def ignores_recoil(battle: Battle, model: Model) -> bool:
    now = battle.now
    return among(
        model,
        now.in_stance
        | now.hanging
        | now.swords
        | battle.scene.aboard
        | battle.scene.trapped
        | battle.scene.choking,
    )


@rule
def shove_needs_footing(attack: Attack) -> bool:
    return attack.cause == Trait.GRENADE
