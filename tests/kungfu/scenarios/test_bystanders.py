"""The V.I.P.s who attack nobody: the Medic, the Celebrity and the Loved One."""

import pytest

from sim.games.kungfu.scenario_terms import Deed
from sim.games.kungfu.terms import NOBODY, Effect, Ending, Terrain, Trait, Weapon
from tests.kungfu.scenarios.plotting import (
    EDGE,
    ON,
    TAKE,
    WON,
    kill,
    knock_out,
    profile,
    standing,
    tagged,
    visit,
)
from tests.kungfu.scenarios.scenes import Scene, deed, thing
from tests.kungfu.stage import (
    BASE,
    MEDIUM,
    NO,
    SHORT,
    TOUCH,
    YES,
    Is,
    at,
    by,
    extra,
    hero,
    move,
    onlooker,
    piece,
    refused,
    shoot,
    strike,
    use,
)

ATTACK = deed(Deed.ATTACK_A_BYSTANDER)
STRIDE = MEDIUM + BASE
REVIVED = Is.KNOCKED_DOWN | Is.GROGGY
WANDERS = [1, 2]  # a random direction that is no double


def ward(*ours, theirs=()):
    """The Medic is in the middle."""
    return visit("medic", [*ours, onlooker(-40)], [*theirs, onlooker()])


def test_a_vip_is_placed_by_a_random_scenic_item():
    things = [thing(None, -30), thing(None, 20)]
    _, medic = visit("medic", [onlooker(-40)], [onlooker()], things=things, drawn=[1])
    assert medic.place == pytest.approx((20 - BASE / 2, 0), abs=0.3)


def test_the_medic_walks_medium_a_turn_and_then_spends_a_turn_on_the_casualty():
    scene, medic = ward(casualty := extra(x=25, state=Is.KNOCKED_OUT))
    scene.third_turn()
    assert medic.place == at(STRIDE)
    scene.third_turn()
    assert (medic.place, casualty.state) == (at(25 - BASE), Is.KNOCKED_OUT)
    scene.third_turn(dice=[4, 4, 4])
    assert casualty.state == REVIVED


@pytest.mark.parametrize(
    ("before", "dice", "after"),
    [
        (Is.KNOCKED_OUT, [4, 4, 3], REVIVED),
        (Is.KNOCKED_OUT, [4, 3, 3], Is.KNOCKED_OUT),
        (Is.KILLED, [4, 4, 4], Is.KNOCKED_OUT),
        (Is.KILLED, [4, 4, 3], Is.KILLED),
    ],
)
def test_the_survival_roll_is_made_once(before, dice, after):
    scene, _ = ward(theirs=[casualty := extra(x=TOUCH, state=before)])
    scene.third_turn(dice=dice)
    assert casualty.state == after
    if before == after:
        scene.third_turn(dice=[])


def test_one_brought_back_from_death_may_then_be_revived():
    scene, _ = ward(casualty := hero(x=TOUCH, wounds=6, state=Is.KILLED))
    scene.third_turn(dice=[2, 2, 2])
    scene.third_turn(dice=[2, 2, 1])
    assert (casualty.state, casualty.c) == (REVIVED | Is.STAGGERING, 0)


@pytest.mark.parametrize(
    ("trait", "state"),
    [(trait, Is.KILLED) for trait in ("Undead", "Animal", "Huge", "Artificial")]
    + [("", Is.FLED), ("", Is.KNOCKED_DOWN)],
)
def test_whom_he_does_not_help(trait, state):
    scene, medic = ward(extra(trait, x=25, state=state))
    scene.third_turn()
    assert medic.place == at(0)


def test_he_goes_to_nobody_whom_he_has_not_seen():
    ours = [extra(x=25, state=Is.KNOCKED_OUT), onlooker(-40)]
    house = piece(Terrain.BUILDING, (10, 15))
    scene = Scene(ours, [onlooker()], terrain=[house], settings={"vip": "medic"}).begin()
    (medic,) = scene.newcomers
    before = medic.place
    scene.third_turn()
    assert before[0] < 10
    assert medic.place == before


