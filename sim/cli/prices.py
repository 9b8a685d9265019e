"""The commands that put a worth on profiles and traits."""

from pathlib import Path
from typing import Annotated, Any

import typer

import sim
from sim.cli import options
from sim.cli.output import say
from sim.cli.study_command import Command, study_command
from sim.studies import defaults


@study_command(f"Matches for each profile. By default, {defaults.DEFAULT_MATCHES:,}.")
def efficiency(
    gangs: Annotated[
        list[str] | None,
        typer.Argument(help="Gangs whose lines to rank. By default, the sample profiles."),
    ] = None,
    profile: Annotated[
        list[str] | None, typer.Option(help="Only this one. May be repeated.")
    ] = None,
    **common: Any,
) -> Any:
    """Rank profiles by what they add to a gang's win rate, at equal points."""
    return sim.efficiency(gangs or None, profiles=profile or None, **common)


@study_command(
    f"Matches for the first fit. By default, {defaults.DEFAULT_PRICING_MATCHES:,}.",
    "Play on until the median 95% interval is +/- this many points.",
)
def price(
    patch: Annotated[
        Path | None,
        typer.Option(help="A .toml file to write the list to. --overwrite replaces it."),
    ] = None,
    across: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=VALUES",
            help="Price under these too, as in terrain=sparse,dense. May be repeated, or be "
            "`none`. By default, the game's plots, terrain and policies.",
        ),
    ] = None,
    passes: Annotated[int, typer.Option(help="Times to fit the list.")] = defaults.DEFAULT_PASSES,
    sample: Annotated[
        int, typer.Option(help="Random gangs that replay each list.")
    ] = defaults.DEFAULT_SAMPLE,
    search: Annotated[
        int | None,
        typer.Option(help="Matches to seek the best gang in, before and after. 0 skips it."),
    ] = None,
    traits: Annotated[
        list[Path] | None, typer.Option(help="A file of your own traits, to price too.")
    ] = None,
    **common: Any,
) -> Any:
    """Find fair costs for the whole price list, and check them by replay."""
    from sim.documents import check_writable

    overwrite = common["overwrite"]
    if patch:
        check_writable(patch, overwrite)
        common["overwrite"] = overwrite and common["out"] is not None  # else it is for the file
    conditions = {} if across == ["none"] else options.parsed(across, "--across")
    result = sim.price(
        across={name: options.listed([str(x)]) for name, x in conditions.items()}
        if across
        else None,
        passes=passes,
        sample=sample,
        search=search,
        trait_files=traits or (),
        **common,
    )
    if patch and result.patch.settings:
        result.patch.save(patch, overwrite=overwrite)
        say(f"The price list is in {patch}")
    elif result.patch.settings and not common["out"]:
        say("To keep the price list as a file, give --patch FILE or --out FOLDER.")
    return result


COMMANDS: tuple[Command, ...] = (efficiency, price)
