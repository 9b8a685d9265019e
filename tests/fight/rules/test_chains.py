"""Elements and Liabilities that shape a Combo, or carry a move over several turns."""

import pytest

from sim.games.fight.elements import Guard
from sim.games.fight.terms import Action, Choice, Event
from tests.fight.rules.entries import shows, table
from tests.fight.rules.stage import (
    B_FIRST,
    BASIC,
    DEFENSE,
    EVADE,
    FAILS,
    PASSES,
    TACTICS,
    Duel,
    act,
    choose,
    defend,
    fighter,
    illegal,
    move,
    react,
    respond,
    step,
    use,
    walk,
)

JUGGLE = "Anti-Air", "Knocks Down", "Juggle"
SWEEP = move("Knocks Down", name="Sweep")


def having(*elements, at=1, **keys):
    return Duel(fighter(move(*elements), SWEEP, **keys), at=at)


@table(
    ("No Combo", ["X", BASIC]),
    ("No Combo", [BASIC, "X"]),
    ("Knocks Down", ["X", BASIC]),
    ("Throw", ["X", BASIC]),
    ("Explosive", ["X", BASIC]),
    ("Self-Prone", ["X", BASIC]),
    ("Slow Startup", ["X", BASIC]),
    ("Aerial, Mobile, Cross-Up", [BASIC, "X"]),
    ("Flight", ["X", BASIC]),
)
def test_places_in_a_combo_that_are_barred(elements, moves):
    with illegal():
        having(*elements, at=0).turn(use(*moves))


def test_a_juggle_must_open_and_a_pursuit_after_a_knock_down_must_end():
    with illegal():
        having(*JUGGLE).turn(use(BASIC, "X", BASIC))
    with illegal():
        having("Pursuit").turn(use("Sweep", "X", BASIC), control=(9, 1))


@table(
    ("Anti-Air, Knocks Down, Juggle", ["X", BASIC], [], 3 + 1, True, 2),
    ("Anti-Air, Knocks Down, Juggle, Launcher", ["X", BASIC], [PASSES], 3 + 1 + 2, True, 3),
    ("Anti-Air, Knocks Down, Juggle, Launcher", ["X", BASIC], [FAILS], 3, True, 3),
    ("Knocks Down, Bounce", ["X"], [PASSES], 3 + 1, True, 2),
    ("Knocks Down, Bounce", [BASIC, "X", BASIC], [PASSES], 3 + 1 + 1 + 1, True, 2),
    ("Knocks Down, Bounce", [BASIC, "X", BASIC], [FAILS], 3 + 1, True, 2),
    ("Knocks Down, Only at End of Combo", ["X", BASIC], [], 3 + 1, False, 2),
    ("Pursuit", ["Sweep", "X"], [], 3 + 1, True, 2),
    ("Pursuit, Pursuit Bounce", ["Sweep", "X", BASIC], [PASSES], 3 + 1 + 1, True, 2),
    ("Pursuit, Pursuit Bounce", ["Sweep", "X", BASIC], [FAILS], 3 + 1, True, 2),
    ("Skips Knock Down", ["Sweep", "X", BASIC], [], 3 + 1, False, 2),
    ("Utility, Utility Combo Opener", ["X", "Sweep"], [], 3, True, 2),
    ("No Damage, Utility Combo Opener", ["X", BASIC], [], 3, False, 2),
    ("No Damage, Opening Move", ["X", BASIC], [], 3, False, 2),
)
def test_what_a_combo_comes_to(elements, moves, checks, lost, prone, ends):
    duel = having(*elements)
    duel.turn(use(*moves), first=B_FIRST, checks=checks)
    assert (duel.b.lost, duel.b.prone, duel.range) == (lost, prone, ends)


@pytest.mark.parametrize(("face", "lost"), [(5, 3 + 2 + 1 + 2 + 1), (4, 3 + 2)])
def test_a_second_launcher_needs_a_ten_or_misses(face, lost):
    duel = Duel(fighter(*(move(*JUGGLE, "Launcher", name=name) for name in "XY")))
    duel.turn(use("X", "Y", BASIC), checks=[PASSES, face])
    assert duel.b.lost == lost


@shows("Draw Closer")
def test_draw_closer_brings_him_within_reach_of_the_rest():
    for face, lost, ends in [(PASSES, 3 + 1, 3), (FAILS, 3, 2)]:
        duel = having("Ranged", "Draw Closer", at=3)
        duel.turn(use("X", BASIC), checks=[face])
        assert (duel.b.lost, duel.range) == (lost, ends)


