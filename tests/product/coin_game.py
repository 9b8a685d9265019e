"""A game of correlated coins, in which every score is known.

Gang a wins with a chance of a half, plus its power less that of gang b. A model's power is its
line's `profile`, in hundredths, and `rules.bonus` and the rulings add to that of archers.
"""

import dataclasses
import zlib

import numpy as np

from sim.games import GAMES
from sim.games.protocol import TURN_KINDS, Batch, Gang, Line, Tallies
from sim.settings import Setting

SHARED = 0.6  # of the matches keep their luck when the chance changes; the rest toss again
IDLERS = 9  # a gang of so many does nothing
SETTINGS = {
    "rules.bonus": Setting(0.0, "", (-50, 50)),
    "rules.delay": Setting(0.0, "The chance of a time-out.", (0, 1)),
    "costs.model": Setting(10, "", (1, 99)),
    "weather": Setting("fine", "", choices=("fine", "wet", "$foggy$")),
    "rulings.strong": Setting(False, "Archers gain 20."),
    "rulings.reach": Setting(0, "Archers gain so much.", (-9, 9), readings=(-8, 4)),
    "rulings.idle": Setting(True, "Nothing."),
}


def gang(name, power=0, count=1, kind="Pawn"):
    return Gang("coins", name, (Line(kind, count, 10, kind, "", power),))


def chance(a, b, settings):
    bonus = settings["rules.bonus"] + 20 * settings["rulings.strong"] + settings["rulings.reach"]
    of_a, of_b = (
        sum(x.count * x.profile + bonus * (x.type == "Archer") for x in each.lines)
        for each in (a, b)
    )
    return min(1, max(0, 0.5 + (of_a - of_b) / 100))


def _luck(seed, index, salt):
    """SplitMix64, so that a match depends on its index alone."""
    start = np.random.SeedSequence([seed, salt]).generate_state(1, np.uint64)
    x = start + index.astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        x = (x ^ x >> np.uint64(shift)) * np.uint64(factor)
    return (x ^ x >> np.uint64(31)) / 2.0**64


def _columns(seed, index, chances, delay):
    own = _luck(seed, index + (chances * 1e6).astype(np.int64) * 10**12, 1)
    won = np.where(_luck(seed, index, 2) < SHARED, _luck(seed, index, 3), own) < chances
    timeout = _luck(seed, index, 4) < delay
    rounds = np.where(timeout, 9, 3)
    columns = {"winner": np.where(timeout, 2, ~won), "timeout": timeout, "rounds": rounds}
    return columns | {"activations": 2 * rounds, "ending": timeout.astype(int)}


@dataclasses.dataclass(frozen=True)
class Coins:
    chances: tuple[float, ...]
    delay: float
    about: str  # all the rest that it was given
    counts: tuple[int, ...] = ()  # of a matchup's two gangs
    firsts: tuple[int, ...] = ()  # of a tournament's pairings
    labels = {"winner": ("a", "b", "draw"), "ending": ("toss", "time")}  # noqa: RUF012
    measures = {"survival": 1}  # noqa: RUF012
    effort, action_names = 1, ("unspent",)

    @property
    def fingerprint(self):
        return str(zlib.crc32(repr(self).encode()))

    def compile(self, on_compile):
        pass

    def usage_names(self, side):
        return [("Cheer", "rule")]

    def play(self, seed, start, stop):
        """A winner's models all survive, and gang a cheers twice when it wins."""
        lap, row = np.divmod(np.arange(start, stop), len(self.chances))
        index = lap + np.array(self.firsts or (0,))[row]
        columns = _columns(seed, index, np.array(self.chances)[row], self.delay)
        if self.firsts:
            return Batch({"pairing": row, **columns}, ())
        tallies, nothing = [], np.zeros((1, 1), int)
        for side, count in enumerate(self.counts):
            wins = np.array([[(columns["winner"] == side).sum()]])
            cheers = 2 * wins[0] * (side == 0)
            turns = np.array([[count == IDLERS if kind == "idle" else 0 for kind in TURN_KINDS]])
            tallies.append(Tallies(wins * count, wins * count**2, cheers, nothing, turns, nothing))
        return Batch(columns, tuple(tallies))


class CoinGame:
    name, title, credit, caveats, carried = "coins", "Coins", "", (), None
    timeout_rule, shortfalls, perils, length = "A time-out is a draw.", {}, {}, "rounds"
    damage_note = "Damage is heads."

    def settings(self):
        return SETTINGS

    def edits(self):
        return {}

    def field(self, settings):
        return list(self.stock_gangs())

    def stock_gangs(self):
        return {}

    def check(self, gang, settings):
        lines = [dataclasses.replace(x, points=settings["costs.model"]) for x in gang.lines]
        return dataclasses.replace(gang, lines=tuple(lines))

    def check_settings(self, settings, gangs):
        return []

    def matchup(self, a, b, settings, campaign=0):
        about = f"{a.name} {b.name} {settings['weather']}"
        return Coins((chance(a, b, settings),), settings["rules.delay"], about, (a.size, b.size))

    def tournament(self, gangs, draw, settings):
        chances = tuple(chance(gangs[a], gangs[b], settings) for a, b, _ in draw)
        about = str(settings["rulings.idle"])
        return Coins(chances, settings["rules.delay"], about, firsts=tuple(draw[:, 2].tolist()))


GAME = CoinGame()


def register(monkeypatch):
    """Returns the arguments that play it."""
    monkeypatch.setitem(GAMES, "coins", __name__)
    return {"game": "coins", "jobs": 1, "progress": False}
