"""Who may be shot at, and at what modifier ("Gun Fu", "Ranged Attack Modifiers")."""

from typing import NamedTuple

from sim.engine.bitsets import bits, holds, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.journal import modifier
from sim.games.kungfu.board.sight import in_cover_from, in_the_way_of, line_is_clear, seen_enemies
from sim.games.kungfu.board.status import (
    among,
    closest_to,
    helpless,
    is_held,
    is_protagonist,
    is_within,
    near,
    ready_guns,
    upright,
)
from sim.games.kungfu.hooks import combat as hooks
from sim.games.kungfu.hooks import scenario as scene_hooks
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import FIREARMS, HANDGUNS, Blow, Rule, Stick, Weapon

_POINT_BLANK_WEAPONS = FIREARMS | bits(Weapon.SPELL)


class Targets(NamedTuple):
    lawful: int
    covered: int  # those of them who are in cover


@rule
def targets_of(battle: Battle, shooter: Model, weapon: int) -> Targets:
    """Those at whom the shooter may fire ("Targeting Priority")."""
    in_view = _in_view(battle, shooter, weapon)
    if in_view == 0:
        return Targets(0, 0)
    # The same question comes from the AI, from the referee and for each shot of a Hail of Fire.
    last, standing = battle.sight.last_aim, in_the_way_of(battle, shooter)
    ignorable = _may_be_ignored(battle)
    same = last.shooter == shooter.bit and last.in_view == in_view
    if not (same and last.standing == standing and last.ignorable == ignorable):
        last.shooter, last.in_view, last.standing, last.ignorable = (
            shooter.bit,
            in_view,
            standing,
            ignorable,
        )
        last.lawful = _lawful(battle, shooter, in_view, standing, ignorable)
    return Targets(last.lawful, in_cover_from(battle, shooter, last.lawful))


@rare_rule
def targets_for_a_throw(battle: Battle, thrower: Model, reach: float) -> int:
    targets = seen_enemies(battle, thrower)
    targets &= ~only_if(not hooks.fires_into_melee(battle, thrower), battle.now.engaged)
    targets = near(battle, thrower, targets, reach)
    targets &= ~hooks.unshootable(battle, thrower, targets)
    return _lawful(
        battle, thrower, targets, in_the_way_of(battle, thrower), _may_be_ignored(battle)
    )


@rule
def _lawful(battle: Battle, shooter: Model, targets: int, standing: int, ignorable: int) -> int:
    """An Extra looks no further than the closest clear target, unless for a larger one."""
    lawful = 0
    while targets & targets - 1 and not is_protagonist(shooter):
        target = battle.models[closest_to(battle, shooter, targets)]
        targets &= ~target.bit
        if line_is_clear(battle, shooter, target, standing):
            lawful |= target.bit
            if not among(target, ignorable) and not in_cover_from(battle, shooter, target.bit):
                targets &= only_if(target.stature == 0, battle.now.large)
    for i in members(targets):
        lawful |= only_if(line_is_clear(battle, shooter, battle.models[i], standing), 1 << i)
    return lawful


@rule
def _may_be_ignored(battle: Battle) -> int:
    now = battle.now
    return helpless(battle) | now.knocked_down | now.staggering | battle.scene.civilians


@rule
def _in_view(battle: Battle, shooter: Model, weapon: int) -> int:
    """The enemies that nothing rules out, short of other models in the way."""
    if weapon < 0 or not holds(ready_guns(shooter), weapon):
        return 0
    if among(shooter, helpless(battle) | battle.now.blinded) or shooter.held_by:
        return 0
    if shooter.touching & upright(battle) & ~shooter.holding:
        return 0
    seen = seen_enemies(battle, shooter)
    targets = seen if hooks.fires_into_melee(battle, shooter) else seen & ~battle.now.engaged
    if shooter.touching:
        # He may fire past a captive. Anyone else in contact, even one who is down, ties him up.
        targets = only_if(shooter.touching == shooter.holding, targets)
        for i in members(shooter.touching):
            captive_of_long_gun = holds(shooter.holding, i) and not holds(HANDGUNS, weapon)
            if battle.models[i].touching == shooter.bit and not captive_of_long_gun:
                targets |= 1 << i
    if weapon == Weapon.THROWING_STARS:
        targets = near(battle, shooter, targets, battle.rules.sticks[Stick.LONG])
    return targets & ~hooks.unshootable(battle, shooter, targets)


@rule
def shot_bonus(battle: Battle, attack: Attack, covered: bool, live: bool) -> int:
    """The shooter's modifiers, before Chi. The target has none of its own."""
    rules, now = battle.rules, battle.now
    shooter, target = battle.models[attack.by], battle.models[attack.on]
    total = modifier(battle, live, shooter, attack.cause, attack.bonus)
    total += hooks.shooting_modifier(battle, attack.blow, shooter, target, live)
    if covered:
        total += modifier(battle, live, target, Rule.COVER, rules.cover)
    close = is_within(battle, shooter, target, rules.sticks[Stick.SHORT])
    point_blank = (
        close and attack.blow != Blow.HAIL_SHOT and holds(_POINT_BLANK_WEAPONS, attack.weapon)
    )
    if point_blank:
        total += modifier(battle, live, shooter, Rule.POINT_BLANK, rules.point_blank)
    if battle.scene.on:
        total += scene_hooks.shooting_modifier(battle, attack, covered, point_blank, live)
    if among(
        target,
        shooter.holding | now.transfixed | now.knocked_down | now.sitting_ducks | now.blinded,
    ):
        total += _easy_target_bonus(battle, shooter, target, close, live)
    return total


@rare_rule
def _easy_target_bonus(
    battle: Battle, shooter: Model, target: Model, close: bool, live: bool
) -> int:
    rules, now, total = battle.rules, battle.now, 0
    if among(target, shooter.holding) and is_held(battle, target):
        total += modifier(battle, live, shooter, Rule.FOE_GRAPPLED, rules.foe_grappled)
    if among(target, now.transfixed):
        total += modifier(battle, live, shooter, Rule.FOE_HELPLESS, rules.foe_helpless)
    if (
        close
        and among(target, now.knocked_down)
        and not hooks.fights_well_from_the_ground(battle, target, live)
    ):
        total += modifier(battle, live, shooter, Rule.FOE_KNOCKED_DOWN, rules.foe_knocked_down)
    if among(target, now.sitting_ducks):
        total += modifier(battle, live, shooter, Rule.SITTING_DUCK, rules.sitting_duck)
    if among(target, now.blinded):
        total += modifier(battle, live, shooter, Rule.FOE_BLINDED, rules.foe_blinded)
    return total
