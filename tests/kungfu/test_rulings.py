"""Every `rulings.*` setting changes an outcome, against the same position by default."""

import pytest

from sim.games.kungfu.scenario_terms import Deed
from sim.games.kungfu.settings import known_settings
from sim.games.kungfu.terms import NOBODY, Effect, Ending, Terrain, Trait, Weapon
from tests.kungfu.scenarios.plotting import visit
from tests.kungfu.scenarios.scenes import Scene, deed, thing
from tests.kungfu.stage import (
    BASE,
    MEDIUM,
    PASS,
    REFUSED,
    YES,
    Is,
    Table,
    alone,
    at,
    bruiser,
    by,
    extra,
    face_off,
    hail,
    hero,
    move,
    onlooker,
    outcome_of,
    piece,
    refused,
    roll_for,
    shoot,
    strike,
    use,
    wall,
)

CASES = {}


def case(name, value, by_default, changed):
    """Register a scene, which is given the settings, and its two outcomes."""

    def register(scene):
        CASES[f"rulings.{name}"] = scene, value, by_default, changed
        return scene

    return register


@case("tough_bruisers", True, Is.KNOCKED_OUT, REFUSED)
def a_bruiser_loses_by_one(settings):
    winner, loser = face_off(bruiser(), bruiser(), settings=settings)
    winner.act(strike(loser), dice=by(1), picks=[Effect.KNOCK_OUT])
    return loser.state


@case("repeat_attacks", False, [0, 0], REFUSED)
def a_protagonist_shoots_twice(settings):
    gunman, target = face_off(hero("Pistol"), hero(), gap=20, settings=settings)
    gunman.act(shoot(target), shoot(target), actions=2, dice=by(0) * 2)
    return gunman.table.margins


@case("melee_ties_hurt", False, (Is.KNOCKED_OUT, Is.KNOCKED_OUT), (Is.FINE, Is.FINE))
def two_extras_tie(settings):
    one, other = face_off(extra(), extra(), settings=settings)
    one.act(strike(other), dice=by(0), picks=[] if settings else [Effect.KNOCK_OUT] * 2)
    return one.state, other.state


@case("one_way_ties_hurt", True, (Is.FINE, Is.FINE), (Is.FINE, Is.KNOCKED_OUT))
def a_shot_ties(settings):
    gunman, target = face_off(extra("Pistol"), extra(), gap=20, settings=settings)
    gunman.act(shoot(target), dice=by(0), picks=[Effect.KNOCK_OUT] if settings else [])
    return gunman.state, target.state


@case("armour_draw_hurts", True, (Is.FINE, Is.FINE), (Is.KNOCKED_OUT, Is.KNOCKED_OUT))
def armour_turns_a_blow(settings):
    one, other = face_off(extra(), extra("Armour"), settings=settings)
    one.act(strike(other), dice=by(1), picks=[Effect.KNOCK_OUT] * 2 if settings else [])
    return one.state, other.state


@case("repeat_wounds", False, 2, REFUSED)
def a_margin_of_six_buys_two_wounds(settings):
    winner, loser = face_off(hero(c=5), hero(), settings=settings)
    winner.act(strike(loser), dice=by(5), picks=[Effect.WOUND] * 2)
    return loser.c


@case("spend_whole_margin", True, 3, REFUSED)
def a_point_is_wasted(settings):
    winner, loser = face_off(hero(), hero(), settings=settings)
    winner.act(strike(loser), dice=by(4), picks=[Effect.WOUND, Effect.NONE])
    return loser.c


@case("chi_shields_extras", False, Is.FINE, Is.KNOCKED_OUT)
def an_extra_with_chi_loses_by_one(settings):
    winner, loser = face_off(extra(), extra(), chi=(0, 1), settings=settings)
    winner.act(strike(loser), dice=by(1), picks=[0, Effect.KNOCK_OUT if settings else 1])
    return loser.state


@case("chi_boosts_defence", False, -1, 0)
def a_target_has_chi(settings):
    gunman, target = face_off(hero("Pistol"), hero(), gap=20, chi=(0, 1), settings=settings)
    gunman.act(shoot(target), dice=by(0), picks=[] if settings else [1])
    return gunman.table.margins[0]


def nobody_acts(settings):
    table = Table([extra()], [extra()], deployed=False, settings=settings)
    table.play(dice=[6, 1] * 2)
    return table.result.ending, table.result.rounds, table.result.winner


