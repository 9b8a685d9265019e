"""Hit Stun, Knock Back, Knock Down, Stunning, and Super Energy."""

import pytest

from sim.games.fight.elements import Guard
from sim.games.fight.terms import Action, Event
from tests.fight.rules.stage import (
    B_FIRST,
    BASIC,
    DEFENSE,
    EVADE,
    HOLD,
    TIE,
    Duel,
    act,
    defend,
    fighter,
    illegal,
    move,
    step,
    super_move,
    use,
    walk,
)

SWEEPER = fighter(move("Knocks Down"), move("6x Increased Damage", name="Heavy"))


def acts(turn, actor):
    """Whether he was asked for an order, which unscripted is to pass."""
    return any(event.who == actor.id for event in turn.all(Event.ACTION))


@pytest.mark.parametrize(("control", "left"), [(1, 0), (4, 0), (5, 1), (7, 3), (8, 4), (11, 5)])
def test_hit_stun_takes_four_control_or_half(control, left):
    duel = Duel()
    turn = duel.turn(use(), control=(6, control))
    assert (duel.b.control, acts(turn, duel.b)) == (left, left > 0)


def test_hit_stun_comes_once_a_turn():
    duel = Duel(at=0)
    duel.turn([use(), defend(Guard.BASIC)], use(), control=(6, 9), hit=[6, 1])
    assert (duel.b.lost, duel.b.control) == (6, 4)


def test_passing_after_hit_stun_gives_two_sizes_of_control():
    duel = Duel()
    duel.turn(use(), control=(6, 5))
    assert duel.turn().b_dice == ("d6", "d10")


@pytest.mark.parametrize(("order", "spent"), [(walk(1), 1), (walk(3), 2), (use(steps=2), 2)])
def test_moving_after_hit_stun_costs_one_more(order, spent):
    duel = Duel()
    duel.turn(use(), order, control=(6, 6))
    assert duel.b.spent == spent


@pytest.mark.parametrize(
    ("level", "order"), [(1, use(steps=2)), (3, act(Action.AWAIT_OPENING)), (3, use("X"))]
)
def test_what_hit_stun_bars(level, order):
    with illegal():
        Duel(b=fighter(move(), power_level=level)).turn(use(), order, control=(6, 5))


def test_with_no_control_left_only_jinking_remains():
    def after_a_blast(guard):
        duel = Duel(fighter(move("Bomb", "Self-Invulnerability")))
        duel.turn(use("X"), checks=[1])
        duel.turn(use(), [defend(), defend(guard)], hit=[6, 1])
        return duel.b.control, duel.range

    assert after_a_blast(Guard.JINKING) == (0, 3)
    with illegal():
        after_a_blast(Guard.BASIC)


@pytest.mark.parametrize(("at", "after"), [(0, 1), (3, 4), (4, 4)])
def test_knock_back_stops_at_range_4(at, after):
    duel = Duel(fighter(move("Ranged")), at=at)
    duel.turn(use("X"))
    assert (duel.b.lost, duel.range) == (3, after)


def test_knocked_down_before_acting_he_stands_at_once_and_is_slower_next_turn():
    duel = Duel(SWEEPER)
    turn = duel.turn(use("X"), control=(6, 9))
    assert (len(turn.all(Event.STANDS)), acts(turn, duel.b), duel.b.control) == (1, False, 9)
    assert duel.turn().b_dice == ("d4", "d6")


@pytest.mark.parametrize("before", [act(Action.PASS), HOLD, act(Action.FULL_DEFENSE)])
def test_knocked_down_after_acting_he_stands_next_turn_with_no_penalty(before):
    duel = Duel(SWEEPER)
    assert duel.turn(use("X"), before, first=B_FIRST).all(Event.STANDS) == []
    turn = duel.turn()
    assert (turn.b_dice, len(turn.all(Event.STANDS)), acts(turn, duel.b)) == (
        ("d6", "d6"),
        1,
        False,
    )
    assert duel.turn().b_dice == ("d6", "d6")


@pytest.mark.parametrize(("steps", "ends"), [(1, 1), (0, 2), (-1, 3)])
def test_a_knock_down_lets_the_attacker_step(steps, ends):
    duel = Duel(SWEEPER)
    duel.turn([use("X"), step(steps)])
    assert duel.range == ends


@pytest.mark.parametrize("first", [(2, 1), TIE])
def test_a_fallen_fighter_can_be_attacked_only_once_he_stands(first):
    duel = Duel()
    duel.b.prone = True
    duel.turn([HOLD, use()], first=first)
    assert duel.b.lost == 3
    duel = Duel()
    duel.b.prone = True
    with illegal():
        duel.turn(use(), first=first)


def test_two_who_fall_together_each_lose_their_next_action():
    duel = Duel(SWEEPER, SWEEPER)
    duel.turn(use("X"), use("X"), first=TIE, damage=[1, 2])
    assert len(duel.turn().all(Event.STANDS)) == 2
    with pytest.raises(AssertionError, match="STEPS"):
        Duel(SWEEPER, SWEEPER).turn([use("X"), step(-1)], use("X"), first=TIE, damage=[1, 2])


