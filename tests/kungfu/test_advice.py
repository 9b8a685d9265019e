"""The AI's choices follow its weights. Each test sets those that it needs, whatever the tuning."""

import pytest

import sim
from sim.games.kungfu.terms import Action, Terrain
from tests.kungfu.stage import (
    TOUCH,
    Is,
    Table,
    by,
    extra,
    face_off,
    hero,
    onlooker,
    piece,
    strike,
    wall,
)

BALANCED = sim.load_policy("balanced")
HOUSE = piece(Terrain.BUILDING, (2, 10), (-12, 1))


def playing(role=None, only_effects=None, **weights):
    """`balanced` with no fears, and with these weights, which are the role's if one is given."""
    base = {name: 0.0 for name in BALANCED.weights if ".fear_of" in name or ".inertia" in name}
    if only_effects is not None:
        base |= {name: 0.0 for name in BALANCED.weights if name.startswith("effect.")}
        base |= dict.fromkeys(["follow_up", "interruption", "breathing_space", "elbow_room"], 0.0)
        base |= {f"effect.{name}": worth for name, worth in only_effects.items()}
    prefix = f"{role}." if role else ""
    return BALANCED.with_weights(base | {prefix + name: value for name, value in weights.items()})


def beaten(margin, worths, *traits):
    policy = playing(only_effects=worths)
    winner, loser = face_off(hero(), hero(*traits), policy=policy)
    winner.act(strike(loser), dice=by(margin), picks=None)
    return loser


def test_two_lesser_effects_are_bought_only_if_together_they_are_worth_more_than_a_wound():
    wounded = beaten(3, {"wound": 1.0, "knock_down": 0.5, "distract": 0.4})
    assert (wounded.c, wounded.state) == (3, Is.FINE)
    hampered = beaten(3, {"wound": 1.0, "knock_down": 0.7, "distract": 0.4})
    assert (hampered.c, hampered.state) == (4, Is.KNOCKED_DOWN | Is.DISTRACTED)


def test_a_gun_is_destroyed_if_that_is_worth_more_than_a_wound():
    loser = beaten(3, {"wound": 1.0, "destroy_weapon": 1.2}, "Pistol")
    assert loser.c == 4
    assert not loser.weapons


def test_an_extra_is_killed_whatever_the_weights_say_of_protagonists():
    policy = playing(only_effects={"knock_down": 9.0})
    winner, loser = face_off(extra(), extra(), foes=[onlooker()], policy=policy)
    winner.act(strike(loser), dice=by(2), picks=None)
    assert loser.state == Is.KILLED


@pytest.mark.parametrize(("chi_worth", "spent"), [(1.0, 4), (20.0, 2), (200.0, 0)])
def test_chi_shields_a_protagonist_as_far_as_it_is_worth_its_price(chi_worth, spent):
    """A Wound is worth 110 here, and a loss by 1 or 2 is worth 11, so 2 Chi save 110."""
    weights = {"worth": 6.0, "loss_by_one": 0.1, "loss_by_two": 0.0}
    policy = playing("unarmed_protagonist", {"wound": 1.0}, **weights).with_weights(
        {"chi_worth": chi_worth, "chi_scarcity": 0.0, "shield_share": 1.0, "boost_share": 0.0}
        | {"trust_in_prices": 0.0, "loss_in_a_flurry": 0.0}
    )
    winner, loser = face_off(hero(), hero(), chi=(0, 4), policy=policy)
    winner.act(strike(loser), dice=by(4), picks=None)
    assert 4 - loser.chi == spent


@pytest.mark.parametrize(("fear", "action"), [(1.0, Action.MOVE), (9.0, Action.DONE)])
def test_a_last_action_steps_into_a_gun_sight_only_for_a_gain(fear, action):
    policy = playing("brawler", advance_worth=5.0, fear_of_guns=fear, fear_in_cover=1.0)
    thug = extra(x=0.7, y=-4)
    Table([thug], [extra("Pistol", x=30, y=10)], terrain=[HOUSE], policy=policy)
    assert thug.advice().action == action


