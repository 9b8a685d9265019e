import pytest

from sim.games.streetfight.ai import positions


@pytest.fixture(autouse=True)
def goals_stay_as_ordered(monkeypatch):
    monkeypatch.setattr(positions, "settle_goal", lambda *_: None)
