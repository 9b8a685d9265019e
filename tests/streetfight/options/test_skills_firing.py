"""The skills of shooting and of being shot. A test's name begins with its skill."""

import pytest

from sim.games.streetfight.ai import calls, cards
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.referee.fighting import attacking_rows
from sim.games.streetfight.referee.firing import targets_of
from sim.games.streetfight.referee.orders import card_for
from sim.games.streetfight.rules import fate_deck, shooting
from sim.games.streetfight.rules.stray_shots import group_round
from sim.games.streetfight.terms import NOBODY, OWN_CARD, Action, Grip, Location, Weapon, Wound
from tests.streetfight.options.aids import (
    BELLY,
    BLANK,
    CHEST,
    GRAZE,
    HEAD,
    LEFT_ARM,
    LEGS,
    MISS,
    ONE_HIT,
    armed,
    behind,
    brawl,
    duel,
    fights_with,
    fires_with,
    harm,
    idle,
    move,
    place_hits,
    put_in,
    shoot,
    skilled,
    strike,
)
from tests.streetfight.stage import Scene, man

A_PUNCH = [*ONE_HIT, *[BLANK] * 4]


def is_a_target(scene):
    return bool(targets_of(scene.battle, scene.a[0]))


@pytest.mark.parametrize(
    ("skills", "penalty", "dice"),
    [((), -1, 2), ((), 0, 3), ((), -2, 1), (("Ambidextrous",), -1, 3), (("Ambidextrous",), -2, 3)],
)
def test_ambidextrous_has_no_penalty(skills, penalty, dice):
    scene = duel(armed("2x Pistol", skills=skills), settings={"rulings.two_pistols": penalty})
    assert shoot(scene, [BLANK] * 2 * dice, Grip.TWO_PISTOLS) == [dice, dice]


@pytest.mark.parametrize(
    ("skill", "dice", "jams"),
    [
        ("Clumsy", [1, 2, 2], True),
        ("Clumsy", [1, 6, 2], True),
        ("Clumsy", [2, 2, 2], False),
        ("Clumsy", [1, 6, 6], False),
        ("Very Clumsy", [1, 6, 6], True),
        ("Very Clumsy", [2, 2, 2], False),
    ],
)
def test_clumsy_jams(skill, dice, jams):
    scene = duel(skilled(skill))
    shoot(scene, dice + GRAZE * dice.count(6))
    assert (scene.a[0].jammed, scene.a[0].empty) == (jams, 0)


@pytest.mark.parametrize("times", [1, 2, 3])
def test_crack_shot_adds_a_die(times):
    scene = duel(skilled(f"{times}x Crack Shot"), settings={"rules.most_doubling": 3})
    assert fires_with(scene, 3 + times)


def test_deadeye_hits_on_a_five():
    scene = duel(skilled("Deadeye"))
    shoot(scene, [4, 5, 6, CHEST, 2, CHEST, 2])
    assert scene.b[0].flesh_wounds == 2


def test_deadeye_counts_fives_in_a_lucky_shot_but_not_against_ones():
    scene = duel(skilled("Deadeye"), inches=20)
    shoot(scene, [5, 5, 1, CHEST, 2])
    assert (harm(scene), scene.a[0].empty) == ("flesh chest", 1)


@pytest.mark.parametrize(("face", "cards_drawn"), [(5, 0), (6, 1)])
def test_deadeye_cannot_have_both_his_fives_and_a_burst(decide, face, cards_drawn):
    decide(calls, "blazes_away", True)
    scene = duel(armed("Automatic Pistol", skills=["Deadeye"]))
    shoot(scene, [face, BLANK, BLANK, *GRAZE, *[1] * cards_drawn])
    assert len(scene.events(Event.RAPID)) == cards_drawn


@pytest.mark.parametrize(("times", "result"), [(1, "flesh chest"), (2, "")])
def test_hard_as_nails_ignores_a_wound_and_spends_nothing_on_a_graze(times, result):
    scene = duel(b=skilled(f"{times}x Hard as Nails"))
    shoot(scene, [6, 6, 6, *GRAZE, LEFT_ARM, 5, CHEST, 2])
    assert harm(scene) == result
    assert scene.is_in(scene.b[0], "must_recover") == bool(result)


