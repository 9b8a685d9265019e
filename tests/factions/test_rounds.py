"""Declarations, Initiative and Actions ("Flow of Combat"), and how a fight ends."""

import pytest

from sim.engine.records import new
from sim.games.factions.log_terms import Event, Roll
from sim.games.factions.referee.declarations import may_declare
from sim.games.factions.referee.scores import actions_left
from sim.games.factions.rules import rounds
from sim.games.factions.state import Declaration
from sim.games.factions.terms import (
    FIST,
    NOBODY,
    NOTHING,
    Action,
    Ending,
    Guard,
    Haste,
    Posture,
    Skill,
    Special,
    Stance,
)
from tests.factions.stage import (
    BOTH_WAYS,
    Scene,
    attacks,
    declares,
    does,
    duel,
    fill,
    group_of,
    guards,
    man,
)

GUNMAN = man("Glock M17")
MISS = 1  # a Strike of 11, against a Passive 13


def refused(what="an order"):
    return pytest.raises(ValueError, match=what)


def test_ben_adds_his_initiative_modifier():
    scene, ben, foe = duel(man("Glock M17", attributes={"reaction": 7}, talents={"gunplay": 2}))
    scene.round(declares(ben, Skill.PISTOL, foe, 12 - 9))
    assert ben.initiative == 16


def test_ben_fires_twice_and_then_switches_target():
    scene = Scene([GUNMAN], [man(), man()], apart=15)
    (ben,), (phil, jerry) = scene.a, scene.b
    shots = [step for target in (phil, phil, jerry) for step in (attacks(ben, target), 1, ...)]
    scene.round(declares(ben, Skill.PISTOL, phil, 8), *shots)
    assert scene.totals(Roll.ATTACK) == [14, 14, 10]
    assert not scene.allows(attacks(ben, jerry))


def test_a_pass_costs_ten_and_nobody_acts_at_nought():
    scene, a, b = duel()
    passes = [does(who, Action.PASS) for who in (b, a, b, a)]
    scene.round(declares(a, Skill.STRIKE, b, 8), declares(b, Skill.STRIKE, a, 11), *passes)
    assert scene.turns() == [(b.id, 21), (a.id, 18), (b.id, 11), (a.id, 8), (b.id, 1)]
    scene, a, b = duel(settings={"ambushed": "a"}, a=man(talents={"unarmed": 2}))
    scene.round(declares(a, Skill.STRIKE, b, 5))
    assert scene.turns() == [(b.id, 11)]


def test_the_better_modifier_wins_a_tie():
    for quick in range(2):
        men = [man(advantages={"initiative": 2 * (side == quick)}) for side in range(2)]
        scene, *pair = duel(*men)
        scene.round(*(declares(x, Skill.DODGE, x, 3 if x.side == quick else 5) for x in pair))
        assert scene.turns() == [(pair[quick].id, 15), (pair[1 - quick].id, 15)]


def test_an_ambush_tells_in_the_first_round_only():
    scene, a, b = duel(GUNMAN, GUNMAN, {"ambushed": "b"})
    assert (a.held, b.held) == (0, NOTHING)
    scene.round()
    assert (a.initiative, b.initiative) == (11, 1)
    scene.round()
    assert (a.initiative, b.initiative) == (11, 11)


@pytest.mark.parametrize(
    ("skill", "stance", "ben_has", "in_time"),
    [
        (Skill.DODGE, Stance.NONE, 29, True),
        (Skill.DODGE, Stance.NONE, 30, False),
        (Skill.PISTOL, Stance.NONE, 18, False),
        (Skill.DODGE, Stance.PANIC_DEFENSE, 39, True),
        (Skill.DODGE, Stance.PANIC_DEFENSE, 40, False),
        (Skill.DODGE, Stance.ALL_OUT_DEFENSE, 40, True),
    ],
)
def test_phil_at_14_may_dodge_only_after_a_defensive_declaration(skill, stance, ben_has, in_time):
    scene, ben, phil = duel(GUNMAN, GUNMAN)
    ben.figures.initiative = ben_has - 11
    made = declares(ben, Skill.PISTOL, phil, 1), declares(phil, skill, ben, 4, stance=stance)
    script = (*made, attacks(ben, phil), 1, guards(phil), 9, ...)
    if in_time:
        scene.round(*script)
        assert scene.totals(Roll.DEFENSE) == [7 - 5 * (stance == Stance.PANIC_DEFENSE)]
    else:
        with pytest.raises(AssertionError, match="a die is wanted before"):
            scene.round(*script)


