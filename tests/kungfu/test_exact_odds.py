"""Probabilities of the compiled rules, by enumerating the dice. Nothing here is sampled.

The expected values were worked out from the book, and icepool gives a second opinion. Effects that
a case ignores are priced out and the rest must be bought, which leaves the AI nothing to decide.
"""

import functools
import itertools
from collections import Counter
from fractions import Fraction

import icepool
import numba
import numpy as np
import pytest

from sim.engine.jit import OPTIONS
from sim.games.kungfu.board.rolls import q_contest
from sim.games.kungfu.rules.actions import spend_actions
from sim.games.kungfu.rules.activation import activate
from sim.games.kungfu.rules.free_actions import free_action
from sim.games.kungfu.rules.morale import check_morale
from sim.games.kungfu.settings import known_settings
from sim.games.kungfu.state import Order
from sim.games.kungfu.terms import Action, Effect, Rule
from tests.kungfu.stage import (
    BASE,
    MEDIUM,
    OBSERVED,
    TOUCH,
    YES,
    Is,
    Table,
    alone,
    extra,
    face_off,
    hail,
    hero,
    leaders,
    load_dice,
    observe,
    onlooker,
    order,
    shoot,
    strike,
)

ACTIVATE, MOTIVATE, ACT, MORALE, CONTEST, REVIVE = range(6)


@numba.njit(**OPTIONS)
def _replay(workspace, memory, saved, case, amount, rolls, results):
    """The one compiled entry point: play a case for our leader, once for each row of `rolls`."""
    battle = workspace[0]
    for row in range(len(rolls)):
        for i in range(len(saved)):
            memory[i] = saved[i]
        load_dice(battle, rolls[row])
        ours, theirs = leaders(battle)
        seen = results[row]
        if case == ACTIVATE or case == MOTIVATE:
            seen.answer = activate(battle, 1, amount, case == MOTIVATE)
        elif case == ACT:
            spend_actions(battle, ours, amount, False, 0)
        elif case == MORALE:
            check_morale(battle, ours)
        elif case == CONTEST:
            seen.answer = q_contest(battle, ours, theirs, Rule.MORALE_TEST)
        else:
            free_action(battle, ours, Order(Action.REVIVE, amount))
        observe(battle, seen)


def replay(figure, case, amount, rolls, **script):
    """What is observed after each row of dice. Dice that a row does not need are left unread."""
    table = figure.table
    table.load(then_decline=True, **script)
    results, memory = np.zeros(len(rolls), OBSERVED), table.memory()
    _replay(table.workspace, memory, memory.copy(), case, amount, rolls, results)
    return results


@functools.cache
def every_roll(dice):
    return np.array(list(itertools.product(range(1, 7), repeat=dice)))


def only(**costs):
    """Settings under which no other effects can be afforded, and no margin may be wasted."""
    settings = {name: 99 for name in known_settings() if name.startswith("effects.")}
    settings |= {f"effects.{name}": cost for name, cost in costs.items()}
    return settings | {"rulings.spend_whole_margin": True, "audit": False}


def includes(sets, figure):
    return sets >> figure.id & 1 == 1


def share(happened):
    return Fraction(int(happened.sum()), len(happened))


def successes(q, dice):
    return dice @ (icepool.d6 >= q)


# Activation.


def activations(q, dice, reactor=False):
    """With a `reactor`, the enemy reacts whenever he may, but does nothing with his actions."""
    model, _ = face_off(hero(q=q), hero() if reactor else extra(), gap=30)
    for _ in range(dice - 3):
        model.free(order(Action.BANK_DIE))
        model.table.next_turn(2)
    rolls = np.hstack([every_roll(dice), np.full((6**dice, dice), 5)])
    return replay(model, ACTIVATE, dice, rolls, picks=[YES])


@pytest.mark.parametrize(
    ("q", "dice", "actions", "mean", "turnovers"),
    [
        (2, 1, [1, 5], Fraction(5, 6), 0),
        (2, 2, [1, 10, 24, 1], Fraction(61, 36), 1),
        (2, 3, [1, 15, 72, 115, 13], Fraction(139, 54), 16),
        (2, 4, [1, 20, 144, 454, 564, 113], Fraction(499, 144), 171),
        (4, 1, [3, 3], Fraction(1, 2), 0),
        (4, 2, [9, 18, 8, 1], Fraction(37, 36), 9),
        (4, 3, [27, 81, 72, 29, 7], Fraction(85, 54), 108),
        (3, 3, [8, 48, 90, 60, 10], Fraction(56, 27), 56),
    ],
)
def test_activation_table(q, dice, actions, mean, turnovers):
    seen = activations(q, dice)
    assert np.bincount(seen["actions"]).tolist() == actions
    assert share(seen["actions"]) == mean
    assert (seen["answer"] == 0).sum() == turnovers
    won = icepool.map(
        lambda *faces: sum(face >= q for face in faces) + (faces.count(6) >= 2),
        *[icepool.d6] * dice,
    )
    assert list(won.quantities()) == actions


