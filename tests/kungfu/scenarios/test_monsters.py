"""The Hopping Vampire, the Zombies and the Dinosaur."""

import pytest

from sim.games.kungfu.rules.activation import activate
from sim.games.kungfu.scenario_terms import Deed, Feature
from sim.games.kungfu.terms import Effect, Ending, Trait, Weapon
from tests.kungfu.scenarios.plotting import STEADY, beat, kill, profile, standing, visit
from tests.kungfu.scenarios.scenes import Scene, deed, thing
from tests.kungfu.stage import (
    BASE,
    LONG,
    SHORT,
    TOUCH,
    Is,
    at,
    by,
    extra,
    hero,
    move,
    onlooker,
    refused,
    roll_for,
    shoot,
    strike,
    use,
)

CORNER = 42.5
HOP, BOUND = SHORT + BASE, LONG + BASE
REST = deed(Deed.LAY_TO_REST)
IDLE = [1, 2, 2]  # three dice that give no action


def lair(quarry, ours, effect=Effect.KILL, dice=()):
    """A turn in which someone falls. The Vampire comes from the corner by `quarry`."""
    killer, victim = extra(), extra(x=TOUCH)
    gangs = [killer, extra(x=10, y=-10)], [victim, extra(x=-10, y=-20)]
    gangs[0 if ours else 1].append(quarry)
    scene = Scene(*gangs, settings={"vip": "hopping-vampire"}).begin()
    assert scene.newcomers == []
    scene.take_turn(
        roll_for(killer, 1),
        orders=[strike(victim)],
        dice=[4, *by(2), *dice],
        picks=[effect],
        drawn=[3] if effect == Effect.KILL else [],
        then_decline=True,
    )
    return scene, *scene.newcomers


def test_a_knock_out_does_not_wake_the_vampire():
    assert lair(hero(x=CORNER), True, Effect.KNOCK_OUT)[1:] == ()


@pytest.mark.parametrize("ours", [True, False])
def test_a_death_brings_him_from_a_corner_at_the_nearest_model_for_the_other_player(ours):
    scene, vampire = lair(hero(x=CORNER), ours, dice=[3, 3, 2])
    assert (profile(vampire), vampire.place) == ((3, 3), at(CORNER, CORNER - 2 * HOP))
    assert scene.side_of(vampire) == ours
    assert all(scene.has(vampire, t) for t in (Trait.UNDEAD, Trait.SHORT_MOVE, Trait.WATERBANE))


def test_an_extra_whom_he_picks_tests_morale():
    quarry = extra(x=CORNER - 20, y=20)
    lair(quarry, True, dice=[4, 4, 3, *IDLE])
    assert quarry.place == at(CORNER - 20 + 14.5, 20)


def test_he_stays_fixed_on_his_victim_though_another_is_closer():
    scene, vampire = lair(hero(x=CORNER, y=10), True, dice=IDLE)
    scene.figures[0].act(*[move(30, 40)] * 4, actions=4)
    scene.next_turn()
    with scene.script(dice=[3]):
        scene.battle.script.orders = 0  # his own rule gives the orders
        activate(scene.battle, 1 << vampire.id, 1, False)
    assert vampire.place == at(CORNER, CORNER - HOP)


def test_he_takes_wounds_and_changes_sides_with_a_new_victim():
    quarry = hero(x=CORNER, y=CORNER - 10, wounds=3)
    scene, vampire = lair(quarry, True, dice=[3, 2, 2])
    scene.next_turn(2)
    assert Effect.KILL not in quarry.effects_offered(strike(vampire), [6, 1])
    beat(quarry, vampire, 3, Effect.WOUND)
    assert vampire.c == 2
    scene.figures[33].act(*[move(30, 30)] * 5, actions=5)
    vampire.act(strike(quarry, 1), actions=2, dice=[6, 1, *STEADY * 3], picks=[Effect.WOUND] * 2)
    assert (quarry.state, scene.side_of(vampire)) == (Is.KNOCKED_OUT, 0)


def test_there_is_only_one_vampire():
    scene, _ = lair(hero(x=CORNER), True, dice=IDLE)
    killer, victim = scene.figures[0], scene.figures[33]
    killer.act(*[move(*victim.place)] * 2, actions=2)
    orders, picks = [strike(victim)], [Effect.KILL]
    scene.take_turn(
        roll_for(killer, 1), orders=orders, dice=[4, 6, 1], picks=picks, then_decline=True
    )
    assert (victim.state, len(scene.newcomers)) == (Is.KILLED, 1)


def outbreak(*ours, theirs=(), **more):
    """The Zombie is in the middle."""
    return visit("zombie", [*ours, onlooker(-40)], [*theirs, onlooker()], **more)


