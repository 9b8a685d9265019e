"""What `sim bench` reports. Where a ratio is checked, the clock is a made-up one."""

import itertools
import json
import types

import pytest

import sim
from sim import bench
from sim.bench import compiling, job, shares, yardsticks
from sim.bench.signature import signature
from sim.games.kungfu.resolver import RESOLVER
from tests.product.small import shrink

PAIRS = 28  # of Kung Fu's stock gangs


def measure(name, settings=(), game="kungfu", **options):
    return bench.measure(name, game, dict(settings), print, **options)


@pytest.fixture
def lasting(monkeypatch):
    """Have the timings take so many seconds each, in turn."""

    def wind(*seconds):
        ticks = iter([tick for each in seconds for tick in (0, each)])
        monkeypatch.setattr(job, "time", types.SimpleNamespace(perf_counter=ticks.__next__))

    return wind


@pytest.fixture(scope="module")
def tables():
    result = sim.round_robin(n=2, progress=False)
    return {**result.tables, "matches": result.matches}


def test_speed_is_of_every_pair_of_stock_gangs_beside_the_peer_and_the_machine(
    tables, lasting, monkeypatch
):
    monkeypatch.setattr("joblib.cpu_count", lambda: 2)
    monkeypatch.setattr(yardsticks, "has_peer", lambda: True)
    monkeypatch.setattr(yardsticks, "peer_moves", lambda games: 1000)
    lasting(5, 4, 2.5, 3, 2)  # the peer; ours on one thread and two; the machine likewise
    activations = tables["matches"]["activations"].sum()
    assert measure("speed", n=2 * PAIRS, rounds=1) == {
        "matches": 2 * PAIRS,
        "matches_per_second": 2 * PAIRS / 4,
        "activations_per_second": activations / 4,
        "activations_per_match": activations / (2 * PAIRS),
        "peer_moves_per_second": 200,
        "ratio_to_peer": pytest.approx(activations / 4 / 200),
        "speed_up_on_2_threads": 1.6,
        "machine_speed_up_on_2_threads": 1.5,
        "results_signature": signature(tables),
    }


def test_a_ratio_is_taken_within_each_round(lasting):
    lasting(1, 30, 2, 16, 4, 44)
    row = measure("matches", n=1, rounds=3)
    assert (row["seconds_at_n"], row["seconds_at_10_n"], row["ratio"]) == (2, 30, 11)


def test_random_gangs_are_signed_and_follow_the_settings():
    each = ({}, {}, {"points": 300})
    first, again, other = (measure("random", x, n=10, rounds=1)["results_signature"] for x in each)
    assert first == again != other


def test_points_are_compared_by_the_time_of_an_activation(lasting):
    played = [measure("random", {"points": x}, n=10, rounds=1) for x in (300, 600)]
    small, large = (row["activations_per_match"] for row in played)
    lasting(1, 3)
    row = measure("points", {"points": "300"}, n=10, rounds=1)
    assert row["ratio"] == pytest.approx(3 * small / large)


@pytest.mark.parametrize(
    ("table", "column"), [("matches", "activations"), ("models", "survival"), ("usage", "count")]
)
def test_the_signature_sees_one_cell_and_the_order_of_the_rows(tables, table, column):
    changed = tables[table].copy()
    changed.loc[changed.index[-1], column] += 1
    each = (tables[table], changed, tables[table][::-1].reset_index(drop=True))
    assert len({signature(tables | {table: x}) for x in each}) == 3


def test_the_signature_does_not_see_how_a_column_is_stored(tables):
    recast = tables["matches"].astype({"rounds": "int16", "winner": object})
    assert signature(tables | {"matches": recast}) == signature(tables)


def test_a_sweeps_share_counts_each_call_to_the_resolver_and_leaves_it_as_it_was(monkeypatch):
    ticks, before = itertools.count(), RESOLVER.call
    monkeypatch.setattr(shares, "time", types.SimpleNamespace(perf_counter=ticks.__next__))
    row = measure("sweep", n=18)
    # A call for each of nine cells, of one tick, with a tick between each two.
    assert (row["seconds"], row["percent_in_resolver"]) == (19, 100 * 9 / 19)
    assert RESOLVER.call is before


def test_drawing_gangs_is_no_part_of_the_resolvers_share(monkeypatch):
    shrink(monkeypatch)
    row = measure("price")
    inside, drawing = row["percent_in_resolver"], row["percent_in_compiled_recruiter"]
    assert inside > 0 and drawing > 0 and inside + drawing < 100


STAND_IN = """
import os, time
assert not os.listdir(os.environ["NUMBA_CACHE_DIR"])
print("begun", flush=True)
stock = os.environ["SIM_STOCK_PIPELINE"]
time.sleep({} if stock else 0)
print(4 if stock else 0.5)
"""


@pytest.mark.parametrize(
    ("sleep", "limit", "told"),
    [
        (0, 600, {"stock_seconds": 4, "ratio": 0.125}),
        (600, 1, {"stock_seconds_at_least": 1, "ratio_at_most": 0.5}),
    ],
)
def test_a_stock_compile_that_runs_out_of_time_gives_a_bound(monkeypatch, sleep, limit, told):
    monkeypatch.setenv("SIM_STOCK_PIPELINE", "1")
    monkeypatch.setattr(compiling, "_COMPILE", STAND_IN.format(sleep))
    assert measure("compile", stock_seconds=limit) == {"compile_seconds": 0.5, **told}


def test_the_compile_is_timed_in_a_process_of_its_own(monkeypatch):
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")  # for the child, which then has nothing to do
    assert list(measure("compile", {"terrain": "dense"})) == ["compile_seconds"]


def test_the_command_times_a_start_beside_the_imports(command, lasting):
    lasting(3, 2)
    status, out, _ = command("bench start -n 2 --rounds 1 --set terrain=dense --json")
    assert not status
    assert json.loads(out) == [{"match_seconds": 3, "import_seconds": 2, "ratio": 1.5}]


def test_the_bench_measures_memory():
    row = measure("memory", n=2)
    assert 50 < row["peak_mb_at_n"] < 2000 and abs(row["growth_percent"]) < 20


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("sped", "speed"),
        ("compile -n 5", "no use for -n"),
        ("speed --stock-seconds 5", "no use for --stock-seconds"),
        ("--rounds 0", "--rounds must be from 1"),
        ("compile --set terain=dense", "terrain"),
        ("points --game fight", "no `points`"),
    ],
)
def test_bad_input_is_refused_by_name(command, line, cause):
    status, _, err = command(f"bench {line}")
    assert status == 2
    assert cause in err
