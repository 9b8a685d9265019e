"""Elements and Liabilities that change an attack: its Accuracy, reach, damage and aftereffects."""

import pytest

from sim.games.fight.elements import Guard
from sim.games.fight.terms import Action, Choice, Ending, Event
from tests.fight.rules.entries import shows, table
from tests.fight.rules.stage import (
    B_FIRST,
    BASIC,
    DEFENSE,
    EVADE,
    EVASION,
    FAILS,
    HOLD,
    PASSES,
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
    react,
    step,
    super_move,
    use,
    walk,
)

UNBLOCKABLE = "Knocks Down, Increased Stun, Unblockable"


def having(*elements, b=None, at=1, **keys):
    return Duel(fighter(move(*elements), **keys), b, at=at)


@table(
    ("Increased Accuracy", 1, 1, 1, 1, 1),
    ("2x Increased Accuracy", 2, 2, 2, 2, 2),
    ("3x Decreased Accuracy", -3, -3, -3, -3, -3),
    ("2x Hard to Evade", 0, 2, 2, 0, 2),
    ("Hits Low", 1, -1, 0, 0, 0),
    ("Subtle", 0, 0, 0, 1, 1),
    (UNBLOCKABLE, 4, -2, 0, -2, -2),
)
def test_accuracy_against_each_defence(elements, *wanted):
    guards = Guard.DEFENSE, Guard.EVASION, Guard.BLOCK_AND_EVADE, Guard.BASIC, Guard.JINKING
    turns = [having(*elements, at=2).turn(use("X"), defend(guard)) for guard in guards]
    assert [turn.accuracies[0] for turn in turns] == list(wanted)  # spare Control offsets Range 2


@table(
    ("Throw", 2, None, None, None, None),
    ("Reach", 1, 0, 0, -2, None),
    ("Ranged", 1, 0, 0, 0, 0),
    ("Ranged, Very Fast", 2, 1, 1, 0, 0),
    ("Ranged, Very Slow", 1, 0, 0, -1, -1),
    ("Ranged, Short Range", 1, 0, 0, 0, None),
    ("Ranged, Short Range, Very Fast", 2, 1, 0, 0, None),
    ("Ranged, Short Range, Very Slow", 1, 0, -1, -1, None),
    ("Reach, Limited Move (Not at Range 3)", 1, 0, 0, None, None),
    ("Specific Range (Range 0)", 1, None, None, None, None),
    ("Specific Range (Range 2)", None, None, -1, None, None),
    ("Area Effect", 1, 0, None, None, None),
)
def test_accuracy_at_each_range(elements, *wanted):
    turns = [having(*elements, at=at).turn(use("X"), control=(2, 1)) for at in range(5)]
    assert [turn.accuracy if turn.accuracies else None for turn in turns] == list(wanted)


@table(("Hits Low", 1), ("Decreased Accuracy, Hits Low", 0), (UNBLOCKABLE, 4))
def test_a_mixup_counts_anywhere_in_a_combo(elements, accuracy):
    assert having(*elements).turn(use(BASIC, "X")).accuracy == accuracy


@shows("Hits Low")
def test_a_low_attack_is_evaded_only_by_moving():
    duel = having("Hits Low")
    duel.turn(use("X"), [EVADE, step(-2)], hit=[1])
    assert (duel.range, duel.b.spent) == (3, 1)
    with illegal():
        having("Hits Low").turn(use("X"), [EVADE, step(0)], hit=[1])
    duel = having("Hits Low")
    duel.b.spirit = 0
    with illegal():
        duel.turn(use("X"), EVADE)


