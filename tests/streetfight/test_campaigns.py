"""A campaign depends only on its seed and its number."""

import pytest

import sim
from sim import running
from tests.product.results import assert_same

BATTLES = 5


def campaigns(n, **options):
    return sim.campaign(
        "starter", "starter", game="streetfight", battles=BATTLES, n=n, progress=False, **options
    )


@pytest.mark.parametrize(("jobs", "batch_size"), [(1, 1), (2, 7), (3, 64)])
def test_results_do_not_depend_on_jobs_or_on_where_a_batch_ends(jobs, batch_size, monkeypatch):
    expected = campaigns(40, jobs=1)
    monkeypatch.setattr(running, "BATCH_SIZE", batch_size)
    assert_same(campaigns(40, jobs=jobs), expected)


def test_a_few_campaigns_are_the_first_of_many():
    assert campaigns(300).matches[: 7 * BATTLES].equals(campaigns(7).matches)


def test_each_campaign_starts_afresh_and_its_gangs_then_change():
    matches = campaigns(100).matches
    fielded = matches[["fielded_of_a", "fielded_of_b"]].to_numpy().reshape(-1, BATTLES, 2)
    assert (fielded[:, 0] == 4).all()
    assert fielded[:, 1:].min() < 4 < fielded[:, 1:].max()
