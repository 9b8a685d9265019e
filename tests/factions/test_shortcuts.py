"""What the AI keeps, or works out four at a time, is what it would work out afresh for one."""

import pytest

from sim.engine.doubles import lane, spread
from sim.games.factions.ai import odds, plans
from sim.games.factions.ai.appraisal import margin_of, stride_of
from sim.games.factions.ai.harm import Hits, harm_anywhere, harm_at, pad
from sim.games.factions.ai.standing import size_up
from sim.games.factions.terms import ACCURACIES, LOCATIONS, NOBODY, Extra, Location, Posture, Skill
from tests.factions.stage import Scene, man


@pytest.mark.parametrize("to_hit", [-20, -7, 20])
def test_the_chances_of_each_extra_damage_attack(to_hit):
    scene = Scene([man()], [man()], {"to_hit.killing_shot": to_hit})
    thrower = scene.battle, scene.a[0], Skill.STRIKE
    for margin in range(-120, 60):
        together = odds.chances_by_extra(*thrower, margin)
        assert [lane(together, extra) for extra in Extra] == [
            odds.chance(*thrower, margin + each) for each in scene.battle.book.charts.extra_to_hit
        ]
        assert lane(odds.chances(*thrower, spread(margin)), 0) == odds.chance(*thrower, margin)


@pytest.mark.parametrize("knocks", [False, True])
@pytest.mark.parametrize("weapon", ["Glock 17", "TASER"])
def test_harm_anywhere_is_the_mean_over_the_locations(weapon, knocks):
    scene = Scene([man(weapon)], [man(armor=["Helmet"])])
    battle, target = scene.battle, scene.b[0]
    attack = battle, scene.a[0], scene.a[0].figures.arms[0], target
    pad(battle, attack[2], target)
    hidden, screen = 1 << Location.SHOULDER | 1 << Location.INNER_TORSO, 4
    for accuracy in range(ACCURACIES):
        hits = Hits(accuracy & ~3, knocks)
        protection = [battle.padding[at] + screen * (hidden >> at & 1) for at in range(LOCATIONS)]
        harms = [lane(harm_at(*attack, hits, *each), accuracy) for each in enumerate(protection)]
        mean = battle.book.odds.located["by_accuracy"][:, accuracy] @ harms
        together = [lane(each, accuracy) for each in harm_anywhere(*attack, hits, hidden, screen)]
        assert together == pytest.approx([mean, harms[Location.HEAD]], abs=1e-12)


@pytest.mark.parametrize("change", [{"haste": -10}, {"broken": 1 << Location.KNEE}])
def test_his_stride_follows_his_state(change):
    scene = Scene([man(), man()], [man()])
    before = stride_of(scene.battle, scene.a[0])
    for character in scene.a:
        for name, value in change.items():
            character[name] = value
    assert before > stride_of(scene.battle, scene.a[0]) == stride_of(scene.battle, scene.a[1])


@pytest.mark.parametrize(
    "state",
    [
        {"target": NOBODY},
        {"target": 16, "switches": 1},
        {"target": 0, "group": 3 << 16},
        {"target": 16, "aim": 2, "aimed_at": 17},
    ],
)
def test_a_plan_has_the_referees_margin(state):
    scene = Scene([man("Glock 17")], [man(), man(), man()], apart=15)
    battle, shooter = scene.battle, scene.a[0]
    scene.b[2].posture = Posture.CROUCHED
    size_up(battle)
    for name, value in state.items():
        shooter[name] = value
    for target in scene.b:
        battle.up = shooter.bit | target.bit
        plans.make_plan(battle, shooter)
        assert (shooter.notes.arm, shooter.notes.target) == (0, target.id)
        assert shooter.notes.margin == margin_of(battle, shooter, target, 0)
