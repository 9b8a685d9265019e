"""Garbage Bins. A model in the middle of the table touches the bin on either side of him."""

import pytest

from sim.games.kungfu.scenario_terms import Deed, Feature
from sim.games.kungfu.terms import Effect, Weapon
from tests.kungfu.scenarios.scenes import Scene, deed, thing
from tests.kungfu.stage import (
    BASE,
    MEDIUM,
    REFUSED,
    SHORT,
    TOUCH,
    at,
    by,
    extra,
    hero,
    move,
    onlooker,
    outcome_of,
    refused,
    shoot,
    strike,
)

IN_FRONT, BEHIND = thing(Feature.GARBAGE_BINS, 1.27), thing(Feature.GARBAGE_BINS, -4.27)
OPEN, TAKE_GUN, HIDE = deed(Deed.OPEN_A_BIN), deed(Deed.TAKE_A_GUN), deed(Deed.HIDE)
NOTHING, SMELLY, LITTER, BOTTLES, GUN, CORPSE = range(1, 7)


def opened(dice, *foes):
    finder = extra()
    Scene([finder], [*foes, onlooker()], [BEHIND])
    finder.free(OPEN, dice=dice)
    return finder


def giant_and_foe(trait="Huge"):
    giant, foe = extra(trait), hero(q=4, c=2, x=TOUCH)
    Scene([giant], [foe], [BEHIND])
    return giant, foe


def test_a_bin_is_cover():
    gunman, target = extra("Pistol", x=20), extra()
    Scene([gunman], [target], [IN_FRONT])
    assert gunman.lead(shoot(target)) == -2


def test_a_bin_is_pushed_short_and_still_covers():
    pusher, gunman = extra(), extra("Pistol", x=30)
    scene = Scene([pusher], [gunman], [IN_FRONT])
    pusher.act(deed(Deed.PUSH, x=25))
    assert (pusher.place, scene.piece_at(0)) == (at(SHORT), at(2.77 + SHORT))
    assert gunman.lead(shoot(pusher)) == -2


@pytest.mark.parametrize("means", [Deed.OPEN_A_BIN, Deed.PUSH, Deed.HIDE])
def test_a_bin_must_be_touched(means):
    model = extra(x=-1)
    Scene([model], [onlooker()], [IN_FRONT])
    with refused():
        (model.free if means == Deed.OPEN_A_BIN else model.act)(deed(means, x=20))


def test_a_bin_is_opened_once():
    finder = opened([NOTHING])
    finder.table.next_turn(2)
    with refused():
        finder.free(OPEN)


@pytest.mark.parametrize(
    ("dice", "offers"),
    [
        ([NOTHING], []),
        ([SMELLY], []),
        ([LITTER], [Deed.THROW_LITTER]),
        ([BOTTLES, 1], [Deed.THROW_A_HARD_MISSILE]),
        ([GUN], [Deed.TAKE_A_GUN]),
        ([CORPSE, 6], []),
    ],
)
@pytest.mark.parametrize("means", [Deed.THROW_LITTER, Deed.THROW_A_HARD_MISSILE, Deed.TAKE_A_GUN])
def test_a_bin_offers_only_what_the_die_put_in_it(dice, offers, means):
    target = extra(x=8)
    finder, rolls = opened(dice, target), [] if means == Deed.TAKE_A_GUN else by(0)
    result = outcome_of(lambda: finder.act(deed(means, target), dice=rolls))
    assert (result != REFUSED) == (means in offers)


@pytest.mark.parametrize(("face", "cheap"), [(SMELLY, True), (NOTHING, False)])
def test_a_smelly_bin_makes_humbling_a_one_point_effect(face, cheap):
    foe = hero(c=2, x=TOUCH + 1)
    finder = opened([face], foe)
    finder.act(move(2))
    assert (Effect.HUMBLE in finder.effects_offered(strike(foe), by(1))) == cheap


@pytest.mark.parametrize(("spare", "lead"), [(-0.1, 0), (0.1, REFUSED)])
def test_litter_is_thrown_short(spare, lead):
    target = extra(x=SHORT + BASE + spare)
    assert outcome_of(opened([LITTER], target).lead, deed(Deed.THROW_LITTER, target)) == lead


def test_litter_can_only_distract():
    target = extra("Pistol", x=8)
    finder = opened([LITTER], target)
    assert finder.effects_offered(deed(Deed.THROW_LITTER, target), by(5)) == {Effect.DISTRACT}


