"""What a margin buys ("Resolving Hand-to-Hand Combat") and the conditions that follow."""

import pytest

from sim.games.kungfu.terms import Action, Effect, Terrain, Weapon
from tests.kungfu.stage import (
    BASE,
    LONG,
    MEDIUM,
    SHORT,
    TOUCH,
    YES,
    Is,
    Table,
    alone,
    at,
    bruiser,
    by,
    extra,
    face_off,
    hero,
    move,
    onlooker,
    order,
    piece,
    prop,
    refused,
    shoot,
    strike,
)

STAND_UP, THROW = order(Action.STAND_UP), order(Action.THROW)
DOUBLE = [2, 2]  # a random direction that leads nowhere
PRICES = {
    Effect.KNOCK_OUT: 1,
    Effect.RECOIL_SHORT: 1,
    Effect.DISARM: 1,
    Effect.PROP_ACTIVATES: 1,
    Effect.GRAPPLE: 1,
    Effect.DISTRACT: 1,
    Effect.PROP_WEAPON: 1,
    Effect.RECOIL_MEDIUM: 2,
    Effect.KNOCK_DOWN: 2,
    Effect.DISARM_SHORT: 2,
    Effect.HUMBLE: 2,
    Effect.KILL: 2,
    Effect.DISARM_FAR: 3,
    Effect.GRAB_WEAPON: 3,
    Effect.LIMP: 3,
    Effect.RECOIL_INTO_PROP: 3,
    Effect.DESTROY_WEAPON: 3,
    Effect.WOUND: 3,
    Effect.STUN: 3,
}
MELEE_ONLY = {
    Effect.GRAPPLE,
    Effect.DISTRACT,
    Effect.PROP_WEAPON,
    Effect.HUMBLE,
    Effect.GRAB_WEAPON,
}


def beaten(loser, margin, *effects, dice=(), towards=None, **table):
    """Stage a winner of the same C, and have him buy the effects. Returns the winner."""
    winner, _ = face_off(hero(c=loser.line.profile.c), loser, **table)
    winner.act(strike(loser), dice=[*by(margin), *dice], picks=effects, towards=towards)
    return winner


@pytest.mark.parametrize("margin", [1, 2, 3])
def test_the_table_of_hand_to_hand_effects(margin):
    winner, loser = face_off(extra(), extra("Pistol"), terrain=[prop(6)])
    offered = winner.effects_offered(strike(loser), by(margin))
    assert offered == {effect for effect, price in PRICES.items() if price <= margin}


@pytest.mark.parametrize("margin", [1, 2, 3])
def test_the_table_of_gun_fu_effects(margin):
    winner, loser = face_off(extra("Pistol"), extra("Pistol"), gap=20, terrain=[prop(26)])
    offered = winner.effects_offered(shoot(loser), by(margin))
    assert offered == {effect for effect, price in PRICES.items() if price <= margin} - MELEE_ONLY


def test_only_effects_that_apply_are_offered():
    """An unarmed Protagonist on the ground, with no Prop about."""
    winner, loser = face_off(hero(), hero(state=Is.KNOCKED_DOWN))
    assert winner.effects_offered(strike(loser), by(1)) == {
        Effect.RECOIL_SHORT,
        Effect.GRAPPLE,
        Effect.DISTRACT,
        Effect.RECOIL_MEDIUM,
        Effect.HUMBLE,
        Effect.LIMP,
        Effect.WOUND,
        Effect.STUN,
    }


def test_effects_cannot_cost_more_than_the_margin():
    with refused():
        beaten(hero(), 4, Effect.WOUND, Effect.KNOCK_DOWN)


@pytest.mark.parametrize("figure", [extra, bruiser])
@pytest.mark.parametrize(
    ("margin", "effect", "state"),
    [
        (1, Effect.KNOCK_OUT, Is.KNOCKED_OUT),
        (2, Effect.KILL, Is.KILLED),
        (3, Effect.WOUND, Is.KILLED),
    ],
)
def test_one_blow_fells_an_extra(figure, margin, effect, state):
    loser = figure()
    winner = beaten(loser, margin, effect)
    assert loser.state == state
    assert not winner.touches(loser)


# Wounded, Staggering and Knocked Out.


