"""A Fighter's attacks on Thugs, and his actions ("Thug Attributes", "Thug Thrashing")."""

import pytest

from sim.games.fight.elements import Guard
from sim.games.fight.terms import Action, Choice, Event, Option
from sim.games.fight.thugs.terms import Ask, Expertise, Note
from tests.fight.thugs.scuffle import BASIC, Scuffle, fighter, move, thug

THRASHER = fighter(skills={"thug_thrashing": 2, "combo": 4})


@pytest.mark.parametrize(
    ("elements", "strength", "save"),
    [
        (None, 0, 5),
        (None, 2, 3),
        (None, -1, 6),
        ([], 0, 4),
        ([], 2, 2),
        (["Increased Damage"], 0, 4),  # a minimum counts for nothing
        (["4x Increased Damage"], 0, 2),
        (["6x Increased Damage"], 1, 0),  # a d12+2
        (["2x Decreased Damage"], 0, 5),
        (["Ranged"], 2, 5),  # Ki 1 makes it a d4
    ],
)
def test_each_die_size_above_the_d4_lowers_the_life_save(elements, strength, save):
    hero = fighter(move(*elements or (), level=5), strength=strength, skills={"ki": 1})
    fight = Scuffle(hero, thug(), control=5).use(BASIC if elements is None else "X")
    assert fight.act(6, *[save] * (save > 0)).saves == [save]
    assert fight.left() == (5 if save else 4)


def test_a_thug_falls_on_a_roll_above_his_life_save():
    assert Scuffle(fighter(), thug()).use(BASIC).act(3, 6).left() == 4


def test_a_roll_below_the_defense_misses():
    fight = Scuffle(fighter(), thug()).use(BASIC).act(2)
    assert (fight.saves, fight.left()) == ([], 5)


def test_strength_may_be_ruled_to_count_twice():
    fight = Scuffle(fighter(strength=2), thug(), rulings__strength_counts_twice=True)
    assert fight.use(BASIC).act(6, 1).saves == [1]


def test_added_damage_lowers_the_life_save_by_one():
    hero = fighter(move("Power Up (Life Bar)"), power_level=3)
    assert Scuffle(hero, thug(), control=4).use("X", power=3).act(6, 1).saves == [3]


@pytest.mark.parametrize(("counts", "save"), [(True, 1), (False, 3)])
def test_a_combo_counts_its_hits_and_not_its_damage(counts, save):
    hero = fighter(move("4x Increased Damage"), strength=2, skills={"combo": 5})
    fight = Scuffle(hero, thug(), control=7, rulings__strength_in_combos=counts)
    assert fight.use("X", *[BASIC] * 4).act(6, 1).saves == [save]


def eight_hits(**settings):
    hero = fighter(skills={"combo": 8})
    return Scuffle(hero, thug(life_save=2, count=6), control=8, **settings).use(*[BASIC] * 8)


def test_the_books_eight_hits_fell_one_thug_for_certain():
    fight = eight_hits().act(6)
    assert (fight.saves, fight.left()) == ([0], 5)


def test_the_books_eight_hits_may_force_four_plain_saves():
    fight = eight_hits().cue(Ask.SPREAD, 1).act(6, 3, 2, 3, 1)
    assert (fight.saves, fight.left()) == ([2] * 4, 4)
    literal = eight_hits(rulings__spread_adds_target=True).cue(Ask.SPREAD, 1)
    assert literal.act(6, *[3] * 5).left() == 1


@pytest.mark.parametrize(("saves", "left", "at"), [((10,), 4, 2), ((1, 10), 4, 1), ((1, 1), 5, 1)])
def test_a_knock_down_forces_a_second_save_or_pushes_the_rest(saves, left, at):
    fight = Scuffle(fighter(move("Knocks Down")), thug(), control=3).use("X").act(6, *saves)
    assert (fight.left(), fight.range(), fight.thugs.prone) == (left, at, False)


