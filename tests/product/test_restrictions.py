"""Restricted play: a forbidden mechanic is absent from one side, and the other side keeps it."""

import collections
import contextlib
import random
from unittest import mock

import pytest

from sim.games.kungfu import packing
from sim.games.kungfu.book import table
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.restrictions import MECHANICS, barred_traits, mechanics_in
from sim.games.kungfu.scenario_terms import FEATURE, SHOTS_AT_THINGS, Deed, Feature
from sim.games.kungfu.terms import SEAT, Action, Effect, Trait, Weapon
from sim.games.protocol import Gang
from tests.kungfu.logs import logged, matchup_of
from tests.kungfu.scenarios.scenes import Scene, deed, thing
from tests.kungfu.stage import (
    REFUSED,
    Table,
    alone,
    by,
    extra,
    face_off,
    free_move,
    hail,
    hero,
    leap,
    move_and_fire,
    onlooker,
    order,
    outcome_of,
    sacrifice,
    shoot,
    strike,
    use,
)
from tests.product.random_gangs import random_gang

_ORDERS = {
    "shooting": (Action.SHOOT, Action.HAIL, Action.MOVE_AND_FIRE),
    "free-moves": (Action.FREE_MOVE,),
    "focusing": (Action.BANK_DIE, Action.RECOVER_CHI),
}


def mechanic_in(event):
    kind, what, amount = (int(event[field]) for field in ("kind", "what", "amount"))
    if kind == Event.ORDER and what == Action.DEED:
        return "shooting" if SHOTS_AT_THINGS >> amount & 1 else None
    if kind == Event.ORDER:
        return next((name for name, actions in _ORDERS.items() if what in actions), None)
    if kind == Event.ACTIVATE:
        return "extra-dice" if len(str(amount)) > 1 else None  # the faces, a digit each
    if kind == Event.CHI:
        return "chi" if amount < 0 else None
    if kind == Event.RULE:
        return "chi" if what == FEATURE + Feature.MAGICAL_ENERGIES else None
    return {Event.REACT: "reactions", Event.MOTIVATED: "motivation"}.get(kind)


