"""What each profile is worth in win rate, at equal points."""

import dataclasses
import functools
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Unpack

import numpy as np
import pandas as pd

from sim import names
from sim.analysis import intervals, tables
from sim.analysis.intervals import Estimate
from sim.analysis.worth import FALSE_DISCOVERY_RATE
from sim.errors import InputError
from sim.games import DEFAULT_GAME
from sim.games.market import Hosting
from sim.games.protocol import Gang, Line, Row
from sim.results.efficiency import EfficiencyResult
from sim.running.runner import Runner
from sim.running.series import Series
from sim.studies.mirrors import Field, mirror_field
from sim.studies.outcomes import drawn_sheet, play_warnings, record_of
from sim.studies.plan import Plan, make_plan
from sim.studies.precision import FIRST_LOOK, play_out
from sim.studies.study import Running, Study, about, conduct, noting_arguments

_MOST_PROBLEMS = 3  # since one cause may leave out every profile


@noting_arguments
def plan_efficiency(
    gangs: Field = None,
    *,
    profiles: str | Sequence[str] | None = None,
    game: str,
    n: int | None,
    precision: float | None,
    seed: int,
    jobs: int | None,
    settings: Mapping[str, object] | None,
    folder: Path = Path(),
) -> Study[EfficiencyResult]:
    sources = [] if gangs is None else mirror_field(gangs)
    plan = make_plan(
        sources, game, n, seed, jobs, settings, 0, folder, precision=precision, field=True
    )
    market, warnings = plan.game.market(plan.settings), plan.game.check_settings(plan.settings, 2)
    lines = [line for gang in plan.gangs for line in gang.lines] or market.profiles()
    hostings = []
    for line in _chosen(lines, profiles):
        try:
            hostings.append(market.hosting(line))
        except InputError as error:
            warnings.append(f"{line.name} is left out: {error}.")
    if not hostings:
        raise InputError(*warnings[:_MOST_PROBLEMS])
    if not hostings[0].is_even:
        raise InputError(
            "efficiency needs both sides alike, so no setting may be for side a or b alone"
        )
    plan = dataclasses.replace(plan, warnings=tuple(warnings))
    arguments = {"profiles": [(each.line.name, each.fingerprint) for each in hostings]}
    return Study("efficiency", plan, arguments, functools.partial(_play, plan, hostings))


def _chosen(lines: Sequence[Line], profiles: object) -> list[Line]:
    """Each once, under a name of its own."""
    distinct = list({(line.name, line.description): line for line in lines}.values())
    labels = names.told_apart((line.name for line in distinct), "{} ({})")
    known = {x: dataclasses.replace(line, name=x) for x, line in zip(labels, distinct, strict=True)}
    if profiles is None:
        return list(known.values())
    asked = [profiles] if isinstance(profiles, str) else profiles
    if not isinstance(asked, list | tuple) or not asked:
        raise InputError(f"profiles must be a name or a list of names, not {profiles!r}")
    return [known[name] for name in dict.fromkeys(names.find(x, known, "profile") for x in asked)]


def _play(plan: Plan, hostings: Sequence[Hosting], runner: Runner) -> EfficiencyResult:
    """Every profile meets the same opponents on the same dice."""
    series = [Series(each) for each in hostings]

    def half_widths() -> list[float]:
        return [_score(*each).half_width for each in zip(hostings, series, strict=True)]

    first_look = max(FIRST_LOOK, intervals.FEWEST_FOR_NORMAL * hostings[0].heat)
    warnings = play_out(runner, plan, series, half_widths, first_look=first_look)
    summary = pd.DataFrame(map(_row, hostings, series))
    summary["clear"] = intervals.discoveries(summary.pop("p").to_numpy(), FALSE_DISCOVERY_RATE)
    summary = summary.sort_values("worth", ascending=False, kind="stable", ignore_index=True)
    summary.insert(0, "rank", summary.index + 1)
    where = {own: f"with {x.line.name}" for x, own in zip(hostings, series, strict=True)}
    size = {} if plan.precision else {"matches for each profile": plan.n}
    return EfficiencyResult(
        about(plan, size),
        {"summary": summary},
        {"measures": list(hostings[0].measures)},
        [*plan.warnings, *warnings, *play_warnings(plan.game, where, "profiles")],
        [
            drawn_sheet({"profile": x.line.name}, own, x, plan)
            for x, own in zip(hostings, series, strict=True)
        ],
    )


def _score(hosting: Hosting, series: Series) -> Estimate:
    if hosting.heat == 1:
        record = record_of(series)
        return Estimate(record["score"], record["low"], record["high"])
    blocks = map(tables.scores, series.blocks(["winner"], unit=hosting.heat))
    sums = np.concatenate([np.add.reduceat(x, range(0, len(x), hosting.heat)) for x in blocks])
    sizes = np.diff([*range(0, series.n, hosting.heat), series.n])
    return intervals.mean_of_heats(sums, sizes)


def _row(hosting: Hosting, series: Series) -> Row:
    line, record = hosting.line, record_of(series)
    worth = Estimate(*(end - 0.5 for end in _score(hosting, series)))
    alone = Gang("", line.name, (line,))
    (model,) = tables.model_rows(alone, hosting.measures, series.tallies[0], series.n, hosting.heat)
    towards_zero = worth.value - worth.low if worth.value > 0 else worth.high - worth.value
    return (
        {name: model.pop(name) for name in ("name", "type", "count", "points", "n")}
        | {name: record[name] for name in ("timeouts", "score")}
        | {"worth": worth.value, "low": worth.low, "high": worth.high}
        | worth.scaled(100 / (line.count * line.points)).columns("worth_per_100_points")
        | model
        | {"p": intervals.p_values(np.array([intervals.Z * worth.value / towards_zero]))[0]}
    )


def efficiency(
    gangs: Field = None,
    *,
    profiles: str | Sequence[str] | None = None,
    game: str = DEFAULT_GAME,
    n: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    jobs: int | None = None,
    settings: Mapping[str, object] | None = None,
    **running: Unpack[Running],
) -> EfficiencyResult:
    """Rank the sample profiles, or the lines of `gangs`, or those of them named in `profiles`.

    Each is put in `n` fresh random gangs, which spend the rest of their points as usual and play
    other random gangs. Its `worth` is how far they score above a half.
    """
    study = plan_efficiency(
        gangs,
        profiles=profiles,
        game=game,
        n=n,
        precision=precision,
        seed=seed,
        jobs=jobs,
        settings=settings,
    )
    return conduct(study, **running)
