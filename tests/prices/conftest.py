import sys
import types

import pytest

from sim.games import GAMES
from tests.prices.toy_market import Bazaar


@pytest.fixture
def bazaar(monkeypatch):
    game = Bazaar()
    monkeypatch.setitem(sys.modules, "bazaar", types.SimpleNamespace(GAME=game))
    monkeypatch.setitem(GAMES, "bazaar", "bazaar")
    return game
