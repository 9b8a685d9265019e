"""The Thugs' attacks, their traits and their events ("Fighting Thugs")."""

import pytest

from sim.games.fight.elements import Guard
from sim.games.fight.terms import Action, Choice, Event, Option
from sim.games.fight.thugs.odds import may_attack
from sim.games.fight.thugs.rules.events import NO_EVENT, event_at
from sim.games.fight.thugs.terms import FULL_AGILITY, Note, ThugEvent
from tests.fight.thugs.scuffle import BASIC, Scuffle, fighter, move, thug

ALL_ROUND = fighter(skills={"evasion": 3, "tactics": 3})
AGILE = fighter(skills={"agility": 3})


def test_a_hit_only_does_damage():
    fight = Scuffle(fighter(), thug(), control=6).suffer(3, 5)
    me = fight.me
    assert (me.life, me.control, me.prone, me.stun_actions, fight.range()) == (25, 6, False, 0, 1)


@pytest.mark.parametrize(
    ("qualities", "at", "guard", "accuracy"),
    [
        ([], 0, Guard.DEFENSE, 1),
        ([], 2, Guard.DEFENSE, -1),
        (["Tall"], 2, Guard.DEFENSE, 0),
        (["Reach"], 2, Guard.DEFENSE, 0),
        (["Reach"], 3, Guard.DEFENSE, -2),
        (["Reach", "Tall"], 3, Guard.DEFENSE, -1),
        (["Ranged"], 4, Guard.DEFENSE, 0),
        (["Throw"], 0, Guard.DEFENSE, 2),
        (["Hits Low"], 1, Guard.DEFENSE, 1),
        (["Hits Low"], 1, Guard.EVASION, -1),
        (["Hard to Evade"], 1, Guard.EVASION, 1),
        (["Hard to Evade"], 1, Guard.DEFENSE, 0),
        (["Subtle"], 1, Guard.BASIC, 1),
        (["Unblockable"], 1, Guard.DEFENSE, 4),
        (["Unblockable"], 1, Guard.EVASION, -2),
    ],
)
def test_accuracy(qualities, at, guard, accuracy):
    fight = Scuffle(ALL_ROUND, thug(*qualities), at=at).defend(guard)
    assert fight.suffer(*[6] * (accuracy < 2), 1).accuracies == [accuracy]


@pytest.mark.parametrize(
    ("qualities", "farthest"),
    [
        *[([], 3), (["Short"], 2), (["Throw"], 1), (["Reach"], 4), (["Mobile"], 4)],
        *[(["Teleportation"], 4), (["Short", "Reach"], 3)],
    ],
)
def test_the_farthest_that_a_group_can_attack_from(qualities, farthest):
    fight = Scuffle(fighter(), thug(*qualities))
    able = [
        at
        for at in range(5)
        if any(may_attack(fight.scene, fight.thugs, fight.me, at, n) for n in range(min(at, 2) + 1))
    ]
    assert able == list(range(farthest + 1))


@pytest.mark.parametrize(
    ("qualities", "stamina", "settings", "size"),
    [
        ([], 0, {}, 3),
        ([], 1, {}, 2),
        (["Ranged", "Gun"], 0, {}, 4),
        (["Ranged", "Gun"], 0, {"thugs__gun_sizes": 3}, 6),
        (["Ranged", "Gun"], 0, {"b__forbid": "Ranged"}, 3),
    ],
)
def test_the_damage_die(qualities, stamina, settings, size):
    fight = Scuffle(fighter(stamina=stamina), thug(*qualities), **settings).suffer(6, 1)
    assert fight.logged(Event.DAMAGE_ROLL)[0][2] == size


@pytest.mark.parametrize(
    ("qualities", "faces", "expected"),
    [
        ([], (6, 6), {"stun_actions": 2}),
        (["Increased Stun"], (6, 4), {"stun_actions": 2, "life": 26}),
        (["Increased Stun"], (6, 3), {"stun_actions": 0}),
        (["Hit Stun"], (6, 1), {"control": 2}),
        (["Knocks Down"], (6, 1), {"prone": True}),
        (["Knocks Down", "Bounce"], (6, 1, 5), {"life": 28}),
        (["Knocks Down", "Bounce"], (6, 1, 4), {"life": 29}),
        (["Entangle"], (6, 1), {"acted": True, "entangled": True}),
        (["Harry"], (6, 1), {"harried": True}),
        (["Always Does Damage"], (1,), {"life": 29}),
    ],
)
def test_what_an_attack_does(qualities, faces, expected):
    me = Scuffle(fighter(), thug(*qualities), control=6).suffer(*faces).me
    assert {name: me[name] for name in expected} == expected


