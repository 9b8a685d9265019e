import numpy as np
import pytest
from scipy import stats
from scipy.stats.contingency import crosstab

from sim.engine import dice as rolls
from sim.engine.dice import Dice, any_of, between, d6, direction, start_match, start_turn
from sim.engine.records import new
from tests.engine.modes import compiled

N = 60_000
UNLIKELY = 1e-4  # seeds are fixed, so this only has to allow for the number of tests

pytestmark = pytest.mark.filterwarnings("ignore:overflow encountered")


def roll(dice, where, step, out):
    """Fill `out` with rolls, moving on by `step` in (seed, match, turn) after each."""
    for i in range(len(out)):
        if i == 0 or step != (0, 0, 0):
            start_match(dice, where[0] + i * step[0], where[1] + i * step[1])
            start_turn(dice, where[2] + i * step[2])
        out[i] = d6(dice, where[3])


def faces(seed=1, match=0, turn=0, stream=0, step=(0, 0, 0)):
    out = np.zeros(N, np.int64)
    compiled(roll)(new(Dice), (seed, match, turn, stream), step, out)
    return out


def every_kind(dice, seed, out):
    start_match(dice, seed, seed)
    for i in range(len(out)):
        out[i, 0], out[i, 1] = d6(dice, 0), between(dice, 1, -2.0, 6.0)
        out[i, 2] = any_of(dice, 2, 1 << 3 | 1 << 20 | 1 << 62)
        out[i, 3], out[i, 4] = direction(dice, 255)


@pytest.fixture(scope="module")
def draws():
    out = np.zeros((N, 5))
    compiled(every_kind)(new(Dice), 1, out)
    return out


def independent(first, second):
    return stats.chi2_contingency(crosstab(first, second).count).pvalue > UNLIKELY


def test_the_mixer_is_splitmix64():
    # The first outputs of the reference generator from a state of 0.
    states = [np.uint64(0x9E3779B97F4A7C15 * i % 2**64) for i in (1, 2, 3)]
    expected = [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]
    assert [rolls.mix(state) for state in states] == expected


@pytest.mark.parametrize(
    "step", [(0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1)], ids=["draws", "seeds", "matches", "turns"]
)
def test_successive_rolls_are_fair_and_independent(step):
    rolled = faces(step=step)
    values, counts = np.unique(rolled, return_counts=True)
    assert values.tolist() == [1, 2, 3, 4, 5, 6]
    assert stats.chisquare(counts).pvalue > UNLIKELY
    assert independent(rolled[::2], rolled[1::2])


@pytest.mark.parametrize(
    "other",
    [{"seed": 2}, {"match": 1}, {"turn": 1}, {"stream": 1}, {"stream": 4}, {"seed": 0, "match": 1}],
    ids=str,
)
def test_neighbouring_streams_are_independent_even_when_shifted(other):
    first, second = faces(), faces(**other)
    assert independent(first, second)
    assert independent(first[1:], second[:-1])
    assert independent(first[:-1], second[1:])


def test_every_owner_and_purpose_has_a_stream_of_its_own():
    streams = [rolls.stream_of(o, p) for o in range(rolls.OWNERS) for p in range(rolls.PURPOSES)]
    assert sorted(streams) == list(range(len(new(Dice).draws)))


def test_a_stream_is_untouched_by_other_streams_and_earlier_turns():
    dice = new(Dice)
    start_match(dice, 1, 0)
    d6(dice, 5)
    start_turn(dice, 3)
    interleaved = [(d6(dice, 6), d6(dice, 5))[1] for _ in range(30)]
    assert interleaved == faces(turn=3, stream=5)[:30].tolist()


def test_between_is_uniform(draws):
    assert stats.kstest(draws[:, 1], stats.uniform(-2, 8).cdf).pvalue > UNLIKELY


def test_any_of_is_uniform_over_the_members(draws):
    values, counts = np.unique(draws[:, 2], return_counts=True)
    assert values.tolist() == [3, 20, 62]
    assert stats.chisquare(counts).pvalue > UNLIKELY
    assert any_of(new(Dice), 0, 0) == -1


def test_directions_are_unit_vectors_at_uniform_angles(draws):
    x, y = draws[:, 3], draws[:, 4]
    assert np.allclose(np.hypot(x, y), 1)
    assert stats.kstest(np.arctan2(y, x), stats.uniform(-np.pi, 2 * np.pi).cdf).pvalue > UNLIKELY


@pytest.mark.parametrize("seed", [0, 2**63 - 1])
def test_compiled_and_interpreted_draws_agree(seed):
    fast, slow = np.zeros((2, 100, 5))
    compiled(every_kind)(new(Dice), seed, fast)
    every_kind(new(Dice), seed, slow)
    assert fast.tolist() == slow.tolist()


@pytest.mark.parametrize("die", [d6, compiled(d6)], ids=["interpreted", "compiled"])
def test_a_script_is_followed_and_may_not_be_overrun(die):
    dice = new(Dice)
    dice.scripted, dice.script[:2] = 2, (6, 1)
    assert [die(dice, 0), die(dice, 9)] == [6, 1]
    with pytest.raises(IndexError, match="ran out"):
        die(dice, 0)
