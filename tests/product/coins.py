"""A game of coins, whose true scores are known, and which can be stopped at any match."""

import dataclasses
import os
import signal
from pathlib import Path

import numpy as np

from sim.games import GAMES
from sim.games.protocol import TURN_KINDS, Batch, Gang, Line, Tallies
from sim.games.stories import Stage, Story
from sim.settings import Setting

LUCK = 0.08  # the score that a side loses when it is forbidden Luck
PLAYED = []  # the indexes of each batch that this process has played
QUICK = {"game": "coins", "jobs": 1, "progress": False}


def gang(name, edge=0.0):
    """It scores a half, plus its edge, less the other's."""
    return Gang("coins", name, (Line("Coin", 1, 10, "Coin", "", edge),))


@dataclasses.dataclass(frozen=True)
class Coins:
    score: float
    draws: float = 0.0
    rerolls: float = 0.0  # the share of matches whose dice differ from those of other Coins
    width: int = 0  # further columns
    stop: str = dataclasses.field(default_factory=lambda: os.environ.get("COINS_STOP", ""))
    labels = {"winner": ("a", "b", "draw"), "ending": ("toss",)}  # noqa: RUF012
    measures = {"survival": 1, "damage_done": 1, "damage_taken": 1}  # noqa: RUF012
    effort, action_names, lesson_names = 1, ("unspent",), ()

    @property
    def fingerprint(self):
        return repr((self.score, self.draws, self.rerolls, self.width))

    def compile(self, on_compile):
        pass

    def usage_names(self, side):
        return [("Luck", "rule")]

    def play(self, seed, start, stop):
        self._obey_stop(range(start, stop))
        PLAYED.append(range(start, stop))
        return self._toss(seed, start, stop)

    def replay(self, seed, index):
        return self._toss(seed, index, index + 1), Story(Stage("inch"), "", {}, "life", {}, ())

    def _toss(self, seed, start, stop):
        dice = np.random.Generator(np.random.PCG64(seed).advance(3 * start))
        usual, other, which = dice.random((stop - start, 3)).T
        luck, wins = np.where(which < self.rerolls, other, usual), self.score - self.draws / 2
        winner = np.select([luck < wins, luck < wins + self.draws], [0, 2], 1)
        columns = {"winner": winner, "timeout": other < 0.01, "rounds": (other * 5).astype(int) + 1}
        columns |= dict.fromkeys(("ending", "activations"), np.zeros(len(luck), np.int8))
        columns |= {f"x{at}": (usual * at).astype(np.int8) for at in range(self.width)}
        return Batch(columns, tuple(_tallies(int((winner == side).sum())) for side in (0, 1)))

    def _obey_stop(self, batch):
        """`stop` is a signal, the match at which to send it, and a file that says it was sent."""
        if self.stop:
            name, at, file = self.stop.split(" ", 2)
            if int(at) in batch and not os.path.exists(file):
                Path(file).touch()
                os.kill(os.getpid(), getattr(signal, name))


def _tallies(wins):
    sums, turns = np.full((1, 3), wins, object), np.eye(1, len(TURN_KINDS), dtype=int) * wins
    return Tallies(sums, sums, np.array([wins]), np.array([[wins]]), turns, np.zeros((0, 2), int))


class CoinGame:
    name, title, credit, caveats, timeout_rule = "coins", "Coins", "", (), ""
    parts, shortfalls, perils, carried, length = {}, {}, {}, None, "rounds"
    damage_note, endings, mechanics = "", {"toss": "the coin fell"}, ("Luck",)

    def settings(self):
        return {"draws": Setting(0.0, "", (0, 1)), "a.forbid": Setting((), "", read=tuple)}

    def catalogs(self):
        return {}

    def field(self, settings):
        return list(self.stock_gangs())

    def stock_gangs(self):
        return {}

    def check(self, gang, settings):
        return gang

    def check_settings(self, settings, gangs):
        return []

    def restrictable(self, gang):
        return [("Luck", "mechanic")]

    def matchup(self, a, b, settings, campaign=0):
        score, barred = 0.5 + a.lines[0].profile - b.lines[0].profile, bool(settings["a.forbid"])
        return Coins(score - LUCK * barred, settings["draws"], 0.4 * barred)


GAME = CoinGame()


def install():
    """For a process of its own. Tests use the fixture `coins`."""
    GAMES["coins"] = __name__
