"""Random legal gangs for soak tests. Unlike the product's own, they may waste points and traits."""

import contextlib
import functools
import random

from sim.errors import InputError
from sim.games.kungfu import limits
from sim.games.kungfu.book import (
    BRUISER,
    EXTRA,
    PROTAGONIST,
    RARE,
    Profile,
    Traits,
    table,
    traits_open_to,
)
from sim.games.kungfu.costs import cost_band, cost_of
from sim.games.kungfu.terms import MAX_MODELS
from sim.games.protocol import Gang, Line
from sim.settings import Settings

_MOST_TRAITS = {PROTAGONIST: 8, BRUISER: 3, EXTRA: 4}
_MOST_IN_OTHER_FORM, _MOST_ALIKE = 2, 3
_GANG_TRIES, _MODEL_TRIES = 500, 30
_THRIFT = 0.8
_MISSES = 3  # lines of Extras that do not fit, after which the gang is full


def wild_gang(seed: int, settings: Settings) -> Gang:
    """It is legal at the settings' `points` and prices, even with `allow_illegal`."""
    rng = random.Random(seed)
    strict = Settings({**settings.given, "allow_illegal": False}, settings.known)
    for _ in range(_GANG_TRIES):
        with contextlib.suppress(InputError):
            return limits.check(Gang("kungfu", "Random gang", _lines(rng, strict)), strict)
    raise InputError(f"no legal gang of {settings['points']} points can be drawn at these costs")


def _lines(rng: random.Random, settings: Settings) -> tuple[Line, ...]:
    points = settings["points"]
    room = min(limits.MOST_MODELS * points // limits.STANDARD_POINTS, MAX_MODELS)
    leaders = max(1, points // limits.STANDARD_POINTS)
    heroes = rng.randint(1, max(leaders, settings["protagonists"]))
    kinds = [PROTAGONIST] * heroes + [BRUISER] * rng.randint(0, leaders)
    lines, misses = list[Line](), 0
    while misses < _MISSES:
        kind = kinds.pop(0) if kinds else EXTRA
        profile, cost = _model(rng, kind, points / max(room, 1), settings)
        wanted = rng.randint(1, _MOST_ALIKE) if kind == EXTRA else 1
        if count := min(wanted, points // cost, room):
            lines.append(Line(kind, count, cost, kind, str(profile), profile))
            points, room = points - count * cost, room - count
        else:
            misses += 1
    return tuple(lines)


def _model(rng: random.Random, kind: str, share: float, settings: Settings) -> tuple[Profile, int]:
    """It costs nearly its `share` or more if it can, so that a full gang has spent its points."""
    usual, legal = table("types")[kind], []
    least, most = cost_band(kind, settings)
    for _ in range(_MODEL_TRIES):
        traits = _traits(rng, kind, _MOST_TRAITS[kind])
        other = _traits(rng, EXTRA, _MOST_IN_OTHER_FORM) if "Shape-shift" in dict(traits) else ()
        profile = Profile(kind, usual["q"], usual["c"], traits, other_form=other)
        if least <= (cost := cost_of(profile, settings)) <= most:
            legal.append((profile, cost))
            if cost >= _THRIFT * share:
                break
    if not legal:
        raise InputError(f"no {kind} costs what its type may")
    return max(legal, key=lambda drawn: drawn[1])


def _traits(rng: random.Random, kind: str, most: int) -> Traits:
    return tuple((name, 1) for name in rng.sample(_open_to(kind), rng.randint(0, most)))


@functools.cache
def _open_to(kind: str) -> list[str]:
    return [name for name in traits_open_to(kind) if name != RARE]
