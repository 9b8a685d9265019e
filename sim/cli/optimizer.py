"""The command that searches for the strongest gang."""

from typing import Annotated, Any

import typer

import sim
from sim.cli import options
from sim.cli.study_command import Command, study_command
from sim.studies.defaults import DEFAULT_SEARCH_MATCHES


def _repeated(metavar: str, about: str) -> Any:
    return typer.Option(metavar=metavar, help=f"{about} May be repeated.")


@study_command(
    f"The whole budget of matches. By default, {DEFAULT_SEARCH_MATCHES:,}.",
    "Play on until each final score's 95% interval is +/- this, such as 0.01.",
)
def optimize(
    field: Annotated[
        list[str] | None,
        typer.Argument(help="The gangs to beat, or `random`. By default, the stock gangs."),
    ] = None,
    theme: Annotated[
        list[str] | None, _repeated("LIST", "Use only this list of `sim list profiles`.")
    ] = None,
    require: Annotated[list[str] | None, _repeated("TRAIT", "Some model must have it.")] = None,
    ban: Annotated[list[str] | None, _repeated("TRAIT", "No model may have it.")] = None,
    owned: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Use only the models in this gang file, of any size."),
    ] = None,
    start: Annotated[list[str] | None, _repeated("GANG", "Also search from this gang.")] = None,
    rival: Annotated[list[str] | None, _repeated("GANG", "Score it beside the winner.")] = None,
    counter: Annotated[bool, typer.Option(help="Then search for the winner's counter.")] = True,
    **common: Any,
) -> Any:
    """Search for the strongest legal gang, and its best counter. --out keeps their gang files."""
    return sim.optimize(
        field[0] if field and len(field) == 1 else field or None,
        theme=options.listed(theme),
        require=options.listed(require),
        ban=options.listed(ban),
        owned=owned,
        start=start,
        rivals=rival,
        counter=counter,
        **common,
    )


COMMANDS: tuple[Command, ...] = (optimize,)
