"""The book's examples, each named for its section and played with its dice."""

import pytest

from sim.games.kungfu.terms import Effect, Terrain, Weapon
from tests.kungfu.stage import (
    BASE,
    MEDIUM,
    SHORT,
    TOUCH,
    YES,
    Is,
    Table,
    alone,
    at,
    by,
    extra,
    face_off,
    hail,
    hero,
    move,
    onlooker,
    piece,
    prop,
    refused,
    roll_for,
    shoot,
    strike,
    wall,
)

PADDY = piece(Terrain.BROKEN_GROUND, (-45, 45))


@pytest.mark.parametrize(("points", "level"), [(400, 4), (403, 4), (399, 3), (800, 8)])
def test_chi_level(points, level):
    leader = alone(hero(), settings={"points": points}, deployed=False)
    assert leader.chi == level


@pytest.mark.parametrize(("face", "actions"), [(3, 0), (4, 1), (5, 1)])
def test_quality_a_die_must_reach_the_score(face, actions):
    assert alone(extra()).actions_from(face) == actions


def test_activation_shots_left_over_go_to_other_targets():
    second = extra(y=20)
    gunman, first = face_off(hero("Pistol"), extra(), gap=20, foes=[second])
    gunman.activate(
        [3, 3], shoot(first), shoot(second), dice=[3, 4, 3, 4], picks=[Effect.KNOCK_OUT] * 2
    )
    assert first.state == second.state == Is.KNOCKED_OUT


def test_activation_two_sixes_and_a_four():
    assert alone(hero()).actions_from(6, 6, 4) == 4


def test_reactions_two_failures_give_two_dice():
    thug, rival = face_off(extra(), hero(), gap=5)
    thug.activate([1, 2], move(40), move(40), dice=[2, 2], picks=[YES])
    assert rival.place == at(BASE + 5 + 2 * (MEDIUM + BASE))


def test_reactions_jim_choo_cannot_shoot_with_one_action():
    thug, jim = face_off(extra(), hero("Pistol"), gap=20)
    with refused():
        thug.activate([2], shoot(thug), dice=[3], picks=[YES])
    assert jim.table.attacks == []


def test_reactions_jim_choo_takes_cover_and_then_shoots():
    second = extra(y=8)
    first, jim = face_off(extra(), hero("Pistol"), gap=20, friends=[second], terrain=[wall(25)])
    assert first.activate([2], move(27.3, jump=True), dice=[3, 4], picks=[YES])
    assert jim.place == at(27.3)
    # No order is scripted for the thug, who never gets to use his success.
    goes_on = second.activate([5, 2, 3], shoot(second), dice=[4, 5, 3, 3], picks=[YES, Effect.KILL])
    assert second.state == Is.KILLED
    assert not goes_on


def test_the_turnover_comes_after_the_reaction_and_the_action():
    thug, rival = face_off(extra(), hero(), friends=[onlooker()])
    thug.table.take_turn(
        roll_for(thug, 3),
        dice=[5, 1, 2, 4, 4, 3, 3, 3, 3],
        orders=[strike(thug, effort=1), strike(rival)],
        picks=[YES, Effect.NONE, Effect.NONE],
    )
    assert thug.table.attacks == [(rival, thug), (thug, rival)]


def places_after_each_move(runner, *goals):
    """The x reached by the first one, two and three moves of a three-action activation."""
    places = []
    for moves in range(1, 4):
        model = runner()
        model.act(*[move(x) for x in goals[:moves]], actions=3, then_decline=True)
        places.append(model.place[0])
    return places


def test_broken_ground_ling_tao_moves_medium_medium_and_short():
    places = places_after_each_move(lambda: alone(hero(), terrain=[PADDY]), 44, 44, 44)
    assert places == pytest.approx([14.5, 29, 39])


def test_broken_ground_black_fox_moves_short_three_times_in_a_grove():
    grove = piece(Terrain.WOODS, (-45, 45))
    places = places_after_each_move(lambda: alone(hero(), terrain=[grove]), 44, 44, 44)
    assert places == pytest.approx([10, 20, 30])