@pytest.mark.parametrize(
    ("dice", "result"),
    [([CHEST, 4], "down"), ([CHEST, 5], "out"), ([CHEST, 6], "out of action"), ([HEAD, 6], "dead")],
)
def test_hard_as_nails_still_falls_and_dies(dice, result):
    scene = duel(b=skilled("Hard as Nails"))
    shoot(scene, ONE_HIT + dice)
    assert harm(scene) == result


@pytest.mark.parametrize(
    ("times", "thrown", "offer"),
    [(1, CHEST, [1, 2, 3]), (1, HEAD, [1, 2]), (2, CHEST, [1, 2, 3, 4]), (2, BELLY, [3, 4, 5, 6])],
)
def test_marksman_moves_a_hit(monkeypatch, times, thrown, offer):
    offers, scene = place_hits(monkeypatch, offer[0] - 1), duel(skilled(f"{times}x Marksman"))
    shoot(scene, [*ONE_HIT, thrown, 3])
    assert (offers, scene.b[0].fleshed) == ([offer], 1 << offer[0] - 1)


@pytest.mark.parametrize(("dice", "result"), [([2, LEGS], "flesh"), ([4, LEGS, 1], "serious")])
def test_marksman_moves_a_blow(monkeypatch, dice, result):
    offers, scene = (
        place_hits(monkeypatch, Location.BELLY),
        brawl(armed("Cleaver", skills=["Marksman"])),
    )
    strike(scene, [*A_PUNCH, BLANK, *dice], Weapon.CLEAVER)
    assert (offers, harm(scene)) == ([[5, 6]], f"{result} belly")


@pytest.mark.parametrize("skills", [(), ("Nerves of Steel",)])
@pytest.mark.parametrize("dice", [[LEGS], [HEAD, 1]])
def test_nerves_of_steel_is_never_pinned(skills, dice):
    scene = behind("solid", duel(b=skilled(*skills)))
    shoot(scene, [6, BLANK, *dice])
    assert scene.is_in(scene.b[0], "ducked") == (not skills)


@pytest.mark.parametrize(
    ("skills", "turns"), [(["Sidewalk Demon"], 0), (["Sidewalk Demon", "Slow"], 1), ([], 1)]
)
def test_sidewalk_demon_holds_his_card_unless_he_is_slow(decide, skills, turns):
    decide(cards, "free_turn", (NOBODY, OWN_CARD))
    scene = duel(skilled(*skills))
    put_in(scene, scene.a[0], "character_cards", "must_recover")
    scene.run(fate_deck.turn_a_card, dice=[1])
    assert (scene.battle.activations, scene.battle.sides[0].demons) == (turns, 1 - turns)


def test_sidewalk_demon_cuts_in_once_with_a_card_that_is_his_alone(decide):
    scene = Scene([man(skills=["Sidewalk Demon"]), man(at=(5, 5))], [man(at=(10, 15))])
    demon, side = scene.a[0], scene.battle.sides[0]
    side.demons = demon.bit
    assert card_for(scene.battle, scene.a[1], OWN_CARD, False) == OWN_CARD
    put_in(scene, demon, "must_recover")
    decide(cards, "interrupter", [demon.id])
    shoot(scene, MISS, back=True)
    assert not side.demons and not scene.is_in(demon, "must_recover")


def crowd(*skills, weapon="Pistol", second=(12, 15)):
    return Scene([man(weapons=[weapon], skills=skills)], [man(at=(10, 15)), man(at=second)])


@pytest.mark.parametrize(("skills", "wounds"), [(["Sidewalk Demon"], [2, 1]), ([], [3, 0])])
def test_sidewalk_demon_deals_out_his_hits(monkeypatch, skills, wounds):
    monkeypatch.setattr(calls, "shares_hits", lambda battle, target, group: group)
    scene = crowd(*skills)
    shoot(scene, [6, 6, 6, *[CHEST, 2] * 3])
    assert [each.flesh_wounds for each in scene.b] == wounds


@pytest.mark.parametrize(
    ("times", "second", "joins"),
    [(1, (14, 18), True), (1, (14.1, 18), False), (2, (17.9, 18), True), (2, (10, 23), False)],
)
def test_sidewalk_demon_needs_a_close_group_that_is_no_harder_to_hit(times, second, joins):
    firer = man(weapons=["Rifle"], skills=[f"{times}x Sidewalk Demon"])
    scene = Scene([firer], [man(at=(10, 18)), man(at=second)])
    group = group_round(scene.battle, scene.a[0], scene.b[0], Grip.TWO_HANDED)
    assert bool(group & scene.b[1].bit) == joins


