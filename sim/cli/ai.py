"""The commands that show, compare, check and tune the AI."""

from pathlib import Path
from typing import Annotated

import typer

import sim
from sim.cli import options
from sim.cli.output import rows_of, say, show, show_file, show_json, show_result, warn
from sim.games import DEFAULT_GAME
from sim.studies.defaults import DEFAULT_MATCHES, DEFAULT_POLICY, DEFAULT_TUNING_MATCHES

_Policy = Annotated[str, typer.Argument(help="One of `sim list policies`, or a .toml policy file.")]
_Overwrite = Annotated[bool, typer.Option("--overwrite", help="Let --out replace a file.")]
_GANGS_HELP = f"{options.GANG_HELP} May be repeated. By default, the stock gangs"


def policy(
    name: _Policy = DEFAULT_POLICY,
    out: Annotated[Path | None, typer.Option(help="Write it to this .toml file instead.")] = None,
    overwrite: _Overwrite = False,
    game: options.Game = DEFAULT_GAME,
) -> None:
    """Print a policy with every weight, to copy and edit."""
    loaded = sim.load_policy(name, game=game)
    if out is None:
        show_file(loaded.as_toml())
    else:
        say(f"The policy is in {loaded.save(out, overwrite=overwrite)}")


def policy_match(
    a: _Policy = DEFAULT_POLICY,
    b: _Policy = "random",
    gangs: Annotated[list[str] | None, typer.Option("--gang", help=f"{_GANGS_HELP}.")] = None,
    n: Annotated[int, typer.Option("-n", "--matches", help="For each gang.")] = DEFAULT_MATCHES,
    seed: options.Seed = 0,
    jobs: options.Jobs = None,
    game: options.Game = DEFAULT_GAME,
    assignments: options.Settings = None,
    behaviour: options.Behaviour = False,
    as_json: options.Json = False,
    quiet: options.Quiet = False,
) -> None:
    """Play one policy against another, with equal gangs."""
    common = options.of_a_study(game, n, seed, jobs, assignments, quiet)
    result = sim.policy_match(a, b, gangs=gangs or None, **common)
    show_result(result, as_json, behaviour, models=False)


def restrict(
    gangs: options.Gangs = None,
    forbid: Annotated[
        list[str] | None,
        typer.Option(
            help="A mechanic or a trait. May be repeated. By default, each that they have."
        ),
    ] = None,
    n: Annotated[
        int, typer.Option("-n", "--matches", help="For each gang and each thing forbidden.")
    ] = DEFAULT_MATCHES,
    seed: options.Seed = 0,
    jobs: options.Jobs = None,
    game: options.Game = DEFAULT_GAME,
    assignments: options.Settings = None,
    behaviour: options.Behaviour = False,
    as_json: options.Json = False,
    quiet: options.Quiet = False,
) -> None:
    """Measure what a side loses without a mechanic or a trait."""
    common = options.of_a_study(game, n, seed, jobs, assignments, quiet)
    result = sim.restrict(gangs or None, forbid=options.listed(forbid), **common)
    show_result(result, as_json, behaviour, models=False)


def tune(
    start: _Policy = DEFAULT_POLICY,
    gangs: Annotated[
        list[str] | None, typer.Option("--gang", help=f"{_GANGS_HELP} and random ones.")
    ] = None,
    weights: Annotated[
        list[str] | None,
        typer.Option("--weight", help="A name or a prefix. May be repeated. By default, all."),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(help="The tuned policy's file. By default, a new one in out/.")
    ] = None,
    overwrite: _Overwrite = False,
    n: Annotated[int, typer.Option("-n", "--matches", help="In all.")] = DEFAULT_TUNING_MATCHES,
    seed: options.Seed = 0,
    jobs: options.Jobs = None,
    game: options.Game = DEFAULT_GAME,
    assignments: options.Settings = None,
    as_json: options.Json = False,
    quiet: options.Quiet = False,
) -> None:
    """Improve a policy's weights by self-play."""
    from sim.documents import check_writable
    from sim.games.policies import policy_path
    from sim.studies.tune import TuneResult
    from sim.studies.tuning_plan import plan_tuning

    settings, chosen = options.parsed(assignments), options.listed(weights)
    asked = plan_tuning(start, gangs or None, chosen, game, n, seed, jobs, settings)
    if out is None:
        check_writable(Path("out", "tuned.toml"), overwrite=True)
    else:
        check_writable(policy_path(out), overwrite)
    result = TuneResult(asked, not quiet)
    # Saved before anything is printed, so that a closed pipe does not cost the run.
    file = result.policy.save(out, overwrite=overwrite) if out else result._keep_in(Path("out"))
    if as_json:
        warn(result.warnings)
        show_json(rows_of(result.summary))
    else:
        show(result)
    say(f"\nThe tuned policy is in {file}")