def test_a_throw_knocks_down_and_never_stuns():
    me = Scuffle(fighter(), thug("Throw"), at=0).suffer(6).me
    assert (me.life, me.prone, me.stun_actions) == (24, True, 0)


def test_the_books_gradual_five_is_three_times_three():
    fight = Scuffle(fighter(), thug("Gradual Effect")).advance().turn(1, 1, 4, 6, 5, 1)
    assert [fight.me.life, *(fight.turn(6, 1, 1, 1).me.life for _ in range(3))] == [27, 24, 21, 21]


@pytest.mark.parametrize(("more", "at"), [([], 2), (["Knockback Advance"], 1)])
def test_increased_knockback_is_one_range(more, at):
    assert Scuffle(fighter(), thug("Increased Knockback", *more)).suffer(6, 1).range() == at


@pytest.mark.parametrize(("damage", "size"), [(2, 4), (3, 2)])
def test_an_even_critical_hit_raises_initiative(damage, size):
    fight = Scuffle(fighter(), thug("Critical Hit")).suffer(6, damage).turn(6, 1, 1, 1)
    assert fight.logged(Event.INITIATIVE)[1][1] == size


def test_the_honorable_spare_the_stunned_and_nobody_hits_the_prone():
    for weaknesses, state, attacks in [
        ([], "stun_actions", True),
        (["Honorable"], "stun_actions", False),
        ([], "prone", False),
    ]:
        fight = Scuffle(fighter(), thug(weaknesses=weaknesses))
        fight.me[state] = 1
        assert may_attack(fight.scene, fight.thugs, fight.me, 1, 0) == attacks


def test_an_evasion_is_worth_two_accuracy():
    fight = Scuffle(ALL_ROUND, thug()).defend(Guard.EVASION).suffer(1)
    assert fight.use(BASIC).act(1).accuracies == [2]


@pytest.mark.parametrize(
    ("qualities", "faces", "left"), [([], (6, 10), 4), (["Temporary Invulnerability"], (), 5)]
)
def test_a_defensive_response(qualities, faces, left):
    assert Scuffle(ALL_ROUND, thug(*qualities)).defend(Guard.BASIC).suffer(1, *faces).left() == left


def test_a_group_that_only_closes_meets_a_reaction_attack():
    fight = Scuffle(fighter(), thug(), at=3).advance(2, attacks=False)
    fight.cue(Choice.REACTION, Action.USE, 0, 1, 0, 0, 0, 0).turn(1, 1, 4, 6, 10, 1)
    assert fight.left() == 4


@pytest.mark.parametrize(("skills", "total"), [({"agility": 4}, 4), ({"acrobatics": 7}, 3)])
def test_agility_or_half_of_acrobatics_stands_in_for_evasion(skills, total):
    assert Scuffle(fighter(skills=skills), thug()).defend(Guard.EVASION).suffer(1).totals == [total]


@pytest.mark.parametrize(("check", "life"), [(6, 30), (5, 25)])
def test_agility_dodges_a_shot_on_four_plus_its_damage(check, life):
    assert Scuffle(AGILE, thug("Ranged")).suffer(6, 5, check).me.life == life


def test_full_agility_adds_the_full_defense_bonus():
    fight = Scuffle(AGILE, thug("Ranged")).order(FULL_AGILITY).act()
    assert fight.suffer(6, 5, 5).me.life == 30


def test_the_unskilled_dodge_only_by_a_ruling():
    assert Scuffle(fighter(), thug("Ranged")).suffer(6, 1).me.life == 29
    ruled = Scuffle(fighter(), thug("Ranged"), rulings__unskilled_agility=True)
    assert ruled.suffer(6, 1, 5).me.life == 30


@pytest.mark.parametrize(("at", "count", "left"), [(2, 2, 1), (3, 2, 2), (2, 1, 1)])
def test_a_dodged_shot_from_close_by_fells_a_thug(at, count, left):
    fight = Scuffle(AGILE, thug("Ranged", count=count), at=at).suffer(6, 1, 10)
    assert (fight.left(), fight.end().left()) == (count, left)


