"""Reinforcements.

Rulings: the offer stands from the moment that half the points are lost, even for a gang with nobody
left. The player picks each from the Extras that he has lost, Bruisers apart. They test morale with
the gang, score for nobody when they fall, and credit their damage to the model that they copy.
"""

from sim.engine.bitsets import holds, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.chi import chi_of, spend_chi
from sim.games.kungfu.board.choices import agrees, pick
from sim.games.kungfu.board.journal import log
from sim.games.kungfu.board.status import among, closest_to, combatants, enemies
from sim.games.kungfu.board.strangers import call_up, come_on, corner, spare_id
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.scenario_terms import FEATURE, Feature
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import MAX_GANGS, MAX_TRAITS, NOBODY, Rank

_REINFORCEMENTS = FEATURE + Feature.REINFORCEMENTS


@rare_rule
def remember(battle: Battle) -> None:
    for i in members(battle.sides[0].roster | battle.sides[1].roster):
        battle.originals[i] = battle.models[i]


@rare_rule
def offer(battle: Battle) -> None:
    defender = 1 - battle.scene.first_attacker
    for number in members(battle.playing):
        if number // MAX_GANGS == defender and not holds(battle.scene.reinforced, number):
            _offer_to(battle, number)


@rule
def _offer_to(battle: Battle, number: int) -> None:
    player = battle.players[number]
    roster = player.roster & battle.sides[number // MAX_GANGS].roster
    total, lost, extras, dearest = 0, 0, 0, NOBODY
    for i in members(roster):
        model = battle.models[i]
        total += model.points
        if not among(model, combatants(battle)):
            lost += model.points
            if model.rank == Rank.EXTRA and model.player == number:
                extras |= model.bit
                if dearest < 0 or model.points > battle.models[dearest].points:
                    dearest = i
    if 2 * lost < total or extras == 0 or chi_of(battle, battle.models[dearest]) == 0:
        return
    if spare_id(battle) < 0:
        battle.scene.table_full = True
        return
    caller = battle.models[dearest]
    if not agrees(battle, caller, True):
        return
    battle.scene.reinforced |= 1 << number
    spend_chi(battle, caller, 1, _REINFORCEMENTS)
    x, y = corner(battle, pick(battle, caller, 0b1111, _closest_corner(battle, caller)))
    for _ in range(battle.rules.reinforcements):
        if spare_id(battle) < 0:
            battle.scene.table_full = True
        else:
            _copy(battle, pick(battle, caller, extras, dearest), number, x, y)


@rule
def _closest_corner(battle: Battle, caller: Model) -> int:
    """Advice: the one that is closest to the enemy."""
    foe = battle.models[max(0, closest_to(battle, caller, enemies(battle, caller)))]
    half = battle.rules.table_cm * 0.5
    return (1 if foe.x > half else 0) + (2 if foe.y > half else 0)


@rule
def _copy(battle: Battle, original: int, player: int, x: float, y: float) -> None:
    model = call_up(battle, spare_id(battle), battle.originals[original], player)
    model.gang, model.owner = battle.models[original].gang, original
    model.unhurt = model.gifts.sword = 0
    for trait in range(MAX_TRAITS):
        battle.holders[trait] |= (battle.holders[trait] >> original & 1) << model.id
    battle.now.customised |= (battle.now.customised >> original & 1) << model.id
    battle.players[player].roster |= model.bit
    battle.morale_due |= only_if(battle.morale_due & battle.players[player].roster != 0, model.bit)
    log(battle, Event.APPEARS, model.id, original, -1, 0)
    come_on(battle, model, x, y)