@pytest.mark.parametrize(
    ("q", "dice", "bonuses", "any_failure"),
    [
        (2, 1, 0, 1),
        (2, 2, 1, 11),
        (2, 3, 16, 91),
        (2, 4, 171, 671),
        (4, 1, 0, 3),
        (4, 2, 1, 27),
        (4, 3, 16, 189),
        (3, 3, 16, 152),
    ],
)
def test_how_often_a_roll_gives_a_bonus_or_a_reaction(q, dice, bonuses, any_failure):
    passed = (every_roll(dice) >= q).sum(axis=1)
    assert (activations(q, dice)["actions"] - passed).sum() == bonuses
    assert activations(q, dice, reactor=True)["reactions"].sum() == any_failure


@pytest.mark.parametrize(
    ("case", "figure"),
    [(MOTIVATE, lambda: extra()), (ACTIVATE, lambda: hero(state=Is.STUNNED))],
    ids=["motivated Q4", "Stunned Q2"],
)
def test_modified_rolls_are_those_of_q3(case, figure):
    model = figure()
    Table([model, hero(x=10)], [onlooker()], chi=(1, 0))
    seen = replay(model, case, 3, every_roll(3))
    assert np.bincount(seen["actions"]).tolist() == [8, 48, 90, 60, 10]
    assert (seen["answer"] == 0).sum() == 56


@pytest.mark.parametrize(("dice", "actions"), [(1, 5.0), (2, 3.880), (3, 3.145)])
def test_ten_extras_who_stop_at_a_turnover(dice, actions):
    seen = replay(alone(extra()), ACTIVATE, dice, every_roll(dice))
    each, goes_on = share(seen["actions"]), share(seen["answer"])
    assert float(sum(each * goes_on**before for before in range(10))) == pytest.approx(
        actions, abs=0.0005
    )


# Opposed rolls and Q tests.


@pytest.mark.parametrize("ranged", [False, True], ids=["blow", "shot"])
@pytest.mark.parametrize(
    ("lead", "counts"),  # from a loss by 4 or more to a win by 3 or more
    [
        (-2, [10, 5, 6, 5, 4, 3, 2, 1]),
        (-1, [6, 4, 5, 6, 5, 4, 3, 3]),
        (0, [3, 3, 4, 5, 6, 5, 4, 6]),
        (1, [1, 2, 3, 4, 5, 6, 5, 10]),
        (2, [0, 1, 2, 3, 4, 5, 6, 15]),
        (3, [0, 0, 1, 2, 3, 4, 5, 21]),
        (4, [0, 0, 0, 1, 2, 3, 4, 26]),
        (5, [0, 0, 0, 0, 1, 2, 3, 30]),
    ],
)
def test_opposed_rolls(lead, counts, ranged):
    one, other = face_off(
        extra("Pistol", c=3 + lead), extra(c=3), gap=20 * ranged, settings=only(knock_out=1)
    )
    seen = replay(one, ACT, 1, every_roll(2), orders=[shoot(other) if ranged else strike(other)])
    assert np.bincount(seen["margin"].clip(-4, 3) + 4, minlength=8).tolist() == counts
    margin = (icepool.d6 + lead - icepool.d6).clip(-4, 3)
    assert [margin.quantity(outcome) for outcome in range(-4, 4)] == counts
    # A tie fells both in hand-to-hand, and a miss never fells a shooter.
    assert (~includes(seen["in_play"], other)).sum() == sum(counts[5 if ranged else 4 :])
    assert (~includes(seen["in_play"], one)).sum() == (0 if ranged else sum(counts[:5]))


@pytest.mark.parametrize(
    ("trait", "modifier", "counts"),  # holds, flees one move, flees two, is removed
    [
        ("", 0, [27, 81, 81, 27]),
        ("Steadfast", -1, [27, 81, 81, 27]),
        ("Steadfast", 0, [64, 96, 48, 8]),
        ("", -1, [8, 48, 96, 64]),
    ],
)
def test_morale(trait, modifier, counts):
    model = alone(extra(trait), settings={"rules.morale": modifier})
    seen = replay(model, MORALE, 0, every_roll(3))
    moves = np.rint(seen["moved"] / (MEDIUM + BASE)).astype(int)
    assert np.bincount(np.where(includes(seen["in_play"], model), moves, 3)).tolist() == counts
    assert list((3 - successes(4 - modifier - bool(trait), 3)).quantities()) == counts


@pytest.mark.parametrize("state", [Is.KNOCKED_DOWN, Is.TRANSFIXED])
@pytest.mark.parametrize(("trait", "lost"), [("", 189), ("Steadfast", 152)])
def test_morale_of_those_who_cannot_run(state, trait, lost):
    model = alone(extra(trait, state=state))
    assert (~includes(replay(model, MORALE, 0, every_roll(3))["in_play"], model)).sum() == lost