def uses(gang, settings, matches):
    """What each side used. Nobody in these matches changes sides, but newcomers are left out."""
    seen = collections.Counter(), collections.Counter()
    for _, events in logged(gang, gang, settings, range(matches)):
        deployed = set(events["who"][events["kind"] == Event.DEPLOY])
        for event in events:
            if event["who"] in deployed and (mechanic := mechanic_in(event)):
                seen[event["who"] // SEAT][mechanic] += 1
    return seen


@pytest.mark.parametrize("mechanic", MECHANICS)
def test_a_random_player_loses_the_one_mechanic_and_his_enemy_none(mechanic):
    ours, theirs = uses("police", {"a.forbid": mechanic, "policy": "random"}, 40)
    lost = {"chi", "motivation"} if mechanic == "chi" else {mechanic}
    assert set(ours) == set(MECHANICS) - lost
    assert set(theirs) == set(MECHANICS)


@pytest.mark.parametrize("gang", ["police", "ninja", "cyborgs", "martial-artists"])
@pytest.mark.parametrize("mechanic", MECHANICS)
def test_the_usual_player_keeps_to_the_restriction(gang, mechanic):
    ours, theirs = uses(gang, {"b.forbid": mechanic}, 5)[::-1]
    assert ours and theirs
    assert mechanic not in ours


@pytest.mark.parametrize("policy", ["balanced", "random"])
@pytest.mark.parametrize("location", ["temple", "city-streets", "criminals-hideout"])
def test_a_scenario_gives_nothing_back(location, policy):
    settings = {"a.forbid": list(MECHANICS), "policy": policy, "location": location}
    ours, theirs = uses("police", settings | {"plot": "random"}, 4)
    assert not ours
    assert {"shooting", "extra-dice"} <= set(theirs)


@pytest.mark.parametrize("policy", ["balanced", "random"])
def test_no_gang_gives_an_illegal_order_or_uses_a_barred_weapon_or_power(policy):
    rng, counts = random.Random(1), collections.Counter()
    for _ in range(40):
        settings = {"forbid": rng.sample(list(MECHANICS), 3), "policy": policy, "audit": True}
        matchup = matchup_of(random_gang(rng), random_gang(rng), settings)
        for side, tallies in enumerate(matchup.play(0, 0, 10).tallies):
            counts.update(dict(zip(matchup.usage_names(side), tallies.usage, strict=True)))
    for trait in ("Pistol", "Shotgun", "Two Guns", "Throwing Stars", "Fireball", "Teleportation"):
        assert counts[trait, "barred"] == 0
    assert ("Pistol", "barred") in counts and counts["Pistol", "trait"] > 0


def test_every_barred_trait_is_in_the_book():
    barred = barred_traits(Gang("kungfu", "Nobody", ()), MECHANICS, MECHANICS)
    assert {"Pistol", "Fireball", "Protected"} <= barred <= set(table("traits"))


@contextlib.contextmanager
def forbidding(*mechanics):
    """For each side of the table that is staged within, a mechanic or None."""
    pack, each = packing.pack_gang, iter(mechanics)

    def packed(*arguments):
        gang = pack(*arguments)
        gang.forbidden = mechanics_in([next(each, None)])
        return gang

    with mock.patch.object(packing, "pack_gang", packed):
        yield


def attempt(figure, wish):
    """REFUSED, unless the order is carried out or gets as far as asking for dice."""
    with contextlib.suppress(IndexError):
        return outcome_of(lambda: figure.act(wish, actions=3, then_decline=True))
    return None


@pytest.mark.parametrize(
    ("mechanic", "traits", "wish"),
    [
        ("shooting", ["Pistol"], shoot),
        ("shooting", ["Automatic Weapon"], hail),
        ("shooting", ["Throwing Stars"], lambda foe: shoot(foe, Weapon.THROWING_STARS)),
        ("shooting", ["Flying Sword"], lambda foe: shoot(foe, Weapon.FLYING_SWORD)),
        ("shooting", ["Pistol", "Move and Fire"], lambda _: move_and_fire(-1, -2)),
        ("chi", [], lambda _: leap(-5)),
        ("chi", ["Fireball"], lambda foe: use(Trait.FIREBALL, 12, target=foe)),
        ("chi", ["Teleportation"], lambda _: use(Trait.TELEPORTATION, -20)),
        ("chi", ["Aura of the Tiger"], lambda _: use(Trait.AURA_OF_THE_TIGER)),
        ("chi", ["Call the Monsoon"], lambda _: use(Trait.CALL_THE_MONSOON)),
    ],
)
def test_an_order_is_refused_only_to_the_side_that_is_forbidden_it(mechanic, traits, wish):
    outcomes = []
    for sides in ((mechanic, None), (None, mechanic)):
        with forbidding(*sides):
            ours, foe = face_off(hero(*traits), extra(), gap=10, chi=(3, 0))
        outcomes.append(attempt(ours, wish(foe)))
    assert outcomes == [REFUSED, None]


def test_a_grenade_is_not_shooting():
    with forbidding("shooting"):
        thrower, _ = face_off(hero("Grenade"), extra(), gap=10)
    assert attempt(thrower, use(Trait.GRENADE, 12)) is None


@pytest.mark.parametrize(("mechanic", "outcome"), [("shooting", REFUSED), (None, None)])
def test_a_grabbed_gun_cannot_be_fired(mechanic, outcome):
    far = extra(x=-20)
    with forbidding(mechanic):
        thief, owner = face_off(hero(c=2), extra("Pistol"), foes=[far])
    thief.act(strike(owner), dice=by(3), picks=[Effect.GRAB_WEAPON], then_decline=True)
    thief.act(strike(owner), dice=by(1), picks=[Effect.KNOCK_OUT], then_decline=True)
    assert thief.weapons == {Weapon.PISTOL}
    assert attempt(thief, shoot(far)) == outcome


@pytest.mark.parametrize(
    ("sides", "outcome"), [(("shooting", None), REFUSED), ((None, "shooting"), None)]
)
def test_a_possessed_gunman_is_bound_by_his_new_side(sides, outcome):
    spirit, host, foe = hero("Possession"), extra("Pistol", x=10), extra(x=30)
    with forbidding(*sides):
        Table([spirit, onlooker()], [host, foe])
    spirit.act(use(Trait.POSSESSION, target=host), actions=2, dice=[6, 1, 6, 6, 6, 1, 1, 1])
    assert attempt(host, shoot(foe)) == outcome


@pytest.mark.parametrize(("mechanic", "outcome"), [("chi", REFUSED), (None, None)])
def test_chi_from_a_sacrifice_cannot_be_spent(mechanic, outcome):
    demon, victim = hero("Sacrifice"), extra(y=10)
    with forbidding(mechanic):
        Table([demon, victim, extra(y=-10), extra(y=-20)], [onlooker()])
    demon.act(sacrifice(victim), then_decline=True)
    assert demon.chi == 1
    assert attempt(demon, leap(5)) == outcome


@pytest.mark.parametrize(("mechanic", "outcome"), [("chi", REFUSED), (None, None)])
def test_magical_energies_are_chi(mechanic, outcome):
    wizard = hero("Teleportation")
    with forbidding(mechanic):
        Scene([wizard], [onlooker()], traits=[Feature.MAGICAL_ENERGIES]).begin()
    assert attempt(wizard, use(Trait.TELEPORTATION, -20)) == outcome


@pytest.mark.parametrize(("mechanic", "outcome"), [("shooting", REFUSED), (None, None)])
def test_a_shot_at_a_thing_is_shooting(mechanic, outcome):
    gunman = hero("Pistol", y=-10)
    with forbidding(mechanic):
        Scene([gunman], [onlooker()], [thing(Feature.FIRE_HYDRANT, 0)])
    assert attempt(gunman, deed(Deed.SHOOT_A_HYDRANT, 0)) == outcome


def test_no_reinforcements_come_without_chi():
    gunman, victim = hero("Pistol", c=2), extra(x=20)
    with forbidding(None, "chi"):
        scene = Scene([gunman], [victim, extra(y=20)], traits=[Feature.REINFORCEMENTS], chi=(0, 1))
    gunman.act(shoot(victim), dice=by(1), picks=[Effect.KNOCK_OUT])  # and no offer is made
    assert not scene.newcomers


def test_banked_dice_are_extra_dice():
    with forbidding("extra-dice"):
        monk = alone(hero())
    monk.free(order(Action.BANK_DIE))
    monk.table.next_turn(2)
    assert outcome_of(monk.actions_from, 2, 2) == REFUSED
    assert monk.actions_from(2) == 1


@pytest.mark.parametrize(
    ("mechanic", "wish"),
    [
        ("free-moves", free_move(5)),
        ("focusing", order(Action.BANK_DIE)),
        ("focusing", order(Action.RECOVER_CHI)),
    ],
)
def test_a_forbidden_free_action_is_refused(mechanic, wish):
    with forbidding(mechanic):
        barred = alone(hero())
    assert [outcome_of(one.free, wish) for one in (barred, alone(hero()))] == [REFUSED, None]
