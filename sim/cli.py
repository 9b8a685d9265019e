"""The `sim` command. Results go to standard output, and everything else to standard error."""

import io
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import sim

if TYPE_CHECKING:
    from sim.studies.result import Result

app = typer.Typer(
    help="A Monte Carlo balance simulator for tabletop combat games.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

_GANG_HELP = "A stock gang or a .toml gang file, or several as one side: police+ninja."
Gang = Annotated[str, typer.Argument(help=_GANG_HELP)]
Game = Annotated[str, typer.Option(help="See `sim list games`.")]
Matches = Annotated[int, typer.Option("-n", "--matches", help="Matches for each pair of gangs.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same matches.")]
Jobs = Annotated[int | None, typer.Option(help="Threads. By default, one for each core.")]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="May be repeated. See `sim list settings`."),
]
Json = Annotated[bool, typer.Option("--json", help="Print a list of rows as JSON.")]
Quiet = Annotated[bool, typer.Option("--quiet", help="Show no progress.")]


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def _parsed(assignments: list[str] | None) -> dict[str, object]:
    settings: dict[str, object] = {}
    for assignment in assignments or []:
        name, equals, value = (part.strip() for part in assignment.partition("="))
        if not equals:
            raise sim.InputError(f"--set {assignment}: write it as NAME=VALUE")
        if name in settings:
            raise sim.InputError(f"--set {name} is given twice")
        settings[name] = value
    return settings


def _rows(table: Any) -> list[dict[str, Any]]:
    rows: list[dict[str, Any]] = json.loads(table.to_json(orient="records", double_precision=15))
    return rows


def _print_json(rows: object) -> None:
    print(json.dumps(rows, indent=2))


def _show(result: "Result", as_json: bool) -> None:
    if as_json:
        for warning in result.warnings:
            _say(f"Warning: {warning}")
        _print_json(_rows(result.summary))
    else:
        print(result, result._model_table().as_text(), sep="\n\n")


@app.command()
def match(
    a: Gang,
    b: Gang,
    n: Matches = 10_000,
    seed: Seed = 0,
    jobs: Jobs = None,
    game: Game = "kungfu",
    assignments: Settings = None,
    as_json: Json = False,
    quiet: Quiet = False,
) -> None:
    """Play one gang against another."""
    options: dict[str, Any] = {"game": game, "n": n, "seed": seed, "jobs": jobs}
    _show(sim.match(a, b, settings=_parsed(assignments), progress=not quiet, **options), as_json)


@app.command("round_robin", hidden=True)
@app.command("round-robin")
def round_robin(
    gangs: Annotated[
        list[str] | None, typer.Argument(help=f"{_GANG_HELP} By default, the stock gangs.")
    ] = None,
    n: Matches = 10_000,
    seed: Seed = 0,
    jobs: Jobs = None,
    game: Game = "kungfu",
    assignments: Settings = None,
    as_json: Json = False,
    quiet: Quiet = False,
) -> None:
    """Play every gang against every other."""
    options: dict[str, Any] = {"game": game, "n": n, "seed": seed, "jobs": jobs}
    settings = _parsed(assignments)
    _show(sim.round_robin(gangs or None, settings=settings, progress=not quiet, **options), as_json)


@app.command()
def campaign(
    a: Gang,
    b: Gang,
    battles: Annotated[int, typer.Option(help="Battles in each campaign.")] = 5,
    n: Annotated[int, typer.Option("-n", "--campaigns", help="Campaigns to play.")] = 10_000,
    seed: Seed = 0,
    jobs: Jobs = None,
    game: Game = "kungfu",
    assignments: Settings = None,
    as_json: Json = False,
    quiet: Quiet = False,
) -> None:
    """Play campaigns, to see whether an early win snowballs."""
    options: dict[str, Any] = {"battles": battles, "game": game, "n": n, "seed": seed, "jobs": jobs}
    _show(sim.campaign(a, b, settings=_parsed(assignments), progress=not quiet, **options), as_json)


