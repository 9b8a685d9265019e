"""The commands that show, compare, check and tune the AI."""

from pathlib import Path
from typing import Annotated, Any

import typer

import sim
from sim.cli import options
from sim.cli.output import resumable, say, show_file, show_result
from sim.cli.study_command import study_command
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


@study_command(f"For each gang. By default, {DEFAULT_MATCHES:,}.", behaviour=True)
def policy_match(
    a: _Policy = DEFAULT_POLICY,
    b: _Policy = "random",
    gangs: Annotated[list[str] | None, typer.Option("--gang", help=f"{_GANGS_HELP}.")] = None,
    **common: Any,
) -> Any:
    """Play one policy against another, with equal gangs."""
    return sim.policy_match(a, b, gangs=gangs or None, **common)


@study_command(f"For each gang and each item. By default, {DEFAULT_MATCHES:,}.", behaviour=True)
def restrict(
    gangs: options.Gangs = None,
    forbid: Annotated[
        list[str] | None,
        typer.Option(
            help="A mechanic or a trait. May be repeated. By default, each that they have."
        ),
    ] = None,
    **common: Any,
) -> Any:
    """Measure what a side loses without a mechanic or a trait."""
    return sim.restrict(gangs or None, forbid=options.listed(forbid), **common)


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
        Path | None,
        typer.Option(
            help="A .toml file for the policy, or a folder to keep the whole result in and to "
            "resume from. By default, a new file in out/."
        ),
    ] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Let --out replace a file, or other results.")
    ] = False,
    cluster: options.Cluster = None,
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
    from sim.running.folder import write_beside
    from sim.studies.study import conduct
    from sim.studies.tune import plan_tune

    study = plan_tune(
        start,
        gangs=gangs or None,
        weights=options.listed(weights),
        game=game,
        n=n,
        seed=seed,
        jobs=jobs,
        settings=options.parsed(assignments),
    )
    folder = out if out and (out.is_dir() or not out.suffix) else None
    if out is None:
        check_writable(Path("out", "tuned.toml"), overwrite=True)
    elif folder is None:
        check_writable(policy_path(out), overwrite)
    with resumable():
        replace = overwrite and folder is not None
        result = conduct(study, progress=not quiet, out=folder, overwrite=replace, cluster=cluster)
    # Saved before anything is printed, so that a closed pipe does not cost the run.
    if out is None:
        (file,) = (write_beside(Path("out"), *each) for each in result._files().items())
    else:
        file = result.file or result.policy.save(out, overwrite=overwrite)
    show_result(result, as_json)
    say(f"\nThe tuned policy is in {file}")