@pytest.mark.parametrize(
    ("c", "wounds", "state"),
    [(4, 1, Is.FINE), (1, 1, Is.STAGGERING), (1, 2, Is.KNOCKED_OUT), (1, 3, Is.KILLED)],
)
def test_wounds_take_a_protagonist_down_a_point_at_a_time(c, wounds, state):
    winner, loser = face_off(hero(c=c + 3 * wounds), hero(c=c))
    winner.act(strike(loser), dice=[3, 3], picks=[Effect.WOUND] * wounds)
    assert (loser.c, loser.state) == (c - wounds, state)


def test_a_wound_counts_in_the_next_roll():
    loser = hero()
    winner = beaten(loser, 3, Effect.WOUND)
    assert winner.lead(strike(loser)) == 1


@pytest.mark.parametrize("effect", [Effect.DISTRACT, Effect.RECOIL_SHORT, Effect.GRAPPLE])
def test_any_effect_knocks_out_the_staggering(effect):
    loser = hero(state=Is.STAGGERING)
    beaten(loser, 1, effect)
    assert loser.state == Is.KNOCKED_OUT


def test_a_tie_knocks_out_the_staggering():
    loser = hero(state=Is.STAGGERING)
    beaten(loser, 0, Effect.NONE, Effect.DISTRACT)
    assert loser.state == Is.KNOCKED_OUT


@pytest.mark.parametrize(
    ("roll", "state"), [([1, 1, 6], Is.KNOCKED_OUT), ([1, 2, 6], Is.STAGGERING)]
)
def test_two_ones_on_activation_knock_out_the_staggering(roll, state):
    model = alone(hero(wounds=4))
    model.actions_from(*roll)
    assert model.state == state


@pytest.mark.parametrize(("figure", "wounds"), [(extra, 0), (hero, 5)])
def test_the_knocked_out_are_wounded_without_a_roll(figure, wounds):
    killer, victim = face_off(
        extra(), figure(state=Is.KNOCKED_OUT, wounds=wounds), foes=[onlooker()]
    )
    killer.act(order(Action.FINISH_OFF, victim))  # and with no second morale test
    assert victim.state == Is.KILLED


# Recoil.


@pytest.mark.parametrize(
    ("margin", "effect", "stick"),
    [(1, Effect.RECOIL_SHORT, SHORT), (2, Effect.RECOIL_MEDIUM, MEDIUM)],
)
def test_a_recoil_is_one_stick_and_draws_no_hack_from_the_winner(margin, effect, stick):
    loser = hero()
    winner = beaten(loser, margin, effect)
    assert loser.place == at(TOUCH + stick)
    assert not winner.touches(loser)


def test_the_winner_steers_a_recoil_but_only_away_from_the_fight():
    loser = hero()
    beaten(loser, 1, Effect.RECOIL_SHORT, towards=(0.6, 0.8))
    assert loser.place == at(TOUCH + 0.6 * SHORT, 0.8 * SHORT)
    with pytest.raises(ValueError, match="towards the fight"):
        beaten(hero(), 1, Effect.RECOIL_SHORT, towards=(-0.6, 0.8))


def test_a_building_stops_a_recoil():
    loser = hero()
    beaten(loser, 1, Effect.RECOIL_SHORT, terrain=[piece(Terrain.BUILDING, (6, 12))])
    assert (loser.place, loser.state) == (at(6 - BASE / 2), Is.FINE)


@pytest.mark.parametrize(
    ("dice", "states"),
    [([2, 3], (Is.FINE, Is.KNOCKED_DOWN)), ([1, 4], (Is.KNOCKED_DOWN, Is.FINE))],
)
def test_a_recoil_into_a_friend_pushes_him_and_both_test_their_footing(dice, states):
    loser, friend = hero(), extra(x=8)
    beaten(loser, 1, Effect.RECOIL_SHORT, dice=dice, foes=[friend])
    assert (loser.place, friend.place) == (at(TOUCH + SHORT), at(TOUCH + SHORT + BASE))
    assert (loser.state, friend.state) == states


@pytest.mark.parametrize(("dice", "c"), [([4, 1], 3), ([3, 1], 4)], ids=["wins", "ties"])
@pytest.mark.parametrize(
    ("margin", "effect", "prop_x"),
    [
        (1, Effect.PROP_ACTIVATES, 10),
        (1, Effect.RECOIL_SHORT, 10),
        (3, Effect.RECOIL_INTO_PROP, 15),
    ],
)
def test_a_prop_attacks_at_c2_and_wounds(margin, effect, prop_x, dice, c):
    loser = hero()
    beaten(loser, margin, effect, dice=dice, terrain=[prop(prop_x)])
    assert loser.c == c


