"""Studies on a Dask cluster of worker processes on this machine."""

import socket
import sys

import pytest
from distributed import Client, LocalCluster, get_task_stream

import sim
from sim.running import cluster, fingerprints
from tests.product.coins import QUICK, gang
from tests.product.files import ROOT, refusal
from tests.product.results import assert_same

FIELD = [gang("A", 0.1), gang("B"), gang("C", 0.2)]
SCRIPT = ROOT / "scenarios" / "cluster.py"


def local(workers):
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    )


@pytest.fixture(scope="module")
def address():
    with local(2) as workers:
        yield workers.scheduler_address


def test_the_real_game_gives_the_same_tables(address):
    for study, arguments in (
        (sim.campaign, {"a": "police", "b": "ninja", "battles": 3, "n": 30}),
        (sim.tune, {"gangs": ["police"], "n": 100, "settings": {"plot": "fight"}}),
    ):
        assert_same(study(cluster=address, **arguments), study(**arguments))


def test_the_script_plays_on_the_cluster_that_it_is_given(address, python, tmp_path):
    with Client(address, set_as_default=False) as client, get_task_stream(client) as stream:
        python(SCRIPT, address, "-n", 10, "--out", "kept", cwd=tmp_path)
    assert stream.data
    (kept,) = sim.load(tmp_path / "kept")
    assert kept.summary.equals(sim.round_robin(n=10, seed=1).summary)


def test_the_script_starts_a_cluster_if_it_is_given_none(python, tmp_path):
    printed = python(SCRIPT, "-n", 10, cwd=tmp_path)
    assert printed == f"{sim.round_robin(n=10, seed=1)}\n"


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_a_worker_killed_in_mid_run_changes_nothing(address, coins, tmp_path, monkeypatch):
    expected = sim.round_robin(FIELD, n=6000, **QUICK)
    coins.clear()
    monkeypatch.setenv("COINS_STOP", f"SIGKILL 3000 {tmp_path / 'killed'}")
    found = sim.round_robin(FIELD, n=6000, cluster=address, out=tmp_path / "out", **QUICK)
    assert (tmp_path / "killed").exists() and coins == []
    assert_same(found, expected)


@pytest.mark.parametrize("part", ["code", "data"])
def test_workers_that_differ_are_refused(address, coins, monkeypatch, part):
    monkeypatch.setattr(fingerprints, "LOADED", fingerprints.LOADED | {part: "0"})
    told = refusal(sim.round_robin, FIELD, cluster=address, **QUICK)
    assert told.startswith(f"cluster {address}: a worker has other {part}")


def test_a_worker_that_comes_to_differ_is_refused(address, monkeypatch):
    with cluster.connected(address) as pool:
        monkeypatch.setattr(fingerprints, "LOADED", {"code": "0"})
        assert "other code" in refusal(list, pool.map([int]))


def test_a_task_that_the_scheduler_gives_up_is_an_error(coins, tmp_path, monkeypatch):
    monkeypatch.setenv("COINS_STOP", f"SIGKILL 0 {tmp_path / 'killed'}")
    with local(1) as alone:
        alone.scheduler.allowed_failures = 0
        with pytest.raises(ConnectionError, match="the cluster failed"):
            sim.match(*FIELD[:2], n=10, cluster=alone.scheduler_address, **QUICK)


def test_a_cluster_that_cannot_be_used_costs_no_results(coins, tmp_path, monkeypatch):
    def play(**options):
        return sim.match(*FIELD[:2], n=10, out=tmp_path, **QUICK, **options)

    first = play()
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        nowhere = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        assert "no scheduler" in refusal(play, seed=1, overwrite=True, cluster=nowhere)
        assert_same(play(cluster=nowhere), first)
    assert "must be an address" in refusal(play, cluster=8786)
    monkeypatch.setattr(cluster, "WORKER_SECONDS", 0.2)
    with local(0) as empty:
        assert "no workers" in refusal(
            play, seed=1, overwrite=True, cluster=empty.scheduler_address
        )
        monkeypatch.delitem(sys.modules, "sim.running.cluster")
        monkeypatch.setitem(sys.modules, "distributed", None)
        told = refusal(play, seed=1, overwrite=True, cluster=empty.scheduler_address)
    assert "pip install '.[cluster]'" in told
