"""The arguments and options that several commands take."""

from typing import Annotated

import typer

from sim.errors import InputError

GANG_HELP = (
    "A stock gang; a .toml, .json, .csv, .tsv, .xlsx or .txt file; or several as one side: "
    "police+ninja."
)
Gang = Annotated[str, typer.Argument(help=GANG_HELP)]
Gangs = Annotated[
    list[str] | None, typer.Argument(help=f"{GANG_HELP} By default, the stock gangs.")
]
Game = Annotated[str, typer.Option(help="See `sim list games`.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same matches.")]
Jobs = Annotated[int | None, typer.Option(help="Threads. By default, one for each core.")]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="May be repeated. See `sim list settings`."),
]
Behaviour = Annotated[
    bool,
    typer.Option(
        "--behaviour",
        help="Also show what each model does with its turns. With --json, show that alone.",
    ),
]
Overwrite = Annotated[
    bool, typer.Option("--overwrite", help="Replace other results in the folder of --out.")
]
Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="A Dask scheduler to play on.")
]
Json = Annotated[bool, typer.Option("--json", help="Print a list of rows as JSON.")]
Quiet = Annotated[bool, typer.Option("--quiet", help="Show no progress.")]


def parsed(assignments: list[str] | None, option: str = "--set") -> dict[str, object]:
    settings: dict[str, object] = {}
    for assignment in assignments or []:
        name, equals, value = (part.strip() for part in assignment.partition("="))
        if not equals:
            raise InputError(f"{option} {assignment}: write it as NAME=VALUE")
        if name in settings:
            raise InputError(f"{option} {name} is given twice")
        settings[name] = value
    return settings


def listed(repeats: list[str] | None) -> list[str] | None:
    """Of an option that may be repeated, or hold several names with commas between them."""
    return [name.strip() for given in repeats for name in given.split(",")] if repeats else None