@pytest.mark.parametrize(("skills", "dice", "second"), [(["Ambidextrous"], 6, 1), ([], 4, 0)])
def test_sidewalk_demon_splits_his_pistols_if_ambidextrous(decide, skills, dice, second):
    scene = crowd("Sidewalk Demon", *skills, weapon="2x Pistol")
    decide(shooting, "second_target", scene.b[1].id)
    shoot(scene, [BLANK] * dice, Grip.TWO_PISTOLS)
    assert [x.whom for x in scene.events(Event.SHOT)] == [scene.b[0].id, scene.b[second].id]


@pytest.mark.parametrize(
    ("times", "inches", "seen"), [(1, 12, True), (1, 12.1, False), (2, 6, True), (2, 6.1, False)]
)
def test_stealthy_is_unseen_from_afar_in_cover(times, inches, seen):
    scene = duel(b=skilled(f"{times}x Stealthy"), inches=inches)
    assert is_a_target(scene)
    assert is_a_target(behind("soft", scene)) == seen


def test_stealthy_shows_from_a_move_until_he_keeps_still():
    scene = behind("soft", duel(b=skilled("Stealthy"), inches=15))
    move(scene, [], scene.b[0], Action.REPOSITION, to=(10.5, 25))
    assert is_a_target(scene)
    idle(scene, character=scene.b[0])
    assert not is_a_target(scene)


@pytest.mark.parametrize("times", [1, 2])
def test_stealthy_costs_a_die_only_in_cover(times):
    scene = duel({"rank": "Killer"}, skilled(f"{times}x Stealthy"))
    assert fires_with(scene, 4)
    assert fires_with(behind("soft", scene), 3 - times)


@pytest.mark.parametrize(
    ("skill", "dice", "result"),
    [
        ("Tough", [HEAD, 6], "out of action"),
        ("Tough", [CHEST, 6], "serious chest"),
        ("Tough", [CHEST, 5], "flesh chest"),
        ("Very Tough", [HEAD, 6], "flesh head"),
    ],
)
def test_tough_lessens_a_shot_and_keeps_his_feet(skill, dice, result):
    scene = duel(b=skilled(skill))
    shoot(scene, ONE_HIT + dice)
    assert harm(scene) == result


@pytest.mark.parametrize(("dice", "result"), [([4], ""), ([5, CHEST], "flesh chest"), ([6], "")])
def test_tough_lessens_a_blow_and_keeps_his_feet(dice, result):
    scene = brawl(b=skilled("Tough"))
    strike(scene, A_PUNCH + dice)
    assert harm(scene) == result


def test_tough_loses_no_turn_to_a_parry():
    scene = brawl(skilled("Tough"))
    strike(scene, [*MISS, 6, *MISS])
    assert fights_with(scene, 3, 4)


@pytest.mark.parametrize("ruling", [True, False])
def test_tough_may_lower_a_throw_below_one(ruling):
    scene = duel(b=skilled("Tough"), settings={"rulings.least_effect_is_one": ruling})
    shoot(scene, ONE_HIT + GRAZE)
    assert [event.what for event in scene.events(Event.WOUND)] == [Wound.GRAZE] * ruling


@pytest.mark.parametrize("plight", ["knocked_down", "lost_nerve", "empty", "jammed", "unarmed"])
def test_white_knight_spares_the_helpless(plight):
    scene = duel(skilled("White Knight"))
    assert is_a_target(scene)
    if plight == "unarmed":
        scene.b[0].carried = 0
    elif plight in ("empty", "jammed"):
        scene.b[0][plight] = 1
    else:
        put_in(scene, scene.b[0], plight)
    assert not is_a_target(scene)
    assert attacking_rows(scene.battle, scene.a[0], scene.b[0]) == 1 << Weapon.CLUBBED_PISTOL


@pytest.mark.parametrize(
    ("times", "foe", "feels", "dice"),
    [
        (1, [], "nothing", 3),
        (1, ["Evil"], "nothing", 4),
        (2, ["Evil"], "nothing", 5),
        (1, [], "hate", 5),
        (1, ["Evil"], "hate", 5),
    ],
)
def test_white_knight_has_a_die_for_the_evil_and_the_hated(times, foe, feels, dice):
    scene = duel(skilled(f"{times}x White Knight"), skilled(*foe), {"a.feels": feels})
    assert fires_with(scene, dice)
