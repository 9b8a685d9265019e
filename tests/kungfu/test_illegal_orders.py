"""The referee refuses what the rules do not allow."""

import pytest

from sim.games.kungfu.terms import Action, Trait, Weapon
from tests.kungfu.stage import (
    TOUCH,
    Is,
    Table,
    alone,
    bruiser,
    extra,
    face_off,
    free_move,
    hail,
    hero,
    leap,
    move,
    onlooker,
    order,
    refused,
    shoot,
    strike,
    use,
)

OUT = [Is.KNOCKED_OUT, Is.KILLED, Is.FLED]


def armed(state=Is.FINE, figure=hero, gap=20):
    model = figure("Pistol", state=state)
    return face_off(model, extra(), gap=gap, friends=[onlooker()], chi=(1, 0))


@pytest.mark.parametrize("state", OUT)
def test_a_model_that_is_out_does_nothing(state):
    model, enemy = armed(state)
    with refused():
        model.actions_from(6)
    for forbidden in (move(5), leap(5), shoot(enemy), order(Action.STAND_UP)):
        with refused():
            model.perform(forbidden)
    for forbidden in (free_move(-5), order(Action.BANK_DIE), order(Action.GET_UP)):
        with refused():
            model.free(forbidden)


@pytest.mark.parametrize("state", OUT)
@pytest.mark.parametrize(("attack", "gap"), [(strike, 0), (shoot, 20)])
def test_a_model_that_is_out_is_no_target(state, attack, gap):
    model, body = hero("Pistol"), extra(x=TOUCH + gap, state=state)
    Table([model], [body, onlooker()])
    with refused():
        model.act(attack(body))


@pytest.mark.parametrize("state", OUT)
def test_a_model_that_is_out_cannot_be_motivated(state):
    group = [extra(x=5), extra(x=10, state=state)]
    table = Table([hero(), *group], [onlooker()], chi=(1, 0))
    with refused():
        table.motivate(group, [6])


@pytest.mark.parametrize("dice", [0, 4])
def test_an_activation_is_one_to_three_dice(dice):
    with refused():
        alone(hero()).actions_from(*[6] * dice)


def test_nobody_is_rolled_for_twice_or_in_the_other_turn():
    model, enemy = armed(gap=30)
    model.actions_from(6)
    for figure in (model, enemy):
        with refused():
            figure.actions_from(6)


def test_nobody_takes_a_free_action_after_his_activation():
    model, _ = armed(gap=30)
    model.actions_from(6)
    with refused():
        model.free(free_move(-5))


def test_nobody_takes_a_free_action_in_the_other_turn():
    _, enemy = armed(gap=30)
    with refused():
        enemy.free(free_move(40))


def test_only_the_motivated_share_a_roll():
    group = [extra(), extra(x=5)]
    table = Table(group, [onlooker()])
    with refused():
        table.activate(group, [6], False, [], [], {})


@pytest.mark.parametrize(
    "forbidden",
    [
        pytest.param(lambda enemy, friend: strike(enemy), id="a blow from afar"),
        pytest.param(lambda enemy, friend: strike(friend), id="a blow at a friend"),
        pytest.param(lambda enemy, friend: order(Action.STRIKE), id="a blow at nobody"),
        pytest.param(lambda enemy, friend: shoot(friend), id="a shot at a friend"),
        pytest.param(lambda enemy, friend: shoot(enemy, Weapon.SHOTGUN), id="another's gun"),
        pytest.param(lambda enemy, friend: shoot(enemy, aim=3), id="too few actions"),
        pytest.param(lambda enemy, friend: shoot(enemy, aim=-1), id="negative aim"),
        pytest.param(lambda enemy, friend: hail(enemy, Weapon.PISTOL), id="a hail from a pistol"),
        pytest.param(lambda enemy, friend: order(Action.STAND_UP), id="standing already"),
        pytest.param(lambda enemy, friend: order(Action.THROW), id="nobody to throw"),
        pytest.param(lambda enemy, friend: order(Action.RECOVER), id="nothing to recover from"),
        pytest.param(lambda enemy, friend: order(Action.UNJAM, means=Weapon.PISTOL), id="no jam"),
        pytest.param(lambda enemy, friend: order(Action.FINISH_OFF, enemy), id="wide awake"),
        pytest.param(lambda enemy, friend: order(Action.BREAK_CUFFS, friend), id="no cuffs"),
        pytest.param(lambda enemy, friend: order(Action.BANK_DIE), id="a free action"),
        pytest.param(lambda enemy, friend: use(Trait.IMMOVABLE_STANCE), id="another's trait"),
        pytest.param(lambda enemy, friend: use(Trait.PISTOL), id="a trait with no use"),
    ],
)
def test_orders_that_make_no_sense(forbidden):
    friend = extra(y=TOUCH)
    model, enemy = face_off(hero("Pistol"), extra(), gap=20, friends=[friend])
    with refused():
        model.act(forbidden(enemy, friend), actions=3)


@pytest.mark.parametrize("figure", [extra, bruiser])
@pytest.mark.parametrize("gap", [0, 20], ids=["blow", "shot"])
def test_an_extra_puts_one_more_action_into_an_attack_at_most(figure, gap):
    model, enemy = armed(figure=figure, gap=gap)
    with refused():
        model.act(shoot(enemy, aim=2) if gap else strike(enemy, 2), actions=3)


def test_a_hail_takes_two_actions_and_cannot_be_aimed():
    gunman, enemy = face_off(hero("Automatic Weapon"), extra(), gap=20)
    with refused():
        gunman.act(hail(enemy))
    with refused():
        gunman.act(hail(enemy)._replace(effort=1), actions=3)


def test_an_attack_is_not_a_free_action():
    model, enemy = armed()
    with refused():
        model.free(shoot(enemy))


@pytest.mark.parametrize("state", [Is.KNOCKED_DOWN, Is.TRANSFIXED])
def test_who_cannot_move(state):
    model, _ = armed(state, gap=30)
    with refused():
        model.act(move(-5), actions=3)
    with refused():
        model.free(free_move(-5))


@pytest.mark.parametrize("state", [Is.HANDCUFFED, Is.TRANSFIXED])
@pytest.mark.parametrize(("attack", "gap"), [(strike, 0), (shoot, 20)])
def test_the_helpless_cannot_attack(state, attack, gap):
    model, enemy = armed(state, gap=gap)
    with refused():
        model.act(attack(enemy))