def test_alice_dodges_early_fires_on_her_initiative_and_keeps_a_dodge():
    late = man("Glock M17", talents={"gunplay": 0})
    scene = Scene([GUNMAN], [GUNMAN, late], apart=15)
    (alice,), (first, last) = scene.a, scene.b
    scene.round(
        declares(alice, Skill.DODGE, first, 5),
        declares(first, Skill.PISTOL, alice, 11),
        declares(last, Skill.PISTOL, alice, 1),
        *(attacks(first, alice), 1, guards(alice), 20),
        *(attacks(alice, first), 1, ..., does(alice, Action.PASS), does(alice, Action.PASS)),
        *(attacks(last, alice), 1, guards(alice), 20),
    )
    assert scene.turns() == [(first.id, 21), (alice.id, 15), (alice.id, 5), (last.id, 4)]
    assert scene.totals(Roll.DEFENSE) == [18, 14]


def mixer(**skills):
    """Two dots give him 2 Actions."""
    return duel(man("Glock M17", skills=dict.fromkeys(skills, 2)), apart=15)


def left(scene, character, *skills):
    number = {Skill.PISTOL: 0}
    return [actions_left(scene.battle, character, x, number.get(x, NOTHING)) for x in skills]


@pytest.mark.parametrize(("shots", "expected"), [(1, [2, 1, 1]), (2, [1, 0, 0])])
def test_ben_has_the_fewest_actions_of_the_skills_that_he_mixes(shots, expected):
    scene, ben, foe = mixer(dodge=2, move=2)
    scene.round(declares(ben, Skill.PISTOL, foe, 9), *[attacks(ben, foe), 1, ...] * shots)
    assert left(scene, ben, Skill.PISTOL, Skill.DODGE, Skill.MOVE) == expected


def test_the_declared_action_is_used_or_lost():
    scene, mike, foe = mixer()
    scene.round(declares(mike, Skill.MOVE, foe, 9), *[attacks(mike, foe), 1, ...] * 2)
    assert left(scene, mike, Skill.PISTOL, Skill.DODGE, Skill.MOVE) == [0, 0, 1]


@pytest.mark.parametrize("declared", [Skill.MOVE, Skill.STRIKE])
def test_gino_moves_and_strikes_and_is_then_out_of_actions(declared):
    scene, gino, frank = duel(man(skills={"strike": 2}), apart=4)
    moves = does(gino, Action.MOVE, frank), 5
    scene.round(declares(gino, declared, frank, 3), *moves, attacks(gino, frank), MISS)
    assert not scene.allows(attacks(gino, frank))
    assert not scene.allows(does(gino, Action.MOVE, frank))


def test_gino_cannot_strike_after_a_dodge_and_a_move():
    scene, gino, frank = duel(man(skills={"strike": 2}), GUNMAN, apart=4)
    scene.round(
        *(declares(gino, Skill.DODGE, frank, 3), declares(frank, Skill.PISTOL, gino, 5)),
        *(attacks(frank, gino), 1, guards(gino), 20, does(gino, Action.MOVE, frank), 5),
    )
    assert not scene.allows(attacks(gino, frank))
    assert scene.allows(does(gino, Action.MOVE, frank))


def test_the_pump_action_example():
    scene, a, b = duel(man("Remington 870 (Slug)", talents={"power": 5}), apart=30)
    shot, pump = (attacks(a, b), 1, ...), does(a, Action.READY)
    scene.do(*shot)
    assert not scene.allows(attacks(a, b))
    scene.do(pump, *shot, pump)
    assert (a.used, a.free, a.unready[0]) == (3, False, 0)


@pytest.mark.parametrize(
    ("pen", "expert", "master"), [(-3, 3, 3), (-4, 3, 3), (-6, 2, 3), (-8, 1, 2), (-15, 1, 1)]
)
def test_loss_of_actions(pen, expert, master):
    scene, a, _ = duel(man(skills={"move": 4}))
    scene.hamper(a, pen)
    assert left(scene, a, Skill.DODGE, Skill.MOVE) == [expert, master]


@pytest.mark.parametrize(
    ("haste", "gain", "pen"),
    [(Haste.RAPIDLY, 2, -2), (Haste.QUICKLY, 4, -5), (Haste.RUSHED, 6, -10)],
)
def test_haste(haste, gain, pen):
    scene, a, b = duel()
    made = declares(a, Skill.STRIKE, b, 5, haste=haste), declares(b, Skill.STRIKE, a, 1)
    scene.round(*made, attacks(a, b), 1, attacks(b, a), 1, ...)
    assert scene.totals(Roll.INITIATIVE) == [15 + gain, 11]
    assert scene.totals(Roll.ATTACK) == [11 + pen, 11]
    assert scene.difficulties() == [13, max(5, 13 + pen)]
    assert scene.totals(Roll.ABSORB) == [6]