@table(
    ("2x Increased Damage", 1, "d10", 3),
    ("6x Increased Damage", 1, "d12+2", 5),
    ("Decreased Damage", 1, "d6", 3),
    ("4x Multi Hit", 1, "d8", 5),
    ("Ranged", 1, "d6", 3),
    ("Area Effect (Ki)", 1, "d6", 3),
    ("Explosive", 2, "d6", 3),
    ("Explosive, Reduced Damage", 2, "d2", 2),
    ("Limited Damage", 1, "d8", 0),
)
def test_the_damage_of_a_move_with_strength_1(elements, at, die, lost):
    duel = having(*elements, at=at, strength=1)
    assert (duel.turn(use("X")).damage_die, duel.b.lost) == (die, lost)


@pytest.mark.parametrize(
    ("ki", "die"), [(1, "d4"), (3, "d4"), (4, "d6"), (7, "d6"), (8, "d8"), (9, "d8"), (10, "d10")]
)
def test_ki_sets_the_die_of_a_ranged_move(ki, die):
    assert having("Ranged", ki=ki, strength=2).turn(use("X")).damage_die == die


@table(("Increased Damage", [4, 1, 2], 4 + 1), ("3x Multi Hit", [4, 1], 4 + 1))
def test_only_multi_hit_loses_its_minimum_later_in_a_combo(elements, faces, lost):
    duel = having(*elements)
    duel.turn(use(BASIC, "X"), damage=faces)
    assert duel.b.lost == lost


@table(
    ("2x Increased Damage, Increased Stun", 6, 6, True),
    ("2x Increased Damage, Limited Damage", 8, 0, True),
    ("2x Increased Damage, Throw", 8, 8, False),
    ("2x Increased Damage, Throw, Does Stun", 8, 8, True),
)
def test_what_counts_towards_a_stun(elements, face, lost, stunned):
    duel = having(*elements, at=0)
    duel.turn(use("X"), damage=[face])
    assert (duel.b.lost, duel.b.times_stunned) == (lost, stunned)


@table(
    ("Does No Knockback", 1, 1, 3, False),
    ("Increased Knockback", 1, 3, 3, False),
    ("No Damage", 1, 2, 0, False),
    ("Knocks Down", 1, 2, 3, True),
    ("Throw", 0, 1, 3, True),
    ("Throw, Hurl", 0, 2, 3, True),
    ("Ranged, Draw Closer", 3, 2, 3, False),
    ("Ranged, Increased Knockback, Draw Closer", 1, 0, 3, False),
    ("Utility", 1, 1, 0, False),
)
def test_where_a_hit_leaves_him(elements, at, ends, lost, prone):
    duel = having(*elements, at=at)
    duel.turn(use("X"), first=B_FIRST)
    assert (duel.range, duel.b.lost, duel.b.prone) == (ends, lost, prone)


@shows("Optional Draw In")
def test_optional_draw_in_pulls_or_pushes():
    for answer, ends in [(0, 1), (1, 3)]:
        duel = having("Ranged", "Draw Closer", "Optional Draw In", at=2)
        duel.turn([use("X"), choose(Choice.PUSH, answer)])
        assert duel.range == ends


@shows("Knockback Advance")
def test_knockback_advance_follows_as_far_as_he_went():
    duel = having("Increased Knockback", "Knockback Advance")
    duel.turn([use("X"), step(2)])
    assert (duel.range, duel.a.spent) == (1, 0)
    with illegal():
        having("Knockback Advance").turn([use("X"), step(2)])


@shows("Accuracy for Damage")
def test_the_book_s_accuracy_for_damage():
    duel = having("Ranged", "Accuracy for Damage", at=2)
    assert (duel.turn(use("X", trade=2)).accuracy, duel.b.lost) == (1 - 2, 3 + 4)
    with illegal():
        having("Ranged", "Accuracy for Damage", at=2).turn(use("X", trade=3))


@shows("Power Up")
def test_the_book_s_power_up():
    kit = fighter(move("Power Up", level=3))
    for power, accuracy in [(0, 1), (1, 1), (2, 0)]:
        duel = Duel(kit)
        turn = duel.turn(use("X", power=power), control=(5, 1))
        assert (turn.accuracy, duel.b.lost) == (accuracy, 3 + power)
    with illegal():
        Duel(kit).turn(use("X", power=4), control=(9, 1))


