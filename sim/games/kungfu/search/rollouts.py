"""Playing on from a copy of the battle with imaginary dice, and judging how that went."""

from sim.engine.bitsets import count, members
from sim.engine.dice import imagine
from sim.engine.jit import rare_rule, rule
from sim.engine.snapshots import copy_front, offset_of
from sim.games.kungfu.ai import tactics
from sim.games.kungfu.board.chi import chi_of
from sim.games.kungfu.board.status import among, combatants, helpless, is_protagonist
from sim.games.kungfu.mind import Plan
from sim.games.kungfu.rules.turns import step
from sim.games.kungfu.rules.verdict import winning_side
from sim.games.kungfu.scenario_terms import RANDOM, Complication, Vip
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import NOBODY, Ending, Trait

_CHANGING, _ALL_BUT_THE_LOG = offset_of(Battle, "conduct"), offset_of(Battle, "log")
# What a side's strength is made of, where a rollout stops short of the end.
_GUNMAN, _BRAWLER, _PROTAGONIST, _HELPLESS, _CHI = 1.3, 0.7, 2.5, 0.3, 12.0
_UNARMED = 0.75  # a Protagonist who has lost his gun


@rule
def furnish(sandbox: Battle, battle: Battle) -> None:
    """Once a match, with what no step changes."""
    copy_front(sandbox, battle, _ALL_BUT_THE_LOG)


@rule
def suppose(sandbox: Battle, battle: Battle, side: int, sample: int) -> None:
    """Make the sandbox the battle as `side` knows it, with the dice numbered `sample`."""
    copy_front(sandbox, battle, _CHANGING)
    imagine(sandbox.dice, (battle.shortlist.choices << 20) + sample)
    sandbox.rules.audit = False
    sandbox.script.picks = sandbox.script.orders = 0
    sandbox.sides[1 - side].policy = battle.sides[side].policy  # he cannot read the enemy's mind
    if battle.scene.on and battle.deploying != NOBODY:  # these are rolled after deployment
        if battle.scenario.complication == RANDOM:
            sandbox.scene.complication = Complication.NONE
        if battle.scenario.vip == RANDOM:
            sandbox.scene.vip = Vip.NONE


@rare_rule
def roll_out(sandbox: Battle, battle: Battle, side: int, plan: Plan, sample: int) -> float:
    """The side's score after `plan`, from 0 to 1. A plot is played to its end."""
    suppose(sandbox, battle, side, sample)
    tactics.adopt(sandbox, plan)
    last = max(battle.turn, 1) + battle.sides[side].policy.search.turns * count(battle.playing) // 2
    while sandbox.ending == Ending.PLAYING and (sandbox.turn < last or sandbox.scene.plot != 0):
        step(sandbox)
    if sandbox.ending != Ending.PLAYING:
        winner = winning_side(sandbox)
        return 0.5 if winner == NOBODY else 1.0 if winner == side else 0.0
    ours, theirs = _strength(sandbox, side), _strength(sandbox, 1 - side)
    ours, theirs = ours * ours * ours, theirs * theirs * theirs
    return ours / (ours + theirs)


@rule
def _strength(battle: Battle, side: int) -> float:
    total = 1.0
    for i in members(battle.sides[side].everyone & combatants(battle)):
        model = battle.models[i]
        armed = among(model, battle.now.gunmen)
        if is_protagonist(model):
            share = _PROTAGONIST * (model.c + 0.5) / (model.full_c + 0.5)
            share *= _UNARMED if not armed and _bought_a_gun(battle, model) else 1.0
            total += _CHI * chi_of(battle, model)
        else:
            share = _GUNMAN if armed else _BRAWLER
        price = 0.5 * model.points + (55.0 if is_protagonist(model) else 12.0)
        total += price * share * (_HELPLESS if among(model, helpless(battle)) else 1.0)
    return total


@rule
def _bought_a_gun(battle: Battle, model: Model) -> bool:
    holders = battle.holders
    guns = holders[Trait.PISTOL] | holders[Trait.AUTOMATIC_WEAPON] | holders[Trait.TWO_GUNS]
    return among(model, guns | holders[Trait.SHOTGUN])
