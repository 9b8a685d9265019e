"""A game of weighted coins, in which the best policy is known."""

import dataclasses
from collections.abc import Callable

import numpy as np

from sim.games.policies import PolicyBook
from sim.games.protocol import Batch, Gang, Line
from sim.settings import Setting


@dataclasses.dataclass(frozen=True)
class ToyMatchup:
    game: "ToyGame"
    gangs: tuple[Gang, Gang]
    plot: str
    players: tuple = ()
    labels = {"winner": ("draw", "b", "a")}  # noqa: RUF012

    def with_policies(self, a, b):
        return dataclasses.replace(self, players=(a.weights, b.weights))

    def compile(self, on_compile):
        pass

    def play(self, seed, start, stop):
        """Other players get other dice, as they soon do in a real game."""
        game, (a, b) = self.game, self.players
        game.played.append((self, start, stop))
        salt = hash((*a.values(), *b.values())) % 2**63
        luck, delay = np.random.default_rng([seed, start, salt]).random((2, stop - start))
        won = luck < 0.5 + game.skill(a, self) - game.skill(b, self)
        timeout = delay < game.stalling(a) + game.stalling(b)
        # A time-out goes to whoever stalls more, so that stalling pays by the usual score.
        given = (
            0 if game.stalling(a) == game.stalling(b) else 1 + (game.stalling(a) > game.stalling(b))
        )
        return Batch({"winner": np.where(timeout, given, 1 + won), "timeout": timeout}, None)


@dataclasses.dataclass
class ToyGame:
    """`skill` adds to a side's chance to win, and `stalling` to the chance of a time-out."""

    book: PolicyBook
    skill: Callable
    stalling: Callable
    played: list = dataclasses.field(default_factory=list)
    name, title, credit, caveats = "toy", "Toy", "", ()
    parts = {"plot": "fight", "weather": "fine"}  # noqa: RUF012
    everything_random = {"plot": "random", "weather": "random"}  # noqa: RUF012

    def settings(self):
        return self.book.settings() | {
            "plot": Setting("fight", "", choices=("fight", "heist", "random")),
            "weather": Setting("fine", "", choices=("fine", "random")),
        }

    def policies(self):
        return self.book

    def field(self, settings):
        return list(self.stock_gangs())

    def stock_gangs(self):
        return {}

    def market(self, settings):
        return self

    def gangs(self, seed, start, stop):
        pawns = (Line("Pawn", 1, 1, "Pawn", "", seed + index) for index in range(start, stop))
        return [Gang("toy", str(pawn.profile), (pawn,)) for pawn in pawns]

    def check(self, gang, settings):
        return gang

    def check_settings(self, settings, gangs):
        return []

    def matchup(self, a, b, settings, campaign=0):
        return ToyMatchup(self, (a, b), settings["plot"])
