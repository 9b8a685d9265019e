"""Breeding gangs against a field: each generation races its parents on new dice."""

import math
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import NamedTuple

from sim.games.protocol import Gang, Row
from sim.games.workshop import Builder
from sim.studies.optimize.racing import Track

_PARENTS, _SEEDED, _CHILDREN, _FOUNDERS = 12, 2, 48, 192
_LEAST_RACE = 1500  # matches that make a generation of full size worth racing
_MOST_GENERATIONS = 400
_PLAY_OFF = 0.12  # of the budget
_CROSSED, _STRANGERS = 0.35, 0.04  # of the children
# The margin guides early breeding. It fades, and in the play-off breaks ties, as wins are the aim.
_MARGIN_AT_FIRST, _MARGIN_AT_LAST, _MARGIN_IN_PLAY_OFF = 0.6, 0.15, 0.01


class Search(NamedTuple):
    ranked: list[Gang]  # the best first
    history: list[Row]
    tried: int  # gangs, counting again one that was dropped and later bred anew


def evolve(
    track: Track, builder: Builder, start: Sequence[Gang], budget: int, rng: Random, doing: str
) -> Search:
    breeding = int(budget * (1 - _PLAY_OFF))
    generations = max(1, min(round(math.sqrt(breeding) / 8), _MOST_GENERATIONS))
    scale = min(1.0, breeding / generations / _LEAST_RACE)
    kept, brood = max(4, round(_PARENTS * scale)), max(6, round(_CHILDREN * scale))
    founders = round(_FOUNDERS * scale * scale) + brood
    gangs = _filled(start, founders, lambda: builder.draw(rng))
    parents, history, tried = list[Gang](), list[Row](), 0
    # Later generations differ by less, and so get more matches. The founders are many.
    shares = [3.0, *(0.5 + number / generations for number in range(1, generations))]
    for number in range(generations):
        tried += len(gangs) - len(parents)
        to_go = 1 - number / generations
        forms = track.race(
            gangs,
            int((breeding - track.played) * shares[number] / sum(shares[number:])),
            finishers=kept + kept // 3,
            margin_weight=_MARGIN_AT_LAST + (_MARGIN_AT_FIRST - _MARGIN_AT_LAST) * to_go,
            seeded=_SEEDED if parents else 0,
            doing=f"{doing}, generation {number + 1} of {generations}",
        )
        if parents:  # The last leader was picked on other dice, so this score is not flattered.
            leader = next(form for form in forms if form.gang == parents[0])
            row = {"generation": number, "matches": track.played, "n": leader.n}
            history.append(
                row | {"score": leader.won / leader.n, "margin": leader.margin / leader.n}
            )
        parents = [form.gang for form in forms[:kept]]
        gangs = _filled(parents, brood, _breeder(builder, parents, rng))
    finalists = list(dict.fromkeys([*parents, *start[:kept]]))
    forms = track.race(
        finalists,
        budget - track.played,
        finishers=4,
        margin_weight=_MARGIN_IN_PLAY_OFF,
        doing=f"{doing}, play-off",
    )
    return Search([form.gang for form in forms], history, tried)


def _breeder(builder: Builder, parents: Sequence[Gang], rng: Random) -> Callable[[], Gang]:
    def child() -> Gang:
        one, other = rng.choices(parents, range(len(parents) + 1, 1, -1), k=2)
        luck = rng.random()
        if luck < _STRANGERS:
            return builder.cross(one, builder.draw(rng), rng)
        if (
            luck < _STRANGERS + _CROSSED
            and (mixed := builder.cross(one, other, rng)) not in parents
        ):
            return mixed
        return builder.vary(one, rng)

    return child


def _filled(first: Iterable[Gang], more: int, make: Callable[[], Gang]) -> list[Gang]:
    """With up to so many more, all different. Tight limits may allow only a few gangs."""
    gangs = dict.fromkeys(first)
    size, repeats = len(gangs) + more, 0
    while len(gangs) < size and repeats < more // 2:
        repeats += (gang := make()) in gangs
        gangs[gang] = None
    return list(gangs)