@pytest.mark.parametrize(
    ("first", "second", "counts", "with_rerolls"),
    [
        (2, 2, [12590, 21476, 12590], 0.5),
        (2, 3, [23320, 15928, 7408], 0.7589),
        (2, 4, [32130, 10692, 3834], 0.8934),
        (4, 4, [16038, 14580, 16038], 0.5),
    ],
)
def test_q_contests(first, second, counts, with_rerolls):
    one, _ = face_off(hero(q=first), hero(q=second))
    wins, ties, losses = np.bincount(1 - np.sign(replay(one, CONTEST, 0, every_roll(6))["answer"]))
    assert [wins, ties, losses] == counts
    assert wins / (wins + losses) == pytest.approx(with_rerolls, abs=0.00005)
    contest = (successes(second, 3) - successes(first, 3)).sign()
    assert list(contest.quantities()) == counts


@pytest.mark.parametrize(("q", "revived"), [(2, 125), (4, 27)])
def test_revival(q, revived):
    medic, patient = extra(q=q), extra(x=TOUCH, state=Is.KNOCKED_OUT)
    Table([medic, patient], [onlooker()])
    seen = replay(medic, REVIVE, patient.id, every_roll(3))
    assert includes(seen["in_play"], patient).sum() == revived


# Composite checks.


def every_margin(attacks):
    """Dice for each run of differences, with the number of ways in which that run comes up."""
    runs = np.indices([11] * attacks).reshape(attacks, -1).T - 5
    faces = np.stack([1 + runs.clip(0), 1 - runs.clip(None, 0)], axis=2).reshape(len(runs), -1)
    return np.ascontiguousarray(faces), (6 - abs(runs)).prod(axis=1)


@pytest.mark.parametrize(
    ("figure", "shots", "jam", "felled"),
    [
        (hero, 5, 99, Fraction(65, 18)),
        (extra, 3, 99, Fraction(5, 4)),
        (extra, 3, 4, Fraction(1985, 1728)),
    ],
)
def test_automatic_hail_at_fresh_extras(figure, shots, jam, felled):
    gunner, crowd = figure("Automatic Weapon"), [extra(x=20, y=5 * i) for i in range(6)]
    Table([gunner], crowd, settings=only(knock_out=1, jam=jam))
    rolls, ways = every_margin(shots)
    # Whom he shoots at makes no difference, so the picks are left to the AI.
    seen = replay(gunner, ACT, 2, rolls, orders=[hail(crowd[0])], picks=None)
    fallen = sum((~includes(seen["in_play"], target)).astype(int) for target in crowd)
    assert Fraction(int(fallen @ ways), 36**shots) == felled


@pytest.mark.parametrize(("effort", "chance"), [(0, Fraction(1, 18)), (1, Fraction(5, 54))])
def test_poison_against_a_protagonist(effort, chance):
    snake, victim = face_off(extra("Poison"), hero(), settings=only())
    seen = replay(snake, ACT, 1 + effort, every_roll(3), orders=[strike(victim, effort)])
    assert share(includes(seen["staggering"], victim)) == chance


def test_the_first_to_act_in_a_pistol_duel():
    one, other = face_off(extra("Pistol"), extra("Pistol"), gap=20, settings=only(knock_out=1))
    seen = replay(one, ACTIVATE, 1, every_roll(3), orders=[shoot(other)])
    assert includes(seen["in_play"], one).all()
    hit = share(~includes(seen["in_play"], other))
    assert hit / (1 - (1 - hit) ** 2) == Fraction(24, 43)


@functools.cache
def duel(ours, theirs):
    """From two C scores: the chances that we win and that both fall, and the mean exchanges.

    Distracted stands for every lesser effect: it does nothing but finish a Staggering fighter.
    """
    settings = only(wound=3, distract=1)
    one, other = face_off(hero(wounds=4 - ours), hero(wounds=4 - theirs), settings=settings)
    seen = replay(one, ACT, 1, every_roll(2), orders=[strike(other)], picks=[Effect.WOUND] * 4)
    left = Counter(
        (
            int(row["our_c"]) if includes(row["in_play"], one) else None,
            int(row["their_c"]) if includes(row["in_play"], other) else None,
        )
        for row in seen
    )
    changes = 36 - left.pop((ours, theirs), 0)
    total = np.array([0, 0, Fraction(36)])
    for (our_c, their_c), ways in left.items():
        if our_c is None or their_c is None:
            total += ways * np.array([our_c is not None, our_c == their_c, 0], dtype=object)
        else:
            total += ways * duel(our_c, their_c)
    return total / Fraction(changes)


def test_a_duel_of_protagonists():
    wins, both_fall, exchanges = map(float, duel(4, 3))
    assert wins == pytest.approx(0.87924, abs=0.000005)
    assert both_fall == pytest.approx(0.00033, abs=0.000005)
    assert exchanges == pytest.approx(8.512, abs=0.0005)


def test_an_even_duel_of_protagonists():
    wins, both_fall, exchanges = duel(4, 4)
    assert 2 * wins + both_fall == 1
    assert float(exchanges) == pytest.approx(11.512, abs=0.0005)
