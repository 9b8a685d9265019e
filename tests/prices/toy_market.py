"""A game whose log-odds of winning are a known sum, so that every fair cost is known."""

import dataclasses
import functools

import numpy as np

from sim.games.market import POINT, Currency, Item, Tariff
from sim.games.protocol import Batch, Gang, Line, Tallies
from sim.settings import Setting

CHANCES = np.array([0.5, 0.3, 0.3, 0.2, 0.4, 0.3, 0.3, 0.3])  # of each of a gang's 3 tries
PRINTED = np.array([10, 4, 4, 8, 2, 6, 3, 5])
WORTHS = np.array([0.30, 0.05, 0.40, 0.16, 0.0, 0.20, -0.10, 0.10])
FAIR = WORTHS * (CHANCES @ PRINTED) / (CHANCES @ WORTHS)
LABELS = {"winner": ("a", "b", "draw")}
LUCKS = 3 * 2 * len(CHANCES) + 4  # for each match, in whole blocks of Philox's four


def luck(seed, start, stop):
    bits = np.random.Philox(key=seed, counter=start * LUCKS // 4)
    return np.random.Generator(bits).random((stop - start, LUCKS))


def outcome(edge, dice, draws):
    """A draw takes as much from one side's chance as from the other's."""
    chance = 1 / (1 + np.exp(-edge))
    drawn = draws * np.minimum(chance, 1 - chance)
    winner = np.select([dice < chance - drawn, dice < chance + drawn], [0, 2], 1)
    return {"winner": winner, "timeout": winner == 2}


class Toy:
    labels, effort, heat = LABELS, 1, 1

    @property
    def fingerprint(self):
        return repr(self)

    def compile(self, on_compile):
        pass


@dataclasses.dataclass(frozen=True)
class ToyTrials(Toy):
    worths: tuple
    synergy: float  # of items 1 and 2, in log-odds
    draws: float
    handicap: float  # what the cheaper gang is given, in log-odds

    @property
    def favours_the_cheaper(self):
        return self.handicap > 0

    def purchases(self, seed, start, stop):
        tries = luck(seed, start, stop)[:, :-4].reshape(-1, 2, 3, len(CHANCES))
        counts = (tries < CHANCES).sum(axis=2)
        return np.concatenate([counts, np.ones((len(counts), 2, 1), int)], axis=2)

    def combinations(self, seed, start, stop):
        has = self.purchases(seed, start, stop)[:, :, :-1] > 0
        both = has[:, :, :, None] & has[:, :, None, :] & np.triu(np.ones((8, 8), bool), 1)
        return np.column_stack([*np.nonzero(both), np.ones(both.sum(), int)])

    def play(self, seed, start, stop):
        bought = self.purchases(seed, start, stop)
        strength = bought[:, :, :-1] @ self.worths + self.synergy * bought[:, :, 1:3].all(axis=2)
        dice = luck(seed, start, stop)[:, -1]
        fielded = bought.sum(axis=(0, 1))
        usage = Tallies.of_usage(np.array([2 * fielded, fielded, fielded]))
        of_a, of_b = (bought[:, :, :-1] @ PRINTED).T
        edge = strength[:, 0] - strength[:, 1] + self.handicap * np.sign(of_b - of_a)
        points = {"points_of_a": of_a, "points_of_b": of_b}
        return Batch(outcome(edge, dice, self.draws) | points, (usage,))


@dataclasses.dataclass(frozen=True)
class ToyHosting(Toy):
    line: Line
    measures, is_even = {"survival": 1}, True

    def play(self, seed, start, stop):
        columns = outcome(self.line.profile, luck(seed, start, stop)[:, -1], 0.1)
        wins, nothing = np.array([[(columns["winner"] == 0).sum()]]), np.zeros(0)
        return Batch(columns, (Tallies(wins, wins, nothing, nothing, nothing, nothing),))


@dataclasses.dataclass(frozen=True)
class ToyTournament(Toy):
    edges: tuple
    first: int

    def play(self, seed, start, stop):
        edges = np.take(self.edges, np.arange(start, stop), mode="wrap")
        return Batch(
            outcome(edges, luck(seed, self.first + start, self.first + stop)[:, -1], 0), ()
        )


@dataclasses.dataclass
class ToyMarket:
    game: "Bazaar"
    settings: object
    tariff, conditions = Tariff([Currency(POINT, dearest=100)]), {"weather": ("wet",)}

    @functools.cached_property
    def items(self):
        costs = [self.settings[f"costs.{number}"] for number in range(8)]
        traits = [
            Item(f"T{at}", "Pawn", "trait", x, f"costs.{at}", at == 6) for at, x in enumerate(costs)
        ]
        return [*traits, Item("Base", "King", "base", 50, "costs.king")]

    def trials(self):
        wet = self.settings["weather"] == "wet"
        worths = WORTHS[[0, 2, 1, 3, 4, 5, 6, 7]] if wet else WORTHS
        worths = -WORTHS if self.settings["weather"] == "perverse" else worths
        game = self.game
        return ToyTrials(tuple(game.stakes * worths), game.synergy, game.draws, game.handicap)

    def gangs(self, seed, start, stop):
        """Any mix of items, in whatever amount spends 100 points."""
        shares = np.random.default_rng([seed, start]).dirichlet(np.ones(8), stop - start)
        costs = shares @ [item.cost for item in self.items[:8]]
        return [
            Gang("bazaar", "Random", (Line("Pawn", 1, 100, "Pawn", "", strength),))
            for strength in 100 * shares @ WORTHS / costs
        ]

    def profiles(self):
        return [Line(name, 1, 50, "Pawn", "", edge) for name, edge in self.game.edges.items()]

    def hosting(self, line):
        return ToyHosting(line)

    def price_list(self, costs):
        return {item.setting: cost for item, cost in costs.items()}


@dataclasses.dataclass
class Bazaar:
    stakes: float = 1.0
    synergy: float = 0.0
    draws: float = 0.2
    handicap: float = 0.0
    edges: dict = dataclasses.field(default_factory=lambda: {"Even": 0.0, "Strong": 1.5})
    name, title, credit, caveats, timeout_rule = "bazaar", "Bazaar", "", (), "It is a draw."
    shortfalls = perils = {}  # noqa: RUF012

    def settings(self):
        costs = {f"costs.{at}": Setting(int(x), "", (-99, 99)) for at, x in enumerate(PRINTED)}
        weather = Setting("dry", "", choices=("dry", "wet", "perverse"))
        return costs | {"costs.king": Setting(50, "", (1, 99)), "weather": weather}

    def field(self, settings):
        return list(self.stock_gangs())

    def stock_gangs(self):
        return {}

    def check_settings(self, settings, gangs):
        return []

    def market(self, settings, trait_files=()):
        return ToyMarket(self, settings)

    def tournament(self, gangs, draw, settings):
        strength = np.array([gang.lines[0].profile for gang in gangs])
        return ToyTournament(tuple(strength[draw[:, 0]] - strength[draw[:, 1]]), int(draw[0, 2]))
