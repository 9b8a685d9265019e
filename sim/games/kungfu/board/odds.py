"""What an opposed roll is likely to be worth, in points. For advice only: no rule reads this."""

import numpy as np

from sim.engine.bitsets import holds, members
from sim.engine.jit import rule
from sim.games.kungfu.board.chi import chi_of
from sim.games.kungfu.board.status import (
    among,
    helpless,
    is_protagonist,
    ready_guns,
    side_of,
    wields,
)
from sim.games.kungfu.numbers import Habits
from sim.games.kungfu.scenario_terms import Goal
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import FIREARMS, Effect, Rank, Weapon

# The chance that one die less another is at least -5, -4, ... 6.
_AT_LEAST = np.array([36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1, 0]) / 36
_USUAL_EXTRA, _USUAL_PROTAGONIST = 22.0, 110.0  # points
_USUAL_C = 4


@rule
def chance(lead: int, margin: int) -> float:
    """The chance to win by `margin` or more, with a total `lead` better than the opponent's."""
    return float(_AT_LEAST[min(max(margin - lead, -5), 6) + 5])


@rule
def role_of(model: Model) -> int:
    return (2 if is_protagonist(model) else 0) + (1 if ready_guns(model) & FIREARMS else 0)


@rule
def habits_of(battle: Battle, model: Model) -> Habits:
    return side_of(battle, model).policy.roles[role_of(model) & 3]


@rule
def worth(battle: Battle, judge: Model, model: Model) -> float:
    """What the model's fall is worth to `judge`. A Protagonist's also sets off a morale test."""
    policy = side_of(battle, judge).policy
    usual = _USUAL_PROTAGONIST if is_protagonist(model) else _USUAL_EXTRA
    value = usual + policy.trust_in_prices * (model.points - usual)
    value *= policy.roles[role_of(model) & 3].worth
    if not is_protagonist(model) and wields(model, Weapon.AUTOMATIC_WEAPON):
        value += policy.automatic_worth
    if among(model, helpless(battle)):
        value *= policy.helpless_share
    marked = battle.scene.on and among(model, battle.mind.marked)
    return value + (policy.objective_worth if marked else 0.0)


@rule
def wound_worth(battle: Battle, judge: Model, protagonist: Model) -> float:
    """Of the next one. Six would kill a fresh Protagonist."""
    later = 1.0 + side_of(battle, judge).policy.later_wounds * max(_USUAL_C - protagonist.c, 0)
    return worth(battle, judge, protagonist) * later / (_USUAL_C + 2)


@rule
def loss_by(battle: Battle, judge: Model, protagonist: Model, margin: int) -> float:
    """What the enemy would do to a Protagonist with a margin, in points."""
    policy, wound = side_of(battle, judge).policy, battle.rules.effect_cost[Effect.WOUND]
    habits, wounds = policy.roles[role_of(protagonist) & 3], float(margin // wound)
    if margin % wound > 0:
        wounds += habits.loss_by_one
    if margin % wound > 1:  # enough to knock him down
        wounds += habits.loss_by_two + policy.loss_in_a_flurry * blows_to_come(battle, protagonist)
    return wounds * wound_worth(battle, judge, protagonist)


@rule
def blows_to_come(battle: Battle, model: Model) -> int:
    """The actions that an enemy in contact has left in his present activation."""
    return battle.act.actions if holds(model.touching, battle.act.actor) else 0


@rule
def harm(battle: Battle, judge: Model, loser: Model, lead: int, tie: int) -> float:
    """The points that `loser` is expected to lose. `tie` is 1 if a tie counts as a margin of 1."""
    if not is_protagonist(loser):
        tough = 1 if loser.rank == Rank.BRUISER and battle.rulings.tough_bruisers else 0
        margin = battle.rules.effect_cost[Effect.KNOCK_OUT] + tough
        return worth(battle, judge, loser) * chance(lead, margin - tie if margin == 1 else margin)
    policy = side_of(battle, judge).policy
    if among(loser, battle.now.staggering):
        return worth(battle, judge, loser) * policy.staggering_share * chance(lead, 1 - tie)
    margin = battle.rules.effect_cost[Effect.WOUND]
    lesser = policy.disarming_share if among(loser, battle.now.gunmen) else policy.hampering_share
    wounds = chance(lead, margin) + chance(lead, 2 * margin) + lesser * chance(lead, 1 - tie)
    if chi_of(battle, loser):
        own = loser.side == judge.side
        wounds *= policy.own_shield_share if own else policy.enemys_shield_share
    return wound_worth(battle, judge, loser) * wounds


@rule
def urgency(battle: Battle, enemy: Model) -> float:
    """A Reaction is best spent on the model whose failed roll allowed it, before that one acts."""
    if battle.act.provoker == 0:
        return 1.0
    policy = battle.sides[1 - battle.acting].policy
    if among(enemy, battle.act.provoker):
        return policy.about_to_act
    return policy.yet_to_act if among(enemy, battle.now.waiting) else 1.0


@rule
def must_live(battle: Battle) -> int:
    """Those whom the side that is choosing needs alive, as its last look at the plot found."""
    if not battle.scene.on:
        return 0
    return (
        battle.mind.wanted_alive | battle.mind.marked & battle.scene.aims.prizes[Goal.PLOT].person
    )


@rule
def harm_to_all(battle: Battle, model: Model, victims: int, bonus: int) -> float:
    """Of one blow at each, by C alone. A friend's loss counts against it."""
    total = 0.0
    for i in members(victims):
        victim = battle.models[i]
        loss = harm(battle, model, victim, model.c + bonus - victim.c, 0)
        total += -loss if victim.side == model.side else loss
    return total