@pytest.mark.parametrize("trait", ["Undead", "Artificial"])
def test_the_zombie_makes_short_moves_on_three_dice_at_the_closest_living_model(trait):
    scene, zombie = outbreak(extra(trait, x=-6), hero(y=35), theirs=[hero(x=30)])
    scene.third_turn(dice=[4, 4, 3])
    assert (profile(zombie), zombie.place) == ((4, 2), at(2 * HOP))


def test_a_zombie_attacks_once_and_falls_as_an_extra():
    scene, zombie = outbreak(victim := extra(x=TOUCH))
    scene.third_turn(dice=[4, 4, 4, 1, 6], picks=[Effect.KNOCK_OUT])
    assert (scene.attacks, zombie.state) == ([(zombie, victim)], Is.KILLED)
    assert scene.result.destroyed == [0, 0]


def test_a_zombie_leaves_the_unliving_alone():
    scene, _ = visit("zombie", [extra("Undead", x=TOUCH)], [extra("Artificial", x=-TOUCH)])
    scene.third_turn(dice=[4, 4, 4])
    assert scene.attacks == []


def test_a_zombie_takes_no_free_hack_at_the_unliving():
    scene, _ = outbreak(ghost := extra("Undead", x=TOUCH))
    ghost.act(move(10))
    assert scene.attacks == []


def test_monsters_pass_a_duel_by():
    duellists = hero(x=10), hero(x=10, y=5)
    scene, zombie = visit(
        "zombie", [duellists[0], extra(x=-30)], [duellists[1]], settings={"plot": "challenge"}
    )
    scene.third_turn(dice=[4, 3, 3])
    assert zombie.place == at(-HOP)


def test_a_gunshot_calls_a_die_of_zombies_to_random_corners():
    scene, _ = outbreak(gunman := extra("Pistol", y=20), theirs=[target := extra(x=15, y=20)])
    gunman.act(shoot(target), dice=[3, 3, 2], drawn=[1, 3])
    assert [zombie.place for zombie in scene.newcomers[1:]] == [
        at(CORNER, -CORNER),
        at(CORNER, CORNER),
    ]


def test_a_grenade_calls_them_and_throwing_stars_do_not():
    ninja, target = hero("Grenade", "Throwing Stars", y=20), hero(x=10, y=20)
    scene, _ = outbreak(ninja, theirs=[target])
    ninja.act(shoot(target, Weapon.THROWING_STARS), dice=[3, 3], then_decline=True)
    assert len(scene.newcomers) == 1
    ninja.act(use(Trait.GRENADE, -15, 20), dice=[6, 6])
    assert len(scene.newcomers) == 7


def test_they_stop_coming_when_the_table_is_full():
    scene, _ = outbreak(gunman := hero("Pistol", y=20), theirs=[target := hero(x=8, y=20)])
    for _ in range(11):
        gunman.act(shoot(target), dice=[1, 2, 6], then_decline=True)
    assert 50 < len(scene.newcomers) < 64


def bitten(victim, *friends, effect=Effect.KILL, dice=()):
    scene, zombie = outbreak(victim, *friends)
    scene.third_turn(dice=[4, 3, 3, 6, 1, *dice], picks=[effect], then_decline=True)
    return scene, zombie


def test_an_extra_whom_it_kills_rises_next_turn_while_it_feeds():
    scene, zombie = bitten(extra(x=TOUCH))
    assert len(scene.newcomers) == 1
    scene.third_turn(dice=[4, 3, 3, *IDLE])
    _, risen = scene.newcomers
    assert (profile(risen), risen.place, zombie.place) == ((4, 2), at(TOUCH), at(0))


def test_the_knocked_out_do_not_rise_nor_those_whom_others_kill():
    scene, _ = bitten(extra(x=TOUCH), effect=Effect.KNOCK_OUT)
    scene.third_turn(dice=IDLE)
    assert len(scene.newcomers) == 1
    scene, _ = outbreak(killer := extra(x=20), theirs=[victim := extra(x=20 + TOUCH)])
    kill(killer, victim)
    scene.third_turn(dice=IDLE)
    assert len(scene.newcomers) == 1


def test_a_protagonist_does_not_rise():
    scene, zombie = outbreak(victim := hero(x=TOUCH, wounds=4))
    scene.third_turn(dice=[4, 3, 3, 6, 1, *STEADY], picks=[Effect.WOUND] * 2, then_decline=True)
    scene.third_turn(dice=IDLE)
    assert (victim.state, scene.newcomers) == (Is.KILLED, [zombie])


@pytest.mark.parametrize(
    ("trait", "gap", "able"), [("", 0, True), ("", 0.2, False), ("Undead", 0, False)]
)
def test_a_living_neighbour_can_stop_that_with_an_action(trait, gap, able):
    scene, _ = bitten(extra(x=TOUCH), friend := extra(trait, x=2 * TOUCH + gap))
    if able:
        friend.act(REST)
    else:
        with refused():
            friend.act(REST)
    scene.third_turn(dice=IDLE * (1 if able else 2))
    assert len(scene.newcomers) == (1 if able else 2)