@shows("Power Up")
def test_power_up_by_life_bar():
    duel = having("Power Up (Life Bar)")
    assert (duel.turn(use("X", power=3)).control, duel.a.lost, duel.b.lost) == (3, 3, 6)
    with illegal():
        having("Power Up (Life Bar)").turn(use("X", power=4))


@shows("Extra Elements")
def test_extra_elements_cost_their_price_in_control():
    duel = Duel(fighter(move("Power Up", "Extra Elements", extra_elements=[["Knocks Down"]])))
    assert (duel.turn(use("X (Control 4)"), first=B_FIRST).control, duel.b.prone) == (4, True)


@shows("Enhanced Power Up")
def test_enhanced_power_up_leaves_room_for_damage_too():
    elements = "Power Up", "Extra Elements", "Enhanced Power Up"
    duel = Duel(fighter(move(*elements, extra_elements=[["Knocks Down"]])))
    assert (duel.turn(use("X (Control 4)", power=2)).control, duel.b.lost) == (6, 5)


@shows("Perfect Hit")
def test_a_perfect_hit_works_on_an_even_roll():
    for face, prone in [(2, True), (5, False)]:
        duel = having("Knocks Down (Perfect Hit)")
        duel.turn(use("X"), first=B_FIRST, checks=[face])
        assert (duel.b.lost, duel.b.prone) == (3, prone)


def test_each_perfect_hit_has_a_roll_of_its_own():
    found = set()
    for faces in ([1, 2], [2, 1]):
        duel = having("Knocks Down (Perfect Hit)", "2x Increased Damage (Perfect Hit)")
        turn = duel.turn(use("X"), first=B_FIRST, checks=faces)
        found.add((turn.damage_die, bool(duel.b.prone)))
    assert found == {("d8", False), ("d6", True)}


@shows("Random Effect")
def test_random_effect_rolls_a_package_which_may_be_out_of_range():
    for face, lost in [(1, 3), (2, 0), (3, 4)]:
        packages = [["Ranged"], ["Harry"], ["Reach", "2x Multi Hit"]]
        duel = Duel(fighter(move("Random Effect", random=packages)), at=3)
        duel.turn(use("X"), checks=[face])
        assert duel.b.lost == lost


@shows("Unreliable")
def test_an_unreliable_move_fails_on_a_one_and_its_combo_with_it():
    for face, lost in [(1, 0), (2, 3 + 1)]:
        duel = having("Unreliable")
        duel.turn(use(BASIC, "X"), checks=[face])
        assert duel.b.lost == lost
    duel = Duel(b=fighter(move("Interrupt", "Unreliable")))
    turn = duel.turn(use(), defend(Guard.INTERRUPT, "X", spirit=3), checks=[1])
    assert (turn.accuracies, duel.b.lost) == ([], 3)


@shows("Always Does Damage")
def test_always_does_damage_only_through_a_block():
    for defence, face, lost in [(defend(), 1, 1), (EVADE, 1, 0), (defend(), 6, 3)]:
        duel = having("Always Does Damage", b=fighter())
        duel.turn(use("X"), defence, hit=[face])
        assert (duel.b.lost, duel.range) == (lost, 1 + (face == 6))


@shows("Non-Finisher")
def test_a_non_finisher_leaves_one_point():
    duel = having("Non-Finisher")
    duel.b.life = 2
    duel.turn(use(BASIC, "X"))
    assert (duel.b.life, duel.result[0]) == (1, Ending.PLAYING)


@shows("Gradual Effect")
def test_the_book_s_gradual_effect():
    duel, lost = having("Gradual Effect"), []
    duel.turn(use("X"), damage=[5])
    for _ in range(4):
        lost.append(duel.b.lost)
        duel.turn()
    assert (lost, duel.range) == ([3, 6, 9, 9], 2)


