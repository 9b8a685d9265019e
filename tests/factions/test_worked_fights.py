"""The two "Examples of Play", through the real loop of Rounds.

The book gives each Skill roll with its Attribute and Talent added, so `rolls` takes them off again.
"""

from sim.games.factions.log_terms import Defense, Event, Roll
from sim.games.factions.rules.bleeding import bleed
from sim.games.factions.terms import (
    NOTHING,
    Accuracy,
    Action,
    Ending,
    Extra,
    Guard,
    Haste,
    Location,
    Posture,
    Skill,
    Special,
    Wound,
)
from tests.factions.stage import Scene, attacks, declares, does, guards, sample


def rolls(character, skill, total):
    return total - character.figures.bases[skill]


def found(scene, kind):
    return [event.what for event in scene.events(kind)]


def test_blood_on_bricks():
    scene = Scene([sample("Jules", (0, 0))], [sample("Street Tough", (0, 2))])
    (jules,), (tough,) = scene.a, scene.b
    jules.held = NOTHING
    scene.round(
        declares(tough, Skill.KNIFE, jules, rolls(tough, Skill.KNIFE, 14)),
        declares(jules, Skill.DODGE, tough, rolls(jules, Skill.DODGE, 13)),
        *(does(jules, Action.DRAW, arm=0), does(jules, Action.PASS)),
        *(attacks(tough, jules), rolls(tough, Skill.KNIFE, 12)),
        *(guards(jules), rolls(jules, Skill.DODGE, 13)),
        *(4, 7, 5, 6, rolls(jules, Skill.TOUGHNESS, 10)),
        *(attacks(tough, jules, extra=Extra.VITAL_BLOW), rolls(tough, Skill.KNIFE, 11)),
        *(attacks(jules, tough, arm=0, extra=Extra.DEADLY_BLOW), rolls(jules, Skill.KNIFE, 14)),
        *(9, 3, 6, 7, rolls(tough, Skill.TOUGHNESS, 10), 3, rolls(tough, Skill.TOUGHNESS, 11)),
    )
    assert scene.turns() == [(jules.id, 20), (tough.id, 15), (jules.id, 10)]
    assert scene.totals(Roll.ATTACK) == [15, 11, 11]
    assert scene.difficulties() == [13, 13, 11]
    assert found(scene, Event.DEFENSE) == [Defense.ACTIVE, Defense.KEPT, Defense.PASSIVE]
    assert found(scene, Event.HIT) == [Accuracy.NICK, NOTHING, Accuracy.SOLID_HIT]
    assert found(scene, Event.LOCATION) == [Location.OUTER_TORSO] * 2
    assert [(x.x, x.amount) for x in scene.events(Event.DAMAGE)] == [(6, 0), (24, 14)]
    assert found(scene, Event.WOUND) == [Wound.MODERATE]
    assert scene.totals(Roll.SPECIFIC_INJURY) == [6]
    assert scene.events(Event.FATE)[0].who == tough.id  # he is Stunned, until the Round ends
    assert (jules.health, tough.health, tough.pen, scene.state(tough)) == (60, 46, -4, "up")

    # The book leaves out the Called Shot's -3, so its 14 is 11 here. That is still a Minor Hit.
    scene.round(
        declares(tough, Skill.KNIFE, jules, rolls(tough, Skill.KNIFE, 15)),
        declares(jules, Skill.KNIFE, tough, rolls(jules, Skill.KNIFE, 12), defends=True),
        does(jules, Action.PASS),
        *(attacks(tough, jules, extra=Extra.KILLING_SHOT), rolls(tough, Skill.KNIFE, 11)),
        *(guards(jules, Guard.PARRY, counters=True), rolls(jules, Skill.KNIFE, 14)),
        attacks(jules, tough, Special.CALLED_SHOT, location=Location.HAND),
        *(rolls(jules, Skill.KNIFE, 9), 20, 1, rolls(tough, Skill.TOUGHNESS, 11), 9),
        *(rolls(tough, Skill.TOUGHNESS, 12), rolls(tough, Skill.STRENGTH_FEATS, 11)),
    )
    assert scene.turns()[:2] == [(jules.id, 19), (tough.id, 12)]
    assert scene.totals(Roll.ATTACK) == [3, 14 - 3]
    assert scene.difficulties() == [13, 7]
    assert scene.accuracies() == [Accuracy.MINOR_HIT]
    assert found(scene, Event.WOUND) == [Wound.LIGHT]
    assert scene.totals(Roll.KEEP_WEAPON) == [3]
    assert (tough.health, tough.pen, tough.held, scene.state(tough)) == (36, -8, NOTHING, "up")
    assert not any(scene.allows(attacks(x, y)) for x, y in ((jules, tough), (tough, jules)))