@case("round_limit", 3, (Ending.ROUND_LIMIT, 30, NOBODY), (Ending.ROUND_LIMIT, 3, NOBODY))
def nobody_acts_and_nobody_minds(settings):
    return nobody_acts({"rulings.quiet_rounds": 200, **settings})


case("quiet_rounds", 2, (Ending.STALEMATE, 5, NOBODY), (Ending.STALEMATE, 2, NOBODY))(nobody_acts)


@case("any_failure_ends_reactions", False, at(25), at(30))
def a_reaction_half_fails(settings):
    second = extra(y=10)
    first, rival = face_off(extra(), hero(), gap=20, friends=[second], settings=settings)
    first.activate([1, 1], move(25), dice=[1, 2], picks=[YES])
    if settings:
        second.activate([1], move(30), dice=[2], picks=[YES])
    else:
        second.activate([1])
    return rival.place


@case("extras_may_hail", False, 3, REFUSED)
def an_extra_hails(settings):
    gunman, target = face_off(extra("Automatic Weapon"), extra(), gap=20, settings=settings)
    gunman.act(hail(target), actions=2, dice=by(0) * 3)
    return len(gunman.table.attacks)


@case("wounds_thin_hail", False, 2, 4)
def a_wounded_protagonist_hails(settings):
    gunman, target = face_off(hero("Two Guns", wounds=2), extra(), gap=20, settings=settings)
    gunman.act(hail(target, Weapon.FIRST_GUN), actions=2, dice=by(0) * (4 if settings else 2))
    return len(gunman.table.attacks)


@case("deploy_near_unseen", False, True, False)
def deploying_behind_a_building(settings):
    newcomer = onlooker()
    Table([newcomer], [extra()], [piece(Terrain.BUILDING, (4, 8))], settings=settings)
    return newcomer.may_deploy_at(12, 0)


@case("base_mm", 40, at(MEDIUM + 2.5), at(MEDIUM + 4))
def a_full_move(settings):
    runner = alone(extra(), settings=settings)
    runner.act(move(40))
    return runner.place


@case("cover_lines", 2, -2, 0)
def a_corner_hides_the_edge_of_a_base(settings):
    corner = piece(Terrain.BUILDING, (10, 15), (0.5, 10))
    gunman, target = face_off(hero("Pistol"), hero(), gap=20, terrain=[corner], settings=settings)
    return gunman.lead(shoot(target))


def exchange_of_fire(settings, turns=1):
    ninja, gunman = face_off(
        hero("Stealth", "Pistol"), hero("Pistol"), gap=20, terrain=[wall(-2.3)], settings=settings
    )
    ninja.lead(shoot(gunman))
    ninja.table.next_turn(turns)
    return gunman.lead(shoot(ninja))


case("stealth_survives_firing", False, REFUSED, 0)(exchange_of_fire)


@case("grenades_need_sight", False, REFUSED, [at(18)])
def a_grenade_is_lobbed_over_a_building(settings):
    building = piece(Terrain.BUILDING, (4, 8))
    thrower = alone(extra("Grenade"), terrain=[building], settings=settings)
    thrower.act(use(Trait.GRENADE, 18), dice=[4])
    return thrower.table.blasts


@case("grenade_is_an_attack", False, REFUSED, 2)
def an_extra_throws_two_grenades(settings):
    thrower = alone(extra("2x Grenade"), settings=settings)
    thrower.act(*[use(Trait.GRENADE, 18)] * 2, actions=2, dice=[4, 4])
    return len(thrower.table.blasts)


@case("chi_stops_poison", False, Is.FINE, Is.STAGGERING)
def chi_cancels_a_poisoned_blow(settings):
    snake, victim = face_off(hero("Poison"), hero(), chi=(0, 1), settings=settings)
    snake.act(strike(victim), dice=by(1) + ([6] if settings else []), picks=[0, 1])
    return victim.state


@case("cuffs_need_a_win", False, Is.GRAPPLED, Is.GRAPPLED | Is.HANDCUFFED)
def a_cop_grapples_in_a_tie(settings):
    cop, crook = face_off(hero("Handcuffs"), hero(), settings=settings)
    picks = [Effect.NONE, Effect.GRAPPLE, *([YES] if settings else [])]
    cop.act(strike(crook), dice=by(0), picks=picks)
    return crook.state


