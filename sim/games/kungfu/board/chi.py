"""A gang's pool of Chi ("Using Chi")."""

from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.journal import count_use, log, used
from sim.games.kungfu.board.status import (
    among,
    enemies,
    has,
    helpless,
    is_forbidden,
    player_of,
    side_of,
)
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.player_terms import Mechanic
from sim.games.kungfu.scenario_terms import FEATURE, Feature
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Trait

_UNCASTABLE = 1000


@rule
def chi_of(battle: Battle, model: Model) -> int:
    """What the gang may spend."""
    return 0 if is_forbidden(battle, model, Mechanic.CHI) else player_of(battle, model).chi


@rule
def spend_chi(battle: Battle, model: Model, points: int, trait_or_rule: int) -> None:
    if points > 0:
        count_use(battle, model, trait_or_rule)
        deduct_chi(battle, model, points, trait_or_rule)


@rule
def deduct_chi(battle: Battle, model: Model, points: int, trait_or_rule: int) -> None:
    """For a use that has been counted already."""
    if points > chi_of(battle, model):
        raise ValueError("a player spent Chi that the gang does not have")
    player_of(battle, model).chi -= points
    log(battle, Event.CHI, model.id, chi_of(battle, model), trait_or_rule, -points)


@rule
def recover_chi(battle: Battle, model: Model, trait_or_rule: int) -> None:
    player = player_of(battle, model)
    player.chi = min(player.chi + 1, player.chi_level)
    log(battle, Event.CHI, model.id, player.chi, trait_or_rule, 1)


@rule
def has_full_chi(battle: Battle, model: Model) -> bool:
    return player_of(battle, model).chi >= player_of(battle, model).chi_level


@rule
def _is_fresh(battle: Battle, model: Model) -> bool:
    return battle.rulings.repeat_chi_powers or not among(model, battle.now.has_used_chi_power)


@rule
def may_use_chi_power(battle: Battle, model: Model) -> bool:
    return _is_fresh(battle, model) and chi_of(battle, model) > 0


@rule
def pay_for_chi_power(battle: Battle, model: Model, trait: int, points: int) -> None:
    battle.now.has_used_chi_power |= model.bit
    spend_chi(battle, model, points, trait)


@rule
def chi_for_spell(battle: Battle, model: Model) -> int:
    """What a spell costs the model now; more than any gang has, if it cannot cast."""
    if among(model, battle.now.distracted | helpless(battle)):
        return _UNCASTABLE
    return 2 if among(model, battle.now.stunned) else 1


@rule
def can_afford_spell(battle: Battle, model: Model) -> bool:
    chi = chi_of(battle, model) + player_of(battle, model).spell_chi
    affordable = chi_for_spell(battle, model) <= chi
    return affordable and _is_fresh(battle, model)


@rare_rule
def pay_for_spell(battle: Battle, model: Model, trait: int) -> None:
    """For a use that has been counted already. Chi that is only good for spells goes first."""
    player, points = player_of(battle, model), chi_for_spell(battle, model)
    battle.now.has_used_chi_power |= model.bit
    if player.spell_chi:
        player.spell_chi, points = player.spell_chi - 1, points - 1
        used(battle, model, FEATURE + Feature.MAGICAL_ENERGIES)
    if points:
        deduct_chi(battle, model, points, trait)


@rule
def chi_price(battle: Battle, model: Model) -> float:
    """Advice: what the gang's next point of Chi is worth."""
    if player_of(battle, model).spell_chi and has(battle, model, Trait.SORCERER):
        return side_of(battle, model).policy.chi_worth * 0.25
    return price_with(battle, model, chi_of(battle, model))


@rule
def price_with(battle: Battle, model: Model, chi: int) -> float:
    """Advice: the fewer points are left, the dearer, while there is a Protagonist to shield."""
    policy = side_of(battle, model).policy
    heroes = battle.now.in_play & battle.now.protagonists
    if heroes & player_of(battle, model).everyone == 0:
        return policy.chi_worth * policy.leaderless_share
    price = policy.chi_worth * (1.0 + policy.chi_scarcity / max(chi, 1))
    return price if heroes & enemies(battle, model) else price * policy.unopposed_share


@rule
def spare_chi(battle: Battle, model: Model) -> bool:
    """Advice: whether a point is cheap enough for a use whose gain is not worked out."""
    cheap = chi_price(battle, model) < side_of(battle, model).policy.usual_gain_of_a_trait
    return cheap and chi_of(battle, model) > 0