def test_broken_ground_black_fox_enters_a_grove_only_on_three_short_sticks():
    terrain = [piece(Terrain.BROKEN_GROUND, (-10, 25)), piece(Terrain.WOODS, (25, 45))]
    careful, hasty = alone(hero(), terrain=terrain), alone(hero(), terrain=terrain)
    careful.act(move(10), move(20), move(44), actions=3)
    hasty.act(move(44), move(44), move(44), actions=3)
    assert careful.place == at(30)
    assert hasty.place == at(25 - BASE / 2)


def test_outnumbering_five_against_three():
    # A chain of eight bases in contact, with B at both ends and a further B beside one A.
    side_a = [extra(x=TOUCH * i) for i in (1, 3, 5)]
    side_b = [*(extra(x=TOUCH * i) for i in (0, 2, 4, 6)), extra(x=TOUCH * 5, y=TOUCH)]
    Table(side_b, side_a)
    foes = [side_a[i] for i in (0, 0, 1, 2, 2)]
    assert [b.lead(strike(a)) for b, a in zip(side_b, foes, strict=True)] == [1] * 5
    assert side_a[0].lead(strike(side_b[0])) == -1


def test_size_bonus_a_man_gets_none_against_a_dog():
    man, dog = face_off(extra(), extra("Animal"))
    assert man.lead(strike(dog)) == 0


@pytest.mark.parametrize(
    ("effects", "state", "c"),
    [
        ([Effect.WOUND], Is.FINE, 3),
        ([Effect.KNOCK_DOWN, Effect.DISTRACT], Is.KNOCKED_DOWN | Is.DISTRACTED, 4),
        ([Effect.DISTRACT, Effect.DISARM, Effect.GRAPPLE], Is.DISTRACTED | Is.GRAPPLED, 4),
    ],
)
def test_resolving_combat_three_ways_to_spend_three_points(effects, state, c):
    winner, loser = face_off(hero(), hero("Pistol"))
    winner.act(strike(loser), dice=by(3), picks=effects)
    assert (loser.state, loser.c) == (state, c)
    assert bool(loser.weapons) == (Effect.DISARM not in effects)


def test_resolving_combat_jackie_wong_turns_a_wound_into_a_recoil():
    rival, jackie = face_off(hero(), hero(), chi=(0, 1))
    rival.act(strike(jackie), dice=by(3), picks=[0, 1, Effect.RECOIL_MEDIUM])
    assert (jackie.c, jackie.chi, jackie.place) == (4, 0, at(TOUCH + MEDIUM))

    rival, jackie = face_off(hero(), hero(), chi=(0, 1))
    with refused():
        rival.act(strike(jackie), dice=by(3), picks=[0, 1, Effect.WOUND])


def test_grappled_and_knocked_down_is_hit_at_three():
    holder, captive = face_off(hero(), hero(state=Is.KNOCKED_DOWN))
    holder.hold(captive)
    assert holder.lead(strike(captive)) == 3


def test_recoil_johnny_to_drives_a_gangster_onto_a_knife():
    associate = extra(x=10)
    johnny, gangster = face_off(hero(), extra(), friends=[associate])
    johnny.act(strike(gangster), dice=[3, 4, 5, 3], picks=[Effect.RECOIL_SHORT, Effect.KILL])
    assert johnny.table.attacks == [(johnny, gangster), (associate, gangster)]
    assert gangster.state == Is.KILLED


def test_prop_activates_dirty_feng_arms_himself_from_the_chair():
    feng, rival = face_off(hero(), hero(), terrain=[prop(8)])
    effects = [Effect.RECOIL_SHORT, Effect.PROP_WEAPON]
    feng.act(strike(rival), dice=[*by(2), 3, 3], picks=effects)
    assert rival.place == at(8 - BASE / 2)
    assert feng.weapons == {Weapon.PROP_WEAPON}


def test_free_disengage_only_those_who_can_hack_do():
    fallen = extra(y=TOUCH, state=Is.KNOCKED_DOWN)
    leaver, standing = face_off(hero(), extra(), foes=[fallen])
    leaver.act(move(-10), dice=[3, 3])
    assert leaver.table.attacks == [(standing, leaver)]


