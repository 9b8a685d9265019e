"""Qualities, Techniques, Weaknesses, styles and identities."""

import pytest

from sim.games.fight.elements import Guard
from sim.games.fight.terms import Action, Event
from tests.fight.rules.entries import shows, table
from tests.fight.rules.stage import (
    B_FIRST,
    BASIC,
    DEFENSE,
    EVADE,
    EVASION,
    TACTICS,
    TIE,
    Duel,
    act,
    defend,
    fighter,
    illegal,
    move,
    react,
    step,
    use,
    walk,
)

KIT = (
    move("Mobile", name="Rush"),
    move("Mobile", "Aerial", name="Leap"),
    move("Throw", name="Slam"),
    move("Reach", name="Whip"),
    move("4x Increased Damage", name="Heavy"),
)
BIG = ["Tall", "Big"]


@table(
    ("Mobility", 3, use(steps=2, mobility=True), -1, 0),
    ("Mobility", 3, use("Rush", steps=2, mobility=True), -1, 0),
    ("Mobility, Jumper", 3, use(steps=2), 0, 0),
    ("Mobility, Jumper", 3, use("Leap", steps=2), 0, 0),
    ("Technique (Easier Jumps)", 3, use(steps=2), 0, 0),
    ("Mobility, Jumper, Easier Jumps", 3, use(steps=2), 1, 0),
    ("Tall, Big", 3, use(steps=2), 0, 2),
    ("Tall, Big", 1, use("Slam", steps=1), 2, 2),
    ("Tall, Big, Mobility", 3, use(steps=2), 0, 1),
    ("Mobile Grappler", 1, use("Slam", steps=1), 2, 0),
    ("Tall", 2, use(), 0, 0),
    ("Tall", 3, use("Whip"), -1, 0),
)
def test_the_accuracy_and_the_price_of_an_attack(qualities, at, order, accuracy, spent):
    duel = Duel(fighter(*KIT, qualities=qualities), at=at)
    turn = duel.turn(order, defend(spirit=3), hit=[1])
    assert (turn.accuracy, duel.a.spent) == (1 + accuracy, spent)


def test_jumper_and_tall_do_nothing_for_a_plain_special_move():
    duel = Duel(fighter(*KIT, qualities=["Tall", "Mobility", "Jumper"]), at=4)
    assert (duel.turn(use("Rush", steps=2), hit=[1]).accuracy, duel.a.spent) == (1 - 1, 1)


@shows("Tall")
def test_the_tall_pay_one_more_to_defend_which_the_limit_includes():
    duel = Duel(b=fighter(qualities=["Tall"]))
    assert (duel.turn(use(), defend(spirit=2)).total, duel.b.spent) == (DEFENSE + 2, 3)
    with illegal():
        Duel(b=fighter(qualities=["Tall"], power_level=1)).turn(use(), defend(spirit=1))


@shows("Big")
def test_the_big_take_less_and_are_harder_to_move_and_to_stun():
    for face, lost, ends, stunned in [
        (1, 1, 1, 0),
        (2, 1, 1, 0),
        (3, 2, 2, 0),
        (9, 8, 2, 0),
        (10, 9, 2, 1),
    ]:
        duel = Duel(fighter(*KIT), fighter(qualities=BIG))
        duel.turn(use("Heavy"), damage=[face])
        assert (duel.b.lost, duel.range, duel.b.times_stunned) == (lost, ends, stunned)


@shows("Big")
def test_with_stamina_2_they_lose_less_control_instead():
    duel = Duel(fighter(*KIT), fighter(qualities=BIG, stamina=2))
    duel.turn(use("Heavy"))
    assert (duel.b.lost, duel.b.control) == (3, 1)


@shows("Short")
def test_the_short_evade_better_and_reach_less_far():
    short = fighter(*KIT, qualities=["Short"])
    assert Duel(b=short).turn(use(), EVADE).total == EVASION + 2
    for name, at, accuracies in [(BASIC, 2, []), ("Whip", 2, [1]), ("Whip", 3, [])]:
        assert Duel(short, at=at).turn(use(name)).accuracies == accuracies


