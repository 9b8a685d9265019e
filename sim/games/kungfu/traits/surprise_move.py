"""Surprise Move: 1 Chi turns over his own Combat die, or that of an enemy touching him.

Rulings: he may turn each die of a roll once, after seeing both. The attacking side decides first.
"""

from sim.engine.bitsets import holds, members
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.chi import chi_price, may_use_chi_power, pay_for_chi_power
from sim.games.kungfu.board.choices import agrees
from sim.games.kungfu.board.odds import loss_by, worth
from sim.games.kungfu.board.status import among, is_protagonist, side_of
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import IMPERSONAL, Trait


@rare_rule
def after_combat_dice(
    battle: Battle,
    attack: Attack,
    users: int,
    lead: int,
    attack_die: int,
    defence_die: int,
    exchange: bool,
) -> tuple[int, int]:
    attacker, target = battle.models[attack.by], battle.models[attack.on]
    hurts = target.bit | (attacker.bit if exchange else 0)
    attackers = side_of(battle, attacker).everyone
    for deciding in (users & attackers, users & ~attackers):
        for i in members(deciding):
            user = battle.models[i]
            if not holds(IMPERSONAL, attack.blow):
                margin = lead + attack_die - defence_die
                attack_die = _offer(battle, user, attacker, target, attack_die, margin, hurts)
            margin = defence_die - attack_die - lead
            defence_die = _offer(battle, user, target, attacker, defence_die, margin, hurts)
    return attack_die, defence_die


@rule
def _offer(
    battle: Battle, user: Model, roller: Model, foe: Model, face: int, margin: int, hurts: int
) -> int:
    """The face that `roller` ends with. `margin` is by how much he is winning as the dice lie, and
    `hurts` is the set of those two who would suffer from losing.
    """
    if not among(roller, user.bit | user.touching) or not may_use_chi_power(battle, user):
        return face
    gain = _stake(battle, user, roller, foe, margin + 7 - 2 * face, hurts)
    gain -= _stake(battle, user, roller, foe, margin, hurts)
    if not agrees(battle, user, gain > chi_price(battle, user)):
        return face
    pay_for_chi_power(battle, user, Trait.SURPRISE_MOVE, 1)
    return 7 - face


@rule
def _stake(
    battle: Battle, user: Model, roller: Model, foe: Model, margin: int, hurts: int
) -> float:
    """Advice: the points that the user's side gains if `roller` wins by `margin`."""
    loser = foe if margin > 0 else roller
    if margin == 0 or not among(loser, hurts):
        return 0.0
    loss = worth(battle, user, loser)
    if is_protagonist(loser) and not among(loser, battle.now.staggering):
        loss = loss_by(battle, user, loser, abs(margin)) * side_of(battle, user).policy.shield_share
    return -loss if loser.side == user.side else loss
