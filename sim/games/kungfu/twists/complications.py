"""The six complications. The penalties to shooting are in `locations/marksmanship.py`.

Rulings: the Artefact's finder holds it, and drops it as he would any object. Indoors, Night Falls
only once the lights are shot out. A traitor is never the captive. He is captured if he is Knocked
Out or handcuffed when the gang that he betrayed wins, and he scores for nobody. A spooked Animal
makes a Short move for each 1, before its actions. A fire attacks at the end of every gang's turn,
and none breaks out in a sorcerer's rain. Pieces stand apart, so only a burning car is destroyed.
"""

from sim.engine.bitsets import members, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.happenings import count_event, tell, tell_of_piece, win_chi_level
from sim.games.kungfu.board.journal import count_use, log_place
from sim.games.kungfu.board.status import has, players_of, raised
from sim.games.kungfu.board.strangers import change_sides
from sim.games.kungfu.board.surroundings import hazard
from sim.games.kungfu.board.table_dice import drawn_from, table_die
from sim.games.kungfu.locations import crowds, vehicles
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.plots.plot_rules import hide
from sim.games.kungfu.scenario_terms import COMPLICATION, Complication, Feature, Goal, Happening
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import MAX_GANGS, Blow, Terrain, Trait
from sim.games.kungfu.traits import blasts

_FIRE = COMPLICATION + Complication.FIRE


@rare_rule
def begin(battle: Battle) -> None:
    """Once everyone is deployed."""
    scene = battle.scene
    if scene.complication == Complication.ARTEFACT:
        artefact = scene.aims.prizes[Goal.ARTEFACT]
        hide(battle, artefact)
        artefact.seekers = only_if(artefact.unsearched != 0, 0b11)
    elif scene.complication == Complication.NIGHT_FALLS:
        scene.dark = not scene.indoors
    elif scene.complication == Complication.BETRAYAL:
        _betray(battle)
    elif scene.complication == Complication.CHINESE_NEW_YEAR:
        count_event(battle, COMPLICATION + Complication.CHINESE_NEW_YEAR)
        crowds.gather(battle)


@rule
def _betray(battle: Battle) -> None:
    betrayed = drawn_from(battle, battle.playing)
    loyal = battle.now.protagonists | battle.scene.aims.prizes[Goal.PLOT].person
    i = drawn_from(battle, battle.players[betrayed].roster & ~loyal)
    if i < 0:
        return
    traitor = battle.models[i]
    patron = drawn_from(battle, players_of(battle, 1 - traitor.side))
    battle.scene.traitor = traitor.bit
    battle.players[betrayed].roster &= ~traitor.bit
    battle.players[patron].roster |= traitor.bit
    count_use(battle, traitor, COMPLICATION + Complication.BETRAYAL)
    tell(battle, Happening.TURNS_TRAITOR, i, 0)
    change_sides(battle, traitor, patron)


@rule
def spooked_moves(battle: Battle, model: Model, ones: int) -> int:
    if battle.scene.complication != Complication.MONSOON or not has(battle, model, Trait.ANIMAL):
        return 0
    return ones


@rare_rule
def spread_fire(battle: Battle) -> None:
    """At the end of every turn."""
    scene = battle.scene
    if table_die(battle, _FIRE) == 6 and not battle.now.raining:
        unlit = raised(battle) & ~scene.burning
        liked = unlit & (battle.terrain[Terrain.BUILDING] | scene.pieces[Feature.VEHICLES])
        piece = drawn_from(battle, liked if liked else unlit)
        if piece >= 0:
            scene.burning |= 1 << piece
            count_event(battle, _FIRE)
            tell_of_piece(battle, Happening.FIRE_BREAKS_OUT, piece)
    for car in members(scene.burning & scene.pieces[Feature.VEHICLES] & ~scene.spent):
        vehicles.wreck(battle, car)
        if table_die(battle, _FIRE) == 6:
            _explode(battle, car)
    for i in members(battle.now.in_play):
        if battle.models[i].beside & scene.burning:
            hazard(battle, battle.models[i], battle.rules.fire_combat, _FIRE)


@rule
def _explode(battle: Battle, car: int) -> None:
    """Nobody set it off, so each victim stands for the attacker and his enemy picks effects."""
    piece, combat = battle.scenery.pieces[car], battle.rules.trait_amount[Trait.FIREBALL]
    log_place(battle, Event.BLAST, battle.models[0], piece.x, piece.y)
    scene = battle.scene
    scene.blast, scene.blaster, scene.blast_x, scene.blast_y = Trait.FIREBALL, 0, piece.x, piece.y
    for i in members(blasts.caught(battle, piece.x, piece.y)):
        queue(battle, Attack(Blow.BLAST, i, i, combat, Trait.FIREBALL, -1, piece.x, piece.y))


@rare_rule
def reward(battle: Battle, winner: int) -> None:
    """At the end of the match."""
    scene, now = battle.scene, battle.now
    for i in members(scene.aims.prizes[Goal.ARTEFACT].bearer):
        win_chi_level(battle, battle.models[i].player, 1)
    for i in members(scene.traitor & (now.knocked_out | now.handcuffed & now.in_play)):
        if battle.models[i].gang // MAX_GANGS == winner:
            win_chi_level(battle, battle.models[i].gang, 1)
