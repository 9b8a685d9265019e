"""The six complications, and the rolls for them and for a V.I.P."""

from unittest import mock

import pytest

from sim.games.kungfu.rules.drawing import draw_scenario
from sim.games.kungfu.scenario_terms import Complication, Deed, Feature, Happening, Vip
from sim.games.kungfu.terms import Action, Effect, Ending, Terrain, Trait
from tests.kungfu.scenarios.plotting import (
    BESIDE,
    SEARCH,
    STEADY,
    TAKE,
    beat,
    items,
    kill,
    knock_out,
    standing,
    tagged,
)
from tests.kungfu.scenarios.scenes import Scene, deed, thing
from tests.kungfu.stage import (
    BASE,
    SHORT,
    TOUCH,
    Is,
    Table,
    at,
    bruiser,
    by,
    extra,
    hero,
    move,
    onlooker,
    order,
    piece,
    refused,
    shoot,
    strike,
    use,
)

LIGHTS = deed(Deed.SHOOT_OUT_THE_LIGHTS)


def twist(name, ours, theirs=(), things=(), settings=None, drawn=(), **table):
    settings = {"complication": name, **(settings or {})}
    scene = Scene(ours, theirs or [onlooker()], things, settings=settings, **table)
    return scene.begin(drawn=drawn)


def rolled(complication=1, appears=6, vip=1, experiment=1):
    table = Table([extra()], [onlooker()], settings={"complication": "random", "vip": "random"})
    draws = [0, 0, 0, 0, complication - 1, appears - 1, vip - 1, experiment - 1]
    with mock.patch("sim.games.kungfu.rules.drawing.below", side_effect=draws):
        draw_scenario(table.battle)
    return Complication(table.battle.scene.complication).name, Vip(table.battle.scene.vip).name


def test_the_table_of_complications():
    names = ["ARTEFACT", "NIGHT_FALLS", "BETRAYAL", "MONSOON", "CHINESE_NEW_YEAR", "FIRE"]
    assert [rolled(face)[0] for face in range(1, 7)] == names


def test_the_table_of_vips():
    assert [rolled(appears=face)[1] for face in (2, 3)] == ["NONE", "MEDIC"]
    names = ["MEDIC", "HOPPING_VAMPIRE", "CELEBRITY", "ZOMBIE", "LOVED_ONE"]
    assert [rolled(vip=face)[1] for face in range(1, 6)] == names
    names = ["DINOSAUR"] * 2 + ["SUPER_SOLDIER", "CYBORG"] + ["TIME_TRAVELLER"] * 2
    assert [rolled(vip=6, experiment=face)[1] for face in range(1, 7)] == names


@pytest.mark.parametrize(
    ("dice", "found", "c"), [([4], False, 4), ([5, 3, 3], True, 4), ([6, 6, 1], True, 3)]
)
@pytest.mark.parametrize("attacker", [0, 1])
def test_either_gang_finds_the_artefact_on_a_five_and_springs_a_c4_trap(dice, found, c, attacker):
    scene = twist("artefact", [finder := hero()], things=items(), attacker=attacker)
    finder.act(SEARCH, actions=2, dice=dice)
    assert (scene.carries(finder), finder.c, finder.state) == (found, c, Is.FINE)
    assert scene.finish() == [int(found), 0]


def test_the_trap_kills_an_extra_and_the_enemy_may_then_pick_it_up():
    first, last, rival = extra(), extra(y=10), extra(x=-10, y=10)
    scene = twist("artefact", [first, last], [rival], items())
    first.act(SEARCH, actions=2, dice=[1])
    last.act(SEARCH, actions=2, dice=by(-1))
    assert last.state == Is.KILLED
    rival.act(move(0, 10), TAKE, actions=2)
    assert scene.finish() == [0, 1]


def test_the_artefact_can_be_snatched():
    scene = twist("artefact", [finder := hero()], [rival := hero(x=-10)], items())
    finder.act(SEARCH, actions=2, dice=[5, 1, 6])
    rival.act(move(0))
    beat(rival, finder, 3, Effect.GRAB_WEAPON)
    assert scene.finish() == [0, 1]


def test_an_artefact_does_not_make_the_safe_unbreakable():
    heist = {"plot": "take-something", "object": "dangerous"}
    scene = twist("artefact", [thief := extra()], things=items(7), settings=heist)
    thief.act(order(Action.BREAK, means=0), TAKE, actions=2, dice=[6, 1])
    assert scene.carries(thief)


