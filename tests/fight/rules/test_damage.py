"""Die sizes, the damage chart, and the damage of Combos."""

import re
from pathlib import Path
from unittest import mock

import pytest

from sim.games.fight.board import rolls
from sim.games.fight.referee.declarations import lone_attack
from sim.games.fight.rules.damage import roll_move
from sim.games.fight.terms import Manner
from tests.fight.rules.stage import BASIC, Duel, fighter, move, super_move, use

_LINES = (Path(__file__).parent / "damage_chart.txt").read_text().splitlines()[1:]
CHART = {int(line.split()[0]): line.split()[1:] for line in _LINES}
# The column for each number of Multi Hit and of Increased Damage.
COLUMNS = {(1, 0): 0, (0, 1): 0, (1, 1): 1, (2, 0): 2, (3, 0): 3, (2, 1): 3, (3, 1): 4}
COLUMNS |= {(4, 0): 5, (5, 0): 6, (4, 1): 6, (5, 1): 7, (6, 0): 8, (6, 1): 9}


def printed(cell):
    """The results, which are equally likely."""
    if cell.isdigit():
        return [int(cell)]
    sides, plus, least = re.fullmatch(r"d(\d+)(?:\+(\d+))?(?:/(\d))?", cell).groups()
    return [face + int(plus or 0) for face in range(int(least or 1), int(sides) + 1)]


def results(duel):
    """Of the move X, for each face of its die that is not rolled again."""
    a, b, found = duel.a.record, duel.b.record, []
    lone_attack(a.attack, duel.a.rows["X"], Manner.ACTION, 1)
    for face in range(1, 13):
        asked = []

        def die(_, __, sides, face=face, asked=asked):
            asked.append(sides)
            return face if len(asked) == 1 else sides

        with mock.patch.object(rolls, "die", die):
            total = roll_move(duel.bout, a, b, a.attack, 0, True)
        if not asked:
            return [total]
        found += [total] if len(asked) == 1 and face <= asked[0] else []
    return found


@pytest.mark.parametrize(("multi_hit", "increased"), COLUMNS)
def test_the_damage_chart(multi_hit, increased):
    duel = Duel(fighter(move(*["Multi Hit"] * multi_hit, *["Increased Damage"] * increased)))
    assert list(CHART) == list(range(-5, 11))
    for sizes, row in CHART.items():
        duel.a.basics.strength = sizes
        assert results(duel) == printed(row[COLUMNS[multi_hit, increased]]), sizes


@pytest.mark.parametrize(
    ("name", "strength", "stamina", "die"),
    [
        (BASIC, 0, 0, "d4"),
        (BASIC, 1, 0, "d6"),
        (BASIC, -1, 0, "d2"),
        (BASIC, -1, 2, "1"),
        ("X", 0, 0, "d6"),
        ("X", 2, 0, "d10"),
        ("X", 2, -1, "d12"),
        ("Super", 0, 0, "d8"),
        ("Super", 2, -1, "d12+2"),
    ],
)
def test_strength_and_stamina_change_the_die(name, strength, stamina, die):
    duel = Duel(fighter(move(), super_move(), strength=strength), fighter(stamina=stamina))
    duel.a.energy = 10
    assert duel.turn(use(name)).damage_die == die


def test_a_die_past_the_d12_adds_to_the_roll():
    duel = Duel(fighter(move("6x Increased Damage"), strength=2))
    duel.turn(use("X"), damage=[12])
    assert duel.b.lost == 12 + 4


@pytest.mark.parametrize(
    ("moves", "faces", "lost"),
    [
        ([BASIC] * 3, [4], 4 + 1 + 1),
        (["X", BASIC, BASIC], [5], 5 + 1 + 1),
        ([BASIC, "X"], [4, 5], 4 + 2),
        (["X", "Y"], [6, 1], 6 + 0),
        (["X", BASIC, "Y"], [2, 6], 2 + 1 + 3),
        (["Nothing", "X", BASIC], [5], 2 + 1),
    ],
)
@pytest.mark.parametrize("bonus", [0, 2])
def test_a_combo_does_its_first_move_in_full_and_adds_the_bonus_once(moves, faces, lost, bonus):
    kit = move(), move(name="Y"), move("Utility", name="Nothing")
    duel = Duel(fighter(*kit, bonuses={"damage": bonus}))
    duel.turn(use(*moves), control=(8, 4), damage=faces)
    assert duel.b.lost == lost + bonus


@pytest.mark.parametrize(("last", "stunned"), [(5, False), (6, True)])
def test_the_book_s_combo_with_a_super_move(last, stunned):
    """d12 + 2 + half a d6, of which the d12 does not count towards a Stun."""
    duel = Duel(fighter(move(), super_move("4x Increased Damage")), rules__stun_threshold=1)
    duel.a.energy = 10
    turn = duel.turn(use("Super", BASIC, BASIC, "X"), control=(9, 4), damage=[11, last])
    assert turn.damage_dice == ["d12", "d6"]
    assert (duel.b.lost, duel.b.times_stunned) == (11 + 2 + last // 2, stunned)


def test_a_combo_stops_at_a_move_that_cannot_reach():
    duel = Duel(fighter(move("Ranged")), at=3)
    duel.turn(use("X", BASIC, BASIC), damage=[4])
    assert duel.b.lost == 4