@shows("Hurl")
def test_a_ranged_move_may_follow_a_hurl():
    duel = Duel(fighter(move("Throw", "Hurl"), move("Ranged", name="Shot")), at=0)
    duel.turn(use("X", "Shot"))
    assert (duel.b.lost, duel.range) == (3 + 1, 2)


@shows("Easy to Combo")
def test_easy_to_combo_at_most_doubles_the_skill():
    kit = fighter(*(move("Easy to Combo", name=name) for name in "XY"), combo=1)
    duel = Duel(kit)
    duel.turn(use("X", BASIC))
    assert duel.b.lost == 4
    with illegal():
        Duel(kit).turn(use("X", BASIC, "Y"))


def floored(*elements, b=None, at=1):
    duel = Duel(fighter(move(*elements), SWEEP), b, at=at)
    duel.b.prone = True
    return duel


@table(("Pursuit",), ("Pursuit (Only)",), ("Throw, Pursuit, Knock Down Pursuit",))
def test_a_pursuit_hits_the_fallen_who_can_only_block(elements):
    duel = floored(*elements, at=0)
    turn = duel.turn(use("X"))
    assert (turn.total, duel.b.lost, len(turn.all(Event.STANDS))) == (DEFENSE, 3, 1)
    assert duel.turn().b_dice == ("d6", "d6")  # he is not Knocked Down again
    with illegal():
        floored(*elements, at=0).turn(use("X"), EVADE)


def test_a_move_that_is_only_a_pursuit_needs_him_down():
    with illegal():
        having("Pursuit (Only)").turn(use("X"))


@shows("Skips Knock Down")
def test_a_pursuit_that_stands_him_up_has_one_full_move_after_it():
    duel = floored("Pursuit", "Skips Knock Down")
    turn = duel.turn(use("X", BASIC))
    assert (duel.b.lost, duel.b.prone, turn.all(Event.STANDS)) == (3, False, [])
    with illegal():
        floored("Pursuit", "Skips Knock Down").turn(use("X", BASIC, BASIC))
    duel = floored("Pursuit", "Skips Knock Down", b=fighter(move("Reversal")))
    assert duel.turn(use("X"), defend(Guard.REVERSAL, "X"), hit=[1]).totals[0] == TACTICS + 2


@shows("Reversal")
def test_a_reversal_in_the_turn_of_the_fall():
    for face, lost, die in [(6, 3, "d6"), (1, 0, "d2")]:
        duel = Duel(fighter(SWEEP), fighter(move("Reversal")), at=0)
        assert duel.turn(use("Sweep"), use("X"), hit=[6, face]).accuracies[1] == 1 - 2
        assert (duel.a.lost, duel.b.prone, duel.turn().b_dice[0]) == (lost, False, die)


@shows("Reversal")
def test_a_reversal_on_the_next_turn_needs_the_initiative():
    duel = floored("Harry", b=fighter(move("Reversal")))
    assert (duel.turn(b=use("X"), first=B_FIRST).accuracy, duel.b.prone) == (1, False)
    with illegal():
        floored("Harry", b=fighter(move("Reversal"))).turn(b=use("X"))


@shows("Only When Prone")
def test_only_when_prone_attacks_and_stays_down():
    kit = fighter(move("Only When Prone"), move("Self-Prone", name="Dive"))
    duel = floored("Harry", b=kit)
    assert (duel.turn(b=use("X")).accuracy, duel.b.prone) == (1 - 1, True)
    duel = Duel(kit)
    duel.turn(use("Dive", "X"))
    assert duel.b.lost == 3 + 1
    with illegal():
        Duel(kit).turn(use("X"))


def test_only_when_prone_is_used_once_for_each_fall():
    duel = floored("Harry", b=fighter(move("Only When Prone")))
    duel.turn(b=use("X"))
    with illegal():
        duel.turn(b=use("X"))


def chained(liability):
    return Duel(fighter(move("Opening Move"), move(liability, name="Next", follows="X")), at=0)


@table(("Move Sub-Set",), ("Multi-Part Move",))
def test_a_follow_up_comes_in_the_combo_or_on_the_next_turn(elements):
    assert chained(*elements).turn(use("X", "Next", BASIC)).control == 5  # with no surcharge
    duel = chained(*elements)
    duel.turn(use("X"), hit=[1])
    duel.turn(use("Next"))
    assert duel.b.lost == 3
    for order in (use("Next"), use(BASIC, "Next")):
        with illegal():
            chained(*elements).turn(order)