@pytest.mark.parametrize(
    ("name", "tags", "lead"),
    [
        ("night-falls", (), -1),
        ("night-falls", ("demon",), 0),
        ("night-falls", ("vampire",), 0),
        ("monsoon", (), -1),
        ("monsoon", ("demon",), -1),
        ("fire", (), 0),
    ],
)
def test_night_and_storm_spoil_shooting(name, tags, lead):
    twist(name, [gunman := tagged(hero("Pistol"), *tags)], [target := hero(x=20)])
    assert gunman.lead(shoot(target)) == lead


@pytest.mark.parametrize("name", ["night-falls", "monsoon"])
def test_they_leave_hand_to_hand_alone(name):
    twist(name, [one := hero()], [other := hero(x=TOUCH)])
    assert one.lead(strike(other)) == 0


@pytest.mark.parametrize(
    ("trait", "things"), [("Pistol", ()), ("", [thing(Feature.HARD_MISSILES, BESIDE)])]
)
def test_indoors_a_protagonist_can_shoot_out_the_lights(trait, things):
    gunman, target = hero("Pistol", y=20), hero(x=20, y=20)
    twist("night-falls", [vandal := hero(trait), gunman], [target], things, indoors=True)
    assert gunman.lead(shoot(target)) == 0
    vandal.act(LIGHTS, actions=2)
    assert gunman.lead(shoot(target)) == -1


@pytest.mark.parametrize(
    ("kind", "trait", "name", "indoors", "actions"),
    [
        (extra, "Pistol", "night-falls", True, 2),
        (hero, "", "night-falls", True, 2),
        (hero, "Pistol", "night-falls", False, 2),
        (hero, "Pistol", "night-falls", True, 1),
        (hero, "Pistol", "monsoon", True, 2),
    ],
)
def test_who_cannot_shoot_out_the_lights(kind, trait, name, indoors, actions):
    twist(name, [vandal := kind(trait)], indoors=indoors)
    with refused():
        vandal.act(LIGHTS, actions=actions)


def betrayal(settings=None):
    boss, traitor = hero(), bruiser(x=TOUCH)
    ours = [boss, onlooker(), traitor]
    theirs = [hero(y=-30, wounds=4), extra(x=30, y=30)]
    return twist("betrayal", ours, theirs, settings=settings, drawn=[0, 2]), boss, traitor


def test_the_traitor_fights_for_the_other_gang_at_once():
    scene, boss, traitor = betrayal()
    assert boss.touches(traitor)
    with refused():
        traitor.activate([4])
    scene.next_turn()
    assert traitor.actions_from(4) == 1


def test_the_traitor_may_come_from_the_second_gang_and_is_never_its_protagonist():
    scene = twist("betrayal", [extra()], [hero(y=30), turncoat := extra(y=-30)], drawn=[4])
    assert scene.side_of(turncoat) == 0


def test_the_captive_is_never_the_traitor():
    theirs = [captive := extra(c=3, y=30), other := extra(y=-30)]
    abduction = {"plot": "capture-someone", "captive": "extra"}
    scene = twist("betrayal", [extra()], theirs, settings=abduction, drawn=[4])
    assert (scene.side_of(captive), scene.side_of(other)) == (1, 0)


def test_the_traitor_tests_morale_with_his_new_gang():
    _, boss, traitor = betrayal()
    boss.act(move(0, -14), move(0, -28), dice=by(-2), actions=2)
    beat(boss, boss.table.figures[32], 1, Effect.DISTRACT, dice=[1, 1, 1, *STEADY])
    assert traitor.state == Is.FLED


@pytest.mark.parametrize(
    ("attacker", "fell", "levels"), [(1, knock_out, 2), (1, kill, 1), (0, knock_out, 0)]
)
def test_the_traitor_taken_alive_by_a_winning_gang_is_worth_a_chi_level(attacker, fell, levels):
    boss, traitor = hero(), extra(x=TOUCH)
    scene = twist(
        "betrayal",
        [boss, traitor],
        [hero(y=30)],
        settings={"plot": "revenge"},
        drawn=[0],
        attacker=attacker,
    )
    scene.next_turn(2)
    fell(boss, traitor)
    scene.time_out()
    assert (scene.finish()[0], scene.result.destroyed) == (levels, [0, 0])


