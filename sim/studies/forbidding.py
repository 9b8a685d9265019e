"""Checking what the `forbid` settings name against the gangs that they apply to."""

from collections.abc import Sequence

from sim import names
from sim.errors import InputError
from sim.games.protocol import Game, Gang
from sim.settings import Settings


def items_of(game: Game, gangs: Sequence[Gang]) -> dict[str, str]:
    """The kind of each thing that some gang could be forbidden."""
    return {name: kind for gang in gangs for name, kind in game.restrictable(gang)}


def traits_of_the_book(game: Game) -> list[str]:
    """From every list of them, since a game may keep one for each kind of model."""
    lists = (rows() for name, rows in game.catalogs().items() if name.endswith("traits"))
    return list(dict.fromkeys(row["name"] for rows in lists for row in rows))


def check_forbidden(
    game: Game, settings: Settings, as_a: Sequence[Gang], as_b: Sequence[Gang]
) -> list[str]:
    """Warnings of an item that no gang on that side has. Raises InputError for an unknown name."""
    everyone = [*as_a, *as_b]
    warnings, problems = [], list[str]()
    for setting, gangs in (("forbid", everyone), ("a.forbid", as_a), ("b.forbid", as_b)):
        for spelled in settings[setting] if setting in settings.given else ():
            known = [*items_of(game, everyone), *game.mechanics, *traits_of_the_book(game)]
            try:
                name = names.find(spelled, known, "mechanic or trait")
            except InputError as error:
                problems += error.at(f"setting {setting!r}").problems
                continue
            if names.lookup(name, items_of(game, gangs)) is None:
                warnings.append(
                    f"{setting} names {name}, which no gang that it applies to has, "
                    "so it changes nothing."
                )
    if problems:
        raise InputError(*problems)
    return warnings
