"""Gangs and settings as the records that the resolver reads."""

from typing import Any

from sim.engine.records import array_of
from sim.games.packing import pack_settings, pack_weights
from sim.games.protocol import SIDES, Gang
from sim.games.streetfight import numbers
from sim.games.streetfight.book import table
from sim.games.streetfight.costs import pack_prices, pack_sheet
from sim.games.streetfight.packing.charts import pack_charts
from sim.games.streetfight.packing.odds import pack_odds
from sim.games.streetfight.restrictions import forbidden_to, mechanics_in, without_skills
from sim.games.streetfight.settings import policy_book
from sim.games.streetfight.terms import Cover, Feeling, Terrain
from sim.settings import Settings

_STANDARD_TABLE = 36


def pack_rulebook(settings: Settings) -> Any:
    """As an array of one."""
    books = array_of(numbers.Rulebook, 1)
    book = books[0]
    pack_settings(book.options, settings)
    pack_settings(book.rules, settings, "rules.")
    pack_settings(book.rulings, settings, "rulings.")
    pack_settings(book.skills, settings, "traits.")
    pack_charts(book.charts, settings)
    _pack_streets(book.streets, settings)
    pack_odds(book)
    book.prices = pack_prices(settings)
    return books


def _pack_streets(streets: Any, settings: Settings) -> None:
    terrain = table("terrain")
    density = terrain["densities"][settings["terrain"]]
    streets.random_setup, streets.built_share = settings["setup"] == "random", density["built"]
    streets.least_block, streets.most_block = terrain["blocks"]["least"], terrain["blocks"]["most"]
    area = (settings["rules.table_inches"] / _STANDARD_TABLE) ** 2
    for name, piece in terrain["pieces"].items():
        packed = streets.furniture[Terrain[name.upper()]]
        packed.length, packed.width = piece["length"], piece["width"]
        packed.pieces, packed.cover = (
            round(area * density.get(name, 0)),
            Cover[piece["cover"].upper()],
        )


def pack_players(settings: Settings) -> Any:
    players = array_of(numbers.Player, 2)
    for player, side in zip(players, SIDES, strict=True):
        pack_weights(player.policy, policy_book().of_side(settings, side))
        player.forbidden = mechanics_in(forbidden_to(settings, side))
        player.feels = Feeling[settings[f"{side}.feels"].upper()]
    return players


def pack_gang(packed: Any, gang: Gang, forbidden: tuple[str, ...]) -> None:
    for number, line in enumerate(gang.lines):
        for _ in range(line.count):
            pack_sheet(
                packed.sheets[packed.length], without_skills(line.profile, forbidden), number
            )
            packed.length += 1