@shows("Gradual Delayed Onset")
def test_a_delayed_onset_waits_ten_counts_for_its_trigger():
    for wait in (8, 9):
        duel = having("Gradual Effect", "Gradual Delayed Onset")
        duel.turn(use("X"), damage=[5])
        duel.wait(wait)
        assert duel.b.lost == 0
        if wait == 9:
            with illegal():
                duel.turn(use("Trigger Gradual Effect"))
        else:
            duel.turn(use("Trigger Gradual Effect"))
            assert duel.b.lost == 3
            duel.wait(18)
            assert duel.b.lost == 9


@table(
    ("Drain Life", [6], [5], 2),
    ("Drain Life (All)", [6], [5], 5),
    ("Drain Life (All), Healing Attack", [1], [4], 4),
    ("Drain Life (All), Healing Attack", [6], [5, 2], 2),
    ("Healing", [], [5], 2),
    ("Healing (All)", [], [6], 6),
    ("Healing (All), Gradual Effect", [], [5], 3),
    ("Healing (All), Heal Others, Only Heal Others", [], [], 0),
    ("Self-Damage", [1], [], -3),
)
def test_what_a_move_does_to_his_own_life_bar(elements, hit, faces, gained):
    duel = having(*elements)
    duel.a.life = 20
    duel.turn(use("X"), hit=hit, damage=faces)
    assert duel.a.life == 20 + gained


@table(("Drain Life (All)", 21), ("Healing (All)", 21), ("Self-Damage", 17))
def test_the_same_later_in_a_combo(elements, life):
    duel = having(*elements)
    duel.a.life = 20
    duel.turn(use(BASIC, "X"))
    assert duel.a.life == life


def test_healing_comes_too_late_for_the_fallen_and_self_damage_never_finishes():
    duel = having("Healing (All)", at=2)
    duel.a.life = 1
    duel.turn(use("X"), use())
    assert duel.result == (Ending.KNOCK_OUT, 1)
    duel = having("Self-Damage")
    duel.a.life = 2
    duel.turn(use("X"))
    assert duel.a.life == 1


PLAIN = ("d6", "d6")


@table(
    ("Critical Hit", 6, [4], ("d10", "d6"), PLAIN),
    ("Critical Hit (Control)", 6, [2], ("d6", "d10"), PLAIN),
    ("Fast Recovery (Control)", 6, [3], ("d6", "d8"), PLAIN),
    ("Fast Recovery (Always)", 1, [], ("d8", "d6"), PLAIN),
    ("Slow Recovery", 1, [], ("d4", "d6"), PLAIN),
    ("Slow Recovery (Control, Always)", 6, [3], ("d6", "d4"), PLAIN),
    ("Harry", 6, [3], PLAIN, ("d6", "d4")),
    ("Entangle", 6, [3], PLAIN, ("d4", "d6")),
    ("Invisibility", 1, [], PLAIN, ("d4", "d6")),
)
def test_what_changes_the_dice_of_the_next_turn_only(elements, face, damage, mine, his):
    duel = having(*elements)
    duel.turn(use("X"), hit=[face], damage=damage)
    turns = duel.turn(), duel.turn()
    assert [(turn.a_dice, turn.b_dice) for turn in turns] == [(mine, his), (PLAIN, PLAIN)]


@pytest.mark.parametrize(
    ("element", "face", "later"),
    [
        ("Critical Hit", 6, ()),  # on an odd roll
        ("Fast Recovery", 1, ()),
        ("Slow Recovery", 6, ()),
        ("Fast Recovery", 6, use()),
        ("Slow Recovery", 1, use()),
        ("Invisibility", 1, use()),
    ],
)
def test_when_they_do_not(element, face, later):
    duel = having(element)
    duel.turn(use("X"), later, hit=[face], control=(6, 6 if later else 4))
    turn = duel.turn()
    assert (turn.a_dice, turn.b_dice) == (PLAIN, PLAIN)


