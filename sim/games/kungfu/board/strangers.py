"""Changing sides, and bringing in models that neither gang deployed."""

from sim.engine.bitsets import bits, holds, lowest, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.conditions import set_free, set_weapons
from sim.games.kungfu.board.journal import log, log_place
from sim.games.kungfu.board.placing import open_ground_near, place, set_touching, take_bearings
from sim.games.kungfu.board.status import (
    barred_weapons,
    in_play,
    is_protagonist,
    player_of,
    side_of,
)
from sim.games.kungfu.board.surroundings import set_pace
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.scenario_terms import CIVILIAN, Vip
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import (
    ALL_SIDES,
    BYSTANDERS,
    MAX_GANGS,
    MAX_IDS,
    MAX_TRAITS,
    MONSTER_PLAYER,
    MONSTERS,
    NOBODY,
    PLAYERS,
    TABLE,
    Fate,
    Trait,
)

_EVERY_ID = (1 << TABLE) - 1
_HARMLESS = bits(Vip.MEDIC, Vip.CELEBRITY, Vip.LOVED_ONE, CIVILIAN)


@rule
def draw_lines(battle: Battle) -> None:
    sides = battle.sides
    sides[0].foes = sides[1].everyone | sides[MONSTERS].everyone
    sides[1].foes = sides[0].everyone | sides[MONSTERS].everyone
    sides[MONSTERS].foes = sides[0].everyone | sides[1].everyone


@rule
def change_sides(battle: Battle, model: Model, player: int) -> None:
    join(battle, model, player // MAX_GANGS, player)


@rare_rule
def join(battle: Battle, model: Model, side: int, player: int) -> None:
    """Only a Celebrity is on a side whose players do not activate him."""
    set_touching(battle, model, 0)
    side_of(battle, model).everyone &= ~model.bit
    player_of(battle, model).everyone &= ~model.bit
    model.former, model.side, model.player = model.player, side, player
    _enlist(battle, model)
    battle.now.waiting &= ~model.bit
    if in_play(battle, model):
        take_bearings(battle, model)


@rule
def _enlist(battle: Battle, model: Model) -> None:
    side_of(battle, model).everyone |= model.bit
    player_of(battle, model).everyone |= model.bit
    model.barred = barred_weapons(battle, model)
    set_weapons(battle, model, model.weapons)
    draw_lines(battle)


@rule
def spare_id(battle: Battle) -> int:
    """NOBODY when the table holds all the models that it can."""
    sides = battle.sides
    taken = sides[0].everyone | sides[MONSTERS].everyone | sides[1].everyone
    return lowest(_EVERY_ID & ~(taken | sides[BYSTANDERS].everyone | battle.scene.kept_ids))


@rare_rule
def call_up(battle: Battle, i: int, template: Model, player: int) -> Model:
    """Make id `i` a fresh copy of `template`, with no traits and not yet on the table."""
    bit = 1 << i
    for side in range(ALL_SIDES):
        battle.sides[side].everyone &= ~bit
    for number in range(PLAYERS):
        battle.players[number].everyone &= ~bit
    for other in range(MAX_IDS):
        battle.models[other].shoulders &= ~bit
    for trait in range(MAX_TRAITS):
        battle.holders[trait] &= ~bit
    battle.models[i] = template
    model = battle.models[i]
    model.id, model.bit, model.owner = i, bit, i
    model.side, model.player, model.gang = player // MAX_GANGS, player, MONSTER_PLAYER
    _forget(battle, model)
    _enlist(battle, model)
    battle.now.large = battle.now.large & ~bit | only_if(model.stature > 0, bit)
    return model


@rule
def _forget(battle: Battle, model: Model) -> None:
    """An id is used again for a new Zombie, and for a Time-traveller who comes back."""
    now, scene, others = battle.now, battle.scene, ~model.bit
    set_free(battle, model)
    now.knocked_out &= others
    now.knocked_down &= others
    now.groggy &= others
    now.staggering &= others
    now.stunned &= others
    now.distracted &= others
    now.blinded &= others
    now.handcuffed &= others
    now.cuffed_for_good &= others
    now.sitting_ducks &= others
    now.aloft &= others
    scene.inside &= others
    now.burning &= others
    now.greedy &= others
    scene.trapped &= others
    now.waiting &= others
    scene.ablaze &= others
    scene.breathless[model.id] = 0
    for i in members(battle.holders[Trait.QUIVERING_PALM]):
        battle.models[i].gifts.palmed &= others


@rare_rule
def cast_stranger(battle: Battle, i: int, part: int, player: int, x: float, y: float) -> Model:
    """Put one of the cast on the open ground closest to a point."""
    model = call_up(battle, i, battle.cast.models[part], player)
    for trait in range(MAX_TRAITS):
        battle.holders[trait] |= (battle.cast.holders[trait] >> part & 1) << i
    battle.scene.strangers |= model.bit
    battle.scene.vips |= only_if(is_protagonist(model), model.bit)
    battle.scene.civilians |= only_if(holds(_HARMLESS, part), model.bit)
    log(battle, Event.APPEARS, i, NOBODY, part, 0)
    come_on(battle, model, x, y)
    return model


@rare_rule
def come_on(battle: Battle, model: Model, x: float, y: float) -> None:
    x, y = open_ground_near(battle, model, x, y)
    model.fate = Fate.FIGHTING
    battle.now.in_play |= model.bit
    set_pace(battle, model)
    place(battle, model, x, y)
    log_place(battle, Event.DEPLOY, model, x, y)


@rule
def corner(battle: Battle, number: int) -> tuple[float, float]:
    near_edge = battle.rules.base_cm
    far_edge = battle.rules.table_cm - near_edge
    return (far_edge if number & 1 else near_edge), (far_edge if number & 2 else near_edge)