@pytest.mark.parametrize(
    ("attack", "hit", "between"), [((), [], True), (use(), [1], False), (use(), [6], False)]
)
def test_a_turn_a_defence_or_a_hit_loses_the_follow_up(attack, hit, between):
    duel = chained("Multi-Part Move")
    duel.turn(use("X"), attack, hit=[1, *hit])
    duel.wait(between)
    with illegal():
        duel.turn(use("Next"), first=(3, 1))


def gripped(*elements, **keys):
    duel = Duel(fighter(move("Throw", *elements), *keys.values()), at=0)
    turn = duel.turn(use("X"), control=(6, 12), damage=[4])
    assert (duel.b.lost, duel.b.prone, duel.range, turn.all(Event.ACTION)) == (4, False, 0, [])
    return duel


@shows("Sustained Hold")
def test_a_sustained_hold_does_half_again_if_he_wins_the_initiative():
    for first, damage, lost in [((1, 1), [5], 4 + 2), ((1, 2), [], 4), ((1, 3), [], 4)]:
        duel = gripped("Sustained Hold")
        turn = duel.turn(first=first, damage=damage)  # he has +1 for his hit
        assert (turn.a_dice[0], duel.b.lost, duel.range) == ("d10", lost, 1)
        assert (len(turn.all(Event.STANDS)), turn.all(Event.ACTION)) == (1, [])


def test_one_who_is_down_himself_lets_go():
    duel = gripped("Sustained Hold", "Self-Prone")
    assert (len(duel.turn().all(Event.STANDS)), duel.b.lost) == (2, 4)


@shows("Opening Throw", "Multi-Part Throw")
def test_a_multi_part_throw_goes_on_or_lets_go():
    follow = move("Throw", "Multi-Part Throw", name="Next", follows="X")
    for order, first, hit, lost in [
        (use("Next"), (2, 1), [6], 7),
        (use("Next"), (2, 1), [1], 4),
        (act(Action.PASS), (2, 1), [], 4),
        ((), (1, 2), [], 4),
    ]:
        duel = gripped("Opening Throw", follow=follow)
        duel.turn(order, defend(spirit=1) if hit else (), first=first, hit=hit)
        assert (duel.b.lost, duel.range, duel.turn().b_dice[0]) == (lost, 1, "d4")
    with illegal():
        gripped("Opening Throw", follow=follow).turn(use("Next"), defend(Guard.BASIC))
    duel = Duel(fighter(move("Throw", "Opening Throw"), follow), at=0)
    duel.turn(use("X", "Next"), first=B_FIRST)
    assert (duel.b.lost, duel.b.prone) == (3 + 1, True)


def armed(*elements, others=()):
    duel = Duel(fighter(move("Set Up", *elements), *others), at=2)
    assert duel.turn(use("X")).totals == []
    return duel


@shows("Set Up")
def test_set_up_attacks_on_its_second_use_after_a_turn_between():
    duel = armed()
    duel.turn()
    assert duel.turn(use("X")).accuracy == 1 - 1 + 2
    duel.turn()
    assert duel.turn(use("X", steps=1)).totals == []
    with illegal():
        armed().turn(use("X"))


@shows("Powerless")
def test_powerless_locks_his_other_moves_and_adds_damage():
    with illegal():
        armed("Powerless", others=[SWEEP]).turn(use("Sweep"))
    duel = armed("Powerless", others=[SWEEP])
    duel.turn()
    duel.turn(use("X"))
    duel.turn(use("Sweep", steps=1))
    assert duel.b.lost == 3 + 2 + 3


@table(("Powerless Exception",), ("Powerless Exception (Only)",))
def test_a_powerless_exception(elements):
    duel = armed("Powerless", others=[move(*elements, name="Y")])
    duel.turn(use("Y"))
    assert duel.b.lost == 3


def test_an_exception_may_be_for_that_time_only():
    kit = move("Set Up", "Powerless"), move("Powerless Exception (Only)", name="Y")
    with illegal():
        Duel(fighter(*kit)).turn(use("Y"))


def starting():
    duel = having("Slow Startup", at=2)
    assert duel.turn(use("X")).totals == []
    return duel


