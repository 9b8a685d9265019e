"""Take Something, with a hidden, a heavy and a dangerous object."""

import pytest

from sim.games.kungfu.scenario_terms import Deed
from sim.games.kungfu.terms import Action, Effect, Ending, Trait
from tests.kungfu.scenarios.plotting import (
    DROP,
    EDGE,
    ON,
    SEARCH,
    TAKE,
    WON,
    beat,
    items,
    knock_out,
    standing,
)
from tests.kungfu.scenarios.scenes import Scene, deed
from tests.kungfu.stage import (
    BASE,
    MEDIUM,
    SHORT,
    TOUCH,
    Is,
    at,
    by,
    extra,
    hero,
    leap,
    move,
    onlooker,
    order,
    refused,
    strike,
    use,
)

CRACK, BREAK = deed(Deed.CRACK_THE_CODE), order(Action.BREAK, means=0)


def heist(variant, ours, theirs=(), props=None, **table):
    things = items(props or {"hidden": 2, "heavy": 0, "dangerous": 1}[variant])
    settings = {"plot": "take-something", "object": variant}
    return Scene(ours, theirs or [onlooker()], things, settings=settings, **table)


def get(variant, thief):
    if variant == "hidden":
        thief.act(SEARCH, actions=2, dice=[5])
    elif variant == "heavy":
        thief.act(TAKE)
    else:
        thief.act(CRACK, TAKE, actions=4, dice=[1])


def run(thief, x):
    while thief.place != at(x):
        thief.act(move(x))


VARIANTS = pytest.mark.parametrize("variant", ["hidden", "heavy", "dangerous"])


@VARIANTS
def test_carrying_it_off_wins_the_game_and_a_chi_level(variant):
    scene = heist(variant, [thief := extra()])
    get(variant, thief)
    run(thief, 0.5 - EDGE)
    assert standing(scene) == ON
    thief.act(move(-50))
    assert (standing(scene), scene.finish()) == (WON, [1, 0])


@VARIANTS
def test_the_defender_wins_if_it_is_still_on_the_table_when_time_is_up(variant):
    scene = heist(variant, [thief := extra()])
    get(variant, thief)
    scene.time_out()
    assert (standing(scene), scene.finish()) == ((Ending.ROUND_LIMIT, 1), [0, 1])


@VARIANTS
@pytest.mark.parametrize("winner", [0, 1])
def test_a_wipe_out_goes_to_whoever_is_left(variant, winner):
    pair = extra(x=-20), extra(x=-20 - TOUCH)
    scene = heist(variant, pair[:1], pair[1:])
    knock_out(pair[winner], pair[1 - winner])
    assert standing(scene) == (Ending.WIPE_OUT, winner)


def test_the_second_gang_can_be_the_attacker():
    scene = heist("heavy", [onlooker()], [thief := extra()], attacker=1)
    thief.act(TAKE)
    run(thief, -EDGE)
    assert (standing(scene), scene.finish()) == ((Ending.OBJECTIVE, 1), [0, 1])


def test_an_empty_handed_attacker_wins_nothing_at_the_edge():
    scene = heist("heavy", [runner := extra(x=-40)])
    runner.act(move(-50))
    assert standing(scene) == ON


def test_a_bearer_in_hand_to_hand_is_not_yet_away():
    scene = heist("hidden", [thief := extra()], [guard := extra(x=-EDGE, y=TOUCH)])
    get("hidden", thief)
    thief.act(move(-5))
    run(thief, -EDGE)
    assert thief.touches(guard)
    assert standing(scene) == ON


@pytest.mark.parametrize(("face", "found"), [(4, False), (5, True), (6, True)])
def test_a_search_finds_it_on_a_five_or_six(face, found):
    scene = heist("hidden", [thief := extra()])
    thief.act(SEARCH, actions=2, dice=[face])
    assert scene.carries(thief) == found


def test_it_is_in_the_last_item_with_no_roll_and_no_item_is_searched_twice():
    scene = heist("hidden", [first := extra(), second := extra(y=10)])
    first.act(SEARCH, actions=2, dice=[1])
    with refused():
        first.act(SEARCH, actions=2)
    second.act(SEARCH, actions=2)
    assert scene.carries(second)


