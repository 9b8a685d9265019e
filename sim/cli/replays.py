"""The command that tells one match."""

import os
from pathlib import Path
from typing import Annotated, Any

import typer

import sim
from sim.cli import options
from sim.cli.output import rows_of, say, show, show_json
from sim.games import DEFAULT_GAME


def replay(
    a: Annotated[str, typer.Argument(help=f"{options.GANG_HELP} Or, alone, a scenario file.")],
    b: Annotated[str | None, typer.Argument(help="The other gang.")] = None,
    index: Annotated[int | None, typer.Option(help="Which match. By default 0, the first.")] = None,
    battles: Annotated[
        int | None, typer.Option(help="Count the matches through campaigns of so many battles.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="By default, 0.")] = None,
    game: Annotated[str | None, typer.Option(help=f"By default, {DEFAULT_GAME}.")] = None,
    assignments: options.Settings = None,
    study: Annotated[
        int | None, typer.Option(help="Which study of a scenario, counting from 1.")
    ] = None,
    row: Annotated[
        int | None, typer.Option(help="Which row of its `matches`. By default 0, the first.")
    ] = None,
    out: Annotated[
        list[Path] | None,
        typer.Option(help="Write it to a .html, .csv or .txt file instead. May be repeated."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the events as JSON.")] = False,
    quiet: options.Quiet = False,
) -> None:
    """Tell one match dice by dice."""
    from sim.scenario import plan_replay

    of_gangs = _given(index=index, battles=battles, seed=seed, game=game)
    if b is None:
        if not os.path.splitext(a)[1] and not os.path.exists(a):
            raise sim.InputError(f"give two gangs, or one scenario file, and not only {a!r}")
        stray = of_gangs | _given(set=assignments or None)
        _refuse(stray, "two gangs. For a scenario, give --study and --row.")
        tell = plan_replay(a, study, row or 0)
    else:
        _refuse(_given(study=study, row=row), "a scenario file. For two gangs, give --index.")
        settings = options.parsed(assignments)

        def tell(progress: bool, /) -> Any:
            return sim.replay(a, b, settings=settings, progress=progress, **of_gangs)

    paths = [_claimed(path) for path in out or []]
    story = tell(not quiet)
    for path in paths:
        say(f"The replay is in {story.save(path)}")
    if as_json:
        show_json(rows_of(story.events))
    elif not paths:
        show(story)


def _claimed(path: Path) -> Path:
    """Fails as `Replay.save` would, but before the match and any compile."""
    from sim.documents import as_path, check_writable
    from sim.studies.replay import claim_replay

    path = as_path("--out", path)
    claim_replay(path)
    check_writable(path, overwrite=True)
    return path


def _given(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}


def _refuse(stray: dict[str, Any], purpose: str) -> None:
    if stray:
        raise sim.InputError(*(f"--{name} is for {purpose}" for name in stray))
