"""Initiative, Control, holding and ties."""

import pytest

from sim.games.fight.elements import Guard
from sim.games.fight.terms import Action, Choice, Ending, Event
from tests.fight.rules.stage import (
    B_FIRST,
    BASIC,
    DEFENSE,
    EVADE,
    EVASION,
    HOLD,
    TACTICS,
    TIE,
    Duel,
    act,
    choose,
    cut_in,
    defend,
    fighter,
    illegal,
    move,
    super_move,
    use,
    walk,
)


def rolled(turn):
    return [(event.what, event.amount) for event in turn.all(Event.INITIATIVE)]


def buy(initiative, control):
    return [choose(Choice.INITIATIVE, initiative), choose(Choice.CONTROL, control)]


@pytest.mark.parametrize(
    ("speed", "bought", "dice"),
    [
        ((0, 0), (0, 0), ("d6", "d6")),
        ((2, -1), (0, 0), ("d10", "d4")),
        ((0, 0), (3, 0), ("d12", "d6")),
        ((-1, 1), (1, 2), ("d6", "d12")),
    ],
)
def test_speed_and_fighting_spirit_size_the_dice(speed, bought, dice):
    duel = Duel(fighter(initiative=speed[0], control=speed[1]))
    assert duel.turn(buy(*bought)).a_dice == dice
    assert duel.a.spent == sum(bought)


@pytest.mark.parametrize(("speed", "bought"), [(0, (2, 2)), (2, (2, 0))])
def test_sizes_stop_at_the_power_level_for_both_dice_and_at_the_d12(speed, bought):
    with illegal():
        Duel(fighter(initiative=speed)).turn(buy(*bought))


@pytest.mark.parametrize(
    ("first", "hit", "bonus"),
    [((2, 1), [6], 1), ((2, 1), [1], 0), (TIE, [6], 0), (B_FIRST, [6], 0)],
)
def test_whoever_led_and_hit_adds_one_to_his_next_initiative(first, hit, bonus):
    duel = Duel()
    duel.turn(use(), first=first, hit=hit)
    assert rolled(duel.turn(first=(4, 1))) == [(4 + bonus, 6), (1, 4)]
    assert rolled(duel.turn(first=(4, 1)))[0] == (4, 6)


@pytest.mark.parametrize(("face", "bought", "control"), [(11, 0, 13), (12, 0, 14), (12, 3, 17)])
def test_control_past_twelve(face, bought, control):
    duel = Duel(fighter(bonuses={"control": 2}))
    duel.turn([choose(Choice.PAST_TWELVE, bought)] * (face == 12), control=(face, 1))
    assert (duel.a.control, duel.a.spent) == (control, bought)


def test_control_is_for_sale_only_on_a_twelve():
    with pytest.raises(AssertionError, match="PAST_TWELVE"):
        Duel(fighter(bonuses={"control": 2})).turn(choose(Choice.PAST_TWELVE, 1), control=(11, 1))


def test_a_move_needs_its_level_in_control_and_gains_from_more():
    accuracies = [
        Duel(fighter(move(level=4))).turn(use("X"), control=(control, 1)).accuracy
        for control in (4, 5, 9)
    ]
    assert accuracies == [0, 1, 1]
    with illegal():
        Duel(fighter(move(level=4))).turn(use("X"), control=(3, 1))


def test_the_higher_initiative_acts_first():
    duel = Duel()
    duel.turn(b=use(), first=B_FIRST, control=(4, 4))
    assert (duel.a.lost, duel.b.lost) == (3, 0)


def test_a_holder_acts_after_the_other():
    duel = Duel(at=4)
    duel.turn([HOLD, use()], walk(2))
    assert duel.b.lost == 3


@pytest.mark.parametrize("first", [B_FIRST, TIE])
def test_only_the_higher_initiative_may_hold(first):
    with illegal():
        Duel().turn(HOLD, first=first)


@pytest.mark.parametrize(
    ("faces", "lost"), [([4, 3], (0, 3)), ([2, 2, 6, 1], (0, 3)), ([3, 4], (3, 0))]
)
def test_cutting_in_takes_a_new_initiative_roll(faces, lost):
    duel = Duel()
    duel.turn([HOLD, cut_in()], use(), control=(4, 4), checks=faces)
    assert (duel.a.lost, duel.b.lost) == lost


