"""Whole fights in compiled code, between gangs that the tests make up."""

from collections import Counter

from sim.games.protocol import Gang
from sim.games.streetfight import sheets
from sim.games.streetfight.book import about
from sim.games.streetfight.costs import cost_setting, ware_names
from sim.games.streetfight.game import GAME
from sim.games.streetfight.roster import read_line
from sim.games.streetfight.terms import Rank, Skill
from sim.patches import settings_for

FLAWS = {sheets.SKILL + skill for skill in Skill if about(skill).get("flaw")}
# In place of the shipped list, which any new study may change.
PRICES = {
    cost_setting(rank, ware): (
        5 * (rank + 1) if ware == sheets.BASE else -2 if ware in FLAWS else ware % 5
    )
    for rank in Rank
    for ware in ware_names()
}


def line(rank, count=1, **entry):
    return read_line({"class": rank, "count": count, **entry})


def gang_of(*lines):
    return Gang(GAME.name, "Mine", lines)


def counted(a, b, settings=None, n=500):
    """For each side, how often each rule took effect and each action was taken."""
    matchup = GAME.matchup(a, b, settings_for(GAME, settings))
    sides = []
    for side, tallies in enumerate(matchup.play(1, 0, n).tallies):
        names = [*(name for name, _ in matchup.usage_names(side)), *matchup.action_names]
        counts = [*tallies.usage, *tallies.actions.sum(axis=0)]
        sides.append(Counter(dict(zip(names, map(int, counts), strict=True))))
    return sides
