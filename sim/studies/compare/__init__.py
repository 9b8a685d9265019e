"""A round robin before and after a patch, on the same dice."""

import functools
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Unpack

import numpy as np
import pandas as pd

from sim.analysis.paired import Paired, saving
from sim.edits import refuse_edits
from sim.errors import InputError
from sim.games import DEFAULT_GAME
from sim.patches import Patch, PatchSource, read_patch, settings_for
from sim.results.compare import CompareResult
from sim.rosters import GangSource
from sim.running.runner import Runner
from sim.settings import in_words
from sim.studies import variants
from sim.studies.compare.changes import Played, tables_of
from sim.studies.outcomes import play_warnings
from sim.studies.plan import Plan, make_plan, stock_field
from sim.studies.precision import play_out
from sim.studies.replay import replay_of
from sim.studies.round_robin import field_of
from sim.studies.study import Running, Stretch, Study, about, conduct, noting_arguments


def compare(
    patch: PatchSource,
    gangs: Iterable[GangSource] | None = None,
    *,
    game: str = DEFAULT_GAME,
    n: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    jobs: int | None = None,
    settings: Mapping[str, object] | None = None,
    **running: Unpack[Running],
) -> CompareResult:
    """Play `n` matches between each pair of `gangs` under `settings`, then with `patch` too.

    The patch is a file, a Patch or a dictionary of settings. The gangs are by default the stock
    gangs. `precision` applies to each pairing's change in score.
    """
    common: dict[str, Any] = {"game": game, "n": n, "precision": precision, "seed": seed}
    return conduct(plan_compare(patch, gangs, jobs=jobs, settings=settings, **common), **running)


@noting_arguments
def plan_compare(
    patch: PatchSource,
    gangs: Iterable[GangSource] | None = None,
    *,
    game: str = DEFAULT_GAME,
    n: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    jobs: int | None = None,
    settings: Mapping[str, object] | None = None,
    folder: Path = Path(),
) -> Study[CompareResult]:
    field = stock_field(game, settings, folder) if gangs is None else field_of(gangs)
    before = make_plan(
        field, game, n, seed, jobs, settings, folder=folder, precision=precision, field=True
    )
    read = read_patch(patch, before.game, folder)
    try:
        changes = settings_for(before.game, read.settings, folder)
        refuse_edits(changes, "ab", "and this study has no one gang a or b. Use a sweep.")
        after = variants.changed(before, changes)
        warnings = variants.field_warnings(after)
    except InputError as error:
        raise error.at("with the patch") from None
    if not changes.given:
        raise InputError("the patch has no settings, so there is nothing to compare")
    warnings += variants.field_warnings(before)
    old = variants.gang_warnings(before)
    warnings += old + [
        f"With the patch, {x}" for x in variants.gang_warnings(after) if x not in old
    ]
    draw = variants.draw_of(before)
    arguments = {
        "patch": {name: in_words(value) for name, value in changes.given.items()},
        "about": read.about,
        "after": after.game.tournament(after.gangs, draw, after.settings).fingerprint,
    }
    play = functools.partial(_play, before, after, read, draw, warnings)
    rows = [
        Stretch(first, plan.n, functools.partial(replay_of, plan, plan.gangs[a], plan.gangs[b]))
        for plan in (before, after)
        for a, b, first in draw.tolist()
    ]
    return Study(CompareResult.kind, before, arguments, play, rows)


def _play(
    before: Plan,
    after: Plan,
    patch: Patch,
    draw: np.ndarray,
    warnings: Sequence[str],
    runner: Runner,
) -> CompareResult:
    series = variants.series_for(
        (plan.matchup(plan.gangs[a], plan.gangs[b]), first)
        for plan in (before, after)
        for a, b, first in draw.tolist()
    )
    old, new = Played(before, series[: len(draw)]), Played(after, series[len(draw) :])
    couples, distinct = list(zip(old.series, new.series, strict=True)), list(dict.fromkeys(series))

    def widths() -> list[float]:
        needs = [
            (x, y, variants.paired(x, y).change()[0].half_width) for x, y in couples if x is not y
        ]
        return variants.widths_for(distinct, needs)

    short = play_out(runner, before, distinct, widths, doing="compare")
    scores = Paired.joined([variants.paired(x, y) for x, y in couples])
    tables = tables_of(old, new, scores, draw[:, :2]) | {
        "settings": _settings(before, after, patch)
    }
    sheets, where, labels = [], {}, before.labels
    for version, (plan, played) in (("before", old), ("after", new)):
        for (a, b, _), each in zip(draw, played, strict=True):
            keys = {"version": version, "a": labels[a], "b": labels[b]}
            sheets.append(variants.sheet(keys, each, plan, plan.gangs[a], plan.gangs[b]))
            where[each] = f"in {labels[a]} against {labels[b]} {version} the patch"
    slow = play_warnings(before.game, where, "pairings before and after")
    facts = {
        "about": patch.about,
        "saving": saving(scores),
        "differing": int(scores.differing.sum()),
    }
    size = {"matches": f"{sum(each.n for each in distinct):,} in {len(draw):,} pairings"}
    told = about(before, size, played=[before.settings, after.settings])
    return CompareResult(told, tables, facts, [*warnings, *slow, *short], sheets)


def _settings(before: Plan, after: Plan, patch: Patch) -> pd.DataFrame:
    """Those that the patch changes."""
    each = ((x, before.settings.in_force(x), after.settings.in_force(x)) for x in patch.settings)
    rows = [(name, in_words(old), in_words(new)) for name, old, new in each if old != new]
    return pd.DataFrame(rows, columns=["setting", "before", "after"], dtype=str)
