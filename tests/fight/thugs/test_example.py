"""The "Example of Thug Thrashing", with the book's dice and choices."""

from sim.games.fight.elements import Guard
from sim.games.fight.terms import Choice, Event
from sim.games.fight.thugs.stage import thugs_left
from sim.games.fight.thugs.terms import Note, ThugEvent
from tests.fight.thugs.scuffle import BASIC, Scuffle, fighter, move, thug

GRACE = fighter(
    move("Knocks Down", "2x Multi Hit", name="Sweep"),
    move("Increased Accuracy", "2x Multi Hit", name="Spear Hand"),
    move("2x Increased Damage", name="Elbow"),
    initiative=1,
    skills={"defense": 2, "evasion": 2, "combo": 2, "thug_thrashing": 2},
)
GANG = thug(count=6, damage="d4", defense=3, life_save=2, threat_level=1)
LEADER = thug(count=1, initiative="d6", accuracy=2, defense=5, life_save=4, threat_level=2)


def test_grace_beats_the_gang_and_its_leader_in_three_turns():
    bar = Scuffle(GRACE, GANG, LEADER, at=3, thugs__events=True)
    grace = bar.me

    bar.cue(Choice.INITIATIVE, 1).use("Sweep", steps=1).use(BASIC, steps=2).use(BASIC)
    bar.advance(2, attacks=False).advance().defend(Guard.EVASION, 1)
    bar.turn(*(8, 3, 2, 5), *(4, 3), *(3, 3), *(3, 4), *(4, 4), *(4, 4, 6), 4)
    assert bar.logged(Event.DIE_SIZES) == [(5, 3, 1)]  # a d10 and a d6
    assert [control for *_, control in bar.logged(Note.ACTS)] == [3, 1, 1]
    assert (bar.accuracies, bar.totals, bar.saves) == ([-1, 0, 0, 0], [3, 3, 3, 3], [1, 2, 2])
    assert bar.logged(Event.PUSHED) == [(1, 3, 0)]
    assert bar.logged(Note.THUG_EVENT) == [(8, -1, 0), (7, ThugEvent.EXHAUSTING_COMBAT, 0)]
    assert (bar.left(0), bar.left(1), bar.range(0), bar.range(1)) == (3, 1, 1, 1)
    assert (grace.life, grace.spirit) == (26, 2)

    # The example has the gang close from Range 2, though it stood at 1. It also charges nothing
    # for Defense and Evasion together, so she is given that point. Her Initiative of 3 is a 2,
    # and 1 for having gone first and hit.
    grace.spirit += 1
    bar.advance().defend(Guard.EVASION).use("Spear Hand").use(BASIC, BASIC).use(BASIC, BASIC)
    bar.advance().defend(Guard.BLOCK_AND_EVADE, 1)
    bar.turn(*(2, 4, 4, 1), *(3, 4), 5, *(4, 4), *(5, 5), 1, 2, 4)
    assert [total for total, _, _ in bar.logged(Event.INITIATIVE)] == [3, 4, 1]
    assert (bar.accuracies, bar.totals, bar.saves) == ([0, 2, 0, 0, 2], [2, 3, 3, 3, 4], [1, 1, 1])
    assert bar.logged(Note.THUG_EVENT) == [(5, ThugEvent.PLENTY_OF_ROOM, 0)]
    assert (bar.left(0), bar.left(1), grace.life, grace.spirit) == (0, 1, 22, 1)

    bar.use("Elbow").cue(Choice.ACCURACY, 1).turn(*(8, 3, 7), 4, 5)
    assert bar.logged(Event.INITIATIVE)[1] == (7, 4, 0)  # on a d8
    assert (bar.accuracies, bar.totals, bar.saves) == ([1], [5], [2])
    assert (thugs_left(bar.bout, bar.scene), grace.life, grace.spirit) == (0, 22, 0)
