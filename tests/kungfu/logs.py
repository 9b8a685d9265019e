"""Whole matches with their event logs, against which the resolver's own counts are checked."""

import sim
from sim.games import get_game
from sim.settings import resolve


def matchup_of(a, b, settings):
    game = get_game("kungfu")
    gangs = (sim.load_gang(gang, settings={"allow_illegal": True}) for gang in (a, b))
    return game.matchup(*gangs, resolve(game.settings(), settings))


def logged(a, b, settings, seeds):
    """The batch and the events of one match for each seed. Gang a has the first seat."""
    matchup = matchup_of(a, b, settings)
    for seed in seeds:
        arguments = matchup._arguments(seed, 0, 1)
        log = arguments[0][0].log
        log.on = True
        batch = matchup._resolve(arguments)
        assert log.length <= len(log.entries)
        yield batch, log.entries[: log.length].copy()