@pytest.mark.parametrize("element", ["Harry", "Entangle", "Increased Knockback"])
def test_a_final_element_does_nothing_earlier_in_a_combo(element):
    duel = having(element)
    duel.turn(use("X", BASIC))
    assert (duel.turn().b_dice, duel.range) == (PLAIN, 2)


@shows("Entangle")
def test_entangle_takes_his_action_whatever_his_control():
    assert having("Entangle").turn(use("X"), control=(6, 12)).all(Event.ACTION) == []


@shows("Maintain Effect")
def test_maintained_invisibility_lasts_until_he_is_hit():
    hinders = {"initiative": 1, "control": 2}
    duel = Duel(fighter(move("Utility", "Invisibility", "Maintain Effect", hinders=hinders)), at=2)
    duel.turn(use("X"))
    dice = [duel.turn().b_dice, duel.turn(b=use()).b_dice, duel.turn().b_dice]
    assert dice == [("d4", "d2"), ("d4", "d2"), PLAIN]


@shows("Self-Prone")
def test_self_prone_floors_him_hit_or_miss():
    duel = having("Self-Prone")
    duel.turn(use("X"), hit=[1])
    assert (duel.a.prone, len(duel.turn().all(Event.STANDS))) == (True, 1)


@shows("Self-Stun")
def test_self_stun_comes_next_turn_unless_he_is_hit_first():
    for later, stunned in [((), 1), (use(), 0)]:
        duel = having("Self-Damage", "Self-Stun")
        duel.turn(use("X"), later, hit=[1])
        duel.turn(first=(3, 1))
        assert (duel.a.lost, duel.a.stun_actions) == (3 * (not stunned), stunned)


@shows("Negative Positioning")
def test_negative_positioning_helps_the_evasion_of_his_next_attack():
    duel = having("Negative Positioning", at=0)
    totals = [duel.turn(use(name), EVADE).total for name in ("X", BASIC, BASIC)]
    assert totals == [EVASION, EVASION + 2, EVASION]


@shows("Vulnerability")
def test_vulnerability_adds_a_die_size_only_during_the_move():
    assert having("Vulnerability").turn(use("X"), defend(Guard.BASIC), hit=[1]).damage_die == "d6"
    assert having("Vulnerability").turn(use("X"), use(), hit=[1]).damage_die == "d4"


@shows("Vulnerability Increased Duration")
def test_it_may_last_five_counts_from_the_next_turn():
    for wait, die in [(4, "d6"), (5, "d4")]:
        duel = having("Vulnerability", "Vulnerability Increased Duration")
        duel.turn(use("X"), hit=[1], clock=6)
        duel.wait(wait)
        assert duel.turn(b=use()).damage_die == die