@pytest.mark.parametrize(
    ("margin", "effect", "prop_x"),
    [(1, Effect.PROP_ACTIVATES, 12), (1, Effect.PROP_WEAPON, 9), (3, Effect.RECOIL_INTO_PROP, 16)],
)
def test_a_prop_must_be_near_enough(margin, effect, prop_x):
    with refused():
        beaten(hero(), margin, effect, terrain=[prop(prop_x)])


# Disarmed.


@pytest.mark.parametrize(
    ("margin", "effect", "dice", "place"),
    [
        (1, Effect.DISARM, [], (TOUCH, 0)),
        (2, Effect.DISARM_SHORT, [], (TOUCH + SHORT, 0)),
        *(
            (3, Effect.DISARM_FAR, [face, 1, 2], (TOUCH, sticks * SHORT))
            for face, sticks in enumerate([1, 1, 2, 2, 3, 3], 1)
        ),
    ],
)
def test_where_a_weapon_falls(margin, effect, dice, place):
    loser = hero("Pistol")
    beaten(loser, margin, effect, dice=dice)
    assert (loser.weapons, loser.dropped_at(Weapon.PISTOL)) == (set(), at(*place))


@pytest.mark.parametrize(
    ("effect", "gained"), [(Effect.GRAB_WEAPON, {Weapon.PISTOL}), (Effect.DESTROY_WEAPON, set())]
)
def test_a_weapon_that_is_grabbed_or_destroyed_is_not_on_the_ground(effect, gained):
    loser = hero("Pistol")
    winner = beaten(loser, 3, effect)
    assert (winner.weapons, loser.weapons, loser.dropped_at(Weapon.PISTOL)) == (gained, set(), None)


def test_two_weapons_can_be_knocked_away_at_once():
    loser = hero("Pistol", "Signature Weapon")
    beaten(loser, 2, Effect.DISARM, Weapon.SIGNATURE_WEAPON, Effect.DISARM)
    assert loser.weapons == set()


# Limping, Distracted, Knocked Down, Stunned and Humbled.


@pytest.mark.parametrize(("trait", "stick"), [("", SHORT), ("Long Move", MEDIUM)])
def test_limping_takes_a_class_off_the_move(trait, stick):
    loser = hero(trait, "Free Disengage")
    beaten(loser, 3, Effect.LIMP)
    loser.act(move(40))
    assert (loser.state, loser.place) == (Is.LIMPING, at(TOUCH + stick + BASE))


def test_a_second_limp_leaves_only_a_crawl():
    loser = hero("Free Disengage", state=Is.LIMPING)
    beaten(loser, 3, Effect.LIMP)
    assert loser.state == Is.LIMPING | Is.KNOCKED_DOWN
    for forbidden in (STAND_UP, move(40)):
        with refused():
            loser.act(forbidden)
    loser.act(move(40), actions=2)
    assert loser.place == at(TOUCH + SHORT + BASE)


def test_the_distracted_cannot_aim_until_their_next_turn():
    loser = hero("Pistol")
    winner = beaten(loser, 3, Effect.DISTRACT, Effect.RECOIL_MEDIUM)
    with refused():
        loser.act(shoot(winner, aim=1), actions=2)
    assert loser.lead(shoot(winner)) == 0
    loser.table.next_turn()
    assert loser.lead(shoot(winner, aim=1), actions=2) == 1


def test_standing_up_takes_one_action():
    loser = hero()
    beaten(loser, 2, Effect.KNOCK_DOWN)
    assert loser.state == Is.KNOCKED_DOWN
    loser.act(STAND_UP)
    assert loser.state == Is.FINE


@pytest.mark.parametrize(("dice", "y"), [([1, 2], SHORT), (DOUBLE, 0)])
def test_the_stunned_recoil_at_random(dice, y):
    loser = hero()
    beaten(loser, 3, Effect.STUN, dice=dice)
    assert (loser.state, loser.place) == (Is.STUNNED, at(TOUCH, y))


def test_the_stunned_activate_and_react_at_minus_one_for_good():
    loser = hero()
    winner = beaten(loser, 3, Effect.STUN, dice=DOUBLE)
    winner.activate([1], dice=[2], picks=[YES])  # the Reaction fails, so it takes no order
    loser.table.next_turn(5)
    assert loser.actions_from(2, 3, 3) == 2


