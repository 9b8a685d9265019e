"""Fair costs for a whole price list, and a rounded list that is checked by replay."""

import dataclasses
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Unpack

from sim.analysis.intervals import FEWEST_FOR_NORMAL
from sim.documents import as_path
from sim.errors import InputError
from sim.games import DEFAULT_GAME
from sim.results.price import PriceResult
from sim.settings import Settings, flatten, resolve
from sim.studies import defaults
from sim.studies.plan import MOST_MATCHES, Plan, make_plan, whole_number
from sim.studies.price.stages import LEAST_SEARCH, Condition, Pricing
from sim.studies.study import Running, Study, conduct, noting_arguments

_FEWEST_FOR_AN_ITEM = 5  # matches
_MOST_PASSES, _MOST_CONDITIONS, _LARGEST_SAMPLE = 10, 30, 500
_WIDEST = 50.0  # points

Paths = str | os.PathLike[str] | Sequence[str | os.PathLike[str]]


@noting_arguments
def plan_price(
    *,
    across: Mapping[str, object] | None = None,
    passes: int = defaults.DEFAULT_PASSES,
    sample: int = defaults.DEFAULT_SAMPLE,
    search: int | None = None,
    trait_files: Paths = (),
    game: str,
    n: int | None,
    precision: float | None,
    seed: int,
    jobs: int | None,
    settings: Mapping[str, object] | None,
    folder: Path = Path(),
) -> Study[PriceResult]:
    usual_n = defaults.DEFAULT_PRICING_MATCHES
    plan = make_plan(
        [],
        game,
        n,
        seed,
        jobs,
        settings,
        0,
        folder,
        precision=precision,
        usual_n=usual_n,
        widest=_WIDEST,
    )
    listed = trait_files if isinstance(trait_files, list | tuple) else [trait_files]
    paths = [folder / as_path("trait_files", each) for each in listed]
    market = plan.game.market(plan.settings, paths)
    fewest = max(_FEWEST_FOR_AN_ITEM * len(market.items), FEWEST_FOR_NORMAL * market.trials().heat)
    whole_number("n", plan.n, fewest, MOST_MATCHES)
    sample = whole_number("sample", sample, FEWEST_FOR_NORMAL, _LARGEST_SAMPLE)
    if search is not None and whole_number("search", search, 0, MOST_MATCHES):
        whole_number("search, if it is not 0,", search, LEAST_SEARCH * sample, MOST_MATCHES)
    pricing = Pricing(
        dataclasses.replace(plan, warnings=tuple(plan.game.check_settings(plan.settings, 2))),
        market,
        _conditions(plan, market.conditions if across is None else across, paths, folder),
        whole_number("passes", passes, 0, _MOST_PASSES),
        sample,
        search,
    )
    arguments = {
        "across": [(each.setting, each.value) for each in pricing.conditions],
        "passes": pricing.passes,
        "sample": sample,
        "search": search,
        "trials": [
            x.trials().fingerprint for x in (market, *(c.market for c in pricing.conditions))
        ],
        "items": list(market.items),
    }
    return Study("price", plan, arguments, pricing.play)


def _conditions(plan: Plan, across: object, paths: Sequence[Path], folder: Path) -> list[Condition]:
    """A value that is in force already has nothing to show."""
    if not isinstance(across, Mapping):
        raise InputError(
            f"across must be a dictionary of settings and their values, not {across!r}"
        )
    asked = [
        (name, value)
        for name, values in flatten(across)
        for value in (values if isinstance(values, list | tuple | range) else [values])
    ]
    if len(asked) > _MOST_CONDITIONS:
        raise InputError(f"across has {len(asked)} values, and may have {_MOST_CONDITIONS} at most")
    conditions, problems = {}, list[str]()
    for spelled, written in asked:
        try:
            ((name, value),) = resolve(
                plan.settings.known, {spelled: written}, folder
            ).given.items()
            settings = Settings({**plan.settings.given, name: value}, plan.settings.known)
            plan.game.check_settings(settings, 2)
            if value != plan.settings[name]:
                market = plan.game.market(settings, paths)
                conditions[name, str(value)] = Condition(name, str(value), market, settings)
        except InputError as error:
            problems += error.at("across").problems
    if problems:
        raise InputError(*problems)
    return list(conditions.values())


def price(
    *,
    across: Mapping[str, object] | None = None,
    passes: int = defaults.DEFAULT_PASSES,
    sample: int = defaults.DEFAULT_SAMPLE,
    search: int | None = None,
    trait_files: Paths = (),
    game: str = DEFAULT_GAME,
    n: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    jobs: int | None = None,
    settings: Mapping[str, object] | None = None,
    **running: Unpack[Running],
) -> PriceResult:
    """Price every trait, base model and stat, from `n` matches between fresh random gangs.

    `precision` is the median interval's half-width, in the items' currencies. A rounded list is
    fitted `passes` times, and `sample` fresh gangs replay each list and the one in force. `search`
    is the matches spent looking for the best gang at the first and at the last. `across` gives
    settings, each with its values, to price under as well; by default the game's own choice.
    `trait_files` adds traits of your own.
    """
    study = plan_price(
        across=across,
        passes=passes,
        sample=sample,
        search=search,
        trait_files=trait_files,
        game=game,
        n=n,
        precision=precision,
        seed=seed,
        jobs=jobs,
        settings=settings,
    )
    return conduct(study, **running)