@app.command()
def run(
    scenario: Annotated[Path, typer.Argument(help="A .toml scenario file.")],
    out: Annotated[Path | None, typer.Option(help="By default, out/<the file's name>.")] = None,
    jobs: Jobs = None,
    as_json: Json = False,
    quiet: Quiet = False,
) -> None:
    """Play a scenario file's studies, and write an HTML report."""
    from sim.reporting.page import REPORT_NAME

    out = out or Path("out") / scenario.stem
    results = sim.run(scenario, out=out, jobs=jobs, progress=not quiet)
    if as_json:
        for warning in (warning for result in results for warning in result.warnings):
            _say(f"Warning: {warning}")
        numbered = enumerate(results, 1)
        _print_json(
            [{"study": i, **row} for i, result in numbered for row in _rows(result.summary)]
        )
    else:
        print(*results, sep="\n\n")
    _say(f"\nThe report is in {out / REPORT_NAME}")


@app.command()
def replay(
    a: Gang,
    b: Gang,
    index: Annotated[int, typer.Option(help="Which match, counting from 0.")] = 0,
    battles: Annotated[
        int | None, typer.Option(help="Count the matches through campaigns of so many battles.")
    ] = None,
    seed: Seed = 0,
    game: Game = "kungfu",
    assignments: Settings = None,
    quiet: Quiet = False,
) -> None:
    """Tell one match dice by dice."""
    options: dict[str, Any] = {"index": index, "battles": battles, "game": game, "seed": seed}
    print(sim.replay(a, b, settings=_parsed(assignments), progress=not quiet, **options))


@app.command()
def check(
    gang: Annotated[str | None, typer.Argument(help=_GANG_HELP)] = None,
    book: Annotated[
        bool, typer.Option("--book", help="List where the book breaks its own rules.")
    ] = False,
    game: Game = "kungfu",
    assignments: Settings = None,
    as_json: Json = False,
) -> None:
    """Show a gang as it was understood, or say why it may not play."""
    if book == (gang is not None):
        raise sim.InputError("give either a gang or --book")
    if gang is None:
        list_("errata", game, as_json)
        return
    loaded = sim.load_gang(gang, game=game, settings=_parsed(assignments))
    for warning in loaded.warnings:
        _say(f"Warning: {warning}")
    if as_json:
        shown = ("name", "count", "type", "points", "description")
        _print_json([{field: getattr(line, field) for field in shown} for line in loaded.lines])
    else:
        print(loaded)


@app.command("list")
def list_(
    what: Annotated[
        str,
        typer.Argument(
            help="games, gangs, settings, errata, traits, profiles, policies, plots, locations, "
            "location-traits, complications or vips"
        ),
    ],
    game: Game = "kungfu",
    as_json: Json = False,
) -> None:
    """List what there is to choose from."""
    from sim.reporting.contents import Table

    table = sim.catalog(what, game=game)
    if as_json:
        _print_json(_rows(table))
    else:
        print(Table(what, table).as_text())


@app.command()
def bench(
    n: Annotated[int, typer.Option("-n", "--matches", help="Matches in each timing.")] = 20_000,
    rounds: Annotated[int, typer.Option(help="How many times to repeat each timing.")] = 7,
    cold: Annotated[
        bool, typer.Option("--compile/--no-compile", help="Time a compile too.")
    ] = True,
    game: Game = "kungfu",
    assignments: Settings = None,
    as_json: Json = False,
) -> None:
    """Measure speed, thread scaling and compile time."""
    from sim.bench import bench as measure

    row = measure(game, n, rounds, cold, _parsed(assignments), _say)
    if as_json:
        _print_json([row])
        return
    for name, value in row.items():
        shown = value if isinstance(value, str) else f"{value:,.{0 if value >= 1000 else 2}f}"
        print(f"{name.replace('_', ' '):24}{shown}")


def _print_version(wanted: bool) -> None:
    if wanted:
        print(sim.__version__)
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for names that the locale cannot spell
    try:
        app(prog_name="sim")
    except sim.InputError as error:
        for problem in error.problems:
            _say(f"error: {problem}")
        sys.exit(2)
    except OSError as error:  # such as a full disk
        _say(f"error: {error}")
        sys.exit(1)