@BOTH_WAYS
def test_haste_costs_actions(ruled):
    scene, a, b = duel(settings={"rulings.haste_costs_actions": ruled})
    scene.round(declares(a, Skill.DODGE, b, 5, haste=Haste.RUSHED))
    assert left(scene, a, Skill.DODGE) == [1 if ruled else 3]


@pytest.mark.parametrize(
    ("stance", "to_hit", "passive", "active"),
    [(Stance.ALL_OUT_ATTACK, 5, -7, -7), (Stance.HEAVY_ATTACK, 3, -5, 0)],
)
def test_all_out_attack_and_heavy_attack(stance, to_hit, passive, active):
    scene, a, b = duel()
    scene.round(
        *(declares(a, Skill.STRIKE, b, 9, stance=stance), declares(b, Skill.STRIKE, a, 1)),
        *(attacks(a, b), 1, ..., attacks(b, a), 1, ..., attacks(b, a), 1, guards(a), 9),
    )
    assert scene.totals(Roll.ATTACK)[0] == 11 + to_hit
    assert scene.difficulties()[1:] == [13 + passive, 19 + active]


@BOTH_WAYS
def test_all_out_attack_with_guns(ruled):
    scene, a, b = duel(GUNMAN, settings={"rulings.all_out_attack_with_guns": ruled}, apart=15)
    scene.round(declares(a, Skill.PISTOL, b, 9, stance=Stance.ALL_OUT_ATTACK), attacks(a, b), ...)
    assert scene.totals(Roll.ATTACK) == [14 + 5 * ruled]


def test_all_out_defense_rolls_against_every_attack_and_does_no_more():
    scene = Scene([man(skills={"dodge": 1}, talents={"athletics": 2})], [man(), man()])
    (a,), (b, c) = scene.a, scene.b
    blows = [step for foe in (b, b, b, c, c) for step in (attacks(foe, a), 1, guards(a), 20)]
    made = [declares(foe, Skill.STRIKE, a, roll) for foe, roll in ((b, 20), (c, 19))]
    scene.round(declares(a, Skill.DODGE, b, 1, stance=Stance.ALL_OUT_DEFENSE), *made, *blows)
    assert scene.difficulties() == [25, 25, 25, 21, 21]
    a.owed = NOTHING
    assert not scene.allows(attacks(a, b)) and not scene.allows(does(a, Action.MOVE, b))


@pytest.mark.parametrize(
    ("guess", "stance", "pens"),
    [(0, 0, [0, -4, -8]), (2, 0, [-4, -8, -12]), (2, Stance.GROUP_DEFENSE, [-3, -4, -8])],
)
def test_ron_faces_three_knives(guess, stance, pens):
    scene = Scene([man(at=(1, 0))], [man("Switchblade")] * 3, apart=1.5)
    (ron,), gang = scene.a, scene.b
    scene.round(
        declares(ron, Skill.DODGE, gang[guess], 1, stance=stance, group=group_of(*gang)),
        *(declares(foe, Skill.KNIFE, ron, 9 - place) for place, foe in enumerate(gang)),
        *(step for foe in gang for step in (attacks(foe, ron), 1, guards(ron), 20)),
    )
    assert scene.difficulties() == [30 + pen for pen in pens]


def test_a_full_sprint_goes_five_moves_and_gives_up_defense():
    scene = Scene([man()], [man(at=(0, 21)), man("Glock M17", at=(15, 20))])
    (runner,), (brawler, gunman) = scene.a, scene.b
    scene.round(
        declares(runner, Skill.MOVE, brawler, 9, stance=Stance.FULL_SPRINT),
        *(declares(brawler, Skill.STRIKE, runner, 5), declares(gunman, Skill.PISTOL, runner, 4)),
        *(does(runner, Action.SPRINT, x=0, y=99), 11),
        *(attacks(brawler, runner), 1, ..., attacks(gunman, runner), 1, ...),
    )
    assert runner.y == pytest.approx(5 * 4)
    assert (scene.totals(Roll.ATTACK), scene.difficulties()) == ([11, 14 - 5], [8, 8])
    assert not scene.allows(attacks(runner, brawler))
    assert not scene.allows(does(runner, Action.SPRINT, brawler))


@pytest.mark.parametrize(("awaited", "released"), [(Skill.STRIKE, True), (Skill.KNIFE, False)])
def test_a_held_action_waits_for_its_condition(awaited, released):
    scene, a, b = duel()
    held = declares(a, Skill.STRIKE, b, 9, stance=Stance.HELD_ACTION, awaited=awaited)
    answer = [attacks(a, b), MISS] * released
    scene.round(held, declares(b, Skill.STRIKE, a, 2), attacks(b, a), MISS, *answer)
    assert scene.turns() == [(b.id, 12), *[(a.id, 29), (b.id, 12)] * released]


