"""What there is to choose from."""

from collections.abc import Callable

import pandas as pd

from sim import names
from sim.games import DEFAULT_GAME, GAMES, get_game
from sim.games.protocol import Game, Row
from sim.rosters import load_gang


def catalog(what: str, *, game: str = DEFAULT_GAME) -> pd.DataFrame:
    """A table with a `name` column: games, gangs, settings, errata, or one of the game's own lists.

    Kung Fu's are traits, profiles, policies, plots, locations, location traits, complications
    and vips.
    """
    chosen = get_game(game)
    lists: dict[str, Callable[[], list[Row]]] = {
        "games": _games,
        "gangs": lambda: _gangs(chosen),
        "settings": lambda: _settings(chosen),
        "errata": chosen.errata,
        **chosen.catalogs(),
    }
    table = pd.DataFrame(lists[names.find(what, lists, "list")]())
    # Whole numbers with gaps would otherwise show as floats.
    return table.astype(dict.fromkeys(table.select_dtypes("float").columns, "Int64"))


def _games() -> list[Row]:
    games = map(get_game, GAMES)
    return [{"name": game.name, "title": game.title, "credit": game.credit} for game in games]


def _gangs(game: Game) -> list[Row]:
    rows = []
    for name in game.stock_gangs():
        gang = load_gang(name, game=game.name)
        models = ", ".join(f"{line.count} {line.name}" for line in gang.lines)
        rows.append({"name": name, "points": gang.points, "size": gang.size, "models": models})
    return rows


def _settings(game: Game) -> list[Row]:
    return [
        {
            "name": name,
            "default": setting.default,
            "allowed": setting.allowed,
            "about": setting.about,
        }
        for name, setting in game.settings().items()
    ]