def test_there_is_only_one_to_find():
    heist("hidden", [first := extra(), second := extra(y=10)], props=3)
    get("hidden", first)
    with refused():
        second.act(SEARCH, actions=2)


def test_six_items_may_hide_it():
    heist("hidden", [sixth := extra(y=30), seventh := extra(y=-34)], props=7)
    sixth.act(SEARCH, actions=2, dice=[1])
    with refused():
        seventh.act(SEARCH, actions=2)


@pytest.mark.parametrize(
    ("x", "actions", "attacker", "guard_x"),
    [(0, 1, 0, -30), (-0.5, 2, 0, -30), (0, 2, 1, -30), (0, 2, 0, -TOUCH)],
    ids=["one action", "not adjacent", "a defender", "in hand-to-hand"],
)
def test_who_may_not_search(x, actions, attacker, guard_x):
    heist("hidden", [thief := extra(x=x)], [extra(x=guard_x)], attacker=attacker)
    with refused():
        thief.act(SEARCH, actions=actions)


def test_a_hiding_place_cannot_be_broken():
    heist("hidden", [thief := extra()])
    with refused():
        thief.act(BREAK)


@pytest.mark.parametrize(("faces", "kept"), [([4, 4, 4], True), ([4, 4, 3], False)])
def test_a_bearer_who_fails_morale_drops_it_before_he_runs(faces, kept):
    scene = heist("heavy", [thief := extra(), friend := extra(x=10, y=10)])
    thief.act(TAKE, move(5), actions=2)
    thief.check_morale(dice=faces)
    assert (scene.carries(thief), thief.place) == (kept, at(5 if kept else 5 + MEDIUM + BASE))
    if not kept:
        friend.act(move(5), TAKE, actions=2)
        assert scene.carries(friend)


def test_a_fallen_bearer_leaves_it_for_a_friend_and_not_for_the_enemy():
    thief, friend, guard = extra(), extra(y=-10), extra(x=-TOUCH)
    scene = heist("heavy", [thief, friend], [guard], props=0)
    guard.act(move(-9), dice=by(-1))
    thief.act(TAKE)
    guard.act(move(0))
    knock_out(guard, thief)
    guard.act(move(0))
    with refused():
        guard.act(TAKE)
    guard.act(move(0, 10))
    friend.act(move(0), TAKE, actions=2)
    assert (scene.carries(thief), scene.carries(friend)) == (False, True)


def test_a_defender_can_snatch_it_from_his_hands():
    scene = heist("hidden", [thief := hero()], [guard := hero(x=-10)])
    get("hidden", thief)
    guard.act(move(0))
    beat(guard, thief, 3, Effect.GRAB_WEAPON)
    assert not scene.carries(thief)


def test_no_cheaper_disarm_takes_the_object_from_its_bearer():
    heist("heavy", [thief := hero()], [guard := hero(x=10)])
    thief.act(TAKE)
    guard.act(move(0))
    offered = guard.effects_offered(strike(thief), by(3))
    disarms = {Effect.DISARM, Effect.DISARM_SHORT, Effect.DISARM_FAR, Effect.GRAB_WEAPON}
    assert offered & disarms == {Effect.GRAB_WEAPON}


@pytest.mark.parametrize(
    ("attacker", "gap", "allowed"), [(0, 23.9, False), (0, 24.1, True), (1, 1, True)]
)
def test_the_attacker_deploys_two_medium_sticks_from_a_heavy_object(attacker, gap, allowed):
    heist("heavy", [late := extra(x=40)], attacker=attacker)
    assert late.may_deploy_at(gap + BASE / 2, 0) == allowed


@pytest.mark.parametrize(("x", "allowed"), [(2.2, True), (2.4, False)])
def test_a_heavy_object_lies_in_the_middle(x, allowed):
    scene = heist("heavy", [thief := extra(x=x)])
    if allowed:
        thief.act(TAKE)
        assert scene.carries(thief)
    else:
        with refused():
            thief.act(TAKE)