@pytest.mark.parametrize(("elements", "at"), [([], 1), (["Increased Knockback"], 2)])
def test_only_increased_knockback_moves_a_group(elements, at):
    assert Scuffle(fighter(move(*elements)), thug(), control=3).use("X").act(6, 1).range() == at


def test_a_robust_thug_always_has_a_save():
    fight = Scuffle(fighter(strength=2), thug("Robust", life_save=1)).use(BASIC).act(6, 1)
    assert (fight.saves, fight.left()) == ([1], 5)


def test_a_juggle_is_harder_on_the_light():
    fight = Scuffle(fighter(move("Juggle")), thug(weaknesses=["Light"]), control=3)
    assert fight.use("X").act(6, 1).saves == [3]


def test_drain_life_heals_one_point():
    fight = Scuffle(fighter(move("Drain Life (Half)")), thug(), control=3).use("X").act(6, 10)
    assert fight.me.healing_due[0] == 1


def test_an_area_effect_attacks_each_group_once():
    fight = Scuffle(fighter(move("Area Effect (Strength)")), thug(), thug(), control=3)
    fight.use("X").act(6, 10, 6, 10)
    assert (fight.left(0), fight.left(1)) == (4, 4)


def test_a_melee_weapon_adds_accuracy_and_a_die_size():
    fight = Scuffle(fighter(), thug(), thugs__melee_weapons=True).use(BASIC).act(2, 1)
    assert (fight.accuracies, fight.saves) == ([1], [4])


def test_a_weapon_expert_adds_three_to_one_roll():
    hero = fighter(qualities=["Weapon Expert"], skills={"thug_thrashing": 1})
    fight = Scuffle(hero, thug(defense=5), thugs__melee_weapons=True)
    fight.cue(Ask.EXPERT, Expertise.ATTACK).use(BASIC).cue(Ask.EXPERT, 1).use(BASIC)
    assert fight.turn(6, 2, 1, 1, 1, 1).accuracies == [5, 1]


def controls(fight):
    return [control for *_, control in fight.logged(Note.ACTS)]


@pytest.mark.parametrize(
    ("control", "settings", "expected"),
    [(5, {}, [5, 2, 2]), (1, {}, [1]), (5, {"thugs__halved_thrashing": True}, [5, 2])],
)
def test_each_level_of_thug_thrashing_is_an_action_at_half_control(control, settings, expected):
    assert controls(Scuffle(THRASHER, thug(), control=control, **settings).act()) == expected


def test_a_competent_villain_allows_no_extra_actions():
    villain = thug("Competent Villain", count=1)
    assert controls(Scuffle(THRASHER, villain, control=6).act()) == [6]
    beside = Scuffle(THRASHER, villain, thug(), control=6).order(Action.PASS).use(BASIC, slot=0)
    with pytest.raises(ValueError, match="illegal order"):
        beside.act()


def test_hit_stun_halves_what_it_has_left():
    fight = Scuffle(THRASHER, thug("Hit Stun"), control=10).suffer(6, 1)
    assert controls(fight.use(BASIC).act(1)) == [5, 2, 2]


def test_extra_actions_recover_from_a_stun():
    fight = Scuffle(THRASHER, thug(), control=2).suffer(6, 6)
    assert fight.me.stun_actions == 2
    assert fight.use(BASIC).act(6, 10).left() == 4