def test_he_waits_until_the_enemy_has_left_the_body():
    guard = extra(x=25 + TOUCH)
    scene, medic = ward(extra(x=25, state=Is.KNOCKED_OUT), theirs=[guard])
    scene.third_turn()
    assert medic.place == at(0)
    guard.act(move(29))
    scene.third_turn()
    assert medic.place == at(STRIDE)


@pytest.mark.parametrize(("trait", "x"), [("", TOUCH), ("Pistol", 20)])
@pytest.mark.parametrize(("margin", "state", "levels"), [(1, Is.KILLED, -1), (0, Is.FINE, 0)])
def test_any_success_kills_him_and_costs_the_gang_a_chi_level(trait, x, margin, state, levels):
    scene, medic = ward(brute := extra(trait, x=x))
    brute.act(ATTACK, dice=by(margin - 2), then_decline=True)
    assert (scene.margins, medic.state, scene.finish()) == ([margin], state, [levels, 0])


def test_he_never_hits_back_and_is_out_of_reach_of_the_unarmed():
    _, medic = ward(brute := extra(x=TOUCH), far := extra(x=-3))
    brute.act(ATTACK, dice=[1, 6])
    assert (brute.state, medic.state) == (Is.FINE, Is.FINE)
    with refused():
        far.act(ATTACK)


def test_the_celebrity_wanders_medium_in_his_own_turn():
    scene, star = visit("celebrity", [onlooker(-40)], [onlooker()], at=(5, -20))
    assert (profile(star), star.place) == ((4, 1), at(5, -20))
    with refused():
        star.activate([4])
    scene.third_turn(dice=WANDERS)
    assert star.place == at(5, STRIDE - 20)


def in_hiding(fan):
    scene, star = visit("celebrity", [fan], [onlooker()], things=[thing(None, 5)])
    scene.third_turn(dice=WANDERS, towards=(1.0, 0.0))
    assert star.place == at(5 - BASE / 2)
    return scene, star


@pytest.mark.parametrize(("gap", "stays"), [(SHORT + 0.1, True), (SHORT - 0.1, False)])
def test_he_hides_by_scenery_until_someone_comes_within_short(gap, stays):
    scene, star = in_hiding(fan := extra(x=-15))
    x = star.place[0]
    fan.act(move(x - BASE - gap))
    scene.third_turn(dice=[] if stays else WANDERS)
    assert star.place == at(x, 0 if stays else STRIDE)


def test_a_shot_flushes_him_out():
    scene, star = in_hiding(fan := extra("Pistol", x=-15))
    fan.act(ATTACK, dice=[1, 2])
    scene.third_turn(dice=WANDERS)
    assert star.place[1] == pytest.approx(STRIDE)


def kidnapping(tag="criminal", answer=YES, plot="revenge"):
    """The defenders are the crooks."""
    crook, ours = tagged(extra(x=-TOUCH), tag), [hero("Pistol", x=20, y=20)]
    picks = [answer] if tag != "good" else []
    theirs = [hero(x=30, y=-30), crook]
    scene, star = visit("celebrity", ours, theirs, settings={"plot": plot}, picks=picks)
    return scene, crook, star


@pytest.mark.parametrize("tag", ["criminal", "demon"])
@pytest.mark.parametrize("plot", ["fight", "revenge"])
def test_criminals_or_demons_may_kidnap_him_instead(tag, plot):
    scene, crook, star = kidnapping(tag, plot=plot)
    knock_out(crook, star)
    crook.act(TAKE, *[move(-50)] * 5, actions=6)
    assert (standing(scene), scene.finish()) == ((WON[0], 1), [0, 1])


@pytest.mark.parametrize(("tag", "answer"), [("good", YES), ("criminal", NO)])
def test_otherwise_the_plot_stands(tag, answer):
    scene, crook, _ = kidnapping(tag, answer)
    crook.act(ATTACK, dice=[6, 1], picks=[Effect.KILL])
    assert standing(scene) == ON
    scene.time_out()
    assert standing(scene) == (Ending.ROUND_LIMIT, 1)


