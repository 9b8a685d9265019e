"""What `sim bench` reports, its timings aside."""

import sim
from sim import bench


def played(**options):
    return sim.match("police", "triads", n=50, progress=False, **options).matches


def test_the_bench_signs_the_matches_that_it_times():
    row = bench.bench("kungfu", 50, 1, False, {}, print)
    assert row["results_signature"] == bench.signature(played(jobs=1))
    assert row["results_signature"] != bench.signature(played(seed=1))


def test_the_signature_sees_one_activation_and_the_order_of_the_matches():
    matches = played()
    longer = matches.copy()
    longer.loc[longer.index[-1], "activations"] += 1
    assert len({bench.signature(table) for table in (matches, longer, matches[::-1])}) == 3


def test_the_signature_does_not_see_how_a_column_is_stored():
    matches = played()
    recast = matches.astype({"rounds": "int16", "winner": object})
    assert bench.signature(recast) == bench.signature(matches)


def test_the_bench_measures_memory():
    row = bench.memory("kungfu", 2, {}, print)
    assert 50 < row["peak_mb_at_n"] < 2000 and abs(row["growth_percent"]) < 20
