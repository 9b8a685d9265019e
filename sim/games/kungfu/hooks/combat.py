"""Traits in an opposed roll, from choosing a target to the last effect."""

from sim.engine.bitsets import holds
from sim.engine.jit import rule
from sim.games.kungfu.board.journal import trait_modifier
from sim.games.kungfu.board.status import among, has
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import MELEE, RANGED, Blow, Trait, Weapon
from sim.games.kungfu.traits import (
    armour,
    aura_of_the_dragon,
    difficult_target,
    hammering_blow,
    handcuffs,
    knacks,
    poison,
    shotgun,
    stature,
    stealth,
    surprise_move,
    weapons,
)


@rule
def untouchable(battle: Battle, model: Model) -> int:
    """Those whom the model may not attack in any way."""
    return aura_of_the_dragon.feared_by(battle, model)


@rule
def unshootable(battle: Battle, shooter: Model, targets: int) -> int:
    barred = untouchable(battle, shooter)
    if targets & battle.holders[Trait.STEALTH]:
        barred |= stealth.concealed(battle, shooter, targets)
    return barred


@rule
def cancels_outnumbering(battle: Battle, attack: Attack, outnumbered: Model, live: bool) -> bool:
    if attack.cause == Trait.FLURRY_OF_BLOWS and attack.by == outnumbered.id:
        return True
    return knacks.waives(battle, outnumbered, Trait.GROUP_FIGHTER, live)


@rule
def cancels_ambush(battle: Battle, target: Model, live: bool) -> bool:
    return knacks.waives(battle, target, Trait.DANGER_SENSE, live)


@rule
def melee_modifier(battle: Battle, model: Model, foe: Model, attacking: bool, live: bool) -> int:
    total = 0
    if model.stature > foe.stature and not among(foe, battle.now.in_stance):
        total += stature.size_modifier(battle, model, live)
    if attacking and has(battle, model, Trait.SIGNATURE_WEAPON):
        total += weapons.signature_bonus(battle, model, live)
    return total


@rule
def shooting_modifier(battle: Battle, blow: int, shooter: Model, target: Model, live: bool) -> int:
    total = 0
    if blow != Blow.HAIL_SHOT and has(battle, shooter, Trait.GOOD_SHOT):
        total += trait_modifier(battle, live, shooter, Trait.GOOD_SHOT)
    if target.stature:
        total += stature.size_modifier(battle, target, live)
    if among(target, battle.now.in_stance):
        total += trait_modifier(battle, live, target, Trait.IMMOVABLE_STANCE)
    if has(battle, target, Trait.DIFFICULT_TARGET):
        total += difficult_target.target_modifier(battle, target, live)
    return total


@rule
def on_shot(battle: Battle, shooter: Model, target: Model, weapon: int) -> None:
    weapons.on_shot(battle, shooter, weapon)
    if weapon == Weapon.SHOTGUN:
        shotgun.on_shot(battle, shooter, target)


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
def on_melee_die(battle: Battle, model: Model, exchange: bool, face: int) -> int:
    """What the face adds to the model's total, beyond itself."""
    if has(battle, model, Trait.HAMMERING_BLOW):
        return hammering_blow.on_melee_die(battle, model, exchange, face)
    return 0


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
def allowed_effects(battle: Battle, attack: Attack, loser: Model, effects: int) -> int:
    if attack.weapon == Weapon.THROWING_STARS and loser.id == attack.on:
        return weapons.star_effects(battle, loser, effects)
    return effects


@rule
def on_win(battle: Battle, attack: Attack, winner: Model, loser: Model, margin_left: int) -> None:
    """After reductions, and before any effect is bought."""
    if has(battle, winner, Trait.POISON):
        poison.on_win(battle, attack, winner, loser, margin_left)


@rule
def after_effect(
    battle: Battle, attack: Attack, winner: Model, loser: Model, effect: int, tied: bool
) -> None:
    if has(battle, winner, Trait.HANDCUFFS) and holds(MELEE, attack.blow):
        handcuffs.after_effect(battle, winner, loser, effect, tied)


@rule
def after_hit(battle: Battle, attack: Attack, winner: Model, loser: Model) -> None:
    """After all of the effects."""
    if attack.weapon == Weapon.SHOTGUN and attack.blow == Blow.SHOT and loser.id == attack.on:
        shotgun.after_hit(battle, winner, loser)


@rule
def ignores_recoil(battle: Battle, model: Model) -> bool:
    return among(model, battle.now.in_stance)


@rule
def shove_needs_footing(attack: Attack) -> bool:
    return attack.cause == Trait.GRENADE


# Advice for the AI.


@rule
def would_cuff(battle: Battle, blow: int, winner: Model, loser: Model, tied: bool) -> bool:
    if has(battle, winner, Trait.HANDCUFFS) and holds(MELEE, blow):
        return handcuffs.could_cuff(battle, loser, tied)
    return False


@rule
def any_win_is_dire(battle: Battle, attack: Attack, winner: Model, loser: Model) -> bool:
    """Whether even a margin of 1 could cripple a Protagonist."""
    if has(battle, winner, Trait.POISON) and poison.carries(attack, winner):
        return battle.rulings.chi_stops_poison
    return would_cuff(battle, attack.blow, winner, loser, False)


@rule
def also_in_the_line(battle: Battle, shooter: Model, target: Model, weapon: int) -> int:
    return shotgun.bystanders(battle, shooter, target) if weapon == Weapon.SHOTGUN else 0
