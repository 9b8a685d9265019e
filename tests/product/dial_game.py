"""A game whose gangs are rows of dials, so that every true score and the best gang are known."""

import dataclasses
import json
from collections.abc import Callable

import numpy as np
from scipy.special import expit, logit, ndtri

from sim.games.protocol import Batch, Gang, Line
from sim.games.workshop import Limits

DIALS, NOTCHES = 6, 8


def gang_of(dials, name="Candidate"):
    return Gang("dials", name, (Line("Pawn", 1, 1, "Pawn", str(tuple(dials)), tuple(dials)),))


def dials_of(gang):
    return gang.lines[0].profile


def _uniform(*keys):
    """SplitMix64 of the keys, so that a match's luck depends on them alone."""
    x = np.uint64(0)
    for key in np.broadcast_arrays(*keys):
        x = x + key.astype(np.uint64) + np.uint64(0x9E3779B97F4A7C15)
        x = (x ^ (x >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
        x = (x ^ (x >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
        x = x ^ (x >> np.uint64(31))
    return ((x >> np.uint64(11)) + 0.5) / 2**53


class DialTournament:
    labels = {"winner": ("a", "b", "draw")}  # noqa: RUF012
    effort = 1

    def __init__(self, game, gangs, draw):
        self.game, self.draw = game, draw
        dials = [dials_of(gang) for gang in gangs]
        pairs, rows = np.unique(draw[:, 0] * len(gangs) + draw[:, 1], return_inverse=True)
        pairs = [(dials[pair // len(gangs)], dials[pair % len(gangs)]) for pair in pairs]
        self.leads = np.array([game.lead(a, b) for a, b in pairs], float)[rows]
        self.salts = np.array([hash(pair) % 2**62 for pair in pairs])[rows]
        self.fingerprint = str(hash((tuple(dials), *draw.ravel().tolist())) % 2**62)

    def compile(self, on_compile):
        pass

    def play(self, seed, start, stop):
        """Other gangs get other luck, as they soon do in a real game."""
        lap, row = np.divmod(np.arange(start, stop), len(self.draw))
        index = self.draw[row, 2] + lap
        luck, delay, blur = (_uniform(seed, index, self.salts[row], use) for use in range(3))
        lead, timeout = self.leads[row] + logit(luck), delay < self.game.timeouts
        self.game.played.append(index)
        columns = {"pairing": row, "winner": np.where(timeout, 2, lead < 0), "timeout": timeout}
        return Batch(columns | {"lead": lead + ndtri(blur)}, ())


@dataclasses.dataclass
class DialGame:
    """`lead` gives the log-odds that a beats b, unless the match times out and is drawn."""

    lead: Callable
    timeouts: float = 0.0
    played: list = dataclasses.field(default_factory=list)
    name, title, credit, caveats, timeout_rule = "dials", "Dials", "", (), "It is a draw."
    margin_columns, limits = ("lead",), Limits()

    def stock_gangs(self):
        return {}

    def settings(self):
        return {}

    def check(self, gang, settings):
        return gang

    def check_settings(self, settings, gangs):
        return []

    def tournament(self, gangs, draw, settings):
        return DialTournament(self, gangs, draw)

    def workshop(self):
        return self

    def builder(self, settings, limits):
        return self

    def margin(self, matches, points):
        return matches["lead"].to_numpy() / 15

    def write(self, gang):
        return json.dumps([dials_of(gang), gang.name])

    def read(self, text):
        return gang_of(*json.loads(text))

    def draw(self, rng):
        return gang_of([rng.randrange(NOTCHES) for _ in range(DIALS)])

    def vary(self, gang, rng):
        dials = list(dials_of(gang))
        dials[rng.randrange(DIALS)] = rng.randrange(NOTCHES)
        return gang_of(dials)

    def cross(self, one, other, rng):
        return gang_of([*map(rng.choice, zip(dials_of(one), dials_of(other), strict=True))])

    def admits(self, gang):
        return True

    def repair(self, gang, rng):
        return gang_of(dials_of(gang))

    def true_score(self, gang, field):
        chances = [expit(self.lead(dials_of(gang), dials_of(other))) for other in field]
        return self.timeouts / 2 + (1 - self.timeouts) * np.mean(chances)
