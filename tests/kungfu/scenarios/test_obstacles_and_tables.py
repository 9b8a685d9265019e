"""Linear Obstacles, and Tables, which are obstacles that can be pushed and destroyed."""

import pytest

from sim.games.kungfu.scenario_terms import Deed, Feature
from sim.games.kungfu.terms import Effect, Trait, Weapon
from tests.kungfu.scenarios.scenes import Scene, deed, thing
from tests.kungfu.stage import (
    BASE,
    MEDIUM,
    NO,
    REFUSED,
    SHORT,
    YES,
    Is,
    at,
    by,
    extra,
    hero,
    move,
    onlooker,
    outcome_of,
    refused,
    shoot,
    use,
)

HIDE, POP_OUT = deed(Deed.HIDE), deed(Deed.POP_OUT)
SHOOT_UP = deed(Deed.SHOOT_UP_A_TABLE)
either = pytest.mark.parametrize("feature", [Feature.LINEAR_OBSTACLES, Feature.TABLES])


def barrier(feature, x=1.3):
    return thing(feature, x, size=(1, 8))


def behind(feature, model, foe=None, x=1.3, things=(), **scene):
    foes = [foe, onlooker()] if foe else [onlooker()]
    return Scene([model], foes, [barrier(feature, x), *things], **scene)


@either
@pytest.mark.parametrize(("x", "gunman_x", "lead"), [(1.3, 20, -2), (3, 20, 0), (1.3, -20, 0)])
def test_cover_is_for_those_adjacent_and_against_the_far_side(feature, x, gunman_x, lead):
    target, gunman = extra(), extra("Pistol", x=gunman_x)
    behind(feature, target, gunman, x)
    assert gunman.lead(shoot(target)) == lead


@either
def test_climbing_stops_at_it_and_shortens_the_next_move(feature):
    model = extra()
    behind(feature, model, x=5)
    model.act(move(30))
    assert model.place == at(3.75)
    model.act(move(30))
    assert model.place == at(3.75 + SHORT + BASE)


@either
@pytest.mark.parametrize(("trait", "face"), [("", 4), ("Acrobat", 3)])
def test_a_jump_that_passes_ignores_it(feature, trait, face):
    model = extra(trait)
    behind(feature, model, x=5)
    model.act(move(30, jump=True), dice=[face])
    assert (model.place, model.state) == (at(MEDIUM + BASE), Is.FINE)


@either
@pytest.mark.parametrize(("trait", "face"), [("", 3), ("Acrobat", 2)])
@pytest.mark.parametrize(
    ("pick", "x", "state"), [(NO, 3.75, Is.FINE), (YES, 7.25, Is.KNOCKED_DOWN)]
)
def test_a_failed_jump_stops_short_or_falls_beyond(feature, trait, face, pick, x, state):
    model = extra(trait)
    behind(feature, model, x=5)
    model.act(move(30, jump=True), dice=[face], picks=[pick])
    assert (model.place, model.state) == (at(x), state)


@either
@pytest.mark.parametrize(("gunman_x", "outcome"), [(20, REFUSED), (-20, 0)])
def test_the_hidden_are_out_of_sight_from_the_far_side_only(feature, gunman_x, outcome):
    target, gunman = extra(), extra("Pistol", x=gunman_x)
    behind(feature, target, gunman)
    target.act(HIDE)
    assert outcome_of(gunman.lead, shoot(target)) == outcome


@pytest.mark.parametrize("foe_x", [20, -20])
@pytest.mark.parametrize(
    ("trait", "dice"), [("Pistol", [3, 3]), ("Grenade", [6, 6, 3, 3, 6]), ("Fireball", [3, 3])]
)
def test_the_hidden_make_no_ranged_attack_until_they_pop_out(foe_x, trait, dice):
    model, foe = hero(trait), extra(x=foe_x, c=6)
    behind(Feature.LINEAR_OBSTACLES, model, foe, chi=(1, 0))
    attack = shoot(foe) if trait == "Pistol" else use(Trait[trait.upper()], foe_x)
    model.act(HIDE, then_decline=True)
    with refused():
        model.perform(attack)
    model.act(POP_OUT, then_decline=True)
    model.act(attack, dice=dice, then_decline=True)
    assert model.table.attacks == [(model, foe)]


@pytest.mark.parametrize(
    ("trait", "dice"), [(Trait.GRENADE, [6, 3, 3, 6]), (Trait.FIREBALL, [3, 3])]
)
def test_a_blast_reaches_the_hidden(trait, dice):
    target, thrower = extra(), hero(trait.name.title(), x=15)
    behind(Feature.LINEAR_OBSTACLES, target, thrower, chi=(0, 1))
    target.act(HIDE)
    thrower.act(use(trait, -2), dice=dice, then_decline=True)
    assert target.table.attacks == [(thrower, target)]


