"""Kung Fu's field for self-play, and short real runs."""

import sim
from sim.studies.tune.plan import plan_tuning
from tests.product.files import refusal

PARTS = ("plot", "location", "complication", "vip")


def field(settings, gangs=None):
    return plan_tuning("balanced", gangs, None, "kungfu", 1000, 0, 1, settings).field


def test_costs_that_allow_no_gang_are_refused():
    assert "no legal gang that spends its points" in refusal(field, {"costs.extra.base": 500})


def test_the_default_field_has_both_sorts_of_gang_on_both_sorts_of_table():
    stock, plain = len(sim.catalog("gangs")), ("fight", "none", "none", "none")
    found = [(len(p.gangs), tuple(p.settings[x] for x in PARTS)) for p in field({}).parts]
    assert found == [(gangs, table) for gangs in (stock, 0) for table in (plain, ("random",) * 4)]


def test_plain_fights_draw_no_other_part_of_a_scenario():
    (part,) = field({"plot": "fight"}, ["police"]).parts
    assert [part.settings[name] for name in PARTS] == ["fight", "none", "none", "none"]


def test_stock_gangs_over_the_limit_are_left_out_but_given_ones_are_refused():
    small = field({"points": 200})
    assert {part.gang_label for part in small.parts} == {"random gangs"}
    assert small.warnings[0].startswith("A stock gang was left out.")
    assert "over the limit" in refusal(field, {"points": 200}, ["police"])
    assert "Did you mean 'Pistol'?" in refusal(field, {"forbid": "pistl"})


def test_a_real_run_is_the_same_on_any_number_of_threads(tmp_path):
    options = {"n": 600, "settings": {"plot": "fight"}, "progress": False}
    one, two = (sim.tune(jobs=jobs, **options) for jobs in (1, 2))
    assert one.summary.equals(two.summary)
    assert one.policy.weights == two.policy.weights != sim.load_policy("balanced").weights
    assert sim.load_policy(one.policy.save(tmp_path / "tuned.toml")) == one.policy
