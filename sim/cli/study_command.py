"""Giving a command the options that every study has."""

import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from sim.cli import options
from sim.cli.output import resumable, say_files, show_result
from sim.games import DEFAULT_GAME

Command = Callable[..., None]


def _shared(
    seed: options.Seed = 0,
    jobs: options.Jobs = None,
    game: options.Game = DEFAULT_GAME,
    assignments: options.Settings = None,
    out: Annotated[
        Path | None, typer.Option(help="A folder to keep the result in, and to resume from.")
    ] = None,
    overwrite: options.Overwrite = False,
    cluster: options.Cluster = None,
    as_json: options.Json = False,
    quiet: options.Quiet = False,
) -> None:
    """Only its signature is used."""


def study_command(
    matches: str,
    precision: str = "Play on until each 95% interval is +/- this, such as 0.01.",
    *,
    n_flag: str = "--matches",
    behaviour: bool = False,
    models: bool = False,
) -> Callable[[Callable[..., Any]], Command]:
    """Decorates a function that takes its own options and `**common`, and returns a result.

    The first two are the help of -n and of --precision. `behaviour` offers --behaviour, and
    `models` prints the roster lines too.
    """
    n_option = Annotated[int | None, typer.Option("-n", n_flag, help=matches)]
    sizes = {"n": n_option, "precision": Annotated[float | None, typer.Option(help=precision)]}

    def decorate(study: Callable[..., Any]) -> Command:
        @functools.wraps(study)
        def command(assignments: list[str] | None, as_json: bool, quiet: bool, **rest: Any) -> None:
            audit = behaviour and rest.pop("behaviour")
            with resumable():
                result = study(settings=options.parsed(assignments), progress=not quiet, **rest)
            show_result(result, as_json, audit, models)
            say_files(result)

        *own, _ = inspect.signature(study).parameters.values()
        keyword = inspect.Parameter.KEYWORD_ONLY
        added = [
            *(inspect.Parameter(k, keyword, default=None, annotation=v) for k, v in sizes.items()),
            *(
                each.replace(kind=keyword)
                for each in inspect.signature(_shared).parameters.values()
            ),
        ]
        if behaviour:
            flag = options.Behaviour
            added.append(inspect.Parameter("behaviour", keyword, default=False, annotation=flag))
        parameters = [*own, *added]
        command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        command.__annotations__ = {each.name: each.annotation for each in parameters}
        return command

    return decorate
