"""The modifiers of hand-to-hand combat ("Hand-to-Hand Attack Modifiers")."""

from sim.engine.bitsets import count, lowest
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.journal import modifier
from sim.games.kungfu.board.placing import across_obstacle
from sim.games.kungfu.board.status import (
    among,
    helpless,
    is_held,
    is_protagonist,
    side_of,
    upright,
    wields,
)
from sim.games.kungfu.hooks import combat as hooks
from sim.games.kungfu.hooks import scenario as scene_hooks
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import Blow, Rule, Weapon


@rule
def melee_bonuses(battle: Battle, attack: Attack, live: bool) -> tuple[int, int]:
    """The attacker's and the target's modifiers, before Chi."""
    attacker, target = battle.models[attack.by], battle.models[attack.on]
    offence = modifier(battle, live, attacker, attack.cause, attack.bonus)
    offence += _attacking(battle, attack, attacker, target, live)
    offence += _either_way(battle, attacker, target, True, live)
    defence = _either_way(battle, target, attacker, False, live)
    if across_obstacle(battle, attacker, target) or _stands_above(battle, target, attacker):
        defence += _high_ground(battle, target, live)
    if (attacker.touching | target.touching) & ~(attacker.bit | target.bit):
        everyone = fray(battle, attacker.bit | target.bit) & upright(battle)
        offence += _outnumbering(battle, attack, attacker, target, everyone, live)
        defence += _outnumbering(battle, attack, target, attacker, everyone, live)
    return offence, defence


@rule
def _attacking(battle: Battle, attack: Attack, attacker: Model, target: Model, live: bool) -> int:
    rules, total = battle.rules, 0
    if is_held(battle, target):
        total += modifier(battle, live, attacker, Rule.FOE_GRAPPLED, rules.foe_grappled)
    if among(target, battle.now.blinded):
        total += modifier(battle, live, attacker, Rule.FOE_BLINDED, rules.foe_blinded)
    if battle.scene.on:
        total += scene_hooks.trapped_modifier(battle, attacker, target, live)
    if wields(attacker, Weapon.PROP_WEAPON):
        total += modifier(battle, live, attacker, Rule.PROP_WEAPON, rules.prop_weapon)
    if _stands_above(battle, attacker, target):
        total += _high_ground(battle, attacker, live)
    if _is_ambush(battle, attack, attacker, target) and not hooks.cancels_ambush(
        battle, target, live
    ):
        total += modifier(battle, live, attacker, Rule.AMBUSH, rules.ambush)
        total += hooks.ambush_modifier(battle, attacker, live)
    if hooks.minds_free_hacks(battle, attacker) and not is_exchange(battle, attack, False):
        total += hooks.free_hack_modifier(battle, attacker, live)
    return total


@rule
def _either_way(battle: Battle, model: Model, foe: Model, attacking: bool, live: bool) -> int:
    total = hooks.melee_modifier(battle, model, foe, attacking, live)
    if among(foe, helpless(battle) | battle.now.knocked_down):
        total += _fallen_foe(battle, model, foe, attacking, live)
    return total


@rare_rule
def _fallen_foe(battle: Battle, model: Model, foe: Model, attacking: bool, live: bool) -> int:
    # The book's table gives the helpless and the fallen one row, so the two do not add up.
    if among(foe, helpless(battle)):
        return modifier(battle, live, model, Rule.FOE_HELPLESS, battle.rules.foe_helpless)
    if among(model, battle.now.knocked_down) or (
        attacking and hooks.fights_well_from_the_ground(battle, foe, live)
    ):
        return 0
    return modifier(battle, live, model, Rule.FOE_KNOCKED_DOWN, battle.rules.foe_knocked_down)


@rule
def is_exchange(battle: Battle, attack: Attack, live: bool) -> bool:
    """Whether the target can win too, as he cannot against a Free Hack."""
    attacker, target = battle.models[attack.by], battle.models[attack.on]
    if attack.blow != Blow.STRIKE or among(target, helpless(battle)):
        return False
    if hooks.only_defends(battle, attacker, target):
        return False
    return not (
        _is_ambush(battle, attack, attacker, target)
        and hooks.is_sneak_attack(battle, attacker, target, live)
    )


@rule
def _stands_above(battle: Battle, model: Model, foe: Model) -> bool:
    return model.height > foe.height and not hooks.levels_the_ground(battle, model, foe)


@rule
def _high_ground(battle: Battle, model: Model, live: bool) -> int:
    return modifier(battle, live, model, Rule.OBSTACLE_OR_HIGH_GROUND, battle.rules.high_ground)


@rule
def _is_ambush(battle: Battle, attack: Attack, attacker: Model, target: Model) -> bool:
    """His first attack of his own turn, on an enemy who could not see him when it began."""
    if attack.cause == Rule.ATTACK_FROM_ABOVE or attack.cause == Rule.SWINGING:
        return True
    if attack.blow == Blow.STRIKE and among(attacker, battle.act.appeared):
        return True
    own_turn = attacker.player == battle.acting_player
    if attack.blow != Blow.STRIKE or not own_turn or target.side == attacker.side:
        return False
    if among(attacker, battle.now.has_struck) or among(target, battle.now.swords):
        return False
    return not among(target, battle.sight.at_turn_start[attacker.id])


@rule
def fray(battle: Battle, fighters: int) -> int:
    """Everyone joined to `fighters` by a chain of enemies in contact."""
    unexplored = fighters
    while unexplored:
        model = battle.models[lowest(unexplored)]
        unexplored = unexplored & ~model.bit | model.touching & ~fighters
        fighters |= model.touching
    return fighters


@rule
def _outnumbering(
    battle: Battle, attack: Attack, model: Model, foe: Model, everyone: int, live: bool
) -> int:
    allies = everyone & side_of(battle, model).everyone
    if model.side == foe.side or count(allies) <= max(1, count(everyone & ~allies)):
        return 0
    if is_protagonist(foe) and not allies & battle.now.protagonists:
        return 0
    if hooks.cancels_outnumbering(battle, attack, foe, live):
        return 0
    return modifier(battle, live, model, Rule.OUTNUMBERING, battle.rules.outnumbering)