@pytest.mark.parametrize(("fear", "hides"), [(0.0, False), (50.0, True)])
def test_a_gunman_gives_up_a_shot_for_cover_if_he_fears_enough(fear, hides):
    policy = playing("gunman", fear_of_guns=fear, fear_in_cover=0.1)
    cop = extra("Pistol", y=0)
    Table([cop], [extra("Pistol", x=30)], terrain=[wall(5)], policy=policy)
    advised = cop.advice()
    assert advised.action == (Action.MOVE if hides else Action.SHOOT)
    if hides:
        cop.perform(advised)
        assert cop.place[0] == pytest.approx(5 - TOUCH / 2, abs=0.05)


@pytest.mark.parametrize(("risk", "rolls"), [(0.0, True), (60.0, False)])
def test_an_extra_is_not_rolled_for_if_the_enemys_reaction_is_worth_more(risk, rolls):
    policy = playing(risk_far=risk, risk_close=risk)
    table = Table([extra("Pistol")], [extra(x=20), hero(x=40, y=40)], policy=policy)
    assert table.next_call().group == (1 if rolls else 0)


def test_one_die_goes_first_and_the_last_extra_rolls_three():
    policy = playing(fear_of_turnovers=5.0)
    cops = [extra("Pistol", y=y) for y in (-5, 5)]
    table = Table(cops, [extra(x=20)], policy=policy)
    first = table.next_call()
    table.battle.now.waiting &= ~first.group
    last = table.next_call()
    assert (first.dice, last.dice, first.group | last.group) == (1, 3, 0b11)


@pytest.mark.parametrize(("share", "action"), [(0.0, Action.DONE), (10.0, Action.RECOVER_CHI)])
def test_a_protagonist_focuses_if_chi_is_worth_more_than_his_actions(share, action):
    policy = playing("unarmed_protagonist", focus_share=share, advance_worth=1.0)
    table = Table([hero(x=-40, y=-40)], [hero(x=40, y=40)], policy=policy)
    assert table.next_call().order.action == action


@pytest.mark.parametrize(("worth", "joins"), [(-50.0, False), (200.0, True)])
def test_an_extra_joins_a_duel_if_outnumbering_is_worth_the_risk(worth, joins):
    policy = playing("brawler", back_up_a_protagonist=worth, contact_worth=0.0, recklessness=0.0)
    thug, rival = extra(x=TOUCH, y=10), hero(x=TOUCH)
    Table([hero(), thug], [rival], policy=policy)
    thug.perform(thug.advice())
    assert thug.touches(rival) == joins


def test_a_model_that_has_nowhere_to_advance_to_does_not_pretend_to_move():
    policy = playing("brawler", contact_worth=-100.0, recklessness=0.0)
    thug, _ = face_off(extra(), hero(), gap=4, policy=policy)
    assert thug.advice().action == Action.DONE


def test_a_model_goes_round_a_friend_who_stands_at_the_corner():
    thug = extra(x=0.7, y=-0.1)
    Table([thug, extra(x=0.55, y=2.45)], [extra(x=20, y=-5)], terrain=[HOUSE], policy=playing())
    thug.perform(thug.advice(2))
    assert abs(thug.place[0] - 0.7) + abs(thug.place[1] + 0.1) > 2


def test_search_takes_the_winning_shot_that_its_weights_pass_over():
    timid = playing(risk_far=60.0, risk_close=60.0, risk_armed=60.0, staggering_share=0.05)
    timid = timid.with_weights({"search.rollouts": 6, "search.turns": 2})

    def staged():
        return Table([extra("Pistol")], [hero("Pistol", x=20, wounds=4)], policy=timid)

    assert staged().next_call().group == 0
    table = staged()
    table.ponder()
    call = table.next_call()
    assert (call.group, call.dice > 0) == (1, True)


def test_a_flyer_on_a_roof_comes_round_to_a_flyer_at_the_foot_of_the_wall():
    demon, rival = hero("Flying", x=3.8, y=-5), extra("Flying", x=0.7, y=-5)
    Table(
        [demon], [rival], terrain=[HOUSE], policy=playing("unarmed_protagonist", contact_worth=99.0)
    )
    for _ in range(4):
        if not demon.touches(rival):
            demon.perform(demon.advice(3))
    assert demon.touches(rival)
