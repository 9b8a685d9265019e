"""Which effects a margin can buy ("Resolving Hand-to-Hand Combat", "Resolving Ranged Attacks")."""

from sim.engine.bitsets import bits, holds, only_if
from sim.engine.jit import rule
from sim.engine.plane import Ray, ray_to, with_length
from sim.engine.scenery import closest, closest_point, in_reach
from sim.games.kungfu.board.sliding import to_piece
from sim.games.kungfu.board.status import (
    among,
    bearers,
    in_play,
    is_held,
    is_protagonist,
    opponent_of,
    raised,
    upright,
    wields,
)
from sim.games.kungfu.hooks import outcomes as outcome_hooks
from sim.games.kungfu.hooks import scenario as scene_hooks
from sim.games.kungfu.numbers import MARGINS
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import (
    DISARMS,
    FELLING,
    FIREARMS,
    GUN_FU_EFFECTS,
    LOSABLE_WEAPONS,
    MELEE,
    MELEE_EFFECTS,
    MISHAPS,
    RECOILS,
    Blow,
    Effect,
    Rank,
    Stick,
    Terrain,
    Weapon,
)

HELPS_WINNER = bits(Effect.PROP_WEAPON, Effect.BREAK_FREE, Effect.HOSTAGE_ESCAPES)
DESTRUCTIBLE_WEAPONS = LOSABLE_WEAPONS & ~bits(Weapon.SIGNATURE_WEAPON)
_GUN_TROUBLE = bits(Effect.JAM, Effect.MALFUNCTION, Effect.WEAPON_BREAKS)
_NEED_A_PROP = bits(Effect.PROP_ACTIVATES, Effect.PROP_WEAPON, Effect.RECOIL_INTO_PROP)


@rule
def chooser_of(battle: Battle, winner: Model, loser: Model) -> Model:
    """A player would let his own men off, so friendly fire is for the enemy to choose."""
    return winner if winner.side != loser.side else opponent_of(battle, loser)


@rule
def cost_of(battle: Battle, loser: Model, effect: int) -> int:
    if effect == Effect.HUMBLE and battle.scene.on:
        return scene_hooks.humbling_cost(battle, loser)
    return battle.rules.effect_cost[effect] + (_toughness(battle, loser) & FELLING >> effect)


@rule
def _toughness(battle: Battle, loser: Model) -> int:
    return 1 if loser.rank == Rank.BRUISER and battle.rulings.tough_bruisers else 0


@rule
def legal_effects(
    battle: Battle, attack: Attack, winner: Model, loser: Model, margin: int, bought: int
) -> int:
    """The effects that apply and that `margin` can pay for, after those already `bought`."""
    margin = min(margin, MARGINS - 1)
    effects = battle.rules.affordable[margin] & ~FELLING
    effects |= battle.rules.affordable[margin - _toughness(battle, loser)] & FELLING
    if holds(MELEE, attack.blow):
        effects &= MELEE_EFFECTS
    elif winner.id == attack.by:
        effects &= GUN_FU_EFFECTS
    elif effects & MISHAPS and bought == 0:
        effects &= _mishaps(battle, attack, loser)
    else:
        return 0
    if battle.scene.on:
        effects = scene_hooks.allowed_effects(battle, attack, winner, loser, margin, effects)
    if outcome_hooks.has_a_say_in_effects(battle, attack, winner, loser):
        effects = outcome_hooks.allowed_effects(
            battle, attack, winner, loser, margin, bought, effects
        )
    effects &= ~bought | DISARMS | only_if(battle.rulings.repeat_wounds, 1 << Effect.WOUND)
    if effects & MISHAPS:
        return effects
    if not in_play(battle, loser):
        alive = is_protagonist(loser) and among(loser, battle.now.knocked_out)
        return effects & only_if(alive, 1 << Effect.WOUND)
    held_object = only_if(
        battle.scene.on and among(loser, bearers(battle)), 1 << Effect.GRAB_WEAPON
    )
    effects &= ~_pointless(battle, winner, loser) | held_object
    if effects & _NEED_A_PROP:
        effects &= ~_NEED_A_PROP | _with_props(battle, attack, winner, loser, effects)
    return effects


