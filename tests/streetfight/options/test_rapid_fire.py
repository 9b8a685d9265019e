"""Blazing away, the special weapons, and deck files ("Automatic Weapons")."""

from collections import Counter

import pytest

from sim.errors import InputError
from sim.games.streetfight.ai import calls
from sim.games.streetfight.decks import read_deck
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.rules.rapid_fire import blaze_away
from sim.games.streetfight.terms import Grip, Location, Rapid
from tests.streetfight.options.aids import (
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
    card,
    duel,
    harm,
    place_hits,
    put_in,
    shoot,
    skilled,
)
from tests.streetfight.stage import Scene, man

GUN = "Automatic Pistol"
KINDS = ("automatic_pistol", "machine_pistol", "automatic_rifle", "machine_gun")


def burst(scene, result, *dice):
    """One card."""
    scene.run(blaze_away, scene.a[0], scene.b[0], 0, dice=[card(scene, result), *dice])


def drawn(scene):
    return [Rapid(event.what) for event in scene.events(Event.RAPID)]


def deck_file(tmp_path, *columns):
    path = tmp_path / "ours.toml"
    path.write_text(
        "".join(f"{x} = {{ {cards} }}\n" for x, cards in zip(KINDS, columns, strict=False))
    )
    return path


@pytest.mark.parametrize(
    ("gun", "settings", "dice", "blazes"),
    [
        (GUN, {}, MISS, True),
        ("Pistol", {}, MISS, False),
        (GUN, {"automatic_weapons": False}, MISS, False),
        (GUN, {}, [1, BLANK, BLANK], False),
        (GUN, {}, [1, 1, BLANK], False),
    ],
)
def test_only_a_working_automatic_blazes_away(decide, gun, settings, dice, blazes):
    decide(calls, "blazes_away", True)
    scene = duel(armed(gun), settings=settings)
    shoot(scene, [*dice, *[1] * blazes])
    assert drawn(scene) == [Rapid.MISS] * blazes


@pytest.mark.parametrize(
    ("result", "empty", "jammed"),
    [
        (Rapid.MISS, 0, 0),
        (Rapid.OUT_OF_AMMO, 1, 0),
        (Rapid.JAM, 0, 1),
    ],
)
def test_three_results_end_the_burst(decide, result, empty, jammed):
    decide(calls, "blazes_away", True)
    scene = duel(armed(GUN))
    burst(scene, result)
    assert (scene.a[0].empty, scene.a[0].jammed, harm(scene)) == (empty, jammed, "")


@pytest.mark.parametrize("result", [Rapid.MISS, Rapid.OUT_OF_AMMO, Rapid.JAM])
def test_they_end_the_other_pistols_burst_too(decide, result):
    decide(calls, "blazes_away", True)
    scene = duel(armed(f"2x {GUN}"))
    shoot(scene, [*[BLANK] * 4, card(scene, result)], Grip.TWO_PISTOLS)
    assert drawn(scene) == [result]


def test_one_who_stops_by_choice_may_blaze_with_his_other_pistol(decide):
    decide(calls, "blazes_away", [True, False, True])
    scene = duel(armed(f"2x {GUN}"))
    shoot(scene, [*[BLANK] * 4, card(scene, Rapid.MULTIPLE_HIT), 1, *GRAZE, 1], Grip.TWO_PISTOLS)
    assert drawn(scene) == [Rapid.MULTIPLE_HIT, Rapid.MISS]