@pytest.mark.parametrize(("avenger", "state"), [(0, Is.FINE), (1, Is.HUMBLED)])
def test_only_felling_his_humbler_himself_restores_face(avenger, state):
    gang = [hero(), extra(x=2 * TOUCH, c=4)]
    humbler = extra(x=TOUCH, c=5)
    table = Table(gang, [humbler, onlooker()], chi=(1, 0))
    humbler.act(strike(gang[0]), dice=by(2), picks=[0, 0, Effect.HUMBLE])
    with refused():
        table.motivate([gang[1]], [3])
    gang[avenger].act(strike(humbler), dice=by(1), picks=[0, Effect.KNOCK_OUT])
    assert gang[0].state == state


# Grappled.


def test_the_grappled_are_hit_at_one_and_cannot_leave():
    loser = hero("Free Disengage")
    winner = beaten(loser, 1, Effect.GRAPPLE)
    assert winner.lead(strike(loser)) == 1
    with refused():
        loser.act(move(20))


def test_a_one_point_effect_breaks_a_grapple():
    loser = hero()
    winner = beaten(loser, 1, Effect.GRAPPLE)
    loser.act(strike(winner), dice=by(1), picks=[Effect.BREAK_FREE])
    assert loser.state == Is.FINE


def test_the_grappled_stay_held_when_knocked_down():
    loser = hero()
    beaten(loser, 3, Effect.GRAPPLE, Effect.KNOCK_DOWN)
    assert loser.state == Is.GRAPPLED | Is.KNOCKED_DOWN


def test_the_grappled_recoil_only_if_the_grappler_lets_go():
    ally = extra(x=TOUCH, y=TOUCH)
    holder, captive = face_off(hero(), hero(), friends=[ally])
    holder.hold(captive)
    with refused():
        ally.act(strike(captive), dice=by(1), picks=[Effect.RECOIL_SHORT])
    holder.act(strike(captive), dice=by(-1), picks=[Effect.RECOIL_SHORT])
    assert (captive.state, captive.place) == (Is.FINE, at(TOUCH + SHORT))


def test_a_grappler_who_falls_or_walks_away_lets_go():
    holder, captive = face_off(hero(), hero())
    holder.hold(captive)
    captive.act(strike(holder), dice=by(2), picks=[Effect.KNOCK_DOWN])
    assert captive.state == Is.FINE
    holder.act(STAND_UP)
    holder.hold(captive)
    holder.act(move(-10), dice=by(-1))
    assert captive.state == Is.FINE


@pytest.mark.parametrize(("trait", "stick"), [("", SHORT), ("Big", LONG)])
def test_a_throw_is_short_or_long_for_a_larger_grappler(trait, stick):
    holder, captive = face_off(hero(trait), hero())
    holder.hold(captive)
    holder.act(THROW)
    assert (captive.state, captive.place) == (Is.FINE, at(TOUCH + stick))


def test_a_throw_into_a_prop_is_a_c2_attack():
    holder, captive = face_off(hero(), extra(), terrain=[prop(8)])
    holder.hold(captive)
    holder.act(THROW, dice=by(1))
    assert captive.state == Is.KILLED


def giant_in_a_hold():
    holder, giant = face_off(hero(), hero("Big"))
    holder.hold(giant)
    return holder, giant


def test_a_larger_captive_walks_off_with_his_grappler():
    holder, giant = giant_in_a_hold()
    giant.act(move(12))
    assert (giant.place, giant.state, holder.touches(giant)) == (at(12), Is.GRAPPLED, True)


def test_a_larger_captive_is_no_easier_to_hit():
    holder, giant = giant_in_a_hold()
    assert holder.lead(strike(giant)) == -1  # for size alone


def test_a_larger_captive_cannot_be_thrown():
    holder, _ = giant_in_a_hold()
    with refused():
        holder.act(THROW)


# Blinded and Transfixed.


@pytest.mark.parametrize("state", [Is.BLINDED, Is.TRANSFIXED])
def test_two_actions_end_blindness_or_a_trance(state):
    gunman, target = face_off(hero("Pistol", state=state), hero(), gap=20)
    for forbidden in (shoot(target), order(Action.RECOVER)):
        with refused():
            gunman.act(forbidden)
    gunman.act(order(Action.RECOVER), actions=2)
    assert gunman.state == Is.FINE
