"""The commands that play nothing: lists, and the check of a gang."""

from typing import Annotated

import typer

import sim
from sim.cli import options
from sim.cli.output import rows_of, show, show_json, warn
from sim.games import DEFAULT_GAME

_WIDEST = 36  # columns: one long note should not pad hundreds of rows


def check(
    gang: Annotated[str | None, typer.Argument(help=options.GANG_HELP)] = None,
    book: Annotated[
        bool, typer.Option("--book", help="List where the book breaks its own rules.")
    ] = False,
    game: options.Game = DEFAULT_GAME,
    assignments: options.Settings = None,
    as_json: options.Json = False,
) -> None:
    """Show a gang as it was understood, or say why it may not play."""
    if book == (gang is not None):
        raise sim.InputError("give either a gang or --book")
    if gang is None:
        list_("errata", game, as_json)
        return
    loaded = sim.load_gang(gang, game=game, settings=options.parsed(assignments))
    warn(loaded.warnings)
    if as_json:
        shown = ("name", "count", "type", "points", "description")
        show_json([{field: getattr(line, field) for field in shown} for line in loaded.lines])
    else:
        show(loaded)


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
