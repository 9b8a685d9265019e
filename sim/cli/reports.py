"""The commands that write reports."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import sim
from sim.cli import options
from sim.cli.output import resumable, rows_of, say, say_files, show, show_json, warn

if TYPE_CHECKING:
    from sim.publishing.outline import Results

_FORMATS = "Any of html, md, pdf and csv, with commas between them. By default, all."


def run(
    scenario: Annotated[Path, typer.Argument(help="A .toml scenario file.")],
    out: Annotated[Path | None, typer.Option(help="By default, out/<the file's name>.")] = None,
    formats: Annotated[
        list[str] | None, typer.Option("--format", help=f"{_FORMATS} For no report, none.")
    ] = None,
    overwrite: Annotated[
        bool,
        typer.Option("--overwrite", help="Replace other results, or an edited report, in --out."),
    ] = False,
    cluster: options.Cluster = None,
    jobs: options.Jobs = None,
    as_json: options.Json = False,
    quiet: options.Quiet = False,
) -> None:
    """Play a scenario file's studies, and write their report. Exits 1 outside its band."""
    from sim.reporting.formats import PLACES, chosen

    out, wanted = out or Path("out") / scenario.stem, chosen(options.listed(formats))
    with resumable():
        results = sim.run(
            scenario,
            out=out,
            formats=wanted,
            overwrite=overwrite,
            cluster=cluster,
            jobs=jobs,
            progress=not quiet,
        )
    if as_json:
        warn(warning for result in results for warning in result.warnings)
        numbered = enumerate(results, 1)
        show_json([{"study": i, **row} for i, each in numbered for row in rows_of(each.summary)])
    else:
        show(*results)
    say("")
    _say_where({each: out / PLACES[each] for each in wanted})
    for result in results:
        say_files(result)
    if told := _verdict(results):
        (say if as_json else show)(f"\n{told}")
    if not results.passed:
        raise typer.Exit(1)


def report(
    folder: Annotated[Path, typer.Argument(help="Of results, as --out stored them.")],
    out: Annotated[Path | None, typer.Option(help="A folder. By default, the same one.")] = None,
    formats: Annotated[list[str] | None, typer.Option("--format", help=_FORMATS)] = None,
    title: Annotated[str | None, typer.Option(help="By default, the scenario's.")] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace a report that has been edited.")
    ] = False,
) -> None:
    """Write the report of stored results, without playing."""
    from sim.publishing import results_of

    results, wanted = results_of(folder), options.listed(formats)
    _say_where(sim.report(results, out or folder, formats=wanted, title=title, overwrite=overwrite))
    if told := _verdict(results):
        show(told)


def _say_where(paths: Mapping[str, Path]) -> None:
    from sim.text import listed

    if documents := [str(path) for each, path in paths.items() if each != "csv"]:
        say(f"The report is in {listed(documents)}")
    if "csv" in paths:
        say(f"Its tables are in {paths['csv']}")


def _verdict(results: "Results") -> str:
    if not (verdict := results._verdict()):
        return ""
    return "\n  ".join([f"{verdict.label} {verdict.headline}", *verdict.details])