@pytest.mark.parametrize(("level", "damage", "stuns"), [(1, 5, 0), (1, 6, 1), (3, 7, 0), (3, 8, 1)])
def test_a_stun_takes_more_damage_than_the_power_level_and_four(level, damage, stuns):
    duel = Duel(SWEEPER, fighter(power_level=level))
    duel.turn(use("Heavy"), damage=[damage])
    assert duel.b.times_stunned == stuns


def test_damage_adds_up_to_a_stun_within_a_turn_only():
    duel = Duel(at=0)
    duel.turn(use(), damage=[4])
    duel.turn(use(), damage=[4])
    assert duel.b.times_stunned == 0
    duel = Duel(at=0)
    duel.turn([use(), defend(Guard.BASIC)], use(), control=(6, 9), hit=[6, 1], damage=[4, 4])
    assert duel.b.times_stunned == 1


@pytest.mark.parametrize(
    ("first", "before", "turns"),
    [((2, 1), (), 1), (B_FIRST, (), 2), (B_FIRST, HOLD, 2), (B_FIRST, act(Action.FULL_DEFENSE), 2)],
)
def test_a_stun_takes_two_actions(first, before, turns):
    duel = Duel(SWEEPER)
    duel.turn(use("Heavy"), before, first=first, damage=[8])
    later = [duel.turn() for _ in range(turns + 1)]
    assert [acts(turn, duel.b) for turn in later] == [False] * turns + [True]
    assert later[0].b_dice == ("d6", "d6")


def stunned(**settings):
    duel = Duel(SWEEPER, at=0, **settings)
    duel.turn(use("Heavy"), damage=[8])
    return duel


@pytest.mark.parametrize(
    "defence", [EVADE, defend(spirit=1), defend(Guard.BASIC), defend(full_defense=True)]
)
def test_the_stunned_have_nothing_but_half_their_defense(defence):
    with illegal():
        stunned().turn(use(), defence)


def test_a_hit_wakes_him_without_stunning_him_again():
    duel = stunned()
    assert duel.turn(use("Heavy"), damage=[12]).total == DEFENSE // 2
    turn = duel.turn()
    assert (turn.b_dice, acts(turn, duel.b), duel.b.times_stunned) == (("d4", "d6"), True, 1)


def test_recovering_on_a_tie_gives_his_whole_defense_and_no_more():
    assert stunned().turn(use(), first=(1, 2)).total == DEFENSE  # a has +1 for his hit
    with illegal():
        stunned().turn(use(), EVADE, first=(1, 2))


@pytest.mark.parametrize(("damage", "stuns"), [(9, 1), (10, 2)])
def test_each_stun_raises_the_threshold_by_two(damage, stuns):
    duel = stunned()
    duel.turn()
    duel.turn(use("Heavy"), damage=[damage])
    assert duel.b.times_stunned == stuns


def test_one_action_both_stands_up_and_starts_to_recover():
    duel = Duel(fighter(move("Knocks Down", "2x Increased Damage")))
    duel.turn(use("X"), damage=[8])
    assert (duel.b.prone, duel.b.stun_actions, duel.turn().b_dice) == (False, 1, ("d4", "d6"))


KIT = (*(move(name=name) for name in "XYZ"), move("Utility", name="Nothing"), super_move())


@pytest.mark.parametrize(
    ("moves", "at", "hit", "gained"),
    [
        ([BASIC], 1, [6], (2, 2)),
        (["X"], 1, [1], (2, 1)),
        (["X"], 4, [], (2, 1)),
        (["X", BASIC, BASIC], 1, [6], (3, 2)),
        (["X", "Y", "Z"], 1, [6], (5, 2)),
        (["X", "Y", "Z"], 1, [1], (2, 1)),
        (["Nothing"], 3, [], (1, 1)),
    ],
)
def test_super_energy_comes_from_the_turn_from_attacks_and_from_damage(moves, at, hit, gained):
    duel = Duel(fighter(*KIT), fighter(*KIT), at=at)
    duel.turn(use(*moves), hit=hit)
    assert (duel.a.energy, duel.b.energy) == gained


@pytest.mark.parametrize(("most", "after"), [(10, [9, 10, 10]), (30, [10, 12, 14])])
def test_super_energy_has_a_limit_which_sets_its_rate(most, after):
    duel = Duel(fighter(*KIT), rules__most_super_energy=most)
    duel.a.energy = 8
    for energy in after:
        duel.turn()
        assert (duel.a.energy, duel.b.energy) == (energy, 0)  # b has no Super Move


@pytest.mark.parametrize(("spirit", "left"), [(5, 4), (0, 0)])
def test_a_super_move_costs_ten_energy_and_any_one_fighting_spirit(spirit, left):
    duel = Duel(fighter(*KIT))
    duel.a.energy, duel.a.spirit, duel.bout.first_hit_made = 10, spirit, True
    turn = duel.turn(use("Super"), damage=[8])
    assert (duel.a.energy, duel.a.spirit) == (0, left)
    assert (len(turn.all(Event.STANDS)), duel.b.times_stunned) == (1, 0)


def test_a_super_move_needs_its_energy():
    duel = Duel(fighter(*KIT))
    duel.a.energy = 9
    with illegal():
        duel.turn(use("Super"))
