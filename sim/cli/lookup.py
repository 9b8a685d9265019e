"""The commands that play nothing: lists, and the check of a gang."""

from typing import Annotated

import typer

import sim
from sim.cli import options
from sim.cli.output import rows_of, say, show, show_json, warn
from sim.games import DEFAULT_GAME, get_game

_WIDEST = 36  # columns: one long note should not pad hundreds of rows


def check(
    gang: Annotated[str | None, typer.Argument(help=options.GANG_HELP)] = None,
    book: Annotated[
        bool, typer.Option("--book", help="List where the book breaks its own rules.")
    ] = False,
    game: options.Game = DEFAULT_GAME,
    assignments: options.Settings = None,
    out: Annotated[
        str | None, typer.Option(metavar="FILE", help="Write the gang to a .toml or .csv file.")
    ] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace that file.")] = False,
    as_json: options.Json = False,
) -> None:
    """Show a gang as it was understood, with its costs, and all that is wrong with it."""
    if book == (gang is not None):
        raise sim.InputError("give either a gang or --book")
    if (book and out is not None) or (overwrite and out is None):
        raise sim.InputError("--out is for a gang, and --overwrite is for --out")
    if gang is None:
        list_("errata", game, as_json)
        return
    from sim import rosters
    from sim.edits import edits_in
    from sim.rosters import echo

    chosen = get_game(game)
    settings = rosters.settings_of_one(chosen, options.parsed(assignments))
    understood, problems = rosters.read_side(gang, chosen, settings, edits_in(settings))
    if understood and problems:  # it is then no result, but a help in mending them
        understood = echo.repriced(understood, chosen, settings)
        say(echo.as_text(understood, chosen, settings))
    warn(understood.warnings if understood else ())
    loaded = rosters.Reading(understood, problems).sound()
    if as_json:
        show_json(echo.as_rows(loaded, chosen, settings))
    else:
        show(echo.as_text(loaded, chosen, settings))
    if out is not None:
        loaded.save(out, overwrite)
        say(f"Wrote {out}")


def list_(
    what: Annotated[
        str,
        typer.Argument(
            help="games, gangs, settings, errata, traits, profiles, policies or weights. "
            "Kung Fu also has plots, locations, location-traits, complications and vips. "
            "Fight! has moves, power-levels, thugs and thug-traits. "
            "Street Fight has skills, classes, weapons, hit-chart, fighting-chart and decks. "
            "A Time to Kill has skills, weapons, armor, ammunition, costs and mechanics."
        ),
    ],
    game: options.Game = DEFAULT_GAME,
    as_json: options.Json = False,
) -> None:
    """List what there is to choose from."""
    from sim.reporting.contents import Table

    table = sim.catalog(what, game=game)
    if as_json:
        show_json(rows_of(table))
    else:
        # A table would round a step of 0.005 to nothing.
        exact = table.astype(object).map(_in_full) if "step" in table else table
        show(Table(what, exact).as_text(_WIDEST))


def _in_full(value: object) -> object:
    return "-" if value is None else f"{value:g}" if isinstance(value, float) else value