def test_a_kidnapping_is_lost_on_time_and_drawn_by_his_death():
    scene, crook, star = kidnapping()
    kill(crook, star)
    assert standing(scene) == (Ending.CAPTIVE_KILLED, NOBODY)
    scene, crook, star = kidnapping()
    knock_out(crook, star)
    scene.time_out()
    assert standing(scene) == (Ending.ROUND_LIMIT, 0)


def test_a_kidnapping_calls_off_a_duel():
    scene, _, _ = kidnapping(plot="challenge")
    assert scene.figures[0].weapons == {Weapon.PISTOL}
    scene.figures[0].act(shoot(scene.figures[32]), dice=[3, 3])
    assert standing(scene) == ON


def romance(*friends, foes=(), **lover):
    """She is placed between her hero and the enemy in the middle."""
    lover, captor = hero("Pistol", "Grenade", x=30, **lover), extra("Pistol")
    scene, amy = visit("loved-one", [lover, *friends], [captor, *foes])
    return scene, lover, captor, amy


def test_the_loved_one_starts_within_short_of_an_enemy_and_moves_with_her_heros_gang():
    _, _, captor, amy = romance()
    assert profile(amy) == (4, 0)
    assert 0 <= amy.gap_to(captor) <= SHORT
    amy.activate([4], move(15))
    assert amy.place == at(15)


def test_either_protagonist_may_be_the_one():
    scene, amy = visit("loved-one", [hero()], [lover := hero(x=30)], drawn=[32])
    assert scene.side_of(amy) == scene.side_of(lover)


@pytest.mark.parametrize(("gap", "allowed"), [(SHORT - 0.1, False), (SHORT + 0.1, True)])
def test_her_gang_shoots_at_nobody_within_short_of_her(gap, allowed):
    scene, _, captor, amy = romance(gunman := extra("Pistol", y=20))
    amy.act(move(BASE + gap))
    if allowed:
        gunman.act(shoot(captor), dice=[3, 3])
    else:
        with refused():
            gunman.act(shoot(captor))
    assert len(scene.attacks) == allowed


def test_grenades_are_barred_too_and_the_enemy_is_not():
    scene, lover, captor, amy = romance()
    with refused():
        lover.act(use(Trait.GRENADE, -10))
    captor.act(shoot(amy), dice=[1, 6], then_decline=True)
    assert scene.attacks == [(captor, amy)]


def seized():
    scene, lover, captor, amy = romance()
    captor.act(move(*amy.place))
    knock_out(captor, amy)
    captor.act(TAKE)
    return scene, lover, captor


def test_nobody_shoots_at_whoever_carries_her():
    _, lover, captor = seized()
    with refused():
        lover.act(shoot(captor))


def test_carrying_her_off_is_worth_a_chi_level_and_the_fight_goes_on():
    scene, _, captor = seized()
    captor.act(*[move(0.5 - EDGE)] * 5, move(0.5 - EDGE), actions=6)
    assert scene.finish() == [0, 0]
    captor.act(move(-50))
    assert (standing(scene), scene.finish()) == (ON, [0, 1])


@pytest.mark.parametrize(
    ("effect", "short_by", "grieves"),
    [(Effect.KILL, 0, True), (Effect.KILL, 0.2, False), (Effect.KNOCK_OUT, 0, False)],
)
def test_reaching_her_body_makes_him_dashing_and_his_blood_boil(effect, short_by, grieves):
    scene, lover, captor, amy = romance()
    captor.act(move(*amy.place), strike(amy), actions=2, dice=[3, 3], picks=[effect])
    assert not scene.has(lover, Trait.DASHING)
    lover.act(*[move(amy.place[0] + TOUCH + short_by)] * 2, actions=2, then_decline=True)
    assert [scene.has(lover, trait) for trait in (Trait.DASHING, Trait.BOILING_BLOOD)] == [
        grieves
    ] * 2


def test_a_shot_at_a_bystander_takes_two_actions_in_a_reaction():
    _, medic = ward(fumbler := extra(x=-20), theirs=[hero("Pistol", x=20)])
    with refused():
        fumbler.activate([1], ATTACK, dice=[2], picks=[YES])
    fumbler.table.next_turn(2)
    fumbler.activate([1, 1], ATTACK, dice=[2, 2, 3, 3], picks=[YES], then_decline=True)
    assert medic.state == Is.KILLED
