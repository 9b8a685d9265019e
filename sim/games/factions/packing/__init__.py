"""Gangs and settings as the records that the resolver reads."""

from typing import Any

from sim.engine.bitsets import bits
from sim.engine.records import array_of
from sim.games.factions import numbers
from sim.games.factions.book import table
from sim.games.factions.characters import Profile
from sim.games.factions.packing.armory import pack_armory
from sim.games.factions.packing.charts import pack_charts
from sim.games.factions.packing.odds import pack_odds
from sim.games.factions.restrictions import forbidden_to, options_in
from sim.games.factions.settings import policy_book
from sim.games.factions.terms import Cover
from sim.games.packing import pack_settings, pack_weights
from sim.games.protocol import SIDES, Gang
from sim.settings import Settings


def pack_rulebook(settings: Settings) -> Any:
    """As an array of one."""
    books = array_of(numbers.Rulebook, 1)
    book = books[0]
    pack_settings(book.options, settings)
    pack_settings(book.rules, settings, "rules.")
    pack_settings(book.rulings, settings, "rulings.")
    pack_charts(book, settings)
    pack_odds(book, settings)
    pack_armory(book, settings)
    _pack_ground(book.ground, settings)
    return books


def _pack_ground(ground: Any, settings: Settings) -> None:
    terrain = table("terrain")
    ground.density = terrain["densities"][settings["terrain"]]
    pieces = list(terrain["pieces"].values())
    ground.shares = [row for row, piece in enumerate(pieces) for _ in range(piece["shares"])]
    for row, piece in enumerate(pieces):
        cover = Cover[piece["cover"].upper()]
        ground.furniture[row] = (piece["length"], piece["width"], cover, piece["protection"])


def pack_players(settings: Settings) -> Any:
    players = array_of(numbers.Player, 2)
    for player, side in zip(players, SIDES, strict=True):
        pack_weights(player.policy, policy_book().of_side(settings, side))
        player.forbidden = options_in(forbidden_to(settings, side))
        player.ambushed = settings["ambushed"] == side
    return players


def pack_sheet(sheet: Any, profile: Profile, line: int) -> None:
    sheet.line, sheet.attributes, sheet.talents = line, profile.attributes, profile.talents
    sheet.dots, sheet.bonuses, sheet.initiative = profile.dots, profile.bonuses, profile.initiative
    sheet.weak_heart, sheet.damp_cloth = profile.weak_heart, profile.damp_cloth
    sheet.medical_cache, sheet.armor = profile.medical_cache, bits(*profile.armor)
    sheet.kit_length = len(profile.weapons)
    for slot, carried in enumerate(profile.weapons):
        for field, value in carried._asdict().items():
            sheet.kit[slot][field] = value


def pack_gang(packed: Any, gang: Gang) -> None:
    for number, line in enumerate(gang.lines):
        for _ in range(line.count):
            pack_sheet(packed.sheets[packed.length], line.profile, number)
            packed.length += 1