def test_full_defense_and_full_offense_go_together():
    fight = Scuffle(THRASHER, thug(defense=5), control=2).order(Action.FULL_DEFENSE)
    assert fight.use(BASIC, options=1 << Option.FULL_OFFENSE).act(10, 10).left() == 4
    assert fight.suffer(1).totals == [3 // 2 + 1]


def test_each_group_has_a_range_of_its_own():
    fight = Scuffle(fighter(), thug(), thug(), at=3).order(Action.MOVE, 2, slot=1).act()
    assert (fight.range(0), fight.range(1)) == (3, 1)


def test_a_waiting_group_takes_the_place_of_a_fallen_one():
    fight = Scuffle(fighter(), thug(count=1), thug(count=7), thugs__at_once=1)
    assert fight.use(BASIC).turn(6, 1, 1, 6, 10, 1).left() == 0
    assert fight.turn(6, 1, 1, 1).left() == 7


def test_super_energy_comes_one_slower():
    hero = fighter({**move(level=5), "super": True}, power_level=3)
    fight = Scuffle(hero, thug())
    assert fight.turn(6, 1, 1, 1).me.energy == 0
    assert fight.use(BASIC).turn(6, 1, 1, 1, 1).me.energy == 1


def test_harry_takes_a_groups_initiative_die_size():
    fight = Scuffle(fighter(move("Harry")), thug(initiative="d8"), control=3).use("X").act(6, 1)
    assert fight.turn(6, 1, 1, 1).logged(Event.INITIATIVE)[1][1] == 3  # a d6


def test_he_may_hold_until_the_groups_have_acted():
    fight = Scuffle(fighter(), thug(), at=4).order(Action.HOLD).advance(2, attacks=False)
    fight.use(BASIC, steps=1).cue(Choice.ACCURACY, 1).turn(6, 1, 1, 2, 10, 1)
    assert (fight.left(), fight.range()) == (4, 1)


def test_moving_after_a_refocus_does_not_give_back_his_evasion():
    fight = Scuffle(THRASHER, thug(), at=2, control=2).order(Action.REFOCUS)
    fight.order(Action.MOVE, 1).act(1)
    with pytest.raises(ValueError, match="illegal defence"):
        fight.defend(Guard.EVASION).suffer(1)


def test_a_step_helps_his_defence_whatever_his_other_actions():
    fight = Scuffle(THRASHER, thug(), at=4, control=2).order(Action.MOVE, 1)
    assert fight.order(Action.MOVE, 2).act().suffer(1).totals == [3 + 1]


def test_no_die_for_initiative_or_control_is_above_the_d12():
    fight = Scuffle(fighter(initiative=2, control=2), thug("Critical Hit", initiative="d10"))
    fight.me.next_initiative, fight.me.next_control, fight.thugs.critical_hit = 2, 2, 1
    fight.turn(12, 11, 1, 1)
    assert [x[:2] for x in fight.logged(Event.INITIATIVE)] == [(12, 11), (1, 6)]  # a d12


def test_fighting_spirit_raises_the_smallest_die_at_once():
    fight = Scuffle(fighter(), thug())
    fight.me.next_initiative = -5
    fight.cue(Choice.INITIATIVE, 1).turn(2, 1, 1, 1)
    assert fight.logged(Event.DIE_SIZES) == [(1, 3, 1)]  # a d2 and a d6


@pytest.mark.parametrize(("elements", "sizes"), [([], [3, 4]), (["Maintain Effect"], [3, 3])])
def test_invisibility_takes_a_groups_initiative_die_size(elements, sizes):
    hero = fighter(move("Utility", "Invisibility", *elements))
    fight = Scuffle(hero, thug(initiative="d8"), control=3).use("X").act()
    assert [fight.turn(6, 1, 1, 1).logged(Event.INITIATIVE)[1][1] for _ in sizes] == sizes


def test_a_miss_uses_up_a_power_enhancer():
    enhancer = {**move("Power Enhancer", name="Gather"), "enhances": ["X"]}
    fight = Scuffle(fighter(move(), enhancer), thug(), control=3).use("Gather").act()
    assert fight.use("X").act(1).use("X").act(6, 1).saves == [5 - 1]  # a d6, and no d8


def test_a_group_keeps_its_whole_defense_against_a_response():
    fight = Scuffle(fighter(skills={"tactics": 3}), thug(defense=4)).defend(Guard.BASIC)
    assert fight.suffer(1, 3).totals == [3, 4]


def test_a_critical_hit_needs_a_damage_roll():
    fight = Scuffle(fighter(move("Critical Hit")), thug(), control=3).use("X").act(6, 2)
    assert fight.turn(6, 1, 1, 1).logged(Event.DIE_SIZES) == [(3, 3, 0)]  # two d6