@table(("Aerial", EVADE, EVASION), ("Crouching", defend(), DEFENSE // 2 + 1))
def test_posture_against_a_response(elements, defence, total):
    turn = having(*elements).turn([use("X"), defence], defend(Guard.BASIC), hit=[1])
    assert turn.totals == [TACTICS, total]


@table(("Aerial",), ("Crouching",))
def test_posture_against_one_who_cuts_in(elements):
    duel = having(*elements)
    turn = duel.turn([use("X"), EVADE], [HOLD, cut_in()], first=B_FIRST, checks=[2, 1], hit=[1])
    assert turn.totals[0] == EVASION + 2


@shows("Crouching")
def test_crouching_against_a_reaction_attack():
    assert having("Utility", "Crouching").turn(use("X"), react()).total == DEFENSE + 1


@table(("Priority",), ("Throw",))
def test_what_lands_first_on_a_tie(elements):
    duel = having(*elements, at=0)
    duel.turn(use("X"), use(), first=TIE, control=(2, 4))
    assert (duel.a.lost, duel.b.lost) == (0, 3)


@shows("Priority")
def test_priority_cuts_in_with_no_roll():
    duel = having("Priority")
    duel.turn([HOLD, cut_in("X")], use())
    assert (duel.a.lost, duel.b.lost) == (0, 3)


@shows("Strike Through")
def test_strike_through_attacks_after_failing_if_control_is_left():
    for control, lost in [(5, 3), (4, 0)]:
        duel = Duel(b=fighter(move("Priority", "Strike Through")))
        duel.turn(use(), defend(Guard.PRIORITY, "X"), control=(6, control))
        assert (duel.a.lost, duel.b.lost) == (lost, 3)


@shows("Temporary Invulnerability")
def test_temporary_invulnerability_ignores_responses_and_ties():
    for b, first in [(defend(Guard.BASIC), (2, 1)), (use(), TIE)]:
        duel = having("Temporary Invulnerability")
        duel.turn(use("X"), b, first=first, hit=[1])
        assert duel.a.lost == 0
    duel.turn(use("X"), use(), hit=[1])
    assert duel.a.lost == 3


@shows("Breaker")
def test_a_breaker_hits_the_invulnerable_but_not_a_super_move():
    for name, lost in [("X", 3), ("Super", 0)]:
        kit = move("Temporary Invulnerability"), super_move("Temporary Invulnerability")
        duel = Duel(fighter(*kit), fighter(move("Interrupt", "Breaker")))
        duel.a.energy = 10
        duel.turn(use(name), defend(Guard.INTERRUPT, "X"), hit=[1])
        assert duel.a.lost == lost


@shows("Cancel Throw")
def test_cancel_throw_turns_a_hit_at_range_1_into_a_throw():
    kit = move("Cancel Throw"), move("Throw", "4x Increased Damage", name="Slam")
    for face, choice, die in [(PASSES, [choose(Choice.ROW, "Slam")], "d10"), (FAILS, [], "d6")]:
        duel = Duel(fighter(*kit))
        turn = duel.turn([use("X"), *choice], first=B_FIRST, checks=[face])
        assert (turn.damage_die, duel.b.prone) == (die, bool(choice))


@table(
    ("Mobile", 3, 2, 1),
    ("Mobile, Full Screen", 4, 3, 1),
    ("Teleportation", 3, 2, 0),
    ("Pass Through", 2, 2, 0),
    ("Pass Through", 1, 2, 0),
    ("Utility, Mobile", 4, 3, 1),
)
def test_steps_before_a_move(elements, at, steps, spent):
    duel = having(*elements, at=at)
    duel.turn(use("X", steps=steps), hit=[] if "Utility" in elements else [1])
    assert (duel.range, duel.a.spent) == (abs(at - steps), spent)


@table(
    ("No Movement", 2, 1),
    ("Mobile (After Mobile)", 2, 1),
    ("Mobile, Limited Mobile", 2, 1),
    ("Mobile, Full Screen", 2, 0),
    ("Limited Movement (Closer)", 1, 0),
    ("Limited Movement (Away)", 2, 1),
)
def test_steps_that_a_move_bars(elements, at, steps):
    with illegal():
        having(*elements, at=at).turn(use("X", steps=steps))


@pytest.mark.parametrize(
    ("elements", "at", "steps"),
    [(["Mobile"], 4, 3), (["Pass Through"], 3, 2), (["Utility", "Mobile"], 3, 3)],
)
def test_steps_beyond_what_a_move_gives(elements, at, steps):
    with illegal():
        having(*elements, at=at).turn(use("X", steps=steps))


@shows("Throw")
def test_stepping_in_to_throw_costs_one():
    duel = having("Throw")
    duel.turn(use("X", steps=1), defend(spirit=1), hit=[1])
    assert duel.a.spent == 1


@table(("Mobile, Full Screen", 1), ("Mobile, Full Screen, Fast Full Screen", 0))
def test_crossing_the_screen_warns_the_defender(elements, bonus):
    assert having(*elements, at=4).turn(use("X", steps=3)).total == DEFENSE + bonus


@table(("Mobile (After Mobile)", 0, -2, 3, 1), ("Mobile (Passing)", 1, -1, 1, 0))
def test_steps_after_a_move_unless_a_response_hits_him(elements, before, after, ends, spent):
    duel = having(*elements)
    duel.turn([use("X", steps=before), step(after)], hit=[1])
    assert (duel.range, duel.a.spent) == (ends, spent)
    with pytest.raises(AssertionError, match="STEPS"):
        having(*elements).turn([use("X"), step(after)], defend(Guard.BASIC), hit=[1])


@shows("Cross-Up")
def test_a_cross_up_move_misses_otherwise():
    for cross_up, accuracies in [(True, [3]), (False, [])]:
        duel = having("Aerial", "Mobile", "Cross-Up", at=2)
        assert duel.turn(use("X", steps=2, cross_up=cross_up)).accuracies == accuracies


@shows("Behind Opponent")
def test_getting_behind_by_passing_or_by_a_maneuver_check():
    for at, steps, checks, lost in [
        (1, 0, [], 0),
        (1, 2, [], 3),
        (0, 0, [4, 5], 3),
        (1, 1, [4, 4], 0),
    ]:
        duel = having("Mobile", "Behind Opponent", at=at)
        duel.turn(use("X", steps=steps), checks=checks)
        assert duel.b.lost == lost


@shows("Limited Move")
def test_limited_moves():
    kit = fighter(move("Interrupt", "Limited Move (Only Against Aerial)"))
    duel = Duel(b=kit, at=3)
    duel.turn(use(steps=2), defend(Guard.INTERRUPT, "X"), hit=[1])
    assert duel.a.lost == 3
    with illegal():
        Duel(b=kit).turn(use(), defend(Guard.INTERRUPT, "X"))
    duel = Duel(b=fighter(move("Interrupt", "Limited Move (Only in Answer)")), at=2)
    duel.turn(walk(1), react("X"))
    assert duel.a.lost == 3
    with illegal():
        duel.turn(b=use("X"))


@table(
    ("Charge Back", 1, 0, None, 4),
    ("Charge Back", 1, -1, None, 2),
    ("Charge Back", 4, 0, None, 2),
    ("Charge Back", 1, 0, defend(), 2),
    ("Charge Down", 1, -1, None, 4),
    ("Charge Down", 1, 0, defend(Guard.BLOCK_AND_EVADE), 2),
    ("Charge Down", 1, 0, EVADE, 4),
    ("Aerial, Charge Up", 1, 0, EVADE, 2),
    ("Aerial, Charge Up", 1, 0, defend(), 4),
    ("Charge Forward", 1, 0, None, 4),
)
def test_a_charge_or_two_more_control(elements, at, steps, defence, control):
    duel = having(*elements, at=at)
    if defence:
        duel.turn(defence, use(), hit=[1])
    assert duel.turn(use("X", steps=steps)).control == control
    assert having(*elements).turn(use(BASIC, BASIC, "X")).control == 2 + 2 + 2
    assert having(*elements).turn(use(BASIC, BASIC, BASIC, "X")).control == 3 + 2


@shows("Charge Forward")
def test_charging_forward_costs_a_step_and_one_fighting_spirit():
    duel = having("Charge Forward", at=2)
    turn = duel.turn(use("X", steps=1), control=(2, 1), hit=[1])
    assert (turn.control, duel.a.spent) == (2, 1)


@shows("Charge Back")
def test_preparing_a_charge_back_helps_the_block_and_commits_him():
    def play(order, face, control=6):
        duel, dice = having("Charge Back"), {"hit": [face], "control": (control, 4)}
        return duel.turn([defend(charge=True), order], use(), first=B_FIRST, **dice)

    assert play(use("X"), 1).totals == [DEFENSE + 2, DEFENSE]
    assert play(act(Action.PASS), 1).total == DEFENSE + 2
    assert len(play(use(), 6).totals) == 2  # Hit Stun frees him
    for order, face in [(use(), 1), (use("X"), 6)]:
        with illegal():
            play(order, face, 10)
