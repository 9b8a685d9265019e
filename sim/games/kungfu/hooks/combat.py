"""Traits in an opposed roll, up to the dice: who may be attacked, and at what modifier."""

from sim.engine.bitsets import holds, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.journal import count_use, modifier, trait_modifier
from sim.games.kungfu.board.status import among, has, is_protagonist, not_alive, out_of_bounds
from sim.games.kungfu.hooks import scenario as scene_hooks
from sim.games.kungfu.locations import chains, scenic
from sim.games.kungfu.scenario_terms import FEATURE
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import MELEE, RANGED, Blow, Bonus, Effect, Rule, Trait, Weapon
from sim.games.kungfu.traits import (
    ambush,
    arrow_sanctuary,
    arrowcatcher,
    aura_of_the_dragon,
    aura_of_the_tiger,
    call_the_monsoon,
    claws,
    crane_balance,
    difficult_target,
    handcuffs,
    knacks,
    knock_out_beauty,
    own_traits,
    poison,
    possession,
    shotgun,
    stature,
    stealth,
    unliving,
    water_wall,
    weapons,
)

_CUFFED, _POISONED = 0.3, 0.15


@rule
def untouchable(battle: Battle, model: Model) -> int:
    """Those whom the model may not attack in any way."""
    barred = aura_of_the_dragon.feared_by(battle, model)
    if battle.scene.on:
        barred |= out_of_bounds(battle, model)
        barred |= only_if(among(model, battle.scene.guest.zombies), not_alive(battle))
    return barred | knock_out_beauty.spared_by(battle, model) if battle.now.alluring else barred


@rule
def unshootable(battle: Battle, shooter: Model, targets: int) -> int:
    barred = untouchable(battle, shooter) | battle.now.in_sanctuary
    if targets & battle.holders[Trait.STEALTH]:
        barred |= stealth.concealed(battle, shooter, targets)
    if battle.scene.on:
        barred |= scene_hooks.unshootable(battle, shooter, targets)
    return barred


@rule
def fires_into_melee(battle: Battle, shooter: Model) -> bool:
    return has(battle, shooter, Trait.FIRE_INTO_HAND_TO_HAND)


@rule
def averts(battle: Battle, attack: Attack, target: Model) -> bool:
    """As an attack is declared. True if it is wasted."""
    battle.now.clawing = battle.now.parrying = 0
    if attack.blow == Blow.PROP and battle.scene.on and scenic.activate(battle, target, attack.by):
        return True
    if has(battle, target, Trait.CRANE_BALANCE):
        crane_balance.offer(battle, target)
    if among(target, battle.now.slumped):
        possession.offer_to_leave(battle, target, True)
    sheltered = battle.holders[Trait.ARROW_SANCTUARY] | battle.now.in_sanctuary
    if among(target, sheltered) and holds(RANGED, attack.blow):
        return arrow_sanctuary.turns_away(battle, attack, target)
    return False


@rule
def reaches_anyway(attack: Attack) -> bool:
    """Whether a Free Hack needs neither contact nor a standing attacker."""
    by_a_deed = attack.cause >= FEATURE
    return by_a_deed or attack.cause == Trait.AGGRESSIVE_TUMBLE or attack.cause == Rule.SWINGING


@rule
def only_defends(battle: Battle, attacker: Model, target: Model) -> bool:
    return battle.now.alluring != 0 and among(attacker, knock_out_beauty.spared_by(battle, target))


@rule
def is_sneak_attack(battle: Battle, attacker: Model, target: Model, live: bool) -> bool:
    return ambush.is_sneak_attack(battle, attacker, target, live)


@rule
def ambush_modifier(battle: Battle, attacker: Model, live: bool) -> int:
    return ambush.extra_bonus(battle, attacker, live)


@rule
def minds_free_hacks(battle: Battle, attacker: Model) -> bool:
    return has(battle, attacker, Trait.BACKSTABBING)


@rule
def free_hack_modifier(battle: Battle, attacker: Model, live: bool) -> int:
    return trait_modifier(battle, live, attacker, Trait.BACKSTABBING)


@rule
def fights_well_from_the_ground(battle: Battle, model: Model, live: bool) -> bool:
    return knacks.waives(battle, model, Trait.GROUND_FIGHTER, live)


@rule
def levels_the_ground(battle: Battle, one: Model, other: Model) -> bool:
    return battle.holders[Trait.FLYING] & (one.bit | other.bit) != 0


@rule
def cancels_outnumbering(battle: Battle, attack: Attack, outnumbered: Model, live: bool) -> bool:
    if attack.cause == Trait.FLURRY_OF_BLOWS and attack.by == outnumbered.id:
        return True
    if among(outnumbered, battle.scene.aims.duellists):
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
    now = battle.now
    if (
        among(model, now.tigers | now.customised)
        or model.gifts.rage | model.gifts.imbalance | now.walled
    ):
        total += _rarer_melee_modifier(battle, model, foe, attacking, live)
    return total


@rare_rule
def _rarer_melee_modifier(
    battle: Battle, model: Model, foe: Model, attacking: bool, live: bool
) -> int:
    total = combat_modifier(battle, model, live)
    if among(model, battle.now.tigers):
        total += aura_of_the_tiger.melee_modifier(battle, model, live)
    if among(model, battle.now.customised):
        total += own_traits.total(battle, model, Bonus.ATTACK if attacking else Bonus.DEFENCE, live)
    if attacking and battle.now.walled:
        total += water_wall.attack_modifier(battle, model, foe, live)
    return total


