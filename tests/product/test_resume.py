"""Runs that are stopped and started again, and runs that are larger than memory."""

import errno
import gc
import os
import signal
import subprocess
import sys
import tempfile
import tracemalloc

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sim
from sim.running import keeper, series
from sim.running.keeper import Keeper
from sim.running.pools import Pool
from sim.running.runner import Runner
from sim.running.series import Series
from tests.product.coins import QUICK, Coins, gang
from tests.product.files import refusal
from tests.product.results import assert_same

COMMAND = """
import signal, sim.cli, sim.studies.plan
from sim.running import keeper
from tests.product import coins
signal.signal(signal.SIGINT, signal.default_int_handler)
coins.install()
keeper.MOST_BYTES = 50_000
sim.studies.plan.ready_side = lambda name, *_: coins.gang(name)
sim.cli.main()
"""


def play(out):
    return sim.match(gang("A"), gang("B"), precision=0.005, out=out, **QUICK)


def matches(batches):
    return sum(map(len, batches))


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize(("name", "most_lost"), [("SIGINT", 0), ("SIGKILL", 3500)])
def test_a_stopped_command_resumes(tmp_path, coins, child_environment, name, most_lost):
    out = tmp_path / "out"
    line = f"match A B --game coins --precision 0.005 --jobs 1 --quiet --out {out}"
    child = subprocess.run(
        [sys.executable, "-c", COMMAND, *line.split()],
        env=child_environment | {"COINS_STOP": f"{name} 20800 {tmp_path / 'sent'}"},
        capture_output=True,
        text=True,
    )
    if name == "SIGINT":
        assert child.returncode == 130
        assert child.stderr.split() == (
            f"Stopped. What was played is kept in {out}. Run the same command to resume.".split()
        )
    else:
        assert child.returncode == -signal.SIGKILL
    assert "unfinished" in refusal(sim.load, out)
    resumed = play(out)
    assert 20_800 - most_lost <= coins[0].start <= 20_800
    assert_same(resumed, play(None))


@pytest.mark.parametrize("room", [0, 1, 4, 16])
def test_a_full_disk_loses_only_what_was_not_written(tmp_path, coins, monkeypatch, room):
    def fsync(_):
        if len(written) == room:
            raise OSError(errno.ENOSPC, "No space left on device")
        written.append(None)

    written, expected = [], play(None)
    monkeypatch.setattr(keeper, "MOST_BYTES", 50_000)
    with monkeypatch.context() as full, pytest.raises(OSError, match="No space") as stopped:
        full.setattr(os, "fsync", fsync)
        play(tmp_path)
    assert "resume" in stopped.value.__notes__[0] and not list(tmp_path.rglob(".draft*"))
    kept = sum(len(pd.read_parquet(path)) for path in tmp_path.rglob("matches-*"))
    assert (kept > 0) == (room > 1)
    coins.clear()
    assert_same(play(tmp_path), expected)
    assert matches(coins) == len(expected.matches) - kept


def test_slow_matches_are_written_by_the_clock(tmp_path, monkeypatch):
    monkeypatch.setattr(keeper, "MOST_SECONDS", 0)
    Runner(0, 1, False, Keeper(tmp_path)).play({Series(Coins(0.5)): 10})
    assert len(list(tmp_path.iterdir())) == 1


@settings(max_examples=20)
@given(st.lists(st.tuples(st.integers(0, 2), st.integers(1, 1200)), min_size=1, max_size=6))
def test_any_requests_are_answered_again_from_disk(tmp_path_factory, requests):
    def run(store, pool=None):
        runner, seen = Runner(3, 1, False, store, pool), []
        each = [Series(Coins(0.5, width=3)), Series(Coins(0.5, width=3), 7), Series(Coins(0.6))]
        for which, n in requests:
            runner.play({each[which]: n})
            seen.append((each[which].read().to_dict("list"), repr(each[which].tallies)))
        return seen

    store = Keeper(folder := tmp_path_factory.mktemp("kept"))
    first = run(store)
    store.flush()
    assert len(list(folder.iterdir())) == len({which for which, _ in requests})
    assert run(Keeper(folder), pool="none may be used") == first


def test_tuning_resumes(tmp_path, monkeypatch):
    def tune(out):
        return sim.tune(gangs=["police"], n=200, settings={"plot": "fight"}, out=out)

    def counted(pool, tasks):
        steps.append(None)
        if len(steps) == 4:
            raise KeyboardInterrupt
        return real(pool, tasks)

    expected, steps, real = tune(None), [], Pool.map
    monkeypatch.setattr(Pool, "map", counted)
    with pytest.raises(KeyboardInterrupt):
        tune(tmp_path)
    assert_same(tune(tmp_path), expected)
    assert len(steps) == len(list(tmp_path.rglob("step-*"))) + 1


@pytest.mark.parametrize(
    "study",
    [
        lambda: sim.campaign("police", "ninja", battles=3, n=20, settings={"plot": "random"}),
        lambda: sim.restrict("police", forbid="chi", n=30),
    ],
)
def test_spooling_changes_nothing_and_is_cleaned_up(study, tmp_path, monkeypatch):
    expected = study()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(keeper, "MOST_BYTES", 1000)
    monkeypatch.setattr("sim.running.BATCH_SIZE", 11)
    for module in (series, sim.results.sheets):
        monkeypatch.setattr(module, "BLOCK", 16)
    spooled = study()
    assert list(tmp_path.rglob("matches-*"))
    for name, table in expected.tables.items():
        pd.testing.assert_frame_equal(spooled.tables[name], table)
    assert spooled.matches.equals(expected.matches)
    del spooled
    gc.collect()
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("stored", [False, True])
def test_memory_does_not_grow_with_the_matches(coins, tmp_path, monkeypatch, stored):
    def peak(n):
        tracemalloc.start()
        out = tmp_path / str(n) if stored else None
        repr(sim.match(gang("A"), gang("B"), n=n, out=out, **QUICK).by("rounds"))
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    monkeypatch.setattr(keeper, "MOST_BYTES", 1_000_000)
    monkeypatch.setattr("sim.running.BATCH_SIZE", 2000)
    assert peak(1_000_000) < 1.2 * peak(200_000)


def test_a_slow_reader_holds_the_threads_back():
    begun = []
    outcomes = Pool(2).map(lambda: begun.append(None) for _ in range(10_000))
    assert max(len(begun) - read for read, _ in zip(range(300), outcomes, strict=False)) <= 128
