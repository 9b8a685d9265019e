import pytest

from sim.games.streetfight.ai import calls, fights, positions
from sim.games.streetfight.rules import ending


@pytest.fixture
def decide(monkeypatch):
    """Settle one of the AI's calls: always that answer, or those of a list in turn."""

    def settle(module, name, answer):
        answers = iter(answer) if isinstance(answer, list) else None
        monkeypatch.setattr(module, name, lambda *_: next(answers) if answers else answer)

    return settle


@pytest.fixture(autouse=True)
def _plain_players(decide):
    """They decline every option, and play on when the fight is lost."""
    for name in ("blazes_away", "charms_his_own", "charms_an_effect", "hurries"):
        decide(calls, name, False)
    for name in ("clubs_in_defence", "escapes"):
        decide(fights, name, False)
    decide(positions, "settle_goal", None)
    decide(ending, "end", None)
