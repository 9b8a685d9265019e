"""When Chi is worth spending."""

from sim.engine.bitsets import count, holds
from sim.engine.jit import rule
from sim.games.kungfu.ai import objectives
from sim.games.kungfu.board.chi import chi_of, spare_chi
from sim.games.kungfu.board.odds import chance, harm
from sim.games.kungfu.board.status import among, is_protagonist, side_of
from sim.games.kungfu.hooks import combat as hooks
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import GUNFIRE, HAZARDS, Effect

_CROWD = 3  # so many Extras yet to act are worth a point of Chi


@rule
def shield(battle: Battle, attack: Attack, winner: Model, loser: Model, margin: int) -> int:
    """How many points to take off a margin."""
    chi = chi_of(battle, loser)
    if among(loser, battle.now.staggering) and is_protagonist(loser):
        return margin if margin <= chi else 0
    if (loser.id == attack.by and holds(GUNFIRE, attack.blow)) or among(loser, battle.now.swords):
        return 0  # only a mishap with his gun
    if battle.scene.plot:
        needed = objectives.chi_to_deny(battle, attack, winner, loser, margin)
        if 0 < needed <= chi:
            return needed
    if not is_protagonist(loser):
        worth_it = loser.points >= margin * side_of(battle, loser).policy.chi_worth
        return margin if worth_it and margin <= spare_chi(battle, loser) else 0
    dire = holds(HAZARDS, attack.blow) or hooks.any_win_is_dire(battle, attack, winner, loser)
    if dire and margin <= chi:
        return margin
    wound = battle.rules.effect_cost[Effect.WOUND]
    needed = margin % wound + 1  # to be spared one Wound
    affordable = chi if needed == 1 or loser.c <= 2 else spare_chi(battle, loser)
    return needed if margin >= wound and needed <= affordable and not dire else 0


@rule
def boost(battle: Battle, attack: Attack, model: Model, foe: Model, lead: int) -> int:
    """How many points to add to a roll: one, and only for a finishing blow."""
    if not among(foe, battle.now.staggering) or model.id != attack.by or foe.side == model.side:
        return 0
    gain = harm(battle, model, foe, lead + 1, 0) - harm(battle, model, foe, lead, 0)
    price = side_of(battle, model).policy.chi_worth * 0.5
    return 1 if gain >= price and chance(lead, 1) < 0.8 and spare_chi(battle, model) else 0


@rule
def ignore_turnover(battle: Battle, model: Model) -> bool:
    left = battle.now.waiting & battle.now.in_play
    if left & battle.now.protagonists:
        return True
    return count(left & battle.mind.keen) >= _CROWD and spare_chi(battle, model) > 0


@rule
def break_roll(battle: Battle, breaker: Model, prisoner: Model) -> int:
    return min(chi_of(battle, breaker), 2) if is_protagonist(prisoner) else 0
