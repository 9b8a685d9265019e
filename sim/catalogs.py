"""What there is to choose from."""

from collections.abc import Callable

import pandas as pd

from sim import names
from sim.games import DEFAULT_GAME, GAMES, get_game
from sim.games.policies import Policy, PolicySource
from sim.games.protocol import Game, Row
from sim.rosters import load_gang
from sim.settings import PATCH


def catalog(what: str, *, game: str = DEFAULT_GAME) -> pd.DataFrame:
    """A table with a `name` column.

    Every game has games, gangs, settings, errata, traits, profiles, policies and weights. Kung Fu
    also has plots, locations, location-traits, complications and vips. Fight! has moves,
    power-levels, thugs and thug-traits. Street Fight has skills, classes, weapons, hit-chart,
    fighting-chart and decks. A Time to Kill has skills, weapons, armor, ammunition, costs and
    mechanics.
    """
    chosen = get_game(game)
    lists: dict[str, Callable[[], list[Row]]] = {
        "games": _games,
        "gangs": lambda: _gangs(chosen),
        "settings": lambda: _settings(chosen),
        "policies": lambda: _policies(chosen),
        "weights": lambda: _weights(chosen),
        "errata": chosen.errata,
        **chosen.catalogs(),
    }
    name = names.find(what, lists, "list")
    if name == "weights":  # whose values keep their own types
        return pd.DataFrame(lists[name](), dtype=object).astype({"step": float, "plots_only": bool})
    table = pd.DataFrame(lists[name]())
    # Whole numbers with gaps would otherwise show as floats.
    whole = (table.select_dtypes("float").fillna(0) % 1 == 0).all()
    return table.astype(dict.fromkeys(whole.index[whole], "Int64"))


def load_policy(source: PolicySource, *, game: str = DEFAULT_GAME) -> Policy:
    """A stock policy by name, or a policy from a TOML file.

    Raises InputError, listing every problem found, if it cannot be used.
    """
    return get_game(game).policies().load(source)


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
    """An edit of a gang has no default."""
    parts = ", ".join(["count", *game.edits()])
    return [
        {
            "name": name,
            "default": setting.default,
            "allowed": setting.allowed,
            "about": setting.about,
        }
        for name, setting in game.settings().items()
        if setting.listed
    ] + [
        {"name": name, "default": default, "allowed": allowed, "about": about}
        for name, default, allowed, about in (
            (PATCH, "none", "a .toml file", "Settings kept together, such as a price list."),
            ("a.only", "", "names of lines", "The lines that gang a keeps. Also b.only."),
            ("a.models.<line>.<part>", "", parts, "An edit. Also for b."),
        )
    ]


def _policies(game: Game) -> list[Row]:
    return [{"name": name, "about": policy.about} for name, policy in game.policies().stock.items()]


def _weights(game: Game) -> list[Row]:
    book = game.policies()
    usual = book.load(book.default).weights
    return [
        {
            "name": name,
            "default": usual[name],
            "low": weight.limits and weight.limits[0],
            "high": weight.limits and weight.limits[1],
            "step": weight.step,
            "plots_only": weight.plots_only,
            "about": weight.about,
        }
        for name, weight in book.weights.items()
    ]