@shows("Runner")
def test_a_runner_is_safe_from_anti_air_unless_he_jumps_for_a_cross_up():
    def duel(at):
        return Duel(fighter(qualities=["Runner"]), fighter(move("Anti-Air")), at=at)

    with illegal():
        duel(3).turn(use(steps=2), defend(Guard.ANTI_AIR, "X"))
    with illegal():
        duel(4).turn(walk(3), react("X"))
    turn = duel(2).turn([use(steps=2, cross_up=True), EVADE], defend(Guard.ANTI_AIR, "X"), hit=[1])
    assert turn.totals == [TACTICS, EVASION // 2]


@shows("Theme Music")
def test_theme_music_gives_a_point_for_each_ten_counts():
    duel, gained = Duel(fighter(qualities=["Theme Music"])), []
    duel.a.spirit = 0
    for count in (9, 1, 9, 1):
        duel.wait(count)
        gained.append(duel.a.spirit)
    assert gained == [0, 1, 1, 2]


def sidestepped(*moves):
    duel = Duel(b=fighter(*moves, qualities=["Sidestep"]), at=2)
    duel.turn(use(), [EVADE, step(1)], first=B_FIRST, hit=[1])
    return duel


@shows("Sidestep")
def test_a_sidestep_moves_one_range_and_keeps_the_accuracy():
    duel = sidestepped()
    assert (duel.range, duel.b.spent, duel.turn(b=use()).accuracy) == (1, 1, 1 + 2)


@shows("Sidestep Setup")
def test_a_sidestep_setup_must_follow_at_once():
    duel = sidestepped(move("Sidestep Setup"))
    duel.turn(b=use("X"))
    assert duel.a.lost == 3
    with illegal():
        duel.turn(b=use("X"))


@shows("Aerial Block")
def test_an_aerial_block_may_move_for_one_more():
    duel = Duel(b=fighter(qualities=["Aerial Block"]))
    turn = duel.turn(use(), [defend(Guard.BLOCK_AND_EVADE), step(-2)], hit=[1])
    assert (turn.total, duel.range, duel.b.spent) == (DEFENSE + 1, 3, 2)


@shows("Honorable")
def test_the_honorable_spare_the_stunned_and_the_fallen():
    for condition in ("stun_actions", "prone"):
        duel = Duel(fighter(move("Pursuit"), weaknesses=["Honorable"]))
        setattr(duel.b, condition, 1)
        with illegal():
            duel.turn(use("X"))


@shows("Light")
def test_the_light_take_two_more_from_a_juggle():
    duel = Duel(fighter(move("Anti-Air", "Knocks Down", "Juggle")), fighter(weaknesses=["Light"]))
    duel.turn(use("X"))
    duel.turn(use())
    assert duel.b.lost == 3 + 2 + 3


@shows("Style Weakness")
def test_a_style_weakness_is_found_by_stance_evaluation():
    for face, lost in [(6, 3 + 1), (5, 3)]:
        reader = fighter(skills={"stance_evaluation": 2})
        duel = Duel(reader, fighter(weaknesses=["Style Weakness"]), checks=[face])
        duel.turn(use())
        assert duel.b.lost == lost


@table(
    ("Deficiency (Refocus)", act(Action.REFOCUS)),
    ("No Refocus", act(Action.REFOCUS)),
    ("No Power Up", act(Action.POWER_UP)),
    ("No Await Opening", act(Action.AWAIT_OPENING)),
    ("No Full Defense", act(Action.FULL_DEFENSE)),
    ("No Full Offense", use(full_offense=True)),
)
def test_a_deficiency(weaknesses, order):
    with illegal():
        Duel(fighter(weaknesses=weaknesses), at=2).turn(order)


TO_TIGER = "Style Change (Tiger)"


def stylist(*options, claw=(), **keys):
    kit = move(name="Peck", styles=["Crane"]), move(*claw, name="Claw", styles=["Tiger"])
    styles = ["Crane", {"name": "Tiger", "options": list(options)}]
    return Duel(fighter(*kit, styles=styles, **keys), at=2)


def tiger(*options, **keys):
    duel = stylist(*options, **keys)
    duel.turn(use(TO_TIGER))
    duel.a.spirit = duel.a.sheet.fighting_spirit
    return duel


@shows("Multiple Styles")
def test_a_style_has_its_own_moves_and_costs_two_to_enter():
    duel = stylist()
    turn = duel.turn(use("Peck", TO_TIGER, "Claw"), control=(7, 4), hit=[1])
    assert (turn.control, duel.a.spent) == (6, 2)
    assert duel.turn(use("Claw")).damage_die == "d6"
    for duel, order in [(tiger(), "Peck"), (stylist(), "Claw"), (stylist(power_level=1), TO_TIGER)]:
        with illegal():
            duel.turn(use(order))


def test_with_no_fighting_spirit_he_changes_style_only_outside_a_combo():
    duel = stylist()
    duel.a.spirit = 0
    duel.turn(use(TO_TIGER))
    assert duel.a.style == 1
    with illegal():
        duel.turn(use("Style Change (Crane)", BASIC))


@shows("Harder Command Move")
def test_a_harder_command_move():
    assert stylist("2x Harder Command Move").turn(use(TO_TIGER)).control == 4


@shows("Forced Style Change")
def test_hit_stun_may_force_him_back():
    duel = tiger("Forced Style Change")
    duel.turn(b=use())
    assert duel.a.style == 0


@shows("End Style")
def test_a_move_may_end_the_style():
    duel = tiger(claw=["End Style"])
    duel.turn(use("Claw", "Peck"))
    assert (duel.a.style, duel.b.lost, duel.a.spent) == (0, 3 + 1, 0)


@shows("Modified Defense")
def test_a_modified_defense():
    for guard, total in [(Guard.DEFENSE, DEFENSE - 2), (Guard.EVASION, EVASION + 2)]:
        assert tiger("2x Modified Defense (Evasion)").turn(defend(guard), use()).total == total


@shows("Style Limited Movement")
def test_limited_movement_makes_steps_dear():
    for order, spent in [(walk(1), 0), (walk(2), 1), (use(steps=1), 1)]:
        duel = tiger("Style Limited Movement")
        duel.bout.first_hit_made = True
        duel.turn(order)
        assert duel.a.spent == spent
    for order in (walk(3), use(steps=2)):
        with illegal():
            tiger("Style Limited Movement").turn(order)


@pytest.mark.parametrize("kind", ["After Mobile", "Passing"])
def test_limited_movement_leaves_no_steps_after_a_move(kind):
    claw, parting = [f"Mobile: {kind}"], [use("Claw"), step(-1)]
    duel = tiger("Style Limited Movement", claw=[*claw, "End Style", "Movement Exception"])
    duel.turn(parting, hit=[1])
    assert duel.range == 3  # from 2
    with pytest.raises(AssertionError, match="nobody asked for a choice of STEPS"):
        tiger("Style Limited Movement", claw=claw).turn(parting, hit=[1])


@pytest.mark.parametrize(
    ("elements", "turns", "ends"),
    [
        (["Knockback Advance"], [([use("Claw"), step(1)], (), [])], 2),
        (
            ["Interrupt", "Defensive Illusion"],
            [([defend(Guard.INTERRUPT, "Claw"), step(-2)], use(), [1])],
            4,
        ),
        (
            ["Interrupt", "Offensive Illusion"],
            [(defend(Guard.INTERRUPT, "Claw"), use(), [1, 1]), (step(1), (), [])],
            1,
        ),
    ],
)
def test_limited_movement_bars_the_steps_that_elements_grant(elements, turns, ends):
    def play(claw):
        duel = tiger("Style Limited Movement", claw=claw)
        for a, b, hit in turns:
            duel.turn(a, b, first=B_FIRST, hit=hit)
        return duel.range

    assert play([*elements, "End Style", "Movement Exception"]) == ends
    with pytest.raises(AssertionError, match="nobody asked for a choice of STEPS"):
        play(elements)


@shows("Style No Movement", "Movement Exception")
def test_no_movement_but_for_an_exception():
    with illegal():
        tiger("Style No Movement").turn(walk(1))
    duel = tiger("Style No Movement", claw=["End Style", "Movement Exception"])
    duel.turn(use("Claw", steps=1), hit=[1])
    assert duel.range == 1


@shows("Style No Defense")
def test_with_no_defense_he_must_evade_or_else_is_defenseless():
    with illegal():
        tiger("Style No Defense").turn(defend(), use())
    assert tiger("Style No Defense").turn(b=use(), first=TIE, control=(5, 4)).total == DEFENSE // 2
    with illegal():
        tiger("Style No Defense").turn(defend(spirit=1), use(), first=TIE)


def test_he_is_defenseless_too_if_only_a_response_that_he_cannot_make_is_open():
    kit = [move(styles=["Crane"])]
    victim = fighter(*kit, styles=["Crane", {"name": "Tiger", "options": ["Style No Defense"]}])
    duel = Duel(fighter(move("Pursuit")), victim, at=2)
    duel.turn(b=use(TO_TIGER))
    duel.b.prone = True
    assert duel.turn(use("X")).total == DEFENSE // 2


@shows("Borrow Identity")
def test_a_borrowed_identity_lasts_five_counts_and_leaves_his_skills():
    other = {"name": "Bo", "strength": 2, "skills": {"defense": 1}, "moves": [move(name="Maul")]}
    duel = Duel(fighter(move(), identities=[other]), at=2)
    assert duel.turn(use("Identity Change (Bo)")).control == 3
    turn = duel.turn(use("Bo: Maul"), use(steps=1), control=(6, 6), clock=4)
    assert (turn.damage_dice[0], turn.totals[1]) == ("d10", DEFENSE)
    turn = duel.turn(use("X", steps=1))
    assert (turn.damage_die, len(turn.all(Event.WEARS_OFF))) == ("d6", 1)
