"""The `sim` command. Its modules import heavy libraries late, so that help answers at once."""

import io
import sys
from collections.abc import Callable
from typing import Annotated

import typer

import sim
from sim.cli import ai, bench, lookup, optimizer, prices, replays, reports, studies, variants
from sim.cli.output import say, show
from sim.cli.process import collecting_late

app = typer.Typer(
    help="A Monte Carlo balance simulator for tabletop combat games.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

_COMMANDS: tuple[Callable[..., None], ...] = (
    studies.match,
    studies.round_robin,
    studies.campaign,
    *variants.COMMANDS,
    *prices.COMMANDS,
    *optimizer.COMMANDS,
    reports.run,
    reports.report,
    replays.replay,
    ai.policy,
    ai.policy_match,
    ai.restrict,
    ai.tune,
    lookup.check,
    lookup.list_,
    bench.bench,
)
for _command in _COMMANDS:
    _name = _command.__name__.rstrip("_")
    app.command(_name.replace("_", "-"))(_command)
    if "_" in _name:  # as Python spells it
        app.command(_name, hidden=True)(_command)


def _print_version(wanted: bool) -> None:
    if wanted:
        show(sim.__version__)
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    with collecting_late():
        run()


def run() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for names that the locale cannot spell
    try:
        app(prog_name="sim")
    except sim.InputError as error:
        for problem in error.problems:
            say(f"error: {problem}")
        sys.exit(2)
    except OSError as error:  # such as a full disk
        say("\n".join([f"error: {error}", *getattr(error, "__notes__", ())]))
        sys.exit(1)