def test_shooting_a_captive_is_at_two_and_frees_him():
    gunman, captive = face_off(hero("Pistol"), hero())
    gunman.hold(captive)
    assert gunman.lead(shoot(captive)) == 2
    assert captive.state == Is.FINE


@pytest.mark.parametrize(("terrain", "lead"), [([], -2), ([piece(Terrain.HILL, (-5, 5))], 0)])
def test_cover_a_low_wall_is_no_help_against_a_shot_from_above(terrain, lead):
    gunman, target = face_off(hero("Pistol"), hero(), gap=20, terrain=[wall(20.2), *terrain])
    assert gunman.lead(shoot(target)) == lead


@pytest.mark.parametrize(("trait", "lead"), [("", -2), ("Huge", 1)])
def test_large_targets_a_demon_gets_no_cover_from_a_car(trait, lead):
    gunman, target = face_off(hero("Pistol"), hero(trait), gap=20, terrain=[prop(18)])
    assert gunman.lead(shoot(target)) == lead


def test_hail_of_fire_two_handguns_at_c4_make_four_attacks():
    gunman, target = face_off(hero("Two Guns"), hero(), gap=20)
    gunman.act(hail(target, Weapon.FIRST_GUN), actions=2, dice=[3, 3] * 4)
    assert gunman.table.attacks == [(gunman, target)] * 4


def test_automatic_weapon_a_c2_extra_shoots_three_times():
    gunman, target = face_off(extra("Automatic Weapon"), extra(), gap=20)
    gunman.act(hail(target), actions=2, dice=[3, 3] * 3)
    assert gunman.table.attacks == [(gunman, target)] * 3


def test_using_chi_twice_to_reduce_one_effect():
    winner, loser = face_off(hero(), hero(), chi=(0, 4))
    winner.act(strike(loser), dice=by(3), picks=[0, 2, Effect.DISTRACT])
    assert (loser.state, loser.chi) == (Is.DISTRACTED, 2)


@pytest.mark.parametrize(("points", "most"), [(400, 4), (800, 8)])
def test_motivation_reaches_an_extra_for_each_hundred_points(points, most):
    extras = [extra(x=4 * i, y=10) for i in range(most + 1)]
    table = Table([hero(), *extras], [onlooker()], chi=(1, 0), settings={"points": points})
    with refused():
        table.motivate(extras, [3])
    table.motivate(extras[:most], [3], *[move(4 * i, 20) for i in range(most)])
    assert [model.place[1] for model in extras] == pytest.approx([20] * most + [10])


def test_protected_makes_one_point_of_two():
    gunman, target = face_off(extra("Pistol"), extra("Protected"), gap=20)
    with refused():
        gunman.act(shoot(target), dice=by(2), picks=[Effect.KILL])
    gunman.act(shoot(target), dice=by(2), picks=[Effect.KNOCK_OUT])
    assert target.state == Is.KNOCKED_OUT


def test_signature_weapon_does_not_help_under_fire_or_in_defence():
    gunman, swordsman = face_off(hero("Pistol"), hero("Signature Weapon"), gap=10)
    assert gunman.lead(shoot(swordsman)) == 0
    gunman.act(move(20))
    assert gunman.lead(strike(swordsman)) == 0


@pytest.mark.parametrize(("face", "flipped"), [(6, 1), (5, 2), (4, 3), (3, 4), (2, 5), (1, 6)])
def test_surprise_move_turns_a_die_upside_down(face, flipped):
    trickster, rival = face_off(hero("Surprise Move"), hero(), chi=(1, 0))
    trickster.act(strike(rival), dice=[face, 3], picks=[0, YES], then_decline=True)
    assert trickster.table.margins == [flipped - 3]


def test_linear_obstacles_climbing_makes_a_medium_move_short():
    climber = alone(hero(), terrain=[wall(5)])
    climber.act(move(40), move(40), actions=2)
    assert climber.place == at(5 - BASE / 2 + SHORT + BASE)
