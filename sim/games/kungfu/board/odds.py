"""What an opposed roll is likely to be worth, in points. For advice only: no rule reads this."""

import numpy as np

from sim.engine.jit import rule
from sim.games.kungfu.board.status import among, is_protagonist, side_of
from sim.games.kungfu.scenario_terms import Goal
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Effect, Rank

# The chance that one die less another is at least -5, -4, ... 6.
_AT_LEAST = np.array([36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1, 0]) / 36
_LESSER_EFFECT = 0.15  # of a Wound: what a Recoil or a Knock Down is worth against a Protagonist
_ABOUT_TO_ACT = 1.25


@rule
def chance(lead: int, margin: int) -> float:
    """The chance to win by `margin` or more, with a total `lead` better than the opponent's."""
    return float(_AT_LEAST[min(max(margin - lead, -5), 6) + 5])


@rule
def worth(battle: Battle, judge: Model, model: Model) -> float:
    """What the model's fall is worth to `judge`. A Protagonist's also sets off a morale test."""
    policy = side_of(battle, judge).policy
    marked = battle.scene.on and among(model, battle.mind.marked)
    bounty = policy.objective_worth if marked else 0.0
    return model.points * (policy.protagonist_worth if is_protagonist(model) else 1.0) + bounty


@rule
def harm(battle: Battle, judge: Model, loser: Model, lead: int, tie: int) -> float:
    """The points that `loser` is expected to lose. `tie` is 1 if a tie counts as a margin of 1."""
    if not is_protagonist(loser):
        tough = 1 if loser.rank == Rank.BRUISER and battle.rulings.tough_bruisers else 0
        margin = battle.rules.effect_cost[Effect.KNOCK_OUT] + tough
        return worth(battle, judge, loser) * chance(lead, margin - tie if margin == 1 else margin)
    whole = worth(battle, judge, loser)
    if among(loser, battle.now.staggering):
        return whole * 0.5 * chance(lead, 1 - tie)
    margin = battle.rules.effect_cost[Effect.WOUND]
    wounds = chance(lead, margin) + chance(lead, 2 * margin) + _LESSER_EFFECT * chance(lead, 1)
    return whole * wounds / (loser.c + 2)


@rule
def urgency(battle: Battle, enemy: Model) -> float:
    """A Reaction is best spent on the model whose failed roll allowed it, before that one acts."""
    return _ABOUT_TO_ACT if among(enemy, battle.act.provoker) else 1.0


@rule
def must_live(battle: Battle) -> int:
    """Those whom the side that is choosing needs alive, as its last look at the plot found."""
    if not battle.scene.on:
        return 0
    return (
        battle.mind.wanted_alive | battle.mind.marked & battle.scene.aims.prizes[Goal.PLOT].person
    )