@rule
def _pointless(battle: Battle, winner: Model, loser: Model) -> int:
    now = battle.now
    held = is_held(battle, loser) and loser.held_by != winner.bit
    rooted = held or outcome_hooks.ignores_recoil(battle, loser)
    return (
        only_if(is_protagonist(loser), FELLING)
        | only_if(rooted, RECOILS)
        | only_if(loser.weapons & LOSABLE_WEAPONS == 0 and not among(loser, now.swords), DISARMS)
        | only_if(among(loser, now.blinded), 1 << Effect.BLIND)
        | only_if(among(loser, now.burning), 1 << Effect.SET_ALIGHT)
        | only_if(loser.weapons & DESTRUCTIBLE_WEAPONS == 0, 1 << Effect.DESTROY_WEAPON)
        | only_if(not may_grapple(battle, winner, loser), 1 << Effect.GRAPPLE)
        | only_if(winner.held_by != loser.bit, 1 << Effect.BREAK_FREE)
        | only_if(among(loser, now.knocked_down), 1 << Effect.KNOCK_DOWN)
        | only_if(among(loser, now.stunned), 1 << Effect.STUN)
        | only_if(among(winner, loser.humbled_by), 1 << Effect.HUMBLE)
        | only_if(loser.limps >= 2, 1 << Effect.LIMP)
    )


@rule
def may_grapple(battle: Battle, winner: Model, loser: Model) -> bool:
    if winner.holding | winner.held_by | loser.held_by:
        return False
    return among(loser, winner.touching) and among(winner, upright(battle))


@rule
def _mishaps(battle: Battle, attack: Attack, shooter: Model) -> int:
    return MISHAPS & ~(
        1 << Effect.HAUL_IN
        | only_if(shooter.holding == 0, 1 << Effect.HOSTAGE_ESCAPES)
        | only_if(not holds(FIREARMS, attack.weapon), _GUN_TROUBLE)
        | only_if(among(shooter, battle.now.sitting_ducks), 1 << Effect.SITTING_DUCK)
        | only_if(not prop_at_hand(battle, shooter), 1 << Effect.SHOT_HITS_PROP)
    )


@rule
def _with_props(battle: Battle, attack: Attack, winner: Model, loser: Model, effects: int) -> int:
    found = only_if(prop_at_hand(battle, loser), 1 << Effect.PROP_ACTIVATES)
    if holds(effects, Effect.PROP_WEAPON) and not wields(winner, Weapon.PROP_WEAPON):
        found |= only_if(prop_at_hand(battle, winner), 1 << Effect.PROP_WEAPON)
    if holds(effects, Effect.RECOIL_INTO_PROP):
        x, y = source_of(attack, winner)
        path = path_to_prop(battle, loser, x, y, battle.rules.sticks[Stick.MEDIUM])
        found |= only_if(path.length > 0.0, 1 << Effect.RECOIL_INTO_PROP)
    return found


@rule
def source_of(attack: Attack, winner: Model) -> tuple[float, float]:
    """The point that the loser Recoils away from."""
    if attack.blow == Blow.BLAST:
        return attack.x, attack.y
    return winner.x, winner.y


@rule
def prop_at_hand(battle: Battle, model: Model) -> bool:
    return _props_within(battle, model, battle.rules.sticks[Stick.SHORT]) != 0


@rule
def _props_within(battle: Battle, model: Model, reach: float) -> int:
    reach += battle.rules.base_cm * 0.5
    return in_reach(
        battle.scenery,
        only_if(model.roof == 0, battle.terrain[Terrain.PROP]),
        model.x,
        model.y,
        reach,
    )


@rule
def path_to_prop(battle: Battle, model: Model, from_x: float, from_y: float, reach: float) -> Ray:
    """A Recoil of `reach`, away from a point, into the closest Prop; or a ray of length 0."""
    prop = closest(battle.scenery, _props_within(battle, model, reach), model.x, model.y)
    if prop < 0:
        return Ray(model.x, model.y, 1.0, 0.0, 0.0)
    x, y = closest_point(battle.scenery.pieces[prop], model.x, model.y)
    path = with_length(ray_to(model.x, model.y, x, y), reach)
    away = path.dx * (model.x - from_x) + path.dy * (model.y - from_y) >= 0.0
    met, _ = to_piece(battle, raised(battle), path)
    return path if away and met == prop else with_length(path, 0.0)