@rule
def combat_modifier(battle: Battle, model: Model, live: bool) -> int:
    """What raises C itself for a while."""
    total = modifier(battle, live, model, Trait.BOILING_BLOOD, model.gifts.rage)
    return total + modifier(battle, live, model, Trait.YIN_YANG_IMBALANCE, model.gifts.imbalance)


@rule
def dodging_modifier(battle: Battle, attack: Attack, target: Model) -> int:
    """To the target's own roll, against anything but a blow in hand-to-hand."""
    total = combat_modifier(battle, target, True)
    if has(battle, target, Trait.ARROWCATCHER) and arrowcatcher.applies(battle, attack, target):
        total += trait_modifier(battle, True, target, Trait.ARROWCATCHER)
    return total


@rule
def technique_bonus(
    battle: Battle, model: Model, foe: Model, attacking: bool, exchange: bool, lead: int
) -> int:
    """Declared just before the dice of a hand-to-hand attack."""
    if among(model, battle.holders[Trait.EAGLE_CLAW] | battle.holders[Trait.SOUTHERN_DRAGON_CLAW]):
        return claws.declare(battle, model, foe, attacking, exchange, lead)
    return 0


@rule
def shooting_modifier(battle: Battle, blow: int, shooter: Model, target: Model, live: bool) -> int:
    total = 0
    if blow != Blow.HAIL_SHOT and has(battle, shooter, Trait.GOOD_SHOT):
        total += trait_modifier(battle, live, shooter, Trait.GOOD_SHOT)
    now, holders = battle.now, battle.holders
    unusual = (
        now.large | now.in_stance | holders[Trait.DIFFICULT_TARGET] | holders[Trait.SUPERNATURAL]
    )
    if among(target, unusual | holders[Trait.ARTIFICIAL]):
        total += _target_modifier(battle, target, live)
    if now.customised | now.walled | shooter.gifts.rage | shooter.gifts.imbalance or now.raining:
        total += _rarer_shooting_modifier(battle, shooter, target, live)
    return total


@rare_rule
def _target_modifier(battle: Battle, target: Model, live: bool) -> int:
    total = unliving.target_modifier(battle, target, live)
    if target.stature:
        total += stature.size_modifier(battle, target, live)
    if among(target, battle.now.in_stance):
        total += trait_modifier(battle, live, target, Trait.IMMOVABLE_STANCE)
    if has(battle, target, Trait.DIFFICULT_TARGET):
        total += difficult_target.target_modifier(battle, target, live)
    return total


@rare_rule
def _rarer_shooting_modifier(battle: Battle, shooter: Model, target: Model, live: bool) -> int:
    total = combat_modifier(battle, shooter, live)
    if battle.now.raining:
        total += call_the_monsoon.shooting_modifier(battle, live)
    if battle.now.walled:
        total += water_wall.attack_modifier(battle, shooter, target, live)
    if among(shooter, battle.now.customised):
        total += own_traits.total(battle, shooter, Bonus.SHOOTING, live)
    if among(target, battle.now.customised):
        total += own_traits.total(battle, target, Bonus.TARGETED, live)
    return total


@rule
def on_shot(battle: Battle, shooter: Model, target: Model, weapon: int) -> None:
    weapons.on_shot(battle, shooter, weapon)
    if battle.scene.on:
        scene_hooks.on_shot(battle, weapon)
    if target.touching & ~shooter.bit:
        count_use(battle, shooter, Trait.FIRE_INTO_HAND_TO_HAND)
    if weapon == Weapon.SHOTGUN:
        shotgun.on_shot(battle, shooter, target)


@rule
def has_handcuffs(battle: Battle, model: Model) -> bool:
    return has(battle, model, Trait.HANDCUFFS) or (
        battle.scene.on and chains.are_at_hand(battle, model)
    )


# Advice for the AI.


@rule
def would_cuff(battle: Battle, blow: int, winner: Model, loser: Model, tied: bool) -> bool:
    if has_handcuffs(battle, winner) and holds(MELEE, blow):
        return handcuffs.could_cuff(battle, loser, tied)
    return False


@rule
def any_win_is_dire(battle: Battle, attack: Attack, winner: Model, loser: Model) -> bool:
    """Whether even a margin of 1 could cripple a Protagonist."""
    if attack.weapon == Weapon.LASH or attack.cause == Trait.EXORCISE:
        return True
    if has(battle, winner, Trait.POISON) and poison.carries(attack, winner):
        return battle.rulings.chi_stops_poison
    return would_cuff(battle, attack.blow, winner, loser, False)


@rule
def also_in_the_line(battle: Battle, shooter: Model, target: Model, weapon: int) -> int:
    return shotgun.bystanders(battle, shooter, target) if weapon == Weapon.SHOTGUN else 0


@rule
def favoured_effects(battle: Battle, winner: Model, loser: Model, legal: int) -> int:
    """The legal effects that the winner's traits, and the loser's plight, leave worth buying."""
    if (
        among(loser, winner.gifts.palmed)
        and not is_protagonist(loser)
        and holds(legal, Effect.NONE)
    ):
        return 1 << Effect.NONE  # he is to burst in front of his friends
    if has(battle, winner, Trait.GREEDY) and holds(legal, Effect.KNOCK_OUT):
        return legal & ~(1 << Effect.KILL)
    return legal


@rule
def risk_of_contact(battle: Battle, winner: Model, loser: Model) -> float:
    """The share of a Protagonist's worth that any win by `winner` costs him, beyond its effects."""
    risk = _CUFFED if would_cuff(battle, Blow.STRIKE, winner, loser, False) else 0.0
    if has(battle, winner, Trait.POISON) and not among(
        loser, not_alive(battle) | battle.now.staggering
    ):
        risk += _POISONED
    return risk
