"""Pistol, Automatic Weapon, Two Guns, Throwing Stars and Signature Weapon.

`data/traits.toml` hands them out, and Gun Fu treats them alike but for what is here.
Stars reach only to Long, and have no point-blank bonus.
Rulings: every weapon is to hand, so none needs drawing. Stars cannot be lost or jammed. A grabbed
gun works for anyone; a Signature Weapon only for a model with the trait.
"""

import numpy as np

from sim.engine.bitsets import holds
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.journal import count_use, trait_modifier
from sim.games.kungfu.board.status import in_play, is_protagonist, ready_weapons, wields
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import GUN_FU_EFFECTS, TWO_GUNS, Effect, Trait, Weapon

_TRAIT_OF = {
    Weapon.AUTOMATIC_WEAPON: Trait.AUTOMATIC_WEAPON,
    Weapon.SHOTGUN: Trait.SHOTGUN,
    Weapon.FIRST_GUN: Trait.TWO_GUNS,
    Weapon.SECOND_GUN: Trait.TWO_GUNS,
    Weapon.PISTOL: Trait.PISTOL,
    Weapon.FLYING_SWORD: Trait.FLYING_SWORD,
    Weapon.THROWING_STARS: Trait.THROWING_STARS,
}
_GUN_TRAITS = np.array([_TRAIT_OF.get(weapon, -1) for weapon in Weapon])


@rule
def on_shot(battle: Battle, shooter: Model, weapon: int) -> None:
    count_use(battle, shooter, _GUN_TRAITS[weapon])


@rule
def hail_shots(battle: Battle, shooter: Model, weapon: int) -> int:
    """0 if the weapon cannot make a Hail of Fire."""
    shots = max(shooter.c if battle.rulings.wounds_thin_hail else shooter.full_c, 0)
    if weapon == Weapon.AUTOMATIC_WEAPON and holds(ready_weapons(shooter), weapon):
        return shots + battle.rules.trait_amount[Trait.AUTOMATIC_WEAPON]
    both = ready_weapons(shooter) & TWO_GUNS == TWO_GUNS
    return shots if both and holds(TWO_GUNS, weapon) else 0


@rule
def star_effects(battle: Battle, loser: Model) -> int:
    """Stars can Distract, and can knock a Protagonist out but not kill him."""
    if is_protagonist(loser) and not in_play(battle, loser):
        return 0
    return GUN_FU_EFFECTS | 1 << Effect.DISTRACT


@rare_rule
def signature_bonus(battle: Battle, model: Model, live: bool) -> int:
    """For the attacks that he makes in his own gang's turn."""
    if battle.acting_player != model.player or not wields(model, Weapon.SIGNATURE_WEAPON):
        return 0
    return trait_modifier(battle, live, model, Trait.SIGNATURE_WEAPON)