@case("repeat_chi_powers", False, 0, REFUSED)
def two_flurries_in_a_turn(settings):
    model, _ = face_off(hero("Flurry of Blows"), extra(), chi=(2, 0), settings=settings)
    flurry = use(Trait.FLURRY_OF_BLOWS)
    model.act(flurry, flurry, actions=2, dice=[3, 3] * 2, then_decline=True)
    return model.chi


@case("all_spirits_dodge", False, [-2] * 6, [-2, 0, 0, 0, 0, 0])
def spirits_and_robots_are_shot_at(settings):
    leads = []
    for trait in ("Undead", "Artificial", "Waterbane", "Sacrifice", "Possession", "Shape-shift"):
        gunman, target = face_off(hero("Pistol"), hero(trait), gap=20, settings=settings)
        leads.append(gunman.lead(shoot(target)))
    return leads


@case("palm_wounds_once", False, 3, 2)
def the_victim_of_a_palm_has_two_turns(settings):
    master, victim = face_off(hero("Quivering Palm"), hero(), chi=(1, 0), settings=settings)
    palm = use(Trait.QUIVERING_PALM, target=victim)
    master.act(palm, actions=2, dice=by(2), picks=[Effect.NONE])
    master.table.next_turn(picks=[YES])
    master.table.next_turn()
    master.table.next_turn(picks=[YES] if settings else [])
    return victim.c


@case("beauty_percent", 0, True, False)
def one_of_twenty_gunmen_is_smitten(settings):
    gunmen, beauty = (
        [extra("Pistol", x=4 * i - 40, y=40) for i in range(20)],
        hero("Knock-out Beauty"),
    )
    Table(gunmen, [beauty], settings=settings).begin_match()
    return REFUSED in [outcome_of(gunman.lead, shoot(beauty)) for gunman in gunmen]


@case("deploy_near_property", False, [True, True], [False, True])
def deploying_either_side_of_two_medium_sticks_from_the_property(settings):
    wrecker, things = extra(x=40, y=40), [thing(None, -3), thing(None, -10)]
    Scene([wrecker], [onlooker()], things, settings={"plot": "destroy-property", **settings})
    return [wrecker.may_deploy_at(2 * MEDIUM + BASE / 2 + off, 0) for off in (-0.1, 0.1)]


@case("successes_to_pass", 3, 1, 0)
def two_successes_to_persuade_a_super_soldier(settings):
    talker = extra(x=5, points=30)
    scene, soldier = visit("super-soldier", [onlooker()], [talker], settings=settings)
    scene.next_turn()
    talker.free(deed(Deed.PERSUADE), dice=[4, 4, 3])
    return scene.side_of(soldier)


@pytest.mark.parametrize("name", CASES)
def test_the_ruling_changes_the_outcome(name):
    scene, value, by_default, changed = CASES[name]
    assert by_default != changed
    assert outcome_of(scene, {}) == by_default
    assert outcome_of(scene, {name: value}) == changed


def test_every_ruling_has_a_case():
    assert set(CASES) == {name for name in known_settings() if name.startswith("rulings.")}


@pytest.mark.parametrize(
    ("margin", "felling"),
    [(1, set()), (2, {Effect.KNOCK_OUT}), (3, {Effect.KNOCK_OUT, Effect.KILL, Effect.WOUND})],
)
def test_a_tough_bruiser_takes_two_points_to_knock_out_and_three_to_kill(margin, felling):
    winner, loser = face_off(bruiser(), bruiser(), settings={"rulings.tough_bruisers": True})
    offered = winner.effects_offered(strike(loser), by(margin))
    assert offered & {Effect.KNOCK_OUT, Effect.KILL, Effect.WOUND} == felling


def test_stealth_that_lapsed_returns_with_his_next_turn():
    with refused():
        exchange_of_fire({"rulings.stealth_survives_firing": False}, turns=2)


def test_an_attack_restarts_the_count_of_quiet_rounds():
    gunman, target = extra("Pistol"), extra()
    table = Table([gunman], [target], deployed=False)
    calls = [PASS] * 4 + [roll_for(gunman, 1)]  # he fires in the third round
    table.play(*calls, dice=[6, 1, 6, 1, 4, 3, 3], orders=[shoot(target)])
    assert (table.result.ending, table.result.rounds) == (Ending.STALEMATE, 8)