@shows("Slow Startup")
def test_slow_startup_lands_next_turn_unless_he_is_hit():
    duel = starting()
    turn = duel.turn(use("X"), control=(1, 1))
    assert (turn.a_dice[0], turn.control, duel.b.lost) == ("d10", 1, 3)
    for order in (use(), walk(1), [EVADE, use("X")]):
        with illegal():
            starting().turn(order, use(), first=B_FIRST, hit=[1])
    duel = starting()
    duel.turn(use("X", steps=1), use(), first=B_FIRST, control=(8, 1))
    assert duel.b.lost == 0  # it is only being prepared again


@shows("Wind Up")
def test_wind_up_stores_a_point_for_three_counts_and_makes_other_moves_dearer():
    for wait, bonus in [(0, 0), (4, 2), (24, 2 * 3)]:
        duel = having("Wind Up", at=2)
        duel.turn(use("X", delay=True))
        assert duel.turn(use(), hit=[1]).control == 1 + 2
        duel.wait(wait)
        assert (duel.turn(use("X")).control, duel.b.lost) == (1, 3 + bonus)


def enhancing(*elements, uses, **keys):
    boost = move("Power Enhancer", *elements, name="Boost", enhances=["X"], uses=uses, **keys)
    return Duel(fighter(move("Ranged"), boost), at=3)


@shows("Power Enhancer")
def test_a_power_enhancer_stores_die_sizes_for_the_next_use():
    for hit, dice in [(6, ["d10", "d6"]), (1, ["d6"])]:
        duel = enhancing(uses=2)
        for _ in range(3):
            duel.turn(use("Boost"))
        assert duel.turn(use("X"), hit=[hit]).damage_dice + duel.turn(use("X")).damage_dice == dice


@shows("Enhancer Delayed Onset")
def test_they_may_be_kept():
    duel = enhancing("Enhancer Delayed Onset", uses=1)
    duel.turn(use("Boost"))
    assert [duel.turn(use("X", delay=kept)).damage_die for kept in (True, False)] == ["d6", "d8"]


@shows("Enhancer Element Addition")
def test_one_use_may_add_an_element_instead():
    for uses, die, prone in [(1, "d8", False), (2, "d8", True), (3, "d10", True)]:
        duel = enhancing("Enhancer Element Addition", uses=3, adds=["Knocks Down"], adds_on_use=2)
        for _ in range(uses):
            duel.turn(use("Boost"))
        assert (duel.turn(use("X"), first=B_FIRST).damage_die, duel.b.prone) == (die, prone)


@shows("Taunt Element Addition")
def test_a_taunt_lends_an_element_until_the_next_turn_ends():
    taunt = move("Utility", "Taunt", "Taunt Element Addition", name="Jeer", adds=["2x Multi Hit"])
    for wait, lost in [(0, 4 + 3), (1, 3 + 3)]:
        duel = Duel(fighter(move("Ranged"), taunt), at=2)
        duel.turn(use("Jeer"))
        duel.wait(wait)
        duel.turn(use("X"))
        duel.turn(use("X"))
        assert duel.b.lost == lost


@shows("Fake")
def test_a_fake_helps_tactics_against_one_with_lower_initiative():
    for times, bonus in [(1, 2), (2, 3)]:
        duel = having(f"{times}x Fake", at=2)
        assert duel.turn([use("X"), defend(Guard.JINKING)], use()).total == TACTICS + bonus
        duel.place(2)
        assert duel.turn(defend(Guard.JINKING), use(), hit=[1]).total == TACTICS


def trap(*elements, times=1):
    duel = Duel(b=fighter(move("Interrupt", "Triggered Interrupt", *elements)), at=2)
    for _ in range(times):
        assert duel.turn(b=use("X")).totals == []
    return duel


@shows("Triggered Interrupt")
def test_a_triggered_interrupt_is_a_second_defence_that_needs_no_control():
    for faces, lost in [([6, 1, 6], (3, 0)), ([6, 6], (0, 3))]:
        duel = trap()
        turn = duel.turn(use(), choose(Choice.INSTANCES, 1), control=(6, 1), hit=faces)
        assert (turn.totals[:2], (duel.a.lost, duel.b.lost)) == ([DEFENSE, TACTICS], lost)
        duel.place(2)
        assert duel.turn(use()).totals == [DEFENSE]
    duel = trap()
    duel.wait(9)
    with pytest.raises(AssertionError, match="INSTANCES"):
        duel.turn(use(), choose(Choice.INSTANCES, 1))
    duel = trap()
    duel.turn(walk(1), react("X"), control=(6, 1))
    assert duel.a.lost == 3


