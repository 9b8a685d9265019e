"""Who has won, by how much, and what that brings ("End of the Game", "Advancement").

Rulings: a plot's Chi Level, a decisive victory's and a fallen Protagonist's add up. Each gang of a
side gets them, once each. Only the winner gains by a decisive battle, and a Protagonist who was
revived does not count as fallen. A dead Protagonist is replaced like an Extra, weapon and all.
A Signature Weapon is lost only in a paddy. It and its Chi Level come back when the gang wins Take
Something as the attacker, which it must try until it does, unless the settings fix the plot or the
other side attacks.
"""

from sim.engine.bitsets import lowest, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.conditions import set_weapons
from sim.games.kungfu.board.happenings import tell
from sim.games.kungfu.board.status import combatants
from sim.games.kungfu.scenario_terms import RANDOM, Happening, Plot
from sim.games.kungfu.state import Battle
from sim.games.kungfu.terms import MAX_GANGS, NOBODY, Ending, Fate, Weapon
from sim.games.kungfu.twists import complications


@rule
def points_destroyed(battle: Battle, side: int) -> int:
    """The points of the enemies who are dead, Knocked Out or fled."""
    total = 0
    for i in members(battle.sides[1 - side].roster & ~(combatants(battle) | battle.scene.traitor)):
        total += battle.models[i].points
    return total


@rule
def winning_side(battle: Battle) -> int:
    """NOBODY in a draw. A plot that the attacker has not won goes to the defender."""
    standing, ending = combatants(battle), battle.ending
    if ending == Ending.WIPE_OUT and standing:
        return battle.models[lowest(standing)].side
    if (
        battle.scene.plot == Plot.FIGHT
        or ending == Ending.CAPTIVE_KILLED
        or ending == Ending.PLAYING
    ):
        return NOBODY
    return battle.attacker if ending == Ending.OBJECTIVE else 1 - battle.attacker


@rule
def is_decisive(battle: Battle) -> bool:
    winner = winning_side(battle)
    if winner == NOBODY:
        return False
    won, lost = points_destroyed(battle, winner), points_destroyed(battle, 1 - winner)
    return won > 0 and 100 * (won - lost) >= battle.rules.decisive_percent * max(won, lost)


@rule
def award_chi_levels(battle: Battle) -> None:
    """When the match is over."""
    winner, decisive = winning_side(battle), is_decisive(battle)
    if battle.scene.on:
        complications.reward(battle, winner)
    for number in members(battle.playing):
        player, side = battle.players[number], number // MAX_GANGS
        if side == winner:
            player.levels_won += (1 if decisive else 0) + (1 if battle.scene.plot else 0)
        felled = False
        for i in members(battle.sides[1 - side].roster & battle.now.protagonists):
            fate = battle.models[i].fate
            felled = felled or fate == Fate.KNOCKED_OUT or fate == Fate.KILLED
        player.levels_won += 1 if felled else 0
        if battle.ending == Ending.CAPTIVE_KILLED:
            player.levels_won = min(player.levels_won, 0)


@rare_rule
def bequeath(battle: Battle) -> None:
    """Keep what each gang takes into the next match of a campaign."""
    scene, winner = battle.scene, winning_side(battle)
    for number in members(battle.playing):
        player, legacy, side = battle.players[number], battle.legacies[number], number // MAX_GANGS
        regained = _settle_blades(battle, number, side == winner)
        legacy.chi_level = max(0, player.chi_level + player.levels_won + regained)
        thwarted = scene.plot == Plot.REVENGE and side == battle.attacker and side != winner
        legacy.humbled = 0
        for i in members(only_if(thwarted, player.roster & battle.now.protagonists)):
            legacy.humbled |= only_if(battle.models[i].fate != Fate.KILLED, 1 << i)
        legacy.grateful = scene.guest.kidnapper == 1 << 1 - side and winner == side


@rule
def _settle_blades(battle: Battle, number: int, won: bool) -> int:
    """Note whose Signature Weapons are missing, and return the change in the gang's Chi Level."""
    legacy, side = battle.legacies[number], number // MAX_GANGS
    recovered = won and side == battle.attacker and battle.scene.plot == Plot.TAKE_SOMETHING
    before, missing, levels = legacy.lost_blades, 0, 0
    for i in members(before | battle.scene.lost_blades & battle.sides[side].roster):
        model = battle.models[i]
        if before & model.bit and recovered:
            levels += 1
        elif before & model.bit:
            missing |= only_if(model.fate != Fate.KILLED, model.bit)
        elif model.gang == number and model.fate != Fate.KILLED and not won:
            missing |= model.bit
            levels -= 1
    legacy.lost_blades = missing
    return levels


@rare_rule
def inherit(battle: Battle, carries_on: bool) -> None:
    """Once the gangs are mustered. Otherwise a campaign begins."""
    for number in members(battle.playing):
        player, legacy = battle.players[number], battle.legacies[number]
        if not carries_on:
            legacy.lost_blades = 0
            continue
        player.chi = player.chi_level = legacy.chi_level
        player.grateful = legacy.grateful
        rivals = battle.sides[1 - number // MAX_GANGS].roster & battle.now.protagonists
        for i in members(legacy.humbled):
            battle.models[i].humbled_by = rivals & -rivals
            tell(battle, Happening.STARTS_HUMBLED, i, 0)
        for i in members(legacy.lost_blades):
            model = battle.models[i]
            set_weapons(battle, model, model.weapons & ~(1 << Weapon.SIGNATURE_WEAPON))
        side = number // MAX_GANGS
        free_to_go = battle.scenario.plot == RANDOM and not battle.sides[1 - side].attacks
        if legacy.lost_blades and free_to_go:
            battle.sides[side].attacks = True
            battle.scene.lost_blades |= legacy.lost_blades
