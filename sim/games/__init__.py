"""The registry of games. A game's code is imported only when it is asked for."""

import importlib

from sim import names
from sim.games.protocol import Game

DEFAULT_GAME = "kungfu"
GAMES = {name: f"sim.games.{name}.game" for name in ("kungfu", "fight", "streetfight", "factions")}


def get_game(name: str) -> Game:
    game: Game = importlib.import_module(GAMES[names.find(name, GAMES, "game")]).GAME
    return game