def test_a_held_dodge_is_ten_earlier_and_is_lost_against_another_attack():
    for skill, arm, rolled in ((Skill.STRIKE, FIST, [19]), (Skill.KNIFE, 0, [])):
        scene, a, b = duel(b=man("Switchblade", advantages={"initiative": 20}))
        held = declares(a, Skill.DODGE, b, 1, stance=Stance.HELD_ACTION, awaited=Skill.STRIKE)
        dodge = [guards(a), 9] * len(rolled)
        scene.round(held, declares(b, skill, a, 6), attacks(b, a, arm=arm), MISS, *dodge)
        assert scene.totals(Roll.DEFENSE) == rolled
    assert scene.turns() == [(b.id, 36)]


@pytest.mark.parametrize(("needed", "difficulty"), [(14, 13), (15, 5)])
def test_one_who_ignores_combat_must_notice_an_attack(needed, difficulty):
    scene, a, b = duel(settings={"rulings.notice_danger": needed})
    made = declares(a, Skill.DODGE, b, 5, stance=Stance.IGNORING_COMBAT)
    scene.round(made, declares(b, Skill.STRIKE, a, 5), attacks(b, a), 1, 9, ...)
    assert (a.initiative, scene.difficulties()) == (5, [difficulty])


@pytest.mark.parametrize(
    ("skill", "more"),
    [
        (Skill.RIFLE, {}),
        (Skill.DODGE, {"defends": False}),
        (Skill.PISTOL, {"defends": True}),
        (Skill.MOVE, {"defends": True}),
        (Skill.DODGE, {"stance": Stance.ALL_OUT_ATTACK}),
        (Skill.MOVE, {"stance": Stance.HEAVY_ATTACK}),
        (Skill.PISTOL, {"stance": Stance.PANIC_DEFENSE}),
        (Skill.PISTOL, {"stance": Stance.ALL_OUT_DEFENSE}),
        (Skill.PISTOL, {"stance": Stance.FULL_SPRINT}),
        (Skill.BLOCK, {"stance": Stance.IGNORING_COMBAT}),
        (Skill.DODGE, {"stance": Stance.GROUP_DEFENSE}),
        (Skill.DODGE, {"haste": Haste.RUSHED}),
    ],
)
def test_a_declaration_that_is_refused(skill, more):
    scene, a, b = duel(GUNMAN, settings={"a.forbid": "rushed"})
    with refused("a Declaration"):
        scene.round(declares(a, skill, b, 1, **more))


def test_nobody_sprints_from_the_ground():
    scene, a, b = duel()
    made = fill(new(Declaration), declares(a, Skill.MOVE, b, 1, stance=Stance.FULL_SPRINT).fields)
    assert may_declare(scene.battle, a, made)
    a.posture = Posture.ON_THE_GROUND
    assert not may_declare(scene.battle, a, made)


def test_an_illegal_order_or_defense_stops_the_fight():
    scene, a, b = duel(man("Switchblade"))
    with refused():
        scene.do(attacks(a, b, Special.CHARGE))
    with refused("a Defense"):
        scene.do(attacks(a, b), 1, guards(b, Guard.BLOCK))


def test_the_fight_ends_as_soon_as_a_side_has_nobody_conscious():
    scene, a, b = duel()
    scene.round(declares(a, Skill.STRIKE, b, 9), attacks(a, b), 6, 19, 5, 6, 1, 1, 1, 1)
    assert (scene.battle.ending, scene.battle.winner) == (Ending.ALL_DOWN, 0)
    assert scene.turns() == [(a.id, 19)]


@pytest.mark.parametrize(
    ("given", "ending", "length"),
    [
        ({"rulings.stalemate_rounds": 5}, Ending.STALEMATE, 1 + 5),
        ({"rulings.stalemate_rounds": 7}, Ending.STALEMATE, 1 + 7),
        ({"rulings.round_limit": 4}, Ending.ROUND_LIMIT, 4),
    ],
)
def test_a_fight_in_which_nothing_happens_after_the_first_round_is_drawn(given, ending, length):
    scene, a, b = duel(settings=given)
    idle = {x.id: declares(x, Skill.DODGE, x, 1).fields for x in (a, b)}
    with scene.playing([...], idle):
        rounds.play(scene.battle)
    assert (scene.battle.ending, scene.battle.winner) == (ending, NOBODY)
    assert len(scene.events(Event.ROUND)) == length
