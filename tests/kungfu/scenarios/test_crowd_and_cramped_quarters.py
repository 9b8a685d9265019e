"""Crowd and Cramped Quarters."""

import dataclasses

import pytest

from sim.games.kungfu.scenario_terms import Deed, Feature, Happening
from sim.games.kungfu.terms import Effect, Weapon
from tests.kungfu.scenarios.scenes import Scene, deed, thing
from tests.kungfu.stage import (
    BASE,
    LONG,
    MEDIUM,
    SHORT,
    TOUCH,
    at,
    by,
    extra,
    hail,
    hero,
    leap,
    move,
    onlooker,
    shoot,
    strike,
)

PILE = thing(Feature.HARD_MISSILES, -4.27)


def crowded(ours, theirs=(), things=(), **table):
    return Scene(ours, [*theirs, onlooker()], things, [Feature.CROWD], **table).begin()


def cramped(ours, things=()):
    return Scene(ours, [onlooker()], things, [Feature.CRAMPED_QUARTERS])


def good(figure):
    profile = dataclasses.replace(figure.line.profile, tags=("good",))
    figure.line = dataclasses.replace(figure.line, profile=profile)
    return figure


@pytest.mark.parametrize(
    ("trait", "stick"), [("", SHORT), ("Long Move", SHORT), ("Flying", MEDIUM)]
)
def test_a_crowd_holds_all_but_flyers_to_short_moves(trait, stick):
    walker = hero(trait)
    crowded([walker])
    walker.act(move(40), move(40), actions=2)
    assert walker.place == at(2 * (stick + BASE))


def test_a_crowd_does_not_shorten_a_chi_leap():
    leaper = hero()
    crowded([leaper], chi=(1, 0))
    leaper.act(leap(LONG + BASE - 0.1))
    assert leaper.place == at(LONG + BASE - 0.1)


@pytest.mark.parametrize("margin", [-1, 0])
@pytest.mark.parametrize(("face", "hits"), [(4, 0), (5, 1), (6, 1)])
def test_a_missed_throw_in_a_crowd_hits_a_bystander_on_a_5(margin, face, hits):
    thrower, target = extra(), extra(x=12)
    scene = crowded([thrower], [target], [PILE])
    thrower.act(deed(Deed.THROW_A_HARD_MISSILE, target), dice=[*by(margin), face])
    assert scene.happened(Happening.HITS_A_BYSTANDER) == hits


def test_neither_a_hit_nor_a_lost_exchange_endangers_the_crowd():
    gunman, target, boxer, foe = extra("Pistol"), extra(x=20), hero(y=20), hero(x=TOUCH, y=20)
    scene = crowded([gunman, boxer], [target, foe])
    gunman.act(shoot(target), dice=by(1), picks=[Effect.KNOCK_OUT])
    boxer.act(strike(foe), dice=by(-1), picks=[Effect.DISTRACT])
    assert scene.happened(Happening.ROLLS) == 0


@pytest.mark.parametrize(("face", "hits"), [(5, 0), (6, 1)])
def test_after_gunfire_the_crowd_is_hit_only_on_a_6(face, hits):
    thrower, gunman, target = extra(), extra("Pistol", y=8), extra(x=15)
    scene = crowded([thrower, gunman], [target], [PILE])
    gunman.act(shoot(target), dice=[*by(-1), face])
    thrower.act(deed(Deed.THROW_A_HARD_MISSILE, target), dice=[*by(-1), face])
    assert scene.happened(Happening.HITS_A_BYSTANDER) == 2 * hits


def test_each_miss_of_a_hail_of_fire_rolls_for_the_crowd():
    gunman, target = hero("Automatic Weapon", c=2), extra(x=20)
    scene = crowded([gunman], [target])
    gunman.act(hail(target), actions=2, dice=[*by(-1), 6] * 3, picks=[target] * 2)
    assert scene.happened(Happening.HITS_A_BYSTANDER) == 3


@pytest.mark.parametrize(
    ("trait", "weapon", "stick"),
    [("Pistol", Weapon.PISTOL, MEDIUM), ("Throwing Stars", Weapon.THROWING_STARS, SHORT)],
)
def test_only_a_gun_scatters_the_crowd_and_does_so_for_both_gangs(trait, weapon, stick):
    shooter, target = extra(trait), extra(x=15)
    crowded([shooter], [target])
    shooter.act(shoot(target, weapon), dice=[*by(-1), 1])
    shooter.act(move(-30))
    target.act(move(40))
    assert (shooter.place, target.place) == (at(-stick - BASE), at(15 + stick + BASE))


@pytest.mark.parametrize(
    ("is_good", "chi", "face", "left"),
    [(True, 2, 6, 1), (True, 2, 5, 2), (False, 2, 6, 2), (True, 0, 6, 0)],
)
def test_a_good_protagonists_gang_loses_chi_for_one_of_the_crowd(is_good, chi, face, left):
    boss, gunman, target = hero(y=-20), extra("Pistol"), extra(x=20)
    crowded([good(boss) if is_good else boss, gunman], [target], chi=(chi, 0))
    gunman.act(shoot(target), dice=[*by(-1), face], picks=[0] * bool(chi))
    assert gunman.chi == left


def test_a_good_protagonist_does_not_pay_for_his_enemys_shot_into_the_crowd():
    gunman, target = extra("Pistol"), extra(x=20)
    crowded([gunman], [target, good(hero(x=40, y=40))], chi=(0, 2))
    gunman.act(shoot(target), dice=[*by(-1), 6], picks=[0])
    assert target.chi == 2


@pytest.mark.parametrize(("trait", "x"), [("", 6 - BASE), ("Acrobat", 12), ("Flying", 12)])
def test_in_cramped_quarters_only_acrobats_and_flyers_pass_through_friends(trait, x):
    walker = hero(trait)
    cramped([walker, extra(x=6)])
    walker.act(move(12))
    assert walker.place == at(x)


@pytest.mark.parametrize(("traits", "x"), [([Feature.CRAMPED_QUARTERS], 6 - BASE), ([], 12)])
def test_in_cramped_quarters_an_enemy_stops_a_flyer(traits, x):
    flyer = hero("Flying")
    Scene([flyer], [extra(x=6)], traits=traits)
    flyer.act(move(12))
    assert flyer.place == at(x)


def test_outside_cramped_quarters_anyone_passes_through_friends():
    walker = extra()
    Scene([walker, extra(x=6)], [onlooker()])
    walker.act(move(12))
    assert walker.place == at(12)


@pytest.mark.parametrize("friend", [(-TOUCH, 0), (6, BASE + 0.1)], ids=["behind", "aside"])
def test_in_cramped_quarters_a_friend_out_of_the_way_is_no_bar(friend):
    walker = extra()
    cramped([walker, extra(x=friend[0], y=friend[1])])
    walker.act(move(12))
    assert walker.place == at(12)


def test_cramped_quarters_stop_a_skater_too():
    skater = extra()
    cramped([skater, extra(x=6)], [thing(Feature.ICE_BLOCKS, -4.27)])
    skater.act(deed(Deed.SKATE, x=12), dice=[4])
    assert skater.place == at(6 - BASE)
