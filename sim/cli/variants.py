"""The commands that play variants of the rules or of a gang on the same dice."""

from typing import Annotated, Any

import typer

import sim
from sim.cli import options
from sim.cli.study_command import Command, study_command


@study_command("Matches for each cell. By default, 10,000.")
def sweep(
    a: options.Gang,
    b: options.Gang,
    over: Annotated[
        list[str],
        typer.Option(
            metavar="NAME=VALUES",
            help="A setting and its values: sparse,dense or 1..8 or 60..120:20. May be repeated.",
        ),
    ],
    target: Annotated[float, typer.Option(help="The score that counts as breaking even.")] = 0.5,
    **common: Any,
) -> Any:
    """Play two gangs over a grid of settings, and find where they break even."""
    grid: dict[str, object] = {}
    for axis in over:
        name, _, values = (part.strip() for part in axis.partition("="))
        if not values:
            raise sim.InputError(f"--over {axis}: write it as NAME=VALUE,VALUE or NAME=1..8")
        if name in grid:
            raise sim.InputError(f"--over {name} is given twice")
        grid[name] = values
    return sim.sweep(a, b, grid, target=target, **common)


@study_command(
    "Matches for each pair of gangs, before and after. By default, 10,000.",
    "Play on until each pairing's change is known to +/- this, such as 0.01.",
)
def compare(
    patch: Annotated[str, typer.Argument(help="A .toml file of costs, rulings and numbers.")],
    gangs: options.Gangs = None,
    **common: Any,
) -> Any:
    """Play a round robin before and after a patch, and say what moved."""
    return sim.compare(patch, gangs or None, **common)


@study_command(
    "Matches for each pair of gangs under each reading. By default, 1,500.",
    "Play on until each reading's shift is known to +/- this, such as 0.005.",
)
def sensitivity(
    gangs: options.Gangs = None,
    rulings: Annotated[
        list[str] | None,
        typer.Option("--rulings", "--ruling", help="With commas between. By default, all."),
    ] = None,
    **common: Any,
) -> Any:
    """Rank the rulings by how far another reading moves the results."""
    return sim.sensitivity(gangs or None, options.listed(rulings), **common)


COMMANDS: tuple[Command, ...] = (sweep, compare, sensitivity)