def test_a_move_ends_hiding():
    target, gunman = extra(), extra("Pistol", x=20)
    behind(Feature.LINEAR_OBSTACLES, target, gunman)
    target.act(HIDE, move(0, 1), actions=2)
    assert gunman.lead(shoot(target)) == -2


@pytest.mark.parametrize(
    ("trait", "x", "order"), [("", 2, HIDE), ("Huge", 1.3, HIDE), ("", 1.3, POP_OUT)]
)
def test_who_cannot_hide_or_pop_out(trait, x, order):
    model = extra(trait)
    behind(Feature.LINEAR_OBSTACLES, model, x=x)
    with refused():
        model.act(order)


def test_a_table_is_pushed_short_for_each_action_and_still_gives_cover():
    model, gunman = extra(), extra("Pistol", x=40)
    scene = behind(Feature.TABLES, model, gunman)
    model.act(deed(Deed.PUSH, x=30), deed(Deed.PUSH, x=30), actions=2)
    assert (model.place, scene.piece_at(0)) == (at(2 * SHORT), at(1.8 + 2 * SHORT))
    assert gunman.lead(shoot(model)) == -2


@pytest.mark.parametrize(("feature", "x"), [(Feature.LINEAR_OBSTACLES, 1.3), (Feature.TABLES, 2)])
def test_only_a_table_at_hand_can_be_pushed(feature, x):
    model = extra()
    behind(feature, model, x=x)
    with refused():
        model.act(deed(Deed.PUSH, x=30))


def test_a_table_is_not_pushed_through_anyone():
    model, foe = extra(), extra(x=6, y=3.5)
    scene = behind(Feature.TABLES, model, foe)
    model.act(deed(Deed.PUSH, x=30))
    assert 1.8 < scene.piece_at(0)[0] < 6


def test_pushing_a_table_over_slippery_ground_risks_a_fall():
    model = extra()
    behind(Feature.TABLES, model, things=[thing(Feature.SLIPPERY_GROUND, 4)])
    model.act(deed(Deed.PUSH, x=30), dice=[3])
    assert model.state == Is.KNOCKED_DOWN


@pytest.mark.parametrize("trait", [Trait.GRENADE, Trait.FIREBALL])
@pytest.mark.parametrize(
    ("feature", "gap", "stands"),
    [
        (Feature.TABLES, MEDIUM - 0.1, False),
        (Feature.TABLES, MEDIUM + 0.1, True),
        (Feature.LINEAR_OBSTACLES, 1, True),
    ],
)
def test_a_blast_destroys_a_table(trait, feature, gap, stands):
    thrower = hero(trait.name.title())
    scene = behind(feature, thrower, x=15 + gap, chi=(1, 0))
    thrower.act(use(trait, 15), dice=[6] if trait == Trait.GRENADE else [])
    assert (scene.piece_at(0) is not None) == stands


@pytest.mark.parametrize("guns", [["Automatic Weapon"], ["Two Guns"], ["Two Guns", "Shotgun"]])
def test_a_hail_of_fire_destroys_a_table_and_exposes_whoever_hid_there(guns):
    target, gunman = extra(), hero(*guns, c=2, x=20)
    scene = behind(Feature.TABLES, target, gunman)
    target.act(HIDE)
    gunman.act(SHOOT_UP, actions=2)
    assert scene.piece_at(0) is None
    assert (
        gunman.lead(
            shoot(target, min(gunman.weapons & {Weapon.AUTOMATIC_WEAPON, Weapon.FIRST_GUN}))
        )
        == 0
    )


@pytest.mark.parametrize(
    ("feature", "gun", "actions", "settings"),
    [
        (Feature.TABLES, "Pistol", 2, {}),
        (Feature.TABLES, "Automatic Weapon", 1, {}),
        (Feature.TABLES, "Automatic Weapon", 2, {"rulings.extras_may_hail": False}),
        (Feature.LINEAR_OBSTACLES, "Automatic Weapon", 2, {}),
    ],
)
def test_nothing_less_shoots_up_a_table(feature, gun, actions, settings):
    gunman = extra(gun)
    behind(feature, gunman, x=20, settings=settings)
    with refused():
        gunman.act(SHOOT_UP, actions=actions)


def test_a_table_gives_one_soft_missile_where_there_is_food():
    diner, foe = extra(), extra(x=10)
    scene = behind(Feature.TABLES, diner, foe, traits=[Feature.SOFT_MISSILES])
    throw = deed(Deed.THROW_A_SOFT_MISSILE, foe)
    diner.act(throw, dice=by(1), picks=[Effect.KNOCK_DOWN])
    assert (foe.state, scene.piece_at(0)) == (Is.KNOCKED_DOWN, at(1.8))
    with refused():
        diner.act(throw)


def test_a_table_gives_no_soft_missile_elsewhere():
    clerk, foe = extra(), extra(x=10)
    behind(Feature.TABLES, clerk, foe)
    with refused():
        clerk.act(deed(Deed.THROW_A_SOFT_MISSILE, foe))