def test_in_a_tie_a_defeated_group_still_attacks_and_the_steps_add_up():
    fight = Scuffle(fighter(), thug(count=1), at=3).advance(1).use(BASIC, steps=1)
    fight.turn(4, 1, 4, 3, 10, 3, 2)
    assert (fight.accuracies, fight.left(), fight.me.life) == ([0, 0], 0, 28)


def test_in_a_tie_he_may_step_out_of_reach():
    fight = Scuffle(fighter(), thug(), at=2).advance().order(Action.MOVE, -1).turn(4, 1, 4, 1)
    assert (len(fight.logged(Event.OUT_OF_REACH)), fight.me.life) == (1, 30)


def test_no_action_of_a_tie_is_a_combo():
    fight = Scuffle(fighter(skills={"thug_thrashing": 1, "combo": 2}), thug())
    with pytest.raises(ValueError, match="illegal order"):
        fight.advance().order(Action.PASS).use(BASIC, BASIC).turn(4, 6, 4)


def test_priority_goes_first_in_a_tie():
    theirs = Scuffle(fighter(), thug("Priority", "Knocks Down")).advance().turn(4, 1, 4, 6, 1, 1)
    assert len(theirs.logged(Event.STANDS)) == 1
    his = Scuffle(fighter(move("Priority")), thug(count=1)).advance().use("X").turn(4, 3, 4, 6, 10)
    assert (his.left(), his.me.life) == (0, 30)


def test_the_chart_has_an_event_for_each_odd_total():
    assert [event_at(total) for total in range(3, 25, 2)] == [*ThugEvent, ThugEvent.OVERRUN]
    assert {event_at(total) for total in (1, *range(2, 40, 2))} == {NO_EVENT}


def rolling(total, hero=None, at=1, **keys):
    """A group of two, which has that total on a roll of 1."""
    group = thug(count=2, threat_level=total - 3, **keys)
    return Scuffle(hero or fighter(), group, at=at, thugs__events=True)


def test_a_rout_takes_one_thug():
    assert rolling(3).end(1).left() == 1


def test_exhausting_combat():
    assert rolling(7).end(1, 6).me.spirit == 4
    assert rolling(7, at=3).end(1).me.spirit == 10
    spent = rolling(7)
    spent.me.spirit = 0
    assert spent.end(1, 6, 4).me.life == 26


def test_a_blitz_halves_his_skill():
    fight = rolling(19, fighter(skills={"defense": 5})).end(1, 2, 4)
    assert (fight.totals, fight.me.life) == ([2], 26)


def test_an_overrun_rolls_twice_more():
    assert [x[0] for x in rolling(21).end(1, 3, 2, 2, 2).logged(Note.THUG_EVENT)] == [
        21,
        23,
        22,
        22,
        22,
    ]


@pytest.mark.parametrize(
    ("total", "changed"),
    [
        (5, {"initiative": 3}),
        (9, {"accuracy": 2}),
        (11, {"defense": 6}),
        (13, {"save": 4}),
        (15, {"damage": 4}),
        (17, {"actions": 1}),
    ],
)
def test_an_event_lasts_for_the_next_turn_alone(total, changed):
    usual = {"initiative": 2, "accuracy": 0, "defense": 3, "save": 2, "damage": 3, "actions": 2}
    fight = rolling(total, fighter(skills={"thug_thrashing": 1, "defense": 5}), life_save=2).end(1)
    for expected in (usual | changed, usual):
        fight.use(BASIC).advance().turn(*(6, 2, 1), *(6, 1), *(6, 1), 2, 1)
        assert expected == {
            "initiative": fight.logged(Event.INITIATIVE)[1][1],
            "accuracy": fight.accuracies[1],
            "defense": fight.totals[0],
            "save": fight.saves[0],
            "damage": fight.logged(Event.DAMAGE_ROLL)[0][2],
            "actions": len(fight.logged(Note.ACTS)),
        }


def test_full_defense_in_place_of_his_action():
    fight = Scuffle(fighter(), thug()).defend(options=1 << Option.FULL_DEFENSE).suffer(3)
    assert (fight.totals, fight.me.acted) == ([4], True)


def test_the_stunned_dodge_no_shots():
    fight = Scuffle(AGILE, thug("Ranged"))
    fight.me.stun_actions = 2
    assert fight.suffer(4).me.life == 26
