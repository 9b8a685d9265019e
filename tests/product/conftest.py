import itertools

import pytest

from sim.games import GAMES
from tests.product import coins as coin_game
from tests.product.files import toml


@pytest.fixture
def gang_file(tmp_path):
    """Write a gang file from its models, each a dictionary, and return its path."""
    numbers = itertools.count(1)

    def write(*models, **top):
        path = tmp_path / f"gang-{next(numbers)}.toml"
        path.write_text(toml(top, "models", models), encoding="utf-8")
        return path

    return write


@pytest.fixture
def coins(monkeypatch):
    """Register the game of coins, and return the list of the batches that it plays."""
    monkeypatch.setitem(GAMES, "coins", coin_game.__name__)
    coin_game.PLAYED.clear()
    return coin_game.PLAYED
