"""When Chi is worth spending."""

from sim.engine.bitsets import holds, members
from sim.engine.jit import rule
from sim.games.kungfu.ai import objectives
from sim.games.kungfu.ai.appraisals import appraise, passed_over
from sim.games.kungfu.board.chi import chi_of, chi_price, price_with
from sim.games.kungfu.board.odds import harm, loss_by, worth
from sim.games.kungfu.board.status import among, is_protagonist, side_of
from sim.games.kungfu.hooks import combat as hooks
from sim.games.kungfu.referee.effects import cost_of
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import GUNFIRE, HAZARDS, Blow, Effect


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
        needed = margin - cost_of(battle, loser, Effect.KNOCK_OUT) + 1
        saved = worth(battle, loser, loser) * side_of(battle, loser).policy.rescue_share
        return needed if 0 < needed <= chi and saved > _price(battle, loser, needed) else 0
    dire = holds(HAZARDS, attack.blow) or hooks.any_win_is_dire(battle, attack, winner, loser)
    if dire and margin <= chi:
        return margin
    best, least = 0, _loss(battle, loser, margin)
    for points in range(1, 0 if dire else min(chi, margin) + 1):
        loss = _loss(battle, loser, margin - points) + _price(battle, loser, points)
        best, least = (points, loss) if loss < least else (best, least)
    return best


@rule
def _price(battle: Battle, model: Model, points: int) -> float:
    total = 0.0
    for spent in range(points):
        total += price_with(battle, model, chi_of(battle, model) - spent)
    return total


@rule
def _loss(battle: Battle, protagonist: Model, margin: int) -> float:
    share = side_of(battle, protagonist).policy.shield_share
    return share * loss_by(battle, protagonist, protagonist, margin)


@rule
def boost(battle: Battle, attack: Attack, model: Model, foe: Model, lead: int) -> int:
    """How many points to add to a roll: one at most, and only against a Protagonist."""
    if not is_protagonist(foe) or model.id != attack.by or foe.side == model.side:
        return 0
    gain = harm(battle, model, foe, lead + 1, 0) - harm(battle, model, foe, lead, 0)
    if attack.blow == Blow.STRIKE:
        gain += harm(battle, model, model, -lead, 0) - harm(battle, model, model, -lead - 1, 0)
    return 1 if gain * side_of(battle, model).policy.boost_share > chi_price(battle, model) else 0


@rule
def ignore_turnover(battle: Battle, model: Model) -> bool:
    left, mind = battle.now.waiting & battle.now.in_play, battle.mind
    if left & battle.now.protagonists & ~passed_over(battle):
        return True
    policy = side_of(battle, model).policy
    at_stake = 0.0
    for i in members(left & ~passed_over(battle)):
        if not holds(mind.appraised, i):
            appraise(battle, battle.models[i], False, True)
        at_stake += 0.5 * mind.one_action[i]
    return at_stake * policy.playing_on_share > chi_price(battle, model)


@rule
def break_roll(battle: Battle, breaker: Model, prisoner: Model) -> int:
    return min(chi_of(battle, breaker), 2) if is_protagonist(prisoner) else 0
