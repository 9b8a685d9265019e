"""The Super-soldier, the Cyborg and the Time-traveller."""

import pytest

from sim.games.kungfu.scenario_terms import Deed
from sim.games.kungfu.terms import Effect, Ending, Trait, Weapon
from tests.kungfu.scenarios.plotting import STEADY, beat, knock_out, profile, standing, visit
from tests.kungfu.scenarios.scenes import deed
from tests.kungfu.stage import (
    BASE,
    MEDIUM,
    NO,
    SHORT,
    TOUCH,
    Is,
    at,
    extra,
    hero,
    onlooker,
    refused,
    strike,
)

PERSUADE = deed(Deed.PERSUADE)
CONFUSED = pytest.mark.parametrize("vip", ["super-soldier", "cyborg"])


def lab(vip, rival=None, friend=None):
    """He is in the middle, and sides with the first gang, which is the cheaper."""
    theirs = [rival or extra(x=30), onlooker()]
    return visit(vip, [friend or onlooker(-40)], theirs)


@pytest.mark.parametrize(
    ("vip", "traits"),
    [
        ("super-soldier", {Trait.LONG_MOVE, Trait.ARMOUR, Trait.ACROBAT}),
        ("cyborg", {Trait.ARMOUR, Trait.PROTECTED, Trait.BIG}),
    ],
)
def test_their_profiles(vip, traits):
    scene, model = lab(vip)
    assert (profile(model), {t for t in Trait if scene.has(model, t)}) == ((3, 3), traits)


@CONFUSED
@pytest.mark.parametrize(
    ("points", "drawn", "side"), [(19, [], 0), (21, [], 1), (20, [0], 0), (20, [4], 1)]
)
def test_he_joins_the_cheaper_gang_or_else_a_random_one(vip, points, drawn, side):
    scene, model = visit(vip, [extra(x=30, points=points)], [onlooker()], drawn=drawn)
    assert scene.side_of(model) == side


@CONFUSED
def test_he_takes_damage_as_a_protagonist_and_his_fall_shakes_nobody(vip):
    scene, model = lab(vip, rival := hero(x=TOUCH))
    assert not {Effect.KILL, Effect.KNOCK_OUT} & rival.effects_offered(strike(model), [6, 1])
    for c in (2, 1, 0, -1):
        rival.act(strike(model), dice=[6, 1], picks=[Effect.WOUND], then_decline=True)
        assert model.c == c
    assert (model.state, scene.finish(), scene.result.destroyed) == (Is.KNOCKED_OUT, [0, 0], [0, 0])


@CONFUSED
@pytest.mark.parametrize(("dice", "side"), [([4, 4, 3], 1), ([4, 3, 3], 0)])
def test_a_whole_turn_and_a_q_test_win_him_over(vip, dice, side):
    scene, model = lab(vip, talker := extra(x=BASE + SHORT - 0.1))
    scene.next_turn()
    talker.free(PERSUADE, dice=dice)
    assert scene.side_of(model) == side
    with refused():
        talker.activate([4])
    scene.next_turn(1 + side)
    assert model.actions_from(3) == 1


@pytest.mark.parametrize(
    ("trait", "gap"), [("", SHORT + 0.1), ("Animal", 1), ("Undead", 1), ("Artificial", 1)]
)
def test_who_cannot_persuade_him(trait, gap):
    scene, _ = lab("super-soldier", talker := extra(trait, x=BASE + gap))
    scene.next_turn()
    with refused():
        talker.free(PERSUADE)


def test_he_can_be_won_back_but_not_by_the_side_that_has_him():
    scene, model = lab("super-soldier", rival := extra(x=5), friend := extra(x=-5))
    with refused():
        friend.free(PERSUADE)
    scene.next_turn()
    rival.free(PERSUADE, dice=STEADY)
    scene.next_turn()
    friend.free(PERSUADE, dice=STEADY)
    assert scene.side_of(model) == 0


def test_he_does_not_keep_a_gang_in_the_game():
    scene, _ = lab("super-soldier", rival := extra(x=20), friend := extra(x=20 + TOUCH))
    knock_out(rival, friend)
    assert standing(scene) == (Ending.WIPE_OUT, 1)


@pytest.mark.parametrize(
    ("roll", "state"), [([1, 2, 2], Is.FINE), ([1, 1, 6], Is.KILLED), ([1, 1, 1], Is.KILLED)]
)
def test_two_ones_kill_the_super_soldier(roll, state):
    _, soldier = lab("super-soldier")
    soldier.activate(roll)
    assert soldier.state == state