def test_a_zombie_can_wipe_a_gang_out():
    scene, _ = visit("zombie", [extra(x=TOUCH)], [onlooker()])
    scene.third_turn(dice=[4, 3, 3, 6, 1], picks=[Effect.KILL])
    assert standing(scene) == (Ending.WIPE_OUT, 1)


def test_a_monster_that_is_trapped_in_machinery_tests_in_its_own_turn():
    machine = thing(Feature.DANGEROUS_MACHINERY, 1.3)
    scene, zombie = outbreak(brute := extra(x=-10), things=[machine])
    brute.act(move(*zombie.place))
    beat(brute, zombie, 1, Effect.PROP_ACTIVATES, dice=[4, 4, 1])
    scene.third_turn(dice=[1, 1, 1])
    assert zombie.state == Is.KILLED


def park(*ours, theirs=()):
    """The Dinosaur is in the middle, and any random move of its goes along the y axis."""
    return visit("dinosaur", [*ours, onlooker(-40)], [*theirs, onlooker()])


def test_the_dinosaur_makes_long_random_moves_and_its_failures_give_no_reaction():
    scene, beast = park(hero(x=30), theirs=[hero(x=-30)])
    scene.third_turn(dice=[3, 2, 2, 1, 2])
    assert (profile(beast), beast.place) == ((3, 4), at(0, BOUND))
    assert all(scene.has(beast, t) for t in (Trait.DASHING, Trait.PROTECTED, Trait.FREE_DISENGAGE))


@pytest.mark.parametrize(("gap", "attacked"), [(SHORT - 0.1, True), (SHORT + 0.1, False)])
@pytest.mark.parametrize("ours", [True, False])
def test_it_attacks_anyone_within_short_of_its_path(gap, attacked, ours):
    prey = extra(x=BASE + gap, y=12)
    scene, beast = park(prey) if ours else park(theirs=[prey])
    scene.third_turn(dice=[3, 2, 2, 1, 2, *[3, 3] * attacked], picks=[Effect.KILL] * attacked)
    assert (scene.attacks, prey.state) == (
        ([(beast, prey)], Is.KILLED) if attacked else ([], Is.FINE)
    )


def test_it_strikes_and_moves_on_with_no_free_hack():
    scene, beast = park(prey := hero(x=TOUCH))
    scene.third_turn(dice=[3, 3, 2, 3, 3, 1, 2], then_decline=True)
    assert (scene.attacks, beast.place) == ([(beast, prey)], at(0, BOUND))


def maul(hunter, beast, wounds):
    for _ in range(wounds):
        hunter.act(strike(beast), dice=[6, 1], picks=[Effect.WOUND], then_decline=True)


@pytest.mark.parametrize(("kind", "levels"), [(hero, [1, 0]), (extra, [0, 0])])
def test_a_protagonist_who_beats_it_alone_wins_a_chi_level(kind, levels):
    scene, beast = park(hunter := kind(x=TOUCH))
    maul(hunter, beast, 4)
    assert (beast.state, scene.finish()) == (Is.STAGGERING, [0, 0])
    maul(hunter, beast, 1)
    assert (beast.state, scene.finish()) == (Is.KNOCKED_OUT, levels)


def test_help_spoils_that():
    scene, beast = park(hunter := hero(x=TOUCH), helper := extra(x=-TOUCH))
    maul(helper, beast, 1)
    maul(hunter, beast, 4)
    assert (beast.state, scene.finish()) == (Is.KNOCKED_OUT, [0, 0])


def test_so_does_finishing_it_with_a_bullet():
    scene, beast = park(hunter := hero("Pistol", "Free Disengage", x=TOUCH))
    maul(hunter, beast, 4)
    hunter.act(
        move(14), shoot(beast), actions=2, dice=[6, 1], picks=[Effect.KNOCK_DOWN], then_decline=True
    )
    assert (beast.state, scene.finish()) == (Is.KNOCKED_OUT, [0, 0])


def test_the_vampire_changes_sides_when_his_victim_is_possessed():
    quarry, spirit, prey = hero(x=CORNER, y=20), hero("Possession", x=30, y=15), extra(x=TOUCH)
    scene = Scene([killer := extra(), quarry], [prey, spirit], settings={"vip": "hopping-vampire"})
    scene.begin().take_turn(
        roll_for(killer, 1),
        orders=[strike(prey)],
        dice=[4, *by(2), *IDLE],
        picks=[Effect.KILL],
        drawn=[3],
        then_decline=True,
    )
    (vampire,) = scene.newcomers
    assert scene.side_of(vampire) == 1
    spirit.act(use(Trait.POSSESSION, target=quarry), actions=2, dice=[6, 1, *STEADY, 1, 1, 1])
    assert (scene.side_of(quarry), scene.side_of(vampire)) == (1, 0)
