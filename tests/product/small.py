"""Making every study small, while its size is still checked as it is written."""

import dataclasses

from sim.analysis.intervals import FEWEST_FOR_NORMAL
from sim.studies import plan, price

FEW = 20
FEW_TO_PRICE = 3000


def shrink(monkeypatch):
    whole_number, pricing = plan.whole_number, price.Pricing

    def capped(name, *rest):
        number = whole_number(name, *rest)
        return min(number, FEW) if name == "n" else number

    def whole_plan(*arguments, **options):
        with monkeypatch.context() as inside:
            inside.setattr(plan, "whole_number", whole_number)
            return plan.make_plan(*arguments, **options)

    def small_pricing(*arguments):
        """A fit needs more matches than other studies do, and has stages that `n` does not size."""
        asked = pricing(*arguments)
        n = max(FEW_TO_PRICE, FEWEST_FOR_NORMAL * asked.market.trials().heat)
        return dataclasses.replace(
            asked,
            plan=dataclasses.replace(asked.plan, n=n),
            conditions=(),
            passes=min(asked.passes, 1),
            sample=FEWEST_FOR_NORMAL,
            search=0,
        )

    monkeypatch.setattr(plan, "whole_number", capped)
    monkeypatch.setattr(price, "make_plan", whole_plan)
    monkeypatch.setattr(price, "Pricing", small_pricing)