@pytest.mark.parametrize(("roll", "berserk"), [([1, 2, 2], False), ([1, 1, 6], True)])
def test_two_ones_send_the_cyborg_berserk_and_out_of_his_players_hands(roll, berserk):
    scene, cyborg = lab("cyborg")
    cyborg.activate(roll)
    assert (cyborg.state, scene.has(cyborg, Trait.DASHING)) == (Is.FINE, berserk)
    scene.next_turn(2)
    if berserk:
        with refused():
            cyborg.activate([3])
    else:
        scene.third_turn(dice=[])


@pytest.mark.parametrize(("face", "state"), [(4, Is.FINE), (5, Is.KILLED)])
def test_he_then_moves_at_random_on_three_dice_and_dies_on_a_five(face, state):
    scene, cyborg = lab("cyborg")
    cyborg.activate([1, 1])
    scene.third_turn(dice=[3, 2, 2, 1, 2, face])
    assert (cyborg.place, cyborg.state) == (at(0, MEDIUM + BASE), state)


def test_he_attacks_even_an_old_friend_whom_he_runs_into_and_cannot_be_persuaded():
    scene, cyborg = lab("cyborg", talker := extra(x=5), friend := hero(y=10))
    cyborg.activate([1, 1])
    scene.next_turn()
    with refused():
        talker.free(PERSUADE)
    scene.third_turn(dice=[3, 2, 2, 1, 2, 3, 3, 1], then_decline=True)
    assert scene.attacks == [(cyborg, friend)]


def paradox(face=4, target=0):
    ours, theirs = [hero(x=-30), extra(x=-30, y=10)], [hero(x=TOUCH), onlooker()]
    return *visit("time-traveller", ours, theirs, dice=[face], drawn=[target]), theirs[0]


def test_the_time_travellers_profile():
    scene, traveller, _ = paradox()
    traits = {Trait.DANGER_SENSE, Trait.TELEPORTATION, Trait.PROTECTED, Trait.PISTOL}
    assert (profile(traveller), traveller.weapons) == ((3, 2), {Weapon.PISTOL})
    assert all(scene.has(traveller, trait) for trait in traits)


@pytest.mark.parametrize(("target", "face", "side"), [(0, 4, 0), (0, 3, 1), (32, 4, 1), (32, 3, 0)])
def test_he_protects_or_hunts_a_random_protagonist_at_even_odds(target, face, side):
    scene, traveller, _ = paradox(face, target)
    assert scene.side_of(traveller) == side


@pytest.mark.parametrize("wounds", [1, 2], ids=["knocked out", "killed"])
@pytest.mark.parametrize("face", [3, 4])
def test_on_a_four_he_comes_back_healed_at_a_random_place(wounds, face):
    scene, traveller, rival = paradox()
    beat(rival, traveller, 6, Effect.WOUND, Effect.LIMP)
    beat(rival, traveller, 5, Effect.KNOCK_DOWN, Effect.WOUND)
    picks = [Effect.WOUND] * wounds
    rival.act(
        strike(traveller), dice=[6, 1, face], picks=picks, then_decline=True, points=[(9, 30)]
    )
    if face == 3:
        assert traveller.state == [Is.KNOCKED_OUT, Is.KILLED][wounds - 1]
    else:
        assert (traveller.state, traveller.c, traveller.place) == (Is.FINE, 2, at(9, 30))
        assert (scene.side_of(traveller), traveller.weapons) == (0, {Weapon.PISTOL})


def test_he_does_not_come_back_with_the_actions_that_he_had_left():
    scene, traveller, rival = paradox()
    beat(rival, traveller, 6, Effect.WOUND, Effect.WOUND)
    traveller.act(
        strike(rival),
        actions=3,
        dice=[1, 3, 4],
        picks=[Effect.DISTRACT, Effect.NONE],
        points=[(9, 30)],
    )
    assert (traveller.place, scene.actions_left) == (at(9, 30), 0)


@pytest.mark.parametrize("vip", ["super-soldier", "time-traveller"])
def test_a_vip_tests_no_morale_with_the_gang(vip):
    boss, rival = hero(x=20, wounds=4), hero(x=20 + TOUCH, points=90)
    script = {"dice": [4], "drawn": [0]} if vip == "time-traveller" else {}
    scene, model = visit(vip, [boss, follower := extra(y=20), onlooker()], [rival], **script)
    beat(rival, boss, 1, Effect.DISTRACT, dice=[1, 1, 1, *STEADY])
    assert (scene.side_of(model), model.state, follower.state) == (0, Is.FINE, Is.FLED)


def test_his_failures_give_reactions_and_he_takes_none_himself():
    scene, soldier = lab("super-soldier", rival := hero(x=30))
    assert not soldier.activate([2, 2], picks=[NO])
    scene.next_turn()
    rival.activate([1], picks=[])
