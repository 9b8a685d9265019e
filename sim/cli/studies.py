"""The commands that play gangs against each other."""

from typing import Annotated, Any

import typer

import sim
from sim.cli import options
from sim.cli.output import say, show, show_json
from sim.cli.study_command import study_command
from sim.games import DEFAULT_GAME
from sim.studies.defaults import DEFAULT_BATTLES, DEFAULT_MATCHES

_USUAL = f"By default, {DEFAULT_MATCHES:,}."


@study_command(f"Matches to play. {_USUAL}", behaviour=True, models=True)
def match(a: options.Gang, b: options.Gang, **common: Any) -> Any:
    """Play one gang against another."""
    return sim.match(a, b, **common)


@study_command(f"Matches for each pair of gangs. {_USUAL}", behaviour=True, models=True)
def round_robin(gangs: options.Gangs = None, **common: Any) -> Any:
    """Play every gang against every other."""
    return sim.round_robin(gangs or None, **common)


@study_command(f"Campaigns to play. {_USUAL}", n_flag="--campaigns", behaviour=True, models=True)
def campaign(
    a: options.Gang,
    b: options.Gang,
    battles: Annotated[int, typer.Option(help="Battles in each campaign.")] = DEFAULT_BATTLES,
    **common: Any,
) -> Any:
    """Play campaigns, to see whether an early win snowballs."""
    return sim.campaign(a, b, battles=battles, **common)


def bench(
    n: Annotated[
        int | None,
        typer.Option("-n", "--matches", help="In each timing: 20,000. With --memory: 1,000,000."),
    ] = None,
    rounds: Annotated[int, typer.Option(help="How many times to repeat each timing.")] = 7,
    cold: Annotated[
        bool, typer.Option("--compile/--no-compile", help="Time a compile too.")
    ] = True,
    memory: Annotated[
        bool, typer.Option("--memory", help="Instead, compare the peak memory at n and 10 n.")
    ] = False,
    game: options.Game = DEFAULT_GAME,
    assignments: options.Settings = None,
    as_json: options.Json = False,
) -> None:
    """Measure speed, thread scaling and compile time, or memory."""
    import sim.bench as measure

    settings = options.parsed(assignments)
    if memory:
        row = measure.memory(game, 1_000_000 if n is None else n, settings, say)
    else:
        row = measure.bench(game, 20_000 if n is None else n, rounds, cold, settings, say)
    if as_json:
        show_json([row])
        return
    for name, value in row.items():
        shown = value if isinstance(value, str) else f"{value:,.{0 if value >= 1000 else 2}f}"
        show(f"{name.replace('_', ' '):24}{shown}")
