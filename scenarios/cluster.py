"""A round robin of the stock gangs on a Dask cluster. It needs `pip install ".[cluster]"`.

Give it a scheduler's address, or none to try it on two workers that it starts on this machine.
docs/running.md says how to start a real one.
"""

import argparse
import contextlib
from collections.abc import Iterator

from distributed import LocalCluster

import sim


@contextlib.contextmanager
def scheduler(address: str | None) -> Iterator[str]:
    if address is not None:
        yield address
        return
    sim.match("police", "triads", n=1)  # compiles once, or each worker would do so for itself
    # Whoever can reach a cluster can run code on it, so this one listens to this machine alone.
    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    ) as cluster:
        yield cluster.scheduler_address


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("address", nargs="?", help="a scheduler, such as tcp://10.0.0.1:8786")
    parser.add_argument("-n", type=int, default=10_000, help="matches for each pair of gangs")
    parser.add_argument("--out", help="a folder to keep the result in, and to resume from")
    asked = parser.parse_args()
    try:
        with scheduler(asked.address) as address:
            print(sim.round_robin(n=asked.n, seed=1, cluster=address, out=asked.out))
    except sim.InputError as error:
        parser.error(str(error))


if __name__ == "__main__":  # each local worker imports this file
    main()
