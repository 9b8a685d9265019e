"""The command that times the simulator."""

from typing import Annotated

import typer

from sim.cli import options
from sim.cli.output import say, show, show_json
from sim.games import DEFAULT_GAME

_MEASURES = (
    "speed: of the stock gangs. random: of random gangs. sweep, price: the share of that study "
    "inside the resolver. matches, points: the cost of ten times or twice as many. start: a small "
    "match from the shell. compile: from nothing. memory: at n and at 10 n."
)


def bench(
    measure: Annotated[str, typer.Argument(help=_MEASURES)] = "speed",
    n: Annotated[int | None, typer.Option("-n", "--matches", help="In each timing.")] = None,
    rounds: Annotated[int | None, typer.Option(help="How often to repeat each timing.")] = None,
    stock_seconds: Annotated[
        int | None, typer.Option(help="Compile by numba's stock pipeline too, for at most so long.")
    ] = None,
    game: options.Game = DEFAULT_GAME,
    assignments: options.Settings = None,
    as_json: options.Json = False,
) -> None:
    """Measure speed, scaling, compile time or memory."""
    import sim.bench

    settings = options.parsed(assignments)
    row = sim.bench.measure(
        measure, game, settings, say, n=n, rounds=rounds, stock_seconds=stock_seconds
    )
    if as_json:
        show_json([row])
        return
    width = max(map(len, row)) + 2
    show("\n".join(f"{name.replace('_', ' '):{width}}{_shown(x)}" for name, x in row.items()))


def _shown(value: str | float) -> str:
    if isinstance(value, str):
        return value
    return f"{value:,.0f}" if isinstance(value, int) or value >= 1000 else f"{value:.2f}"