def test_a_triggered_interrupt_and_another_response_may_both_strike_if_both_can():
    answer = [defend(Guard.BASIC), choose(Choice.INSTANCES, 1)]
    duel = trap("Does No Knockback")
    duel.turn(use(), [*answer, respond()], hit=[1, 1])
    assert duel.a.lost == 3 + 3
    with pytest.raises(AssertionError, match="RESPONSE"):
        trap("Free Movement").turn(use(), [*answer, respond()], hit=[1, 1])


@shows("Multiple Instances")
def test_each_further_instance_adds_two_damage():
    duel = trap("Multiple Instances", times=3)
    duel.turn(use(), choose(Choice.INSTANCES, 3), hit=[6, 1, 6])
    assert duel.a.lost == 3 + 4


@table(
    ("Interrupt, Defensive Illusion", -2, 0, 3),
    ("Interrupt, Defensive Illusion (After)", -2, 3, 4),
    ("Interrupt, Defensive Illusion, Variable Movement", 1, 3, 1),
)
def test_a_defensive_illusion_moves_him_before_or_after_he_strikes(elements, steps, lost, ends):
    duel = Duel(b=fighter(move(*elements)))
    duel.turn(use(), [defend(Guard.INTERRUPT, "X"), step(steps)], hit=[1])
    assert (duel.a.lost, duel.range, duel.b.spent) == (lost, ends, 0)


@shows("Offensive Illusion")
def test_an_offensive_illusion_adds_to_tactics_and_moves_him_next_turn():
    duel = Duel(b=fighter(move("Interrupt", "2x Offensive Illusion")))
    assert duel.turn(use(), defend(Guard.INTERRUPT, "X"), hit=[1]).totals[0] == TACTICS + 2
    duel.turn(b=step(2))
    assert (duel.range, duel.b.spent) == (0, 0)


def uses_left(duel, name="X"):
    """Spend them all."""
    for count in range(20):
        try:
            duel.turn(use(name))
        except ValueError:
            return count
    return None


@table(
    ("Limited Use", 3, 6),
    ("Limited Use", 4, 3),
    ("Limited Use", 6, 2),
    ("Limited Use, More Charges", 4, 4),
)
def test_charges(elements, level, uses):
    assert uses_left(Duel(fighter(move(*elements, level=level)), at=4)) == uses


@table(
    ("Limited Use", "Reload (X)", 1),
    ("Limited Use, Extended Reload", "Reload (X)", 2),
    ("Utility, Reload", "Y", 1),
)
def test_reloading_a_move_that_takes_three_charges(elements, reload, uses):
    kit = [move(*elements, level=6)]
    if reload == "Y":
        kit = (
            move("Limited Use", "Special Move Reload", level=6),
            move(*elements, name="Y", pool="X"),
        )
    duel = Duel(fighter(*kit), at=4)
    uses_left(duel)
    duel.turn(use(reload))
    assert uses_left(duel) == uses


@table(("Limited Use, No Reload",), ("Limited Use, Special Move Reload",))
def test_some_pools_have_no_command_move(elements):
    assert list(Duel(fighter(move(*elements))).a.rows) == [BASIC, "X", "absorbed", "copied"]


@shows("Prop")
def test_a_prop_is_dropped_in_a_fall_and_picked_up_where_it_lies():
    def fallen():
        duel = Duel(fighter(SWEEP), fighter(move("Prop")))
        duel.turn(use("Sweep"))
        return duel

    with illegal():
        fallen().turn(b=use("X"))
    duel = fallen()
    duel.turn(b=use("Recover Prop"))
    duel.turn(b=use("X"))
    assert duel.a.lost == 3
    duel = fallen()
    duel.turn(b=use("Recover Prop", steps=-1))
    assert duel.b.prop_lost


@shows("Prop", "Prop Recovery")
def test_a_thrown_prop_lies_where_it_was_evaded():
    kit = move("Ranged", "Prop"), move("Prop Recovery", name="Y")
    duel = Duel(fighter(*kit))
    duel.turn(use("X"), hit=[1])
    duel.turn(use("X"), [EVADE, step(-2)], hit=[1])
    assert duel.a.prop_lost
    duel.turn(use("Y", steps=1))
    duel.turn(use("X"))
    assert duel.b.lost == 3 + 3