@pytest.mark.parametrize(("face", "hits"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_a_multiple_hit_is_a_d3(face, hits):
    scene = duel(armed(GUN))
    burst(scene, Rapid.MULTIPLE_HIT, face, *[CHEST, 2] * hits)
    assert scene.b[0].flesh_wounds == hits


def test_all_cards_are_drawn_before_any_hit_and_a_jam_cancels_none(decide):
    decide(calls, "blazes_away", True)
    scene = duel(armed(GUN))
    again = card(scene, Rapid.MULTIPLE_HIT), card(scene, Rapid.JAM)
    burst(scene, Rapid.MULTIPLE_HIT, *again, 1, 1, CHEST, 2, LEFT_ARM, 2)
    assert (harm(scene), scene.a[0].jammed) == ("flesh chest, flesh left_arm", 1)


@pytest.mark.parametrize("ruling", [True, False])
def test_sustained_fire_and_its_target(ruling):
    scene = duel(armed(GUN), settings={"rulings.sustained_fire_hits_target": ruling})
    burst(scene, Rapid.SUSTAINED_FIRE, *[CHEST, 2] * ruling)
    assert scene.b[0].flesh_wounds == ruling


@pytest.mark.parametrize(
    ("inches", "dice", "wounds"),
    [
        (2, [2], 0),
        (2, [3, CHEST, 2], 1),
        (2.1, [4], 0),
        (3, [5, CHEST, 2], 1),
        (3.1, [], 0),
    ],
)
def test_sustained_fire_reaches_friend_and_foe_on_a_d3(inches, dice, wounds):
    scene = Scene(
        [man(weapons=[GUN]), man(at=(10 - inches, 15))],
        [man(at=(10, 15)), man(at=(10 + inches, 15))],
    )
    burst(scene, Rapid.SUSTAINED_FIRE, *GRAZE, *dice, *dice)
    assert scene.a[1].flesh_wounds == scene.b[1].flesh_wounds == wounds


def test_high_impact_slays_even_the_hardest():
    scene = duel(armed(f"{GUN} (High Impact)"), skilled("Tough", "Hard as Nails"))
    burst(behind("solid", scene), Rapid.SPECIAL)
    assert harm(scene) == "dead"


@pytest.mark.parametrize("special", ["High Impact", "Sight"])
def test_no_special_finds_a_man_who_has_ducked_back(special):
    scene = behind("solid", duel(armed(f"{GUN} ({special})")))
    put_in(scene, scene.b[0], "ducked")
    burst(scene, Rapid.SPECIAL)
    assert harm(scene) == "" and scene.is_in(scene.b[0], "must_recover")


@pytest.mark.parametrize(
    ("cover", "offer"), [(None, [1, 2, 3, 4, 5, 6]), ("solid", [1, 3]), ("soft", [1, 3])]
)
def test_a_sight_picks_among_the_parts_that_show(monkeypatch, cover, offer):
    offers, scene = place_hits(monkeypatch, Location.HEAD), duel(armed(f"{GUN} (Sight)"))
    burst(behind(cover, scene) if cover else scene, Rapid.SPECIAL, 3)
    assert (offers, harm(scene)) == ([offer], "flesh head")


@pytest.mark.parametrize(
    ("location", "skills", "result"),
    [(HEAD, (), "dead"), (HEAD, ("Tough",), "dead"), (LEGS, (), "serious legs, out")],
)
def test_an_explosive_has_the_effect_of_a_6(location, skills, result):
    scene = duel(armed(f"{GUN} (Explosive)"), skilled(*skills))
    burst(scene, Rapid.SPECIAL, location)
    assert harm(scene) == result


@pytest.mark.parametrize(
    ("dice", "result"),
    [
        ([LEFT_ARM, 2, 2, 2], "flesh right_arm, flesh left_arm, flesh belly"),
        ([HEAD, 3, 2], "flesh head, flesh chest"),
        ([LEGS, 2, 2], "flesh belly, flesh legs"),
    ],
)
def test_shrapnel_hits_the_neighbouring_locations(dice, result):
    scene = duel(armed(f"{GUN} (Shrapnel)"))
    burst(scene, Rapid.SPECIAL, *dice)
    assert harm(scene) == result


@pytest.mark.parametrize(("skills", "offer"), [((), [2, 3, 4]), (("Marksman",), [1, 2, 3, 4, 5])])
def test_any_other_weapon_moves_its_hit_by_one(monkeypatch, skills, offer):
    offers, scene = place_hits(monkeypatch, Location.CHEST), duel(armed(GUN, skills=skills))
    burst(scene, Rapid.SPECIAL, 3, 2)
    assert (offers, harm(scene)) == ([offer], "flesh chest")


def test_a_burst_follows_the_shots_own_hits(decide):
    decide(calls, "blazes_away", [True, False])
    scene = duel(armed(GUN))
    shoot(scene, [*ONE_HIT, CHEST, 2, card(scene, Rapid.MULTIPLE_HIT), 1, LEFT_ARM, 2])
    assert harm(scene) == "flesh chest, flesh left_arm"


@pytest.mark.parametrize("misses", range(1, 5))
def test_each_weapon_reads_its_own_column_of_a_deck_file(tmp_path, misses):
    path = deck_file(tmp_path, *(f"miss = {x}, jam = {5 - x}" for x in range(1, 5)))
    gun = KINDS[misses - 1].replace("_", " ")
    scene, results = duel(armed(gun), settings={"rulings.rapid_fire_deck": str(path)}), Counter()
    for place in range(1, 6):
        scene.run(blaze_away, scene.a[0], scene.b[0], 0, dice=[place])
        results.update(drawn(scene))
    assert results == {Rapid.MISS: misses, Rapid.JAM: 5 - misses}


def test_a_card_comes_once_in_a_burst_and_is_back_for_the_next(tmp_path, decide):
    decide(calls, "blazes_away", True)
    path = deck_file(tmp_path, *["miss = 1, multiple_hit = 1, sustained_fire = 1"] * 4)
    scene = duel(armed(GUN), settings={"rulings.rapid_fire_deck": str(path)})
    for _ in range(2):
        scene.run(blaze_away, scene.a[0], scene.b[0], 0, dice=[2, 2, 1, 1, *GRAZE * 2])
        assert drawn(scene) == [Rapid.MULTIPLE_HIT, Rapid.SUSTAINED_FIRE, Rapid.MISS]


@pytest.mark.parametrize(
    ("columns", "complaint"),
    [
        (["miss = 1"] * 3, "machine_gun"),
        (["miss = 1"] * 3 + ["miss = 2"], "2 for machine_gun"),
        (["special = 1"] * 4, "no card ends a burst"),
        (["miss = 2, jam = -1"] * 4, "jam"),
        (["miss = 1, dud = 1"] * 4, "dud"),
    ],
)
def test_a_faulty_deck_file_is_refused(tmp_path, columns, complaint):
    with pytest.raises(InputError, match=complaint):
        read_deck(deck_file(tmp_path, *columns))