def test_hit_on_mister_money():
    """Nobody is Ambushed, since the book applies no such PEN. Crumper's 21 is taken to include his
    +7, and Mister Money's Dodge of 12 to include the -3 for being seated.
    """
    guarded = [sample("Mister Money", (0, 7)), sample("Crumper", (5, 4))]
    scene = Scene([sample("Leslie", (0, 0))], guarded)
    (leslie,), (money, crumper) = scene.a, scene.b
    scene.piece("crates", 0.9, 4, 0.6, 1)
    money.posture, crumper.held = Posture.RISING, NOTHING
    hurried = rolls(crumper, Skill.PISTOL, 21 - 7)
    scene.round(
        declares(leslie, Skill.MOVE, money, rolls(leslie, Skill.MOVE, 22)),
        declares(money, Skill.DODGE, leslie, rolls(money, Skill.DODGE, 14)),
        declares(crumper, Skill.PISTOL, leslie, hurried, haste=Haste.RAPIDLY),
        *(does(leslie, Action.MOVE, money), rolls(leslie, Skill.MOVE, 22)),
        *(attacks(leslie, money, extra=Extra.DEADLY_BLOW), rolls(leslie, Skill.SWORD, 11)),
        *(guards(money), rolls(money, Skill.DODGE, 12 + 3)),
        *(14, 12 - 3, 9, 9, rolls(money, Skill.TOUGHNESS, 17), 23 - 18),
        does(leslie, Action.PASS),
        does(crumper, Action.DRAW, arm=0),
        *(attacks(crumper, leslie, arm=0), rolls(crumper, Skill.PISTOL, 13)),
        *(guards(leslie), rolls(leslie, Skill.DODGE, 16)),
        *(19, 17, 4, 5, 1, rolls(leslie, Skill.TOUGHNESS, 17), 10 - 8),
        *(rolls(leslie, Skill.TOUGHNESS, 14), 7 - 3),
    )
    assert scene.totals(Roll.INITIATIVE) == [27, 14, 23]
    assert (leslie.x, leslie.y) == (0, 4)
    assert scene.totals(Roll.ATTACK) == [17, 13]
    assert (scene.totals(Roll.DEFENSE), scene.difficulties()) == ([12, 0], [12, 8])
    assert scene.accuracies() == [Accuracy.DIRECT_HIT, Accuracy.MINOR_HIT]
    assert found(scene, Event.LOCATION) == [Location.HEAD, Location.SHOULDER]
    assert [(x.x, x.amount) for x in scene.events(Event.DAMAGE)] == [(78, 61), (36, 19)]
    assert found(scene, Event.WOUND) == [Wound.MORTAL, Wound.SEVERE]
    assert (money.health, scene.state(money)) == (19, "helpless")
    assert (leslie.health, scene.state(leslie)) == (41, "knocked_out")
    assert scene.totals(Roll.DURATION) == [7]
    assert (scene.battle.ending, scene.battle.winner) == (Ending.ALL_DOWN, 1)

    scene.battle.clock += 56
    scene.run(bleed, money)
    assert (money.health, scene.state(money)) == (1, "helpless")
    scene.battle.clock += 1
    scene.run(bleed, money)
    assert scene.state(money) == "dead"
