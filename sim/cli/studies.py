"""The commands that play gangs against each other."""

from typing import Annotated, Any

import typer

import sim
from sim.cli import options
from sim.cli.study_command import study_command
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
