"""The commands that play gangs against each other."""

from pathlib import Path
from typing import Annotated

import typer

import sim
from sim.cli import options
from sim.cli.output import rows_of, say, show, show_json, show_result, warn
from sim.games import DEFAULT_GAME
from sim.studies.defaults import DEFAULT_BATTLES, DEFAULT_MATCHES


def match(
    a: options.Gang,
    b: options.Gang,
    n: options.Matches = DEFAULT_MATCHES,
    seed: options.Seed = 0,
    jobs: options.Jobs = None,
    game: options.Game = DEFAULT_GAME,
    assignments: options.Settings = None,
    behaviour: options.Behaviour = False,
    as_json: options.Json = False,
    quiet: options.Quiet = False,
) -> None:
    """Play one gang against another."""
    common = options.of_a_study(game, n, seed, jobs, assignments, quiet)
    show_result(sim.match(a, b, **common), as_json, behaviour)


def round_robin(
    gangs: options.Gangs = None,
    n: options.Matches = DEFAULT_MATCHES,
    seed: options.Seed = 0,
    jobs: options.Jobs = None,
    game: options.Game = DEFAULT_GAME,
    assignments: options.Settings = None,
    behaviour: options.Behaviour = False,
    as_json: options.Json = False,
    quiet: options.Quiet = False,
) -> None:
    """Play every gang against every other."""
    common = options.of_a_study(game, n, seed, jobs, assignments, quiet)
    show_result(sim.round_robin(gangs or None, **common), as_json, behaviour)


def campaign(
    a: options.Gang,
    b: options.Gang,
    battles: Annotated[int, typer.Option(help="Battles in each campaign.")] = DEFAULT_BATTLES,
    n: Annotated[
        int, typer.Option("-n", "--campaigns", help="Campaigns to play.")
    ] = DEFAULT_MATCHES,
    seed: options.Seed = 0,
    jobs: options.Jobs = None,
    game: options.Game = DEFAULT_GAME,
    assignments: options.Settings = None,
    behaviour: options.Behaviour = False,
    as_json: options.Json = False,
    quiet: options.Quiet = False,
) -> None:
    """Play campaigns, to see whether an early win snowballs."""
    common = options.of_a_study(game, n, seed, jobs, assignments, quiet)
    show_result(sim.campaign(a, b, battles=battles, **common), as_json, behaviour)


def run(
    scenario: Annotated[Path, typer.Argument(help="A .toml scenario file.")],
    out: Annotated[Path | None, typer.Option(help="By default, out/<the file's name>.")] = None,
    jobs: options.Jobs = None,
    as_json: options.Json = False,
    quiet: options.Quiet = False,
) -> None:
    """Play a scenario file's studies, and write an HTML report."""
    from sim.reporting.page import REPORT_NAME
    from sim.results.tune import TuneResult

    out = out or Path("out") / scenario.stem
    results = sim.run(scenario, out=out, jobs=jobs, progress=not quiet)
    if as_json:
        warn(warning for result in results for warning in result.warnings)
        numbered = enumerate(results, 1)
        show_json([{"study": i, **row} for i, each in numbered for row in rows_of(each.summary)])
    else:
        show(*results)
    say(f"\nThe report is in {out / REPORT_NAME}")
    for number, result in enumerate(results, 1):
        if isinstance(result, TuneResult):
            say(f"The tuned policy of study {number} is in {result.file}")


def bench(
    n: Annotated[int, typer.Option("-n", "--matches", help="Matches in each timing.")] = 20_000,
    rounds: Annotated[int, typer.Option(help="How many times to repeat each timing.")] = 7,
    cold: Annotated[
        bool, typer.Option("--compile/--no-compile", help="Time a compile too.")
    ] = True,
    game: options.Game = DEFAULT_GAME,
    assignments: options.Settings = None,
    as_json: options.Json = False,
) -> None:
    """Measure speed, thread scaling and compile time."""
    from sim.bench import bench as measure

    row = measure(game, n, rounds, cold, options.parsed(assignments), say)
    if as_json:
        show_json([row])
        return
    for name, value in row.items():
        shown = value if isinstance(value, str) else f"{value:,.{0 if value >= 1000 else 2}f}"
        show(f"{name.replace('_', ' '):24}{shown}")