def test_fighting_spirit_sizes_the_roll_to_cut_in():
    duel = Duel()
    duel.turn([HOLD, cut_in(), choose(Choice.ROLL_OFF, 2)], use(), checks=[10, 6], hit=[1, 1])
    assert duel.a.spent == 2


def test_a_fighter_who_is_cut_in_on_may_use_any_defence_and_then_attacks():
    duel = Duel()
    turn = duel.turn([HOLD, cut_in()], [use(), defend(Guard.BASIC)], checks=[4, 3], hit=[1])
    assert turn.totals == [TACTICS, DEFENSE // 2, DEFENSE]


def test_his_move_goes_on_after_a_hit_only_with_the_control_left():
    for control, lost in [(6, 3), (5, 0)]:
        duel = Duel(b=fighter(move()))
        duel.turn([HOLD, cut_in()], use("X"), control=(6, control), checks=[4, 3])
        assert (duel.b.lost, duel.a.lost) == (3, lost)


def test_a_move_that_goes_on_after_a_hit_has_no_always_effects():
    duel = Duel(b=fighter(move("Fast Recovery (Always)")))
    duel.turn([HOLD, cut_in()], use("X"), control=(6, 6), checks=[4, 3])
    assert (duel.a.lost, duel.turn().b_dice) == (3, ("d6", "d6"))


class TestTheBookSTies:
    """Jason has Control 2 and Riff Control 4, at Range 3."""

    def play(self, jason, riff, **dice):
        kit = move(name="Arc"), move("Ranged", name="Sun")
        duel = Duel(fighter(*kit), fighter(*kit), at=3)
        return duel, duel.turn(jason, riff, first=(4, 4), control=(2, 4), **dice)

    def test_a_standing_attack_comes_before_the_jump_and_hits_nothing(self):
        duel, turn = self.play(use(steps=2), use("Arc"))
        assert len(turn.all(Event.OUT_OF_REACH)) == 1
        assert (duel.a.lost, duel.b.lost) == (0, 3)

    def test_steps_add_up_and_then_both_attack(self):
        duel, turn = self.play([use(steps=2), EVADE], use("Arc", steps=1), damage=[5, 2])
        assert turn.totals == [EVASION, DEFENSE]  # a jumping Basic counts as Evasion
        assert turn.accuracies == [2, 2]  # at Range 0
        assert (duel.a.lost, duel.b.lost, duel.range) == (5, 2, 1)

    def test_a_shot_that_hits_stops_the_jump(self):
        duel, _ = self.play([use(steps=2), EVADE], use("Sun"))
        assert (duel.a.lost, duel.b.lost, duel.a.spent, duel.range) == (3, 0, 0, 4)

    def test_after_a_shot_that_misses_he_jumps_in(self):
        duel, _ = self.play([use(steps=2), EVADE], use("Sun"), hit=[1, 6])
        assert (duel.a.lost, duel.b.lost) == (0, 3)

    def test_two_shots_are_simultaneous(self):
        duel, _ = self.play(use("Sun"), use("Sun"), damage=[3, 2])
        assert (duel.a.lost, duel.b.lost) == (3, 2)


@pytest.mark.parametrize(
    ("a", "b"),
    [
        (use(BASIC, BASIC), ()),
        (use(), [use(), EVADE]),
        (use(), [use(), defend(Guard.BASIC)]),
        (use(), [use(), defend(full_defense=True)]),
        (act(Action.REFOCUS), walk(1)),
    ],
    ids=["Combo", "Evasion", "Tactics", "Full Defense with an attack", "Refocus alone"],
)
def test_what_a_tie_bars(a, b):
    with illegal():
        Duel(at=2).turn(a, b, first=TIE)


def test_both_may_rest_on_a_tie():
    duel = Duel(at=2)
    duel.a.spirit = duel.b.spirit = 0
    duel.turn(act(Action.REFOCUS), act(Action.REFOCUS), first=TIE, checks=[1, 4])
    assert (duel.a.spirit, duel.b.spirit) == (2, 5)


def test_whoever_offers_a_rest_that_is_not_matched_declares_again():
    duel = Duel(at=2)
    duel.b.spirit = 0
    duel.turn(walk(1), [act(Action.REFOCUS), walk(1)], first=TIE)
    assert (duel.range, duel.b.spirit) == (0, 0)


def test_full_defense_may_be_declared_on_a_tie():
    assert Duel().turn(use(), act(Action.FULL_DEFENSE), first=TIE).total == DEFENSE + 2


@pytest.mark.parametrize(
    ("damage", "toss", "places", "regained"),
    [([4, 1], [], (0, 2), (3, 0)), ([1, 4], [], (-1, 1), (0, 3)), ([2, 2], [1], (0, 2), (0, 0))],
)
def test_in_a_trade_the_greater_damage_knocks_back_and_is_the_first_hit(
    damage, toss, places, regained
):
    duel = Duel()
    duel.a.spirit = duel.b.spirit = 0
    duel.turn(use(), use(), first=TIE, damage=damage, checks=toss)
    assert ((duel.a.x, duel.b.x), (duel.a.spirit, duel.b.spirit)) == (places, regained)


def test_a_trade_can_finish_both():
    duel = Duel()
    duel.a.life = duel.b.life = 1
    duel.turn(use(), use(), first=TIE, damage=[1, 2])
    assert duel.result == (Ending.DOUBLE_KNOCK_OUT, -1)


def test_walkers_may_pass_through_each_other():
    duel = Duel()
    duel.turn(walk(2), walk(2), first=TIE)
    assert (duel.a.x, duel.b.x) == (2, -1)


def supers(b_super=True):
    duel = Duel(fighter(super_move()), fighter(super_move(), move("Priority")))
    duel.a.energy, duel.b.energy = 10, 10 * b_super
    return duel


def test_a_super_move_ignores_a_lesser_move_on_a_tie():
    duel = supers(False)
    duel.turn(use("Super"), use("X"), first=TIE)
    assert (duel.a.lost, duel.b.lost) == (0, 3)


def test_a_super_move_ignores_a_lesser_move_that_cuts_in():
    duel = supers(False)
    duel.turn(use("Super"), [HOLD, cut_in("X")], first=B_FIRST)
    assert (duel.a.lost, duel.b.lost) == (0, 3)


@pytest.mark.parametrize(("faces", "lost"), [([3, 3, 5, 2], (0, 3)), ([1, 2], (3, 0))])
def test_of_two_super_moves_both_are_paid_for_and_one_is_made(faces, lost):
    duel = supers()
    duel.turn(use("Super"), use("Super"), first=TIE, control=(6, 5), checks=faces)
    assert (duel.a.lost, duel.b.lost, duel.a.energy, duel.b.energy) == (*lost, 0, 0)


@pytest.mark.parametrize(("faces", "lost"), [([2, 1], (0, 3)), ([1, 2], (3, 0))])
@pytest.mark.parametrize("steps", [(1, 0), (0, 1)])
def test_two_super_moves_roll_off_though_only_one_steps(steps, faces, lost):
    duel = supers()
    a, b = (use("Super", steps=each) for each in steps)
    turn = duel.turn(a, b, first=TIE, control=(6, 5), checks=faces)
    assert (duel.a.lost, duel.b.lost, duel.a.energy, duel.b.energy) == (*lost, 0, 0)
    assert turn.accuracy == (2 if lost[1] else 1)  # Range 0, and for one of them spare Control


def test_a_jumper_who_had_to_evade_on_a_tie_attacks_without_full_offense():
    duel = Duel(at=2)
    duel.turn([use(steps=2, full_offense=True), EVADE], use(), first=TIE, hit=[1, 6])
    assert (duel.a.lost, duel.b.lost, duel.a.full_offense) == (0, 3, False)


@pytest.mark.parametrize(("steps", "lost"), [((1, 0), (0, 0)), ((0, 1), (3, 0))])
def test_on_a_tie_a_super_move_guards_him_only_until_it_is_made(steps, lost):
    duel = supers(False)
    a, b = use("Super", steps=steps[0]), use(steps=steps[1])
    duel.turn(a, b, first=TIE, hit=[1, 6] if lost[0] else [1])
    assert (duel.a.lost, duel.b.lost) == lost