@pytest.mark.parametrize("number", [1, 3, 6])
def test_a_second_die_counts_the_hard_missiles(number):
    target = extra(x=15)
    finder, throw = opened([BOTTLES, number], target), deed(Deed.THROW_A_HARD_MISSILE, target)
    assert [outcome_of(finder.lead, throw) for _ in range(number + 1)] == [0] * number + [REFUSED]


def test_the_one_gun_takes_an_action_to_fish_out():
    finder, latecomer = extra(), extra(x=-5.54)
    Scene([finder, latecomer], [onlooker()], [BEHIND])
    finder.free(OPEN, dice=[GUN])
    assert finder.weapons == set()
    finder.act(TAKE_GUN)
    assert finder.weapons == {Weapon.AUTOMATIC_WEAPON}
    with refused():
        latecomer.act(TAKE_GUN)


@pytest.mark.parametrize(("test", "actions"), [(4, 2), (3, 1)])
def test_a_corpse_costs_one_action_unless_the_finder_passes_a_q_test(test, actions):
    finder = opened([CORPSE, test])
    for expected in (actions, 2):
        finder.table.next_turn(2)
        assert finder.actions_from(4, 4) == expected


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ([GUN], [GUN, GUN, LITTER]),
        ([CORPSE, 6], [CORPSE, LITTER]),
        ([LITTER], [LITTER]),
    ],
)
def test_only_the_gun_and_the_corpse_are_rerolled_the_second_time(first, second):
    one, other, target = extra(y=20), extra(), extra(x=8)
    Scene([one, other], [target], [BEHIND, thing(Feature.GARBAGE_BINS, -4.27, 20)])
    one.free(OPEN, dice=first)
    other.free(OPEN, dice=second)
    assert other.lead(deed(Deed.THROW_LITTER, target)) == 0


def test_a_model_can_hide_in_a_bin_even_with_a_corpse():
    gunman = extra("Pistol", x=20)
    finder = opened([CORPSE, 6], gunman)
    assert gunman.lead(shoot(finder)) == 0
    finder.act(HIDE)
    with refused():
        gunman.act(shoot(finder))


def test_a_bin_hides_only_one():
    one, other = extra(), extra(x=-5.54)
    Scene([one, other], [onlooker()], [BEHIND])
    one.act(HIDE)
    with refused():
        other.act(HIDE)


@pytest.mark.parametrize(
    ("trait", "spare", "lead"), [("Huge", -0.1, 1), ("Huge", 0.1, REFUSED), ("Big", -0.1, REFUSED)]
)
def test_a_huge_model_throws_a_bin_medium_at_plus_one_and_destroys_it(trait, spare, lead):
    giant, target = extra(trait), extra(x=MEDIUM + BASE + spare)
    scene = Scene([giant], [target], [BEHIND])
    assert outcome_of(giant.lead, deed(Deed.THROW_A_BIN, target)) == lead
    assert (scene.piece_at(0) is None) == (lead != REFUSED)


def test_throwing_a_bin_uncovers_whoever_hid_in_it():
    giant, hider, target = extra("Huge"), extra(x=-5.54), extra(x=10, y=5)
    scene = Scene([giant, hider], [target], [BEHIND])
    hider.act(HIDE)
    assert not scene.sees(target, hider)
    giant.lead(deed(Deed.THROW_A_BIN, target))
    assert scene.sees(target, hider)


def test_dumped_hard_missiles_make_one_attack():
    giant, foe = giant_and_foe()
    giant.act(deed(Deed.DUMP_A_BIN, foe), dice=[BOTTLES, 6, *by(3)], picks=[Effect.WOUND])
    assert (giant.table.margins, foe.c) == ([3], 1)
    with refused():
        giant.act(deed(Deed.DUMP_A_BIN, foe))


def test_dumped_litter_can_only_distract():
    giant, foe = giant_and_foe()
    assert giant.effects_offered(deed(Deed.DUMP_A_BIN, foe), [LITTER, *by(4)]) == {Effect.DISTRACT}


def test_a_dumped_corpse_shocks_the_opponent():
    giant, foe = giant_and_foe()
    giant.act(deed(Deed.DUMP_A_BIN, foe), dice=[CORPSE, 3])
    assert giant.actions_from(4, 4) == 2
    giant.table.next_turn()
    assert foe.actions_from(4, 4) == 1


def test_only_a_huge_model_dumps_a_bin():
    giant, foe = giant_and_foe("Big")
    with refused():
        giant.act(deed(Deed.DUMP_A_BIN, foe))


def test_a_bin_is_dumped_only_in_close_combat():
    giant, foe = extra("Huge"), extra(x=TOUCH + 1)
    Scene([giant], [foe], [BEHIND])
    with refused():
        giant.act(deed(Deed.DUMP_A_BIN, foe))
