"""Rolling for actions ("Activation", "Reactions", "The Turnover", "Motivation")."""

from sim.engine.bitsets import lowest, members
from sim.engine.jit import rule
from sim.games.kungfu.ai import chi as chi_ai
from sim.games.kungfu.ai import player
from sim.games.kungfu.board.chi import chi_of, spend_chi
from sim.games.kungfu.board.choices import agrees, pick
from sim.games.kungfu.board.conditions import fall
from sim.games.kungfu.board.conduct import count_turns
from sim.games.kungfu.board.happenings import tell
from sim.games.kungfu.board.journal import count_use, log, used
from sim.games.kungfu.board.rolls import quality, roll_against
from sim.games.kungfu.board.status import acting_models, among, player_of
from sim.games.kungfu.hooks import scenario as scene_hooks
from sim.games.kungfu.hooks import turn as hooks
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.player_terms import Conduct
from sim.games.kungfu.referee.activations import able_to_react, is_lawful_roll
from sim.games.kungfu.rules.actions import spend_actions
from sim.games.kungfu.rules.morale import aftermath
from sim.games.kungfu.scenario_terms import Happening
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import NOBODY, Ending, Fate, Purpose, Rule


@rule
def activate(battle: Battle, group: int, dice: int, motivated: bool) -> bool:
    """Roll for a model or a motivated group, and play it out. False if that ends the turn."""
    if not is_lawful_roll(battle, group, dice, motivated):
        raise ValueError("a player made an illegal activation")
    leader = battle.models[lowest(group)]
    side = leader.side
    battle.now.waiting &= ~group
    needed = 0
    for i in members(group):
        needed = max(needed, _needed(battle, battle.models[i]))
        battle.models[i].banked_dice = battle.models[i].gifts.offered_dice = 0
        battle.activations += 1
    if motivated:
        spend_chi(battle, leader, 1, Rule.MOTIVATION)
        needed -= 1
        for i in members(group):
            log(battle, Event.MOTIVATED, i, NOBODY, 0, 0)
    roll = roll_against(battle, leader, Purpose.ACTIVATION, dice, needed)
    actions = roll.successes + (1 if roll.sixes >= 2 else 0)
    log(battle, Event.ACTIVATE, leader.id, 1 if motivated else 0, actions, roll.faces)
    if roll.sixes >= 2:
        count_use(battle, leader, Rule.BONUS_ACTION)
    if roll.ones >= 2 and group & battle.now.staggering:
        for i in members(group & battle.now.staggering):
            fall(battle, battle.models[i], Fate.KNOCKED_OUT, NOBODY)
        aftermath(battle)
    if roll.ones >= 2 and battle.scene.on:
        scene_hooks.on_two_ones(battle, group)
        aftermath(battle)
    if roll.failures:
        _offer_reaction(battle, 1 - side, roll.failures, group)
    unused = Conduct.IDLE if actions and battle.ending == Ending.PLAYING else Conduct.FAILED
    for i in members(group):
        if among(battle.models[i], battle.now.in_play & battle.sides[side].everyone):
            hooks.on_activation(battle, battle.models[i])
            idle = spend_actions(battle, battle.models[i], actions, False, roll.ones)
            count_turns(battle, 1 << i, Conduct.ACTED if not idle else unused)
        else:
            count_turns(battle, 1 << i, Conduct.FAILED)
    return roll.failures < 2 or _ignores_turnover(battle, leader)


@rule
def _needed(battle: Battle, model: Model) -> int:
    return quality(model) + (1 if among(model, battle.now.stunned) else 0)


@rule
def _offer_reaction(battle: Battle, side: int, dice: int, provoker: int) -> None:
    able = able_to_react(battle, side)
    if able == 0 or battle.ending != Ending.PLAYING:
        return
    battle.act.provoker = provoker
    advised = player.who_reacts(battle, able, dice)
    anyone = battle.models[lowest(able)]
    if agrees(battle, anyone, advised != NOBODY):
        chosen = pick(battle, anyone, able, anyone.id if advised == NOBODY else advised)
        react(battle, battle.models[chosen], dice)
    battle.act.provoker = 0


@rule
def react(battle: Battle, model: Model, dice: int) -> None:
    battle.activations += 1
    count_use(battle, model, Rule.REACTION)
    roll = roll_against(battle, model, Purpose.ACTIVATION, dice, _needed(battle, model))
    log(battle, Event.REACT, model.id, NOBODY, roll.successes, roll.faces)
    if roll.successes == 0 or (roll.failures and battle.rulings.any_failure_ends_reactions):
        battle.now.done_reacting |= model.bit
    if roll.successes:
        spend_actions(battle, model, roll.successes, True, 0)


@rule
def _ignores_turnover(battle: Battle, model: Model) -> bool:
    if battle.ending != Ending.PLAYING or acting_models(battle) == 0:
        return False
    if model.player != battle.acting_player:  # he has changed sides since he rolled
        model = battle.models[lowest(acting_models(battle))]
    used(battle, model, Rule.TURNOVER)
    if player_of(battle, model).grateful:
        player_of(battle, model).grateful = False
        tell(battle, Happening.GRATITUDE, model.id, 0)
        return True
    if chi_of(battle, model) == 0 or battle.now.waiting & battle.now.in_play == 0:
        return False
    if not agrees(battle, model, chi_ai.ignore_turnover(battle, model)):
        return False
    spend_chi(battle, model, 1, Rule.CHI_TO_IGNORE_A_TURNOVER)
    return True