@pytest.mark.parametrize(
    ("variant", "trait", "stick"),
    [
        ("heavy", "", SHORT),
        ("heavy", "Long Move", SHORT),
        ("heavy", "Big", MEDIUM),
        ("heavy", "Huge", MEDIUM),
        ("hidden", "", MEDIUM),
        ("dangerous", "", MEDIUM),
    ],
)
def test_how_far_the_bearer_moves(variant, trait, stick):
    heist(variant, [thief := extra(trait)])
    get(variant, thief)
    thief.act(move(-40))
    assert thief.place == at(-stick - BASE)


@pytest.mark.parametrize(
    ("trait", "feat"),
    [
        ("", leap(-10)),
        ("Big", leap(-10)),
        ("Teleportation", use(Trait.TELEPORTATION, -30)),
        ("Acrobat", move(-3, then=(-3, 3))),
    ],
)
def test_what_a_heavy_object_bars_until_it_is_dropped(trait, feat):
    heist("heavy", [thief := hero(trait)], chi=(1, 0))
    thief.act(TAKE, then_decline=True)
    with refused():
        thief.act(feat, then_decline=True)
    thief.act(DROP, feat, then_decline=True)
    assert thief.place != at(0)


def test_dropping_it_is_free_and_restores_his_pace():
    heist("heavy", [thief := extra()])
    thief.act(TAKE, DROP, move(-40), actions=2)
    assert thief.place == at(-MEDIUM - BASE)
    with refused():
        thief.act(DROP)


@pytest.mark.parametrize("size", ["", "Big"])
@pytest.mark.parametrize("laden", [True, False])
@pytest.mark.parametrize("trait", ["Free Disengage", "Flying"])
def test_the_bearer_of_a_heavy_object_loses_free_disengage(size, laden, trait):
    scene = heist("heavy", [thief := extra(trait, size)], [guard := extra(x=10)])
    thief.act(TAKE, *([] if laden else [DROP]), actions=2, then_decline=True)
    guard.act(move(0))
    thief.act(move(-8), dice=by(-2) if laden else [])
    assert scene.attacks == ([(guard, thief)] if laden else [])


def test_the_code_takes_three_actions_and_the_object_is_sealed_until_then():
    scene = heist("dangerous", [thief := extra()])
    for too_soon, actions in ((TAKE, 3), (CRACK, 2)):
        with refused():
            thief.act(too_soon, actions=actions)
    thief.act(CRACK, actions=3)
    thief.act(TAKE, dice=[1])
    assert scene.carries(thief)


@pytest.mark.parametrize("face", [5, 6])
def test_the_safe_is_very_hard_to_break(face):
    scene = heist("dangerous", [thief := extra()])
    thief.act(BREAK, dice=[face])
    if face == 6:
        thief.act(TAKE, dice=[1])
        assert scene.carries(thief)
    else:
        with refused():
            thief.act(TAKE)


@pytest.mark.parametrize(
    ("dice", "state", "c"),
    [
        ([4], Is.FINE, 4),
        ([5, 3, 3], Is.FINE, 4),
        ([5, 4, 3], Is.KNOCKED_DOWN, 3),
        ([6, 6, 1], Is.KNOCKED_DOWN, 3),
    ],
)
def test_a_dangerous_object_attacks_at_c4_one_time_in_three(dice, state, c):
    heist("dangerous", [thief := hero()])
    thief.act(CRACK, TAKE, actions=4, dice=dice)
    assert (thief.state, thief.c) == (state, c)


def test_it_kills_an_extra_and_is_rolled_for_once_for_each_new_bearer():
    scene = heist("dangerous", [first := extra(), second := extra(x=-10)])
    first.act(CRACK, TAKE, DROP, TAKE, DROP, move(0, 10), actions=6, dice=[1])
    second.act(move(0), TAKE, actions=2, dice=[5, *by(-1)])
    assert (second.state, scene.carries(second)) == (Is.KILLED, False)