@pytest.mark.parametrize(
    ("name", "trait", "roll", "moves"),
    [
        ("monsoon", "Animal", [1, 4, 4], 1),
        ("monsoon", "Animal", [1, 1, 4], 2),
        ("monsoon", "Animal", [1], 1),
        ("monsoon", "Animal", [2, 4, 4], 0),
        ("monsoon", "", [1, 4, 4], 0),
        ("night-falls", "Animal", [1, 4, 4], 0),
    ],
)
def test_lightning_spooks_an_animal_for_each_one_that_it_rolls(name, trait, roll, moves):
    scene = twist(name, [beast := extra(trait), extra(x=30)])
    beast.activate(roll, dice=[1, 2] * moves, then_decline=True)
    assert (beast.place, scene.actions_left) == (at(0, SHORT * moves), roll.count(4))


def test_the_new_year_brings_a_crowd():
    scene = twist("chinese-new-year", [walker := hero("Pistol")], [target := hero(x=-20)])
    walker.act(move(40))
    assert walker.place == at(SHORT + BASE)
    walker.act(shoot(target), dice=[3, 3, 6])
    assert scene.happened(Happening.HITS_A_BYSTANDER) == 1


@pytest.mark.parametrize(
    ("dice", "c"), [([5], 4), ([6, *by(1)], 4), ([6, *by(2)], 3), ([6, *by(5)], 3)]
)
def test_a_fire_starts_on_a_six_and_attacks_at_c3_whoever_touches_it(dice, c):
    scene = twist("fire", [onlooker()], [close := hero(), clear := hero(x=7)], items(1))
    scene.end_turn(dice=dice)
    assert (close.c, clear.c) == (c, 4)


def test_it_burns_on():
    scene = twist("fire", [close := extra(), onlooker(-40)], things=items(1))
    scene.end_turn(dice=[6, *by(-1)])
    scene.end_turn(dice=[1, *by(0)])
    assert close.state == Is.KILLED


def test_buildings_catch_before_other_things():
    house = piece(Terrain.BUILDING, (-30, -21.3))
    scene = twist("fire", [hero(), squatter := hero(x=-20)], things=items(1), terrain=[house])
    scene.end_turn(dice=[6, 3, 3])
    assert scene.attacks == [(squatter, squatter)]


@pytest.mark.parametrize("face", [5, 6])
def test_a_burning_car_is_wrecked_and_one_time_in_six_blows_up_as_a_fireball(face):
    things = [thing(None, -30), thing(Feature.VEHICLES, -1.5), thing(Feature.TABLES, 5, 5)]
    close, clear = extra(x=-13), extra(y=-13.5)
    scene = twist("fire", [close, clear], things=things)
    blast = {"dice": [6, 6, *by(-1)], "picks": [Effect.KNOCK_OUT]}
    scene.end_turn(**(blast if face == 6 else {"dice": [6, 5]}))
    assert scene.happened(Happening.CAR_IS_WRECKED) == 1
    assert (close.state, clear.state) == (Is.KNOCKED_OUT if face == 6 else Is.FINE, Is.FINE)
    assert (scene.piece_at(2) is None) == (face == 6)
    scene.end_turn(dice=[1])


@pytest.mark.parametrize(("x", "doused"), [(10, True), (12, False)])
def test_a_grenade_douses_only_what_its_blast_covers_whole(x, doused):
    scene = twist("fire", [thrower := hero("Grenade", x=28)], things=[thing(None, -1.5)])
    scene.end_turn(dice=[6])
    thrower.act(use(Trait.GRENADE, x), dice=[6])
    assert scene.happened(Happening.FIRE_IS_DOUSED) == doused


@pytest.mark.parametrize(("x", "doused"), [(-7, True), (-8, False)])
def test_a_water_wall_douses_it(x, doused):
    scene = twist("fire", [sorcerer := hero("Water-wall", x=x)], things=items(1), chi=(1, 0))
    scene.end_turn(dice=[6])
    sorcerer.act(use(Trait.WATER_WALL, 3), then_decline=True)
    assert scene.happened(Happening.FIRE_IS_DOUSED) == doused


def test_a_fire_can_end_the_game():
    scene = twist("fire", [extra()], things=items(1))
    scene.end_turn(dice=[6, 6, 1])
    assert standing(scene) == (Ending.WIPE_OUT, 1)
